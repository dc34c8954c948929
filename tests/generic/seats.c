/* A seat follows the game from what it is sent, and from nothing else. */
#include "walk.h"

#include "engine/json.h"

static JsonNode *sent_event(const RhStep *step, const RhState *before, const RhEvent *event,
                            int viewer)
{
    g_autofree char *text = rh_step_event_text(step, before, event, viewer);

    return rh_json_parse(text, -1, NULL);
}

static void check_told_alike(const RhStep *step, const RhState *before, const RhEvent *event,
                             const RhState *view, const RhEvent *read, int viewer)
{
    const RhAudience audience = {.you = viewer};
    RhRemark by_host, by_seat = {0};

    rh_game_narrate(step->game, before, event, viewer, &audience, &by_host);
    step->game->wording->narrate(view, read, &audience, &by_seat);
    EXPECT(step,
           g_str_equal(by_host.title, by_seat.title) && g_str_equal(by_host.detail, by_seat.detail),
           "the host tells viewer %d “%s. %s”, and the seat “%s. %s”", viewer, by_host.title,
           by_host.detail, by_seat.title, by_seat.detail);
}

static void follow_event(const RhStep *step, const RhState *before, const RhEvent *event,
                         const RhState *after, int viewer)
{
    const RhGame *game = step->game;
    const char *name = rh_event_type(game, event)->name;
    g_autoptr(JsonNode) node = sent_event(step, before, event, viewer);
    g_autoptr(RhState) view = rh_step_seat_view(step, before, viewer);
    g_autoptr(RhState) expected = rh_step_seat_view(step, after, viewer);
    g_autoptr(RhEvent) seen = rh_event_new(game);
    g_autoptr(RhEvent) read = rh_event_new(game);
    g_autoptr(GError) error = NULL;

    rh_event_redact(game, before, event, viewer, seen);
    EXPECT(step,
           rh_event_seen_from_json(game, step->trace->known->rules, json_node_get_object(node),
                                   read, &error),
           "viewer %d cannot read “%s”: %s", viewer, name, error->message);
    EXPECT(step, rh_event_equal(game, seen, read), "“%s” reads back as another event", name);
    rh_event_redact(game, view, read, viewer, seen);
    EXPECT(step, rh_event_equal(game, seen, read), "“%s” changes when it is redacted again", name);
    check_told_alike(step, before, event, view, read, viewer);
    EXPECT(step, game->fold(view, read), "the view of viewer %d refuses “%s”", viewer, name);
    EXPECT(step, rh_step_same_state(step, view, expected), "“%s” gives viewer %d another view",
           name, viewer);
}

/* A file that holds what a seat was sent must be refused, unless nothing was left out. */
static void check_not_whole(const RhStep *step, const RhState *before, const RhEvent *event,
                            const RhState *after)
{
    const RhGame *game = step->game;
    g_autoptr(JsonNode) node = sent_event(step, before, event, rh_step_any_viewer(step));
    g_autoptr(RhState) state = rh_game_copy_state(game, before);
    g_autoptr(RhEvent) read = rh_event_new(game);

    EXPECT(step,
           !rh_event_from_json(game, step->setup->rules, json_node_get_object(node), read, NULL) ||
               !game->fold(state, read) || rh_step_same_state(step, state, after),
           "a redacted “%s” passes for a whole one", rh_event_type(game, event)->name);
}

void rh_step_check_following(const RhStep *step, gpointer unused)
{
    const RhGame *game = step->game;
    g_autoptr(RhState) before = rh_game_copy_state(game, step->before);
    g_autoptr(RhState) after = rh_game_copy_state(game, step->before);

    for (guint i = 0; i < step->events->len; i++) {
        const RhEvent *event = rh_events_get(step->events, i);

        game->fold(after, event);
        for (int viewer = RH_NO_SEAT; viewer < step->seats; viewer++)
            follow_event(step, before, event, after, viewer);
        check_not_whole(step, before, event, after);
        game->fold(before, event);
    }
}

void rh_test_following(gconstpointer game)
{
    rh_walk(game, 1600, rh_step_check_following, NULL);
}

static void check_known_set_up(const RhStep *step, gpointer data)
{
    const RhSetup *known = step->trace->known;

    if (step->action)
        return;
    EXPECT(step, known->seed == 0 && !known->key, "a seat is sent the seed or the key");
    for (int viewer = RH_NO_SEAT; viewer < step->seats; viewer++) {
        g_autoptr(RhState) blank = rh_setup_blank_view(known, viewer);
        g_autoptr(RhState) expected = rh_step_seat_view(step, step->before, viewer);

        EXPECT(step, rh_step_same_state(step, blank, expected),
               "viewer %d starts from another view", viewer);
    }
    if (!rh_step_hides(step))
        return;

    g_autoptr(RhState) one = rh_setup_blank(known);
    g_autoptr(RhState) other = rh_setup_blank(known);

    rh_setup_deal(known, 1, one);
    rh_setup_deal(known, 2, other);
    EXPECT(step, !rh_step_same_state(step, one, other), "what a seat is sent fixes the deal");
}

/* It costs little, so it looks at every trace. */
void rh_test_known_set_up(gconstpointer game)
{
    rh_walk(game, 8000, check_known_set_up, NULL);
}
