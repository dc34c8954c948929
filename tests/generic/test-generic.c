/* What every registered game must pass. Registering a game enrols it. */
#include "support/family.h"
#include "walk.h"

static void check_event_type(const RhGame *game, guint index)
{
    const RhEventType *type = &game->event_types[index];

    g_assert_nonnull(type->name);
    for (guint i = 0; i < index; i++)
        g_assert_cmpstr(game->event_types[i].name, !=, type->name);
    for (const RhField *field = type->fields; field && field->key; field++) {
        g_assert_cmpstr(field->key, !=, "type");
        g_assert_cmpstr(field->key, !=, "text");
        g_assert_cmpuint(field->offset + field->value_size * MAX(field->capacity, 1), <=,
                         game->event_size);
        for (const RhField *earlier = type->fields; earlier < field; earlier++)
            g_assert_cmpstr(earlier->key, !=, field->key);
    }
}

static void test_table(gconstpointer data)
{
    const RhGame *game = data;

    g_assert_true(rh_games_find(game->id, NULL) == game);
    g_assert_true(game->name && game->tagline && game->wording->score_label);
    g_assert_true(game->view_to_json && game->view_from_json);
    g_assert_true(game->bots[0] == &rh_random_bot);
    for (const RhBot *const *bot = game->bots; *bot; bot++)
        g_assert_true(rh_bot_find(game, (*bot)->name, NULL) == *bot);
    for (const RhOption *option = game->options; option->key; option++)
        g_assert_nonnull(option->help);
    for (guint i = 0; i < game->event_type_count; i++)
        check_event_type(game, i);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        GTestDataFunc run;
    } tests[] = {
        {"table", test_table},
        {"legal-against-check", rh_test_legal_against_check},
        {"notation", rh_test_notation},
        {"fold", rh_test_fold},
        {"views", rh_test_views},
        {"counters", rh_test_counters},
        {"following", rh_test_following},
        {"known-set-up", rh_test_known_set_up},
        {"view-json", rh_test_view_json},
        {"mutated-views", rh_test_mutated_views},
        {"hidden", rh_test_hidden},
        {"leaks-are-caught", rh_test_leaks_are_caught},
        {"bots", rh_test_bots},
        {"mutated-events", rh_test_mutated_events},
    };

    g_test_init(&argc, &argv, NULL);
    for (const RhGame *const *game = rh_games(); *game; game++) {
        for (guint i = 0; i < G_N_ELEMENTS(tests); i++) {
            g_autofree char *path = g_strdup_printf("/%s/%s", (*game)->id, tests[i].name);

            g_test_add_data_func(path, *game, tests[i].run);
        }

        g_autofree char *path = g_strdup_printf("/%s/transcript", (*game)->id);

        if (rh_test_leads_family(*game))
            g_test_add_data_func(path, *game, rh_test_transcript);
    }
    return g_test_run();
}
