/* Nothing that a seat gets depends on what is hidden from it. A state's *twin* is a sample of its
 * view: the two differ only in what is hidden. */
#include "walk.h"

enum { CHECKS = 300, SPOILT_CHECKS = 120 };

typedef struct {
    gboolean hides;    /* some event was redacted */
    gboolean distinct; /* some twin was not its state */
} Tally;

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

/* All that a host sends of an event, and of the position after it. */
static char *sent_for(const RhStep *step, const RhState *before, const RhEvent *event,
                      const RhState *after, int viewer)
{
    const RhGame *game = step->game;
    const int seat = game->to_act(after);
    g_autoptr(RhState) view = rh_game_view(game, after, viewer);
    g_autofree char *json = rh_step_view_text(step, view);
    g_auto(RhActions) legal = {0};
    GString *text = g_string_new(json);
    RhRemark remark;

    rh_game_narrate(game, before, event, viewer, &(RhAudience){.you = viewer}, &remark);
    g_string_append_printf(text, "%s %s\n", remark.title, remark.detail);
    g_string_append_printf(text, "%d %d %d\n", seat, rh_game_outcome(game, after).over,
                           game->stalled && game->stalled(after));
    if (seat == viewer)
        game->legal(after, &legal);
    for (guint i = 0; i < legal.len; i++)
        game->format_action(after, &legal.items[i], text);
    return g_string_free(text, FALSE);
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
        g_autoptr(RhState) before = rh_game_copy_state(step->game, state);
        g_autoptr(RhState) twin_before = rh_game_copy_state(step->game, twin);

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
        /* The position is sent only when the step is over. */
        if (i + 1 < step->events->len || !g_str_equal(text, twin_text))
            continue;

        g_autofree char *sent = sent_for(step, before, event, state, viewer);
        g_autofree char *twin_sent = sent_for(step, twin_before, twin_event, twin, viewer);

        EXPECT(step, g_str_equal(sent, twin_sent), "viewer %d is sent\n%s\nand\n%s", viewer, sent,
               twin_sent);
    }
}

static void check_twin(const RhStep *step, int viewer, Tally *tally)
{
    const RhGame *game = step->game;
    g_autoptr(GArray) events = rh_events_new(game);

    if (!step->action) {
        g_autoptr(RhState) twin = rh_setup_blank(step->setup);
        g_autoptr(RhState) dealt = rh_setup_blank(step->setup);
        g_autoptr(RhState) guess = make_twin(step, step->after, viewer);

        tally->distinct |= !rh_step_same_state(step, guess, step->after);
        game->set_up(dealt, rh_chance_seeded(rh_rng_next(step->rng)), events);
        game->advance(dealt, events);
        compare_events(step, twin, events, viewer);
        return;
    }

    g_autoptr(RhState) twin = make_twin(step, step->before, viewer);
    g_autoptr(RhState) played = rh_game_copy_state(game, twin);

    tally->distinct |= !rh_step_same_state(step, twin, step->before);
    /* Another seat's action may use a card that its twin does not hold. */
    if (viewer == game->to_act(twin)) {
        EXPECT(step, rh_game_play(game, played, step->action, events, NULL),
               "the action is refused in a sample");
        compare_events(step, twin, events, viewer);
    } else if (rh_game_play(game, played, step->action, events, NULL)) {
        compare_events(step, twin, events, viewer);
    }
}

/* Nothing that a generator holds may be in a view, not even where no function reads it. */
static void check_no_generator(const RhStep *step, int viewer)
{
    const RhChance chance = rh_setup_chance(step->setup);
    g_autoptr(RhState) view = rh_game_view(step->game, step->after, viewer);

    EXPECT(step,
           rh_setup_has_seed(step->setup) ||
               !memmem(view, step->game->state_size, &chance.rng.key, sizeof chance.rng.key),
           "the view of viewer %d holds the key", viewer);
}

static void check_hidden(const RhStep *step, gpointer data)
{
    Tally *tally = data;

    tally->hides |= rh_step_hides(step);
    for (int viewer = RH_NO_SEAT; viewer < step->seats; viewer++) {
        check_twin(step, viewer, tally);
        check_no_generator(step, viewer);
    }
}

/* If nothing was concealed, there was nothing to guess and every twin is its state. */
static gboolean conceals_too_little(const Tally *tally)
{
    return tally->hides && !tally->distinct;
}

void rh_test_hidden(gconstpointer game)
{
    Tally tally = {0};

    rh_walk(game, CHECKS, check_hidden, &tally);
    g_assert_false(conceals_too_little(&tally));
}

static void conceal_nothing(RhState *state, int viewer)
{
}

static void redact_nothing(const RhState *before, int viewer, RhEvent *event)
{
}

static void note_hiding(const RhStep *step, gpointer data)
{
    *(gboolean *)data |= rh_step_hides(step);
}

static void note_redacting(const RhStep *step, gpointer data)
{
    const RhGame *game = step->game;
    g_autoptr(RhEvent) first = g_memdup2(rh_events_get(step->events, 0), game->event_size);

    if (game->redact)
        game->redact(step->before, RH_NO_SEAT, first);
    *(gboolean *)data |= !rh_event_equal(game, first, rh_events_get(step->events, 0));
}

/* The checks themselves: they must fail in a copy of the game that gives its secrets away. */
void rh_test_leaks_are_caught(gconstpointer data)
{
    const RhGame *game = data;
    RhGame unconcealed = *game, unredacted = *game;
    gboolean hides = FALSE, redacts = FALSE;
    Tally tally = {0};

    rh_walk(game, SPOILT_CHECKS, note_hiding, &hides);
    rh_walk(game, SPOILT_CHECKS, note_redacting, &redacts);
    unconcealed.conceal = conceal_nothing;
    unredacted.redact = redact_nothing;

    const guint faults = rh_walk_spoilt(game, &unconcealed, SPOILT_CHECKS, check_hidden, &tally);

    g_test_message("hides: %d, redacts: %d, faults without conceal: %u", hides, redacts, faults);
    g_assert_cmpint(faults > 0 || conceals_too_little(&tally), ==, hides);
    if (redacts)
        g_assert_cmpuint(
            rh_walk_spoilt(game, &unredacted, SPOILT_CHECKS, rh_step_check_following, NULL), >, 0);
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

    if (seat == RH_NO_SEAT)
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
    rh_walk(game, 40, check_bots, NULL);
}
