/* Where the game stands, and how it ended. */
#include "games/wizard/telling.h"

#include "engine/language.h"
#include "games/wizard/check.h"

static void list_limits(const RhWzState *view, int seat, GArray *remarks)
{
    const RhWzRound *round = &view->round;
    const RhWzSet hand = round->hands[seat];
    const int banned = rh_wz_banned_bid(view);
    RhWzSet barred =
        view->phase == RH_WZ_PHASE_PLAY ? rh_wz_kinds(hand) & ~rh_wz_playable(round, hand) : 0;
    RhAction action = barred ? rh_wz_action(RH_WZ_DO_PLAY, rh_wz_pop(&barred))
                             : rh_wz_action(RH_WZ_DO_BID, banned);
    RhRefusal why;

    if (action.arg[0] < 0 || rh_wz_check((const RhState *)view, &action, &why))
        return;

    RhRemark *remark = rh_remarks_add(remarks, RH_TONE_PLAIN);

    RH_FORMAT(remark->title, "%s",
              action.verb == RH_WZ_DO_BID ? _("One bid is not allowed")
                                          : _("Some cards cannot be played"));
    RH_FORMAT(remark->detail, "%s", why.message);
}

void rh_wz_blocked(const RhState *view, const RhAudience *audience, GArray *remarks)
{
    const RhWzState *state = rh_wz_state(view);
    const RhWzRound *round = &state->round;
    const int you = audience->you;

    if (you < 0 || you >= round->seats)
        return;
    /* In the lesson, the coach says it. */
    if (rh_wz_to_act(view) == you && !state->rules->is_lesson)
        list_limits(state, you, remarks);

    const int need = round->bids[you] - round->taken[you];

    if (state->phase != RH_WZ_PHASE_PLAY || round->bids[you] < 0 ||
        (need >= 0 && need <= round->number - round->tricks))
        return;

    RhRemark *remark = rh_remarks_add(remarks, RH_TONE_WARNING);

    RH_FORMAT(remark->title, "%s", _("Your bid can no longer be made"));
    RH_FORMAT(remark->detail, "%s",
              need < 0 ? _("Each further trick costs 10 more, so lose the rest.")
                       : _("Too few tricks are left. Each one that you still take saves 10."));
    rh_remark_point_at(remark, RH_WZ_SPRITE_SEAT, you);
}

void rh_wz_moment(const RhState *view, RhRemark *remark)
{
    const RhWzState *state = rh_wz_state(view);
    const RhWzRound *round = &state->round;

    RH_FORMAT(remark->title, _("Round %d"), MAX(round->number, 1));
    if (state->phase < RH_WZ_PHASE_PLAY)
        RH_FORMAT(remark->detail, "%s", _("Bids"));
    else
        RH_FORMAT(remark->detail, _("Trick %d"), MIN(round->tricks + 1, round->number));
}

static int top_total(const RhWzState *state)
{
    int top = G_MININT;

    for (int seat = 0; seat < state->rules->seats; seat++)
        top = MAX(top, state->totals[seat]);
    return top;
}

void rh_wz_outcome(const RhState *view, RhOutcome *outcome)
{
    const RhWzState *state = rh_wz_state(view);

    outcome->over = state->phase == RH_WZ_PHASE_OVER;
    outcome->seats = state->rules->seats;
    for (int seat = 0; seat < outcome->seats; seat++) {
        outcome->scores[seat] = state->totals[seat];
        if (outcome->over && state->totals[seat] == top_total(state))
            outcome->winners |= 1U << seat;
    }
}

static int count_exact(const RhWzState *state, int seat)
{
    int exact = 0;

    for (int i = 0; i < state->scored; i++)
        exact += state->sheet[i][seat].bid == state->sheet[i][seat].taken;
    return exact;
}

static int place_of(const RhWzState *state, int seat)
{
    int place = 1;

    for (int other = 0; other < state->rules->seats; other++)
        place += state->totals[other] > state->totals[seat];
    return place;
}

void rh_wz_result(const RhState *view, const RhAudience *audience, RhRemark *remark)
{
    const RhWzState *state = rh_wz_state(view);
    const int you = audience->you, seats = state->rules->seats, top = top_total(state);
    const gboolean seated = you >= 0 && you < seats;
    g_autoptr(GString) names = g_string_new(NULL);
    const int place = seated ? place_of(state, you) : 0;
    int winners = 0;

    for (int seat = 0; seat < seats; seat++) {
        winners += state->totals[seat] == top;
        if (state->totals[seat] == top)
            rh_text_append_item(names, rh_audience_name(audience, seat));
    }
    if (seated && place == 1 && winners == 1)
        RH_FORMAT(remark->title, "%s", _("You won"));
    else
        RH_FORMAT(remark->title, ngettext("%s wins", "%s share the win", winners), names->str);
    if (!seated) {
        RH_FORMAT(remark->detail, _("The highest total is %d."), top);
        return;
    }
    remark->tone = place == 1 ? RH_TONE_GOOD : RH_TONE_PLAIN;
    RH_FORMAT(remark->detail, _("You are in place %1$d of %2$d. Exact bids: %3$d of %4$d."), place,
              seats, count_exact(state, you), state->scored);
}

void rh_wz_count_up(const RhState *view, int seat, RhCounters *counters)
{
    const RhWzState *state = rh_wz_state(view);
    int gained = 0, over = 0, under = 0;

    for (int i = 0; i < state->scored; i++) {
        const RhWzEntry *entry = &state->sheet[i][seat];
        const int points = rh_wz_points(entry->bid, entry->taken);

        gained += MAX(points, 0);
        over += entry->taken > entry->bid ? points : 0;
        under += entry->taken < entry->bid ? points : 0;
    }
    rh_counters_add(counters, RH_COUNTERS_SCORE, "exact", N_("Exact bids"), gained);
    rh_counters_add(counters, RH_COUNTERS_SCORE, "over", N_("Tricks too many"), over);
    rh_counters_add(counters, RH_COUNTERS_SCORE, "under", N_("Tricks too few"), under);
    rh_counters_add(counters, "bids", "exact_share", N_("Share of exact bids"),
                    (double)count_exact(state, seat) / MAX(state->scored, 1));
    rh_counters_add(counters, "bids", "bids_made", N_("Bids made"), count_exact(state, seat));
    rh_counters_add(counters, "standing", "place", N_("Place"), place_of(state, seat));
}
