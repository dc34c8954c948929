#include "control/wizard/manual.h"

#include "draw/wizard/painter.h"
#include "engine/language.h"

static const char *const rules[][2] = {
    {N_("A round"),
     N_("In round 1 each seat gets one card, in round 2 two, and so on until all 60 "
        "are dealt, or for five rounds in a short game. The highest total then wins.")},
    {N_("Trump"),
     N_("The next card is turned up, and its suit is trump. A jester means none, and "
        "on a wizard the dealer names a suit. The last round of a full game has none.")},
    {N_("Bids"), N_("From the dealer’s left, each seat says how many tricks it will take.")},
    {N_("A trick"), N_("The first card that is not a jester sets the suit, which you must follow "
                       "if you can. A wizard or a jester may always be played. If a wizard comes "
                       "before any suit card, anything goes.")},
    {N_("Who takes it"), N_("The first wizard; or else the highest trump; or else the highest card "
                            "of the led suit. Aces are high. The winner leads the next trick.")},
    {N_("Scoring"), N_("An exact bid earns 20, and 10 for each trick. Any other result loses 10 "
                       "for each trick over or under.")},
};

void rh_wz_write_manual(const RhGame *game, RhManual *manual)
{
    RhPicture *cover = rh_manual_add_drawing(manual, 0, 190, rh_wz_painter.draw_cover, NULL, 0,
                                             _("A jester, an ace and a wizard"));

    cover->radius = 12;
    rh_manual_add_section(manual, _("The Goal"),
                          _("Say how many tricks you will take, and take exactly that many"))
        ->picture = cover;

    RhManualSection *list = rh_manual_add_section(manual, _("The Rules"), NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
        rh_manual_add_entry(list, _(rules[i][0]), _(rules[i][1]));
}
