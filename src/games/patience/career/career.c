/* A daily deal comes from a list of deals that the solver has won, data/patience/daily.ini, so it
 * does not depend on the solver of the day. Any change to the list, or here, changes published
 * deals. */
#include "games/patience/career/career.h"

#include "data/patience/patience-resources.h"
#include "engine/language.h"
#include "engine/text.h"

enum { SEEDS = 1000000, SEED_STRIDE = 611953, DIGIT_BITS = 4 };

/* Whether candidate `index` is in a list of hex digits that has a bit for each, the lowest first.
 */
static gboolean is_listed(const char *digits, gsize index)
{
    return g_ascii_xdigit_value(digits[index / DIGIT_BITS]) >> index % DIGIT_BITS & 1;
}

static void choose_daily(const char *id, RhDay day, RhDaily *daily)
{
    g_autoptr(GBytes) bytes = g_resource_lookup_data(rh_pt_data_get_resource(),
                                                     "/roundhouse/patience/daily.ini", 0, NULL);
    g_autoptr(GKeyFile) file = g_key_file_new();

    g_key_file_load_from_bytes(file, bytes, G_KEY_FILE_NONE, NULL);

    g_autofree char *options = g_key_file_get_string(file, id, "options", NULL);
    g_autofree char *digits = g_key_file_get_string(file, id, "won", NULL);
    guint turn = day % (guint)g_key_file_get_integer(file, id, "count", NULL);
    gsize index = 0;

    while (!is_listed(digits, index) || turn-- > 0)
        index++;
    daily->seed = 1 + (guint64)(index + 1) * SEED_STRIDE % SEEDS;
    daily->options = g_intern_string(options);
    RH_FORMAT(daily->goal, "%s", _("Win this deal"));
}

/* RhCareer's `daily` is not told the game. */
#define DAILY(function, id)                                                                        \
    static void function(RhDay day, RhDaily *daily)                                                \
    {                                                                                              \
        choose_daily(id, day, daily);                                                              \
    }

DAILY(freecell, "freecell")
DAILY(spider, "spider")
DAILY(pyramid, "pyramid")
DAILY(tripeaks, "tripeaks")
DAILY(golf, "golf")
DAILY(yukon, "yukon")
DAILY(canfield, "canfield")
DAILY(forty_thieves, "forty-thieves")

static gboolean measure_winning_moves(const RhResult *result, double *value)
{
    *value = rh_words_number(result->counters, "moves");
    return rh_result_won(result);
}

static gboolean measure_cards_left(const RhResult *result, double *value)
{
    *value = rh_words_number(result->counters, "cards_left");
    return !rh_result_won(result);
}

static const RhStatistic statistics[] = {
    {N_("Fewest moves to win"), RH_STATISTIC_LEAST, measure_winning_moves},
    {N_("Cards left in a lost game"), RH_STATISTIC_MEAN, measure_cards_left},
    {0},
};

RhCareer *rh_pt_career_new(const RhPtEntry *entry)
{
    static const char *const counters[] = {"moves", "cards_left", NULL};
    static const char *const splits[] = {"suits", "draw", "kings", NULL};
    static const struct {
        const char *id;
        void (*choose)(RhDay day, RhDaily *daily);
    } dailies[] = {
        {"freecell", freecell}, {"spider", spider},
        {"pyramid", pyramid},   {"tripeaks", tripeaks},
        {"golf", golf},         {"yukon", yukon},
        {"canfield", canfield}, {"forty-thieves", forty_thieves},
    };
    RhCareer career = {.counters = counters, .timed = TRUE, .statistics = statistics};

    if (g_strv_contains(splits, entry->offers[0].key))
        career.split_option = entry->offers[0].key;
    for (gsize i = 0; entry->is_main && i < G_N_ELEMENTS(dailies); i++) {
        if (g_str_equal(entry->id, dailies[i].id))
            career.daily = dailies[i].choose;
    }
    return g_memdup2(&career, sizeof career);
}
