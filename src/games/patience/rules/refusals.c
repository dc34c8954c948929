#include "games/patience/rules/refusals.h"

#include "engine/language.h"
#include "engine/text.h"
#include "games/patience/rules/actions.h"

#define SOURCE RH_PT_REFUSAL_INVALID_SOURCE
#define DESTINATION RH_PT_REFUSAL_INVALID_DESTINATION
#define RULE RH_PT_REFUSAL_RULE_VIOLATION

static gboolean refuse_unknown(RhRefusal *why)
{
    return rh_refuse(why, RH_REFUSAL_UNKNOWN_ACTION, _("This game has no such action."));
}

static gboolean refuse_covered(RhPtCard card, RhRefusal *why)
{
    return rh_refuse(why, SOURCE, _("The %s is covered."), rh_pt_card_name(card));
}

static gboolean refuse_face_down(const RhPtState *view, int place, int count, RhRefusal *why)
{
    const RhPtCard card = view->position.cards[rh_pt_index(&view->position, place, count)];

    if (rh_pt_size(&view->position, place) - count < rh_pt_unseen(view, place))
        return rh_refuse(why, SOURCE, _("That card is still face down."));
    return rh_refuse(why, SOURCE, _("The %s is in the stock. Draw until it is on top."),
                     rh_pt_card_name(card));
}

static gboolean refuse_lift(const RhPtState *view, RhPtMove move, RhPtFault fault, RhRefusal *why)
{
    const RhPtCard card = rh_pt_move_card(&view->position, move);
    const char *name = rh_pt_card_name(card);

    switch (fault) {
    case RH_PT_FAULT_FACE_DOWN:
        return refuse_face_down(view, move.from, MAX(move.count, 1), why);
    case RH_PT_FAULT_STAYS_HOME:
        return rh_refuse(why, SOURCE, _("The %s has left the table, and cannot come back."), name);
    case RH_PT_FAULT_NOT_A_RUN:
        return rh_refuse(why, RULE,
                         view->rules->lift == RH_PT_LIFT_SUIT_RUN
                             ? _("The %s cannot move: the cards on it are not a run in its suit.")
                             : _("The %s cannot move: the cards on it are not a run."),
                         name);
    case RH_PT_FAULT_ONE_AT_A_TIME:
        return rh_refuse(why, RULE, _("The %s is covered, and cards move one at a time."), name);
    case RH_PT_FAULT_PART_OF_PILE:
        return rh_refuse(why, RULE, _("The %s can move only with the whole of its pile."), name);
    case RH_PT_FAULT_STAYS_IN_PILE:
        return rh_refuse(why, RULE, _("A card leaves its pile only for a foundation."));
    default:
        return refuse_covered(card, why);
    }
}

static gboolean check_lift(const RhPtState *view, int place, int count, RhRefusal *why)
{
    const RhPtFault fault = rh_pt_lift_fault(view->rules, &view->position, place, count);

    if (fault == RH_PT_FAULT_MALFORMED)
        return rh_refuse(why, RH_PT_REFUSAL_EMPTY_SOURCE, _("There is no such card."));
    return !fault || refuse_lift(view, rh_pt_move(place, count, place), fault, why);
}

static gboolean refuse_too_many(const RhPtState *view, RhPtMove move, RhRefusal *why)
{
    const gboolean to_space = rh_pt_size(&view->position, move.to) == 0;
    const int limit = rh_pt_carry_limit(view->rules, &view->position, to_space);

    if (view->rules->cells == 0)
        return rh_refuse(why, RULE,
                         ngettext("The spaces let you move only %1$d card there, not %2$d.",
                                  "The spaces let you move only %1$d cards there, not %2$d.",
                                  limit),
                         limit, move.count);
    return rh_refuse(
        why, RULE,
        ngettext("The free cells and spaces let you move only %1$d card there, not %2$d.",
                 "The free cells and spaces let you move only %1$d cards there, not %2$d.", limit),
        limit, move.count);
}

/* The cards that any of some places would take, such as "7♦, 7♥" or, if any suit will do, "7". */
static char *list_wanted(const RhPtState *view, int first, int end, int only_suit)
{
    GString *list = g_string_new(NULL);

    for (int rank = RH_PT_ACE; rank <= view->rules->ranks; rank++) {
        guint in_pack = 0, taken = 0;

        for (RhPtSuit suit = RH_PT_CLUBS; suit <= RH_PT_SPADES; suit++) {
            const RhPtCard card = rh_pt_card(rank, suit);

            in_pack |= (guint)(view->rules->copies[card] > 0) << suit;
            for (int place = first; place < end && (only_suit < 0 || only_suit == (int)suit);
                 place++)
                taken |= (guint)rh_pt_takes(view->rules, &view->position, place, card) << suit;
        }
        taken &= in_pack;
        if (taken && taken == in_pack && only_suit < 0)
            rh_text_append_item(list, rh_pt_rank_name(rank));
        else
            for (; taken; taken &= taken - 1)
                rh_text_append_item(list, rh_pt_card_name(rh_pt_card(rank, __builtin_ctz(taken))));
    }
    return g_string_free(list, FALSE);
}

