#include "games/spellgrid/levels/level.h"

#include "engine/language.h"
#include "engine/text.h"
#include "games/spellgrid/actions.h"
#include "games/spellgrid/data-file.h"

enum { MAX_MANA = 9999 };

static gboolean add_piece(RhSgLevel *level, RhSgPiece piece, GError **error)
{
    if (level->pieces->len == RH_SG_MAX_OBJECTS)
        return rh_fail(error, RH_ERROR_LIMIT, _("There are more objects than the limit of %d."),
                       RH_SG_MAX_OBJECTS);
    piece.object.id = (gint32)level->pieces->len + 1;
    g_array_append_val(level->pieces, piece);
    return TRUE;
}

static gboolean read_object(const RhSgLexicon *lexicon, const char *text, RhSgObject *object,
                            GError **error)
{
    const char *colon = strchr(text, ':');
    g_autofree char *name = g_strndup(text, colon ? (gsize)(colon - text) : strlen(text));
    g_autofree char *lower = g_ascii_strdown(name, -1);
    const int word = rh_sg_lexicon_find(lexicon, name);
    const int facing = colon ? rh_sg_find_choice(rh_sg_way_names, colon + 1) : RH_SG_GO_RIGHT;

    if (word < 0)
        return rh_fail(error, RH_ERROR_INVALID, _("There is no word “%s”."), name);
    if (facing < 0)
        return rh_fail(error, RH_ERROR_INVALID,
                       _("“%s” is not a facing. The facings are up, down, left and right."),
                       colon + 1);
    object->facing = (guint8)facing;
    object->kind = (guint8)word;
    if (g_str_equal(name, lexicon->names[word]))
        object->kind += RH_SG_A_TEXT;
    else if (word >= RH_SG_MAX_THINGS)
        return rh_fail(error, RH_ERROR_INVALID,
                       _("There is no thing “%1$s”. As a text, it is written “%2$s”."), name,
                       lexicon->names[word]);
    else if (!g_str_equal(name, lower))
        return rh_fail(error, RH_ERROR_INVALID,
                       _("“%s” must be in lower case for a thing, or upper case for a text."),
                       name);
    return TRUE;
}

