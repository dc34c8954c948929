#include "fixture.h"

#include "games/klondike/deals/deal-text.h"

/* Writes the deal of seed 1 for each “@”, and that of seed 2 for each “%”, with `gap` between the
 * cards. */
static char *fill(const char *pattern, const char *gap)
{
    GString *text = g_string_new(pattern);

    for (int seed = 1; seed <= 2; seed++) {
        const RhKlState state = rh_kl_test_deal(1, seed);
        g_autofree char *plain = rh_kl_deal_format(state.deal);
        g_autoptr(GString) deal = g_string_new(plain);

        g_string_replace(deal, " ", gap, 0);
        g_string_replace(text, seed == 1 ? "@" : "%", deal->str, 0);
    }
    return g_string_free(text, FALSE);
}

/* Each problem as "id=@", "id=%" or "id=fault", separated by spaces. */
static char *summarise(const char *bytes)
{
    g_autofree char *text = rh_text_decode(bytes, strlen(bytes), NULL);
    g_autofree char *first = fill("@", " ");
    g_autofree char *second = fill("%", " ");
    g_autoptr(GArray) problems = rh_problems_new();
    GString *summary = g_string_new(NULL);

    rh_kl_game.solver->read_problems(&rh_kl_game, text, problems);
    for (guint i = 0; i < problems->len; i++) {
        const RhProblem *problem = &g_array_index(problems, RhProblem, i);

        g_string_append_printf(
            summary, "%s%s=%s", i ? " " : "", problem->id,
            problem->content
                ? json_object_get_string_member(json_node_get_object(problem->content), "deal")
                : problem->fault);
    }
    g_string_replace(summary, first, "@", 0);
    g_string_replace(summary, second, "%", 0);
    return g_string_free(summary, FALSE);
}

