/* The games' files, a player's own, and boards. */
#include "fixture.h"

#include "engine/json.h"
#include "games/patience/wording/rules-page.h"

#define DEAL_1                                                                                     \
    "JD KD 2S 4C 3S 6D 6S\n2D KC KS 5C TD 8S 9C\n9H 9S 9D TS 4S 8D 2H\nJC 5S QD QH TH QS 6H\n"     \
    "5D AD JS 4H 8H 6C\n7H QC AS AC 2C 3D\n7C KH AH 4D JH 8C\n5H 3H 3C 7S 7D TC\n"

static void test_every_file_is_listed(void)
{
    g_autofree char *folder = rh_test_source_path("data/patience");
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    guint files = 0, listed = 0, main_games = 0;

    for (const char *name; (name = g_dir_read_name(dir));)
        files += g_str_has_suffix(name, ".json");
    for (const RhGame *const *game = rh_test_patiences(); *game; game++, listed++)
        main_games += (guint)rh_pt_game_entry(*game)->is_main;
    g_assert_cmpuint(listed, ==, files);
    g_assert_cmpuint(listed, >, 50);
    g_assert_cmpuint(main_games, ==, 8);
}

static char *page_text(const RhPtRules *rules)
{
    g_autoptr(GArray) page = rh_pt_rules_page(rules);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < page->len; i++) {
        const RhPtSection *section = &g_array_index(page, RhPtSection, i);

        g_string_append_printf(text, "%s\n", section->heading);
        for (guint j = 0; j < section->sentences->len; j++)
            g_string_append_printf(text, "  %s\n", (const char *)section->sentences->pdata[j]);
    }
    return g_string_free(text, FALSE);
}

/* Each value loads, is the one that play uses, and shows on the rules page. */
static void check_option(const RhGame *game, const RhOption *option, const char *usual_page)
{
    RhOptions options = rh_options_default(game->options);
    const int index = (int)(option - game->options);

    for (int value = option->min;
         option->choices ? option->choices[value].word != NULL : value <= option->max; value++) {
        options.values[index].number = value;

        g_autofree char *word = rh_options_format(&options, index);
        g_autofree char *settings = g_strdup_printf("%s=%s", option->key, word);
        g_auto(RhTestTable) table = rh_test_table(game->id, 1, settings);
        g_autofree char *page = page_text(table.own->rules);

        g_assert_null(game->audit(table.state));
        if (!g_str_equal(option->key, "deals") &&
            g_str_equal(page, usual_page) != (value == option->fallback))
            g_error("%s: the rules page is wrong about %s", game->id, settings);
        g_assert_true(!option->choices || !g_ascii_islower(option->choices[value].label[0]));
    }
}

static void test_every_game_and_option(void)
{
    g_autoptr(GString) pages = g_string_new(NULL);

    for (const RhGame *const *game = rh_test_patiences(); *game; game++) {
        const RhPtEntry *entry = rh_pt_game_entry(*game);
        g_auto(RhTestTable) table = rh_test_table(entry->id, 1, NULL);
        g_autofree char *page = page_text(table.own->rules);
        const RhListing listing = rh_pt_describe_game(*game);
        g_autofree char *traits =
            g_strjoin(" · ", listing.length, listing.luck, listing.skill, NULL);

        for (const RhOption *option = (*game)->options; option->key; option++) {
            g_assert_nonnull(option->label);
            check_option(*game, option, page);
        }
        g_string_append_printf(pages, "==== %s: %s; %s\n%s\n", entry->name, listing.group, traits,
                               page);
        (*game)->terminal->describe(table.state, &(RhAudience){0}, pages);
    }
    /* It also holds each game's first deal, which must never change. */
    rh_test_assert_golden("tests/games/patience/games.txt", pages->str);
}

#define OWN(fields) "{\"name\": \"Mine\", " fields "}"
#define FULL "\"piles\": [13, 13, 13, 13], "

