#include "games/patience/bots/hint.h"

#include "engine/language.h"
#include "engine/text.h"
#include "games/patience/bots/bots.h"
#include "games/patience/rules/actions.h"
#include "games/patience/rules/score.h"
#include "games/patience/solver/solver.h"
#include "games/patience/state/knowledge.h"
#include "games/patience/state/play.h"
#include "games/patience/state/safety.h"
#include "games/patience/wording/words.h"

enum { USUAL_BUDGET = 500000, FORESIGHT = 8, FORESIGHT_SHARE = 16 };

static guint64 budget_of(const RhSearch *search)
{
    return search->budget ? search->budget : USUAL_BUDGET;
}

/* If `line` from `from` passes through a position, and is shorter from there than `best`, that part
 * replaces it. */
static void take_if_shorter(const RhPtRules *rules, guint64 hash, RhPtPosition from,
                            const RhPtLine *line, RhPtLine *best)
{
    for (guint i = 0; i < line->len; rh_pt_play(rules, &from, line->moves[i++])) {
        if (line->len - i >= best->len || rh_pt_position_hash(rules, &from) != hash)
            continue;
        best->len = 0;
        for (guint rest = i; rest < line->len; rest++)
            rh_pt_line_add(best, line->moves[rest]);
    }
}

/* The solver starts afresh for each hint, so its next line may lead back here. Looking at the lines
 * of the next few hints, and keeping the shortest way on from here, stops that circling. */
static void steady(const RhPtState *view, const RhSearch *search, guint64 budget, RhPtLine *best)
{
    const RhPtRules *rules = view->rules;
    const guint64 hash = rh_pt_position_hash(rules, &view->position);
    RhPtPosition position = view->position;
    g_auto(RhPtLine) line = {0};
    RhPtMove move = best->moves[0];

    for (int step = 0; step < FORESIGHT; step++, move = line.moves[0]) {
        rh_pt_play(rules, &position, move);
        if (rh_pt_is_progress(view, move, &position) ||
            rh_pt_position_hash(rules, &position) == hash ||
            rh_pt_ask(rules, &position, search, budget, &line) != RH_VERDICT_WINNABLE)
            return;
        take_if_shorter(rules, hash, position, &line, best);
    }
}

static int find_turned_up(const RhPtState *view, const RhPtPosition *after)
{
    RH_PT_EACH (pile, view->rules, RH_PT_PILE) {
        if (after->down[pile] < view->position.down[pile])
            return pile;
    }
    return RH_PT_NOWHERE;
}

/* Names a card that a move lets go home or be lifted, if there is one. */
static gboolean tell_follower(const RhPtState *view, const RhPtPosition *after, RhRemark *reason)
{
    const RhPtRules *rules = view->rules;
    const char *freed = NULL;

    for (int place = 0; place < rh_pt_first(rules, RH_PT_FOUNDATION); place++) {
        if (rh_pt_face_up(after, place) == 0 || rh_pt_lift_fault(rules, after, place, 1))
            continue;

        const RhPtCard card = rh_pt_top(after, place);

        if (rh_pt_foundation_for(rules, after, card) != RH_PT_NOWHERE) {
            rh_pt_remark_add(reason, _("The %s can be played next."), rh_pt_card_name(card));
            return TRUE;
        }
        if (rh_pt_size(&view->position, place) > 0 &&
            rh_pt_lift_fault(rules, &view->position, place, 1) == RH_PT_FAULT_COVERED)
            freed = rh_pt_card_name(card);
    }
    if (freed)
        rh_pt_remark_add(reason, _("That frees the %s."), freed);
    return freed != NULL;
}

