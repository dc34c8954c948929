#include "draw/cards/backgrounds.h"
#include "draw/solitaire/painter.h"
#include "draw/solitaire/parts.h"

static RhCardLook look_of(const RhSolStage *stage, int face, RhCardSide side)
{
    return (RhCardLook){
        .rank = (guint8)(face % RH_SOL_RANKS + 1),
        .suit = (guint8)(face / RH_SOL_RANKS),
        .side = face < RH_SOL_UNKNOWN ? side : RH_CARD_BACK,
        .face = stage->layout.face,
        .back = rh_sol_preference(stage->frame, RH_SOL_PREFER_BACK),
        .four_colour = rh_sol_preference(stage->frame, RH_SOL_PREFER_FOUR_COLOURS),
    };
}

static RhCardLook look_where_laid(const RhSolStage *stage, int index)
{
    const RhSolCard *card = &stage->table->cards[index];

    if (rh_sol_is_face_up(stage->table, index))
        return look_of(stage, card->face, RH_CARD_FRONT);
    if (stage->table->places[card->place].role == RH_SOL_PILE)
        return look_of(stage, card->face, stage->layout.reveals ? RH_CARD_VEILED : RH_CARD_BACK);

    RhCardLook look = look_of(stage, card->face, RH_CARD_BACK);

    look.flat = rh_sol_height(stage->table, index) > 0;
    return look;
}

static gboolean is_carried(const RhSolStage *stage, int index)
{
    const RhSolOverlay *overlay = &stage->overlay;

    return overlay->grip >= RH_SOL_GRIP_DRAGGED && index >= overlay->card &&
           stage->table->cards[index].place == stage->table->cards[overlay->card].place;
}

static void draw_shade(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    rh_paint_rounded(cr, (RhRect){0, 0, width, height}, rh_card_radius(width));
    rh_paint_colour(cr, 0x10141c, theme->high_contrast ? 0.24 : 0.16);
    cairo_fill(cr);
}

static void add_card(const RhSolStage *stage, int index)
{
    const RhSolCard *card = &stage->table->cards[index];
    const RhSolLaid *laid = &stage->layout.cards[index];
    const int layer = RH_SOL_LAYER_CARDS + rh_sol_height(stage->table, index);
    RhSprite *sprite = rh_scene_add(stage->scene, layer, laid->box, RH_SOL_PICTURE_ID, card->id);

    rh_card_dress(stage->scene, sprite, look_where_laid(stage, index));
    sprite->opacity = laid->buried ? 0 : 1;
    if (is_carried(stage, index)) {
        sprite->flags |= RH_SPRITE_INSTANT | RH_SPRITE_CARRIED;
        sprite->layer += RH_SOL_LAYER_HELD;
    } else if (card->dimmed && !stage->frame->miniature) {
        /* A sprite of its own, so that the card keeps its picture and does not turn over. */
        rh_scene_draw(stage->scene,
                      rh_scene_add(stage->scene, layer, laid->box, RH_SOL_SHADE_ID, card->id),
                      draw_shade, NULL, 0);
    }
    if (laid->listed) {
        RhCardLook look = look_of(stage, card->face, RH_CARD_FRONT);

        look.face = RH_CARD_FACE_SIMPLE;
        rh_card_dress(
            stage->scene,
            rh_scene_add(stage->scene, RH_SOL_LAYER_PLACES, laid->showing, "peek:%d", card->id),
            look);
    }
}

/* Before the deal the cards wait on the stock, or else at the foot of the table. */
static void add_pack(const RhSolStage *stage)
{
    const RhSolLayout *layout = &stage->layout;
    const int stock = rh_sol_first(stage->table, RH_SOL_STOCK);
    const RhRect foot = {(stage->scene->width - layout->card_width) / 2,
                         stage->scene->height - layout->card_height, layout->card_width,
                         layout->card_height};
    RhCardLook look = look_of(stage, RH_SOL_UNKNOWN, RH_CARD_BACK);

    look.flat = TRUE;
    for (int id = 0; id < stage->table->form.card_count; id++) {
        const RhRect box = stock == RH_SOL_NOWHERE ? foot : rh_sol_layout_place(layout, stock);

        rh_card_dress(stage->scene,
                      rh_scene_add(stage->scene, RH_SOL_LAYER_CARDS, box, RH_SOL_PICTURE_ID, id),
                      look);
    }
}

static void add_background(const RhSolStage *stage)
{
    const int background = rh_sol_preference(stage->frame, RH_SOL_PREFER_BACKGROUND);
    RhSprite *sprite =
        rh_scene_add(stage->scene, RH_SOL_LAYER_BACKGROUND,
                     (RhRect){0, 0, stage->scene->width, stage->scene->height}, "background");

    rh_scene_draw(stage->scene, sprite, rh_card_background_draw, &background, sizeof background);
}

void rh_sol_compose(RhScene *scene, RhSolDescribeFunc describe, const RhState *view,
                    const RhFrame *frame)
{
    RhSolTable table = {0};
    RhSolStage stage = {scene, frame, &table};

    describe(view, frame->viewer == RH_ALL_SEEING, &table);
    rh_sol_layout(&stage.layout, &table, frame);
    if (frame->overlay)
        stage.overlay = *(const RhSolOverlay *)frame->overlay;
    add_background(&stage);
    rh_sol_add_markings(&stage);
    if (table.undealt)
        add_pack(&stage);
    for (int index = 0; index < table.card_count; index++)
        add_card(&stage, index);
    rh_sol_add_overlay(&stage);
    rh_sol_add_targets(&stage);
}
