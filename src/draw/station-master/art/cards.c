#include "draw/station-master/art/art.h"
#include "draw/station-master/art/pen.h"
#include "engine/language.h"
#include "engine/text.h"
#include "games/station-master/wording/names.h"

static const char *facility_trade(const RhSmCard *card)
{
    static const char *const loads[RH_SM_CAR_TYPES] = {
        N_("Loads boxcars"), N_("Loads hoppers"), N_("Loads tanks"),
        N_("Loads reefers"), N_("Loads coaches"),
    };
    static const char *const unloads[RH_SM_CAR_TYPES] = {
        N_("Unloads boxcars"), N_("Unloads hoppers"), N_("Unloads tanks"),
        N_("Unloads reefers"), N_("Unloads coaches"),
    };

    return _((card->kind == RH_SM_CARD_SHIPPER ? loads : unloads)[card->car]);
}

static void word_modifier(RhSmCardFace *face, const RhSmCard *card)
{
    static const char *const figures[RH_SM_FIGURES] = {
        N_("More crew"),  N_("A larger box"),  N_("Better pay"),
        N_("More Moves"), N_("More Laborers"), N_("More operations"),
    };

    face->colour = 0x1f7a78;
    face->picture = card->figure;
    face->amount = card->add;
    RH_FORMAT(face->text, "%s", _(figures[card->figure]));
    RH_FORMAT(face->figures, "%s",
              rh_sm_card_takes_square(card) ? _("for a Facility") : _("for your Office"));
}

static void word_train(RhSmCardFace *face, const RhSmRules *rules, const RhSmCard *card)
{
    const RhSmClass *class = rh_sm_train_class(rules, card->train);

    face->colour = rh_sm_livery(rules, card->train);
    face->picture = card->train;
    face->car = (int)class->types;
    RH_FORMAT(face->text, "%s", rh_sm_translate(class->name));
    RH_FORMAT(face->figures, "%s",
              card->kind == RH_SM_CARD_EXTRA ? _("runs once, now") : _("runs every Day"));
}

RhSmCardFace rh_sm_card_face(const RhSmRules *rules, int card)
{
    RhSmCardFace face = {.kind = RH_SM_NONE};

    if (!rh_sm_is_card(rules, card))
        return face;

    const RhSmCard *entry = &rules->cards[card];

    face.kind = entry->kind;
    RH_FORMAT(face.title, "%s", rh_sm_card_name(rules, card).text);
    if (rh_sm_card_takes_shape(entry)) {
        const gboolean track = entry->kind == RH_SM_CARD_TRACK;

        face.colour = 0x6b6257;
        face.picture = entry->shapes[0];
        RH_FORMAT(face.text, "%s", track ? _("Straight or curve") : _("Branch a track"));
    } else if (rh_sm_card_is_facility(entry)) {
        face.colour = rh_sm_car_colour(entry->car);
        face.picture = rh_sm_building_for(entry);
        face.cargo = rh_sm_cargo_of(entry);
        face.car = rh_sm_car(entry->car, entry->kind == RH_SM_CARD_RECEIVER, 0);
        RH_FORMAT(face.text, "%s", facility_trade(entry));
        RH_FORMAT(face.figures, _("crew %1$d · pays %2$d"), entry->crew, entry->pay);
    } else if (entry->kind == RH_SM_CARD_UPGRADE) {
        face.colour = RH_SM_PULLMAN;
        RH_FORMAT(face.text, "%s", _("More passengers"));
        RH_FORMAT(face.figures, "%s", _("and Porters"));
    } else if (entry->kind == RH_SM_CARD_MODIFIER) {
        word_modifier(&face, entry);
    } else {
        word_train(&face, rules, entry);
    }
    return face;
}

/* The largest box of these proportions in the middle of another. */
static RhRect fitted(RhRect box, double width, double height)
{
    const double scale = MIN(box.width / width, box.height / height);

    return rh_rect_around(rh_rect_centre(box), width * scale, height * scale);
}

static void draw_train_picture(cairo_t *cr, const RhTheme *theme, const RhSmCardFace *face)
{
    const int types = __builtin_popcount(face->car);
    const double width = MIN(30, 100.0 / MAX(1, types));
    double x = 50 - width * types / 2;

    rh_sm_art_engine(cr, (RhRect){10, 0, 80, 40}, theme, face->picture, face->colour);
    for (guint64 left = face->car; left;) {
        rh_sm_art_car(cr, (RhRect){x + 1, 42, width - 2, 20}, theme,
                      rh_sm_usual_car(rh_sm_pop(&left), TRUE));
        x += width;
    }
}

