/* A seat follows the game from what it is sent, and from nothing else. */
#include "walk.h"

#include "engine/json.h"

typedef struct {
    RhSetup *known; /* what a seat is sent of the set-up */
    RhState *views[RH_MAX_SEATS + 1];
} Seats;

static void clear_seats(Seats *seats)
{
    for (gsize i = 0; i < G_N_ELEMENTS(seats->views); i++)
        g_clear_pointer(&seats->views[i], g_free);
    g_clear_pointer(&seats->known, rh_setup_unref);
}

/* A view as a seat would hold it: pointing at the seat's own rules. */
static RhState *view_for_seat(const RhStep *step, const Seats *seats, const RhState *state,
                              int viewer)
{
    RhState *view = rh_game_view(step->game, state, viewer);
    const RhRules **words = (const RhRules **)view;

    while (*words != step->setup->rules)
        words++;
    *words = seats->known->rules;
    return view;
}

static void follow_event(const RhStep *step, const Seats *seats, const RhState *before,
                         const RhEvent *event, const RhState *after, int viewer)
{
    const RhGame *game = step->game;
    RhState *view = seats->views[viewer + 1];
    g_autofree char *text = rh_step_event_text(step, before, event, viewer);
    g_autoptr(JsonNode) node = rh_json_parse(text, -1, NULL);
    g_autoptr(RhState) expected = view_for_seat(step, seats, after, viewer);
    g_autoptr(RhEvent) seen = rh_event_new(game);
    g_autoptr(RhEvent) read = rh_event_new(game);
    g_autoptr(GError) error = NULL;

    rh_event_redact(game, before, event, viewer, seen);
    EXPECT(step,
           rh_event_seen_from_json(game, seats->known->rules, json_node_get_object(node), read,
                                   &error),
           "viewer %d cannot read %s: %s", viewer, text, error->message);
    EXPECT(step, rh_event_equal(game, seen, read), "%s reads back as another event", text);
    rh_event_redact(game, view, read, viewer, seen);
    EXPECT(step, rh_event_equal(game, seen, read), "%s changes when it is redacted again", text);
    EXPECT(step, game->fold(view, read), "the view of viewer %d refuses %s", viewer, text);
    EXPECT(step, rh_step_same_state(step, view, expected), "%s gives viewer %d another view", text,
           viewer);
}

static void check_following(const RhStep *step, gpointer data)
{
    Seats *seats = data;
    const RhGame *game = step->game;
    g_autoptr(RhState) before = rh_game_copy_state(game, step->before);
    g_autoptr(RhState) after = rh_game_copy_state(game, step->before);

    if (step->number == 0) {
        clear_seats(seats);
        seats->known = rh_setup_without_chance(step->setup);
        for (int viewer = RH_NO_SEAT; viewer < step->seats; viewer++)
            seats->views[viewer + 1] = rh_setup_blank_view(seats->known, viewer);
    }
    for (guint i = 0; i < step->events->len; i++) {
        game->fold(after, rh_events_get(step->events, i));
        for (int viewer = RH_NO_SEAT; viewer < step->seats; viewer++)
            follow_event(step, seats, before, rh_events_get(step->events, i), after, viewer);
        memcpy(before, after, game->state_size);
    }
}

void rh_test_following(gconstpointer game)
{
    Seats seats = {0};

    rh_walk(game, 1, check_following, &seats);
    clear_seats(&seats);
}
