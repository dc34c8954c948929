#include "cli/online/thought.h"

#include "cli/replies.h"
#include "platform/random.h"

typedef struct {
    const RhSetup *setup;
    const RhBot *bot;
    const RhState *view;
    RhActions *plan;
} Thought;

void rh_think(const RhSetup *setup, const RhBot *bot, const RhState *view, RhActions *plan)
{
    guint64 seed = 0;

    rh_random_fill(&seed, sizeof seed);
    rh_bot_decide(setup->game, bot, view, &(RhSearch){.rng = rh_rng_seeded(seed)}, plan);
}

static void think_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Thought *thought = data;

    rh_think(thought->setup, thought->bot, thought->view, thought->plan);
    g_task_return_boolean(task, TRUE);
}

void rh_think_and_wait(const RhSetup *setup, const RhBot *bot, const RhState *view, RhActions *plan)
{
    g_autoptr(RhState) copy = rh_game_copy_state(setup->game, view);
    g_autoptr(GAsyncResult) reply = NULL;
    g_autoptr(GTask) task = g_task_new(NULL, NULL, rh_reply_cb, &reply);
    Thought thought = {setup, bot, copy, plan};

    g_task_set_task_data(task, &thought, NULL);
    g_task_run_in_thread(task, think_in_thread);
    rh_reply_wait(&reply);
}
