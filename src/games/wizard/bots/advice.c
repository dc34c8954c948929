#include "games/wizard/bots/advice.h"

#include "engine/language.h"
#include "games/wizard/bots/planner.h"

#include <math.h>

enum { OUTLOOK_DEALS = 48, VERDICT_DEALS = 400 };

static int percent(const RhWzProspect *prospect)
{
    return (int)lround(100 * prospect->made);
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

typedef enum { OVERBID, UNDERBID, TRUMP, UNWANTED_TRICK, MISSED_TRICK, WRONG_CARD } Fault;

static const RhCause causes[] = {
    [OVERBID] = {"overbid", N_("Bidding too high"),
                 N_("Count only Wizards, high trumps and aces as tricks. The rest seldom win.")},
    [UNDERBID] = {"underbid", N_("Bidding too low"),
                  N_("Strong cards take tricks whether you want them or not, so bid for them.")},
    [TRUMP] = {"trump", N_("Naming the wrong trump"),
               N_("Name the suit in which you hold the most, and the highest, cards.")},
    [UNWANTED_TRICK] = {"unwanted-trick", N_("Risking a trick too many"),
                        N_("Once your bid is made, throw your highest card that still loses.")},
    [MISSED_TRICK] = {"missed-trick", N_("Letting a needed trick go"),
                      N_("While you are short of your bid, take the tricks that you can be sure "
                         "of.")},
    [WRONG_CARD] = {"wrong-card", N_("Spending the wrong card"),
                    N_("Keep sure winners for the tricks that you need, and sure losers for those "
                       "that you do not.")},
    {0},
};

static Fault fault_of(const RhWzRound *round, const RhAction *played, const RhAction *better)
{
    if (played->verb == RH_WZ_DO_BID)
        return played->arg[0] > better->arg[0] ? OVERBID : UNDERBID;
    if (played->verb == RH_WZ_DO_TRUMP)
        return TRUMP;

    const int seat = rh_wz_next_to_play(round);

    if (round->taken[seat] >= round->bids[seat])
        return UNWANTED_TRICK;
    return !rh_wz_takes_over(round, played->arg[0]) && rh_wz_takes_over(round, better->arg[0])
               ? MISSED_TRICK
               : WRONG_CARD;
}

static void explain(const RhWzProspect *played, const RhWzProspect *better, RhJudgement *judgement)
{
    const int own = played->action.arg[0], other = better->action.arg[0];
    const int points = (int)lround(played->points);
    RhRemark *reason = &judgement->reason;

    if (played->action.verb == RH_WZ_DO_BID) {
        RH_FORMAT(reason->title, _("A bid of %1$d is made %2$d%% of the time."), own,
                  percent(played));
        RH_FORMAT(judgement->instead, _("Bid %1$d, which is made %2$d%% of the time."), other,
                  percent(better));
    } else if (played->action.verb == RH_WZ_DO_TRUMP) {
        RH_FORMAT(reason->title, _("With %1$s as trump, the bid is made %2$d%% of the time."),
                  rh_wz_suit_name(own), percent(played));
        RH_FORMAT(judgement->instead, _("Name %1$s, and it is made %2$d%% of the time."),
                  rh_wz_suit_name(other), percent(better));
    } else {
        RH_FORMAT(reason->title, _("After %1$s, the bid is made %2$d%% of the time."),
                  rh_wz_card_name(own).text, percent(played));
        RH_FORMAT(judgement->instead, _("Play %1$s, and it is made %2$d%% of the time."),
                  rh_wz_card_name(other).text, percent(better));
    }
    if (percent(better) <= percent(played))
        RH_FORMAT(reason->title, "%s",
                  _("The bid is made at least as often this way, but the round scores less."));
    /* The two figures differ by just the cost that is told. */
    RH_FORMAT(reason->detail,
              _("Over deals that fit what had been seen, the round is worth %1$+d points that way "
                "and %2$+d as played."),
              points + (int)lround(judgement->cost), points);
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
    judgement->cause = &causes[fault_of(&state->round, &pair[0].action, &pair[1].action)];
    explain(&pair[0], &pair[1], judgement);
    rh_wz_point_at_action(state, &pair[1].action, &judgement->reason);
}

static void point(const RhState *view, const RhAction *action, RhRemark *remark)
{
    rh_wz_point_at_action(rh_wz_state(view), action, remark);
    if (action->verb == RH_WZ_DO_PLAY)
        rh_remark_point_at(remark, "up");
}

static gboolean has_paid_off(const RhState *start, const RhState *now)
{
    return rh_wz_state(now)->scored > rh_wz_state(start)->scored;
}

const RhEvaluator rh_wz_evaluator = {
    .version = 3,
    .label = N_("Score expected after this round"),
    .unit = N_("points"),
    .inaccuracy = 7,
    .mistake = 13,
    .blunder = 22,
    .causes = causes,
    .evaluate = evaluate,
    .judge = judge,
    .point = point,
    .has_paid_off = has_paid_off,
};
