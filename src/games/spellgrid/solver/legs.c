#include "games/spellgrid/solver/legs.h"

#include "games/spellgrid/actions.h"
#include "games/spellgrid/seams/turn.h"

enum { NOBODY = -1, UNREACHED = G_MAXUINT16, AFTER_A_WALK = 1 };

/* What a step onto a tile does. A tile has the highest that any of its objects gives it. */
typedef enum { PLAIN, EVENTFUL, BLOCKED } Ground;

/* Casts and MOVE objects make it matter where the walker is in each turn. */
static int find_lone_walker(const RhSgState *state)
{
    const RhSgGrid *grid = &state->grid;
    int walker = NOBODY;

    for (int card = 0; card < state->rules->deck.count; card++) {
        if (state->field.hand[card] && rh_sg_can_cast(state, card, NULL))
            return NOBODY;
    }
    for (int i = 0; i < grid->count; i++) {
        const RhSgObject *object = &grid->objects[i];

        if (rh_sg_grid_is(grid, object, RH_SG_MOVE))
            return NOBODY;
        if (!rh_sg_grid_is(grid, object, RH_SG_YOU))
            continue;
        if (walker != NOBODY || rh_sg_is_text(object))
            return NOBODY;
        walker = i;
    }
    return walker;
}

/* Whether no conversion, hazard or win is pending. */
static gboolean is_at_rest(const RhSgState *state, RhSgState *scratch)
{
    rh_sg_state_copy(scratch, state);
    return rh_sg_take_turn(scratch, &(RhAction){RH_SG_WAIT}, NULL) && !scratch->won &&
           scratch->grid.count == state->grid.count &&
           memcmp(scratch->grid.objects, state->grid.objects,
                  (gsize)state->grid.count * sizeof(RhSgObject)) == 0;
}

static RhSgTraits if_it_is(RhSgTraits traits, RhSgWord property, RhSgWord counterpart)
{
    return traits & RH_SG_TRAIT(property) ? RH_SG_TRAIT(counterpart) : 0;
}

static void map_ground(RhSgWalk *walk, const RhSgGrid *grid)
{
    const RhSgTraits own = grid->traits[grid->objects[walk->walker].kind];
    const RhSgTraits partners =
        if_it_is(own, RH_SG_OPEN, RH_SG_SHUT) | if_it_is(own, RH_SG_SHUT, RH_SG_OPEN);
    const RhSgTraits solid = RH_SG_TRAIT(RH_SG_STOP) | RH_SG_TRAIT(RH_SG_PUSH);
    const RhSgTraits felt = solid | partners | RH_SG_TRAIT(RH_SG_WIN) | RH_SG_TRAIT(RH_SG_DEFEAT) |
                            RH_SG_TRAIT(RH_SG_SINK) | if_it_is(own, RH_SG_MELT, RH_SG_HOT) |
                            if_it_is(own, RH_SG_HOT, RH_SG_MELT);

    memset(walk->ground, BLOCKED, (gsize)walk->cells.count);
    for (int y = 0; y < grid->height; y++)
        memset(&walk->ground[rh_sg_cell_at(&walk->cells, 0, y)], PLAIN, (gsize)grid->width);
    for (int i = 0; i < grid->count; i++) {
        const RhSgTraits traits = grid->traits[grid->objects[i].kind];
        guint8 *ground = &walk->ground[rh_sg_cell_of(&walk->cells, &grid->objects[i])];

        if (i == walk->walker)
            continue;
        if ((traits & (solid | partners)) == RH_SG_TRAIT(RH_SG_STOP))
            *ground = BLOCKED;
        else if (traits & felt || own & RH_SG_TRAIT(RH_SG_SINK))
            *ground = MAX(*ground, EVENTFUL);
    }
}

