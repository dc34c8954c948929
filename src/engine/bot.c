#include "engine/bot.h"

#include "engine/game-table.h"
#include "engine/language.h"

const RhBot rh_random_bot = {.name = "random", .label = N_("Random")};

const RhBot *rh_bot_find(const RhGame *game, const char *name, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);

    for (const RhBot *const *bot = game->bots; *bot; bot++) {
        if (g_ascii_strcasecmp((*bot)->name, name) == 0)
            return *bot;
        rh_text_append_item(known, (*bot)->name);
    }
    rh_fail(error, RH_ERROR_USAGE, _("There is no bot called “%1$s”. The bots are: %2$s."), name,
            known->str);
    return NULL;
}

void rh_bot_decide(const RhGame *game, const RhBot *bot, const RhState *state, RhSearch *search,
                   RhActions *plan)
{
    plan->len = 0;
    if (game->stalled && game->stalled(state))
        return;
    if (bot->plan) {
        g_autoptr(RhState) view = g_memdup2(state, game->state_size);

        game->conceal(view, game->to_act(state));
        search->checkpoint = bot->checkpoint;
        bot->plan(view, search, plan);
        return;
    }
    game->legal(state, plan);
    if (plan->len > 1) {
        plan->items[0] = plan->items[rh_rng_below(&search->rng, plan->len)];
        plan->len = 1;
    }
}

guint rh_bots_play_out(const RhGame *game, const RhBot *const *bots, RhState *state,
                       RhSearch *search)
{
    g_auto(RhActions) plan = {0};
    guint played = 0;

    for (int seat; (seat = game->to_act(state)) != RH_NO_SEAT && !rh_search_stopped(search);) {
        rh_bot_decide(game, bots[seat], state, search, &plan);
        if (plan.len == 0)
            break;
        for (guint i = 0; i < plan.len && game->to_act(state) == seat; i++, played++) {
            /* A random pick came from `legal`, so it needs no second look. */
            g_return_val_if_fail(!bots[seat]->plan || game->check(state, &plan.items[i], NULL),
                                 played);
            game->apply(state, &plan.items[i], NULL);
            game->advance(state, NULL);
        }
    }
    return played;
}
