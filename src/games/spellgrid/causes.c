#include "games/spellgrid/causes.h"

/* What is looked up: the latest event of a sort for an object, a rule or a tile. */
typedef enum {
    TOUCHED, /* an object came, went or changed */
    HURT,
    DIED,
    ACTED, /* a minion's ability ran, or a spell was cast */
    SPAWNED,
    FORMED,
    ARRIVED, /* at a tile */
    TEXT_AT,
    SORTS,
} Sort;

typedef struct {
    RhSgState *state;
    RhSgEvent *events;
    GHashTable *latest[SORTS];
    GArray *old_lines;       /* where the rules in force were last seen spelt */
    GArray *lines;           /* the board's; NULL once a text has changed */
    int last_fate;           /* the latest event that put a minion into play or out of it */
    int landed;              /* the latest word to be written */
    int open[G_MAXINT8 + 1]; /* by depth, the events that can still be hung from */
    int open_count;
} Trace;

/* The turn's own event, which is 0, if there is none. */
static int latest(const Trace *trace, Sort sort, int key)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(trace->latest[sort], GINT_TO_POINTER(key)));
}

static void note(Trace *trace, Sort sort, int key, int index)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GLib's way to keep numbers in a table
    g_hash_table_insert(trace->latest[sort], GINT_TO_POINTER(key), GINT_TO_POINTER(index));
}

/* The words beside its ends count too, since a NOT or an AND there changes a sentence. */
static int last_change_to(const Trace *trace, const RhSgLine *line, int margin)
{
    int last = 0;

    for (int i = -margin; i < line->length + margin; i++)
        last = MAX(last, latest(trace, TEXT_AT,
                                rh_sg_tile_value(line->x + i * rh_sg_dx(line->way),
                                                 line->y + i * rh_sg_dy(line->way))));
    return last;
}

static int place_sentence(Trace *trace, RhSgEvent *event)
{
    if (!trace->lines)
        trace->lines = rh_sg_grid_lines(&trace->state->grid);

    const gboolean broken = event->type == RH_SG_RULE_BROKEN;
    const RhSgLine *line = rh_sg_lines_find(broken ? trace->old_lines : trace->lines, event->rule);

    if (!line)
        return 0;
    event->x = (gint8)line->x;
    event->y = (gint8)line->y;
    event->facing = (gint8)line->way;
    event->length = (gint8)line->length;

    const int inside = last_change_to(trace, line, 0);
    const int cause = inside > 0 ? inside : last_change_to(trace, line, 1);

    event->by = cause > 0 ? trace->events[cause].id : 0;
    if (!broken)
        g_array_prepend_vals(trace->old_lines, line, 1);
    return cause;
}

/* Two objects met, or a rule came to those that had. */
static int cause_of_meeting(const Trace *trace, const RhSgEvent *event)
{
    const RhSgObject *object = rh_sg_grid_find(&trace->state->grid, event->id);
    const RhSgWord own_part = event->fate == RH_SG_BY_MELTING ? RH_SG_MELT : RH_SG_YOU;
    int cause = latest(trace, FORMED, event->rule);

    if (event->fate != RH_SG_BY_DENIAL)
        cause = MAX(cause, latest(trace, ARRIVED, rh_sg_tile_value(object->x, object->y)));
    if (event->type == RH_SG_WON || event->fate >= RH_SG_BY_MELTING)
        cause =
            MAX(cause,
                latest(trace, FORMED,
                       rh_sg_grid_why(&trace->state->grid, object->kind, RH_SG_SAYS_IS, own_part)));
    return cause;
}

static int find_cause(Trace *trace, RhSgEvent *event)
{
    switch (event->type) {
    case RH_SG_PUSHED:
    case RH_SG_APPEARED:
        return latest(trace, TOUCHED, event->by);
    case RH_SG_RULE_READ:
    case RH_SG_RULE_FORMED:
    case RH_SG_RULE_BROKEN:
        return place_sentence(trace, event);
    case RH_SG_MARKED:
        return event->fate == RH_SG_BY_SPELL ? latest(trace, ACTED, event->by)
                                             : cause_of_meeting(trace, event);
    case RH_SG_CONVERTED:
        return latest(trace, FORMED, event->rule);
    case RH_SG_DESTROYED:
    case RH_SG_WON:
        return cause_of_meeting(trace, event);
    case RH_SG_SUMMONED:
    case RH_SG_TEXT_SPAWNED:
    case RH_SG_DAMAGED:
    case RH_SG_HEALED:
        return latest(trace, ACTED, event->by);
    case RH_SG_WRITTEN:
    case RH_SG_TEXT_LOST:
        return latest(trace, SPAWNED, event->by);
    case RH_SG_TRIGGERED:
    case RH_SG_STIFLED:
        return event->trigger == RH_SG_DEATHRATTLE
                   ? latest(trace, DIED, event->id)
                   : latest(trace, TOUCHED, event->by ? event->by : event->id);
    case RH_SG_DIED:
        return latest(trace, HURT, event->id);
    case RH_SG_LEFT:
        return latest(trace, DIED, event->id);
    case RH_SG_AURA:
    case RH_SG_ATTACK:
        return trace->last_fate;
    default:
        return 0;
    }
}

