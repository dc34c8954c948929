/* Help, exit statuses, and the three documents that must keep up with the commands. */
#include "harness.h"

#include "config.h"

#include "games/registry.h"
#include "support/support.h"

/* The first group of every match. */
static GStrv find_all(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    g_autoptr(GMatchInfo) match = NULL;

    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *group = g_match_info_fetch(match, 1);

        g_strv_builder_add(found, group);
    }
    return g_strv_builder_end(found);
}

static GStrv list_commands(void)
{
    g_autoptr(RhRun) help = rh_run_well(NULL, "--help");
    GStrv commands = find_all("^  ([a-z][a-z-]*) ", help->out);

    g_assert_cmpuint(g_strv_length(commands), >=, 8);
    return commands;
}

/* Without --help, which every command has. */
static GStrv list_flags(const char *command)
{
    g_autoptr(RhRun) help = rh_run_well(NULL, "%s --help", command);

    rh_assert_has(help->out, "--help");
    return find_all("^  (?:-., )?(--(?!help)[a-z-]+)", help->out);
}

static void test_version(void)
{
    g_autoptr(RhRun) run = rh_run_well(NULL, "--version");

    g_assert_cmpstr(run->out, ==, "roundhouse-cli " RH_VERSION "\n");
}

static void test_games(void)
{
    g_autoptr(RhRun) text = rh_run_well(NULL, "games");
    g_autoptr(RhRun) json = rh_run_well(NULL, "games --json");
    g_autoptr(GPtrArray) lines = rh_run_json(json);

    g_assert_cmpuint(lines->len, ==, g_strv_length((GStrv)rh_games()));
    for (guint i = 0; i < lines->len; i++) {
        rh_assert_has(text->out, rh_games()[i]->id);
        g_assert_cmpstr(json_object_get_string_member(lines->pdata[i], "id"), ==,
                        rh_games()[i]->id);
    }
}