static gboolean refuse_foundation(const RhPtState *view, RhPtMove move, RhRefusal *why)
{
    const RhPtRules *rules = view->rules;
    const RhPtCard card = rh_pt_move_card(&view->position, move);
    const RhPtGroup all = rules->groups[RH_PT_FOUNDATION];
    g_autofree char *wanted =
        list_wanted(view, all.first, all.end,
                    rules->goal == RH_PT_GOAL_SUITS ? (int)rh_pt_card_suit(card) : -1);

    if (rh_pt_foundation_for(rules, &view->position, card) != RH_PT_NOWHERE)
        return rh_refuse(why, DESTINATION, _("The %s belongs on another foundation."),
                         rh_pt_card_name(card));
    /* Translators: %2$s is a list of cards or ranks, such as “7♦, 7♥”. */
    return rh_refuse(why, RULE, _("The %1$s cannot go up yet. Wanted next: %2$s."),
                     rh_pt_card_name(card), wanted);
}

static gboolean refuse_fit(const RhPtState *view, RhPtMove move, RhRefusal *why)
{
    const RhPtCard top = rh_pt_top(&view->position, move.to);
    const char *name = rh_pt_card_name(rh_pt_move_card(&view->position, move));

    if (rh_pt_role(view->rules, move.to) == RH_PT_FOUNDATION &&
        rh_pt_builds_foundations(view->rules))
        return refuse_foundation(view, move, why);

    g_autofree char *wanted = list_wanted(view, move.to, move.to + 1, -1);

    if (top == RH_PT_NO_CARD && !*wanted)
        return rh_refuse(why, RULE,
                         view->rules->goal == RH_PT_GOAL_ROWS
                             ? _("Nothing fits a gap that follows a king or another gap.")
                             : _("A space is never filled in this game."));
    if (top == RH_PT_NO_CARD)
        /* Translators: %2$s is a list of cards or ranks, such as “7♦, 7♥”. */
        return rh_refuse(why, RULE, _("The %1$s cannot fill that space, which takes only: %2$s."),
                         name, wanted);
    if (!*wanted)
        return rh_refuse(why, RULE, _("Nothing can go on the %s."), rh_pt_card_name(top));
    /* Translators: %3$s is a list of cards or ranks, such as “7♦, 7♥”. */
    return rh_refuse(why, RULE, _("The %1$s cannot go on the %2$s, which takes only: %3$s."), name,
                     rh_pt_card_name(top), wanted);
}

static gboolean refuse_target(const RhPtState *view, RhPtMove move, RhRefusal *why)
{
    const RhPtRules *rules = view->rules;

    if (rh_pt_role(rules, move.to) == RH_PT_PILE)
        return rh_refuse(why, RULE, _("Cards are not built on one another in this game."));
    if (rh_pt_role(rules, move.to) == RH_PT_FOUNDATION && rules->goal == RH_PT_GOAL_RUNS)
        return rh_refuse(why, RULE, _("Only a whole run from king to ace leaves the table."));
    return rh_refuse(why, DESTINATION, _("No card can be put there."));
}

static gboolean refuse_full(const RhPtState *view, RhPtMove move, RhRefusal *why)
{
    const RhPtRules *rules = view->rules;

    if (rh_pt_role(rules, move.to) == RH_PT_PILE)
        return rh_refuse(why, RULE,
                         ngettext("A pile holds at most %d card.", "A pile holds at most %d cards.",
                                  rules->pile_limit),
                         rules->pile_limit);
    return rh_refuse(why, RULE, "%s",
                     rh_pt_count_empty(rules, &view->position, RH_PT_CELL) > 0
                         ? _("A cell holds only one card.")
                         : _("No cell is free."));
}

