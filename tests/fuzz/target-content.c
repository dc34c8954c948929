#include "fuzz/exercise.h"
#include "fuzz/targets.h"
#include "games/registry.h"

static void play_a_little(const RhSetup *setup)
{
    g_autoptr(GArray) events = rh_events_new(setup->game);
    g_autoptr(RhState) state = rh_setup_start(setup, events);
    g_autoptr(RhState) folded = rh_setup_blank(setup);

    g_assert_cmpstr(setup->game->audit(state), ==, NULL);
    rh_fuzz_tell(setup->game, folded, events, 0);
    rh_fuzz_play_on(setup->game, state, 60);
    rh_fuzz_inspect(setup->game, state);
}

static void read_content(const RhGame *game, const char *text)
{
    RhOptions options = rh_options_default(game->options);
    const int seats = rh_options_find(&options, RH_OPTION_SEATS);
    const guint seed = g_str_hash(text);
    g_autoptr(GError) error = NULL;

    if (seats >= 0 && seed % 2)
        options.values[seats].number = game->options[seats].max;

    g_autoptr(RhSetup) setup = rh_setup_new(game, seed, &options, text, &error);

    if (setup)
        play_a_little(setup);
    else
        rh_fuzz_check_message(error->message);
}

static void read_problems(const RhGame *game, const char *text)
{
    const RhOptions options = rh_options_default(game->options);
    g_autoptr(GArray) problems = rh_problems_new();

    game->solver->read_problems(game, text, problems);
    for (guint i = 0; i < problems->len; i++) {
        const RhProblem *problem = &g_array_index(problems, RhProblem, i);
        g_autoptr(GError) error = NULL;
        g_autoptr(RhSetup) setup =
            problem->content ? rh_setup_new_from_json(game, 0, &options, problem->content, &error)
                             : NULL;

        rh_fuzz_check_message(problem->id);
        if (!setup)
            rh_fuzz_check_message(error ? error->message : problem->fault);
    }
}

static gboolean has_default_content(const RhGame *game)
{
    const RhOptions options = rh_options_default(game->options);
    g_autoptr(JsonNode) content =
        game->content ? game->content->read(game, NULL, &options, NULL) : NULL;

    return content && !JSON_NODE_HOLDS_NULL(content);
}

void rh_fuzz_catalogue(const char *bytes, gsize length)
{
    static GPtrArray *games;
    g_autofree char *text = rh_text_decode(bytes, length, NULL);

    if (!games) {
        games = g_ptr_array_new();
        for (const RhGame *const *game = rh_games(); *game; game++) {
            if (has_default_content(*game))
                g_ptr_array_add(games, (gpointer)*game);
        }
    }
    for (guint i = 0; text && i < games->len; i++)
        read_content(games->pdata[i], text);
}

void rh_fuzz_deal(const char *bytes, gsize length)
{
    g_autofree char *text = rh_text_decode(bytes, length, NULL);

    for (const RhGame *const *game = rh_games(); text && *game; game++) {
        if (!(*game)->solver || !(*game)->solver->read_problems)
            continue;
        read_problems(*game, text);
        read_content(*game, text);
    }
}
