#include "net/ticket.h"

#include "engine/json.h"
#include "net/address.h"
#include "net/foreign-text.h"
#include "session/messages.h"
#include "store/files.h"

#include <errno.h>
#include <glib/gstdio.h>

#define SUFFIX ".json"

enum { ID_LETTERS = 16 };

RhTicket *rh_ticket_new(const RhTicket *like, JsonObject *answer)
{
    const char *token = rh_message_text(answer, "token");
    RhTableCode code;

    if (!rh_foreign_is_token(token) || !rh_table_code_read(rh_message_text(answer, "code"), &code))
        return NULL;

    RhTicket ticket = {
        .address = g_strdup(like->address),
        .code = code,
        .token = g_strdup(token),
        .game = g_strdup(like->game),
        .name = g_strdup(like->name ? like->name : ""),
        .hosted = like->hosted,
        .made = g_get_real_time() / G_USEC_PER_SEC,
    };

    return g_atomic_rc_box_dup(sizeof ticket, &ticket);
}

RhTicket *rh_ticket_ref(RhTicket *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear(gpointer data)
{
    RhTicket *self = data;

    g_free(self->address);
    g_free(self->token);
    g_free(self->game);
    g_free(self->name);
}

void rh_ticket_unref(RhTicket *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

char *rh_ticket_get_id(const RhTicket *self)
{
    char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, self->token, -1);

    digest[ID_LETTERS] = '\0';
    return digest;
}

static char *path_of(const RhTicket *self, const char *folder)
{
    g_autofree char *id = rh_ticket_get_id(self);

    return g_strconcat(folder, G_DIR_SEPARATOR_S, id, SUFFIX, NULL);
}

static RhTicket *read_ticket(const char *path)
{
    g_autofree char *text = rh_file_read_content(path, NULL);
    g_autoptr(JsonNode) node = text ? rh_json_parse(text, -1, NULL) : NULL;
    JsonObject *object = node && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;

    if (!object || !rh_message_text(object, "address") || !rh_message_text(object, "game"))
        return NULL;

    g_autofree char *address = rh_address_parse(rh_message_text(object, "address"), NULL);
    const RhTicket like = {
        .address = address,
        .game = (char *)rh_message_text(object, "game"),
        .name = (char *)rh_message_text(object, "name"),
        .hosted = rh_message_flag(object, "hosted"),
    };
    RhTicket *ticket = address ? rh_ticket_new(&like, object) : NULL;

    if (ticket)
        rh_json_get_int(object, "made", 0, G_MAXINT64, &ticket->made, NULL);
    return ticket;
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    const RhTicket *first = *(RhTicket *const *)a, *second = *(RhTicket *const *)b;

    return (first->made < second->made) - (first->made > second->made);
}

GPtrArray *rh_tickets_read(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    GPtrArray *tickets = g_ptr_array_new_with_free_func((GDestroyNotify)rh_ticket_unref);

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        RhTicket *ticket = g_str_has_suffix(name, SUFFIX) ? read_ticket(path) : NULL;

        if (ticket)
            g_ptr_array_add(tickets, ticket);
    }
    g_ptr_array_sort(tickets, newest_first);
    return tickets;
}

static GString *write_ticket(const RhTicket *self)
{
    g_autoptr(JsonObject) object = json_object_new();

    json_object_set_string_member(object, "address", self->address);
    json_object_set_string_member(object, "code", self->code.text);
    json_object_set_string_member(object, "token", self->token);
    json_object_set_string_member(object, "game", self->game);
    json_object_set_string_member(object, "name", self->name);
    json_object_set_boolean_member(object, "hosted", self->hosted);
    json_object_set_int_member(object, "made", self->made);

    g_autofree char *line = rh_json_object_to_string(object);

    return g_string_append_c(g_string_new(line), '\n');
}

RhLockedFile *rh_ticket_keep(const RhTicket *self, const char *folder, GError **error)
{
    g_autofree char *path = path_of(self, folder);
    g_autoptr(GString) text = write_ticket(self);
    int failure = 0;

    /* The folder first, so that the token is never open to others. */
    if (g_mkdir_with_parents(folder, 0700) != 0 || g_chmod(folder, 0700) != 0) {
        rh_file_fail(errno, error);
        return NULL;
    }

    RhLockedFile *file = rh_locked_file_create(path, text, &failure);

    if (file)
        g_chmod(path, 0600);
    else
        rh_file_fail(failure, error);
    return file;
}

RhLockedFile *rh_ticket_claim(const RhTicket *self, const char *folder)
{
    g_autofree char *path = path_of(self, folder);
    int failure = 0;

    return rh_locked_file_open(path, &failure);
}

void rh_ticket_discard(const RhTicket *self, const char *folder)
{
    g_autofree char *path = path_of(self, folder);

    g_remove(path);
}
