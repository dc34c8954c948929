#include "games/spellgrid/solver/estimate.h"

#include "games/spellgrid/solver/cells.h"
#include "games/spellgrid/solver/yield.h"

typedef gint16 Cost;

enum {
    FAR = RH_SG_MAX_ESTIMATE,
    NO_PUSHES = G_MAXUINT8,
    PUSH_COST = 4,
    OBSTACLE_COST = 16,
    CLEARING_COST = 6, /* of a tile that holds another word */
    DEADLY_COST = 64,  /* of a plan that must first break a rule about DEFEAT */
    SPAWNING_COST = 12,
};

typedef enum { CLEAR, OBSTACLE, SOLID } Footing;

struct RhSgEstimator {
    RhSgCells cells;
    guint8 *bare;    /* a Footing for each cell, were only the solid objects there */
    guint8 **pushes; /* from each cell to each; a row is made when it is first needed */
    /* The rest is about the position at hand. */
    const RhSgGrid *grid;
    RhSgWordSet nouns, words, spawned; /* of the things, on the board, and still to be written */
    RhSgWordSet you, win, deadly;      /* nouns */
    RhSgWordSet mapped;                /* the words whose row of `bringing` is made */
    Cost *bringing;                    /* each word to each cell */
    Cost *approach;                    /* from what is YOU to each cell */
    Cost *detour;                      /* the same from what might become YOU */
    Cost *clearing;
    RhSgWordSet *written; /* on each cell */
    int pinned[3];        /* the cells of the only sentence that says who is YOU */
};

RhSgEstimator *rh_sg_estimator_new(const RhSgState *root, const RhSgTiles *solid)
{
    RhSgEstimator *self = g_new0(RhSgEstimator, 1);

    self->cells = rh_sg_cells_of(&root->grid);
    self->bare = g_new(guint8, self->cells.count);
    self->pushes = g_new0(guint8 *, self->cells.count);
    self->bringing = g_new(Cost, RH_SG_WORDS * self->cells.count);
    self->approach = g_new(Cost, self->cells.count);
    self->detour = g_new(Cost, self->cells.count);
    self->clearing = g_new(Cost, self->cells.count);
    self->written = g_new(RhSgWordSet, self->cells.count);
    memset(self->bare, SOLID, (gsize)self->cells.count);
    for (int y = 0; y < root->grid.height; y++) {
        for (int x = 0; x < root->grid.width; x++)
            self->bare[rh_sg_cell_at(&self->cells, x, y)] =
                rh_sg_tiles_have(solid, x, y) ? SOLID : CLEAR;
    }
    return self;
}

void rh_sg_estimator_free(RhSgEstimator *estimator)
{
    for (int cell = 0; cell < estimator->cells.count; cell++)
        g_free(estimator->pushes[cell]);
    g_free(estimator->bare);
    g_free(estimator->pushes);
    g_free(estimator->bringing);
    g_free(estimator->approach);
    g_free(estimator->detour);
    g_free(estimator->clearing);
    g_free(estimator->written);
    g_free(estimator);
}

static const guint8 *pushes_from(RhSgEstimator *self, int start)
{
    if (self->pushes[start])
        return self->pushes[start];

    guint8 *pushes = g_new(guint8, self->cells.count);
    guint16 queue[RH_SG_MAX_CELLS];
    int count = 0;

    memset(pushes, NO_PUSHES, (gsize)self->cells.count);
    pushes[start] = 0;
    queue[count++] = (guint16)start;
    for (int n = 0; n < count; n++) {
        for (int way = 0; way < RH_SG_WAYS; way++) {
            const int from = queue[n], step = self->cells.step[way];

            if (self->bare[from - step] == SOLID || self->bare[from + step] == SOLID ||
                pushes[from + step] != NO_PUSHES)
                continue;
            pushes[from + step] = MIN(pushes[from] + 1, NO_PUSHES - 1);
            queue[count++] = (guint16)(from + step);
        }
    }
    return self->pushes[start] = pushes;
}

static gboolean is_among(const RhSgObject *object, RhSgWordSet nouns)
{
    return !rh_sg_is_text(object) && nouns >> rh_sg_word_of(object) & 1;
}

static void map_footing(const RhSgEstimator *self, RhSgWordSet walkers, guint8 *footing)
{
    const RhSgGrid *grid = self->grid;
    RhSgTraits barring =
        RH_SG_TRAIT(RH_SG_STOP) | RH_SG_TRAIT(RH_SG_DEFEAT) | RH_SG_TRAIT(RH_SG_SINK);

    if (walkers && grid->traits[__builtin_ctzll(walkers)] & RH_SG_TRAIT(RH_SG_MELT))
        barring |= RH_SG_TRAIT(RH_SG_HOT);
    memcpy(footing, self->bare, (gsize)self->cells.count);
    for (int i = 0; i < grid->count; i++) {
        const RhSgTraits traits = grid->traits[grid->objects[i].kind];
        guint8 *here = &footing[rh_sg_cell_of(&self->cells, &grid->objects[i])];

        if (traits & barring && !(traits & RH_SG_TRAIT(RH_SG_PUSH)))
            *here = MAX(*here, OBSTACLE);
    }
}

