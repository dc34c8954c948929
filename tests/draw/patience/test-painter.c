#include "draw/animator.h"
#include "draw/patience/painter.h"
#include "draw/patience/table.h"
#include "draw/solitaire/layout.h"
#include "games/patience/fixture.h"

/* What a phone, a laptop and a 4K screen leave for the board, and the least index on each. */
static const struct {
    double width, height, least_index;
} screens[] = {{360, 558, 8}, {1366, 686, 12}, {3840, 2078, 36}};

static RhFrame frame_of(gsize screen)
{
    RhFrame frame = rh_painter_frame(&rh_pt_painter, screens[screen].width, screens[screen].height);

    frame.viewer = 0;
    return frame;
}

static gboolean play_at_random(RhTestTable *table, RhRng *rng, GArray *events)
{
    g_auto(RhActions) legal = {0};

    table->game->legal(table->state, &legal);
    return legal.len > 0 && rh_game_play(table->game, table->state,
                                         &legal.items[rh_rng_below(rng, legal.len)], events, NULL);
}

static gboolean is_within(RhRect box, const RhFrame *frame)
{
    return box.x >= 0 && box.y >= 0 && box.x + box.width <= frame->width &&
           box.y + box.height <= frame->height;
}

/* Every card is on the board, and nothing lies over the index of one that the player may read. */
static void assert_readable(const RhPtState *state, const RhFrame *frame, double least_index)
{
    g_autoptr(RhScene) scene = rh_painter_compose(&rh_pt_painter, (const RhState *)state, frame);
    RhSolTable table = {0};
    RhSolLayout layout;

    rh_pt_describe_table((const RhState *)state, frame->viewer == RH_ALL_SEEING, &table);
    rh_sol_layout(&layout, &table, frame);

    const double depth = rh_card_index_depth(layout.face) * layout.card_width;
    const double breadth = rh_card_index_breadth(layout.face) * layout.card_width;

    if (depth < least_index)
        g_error("%s at %.0f: an index of %.1f px", state->rules->name, frame->width, depth);
    for (int i = 0; i < table.card_count; i++) {
        const RhSolRole role = table.places[table.cards[i].place].role;
        const RhSolLaid *laid = &layout.cards[i];
        const RhSprite *sprite = rh_scene_find(scene, table.cards[i].sprite);
        const RhPoint index_end = {laid->box.x + breadth - 1.5, laid->box.y + depth - 1.5};
        const gboolean spread = role == RH_SOL_PILE || rh_sol_count_from(&table, i) == 1;

        if (!is_within(laid->box, frame) || !is_within(laid->showing, frame))
            g_error("%s at %.0f: %s is off the board", state->rules->name, frame->width,
                    sprite->id);
        if (spread && rh_sol_is_face_up(&table, i) &&
            (rh_scene_hit(scene, index_end) != sprite ||
             rh_scene_hit(scene, rh_rect_centre(sprite->box)) != sprite))
            g_error("%s at %.0f: %s is hidden", state->rules->name, frame->width, sprite->id);
        if (layout.reveals && !rh_sol_is_face_up(&table, i))
            g_assert_nonnull(sprite->label);
    }
}

static void test_every_game_is_readable(void)
{
    RhRng rng = rh_rng_seeded(1);

    for (const RhGame *const *game = rh_test_patiences(); *game; game++) {
        g_auto(RhTestTable) table = rh_test_table((*game)->id, 1, NULL);

        for (int round = 0; round < rh_test_rounds(3, 30); round++) {
            for (gsize screen = 0; screen < G_N_ELEMENTS(screens); screen++) {
                RhFrame frame = frame_of(screen);

                frame.preferences.values[RH_SOL_PREFER_LEFT_HANDED].number = round % 2;
                frame.viewer = round % 3 == 2 ? RH_ALL_SEEING : 0;
                assert_readable(table.own, &frame, screens[screen].least_index);
            }
            for (int i = 0; i < 12; i++)
                play_at_random(&table, &rng, NULL);
        }
    }
}

