/* Levels in the native format and in Keke's. JSON is written here with single quotes. */
#include "fixture.h"

#include "engine/json.h"

static char *to_json(const char *text)
{
    return g_strdelimit(g_strdup(text), "'", '"');
}

static char *fault_of(const char *text, const char *level)
{
    g_autofree char *json = to_json(text);
    RhOptions options = rh_options_default(rh_sg_game.options);
    g_autoptr(GError) error = NULL;

    rh_options_set(&options, RH_OPTION_LEVEL, level, NULL);
    g_assert_null(rh_setup_new(&rh_sg_game, 0, &options, json, &error));
    return g_strdup(error->message);
}

static void assert_mentions(const char *text, const char *part)
{
    if (!strstr(text, part))
        g_error("“%s” lacks “%s”", text, part);
}

static void test_faults(void)
{
    static const char *const cases[][2] = {
        {"'grid':['mage .','.']", "row 2 is 1 wide, and row 1 is 2 wide"},
        {"'grid':['. BABA']", "Tile 1,0: There is no word “BABA”"},
        {"'grid':['win']", "it is written “WIN”"},
        {"'grid':['Rock']", "lower case for a thing"},
        {"'grid':['rock:north']", "“north” is not a facing"},
        {"'grid':['rock+']", "There is no word “”"},
        {"'grid':[]", "1 to 64 tiles"},
        {"'grid':[7]", "Item 1 of “grid”"},
        {"'name':'x'", "grid"},
        {"'grid':['.'],'colour':1", "“colour” is not a key"},
        {"'grid':['.'],'rules':['ROCK IS']", "“ROCK IS” is not a sentence"},
        {"'grid':['.'],'rules':['ROCK IS PUSH WALL']", "is not a sentence"},
        {"'grid':['.'],'rules':['ROCK HAS PUSH']", "is not a sentence"},
        {"'grid':['.'],'rules':['ROCK IS BIG']", "no word “BIG”"},
        {"'grid':['.'],'hand':['fireball']", "hand: There is no card “fireball”"},
        {"'grid':['.'],'mana':-1", "mana"},
        {"'grid':['.'],'cards':[{'card':'tadpole','x':1,'y':0}]", "1,0 is off the board"},
        {"'grid':['.'],'cards':[{'card':'jolt','x':0,'y':0}]", "“jolt” is a spell"},
        {"'grid':['.'],'cards':[{'card':'tadpole','x':0,'y':0,'side':'red'}]", "player, enemy"},
        {"'grid':['.'],'cards':[{'card':'tadpole','x':0,'y':0},{'card':'tadpole'}]",
         "Minion 2 of “cards”: “x” is missing"},
        {"'grid':['.'],'solution':['jump']", "“jump” in the solution"},
        {"'grid':['.'],'solution':['cast jolt 0 1']", "off the board"},
        {"'ascii':'____\\n_b?_\\n____'", "“?” in row 2, column 3"},
        {"'ascii':'____\\n_b__\\n____'", "“_” in row 2, column 3"},
        {"'ascii':'____\\n_bé_\\n____'", "“é” in row 2, column 3"},
        {"'ascii':'____\\n_b..\\n____'", "row 2, column 4"},
        {"'ascii':'____\\n_b_\\n____'", "ragged"},
        {"'ascii':'__\\n__'", "1 to 64 tiles"},
        {"'ascii':'___\\n_b_\\n___','solution':'ux'", "Letter 2"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            g_strdup_printf("[{'id':'good','grid':['.']},{'id':'bad one',%s}]", cases[i][0]);
        g_autofree char *fault = fault_of(text, "bad one");

        assert_mentions(fault, "Level “bad one”: ");
        assert_mentions(fault, cases[i][1]);
    }
}

static void test_limits(void)
{
    g_autoptr(GString) wide = g_string_new("{'grid':['");
    g_autoptr(GString) full = g_string_new("{'grid':['rock");

    for (int x = 0; x <= RH_SG_MAX_SIDE; x++)
        g_string_append(wide, ". ");
    for (int count = 0; count < RH_SG_MAX_OBJECTS; count++)
        g_string_append(full, "+rock");

    g_autofree char *too_wide = fault_of(g_string_append(wide, "']}")->str, "");
    g_autofree char *too_full = fault_of(g_string_append(full, "']}")->str, "");
    g_autofree char *missing = fault_of("{'levels':[{'id':7,'grid':['.']}]}", "8");
    g_autofree char *stray = fault_of("{'levels':[{'grid':['.']}],'rules':[]}", "");
    g_autofree char *empty = fault_of("[]", "");

    assert_mentions(too_wide, "1 to 64 tiles");
    assert_mentions(too_full, "limit of 4096");
    assert_mentions(missing, "no level “8”. Its levels are: 7");
    assert_mentions(stray, "“rules” is not a key");
    assert_mentions(empty, "no level");
}

static void test_keke(void)
{
    g_autofree char *text = to_json(
        "{'levels':[{'id':1,'ascii':'?'},{'id':2,'author':'x','solution':'RrS',"
        "'ascii':'_____________\\r\\n_bkfrwslgaov_\\r\\n_BKFRWSLGAOV_\\r\\n_1234567890 _\\r\\n"
        "_____________\\r\\n'}]}");
    g_auto(RhSgTrial) trial = rh_sg_trial_from_text(text, "2");

    rh_sg_assert_board(&trial, "mage robot flag rock wall skull lava water grass floor heart / "
                               "MAGE ROBOT FLAG ROCK WALL SKULL LAVA WATER GRASS FLOOR HEART / "
                               "IS YOU WIN DEFEAT PUSH STOP MOVE HOT MELT SINK .");
    g_assert_cmpuint(trial.sg->rules->level.solution.len, ==, 3);
    g_assert_cmpint(trial.sg->rules->level.solution.items[2].verb, ==, RH_SG_WAIT);
    /* It does not win. */
    g_assert_cmpint(trial.sg->rules->level.par, ==, 0);
    g_assert_cmpstr(rh_options_level(&trial.setup->options), ==, "2");
}

static void test_untidy_level(void)
{
    g_autofree char *text =
        to_json("{'grid':[' mage:UP\\t. ','','. ROCK+rock'],'rules':['mage is  move'],'mana':null,"
                "'cards':[{'card':'Tadpole','x':1,'y':0,'side':'ENEMY'}],'hand':['JOLT']}");
    g_auto(RhSgTrial) trial = rh_sg_trial_from_text(text, NULL);

    rh_sg_assert_board(&trial, "mage:up toad / . ROCK+rock");
    rh_sg_trial_play(&trial, "cast jolt 1 0");
    rh_sg_assert_minions(&trial, "");
}

/* Or an easy copy would earn the real level's stars. */
static void test_edited_copy(void)
{
    g_autofree char *original = rh_test_read("data/spellgrid/levels/l1-double-tap.json");
    g_autoptr(GString) edited = g_string_new(original);

    g_assert_cmpuint(g_string_replace(edited, "gate-golem", "tadpole", 0), ==, 1);

    g_auto(RhSgTrial) same = rh_sg_trial_from_text(original, "L1-Double-Tap");
    g_auto(RhSgTrial) other = rh_sg_trial_from_text(edited->str, "l1-double-tap");

    g_assert_cmpstr(rh_options_level(&same.setup->options), ==, "l1-double-tap");
    g_assert_cmpstr(rh_options_level(&other.setup->options), ==, "l1-double-tap-edited");
}

static RhSetup *load_changed(const char *old, const char *new, GError **error)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sg_game, 0, NULL);
    g_autofree char *json = rh_json_object_to_string(json_node_get_object(setup->content));
    g_autofree char *from = to_json(old);
    g_autofree char *to = to_json(new);
    g_autoptr(GString) text = g_string_new(json);

    g_assert_cmpuint(g_string_replace(text, from, to, 1), ==, 1);
    return rh_setup_new(&rh_sg_game, 0, &setup->options, text->str, error);
}

