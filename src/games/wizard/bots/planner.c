#include "games/wizard/bots/planner.h"

#include "engine/language.h"
#include "games/wizard/bots/endgame.h"
#include "games/wizard/bots/greedy.h"
#include "games/wizard/check.h"
#include "games/wizard/knowledge.h"

#include <math.h>

/* A guess is the one of a few deals that best explains the other seats' bids. */
enum { CANDIDATE_DEALS = 3, BID_REACH = 3, MOST_ACTIONS = RH_WZ_MAX_ROUNDS + 1 };

static int misfit(const RhWzState *view, const RhWzRound *guess)
{
    int sum = 0;

    for (int seat = 0; seat < guess->seats; seat++) {
        if (guess->bids[seat] < 0 || view->round.hands[seat])
            continue;

        const int gap = rh_wz_hand_worth(guess, rh_wz_hand_dealt(view, seat, guess->hands[seat])) -
                        100 * guess->bids[seat];

        sum += gap * gap;
    }
    return sum;
}

static RhWzRound guess_round(const RhWzState *view, RhRng *rng)
{
    RhWzRound best = view->round, guess = best;

    for (int i = 0, least = G_MAXINT; i < CANDIDATE_DEALS && least > 0; i++) {
        rh_wz_guess_hands(view, rng, &guess);

        const int off = misfit(view, &guess);

        if (off < least) {
            least = off;
            best = guess;
        }
    }
    for (int seat = 0; seat < best.seats; seat++) {
        if (best.bids[seat] == RH_UNKNOWN)
            best.bids[seat] =
                (gint8)rh_wz_greedy_bid(&best, rh_wz_hand_dealt(view, seat, best.hands[seat]));
    }
    return best;
}

static int points_after(RhWzRound round, const RhAction *action, int seat)
{
    rh_wz_play_out(&round, action, &rh_wz_greedy_policy);
    return rh_wz_points(round.bids[seat], round.taken[seat]);
}

/* What each prospect scored in each deal. */
typedef struct {
    RhWzProspect *prospects;
    guint count;
    int deals;
    int (*points)[MOST_ACTIONS];
} Trials;

static void try_plays(const Trials *trials, const RhWzState *view, RhRng *rng)
{
    const int seat = rh_wz_to_act((const RhState *)view);

    for (int deal = 0; deal < trials->deals; deal++) {
        const RhWzRound guess = guess_round(view, rng);

        for (guint i = 0; i < trials->count; i++)
            trials->points[deal][i] = points_after(guess, &trials->prospects[i].action, seat);
    }
}

/* The rule of thumb can defeat its own bid: holding a middling trump and a low card, it leads the
 * one that would have suited the other bid. So the hand is also played for one trick more and one
 * fewer, and a bid is worth what the best of the three ways makes of it. */
static void try_bids(const Trials *trials, const RhWzState *view, RhRng *rng)
{
    const int seat = rh_wz_to_act((const RhState *)view), most = view->round.number;
    g_autofree gint8 *taken = g_new0(gint8, (gsize)trials->deals * MOST_ACTIONS);
    guint aims = 0;

    for (guint i = 0; i < trials->count; i++)
        aims |= 7U << trials->prospects[i].action.arg[0] >> 1;
    for (int deal = 0; deal < trials->deals; deal++) {
        const RhWzRound guess = guess_round(view, rng);

        for (int aim = 0; aim <= most; aim++) {
            const RhAction action = rh_wz_action(RH_WZ_DO_BID, aim);
            RhWzRound round = guess;

            if (aims >> aim & 1)
                rh_wz_play_out(&round, &action, &rh_wz_greedy_policy);
            taken[deal * MOST_ACTIONS + aim] = round.taken[seat];
        }
    }
    for (guint i = 0; i < trials->count; i++) {
        const int bid = trials->prospects[i].action.arg[0];

        for (int aim = MAX(bid - 1, 0), best = G_MININT; aim <= MIN(bid + 1, most); aim++) {
            int sum = 0;

            for (int deal = 0; deal < trials->deals; deal++)
                sum += rh_wz_points(bid, taken[deal * MOST_ACTIONS + aim]);
            for (int deal = 0; sum > best && deal < trials->deals; deal++)
                trials->points[deal][i] = rh_wz_points(bid, taken[deal * MOST_ACTIONS + aim]);
            best = MAX(best, sum);
        }
    }
}

