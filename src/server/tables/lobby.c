#include "server/tables/lobby.h"

#include "engine/json.h"
#include "engine/language.h"
#include "games/registry.h"
#include "session/messages.h"

static void free_member(gpointer data)
{
    RhMember *member = data;

    g_free(member->name);
    g_free(member);
}

RhLobby *rh_lobby_new(const RhGame *game)
{
    RhLobby *self = g_new0(RhLobby, 1);

    self->game = game;
    self->options = rh_options_default(game->options);
    self->members = g_ptr_array_new_with_free_func(free_member);
    self->expected = g_ptr_array_new_with_free_func(g_free);
    self->chat = g_ptr_array_new_with_free_func(g_free);
    return self;
}

void rh_lobby_free(RhLobby *self)
{
    g_ptr_array_unref(self->members);
    g_ptr_array_unref(self->expected);
    g_ptr_array_unref(self->chat);
    g_free(self);
}

RhMember *rh_lobby_find(const RhLobby *self, const RhTokenHash *hash)
{
    for (guint i = 0; i < self->members->len; i++) {
        if (g_str_equal(rh_lobby_member(self, i)->hash.text, hash->text))
            return rh_lobby_member(self, i);
    }
    return NULL;
}

RhMember *rh_lobby_person_in(const RhLobby *self, int seat)
{
    for (guint i = 0; seat != RH_NO_SEAT && i < self->members->len; i++) {
        if (rh_lobby_member(self, i)->seat == seat)
            return rh_lobby_member(self, i);
    }
    return NULL;
}

RhMember *rh_lobby_get_runner(const RhLobby *self)
{
    RhMember *deputy = NULL;

    for (guint i = 0; i < self->members->len; i++) {
        RhMember *member = rh_lobby_member(self, i);

        if (member->founder && !member->away)
            return member;
        if (!deputy && member->sockets > 0 && member->seat != RH_NO_SEAT)
            deputy = member;
    }
    return deputy;
}

gboolean rh_lobby_is_open(const RhLobby *self, int seat)
{
    return !self->bots[seat] && !rh_lobby_person_in(self, seat);
}

int rh_lobby_find_open_seat(const RhLobby *self)
{
    for (int seat = 0; seat < rh_lobby_count_seats(self); seat++) {
        if (rh_lobby_is_open(self, seat))
            return seat;
    }
    return RH_NO_SEAT;
}

const char *rh_lobby_expected_in(const RhLobby *self, int seat)
{
    guint rank = 0;

    if (self->expected->len == 0 || !rh_lobby_is_open(self, seat))
        return NULL;
    for (int earlier = 0; earlier < seat; earlier++)
        rank += rh_lobby_is_open(self, earlier);
    return rank < self->expected->len ? self->expected->pdata[rank] : NULL;
}

int rh_lobby_count_people(const RhLobby *self)
{
    int people = 0;

    for (guint i = 0; i < self->members->len; i++)
        people += rh_lobby_member(self, i)->seat != RH_NO_SEAT;
    return people;
}

const RhBot *rh_lobby_bot_for(const RhLobby *self, int seat)
{
    const RhMember *person = rh_lobby_person_in(self, seat);

    if (person)
        return person->stand_in;
    return seat == RH_NO_SEAT ? NULL : self->bots[seat];
}

RhMember *rh_lobby_add(RhLobby *self, const RhTokenHash *hash, const char *name, int seat)
{
    RhMember *member = g_new(RhMember, 1);
    guint awaited = 0;

    *member = (RhMember){*hash, g_strdup(name), seat, .left_at = g_get_monotonic_time()};
    if (!name)
        member->name = seat == RH_NO_SEAT ? g_strdup(_("Onlooker"))
                                          : g_strdup_printf(_("Player %d"), seat + 1);
    g_ptr_array_add(self->members, member);
    if (g_ptr_array_find_with_equal_func(self->expected, member->name, g_str_equal, &awaited))
        g_ptr_array_remove_index(self->expected, awaited);
    return member;
}

static JsonObject *write_member(const RhMember *member)
{
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "hash", member->hash.text);
    json_object_set_string_member(object, "name", member->name);
    json_object_set_int_member(object, "seat", member->seat);
    json_object_set_boolean_member(object, "founder", member->founder);
    json_object_set_boolean_member(object, "gave_up", member->gave_up);
    json_object_set_int_member(object, "origin", member->origin);
    if (member->stand_in)
        json_object_set_string_member(object, "stand_in", member->stand_in->name);
    return object;
}

static JsonArray *write_texts(const GPtrArray *texts)
{
    JsonArray *array = json_array_new();

    for (guint i = 0; i < texts->len; i++)
        json_array_add_string_element(array, texts->pdata[i]);
    return array;
}

