/* The sprites that the pointer, the keyboard, screen readers and remarks point at. */
#include "draw/cards/names.h"
#include "draw/klondike/parts.h"
#include "engine/language.h"

static gboolean is_choosing(const RhKlStage *stage)
{
    return stage->held && stage->overlay.grip == RH_KL_GRIP_PICKED;
}

/* Whether the card that is picked up may go to a place. `suit` says which foundation is meant. */
static gboolean welcomes(const RhKlStage *stage, int place, RhKlSuit suit)
{
    const RhKlCard card = stage->overlay.card;

    return is_choosing(stage) && (place != RH_KL_FOUNDATION || suit == rh_kl_card_suit(card)) &&
           rh_kl_position_allows(&stage->view->position, (RhKlMove){card, place});
}

/* Takes the label. */
static void name(RhSprite *sprite, char *label, RhKlSpriteKind kind, int value, gboolean offered)
{
    rh_sprite_label(sprite, label, NULL);
    g_free(label);
    sprite->kind = kind;
    sprite->value = value;
    if (offered)
        sprite->flags |= RH_SPRITE_OFFERED;
}

static char *describe_card(const RhKlStage *stage, const RhKlLaid *laid)
{
    const int place = laid->spot.place;
    g_autofree char *card =
        rh_card_spoken_name(rh_kl_card_rank(laid->card), (RhSuit)rh_kl_card_suit(laid->card));

    if (is_choosing(stage) && laid == stage->held)
        return g_strdup_printf(_("%s, picked up"), card);
    if (place == RH_KL_STOCK)
        return g_strdup_printf(_("%1$s, number %2$d in the stock"), card,
                               laid->spot.index - stage->view->position.waste_count + 1);
    if (place == RH_KL_WASTE)
        return laid->on_top ? g_strdup_printf(_("%s, on top of the waste"), card)
                            : g_strdup_printf(_("%s, in the waste"), card);
    if (place == RH_KL_FOUNDATION)
        return g_strdup_printf(_("%s, on its foundation"), card);
    if (!laid->face_up)
        return g_strdup_printf(_("%1$s, face down in pile %2$d"), card, place + 1);
    return laid->on_top ? g_strdup_printf(_("%1$s, on top of pile %2$d"), card, place + 1)
                        : g_strdup_printf(_("%1$s, in pile %2$d"), card, place + 1);
}

static gboolean shows(const RhKlStage *stage, const RhKlLaid *laid)
{
    if (!laid->face_up)
        return stage->layout.reveals;
    return laid->on_top || laid->spot.place < RH_KL_PILES || laid->showing.width < laid->box.width;
}

static gboolean is_offered(const RhKlStage *stage, const RhKlLaid *laid)
{
    if (is_choosing(stage))
        return laid == stage->held ||
               (laid->on_top && welcomes(stage, laid->spot.place, rh_kl_card_suit(laid->card)));
    return laid->face_up && (laid->on_top || laid->spot.place < RH_KL_PILES);
}

static void add_card(const RhKlStage *stage, const RhKlLaid *laid)
{
    const int turn = laid->spot.index - stage->view->position.waste_count;
    const gboolean peeks = laid->spot.place == RH_KL_STOCK && stage->layout.reveals;
    RhSprite *sprite = rh_scene_add(stage->scene, RH_KL_LAYER_TARGETS + 1,
                                    peeks ? rh_kl_layout_peek(&stage->layout, turn) : laid->showing,
                                    "card:%s", rh_kl_card_text(laid->card));

    if (!shows(stage, laid))
        return;
    if (laid->spot.place < RH_KL_PILES && laid->face_up)
        sprite->flags |= RH_SPRITE_IN_COLUMN;
    if (laid->face_up)
        name(sprite, describe_card(stage, laid), RH_KL_SPRITE_CARD, laid->card,
             is_offered(stage, laid));
    else
        name(sprite, describe_card(stage, laid), RH_KL_SPRITE_PLACE, laid->spot.place, FALSE);
}

