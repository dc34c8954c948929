/* What holds for the controller of every game. */
#include "control/explorer.h"
#include "draw/registry.h"
#include "games/registry.h"
#include "support/family.h"
#include "support/support.h"

enum { WIDTH = 960, HEIGHT = 750, MOST_GESTURES = 3000 };

/* A game that is played through its controller, which sees only the view of the seat to act. */
typedef struct {
    const RhGame *game;
    const RhController *controller;
    RhSetup *setup;
    RhSetup *public_setup;
    RhState *state;
    RhFrame frame;
    RhSituation situation;
    RhSearch search;
} Table;

static void open_table(Table *table, const RhGame *game, guint64 seed, const char *settings)
{
    *table = (Table){game, rh_controller_for(game), rh_test_setup(game, seed, settings)};
    table->public_setup = rh_setup_without_chance(table->setup);
    table->state = rh_setup_start(table->setup, NULL);
    table->frame = rh_painter_frame(rh_painter_for(game), WIDTH, HEIGHT);
    table->situation = (RhSituation){table->public_setup, .frame = &table->frame};
    table->search.rng = rh_rng_seeded(seed);
}

static void close_table(Table *table)
{
    table->situation.can_act = FALSE;
    rh_controller_prepare(table->controller, &table->situation);
    g_free((RhState *)table->situation.view);
    g_free(table->state);
    rh_setup_unref(table->public_setup);
    rh_setup_unref(table->setup);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, close_table)

/* Returns whether anybody is to act. */
static gboolean arrive(Table *table)
{
    RhSituation *situation = &table->situation;
    const int seat = table->game->to_act(table->state);

    g_free((RhState *)situation->view);
    situation->view = rh_game_view(table->game, table->state, seat);
    situation->can_act = situation->status.may_act = seat != RH_NO_SEAT;
    situation->status.finished = seat == RH_NO_SEAT;
    situation->status.to_act = table->frame.viewer = table->frame.audience.you = seat;

    g_auto(RhResponse) arrival = rh_controller_arrive(table->controller, situation);

    return situation->can_act;
}

static void play(const Table *table, RhState *state, const RhActions *actions)
{
    RhRefusal why;

    for (guint i = 0; i < actions->len; i++) {
        if (!rh_game_play(table->game, state, &actions->items[i], NULL, &why))
            g_error("Action %u of an offer is refused: %s", i + 1, why.message);
    }
}

static gboolean play_automatic_moves(Table *table)
{
    g_auto(RhActions) actions = {0};

    if (table->controller->automate)
        table->controller->automate(&table->situation, 0, &actions);
    play(table, table->state, &actions);
    return actions.len > 0;
}

static void check_offers(const Table *table, const GArray *offers)
{
    g_auto(RhActions) legal = {0};

    for (guint i = 0; i < offers->len; i++) {
        g_autoptr(RhState) copy = rh_game_copy_state(table->game, table->state);

        play(table, copy, &g_array_index(offers, RhTestOffer, i).actions);
    }
    table->game->legal(table->situation.view, &legal);
    for (RhAction *action = legal.items; action < legal.items + legal.len; action++) {
        g_autofree char *text = rh_game_format_action(table->game, table->situation.view, action);

        if (!rh_test_match_offer(offers, table->game, table->state, &(RhActions){action, 1}))
            g_error("Nothing plays “%s”", text);
    }
}

/* Plays what a bot would, as far as the data offers it, checking every `stride`th decision in full.
 * Returns whether the game came to its end. */
static gboolean play_through(Table *table, const RhBot *bot, int stride, int most_gestures)
{
    g_auto(RhActions) plan = {0};

    for (int gesture = 0; gesture < most_gestures && arrive(table); gesture++) {
        const gboolean thorough = gesture % stride == 0;

        if (play_automatic_moves(table))
            continue;
        rh_bot_decide(table->game, bot, table->state, &table->search, &plan);
        if (plan.len == 0)
            return FALSE;

        g_autoptr(GArray) offers = rh_test_explore(&table->situation, thorough);
        const RhTestOffer *offer = rh_test_match_offer(offers, table->game, table->state, &plan);

        if (thorough)
            check_offers(table, offers);
        g_assert_nonnull(offer);
        play(table, table->state, &offer->actions);
    }
    return rh_game_outcome(table->game, table->state).over;
}

