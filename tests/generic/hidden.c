/* Nothing that a seat gets depends on what is hidden from it. A state's *twin* is a sample of its
 * view: the two differ only in what is hidden. */
#include "walk.h"

static RhState *make_twin(const RhStep *step, const RhState *state, int viewer)
{
    const RhGame *game = step->game;
    g_autoptr(RhState) view = rh_game_view(game, state, viewer);
    RhState *twin = rh_game_copy_state(game, view);

    game->sample(twin, step->rng);
    EXPECT(step, !game->audit(twin), "a sample for viewer %d: %s", viewer, game->audit(twin));

    g_autoptr(RhState) twin_view = rh_game_view(game, twin, viewer);

    EXPECT(step, rh_step_same_state(step, view, twin_view),
           "a sample does not fit the view of viewer %d", viewer);
    return twin;
}

static gboolean look_alike(const RhStep *step, const RhState *a, const RhState *b, int viewer)
{
    g_autoptr(RhState) view_a = rh_game_view(step->game, a, viewer);
    g_autoptr(RhState) view_b = rh_game_view(step->game, b, viewer);

    return rh_step_same_state(step, view_a, view_b);
}

/* A die is rolled in the open, and the state need not keep what it showed. A shuffle has a list. */
static gboolean is_roll(const RhEventType *type)
{
    gboolean chance = FALSE;

    for (const RhField *field = type->fields; field && field->key; field++) {
        if (field->kind == RH_FIELD_LIST)
            return FALSE;
        chance |= field->kind == RH_FIELD_RNG;
    }
    return chance;
}

/* Until something is shown, the twin's events must be told alike; and as long as they are, the
 * views must stay alike. */
static void compare_events(const RhStep *step, RhState *twin, GArray *twin_events, int viewer)
{
    g_autoptr(RhState) state = rh_game_copy_state(step->game, step->before);

    for (guint i = 0; i < MIN(step->events->len, twin_events->len); i++) {
        const RhEvent *event = rh_events_get(step->events, i);
        const RhEvent *twin_event = rh_events_get(twin_events, i);
        g_autofree char *text = rh_step_event_text(step, state, event, viewer);
        g_autofree char *twin_text = rh_step_event_text(step, twin, twin_event, viewer);

        step->game->fold(state, event);
        step->game->fold(twin, twin_event);

        const gboolean alike = look_alike(step, state, twin, viewer);

        EXPECT(step,
               g_str_equal(text, twin_text) ? alike
                                            : !alike || is_roll(rh_event_type(step->game, event)),
               "viewer %d gets %s and %s, but the views are %s", viewer, text, twin_text,
               alike ? "the same" : "different");
        if (!alike)
            return;
    }
}

static void check_twin(const RhStep *step, int viewer, guint *distinct)
{
    const RhGame *game = step->game;
    g_autoptr(GArray) events = rh_events_new(game);

    if (!step->action) {
        g_autoptr(RhState) twin = rh_setup_blank(step->setup);
        g_autoptr(RhState) dealt = rh_setup_blank(step->setup);

        game->set_up(dealt, rh_chance_seeded(rh_rng_next(step->rng)), events);
        game->advance(dealt, events);
        compare_events(step, twin, events, viewer);
        return;
    }

    g_autoptr(RhState) twin = make_twin(step, step->before, viewer);
    g_autoptr(RhState) played = rh_game_copy_state(game, twin);

    *distinct += !rh_step_same_state(step, twin, step->before);
    /* Another seat's action may use a card that its twin does not hold. */
    if (viewer == game->to_act(twin)) {
        EXPECT(step, rh_game_play(game, played, step->action, events, NULL),
               "the action is refused in a sample");
        compare_events(step, twin, events, viewer);
    } else if (rh_game_play(game, played, step->action, events, NULL)) {
        compare_events(step, twin, events, viewer);
    }
}

static void check_hidden(const RhStep *step, gpointer data)
{
    for (int viewer = RH_NO_SEAT; viewer < step->seats; viewer++)
        check_twin(step, viewer, data);
}

void rh_test_hidden(gconstpointer game)
{
    guint distinct = 0;

    rh_walk(game, 2, check_hidden, &distinct);
    g_test_message("%u samples differed from their state", distinct);
}

static gboolean same_plan(const RhActions *a, const RhActions *b)
{
    return a->len == b->len &&
           (a->len == 0 || memcmp(a->items, b->items, a->len * sizeof(RhAction)) == 0);
}

static void check_bots(const RhStep *step, gpointer data)
{
    const RhGame *game = step->game;
    const int seat = game->to_act(step->after);

    if (seat == RH_NO_SEAT || step->number == 0)
        return;

    g_autoptr(RhState) twin = make_twin(step, step->after, seat);

    for (const RhBot *const *bot = game->bots; *bot; bot++) {
        RhSearch search = {.rng = rh_rng_derived(step->number, 3), .budget = 2000};
        RhSearch twin_search = search;
        g_autoptr(RhState) state = rh_game_copy_state(game, step->after);
        g_auto(RhActions) plan = {0};
        g_auto(RhActions) twin_plan = {0};

        rh_bot_decide(game, *bot, state, &search, &plan);
        rh_bot_decide(game, *bot, twin, &twin_search, &twin_plan);
        EXPECT(step, same_plan(&plan, &twin_plan), "%s plays by what is hidden", (*bot)->name);
        for (guint i = 0; i < plan.len && game->to_act(state) == seat; i++)
            EXPECT(step, rh_game_play(game, state, &plan.items[i], NULL, NULL),
                   "action %u of the plan of %s is refused", i + 1, (*bot)->name);
    }
}

void rh_test_bots(gconstpointer game)
{
    rh_walk(game, 60, check_bots, NULL);
}
