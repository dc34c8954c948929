/* The corners of the rules that the worked examples leave out. */
#include "fixture.h"

#include "games/spellgrid/walk.h"

typedef struct {
    const char *name;
    const char *grid, *rules, *cards, *hand;
    const char *actions;
    const char *board;
    const char *minions;
} Case;

static const Case cases[] = {
    {"push-overrides-stop", "mage rock .", "ROCK IS PUSH AND STOP", .actions = "right",
     ". mage rock"},
    {"stop-beside-push", "mage rock+wall .", "ROCK IS PUSH; WALL IS STOP", .actions = "right",
     "mage rock+wall ."},
    {"nothing-is-built-in", "mage wall", .actions = "right", ". mage+wall"},
    {"second-try", "mage mage .", "MAGE IS STOP", .actions = "right", ". mage mage"},
    {"moves-once", "mage mage . .", "MAGE IS PUSH", .actions = "right", ". mage mage ."},
    {"you-and-move", "mage . .", "MAGE IS MOVE", .actions = "right", ". . mage"},
    {"moved-is-no-obstacle", "robot . robot:left", "ROBOT IS MOVE AND STOP", .actions = "wait",
     ". robot+robot:left ."},
    {"pushed-faces-its-way", "mage robot:up . .", "ROBOT IS PUSH AND MOVE", .actions = "right",
     ". mage . robot"},
    {"rule-counts-after-movement", "mage WALL . IS STOP / . . . . wall", "WALL IS MOVE",
     .actions = "right", ". mage WALL IS STOP / . . . wall:left ."},
    {"rule-governs-conversion", "mage ROCK . IS FLAG rock", .actions = "right",
     ". mage ROCK IS FLAG flag"},
    {"load-converts-nothing", "rock", "ROCK IS FLAG", .board = "rock"},
    {"conversions-do-not-chain", "rock", "ROCK IS FLAG; FLAG IS WALL", .actions = "wait", "flag"},
    {"table-order", "rock", "ROCK IS KEY AND FLAG AND ROBOT", .actions = "wait", "robot+flag+key"},
    {"denied-conversion", "rock", "ROCK IS FLAG AND NOT FLAG", .actions = "wait", "rock"},
    {"denial-beats-identity", "rock", "ROCK IS ROCK AND NOT ROCK", .actions = "wait", "."},
    {"text-is-not-text", "WIN rock", "TEXT IS NOT TEXT; TEXT HAS KEY", .actions = "wait",
     "key rock"},
    {"text-never-converts", "WIN", "TEXT IS ROCK", .actions = "wait", "WIN"},
    {"not-covers-no-text", "mage WIN rock flag", "NOT FLAG IS NOT ROCK; NOT TEXT IS KEY",
     .actions = "wait", "mage WIN . flag"},
    {"double-not", "NOT NOT ROCK IS NOT NOT FLAG rock wall", .actions = "wait",
     "NOT NOT ROCK IS NOT NOT FLAG flag wall"},
    {"stacked-texts", "ROCK+WALL IS FLAG+YOU rock wall", .actions = "wait",
     "ROCK+WALL IS FLAG+YOU flag flag"},
    {"stacked-not", "NOT+KEY ROCK IS FLAG rock wall", .actions = "wait",
     "NOT+KEY ROCK IS FLAG flag flag"},
    {"has-takes-no-property", "rock+water", "WATER IS SINK; ROCK HAS KEY AND FLAG AND NOT KEY",
     .actions = "wait", "flag"},
    {"sink-needs-company", "water water+water", "WATER IS SINK", .actions = "wait", "water ."},
    {"hot-melts-itself", "lava", "LAVA IS HOT AND MELT", .actions = "wait", "."},
    {"defeat-spares-itself", "mage skull", "SKULL IS DEFEAT", .actions = "right", ". skull"},
    {"melted-cannot-defeat", "mage+skull+lava", "SKULL IS DEFEAT AND MELT; LAVA IS HOT",
     .actions = "wait", "mage+lava"},
    {"one-key-a-door", "door+door+key", "DOOR IS SHUT; KEY IS OPEN", .actions = "wait", "door"},
    {"own-key", "door", "DOOR IS SHUT AND OPEN", .actions = "wait", "."},
    {"blocked-lock-holds", "mage key door+wall", "KEY IS PUSH AND OPEN; DOOR IS SHUT; WALL IS STOP",
     .actions = "right", "mage key door+wall"},
    {"two-keys-one-door", "mage key+key door", "KEY IS PUSH AND OPEN; DOOR IS SHUT AND STOP",
     .actions = "right", ". mage key"},
    {"minion-keeps-its-card", ".", "MOTH IS ROCK", "spark-moth 0,0", .actions = "wait", "rock",
     "spark-moth 1/1"},
    {"moth-is-not-minion", ". moth", "MOTH IS NOT MINION", "balm-moth 0,0", .actions = "wait",
     ". moth", ""},
    {"dead-minion-has", ".", "MINION HAS HEART", "tadpole 0,0", "unmake", "cast unmake 0 0",
     "heart", ""},
    {"marked-is-not-healed", ". .", "TOAD AND MOTH IS NOT MINION", "balm-moth 0,0; tadpole 1,0",
     .actions = "wait", ". .", ""},
    {"arrival", ". . .", NULL, "gate-golem 0,0; gate-golem 2,0 enemy", "stomp-golem",
     "cast stomp-golem 1 0", .minions = "gate-golem 1/1; gate-golem 1/1; stomp-golem 2/3"},
    {"arrival-doubled", ". . .", "ARRIVAL IS DOUBLE", NULL, "ink-owl", "cast ink-owl 1 0",
     ". owl+IS IS"},
    {"text-is-lost", "WIN .", "ARRIVAL IS DOUBLE", NULL, "ink-owl", "cast ink-owl 1 0",
     "WIN owl+IS"},
    {"drums-add-up", ". . .", NULL, "drum-golem 0,0; drum-golem 1,0; tadpole 2,0 enemy", "tadpole",
     .minions = "drum-golem 1/2; drum-golem 1/2; tadpole 1/1"},
    {"flail", ". . .", NULL, "stomp-golem 0,0; tadpole 1,0; drum-golem 2,0", "flail",
     "cast flail 1 0", .minions = "stomp-golem 2/1; tadpole 1/1"},
    {"lowest-id-is-hit", ".", NULL, "gate-golem 0,0; thorn-toad 0,0", "jolt", "cast jolt 0 0",
     .minions = "gate-golem 1/1; thorn-toad 0/3"},
    {"summon-ignores-the-tile", "rock", "DEATHRATTLE IS DOUBLE", "brood-toad 0,0 enemy", "hailfall",
     "cast hailfall", "rock+toad+toad", "tadpole 1/1; tadpole 1/1"},
    {"thorns-spare-themselves", ". .", NULL, "thorn-toad 0,0 enemy", "thorn-toad",
     "cast thorn-toad 1 0", .minions = "thorn-toad 0/3; thorn-toad 0/2"},
};

