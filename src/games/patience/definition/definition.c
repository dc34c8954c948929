#include "games/patience/definition/definition.h"

#include "engine/error.h"
#include "engine/json-key.h"
#include "engine/json.h"
#include "engine/language.h"
#include "engine/text.h"
#include "games/patience/definition/board.h"
#include "games/patience/definition/fields.h"
#include "games/patience/definition/settle.h"

#include <string.h>

enum { WIDEST_SHAPE = 40, TALLEST_SHAPE = 13 };

/* Those that fields.h does not list. The first nine are for the index of games. */
static const char *const other_keys[] = {
    "name",   "tagline", "aliases", "family",        "length", "luck",
    "skill",  "main",    "options", "piles",         "down",   "shape",
    "starts", "steps",   "lengths", RH_PT_BOARD_KEY, NULL,
};

static void refuse_strange_keys(const RhJsonKey *root)
{
    g_autoptr(GList) names = rh_json_key_names(root);

    for (const GList *name = names; name; name = name->next) {
        g_autofree char *lower = g_ascii_strdown(name->data, -1);
        const RhJsonKey key = rh_json_key_member(root, name->data);

        if (!rh_pt_field_find(lower) && !g_strv_contains(other_keys, lower))
            rh_json_key_fail(&key, _("There is no such field."));
    }
}

static char *value_text(JsonNode *node)
{
    gint64 number = 0;

    if (JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) == G_TYPE_BOOLEAN)
        return g_strdup(json_node_get_boolean(node) ? "yes" : "no");
    if (rh_json_node_to_int(node, G_MININT, G_MAXINT, &number))
        return g_strdup_printf("%d", (int)number);
    return g_strdup(rh_json_node_to_text(node));
}

static void read_field(const RhJsonKey *root, const RhPtField *field, RhPtRules *rules)
{
    const RhJsonKey key = rh_json_key_member(root, field->key);
    g_autofree char *value = key.node ? value_text(key.node) : NULL;

    rh_pt_field_reset(field, rules);
    if (key.node && !(value && rh_pt_field_set(field, rules, value))) {
        g_autofree char *accepted = rh_pt_field_describe(field);

        /* Translators: %s is a list of words, or a range such as “1 to 4”. */
        rh_json_key_fail(&key, _("It takes: %s."), accepted);
    }
}

static int read_shape(const RhJsonKey *shape, RhPtRules *rules)
{
    const int rows = rh_json_key_length(shape, 1, TALLEST_SHAPE);
    int piles = 0;

    rules->has_shape = TRUE;
    for (int row = 0; row < rows && !rh_json_key_failed(shape); row++) {
        const RhJsonKey columns = rh_json_key_item(shape, row);
        const int count = rh_json_key_length(&columns, 1, RH_PT_MOST_PILES - piles);

        for (int i = 0, least = 0; i < count && !rh_json_key_failed(shape); i++, piles++) {
            const RhJsonKey column = rh_json_key_item(&columns, i);

            rules->dealt[piles] = 1;
            rules->shape_row[piles] = (guint8)row;
            rules->shape_column[piles] = (guint8)rh_json_key_number(&column, least, WIDEST_SHAPE);
            least = rules->shape_column[piles] + 2;
        }
    }
    return piles;
}

/* Item `index` of a list of `count` numbers, or the one number that stands for them all. */
static int read_each(const RhJsonKey *key, int index, int count, int min, int max, int fallback)
{
    if (!key->node)
        return fallback;
    if (!JSON_NODE_HOLDS_ARRAY(key->node))
        return rh_json_key_number(key, min, max);
    if (rh_json_key_length(key, count, count) != count)
        return fallback;

    const RhJsonKey item = rh_json_key_item(key, index);

    return rh_json_key_number(&item, min, max);
}

