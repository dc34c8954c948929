/* The state is the fold of the events, and `fold` survives events that a file or a host made up. */
#include "walk.h"

#include "engine/json.h"
#include "support/support.h"

static void read_back(const RhStep *step, const RhEvent *event, RhEvent *read)
{
    g_autofree char *text = rh_step_event_text(step, step->before, event, RH_ALL_SEEING);
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) node = rh_json_parse(text, -1, &error);

    EXPECT(step,
           node && rh_event_from_json(step->game, step->setup->rules, json_node_get_object(node),
                                      read, &error),
           "%s cannot be read: %s", text, error->message);
    EXPECT(step, rh_event_equal(step->game, event, read), "%s reads back as another event", text);
}

static void check_fold(const RhStep *step, gpointer data)
{
    const RhGame *game = step->game;
    g_autoptr(RhState) folded = rh_game_copy_state(game, step->before);
    g_autoptr(RhState) unlogged = rh_game_copy_state(game, step->before);
    g_autoptr(RhEvent) read = rh_event_new(game);

    EXPECT(step, step->events->len > 0, "there is no event");
    EXPECT(step, !game->audit(step->after), "audit: %s", game->audit(step->after));
    for (guint i = 0; i < step->events->len; i++) {
        read_back(step, rh_events_get(step->events, i), read);
        EXPECT(step, game->fold(folded, read), "fold refuses the game's own “%s”",
               rh_event_type(game, read)->name);
    }
    EXPECT(step, rh_step_same_state(step, folded, step->after), "the fold is not the live state");
    if (step->action)
        game->apply(unlogged, step->action, NULL);
    else
        game->set_up(unlogged, rh_setup_chance(step->setup), NULL);
    game->advance(unlogged, NULL);
    EXPECT(step, rh_step_same_state(step, unlogged, step->after), "play differs without a log");
}

void rh_test_fold(gconstpointer game)
{
    rh_walk(game, 2000, check_fold, NULL);
}

static void mutate_value(guint8 *place, gsize size, RhRng *rng)
{
    static const gint32 edges[] = {-1, -2, 127, -128, G_MAXINT16, G_MAXINT32, G_MININT32};
    const guint32 reach = rh_rng_below(rng, 2) ? 8 : 100;
    const gint32 value = rh_rng_below(rng, 4) ? (gint32)rh_rng_below(rng, reach)
                                              : edges[rh_rng_below(rng, G_N_ELEMENTS(edges))];

    if (size == sizeof(gint8))
        *(gint8 *)place = (gint8)value;
    else if (size == sizeof(gint16))
        *(gint16 *)place = (gint16)value;
    else
        *(gint32 *)place = value;
}

static void mutate_field(const RhField *field, guint8 *event, RhRng *rng)
{
    guint index = 0;

    if (field->kind == RH_FIELD_FLAG)
        event[field->offset] ^= 1;
    if (field->kind == RH_FIELD_LIST) {
        guint8 *count = &event[field->count_offset];

        if (*count == 0 || rh_rng_below(rng, 2)) {
            *count = (guint8)rh_rng_below(rng, MIN(field->capacity, G_MAXUINT8) + 1);
            return;
        }
        index = rh_rng_below(rng, *count);
    }
    if (field->kind == RH_FIELD_VALUE || field->kind == RH_FIELD_LIST)
        mutate_value(event + field->offset + index * field->value_size, field->value_size, rng);
}

/* The event with a field changed, or one from another moment, changed or not. */
static void make_mutant(const RhStep *step, const RhEvent *event, RhEvent *mutant)
{
    const gboolean foreign = rh_rng_below(step->rng, 3) == 0;
    guint count = 0;

    if (foreign)
        event =
            rh_events_get(step->trace->events, rh_rng_below(step->rng, step->trace->events->len));
    memcpy(mutant, event, step->game->event_size);

    const RhField *fields = rh_event_type(step->game, mutant)->fields;

    while (fields && fields[count].key)
        count++;
    if (count > 0 && (!foreign || rh_rng_below(step->rng, 2)))
        mutate_field(&fields[rh_rng_below(step->rng, count)], (guint8 *)mutant, step->rng);
}

/* Folds a mutant in place of event `index`, and then the next event if it fits: into the whole
 * state or into a view, by turns. */
static gboolean try_mutant(const RhStep *step, const RhState *state, guint index, gboolean whole)
{
    const RhGame *game = step->game;
    const int viewer = rh_step_any_viewer(step), holder = whole ? RH_ALL_SEEING : viewer;
    g_autoptr(RhState) before = rh_game_view(game, state, holder);
    g_autoptr(RhState) after = rh_game_copy_state(game, before);
    g_autoptr(RhEvent) event = rh_event_new(game);
    g_autoptr(RhEvent) mutant = rh_event_new(game);

    rh_event_redact(game, state, rh_events_get(step->events, index), holder, event);
    make_mutant(step, event, mutant);
    if (!game->fold(after, mutant))
        return FALSE;
    rh_step_use_event(step, before, mutant, after,
                      whole && rh_rng_below(step->rng, 2) ? holder : viewer);
    if (index + 1 < step->events->len) {
        g_autoptr(RhState) next = rh_game_copy_state(game, state);

        game->fold(next, rh_events_get(step->events, index));
        rh_event_redact(game, next, rh_events_get(step->events, index + 1), holder, event);
        memcpy(before, after, game->state_size);
        if (game->fold(after, event))
            rh_step_use_event(step, before, event, after, viewer);
    }
    return TRUE;
}

static void check_mutants(const RhStep *step, gpointer data)
{
    guint *refused = data;
    g_autoptr(RhState) state = rh_game_copy_state(step->game, step->before);

    for (guint i = 0; i < step->events->len; i++) {
        for (int n = 0; n < rh_test_rounds(8, 48); n++)
            *refused += !try_mutant(step, state, i, n % 2 == 0);
        step->game->fold(state, rh_events_get(step->events, i));
    }
}

void rh_test_mutated_events(gconstpointer game)
{
    guint refused = 0;

    rh_walk(game, 120, check_mutants, &refused);
    g_assert_cmpuint(refused, >, 0);
}
