/* What a frame costs at 1920×1080 while the longest run of a game is dragged across the table. */
#include "app/games/klondike/seat.h"
#include "app/settings.h"
#include "games/klondike/klondike.h"
#include "log/head.h"

#include <math.h>

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 600, SEED = 3, ACTIONS = 60, TARGET_MS = 4 };

static RhPoint grabbed_at;

static void sweep(RhWindow *window, guint frame)
{
    const RhPoint to = {WIDTH * (0.5 + 0.45 * sin(frame * 0.03)),
                        HEIGHT * (0.35 + 0.25 * sin(frame * 0.07))};

    rh_rig_drag_move(rh_rig_board(window), (RhPoint){to.x - grabbed_at.x, to.y - grabbed_at.y});
}

static const RhKlPile *longest_run(const RhKlPosition *position)
{
    const RhKlPile *longest = position->piles;

    for (const RhKlPile *pile = longest; pile < position->piles + RH_KL_PILES; pile++) {
        if (pile->count - pile->down > longest->count - longest->down)
            longest = pile;
    }
    return longest;
}

int main(void)
{
    rh_rig_start();

    RhDocument *document = rh_rig_new_game(&rh_kl_game, SEED, NULL);

    rh_rig_play(document, "greedy", ACTIONS);
    if (rh_head_is_given_up(rh_document_head(document)))
        rh_head_undo(rh_document_head(document));
    g_settings_set_string(rh_settings(), "animation-speed", "normal");

    g_auto(RhKlSeat) seat = rh_kl_seat_open(document, "", WIDTH, HEIGHT);
    const RhKlPile *pile = longest_run(&rh_kl_seat_view(&seat)->position);
    g_autofree char *id = g_strconcat("card:", rh_kl_card_text(pile->cards[pile->down]), NULL);
    g_autofree char *what =
        g_strdup_printf("klondike, dragging %d cards", pile->count - pile->down);

    grabbed_at = rh_kl_seat_find(&seat, id);
    rh_rig_drag_begin(rh_rig_board(seat.window), grabbed_at);

    const RhFrameCost cost = rh_rig_measure_frames(seat.window, FRAMES, sweep);

    g_assert_nonnull(rh_scene_find(rh_board_get_scene(rh_rig_board(seat.window)), "lift"));
    rh_rig_print_cost(what, cost, TARGET_MS);
    return 0;
}
