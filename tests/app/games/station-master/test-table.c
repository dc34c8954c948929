/* Station Master in the window, where some actions play themselves. */
#include "app/rig.h"
#include "games/station-master/game.h"
#include "games/station-master/state/state.h"
#include "log/cursor.h"
#include "log/head.h"

static const RhSmState *view_in(RhWindow *window)
{
    return rh_sm_state(rh_rig_desk(window)->situation.view);
}

/* One action at a time, as a person would. */
static void follow_hints(RhWindow *window, RhDocument *document)
{
    RhSearch search = {.rng = rh_rng_seeded(1)};

    while (!rh_head_is_finished(rh_document_head(document))) {
        const guint before = rh_head_get_number(rh_document_head(document));
        g_auto(RhActions) plan = {0};
        RhRemark reason = {0};

        rh_sm_game.adviser->hint((const RhState *)view_in(window), &search, &plan, &reason);
        g_assert_cmpuint(plan.len, >, 0);
        rh_client_play(rh_hot_seat_get_actor(rh_rig_desk(window)->seats), plan.items, 1,
                       RH_PLAY_CHOSEN, NULL, NULL);
        rh_rig_wait(window);
        g_assert_cmpuint(rh_rig_desk(window)->situation.status.head, >, before);
    }
}

static void test_doing_as_told_passes_every_lesson(void)
{
    for (const RhLevel *level = rh_sm_game.levels->courses[0].levels; level->id; level++) {
        g_autofree char *settings = g_strconcat("level=", level->id, NULL);
        g_autoptr(RhDocument) document = rh_rig_new_game(&rh_sm_game, 0, settings);
        RhWindow *window = rh_rig_open(document, RH_MODE_PLAY, 400, 480);

        follow_hints(window, document);
        if (rh_head_get_outcome(rh_document_head(document)).winners != 1)
            g_test_fail_printf("%s is lost", level->id);
        rh_rig_close(window);
    }
}

static void test_only_forced_actions_play_themselves(void)
{
    g_autoptr(RhDocument) document = rh_rig_new_game(&rh_sm_game, 1, "days=1");
    RhWindow *window = rh_rig_open(document, RH_MODE_PLAY, 400, 480);
    RhEventLog *log = rh_document_get_log(document);
    guint forced = 0;

    follow_hints(window, document);
    for (guint number = 1; number <= rh_head_get_number(rh_document_head(document)); number++) {
        g_autoptr(RhState) before =
            rh_event_log_state_at(log, rh_event_log_position_after(log, number - 1));
        g_auto(RhActions) legal = {0};

        if (rh_event_log_get_action(log, number).chooser != RH_CHOOSER_AUTOMATIC)
            continue;
        rh_sm_game.legal(before, &legal);
        g_assert_cmpuint(legal.len, ==, 1);
        forced++;
    }
    g_assert_cmpuint(forced, >, 5);
    rh_rig_close(window);
}

static void test_hands_wait_for_the_hand_over(void)
{
    g_autoptr(RhDocument) document = rh_rig_new_game(&rh_sm_game, 1, "seats=2");
    RhWindow *window = rh_rig_open(document, RH_MODE_PLAY, 400, 480);

    g_assert_false(rh_rig_desk(window)->situation.can_act);
    for (int seat = 0; seat < 2; seat++)
        g_assert_cmpint(view_in(window)->offices[seat].hand.cards[0], ==, RH_UNKNOWN);
    rh_rig_close(window);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_rig_start();
    g_test_add_func("/table/doing-as-told-passes-every-lesson",
                    test_doing_as_told_passes_every_lesson);
    g_test_add_func("/table/only-forced-actions-play-themselves",
                    test_only_forced_actions_play_themselves);
    g_test_add_func("/table/hands-wait-for-the-hand-over", test_hands_wait_for_the_hand_over);
    return g_test_run();
}
