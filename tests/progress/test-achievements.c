/* Every achievement, just short of its condition and just at it. */
#include "results.h"

typedef struct {
    int count;
    const char *members;
} Run;

typedef struct {
    const char *id;
    Run short_of[3];
    Run enough[3];
} Boundary;

#define COUNTED(id, target, members)                                                               \
    {                                                                                              \
        (id), {{(target)-1, members}},                                                             \
        {                                                                                          \
            {                                                                                      \
                (target), members                                                                  \
            }                                                                                      \
        }                                                                                          \
    }
#define EITHER(id, short_of, enough)                                                               \
    {                                                                                              \
        (id), {{1, short_of}},                                                                     \
        {                                                                                          \
            {                                                                                      \
                1, enough                                                                          \
            }                                                                                      \
        }                                                                                          \
    }
#define STREAK(id, target)                                                                         \
    {                                                                                              \
        (id), {{(target)-1, WON}, {1, ""}, {1, WON}},                                              \
        {                                                                                          \
            {                                                                                      \
                (target), WON                                                                      \
            }                                                                                      \
        }                                                                                          \
    }
/* The offset moves the player's clock from noon. */
#define CLOCK(offset) "'offset':" #offset
#define DAILY(day) WON ",'mode':'daily','goal_met':1,'round':'2026-12-0" #day "'"
#define FULL_WIN WON "," STATION ",'options':'days=3'"
#define WIZARD "'game':'wizard'"
#define SPELLGRID "'game':'spellgrid'"
#define CLEAN_WIN "'ending':'won','id':'clean'"

static const Boundary boundaries[] = {
    EITHER("first_win", "'ending':'given-up'", WON),
    STREAK("on_a_roll", 3),
    STREAK("unstoppable", 10),
    COUNTED("century", 100, ""),
    COUNTED("veteran", 500, ""),
    EITHER("no_undo", WON, WON ",'undos':0"),
    EITHER("night_owl", CLOCK(43100), CLOCK(43200)),
    EITHER("night_owl", CLOCK(-32400), CLOCK(-32500)),
    EITHER("early_bird", CLOCK(-32500), CLOCK(-32400)),
    EITHER("early_bird", CLOCK(-21600), CLOCK(-21700)),
    EITHER("speed_demon", WON ",'seconds':180", WON ",'seconds':179"),
    EITHER("speed_demon", "'seconds':179", WON ",'seconds':179"),
    EITHER("lightning", WON ",'seconds':90", WON ",'seconds':89"),
    EITHER("lightning", WON ",'seconds':89," STATION, WON ",'seconds':89"),
    EITHER("high_scorer", "'score':4999", "'score':5000"),
    {"point_machine", {{49, "'score':1000"}, {1, "'score':999"}}, {{50, "'score':1000"}}},
    {"draw_three_master",
     {{9, WON ",'options':'draw=3'"}, {1, WON ",'options':'draw=1'"}},
     {{10, WON ",'options':'draw=3'"}}},
    EITHER("perfectionist", WON ",'score':1744,'bonus':1000", WON ",'score':1745,'bonus':1000"),
    EITHER("speed_and_skill", WON ",'seconds':89", WON ",'seconds':89,'undos':0"),
    EITHER("speed_and_skill", WON ",'seconds':90,'undos':0", WON ",'seconds':89,'undos':0"),
    EITHER("comeback", WON ",'counters':'redeals=2'", WON ",'counters':'redeals=3'"),
    EITHER("zen_winner", WON, WON ",'mode':'zen'"),
    EITHER("clear_line", FULL_WIN ",'counters':'rear_end=1'", FULL_WIN),
    EITHER("clear_line", FULL_WIN ",'options':'days=2'", FULL_WIN),
    EITHER("on_the_dot", FULL_WIN ",'counters':'trains_on_time=4'",
           FULL_WIN ",'counters':'trains_on_time=5'"),
    EITHER("on_the_dot", FULL_WIN ",'counters':'trains_on_time=5 trains_late=1'",
           FULL_WIN ",'counters':'trains_on_time=5'"),
    COUNTED("heavy_haul", 250, STATION ",'counters':'cars_worked=1'"),
    EITHER("good_neighbours", FULL_WIN ",'options':'seats=1'", FULL_WIN ",'options':'seats=2'"),
    EITHER("gold_watch", FULL_WIN ",'score':107", FULL_WIN ",'score':108"),
    COUNTED("archmage", 10, WON "," WIZARD),
    EITHER("clairvoyant", WIZARD ",'score':490,'counters':'exact=500'",
           WIZARD ",'score':500,'counters':'exact=500'"),
    EITHER("mind_reader", WON "," WIZARD ",'options':'bids=hidden'",
           WON "," WIZARD ",'options':'bids=secret'"),
    COUNTED("spellbinder", 30, WON "," SPELLGRID),
    {"not_a_step_wasted",
     {{9, SPELLGRID ",'score':3"},
      {1, SPELLGRID ",'score':2"},
      {1, SPELLGRID ",'score':3,'hints':1"}},
     {{10, SPELLGRID ",'score':3"}}},
    COUNTED("lawgiver", 50, SPELLGRID ",'counters':'rules=1'"),
    EITHER("chain_reaction", WON "," SPELLGRID ",'counters':'chain=3'",
           WON "," SPELLGRID ",'counters':'chain=4'"),
    COUNTED("apprentice", 5, "'type':'level'"),
    COUNTED("second_look", 3, "'type':'studied'"),
    COUNTED("second_chance", 1, "'type':'rescue'"),
    COUNTED("lesson_learned", 10, "'type':'drill'"),
    {"clean_sheet",
     {{1, CLEAN_WIN}, {1, "'type':'review','id':'clean','value':1"}},
     {{1, CLEAN_WIN}, {1, "'type':'review','id':'clean'"}}},
    {"clean_sheet",
     {{1, CLEAN_WIN ",'hints':1"}, {1, "'type':'review','id':'clean'"}},
     {{1, CLEAN_WIN}, {1, "'type':'review','id':'clean'"}}},
};

