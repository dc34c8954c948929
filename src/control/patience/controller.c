#include "control/patience/controller.h"

#include "control/patience/manual.h"
#include "control/patience/referee.h"
#include "control/solitaire/controller.h"
#include "engine/language.h"
#include "games/patience/definition/definition.h"

static const RhKeyHelp key_help[] = {
    {"d", N_("Draw from the stock, or redeal")},
    {"1...9 0", N_("Pick up a pile’s cards, or put cards on it; twice to play them")},
    {"w", N_("Pick up the top of the waste; twice to play it")},
    {"c", N_("Put the card in a free cell, or pick up each cell’s card in turn")},
    {"r", N_("Pick up each card of the reserve in turn")},
    {"s", N_("Pick up the top of the stock, where that is face up")},
    {"f", N_("Send up the card that is picked up, or else all that are safe")},
    {"a", N_("Finish a game that is sure to be won")},
    {"<Control>d", N_("Deal by number")},
    {"<Control>c", N_("Copy the deal")},
    {"<Control>v", N_("Paste a deal")},
    {0},
};

/* A deal is its number, unless it was given as a board. */
static char *write_deal(const RhSetup *setup)
{
    const char *board = json_object_get_string_member_with_default(
        json_node_get_object(setup->content), RH_PT_BOARD_KEY, NULL);

    if (board || !rh_setup_has_seed(setup))
        return g_strdup(board ? board : "");
    return g_strdup_printf("%" G_GUINT64_FORMAT, setup->seed);
}

static const RhDealing dealing = {
    write_deal,
    N_("The deal is copied."),
    N_("The clipboard holds no text. A deal is its number, or its cards with a line for each "
       "pile."),
};

static gpointer prepare(const RhState *view, const RhSelection *selection)
{
    return rh_sol_prepare(&rh_pt_referee, view);
}

static void arrive(const RhSituation *situation, RhResponse *response)
{
    rh_sol_arrive(&rh_pt_referee, situation, response);
}

static void fill_panel(const RhSituation *situation, RhPanel *panel)
{
    rh_sol_fill_panel(&rh_pt_referee, situation, panel);
}

const RhController rh_pt_controller = {
    RH_SOL_CONTROLLER,        .key_help = key_help,
    .dealing = &dealing,      .write_manual = rh_pt_write_manual,
    .prepare = prepare,       .arrive = arrive,
    .fill_panel = fill_panel,
};