static void draw_picture(cairo_t *cr, RhRect box, const RhTheme *theme, const RhSmCardFace *face)
{
    char amount[16];

    if (face->kind == RH_SM_CARD_TRACK || face->kind == RH_SM_CARD_TURNOUT) {
        rh_sm_art_shape(cr, box, theme, face->picture);
        return;
    }
    rh_paint_rounded(cr, box, box.width * 0.07);
    rh_sm_pen_wash(cr, theme->dark ? 0xffffff : face->colour, 0.12);
    rh_sm_pen_begin(cr, fitted(rh_rect_inset(box, box.height * 0.05), 100, 62), 100, 62);
    if (face->kind == RH_SM_CARD_UPGRADE) {
        rh_sm_art_station(cr, (RhRect){0, 0, 100, 57}, theme, 2);
    } else if (face->kind == RH_SM_CARD_MODIFIER) {
        RH_FORMAT(amount, "+%d", face->amount);
        rh_sm_art_figure(cr, (RhRect){4, 6, 50, 50}, face->picture);
        rh_sm_pen_bold(cr, (RhRect){56, 0, 44, 62}, 30, rh_sm_palette(theme)->ink, amount);
    } else if (face->kind >= RH_SM_CARD_TRAIN) {
        draw_train_picture(cr, theme, face);
    } else {
        rh_sm_art_building(cr, (RhRect){0, 0, 96, 50}, theme, face->picture);
        rh_sm_art_car(cr, (RhRect){60, 33, 40, 29}, theme, (RhSmCarLook){face->car, face->cargo});
    }
    cairo_restore(cr);
}

static void draw_back(cairo_t *cr, RhRect box, double radius)
{
    const RhPoint centre = rh_rect_centre(box);
    const double reach = MIN(box.width, box.height) * 0.25;

    rh_paint_rounded(cr, box, radius);
    rh_paint_gradient(cr, box, 0x2f5c4d, 0x1d3831);
    cairo_fill(cr);
    rh_paint_rounded(cr, rh_rect_inset(box, radius * 0.7), radius * 0.5);
    rh_sm_pen_disc(cr, centre.x, centre.y, reach);
    rh_sm_pen_stroke(cr, 0xcfae55, reach * 0.07);
    for (int spoke = 0; spoke < 6; spoke++) {
        const double dx = reach * cos(spoke * G_PI / 6), dy = reach * sin(spoke * G_PI / 6);

        RH_SM_LINE(cr, centre.x - dx, centre.y - dy, centre.x + dx, centre.y + dy);
    }
    rh_sm_pen_stroke(cr, 0xcfae55, reach * 0.06);
    rh_sm_pen_disc(cr, centre.x, centre.y, reach * 0.24);
    rh_sm_pen_fill(cr, 0xcfae55);
}

void rh_sm_art_card(cairo_t *cr, RhRect box, const RhTheme *theme, const RhSmCardFace *face)
{
    const RhSmPalette *palette = rh_sm_palette(theme);
    const double unit = MIN(box.width, box.height), radius = unit * 0.08;

    if (face->kind == RH_SM_NONE) {
        draw_back(cr, box, radius);
        return;
    }

    /* A small card keeps its title and picture, and leaves its words to the description. */
    const double size = MAX(9.5, unit * 0.125), line = size * 1.15;
    const int lines = box.width < 62 || box.height < 72      ? 0
                      : box.height < 96 || !face->figures[0] ? 1
                                                             : 2;
    const RhRect inner = rh_rect_inset(box, MAX(2, unit * 0.05));
    const double band = size * (box.width < 76 && box.height > 60 ? 2.4 : 1.7);
    const double words = inner.y + inner.height - lines * line;
    const RhFont title = {size, 7, .bold = TRUE, .wrap = band > 2 * size,
                          .align = PANGO_ALIGN_CENTER};

    cairo_save(cr);
    rh_paint_rounded(cr, rh_rect_inset(box, 0.5), radius);
    rh_sm_pen_inked(cr, palette->paper, palette->edge, 1);
    rh_sm_pen_box(cr, inner.x, inner.y, inner.width, band, radius * 0.6);
    rh_sm_pen_fill(cr, rh_colour_mix(face->colour, 0x000000, theme->high_contrast ? 0.4 : 0.08));
    rh_paint_colour(cr, 0xffffff, 1);
    rh_paint_text(cr, (RhRect){inner.x + 1, inner.y, inner.width - 2, band}, title, face->title);
    draw_picture(cr,
                 (RhRect){inner.x, inner.y + band + 2, inner.width,
                          MAX(1, words - inner.y - band - (lines ? 4 : 2))},
                 theme, face);
    if (lines > 0)
        rh_sm_pen_text(cr, (RhRect){inner.x, words, inner.width, line}, size * 0.95, palette->ink,
                       face->text);
    if (lines > 1)
        rh_sm_pen_text(cr, (RhRect){inner.x, words + line, inner.width, line}, size * 0.88,
                       palette->faint, face->figures);
    cairo_restore(cr);
}
