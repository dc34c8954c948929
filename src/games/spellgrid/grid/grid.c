#include "games/spellgrid/grid/grid.h"

const char *const rh_sg_way_names[RH_SG_WAYS + 1] = {"up", "down", "left", "right", NULL};

const RhSgObject *rh_sg_grid_find(const RhSgGrid *grid, gint32 id)
{
    /* Until an earlier object has gone, the id gives the place. */
    int low = 0, high = CLAMP(id, 0, grid->count) - 1;

    for (int middle = high; low <= high; middle = (low + high) / 2) {
        if (grid->objects[middle].id == id)
            return &grid->objects[middle];
        if (grid->objects[middle].id < id)
            low = middle + 1;
        else
            high = middle - 1;
    }
    return NULL;
}

const RhSgObject *rh_sg_grid_next_at(const RhSgGrid *grid, int x, int y, const RhSgObject *after)
{
    for (int i = after ? (int)(after - grid->objects) + 1 : 0; i < grid->count; i++) {
        if (grid->objects[i].x == x && grid->objects[i].y == y)
            return &grid->objects[i];
    }
    return NULL;
}

guint64 rh_sg_subjects_covering(int kind)
{
    if (kind >= RH_SG_A_TEXT)
        return RH_SG_SET(RH_SG_TEXT);

    const RhSgWordSet own = RH_SG_SET(kind % 64);

    return own | (kind & RH_SG_A_MINION ? RH_SG_SET(RH_SG_MINION) : 0) |
           (RH_SG_THING_WORDS & ~own) << RH_SG_NOUNS;
}

RhSgWordSet rh_sg_grid_says(const RhSgGrid *grid, int kind, RhSgVerb verb)
{
    RhSgWordSet said = 0;

    for (guint64 left = rh_sg_subjects_covering(kind) & grid->rules.subjects; left;)
        said |= grid->rules.says[rh_sg_take_first(&left)][verb];
    return said;
}

RhSgWordSet rh_sg_grid_denials(const RhSgGrid *grid, int kind)
{
    return rh_sg_grid_says(grid, kind, RH_SG_SAYS_IS_NOT) & rh_sg_subjects_covering(kind) &
           RH_SG_NOUN_WORDS;
}

static RhSgWordSet all_that_it_is(const RhSgGrid *grid, int kind)
{
    return rh_sg_grid_says(grid, kind, RH_SG_SAYS_IS) &
           ~rh_sg_grid_says(grid, kind, RH_SG_SAYS_IS_NOT);
}

RhSgWordSet rh_sg_grid_conversions(const RhSgGrid *grid, int kind)
{
    const RhSgWordSet nouns = all_that_it_is(grid, kind) & RH_SG_THING_WORDS;

    return kind >= RH_SG_A_TEXT || nouns & RH_SG_SET(kind % 64) ? 0 : nouns;
}

RhSgRule rh_sg_grid_why(const RhSgGrid *grid, int kind, RhSgVerb verb, int target)
{
    for (guint64 left = rh_sg_subjects_covering(kind) & grid->rules.subjects; left;) {
        const RhSgRule rule = rh_sg_rule(rh_sg_take_first(&left), verb, target);

        if (rh_sg_rulebook_has(&grid->rules, rule))
            return rule;
    }
    return RH_SG_NO_RULE;
}

int rh_sg_grid_birth_of(const RhSgGrid *grid, RhSgRule rule)
{
    int turn = 0;

    for (int i = 0; i < RH_SG_BIRTHS; i++) {
        if (grid->births[i].rule == rule)
            turn = MAX(turn, grid->births[i].turn);
    }
    return turn;
}

static RhSgTraits traits_of(const RhSgGrid *grid, int kind)
{
    const guint64 covering = rh_sg_subjects_covering(kind);
    RhSgWordSet is = 0, is_not = 0;

    for (guint64 left = covering & grid->rules.subjects; left;) {
        const RhSgWordSet *row = grid->rules.says[rh_sg_take_first(&left)];

        is |= row[RH_SG_SAYS_IS];
        is_not |= row[RH_SG_SAYS_IS_NOT];
    }

    const gboolean unstable =
        (is | is_not) & RH_SG_NOUN_WORDS &&
        (rh_sg_grid_denials(grid, kind) || rh_sg_grid_conversions(grid, kind));

    return (RhSgTraits)((is & ~is_not & RH_SG_PROPERTY_WORDS) >> RH_SG_YOU) |
           (unstable ? RH_SG_TRAIT_UNSTABLE : 0);
}

/* The traits of the things and minions with these nouns. Those of text must be known. */
static void learn_nouns(RhSgGrid *grid, RhSgWordSet nouns)
{
    RhSgTraits any = grid->traits[RH_SG_A_TEXT];

    while (nouns) {
        const int noun = rh_sg_take_first(&nouns);

        grid->traits[RH_SG_A_THING + noun] = traits_of(grid, RH_SG_A_THING + noun);
        grid->traits[RH_SG_A_MINION + noun] = traits_of(grid, RH_SG_A_MINION + noun);
    }
    for (int noun = 0; noun < RH_SG_MAX_THINGS; noun++)
        any |= grid->traits[RH_SG_A_THING + noun] | grid->traits[RH_SG_A_MINION + noun];
    grid->any_traits = any;
}