/* Heaps cards on the last pile, whatever the rules say, until it is longer than play makes one. */
static void test_long_piles_are_readable(void)
{
    for (const RhGame *const *game = rh_test_patiences(); *game; game++) {
        g_auto(RhTestTable) table = rh_test_table((*game)->id, 1, NULL);
        RhPtState state = *table.own;
        const RhPtRules *rules = state.rules;
        const int pile = rh_pt_places(rules, RH_PT_PILE) - 1;
        const gboolean heaps = rules->draw_to == RH_PT_DRAW_PILES || rules->lift == RH_PT_LIFT_ANY;
        const int longest = MIN(rules->card_count / 2, heaps ? 36 : 12 + rules->dealt[pile]);

        if (rules->build == RH_PT_BUILD_NONE || rules->pile_limit)
            continue;
        for (int from = 0; from < rh_pt_first(rules, RH_PT_FOUNDATION); from++) {
            while (from != pile && rh_pt_size(&state.position, from) > 0 &&
                   rh_pt_face_up(&state.position, pile) < longest)
                rh_pt_position_shift(rules, &state.position, from, 1, pile);
        }
        for (gsize screen = 0; screen < G_N_ELEMENTS(screens); screen++) {
            const RhFrame frame = frame_of(screen);

            assert_readable(&state, &frame, screens[screen].least_index);
        }
    }
}

/* Even the whole state, painted for a player, shows only what that player knows. */
static void test_keeps_secrets(gconstpointer id)
{
    g_auto(RhTestTable) table = rh_test_table(id, 5, NULL);
    g_autoptr(RhState) view = rh_game_view(table.game, table.state, 0);
    const RhFrame frame = frame_of(1);
    g_autoptr(RhScene) of_view = rh_painter_compose(&rh_pt_painter, view, &frame);
    g_autoptr(RhScene) of_state = rh_painter_compose(&rh_pt_painter, table.state, &frame);

    g_assert_cmpuint(of_state->sprites->len, ==, of_view->sprites->len);
    for (guint i = 0; i < of_view->sprites->len; i++) {
        const RhSprite *seen = of_view->sprites->pdata[i], *known = of_state->sprites->pdata[i];

        g_assert_cmpstr(seen->id, ==, known->id);
        g_assert_cmpstr(seen->label, ==, known->label);
        g_assert_cmpuint(seen->look, ==, known->look);
    }
}

static void test_any_size(gconstpointer id)
{
    static const RhPoint sizes[] = {{1, 1}, {2, 900}, {900, 2}, {40, 30}};
    g_auto(RhTestTable) table = rh_test_table(id, 5, NULL);

    for (gsize i = 0; i < 2 * G_N_ELEMENTS(sizes); i++) {
        RhFrame frame = rh_painter_frame(&rh_pt_painter, sizes[i / 2].x, sizes[i / 2].y);

        frame.viewer = i % 2 ? RH_ALL_SEEING : 0;

        g_autoptr(RhScene) scene = rh_painter_compose(&rh_pt_painter, table.state, &frame);

        for (guint j = 0; j < scene->sprites->len; j++) {
            const RhRect box = ((const RhSprite *)scene->sprites->pdata[j])->box;

            g_assert_true(box.width >= 0 && box.height >= 0 && box.x + box.y < 1e4);
        }
    }
}

/* Animates a game from before its deal, and returns whether cards bounced off the table. */
static gboolean animate(const RhSetup *setup, const GArray *events)
{
    const RhFrame frame = frame_of(1);
    g_autoptr(RhState) state = rh_setup_blank(setup);
    g_autoptr(RhScene) scene = rh_painter_compose(&rh_pt_painter, state, &frame);
    g_autoptr(GArray) placements = g_array_new(FALSE, FALSE, sizeof(RhPlacement));
    RhAnimator *animator = rh_animator_new();
    gboolean bounced = FALSE;

    rh_animator_jump(animator, scene);
    for (guint i = 0; i < events->len; i++) {
        const RhEvent *event = (const RhEvent *)(events->data + i * setup->game->event_size);
        g_autoptr(RhState) before = rh_game_copy_state(setup->game, state);
        g_autoptr(RhScene) from = scene;

        g_assert_true(setup->game->fold(state, event));
        scene = rh_painter_compose(&rh_pt_painter, state, &frame);

        g_autoptr(RhCue) cue = rh_cue_new(scene);
        const double now = i * 10000.0;

        rh_pt_painter.choreograph(cue, before, event, state, from, scene, &frame);
        bounced = cue->effects->sprites->len > 0;
        rh_animator_show(animator, scene, cue, now);
        g_assert_false(rh_animator_frame(animator, now + (bounced ? 7000 : 1600), placements));
    }
    rh_animator_free(animator);
    return bounced;
}

