/* The home seat's hand along the bottom, and the others under their plates. */
#include "draw/wizard/parts.h"

#include "engine/language.h"

#include <math.h>

/* The least of a card's width that may show, before a hand takes another row. */
static const double LEAST_SHOWN = 0.3;

/* Jesters, then the suits by alternating colours, then trumps, then wizards. */
static int sort_hand(const RhWzRound *round, RhWzSet hand, gint8 *cards)
{
    static const int suits[] = {0, 1, 3, 2};
    const RhWzSet trumps = rh_wz_suit_set(round->trump);
    int count = rh_wz_list(hand & rh_wz_slots(RH_WZ_JESTER), cards);

    for (int i = 0; i < RH_WZ_SUITS; i++)
        count += rh_wz_list(hand & rh_wz_suit_set(suits[i]) & ~trumps, cards + count);
    return count + rh_wz_list(hand & (trumps | rh_wz_slots(RH_WZ_WIZARD)), cards + count);
}

/* The place of one of `count` cards in a box. Rows overlap, so that each shows its indices. */
static RhRect place_in(RhRect box, int index, int count, double least_shown)
{
    const double tall = box.height / RH_CARD_ASPECT;
    const int rows = tall * (1 + (count - 1) * least_shown) > box.width && count > 6 ? 2 : 1;
    const double width = floor(MAX(2, rows == 1 ? MIN(tall, box.width / 2) : tall / 1.45));
    const int across = MAX((count + rows - 1) / rows, 1), row = index / across;
    const int here = MIN(across, count - row * across);
    const double step = across > 1 ? MIN(width * 1.06, (box.width - width) / (across - 1)) : 0;

    return (RhRect){box.x + (box.width - width - step * (here - 1)) / 2 + step * (index % across),
                    box.y + row * width * RH_CARD_ASPECT * 0.45, width,
                    round(width * RH_CARD_ASPECT)};
}

static void add_own_card(const RhWzStage *stage, RhSprite *sprite, int card, gboolean raised)
{
    const RhWzState *view = stage->view;
    const RhAction action = rh_wz_action(RH_WZ_DO_PLAY, card);
    const gboolean playing =
        view->phase == RH_WZ_PHASE_PLAY && rh_wz_to_act((const RhState *)view) == stage->home;
    const gboolean barred = playing && !rh_wz_check((const RhState *)view, &action, NULL);
    const char *remark =
        rh_wz_suit(card) == view->round.trump && card < RH_WZ_WIZARD ? _("trump") : NULL;

    if (playing && !barred)
        sprite->box.y -= stage->gap * (raised ? 1.9 : 1);
    if (playing && !barred && stage->deciding)
        sprite->flags |= RH_SPRITE_OFFERED;
    sprite->kind = RH_WZ_TARGET_ACTION + RH_WZ_DO_PLAY;
    sprite->value = card;
    rh_wz_dress(stage, sprite, card);
    rh_wz_label_card(sprite, card, barred ? _("cannot be played now") : remark, NULL);
    if (barred)
        rh_wz_add_shade(stage, sprite);
}

static void add_open_hand(const RhWzStage *stage, int seat)
{
    const RhWzState *view = stage->view;
    const RhWzOverlay *overlay = stage->frame->overlay;
    const gboolean home = seat == stage->home;
    const RhRect own = {stage->hand.x, stage->hand.y + stage->gap, stage->hand.width,
                        stage->hand.height - stage->gap};
    gint8 cards[RH_WZ_CARDS];
    const int count = sort_hand(&view->round, view->round.hands[seat], cards);

    for (int i = 0, copy = 0; i < count; i++) {
        copy = i > 0 && cards[i] == cards[i - 1]
                   ? copy + 1
                   : rh_wz_copies_played(view, seat, cards[i], view->play_count);

        RhSprite *sprite = rh_scene_add(stage->scene, RH_WZ_LAYER_CARDS,
                                        home ? place_in(own, i, count, LEAST_SHOWN)
                                             : place_in(rh_wz_fan_box(stage, seat), i, count, 0.42),
                                        "%s", rh_wz_card_sprite(seat, cards[i], copy).text);

        if (home) {
            add_own_card(stage, sprite, cards[i], overlay && overlay->hovered == cards[i]);
        } else {
            rh_wz_dress(stage, sprite, cards[i]);
            rh_wz_label_card(sprite, cards[i], rh_audience_name(&stage->frame->audience, seat),
                             NULL);
        }
    }
}

static void add_backs(const RhWzStage *stage, int seat)
{
    const int count = rh_wz_hand_size(stage->view, seat);
    const RhRect room = seat == stage->home ? stage->hand : rh_wz_fan_box(stage, seat);
    const double width = MIN(room.width, room.height / RH_CARD_ASPECT * (1 + 0.22 * (count - 1)));
    const RhRect box = rh_rect_around(rh_rect_centre(room),
                                      MAX(width, MIN(room.width, room.height * 1.43)), room.height);

    for (int i = 0; i < count; i++)
        rh_wz_dress(stage,
                    rh_scene_add(stage->scene, RH_WZ_LAYER_CARDS, place_in(box, i, count, 0),
                                 "back:%d:%d", seat, i),
                    RH_UNKNOWN);
}

void rh_wz_add_hand(const RhWzStage *stage, int seat)
{
    (stage->view->round.hands[seat] ? add_open_hand : add_backs)(stage, seat);
}
