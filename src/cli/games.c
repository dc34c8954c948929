#include "cli/command.h"
#include "cli/output.h"
#include "engine/language.h"
#include "games/registry.h"

static JsonObject *option_to_json(const RhOption *option)
{
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "key", option->key);
    json_object_set_string_member(object, "help", option->help);
    if (option->kind == RH_OPTION_NUMBER) {
        json_object_set_int_member(object, "min", option->min);
        json_object_set_int_member(object, "max", option->max);
    } else if (option->kind == RH_OPTION_CHOICE) {
        JsonArray *words = json_array_new();

        for (const RhChoice *choice = option->choices; choice->word; choice++)
            json_array_add_string_element(words, choice->word);
        json_object_set_array_member(object, "choices", words);
    }
    return object;
}

static GStrv list_bots(const RhGame *game)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();

    for (const RhBot *const *bot = game->bots; *bot; bot++)
        g_strv_builder_add(names, (*bot)->name);
    return g_strv_builder_end(names);
}

static void print_json(const RhGame *game)
{
    g_autoptr(JsonObject) object = json_object_new();
    g_auto(GStrv) bots = list_bots(game);
    const RhOptions defaults = rh_options_default(game->options);
    JsonArray *options = json_array_new();
    JsonArray *levels = json_array_new();

    for (const RhOption *option = game->options; option->key; option++)
        json_array_add_object_element(options, option_to_json(option));
    for (const RhCourse *course = rh_game_courses(game); course->id; course++) {
        for (const RhLevel *level = course->levels; level->id; level++)
            json_array_add_string_element(levels, level->id);
    }
    json_object_set_string_member(object, "id", game->id);
    json_object_set_string_member(object, "name", game->name);
    json_object_set_array_member(object, "bots", rh_json_from_strv(bots));
    json_object_set_array_member(object, "options", options);
    json_object_set_object_member(object, "defaults", rh_options_to_json(&defaults));
    json_object_set_array_member(object, "levels", levels);
    rh_print_json(object);
}

static void print_options(const RhGame *game)
{
    const RhOptions defaults = rh_options_default(game->options);
    g_autoptr(RhRows) rows = rh_rows_new();

    for (int i = 0; game->options[i].key; i++) {
        const RhOption *option = &game->options[i];
        g_autofree char *value = rh_options_format(&defaults, i);
        g_autofree char *setting = g_strdup_printf("  --set %s=%s", option->key, value);
        g_autofree char *accepted = rh_option_describe_values(option);
        g_autofree char *help = g_strdup_printf("%s (%s)", _(option->help), accepted);

        rh_rows_add(rows, setting, option->kind == RH_OPTION_TEXT ? _(option->help) : help, NULL);
    }
    rh_print_rows(rows, G_MAXUINT);
}

static void print_text(const RhGame *game)
{
    g_auto(GStrv) bots = list_bots(game);
    g_autofree char *bot_list = g_strjoinv(", ", bots);

    rh_print_line("%s  %s: %s", game->id, _(game->name), _(game->tagline));
    print_options(game);
    rh_print_line(_("  Bots: %s"), bot_list);
    for (const RhCourse *course = rh_game_courses(game); course->id; course++) {
        g_autoptr(GString) levels = g_string_new(NULL);

        for (const RhLevel *level = course->levels; level->id; level++)
            rh_text_append_item(levels, level->id);
        rh_print_line("  %s: %s", _(course->title), levels->str);
    }
}

/* One line for each game of the group that `first` starts. */
static void print_group(const RhGame *const *first, const char *group)
{
    g_autoptr(RhRows) rows = rh_rows_new();

    for (const RhGame *const *game = first; *game; game++) {
        if (g_strcmp0(rh_game_listing(*game).group, group) == 0)
            rh_rows_add(rows, (*game)->id, _((*game)->tagline), NULL);
    }
    rh_print_line("# %s", _(group));
    rh_print_rows(rows, G_MAXUINT);
}

static void print_overview(void)
{
    g_autoptr(GHashTable) printed = g_hash_table_new(g_str_hash, g_str_equal);

    for (const RhGame *const *game = rh_games(); *game; game++) {
        const char *group = rh_game_listing(*game).group;

        if (group && !g_hash_table_add(printed, (gpointer)group))
            continue;
        if (group)
            print_group(game, group);
        else
            print_text(*game);
        rh_print_blank_line();
    }
    rh_print_line("# %s",
                  _("“roundhouse-cli games GAME” gives the options and bots of any of these."));
}

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    gboolean json = FALSE;
    g_auto(GStrv) operands = rh_command_parse(self, arguments, NULL, &json, error);

    if (!operands)
        return FALSE;
    if (operands[0]) {
        const RhGame *game = rh_games_find(operands[0], error);

        if (game)
            (json ? print_json : print_text)(game);
        return game != NULL;
    }
    if (!json)
        print_overview();
    for (const RhGame *const *game = rh_games(); json && *game; game++)
        print_json(*game);
    return TRUE;
}

const RhCommand rh_games_command = {
    .name = "games",
    .operands = "[GAME]",
    .summary = N_("List the games, or one’s options, bots and levels"),
    .run = run,
};
