#include "control/klondike/controller.h"

#include "control/klondike/manual.h"
#include "control/klondike/referee.h"
#include "control/solitaire/controller.h"
#include "engine/language.h"
#include "games/klondike/deals/deal-text.h"

static const RhKeyHelp key_help[] = {
    {"d", N_("Draw from the stock")},
    {"1...7", N_("Pick up a pile’s cards, or put cards on it; twice to play them")},
    {"w", N_("Pick up the top of the waste; twice to play it")},
    {"f", N_("Send up the card that is picked up, or else all that are safe")},
    {"a", N_("Finish a game that is sure to be won")},
    {"<Control>d", N_("Deal by number")},
    {"<Control>c", N_("Copy the deal")},
    {"<Control>v", N_("Paste a deal")},
    {0},
};

static const RhDealing dealing = {
    rh_kl_deal_of_setup,
    N_("The deal is copied, as its 52 cards in order."),
    N_("The clipboard holds no text. A deal is its number, or its 52 cards in order, such as “AS "
       "TD 9H…”."),
};

static gpointer prepare(const RhState *view, const RhSelection *selection)
{
    return rh_sol_prepare(&rh_kl_referee, view);
}

static void arrive(const RhSituation *situation, RhResponse *response)
{
    rh_sol_arrive(&rh_kl_referee, situation, response);
}

static void fill_panel(const RhSituation *situation, RhPanel *panel)
{
    rh_sol_fill_panel(&rh_kl_referee, situation, panel);
}

const RhController rh_kl_controller = {
    RH_SOL_CONTROLLER,        .key_help = key_help,
    .dealing = &dealing,      .write_manual = rh_kl_write_manual,
    .prepare = prepare,       .arrive = arrive,
    .fill_panel = fill_panel,
};
