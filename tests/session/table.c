#include "session/table.h"

#include "games/registry.h"
#include "support/wire.h"

static GAsyncResult *kept;

static const RhOption *seats_option(const RhGame *game)
{
    const RhOptions options = rh_options_default(game->options);
    const int index = rh_options_find(&options, RH_OPTION_SEATS);

    return index < 0 ? NULL : &game->options[index];
}

gboolean rh_table_has_company(const RhGame *game)
{
    return seats_option(game) != NULL;
}

RhSetup *rh_table_setup(const RhGame *game, guint64 seed)
{
    const RhOption *seats = seats_option(game);
    g_autofree char *settings = seats ? g_strdup_printf("seats=%d", MAX(seats->min, 2)) : NULL;

    return rh_test_setup(game, seed, settings);
}

RhDocument *rh_table_document(const RhGame *game, guint64 seed, int people, const char *occasion)
{
    g_autoptr(RhSetup) setup = rh_table_setup(game, seed);
    RhSeat seats[RH_MAX_SEATS] = {{0}};

    for (int seat = people; seat < RH_MAX_SEATS; seat++)
        seats[seat].bot = "random";
    return rh_document_new(setup, seats, NULL, occasion, NULL);
}

RhClient *rh_table_join(RhTestTable *table, int seat, RhGuestKind kind, const char *language)
{
    const int place = seat == RH_NO_SEAT ? RH_ONLOOKER : seat;

    g_clear_object(&table->clients[place]);
    g_clear_object(&table->host_ends[place]);
    g_clear_object(&table->seat_ends[place]);
    rh_wire_pair(&table->host_ends[place], &table->seat_ends[place]);
    rh_host_admit(table->host, table->host_ends[place], seat, kind);
    table->clients[place] = rh_client_new(table->seat_ends[place], rh_games(), language);
    rh_table_settle();
    return table->clients[place];
}

RhTestTable rh_table_open(RhDocument *document)
{
    RhTestTable table = {
        rh_document_get_game(document),       document,
        rh_document_head(document),           rh_host_new(document),
        rh_document_get_seat_count(document),
    };

    rh_wire_set_delay(0);
    for (int seat = RH_NO_SEAT; seat < table.seats; seat++) {
        if (!rh_document_get_bot(document, seat))
            rh_table_join(&table, seat, RH_GUEST_PERSON, NULL);
    }
    return table;
}

void rh_table_clear(RhTestTable *table)
{
    for (int place = 0; place <= RH_ONLOOKER; place++) {
        g_clear_object(&table->clients[place]);
        g_clear_object(&table->host_ends[place]);
        g_clear_object(&table->seat_ends[place]);
    }
    g_clear_object(&table->host);
    g_assert_finalize_object(table->document);
}

void rh_table_settle(void)
{
    while (rh_wire_count_in_flight() > 0)
        g_main_context_iteration(NULL, TRUE);
}

void rh_table_idle(guint ms)
{
    const gint64 end = g_get_monotonic_time() + (gint64)ms * 1000;

    while (g_get_monotonic_time() < end) {
        if (!g_main_context_iteration(NULL, FALSE))
            g_usleep(1000);
    }
}

void rh_table_keep(GObject *source, GAsyncResult *result, gpointer data)
{
    g_assert_null(kept);
    kept = g_object_ref(result);
}

GAsyncResult *rh_table_await(void)
{
    while (!kept)
        g_main_context_iteration(NULL, TRUE);
    rh_table_settle();
    return g_steal_pointer(&kept);
}

const char *rh_table_await_refusal(void)
{
    g_autoptr(GAsyncResult) result = rh_table_await();
    RhRefusal why;

    if (rh_client_intent_finish(result, &why))
        return NULL;
    g_assert_cmpstr(why.message, !=, "");
    return why.code;
}

void rh_table_play(RhTestTable *table, RhRng *rng)
{
    RhClient *client = table->clients[rh_head_to_act(table->head)];
    g_auto(RhActions) legal = {0};

    g_assert_true(rh_client_get_status(client)->may_act);
    table->game->legal(rh_client_get_view(client), &legal);
    rh_client_play(client, &legal.items[rh_rng_below(rng, legal.len)], 1, RH_PLAY_CHOSEN,
                   rh_table_keep, NULL);
    g_assert_true(rh_client_is_waiting(client));
    g_assert_cmpstr(rh_table_await_refusal(), ==, NULL);
    g_assert_false(rh_client_is_waiting(client));
}

void rh_table_assert_in_step(const RhTestTable *table)
{
    for (int place = 0; place <= RH_ONLOOKER; place++) {
        RhClient *client = table->clients[place];

        if (!client)
            continue;

        /* As JSON, because each has rules of its own to point at. */
        g_autoptr(RhState) view =
            rh_game_view(table->game, rh_head_get_state(table->head), rh_client_get_seat(client));
        g_autoptr(JsonObject) expected = table->game->view_to_json(view);
        g_autoptr(JsonObject) found = table->game->view_to_json(rh_client_get_view(client));

        g_assert_cmpstr(rh_client_get_fault(client), ==, NULL);
        g_assert_true(json_object_equal(found, expected));
        g_assert_cmpuint(rh_client_get_status(client)->head, ==, rh_head_get_number(table->head));
        g_assert_cmpuint(rh_event_log_get_length(rh_client_get_log(client)), ==,
                         rh_head_get_position(table->head));
    }
}

void rh_table_add(const char *name, void (*test)(const RhGame *game), gboolean needs_company)
{
    g_autoptr(GHashTable) kinds = g_hash_table_new(NULL, NULL);

    for (const RhGame *const *game = rh_games(); *game; game++) {
        g_autofree char *path = g_strdup_printf("/%s/%s", name, (*game)->id);

        if (g_hash_table_add(kinds, (gpointer)(*game)->event_types) &&
            (!needs_company || rh_table_has_company(*game)))
            g_test_add_data_func(path, *game, (GTestDataFunc)test);
    }
}
