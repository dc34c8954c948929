/* Two games that differ only in hidden cards send a seat the same bytes. Klondike stands for all
 * games here, because its content can say where every card lies. */
#include "games/registry.h"
#include "session/table.h"
#include "support/wire.h"

/* In dealing order. The first card lies face up, and the next two at the bottom of their piles. */
#define REST                                                                                       \
    " 4C 5C 6C 7C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 2H 3H 4H 5H 6H 7H "  \
    "8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"

static char *overhear(const char *deal, int place)
{
    static const char *const lines[] = {"draw", "move 3C F", "move 3C 1", "draw"};
    const RhGame *game = rh_games_find("klondike", NULL);
    const RhOptions options = rh_options_default(game->options);
    g_autoptr(RhSetup) setup = rh_setup_new(game, 1, &options, deal, NULL);
    g_auto(RhTestTable) table = rh_table_open(rh_document_new(setup, NULL, NULL, NULL, NULL));

    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        rh_client_play_text(table.clients[0], lines[i], NULL, NULL);
        rh_table_settle();
    }
    rh_client_undo(table.clients[0], NULL, NULL);
    rh_table_settle();
    g_assert_cmpuint(rh_head_get_number(table.head), ==, 1);

    /* A client's ids are random. */
    g_autoptr(GRegex) id = g_regex_new("\"id\":\"[^\"]*\"", 0, 0, NULL);

    return g_regex_replace_literal(id, rh_wire_get_sent(table.host_ends[place]), -1, 0, "", 0,
                                   NULL);
}

static void test_same_bytes(gconstpointer place)
{
    g_autofree char *heard = overhear("AC 2C 3C" REST, GPOINTER_TO_INT(place));
    g_autofree char *hidden_swapped = overhear("AC 3C 2C" REST, GPOINTER_TO_INT(place));
    g_autofree char *shown_swapped = overhear("2C AC 3C" REST, GPOINTER_TO_INT(place));

    g_assert_cmpstr(heard, ==, hidden_swapped);
    g_assert_cmpstr(heard, !=, shown_swapped);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/same-bytes/seat", GINT_TO_POINTER(0), test_same_bytes);
    g_test_add_data_func("/same-bytes/onlooker", GINT_TO_POINTER(RH_ONLOOKER), test_same_bytes);
    return g_test_run();
}
