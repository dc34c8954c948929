/* Each seat's name, bid and tricks. */
#include "draw/wizard/parts.h"

#include "engine/language.h"

static void draw_plate(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const RhWzPlate *plate = params;
    const double usual = plate->detail[0] ? height * 0.34 : MIN(height * 0.46, width * 0.5);
    const double size = plate->size ? plate->size : usual, margin = 0.3 * size;
    const RhRect box = {0, 0, width, height};
    const RhRect text = {plate->indent + margin,
                         height / 2 - (plate->detail[0] ? 1.3 : 0.68) * size,
                         width - plate->indent - 2 * margin, 1.36 * size};

    rh_paint_rounded(cr, rh_rect_inset(box, 1.5), MIN(height * 0.24, 12));
    rh_paint_colour(cr, plate->fill,
                    plate->fill == RH_WZ_NIGHT && !theme->high_contrast ? 0.55 : 1);
    cairo_fill(cr);
    rh_paint_colour(cr, plate->ink, 1);
    if (plate->suit) {
        rh_suit_path(cr, plate->suit - 1, rh_rect_centre(box), height * 0.6);
        cairo_fill(cr);
        return;
    }
    rh_paint_text(cr, text, (RhFont){size, size * 0.7, .bold = TRUE, .align = PANGO_ALIGN_CENTER},
                  plate->title);
    if (plate->detail[0])
        rh_paint_text(cr, (RhRect){text.x, height / 2 - 0.06 * size, text.width, 1.24 * size},
                      (RhFont){size * 0.94, size * 0.62, .align = PANGO_ALIGN_CENTER},
                      plate->detail);
}

RhSprite *rh_wz_add_plate(const RhWzStage *stage, int layer, RhRect box, const char *id,
                          const RhWzPlate *plate)
{
    RhSprite *sprite = rh_scene_add(stage->scene, layer, box, "%s", id);

    rh_scene_draw(stage->scene, sprite, draw_plate, plate, sizeof *plate);
    return sprite;
}

/* A tick for a bid that stands made, and a cross for one that is past making. */
static const char *mark_of(const RhWzState *view, int seat)
{
    const RhWzRound *round = &view->round;
    const int need = round->bids[seat] - round->taken[seat];

    if (round->bids[seat] < 0 || view->phase < RH_WZ_PHASE_PLAY)
        return "";
    if (need < 0 || need > round->number - round->tricks)
        return " ✗";
    return need == 0 ? " ✓" : "";
}

const char *rh_wz_seat_name(const RhWzStage *stage, int seat)
{
    const RhAudience *audience = &stage->frame->audience;

    return seat == audience->you ? _("You") : rh_audience_name(audience, seat);
}

void rh_wz_add_seat(const RhWzStage *stage, int seat)
{
    const RhWzState *view = stage->view;
    const RhWzRound *round = &view->round;
    const RhRect box = rh_wz_plate_box(stage, seat);
    const char *name = rh_wz_seat_name(stage, seat);
    const RhWzWord progress = rh_wz_progress(view, seat);
    const gboolean deals = seat == round->dealer && view->phase != RH_WZ_PHASE_START;
    const gboolean acts = seat == rh_wz_to_act((const RhState *)view);
    RhWzPlate plate = {.fill = acts ? RH_WZ_GOLD : RH_WZ_NIGHT,
                       .ink = acts ? RH_WZ_NIGHT : 0xffffff};
    g_autofree char *id = g_strdup_printf(RH_WZ_SPRITE_SEAT, seat);
    g_autofree char *label = g_strdup_printf(_("%1$s: %2$s"), name, progress.text);
    g_autofree char *help =
        g_strdup_printf(deals ? _("The dealer, who bids last. Total: %1$d. Cards: %2$d.")
                              : _("Total: %1$d. Cards: %2$d."),
                        view->totals[seat], rh_wz_hand_size(view, seat));

    RH_FORMAT(plate.title, deals && box.width > 6.5 * stage->line ? _("%s · dealer") : "%s", name);
    if (box.width < 6.5 * stage->line && round->bids[seat] >= 0)
        RH_FORMAT(plate.detail, _("%1$d of %2$d%3$s"), round->taken[seat], round->bids[seat],
                  mark_of(view, seat));
    else
        RH_FORMAT(plate.detail, "%s%s", progress.text, mark_of(view, seat));
    rh_sprite_label(rh_wz_add_plate(stage, RH_WZ_LAYER_PLATES, box, id, &plate), label, help);
}

static void add_button(const RhWzStage *stage, RhWzShow show, const char *title)
{
    const RhRect plate = rh_wz_plate_box(stage, stage->home);
    const double width = MIN(plate.x - 2 * stage->gap, 7 * stage->line),
                 height = plate.height * 0.76;
    const gboolean shown = stage->frame->focus == (int)show;
    const RhRect box = {show == RH_WZ_SHOW_LAST_TRICK ? stage->bar.x
                                                      : stage->bar.x + stage->bar.width - width,
                        plate.y + (plate.height - height) / 2, width, height};
    RhWzPlate look = {.fill = shown ? 0xffffff : RH_WZ_NIGHT,
                      .ink = shown ? RH_WZ_NIGHT : 0xffffff};

    RH_FORMAT(look.title, "%s", title);

    RhSprite *sprite =
        rh_wz_add_plate(stage, RH_WZ_LAYER_PLATES, box,
                        show == RH_WZ_SHOW_SHEET ? "show:sheet" : "show:trick", &look);

    sprite->focus = (int)(shown ? RH_WZ_SHOW_TABLE : show);
    rh_sprite_label(sprite, title, NULL);
}

void rh_wz_add_buttons(const RhWzStage *stage)
{
    if (stage->view->round.tricks > 0)
        add_button(stage, RH_WZ_SHOW_LAST_TRICK, _("Last Trick"));
    add_button(stage, RH_WZ_SHOW_SHEET, _("Score Sheet"));
}