/* Dijkstra's search. With only two costs, a plain queue for each does the work of a heap. */
static void map_walks(const RhSgEstimator *self, RhSgWordSet walkers, Cost *costs)
{
    guint8 footing[RH_SG_MAX_CELLS];
    guint16 queues[SOLID][RH_SG_MAX_CELLS];
    guint16 *clear = queues[CLEAR], *barred = queues[OBSTACLE], *ends[SOLID] = {clear, barred};

    map_footing(self, walkers, footing);
    for (int cell = 0; cell < self->cells.count; cell++)
        costs[cell] = FAR;
    for (int i = 0; i < self->grid->count; i++) {
        const int cell = rh_sg_cell_of(&self->cells, &self->grid->objects[i]);

        if (is_among(&self->grid->objects[i], walkers) && costs[cell] > 0) {
            costs[cell] = 0;
            footing[cell] = SOLID;
            *ends[CLEAR]++ = (guint16)cell;
        }
    }
    while (clear < ends[CLEAR] || barred < ends[OBSTACLE]) {
        const gboolean takes_clear =
            barred == ends[OBSTACLE] || (clear < ends[CLEAR] && costs[*clear] <= costs[*barred]);
        const int from = takes_clear ? *clear++ : *barred++;

        for (int way = 0; way < RH_SG_WAYS; way++) {
            const int to = from + self->cells.step[way];

            if (footing[to] == SOLID)
                continue;
            costs[to] = MIN(FAR, costs[from] + (footing[to] == CLEAR ? 1 : OBSTACLE_COST));
            *ends[footing[to]]++ = (guint16)to;
            footing[to] = SOLID;
        }
    }
}

static const Cost *bringing(RhSgEstimator *self, int word)
{
    const int count = self->cells.count;
    const Cost *restrict clearing = self->clearing;
    Cost *restrict costs = &self->bringing[word * count];

    if (self->mapped >> word & 1)
        return costs;
    self->mapped |= RH_SG_SET(word);
    for (int cell = 0; cell < count; cell++)
        costs[cell] = self->spawned >> word & 1 ? SPAWNING_COST + clearing[cell] : FAR;
    for (int i = 0; i < self->grid->count; i++) {
        if (self->grid->objects[i].kind != RH_SG_A_TEXT + word)
            continue;

        const int start = rh_sg_cell_of(&self->cells, &self->grid->objects[i]);
        const Cost approach = self->approach[start];

        costs[start] = 0;
        if (approach == FAR || start == self->pinned[0] || start == self->pinned[1] ||
            start == self->pinned[2])
            continue;

        const guint8 *restrict pushes = pushes_from(self, start);

        for (int cell = 0; cell < count; cell++) {
            const Cost cost = (Cost)(approach + PUSH_COST * pushes[cell] + clearing[cell]);

            costs[cell] = MIN(costs[cell], cost);
        }
    }
    return costs;
}

/* Of NOUN IS TARGET, wherever it is cheapest. */
static Cost spelling_cost(RhSgEstimator *self, int noun, int target)
{
    const RhSgWordSet needed = RH_SG_SET(noun) | RH_SG_SET(RH_SG_IS) | RH_SG_SET(target);
    Cost best = FAR;

    if (needed & ~(self->words | self->spawned))
        return FAR;

    const Cost *first = bringing(self, noun), *second = bringing(self, RH_SG_IS);
    const Cost *third = bringing(self, target);
    const int down = self->cells.stride, end = self->cells.count - 2 * down;

    for (int cell = down; cell < end + down; cell++) {
        const Cost across = (Cost)(first[cell] + second[cell + 1] + third[cell + 2]);

        best = MIN(best, across);
    }
    for (int cell = down; cell < end; cell++) {
        const Cost downward = (Cost)(first[cell] + second[cell + down] + third[cell + 2 * down]);

        best = MIN(best, downward);
    }
    return best;
}

