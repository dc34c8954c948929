#include "games/patience/rules/notation.h"

#include "engine/language.h"
#include "games/patience/rules/actions.h"
#include "games/patience/rules/refusals.h"
#include "games/patience/state/places.h"

static void append_card(GString *text, int card)
{
    g_string_append_c(text, ' ');
    g_string_append(text, rh_pt_card_text((RhPtCard)card));
}

static void append_place(const RhPtRules *rules, const char *before, int place, GString *text)
{
    g_string_append(text, before);
    rh_pt_place_format(rules, place, text);
}

void rh_pt_format_action(const RhState *view, const RhAction *action, GString *text)
{
    const RhPtRules *rules = rh_pt_state(view)->rules;
    const int to = action->arg[RH_PT_ARG_TO] - 1;

    if (action->verb == RH_PT_DRAW || action->verb == RH_PT_REDEAL) {
        g_string_append(text, action->verb == RH_PT_DRAW ? "draw" : "redeal");
        return;
    }
    g_string_append(text, action->verb == RH_PT_MOVE ? "move" : "remove");
    append_card(text, action->arg[RH_PT_ARG_CARD]);
    if (action->verb == RH_PT_REMOVE && to >= 0)
        append_card(text, to);
    else if (action->verb == RH_PT_MOVE && to < rh_pt_places(rules, RH_PT_PILE))
        append_place(rules, " ", to, text);
    else if (action->verb == RH_PT_MOVE)
        g_string_append(text, to == rh_pt_first(rules, RH_PT_FOUNDATION) ? " F" : " C");
    if (action->arg[RH_PT_ARG_FROM])
        append_place(rules, " from ", action->arg[RH_PT_ARG_FROM] - 1, text);
    if (action->mask)
        append_place(rules, action->verb == RH_PT_MOVE ? " at " : " ", (int)action->mask - 1, text);
}

static gboolean refuse_form(RhRefusal *why)
{
    return rh_refuse(
        why, RH_REFUSAL_UNKNOWN_ACTION,
        /* Translators: keep the words in quotation marks in English. */
        _("An action is “draw”, “redeal”, a removal such as “remove 6H 7S”, or a move such as "
          "“move 7S 3”, “move AH F” or “move 9D C from 2”."));
}

static gboolean parse_card(const char *word, gint16 *card, RhRefusal *why)
{
    *card = rh_pt_card_parse(word);
    return *card < RH_PT_DECK ||
           rh_refuse(why, RH_PT_REFUSAL_INVALID_SOURCE,
                     _("“%s” is not a card. Cards are written like AS, TD or 9H."), word);
}

/* The places that a word names: one, or all of a role. With no word, every place. */
static gboolean parse_places(const RhPtRules *rules, const char *word, const char *code,
                             RhPtGroup *places, RhRefusal *why)
{
    if (!word) {
        *places = (RhPtGroup){0, (guint8)rules->place_count};
        return TRUE;
    }

    const RhPtRole role = rh_pt_role_parse(rules, word);
    const int place = rh_pt_place_parse(rules, word);

    *places =
        role != RH_PT_ROLES ? rules->groups[role] : (RhPtGroup){(guint8)place, (guint8)(place + 1)};
    return role != RH_PT_ROLES || place != RH_PT_NOWHERE ||
           rh_refuse(why, code, _("This game has no place “%1$s”. Its piles are 1 to %2$d."), word,
                     rh_pt_places(rules, RH_PT_PILE));
}

static gboolean parse_target(const RhPtRules *rules, const char *word, RhAction *action,
                             RhRefusal *why)
{
    RhPtGroup places;

    if (!parse_places(rules, word, RH_PT_REFUSAL_INVALID_DESTINATION, &places, why))
        return FALSE;

    const RhPtRole role = rh_pt_role(rules, places.first);

    if (role != RH_PT_PILE && role != RH_PT_CELL && role != RH_PT_FOUNDATION)
        return rh_refuse(why, RH_PT_REFUSAL_INVALID_DESTINATION, _("No card can be put there."));
    action->arg[RH_PT_ARG_TO] =
        (gint16)((role == RH_PT_PILE ? places.first : rh_pt_first(rules, role)) + 1);
    if (role != RH_PT_PILE && places.end == places.first + 1 && rh_pt_places(rules, role) > 1)
        action->mask = places.end;
    return TRUE;
}

/* How good a reading of the player's words an action is: 0 if it finds no card, and at best
 * PLAYABLE. */
enum { FOUND = 1, LIFTS, PLAYABLE };