static void test_wrong_usage(void)
{
    static const char *const cases[][2] = {
        {"", "command is missing"},
        {"dance", "“dance”"},
        {"games extra", "“extra”"},
        {"play", "GAME is missing"},
        {"play chess", "roundhouse-cli games"},
        {"play klondike --fast", "--fast"},
        {"play klondike --seed", "--seed"},
        {"play klondike --seed -1", "9007199254740991"},
        {"play klondike --seed 9007199254740992", "9007199254740991"},
        {"play klondike --set draw=2", "1, 3"},
        {"play klondike --set colour=red", "colour"},
        {"play klondike --bot 1=random", "no seat “1”"},
        {"play klondike --bot 0=genius", "greedy"},
        {"play klondike --bot ''", "greedy"},
        {"play klondike --bot 0=exec:", "must follow"},
        {"play klondike --bot-seconds soon", "“soon”"},
        {"play klondike --save a --no-save", "not both"},
        {"simulate klondike --games 5", "--bot is missing"},
        {"simulate klondike --bot random", "--games is missing"},
        {"simulate klondike --bot random --games 0", "“0”"},
        {"simulate klondike --bot random --games 1 --jobs 0", "--jobs"},
        {"simulate klondike --bot random,random --games 1", "one for each seat"},
        {"simulate klondike --bot random --games 2 --seed 9007199254740991", "past the last"},
        {"simulate station-master --set seats=2 --bot 0=random --games 1", "Seat 1 has no bot"},
        {"solve klondike", "FILE is missing"},
        {"solve klondike deals --seeds 1-2", "not both"},
        {"solve klondike --seeds 5-1", "“5-1”"},
        {"solve klondike --seeds 1-", "“1-”"},
        {"solve klondike --seeds 0-9007199254740991", "at most"},
        {"solve spellgrid --seeds 1-2", "no seeds"},
        {"games klondyke", "mean: klondike"},
        {"games Solitaire", "mean: klondike"},
        {"solve klondike deals --seconds 0", "above 0"},
        {"solve klondike deals --seconds nan", "above 0"},
        {"export game", "-o OUT"},
        {"export game -o game.pdf", ".html, .txt, .png, .svg"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        rh_assert_fails(2, cases[i][1], cases[i][0]);
}

static void test_bad_input(void)
{
    static const char *const readers[] = {
        "replay",
        "verify",
        "review",
        "export -o out.txt",
        "solve klondike",
        "play klondike --content",
        "play station-master --content",
        "simulate station-master --bot random --games 1 --content",
    };
    static const char *const files[][2] = {
        {"absent", "absent: "}, {"prose", "prose: "}, {"empty", "empty: "}, {".", ".: "}};

    rh_scratch_write("prose", "Dear diary,\n");
    rh_scratch_write("empty", "");
    for (guint i = 0; i < G_N_ELEMENTS(readers); i++) {
        for (guint j = 0; j < G_N_ELEMENTS(files); j++) {
            g_autofree char *arguments = g_strjoin(" ", readers[i], files[j][0], NULL);

            rh_assert_fails(1, files[j][1], arguments);
        }
    }
}

static void test_full_output(void)
{
    if (g_file_test("/dev/full", G_FILE_TEST_EXISTS))
        rh_assert_fails(1, "could not be written", "games >/dev/full");
    else
        g_test_skip("There is no /dev/full.");
}

/* Each command has a section, which starts with `heading` and names each of its flags. */
static void check_manual(const char *path, const char *heading)
{
    g_autofree char *source = rh_test_read(path);
    g_autoptr(GString) manual = g_string_new(source);
    g_auto(GStrv) commands = list_commands();

    g_string_replace(manual, "\\-", "-", 0);
    for (char **command = commands; *command; command++) {
        g_autofree char *title = g_strconcat(heading, *command, "\n", NULL);
        g_auto(GStrv) flags = list_flags(*command);

        rh_assert_has(manual->str, title);

        g_auto(GStrv) sections = g_strsplit(strstr(manual->str, title), heading, 3);
        g_auto(GStrv) named = find_all("(--[a-z-]+)", sections[1]);

        for (char **flag = flags; *flag; flag++) {
            if (!g_strv_contains((const char *const *)named, *flag))
                g_error("%s says nothing of %s %s", path, *command, *flag);
        }
    }
}

static void test_manuals(void)
{
    check_manual("docs/command-line.md", "\n## ");
    check_manual("data/cli/roundhouse-cli.6.in", "\n.SS ");
}

/* What bash offers for the last of these words, which are split as bash splits them. */
static char *complete(const char *words)
{
    g_autofree char *script = g_strdup_printf(
        "source \"$RH_SOURCE_DIR/data/cli/completion.bash\"; COMP_WORDS=(\"$RH_CLI\" %s); "
        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _roundhouse_cli; echo \"${COMPREPLY[*]}\"",
        words);
    g_autofree char *folder = rh_scratch_path(".");
    const char *arguments[] = {"bash", "-c", script, NULL};
    char *offers = NULL;

    g_assert_true(g_spawn_sync(folder, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &offers, NULL, NULL, NULL));
    return g_strchomp(offers);
}

static void assert_offers(const char *words, const char *expected)
{
    g_autofree char *offers = complete(words);

    g_assert_cmpstr(offers, ==, expected);
}

static void test_completion(void)
{
    g_auto(GStrv) commands = list_commands();
    g_autofree char *all = g_strjoinv(" ", commands);

    assert_offers("''", all);
    assert_offers("--", "--help --version");
    for (char **command = commands; *command; command++) {
        g_auto(GStrv) flags = list_flags(*command);
        g_autofree char *words = g_strconcat(*command, " --", NULL);
        g_autofree char *listed = g_strjoinv(" ", flags);
        g_autofree char *expected = g_strconcat(listed, " --help", NULL);

        assert_offers(words, g_strchug(expected));
    }
    rh_scratch_write("my game.roundhouse", "");
    rh_scratch_write("my deals.txt", "");
    assert_offers("play kl", "klondike");
    assert_offers("play --seed 3 kl", "klondike");
    assert_offers("play --seed = 3 --json kl", "klondike");
    assert_offers("play klondike --seed ''", "");
    assert_offers("games fre", "freecell");
    assert_offers("solve spider --set suits =", "1 2 4");
    assert_offers("play klondike --seed s", "system");
    assert_offers("play klondike --set dr", "draw=");
    assert_offers("play klondike --set draw =", "1 3");
    assert_offers("play station-master --set mode = com", "competitive");
    assert_offers("play klondike --bot 0 = gr", "greedy");
    assert_offers("simulate station-master --bot random,gr", "random,greedy");
    assert_offers("replay my", "my game.roundhouse");
    assert_offers("solve klondike 'my d'", "my deals.txt");
    assert_offers("play klondike --content 'my d'", "my deals.txt");
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_test_add_at_home("/usage/version", test_version);
    rh_test_add_at_home("/usage/games", test_games);
    rh_test_add_at_home("/usage/wrong", test_wrong_usage);
    rh_test_add_at_home("/usage/bad-input", test_bad_input);
    rh_test_add_at_home("/usage/full-output", test_full_output);
    rh_test_add_at_home("/usage/manuals", test_manuals);
    rh_test_add_at_home("/usage/completion", test_completion);
    return g_test_run();
}
