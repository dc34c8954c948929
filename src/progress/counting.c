#include "progress/counting.h"

#include "log/endings.h"
#include "progress/daily.h"
#include "store/game-file.h"

RhGameKey rh_game_key(const char *game_id, gint64 started, guint64 seed)
{
    g_autofree char *facts =
        g_strdup_printf("%s %" G_GINT64_FORMAT " %" G_GUINT64_FORMAT, game_id, started, seed);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, facts, -1);
    RhGameKey key;

    g_strlcpy(key.text, digest, sizeof key.text);
    return key;
}

RhGameKey rh_game_key_of(RhDocument *document)
{
    const RhSetup *setup = rh_document_get_setup(document);

    return rh_game_key(setup->game->id, g_date_time_to_unix(rh_document_get_started(document)),
                       setup->seed);
}

char *rh_level_key(const RhGame *game, const char *level)
{
    if (!rh_levels_is_practice(game->levels, level))
        return NULL;

    g_autofree char *lower = g_ascii_strdown(level, -1);

    return g_strconcat(game->id, "/", lower, NULL);
}

int rh_player_seat(RhDocument *document)
{
    for (int seat = 0; seat < rh_document_get_seat_count(document); seat++) {
        if (!rh_document_get_bot(document, seat))
            return seat;
    }
    return RH_NO_SEAT;
}

static char *list_options(const RhOptions *options)
{
    GString *words = g_string_new(NULL);

    for (int i = 0; options->table[i].key; i++) {
        const RhOption *option = &options->table[i];
        g_autofree char *value = rh_options_format(options, i);

        if (*value && (option->label || options->values[i].number != option->fallback))
            g_string_append_printf(words, "%s%s=%s", words->len ? " " : "", option->key, value);
    }
    return g_string_free(words, FALSE);
}

static char *list_counters(const RhGame *game, const RhState *state, int seat)
{
    const char *const *kept = rh_career_of(game)->counters;
    GString *words = g_string_new(NULL);
    RhCounters counters = {0};

    game->count(state, seat, &counters);
    for (guint i = 0; kept && i < counters.len; i++) {
        const RhCounter *counter = &counters.items[i];

        if ((int)counter->value != 0 && g_strv_contains(kept, counter->key))
            g_string_append_printf(words, "%s%s=%d", words->len ? " " : "", counter->key,
                                   (int)counter->value);
    }
    return g_string_free(words, FALSE);
}

/* A file can claim any occasion, so its game must be the one that the occasion sets. */
static gboolean is_genuine(RhDocument *document, const RhOccasion *occasion)
{
    const RhSetup *setup = rh_document_get_setup(document);
    g_autoptr(RhSetup) proper = rh_occasion_set_up(setup->game, occasion, &setup->options, NULL);

    if (!proper || (rh_occasion_has_seed(occasion) && proper->seed != setup->seed))
        return FALSE;
    for (int seat = 0; seat < rh_document_get_seat_count(document); seat++) {
        if (rh_document_get_bot(document, seat) != rh_usual_holder(setup->game, seat))
            return FALSE;
    }

    g_autofree char *wanted = list_options(&proper->options);
    g_autofree char *played = list_options(&setup->options);

    return g_str_equal(wanted, played);
}

static gboolean meets_goal(const RhGame *game, const RhOccasion *occasion, const RhResult *result)
{
    const RhPlayMode *mode = occasion->mode;

    if (occasion->day) {
        const RhDaily daily = rh_daily_of(game, occasion->day);

        return rh_daily_is_met(&daily, result);
    }
    return mode && rh_result_won(result) && !(mode->forbidden & RH_FORBID_UNDO && result->undos) &&
           !(mode->forbidden & RH_FORBID_HELP && result->hints) &&
           (!mode->run_seconds || rh_occasion_seconds_left(occasion, result->seconds) > 0);
}

static RhEntry entry_at_end(RhDocument *document, const RhGameEnd *end)
{
    return (RhEntry){
        .at = end->at,
        .offset = rh_game_file_get_offset_at(rh_game_file_of(document), end->at),
        .game = rh_document_get_game(document)->id,
    };
}

static void write_result(RhDocument *document, const RhGameEnd *end, const RhOccasion *occasion,
                         GString *lines)
{
    const RhSetup *setup = rh_document_get_setup(document);
    const RhGame *game = setup->game;
    const int seat = rh_player_seat(document);
    const RhOutcome outcome = rh_game_outcome(game, end->state);
    const RhGameKey key = rh_game_key_of(document);
    g_autofree char *options = list_options(&setup->options);
    g_autofree char *counters = list_counters(game, end->state, seat);
    g_autofree char *round = rh_occasion_round(occasion);
    RhEntry entry = entry_at_end(document, end);
    RhResult *result = &entry.result;
    GDateTime *started = rh_document_get_started(document);

    entry.id = key.text;
    entry.clock_change =
        entry.offset - (int)(g_date_time_get_utc_offset(started) / G_TIME_SPAN_SECOND);
    entry.keyed = !rh_setup_has_seed(setup);
    *result = (RhResult){
        .options = options,
        .counters = counters,
        .mode = occasion->day ? RH_DAILY : "",
        .round = round,
        .started = g_date_time_to_unix(started),
        .seed = (gint64)setup->seed,
        .ending = outcome.winners >> seat & 1 ? RH_ENDING_WON : RH_ENDING_LOST,
        .seconds = (int)end->seconds,
        .undos = (int)end->undos,
        .hints = (int)end->hints,
    };
    if (occasion->mode)
        result->mode = occasion->mode->id;
    if (end->given_up)
        result->ending = RH_ENDING_GIVEN_UP;
    else if (game->time_bonus)
        result->bonus = game->time_bonus(end->state, seat, end->seconds);
    result->score = outcome.scores[seat] + result->bonus;
    result->goal_met = meets_goal(game, occasion, result);
    rh_entry_write(&entry, lines);
}

gboolean rh_count_game(RhDocument *document, GString *lines)
{
    const RhSetup *setup = rh_document_get_setup(document);
    g_autofree char *level = rh_level_key(setup->game, rh_options_level(&setup->options));
    const int seat = rh_player_seat(document);
    RhOccasion occasion = rh_occasion_of(document);
    const gboolean cannot_lose = level || (occasion.mode && occasion.mode->calm);
    g_auto(RhGameEnd) end = {0};

    if (seat == RH_NO_SEAT ||
        !rh_document_find_first_end(document, cannot_lose ? 1U << seat : 0, &end))
        return FALSE;
    if (level) {
        RhEntry entry = entry_at_end(document, &end);

        entry.kind = RH_ENTRY_LEVEL;
        entry.id = level;
        rh_entry_write(&entry, lines);
        return TRUE;
    }
    if (rh_occasion_is_special(&occasion) && !is_genuine(document, &occasion))
        occasion = (RhOccasion){0};
    write_result(document, &end, &occasion, lines);
    return TRUE;
}