static void test_animations_end(gconstpointer id)
{
    g_auto(RhTestTable) table = rh_test_table(id, 2, NULL);
    g_autoptr(GArray) events = rh_events_new(table.game);
    RhRng rng = rh_rng_seeded(2);

    g_free(rh_setup_start(table.setup, events));
    for (int i = 0; i < rh_test_rounds(15, 200); i++)
        play_at_random(&table, &rng, events);
    g_assert_false(animate(table.setup, events));
}

static void test_a_win_is_celebrated(void)
{
    g_auto(RhTestTable) table = rh_test_table_from(
        "freecell", "Foundations: C-K D-K H-Q S-J\nKS QS\nKH\n:\n:\n:\n:\n:\n:\n", NULL, NULL);
    g_autoptr(GArray) events = rh_events_new(table.game);

    g_free(rh_setup_start(table.setup, events));
    rh_test_play(table.game, table.state, "move QS F; move KS F; move KH F", events);
    g_assert_true(animate(table.setup, events));
}

static void test_a_phone_s_height_is_used(void)
{
    g_auto(RhTestTable) table = rh_test_table("freecell", 1, NULL);
    const RhFrame frame = frame_of(0);
    RhSolTable described = {0};
    RhSolLayout layout;

    rh_pt_describe_table(table.state, FALSE, &described);
    rh_sol_layout(&layout, &described, &frame);
    for (int i = 0; i < described.card_count; i++)
        g_assert_cmpfloat(layout.cards[i].showing.height, >=, 36);
}

static void test_spider_shades_what_cannot_lift(void)
{
    g_auto(RhTestTable) table = rh_test_table("spider", 1, "suits=4");
    RhSolTable described = {0};
    int shaded = 0;

    rh_test_play(table.game, table.state, "draw", NULL);
    rh_pt_describe_table(table.state, FALSE, &described);
    for (int i = 0; i < described.card_count; i++) {
        const RhSolCard *card = &described.cards[i];
        const gboolean covered =
            rh_sol_is_face_up(&described, i) && rh_sol_count_from(&described, i) == 2;

        g_assert_cmpint(card->dimmed, ==,
                        covered && (card[1].face != card->face - 1 || card->face % 13 == 0));
        shaded += card->dimmed;
    }
    g_assert_cmpint(shaded, >, 5);
}

int main(int argc, char **argv)
{
    static const char *const kinds[] = {
        "spider",  "pyramid",        "tripeaks",           "canfield",
        "montana", "la-belle-lucie", "grandfathers-clock", "freecell"};

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/painter/every-game-is-readable", test_every_game_is_readable);
    g_test_add_func("/painter/long-piles-are-readable", test_long_piles_are_readable);
    g_test_add_func("/painter/a-phone-s-height-is-used", test_a_phone_s_height_is_used);
    g_test_add_func("/painter/a-win-is-celebrated", test_a_win_is_celebrated);
    g_test_add_func("/painter/spider-shades", test_spider_shades_what_cannot_lift);
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autofree char *secrets = g_strdup_printf("/%s/keeps-secrets", kinds[i]);
        g_autofree char *sizes = g_strdup_printf("/%s/any-size", kinds[i]);
        g_autofree char *animations = g_strdup_printf("/%s/animations-end", kinds[i]);

        g_test_add_data_func(secrets, kinds[i], test_keeps_secrets);
        g_test_add_data_func(sizes, kinds[i], test_any_size);
        g_test_add_data_func(animations, kinds[i], test_animations_end);
    }
    return g_test_run();
}
