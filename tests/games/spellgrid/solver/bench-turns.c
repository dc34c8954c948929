/* Random turns on a busy 10×10 level through rh_game_play(), without a log, on one core. */
#include "fixture.h"

enum { GAMES = 50000, TURNS_A_GAME = 40, TARGET_PER_SECOND = 500000 };

/* The robot pushes a train of words past DOOR IS, so the rules change whatever the player does.
 * Nothing is WIN, so every game runs its length. */
static RhSgTrial set_up(void)
{
    return rh_sg_trial_new("WATER IS    SINK .    .     .    DOOR  LAVA  IS    HOT  / "
                           ".     .     .    .    .     .    IS    .     .     .    / "
                           "robot HOT   MELT SINK PUSH  STOP .     .     .     .    / "
                           "wall  .     .    .    .     .    .     water .     wall / "
                           "wall  water ROCK IS   PUSH  .    WALL  .     lava  wall / "
                           "wall  .     rock .    mage  .    IS    .     .     wall / "
                           ".     .     key  ROCK .     MELT STOP  .     skull .    / "
                           "robot .     .    .    .     .    .     rock  .     .    / "
                           ".     door  .    water .    lava .     .     .     .    / "
                           "ROBOT IS    MOVE .    .     .    .     SKULL IS    DEFEAT",
                           "MINION IS PUSH AND MELT; KEY IS PUSH AND OPEN; DOOR IS SHUT; "
                           "DOOR HAS ROCK; MAGE HAS MAGE",
                           "spark-moth 3,7; brood-toad 5,7; gate-golem 4,8 enemy; echo-owl 2,3",
                           "'hand':['hailfall']");
}

static RhAction choose(RhRng *rng, int turn, int hailfall)
{
    if (turn == TURNS_A_GAME * 3 / 4)
        return rh_sg_cast(hailfall, RH_SG_NO_TILE, RH_SG_NO_TILE);
    return (RhAction){(gint16)rh_rng_below(rng, RH_SG_WAYS)};
}

int main(void)
{
    g_auto(RhSgTrial) trial = set_up();
    g_autoptr(RhState) state = rh_game_copy_state(&rh_sg_game, trial.state);
    RhSgState *game = (RhSgState *)state;
    const int hailfall = rh_sg_deck_find(&game->rules->deck, "hailfall", NULL);
    RhRng rng = rh_rng_seeded(1);
    double pushes = 0, rules = 0, deaths = 0;
    const double start = rh_test_cpu_seconds();

    for (int played = 0; played < GAMES; played++) {
        rh_sg_state_copy(game, trial.sg);
        for (int turn = 0; turn < TURNS_A_GAME; turn++) {
            const RhAction action = choose(&rng, turn, hailfall);

            g_assert_true(rh_game_play(&rh_sg_game, state, &action, NULL, NULL));
        }
        pushes += game->grid.pushes;
        rules += game->grid.rules_formed;
        deaths += game->field.deaths;
    }

    const double per_second = GAMES * TURNS_A_GAME / (rh_test_cpu_seconds() - start);

    g_print("%.0f turns a second (target %d)\n", per_second, TARGET_PER_SECOND);
    g_print("In %d turns: %.1f pushes, %.2f rules formed, %.1f minions dead\n", TURNS_A_GAME,
            pushes / GAMES, rules / GAMES, deaths / GAMES);
    return per_second < TARGET_PER_SECOND;
}