/* What a way's last move is for. */
static void tell_aim(const RhPtState *view, const RhPtWay *way, RhRemark *reason)
{
    const RhPtRules *rules = view->rules;
    const RhPtMove last = way->moves[way->len - 1];
    RhPtPosition position = view->position;

    for (guint i = 0; i + 1 < way->len; i++)
        rh_pt_play(rules, &position, way->moves[i]);

    const gboolean names_card = last.verb == RH_PT_MOVE || last.verb == RH_PT_REMOVE;
    const char *name = names_card ? rh_pt_card_name(rh_pt_move_card(&position, last)) : NULL;
    const int further = (int)way->len - 1;

    if (name && further > 0)
        rh_pt_point_at_card(reason, &position,
                            rh_pt_index(&position, last.from, MAX(last.count, 1)));
    rh_pt_play(rules, &position, last);

    const int turned = find_turned_up(view, &position);

    if (!name && further > 0)
        rh_pt_remark_add(reason,
                         ngettext("That gets the table ready for new cards, %d move later.",
                                  "That gets the table ready for new cards, %d moves later.",
                                  further),
                         further);
    else if (!name && last.verb == RH_PT_DRAW && rh_pt_shows_unknown(rules, &position))
        rh_pt_remark_add(reason, _("The stock still has cards that you have not seen."));
    else if (!name)
        rh_pt_remark_add(reason, last.verb == RH_PT_REDEAL
                                     ? _("That lays the cards out in a new order.")
                                     : _("That brings new cards into play."));
    else if (turned != RH_PT_NOWHERE && further > 0)
        rh_pt_remark_add(reason, _("That leads to moving the %1$s, and a new card in pile %2$d."),
                         name, turned + 1);
    else if (turned != RH_PT_NOWHERE)
        rh_pt_remark_add(reason, _("That turns up a card in pile %d."), turned + 1);
    else if (rules->goal == RH_PT_GOAL_RUNS &&
             rh_pt_cards_home(rules, &position) > rh_pt_cards_home(rules, &view->position))
        rh_pt_remark_add(reason, _("That leads to a finished run."));
    else if (further > 0)
        rh_pt_remark_add(reason,
                         ngettext("You can play the %1$s %2$d move later.",
                                  "You can play the %1$s %2$d moves later.", further),
                         name, further);
    else if (rh_pt_shows_unknown(rules, &position))
        rh_pt_remark_add(reason, _("That shows a new card."));
    else if (last.verb == RH_PT_MOVE && rh_pt_is_safe(rules, &view->position, last.from))
        rh_pt_remark_add(reason, _("It is safe there: no other card will need to lie on it."));
    else if (rh_pt_is_won(rules, &position))
        rh_pt_remark_add(reason, _("That wins the game."));
    else if (rules->goal == RH_PT_GOAL_ROWS)
        rh_pt_remark_add(reason, _("That puts the %s in its final place."), name);
    else if (!tell_follower(view, &position, reason) && !reason->detail[0])
        rh_pt_remark_add(reason,
                         ngettext("That leaves %d card to play.", "That leaves %d cards to play.",
                                  (gulong)rh_pt_cards_left(rules, &position)),
                         rh_pt_cards_left(rules, &position));
}

/* What a draw or a redeal uses up. */
static void tell_price(const RhPtState *view, RhPtMove move, RhRemark *reason)
{
    const RhPtRules *rules = view->rules;
    const int left = rules->most_redeals - view->tallies[RH_PT_TALLY_REDEALS] - 1;

    if (move.verb == RH_PT_DRAW && rules->scoring == RH_PT_SCORING_STREAKS)
        rh_pt_remark_add(
            reason,
            ngettext("A draw costs %d point.", "A draw costs %d points.", RH_PT_STREAK_DRAW),
            RH_PT_STREAK_DRAW);
    else if (move.verb == RH_PT_REDEAL && left == 0)
        rh_pt_remark_add(reason, _("It is your last redeal."));
    else if (move.verb == RH_PT_REDEAL && left > 0)
        rh_pt_remark_add(
            reason,
            ngettext("You will have %d redeal left.", "You will have %d redeals left.", left),
            left);
}

