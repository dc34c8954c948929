#include "viewer.h"

#include "engine/json.h"
#include "games/registry.h"
#include "session/messages.h"
#include "store/game-file.h"

/* ---- The table ---- */

static void answer_log(RhTestHouse *self, RhLink *stage, JsonObject *request)
{
    g_autoptr(JsonObject) ack = rh_message_new("ack", rh_message_text(request, "id"));
    g_autofree char *path = g_build_filename(g_get_home_dir(), "game.roundhouse", NULL);
    RhGameFile *file = rh_game_file_of(self->document);
    g_autofree char *text = NULL;

    g_mkdir_with_parents(g_get_home_dir(), 0700);
    g_assert_true(rh_game_file_get_path(file) || rh_game_file_save_as(file, path, NULL));
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    json_object_set_string_member(ack, "log", text);
    rh_link_send(stage, ack);
}

/* A host knows all of a server's messages but this one. */
static void from_stage_cb(RhLink *stage, JsonObject *message, RhTestHouse *self)
{
    if (rh_message_is(message, "log"))
        answer_log(self, stage, message);
    else
        rh_link_send(g_object_get_data(G_OBJECT(stage), "host"), message);
}

static void admit(gpointer house, RhLink *stage)
{
    RhTestHouse *self = house;
    g_autoptr(RhLink) host_end = NULL;
    RhLink *own_end = NULL;

    rh_link_pair_direct(&host_end, &own_end);
    rh_host_admit(self->host, host_end, self->next_seat, RH_GUEST_PERSON);
    g_object_set_data_full(G_OBJECT(stage), "host", own_end, g_object_unref);
    g_signal_connect_swapped(own_end, "message", G_CALLBACK(rh_link_send), stage);
    g_signal_connect(stage, "message", G_CALLBACK(from_stage_cb), self);
    g_ptr_array_add(self->links, g_object_ref(stage));
}

RhTestHouse *rh_house_new(RhDocument *document)
{
    RhTestHouse *self = g_new(RhTestHouse, 1);

    *self = (RhTestHouse){document, rh_host_new(document), rh_stages_new(rh_games(), admit, self),
                          .links = g_ptr_array_new_with_free_func(g_object_unref)};
    return self;
}

void rh_house_free(RhTestHouse *self)
{
    rh_stages_free(self->stages);
    g_ptr_array_unref(self->links);
    g_object_unref(self->host);
    g_object_unref(self->document);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_free(self);
}

/* ---- Reading ---- */

int rh_member(JsonObject *object, const char *key)
{
    return rh_message_number(object, key, G_MININT, G_MAXINT, -1);
}

int rh_element(JsonArray *array, guint index)
{
    return index < json_array_get_length(array) ? (int)json_array_get_int_element(array, index)
                                                : -1;
}

static JsonNode *atom_of(RhTestViewer *self, int atom)
{
    g_assert_cmpuint((guint)atom, <, self->atoms->len);
    return self->atoms->pdata[atom];
}

JsonArray *rh_viewer_list(RhTestViewer *self, int atom)
{
    g_assert_true(JSON_NODE_HOLDS_ARRAY(atom_of(self, atom)));
    return json_node_get_array(atom_of(self, atom));
}

JsonObject *rh_viewer_object(RhTestViewer *self, int atom)
{
    g_assert_true(JSON_NODE_HOLDS_OBJECT(atom_of(self, atom)));
    return json_node_get_object(atom_of(self, atom));
}

const char *rh_viewer_text(RhTestViewer *self, int atom)
{
    const char *text = atom < 0 ? "" : rh_json_node_to_text(atom_of(self, atom));

    g_assert_nonnull(text);
    return text;
}

JsonArray *rh_viewer_sprite(RhTestViewer *self, const GArray *cast, guint index)
{
    return rh_viewer_list(self, g_array_index(cast, int, index));
}

GArray *rh_apply_patch(const GArray *base, JsonArray *patch)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(int));

    for (guint i = 0; i < json_array_get_length(patch); i++) {
        const int item = rh_element(patch, i);
        const int length = item < 0 ? rh_element(patch, ++i) : 1;

        g_assert_true(item >= 0 || (base && -1 - item + length <= (int)base->len));
        g_array_append_vals(items, item < 0 ? &g_array_index(base, int, -1 - item) : &item, length);
    }
    return items;
}

