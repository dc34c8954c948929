/* The middle of the table: trump, the trick, and the choices of a bid or a suit. */
#include "draw/wizard/parts.h"

#include "engine/language.h"

#include <math.h>

static RhRect card_in(RhRect room, double width)
{
    return (RhRect){round(room.x + (room.width - width) / 2), room.y, width,
                    round(width * RH_CARD_ASPECT)};
}

static void add_trump(const RhWzStage *stage, RhRect room)
{
    const RhWzState *view = stage->view;
    const int trump = view->round.trump;
    const double caption = round(2.2 * stage->line);
    const double width = floor(
        MAX(2, MIN(room.width * 0.72, (room.height - caption - stage->gap) / RH_CARD_ASPECT)));
    const double height = view->turned == RH_UNKNOWN ? 0 : width * RH_CARD_ASPECT + stage->gap / 2;
    RhWzPlate plate = {.fill = RH_WZ_NIGHT, .ink = 0xffffff};
    const char *suit = view->phase == RH_WZ_PHASE_TRUMP ? "?" : C_("trump", "none");

    room.y += round((room.height - height - caption) / 2);
    if (view->turned != RH_UNKNOWN) {
        RhSprite *card =
            rh_scene_add(stage->scene, RH_WZ_LAYER_CARDS, card_in(room, width), "turned");

        rh_wz_dress(stage, card, view->turned, FALSE);
        rh_wz_label_card(card, view->turned, _("turned up"),
                         _("This card sets trump, and stays out of play."));
    }
    RH_FORMAT(plate.title, "%s", _("Trump"));
    RH_FORMAT(plate.detail, "%s", trump == RH_WZ_NO_SUIT ? suit : rh_wz_suit_name(trump));

    g_autofree char *label = g_strdup_printf(_("Trump: %s"), plate.detail);

    rh_sprite_label(rh_wz_add_plate(stage, RH_WZ_LAYER_PLATES,
                                    (RhRect){room.x, room.y + round(height), room.width, caption},
                                    RH_WZ_SPRITE_TRUMP, &plate),
                    label, _("A trump beats every card of another suit, but not a wizard."));
}

static int winner_of(const RhWzState *view, int first)
{
    const int number = first / view->round.seats;

    return number < view->round.tricks ? view->winners[number] : view->round.best_seat;
}

void rh_wz_add_trick(const RhWzStage *stage, int first, RhRect box, int layer)
{
    const RhWzState *view = stage->view;
    const int seats = view->round.seats, winner = winner_of(view, first);
    const gboolean full = first + seats <= view->play_count;
    const double caption = round(1.5 * stage->line), pitch = MIN(box.width / seats, box.height);
    const double width = floor(
        MAX(2, MIN(pitch - stage->gap / 2,
                   MIN(box.height - caption - stage->gap, stage->hand.height) / RH_CARD_ASPECT)));
    const double step = MIN(pitch, width * 1.2),
                 top = round(box.y + (box.height - width * RH_CARD_ASPECT - caption) / 2);

    for (int i = first; i < MIN(first + seats, view->play_count); i++) {
        const RhWzPlay *play = &view->plays[i];
        const RhRect room = {box.x + (box.width - step * seats) / 2 + step * (i - first), top,
                             floor(step), box.height};
        const gboolean wins = play->seat == winner;
        const char *name = play->seat == stage->frame->audience.you
                               ? _("You")
                               : rh_audience_name(&stage->frame->audience, play->seat);
        const char *over = layer == RH_WZ_LAYER_CARDS ? "" : "last:";
        RhSprite *sprite =
            rh_scene_add(stage->scene, layer, card_in(room, width), "%s%s", over,
                         rh_wz_card_sprite(play->seat, play->card,
                                           rh_wz_copies_played(view, play->seat, play->card, i))
                             .text);
        g_autofree char *id = g_strdup_printf("%sname:%d", over, i);
        g_autofree char *remark = g_strdup_printf(!wins  ? _("played by %s")
                                                  : full ? _("won by %s")
                                                         : _("winning for %s"),
                                                  name);
        RhWzPlate plate = {.fill = wins ? 0xffffff : RH_WZ_NIGHT,
                           .ink = wins ? RH_WZ_NIGHT : 0xffffff};

        rh_wz_dress(stage, sprite, play->card, full && !wins);
        rh_wz_label_card(sprite, play->card, remark, NULL);
        RH_FORMAT(plate.title, wins ? "★ %s" : "%s", name);
        rh_wz_add_plate(stage, layer,
                        (RhRect){room.x, top + sprite->box.height + 2, room.width, caption}, id,
                        &plate);
    }
}