static gboolean refuse_removal(const RhPtState *view, RhPtMove move, RhPtFault fault,
                               RhRefusal *why)
{
    const RhPtCard card = rh_pt_top(&view->position, move.from);

    if (fault == RH_PT_FAULT_UNBEATEN)
        return rh_refuse(why, RULE, _("The %s can go only while a higher card of its suit shows."),
                         rh_pt_card_name(card));
    if (fault != RH_PT_FAULT_WRONG_SUM)
        return check_lift(view, move.from, 1, why) && check_lift(view, move.to, 1, why);
    if (move.to == RH_PT_NOWHERE)
        return rh_refuse(why, RULE, _("The %1$s goes only in a pair that adds up to %2$d."),
                         rh_pt_card_name(card), view->rules->sum);

    const RhPtCard other = rh_pt_top(&view->position, move.to);

    return rh_refuse(why, RULE, _("The %1$s and the %2$s add up to %3$d, not %4$d."),
                     rh_pt_card_name(card), rh_pt_card_name(other),
                     rh_pt_card_rank(card) + rh_pt_card_rank(other), view->rules->sum);
}

static gboolean refuse_stock(const RhPtState *view, RhPtFault fault, RhRefusal *why)
{
    const RhPtRules *rules = view->rules;

    switch (fault) {
    case RH_PT_FAULT_STOCK_EMPTY:
        return rh_refuse(why, RH_PT_REFUSAL_EMPTY_SOURCE, "%s",
                         rh_pt_fault(rules, &view->position, (RhPtMove){RH_PT_REDEAL})
                             ? _("The stock is empty.")
                             : _("The stock is empty. Redeal to go on."));
    case RH_PT_FAULT_OVER_SPACE:
        return rh_refuse(why, RULE,
                         _("Cards are not dealt while a pile is empty. Fill pile %d first."),
                         rh_pt_first_empty(rules, &view->position, RH_PT_PILE) + 1);
    case RH_PT_FAULT_STOCK_LEFT:
        return rh_refuse(why, RULE, _("There is no redeal until the stock is empty."));
    case RH_PT_FAULT_NO_REDEALS:
        return rh_refuse(why, RULE, _("No redeal is left."));
    default:
        return rh_refuse(why, RULE, _("A redeal would change nothing."));
    }
}

gboolean rh_pt_check_move(const RhPtState *view, RhPtMove move, RhRefusal *why)
{
    if (view->phase != RH_PT_PHASE_DECIDING)
        return rh_refuse(why, RH_REFUSAL_GAME_OVER, _("The game is over."));

    const RhPtFault fault = rh_pt_fault(view->rules, &view->position, move);

    if (!fault || !why)
        return !fault;
    if (fault == RH_PT_FAULT_MALFORMED || fault == RH_PT_FAULT_NO_SUCH_VERB)
        return refuse_unknown(why);
    if (move.verb == RH_PT_REMOVE)
        return refuse_removal(view, move, fault, why);
    if (move.verb != RH_PT_MOVE)
        return refuse_stock(view, fault, why);
    switch (fault) {
    case RH_PT_FAULT_TOO_MANY:
        return refuse_too_many(view, move, why);
    case RH_PT_FAULT_SAME_PLACE:
        return rh_refuse(why, DESTINATION, _("The %s is there already."),
                         rh_pt_card_name(rh_pt_move_card(&view->position, move)));
    case RH_PT_FAULT_TAKES_NOTHING:
        return refuse_target(view, move, why);
    case RH_PT_FAULT_NO_FIT:
    case RH_PT_FAULT_SPACE:
        return refuse_fit(view, move, why);
    case RH_PT_FAULT_FULL:
        return refuse_full(view, move, why);
    default:
        return refuse_lift(view, move, fault, why);
    }
}

gboolean rh_pt_check(const RhState *view, const RhAction *action, RhRefusal *why)
{
    const RhPtState *state = rh_pt_state(view);
    RhPtMove move;
    const RhPtReading reading = rh_pt_action_move(state, action, &move);

    if (reading == RH_PT_READ || state->phase != RH_PT_PHASE_DECIDING)
        return rh_pt_check_move(state, move, why);
    if (reading == RH_PT_MALFORMED)
        return refuse_unknown(why);

    const gboolean other = reading == RH_PT_OTHER_MISSING || reading == RH_PT_OTHER_BURIED;
    const RhPtCard card =
        (RhPtCard)(other ? action->arg[RH_PT_ARG_TO] - 1 : action->arg[RH_PT_ARG_CARD]);

    if (reading == RH_PT_CARD_MISSING || reading == RH_PT_OTHER_MISSING)
        return rh_refuse(why, SOURCE, _("The %s is not to be seen."), rh_pt_card_name(card));

    const int place = other ? move.to : move.from;

    if (rh_pt_role(state->rules, place) == RH_PT_PILE)
        return refuse_covered(card, why);
    return check_lift(state, place,
                      state->position.starts[place + 1] - rh_pt_find_card(state, card, place), why);
}
