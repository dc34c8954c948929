/* Where a game stands: its moment, what is blocked, and its result. */
#include "engine/language.h"
#include "engine/text.h"
#include "games/patience/rules/assist.h"
#include "games/patience/rules/refusals.h"
#include "games/patience/rules/score.h"
#include "games/patience/wording/telling.h"
#include "games/patience/wording/words.h"

enum { MOST_BURIED_SHOWN = 4 };

void rh_pt_moment(const RhState *view, RhRemark *remark)
{
    const RhPtState *state = rh_pt_state(view);
    const int redeals = state->tallies[RH_PT_TALLY_REDEALS];
    const int moves = state->tallies[RH_PT_TALLY_MOVES];

    if (state->rules->most_redeals == 0) {
        if (moves > 0)
            RH_FORMAT(remark->title, _("Move %d"), moves);
        else
            RH_FORMAT(remark->title, "%s", _("The deal"));
        return;
    }
    if (!state->rules->redeal)
        /* Translators: one pass through the stock. */
        RH_FORMAT(remark->title, _("Pass %d"), redeals + 1);
    else if (redeals > 0)
        RH_FORMAT(remark->title, _("Redeal %d"), redeals);
    else
        RH_FORMAT(remark->title, "%s", _("First deal"));
    if (moves > 0)
        RH_FORMAT(remark->detail, _("Move %d"), moves);
}

void rh_pt_result(const RhState *view, const RhAudience *audience, RhRemark *remark)
{
    const RhPtState *state = rh_pt_state(view);
    const int moves = state->tallies[RH_PT_TALLY_MOVES];
    const int left = rh_pt_cards_left(state->rules, &state->position);

    if (state->phase == RH_PT_PHASE_WON) {
        remark->tone = RH_TONE_GOOD;
        RH_FORMAT(remark->title, "%s", audience->you == 0 ? _("You won") : _("The game is won"));
        rh_pt_remark_add(remark, ngettext("It took %d move.", "It took %d moves.", moves), moves);
        return;
    }
    remark->tone = RH_TONE_BAD;
    RH_FORMAT(remark->title, "%s",
              state->phase == RH_PT_PHASE_STUCK ? _("No move is left")
                                                : _("The game is unfinished"));
    rh_pt_remark_add(
        remark, ngettext("%d card was left to play.", "%d cards were left to play.", left), left);
}

/* Where the cards that the foundations want are lying, if none of them is free. */
static void add_buried(const RhPtState *state, GArray *remarks)
{
    const RhPtRules *rules = state->rules;
    const RhPtPosition *position = &state->position;
    RhRemark remark = {.tone = RH_TONE_PLAIN};
    int shown = 0;

    for (int place = 0; place < rh_pt_first(rules, RH_PT_FOUNDATION); place++) {
        for (int count = 1; count <= rh_pt_face_up(position, place); count++) {
            const int index = rh_pt_index(position, place, count);
            const RhPtCard card = position->cards[index];

            if (rh_pt_foundation_for(rules, position, card) == RH_PT_NOWHERE)
                continue;
            if (!rh_pt_lift_fault(rules, position, place, 1) && count == 1)
                return;
            if (count == 1 || rh_pt_role(rules, place) != RH_PT_PILE ||
                shown++ >= MOST_BURIED_SHOWN)
                continue;
            rh_pt_remark_add(&remark, _("The %1$s lies under the %2$s in pile %3$d."),
                             rh_pt_card_name(card), rh_pt_card_name(position->cards[index + 1]),
                             place + 1);
            rh_pt_point_at_card(&remark, position, index);
        }
    }
    RH_FORMAT(remark.title, "%s", _("No card can go up"));
    g_array_append_val(remarks, remark);
}

void rh_pt_blocked(const RhState *view, const RhAudience *audience, GArray *remarks)
{
    const RhPtState *state = rh_pt_state(view);
    const RhPtRules *rules = state->rules;
    const RhPtMove draw = {RH_PT_DRAW};
    RhRefusal why;

    if (state->phase != RH_PT_PHASE_DECIDING)
        return;
    if (!rh_pt_can_progress(state)) {
        RhRemark *remark = rh_remarks_add(remarks, RH_TONE_BAD);

        RH_FORMAT(remark->title, "%s", _("No move makes progress"));
        rh_pt_remark_add(remark, _("Cards can only go to and fro. Undo, or start a new game."));
    }
    if (rh_pt_fault(rules, &state->position, draw) == RH_PT_FAULT_OVER_SPACE &&
        !rh_pt_check_move(state, draw, &why)) {
        RhRemark *remark = rh_remarks_add(remarks, RH_TONE_WARNING);

        RH_FORMAT(remark->title, "%s", _("The stock cannot be dealt"));
        rh_pt_remark_add(remark, "%s", why.message);
        rh_pt_point_at_place(remark, rules, rh_pt_first_empty(rules, &state->position, RH_PT_PILE));
    }
    if (rh_pt_has_supermoves(rules) && rules->cells > 0 &&
        rh_pt_carry_limit(rules, &state->position, FALSE) == 1) {
        RhRemark *remark = rh_remarks_add(remarks, RH_TONE_WARNING);

        RH_FORMAT(remark->title, "%s", _("Every cell is taken"));
        rh_pt_remark_add(remark, _("Until one is free, only one card moves at a time."));
    }
    if (rh_pt_builds_foundations(rules) || rules->goal == RH_PT_GOAL_CHAIN)
        add_buried(state, remarks);
}