/* What the first move does at once. */
static void tell_effect(const RhPtState *view, RhPtMove move, RhRemark *reason)
{
    const RhPtRules *rules = view->rules;
    const RhPtPosition *position = &view->position;

    if (move.verb != RH_PT_MOVE || rules->goal == RH_PT_GOAL_ROWS)
        return;

    const RhPtRole role = rh_pt_role(rules, move.from);

    if (role == RH_PT_CELL)
        rh_pt_remark_add(reason, _("That frees a cell."));
    else if (role == RH_PT_PILE && rh_pt_face_up(position, move.from) > move.count)
        rh_pt_remark_add(
            reason, _("That uncovers the %s."),
            rh_pt_card_name(position->cards[rh_pt_index(position, move.from, move.count + 1)]));
    else if (role == RH_PT_PILE && rh_pt_size(position, move.from) == move.count &&
             rules->space != RH_PT_SPACE_NEVER)
        rh_pt_remark_add(reason, _("That empties pile %d."), move.from + 1);
}

static void tell_move(const RhPtState *view, RhPtMove move, RhRemark *reason)
{
    rh_pt_instruct(view->rules, &view->position, move, reason);
    rh_pt_point_at_move(reason, view->rules, &view->position, move);
    tell_effect(view, move, reason);
}

/* In a game such as Mrs Mop, the first card goes home only after far more moves than a search for
 * a way can see. The plan holds them all, since the first alone may make things worse. */
static gboolean advise_tidying(const RhPtState *view, const RhSearch *search, RhActions *plan,
                               RhRemark *reason)
{
    RhPtWay way;

    if (!rh_pt_find_tidying(view, search, budget_of(search), &way))
        return FALSE;
    rh_pt_add_line(view->rules, &view->position, way.moves, way.len, plan);
    tell_move(view, way.moves[0], reason);
    rh_pt_remark_add(reason, _("No win is in sight yet, but this is not known to lose."));
    if (way.len > 1)
        rh_pt_remark_add(reason,
                         ngettext("It begins a line of %u move that puts cards in order.",
                                  "It begins a line of %u moves that puts cards in order.",
                                  way.len),
                         way.len);
    return TRUE;
}

void rh_pt_hint(const RhState *state, RhSearch *search, RhActions *plan, RhRemark *reason)
{
    const RhPtState view = rh_pt_seen(rh_pt_state(state));
    const guint64 budget = budget_of(search);
    g_auto(RhPtLine) line = {0};
    RhPtWay way;
    const RhVerdict verdict = rh_pt_knows_all(&view)
                                  ? rh_pt_ask(view.rules, &view.position, search, budget, &line)
                                  : RH_VERDICT_UNKNOWN;

    if (verdict == RH_VERDICT_WINNABLE && line.len > 0) {
        steady(&view, search, budget / FORESIGHT_SHARE, &line);
        way = rh_pt_way_of_line(&view, &line);
    } else if (!rh_pt_choose_way(&view, search, &way)) {
        if (verdict == RH_VERDICT_UNKNOWN && rh_pt_knows_all(&view) &&
            advise_tidying(&view, search, plan, reason))
            return;
        reason->tone = RH_TONE_BAD;
        RH_FORMAT(reason->title, "%s", _("No way forward was found"));
        rh_pt_remark_add(reason, _("Undo, or start a new game."));
        return;
    }
    rh_actions_add(plan, rh_pt_action(view.rules, &view.position, way.moves[0]));
    tell_move(&view, way.moves[0], reason);
    tell_aim(&view, &way, reason);
    tell_price(&view, way.moves[0], reason);
    if (verdict == RH_VERDICT_WINNABLE) {
        reason->tone = RH_TONE_GOOD;
        rh_pt_remark_add(reason, _("The game can still be won this way."));
    } else if (verdict == RH_VERDICT_UNWINNABLE) {
        reason->tone = RH_TONE_WARNING;
        rh_pt_remark_add(reason, _("It is progress, but no line wins from here."));
    }
}
