#include "control/klondike/manual.h"

#include "control/solitaire/manual.h"
#include "draw/cards/backgrounds.h"
#include "draw/cards/card.h"
#include "engine/language.h"
#include "games/klondike/state/state.h"

static const RhSolEntry rules[] = {
    {N_("The foundations"), N_("Each takes one suit, in order from the ace up to the king. Its top "
                               "card may come back down to a pile.")},
    {N_("The seven piles"),
     N_("Build down in alternating colours, such as a red seven on a black eight. Any face-up card "
        "may move, with the cards that lie on it. A card that is uncovered turns up by itself.")},
    {N_("Empty piles"), N_("Only a king, alone or with cards on it, may go on an empty pile.")},
    {N_("The stock and the waste"),
     N_("Drawing turns one card on to the waste, or three in draw three. Only the top one can be "
        "played. When the stock is empty, draw again to turn the waste over: as often as you "
        "like, unless the passes through the stock are limited.")},
    {0},
};

static const RhSolEntry scoring[] = {
    {N_("A card goes to a foundation"), N_("+10")},
    {N_("A card goes from the waste to a pile"), N_("+5")},
    {N_("A card turns up in a pile"), N_("+5")},
    {N_("A card comes back from a foundation"), N_("−15")},
    {N_("The waste is turned over, in draw one"), N_("−100")},
    {N_("The waste is turned over for the third time or later, in draw three"), N_("−20")},
    {N_("A win that takes more than 30 seconds"), N_("+700,000 ÷ seconds")},
    {0},
};

static const RhSolEntry vegas[] = {
    {N_("The deck is bought"), N_("−52")},
    {N_("A card goes to a foundation"), N_("+5")},
    {N_("A card comes back from a foundation"), N_("−5")},
    {0},
};

/* A pile built down, beside a foundation built up. */
static void draw_example(cairo_t *cr, double width, double height, const RhTheme *theme,
                         const void *params)
{
    static const RhCardLook pile[] = {{.side = RH_CARD_BACK},
                                      {RH_RANK_KING, RH_SUIT_SPADES},
                                      {RH_RANK_QUEEN, RH_SUIT_HEARTS},
                                      {RH_RANK_JACK, RH_SUIT_CLUBS}};
    const int background = 0;
    const double card = height * 0.42, step = card * 0.27, middle = height / 2.0;
    const double apart = MIN(width * 0.25, card * 1.6);

    rh_card_background_draw(cr, width, height, theme, &background);
    for (int i = 0; i < (int)G_N_ELEMENTS(pile); i++) {
        const double along = (i - 1.5) * step;

        rh_card_draw_at(cr, (RhPoint){width / 2.0 - apart, middle + 0.85 * along}, card, 0, theme,
                        pile[i]);
        rh_card_draw_at(cr, (RhPoint){width / 2.0 + 0.8 * apart + along, middle}, card, 0, theme,
                        (RhCardLook){RH_RANK_ACE + i, RH_SUIT_DIAMONDS});
    }
}

static void add_goal(RhManual *manual)
{
    RhPicture *example = rh_manual_add_drawing(
        manual, 0, 190, draw_example, NULL, 0,
        _("A pile of black king, red queen and black jack, and a foundation of diamonds from the "
          "ace to the four"));

    example->radius = 12;
    rh_manual_add_section(
        manual, _("The Goal"),
        _("Move all 52 cards up to the four foundations, each suit from ace to king."))
        ->picture = example;
}

static void add_scoring(RhManual *manual)
{
    const RhKlRules *played = (const RhKlRules *)manual->rules;

    if (played && rh_kl_is_vegas(played))
        rh_sol_manual_add_list(
            manual, _("Vegas Scoring"),
            _("Usually with one pass through the stock in draw one, and three in draw three. "
              "Cumulative Vegas keeps a total, until you finish a game with other scoring."),
            vegas, TRUE);
    else
        rh_sol_manual_add_list(manual, _("Scoring"), _("The score never goes below 0."), scoring,
                               TRUE);
}

void rh_kl_write_manual(const RhGame *game, RhManual *manual)
{
    add_goal(manual);
    rh_sol_manual_add_list(manual, _("The Rules"), NULL, rules, FALSE);
    rh_sol_manual_add_gestures(manual, &(RhSolForm){0});
    add_scoring(manual);
    rh_sol_manual_add_help(manual);
}
