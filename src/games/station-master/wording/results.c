/* Who has won, how it went, and the counters. */
#include "games/station-master/wording/results.h"

#include "engine/language.h"
#include "engine/languages.h"
#include "games/station-master/rules/scenario.h"
#include "games/station-master/wording/explain.h"

enum { WINNING_RANK = 1 };

static int total_revenue(const RhSmState *view, int seat)
{
    int total = 0;

    if (seat != RH_NO_SEAT)
        return view->offices[seat].revenue;
    for (int each = 0; each < view->rules->seats; each++)
        total += view->offices[each].revenue;
    return total;
}

/* What a seat's Revenue, or the total of all seats, is divided by to give Revenue per Day. */
static int seat_days(const RhSmState *view, int seat)
{
    return view->rules->days * (seat == RH_NO_SEAT ? view->rules->seats : 1);
}

static int shortfall(const RhSmState *view, int seat, int rank)
{
    return view->rules->ranks[rank].revenue_per_day * seat_days(view, seat) -
           total_revenue(view, seat);
}

int rh_sm_rank(const RhSmState *view, int seat)
{
    int rank = view->rules->rank_count - 1;

    while (rank > 0 && shortfall(view, seat, rank) > 0)
        rank--;
    return rank;
}

static int collisions_of(const RhSmState *view, int seat)
{
    int collisions = 0;

    for (int kind = 0; kind < RH_SM_HIT_KINDS; kind++)
        collisions += view->offices[seat].tally.collisions[kind];
    return collisions;
}

static guint every_seat(const RhSmState *view)
{
    return (1U << view->rules->seats) - 1;
}

/* Those of `seats` that have the most of something. */
static guint with_most(const RhSmState *view, guint seats, int (*measure)(const RhSmState *, int))
{
    guint leaders = 0;
    int most = G_MININT;

    for (guint64 left = seats; left;) {
        const int seat = rh_sm_pop(&left);
        const int amount = measure(view, seat);

        if (amount >= most)
            leaders = (amount > most ? 0 : leaders) | 1U << seat;
        most = MAX(most, amount);
    }
    return leaders;
}

static guint seats_floored(const RhSmState *view)
{
    return view->ending == RH_SM_ENDING_FLOOR ? with_most(view, every_seat(view), collisions_of)
                                              : 0;
}

guint rh_sm_winners(const RhSmState *view)
{
    if (view->phase != RH_SM_PHASE_OVER)
        return 0;
    if (view->rules->scenario)
        return view->ending == RH_SM_ENDING_GOAL_MET ? every_seat(view) : 0;
    if (view->rules->competitive)
        return with_most(view, every_seat(view) & ~seats_floored(view), total_revenue);
    return rh_sm_rank(view, RH_NO_SEAT) >= WINNING_RANK ? every_seat(view) : 0;
}

static RhSmText seats_name(const RhAudience *audience, guint64 seats)
{
    RhSmList list = {0};

    while (seats)
        rh_sm_list_add(&list, rh_audience_name(audience, rh_sm_pop(&seats)));
    return rh_sm_list_text(&list);
}

static void tell_contest(const RhSmState *view, const RhAudience *audience, RhRemark *remark)
{
    const guint winners = rh_sm_winners(view);
    const guint floored = seats_floored(view);
    const int count = __builtin_popcount(winners);
    RhSmList scores = {0};

    if (audience->you >= 0 && winners == 1U << audience->you)
        RH_SM_TITLE(remark, _("You win"));
    else if (count == 0)
        RH_SM_TITLE(remark, _("Nobody wins"));
    else
        RH_SM_TITLE(remark, ngettext("%s wins", "%s share the win", count),
                    seats_name(audience, winners).text);
    if (audience->you >= 0)
        remark->tone = rh_sm_has(winners, audience->you) ? RH_TONE_GOOD : RH_TONE_BAD;
    if (floored)
        rh_sm_add_detail(remark,
                         ngettext("The collision floor ended the game, and %s loses for having "
                                  "the most collisions.",
                                  "The collision floor ended the game, and %s lose for having the "
                                  "most collisions.",
                                  __builtin_popcount(floored)),
                         seats_name(audience, floored).text);
    for (int seat = 0; seat < view->rules->seats; seat++)
        rh_sm_list_add(&scores,
                       rh_sm_text(C_("name and score", "%1$s %2$d"),
                                  rh_audience_name(audience, seat), view->offices[seat].revenue)
                           .text);
    rh_sm_add_detail(remark, _("Revenue: %s."), rh_sm_list_text(&scores).text);
}