static void add_choice(const RhWzStage *stage, RhRect box, RhWzVerb verb, int value)
{
    const RhAction action = rh_wz_action(verb, value);
    const gboolean legal = rh_wz_check((const RhState *)stage->view, &action, NULL),
                   bids = verb == RH_WZ_DO_BID;
    g_autofree char *id = g_strdup_printf(bids ? RH_WZ_SPRITE_BID : RH_WZ_SPRITE_SUIT, value);
    g_autofree char *label = bids ? g_strdup_printf(_("Bid %d"), value)
                                  : g_strdup_printf(_("Name %s as trump"), rh_wz_suit_name(value));
    RhWzPlate plate = {
        .fill = 0xfffdf5,
        .ink = bids
                   ? RH_WZ_NIGHT
                   : rh_suit_colour(
                         value, stage->frame->preferences.values[RH_WZ_PREFER_FOUR_COLOURS].number),
        .edge = RH_WZ_GOLD,
        .suit = bids ? 0 : 1 + value};

    RH_FORMAT(plate.title, legal ? "%d" : "✗", value);

    RhSprite *sprite = rh_wz_add_plate(stage, RH_WZ_LAYER_CHOICES, box, id, &plate);

    sprite->kind = RH_WZ_TARGET_ACTION + (int)verb;
    sprite->value = value;
    sprite->opacity = legal ? 1 : 0.4;
    sprite->flags |= legal && stage->deciding ? RH_SPRITE_OFFERED : 0;
    rh_sprite_label(sprite, label, NULL);
}

static void add_choices(const RhWzStage *stage, RhRect box)
{
    const gboolean bids = stage->view->phase == RH_WZ_PHASE_BID;
    const int count = bids ? stage->view->round.number + 1 : RH_WZ_SUITS;
    const int rows = (count + 6) / 7, across = (count + rows - 1) / rows;
    const double caption = round(1.9 * stage->line);
    const double side = floor(
        MAX(4, MIN(MIN(box.width / across, (box.height - caption) / rows), 3.4 * stage->line)));
    const RhPoint corner = {round(box.x + (box.width - side * across) / 2),
                            round(box.y + (box.height - side * rows + caption) / 2)};
    const double wide = floor(MIN(box.width, 17 * stage->line));
    RhWzPlate question = {.fill = RH_WZ_NIGHT, .ink = 0xffffff};

    RH_FORMAT(question.title, "%s",
              bids ? _("How many tricks will you take?") : _("Which suit is to be trump?"));
    rh_wz_add_plate(
        stage, RH_WZ_LAYER_CHOICES,
        (RhRect){round(box.x + (box.width - wide) / 2), corner.y - caption - 2, wide, caption},
        "question", &question);
    for (int i = 0; i < count; i++) {
        const int row = i / across;

        add_choice(
            stage,
            rh_rect_inset(
                (RhRect){corner.x + side * (i % across), corner.y + side * row, side, side}, 1),
            bids ? RH_WZ_DO_BID : RH_WZ_DO_TRUMP, i);
    }
}

void rh_wz_add_middle(const RhWzStage *stage)
{
    const RhWzState *view = stage->view;
    const RhWzRound *round = &view->round;
    const RhRect middle = stage->middle;
    const double side = floor(MIN(middle.width * 0.17, 6.5 * stage->line));
    /* With room to spare, the trick lies in the very middle. */
    const double right = middle.width > 36 * stage->line ? side + stage->gap : 0;
    const RhRect rest = {middle.x + side + stage->gap, middle.y,
                         middle.width - side - stage->gap - right, middle.height};

    if (view->phase == RH_WZ_PHASE_START)
        return;
    add_trump(stage, (RhRect){middle.x, middle.y, side, middle.height});
    /* A finished trick stays until the next is led. */
    if (view->play_count > 0)
        rh_wz_add_trick(stage, view->play_count - (round->count ? round->count : round->seats),
                        rest, RH_WZ_LAYER_CARDS);
    else if (view->phase < RH_WZ_PHASE_PLAY && rh_wz_to_act((const RhState *)view) == stage->home &&
             round->hands[stage->home])
        add_choices(stage, rest);
}
