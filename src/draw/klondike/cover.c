/* The picture on the home page: a run fanned out on the baize. */
#include "draw/cards/backgrounds.h"
#include "draw/klondike/parts.h"

#include <math.h>

void rh_kl_draw_cover(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    static const RhCardLook fan[] = {
        {.side = RH_CARD_BACK},          {RH_RANK_ACE, RH_SUIT_SPADES},
        {10, RH_SUIT_DIAMONDS},          {RH_RANK_JACK, RH_SUIT_CLUBS},
        {RH_RANK_QUEEN, RH_SUIT_HEARTS}, {RH_RANK_KING, RH_SUIT_SPADES},
    };
    const int background = 0;
    const double card_width = MIN(height * 0.52, width * 0.23), radius = card_width * 4;

    cairo_save(cr);
    rh_card_background_draw(cr, width, height, theme, &background);
    cairo_restore(cr);
    for (gsize i = 0; i < G_N_ELEMENTS(fan); i++) {
        const double angle = ((double)i - (G_N_ELEMENTS(fan) - 1) / 2.0) * 0.135;
        const RhPoint centre = {width / 2 + radius * sin(angle),
                                height * 0.46 + radius * (1 - cos(angle))};

        rh_card_draw_at(cr, centre, card_width, angle, theme, fan[i]);
    }
}
