#include "server/tables/dealing.h"

#include "engine/json.h"
#include "platform/random.h"
#include "server/tables/presence.h"
#include "server/tables/refusals.h"
#include "server/tables/telling.h"
#include "session/workers.h"

typedef struct {
    RhTable *table;
    RhVisitor *visitor;
    JsonObject *ack;
    RhSetup *setup;
    guint64 seed;
} Deal;

static void begin(RhTable *table, RhSetup *setup, RhVisitor *visitor, JsonObject *ack)
{
    rh_table_begin(table, setup);
    for (guint i = 0; i < table->visitors->len; i++)
        rh_presence_introduce(table->visitors->pdata[i]);
    rh_tell_obeyed(table, visitor, ack);
}

static gboolean is_cancelled(void *cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

static void pick_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Deal *deal = data;
    RhSearch search = {
        .rng = rh_rng_derived(deal->seed, 0), .stop = is_cancelled, .stop_data = cancellable};

    deal->seed = deal->setup->game->solver->pick_seed(deal->setup->rules, deal->seed, &search);
    g_task_return_boolean(task, TRUE);
}

static void picked_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Deal *deal = data;
    g_autoptr(RhVisitor) visitor = deal->visitor;
    g_autoptr(JsonObject) ack = deal->ack;
    g_autoptr(RhSetup) undealt = deal->setup;

    if (!g_task_propagate_boolean(G_TASK(result), NULL)) {
        g_auto(RhSpeaking) speaking = rh_language_speak(visitor->language);
        RhRefusal why;

        rh_refuse_unsaved(&why);
        rh_visitor_refuse(visitor, rh_message_text(ack, "id"), &why);
        return;
    }

    g_autoptr(RhSetup) setup = rh_setup_with_seed(undealt, deal->seed);

    g_clear_object(&deal->table->dealing);
    begin(deal->table, setup, visitor, ack);
}

/* A solver looks through seeds, not keys. A player alone has only themselves to cheat. */
static void pick_deal(RhTable *table, RhSetup *setup, RhVisitor *visitor, JsonObject *ack)
{
    Deal *deal = g_new(Deal, 1);

    *deal = (Deal){table, g_object_ref(visitor), json_object_ref(ack), rh_setup_ref(setup)};
    rh_random_fill(&deal->seed, sizeof deal->seed);
    deal->seed &= RH_MAX_SEED >> 1;
    table->dealing = g_cancellable_new();

    g_autoptr(GTask) task = g_task_new(NULL, table->dealing, picked_cb, deal);

    g_task_set_task_data(task, deal, NULL);
    rh_workers_run(RH_WORK_DEAL, task, pick_in_thread);
    rh_tell_lobby(table, NULL);
}

static void deal_by_key(RhTable *table, RhSetup *undealt, RhVisitor *visitor, JsonObject *ack)
{
    RhKey key;

    rh_random_fill(&key, sizeof key);

    g_autoptr(RhSetup) setup = rh_setup_with_key(undealt, &key);

    begin(table, setup, visitor, ack);
}

gboolean rh_dealing_start(RhVisitor *visitor, JsonObject *message, RhRefusal *why)
{
    RhTable *table = visitor->table;
    const RhGame *game = table->lobby->game;
    const gboolean alone = rh_lobby_count_seats(table->lobby) == 1;
    JsonNode *named = json_object_get_member(message, "seed");
    gint64 seed = 0;

    if (rh_lobby_find_open_seat(table->lobby) != RH_NO_SEAT)
        return rh_refuse(why, RH_REFUSAL_SEATS_OPEN,
                         _("A seat is still open. Wait for a player, give it to a bot, or remove "
                           "it."));
    if (named && !alone)
        return rh_refuse(why, RH_REFUSAL_FORBIDDEN, _("Only a player alone may name the deal."));
    if (named && !rh_json_node_to_int(named, 0, RH_MAX_SEED, &seed))
        return rh_refuse_missing(why, "seed");

    g_autoptr(GError) error = NULL;
    g_autoptr(RhSetup) setup =
        rh_setup_new(game, (guint64)seed, &table->lobby->options, NULL, &error);
    g_autoptr(JsonObject) ack = rh_message_new("ack", rh_message_text(message, "id"));

    if (!setup)
        return rh_refuse(why, RH_REFUSAL_BAD_OPTIONS, "%s", error->message);
    if (named)
        begin(table, setup, visitor, ack);
    else if (alone && game->solver && game->solver->pick_seed)
        pick_deal(table, setup, visitor, ack);
    else
        deal_by_key(table, setup, visitor, ack);
    return TRUE;
}
