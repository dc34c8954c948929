#include "fixture.h"

const RhGame *const *rh_test_patiences(void)
{
    static GPtrArray *games;

    if (!games) {
        games = g_ptr_array_new();
        rh_pt_list_games(games);
        g_ptr_array_add(games, NULL);
    }
    return (const RhGame *const *)games->pdata;
}

const RhGame *rh_test_patience(const char *id)
{
    for (const RhGame *const *game = rh_test_patiences(); *game; game++) {
        if (g_str_equal((*game)->id, id))
            return *game;
    }
    g_error("There is no patience called %s", id);
}

static RhTestTable start(RhSetup *setup)
{
    RhState *state = rh_setup_start(setup, NULL);

    return (RhTestTable){setup->game, setup, state, rh_pt_state(state)};
}

RhTestTable rh_test_table(const char *id, guint64 seed, const char *settings)
{
    return start(rh_test_setup(rh_test_patience(id), seed, settings));
}

RhTestTable rh_test_table_from(const char *id, const char *content, const char *settings,
                               GError **error)
{
    const RhGame *game = rh_test_patience(id);
    RhOptions options = rh_options_default(game->options);
    g_auto(GStrv) words = rh_text_words(settings ? settings : "");

    for (char **word = words; *word; word++)
        g_assert_true(rh_options_assign(&options, *word, NULL));

    RhSetup *setup = rh_setup_new(game, 1, &options, content, error);

    return setup ? start(setup) : (RhTestTable){0};
}

void rh_test_table_clear(RhTestTable *table)
{
    g_clear_pointer(&table->state, g_free);
    g_clear_pointer(&table->setup, rh_setup_unref);
}

char *rh_test_line_text(const RhTestTable *table, const RhActions *actions)
{
    g_autoptr(RhState) state = rh_game_copy_state(table->game, table->state);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < actions->len; i++) {
        g_string_append(text, i ? "; " : "");
        table->game->format_action(state, &actions->items[i], text);
        g_assert_true(rh_game_play(table->game, state, &actions->items[i], NULL, NULL));
    }
    return g_string_free(text, FALSE);
}

RhTestTable rh_test_table_of(const char *spec)
{
    g_auto(GStrv) parts = g_strsplit(spec, ":", 2);

    return rh_test_table(parts[0], 1, parts[1] ? g_strdelimit(parts[1], ",", ' ') : NULL);
}

gboolean rh_test_follow_hints(RhTestTable *table)
{
    g_autoptr(GHashTable) met = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);

    for (;;) {
        const guint64 hash = rh_pt_position_hash(table->own->rules, &table->own->position);
        g_auto(RhActions) plan = {0};
        RhRemark reason = {0};

        if (!g_hash_table_add(met, g_memdup2(&hash, sizeof hash)))
            return FALSE;
        rh_game_hint(table->game, table->state, &(RhSearch){0}, &plan, &reason);
        if (plan.len == 0)
            return TRUE;
        g_assert_true(reason.title[0] && reason.detail[0]);
        g_assert_true(rh_game_play(table->game, table->state, plan.items, NULL, NULL));
    }
}