/* A pile's own sprite covers its face-down cards, or the empty place. */
static void add_pile(const RhKlStage *stage, int place)
{
    const RhKlPile *pile = &stage->view->position.piles[place];
    RhSprite *sprite =
        rh_scene_add(stage->scene, RH_KL_LAYER_TARGETS,
                     rh_kl_layout_place(&stage->layout, place, 0), "pile:%d", place + 1);

    if (pile->count == 0) {
        sprite->flags |= RH_SPRITE_IN_COLUMN;
        name(sprite, g_strdup_printf(_("Pile %d, empty"), place + 1), RH_KL_SPRITE_PLACE, place,
             welcomes(stage, place, 0));
    } else if (pile->down > 0) {
        sprite->box.height = MAX(
            1, rh_kl_spread_find(&stage->spread, pile->cards[pile->down])->box.y - sprite->box.y);
        name(sprite,
             g_strdup_printf(ngettext("Pile %1$d, %2$d card face down",
                                      "Pile %1$d, %2$d cards face down", pile->down),
                             place + 1, pile->down),
             RH_KL_SPRITE_PLACE, place, FALSE);
    }
}

static void add_foundation(const RhKlStage *stage, RhKlSuit suit)
{
    static const char *const empty[RH_KL_SUITS] = {
        N_("Foundation of clubs, empty"),
        N_("Foundation of diamonds, empty"),
        N_("Foundation of hearts, empty"),
        N_("Foundation of spades, empty"),
    };
    RhSprite *sprite = rh_scene_add(stage->scene, RH_KL_LAYER_TARGETS,
                                    rh_kl_layout_place(&stage->layout, RH_KL_FOUNDATION, suit),
                                    "foundation:%c", "CDHS"[suit]);

    if (stage->view->position.foundations[suit] == 0)
        name(sprite, g_strdup(_(empty[suit])), RH_KL_SPRITE_PLACE, RH_KL_FOUNDATION,
             welcomes(stage, RH_KL_FOUNDATION, suit));
}

static char *describe_stock(const RhKlPosition *position)
{
    const int count = position->talon_count - position->waste_count;

    if (count > 0)
        return g_strdup_printf(ngettext("Stock, %d card", "Stock, %d cards", count), count);
    return g_strdup(position->talon_count > 0 ? _("Stock, empty: turn the waste over")
                                              : _("Stock, empty"));
}

static void add_talon(const RhKlStage *stage)
{
    const RhKlPosition *position = &stage->view->position;
    RhRect box = rh_kl_layout_place(&stage->layout, RH_KL_STOCK, 0);
    const double rise = box.y - rh_kl_spread_top(&stage->spread, &stage->layout, RH_KL_STOCK, 0).y;

    box.y -= rise;
    box.height += rise;
    name(rh_scene_add(stage->scene, RH_KL_LAYER_TARGETS, box, "stock"), describe_stock(position),
         RH_KL_SPRITE_PLACE, RH_KL_STOCK, position->talon_count > 0 && !is_choosing(stage));

    RhSprite *waste =
        rh_scene_add(stage->scene, RH_KL_LAYER_TARGETS,
                     rh_kl_spread_top(&stage->spread, &stage->layout, RH_KL_WASTE, 0), "waste");

    if (position->waste_count == 0)
        name(waste, g_strdup(_("Waste, empty")), RH_KL_SPRITE_PLACE, RH_KL_WASTE, FALSE);
}

void rh_kl_add_targets(const RhKlStage *stage)
{
    add_talon(stage);
    for (RhKlSuit suit = RH_KL_CLUBS; suit <= RH_KL_SPADES; suit++)
        add_foundation(stage, suit);
    for (int pile = 0; pile < RH_KL_PILES; pile++)
        add_pile(stage, pile);
    for (int i = 0; i < stage->spread.count; i++) {
        if (stage->spread.cards[i].card < RH_KL_CARDS)
            add_card(stage, &stage->spread.cards[i]);
    }
}
