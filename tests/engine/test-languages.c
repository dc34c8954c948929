/* Two threads that name their languages word every game as processes in those languages do. */
#include "engine/language.h"
#include "engine/languages.h"
#include "platform/installation.h"
#include "support/family.h"
#include "support/support.h"

#include <gio/gio.h>
#include <stdio.h>

enum { HINT_EVERY = 12, HINT_BUDGET = 200 };

static void append_remark(GString *text, const RhRemark *remark)
{
    g_string_append_printf(text, "%s | %s\n", remark->title, remark->detail);
}

static void word_position(const RhGame *game, const RhState *state, GString *text)
{
    const RhAudience audience = {.you = 0};
    g_autoptr(GArray) remarks = rh_remarks_new();

    game->wording->moment(state, rh_remarks_add(remarks, RH_TONE_PLAIN));
    game->wording->blocked(state, &audience, remarks);
    if (game->wording->coach)
        game->wording->coach(state, rh_remarks_add(remarks, RH_TONE_PLAIN));
    if (rh_game_outcome(game, state).over)
        game->wording->result(state, &audience, rh_remarks_add(remarks, RH_TONE_PLAIN));
    for (guint i = 0; i < remarks->len; i++)
        append_remark(text, &g_array_index(remarks, RhRemark, i));
    game->terminal->describe(state, &audience, text);
}

/* Of an action that was played earlier, and of one that is none. */
static void word_refusals(const RhGame *game, const RhState *state, const RhAction *earlier,
                          GString *text)
{
    RhRefusal why = {0};
    RhAction action;

    if (!game->check(state, earlier, &why))
        g_string_append_printf(text, "%s\n", why.message);
    g_assert_false(rh_game_parse_action(game, state, "xyzzy", &action, &why));
    g_string_append_printf(text, "%s\n", why.message);
}

static void word_hint(const RhGame *game, const RhState *state, GString *text)
{
    RhSearch search = {.rng = rh_rng_seeded(1), .budget = HINT_BUDGET};
    g_auto(RhActions) plan = {0};
    RhRemark reason = {0};

    rh_game_hint(game, state, &search, &plan, &reason);
    append_remark(text, &reason);
}

/* Tells the events while folding them into `told`, and then forgets them. */
static void word_events(const RhGame *game, RhState *told, GArray *events, GString *text)
{
    const RhAudience audience = {.you = 0};

    for (guint i = 0; i < events->len; i++) {
        const RhEvent *event = rh_events_get(events, i);
        RhRemark remark = {0};

        rh_game_narrate(game, told, event, audience.you, &audience, &remark);
        append_remark(text, &remark);
        g_assert_true(game->fold(told, event));
    }
    g_array_set_size(events, 0);
}

static void word_game(const RhSetup *setup, GString *text)
{
    const RhGame *game = setup->game;
    const int worded_steps = rh_test_rounds(24, 200);
    const RhBot *bots[RH_MAX_SEATS];
    g_autoptr(GArray) events = rh_events_new(game);
    g_autoptr(RhState) told = rh_setup_blank(setup);
    g_autoptr(RhState) state = rh_setup_start(setup, events);
    g_auto(RhActions) plan = {0};
    RhSearch search = {.rng = rh_rng_seeded(1)};
    RhAction earlier = {0};

    for (int step = 0; step < 10 * worded_steps && game->to_act(state) != RH_NO_SEAT; step++) {
        word_events(game, told, events, text);
        word_refusals(game, state, &earlier, text);
        if (step % 10 == 0)
            word_position(game, state, text);
        if (step < worded_steps && step % HINT_EVERY == 0)
            word_hint(game, state, text);
        rh_bot_decide(game, &rh_random_bot, state, &search, &plan);
        earlier = plan.items[0];
        g_assert_true(rh_game_play(game, state, &earlier, events, NULL));
    }
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        bots[seat] = &rh_random_bot;
    rh_bots_play_out(game, bots, state, &search);
    word_position(game, state, text);
}

static GPtrArray *set_up_games(void)
{
    GPtrArray *setups = g_ptr_array_new_with_free_func((GDestroyNotify)rh_setup_unref);

    for (const RhGame *const *game = rh_test_sample_games(); *game; game++)
        g_ptr_array_add(setups, rh_test_setup(*game, 1, NULL));
    return setups;
}

static char *word_games(const GPtrArray *setups)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < setups->len; i++)
        word_game(setups->pdata[i], text);
    return g_string_free(text, FALSE);
}

static char *words_of_process(const char *tag)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE);

    g_subprocess_launcher_setenv(launcher, "LANGUAGE", tag, TRUE);

    g_autoptr(GSubprocess) child =
        g_subprocess_launcher_spawn(launcher, NULL, g_get_prgname(), "--speak", NULL);
    char *words = NULL;

    g_assert_true(g_subprocess_communicate_utf8(child, NULL, NULL, &words, NULL, NULL));
    g_assert_true(g_subprocess_get_successful(child));
    return words;
}

typedef struct {
    const char *tag;
    const GPtrArray *setups;
    GThread *thread;
} Speaker;

static gpointer speak(gpointer data)
{
    const Speaker *speaker = data;
    g_auto(RhSpeaking) speaking = rh_language_speak(rh_language_find(speaker->tag));

    return word_games(speaker->setups);
}

/* The other process has only the C locale, and so a decimal point in every language. */
static GStrv lines_with_decimal_points(const char *text)
{
    g_autoptr(GRegex) comma = g_regex_new("(?<=\\d),(?=\\d)", G_REGEX_RAW, 0, NULL);
    g_autofree char *pointed = g_regex_replace_literal(comma, text, -1, 0, ".", 0, NULL);

    return g_strsplit(pointed, "\n", -1);
}

static void assert_same_words(const char *actual_text, const char *expected_text)
{
    g_auto(GStrv) actual = lines_with_decimal_points(actual_text);
    g_auto(GStrv) expected = lines_with_decimal_points(expected_text);

    for (gsize i = 0; actual[i] || expected[i]; i++)
        g_assert_cmpstr(actual[i], ==, expected[i]);
}

/* The games are set up once, in the process's language, so that words kept in their rules show. */
static void test_two_at_once(void)
{
    g_autoptr(GPtrArray) setups = set_up_games();
    Speaker speakers[] = {{"de", setups}, {"es", setups}};
    g_autoptr(GPtrArray) said = g_ptr_array_new_with_free_func(g_free);

    for (gsize i = 0; i < G_N_ELEMENTS(speakers); i++)
        speakers[i].thread = g_thread_new(speakers[i].tag, speak, &speakers[i]);
    g_assert_cmpstr(_("The game is over."), ==, "The game is over.");
    for (gsize i = 0; i < G_N_ELEMENTS(speakers); i++) {
        g_autofree char *expected = words_of_process(speakers[i].tag);

        g_ptr_array_add(said, g_thread_join(speakers[i].thread));
        assert_same_words(said->pdata[i], expected);
    }
    g_assert_false(g_str_equal(said->pdata[0], said->pdata[1]));
}

int main(int argc, char **argv)
{
    rh_installation_use_translations();
    if (argc == 2 && g_str_equal(argv[1], "--speak")) {
        g_autoptr(GPtrArray) setups = set_up_games();
        g_autofree char *words = word_games(setups);

        return fputs(words, stdout) == EOF;
    }
    g_test_init(&argc, &argv, NULL);
    rh_languages_set_source(rh_installation_read_translations);
    g_test_add_func("/languages/two-at-once", test_two_at_once);
    return g_test_run();
}
