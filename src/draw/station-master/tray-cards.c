/* The hand, the face-up cards, the deck and the discards. */
#include "draw/station-master/art/pen.h"
#include "draw/station-master/canvas.h"
#include "draw/station-master/describe.h"
#include "engine/language.h"

/* Adds a caption above a zone, or beside it if the tray is stacked, and returns the room left. */
static RhRect add_caption(const RhSmCanvas *canvas, RhRect zone, const char *id, const char *text)
{
    const double line = canvas->layout.text;
    const gboolean beside = canvas->layout.stacked || zone.height < 5 * line;
    const RhRect box = beside ? (RhRect){zone.x - 1, zone.y, line, zone.height}
                              : (RhRect){zone.x + 2, zone.y - line * 0.15, zone.width * 0.45, line};

    rh_sm_stamp_words(canvas->scene,
                      rh_scene_add(canvas->scene, RH_SM_LAYER_FITTING, box, "caption:%s", id), text,
                      canvas->palette->faint, beside ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
    return beside ? (RhRect){zone.x + line, zone.y, zone.width - line, zone.height}
                  : (RhRect){zone.x, zone.y + line, zone.width, zone.height - line};
}

static double card_pitch(const RhSmCanvas *canvas, RhRect room, double places)
{
    return MIN((room.width + canvas->layout.gap * 0.7) / places,
               room.height * (canvas->layout.stacked ? 1.6 : 1));
}

static RhRect card_box(const RhSmCanvas *canvas, RhRect room, double pitch, double place)
{
    return (RhRect){room.x + pitch * place, room.y, MAX(1, pitch - canvas->layout.gap * 0.7),
                    room.height};
}

static gboolean can_use(const RhSmOverlay *overlay, int card)
{
    for (guint i = 0; i < overlay->offers.len; i++) {
        const RhAction *action = &overlay->offers.items[i];

        if ((action->verb == RH_SM_DO_PLAY || action->verb == RH_SM_DO_DISCARD) &&
            action->arg[0] == card)
            return TRUE;
    }
    return FALSE;
}

static void add_glow(const RhSmCanvas *canvas, const RhSprite *card, double strength)
{
    rh_sm_stamp_glow(canvas->scene,
                     rh_scene_add(canvas->scene, RH_SM_LAYER_GLOW,
                                  rh_rect_inset(card->box, -MAX(2, canvas->layout.gap * 0.36)),
                                  "glow:%s", card->id),
                     canvas->palette->accent, strength);
}

/* On a picked card: whatever can be done with it without pointing at a square. */
static void add_card_buttons(const RhSmCanvas *canvas, RhRect card_place, int card)
{
    const RhAction actions[] = {RH_SM_ACTION(RH_SM_DO_PLAY, card),
                                RH_SM_ACTION(RH_SM_DO_DISCARD, card)};
    const double height = MIN(canvas->layout.text * 1.6, card_place.height * 0.32);

    for (gsize i = rh_sm_card_takes_square(&canvas->rules->cards[card]) ? 1 : 0;
         i < G_N_ELEMENTS(actions); i++) {
        const char *text = i == 0 ? _("Play") : _("Discard");
        const double width = MIN(card_place.width, rh_sm_tag_width(text, height));
        /* Discard keeps out of the middle, where a second click would land. */
        const RhRect box = {card_place.x + (card_place.width - width) / 2,
                            card_place.y + (card_place.height - height) * (i == 0 ? 0.5 : 1), width,
                            height};

        if (!rh_sm_offers(canvas->overlay, actions[i]))
            continue;
        rh_sprite_label(rh_sm_add_button(canvas, box, text, actions[i]),
                        rh_sm_text(i == 0 ? _("Play %s") : _("Discard %s"),
                                   rh_sm_card_name(canvas->rules, card).text)
                            .text,
                        NULL);
    }
}

static void add_hand_card(const RhSmCanvas *canvas, RhRect box, int slot)
{
    const RhSmOverlay *overlay = canvas->overlay;
    const int seat = canvas->layout.hand_seat;
    const gint8 *cards = canvas->view->offices[seat].hand.cards;
    const int card = cards[slot];
    const gboolean own = seat == canvas->view->seat, picked = own && overlay->slot == slot;
    const gboolean usable = own && can_use(overlay, card);
    int copy = 0;

    for (int i = 0; i < slot; i++)
        copy += cards[i] == card;

    RhSprite *sprite =
        rh_scene_add(canvas->scene, RH_SM_LAYER_CARD, box, RH_SM_ID_HAND, seat, card, copy);

    rh_sm_stamp_card(canvas->scene, sprite, canvas->rules, card);
    rh_sprite_label(sprite,
                    rh_sm_is_card(canvas->rules, card) ? rh_sm_card_name(canvas->rules, card).text
                                                       : _("Hidden card"),
                    rh_sm_card_help(canvas->rules, card).text);
    rh_sm_aim(sprite, RH_SM_TARGET_HAND, slot, usable);
    if (picked && overlay->dragging)
        sprite->opacity = 0.35;
    else if (own && !usable && overlay->phase == RH_SM_PHASE_DRAW && overlay->offers.len > 0)
        sprite->opacity = 0.6;
    if (picked && !overlay->dragging) {
        add_glow(canvas, sprite, 1);
        add_card_buttons(canvas, box, card);
    }
}

void rh_sm_compose_hand(const RhSmCanvas *canvas)
{
    const RhSmLayout *layout = &canvas->layout;
    const int count = canvas->view->offices[layout->hand_seat].hand.count;
    const gboolean yours = canvas->rules->seats == 1 || canvas->audience->you == layout->hand_seat;
    const RhSmText caption =
        yours ? rh_sm_text("%s", _("Your hand"))
              : rh_sm_text(_("Hand of %s"), rh_audience_name(canvas->audience, layout->hand_seat));
    const RhRect room = add_caption(canvas, layout->hand, RH_SM_SPRITE_HAND, caption.text);
    const double pitch = card_pitch(canvas, room, MAX(count, 5));

    rh_scene_add(canvas->scene, RH_SM_LAYER_GROUND,
                 (RhRect){room.x, room.y, MIN(room.width, pitch * MAX(1, count)), room.height},
                 RH_SM_SPRITE_HAND);
    for (int slot = 0; slot < count; slot++)
        add_hand_card(canvas, card_box(canvas, room, pitch, slot), slot);
}

static void draw_place(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const RhSmPalette *palette = rh_sm_palette(theme);

    rh_paint_rounded(cr, rh_rect_inset((RhRect){0, 0, width, height}, 1),
                     MIN(width, height) * 0.08);
    rh_sm_pen_dashed(cr, palette->edge, 1.2, 4);
}

/* A card, or with RH_SM_NO_CARD and nothing face down, the empty place for one. */
static RhSprite *add_pile(const RhSmCanvas *canvas, RhRect box, const char *id, int card,
                          gboolean present)
{
    RhSprite *sprite = rh_scene_add(canvas->scene, RH_SM_LAYER_VEHICLE, box, "%s", id);

    if (present)
        return rh_sm_stamp_card(canvas->scene, sprite, canvas->rules, card);
    rh_scene_draw(canvas->scene, sprite, draw_place, NULL, 0);
    return sprite;
}

static void offer_take(const RhSmCanvas *canvas, RhSprite *sprite, int place)
{
    rh_sm_aim_action(canvas, sprite, RH_SM_ACTION(RH_SM_DO_TAKE, place));
    if (sprite->flags & RH_SPRITE_OFFERED && canvas->overlay->phase == RH_SM_PHASE_DRAW &&
        canvas->overlay->slot == RH_SM_NONE)
        add_glow(canvas, sprite, 0.6);
}

static void add_count(const RhSmCanvas *canvas, const RhSprite *pile, const char *text)
{
    const double height = canvas->layout.text;
    const double width = MIN(pile->box.width, rh_sm_tag_width(text, height));
    const RhRect box = {pile->box.x + (pile->box.width - width) / 2,
                        pile->box.y + pile->box.height - height * 1.15, width, height};

    rh_sm_stamp_tag(canvas->scene,
                    rh_scene_add(canvas->scene, RH_SM_LAYER_CARD, box, "count:%s", pile->id), text,
                    canvas->palette->paper, canvas->palette->ink);
}

static void add_deck(const RhSmCanvas *canvas, RhRect box)
{
    const int count = canvas->view->cards.deck_count;
    RhSprite *deck = add_pile(canvas, box, RH_SM_SPRITE_DECK, RH_UNKNOWN, count > 0);

    rh_sprite_label(
        deck, _("Deck"),
        rh_sm_text(ngettext("%d card. Taking it is part of a Draw turn.",
                            "%d cards. Taking the top one is part of a Draw turn.", count),
                   count)
            .text);
    offer_take(canvas, deck, RH_SM_FROM_DECK);
    add_count(canvas, deck, rh_sm_text(_("Deck %d"), count).text);
}

static void add_discards(const RhSmCanvas *canvas, RhRect box)
{
    const RhSmCards *cards = &canvas->view->cards;
    const int count = cards->discard_count, slot = canvas->overlay->slot;
    const gboolean offered =
        slot != RH_SM_NONE &&
        rh_sm_offers(canvas->overlay,
                     RH_SM_ACTION(RH_SM_DO_DISCARD,
                                  canvas->view->offices[canvas->view->seat].hand.cards[slot]));
    RhSprite *pile = add_pile(canvas, box, RH_SM_SPRITE_DISCARDS,
                              count > 0 ? cards->discards[count - 1] : RH_SM_NO_CARD, count > 0);
    RhSmText help = rh_sm_text(_("A Draw turn ends with at most %d cards in hand. The rest go "
                                 "here, and become the next deck."),
                               canvas->rules->hand_limit);

    if (count > 0)
        rh_sm_text_add(&help, _("Here now: %s."),
                       rh_sm_cards_name(canvas->rules, cards->discards, count).text);
    rh_sprite_label(pile, _("Discards"), help.text);
    rh_sm_aim(pile, RH_SM_TARGET_DISCARDS, 0, offered);
    pile->opacity = offered ? 1 : 0.7;
    add_count(canvas, pile, _("Discards"));
    if (offered)
        add_glow(canvas, pile, 1);
}

void rh_sm_compose_market(const RhSmCanvas *canvas)
{
    const gboolean stacked = canvas->layout.stacked;
    const int places = canvas->rules->face_up_cards;
    RhRect room = add_caption(canvas, canvas->layout.market, "market", _("Face up"));
    const double pitch = card_pitch(canvas, room, places + (stacked ? 2 : 1.1));

    for (int place = 1; place <= places; place++) {
        const int card = canvas->view->cards.face_up[place - 1];
        RhSprite *sprite = add_pile(canvas, card_box(canvas, room, pitch, place - 1),
                                    rh_sm_sprite_face_up(place).text, card, card != RH_SM_NO_CARD);

        if (card == RH_SM_NO_CARD)
            continue;
        rh_sprite_label(
            sprite, rh_sm_text(_("%s, face up"), rh_sm_card_name(canvas->rules, card).text).text,
            rh_sm_card_help(canvas->rules, card).text);
        offer_take(canvas, sprite, place);
    }

    const RhRect piles = card_box(canvas, room, pitch, places + (stacked ? 0 : 0.1));

    add_deck(canvas, stacked ? piles : rh_sm_part(piles, 0, 0, 1, 0.48));
    add_discards(canvas, stacked ? card_box(canvas, room, pitch, places + 1)
                                 : rh_sm_part(piles, 0, 0.52, 1, 0.48));
}