static void test_files(void)
{
    static const char *const cases[][3] = {
        {"@\n%\n", " ", "1=@ 2=%"},
        {"\ufeff\r\n@\r\n\r\n  %  ", " ", "1=@ 2=%"},
        {"# my deals\n@,\n\"%\"\n,,,\n", ", ", "1=@ 2=%"},
        {"@\n%", ";", "1=@ 2=%"},
        {"@\n%", "\t", "1=@ 2=%"},
        {"id\tdeal\tverdict\na\t@\twinnable\nb\t%\n", " ", "a=@ b=%"},
        {"Verdict;Deal; ID \nx;@;a\n;;\ny;%;b\n", ",", "a=@ b=%"},
        {"\"id\",\"deal\"\n\"a,\"\"1\"\"\",\"@\"\nb, \"%\" \n", ",", "a,\"1\"=@ b=%"},
        {"id,note,deal\na,\"two\nlines\",@\nb,5\" wide,%\n", " ", "a=@ b=%"},
        {"deal,id\n@,a\n%,b\n", ",", "a=@ b=%"},
        {"sep=;\nMy best deal so far\n\nid;deal\n#1;@\nid;deal\n#2;%\n", " ", "#1=@ #2=%"},
        {"deal\n@\n%\n", ",", "1=@ 2=%"},
        {"id  deal\na   @\nb   %\n", " ", "a=@ b=%"},
        {"| id | deal |\n|---|---|\n| a | @ |\n", " ", "a=@"},
        {"id,deal\na,\"@\nb,\"%\"\n", " ", "a=@ b=%"},
        {"", " ", ""},
        {"@ AS\n\n%\n", " ", "1=Line 1: The deal repeats AS. 2=%"},
        {"id,deal\r\n\r\na,@ 1x\r\nb,%\r\n", " ",
         "a=Line 3: “1X” is not a card. Cards are written like AS, TD or 9H. b=%"},
        {"id,deal\na\nb,%", " ",
         "a=Line 2: There are no cards. A deal is 52 cards, written like AS, TD or 9H. b=%"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = fill(cases[i][0], cases[i][1]);
        g_autofree char *summary = summarise(text);

        g_assert_cmpstr(summary, ==, cases[i][2]);
    }
}

static void test_spellings(void)
{
    g_autofree char *plain = fill("@", " ");
    g_autofree char *lower = g_ascii_strdown(plain, -1);
    g_autoptr(GString) text = g_string_new(lower);

    g_string_replace(text, "t", "10", 0);
    g_string_replace(text, "s", "♠\ufe0f", 0);
    g_string_replace(text, "h", "♡", 0);
    g_string_replace(text, " ", "\u00a0", 0);

    g_autofree char *summary = summarise(text->str);

    g_assert_cmpstr(summary, ==, "1=@");
}

static void test_padded_cell(void)
{
    g_autofree char *row = fill("7,@", " ");
    g_autoptr(GString) text = g_string_new("id,deal\n");

    for (guint i = 0; i < 200000; i++)
        g_string_append(text, "\u00a0\ufeff");

    g_autofree char *summary = summarise(g_string_append(text, row)->str);

    g_assert_cmpstr(summary, ==, "7=@");
}

static void assert_fault(const char *from, const char *to, const char *expected)
{
    g_autofree char *plain = fill("\n@", " ");
    g_autoptr(GString) text = g_string_new(plain);

    g_string_replace(text, from, to, 0);

    g_autofree char *summary = summarise(text->str);

    g_assert_cmpstr(summary, ==, expected);
}

static void test_faults(void)
{
    assert_fault("7C", "", "1=Line 2: The deal is missing 7C.");
    assert_fault("7C", "7S", "1=Line 2: The deal repeats 7S and is missing 7C.");
}

static RhSetup *paste(const char *pattern, const char *gap, GError **error)
{
    const RhOptions options = rh_options_default(rh_kl_game.options);
    g_autofree char *text = fill(pattern, gap);

    return rh_setup_new(&rh_kl_game, 99, &options, text, error);
}

static void test_paste_and_copy(void)
{
    static const char *const good[][2] = {{"@", " "}, {"@\n", "\n"}, {"id,deal\n7,@\n", " "}};
    static const char *const bad[][2] = {
        {"@\n%", "There is more than one deal here. A game takes one."},
        {"@ KD", "Line 1: The deal repeats KD."},
        {"\n", "There are no cards. A deal is 52 cards, written like AS, TD or 9H."},
    };
    g_autoptr(RhSetup) seeded = rh_test_setup(&rh_kl_game, 1, NULL);
    g_autofree char *copied = rh_kl_deal_of_setup(seeded);

    for (gsize i = 0; i < G_N_ELEMENTS(good); i++) {
        g_autoptr(RhSetup) setup = paste(good[i][0], good[i][1], NULL);
        g_autoptr(RhState) state = rh_setup_start(setup, NULL);
        g_autofree char *dealt = rh_kl_deal_format(rh_kl_state(state)->deal);

        g_assert_cmpstr(dealt, ==, copied);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(paste(bad[i][0], " ", &error));
        g_assert_cmpstr(error->message, ==, bad[i][1]);
    }
}

static void test_bad_content(void)
{
    static const char *const cases[] = {"[]", "{}", "{\"deal\": 5}", "{\"deal\": \"AS\"}"};
    const RhOptions options = rh_options_default(rh_kl_game.options);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(JsonNode) content = json_from_string(cases[i], NULL);
        g_autoptr(GError) error = NULL;

        g_assert_null(rh_setup_new_from_json(&rh_kl_game, 0, &options, content, &error));
        g_assert_error(error, RH_ERROR, RH_ERROR_INVALID);
    }
}

static void test_any_text_is_survived(void)
{
    static const char *const bits[] = {"\"", ",",    ";",  "\t", "\n", " ",
                                       "id", "deal", "AS", "♠",  "#"};
    RhRng rng = rh_rng_seeded(1);

    for (int i = 0; i < 2000; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(GArray) problems = rh_problems_new();

        for (int bit = 0; bit < 25; bit++)
            g_string_append(text, bits[rh_rng_below(&rng, G_N_ELEMENTS(bits))]);
        rh_kl_game.solver->read_problems(&rh_kl_game, text->str, problems);
        for (guint each = 0; each < problems->len; each++)
            g_assert_true(g_str_has_prefix(g_array_index(problems, RhProblem, each).fault, "Line"));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/deal-text/files", test_files);
    g_test_add_func("/deal-text/spellings", test_spellings);
    g_test_add_func("/deal-text/padded-cell", test_padded_cell);
    g_test_add_func("/deal-text/faults", test_faults);
    g_test_add_func("/deal-text/paste-and-copy", test_paste_and_copy);
    g_test_add_func("/deal-text/bad-content", test_bad_content);
    g_test_add_func("/deal-text/any-text", test_any_text_is_survived);
    return g_test_run();
}
