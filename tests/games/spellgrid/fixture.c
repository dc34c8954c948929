#include "fixture.h"

RhSgTrial rh_sg_trial_from_text(const char *text, const char *level)
{
    RhOptions options = rh_options_default(rh_sg_game.options);
    g_autoptr(GError) error = NULL;
    RhSgTrial trial = {.events = rh_events_new(&rh_sg_game)};

    g_assert_true(!level || rh_options_set(&options, RH_OPTION_LEVEL, level, NULL));
    trial.setup = rh_setup_new(&rh_sg_game, 0, &options, text, &error);
    g_assert_no_error(error);
    trial.state = rh_setup_start(trial.setup, trial.events);
    trial.sg = rh_sg_state(trial.state);
    return trial;
}

static void append_minions(GString *json, const char *cards)
{
    g_auto(GStrv) minions = g_strsplit(cards, "; ", -1);

    for (char **minion = minions; *minion; minion++) {
        g_auto(GStrv) parts = g_strsplit_set(*minion, " ,", -1);

        g_string_append_printf(json, "%s{'card':'%s','x':%s,'y':%s,'side':'%s'}",
                               minion == minions ? "" : ",", parts[0], parts[1], parts[2],
                               parts[3] ? parts[3] : "player");
    }
}

RhSgTrial rh_sg_trial_new(const char *grid, const char *rules, const char *cards, const char *more)
{
    g_autoptr(GString) json = g_string_new(NULL);

    g_string_printf(json, "{'id':'trial','grid':['%s'],'rules':['MAGE IS YOU%s%s'],'cards':[", grid,
                    rules ? "; " : "", rules ? rules : "");
    g_string_replace(json, " / ", "','", 0);
    g_string_replace(json, "; ", "','", 0);
    append_minions(json, cards ? cards : "");
    g_string_append_printf(json, "]%s%s}", more ? "," : "", more ? more : "");
    return rh_sg_trial_from_text(g_strdelimit(json->str, "'", '"'), NULL);
}

void rh_sg_trial_clear(RhSgTrial *trial)
{
    g_free(trial->state);
    g_array_unref(trial->events);
    rh_setup_unref(trial->setup);
}

void rh_sg_trial_play(RhSgTrial *trial, const char *actions)
{
    g_auto(GStrv) texts = g_strsplit(actions, ";", -1);

    for (char **text = texts; *text; text++) {
        g_array_set_size(trial->events, 0);
        rh_test_play(&rh_sg_game, trial->state, *text, trial->events);
        g_assert_cmpstr(rh_sg_game.audit(trial->state), ==, NULL);
    }
}

void rh_sg_assert_board(const RhSgTrial *trial, const char *board)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) found = g_string_new(NULL);

    rh_sg_game.terminal->describe(trial->state, NULL, text);

    g_auto(GStrv) lines = g_strsplit(text->str, "\n", -1);

    /* Without the numbers of the columns and the rows. */
    for (int y = 0; y < trial->sg->grid.height; y++)
        g_string_append_printf(found, "%s%s", y > 0 ? " / " : "", lines[y + 1] + strlen(" 0  "));
    while (strstr(found->str, "  "))
        g_string_replace(found, "  ", " ", 0);
    g_assert_cmpstr(found->str, ==, board);
}

void rh_sg_assert_ids(const RhSgTrial *trial, const char *ids)
{
    g_autoptr(GString) found = g_string_new(NULL);

    for (int i = 0; i < trial->sg->grid.count; i++)
        g_string_append_printf(found, i > 0 ? " %d" : "%d", trial->sg->grid.objects[i].id);
    g_assert_cmpstr(found->str, ==, ids);
}

void rh_sg_assert_minions(const RhSgTrial *trial, const char *minions)
{
    g_autoptr(GString) found = g_string_new(NULL);

    for (int i = 0; i < trial->sg->field.count; i++) {
        const RhSgMinion *minion = &trial->sg->field.minions[i];

        g_string_append_printf(found, "%s%s %d/%d", i > 0 ? "; " : "",
                               rh_sg_card_of(trial->sg, minion->id)->id, minion->attack,
                               minion->health);
    }
    g_assert_cmpstr(found->str, ==, minions);
}

void rh_sg_assert_refused(RhSgTrial *trial, const char *action, const char *code)
{
    g_autoptr(RhState) before = rh_game_copy_state(&rh_sg_game, trial->state);
    RhAction parsed;
    RhRefusal why;

    g_array_set_size(trial->events, 0);
    g_assert_true(rh_game_parse_action(&rh_sg_game, trial->state, action, &parsed, NULL));
    g_assert_false(rh_game_play(&rh_sg_game, trial->state, &parsed, trial->events, &why));
    g_assert_cmpstr(why.code, ==, code);
    g_assert_cmpuint(trial->events->len, ==, 0);
    g_assert_cmpmem(before, sizeof(RhSgState), trial->state, sizeof(RhSgState));
}
