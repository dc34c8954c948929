/* The learned policy: two small networks, which rate a bid and a card. docs/wizard-bots.md. */
#pragma once

#include "games/wizard/bots/features.h"
#include "games/wizard/bots/greedy.h"

enum { RH_WZ_HIDDEN = 32 };

/* Nothing but floats, so that it can be treated as one array. */
typedef struct {
    float in[RH_WZ_FEATURES][RH_WZ_HIDDEN];
    float bias[RH_WZ_HIDDEN];
    float out[RH_WZ_HIDDEN];
} RhWzNetwork;

enum { RH_WZ_WEIGHTS = 2 * sizeof(RhWzNetwork) / sizeof(float) };

typedef union {
    float all[RH_WZ_WEIGHTS];
    struct {
        RhWzNetwork bids;
        RhWzNetwork cards;
    };
} RhWzModel;

/* It plays the checkpoint that ships with the program, unless it was loaded with another. */
extern const RhBot rh_wz_model_bot;

/* The choices that the policy considers for the next seat to bid or else to play. */
typedef struct {
    int count;
    RhAction actions[RH_WZ_MAX_ROUNDS];
} RhWzChoices;

RhWzChoices rh_wz_choices(const RhWzRound *round, int banned_bid);

/* How the model rates a choice, and the workings of that. */
typedef struct {
    RhWzFeatures features;
    float hidden[RH_WZ_HIDDEN];
    float value;
} RhWzRating;

void rh_wz_rate(const RhWzModel *model, const RhWzRound *round, const RhAction *action,
                RhWzRating *rating);

RhAction rh_wz_model_choose(const RhWzModel *model, const RhWzState *view);
RhWzPolicy rh_wz_model_policy(const RhWzModel *model);

/* checkpoint.c */
char *rh_wz_checkpoint_write(const RhWzModel *model, guint64 seed, int games);
RhWzModel *rh_wz_checkpoint_read(const char *text, GError **error);

/* train.c: as RhGame's `train`. */
char *rh_wz_train(guint64 seed, int games, void (*progress)(double share));