char *rh_viewer_join_picture(RhTestViewer *self, int atom)
{
    JsonArray *pieces = rh_json_get_array(rh_viewer_object(self, atom), "svg", NULL);
    GString *svg = pieces ? g_string_new(NULL) : NULL;

    for (guint i = 0; pieces && i < json_array_get_length(pieces); i++) {
        const int piece = rh_element(pieces, i);
        const int length = piece < 0 ? rh_element(pieces, ++i) : 1;

        for (int j = 0; j < length; j++)
            g_string_append(svg, rh_viewer_text(self, piece < 0 ? -1 - piece + j : piece));
    }
    return svg ? g_string_free(svg, FALSE) : NULL;
}

/* As the page does, behind a stored block of the history. */
static JsonNode *unpack(GByteArray *history, const char *packed)
{
    const guint known = history->len;
    gsize size = 0;
    g_autofree guchar *bytes = g_base64_decode(packed, &size);

    g_byte_array_prepend(history, (guint8[]){0, known, known >> 8, ~known, ~known >> 8}, 5);
    g_byte_array_append(history, bytes, (guint)size);

    g_autoptr(GInputStream) source =
        g_memory_input_stream_new_from_data(history->data, history->len, NULL);
    g_autoptr(GZlibDecompressor) inflate = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_RAW);
    g_autoptr(GInputStream) stream = g_converter_input_stream_new(source, G_CONVERTER(inflate));
    g_autoptr(GOutputStream) out = g_memory_output_stream_new_resizable();
    const gssize length = g_output_stream_splice(out, stream, 0, NULL, NULL);
    const char *text = g_memory_output_stream_get_data(G_MEMORY_OUTPUT_STREAM(out));
    const guint kept = (guint)MIN(length, 32768);
    g_autoptr(GError) error = NULL;

    g_assert_cmpint(length, >, known);

    JsonNode *node = rh_json_parse_within(text + known, length - known, G_MAXINT, &error);

    g_assert_no_error(error);
    g_byte_array_append(g_byte_array_set_size(history, 0), (const guint8 *)text + length - kept,
                        kept);
    return node;
}

static void patch(GArray **items, JsonArray *changes)
{
    g_autoptr(GArray) old = *items;

    *items = rh_apply_patch(old, changes);
}

static void keep(JsonObject **place, JsonObject *news, const char *key)
{
    if (!news || !json_object_has_member(news, key))
        return;
    g_clear_pointer(place, json_object_unref);
    *place = json_object_ref(json_object_get_object_member(news, key));
}

static void hear_table(RhTestViewer *self, JsonObject *table)
{
    JsonArray *steps = rh_json_get_array(table, "steps", NULL);

    if (json_object_has_member(table, "start"))
        patch(&self->cast, json_object_get_array_member(table, "start"));
    for (guint i = 0; steps && i < json_array_get_length(steps); i++, self->steps++) {
        JsonArray *step = json_array_get_array_element(steps, i);

        patch(&self->cast, json_array_get_array_element(step, 0));
        rh_viewer_list(self, rh_element(step, 1));
    }
    patch(&self->cast, json_object_get_array_member(table, "scene"));
    if (rh_message_text(table, "message")) {
        g_free(self->message);
        self->message = g_strdup(rh_message_text(table, "message"));
    }
}

static void hear(RhTestViewer *self, JsonObject *news)
{
    JsonArray *atoms = json_object_get_array_member(news, "atoms");
    JsonObject *controls = rh_json_get_object(news, "controls", NULL);
    g_autofree char *text = rh_json_to_string(json_object_get_member(news, "atoms"));

    if (rh_message_flag(news, "reset"))
        g_ptr_array_set_size(self->atoms, 0);
    for (guint i = 0; i < json_array_get_length(atoms); i++)
        g_ptr_array_add(self->atoms, json_array_dup_element(atoms, i));
    if (json_array_get_length(atoms) > 0)
        g_string_append(self->heard, text);
    keep(&self->table, news, "table");
    keep(&self->manual, news, "manual");
    keep(&self->replay, news, "replay");
    keep(&self->overview, rh_json_get_object(news, "replay", NULL), "overview");
    if (json_object_has_member(news, "table"))
        hear_table(self, self->table);
    if (controls) {
        patch(&self->controls, json_object_get_array_member(controls, "list"));
        self->controls_serial = rh_member(controls, "serial");
    }
}