static gboolean is_earned(const char *id, GString *text)
{
    g_autoptr(RhStanding) standing = rh_results_standing(text);

    for (guint i = 0; i < standing->awards->len; i++) {
        const RhAward *award = &g_array_index(standing->awards, RhAward, i);

        if (g_str_equal(award->achievement->id, id))
            return award->earned_by != NULL;
    }
    g_error("there is no achievement %s", id);
}

static gboolean runs_earn(const char *id, const Run runs[3])
{
    GString *text = g_string_new(NULL);

    for (int i = 0; i < 3 && runs[i].members; i++)
        rh_results_add(text, runs[i].count, runs[i].members);
    return is_earned(id, text);
}

static void test_boundaries(void)
{
    for (const Boundary *each = boundaries; each < boundaries + G_N_ELEMENTS(boundaries); each++) {
        if (runs_earn(each->id, each->short_of))
            g_test_fail_printf("%s is earned too soon", each->id);
        if (!runs_earn(each->id, each->enough))
            g_test_fail_printf("%s is not earned", each->id);
    }
}

static void test_a_daily_counts_once(void)
{
    static const char *const days[] = {DAILY(1), DAILY(2), DAILY(3), DAILY(4), DAILY(5), DAILY(6)};
    GString *text = g_string_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(days); i++)
        rh_results_add(text, 2, days[i]);
    g_assert_false(is_earned("daily_devotee", g_string_new(text->str)));
    rh_results_add(text, 1, DAILY(7));
    g_assert_true(is_earned("daily_devotee", text));
}

static void test_none_is_untested(void)
{
    g_autoptr(GArray) awards = rh_awards_new(rh_games());

    for (guint i = 0; i < awards->len; i++) {
        const char *id = g_array_index(awards, RhAward, i).achievement->id;
        gboolean tested = g_str_equal(id, "daily_devotee");

        for (gsize b = 0; b < G_N_ELEMENTS(boundaries); b++)
            tested |= g_str_equal(boundaries[b].id, id);
        if (!tested)
            g_test_fail_printf("%s has no boundary", id);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/achievements/boundaries", test_boundaries);
    g_test_add_func("/achievements/a-daily-counts-once", test_a_daily_counts_once);
    g_test_add_func("/achievements/none-is-untested", test_none_is_untested);
    return g_test_run();
}
