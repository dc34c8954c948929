#include "draw/cards/backgrounds.h"
#include "draw/klondike/parts.h"

G_STATIC_ASSERT((int)RH_KL_CLUBS == RH_SUIT_CLUBS && (int)RH_KL_DIAMONDS == RH_SUIT_DIAMONDS &&
                (int)RH_KL_HEARTS == RH_SUIT_HEARTS && (int)RH_KL_SPADES == RH_SUIT_SPADES);

static RhCardLook look_of(const RhKlStage *stage, RhKlCard card, RhCardSide side)
{
    return (RhCardLook){
        .rank = rh_kl_card_rank(card),
        .suit = rh_kl_card_suit(card),
        .side = card < RH_KL_CARDS ? side : RH_CARD_BACK,
        .face = stage->layout.face,
        .back = rh_kl_preference(stage->frame, RH_KL_PREFER_BACK),
        .four_colour = rh_kl_preference(stage->frame, RH_KL_PREFER_FOUR_COLOURS),
    };
}

static RhCardLook look_where_laid(const RhKlStage *stage, const RhKlLaid *laid, int height)
{
    if (laid->face_up)
        return look_of(stage, laid->card, RH_CARD_FRONT);
    if (laid->spot.place != RH_KL_STOCK)
        return look_of(stage, laid->card, RH_CARD_VEILED);

    RhCardLook look = look_of(stage, laid->card, RH_CARD_BACK);

    look.flat = height > 0 && height < RH_KL_TALON_MAX;
    return look;
}

static void hold(const RhKlStage *stage, RhSprite *sprite)
{
    if (stage->overlay.grip == RH_KL_GRIP_PICKED)
        return;
    sprite->flags |= RH_SPRITE_INSTANT | RH_SPRITE_CARRIED;
    sprite->layer += RH_KL_LAYER_HELD;
}

static void add_cards(const RhKlStage *stage)
{
    for (int i = 0; i < stage->spread.count; i++) {
        const RhKlLaid *laid = &stage->spread.cards[i];
        /* The stock comes first in a spread. */
        const int height = laid->spot.place == RH_KL_STOCK ? i : laid->spot.index;
        RhSprite *sprite = rh_scene_add(stage->scene, RH_KL_LAYER_CARDS + height, laid->box,
                                        RH_KL_PICTURE_ID, laid->dealt);

        rh_card_dress(stage->scene, sprite, look_where_laid(stage, laid, height));
        sprite->opacity = laid->buried ? 0 : 1;
        if (rh_kl_laid_is_carried(laid, stage->held))
            hold(stage, sprite);
    }
}

static void add_revealed_stock(const RhKlStage *stage)
{
    const RhKlPosition *position = &stage->view->position;

    for (int i = position->waste_count; i < position->talon_count; i++) {
        RhSprite *sprite =
            rh_scene_add(stage->scene, RH_KL_LAYER_PLACES,
                         rh_kl_layout_peek(&stage->layout, i - position->waste_count), "peek:%d",
                         position->talon[i] < RH_KL_CARDS ? position->talon[i] : RH_KL_CARDS + i);
        RhCardLook look = look_of(stage, position->talon[i], RH_CARD_FRONT);

        look.face = RH_CARD_FACE_SIMPLE;
        rh_card_dress(stage->scene, sprite, look);
    }
}

static void add_background(const RhKlStage *stage)
{
    const int background = rh_kl_preference(stage->frame, RH_KL_PREFER_BACKGROUND);
    RhSprite *sprite =
        rh_scene_add(stage->scene, RH_KL_LAYER_BACKGROUND,
                     (RhRect){0, 0, stage->layout.width, stage->layout.height}, "background");

    rh_scene_draw(stage->scene, sprite, rh_card_background_draw, &background, sizeof background);
}

void rh_kl_compose(RhScene *scene, const RhState *view, const RhFrame *frame)
{
    RhKlStage stage = {scene, rh_kl_state(view), frame, rh_kl_layout(frame)};

    rh_kl_spread(&stage.spread, &stage.layout, stage.view);
    if (frame->overlay)
        stage.overlay = *(const RhKlOverlay *)frame->overlay;
    if (stage.overlay.grip != RH_KL_GRIP_NONE)
        stage.held = rh_kl_spread_find(&stage.spread, stage.overlay.card);
    add_background(&stage);
    rh_kl_add_markings(&stage);
    add_cards(&stage);
    if (stage.layout.reveals)
        add_revealed_stock(&stage);
    rh_kl_add_overlay(&stage);
    rh_kl_add_targets(&stage);
}
