/* What a frame costs at 1920×1080, in every game: in mid-animation, and while scrubbing. */
#include "app/rig.h"
#include "app/settings.h"
#include "app/study/timeline.h"
#include "log/head.h"
#include "support/family.h"

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 600, SEED = 7, TARGET_MS = 8 };

static void keep_playing(RhWindow *window, guint frame)
{
    if (rh_board_is_at_rest(rh_rig_board(window)))
        rh_rig_play(rh_window_get_document(window), "greedy", 1);
}

static void scrub(RhWindow *window, guint frame)
{
    GtkWidget *timeline = rh_rig_find(window, RH_TYPE_TIMELINE);

    if (frame == 0)
        rh_rig_drag_begin(timeline, (RhPoint){0, 0});
    rh_rig_drag_move(timeline, (RhPoint){(double)gtk_widget_get_width(timeline) * frame / FRAMES});
}

static void measure(const RhGame *game)
{
    g_autoptr(RhDocument) document = rh_rig_new_game(game, SEED, NULL);
    g_autofree char *animating = g_strdup_printf("%s, animating", game->id);
    g_autofree char *scrubbing = g_strdup_printf("%s, scrubbing", game->id);

    /* Two thirds of the way through, when the board is full. */
    rh_rig_play(document, "greedy", G_MAXUINT);
    if (rh_head_is_given_up(rh_document_head(document)))
        rh_head_undo(rh_document_head(document));
    rh_head_go_back(rh_document_head(document),
                    rh_head_get_number(rh_document_head(document)) * 2 / 3);

    RhWindow *window = rh_rig_open(document, RH_MODE_PLAY, WIDTH, HEIGHT);

    rh_rig_print_cost(animating, rh_rig_measure_frames(window, FRAMES, keep_playing), TARGET_MS);
    rh_window_show_document(window, document, RH_MODE_STUDY);
    rh_rig_settle(window);
    rh_rig_print_cost(scrubbing, rh_rig_measure_frames(window, FRAMES, scrub), TARGET_MS);
    rh_rig_close(window);
}

int main(int argc, char **argv)
{
    rh_rig_start();
    g_settings_set_string(rh_settings(), "animation-speed", "normal");
    for (const RhGame *const *game = rh_test_sample_games(); *game; game++) {
        if (argc < 2 || g_str_equal(argv[1], (*game)->id))
            measure(*game);
    }
    return 0;
}
