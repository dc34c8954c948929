/* The trick, each card before the seat that played it. */
#include "draw/wizard/parts.h"

#include "engine/language.h"

#include <math.h>

static void draw_place(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    rh_paint_rounded(cr, rh_rect_inset((RhRect){0, 0, width, height}, 1), rh_card_radius(width));
    rh_paint_colour(cr, RH_WZ_NIGHT, 0.14);
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, 0xffffff, theme->high_contrast ? 0.8 : 0.22);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
}

/* It lies across the foot of the card, clear of the index, and moves with the lead. */
static void add_winner_tag(const RhWzStage *stage, RhRect card, const char *text)
{
    const double height = round(1.35 * stage->line), width = round(card.width + stage->gap);
    RhWzPlate tag = {.fill = RH_WZ_GOLD, .ink = RH_WZ_NIGHT, .size = (int)(0.72 * stage->line)};

    RH_FORMAT(tag.title, "%s", text);
    rh_wz_add_plate(stage, RH_WZ_LAYER_CHOICES,
                    (RhRect){round(card.x - stage->gap / 2),
                             round(card.y + card.height - height + stage->gap / 2), width, height},
                    "winner", &tag);
}

static void add_card(const RhWzStage *stage, int index, gboolean recalled)
{
    const RhWzState *view = stage->view;
    const RhWzPlay *play = &view->plays[index];
    const int trick = index / view->round.seats;
    const gboolean full = (trick + 1) * view->round.seats <= view->play_count;
    const gboolean wins =
        play->seat == (trick < view->round.tricks ? view->winners[trick] : view->round.best_seat);
    const RhWzWord id = rh_wz_card_sprite(play->seat, play->card,
                                          rh_wz_copies_played(view, play->seat, play->card, index));
    RhSprite *sprite =
        rh_scene_add(stage->scene, RH_WZ_LAYER_CARDS, rh_wz_trick_box(stage, play->seat), "%s%s",
                     recalled ? "last:" : "", id.text);
    g_autofree char *remark = g_strdup_printf(!wins  ? _("played by %s")
                                              : full ? _("won by %s")
                                                     : _("winning for %s"),
                                              rh_wz_seat_name(stage, play->seat));

    rh_wz_dress(stage, sprite, play->card);
    rh_wz_label_card(sprite, play->card, remark, NULL);
    if (wins)
        /* Translators: short tags on the card that has taken the trick, or is the best so far. */
        add_winner_tag(stage, sprite->box, full ? _("★ Takes it") : _("Winning"));
    else if (full)
        rh_wz_add_shade(stage, sprite);
}

void rh_wz_add_trick(const RhWzStage *stage)
{
    const RhWzState *view = stage->view;
    const RhWzRound *round = &view->round;
    const gboolean recalled = stage->frame->focus == RH_WZ_SHOW_LAST_TRICK && round->tricks > 0;
    /* A finished trick stays until the next is led. */
    const int first =
        MAX(0, recalled || round->count == 0 ? round->tricks - 1 : round->tricks) * round->seats;

    for (int seat = 0; seat < round->seats; seat++)
        rh_scene_draw(stage->scene,
                      rh_scene_add(stage->scene, RH_WZ_LAYER_PLATES, rh_wz_trick_box(stage, seat),
                                   "place:%d", seat),
                      draw_place, NULL, 0);
    for (int i = first; i < MIN(first + round->seats, view->play_count); i++)
        add_card(stage, i, recalled);
}
