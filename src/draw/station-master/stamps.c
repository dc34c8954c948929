#include "draw/station-master/stamps.h"

#include "draw/station-master/art/pen.h"
#include "draw/station-master/looks.h"
#include "engine/text.h"

#define TAG_FONT_SHARE 0.62

typedef struct {
    int kind;
    int value;
} Icon;

typedef struct {
    RhColour fill;
    RhColour edge;
    double amount;
} Plate;

typedef struct {
    RhColour fill;
    RhColour ink;
    int align;
    char text[160];
} Words;

typedef struct {
    RhSmTrainLook train;
    gboolean on_panel;
} Consist;

static void draw_icon(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const Icon *icon = params;
    const RhSmPalette *palette = rh_sm_palette(theme);
    const RhRect box = {0, 0, width, height};

    switch ((RhSmIcon)icon->kind) {
    case RH_SM_ICON_FEDORA:
        rh_sm_art_fedora(cr, box);
        break;
    case RH_SM_ICON_WARNING:
        rh_sm_art_warning(cr, box, icon->value);
        break;
    case RH_SM_ICON_BLAST:
        rh_sm_art_blast(cr, box);
        break;
    case RH_SM_ICON_DIE:
        rh_sm_art_die(cr, box, icon->value);
        break;
    case RH_SM_ICON_LOAD:
        rh_sm_art_load(cr, box, icon->value);
        break;
    case RH_SM_ICON_LABORER:
        rh_sm_pen_disc(cr, width / 2, height / 2, width / 2);
        rh_sm_pen_inked(cr, RH_SM_CREAM, palette->accent, 2);
        rh_sm_art_laborer(cr, rh_rect_inset(box, width * 0.14));
        break;
    case RH_SM_ICON_IMPROVEMENT:
        rh_sm_pen_disc(cr, width / 2, height / 2, width / 2 - 0.5);
        rh_sm_pen_inked(cr, 0xfff3c4, 0xb8860b, MAX(1, width * 0.07));
        rh_sm_art_figure(cr, rh_rect_inset(box, width * 0.17), icon->value);
        break;
    case RH_SM_ICON_TREE:
        rh_sm_art_tree(cr, box, theme, icon->value);
        break;
    case RH_SM_ICON_SEMAPHORE:
        rh_sm_art_signal(cr, box, theme->dark ? 0xc8c4d0 : RH_SM_IRON, icon->value);
        break;
    case RH_SM_ICON_LAMP:
        rh_sm_art_signal(cr, box, palette->panel_faint, icon->value);
        break;
    case RH_SM_ICON_FLAG:
        rh_sm_art_flag(cr, box, theme, icon->value);
        break;
    case RH_SM_ICON_PUFF:
        rh_sm_art_puff(cr, box);
        break;
    case RH_SM_ICON_SPARK:
        rh_sm_art_spark(cr, box);
        break;
    case RH_SM_ICON_CUT:
        rh_sm_art_cut(cr, box, icon->value ? palette->accent : palette->edge, palette->on_accent);
        break;
    case RH_SM_ICON_FORK:
        rh_sm_art_fork(cr, box, palette->paper, palette->accent);
        break;
    case RH_SM_ICON_SHAPE:
        rh_sm_art_shape(cr, box, theme, icon->value);
        break;
    }
}

RhSprite *rh_sm_stamp_icon(RhScene *scene, RhSprite *sprite, RhSmIcon icon, int value)
{
    sprite->bleed = 2;
    rh_scene_draw(scene, sprite, draw_icon, &(Icon){icon, value}, sizeof(Icon));
    return sprite;
}

static void draw_plate(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const Plate *plate = params;

    rh_sm_pen_box(cr, 0.5, 0.5, width - 1, height - 1, plate->amount);
    rh_sm_pen_inked(cr, plate->fill, plate->edge, 1);
}

RhSprite *rh_sm_stamp_plate(RhScene *scene, RhSprite *sprite, RhColour fill, RhColour edge,
                            double radius)
{
    rh_scene_draw(scene, sprite, draw_plate, &(Plate){fill, edge, radius}, sizeof(Plate));
    return sprite;
}

static void draw_glow(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const Plate *glow = params;
    const double side = MIN(width, height);
    const double line = MAX(1.5, side * 0.016) * (0.7 + glow->amount);

    rh_paint_rounded(cr, rh_rect_inset((RhRect){0, 0, width, height}, line / 2),
                     MAX(4, side * 0.08));
    rh_paint_colour(cr, glow->fill, 0.03 + 0.13 * glow->amount);
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, glow->fill, theme->high_contrast ? 1 : 0.3 + 0.7 * glow->amount);
    cairo_set_line_width(cr, line);
    cairo_stroke(cr);
}

