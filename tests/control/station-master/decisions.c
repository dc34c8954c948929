#include "decisions.h"

#include "control/station-master/controller.h"
#include "games/station-master/game.h"
#include "games/station-master/state/state.h"
#include "support/support.h"

void visit_decisions(const char *settings, guint64 seed, const char *bot_name, RhFrame *frame,
                     int stride, DecisionFunc visit, gpointer data)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, seed, settings);
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    const RhBot *bot = bot_name ? rh_bot_find(&rh_sm_game, bot_name, NULL) : NULL;
    RhSearch search = {.rng = rh_rng_seeded(seed)};
    g_auto(RhActions) plan = {0};
    int count = 0;

    while (rh_sm_state(state)->seat != RH_NO_SEAT) {
        plan.len = 0;
        if (bot)
            rh_bot_decide(&rh_sm_game, bot, state, &search, &plan);
        else
            rh_sm_game.adviser->hint(state, &search, &plan, &(RhRemark){0});
        g_assert_cmpuint(plan.len, >, 0);
        for (guint i = 0; i < plan.len; i++) {
            if (count++ % stride == 0) {
                frame->viewer = frame->audience.you = rh_sm_state(state)->seat;

                g_autoptr(RhState) view = rh_game_view(&rh_sm_game, state, frame->viewer);
                RhSituation situation = {setup, view, .can_act = TRUE, .frame = frame,
                                         .hint = {.items = plan.items + i, .len = plan.len - i}};
                g_auto(RhResponse) arrival = rh_controller_arrive(&rh_sm_controller, &situation);

                visit(&situation, data);
                rh_sm_controller.free_memo(situation.memo);
            }
            g_assert_true(rh_game_play(&rh_sm_game, state, &plan.items[i], NULL, NULL));
        }
    }
}
