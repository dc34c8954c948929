#include "server/tables/bots.h"

#include "engine/json.h"
#include "server/http/metrics.h"
#include "session/bot-runner.h"
#include "session/jobs.h"
#include "session/messages.h"

enum { PAUSE_IN_DELAYS = 2, RETRY_SECONDS = 1 };

const RhBot *rh_bots_get_substitute(const RhGame *game)
{
    const RhBot *const *bot = game->bots;

    while (bot[1])
        bot++;
    return *bot;
}

static const RhState *state_of(const RhTable *table)
{
    return rh_head_get_state(rh_document_head(table->document));
}

static void forget(RhThought *thought)
{
    g_cancellable_cancel(thought->work);
    g_clear_object(&thought->work);
    rh_actions_clear(&thought->plan);
    *thought = (RhThought){0};
}

static void note_decision(RhTable *table)
{
    g_clear_object(&table->thought.work);
    table->thought.decided = TRUE;
    rh_table_stir(table);
}

static void decide(const RhSetup *setup, RhState *state, RhSearch *search, gpointer bot,
                   RhAnswer *answer)
{
    rh_bot_decide(setup->game, bot, state, search, &answer->actions);
}

static void decided_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_auto(RhAnswer) answer = {0};

    /* If it was cancelled, the table may be gone. */
    if (!rh_job_finish(result, &answer, NULL))
        return;

    RhTable *table = data;

    rh_actions_extend(&table->thought.plan, &answer.actions);
    note_decision(table);
}

static void think_here(RhTable *table)
{
    const RhJob job = {
        .run = decide,
        .data = (gpointer)table->thought.bot,
        .purpose = RH_FIRST_BOT_PURPOSE + rh_head_get_number(rh_document_head(table->document)),
        .work = RH_WORK_BOT,
    };

    rh_job_run_async(table->document, &job, table->thought.work, decided_cb, table);
}

static void answered_cb(const char *text, gpointer data)
{
    RhTable *table = data;
    const RhGame *game = table->lobby->game;
    RhAction action;

    if (text && rh_game_parse_action(game, state_of(table), text, &action, NULL) &&
        game->check(state_of(table), &action, NULL)) {
        rh_actions_add(&table->thought.plan, action);
        note_decision(table);
        return;
    }
    ++*rh_metric("roundhouse_bot_service_failures_total", RH_METRIC_COUNTER,
                 "Late, lost or illegal answers of bot services.");
    think_here(table);
}

static void think_elsewhere(RhTable *table, RhServices *services, int seat)
{
    const RhSetup *setup = rh_document_get_setup(table->document);
    const RhGame *game = setup->game;
    g_autoptr(RhState) view = rh_game_view(game, state_of(table), seat);
    g_autoptr(JsonObject) request = rh_message_new("decide", NULL);

    json_object_set_string_member(request, "game", game->id);
    json_object_set_object_member(request, "options", rh_options_to_json(&setup->options));
    json_object_set_member(request, "content", rh_message_write_content(setup));
    json_object_set_string_member(request, "bot", table->thought.bot->name);
    json_object_set_int_member(request, "seat", seat);
    json_object_set_object_member(request, "view", game->view_to_json(view));
    json_object_set_array_member(request, "legal", rh_message_write_legal(game, view));
    rh_services_ask(services, request, table->thought.work, answered_cb, table);
}

static void think(RhTable *table, RhServices *services, const RhBot *bot, int seat)
{
    const RhGame *game = table->lobby->game;

    table->thought = (RhThought){table->revision, bot, g_cancellable_new()};
    /* A service cannot say that it gives up. */
    if (rh_services_are_there(services) && !(game->stalled && game->stalled(state_of(table))))
        think_elsewhere(table, services, seat);
    else
        think_here(table);
}

/* With no plan, or one that cannot be played, the bot gives up. */
static void act(RhTable *table, int seat)
{
    RhThought *thought = &table->thought;
    RhHead *head = rh_document_head(table->document);

    if (thought->step >= thought->plan.len ||
        !rh_head_play(head, &thought->plan.items[thought->step], 1, RH_CHOOSER_BOT, RH_GESTURE_JOIN,
                      NULL))
        rh_head_give_up(head, RH_CHOOSER_BOT);
    if (++thought->step < thought->plan.len && rh_table_to_act(table) == seat)
        thought->revision = table->revision;
}

/* Whether the last action brought something to a close, as the last card of a trick does: it was
 * routine and led to something that is not, or a new turn began behind it. */
static gboolean calls_for_pause(const RhTable *table)
{
    const RhTree *tree = rh_table_get_tree(table);
    const RhNode *node = rh_tree_node(tree, rh_table_get_head(table));
    gboolean routine = FALSE;

    for (guint i = 0; i < node->played.event_count; i++) {
        const RhEventFlags flags =
            rh_event_type(tree->setup->game, rh_events_get(tree->events, node->stored_at + i))
                ->flags;

        if (i == 0)
            routine = flags & RH_EVENT_ROUTINE;
        else if (flags & RH_EVENT_TURN || (routine && !(flags & RH_EVENT_ROUTINE)))
            return TRUE;
    }
    return FALSE;
}

static gint64 find_time_to_act(const RhTable *table)
{
    const RhClub *club = table->club;
    const gint64 delay = (gint64)club->context->bot_delay_ms * 1000;
    const gint64 due = table->moved_at + delay * (calls_for_pause(table) ? PAUSE_IN_DELAYS : 1);

    return club->failed_at ? MAX(due, club->failed_at + RETRY_SECONDS * G_USEC_PER_SEC) : due;
}

/* Bots do not play a game to its end with nobody in it and nobody watching. */
static gboolean matters_to_anybody(const RhTable *table)
{
    for (int seat = 0; seat < rh_lobby_count_seats(table->lobby); seat++) {
        if (!rh_lobby_bot_for(table->lobby, seat))
            return TRUE;
    }
    return table->visitors->len > 0;
}

/* NULL if none is to play now. `next` gets the time at which that changes, if it does. */
static const RhBot *find_bot(const RhTable *table, int seat, gint64 now, gint64 *next)
{
    const RhBot *bot = rh_lobby_bot_for(table->lobby, seat);

    if (bot)
        return matters_to_anybody(table) && !rh_table_asks_to_undo(table) ? bot : NULL;
    if (seat == RH_NO_SEAT || !table->lobby->turn_seconds || !rh_table_has_players(table))
        return NULL;
    if (now >= table->deadline)
        return rh_bots_get_substitute(table->lobby->game);
    *next = table->deadline;
    return NULL;
}

gint64 rh_bots_proceed(RhTable *table, RhServices *services, gint64 now)
{
    const int seat = rh_table_to_act(table);
    gint64 next = G_MAXINT64;
    const RhBot *bot = find_bot(table, seat, now, &next);
    RhThought *thought = &table->thought;

    if (thought->bot && (thought->bot != bot || thought->revision != table->revision))
        forget(thought);
    if (bot && !thought->bot)
        think(table, services, bot, seat);
    if (!thought->decided)
        return next;

    const gint64 due = find_time_to_act(table);

    if (now < due)
        return due;
    act(table, seat);
    return G_MAXINT64;
}