static void test_bad_files_name_the_field(void)
{
    static const char *const cases[][2] = {
        {"{\"piles\": [52]}", "“name”"},
        {OWN("\"cells\": 1"), "“piles”"},
        {OWN(FULL "\"biuld\": \"suit\""), "“biuld”"},
        {OWN(FULL "\"build\": \"colour\""), "“build”: It takes: none, any_suit"},
        {OWN(FULL "\"cells\": 9"), "“cells”: It takes: 0 to 8"},
        {OWN(FULL "\"wrap\": []"), "“wrap”"},
        {OWN("\"piles\": [26, \"x\"]"), "“piles[1]”"},
        {OWN("\"piles\": [30, 30]"), "“piles” makes a deal of 60"},
        {OWN("\"piles\": [30]"), "“draw_to”"},
        {OWN(FULL "\"down\": [1, 2]"), "“down”"},
        {OWN(FULL "\"down\": 13"), "“down”"},
        {OWN(FULL "\"lift\": \"run\""), "“lift” does not go with this “build”"},
        {OWN(FULL "\"starts\": [\"AX\"]"), "“starts[0]”"},
        {OWN("\"piles\": [51], \"starts\": [\"AS\"]"), "“starts”"},
        {OWN("\"shape\": [[0, 1]]"), "“shape[0][1]”"},
        {OWN(FULL "\"goal\": \"rows\""), "“piles”"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_auto(RhTestTable) table = rh_test_table_from("patience", cases[i][0], NULL, &error);

        if (table.game || !strstr(error->message, cases[i][1]))
            g_error("%s gives “%s”", cases[i][0], error ? error->message : "no error");
    }
}

/* Fields from different games are mixed. Whatever loads must play soundly. */
static void test_mixed_files(void)
{
    const RhGame *const *games = rh_test_patiences();
    const RhGame *own = rh_test_patience("patience");
    const RhOptions options = rh_options_default(own->options);
    RhSearch search = {.rng = rh_rng_seeded(1)};
    guint loaded = 0, count = 0;

    while (games[count])
        count++;
    g_assert(count > 0);
    for (int round = 0; round < rh_test_rounds(1500, 100000); round++) {
        g_autoptr(JsonNode) content =
            own->content->read(games[rh_rng_below(&search.rng, count)], NULL, &options, NULL);
        g_autoptr(JsonNode) other =
            own->content->read(games[rh_rng_below(&search.rng, count)], NULL, &options, NULL);
        g_autoptr(GList) keys = json_object_get_members(json_node_get_object(other));

        for (const GList *key = keys; key; key = key->next) {
            if (rh_rng_below(&search.rng, 3) == 0)
                json_object_set_member(
                    json_node_get_object(content), key->data,
                    json_object_dup_member(json_node_get_object(other), key->data));
        }

        g_autoptr(RhSetup) setup =
            rh_setup_new_from_json(own, (guint64)round, &options, content, NULL);
        g_autoptr(RhState) state = setup ? rh_setup_start(setup, NULL) : NULL;
        g_auto(RhActions) plan = {0};

        for (int move = 0; setup && move < 40 && own->to_act(state) == 0; move++) {
            rh_bot_decide(own, &rh_random_bot, state, &search, &plan);
            g_assert_true(rh_game_play(own, state, plan.items, NULL, NULL));
            g_assert_null(own->audit(state));
        }
        loaded += setup != NULL;
    }
    g_assert_cmpuint(loaded, >, 300);
}

static void test_saved_rules_stand_alone(void)
{
    const RhGame *game = rh_test_patience("freecell");
    const RhOptions options = rh_options_default(game->options);
    g_autoptr(JsonNode) old =
        rh_json_parse(OWN(FULL "\"cells\": 2, \"build\": \"suit\""), -1, NULL);
    g_autoptr(RhSetup) setup = rh_setup_new_from_json(game, 1, &options, old, NULL);

    g_assert_cmpint(rh_pt_places(rh_pt_rules(setup->rules), RH_PT_PILE), ==, 4);
    g_assert_cmpint(setup->options.values[rh_options_find(&options, "cells")].number, ==, 2);
}

static void test_boards(void)
{
    g_auto(RhTestTable) dealt = rh_test_table("freecell", 1, NULL);
    static const char *const spellings[] = {
        DEAL_1,
        "Foundations: H-0 C-0 D-0 S-0\nFreecells: - - - -\n" DEAL_1 "\n",
        ": jd kd 2s 4c 3s 6d 6s\n\n:2D KC KS 5C 10D 8S 9C\n\n9H 9S 9D 10S 4S 8D 2H\n\nJC 5S QD QH "
        "TH QS 6H\n"
        "5D AD JS 4H 8H 6C\n7H QC AS AC 2C 3D\n7C KH AH 4D JH 8C\n5H 3H 3C 7S 7D TC\nFreecells:\n",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_auto(RhTestTable) read = rh_test_table_from("freecell", spellings[i], NULL, NULL);
        g_autoptr(RhSetup) seen = rh_setup_without_chance(read.setup);

        g_assert_cmpmem(&read.own->position, sizeof(RhPtPosition), &dealt.own->position,
                        sizeof(RhPtPosition));
        g_assert_false(rh_pt_rules(seen->rules)->has_board);
    }
}

static void test_bad_boards(void)
{
    static const char *const cases[][2] = {
        {DEAL_1 "Freecells: 5H", "one 5♥ too many"},
        {"Foundations: H-K C-K D-K S-Q", "lacks the K♠"},
        {"Foundations: H-K C-K D-K S-Q\nKX", "“kx” is not a card"},
        {"Foundations: H-K C-K D-K S-8\nFreecells: 9S TS JS QS KS", "no room for “Freecells: 9S"},
        {DEAL_1 "\n" DEAL_1, "more than one deal"},
        {"{}", "“patience”"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_auto(RhTestTable) table = rh_test_table_from("freecell", cases[i][0], NULL, &error);

        if (table.game || !strstr(error->message, cases[i][1]))
            g_error("%s gives “%s”", cases[i][0], error ? error->message : "no error");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/definitions/every-file-is-listed", test_every_file_is_listed);
    g_test_add_func("/definitions/every-game-and-option", test_every_game_and_option);
    g_test_add_func("/definitions/bad-files-name-the-field", test_bad_files_name_the_field);
    g_test_add_func("/definitions/mixed-files", test_mixed_files);
    g_test_add_func("/definitions/saved-rules-stand-alone", test_saved_rules_stand_alone);
    g_test_add_func("/definitions/boards", test_boards);
    g_test_add_func("/definitions/bad-boards", test_bad_boards);
    return g_test_run();
}
