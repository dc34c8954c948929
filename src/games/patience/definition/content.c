#include "games/patience/definition/content.h"

#include "data/patience/patience-resources.h"
#include "engine/json.h"
#include "engine/language.h"
#include "engine/search.h"
#include "games/patience/definition/board.h"
#include "games/patience/definition/definition.h"

static JsonNode *read_own_file(const RhPtEntry *entry)
{
    g_autofree char *path = g_strdup_printf("/roundhouse/patience/%s.json", entry->id);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(rh_pt_data_get_resource(), path, 0, NULL);

    return rh_json_parse(g_bytes_get_data(bytes, NULL), -1, NULL);
}

/* A copy with another board, or with none. */
static JsonNode *with_board(JsonNode *content, const char *board)
{
    JsonObject *rules = json_node_get_object(content);
    g_autoptr(JsonObject) copy = json_object_new();
    g_autoptr(GList) keys = json_object_get_members(rules);

    for (const GList *key = keys; key; key = key->next) {
        if (g_ascii_strcasecmp(key->data, RH_PT_BOARD_KEY) != 0)
            json_object_set_member(copy, key->data, json_object_dup_member(rules, key->data));
    }
    if (board) {
        g_autofree char *trimmed = g_strchomp(g_strdup(board));

        json_object_set_string_member(copy, RH_PT_BOARD_KEY, trimmed);
    }
    return json_node_init_object(json_node_alloc(), copy);
}

static gboolean is_json(const char *text)
{
    return text[strspn(text, " \t\n")] == '{';
}

static int pack_size(JsonNode *rules)
{
    JsonObject *object = json_node_get_object(rules);
    const gboolean rows =
        g_str_equal(json_object_get_string_member_with_default(object, "goal", ""), "rows");

    return (int)json_object_get_int_member_with_default(object, "decks", 1) * RH_PT_DECK -
           (rows ? RH_PT_SUITS : 0);
}

JsonNode *rh_pt_content_read(const RhPtEntry *entry, const char *text, GError **error)
{
    if (text && entry->family == RH_PT_FAMILY_OWN)
        return rh_json_parse(text, -1, error);
    if (text && is_json(text)) {
        rh_fail(error, RH_ERROR_INVALID,
                _("%1$s takes a board. A file of rules is for the game “%2$s”."), _(entry->name),
                "patience");
        return NULL;
    }

    g_autoptr(JsonNode) rules = read_own_file(entry);

    if (!text)
        return g_steal_pointer(&rules);

    g_autoptr(GArray) boards = rh_pt_boards_split(text, pack_size(rules));

    if (boards->len > 1 && strlen(g_array_index(boards, RhPtBoardText, 1).text) > RH_PT_DECK) {
        rh_fail(error, RH_ERROR_INVALID, _("There is more than one deal here. A game takes one."));
        return NULL;
    }
    return with_board(rules, text);
}

JsonNode *rh_pt_content_without_board(JsonNode *content)
{
    return with_board(content, NULL);
}

/* Whether a board suits the game depends on the options, so that is left for `load` to say. */
void rh_pt_content_read_problems(const RhPtEntry *entry, const char *text, GArray *problems)
{
    if (entry->family == RH_PT_FAMILY_OWN) {
        g_autoptr(GError) error = NULL;
        RhProblem problem = {g_strdup("1"), rh_json_parse(text, -1, &error)};

        problem.fault = error ? g_strdup(error->message) : NULL;
        g_array_append_val(problems, problem);
        return;
    }

    g_autoptr(JsonNode) rules = read_own_file(entry);
    g_autoptr(GArray) boards = rh_pt_boards_split(text, pack_size(rules));

    for (guint i = 0; i < boards->len; i++) {
        const RhPtBoardText *board = &g_array_index(boards, RhPtBoardText, i);
        const RhProblem problem = {
            .id =
                board->name && *board->name ? g_strdup(board->name) : g_strdup_printf("%u", i + 1),
            .content = with_board(rules, board->text),
        };

        g_array_append_val(problems, problem);
    }
}
