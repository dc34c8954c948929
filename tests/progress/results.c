#include "results.h"

void rh_results_add(GString *text, int count, const char *members)
{
    static int serial;

    for (int i = 0; i < count; i++, serial++) {
        g_autofree char *line = g_strdup_printf(
            "{'v':1,'type':'result','id':'game%d','game':'klondike','ending':'lost','started':%d,"
            "'at':%" G_GINT64_FORMAT "%s%s}\n",
            serial, NOON, (gint64)NOON * 1000 + serial, *members ? "," : "", members);

        g_string_append(text, g_strdelimit(line, "'", '"'));
    }
}

RhLedger *rh_results_ledger(GString *text)
{
    RhLedger *ledger = rh_ledger_parse(text);
    g_autoptr(RhStanding) standing = rh_standing_new(ledger, rh_games());
    GString *lines = g_string_new(NULL);

    g_assert_cmpuint(ledger->damaged, ==, 0);
    rh_standing_write_streaks(standing, lines);

    g_autoptr(RhLedger) streaks = rh_ledger_parse(lines);

    rh_ledger_merge(ledger, streaks);
    return ledger;
}

RhStanding *rh_results_standing(GString *text)
{
    g_autoptr(RhLedger) ledger = rh_results_ledger(text);

    return rh_standing_new(ledger, rh_games());
}

static void add_numbered(GString *text, guint number)
{
    static const RhEntryKind notes[] = {RH_ENTRY_LEVEL, RH_ENTRY_REVIEW, RH_ENTRY_STUDIED,
                                        RH_ENTRY_DRILL, RH_ENTRY_RESCUE};
    RhRng rng = rh_rng_seeded(number);
    const gint64 started = NOON - rh_rng_below(&rng, 60 * RH_SECONDS_A_DAY);
    const gboolean daily = rh_rng_below(&rng, 4) == 0, station = rh_rng_below(&rng, 2) == 0;
    const RhEnding ending = rh_rng_below(&rng, 2) ? RH_ENDING_WON : rh_rng_below(&rng, 3);
    const RhDayText day = rh_day_text(rh_day_at(started, 0));
    g_autofree char *id = g_strdup_printf("game%u", number);
    RhEntry entry = {
        .at = (started + 600) * 1000,
        .id = id,
        .game = station ? "station-master" : "klondike",
        .result = {.options = station ? "days=3" : "draw=3",
                   .counters = station ? "cars_worked=12 trains_on_time=6" : "moves=90 redeals=3",
                   .mode = daily ? RH_DAILY : "",
                   .round = daily ? day.text : "",
                   .started = started,
                   .ending = ending,
                   .goal_met = daily && ending == RH_ENDING_WON},
    };

    entry.result.score = (int)rh_rng_below(&rng, station ? 130 : 6000) - 10;
    entry.result.seconds = (int)rh_rng_below(&rng, 600);
    entry.result.undos = (int)rh_rng_below(&rng, 3);
    rh_entry_write(&entry, text);
    if (rh_rng_below(&rng, 3) == 0) {
        const RhEntryKind kind = notes[rh_rng_below(&rng, G_N_ELEMENTS(notes))];

        rh_entry_write(
            &(RhEntry){entry.at + 1, .kind = kind, .id = id, .value = (int)rh_rng_below(&rng, 3)},
            text);
    }
}

RhLedger *rh_results_random(guint64 seed, int count)
{
    RhRng rng = rh_rng_seeded(seed);
    GString *text = g_string_new(NULL);

    for (int i = 0; i < count; i++)
        add_numbered(text, 3 * (guint)i + rh_rng_below(&rng, 3));
    return rh_results_ledger(text);
}
