#include "draw/spellgrid/painter.h"
#include "draw/spellgrid/parts.h"
#include "fixture.h"

static RhScene *compose(const RhState *state, double width, double height)
{
    const RhFrame frame = rh_painter_frame(&rh_sg_painter, width, height);

    return rh_painter_compose(&rh_sg_painter, state, &frame);
}

static gboolean overlap(RhRect a, RhRect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void check_fit(const RhScene *scene)
{
    const RhRect board = rh_scene_find(scene, "ground")->box;

    for (guint i = 0; i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];

        g_assert_cmpfloat(MIN(sprite->box.x, sprite->box.y), >=, 0);
        g_assert_cmpfloat(sprite->box.x + sprite->box.width, <=, scene->width);
        g_assert_cmpfloat(sprite->box.y + sprite->box.height, <=, scene->height);
        if (sprite->layer == RH_SG_LAYER_HAND)
            g_assert_false(overlap(sprite->box, board));
    }
}

static void test_every_level_fits(void)
{
    static const int sizes[][2] = {{360, 370}, {536, 550}, {960, 750}, {1520, 1030}, {1000, 300}};

    for (const RhLevel *level = rh_sg_game.levels->courses->levels; level->id; level++) {
        g_auto(RhSgTrial) trial = rh_sg_trial_from_text(NULL, level->id);

        for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
            g_autoptr(RhScene) scene = compose(trial.state, sizes[i][0], sizes[i][1]);

            check_fit(scene);
            if (sizes[i][1] > 500)
                g_assert_null(rh_scene_find(scene, "more-rules"));
        }
    }
}

static void test_largest_board(void)
{
    g_autoptr(GString) grid = g_string_new("mage");

    for (int tile = 1; tile < RH_SG_MAX_TILES; tile++)
        g_string_append(grid, tile % RH_SG_MAX_SIDE ? " grass" : " / WIN");

    g_auto(RhSgTrial) trial = rh_sg_trial_new(grid->str, NULL, NULL, "'hand':['jolt']");
    g_autoptr(RhScene) scene = compose(trial.state, 360, 370);

    check_fit(scene);
    g_assert_nonnull(rh_scene_find(scene, "tile-1-0")->label);
    g_assert_null(rh_scene_find(scene, "tile-63-63")->label);
}

static char *checksum_of(const RhSgFigure *figure)
{
    enum { SIZE = 32 };
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIZE, SIZE);
    cairo_t *cr = cairo_create(image);

    rh_sg_draw_figure(cr, SIZE, SIZE, &(RhTheme){0}, figure);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(image);

    char *sum = g_compute_checksum_for_data(G_CHECKSUM_MD5, cairo_image_surface_get_data(image),
                                            (gsize)SIZE * cairo_image_surface_get_stride(image));

    cairo_surface_destroy(image);
    return sum;
}

static void test_pictures_differ(void)
{
    g_auto(RhSgTrial) trial = rh_sg_trial_from_text(NULL, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const RhSgRules *rules = trial.sg->rules;

    g_hash_table_add(seen, checksum_of(&(RhSgFigure){"UNKNOWN"}));
    for (int noun = 0; rh_sg_lexicon_has(&rules->lexicon, noun); noun++) {
        RhSgFigure figure = {0};

        g_strlcpy(figure.noun, rules->lexicon.names[noun], sizeof figure.noun);
        g_assert_true(g_hash_table_add(seen, checksum_of(&figure)));
    }
    for (int card = 0; card < rules->deck.count; card++) {
        const RhSgFigure figure = rh_sg_card_figure(rules, &rules->deck.cards[card]);

        g_assert_true(g_hash_table_add(seen, checksum_of(&figure)));
    }
    g_assert_cmpuint(g_hash_table_size(seen), ==, 1 + 17 + 16);
}

/* A sentence glows, and is listed, from the event that forms it; and each trigger takes its time.
 */
static void test_rules_and_triggers_show(void)
{
    g_auto(RhSgTrial) trial = rh_sg_trial_from_text(NULL, "l1-double-tap");
    g_autoptr(RhState) before = rh_game_copy_state(&rh_sg_game, trial.state);
    g_autoptr(GArray) events = rh_events_new(&rh_sg_game);
    const RhFrame frame = rh_painter_frame(&rh_sg_painter, 800, 600);
    gboolean formed = FALSE;
    int paused_triggers = 0;

    rh_test_play(&rh_sg_game, trial.state, "right;right;up;cast jolt 4 2", events);
    for (guint i = 0; i < events->len; i++) {
        const RhEvent *event = rh_events_get(events, i);
        g_autoptr(RhState) after = rh_game_copy_state(&rh_sg_game, before);

        g_assert_true(rh_sg_game.fold(after, event));

        g_autoptr(RhScene) from = compose(before, frame.width, frame.height);
        g_autoptr(RhScene) to = compose(after, frame.width, frame.height);
        g_autoptr(RhCue) cue = rh_cue_new(to);

        rh_sg_painter.choreograph(cue, before, event, after, from, to, &frame);
        if (rh_sg_event(event)->type == RH_SG_RULE_FORMED) {
            formed = TRUE;
            g_assert_cmpuint(cue->effects->sprites->len, ==, 2);
        }
        g_assert_cmpint(rh_scene_find(to, "glow-0-0-3-3") != NULL, ==, formed);
        paused_triggers += rh_sg_event(event)->type == RH_SG_TRIGGERED && cue->hold > 0;
        memcpy(before, after, sizeof(RhSgState));
    }
    g_assert_true(formed);
    g_assert_cmpint(paused_triggers, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/painter/levels-fit", test_every_level_fits);
    g_test_add_func("/painter/largest-board", test_largest_board);
    g_test_add_func("/painter/pictures-differ", test_pictures_differ);
    g_test_add_func("/painter/rules-and-triggers", test_rules_and_triggers_show);
    return g_test_run();
}
