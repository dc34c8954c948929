#include "games/station-master/bots/climb.h"

#include "games/station-master/bots/yard.h"

enum { MAX_WIDTH = 8, MAX_DEPTH = 12, MAX_TRIED = 256 };

/* A step that lost this much at one depth is not tried at the next, in a narrow search. */
#define HOPELESS 1.0f

typedef struct {
    RhSmState state;
    RhSmLine line;
    guint64 key;
    float value;
} Rung;

typedef struct {
    guint64 keys[MAX_TRIED];
    int count;
} Keys;

typedef struct {
    RhSmMind *mind;
    const RhSmClimb *climb;
    const RhSmState *view;
    RhSmOptions *options;
    Keys tried;    /* positions, at this depth */
    Keys hopeless; /* steps */
    Rung *next;    /* the best at this depth, in no order */
    int next_count;
    int width;
} Climber;

void rh_sm_steps_add(RhSmSteps *steps, RhSmStep step)
{
    if (steps->count < RH_SM_MAX_STEPS)
        steps->items[steps->count++] = step;
}

static gboolean keys_have(const Keys *keys, guint64 key)
{
    for (int i = 0; i < keys->count; i++) {
        if (keys->keys[i] == key)
            return TRUE;
    }
    return FALSE;
}

static void keys_add(Keys *keys, guint64 key)
{
    if (keys->count < MAX_TRIED)
        keys->keys[keys->count++] = key;
}

static guint64 step_key(const RhSmStep *step)
{
    guint64 sum = 0;

    for (int i = 0; i < step->len; i++) {
        const RhAction *action = &step->actions[i];
        guint64 hash = (guint64)action->verb + 1;

        for (gsize arg = 0; arg < G_N_ELEMENTS(action->arg); arg++)
            hash = rh_sm_hash_mix(hash << 8, (guint16)action->arg[arg]);
        sum += hash;
    }
    return sum;
}

static void rung_copy(Rung *to, const Rung *from)
{
    rh_sm_copy(&to->state, &from->state);
    rh_sm_line_copy(&to->line, &from->line);
    to->key = from->key;
    to->value = from->value;
}

static gboolean turn_goes_on(const Climber *climber, const RhSmState *state)
{
    const RhSmState *view = climber->view;

    return state->phase == view->phase && state->seat == view->seat && state->time == view->time &&
           state->turn.train == view->turn.train;
}

static void appraise(Climber *climber, Rung *rung)
{
    Rung ended;

    rung_copy(&ended, rung);
    if (turn_goes_on(climber, &ended.state))
        climber->climb->finish(&ended.state, &ended.line, climber->climb->data);
    rung->value = rh_sm_appraise(climber->mind, &ended.state, climber->view->time);
    rh_sm_options_offer(climber->options, &ended.line, rung->value);
}

static void keep(Climber *climber, const Rung *rung)
{
    Rung *worst = &climber->next[0];

    if (climber->next_count < climber->width) {
        rung_copy(&climber->next[climber->next_count++], rung);
        return;
    }
    for (int i = 1; i < climber->next_count; i++) {
        if (climber->next[i].value < worst->value)
            worst = &climber->next[i];
    }
    if (rung->value > worst->value)
        rung_copy(worst, rung);
}

static gboolean take_step(Rung *rung, const RhSmStep *step)
{
    for (int i = 0; i < step->len; i++) {
        if (!rh_sm_permitted(&rung->state, step->actions[i]))
            return FALSE;
        rh_sm_imagine(&rung->state, step->actions[i], &rung->line);
    }
    return TRUE;
}

static void step_from(Climber *climber, const Rung *from)
{
    RhSmSteps steps;
    Rung rung;

    steps.count = 0;
    climber->climb->steps(climber->mind, &from->state, &steps);
    for (int i = 0; i < steps.count; i++) {
        const guint64 step = step_key(&steps.items[i]);
        const guint64 key = (climber->climb->ordered ? from->key * 31 : from->key) + step;

        if (keys_have(&climber->tried, key) || keys_have(&climber->hopeless, step))
            continue;
        keys_add(&climber->tried, key);
        rung_copy(&rung, from);
        rung.key = key;
        if (!take_step(&rung, &steps.items[i]))
            continue;
        appraise(climber, &rung);
        if (climber->width == 1 && rung.value < from->value - HOPELESS)
            keys_add(&climber->hopeless, step);
        if (turn_goes_on(climber, &rung.state))
            keep(climber, &rung);
    }
}

void rh_sm_climb(RhSmMind *mind, const RhSmClimb *climb, const RhSmState *view,
                 const RhSmLine *opening, RhSmOptions *options)
{
    const int width = CLAMP(mind->effort.width, 1, MAX_WIDTH);
    g_autofree Rung *rungs = g_new(Rung, 2 * width);
    Rung *current = rungs;
    Climber climber;
    int count = 1;

    climber.mind = mind;
    climber.climb = climb;
    climber.view = view;
    climber.options = options;
    climber.hopeless.count = 0;
    climber.width = width;
    rh_sm_copy(&current->state, view);
    rh_sm_line_copy(&current->line, opening);
    current->key = 0;
    appraise(&climber, current);
    for (int depth = 0; depth < MAX_DEPTH && count > 0; depth++) {
        climber.next = current == rungs ? rungs + width : rungs;
        climber.next_count = climber.tried.count = 0;
        for (int i = 0; i < count; i++)
            step_from(&climber, &current[i]);
        current = climber.next;
        count = climber.next_count;
    }
}