static gboolean read_cell(RhSgRules *rules, const char *cell, int x, int y, GError **error)
{
    g_auto(GStrv) stack = g_strsplit(cell, "+", -1);

    for (char **text = stack; *text && !g_str_equal(cell, "."); text++) {
        RhSgPiece piece = {{.x = (guint8)x, .y = (guint8)y}};

        if (!read_object(&rules->lexicon, *text, &piece.object, error) ||
            !add_piece(&rules->level, piece, error)) {
            g_prefix_error(error, _("Tile %1$d,%2$d: "), x, y);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean refuse_size(GError **error)
{
    return rh_fail(error, RH_ERROR_LIMIT, _("The board must have 1 to %d tiles each way."),
                   RH_SG_MAX_SIDE);
}

static gboolean read_row(RhSgRules *rules, const char *row, GError **error)
{
    RhSgLevel *level = &rules->level;
    g_auto(GStrv) cells = g_strsplit_set(row, " \t\r\n", -1);
    int x = 0;

    for (char **cell = cells; *cell; cell++) {
        if (!**cell)
            continue;
        if (x == RH_SG_MAX_SIDE || level->height == RH_SG_MAX_SIDE)
            return refuse_size(error);
        if (!read_cell(rules, *cell, x++, level->height, error))
            return FALSE;
    }
    if (x == 0)
        return TRUE;
    if (level->height++ > 0 && x != level->width)
        return rh_fail(error, RH_ERROR_INVALID,
                       _("The grid is ragged: row %1$d is %2$d wide, and row 1 is %3$d wide."),
                       level->height, x, level->width);
    level->width = x;
    return TRUE;
}

static gboolean read_rule(RhSgRules *rules, const char *text, GError **error)
{
    return rh_sg_rulebook_add_text(&rules->level.fixed, &rules->lexicon, text, error) ||
           rh_sg_blame(error, "rules");
}

static gboolean read_hand_card(RhSgRules *rules, const char *id, GError **error)
{
    const int card = rh_sg_deck_find(&rules->deck, id, error);

    if (card < 0)
        return rh_sg_blame(error, "hand");
    if (rules->level.hand[card] == G_MAXUINT8)
        return rh_fail(error, RH_ERROR_LIMIT, _("The hand has more than %1$d of “%2$s”."),
                       G_MAXUINT8, id);
    rules->level.hand[card]++;
    return TRUE;
}

static gboolean read_step(RhSgRules *rules, const char *text, GError **error)
{
    g_auto(GStrv) words = rh_text_words(text);
    RhAction action;
    RhRefusal why;

    if (!words[0])
        return TRUE;
    if (!rh_sg_read_action(&rules->deck, (const char *const *)words, &action, &why))
        return rh_fail(error, RH_ERROR_INVALID, _("“%1$s” in the solution: %2$s"), text,
                       why.message);
    rh_actions_add(&rules->level.solution, action);
    return action.arg[1] == RH_SG_NO_TILE ||
           (action.arg[1] < rules->level.width && action.arg[2] < rules->level.height) ||
           rh_fail(error, RH_ERROR_INVALID, _("“%s” in the solution is off the board."), text);
}

static gboolean read_each(RhSgRules *rules, JsonObject *object, const char *key,
                          gboolean (*read)(RhSgRules *, const char *, GError **), GError **error)
{
    g_autoptr(JsonArray) list = rh_sg_read_list(object, key, error);

    for (guint i = 0; list && i < json_array_get_length(list); i++) {
        const char *text = rh_sg_read_item(list, key, i, error);

        if (!text || !read(rules, text, error))
            return FALSE;
    }
    return list != NULL;
}

static gboolean read_minion(RhSgRules *rules, JsonNode *node, GError **error)
{
    JsonObject *object = rh_sg_read_object(node, RH_SG_KEYS("card", "x", "y", "side"), error);
    const char *id = object ? rh_json_get_text(object, "card", error) : NULL;
    RhSgPiece piece = {.card = id ? rh_sg_deck_find(&rules->deck, id, error) : -1};
    int x = 0, y = 0;

    if (piece.card < 0 || !rh_sg_read_number(object, "x", 0, RH_SG_MAX_SIDE - 1, &x, error) ||
        !rh_sg_read_number(object, "y", 0, RH_SG_MAX_SIDE - 1, &y, error) ||
        (json_object_has_member(object, "side") &&
         !rh_sg_read_choice(object, "side", rh_sg_side_names, &piece.side, error)))
        return FALSE;
    if (rules->deck.cards[piece.card].is_spell)
        return rh_fail(error, RH_ERROR_INVALID, _("“%s” is a spell, not a minion."), id);
    if (x >= rules->level.width || y >= rules->level.height)
        return rh_fail(error, RH_ERROR_INVALID, _("The tile %1$d,%2$d is off the board."), x, y);
    piece.object = (RhSgObject){0, x, y, RH_SG_A_MINION, RH_SG_GO_RIGHT};
    return add_piece(&rules->level, piece, error);
}

static gboolean read_minions(RhSgRules *rules, JsonObject *object, GError **error)
{
    g_autoptr(JsonArray) list = rh_sg_read_list(object, "cards", error);

    for (guint i = 0; list && i < json_array_get_length(list); i++) {
        if (!read_minion(rules, json_array_get_element(list, i), error)) {
            g_prefix_error(error, _("Minion %u of “cards”: "), i + 1);
            return FALSE;
        }
    }
    return list != NULL;
}

static gboolean read_names(RhSgLevel *level, JsonObject *object, GError **error)
{
    const char *id = rh_json_get_text(object, "id", error);
    const char *name =
        id && json_object_has_member(object, "name") ? rh_json_get_text(object, "name", error) : id;

    if (!name)
        return FALSE;
    if (!id[0] || strlen(id) >= sizeof level->id)
        return rh_fail(error, RH_ERROR_INVALID, _("An id must have 1 to %d bytes."),
                       (int)sizeof level->id - 1);
    RH_FORMAT(level->id, "%s", id);
    RH_FORMAT(level->name, "%s", name[0] ? name : id);
    return TRUE;
}

gboolean rh_sg_level_read(RhSgRules *rules, JsonNode *node, GError **error)
{
    RhSgLevel *level = &rules->level;
    JsonObject *object = rh_sg_read_object(
        node, RH_SG_KEYS("id", "name", "grid", "rules", "cards", "hand", "mana", "solution"),
        error);

    level->pieces = g_array_new(FALSE, FALSE, sizeof(RhSgPiece));
    level->mana = RH_SG_UNLIMITED;
    rh_sg_rulebook_set(&level->fixed, rh_sg_rule(RH_SG_TEXT, RH_SG_SAYS_IS, RH_SG_PUSH), TRUE);
    return object && read_names(level, object, error) && rh_json_get_array(object, "grid", error) &&
           read_each(rules, object, "grid", read_row, error) &&
           (level->height > 0 || refuse_size(error)) &&
           read_each(rules, object, "rules", read_rule, error) &&
           read_minions(rules, object, error) &&
           read_each(rules, object, "hand", read_hand_card, error) &&
           read_each(rules, object, "solution", read_step, error) &&
           (!json_object_has_member(object, "mana") ||
            json_object_get_null_member(object, "mana") ||
            rh_sg_read_number(object, "mana", 0, MAX_MANA, &level->mana, error));
}