/* Moving a word of that sentence would leave nobody to finish the job. */
static void pin_only_you(RhSgEstimator *self)
{
    const int steps[] = {1, self->cells.stride};
    int sentences = 0;

    for (int i = 0; i < self->grid->count; i++) {
        const int end = rh_sg_cell_of(&self->cells, &self->grid->objects[i]);

        for (int n = 0; n < 2 && self->grid->objects[i].kind == RH_SG_A_TEXT + RH_SG_YOU; n++) {
            if (!(self->written[end - steps[n]] & RH_SG_SET(RH_SG_IS)) ||
                !(self->written[end - 2 * steps[n]] & self->nouns))
                continue;
            sentences++;
            for (int back = 0; back < 3; back++)
                self->pinned[back] = end - back * steps[n];
        }
    }
    if (sentences != 1)
        memset(self->pinned, 0, sizeof self->pinned);
}

/* The nouns that have a property, whether or not anything bears them. */
static RhSgWordSet nouns_that_are(const RhSgGrid *grid, RhSgWord property)
{
    RhSgWordSet nouns = 0;

    for (int noun = 0; noun < RH_SG_MAX_THINGS; noun++) {
        if ((grid->traits[noun] | grid->traits[RH_SG_A_MINION + noun]) & RH_SG_TRAIT(property))
            nouns |= RH_SG_SET(noun);
    }
    return nouns;
}

static void take_stock(RhSgEstimator *self, const RhSgState *state)
{
    self->grid = &state->grid;
    self->nouns = self->words = self->mapped = 0;
    self->you = nouns_that_are(self->grid, RH_SG_YOU);
    self->win = nouns_that_are(self->grid, RH_SG_WIN);
    self->deadly = nouns_that_are(self->grid, RH_SG_DEFEAT);
    self->spawned = rh_sg_yield_of_cards(state).words;
    memset(self->written, 0, (gsize)self->cells.count * sizeof *self->written);
    for (int cell = 0; cell < self->cells.count; cell++)
        self->clearing[cell] = self->bare[cell] == SOLID ? FAR : 0;
    for (int i = 0; i < state->grid.count; i++) {
        const RhSgObject *object = &state->grid.objects[i];
        const RhSgWordSet word = RH_SG_SET(rh_sg_word_of(object));
        const int cell = rh_sg_cell_of(&self->cells, object);

        if (!rh_sg_is_text(object)) {
            self->nouns |= word;
            continue;
        }
        self->words |= word;
        self->written[cell] |= word;
        self->clearing[cell] = MAX(self->clearing[cell], CLEARING_COST);
    }
    pin_only_you(self);
}

/* Of giving a noun a property, by saying so or by turning it into another that has it. */
static Cost granting_cost(RhSgEstimator *self, int noun, RhSgWord property)
{
    const RhSgWordSet holders = property == RH_SG_YOU ? self->you : self->win;
    /* What turns into something else loses the other half of a win. */
    const RhSgWordSet others = property == RH_SG_YOU ? self->win : self->you;
    Cost best = holders >> noun & 1 ? 0 : spelling_cost(self, noun, property);

    if (self->deadly >> noun & 1)
        best = MIN(FAR, best + DEADLY_COST);
    for (RhSgWordSet left = holders & ~self->deadly; left && best > 0 && !(others >> noun & 1);) {
        const Cost cost = spelling_cost(self, noun, rh_sg_take_first(&left));

        best = MIN(best, cost);
    }
    return best;
}

static int nearest_win(const RhSgEstimator *self, const Cost *walks, const Cost *winning)
{
    int best = FAR;

    for (int i = 0; i < self->grid->count; i++) {
        const RhSgObject *object = &self->grid->objects[i];

        if (!rh_sg_is_text(object))
            best = MIN(best,
                       winning[rh_sg_word_of(object)] + walks[rh_sg_cell_of(&self->cells, object)]);
    }
    return best;
}

int rh_sg_estimate(RhSgEstimator *estimator, const RhSgState *state)
{
    Cost winning[RH_SG_MAX_THINGS] = {0};
    int least_winning = FAR;

    take_stock(estimator, state);
    map_walks(estimator, estimator->you & estimator->nouns, estimator->approach);
    for (RhSgWordSet left = estimator->nouns; left;) {
        const int noun = rh_sg_take_first(&left);

        winning[noun] = granting_cost(estimator, noun, RH_SG_WIN);
        least_winning = MIN(least_winning, winning[noun]);
    }

    int best = nearest_win(estimator, estimator->approach, winning);

    for (RhSgWordSet left = estimator->nouns & ~estimator->you; left && least_winning < best;) {
        const int noun = rh_sg_take_first(&left);
        const int becoming = granting_cost(estimator, noun, RH_SG_YOU);

        if (becoming + least_winning >= best)
            continue;
        map_walks(estimator, RH_SG_SET(noun), estimator->detour);

        const int total = becoming + nearest_win(estimator, estimator->detour, winning);

        best = MIN(best, total);
    }
    return best;
}
