/* Examples of each kind of rule, and of what the table does for the player. */
#include "fixture.h"

#include "games/patience/rules/actions.h"
#include "games/patience/rules/assist.h"
#include "games/patience/rules/score.h"
#include "games/patience/state/knowledge.h"

static RhTestTable board(const char *id, const char *text, const char *settings)
{
    g_autoptr(GError) error = NULL;
    const RhTestTable table = rh_test_table_from(id, text, settings, &error);

    g_assert_no_error(error);
    return table;
}

static void play(const RhTestTable *table, const char *actions)
{
    rh_test_play(table->game, table->state, actions, NULL);
}

static void assert_refused(const RhTestTable *table, const char *text, const char *reason)
{
    RhRefusal why = {0};
    RhAction action;

    if ((rh_game_parse_action(table->game, table->state, text, &action, &why) &&
         table->game->check(table->state, &action, &why)) ||
        !strstr(why.message, reason))
        g_error("“%s” gives “%s”, not “%s”", text, why.message, reason);
}

static void test_microsoft_deals(void)
{
    static const struct {
        guint64 seed;
        const char *first_row;
    } deals[] = {{1, "JD2D9HJC5D7H7C5H"}, {617, "7DAD5C3S5S8C2DAH"}};

    for (gsize i = 0; i < 2 * G_N_ELEMENTS(deals); i++) {
        g_auto(RhTestTable) table =
            rh_test_table(i % 2 ? "bakers-game" : "freecell", deals[i / 2].seed, NULL);
        g_autoptr(GString) row = g_string_new(NULL);

        for (int pile = 0; pile < 8; pile++)
            g_string_append(row, rh_pt_card_text(rh_pt_cards(&table.own->position, pile)[0]));
        g_assert_cmpstr(row->str, ==, deals[i / 2].first_row);
    }
}

#define ENDGAME                                                                                    \
    "Foundations: C-8 D-8 H-8 S-8\nKS QH JS TH 9S\nKC\nKH\nKD\nQD JC TD\nQC JH 9D\nTS 9H JD\nQS "  \
    "9C TC\n"

static void test_supermoves(void)
{
    g_auto(RhTestTable) table = board("freecell", ENDGAME, "cells=2");

    assert_refused(&table, "move QH 2", "only 3 cards there, not 4");
    assert_refused(&table, "move JH 1", "not a run");
    assert_refused(&table, "move 8C 1", "cannot come back");
    assert_refused(&table, "move TC F", "Wanted next: 9♣");
    assert_refused(&table, "move TC 2", "which takes only: Q♦, Q♥");
    assert_refused(&table, "draw", "no such action");
    assert_refused(&table, "move TC 9", "piles are 1 to 8");
    play(&table, "move KH C2");
    g_assert_cmpint(rh_pt_size(&table.own->position, 9), ==, 1);
    assert_refused(&table, "move QH 3", "only 2 cards there");
    assert_refused(&table, "move TC C at C2", "only one card");
    play(&table, "move QH 2; move KD C");
    assert_refused(&table, "move TC C", "No cell is free");
}

static void test_automatic_play_and_finishing(void)
{
    g_auto(RhTestTable) table =
        board("freecell", "Foundations: C-K D-9 H-9 S-K\nKD QD JD TH\nKH QH JH TD\n", NULL);
    g_auto(RhTestTable) unsafe = board(
        "freecell", "Foundations: C-8 D-K H-T S-K\nKH QH 9C JH\nKC QC JC TC", "take_back=yes");
    g_auto(RhActions) safe = {0};
    g_auto(RhActions) all = {0};
    RhPtMove move;

    g_assert_true(rh_pt_finish(table.own, &all));
    g_assert_cmpuint(all.len, ==, 8);
    all.len = 0;
    rh_pt_automatic_moves(unsafe.own, RH_PT_AUTO_OFF, &safe);
    rh_pt_automatic_moves(unsafe.own, RH_PT_AUTO_SAFE, &safe);
    g_assert_cmpuint(safe.len, ==, 0);
    rh_pt_automatic_moves(unsafe.own, RH_PT_AUTO_ALL, &all);

    g_autofree char *line = rh_test_line_text(&unsafe, &all);

    g_assert_true(g_str_has_prefix(line, "move JH F; move 9C F; move TC F"));
    g_assert_true(rh_pt_click_move(unsafe.own, 1, 1, &move) && move.to == 0);
    play(&unsafe, "move KS 3");
    all.len = 0;
    rh_pt_automatic_moves(unsafe.own, RH_PT_AUTO_ALL, &all);
    g_assert_cmpuint(all.len, ==, 8);
}