void rh_sg_walk_survey(RhSgWalk *walk, const RhSgState *state, RhSgState *scratch)
{
    walk->count = 0;
    walk->walker = find_lone_walker(state);
    if (walk->walker == NOBODY || !is_at_rest(state, scratch))
        return;
    walk->cells = rh_sg_cells_of(&state->grid);
    map_ground(walk, &state->grid);
    memset(walk->steps, 0xff, (gsize)walk->cells.count * sizeof *walk->steps);
    walk->reached[walk->count++] = rh_sg_cell_of(&walk->cells, &state->grid.objects[walk->walker]);
    walk->steps[walk->reached[0]] = 0;
    for (int n = 0; n < walk->count; n++) {
        for (int way = 0; way < RH_SG_WAYS; way++) {
            const int next = walk->reached[n] + walk->cells.step[way];

            if (walk->ground[next] != PLAIN || walk->steps[next] != UNREACHED)
                continue;
            walk->steps[next] = walk->steps[walk->reached[n]] + 1;
            walk->reached[walk->count++] = (guint16)next;
        }
    }
}

void rh_sg_walk_list_legs(const RhSgWalk *walk, const RhSgState *state, RhActions *legs)
{
    if (walk->count == 0)
        rh_sg_candidates(state, legs);
    for (int n = 0; n < walk->count; n++) {
        const int cell = walk->reached[n];

        for (int way = 0; way < RH_SG_WAYS; way++) {
            if (walk->ground[cell + walk->cells.step[way]] == EVENTFUL)
                rh_actions_add(legs, (RhAction){(gint16)way,
                                                {AFTER_A_WALK, rh_sg_cell_x(&walk->cells, cell),
                                                 rh_sg_cell_y(&walk->cells, cell)}});
        }
    }
}

void rh_sg_walk_go_home(const RhSgWalk *walk, RhSgState *state)
{
    RhSgObject *walker = &state->grid.objects[walk->walker];
    int home = walk->reached[0];

    /* From any other ground, a walk cannot be taken back. */
    for (int n = 1; walk->ground[walk->reached[0]] == PLAIN && n < walk->count; n++)
        home = MIN(home, walk->reached[n]);
    walker->x = rh_sg_cell_x(&walk->cells, home);
    walker->y = rh_sg_cell_y(&walk->cells, home);
    /* Every leg turns it before its facing is read. */
    walker->facing = RH_SG_GO_RIGHT;
}

static gboolean has_walk(const RhAction *leg)
{
    return leg->verb < RH_SG_WAYS && leg->arg[0] == AFTER_A_WALK;
}

static int end_of_walk(const RhSgWalk *walk, const RhAction *leg)
{
    return rh_sg_cell_at(&walk->cells, leg->arg[1], leg->arg[2]);
}

int rh_sg_walk_measure(const RhSgWalk *walk, const RhAction *leg)
{
    if (!has_walk(leg))
        return 1;
    if (walk->count == 0 || walk->steps[end_of_walk(walk, leg)] == UNREACHED)
        return 0;
    return walk->steps[end_of_walk(walk, leg)] + 1;
}

gboolean rh_sg_walk_play(const RhSgWalk *walk, RhSgState *state, const RhAction *leg)
{
    if (!has_walk(leg))
        return rh_sg_take_turn(state, leg, NULL);
    state->grid.objects[walk->walker].x = (guint8)leg->arg[1];
    state->grid.objects[walk->walker].y = (guint8)leg->arg[2];
    return rh_sg_take_turn(state, &(RhAction){leg->verb}, NULL);
}

void rh_sg_walk_spell_out(const RhSgWalk *walk, const RhAction *leg, RhActions *line)
{
    if (!has_walk(leg)) {
        rh_actions_add(line, *leg);
        return;
    }

    const guint first = line->len;
    int cell = end_of_walk(walk, leg), way = leg->verb;

    for (int i = 0; i <= walk->steps[cell]; i++)
        rh_actions_add(line, (RhAction){leg->verb});
    /* Backwards, and straight on where it can, which is easier to follow. */
    for (int steps = walk->steps[cell] - 1; steps >= 0; steps--) {
        while (walk->steps[cell - walk->cells.step[way]] != steps)
            way = (way + 1) % RH_SG_WAYS;
        cell -= walk->cells.step[way];
        line->items[first + steps].verb = (gint16)way;
    }
}
