#include "games/wizard/bots/advice.h"

#include "engine/language.h"
#include "games/wizard/bots/planner.h"

#include <math.h>

enum { OUTLOOK_DEALS = 48, VERDICT_DEALS = 400 };

static int percent(const RhWzProspect *prospect)
{
    return (int)lround(100 * prospect->made);
}

static void point_at(const RhWzState *view, const RhAction *action, RhRemark *remark)
{
    const int seat = rh_wz_to_act((const RhState *)view), value = action->arg[0];

    if (action->verb == RH_WZ_DO_PLAY)
        rh_remark_point_at(
            remark, "%s",
            rh_wz_card_sprite(seat, value, rh_wz_copies_played(view, seat, value, view->play_count))
                .text);
    else
        rh_remark_point_at(
            remark, action->verb == RH_WZ_DO_BID ? RH_WZ_SPRITE_BID : RH_WZ_SPRITE_SUIT, value);
}

static const char *purpose_of(const RhWzRound *round, int card)
{
    const int seat = rh_wz_next_to_play(round);
    const gboolean wanting = round->taken[seat] < round->bids[seat];

    if (!rh_wz_takes_over(round, card))
        return wanting ? _("It lets this trick go, and keeps your better cards.")
                       : _("It cannot win, and you want no more tricks.");
    if (round->count == round->seats - 1 || card == RH_WZ_WIZARD)
        return _("It takes this trick.");
    return wanting ? _("You still need tricks, and this leaves you the best chance of them.")
                   : _("You want no more tricks, and this risks least.");
}

void rh_wz_hint(const RhState *view, RhSearch *search, RhActions *plan, RhRemark *reason)
{
    const RhWzState *state = rh_wz_state(view);
    RhWzProspect best = rh_wz_find_best(state, search);
    const int value = best.action.arg[0];

    /* Afresh, since the best of several has had some luck. */
    rh_wz_weigh(state, &best, 1, VERDICT_DEALS, &search->rng);
    rh_actions_add(plan, best.action);
    point_at(state, &best.action, reason);
    if (best.action.verb == RH_WZ_DO_BID)
        RH_FORMAT(reason->title, _("Bid %d"), value);
    else if (best.action.verb == RH_WZ_DO_TRUMP)
        RH_FORMAT(reason->title, _("Name %s as trump"), rh_wz_suit_name(value));
    else
        RH_FORMAT(reason->title, C_("card", "Play %s"), rh_wz_card_name(value).text);

    g_autofree char *odds =
        g_strdup_printf(_("The bid is then made in %d%% of the deals that fit what you have seen."),
                        percent(&best));

    if (best.action.verb == RH_WZ_DO_PLAY)
        RH_FORMAT(reason->detail, "%s %s", purpose_of(&state->round, value), odds);
    else
        RH_FORMAT(reason->detail, "%s", odds);
}

static double evaluate(const RhState *view, int seat, RhSearch *search, RhActions *best)
{
    const RhWzState *state = rh_wz_state(view);

    if (best && rh_wz_to_act(view) == seat)
        rh_actions_add(best, rh_wz_find_best(state, search).action);
    if (rh_wz_to_act(view) == RH_NO_SEAT)
        return state->totals[seat];
    return state->totals[seat] + rh_wz_expect(state, seat, OUTLOOK_DEALS, &search->rng);
}

static void explain(const RhWzProspect *played, const RhWzProspect *better, RhRemark *reason)
{
    const int own = played->action.arg[0], other = better->action.arg[0];

    if (percent(better) <= percent(played))
        RH_FORMAT(reason->title, "%s",
                  _("Another choice scored more, though it made the bid no more often."));
    else if (played->action.verb == RH_WZ_DO_BID)
        RH_FORMAT(reason->title, _("Bidding %1$d makes it %2$d%% of the time; %3$d only %4$d%%."),
                  other, percent(better), own, percent(played));
    else if (played->action.verb == RH_WZ_DO_TRUMP)
        RH_FORMAT(
            reason->title,
            _("With %1$s as trump the bid is made %2$d%% of the time; with %3$s only %4$d%%."),
            rh_wz_suit_name(other), percent(better), rh_wz_suit_name(own), percent(played));
    else
        RH_FORMAT(reason->title,
                  _("Playing %1$s makes the bid %2$d%% of the time; %3$s only %4$d%%."),
                  rh_wz_card_name(other).text, percent(better), rh_wz_card_name(own).text,
                  percent(played));
    RH_FORMAT(
        reason->detail,
        _("Over deals that fit what the seat had seen, the round is worth %1$+d against %2$+d."),
        (int)lround(better->points), (int)lround(played->points));
    reason->tone = RH_TONE_BAD;
}

static void judge(const RhState *view, const RhActions *played, RhSearch *search,
                  RhJudgement *judgement)
{
    const RhWzState *state = rh_wz_state(view);
    RhWzProspect pair[] = {{played->items[0]}, rh_wz_find_best(state, search)};

    if (rh_action_equal(&pair[0].action, &pair[1].action))
        return;
    rh_wz_weigh(state, pair, G_N_ELEMENTS(pair), VERDICT_DEALS, &search->rng);
    judgement->cost = fmax(0, pair[1].points - pair[0].points);
    judgement->noise = pair[1].noise;
    rh_actions_add(&judgement->better, pair[1].action);
    explain(&pair[0], &pair[1], &judgement->reason);
    point_at(state, &pair[1].action, &judgement->reason);
}

const RhEvaluator rh_wz_evaluator = {
    .version = 2,
    .label = N_("Score expected after this round"),
    .inaccuracy = 7,
    .mistake = 13,
    .blunder = 22,
    .evaluate = evaluate,
    .judge = judge,
};