char *rh_lobby_write(const RhLobby *self)
{
    g_autoptr(JsonObject) object = json_object_new();
    JsonArray *given = json_array_new();
    JsonArray *bots = json_array_new();
    JsonArray *members = json_array_new();

    for (int i = 0; self->options.table[i].key; i++) {
        if (self->options.values[i].given)
            json_array_add_string_element(given, self->options.table[i].key);
    }
    for (int seat = 0; seat < rh_lobby_count_seats(self); seat++)
        json_array_add_string_element(bots, self->bots[seat] ? self->bots[seat]->name : NULL);
    for (guint i = 0; i < self->members->len; i++)
        json_array_add_object_element(members, write_member(rh_lobby_member(self, i)));
    json_object_set_int_member(object, "origin", self->origin);
    json_object_set_string_member(object, "game", self->game->id);
    json_object_set_object_member(object, "options", rh_options_to_json(&self->options));
    json_object_set_array_member(object, "given", given);
    json_object_set_int_member(object, "turn_seconds", self->turn_seconds);
    json_object_set_array_member(object, "bots", bots);
    json_object_set_array_member(object, "members", members);
    json_object_set_string_member(object, "rematch", self->rematch.text);
    json_object_set_array_member(object, "expected", write_texts(self->expected));
    json_object_set_array_member(object, "chat", write_texts(self->chat));
    json_object_set_int_member(object, "chat_count", self->chat_count);
    return rh_json_object_to_string(object);
}

/* The strongest stands in for one that this release lacks. */
static const RhBot *read_bot(const RhGame *game, const char *name)
{
    const RhBot *const *bot = game->bots;

    while (name && bot[1] && !g_str_equal((*bot)->name, name))
        bot++;
    return name ? *bot : NULL;
}

static gboolean read_options(RhLobby *self, JsonObject *object, GError **error)
{
    JsonObject *options = rh_json_get_object(object, "options", error);
    JsonArray *given = options ? rh_json_get_array(object, "given", error) : NULL;

    if (!given || !rh_options_read_json(&self->options, options, error))
        return FALSE;
    for (int i = 0; i < RH_MAX_OPTIONS; i++)
        self->options.values[i].given = FALSE;
    for (guint i = 0; i < json_array_get_length(given); i++) {
        const char *key = rh_json_node_to_text(json_array_get_element(given, i));
        const int index = key ? rh_options_find(&self->options, key) : -1;

        if (index >= 0)
            self->options.values[index].given = TRUE;
    }
    return TRUE;
}

static gboolean read_member(RhLobby *self, JsonNode *node, GError **error)
{
    if (!JSON_NODE_HOLDS_OBJECT(node))
        return rh_fail(error, RH_ERROR_INVALID, _("This must be a JSON object."));

    JsonObject *object = json_node_get_object(node);
    const char *text = rh_json_get_text(object, "hash", error);
    RhTokenHash hash;

    if (!text)
        return FALSE;
    g_strlcpy(hash.text, text, sizeof hash.text);

    RhMember *member = rh_lobby_add(
        self, &hash, rh_message_text(object, "name"),
        rh_message_number(object, "seat", 0, rh_lobby_count_seats(self) - 1, RH_NO_SEAT));

    member->founder = rh_message_flag(object, "founder");
    member->gave_up = rh_message_flag(object, "gave_up");
    member->origin = rh_message_number(object, "origin", 0, RH_LAST_ORIGIN, 0);
    member->stand_in = read_bot(self->game, rh_message_text(object, "stand_in"));
    return TRUE;
}

static void read_texts(GPtrArray *texts, JsonArray *array)
{
    for (guint i = 0; array && i < json_array_get_length(array); i++) {
        const char *text = rh_json_node_to_text(json_array_get_element(array, i));

        if (text)
            g_ptr_array_add(texts, g_strdup(text));
    }
}

static gboolean read_company(RhLobby *self, JsonObject *object, GError **error)
{
    JsonArray *bots = rh_json_get_array(object, "bots", error);
    JsonArray *members = bots ? rh_json_get_array(object, "members", error) : NULL;
    JsonArray *chat = members ? rh_json_get_array(object, "chat", error) : NULL;

    if (!chat)
        return FALSE;
    for (guint seat = 0; seat < MIN(json_array_get_length(bots), RH_MAX_SEATS); seat++)
        self->bots[seat] =
            read_bot(self->game, rh_json_node_to_text(json_array_get_element(bots, seat)));
    read_texts(self->chat, chat);
    for (guint i = 0; i < json_array_get_length(members); i++) {
        if (!read_member(self, json_array_get_element(members, i), error))
            return FALSE;
    }
    read_texts(self->expected, rh_json_get_array(object, "expected", NULL));
    return TRUE;
}

RhLobby *rh_lobby_read(const RhCode *code, const char *text, GError **error)
{
    g_autoptr(JsonNode) root = rh_json_parse(text, -1, error);

    if (root && !JSON_NODE_HOLDS_OBJECT(root))
        rh_fail(error, RH_ERROR_INVALID, _("This must be a JSON object."));
    if (!root || !JSON_NODE_HOLDS_OBJECT(root))
        return NULL;

    JsonObject *object = json_node_get_object(root);
    const char *id = rh_json_get_text(object, "game", error);
    const RhGame *game = id ? rh_games_find(id, error) : NULL;
    RhLobby *self = game ? rh_lobby_new(game) : NULL;

    if (!self || !read_options(self, object, error) || !read_company(self, object, error)) {
        g_clear_pointer(&self, rh_lobby_free);
        return NULL;
    }
    self->code = *code;
    self->origin = rh_message_number(object, "origin", 0, RH_LAST_ORIGIN, 0);
    self->turn_seconds = rh_message_number(object, "turn_seconds", 0, G_MAXINT, 0);
    self->chat_count = rh_message_number(object, "chat_count", 0, G_MAXINT, 0);
    rh_code_parse(rh_message_text(object, "rematch"), &self->rematch);
    return self;
}