static void sum_up(const Trials *trials, guint index)
{
    RhWzProspect *prospect = &trials->prospects[index];
    const int deals = trials->deals;
    double squares = 0;

    *prospect = (RhWzProspect){prospect->action};
    for (int deal = 0; deal < deals; deal++) {
        const int points = trials->points[deal][index], gap = points - trials->points[deal][0];

        prospect->points += (double)points / deals;
        prospect->made += points > 0 ? 1.0 / deals : 0;
        squares += (double)gap * gap / deals;
    }

    const double gap = prospect->points - trials->prospects[0].points;

    prospect->noise = sqrt(fmax(0, squares - gap * gap) / deals);
}

void rh_wz_weigh(const RhWzState *view, RhWzProspect *prospects, guint count, int deals, RhRng *rng)
{
    const Trials trials = {prospects, count, deals,
                           g_malloc0_n((gsize)deals, sizeof *trials.points)};

    (view->phase == RH_WZ_PHASE_BID ? try_bids : try_plays)(&trials, view, rng);
    for (guint i = 0; i < count; i++)
        sum_up(&trials, i);
    g_free(trials.points);
}

/* The greedy choice comes first, and so stands unless another does better. */
static guint list_prospects(const RhWzState *view, RhSearch *search, RhWzProspect *prospects)
{
    g_auto(RhActions) actions = {0};
    guint count = 1;

    rh_wz_greedy_bot.plan((const RhState *)view, search, &actions);
    rh_wz_legal((const RhState *)view, &actions);
    prospects[0] = (RhWzProspect){actions.items[0]};
    for (const RhAction *each = actions.items + 1; each < actions.items + actions.len; each++) {
        const int distance = ABS(each->arg[0] - actions.items[0].arg[0]);

        if (distance > 0 && (each->verb != RH_WZ_DO_BID || distance <= BID_REACH))
            prospects[count++] = (RhWzProspect){*each};
    }
    return count;
}

RhWzProspect rh_wz_find_best(const RhWzState *view, RhSearch *search)
{
    RhWzProspect prospects[MOST_ACTIONS];
    const guint count = list_prospects(view, search, prospects);
    const int deals =
        search->budget ? (int)CLAMP(search->budget / count, 1, G_MAXINT16) : RH_WZ_USUAL_DEALS;
    guint best = 0;

    if (count > 1)
        rh_wz_weigh(view, prospects, count, deals, &search->rng);
    for (guint i = 1; i < count; i++) {
        if (prospects[i].points > prospects[best].points + 1e-6)
            best = i;
    }
    /* The first is never dominated, but the sampled deals may have flattered one that is. */
    if (best > 0 &&
        rh_wz_endgame_amend(view, prospects[best].action).arg[0] != prospects[best].action.arg[0])
        best = 0;
    return prospects[best];
}

double rh_wz_expect(const RhWzState *view, int seat, int deals, RhRng *rng)
{
    double sum = 0;

    for (int deal = 0; deal < deals; deal++) {
        RhWzRound guess = guess_round(view, rng);

        if (view->phase == RH_WZ_PHASE_TRUMP)
            guess.trump = (gint8)rh_wz_greedy_trump(guess.hands[guess.dealer]);
        sum += points_after(guess, NULL, seat);
    }
    return sum / deals;
}

static void plan(const RhState *view, RhSearch *search, RhActions *actions)
{
    rh_actions_add(actions, rh_wz_find_best(rh_wz_state(view), search).action);
}

const RhBot rh_wz_planner_bot = {.name = "planner", .label = N_("Expert"), .plan = plan};
