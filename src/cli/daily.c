#include "progress/daily.h"

#include "cli/command.h"
#include "cli/output.h"
#include "engine/language.h"
#include "games/registry.h"

static void print_json(const RhSetup *setup, RhDay day, const RhDaily *daily, const RhRival *rival)
{
    g_autoptr(JsonObject) object = rh_daily_to_json(setup, day, daily);

    if (rival) {
        JsonObject *result = json_object_new();

        json_object_set_string_member(result, "bot", rival->bot->name);
        json_object_set_boolean_member(result, "won", rival->won);
        json_object_set_int_member(result, "score", rival->score);
        json_object_set_object_member(object, "to_beat", result);
    }
    rh_print_json(object);
}

static void print_text(const RhSetup *setup, RhDay day, const RhDaily *daily, const RhRival *rival)
{
    g_autoptr(GString) settings = g_string_new(daily->options);
    g_autofree char *to_beat = rival ? rh_rival_describe(setup->game, rival) : NULL;

    g_string_replace(settings, " ", " --set ", 0);
    for (int seat = 1; seat < rh_options_seats(&setup->options); seat++)
        g_string_append_printf(settings, " --bot %d=%s", seat,
                               rh_usual_holder(setup->game, seat)->name);
    rh_print_line(_("%1$s, the daily challenge of %2$s"), _(setup->game->name),
                  rh_day_text(day).text);
    rh_print_line(_("Goal: %s"), daily->goal);
    if (to_beat)
        rh_print_line("%s", to_beat);
    rh_print_line("roundhouse-cli play %s --seed %" G_GUINT64_FORMAT " --set %s", setup->game->id,
                  setup->seed, settings->str);
}

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    g_autofree char *date = NULL;
    gboolean json = FALSE, quick = FALSE;
    const GOptionEntry entries[] = {
        RH_ENTRY("date", &date, N_("The day, if not today"), N_("YYYY-MM-DD")),
        RH_FLAG_ENTRY("no-planner", &quick, N_("Leave out the planner’s result, which takes time")),
        {0},
    };
    g_auto(GStrv) operands = rh_command_parse(self, arguments, entries, &json, error);
    const RhGame *game = operands ? rh_games_find(operands[0], error) : NULL;

    if (!game)
        return FALSE;
    if (!rh_career_of(game)->daily)
        return rh_fail(error, RH_ERROR_USAGE, _("%s has no daily challenge."), _(game->name));

    const RhDay day = date ? rh_day_parse(g_strstrip(date)) : rh_day_today();

    if (day == 0)
        return rh_fail(error, RH_ERROR_USAGE,
                       _("--date takes a real date written as YYYY-MM-DD, and not “%s”."), date);

    const RhDaily daily = rh_daily_of(game, day);
    g_autoptr(RhSetup) setup = rh_occasion_set_up(game, &(RhOccasion){.day = day}, NULL, error);

    if (!setup)
        return FALSE;

    const RhRival rival = quick ? (RhRival){0} : rh_daily_play_rival(setup, NULL);

    (json ? print_json : print_text)(setup, day, &daily, quick ? NULL : &rival);
    return TRUE;
}

const RhCommand rh_daily_command = {
    .name = "daily",
    .operands = "GAME",
    .summary = N_("Print a day’s challenge, with the planner’s result to beat"),
    .run = run,
};