static void message_cb(RhTestViewer *self, JsonObject *message)
{
    if (!rh_message_is(message, "stage")) {
        g_ptr_array_add(self->passed, json_object_ref(message));
        return;
    }

    g_autoptr(JsonNode) news = unpack(self->history, rh_message_text(message, "z"));

    self->bytes += strlen(rh_message_text(message, "z"));
    hear(self, json_node_get_object(news));
}

static void closed_cb(RhTestViewer *self)
{
    self->closed = TRUE;
}

/* ---- Asking ---- */

void rh_viewer_send(RhTestViewer *self, const char *format, ...)
{
    va_list list;

    va_start(list, format);
    g_autofree char *text = g_strdup_vprintf(format, list);
    va_end(list);

    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) message = rh_json_parse(g_strdelimit(text, "'", '"'), -1, &error);

    g_assert_no_error(error);
    rh_link_send(self->link, json_node_get_object(message));
}

static gboolean is_settled(RhTestViewer *self)
{
    JsonObject *table = self->table;

    g_assert_false(self->closed);
    if (!table || rh_member(table, "heard") != self->sent || rh_message_flag(table, "busy") ||
        rh_message_flag(table, "thinking"))
        return FALSE;
    if (rh_message_flag(table, "yourTurn"))
        return self->controls_serial == rh_member(table, "serial");
    return json_object_has_member(table, "result") || !rh_message_flag(table, "seated");
}

void rh_viewer_settle(RhTestViewer *self)
{
    RH_UNTIL(is_settled(self));
}

void rh_viewer_look(RhTestViewer *self, const char *more)
{
    g_clear_pointer(&self->table, json_object_unref);
    rh_viewer_send(
        self,
        "{'type':'stage','do':'table','first':true,'hovers':true,"
        "'overBar':{'width':900,'height':600},'besidePanel':{'width':900,'height':600}%s}",
        more);
    rh_viewer_settle(self);
}

void rh_viewer_input(RhTestViewer *self, const char *format, ...)
{
    va_list list;

    va_start(list, format);
    g_autofree char *members = g_strdup_vprintf(format, list);
    va_end(list);
    g_clear_pointer(&self->message, g_free);
    rh_viewer_send(self, "{'type':'stage','n':%d,'serial':%d,%s}", ++self->sent,
                   rh_member(self->table, "serial"), members);
    rh_viewer_settle(self);
}

RhTestViewer *rh_viewer_new(RhTestHouse *house, int seat, const char *open)
{
    RhTestViewer *self = g_new0(RhTestViewer, 1);
    g_autoptr(RhLink) far_end = NULL;

    self->passed = g_ptr_array_new_with_free_func((GDestroyNotify)json_object_unref);
    self->atoms = g_ptr_array_new_with_free_func((GDestroyNotify)json_node_unref);
    self->history = g_byte_array_new();
    self->heard = g_string_new(NULL);
    rh_link_pair_direct(&far_end, &self->link);
    g_signal_connect_swapped(self->link, "message", G_CALLBACK(message_cb), self);
    g_signal_connect_swapped(self->link, "closed", G_CALLBACK(closed_cb), self);
    rh_stages_admit(house->stages, far_end);
    house->next_seat = seat;
    if (seat != RH_ALL_SEEING) {
        rh_viewer_send(self, "{'type':'hello','token':'t','since':99}");
        RH_UNTIL(self->passed->len > 0);
    }
    rh_viewer_send(self, "{'type':'stage','do':'open'%s}", open);
    return self;
}

void rh_viewer_free(RhTestViewer *self)
{
    g_object_unref(self->link);
    g_ptr_array_unref(self->passed);
    g_byte_array_unref(self->history);
    g_ptr_array_unref(self->atoms);
    g_string_free(self->heard, TRUE);
    g_clear_pointer(&self->cast, g_array_unref);
    g_clear_pointer(&self->controls, g_array_unref);
    g_clear_pointer(&self->table, json_object_unref);
    g_clear_pointer(&self->manual, json_object_unref);
    g_clear_pointer(&self->replay, json_object_unref);
    g_clear_pointer(&self->overview, json_object_unref);
    g_free(self->message);
    g_free(self);
}
