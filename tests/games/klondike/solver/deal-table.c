#include "deal-table.h"

#include "games/klondike/deals/deal-text.h"
#include "support/support.h"

enum { ID, DEAL, VERDICT, CONFIRMED_BY, PEER_MS, COLUMNS };

static RhKlTestDeal read_row(const char *row, int draw)
{
    g_auto(GStrv) cells = g_strsplit(row, "\t", -1);
    RhKlCard deck[RH_KL_CARDS];
    RhKlTestDeal deal = {0};

    g_assert_cmpuint(g_strv_length(cells), ==, COLUMNS);
    g_assert_true(rh_kl_deal_parse(cells[DEAL], deck, NULL));
    g_strlcpy(deal.id, cells[ID], sizeof deal.id);
    rh_kl_position_deal(&deal.position, deck, draw);
    if (g_str_equal(cells[VERDICT], "winnable"))
        deal.verdict = RH_VERDICT_WINNABLE;
    else if (g_str_equal(cells[VERDICT], "unwinnable"))
        deal.verdict = RH_VERDICT_UNWINNABLE;
    deal.peer_ms = g_ascii_strtod(cells[PEER_MS], NULL);
    return deal;
}

GArray *rh_kl_test_deals(int draw)
{
    g_autofree char *name = g_strdup_printf("klondike/draw%d.tsv", draw);
    g_autofree char *path = rh_test_shared_path(name);
    g_autofree char *text = NULL;

    if (!path)
        return NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));

    g_auto(GStrv) rows = g_strsplit(g_strchomp(text), "\n", -1);
    GArray *deals = g_array_new(FALSE, FALSE, sizeof(RhKlTestDeal));

    for (char **row = rows + 1; *row; row++) {
        const RhKlTestDeal deal = read_row(*row, draw);

        g_array_append_val(deals, deal);
    }
    return deals;
}
