#include "progress/daily.h"

#include "engine/language.h"
#include "review/report.h"

RhDaily rh_daily_of(const RhGame *game, RhDay day)
{
    RhDaily daily = {0};

    game->career->daily(day, &daily);
    return daily;
}

gboolean rh_daily_is_met(const RhDaily *daily, const RhResult *result)
{
    return rh_result_won(result) &&
           (!daily->least_score || result->score - result->bonus >= daily->least_score) &&
           (!daily->most_seconds || result->seconds <= daily->most_seconds) &&
           (!daily->no_undo || result->undos == 0) &&
           (!daily->counter || rh_words_number(result->counters, daily->counter) <= daily->most);
}

static JsonObject *terms_to_json(const RhDaily *daily)
{
    JsonObject *terms = json_object_new();

    json_object_set_boolean_member(terms, "win", TRUE);
    if (daily->least_score)
        json_object_set_int_member(terms, "least_score", daily->least_score);
    if (daily->most_seconds)
        json_object_set_int_member(terms, "most_seconds", daily->most_seconds);
    if (daily->no_undo)
        json_object_set_int_member(terms, "most_undos", 0);
    if (daily->counter) {
        g_autofree char *key = g_strconcat("most_", daily->counter, NULL);

        json_object_set_int_member(terms, key, daily->most);
    }
    return terms;
}

JsonObject *rh_daily_to_json(const RhSetup *setup, RhDay day, const RhDaily *daily)
{
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "game", setup->game->id);
    json_object_set_string_member(object, "date", rh_day_text(day).text);
    json_object_set_int_member(object, "seed", (gint64)setup->seed);
    json_object_set_object_member(object, "options", rh_options_to_json(&setup->options));
    json_object_set_string_member(object, "goal", daily->goal);
    json_object_set_object_member(object, "terms", terms_to_json(daily));
    return object;
}

G_GNUC_PRINTF(2, 3) static void add_part(GString *line, const char *format, ...)
{
    va_list arguments;

    g_string_append(line, " · ");
    va_start(arguments, format);
    g_string_append_vprintf(line, format, arguments);
    va_end(arguments);
}

char *rh_daily_describe(const RhGame *game, const RhDailyRecord *record)
{
    const RhResult *result = &record->entry->result;
    GString *line = g_string_new(result->goal_met ? _("Goal met") : _("Goal missed"));

    add_part(line, C_("label and score", "%1$s %2$d"), _(game->wording->score_label),
             result->score);
    if (rh_career_of(game)->timed)
        add_part(line, "%d:%02d", result->seconds / 60, result->seconds % 60);
    add_part(line, ngettext("%d undo", "%d undos", result->undos), result->undos);
    add_part(line, ngettext("%d hint", "%d hints", result->hints), result->hints);
    if (record->attempts > 1)
        add_part(line, _("attempt %d"), record->attempts);
    return g_string_free(line, FALSE);
}

char *rh_daily_share_line(const RhGame *game, const RhDailyRecord *record)
{
    g_autofree char *result = rh_daily_describe(game, record);

    /* Translators: a game, a date and the result. */
    return g_strdup_printf(_("Roundhouse %1$s daily %2$s: %3$s"), _(game->name),
                           record->entry->result.round, result);
}

static gboolean is_cancelled(void *cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

static RhOutcome play_in_company(const RhSetup *setup, RhSearch *search)
{
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    const RhBot *bots[RH_MAX_SEATS] = {rh_review_rival(setup->game)};

    for (int seat = 1; seat < RH_MAX_SEATS; seat++)
        bots[seat] = rh_usual_holder(setup->game, seat);
    search->rng = rh_rng_seeded(setup->seed);
    rh_bots_play_out(setup->game, bots, state, search);
    return rh_game_outcome(setup->game, state);
}

RhRival rh_daily_play_rival(const RhSetup *setup, GCancellable *cancellable)
{
    RhSearch search = {.stop = is_cancelled, .stop_data = cancellable};
    /* Alone, it is the same game that the summary of a review speaks of. */
    const RhOutcome outcome = rh_options_seats(&setup->options) > 1
                                  ? play_in_company(setup, &search)
                                  : rh_review_play_rival(setup, &search);

    return (RhRival){rh_review_rival(setup->game), (outcome.winners & 1) != 0, outcome.scores[0]};
}

char *rh_rival_describe(const RhGame *game, const RhRival *rival)
{
    if (rival->won && game->time_bonus)
        return g_strdup_printf(_("To beat: the planner won, with %d before the time bonus"),
                               rival->score);
    /* Translators: such as “Revenue” and 27. */
    return g_strdup_printf(rival->won ? _("To beat: the planner won, with %1$s %2$d")
                                      : _("To beat: the planner lost, with %1$s %2$d"),
                           _(game->wording->score_label), rival->score);
}
