/* Klondike's cues, as the animator plays them. */
#include "draw/animator.h"
#include "draw/cards/card.h"
#include "draw/klondike/painter.h"
#include "games/klondike/fixture.h"
#include "games/klondike/state/events.h"

enum { WIDE = 800, HIGH = 518, FRAME_MS = 16 };

typedef struct {
    RhKlState state;
    RhFrame frame;
    RhAnimator *animator;
    RhScene *scene;
    GArray *placements;
    double now;
} Show;

static Show open_show(RhKlState state)
{
    Show show = {state, rh_painter_frame(&rh_kl_painter, WIDE, HIGH), rh_animator_new()};

    show.scene = rh_painter_compose(&rh_kl_painter, STATE(&state), &show.frame);
    show.placements = g_array_new(FALSE, FALSE, sizeof(RhPlacement));
    rh_animator_jump(show.animator, show.scene);
    return show;
}

static void close_show(Show *show)
{
    rh_animator_free(show->animator);
    rh_scene_unref(show->scene);
    g_array_unref(show->placements);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Show, close_show)

static void show_events(Show *show, const GArray *events)
{
    for (guint i = 0; i < events->len; i++) {
        const RhKlEvent *event = &g_array_index(events, RhKlEvent, i);
        RhKlState before = show->state;
        g_autoptr(RhScene) from = show->scene;

        g_assert_true(rh_kl_fold(&show->state, event));
        show->scene = rh_painter_compose(&rh_kl_painter, STATE(&show->state), &show->frame);

        g_autoptr(RhCue) cue = rh_cue_new(show->scene);

        rh_kl_painter.choreograph(cue, STATE(&before), (const RhEvent *)event, STATE(&show->state),
                                  from, show->scene, &show->frame);
        rh_animator_show(show->animator, show->scene, cue, show->now);
    }
}

static void play(Show *show, const char *actions)
{
    g_autoptr(GArray) events = rh_events_new(&rh_kl_game);
    RhKlState state = show->state;

    rh_test_play(&rh_kl_game, STATE(&state), actions, events);
    show_events(show, events);
}

static gboolean step(Show *show, double ms)
{
    show->now += ms;
    return rh_animator_frame(show->animator, show->now, show->placements);
}

/* Returns how long it took. */
static double finish(Show *show)
{
    const double start = show->now;

    while (step(show, FRAME_MS))
        ;
    return show->now - start;
}

static guint count_visible(const Show *show, const char *prefix, RhCardSide side)
{
    guint count = 0;

    for (guint i = 0; i < show->placements->len; i++) {
        const RhPlacement *each = &g_array_index(show->placements, RhPlacement, i);

        count += g_str_has_prefix(each->sprite->id, prefix) && each->pose.opacity > 0 &&
                 ((const RhCardLook *)each->sprite->params)->side == side;
    }
    return count;
}

static void test_deal(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_kl_game, 3, NULL);
    g_autoptr(GArray) events = rh_events_new(&rh_kl_game);
    g_autoptr(RhState) blank = rh_setup_blank(setup);
    g_auto(Show) show = open_show(*rh_kl_state(blank));

    g_free(rh_setup_start(setup, events));
    show_events(&show, events);
    step(&show, 0);
    g_assert_cmpuint(count_visible(&show, "dealt:", RH_CARD_FRONT), ==, 0);
    step(&show, 600);
    g_assert_cmpuint(count_visible(&show, "dealt:", RH_CARD_FRONT), >, 0);
    g_assert_cmpuint(count_visible(&show, "dealt:", RH_CARD_FRONT), <, RH_KL_PILES);
    g_assert_cmpfloat(finish(&show), <, 700);
    g_assert_cmpuint(count_visible(&show, "dealt:", RH_CARD_FRONT), ==, RH_KL_PILES);
}

static void test_uncovered_card_turns_over(void)
{
    g_auto(Show) show = open_show(rh_kl_test_state(1, "KS | KH / QH", "/"));
    double narrowest = 1;

    play(&show, "move QH 1");
    while (step(&show, FRAME_MS)) {
        for (guint i = 0; i < show.placements->len; i++)
            narrowest = MIN(narrowest, g_array_index(show.placements, RhPlacement, i).squeeze);
    }
    g_assert_cmpfloat(narrowest, <, 0.2);
    g_assert_cmpfloat(show.now, <, 350);
    g_assert_cmpuint(count_visible(&show, "dealt:", RH_CARD_BACK), ==, 0);
}

static void test_cascade(void)
{
    g_auto(Show) show = open_show(rh_kl_test_state(1, "KS", "/"));

    play(&show, "move KS F");
    step(&show, 3000);
    g_assert_cmpuint(count_visible(&show, "cascade:", RH_CARD_FRONT), >, RH_KL_CARDS);
    g_assert_cmpfloat(finish(&show), <, 4000);
    g_assert_cmpuint(count_visible(&show, "cascade:", RH_CARD_FRONT), ==, 0);
    g_assert_cmpuint(count_visible(&show, "dealt:", RH_CARD_FRONT), >=, RH_KL_SUITS);
}

static void test_cascade_is_skipped(void)
{
    g_auto(Show) show = open_show(rh_kl_test_state(1, "KS", "/"));

    play(&show, "move KS F");
    step(&show, 1000);
    rh_animator_hurry(show.animator, show.now);
    g_assert_cmpfloat(finish(&show), <, 200);
    g_assert_cmpuint(count_visible(&show, "cascade:", RH_CARD_FRONT), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/motion/deal", test_deal);
    g_test_add_func("/motion/uncovered-card-turns-over", test_uncovered_card_turns_over);
    g_test_add_func("/motion/cascade", test_cascade);
    g_test_add_func("/motion/cascade-is-skipped", test_cascade_is_skipped);
    return g_test_run();
}