/* Words, seams and cards are data, which a file may replace. */
static void test_data(void)
{
    static const char *const faults[][3] = {
        {"'SHUT','DOUBLE'", "'SHUT','TRIPLE'", "words.json: “TRIPLE” cannot be"},
        {"'ROBOT','FLAG'", "'ROBOT','ROBOT'", "words.json: “ROBOT” cannot be"},
        {"'ARRIVAL':'arrival'", "'ROCK':'arrival'", "seams.json: “ROCK” cannot be"},
        {"'stacking':'max'", "'stacking':'sum'", "seams.json: “stacking” cannot be “sum”"},
        {"'action':'heal'", "'action':'bless'", "balm-moth: “action” cannot be “bless”"},
        {"'noun':'OWL'", "'noun':'WIN'", "echo-owl: There is no thing “WIN”"},
        {"'card':'tadpole'", "'card':'newt'", "brood-toad: There is no card “newt”"},
        {"'aura':{'attack':1}", "'aura':{'triggerCap':1}", "“triggerCap” is not a key"},
        {"'action':'destroy'", "'action':'destroy','amount':1", "unmake: “amount” is not a key"},
        {"'to':'all'", "'to':'adjacent'", "hailfall: A spell without a target"},
    };
    g_autoptr(RhSetup) tripled = load_changed("'times':2,'stacking'", "'times':3,'stacking'", NULL);
    g_autoptr(RhState) state = rh_setup_start(tripled, NULL);

    rh_test_play(&rh_sg_game, state, "right;right;up;cast jolt 4 2", NULL);
    g_assert_cmpint(rh_sg_state(state)->field.chain, ==, 3);
    g_assert_cmpstr(rh_options_level(&tripled->options), ==, "l1-double-tap-edited");
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;

        g_assert_null(load_changed(faults[i][0], faults[i][1], &error));
        assert_mentions(error->message, faults[i][2]);
    }
}

static void test_recorded_solutions(void)
{
    g_autofree char *path = rh_test_shared_path("spellgrid/levels.json");
    g_autofree char *text = NULL;
    g_autoptr(GArray) problems = rh_problems_new();

    if (!path) {
        g_test_skip("../shared/spellgrid/levels.json is absent");
        return;
    }
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    rh_sg_game.solver->read_problems(&rh_sg_game, text, problems);
    g_assert_cmpuint(problems->len, >, 0);
    for (guint i = 0; i < problems->len; i++) {
        g_auto(RhSgTrial) trial =
            rh_sg_trial_from_text(text, g_array_index(problems, RhProblem, i).id);
        const RhActions *solution = &trial.sg->rules->level.solution;

        /* An earlier win would have the next action refused. */
        for (guint step = 0; step < solution->len; step++)
            g_assert_true(
                rh_game_play(&rh_sg_game, trial.state, &solution->items[step], NULL, NULL));
        g_assert_true(trial.sg->won);
    }
    g_test_message("%u solutions win on their last action", problems->len);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/files/faults", test_faults);
    g_test_add_func("/files/limits", test_limits);
    g_test_add_func("/files/keke", test_keke);
    g_test_add_func("/files/untidy", test_untidy_level);
    g_test_add_func("/files/edited-copy", test_edited_copy);
    g_test_add_func("/files/data", test_data);
    g_test_add_func("/files/recorded-solutions", test_recorded_solutions);
    return g_test_run();
}
