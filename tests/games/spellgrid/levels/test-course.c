/* The shipped levels: that they can be won, in no fewer turns than par, and only by their ideas. */
#include "ablation.h"
#include "engine/json.h"
#include "fixture.h"
#include "games/spellgrid/solver/solver.h"

#define FOLDER "data/spellgrid/levels"

enum {
    LEVELS = 30,
    LEAST_NEEDING_BOTH = 16,
    /* In turns tried. Hints and reviews need the levels to stay this small. */
    BUDGET = 1000000,
};

typedef struct {
    const char *level;
    void (*ablate)(JsonNode *content, const char *what);
    const char *what;
} Idea;

/* What carries its chapter's idea in each level. */
static const Idea ideas[] = {
    {"first-steps", rh_sg_ablate_word, "WIN"},
    {"crossword", rh_sg_ablate_breaking, "GRASS IS STOP"},
    /* Without the word YOU nothing could move at all, which would show nothing. */
    {"new-shoes", rh_sg_ablate_word, "ROBOT"},

    {"sinking-feeling", rh_sg_ablate_word, "SINK"},
    {"thaw", rh_sg_ablate_word, "MELT"},
    {"skeleton-key", rh_sg_ablate_word, "OPEN"},
    {"skeleton-key", rh_sg_ablate_word, "TEXT"},

    {"alchemy", rh_sg_ablate_word, "ROCK"},
    {"stowaway", rh_sg_ablate_word, "MOVE"},
    {"stowaway", rh_sg_ablate_breaking, "ROBOT IS ROBOT"},
    {"nine-lives", rh_sg_ablate_word, "HAS"},

    {"in-step", rh_sg_ablate_word, "AND"},
    {"not-today", rh_sg_ablate_word, "NOT"},
    {"everything-else", rh_sg_ablate_word, "NOT"},

    {"a-little-jolt", rh_sg_ablate_card, "jolt"},
    {"two-storms", rh_sg_ablate_card, "hailfall"},
    {"brakes", rh_sg_ablate_card, "unmake"},

    {"far-shore", rh_sg_ablate_card, "gate-golem"},
    {"inside-job", rh_sg_ablate_card, "tadpole"},
    {"long-reach", rh_sg_ablate_card, "tadpole"},

    {"parting-gift", rh_sg_ablate_card, "spark-moth"},
    {"phoenix", rh_sg_ablate_card, "ash-moth"},
    {"soft-landing", rh_sg_ablate_card, "balm-moth"},

    {"make-room", rh_sg_ablate_card, "stomp-golem"},
    {"prickly-welcome", rh_sg_ablate_card, "thorn-toad"},
    {"war-drums", rh_sg_ablate_card, "drum-golem"},

    {"l1-double-tap", rh_sg_ablate_word, "DOUBLE"},
    {"echo", rh_sg_ablate_card, "echo-owl"},
    {"encore", rh_sg_ablate_word, "DOUBLE"},

    {"last-word", rh_sg_ablate_card, "quill-moth"},
    {"fresh-ink", rh_sg_ablate_card, "ink-owl"},
    {"grand-finale", rh_sg_ablate_card, "quill-moth"},
    {"grand-finale", rh_sg_ablate_card, "ink-owl"},
    {"grand-finale", rh_sg_ablate_word, "DOUBLE"},
};

/* The proofs for these take most of the time, so only a long run makes them. */
static gboolean is_put_off(const RhLevel *level)
{
    static const char *const largest[] = {"long-reach", "encore", "last-word", NULL};

    return !rh_test_is_long() && g_strv_contains(largest, level->id);
}

static RhSetup *shipped(const RhLevel *level)
{
    g_autofree char *settings = g_strconcat(RH_OPTION_LEVEL "=", level->id, NULL);

    return rh_test_setup(&rh_sg_game, 0, settings);
}

static JsonObject *file_of(const RhSetup *setup)
{
    return json_object_get_object_member(json_node_get_object(setup->content), "level");
}

/* json_node_copy() would share the members. */
static JsonNode *copy_content(const RhSetup *setup)
{
    g_autofree char *text = json_to_string(setup->content, FALSE);

    return rh_json_parse(text, -1, NULL);
}

static RhSetup *with_content(const RhSetup *setup, JsonNode *content)
{
    g_autoptr(GError) error = NULL;
    RhSetup *changed = rh_setup_new_from_json(&rh_sg_game, 0, &setup->options, content, &error);

    g_assert_no_error(error);
    return changed;
}

/* The turn on which the stored line wins, or 0 if it is refused or ends without a win. */
static int winning_turn(const RhSetup *setup)
{
    JsonArray *line = json_object_get_array_member(file_of(setup), "solution");
    g_autofree RhState *state = rh_setup_start(setup, NULL);

    for (guint i = 0; i < json_array_get_length(line); i++) {
        const char *action = json_array_get_string_element(line, i);

        if (rh_test_refusal(&rh_sg_game, state, action))
            return 0;
        rh_test_play(&rh_sg_game, state, action, NULL);
        g_assert_cmpstr(rh_sg_game.audit(state), ==, NULL);
        if (rh_sg_state(state)->won)
            return (int)i + 1;
    }
    return 0;
}

