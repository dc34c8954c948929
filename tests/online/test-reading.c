/* What people type, and what servers send. */
#include "engine/json.h"
#include "net/address.h"
#include "net/foreign-text.h"
#include "net/lobby-view.h"
#include "net/lobby-words.h"
#include "net/ticket.h"
#include "support/support.h"

static void test_addresses(void)
{
    static const char *const cases[][2] = {
        {" Example.ORG\n", "https://example.org/"},
        {"example.org:8443/games", "https://example.org:8443/games/"},
        {"HTTP://example.org:80/a%20b/?x=1#y", "http://example.org/a%20b/"},
        {"wss://example.org:443", "https://example.org/"},
        {"192.168.1.20:8484", "http://192.168.1.20:8484/"},
        {"[::1]:8080", "http://[::1]:8080/"},
        {"attic.local", "http://attic.local/"},
        {"localhost:1", "http://localhost:1/"},
        {"203.0.113.7", "https://203.0.113.7/"},
        {"", NULL},
        {"file:///etc/passwd", NULL},
        {"ftp://example.org", NULL},
        {"ann:secret@example.org", NULL},
        {"example.org:0", NULL},
        {"example.org:99999", NULL},
        {"two words", NULL},
        {"example.org/\r\nHost: x", "https://example.org/%0D%0AHost:%20x/"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *address = rh_address_parse(cases[i][0], &error);

        g_assert_cmpstr(address, ==, cases[i][1]);
        g_assert_true(!address != !error);
    }
}

static void test_links(void)
{
    static const char *const cases[][2] = {
        {"https://example.org/games/#K7MQ2X", "https://example.org/games/"},
        {"example.org#k7m-q2x ", "https://example.org/"},
        {"10.0.0.2:8484/k7mq2x/", "http://10.0.0.2:8484/"},
        {"http://example.org/p/api/tables/K7MQ2X", "http://example.org/p/"},
        {"K7MQ2X", NULL},
        {"http://k7mq2x", NULL},
        {"example.org/#K7MQ2", NULL},
        {"example.org/#K7MQ2XX", NULL},
        {"example.org/#K7MQ2O", NULL},
        {"#K7MQ2X", NULL},
        {"/", NULL},
        {"", NULL},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        RhTableCode code = {0};
        g_autofree char *address = rh_table_place_read(cases[i][0], &code, NULL);

        g_assert_cmpstr(address, ==, cases[i][1]);
        g_assert_true(!address || g_str_equal(code.text, "K7MQ2X"));
    }
}

static char *mangle(const char *text, GRand *dice)
{
    static const char *const pieces[] = {"/",   ":",    "#",  "%",  "@",    "[",
                                         "]",   "\"",   "9",  "-1", "null", "\\u001b",
                                         "\\n", "\xff", "..", " ",  "true", "{}"};
    GString *mangled = g_string_new(text);

    for (int count = g_rand_int_range(dice, 1, 3); count > 0; count--) {
        const int at = g_rand_int_range(dice, 0, (int)mangled->len);
        const int gone = g_rand_int_range(dice, 0, 5);

        g_string_erase(mangled, at, MIN(gone, (int)mangled->len - at));
        g_string_insert(mangled, at, pieces[g_rand_int_range(dice, 0, G_N_ELEMENTS(pieces))]);
    }
    return g_string_free(mangled, FALSE);
}

static void test_a_link_reads_back(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    int taken = 0;

    for (int round = 0; round < rh_test_rounds(3000, 300000); round++) {
        g_autofree char *typed = mangle("https://example.org:8443/a/b/#K7MQ2X", dice);
        RhTableCode code, again;
        g_autofree char *address = rh_table_place_read(typed, &code, NULL);

        if (!address)
            continue;

        g_autofree char *link = rh_table_place_write(address, &code);
        g_autofree char *same = rh_table_place_read(link, &again, NULL);

        g_assert_cmpstr(same, ==, address);
        g_assert_cmpstr(again.text, ==, code.text);
        taken++;
    }
    g_assert_cmpint(taken, >, 100);
}

static void assert_sound(const RhLobbyView *lobby)
{
    g_assert_cmpint(lobby->seat_count, ==, rh_options_seats(&lobby->options));
    g_assert_cmpint(lobby->undo_asker, <, lobby->seat_count);
    g_assert_cmpuint(lobby->undo_waiting >> lobby->seat_count, ==, 0);
    g_assert_true(lobby->undo_asker != RH_NO_SEAT || lobby->undo_waiting == 0);
    for (int seat = 0; seat < lobby->seat_count; seat++) {
        g_autofree char *clean = rh_foreign_text(lobby->seats[seat].name, G_MAXINT);
        g_autofree char *holder = rh_seat_view_describe(&lobby->seats[seat]);

        g_assert_cmpstr(clean, ==, lobby->seats[seat].name);
        g_assert_true(clean[0] && holder[0]);
    }
}

static void test_any_lobby_is_sound_or_refused(void)
{
    static const char sample[] =
        "{\"code\":\"K7MQ2X\",\"game\":\"wizard\",\"options\":{\"seats\":3},\"phase\":\"playing\","
        "\"turn_seconds\":60,\"seats\":[{\"name\":\"Annabel\",\"connected\":true},{\"bot\":"
        "\"greedy\"},"
        "{\"name\":\"Bo\",\"stand_in\":\"newer\"}],\"onlookers\":2,\"undo\":{\"seat\":0,"
        "\"waiting\":[2]}}";
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    RhLobbyView lobby = {0};
    int taken = 0, refused = 0;

    for (int round = 0; round < rh_test_rounds(5000, 500000); round++) {
        g_autofree char *text = round ? mangle(sample, dice) : g_strdup(sample);
        g_autoptr(JsonNode) node = rh_json_parse(text, -1, NULL);
        g_autoptr(GError) error = NULL;

        if (!node || !JSON_NODE_HOLDS_OBJECT(node))
            continue;
        taken += rh_lobby_view_read(&lobby, json_node_get_object(node), &error);
        refused += error != NULL;
        assert_sound(&lobby);
    }
    g_assert_cmpint(MIN(taken, refused), >, 50);
}

static void test_tickets(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "seats", NULL);
    g_autofree char *damaged = g_build_filename(folder, "damaged.json", NULL);
    g_autoptr(JsonNode) answer =
        rh_json_parse("{\"code\":\"k7mq2x\",\"token\":\"../x\"}", -1, NULL);
    const RhTicket like = {(char *)"http://localhost/", .game = (char *)"wizard", .hosted = TRUE};
    g_autoptr(RhTicket) ticket = rh_ticket_new(&like, json_node_get_object(answer));
    RhLockedFile *file = rh_ticket_keep(ticket, folder, NULL);

    g_assert_true(g_file_set_contents(damaged, "{\"address\":7}", -1, NULL));

    g_autoptr(GPtrArray) tickets = rh_tickets_read(folder);
    const RhTicket *read = tickets->pdata[0];

    g_assert_cmpuint(tickets->len, ==, 1);
    g_assert_cmpstr(read->token, ==, "../x");
    g_assert_cmpstr(read->code.text, ==, "K7MQ2X");
    g_assert_true(read->hosted && read->made == ticket->made);
    rh_locked_file_close(file);
    rh_ticket_discard(read, folder);
    g_assert_null(rh_ticket_claim(ticket, folder));
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    g_test_add_func("/online/addresses", test_addresses);
    g_test_add_func("/online/links", test_links);
    g_test_add_func("/online/a-link-reads-back", test_a_link_reads_back);
    g_test_add_func("/online/any-lobby-is-sound-or-refused", test_any_lobby_is_sound_or_refused);
    rh_test_add_at_home("/online/tickets", test_tickets);
    return g_test_run();
}