static void tell_rank(const RhSmState *view, RhRemark *remark)
{
    const RhSmRules *rules = view->rules;
    const int rank = rh_sm_rank(view, RH_NO_SEAT);
    const int total = total_revenue(view, RH_NO_SEAT);
    const double per_day = (double)total / seat_days(view, RH_NO_SEAT);

    remark->tone = rank >= WINNING_RANK ? RH_TONE_GOOD : RH_TONE_BAD;
    RH_SM_TITLE(remark, rank >= WINNING_RANK ? _("Won, ranked %s") : _("Lost, ranked %s"),
                rh_sm_translate(rules->ranks[rank].name));
    if (rules->seats > 1)
        rh_sm_add_detail(remark, _("The Offices earned %1$d Revenue, which is %2$s a Day each."),
                         total, rh_decimal(per_day, 1).text);
    else if (rules->days == 1)
        rh_sm_add_detail(remark, _("The Day brought %d Revenue."), total);
    else
        rh_sm_add_detail(remark,
                         ngettext("%1$d Revenue in %2$d Day is %3$s a Day.",
                                  "%1$d Revenue in %2$d Days is %3$s a Day.", rules->days),
                         total, rules->days, rh_decimal(per_day, 1).text);
    if (rank + 1 == rules->rank_count)
        rh_sm_add_detail(remark, _("There is no higher rank."));
    else
        rh_sm_add_detail(
            remark,
            rank + 1 == WINNING_RANK ? _("Another %1$d would have won, with the rank of %2$s.")
                                     : _("Another %1$d would have made the rank of %2$s."),
            shortfall(view, RH_NO_SEAT, rank + 1), rh_sm_translate(rules->ranks[rank + 1].name));
}

void rh_sm_result(const RhSmState *view, const RhAudience *audience, RhRemark *remark)
{
    const RhSmScenario *scenario = view->rules->scenario;

    if (scenario)
        scenario->result(view, remark);
    else if (view->rules->competitive)
        tell_contest(view, audience, remark);
    else
        tell_rank(view, remark);
}

static void count_revenue(const RhSmState *view, int seat, RhCounters *counters)
{
    static const char *const keys[RH_SM_SOURCES] = {
        "haul", "facility_pay", "fares", "on_time", "collision_costs",
    };
    const RhSmOffice *office = &view->offices[seat];

    for (int source = 0; source < RH_SM_SOURCES; source++)
        rh_counters_add(counters, RH_COUNTERS_SCORE, keys[source], rh_sm_source_labels[source],
                        office->tally.revenue[source]);
    rh_counters_add(counters, "game", "revenue_per_day", N_("Revenue per Day"),
                    (double)office->revenue / view->rules->days);
    rh_counters_add(counters, "game", "stages", N_("Stages played"), view->time);
}

static void count_traffic(const RhSmState *view, const RhSmTally *tally, RhCounters *counters)
{
    rh_counters_add(counters, "traffic", "moves", N_("Moves made"), tally->moves);
    rh_counters_add(counters, "traffic", "cars_worked", N_("Freight cars worked"),
                    tally->cars_worked);
    rh_counters_add(counters, "traffic", "trains_on_time", N_("Trains out on time"),
                    tally->on_time);
    rh_counters_add(counters, "traffic", "trains_late", N_("Trains out late"), tally->late);
    rh_counters_add(counters, "collisions", "hit_train", N_("Arrivals that hit a train"),
                    tally->collisions[RH_SM_HIT_TRAIN]);
    rh_counters_add(counters, "collisions", "hit_cars", N_("Arrivals that hit standing cars"),
                    tally->collisions[RH_SM_HIT_CARS]);
    rh_counters_add(counters, "collisions", "rear_end", N_("Rear-end collisions"),
                    tally->collisions[RH_SM_HIT_REAR]);
    rh_counters_add(counters, "crew_trays", "stages_short", N_("Stages short of a Crew Tray"),
                    view->tray_stages);
    rh_counters_add(counters, "crew_trays", "train_waits",
                    N_("Stages that trains waited for a Crew Tray"), view->tray_waits);
}

static void count_choices(const RhSmTally *tally, RhCounters *counters)
{
    static const char *const keys[RH_SM_CHOICES] = {"switch_share", "draw_share", "agent_share"};
    static const char *const labels[RH_SM_CHOICES] = {
        N_("Share of Switch turns"),
        N_("Share of Draw turns"),
        N_("Share of Freight Agent turns"),
    };
    int turns = 0;

    for (int choice = 0; choice < RH_SM_CHOICES; choice++)
        turns += tally->choices[choice];
    for (int choice = 0; choice < RH_SM_CHOICES; choice++)
        rh_counters_add(counters, "local_ops", keys[choice], labels[choice],
                        (double)tally->choices[choice] / MAX(turns, 1));
}

void rh_sm_count(const RhSmState *view, int seat, RhCounters *counters)
{
    static const char *const rank_keys[RH_SM_MAX_RANKS] = {
        "rank_1", "rank_2", "rank_3", "rank_4", "rank_5", "rank_6", "rank_7", "rank_8",
    };
    const RhSmRules *rules = view->rules;
    const int rank = rh_sm_rank(view, rules->competitive ? seat : RH_NO_SEAT);

    count_revenue(view, seat, counters);
    count_traffic(view, &view->offices[seat].tally, counters);
    count_choices(&view->offices[seat].tally, counters);
    for (int i = 0; !rules->scenario && i < rules->rank_count; i++)
        rh_counters_add(counters, "ranks", rank_keys[i], rules->ranks[i].name, i == rank);
    if (rules->scenario)
        rules->scenario->count(view, counters);
}
