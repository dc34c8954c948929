#include "games/spellgrid/actions.h"

#include "engine/language.h"
#include "engine/text.h"
#include "games/spellgrid/data-file.h"
#include "games/spellgrid/seams/turn.h"
#include "games/spellgrid/telling/names.h"

static gboolean refuse_form(RhRefusal *why)
{
    return rh_refuse(why, RH_REFUSAL_UNKNOWN_ACTION, "%s",
                     _("The actions are “up”, “down”, “left”, “right”, “wait” and "
                       "“cast CARD [X Y]”; or w, s, a, d, . and c for short."));
}

gboolean rh_sg_can_cast(const RhSgState *state, int card, RhRefusal *why)
{
    const RhSgCard *cast = &state->rules->deck.cards[card];

    if (state->field.hand[card] == 0)
        return rh_refuse(why, "NOT_IN_HAND", _("%s is not in your hand."), rh_sg_card_name(cast));
    return rh_sg_field_affords(&state->field, cast) ||
           rh_refuse(why, "NOT_ENOUGH_MANA",
                     _("%1$s costs %2$d mana, and you have %3$d. Mana never refills."),
                     rh_sg_card_name(cast), cast->cost, state->field.mana);
}

gboolean rh_sg_can_aim(const RhSgState *state, int card, int x, int y, RhRefusal *why)
{
    const RhSgCard *cast = &state->rules->deck.cards[card];

    if (x == RH_SG_NO_TILE && y == RH_SG_NO_TILE)
        return rh_refuse(why, "NEEDS_TILE", _("%s needs a tile."), rh_sg_card_name(cast));
    if (!rh_sg_grid_holds(&state->grid, x, y))
        return rh_refuse(why, "OFF_THE_BOARD", _("The tile %1$d,%2$d is off the board."), x, y);
    if (cast->is_spell)
        return rh_sg_minion_at(state, x, y) ||
               rh_refuse(why, "NO_TARGET", _("%s needs a tile with a minion on it."),
                         rh_sg_card_name(cast));

    const RhSgObject *occupant = rh_sg_grid_next_at(&state->grid, x, y, NULL);

    return !occupant ||
           rh_refuse(why, "TILE_TAKEN", _("%1$s needs a bare tile, and %2$s is on that one."),
                     rh_sg_card_name(cast), rh_sg_object_name(state, occupant->id).text);
}

static gboolean check_cast(const RhSgState *state, int card, int x, int y, RhRefusal *why)
{
    if (card < 0 || card >= state->rules->deck.count)
        return refuse_form(why);
    if (!rh_sg_can_cast(state, card, why))
        return FALSE;
    if (rh_sg_card_is_aimed(&state->rules->deck.cards[card]))
        return rh_sg_can_aim(state, card, x, y, why);
    return (x == RH_SG_NO_TILE && y == RH_SG_NO_TILE) ||
           rh_refuse(why, "TAKES_NO_TILE", _("%s takes no tile."),
                     rh_sg_card_name(&state->rules->deck.cards[card]));
}

gboolean rh_sg_check(const RhState *view, const RhAction *action, RhRefusal *why)
{
    const RhSgState *state = rh_sg_state(view);

    if (state->won || !state->started)
        return rh_refuse(why, RH_REFUSAL_GAME_OVER, _("The game is over."));
    if (action->verb < 0 || action->verb > RH_SG_CAST_CARD)
        return refuse_form(why);
    if (action->verb == RH_SG_CAST_CARD &&
        !check_cast(state, action->arg[0], action->arg[1], action->arg[2], why))
        return FALSE;
    return !rh_sg_is_endless(state, action) ||
           rh_refuse(why, "ENDLESS_LOOP",
                     _("That would start an endless loop, so nothing has changed."));
}

static void add_casts(const RhSgState *state, int card, RhActions *actions)
{
    const RhSgGrid *grid = &state->grid;
    const gboolean is_spell = state->rules->deck.cards[card].is_spell;
    guint64 rows[RH_SG_MAX_SIDE] = {0};

    /* What rh_sg_can_aim() asks of one tile, for all at once. */
    for (int i = 0; i < grid->count; i++) {
        if (!is_spell || rh_sg_is_minion(&grid->objects[i]))
            rows[grid->objects[i].y] |= RH_SG_SET(grid->objects[i].x);
    }
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            if ((gboolean)(rows[y] >> x & 1) == is_spell)
                rh_actions_add(actions, rh_sg_cast(card, x, y));
        }
    }
}

void rh_sg_candidates(const RhSgState *state, RhActions *actions)
{
    if (state->won || !state->started)
        return;
    for (int verb = 0; verb <= RH_SG_WAIT; verb++)
        rh_actions_add(actions, (RhAction){(gint16)verb});
    for (int card = 0; card < state->rules->deck.count; card++) {
        if (!rh_sg_can_cast(state, card, NULL))
            continue;
        if (rh_sg_card_is_aimed(&state->rules->deck.cards[card]))
            add_casts(state, card, actions);
        else
            rh_actions_add(actions, rh_sg_cast(card, RH_SG_NO_TILE, RH_SG_NO_TILE));
    }
}

void rh_sg_legal(const RhState *view, RhActions *actions)
{
    guint kept = actions->len;

    rh_sg_candidates(rh_sg_state(view), actions);
    for (guint i = kept; i < actions->len; i++) {
        if (!rh_sg_is_endless(rh_sg_state(view), &actions->items[i]))
            actions->items[kept++] = actions->items[i];
    }
    actions->len = kept;
}

gboolean rh_sg_read_action(const RhSgDeck *deck, const char *const *words, RhAction *action,
                           RhRefusal *why)
{
    const int verb =
        MAX(rh_sg_find_choice(RH_SG_KEYS("up", "down", "left", "right", "wait", "cast"), words[0]),
            rh_sg_find_choice(RH_SG_KEYS("w", "s", "a", "d", ".", "c"), words[0]));
    const guint count = g_strv_length((char **)words);
    int x = RH_SG_NO_TILE, y = RH_SG_NO_TILE;

    *action = (RhAction){(gint16)verb};
    if (verb != RH_SG_CAST_CARD)
        return (verb >= 0 && count == 1) || refuse_form(why);
    if (count != 2 && (count != 4 || !rh_text_to_int(words[2], 0, G_MAXINT16, &x) ||
                       !rh_text_to_int(words[3], 0, G_MAXINT16, &y)))
        return refuse_form(why);
    *action = rh_sg_cast(rh_sg_deck_find(deck, words[1], NULL), x, y);
    return action->arg[0] >= 0 ||
           rh_refuse(why, "UNKNOWN_CARD", _("There is no card “%s”."), words[1]);
}

gboolean rh_sg_parse_action(const RhState *view, const char *const *words, RhAction *action,
                            RhRefusal *why)
{
    return rh_sg_read_action(&rh_sg_state(view)->rules->deck, words, action, why);
}

void rh_sg_format_action(const RhState *view, const RhAction *action, GString *text)
{
    if (action->verb != RH_SG_CAST_CARD) {
        g_string_append(text, action->verb == RH_SG_WAIT ? "wait" : rh_sg_way_names[action->verb]);
        return;
    }
    g_string_append_printf(text, "cast %s",
                           rh_sg_state(view)->rules->deck.cards[action->arg[0]].id);
    if (action->arg[1] != RH_SG_NO_TILE)
        g_string_append_printf(text, " %d %d", action->arg[1], action->arg[2]);
}
