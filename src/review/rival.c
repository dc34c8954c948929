#include "review/rival.h"

#define RIVAL_PURPOSE (G_GUINT64_CONSTANT(0x5e2) << 32)

const RhBot *rh_review_rival(const RhGame *game)
{
    const RhBot *const *bot = game->bots;

    while (bot[1])
        bot++;
    return *bot;
}

RhOutcome rh_review_play_rival(const RhSetup *setup, RhSearch *search)
{
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    const RhBot *bots[RH_MAX_SEATS];

    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        bots[seat] = rh_review_rival(setup->game);
    search->rng = rh_setup_rng(setup, RIVAL_PURPOSE);
    rh_bots_play_out(setup->game, bots, state, search);
    return rh_game_outcome(setup->game, state);
}