/* Minions are hit, and die, all at once: what follows for one may hang from the last of them. */
static gboolean is_open(const Trace *trace, int index)
{
    const RhSgEvent *event = &trace->events[index];

    if (event->depth >= trace->open_count)
        return FALSE;

    const RhSgEvent *last = &trace->events[trace->open[event->depth]];

    return last == event ||
           (last->type == event->type && event->type >= RH_SG_DAMAGED &&
            event->type <= RH_SG_DIED && (event->type == RH_SG_DIED || last->by == event->by));
}

static void hang(Trace *trace, int index)
{
    RhSgEvent *event = &trace->events[index];
    int parent = event->cause;

    /* The dead are cleared away between a word's landing and the rule that it forms. That must not
     * part those two. */
    if (event->type == RH_SG_LEFT && trace->landed > 0 && is_open(trace, trace->landed))
        parent = trace->landed;
    if (event->type == RH_SG_WRITTEN)
        trace->landed = index;
    while (!is_open(trace, parent))
        parent = trace->events[parent].cause;
    event->depth = (gint8)MIN(trace->events[parent].depth + 1, G_MAXINT8);
    trace->open[event->depth] = index;
    trace->open_count = event->depth + 1;
}

static void note_text(Trace *trace, gint32 id, int index)
{
    const RhSgObject *object = rh_sg_grid_find(&trace->state->grid, id);

    if (!object || !rh_sg_is_text(object))
        return;
    note(trace, TEXT_AT, rh_sg_tile_value(object->x, object->y), index);
    g_clear_pointer(&trace->lines, g_array_unref);
}

static void play_on(Trace *trace, int index)
{
    const RhSgEvent *event = &trace->events[index];
    const int type = event->type;
    const gboolean touches = type == RH_SG_MOVED || type == RH_SG_PUSHED || type == RH_SG_LEFT ||
                             type == RH_SG_SUMMONED ||
                             (type >= RH_SG_CONVERTED && type <= RH_SG_DESTROYED);

    note_text(trace, touches ? event->id : 0, index);
    rh_sg_fold((RhState *)trace->state, (const RhEvent *)event);
    note_text(trace, touches ? event->id : 0, index);

    const RhSgObject *object = touches ? rh_sg_grid_find(&trace->state->grid, event->id) : NULL;

    if (touches)
        note(trace, TOUCHED, event->id, index);
    if (object)
        note(trace, ARRIVED, rh_sg_tile_value(object->x, object->y), index);
    if (type == RH_SG_SUMMONED || type == RH_SG_DIED)
        trace->last_fate = index;
    if (type == RH_SG_MARKED || (type == RH_SG_DAMAGED && event->amount > 0))
        note(trace, HURT, event->id, index);
    else if (type == RH_SG_DIED)
        note(trace, DIED, event->id, index);
    else if (type == RH_SG_TRIGGERED)
        note(trace, ACTED, event->id, index);
    else if (type == RH_SG_TEXT_SPAWNED)
        note(trace, SPAWNED, event->by, index);
    else if (type == RH_SG_RULE_FORMED)
        note(trace, FORMED, event->rule, index);
}

void rh_sg_trace_causes(RhSgState *state, RhSgEvent *events, guint count)
{
    g_autoptr(GArray) old_lines = rh_sg_grid_lines(&state->grid);
    Trace trace = {state, events, .old_lines = old_lines, .open_count = 1};

    for (Sort sort = 0; sort < SORTS; sort++)
        trace.latest[sort] = g_hash_table_new(NULL, NULL);
    play_on(&trace, 0);
    for (guint i = 1; i < count; i++) {
        events[i].cause = find_cause(&trace, &events[i]);
        hang(&trace, (int)i);
        play_on(&trace, (int)i);
    }
    for (Sort sort = 0; sort < SORTS; sort++)
        g_hash_table_unref(trace.latest[sort]);
    g_clear_pointer(&trace.lines, g_array_unref);
}
