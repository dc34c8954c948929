/* What the files that describe each kind of item share. */
#pragma once

#include "games/station-master/bots/feature-set.h"

/* The trains that can bring and take one type of car, with their cars on one side. */
typedef struct {
    int calls;   /* within a Day */
    int soonest; /* Stages until one can be switched */
} RhSmService;

typedef struct {
    const RhSmSurvey *survey;
    const RhSmLayout *layout;
    RhSmFeatures *out;
    float clock[RH_SM_CLOCK_FEATURES];

    /* Gathered while the trains are described. Cars count by type and load, then by side. */
    guint8 cars_here[RH_SM_CAR_ORDER + 1][2];
    guint8 cars_due[RH_SM_CAR_ORDER + 1][2];
    RhSmService service[RH_SM_CAR_TYPES][2];
    guint freight_due; /* a bit for each Stage from now in which such a train can be switched */
    guint coaches_due;
    int freight_calls;
    int coach_calls;
    int bonus_calls;
    int haul_aboard;
} RhSmDescriber;

/* Values are capped, so that an unusual catalogue stays near what was fitted. */
static inline void rh_sm_put(RhSmDescriber *d, int feature, float value)
{
    RhSmFeatures *out = d->out;

    out->terms[out->term_count] = (RhSmTerm){(guint32)feature, MIN(value, 4.0f)};
    out->term_count += value != 0;
}

/* A count or an amount, over a typical one. */
static inline void rh_sm_put_ratio(RhSmDescriber *d, int feature, int amount, int typical)
{
    rh_sm_put(d, feature, (float)amount * (1.0f / (float)typical));
}

static inline void rh_sm_put_flag(RhSmDescriber *d, int feature, gboolean set)
{
    d->out->terms[d->out->term_count] = (RhSmTerm){(guint32)feature, 1};
    d->out->term_count += set != FALSE;
}

/* One of `count` alternatives; the last stands for all beyond it. */
static inline void rh_sm_put_choice(RhSmDescriber *d, int feature, int which, int count)
{
    rh_sm_put_flag(d, feature + CLAMP(which, 0, count - 1), TRUE);
}

static inline void rh_sm_end_item(RhSmDescriber *d, RhSmItemKind kind)
{
    RhSmFeatures *out = d->out;

    for (int i = 0; i < RH_SM_CLOCK_FEATURES; i++)
        rh_sm_put(d, RH_SM_F_CLOCK + (int)kind * RH_SM_CLOCK_FEATURES + i, d->clock[i]);
    out->items[out->item_count++] = (RhSmItem){(guint16)kind, (guint16)out->term_count};
}

/* Whether a train can leave a car from this side of its engine on a square. */
static inline gboolean rh_sm_serves(const RhSmLayout *layout, int square, RhSmSide side)
{
    return layout->moves[square][side] < RH_SM_FAR;
}

/* The Stages of work that a door has before it, with the cars and loads that it has. */
static inline int rh_sm_door_busy(const RhSmDoor *door)
{
    const int steps = MIN(door->waiting, door->ready) * RH_SM_WORK_STEPS - door->at->facility.step;

    return (MAX(steps, 0) * door->stages + RH_SM_WORK_STEPS - 1) / RH_SM_WORK_STEPS;
}

/* Counts the doors whose cars a train's card allows, as it would find them. */
void rh_sm_count_doors(const RhSmDescriber *d, int id, int *trailing, int *facing);

void rh_sm_describe_trains(RhSmDescriber *d);