void rh_sg_grid_learn_rules(RhSgGrid *grid)
{
    const RhSgTraits text = traits_of(grid, RH_SG_A_TEXT);

    for (int word = 0; word < RH_SG_WORDS; word++)
        grid->traits[RH_SG_A_TEXT + word] = text;
    learn_nouns(grid, RH_SG_THING_WORDS);
}

gboolean rh_sg_grid_add(RhSgGrid *grid, RhSgObject object)
{
    if (object.id != grid->next_id || object.id == G_MAXINT32 || grid->count == RH_SG_MAX_OBJECTS ||
        !rh_sg_grid_holds(grid, object.x, object.y) || object.facing >= RH_SG_WAYS ||
        (!rh_sg_is_text(&object) && rh_sg_word_of(&object) >= RH_SG_MAX_THINGS))
        return FALSE;
    grid->objects[grid->count++] = object;
    grid->next_id++;
    return TRUE;
}

gboolean rh_sg_grid_remove(RhSgGrid *grid, gint32 id)
{
    RhSgObject *object = (RhSgObject *)rh_sg_grid_find(grid, id);

    if (!object)
        return FALSE;
    grid->count--;
    memmove(object, object + 1, (gsize)(grid->objects + grid->count - object) * sizeof *object);
    grid->objects[grid->count] = (RhSgObject){0};
    return TRUE;
}

static gboolean fold_rule(RhSgGrid *grid, const RhSgEvent *event)
{
    const gboolean in_force = event->type != RH_SG_RULE_BROKEN;

    if (event->rule < 0 || rh_sg_rulebook_has(&grid->rules, event->rule) == in_force)
        return FALSE;
    if (event->type == RH_SG_RULE_FORMED) {
        const int place = grid->rules_formed++ % RH_SG_BIRTHS;

        grid->births[place].rule = event->rule;
        grid->births[place].turn = grid->turn;
    }
    rh_sg_rulebook_set(&grid->rules, event->rule, in_force);
    if (rh_sg_rule_subject(event->rule) < RH_SG_MAX_THINGS)
        learn_nouns(grid, RH_SG_SET(rh_sg_rule_subject(event->rule)));
    else
        rh_sg_grid_learn_rules(grid);
    return TRUE;
}

static gboolean fold_step(RhSgGrid *grid, const RhSgEvent *event, gboolean advances)
{
    RhSgObject *object = (RhSgObject *)rh_sg_grid_find(grid, event->id);

    if (!object || event->facing < 0 || event->facing >= RH_SG_WAYS)
        return FALSE;
    object->facing = event->facing;
    if (!advances)
        return TRUE;
    if (event->x != object->x + rh_sg_dx(event->facing) ||
        event->y != object->y + rh_sg_dy(event->facing) ||
        !rh_sg_grid_holds(grid, event->x, event->y))
        return FALSE;
    object->x = event->x;
    object->y = event->y;
    grid->pushes += event->type == RH_SG_PUSHED;
    return TRUE;
}

static gboolean fold_conversion(RhSgGrid *grid, const RhSgEvent *event)
{
    RhSgObject *object = (RhSgObject *)rh_sg_grid_find(grid, event->id);

    if (!object || rh_sg_is_text(object) || event->word >= RH_SG_MAX_THINGS)
        return FALSE;
    object->kind = (object->kind & RH_SG_A_MINION) + event->word;
    return TRUE;
}

gboolean rh_sg_grid_fold(RhSgGrid *grid, const RhSgEvent *event)
{
    switch (event->type) {
    case RH_SG_MOVED:
    case RH_SG_PUSHED:
        return fold_step(grid, event, TRUE);
    case RH_SG_BLOCKED:
    case RH_SG_TURNED:
        return fold_step(grid, event, FALSE);
    case RH_SG_CONVERTED:
        return fold_conversion(grid, event);
    case RH_SG_APPEARED:
        return rh_sg_grid_add(
            grid, (RhSgObject){event->id, event->x, event->y, event->word, event->facing});
    case RH_SG_WRITTEN:
        return rh_sg_grid_add(grid, (RhSgObject){event->id, event->x, event->y,
                                                 RH_SG_A_TEXT + event->word, RH_SG_GO_RIGHT});
    case RH_SG_DESTROYED:
        return rh_sg_grid_remove(grid, event->id);
    case RH_SG_RULE_READ:
    case RH_SG_RULE_FORMED:
    case RH_SG_RULE_BROKEN:
        return fold_rule(grid, event);
    default:
        return FALSE;
    }
}

void rh_sg_grid_copy(RhSgGrid *copy, const RhSgGrid *grid)
{
    memcpy(copy, grid, offsetof(RhSgGrid, rules));
    rh_sg_rulebook_copy(&copy->rules, &grid->rules);
    memcpy(copy->objects, grid->objects, (gsize)grid->count * sizeof *grid->objects);
}
