#include "app/launch-actions.h"

#include "app/launcher.h"
#include "app/new-game-dialog.h"
#include "app/progress/pages.h"
#include "games/registry.h"

static void set_up_action(GSimpleAction *action, GVariant *id, gpointer window)
{
    const RhGame *game = rh_games_find(g_variant_get_string(id, NULL), NULL);

    if (game)
        rh_new_game_dialog_show(window, game);
}

static void statistics_action(GSimpleAction *action, GVariant *id, gpointer window)
{
    const RhGame *game = rh_games_find(g_variant_get_string(id, NULL), NULL);

    if (game)
        rh_statistics_show(window, game);
}

/* Reads a game's id and another. */
static const RhGame *read_pair(GVariant *parameter, const char **second)
{
    const char *game_id = NULL;

    g_variant_get(parameter, "(&s&s)", &game_id, second);
    return rh_games_find(game_id, NULL);
}

static void level_action(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const char *id = NULL;
    const RhGame *game = read_pair(parameter, &id);

    if (game)
        rh_launch_level(window, game, id);
}

static void daily_action(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const char *date = NULL;
    const RhGame *game = read_pair(parameter, &date);
    const RhDay day = rh_day_parse(date);

    if (rh_career_of(game)->daily && day && day <= rh_day_today())
        rh_launch_daily(window, game, day);
}

static void play_mode_action(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const char *id = NULL;
    const RhGame *game = read_pair(parameter, &id);
    const RhPlayMode *mode = rh_play_mode_find(game, id);

    if (mode)
        rh_launch_mode(window, game, mode);
}

void rh_launch_actions_add(RhNavigator *window)
{
    static const GActionEntry actions[] = {
        {"set-up", set_up_action, "s"},          {"statistics", statistics_action, "s"},
        {"level", level_action, "(ss)"},         {"daily", daily_action, "(ss)"},
        {"play-mode", play_mode_action, "(ss)"},
    };

    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
}