static void test_dead_end(void)
{
    const char *text = "Foundations: C-9 D-K H-T S-K\nJH KH QC\nTC JC QH KC\n";
    g_auto(RhTestTable) stuck = board("bakers-dozen", text, "take_back=yes");
    g_auto(RhTestTable) open = board("freecell", text, NULL);

    g_assert_cmpint(stuck.game->to_act(stuck.state), ==, 0);
    g_assert_false(rh_pt_can_progress(stuck.own));
    g_assert_true(rh_pt_can_progress(open.own));
}

static void test_spider(void)
{
    const char *own =
        "{\"name\": \"S\", \"suits\": 1, \"piles\": [12, 1, 12, 12], \"build\": \"any_suit\","
        "\"lift\": \"suit_run\", \"goal\": \"runs\", \"draw_to\": \"piles\","
        "\"draw_over_spaces\": false, \"scoring\": \"spider\", \"board\": \""
        "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S\\nAS\\nKS QS JS TS 9S 8S 7S 6S 5S 4S 3S AS\\n"
        "KS QS JS TS 9S 8S 7S 6S 5S 4S 2S 3S\\n"
        "Stock: AS 2S 2S AS 3S 4S 5S 6S 7S 8S 9S TS JS QS KS\"}";
    g_auto(RhTestTable) table = board("patience", own, NULL);

    assert_refused(&table, "move AS 1", "More than one A♠");
    assert_refused(&table, "move AS F from 2", "whole run");
    assert_refused(&table, "move AS 1 from 4", "not to be seen there");
    play(&table, "move AS 1 from 2");
    g_assert_cmpint(rh_pt_score(table.own), ==, 599);
    assert_refused(&table, "draw", "Fill pile 1 first");
    play(&table, "move AS 1; move 3S 2 from 4; draw");
    g_assert_cmpint(rh_pt_total(table.own->rules, &table.own->position, RH_PT_STOCK), ==, 11);
}

#define PYRAMID                                                                                    \
    "AC\n2C 3C\n4C 5C 6C\n7C 8C 9C TC\nJC QC KC AD 2D\n3D 4D 5D 7D 8D 9D\nKD 6D 7H 8H 5H TD JD\n"  \
    "Stock: 3H TH AH 2H 4H 6H 9H JH QH KH QD AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"

static void test_pyramid(void)
{
    g_auto(RhTestTable) table = board("pyramid", PYRAMID, "passes=2");
    g_auto(RhTestTable) relaxed = board("pyramid", PYRAMID, "pair_with_cover=yes");

    assert_refused(&table, "remove 6D", "only in a pair");
    assert_refused(&table, "remove 6D 8H", "add up to 14, not 13");
    assert_refused(&table, "remove KC", "K♣ is covered");
    assert_refused(&table, "remove KH", "not to be seen");
    assert_refused(&table, "redeal", "until the stock is empty");
    play(&table, "remove KD; remove 7H 6D; draw; remove 3H TH");
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < 22; i++)
            play(&table, "draw");
        assert_refused(&table, "draw", "stock is empty");
        if (pass == 0)
            play(&table, "redeal");
    }
    g_assert_cmpint(rh_pt_count_unseen(table.own), ==, 0);
    assert_refused(&table, "redeal", "No redeal is left");
    play(&relaxed, "remove 3H TD; remove 8D 5H");
}

static void test_golf_kings(void)
{
    const char *text =
        "Foundations: KS\nAC 2C 3C 4C QC\n5C 6C 7C 8C AD\n9C TC JC KC 2D\n3D 4D 5D 6D 7D\n"
        "8D 9D TD JD QD\nKD AH 2H 3H 4H\n5H 6H 7H 8H 9H\n"
        "Talon: TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS";
    g_auto(RhTestTable) block = board("golf", text, "kings=block");
    g_auto(RhTestTable) queen = board("golf", text, NULL);
    g_auto(RhTestTable) wrap = board("golf", text, "kings=wrap");

    assert_refused(&block, "move QC F", "Nothing can go on the K♠");
    assert_refused(&queen, "move AD F", "takes only: Q.");
    play(&queen, "move QC F; draw; move 9H F; move 8H F");
    g_assert_cmpint(rh_pt_score(queen.own), ==, 3);
    play(&wrap, "move AD F; move 2D F");
}

static void test_tripeaks_streaks(void)
{
    g_auto(RhTestTable) table =
        board("tripeaks",
              "Foundations: KS\nAC 2C 3C\n4C 5C 6C 7C 8C 9C\nTC JC QC KC 4D 5D 6D 7D 8D\nAD 2D 3D "
              "9D TD JD QD KD AH 2H\n"
              "Stock: 8H 3H 4H 5H 6H 7H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS",
              NULL);

    assert_refused(&table, "move TC F", "not to be seen");
    play(&table, "move AD F; move 2D F; move 3D F; draw; move 9D F; move TC F");
    g_assert_cmpint(rh_pt_score(table.own), ==, 1 + 2 + 3 - 5 + 1 + 2);
}