static int fitness(const RhPtState *view, RhAction *action)
{
    RhPtMove move;
    const RhPtReading reading = rh_pt_action_move(view, action, &move);

    if (reading != RH_PT_READ)
        return reading >= RH_PT_CARD_BURIED ? FOUND : 0;
    if (move.verb == RH_PT_REMOVE) {
        move = rh_pt_removal(move.from, move.to);
        *action = rh_pt_action(view->rules, &view->position, move);
    }
    if (!rh_pt_fault(view->rules, &view->position, move))
        return PLAYABLE;
    return rh_pt_lift_fault(view->rules, &view->position, move.from, MAX(move.count, 1)) ? FOUND
                                                                                         : LIFTS;
}

/* Settles which of the cards that are alike an action means. */
static gboolean choose_sources(const RhPtState *view, RhPtGroup from, RhPtGroup other_from,
                               RhAction *action, RhRefusal *why)
{
    const gboolean twins = view->rules->has_twins;
    const RhAction asked = *action;
    int best = 0;

    if (asked.verb != RH_PT_REMOVE || !asked.arg[RH_PT_ARG_TO] || !twins)
        other_from = (RhPtGroup){0, 1};
    for (int place = from.first; place < from.end; place++) {
        if (rh_pt_find_card(view, (RhPtCard)asked.arg[RH_PT_ARG_CARD], place) < 0)
            continue;
        for (int other = other_from.first; other < other_from.end; other++) {
            RhAction trial = asked;

            trial.arg[RH_PT_ARG_FROM] = (gint16)(twins ? place + 1 : 0);
            if (twins && asked.verb == RH_PT_REMOVE && asked.arg[RH_PT_ARG_TO])
                trial.mask = other + 1U;

            const int fit = MAX(fitness(view, &trial), !twins);

            if (fit == PLAYABLE && best == PLAYABLE && !rh_action_equal(&trial, action))
                return rh_refuse(
                    why, RH_PT_REFUSAL_INVALID_SOURCE,
                    /* Translators: keep “from 2” in English. */
                    _("More than one %s could be meant. Add its place, as in “from 2”."),
                    rh_pt_card_name((RhPtCard)asked.arg[RH_PT_ARG_CARD]));
            if (fit > best) {
                best = fit;
                *action = trial;
            }
        }
    }
    if (best > 0 || (!twins && from.end - from.first == view->rules->place_count))
        return TRUE;
    return rh_refuse(why, RH_PT_REFUSAL_INVALID_SOURCE, _("The %s is not to be seen there."),
                     rh_pt_card_name((RhPtCard)asked.arg[RH_PT_ARG_CARD]));
}

gboolean rh_pt_parse_action(const RhState *view, const char *const *words, RhAction *action,
                            RhRefusal *why)
{
    const RhPtRules *rules = rh_pt_state(view)->rules;
    const gboolean moves = g_str_equal(words[0], "move");
    const char *from = NULL, *other_from = NULL;
    const char *const *rest = words + 2;
    RhPtGroup sources, other_sources;

    *action = (RhAction){.verb = g_str_equal(words[0], "draw") ? RH_PT_DRAW : RH_PT_REDEAL};
    if (!words[1] && (action->verb == RH_PT_DRAW || g_str_equal(words[0], "redeal")))
        return TRUE;
    if (!words[1] || (moves ? !words[2] : !g_str_equal(words[0], "remove")))
        return refuse_form(why);
    action->verb = moves ? RH_PT_MOVE : RH_PT_REMOVE;
    if (!parse_card(words[1], &action->arg[RH_PT_ARG_CARD], why) ||
        (moves && !parse_target(rules, *rest++, action, why)))
        return FALSE;
    if (!moves && *rest && !g_str_equal(*rest, "from")) {
        if (!parse_card(*rest++, &action->arg[RH_PT_ARG_TO], why))
            return FALSE;
        action->arg[RH_PT_ARG_TO]++;
    }
    if (*rest && rest[1] && g_str_equal(*rest, "from")) {
        from = rest[1];
        rest += 2;
        if (!moves && action->arg[RH_PT_ARG_TO] && *rest)
            other_from = *rest++;
    }
    if (moves && *rest && rest[1] && g_str_equal(*rest, "at")) {
        const int named = action->arg[RH_PT_ARG_TO];

        if (!parse_target(rules, rest[1], action, why))
            return FALSE;
        if (action->arg[RH_PT_ARG_TO] != named)
            return refuse_form(why);
        rest += 2;
    }
    if (*rest)
        return refuse_form(why);
    return parse_places(rules, from, RH_PT_REFUSAL_INVALID_SOURCE, &sources, why) &&
           parse_places(rules, other_from, RH_PT_REFUSAL_INVALID_SOURCE, &other_sources, why) &&
           choose_sources(rh_pt_state(view), sources, other_sources, action, why);
}
