#include "app/games/klondike/seat.h"
#include "store/game-file.h"

#include "app/settings.h"
#include "games/klondike/deals/deal-text.h"
#include "games/klondike/klondike.h"

RhKlSeat rh_kl_seat_open(RhDocument *document, const char *preferences, int width, int height)
{
    RhOptions chosen = rh_options_default(rh_kl_painter.preferences);
    g_auto(GStrv) words = rh_text_words(preferences);

    for (char **word = words; *word; word++)
        g_assert_true(rh_options_assign(&chosen, *word, NULL));
    rh_settings_set_preferences(&rh_kl_painter, &chosen);
    return (RhKlSeat){document, rh_rig_open(document, RH_MODE_PLAY, width, height)};
}

void rh_kl_seat_close(RhKlSeat *seat)
{
    rh_rig_close(seat->window);
    g_object_unref(seat->document);
}

static RhKlCard nth_lowest(int n)
{
    return rh_kl_card(n / RH_KL_SUITS + 1, n % RH_KL_SUITS);
}

RhDocument *rh_kl_seat_easy_game(void)
{
    const RhOptions options = rh_options_default(rh_kl_game.options);
    RhKlCard deck[RH_KL_CARDS];
    int count = 0;

    for (int depth = 0; depth < RH_KL_PILES; depth++) {
        for (int pile = depth; pile < RH_KL_PILES; pile++)
            deck[rh_kl_deal_index(pile, pile - depth)] = nth_lowest(count++);
    }
    for (; count < RH_KL_CARDS; count++)
        deck[count] = nth_lowest(count);

    g_autofree char *text = rh_kl_deal_format(deck);
    g_autoptr(RhSetup) setup = rh_setup_new(&rh_kl_game, 0, &options, text, NULL);

    return rh_store_new_game(setup, NULL, NULL, NULL, NULL);
}

const RhKlState *rh_kl_seat_view(const RhKlSeat *seat)
{
    return rh_kl_state(rh_rig_desk(seat->window)->situation.view);
}

RhPoint rh_kl_seat_find(const RhKlSeat *seat, const char *sprite_id)
{
    const RhSprite *sprite =
        rh_scene_find(rh_board_get_scene(rh_rig_board(seat->window)), sprite_id);

    g_assert_nonnull(sprite);
    return rh_rect_centre(sprite->box);
}

void rh_kl_seat_drag(const RhKlSeat *seat, RhPoint from, RhPoint to)
{
    RhBoard *board = rh_rig_board(seat->window);
    const RhPoint offset = {to.x - from.x, to.y - from.y};

    rh_rig_drag_begin(board, from);
    rh_rig_drag_move(board, offset);
    rh_rig_drag_end(board, offset);
    rh_rig_wait(seat->window);
}

void rh_kl_seat_click(const RhKlSeat *seat, RhPoint point)
{
    rh_kl_seat_drag(seat, point, point);
}

void rh_kl_seat_do(const RhKlSeat *seat, const char *action)
{
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(seat->window), action, NULL));
    rh_rig_wait(seat->window);
}