static void test_case(gconstpointer data)
{
    const Case *each = data;
    g_autofree char *hand = each->hand ? g_strdup_printf("'hand':['%s']", each->hand) : NULL;
    g_auto(RhSgTrial) trial = rh_sg_trial_new(each->grid, each->rules, each->cards, hand);

    rh_sg_trial_play(&trial, each->actions ? each->actions : "");
    if (each->board)
        rh_sg_assert_board(&trial, each->board);
    if (each->minions)
        rh_sg_assert_minions(&trial, each->minions);
}

static void test_refusals(void)
{
    g_auto(RhSgTrial) trial =
        rh_sg_trial_new("mage . . flag", "FLAG IS WIN", "tadpole 1,0",
                        "'hand':['jolt','hailfall','unmake','spark-moth'],'mana':2");

    rh_sg_assert_refused(&trial, "cast flail 1 0", "NOT_IN_HAND");
    rh_sg_assert_refused(&trial, "cast unmake 1 0", "NOT_ENOUGH_MANA");
    rh_sg_assert_refused(&trial, "cast jolt", "NEEDS_TILE");
    rh_sg_assert_refused(&trial, "cast jolt 0 0", "NO_TARGET");
    rh_sg_assert_refused(&trial, "cast jolt 4 0", "OFF_THE_BOARD");
    rh_sg_assert_refused(&trial, "cast hailfall 1 0", "TAKES_NO_TILE");
    rh_sg_assert_refused(&trial, "cast spark-moth 3 0", "TILE_TAKEN");
    g_assert_cmpstr(rh_test_refusal(&rh_sg_game, trial.state, "cast fireball"), ==, "UNKNOWN_CARD");
    rh_sg_trial_play(&trial, "C JOLT 1 0");
    g_assert_cmpint(trial.sg->field.mana, ==, 1);
    g_assert_cmpint(trial.sg->grid.next_id, ==, 5);
    rh_sg_trial_play(&trial, "d;a;w;s;.;d;d;d");
    rh_sg_assert_refused(&trial, "wait", RH_REFUSAL_GAME_OVER);
}