static int read_piles(const RhJsonKey *root, RhPtRules *rules)
{
    const RhJsonKey piles = rh_json_key_member(root, "piles");
    const RhJsonKey down = rh_json_key_member(root, "down");
    const RhJsonKey shape = rh_json_key_member(root, "shape");

    if (shape.node || rules->goal == RH_PT_GOAL_ROWS) {
        const gboolean rows = rules->goal == RH_PT_GOAL_ROWS;
        const RhJsonKey *extra = piles.node ? &piles : rows && shape.node ? &shape : &down;

        if (extra->node)
            rh_json_key_fail(extra, _("“%1$s” does not go with this “%2$s”."), extra->path,
                             rows ? "goal" : "shape");
        return rows ? 0 : read_shape(&shape, rules);
    }

    const int count = rh_json_key_length(&piles, 1, RH_PT_MOST_COLUMNS);

    for (int pile = 0; pile < count; pile++) {
        rules->dealt[pile] = (guint8)read_each(&piles, pile, count, 0, RH_PT_DECK, 0);
        rules->dealt_down[pile] =
            (guint8)read_each(&down, pile, count, 0, MAX(rules->dealt[pile] - 1, 0), 0);
    }
    return count;
}

static int read_starts(const RhJsonKey *root, RhPtRules *rules)
{
    const RhJsonKey starts = rh_json_key_member(root, "starts");
    const RhJsonKey steps = rh_json_key_member(root, "steps");
    const RhJsonKey lengths = rh_json_key_member(root, "lengths");

    if (!starts.node && !steps.node && !lengths.node)
        return 0;

    const int count = rh_json_key_length(&starts, 1, RH_PT_MOST_FOUNDATIONS);

    for (int i = 0; i < count && !rh_json_key_failed(root); i++) {
        const RhJsonKey start = rh_json_key_item(&starts, i);
        const char *text = rh_json_key_text(&start);
        const RhPtCard card = rh_pt_card_parse(text);

        if (card == RH_PT_NO_CARD)
            rh_json_key_fail(&start, _("“%s” is not a card. Cards are written like AS, TD or 9H."),
                             text);
        rules->foundations[i] = (RhPtFoundation){
            card,
            (guint8)rh_pt_card_suit(card),
            (gint8)read_each(&steps, i, count, 1 - RH_PT_RANKS, RH_PT_RANKS - 1, 1),
            (guint8)read_each(&lengths, i, count, 1, RH_PT_RANKS, RH_PT_RANKS),
        };
    }
    return count;
}

static gboolean apply_options(RhOptions *options, RhPtRules *rules, GError **error)
{
    for (int i = 0; options->table[i].key; i++) {
        const RhPtField *field = rh_pt_field_find(options->table[i].key);
        const gboolean given = options->values[i].given;
        g_autofree char *value =
            given ? rh_options_format(options, i) : rh_pt_field_format(field, rules);

        if (given)
            rh_pt_field_set(field, rules, value);
        else if (!rh_options_set(options, field->key, value, error))
            return FALSE;
        options->values[i].given = given;
    }
    return TRUE;
}

static gboolean report(const RhJsonFault *fault, GError **error)
{
    if (!fault->path[0])
        return rh_fail(error, RH_ERROR_INVALID, "%s", fault->reason);
    /* Translators: a field of a file, and a sentence that says what is wrong with it. */
    return rh_fail(error, RH_ERROR_INVALID, _("Field “%1$s”: %2$s"), fault->path, fault->reason);
}

gboolean rh_pt_rules_read(JsonNode *content, RhOptions *options, RhPtRules *rules, GError **error)
{
    RhJsonFault fault = {0};
    const RhJsonKey root = {content, &fault};
    const RhJsonKey name = rh_json_key_member(&root, "name");
    const RhJsonKey board = rh_json_key_member(&root, RH_PT_BOARD_KEY);

    *rules = (RhPtRules){.ranks = RH_PT_RANKS};
    refuse_strange_keys(&root);

    const char *name_text = rh_json_key_text(&name);
    const char *board_text = board.node ? rh_json_key_text(&board) : NULL;

    for (const RhPtField *field = rh_pt_fields; field->key; field++)
        read_field(&root, field, rules);

    const int piles = read_piles(&root, rules);
    const int starts = read_starts(&root, rules);

    if (rh_json_key_failed(&root))
        return report(&fault, error);
    RH_FORMAT(rules->name, "%s", name_text);
    if (!apply_options(options, rules, error) || !rh_pt_rules_settle(rules, piles, starts, error))
        return FALSE;
    rules->has_board = board_text != NULL;
    return !board_text || rh_pt_board_read(rules, board_text, &rules->board, error);
}