RhSprite *rh_sm_stamp_glow(RhScene *scene, RhSprite *sprite, RhColour colour, double strength)
{
    rh_scene_draw(scene, sprite, draw_glow, &(Plate){colour, colour, strength}, sizeof(Plate));
    return sprite;
}

static void draw_tag(cairo_t *cr, double width, double height, const RhTheme *theme,
                     const void *params)
{
    const Words *tag = params;
    const RhRect box = {0, 0, width, height};

    rh_paint_shadow(cr, box, height / 2, height * 0.14, 0.3);
    rh_paint_rounded(cr, rh_rect_inset(box, 0.5), height / 2);
    rh_sm_pen_inked(cr, tag->fill, rh_colour_mix(tag->fill, tag->ink, 0.45), 1);
    rh_sm_pen_bold(cr, (RhRect){height * 0.15, 0, width - height * 0.3, height},
                   height * TAG_FONT_SHARE, tag->ink, tag->text);
}

RhSprite *rh_sm_stamp_tag(RhScene *scene, RhSprite *sprite, const char *text, RhColour fill,
                          RhColour ink)
{
    Words tag = {.fill = fill, .ink = ink};

    RH_FORMAT(tag.text, "%s", text);
    sprite->bleed = sprite->box.height * 0.15;
    rh_scene_draw(scene, sprite, draw_tag, &tag, sizeof tag);
    return sprite;
}

double rh_sm_tag_width(const char *text, double height)
{
    const RhFont font = {.size = height * TAG_FONT_SHARE, .bold = TRUE};

    return ceil(rh_text_width(font, text) + height * 0.8);
}

static void draw_words(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const Words *words = params;
    const RhRect box = {0, 0, MAX(width, height), MIN(width, height)};
    const RhFont font = {box.height * 0.72, box.height * 0.58, .bold = TRUE, .align = words->align};

    if (height > width) {
        cairo_translate(cr, 0, height);
        cairo_rotate(cr, -G_PI_2);
    }
    rh_paint_colour(cr, words->ink, 1);
    rh_paint_text(cr, box, font, words->text);
}

RhSprite *rh_sm_stamp_words(RhScene *scene, RhSprite *sprite, const char *text, RhColour ink,
                            PangoAlignment align)
{
    Words words = {.ink = ink, .align = align};

    RH_FORMAT(words.text, "%s", text);
    rh_scene_draw(scene, sprite, draw_words, &words, sizeof words);
    return sprite;
}

static void draw_car(cairo_t *cr, double width, double height, const RhTheme *theme,
                     const void *params)
{
    rh_sm_art_car(cr, (RhRect){0, 0, width, height}, theme, *(const RhSmCarLook *)params);
}

RhSprite *rh_sm_stamp_car(RhScene *scene, RhSprite *sprite, RhSmCarLook look)
{

    sprite->bleed = 1;
    rh_scene_draw(scene, sprite, draw_car, &look, sizeof look);
    return sprite;
}

static void draw_train(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const Consist *consist = params;
    const RhTheme lighting = {theme->dark || consist->on_panel, theme->high_contrast};

    rh_sm_art_train(cr, (RhRect){0, 0, width, height}, &lighting, &consist->train);
}

static RhSprite *stamp_consist(RhScene *scene, RhSprite *sprite, Consist consist)
{
    sprite->bleed = 1;
    rh_scene_draw(scene, sprite, draw_train, &consist, sizeof consist);
    return sprite;
}

RhSprite *rh_sm_stamp_train(RhScene *scene, RhSprite *sprite, const RhSmState *view,
                            const RhSmTrain *train, gboolean on_panel)
{
    return stamp_consist(scene, sprite, (Consist){rh_sm_train_look(view, train), on_panel});
}

RhSprite *rh_sm_stamp_engine(RhScene *scene, RhSprite *sprite, const RhSmRules *rules, int train)
{
    return stamp_consist(scene, sprite, (Consist){{train, rh_sm_livery(rules, train)}});
}

static void draw_card(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const RhRect box = {0, 0, width, height};
    const double side = MIN(width, height);

    rh_paint_shadow(cr, box, side * 0.08, side * 0.05, 0.3);
    rh_sm_art_card(cr, box, theme, params);
}

RhSprite *rh_sm_stamp_card(RhScene *scene, RhSprite *sprite, const RhSmRules *rules, int card)
{
    const RhSmCardFace face = rh_sm_card_face(rules, card);

    sprite->bleed = MIN(sprite->box.width, sprite->box.height) * 0.05;
    rh_scene_draw(scene, sprite, draw_card, &face, sizeof face);
    return sprite;
}