/* Each wait doubles the objects. */
static void test_too_many_objects(void)
{
    g_auto(RhSgTrial) trial = rh_sg_trial_new(
        "rock", "ROCK IS KEY AND FLAG; KEY AND FLAG IS ROCK AND WALL; WALL IS KEY AND FLAG", NULL,
        NULL);
    g_auto(RhActions) legal = {0};

    for (int turn = 0; turn < 12; turn++)
        rh_sg_trial_play(&trial, "wait");
    g_assert_cmpint(trial.sg->grid.count, ==, RH_SG_MAX_OBJECTS);
    rh_sg_assert_refused(&trial, "wait", "ENDLESS_LOOP");
    rh_sg_game.legal(trial.state, &legal);
    g_assert_cmpuint(legal.len, ==, 0);
}

/* Each wait doubles the moths, and so the activations: 512 are allowed, and 1,024 are not. */
static void test_too_many_activations(void)
{
    g_auto(RhSgTrial) trial =
        rh_sg_trial_new(".", "MOTH IS NOT MOTH; DEATHRATTLE IS DOUBLE", "ash-moth 0,0", NULL);

    for (int turn = 0; turn < 9; turn++)
        rh_sg_trial_play(&trial, "wait");
    g_assert_cmpint(trial.sg->field.chain, ==, 512);
    rh_sg_assert_refused(&trial, "wait", "ENDLESS_LOOP");
}

/* A budget bounds the work, however dear a turn is: each cast here runs into the loop guard. */
static void test_loops_use_up_a_budget(void)
{
    g_auto(RhSgTrial) trial = rh_sg_trial_new("mage . . . . . flag", "FLAG IS WIN",
                                              "thorn-toad 1,0", "'hand':['ash-moth']");

    g_assert_cmpint(rh_sg_game.solver->solve(trial.state, &(RhSearch){.budget = 2000}, NULL), ==,
                    RH_VERDICT_UNKNOWN);
    g_assert_cmpint(rh_sg_game.solver->solve(trial.state, &(RhSearch){0}, NULL), ==,
                    RH_VERDICT_WINNABLE);
}

static void test_deep_stacks_push_quickly(void)
{
    g_autoptr(GString) grid = g_string_new("mage");

    for (int x = 0; x < 60; x++)
        g_string_append(grid, " rock+rock+rock+key");
    g_string_append(grid, " .");

    g_auto(RhSgTrial) trial = rh_sg_trial_new(grid->str, "ROCK AND KEY IS PUSH", NULL, NULL);

    rh_sg_trial_play(&trial, "right;right");
    g_assert_cmpint(trial.sg->grid.pushes, ==, 240);
}

static void assert_walk(const RhSgTrial *trial, int x, int y, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_auto(RhActions) steps = {0};

    rh_sg_walk_to(trial->sg, x, y, &steps);
    for (guint i = 0; i < steps.len; i++)
        g_string_append_c(text, rh_sg_way_names[steps.items[i].verb][0]);
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_walking(void)
{
    g_auto(RhSgTrial) trial =
        rh_sg_trial_new("mage rock . wall . / . skull . wall . / . . . flag .",
                        "ROCK IS PUSH; SKULL IS DEFEAT; WALL IS STOP; FLAG IS WIN", NULL, NULL);

    assert_walk(&trial, 2, 0, "ddrruu");
    assert_walk(&trial, 3, 2, "ddrrr");
    assert_walk(&trial, 1, 0, "r");
    assert_walk(&trial, 1, 1, "");
    assert_walk(&trial, 4, 2, "");
    assert_walk(&trial, 0, 0, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/rules/", cases[i].name, NULL);

        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/rules/refusals", test_refusals);
    g_test_add_func("/rules/too-many-objects", test_too_many_objects);
    g_test_add_func("/rules/too-many-activations", test_too_many_activations);
    g_test_add_func("/rules/loops-use-up-a-budget", test_loops_use_up_a_budget);
    g_test_add_func("/rules/deep-stacks", test_deep_stacks_push_quickly);
    g_test_add_func("/rules/walking", test_walking);
    return g_test_run();
}