/* A bot may be stuck, so it has a few tries. */
static void test_a_whole_game(gconstpointer data)
{
    const RhGame *game = data;
    const RhBot *bot = rh_bot_find(game, "greedy", NULL);
    int ended = 0;

    for (guint64 seed = 1; ended < rh_test_rounds(1, 4); seed++) {
        g_auto(Table) table;

        g_assert_cmpuint(seed, <, 60);
        open_table(&table, game, seed, game->first_options);
        ended += play_through(&table, bot, rh_test_rounds(16, 1), MOST_GESTURES);
        if (!arrive(&table)) {
            g_auto(RhPanel) panel = {0};

            table.controller->fill_panel(&table.situation, &panel);
            g_assert_nonnull(panel.body);
        }
    }
}

static void test_random_play(gconstpointer data)
{
    const RhGame *game = data;
    g_auto(Table) table;

    open_table(&table, game, 2, NULL);
    play_through(&table, game->bots[0], 1, rh_test_rounds(12, 300));
}

static void test_the_start_of_levels(gconstpointer data)
{
    const RhGame *game = data;
    int count = 0;

    for (const RhCourse *course = game->levels->courses; course->id; course++) {
        for (const RhLevel *level = course->levels; level->id; level++) {
            g_autofree char *settings = g_strconcat("level=", level->id, NULL);
            g_auto(Table) table;

            open_table(&table, game, 0, settings);
            if (count++ % rh_test_rounds(7, 1) == 0)
                play_through(&table, game->bots[0], 1, rh_test_rounds(1, 6));
        }
    }
}

static void test_commands_take_any_argument(gconstpointer data)
{
    static const int arguments[] = {G_MININT, -1, 0, 1, 99, 65537, G_MAXINT};
    g_auto(Table) table;

    open_table(&table, data, 1, NULL);
    arrive(&table);
    for (int able = TRUE; able >= FALSE; able--) {
        table.situation.can_act = able;
        rh_controller_prepare(table.controller, &table.situation);
        for (const RhCommand *command = table.controller->commands; command->name; command++) {
            for (gsize i = 0; i < G_N_ELEMENTS(arguments); i++) {
                g_auto(RhResponse) response =
                    rh_command_run(command, &table.situation, arguments[i]);
                g_autoptr(RhState) copy = rh_game_copy_state(table.game, table.state);

                g_assert_true(able || response.actions.len == 0);
                play(&table, copy, &response.actions);
            }
        }
    }
}

static void test_the_manual(gconstpointer data)
{
    const RhGame *game = data;
    g_autoptr(RhSetup) setup = rh_test_setup(game, 1, NULL);
    g_autoptr(RhManual) light = rh_manual_new((RhTheme){0}, setup->rules);
    g_autoptr(RhManual) dark = rh_manual_new((RhTheme){.dark = TRUE}, setup->rules);

    rh_controller_for(game)->write_manual(game, light);
    rh_controller_for(game)->write_manual(game, dark);
    g_assert_cmpuint(light->pictures->len, >, 0);
    g_assert_cmpuint(light->pictures->len, ==, dark->pictures->len);
    g_assert_cmpuint(light->chapters->len, >, 0);
    for (guint i = 0; i < light->chapters->len; i++) {
        const RhManualChapter *chapter = light->chapters->pdata[i];

        g_assert_cmpint(chapter->title != NULL, ==, light->chapters->len > 1);
        for (guint j = 0; j < chapter->sections->len; j++) {
            const RhManualSection *section = chapter->sections->pdata[j];

            g_assert_true(section->text || section->entries->len > 0);
        }
    }
}

static void add(const RhGame *game, const char *name, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("/%s/%s", game->id, name);

    g_test_add_data_func(path, game, test);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const RhGame *const *game = rh_games(); *game; game++) {
        if (!rh_test_is_long() && !rh_test_leads_family(*game))
            continue;
        add(*game, "whole-game", test_a_whole_game);
        add(*game, "random-play", test_random_play);
        add(*game, "any-argument", test_commands_take_any_argument);
        add(*game, "manual", test_the_manual);
        if ((*game)->levels)
            add(*game, "levels", test_the_start_of_levels);
    }
    return g_test_run();
}
