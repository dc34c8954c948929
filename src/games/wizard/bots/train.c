/* Self-play. Now and then every choice of a decision is played out by the model itself, in the true
 * deal, and the model learns how much better each did than the others. */
#include "games/wizard/bots/model.h"
#include "games/wizard/game.h"

#include <math.h>

enum {
    USUAL_GAMES = 20000,
    BATCH = 96,
    BID_ONE_IN = 4,
    CARD_ONE_IN = 12,
    POINTS_A_UNIT = 20,
    PURPOSE = 0x575a
};

static const float FIRST_RATE = 0.004F;

typedef struct {
    RhWzModel model;
    RhWzModel gradient;
    RhWzModel momentum; /* Adam's two averages */
    RhWzModel energy;
    RhRng rng;
    int lessons;
    float rate;
} Learner;

static void step(Learner *learner)
{
    for (int i = 0; i < RH_WZ_WEIGHTS; i++) {
        const float slope = learner->gradient.all[i] / BATCH;

        learner->momentum.all[i] += 0.1F * (slope - learner->momentum.all[i]);
        learner->energy.all[i] += 0.01F * (slope * slope - learner->energy.all[i]);
        learner->model.all[i] +=
            learner->rate * learner->momentum.all[i] / sqrtf(learner->energy.all[i] + 1e-8F);
        learner->gradient.all[i] = 0;
    }
}

static void add_gradient(const RhWzNetwork *network, const RhWzRating *rating, float error,
                         RhWzNetwork *gradient)
{
    float back[RH_WZ_HIDDEN];

    for (int h = 0; h < RH_WZ_HIDDEN; h++) {
        back[h] = rating->hidden[h] > 0 ? error * network->out[h] : 0;
        gradient->out[h] += error * rating->hidden[h];
        gradient->bias[h] += back[h];
    }
    for (int f = 0; f < RH_WZ_FEATURES; f++) {
        for (int h = 0; h < RH_WZ_HIDDEN; h++)
            gradient->in[f][h] += back[h] * rating->features.of[f];
    }
}

static void learn(Learner *learner, const RhWzRound *round, int seat)
{
    const RhWzPolicy policy = rh_wz_model_policy(&learner->model);
    const RhWzChoices choices = rh_wz_choices(round, RH_WZ_NO_BID);
    const gboolean bids = choices.actions[0].verb == RH_WZ_DO_BID;
    RhWzRating ratings[G_N_ELEMENTS(choices.actions)];
    float errors[G_N_ELEMENTS(choices.actions)] = {0}, mean = 0;

    if (choices.count < 2)
        return;
    for (int i = 0; i < choices.count; i++) {
        RhWzRound future = *round;

        rh_wz_play_out(&future, &choices.actions[i], &policy);
        rh_wz_rate(&learner->model, round, &choices.actions[i], &ratings[i]);
        errors[i] = (float)rh_wz_points(future.bids[seat], future.taken[seat]) / POINTS_A_UNIT -
                    ratings[i].value;
        mean += errors[i] / (float)choices.count;
    }
    for (int i = 0; i < choices.count; i++)
        add_gradient(bids ? &learner->model.bids : &learner->model.cards, &ratings[i],
                     errors[i] - mean, bids ? &learner->gradient.bids : &learner->gradient.cards);
    if (++learner->lessons % BATCH == 0)
        step(learner);
}

static void play_game(Learner *learner, int seats)
{
    const RhWzRules rules = {seats, RH_WZ_CARDS / seats};
    RhWzState game = {0};
    RhState *state = (RhState *)&game;

    rh_wz_game.blank((const RhRules *)&rules, state);
    rh_wz_game.set_up(state, rh_chance_seeded(rh_rng_next(&learner->rng)), NULL);
    for (int seat; (seat = rh_wz_to_act(state)) != RH_NO_SEAT;) {
        const RhAction action = rh_wz_model_choose(&learner->model, &game);

        if (action.verb != RH_WZ_DO_TRUMP &&
            rh_rng_below(&learner->rng, action.verb == RH_WZ_DO_BID ? BID_ONE_IN : CARD_ONE_IN) ==
                0)
            learn(learner, &game.round, seat);
        if (!rh_game_play(&rh_wz_game, state, &action, NULL, NULL))
            g_assert_not_reached();
    }
}

char *rh_wz_train(guint64 seed, int games, void (*progress)(double share))
{
    static const int seats[] = {4, 3, 4, 5, 4, 6};
    Learner learner = {.rng = rh_rng_derived(seed, PURPOSE)};

    games = games > 0 ? games : USUAL_GAMES;
    for (int i = 0; i < RH_WZ_WEIGHTS; i++)
        learner.model.all[i] = ((float)rh_rng_below(&learner.rng, 2001) - 1000) / 5000;
    for (int game = 0; game < games; game++) {
        learner.rate = FIRST_RATE * (1 - 0.98F * (float)game / (float)games);
        play_game(&learner, seats[game % G_N_ELEMENTS(seats)]);
        if (progress)
            progress((game + 1.0) / games);
    }
    return rh_wz_checkpoint_write(&learner.model, seed, games);
}