/* Plays at random, and calls `check` after each action. */
static void wander(const char *id,
                   void (*check)(const RhPtState *before, RhPtMove move, const RhPtState *after))
{
    for (guint64 seed = 1; seed <= 20; seed++) {
        g_auto(RhTestTable) table = rh_test_table(id, seed, NULL);
        RhSearch search = {.rng = rh_rng_seeded(seed)};
        g_auto(RhActions) plan = {0};

        for (int i = 0; i < 150 && table.game->to_act(table.state) == 0; i++) {
            const RhPtState before = *table.own;

            rh_bot_decide(table.game, &rh_random_bot, table.state, &search, &plan);
            g_assert_true(rh_game_play(table.game, table.state, plan.items, NULL, NULL));
            check(&before, rh_pt_move_of(&before, plan.items), table.own);
        }
    }
}

static int seen;

static void check_canfield(const RhPtState *before, RhPtMove move, const RhPtState *after)
{
    const int reserve = rh_pt_total(after->rules, &after->position, RH_PT_RESERVE);

    g_assert_true(reserve == 0 ||
                  rh_pt_count_empty(after->rules, &after->position, RH_PT_PILE) == 0);
    g_assert_true(move.count <= 1 || move.count == rh_pt_size(&before->position, move.from));
    g_assert_cmpint(rh_pt_score(after), ==,
                    5 * rh_pt_cards_home(after->rules, &after->position) - 52);
    seen += move.count > 1;
}

static void check_montana(const RhPtState *before, RhPtMove move, const RhPtState *after)
{
    for (int row = 0; move.verb == RH_PT_REDEAL && row < 4; row++) {
        const int kept = rh_pt_row_in_order(before->rules, &before->position, row);

        g_assert_cmpint(rh_pt_row_in_order(after->rules, &after->position, row), ==, kept);
        g_assert_cmpint(rh_pt_size(&after->position, 13 * row + kept), ==, 0);
        seen += kept > 0;
    }
    g_assert_cmpint(after->tallies[RH_PT_TALLY_REDEALS], <=, 2);
}

static void check_cruel(const RhPtState *before, RhPtMove move, const RhPtState *after)
{
    if (move.verb != RH_PT_REDEAL)
        return;
    g_assert_cmpmem(before->position.cards, RH_PT_DECK, after->position.cards, RH_PT_DECK);
    g_assert_cmpint(rh_pt_size(&after->position, 1), ==, 4);
    seen++;
}

static void check_crescent(const RhPtState *before, RhPtMove move, const RhPtState *after)
{
    if (move.verb != RH_PT_REDEAL || rh_pt_size(&before->position, 0) == 0)
        return;
    g_assert_cmpint(rh_pt_top(&after->position, 0), ==, before->position.cards[0]);
    seen++;
}

static void test_refills_and_redeals(void)
{
    static const struct {
        const char *id;
        void (*check)(const RhPtState *before, RhPtMove move, const RhPtState *after);
    } games[] = {{"canfield", check_canfield},
                 {"montana", check_montana},
                 {"cruel", check_cruel},
                 {"crescent", check_crescent}};

    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        seen = 0;
        wander(games[i].id, games[i].check);
        g_assert_cmpint(seen, >, 0);
    }
}

/* Whatever can move has a click, and that is something the engine accepts. */
static void check_gestures(const RhPtState *before, RhPtMove played, const RhPtState *after)
{
    RhPtMove click;

    if (played.verb == RH_PT_DRAW || played.verb == RH_PT_REDEAL)
        g_assert_true(rh_pt_move_equal(played, rh_pt_stock_move(before)));
    else if (rh_pt_click_move(before, played.from, MAX(played.count, 1), &click))
        g_assert_cmpint(rh_pt_fault(before->rules, &before->position, click), ==, RH_PT_ALLOWED);
    else
        g_assert_true(rh_pt_is_idle_shift(before->rules, &before->position, played));
}

static void test_gestures(void)
{
    for (const RhGame *const *game = rh_test_patiences(); *game; game++)
        wander((*game)->id, check_gestures);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rules/microsoft-deals", test_microsoft_deals);
    g_test_add_func("/rules/supermoves", test_supermoves);
    g_test_add_func("/rules/automatic-play-and-finishing", test_automatic_play_and_finishing);
    g_test_add_func("/rules/dead-end", test_dead_end);
    g_test_add_func("/rules/spider", test_spider);
    g_test_add_func("/rules/pyramid", test_pyramid);
    g_test_add_func("/rules/golf-kings", test_golf_kings);
    g_test_add_func("/rules/tripeaks-streaks", test_tripeaks_streaks);
    g_test_add_func("/rules/refills-and-redeals", test_refills_and_redeals);
    g_test_add_func("/rules/gestures", test_gestures);
    return g_test_run();
}