static RhVerdict solve(const RhSetup *setup, RhActions *line)
{
    g_autofree RhState *state = rh_setup_start(setup, NULL);

    return rh_sg_solve_shortest(rh_sg_state(state), &(RhSearch){.budget = BUDGET}, line);
}

static gboolean is_proven_lost(const RhSetup *setup, JsonNode *content)
{
    g_autoptr(RhSetup) ablated = with_content(setup, content);

    return winning_turn(ablated) == 0 && solve(ablated, NULL) == RH_VERDICT_UNWINNABLE;
}

static void test_files(void)
{
    g_autofree char *folder = rh_test_source_path(FOLDER);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    g_autoptr(GHashTable) unlisted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    g_assert_nonnull(dir);
    for (const char *name; (name = g_dir_read_name(dir));)
        g_hash_table_add(unlisted, g_strdup(name));
    g_assert_cmpuint(g_hash_table_size(unlisted), ==, LEVELS);
    for (const RhLevel *level = rh_sg_courses[0].levels; level->id; level++) {
        g_autofree char *name = g_strconcat(level->id, ".json", NULL);
        g_autoptr(RhSetup) setup = shipped(level);
        JsonObject *file = file_of(setup);

        g_assert_true(g_hash_table_remove(unlisted, name));
        g_assert_cmpstr(json_object_get_string_member(file, "id"), ==, level->id);
        g_assert_cmpstr(json_object_get_string_member(file, "name"), ==, level->title);
        g_assert_cmpint(json_array_get_length(json_object_get_array_member(file, "solution")), ==,
                        level->par);
        g_assert_nonnull(level->chapter);
    }
    g_assert_cmpuint(g_hash_table_size(unlisted), ==, 0);
}

static void test_solution(gconstpointer data)
{
    const RhLevel *level = data;
    g_autoptr(RhSetup) setup = shipped(level);
    g_autoptr(JsonNode) content = copy_content(setup);
    g_autoptr(RhSetup) copy = with_content(setup, content);

    g_assert_cmpint(winning_turn(setup), ==, level->par);
    /* So when an ablated copy is lost, the copying is not to blame. */
    g_assert_cmpint(winning_turn(copy), ==, level->par);
}

static void test_par(gconstpointer data)
{
    const RhLevel *level = data;
    g_autoptr(RhSetup) setup = shipped(level);
    g_auto(RhActions) line = {0};

    g_assert_cmpint(solve(setup, &line), ==, RH_VERDICT_WINNABLE);
    g_assert_cmpint(line.len, ==, level->par);
}

static void test_idea(gconstpointer data)
{
    const RhLevel *level = data;
    g_autoptr(RhSetup) setup = shipped(level);
    int tried = 0;

    for (const Idea *idea = ideas; idea < ideas + G_N_ELEMENTS(ideas); idea++) {
        if (!g_str_equal(idea->level, level->id))
            continue;

        g_autoptr(JsonNode) content = copy_content(setup);

        idea->ablate(content, idea->what);
        if (!is_proven_lost(setup, content))
            g_test_fail_printf("%s is not proven to depend on %s", level->id, idea->what);
        tried++;
    }
    g_assert_cmpint(tried, >, 0);
}

static gboolean needs_words_and_cards(const RhLevel *level)
{
    g_autoptr(RhSetup) setup = shipped(level);
    g_autofree RhState *start = rh_setup_start(setup, NULL);
    g_autoptr(JsonNode) no_cards = copy_content(setup);
    g_autoptr(JsonNode) no_words = copy_content(setup);

    rh_sg_ablate_all_cards(no_cards);
    rh_sg_ablate_all_words(no_words, rh_sg_state(start));
    return is_proven_lost(setup, no_cards) && is_proven_lost(setup, no_words);
}

static void test_words_and_cards(void)
{
    int count = 0, put_off = 0;

    for (const RhLevel *level = rh_sg_courses[0].levels; level->id; level++) {
        if (is_put_off(level))
            put_off++;
        else
            count += needs_words_and_cards(level);
    }
    g_test_message("%d levels need both words and cards", count);
    g_assert_cmpint(count, >=, LEAST_NEEDING_BOTH - put_off);
}

static void add_for_each_level(const char *name, GTestDataFunc test)
{
    for (const RhLevel *level = rh_sg_courses[0].levels; level->id; level++) {
        g_autofree char *path = g_strdup_printf("/spellgrid/course/%s/%s", name, level->id);

        if (test == test_solution || !is_put_off(level))
            g_test_add_data_func(path, level, test);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/spellgrid/course/files", test_files);
    add_for_each_level("solution", test_solution);
    add_for_each_level("par", test_par);
    add_for_each_level("idea", test_idea);
    g_test_add_func("/spellgrid/course/words-and-cards", test_words_and_cards);
    return g_test_run();
}
