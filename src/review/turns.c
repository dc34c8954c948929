#include "review/turns.h"

#include "engine/json.h"

/* Keyframes are this many turns apart, or more if that makes them cheap for each event. */
enum { KEYFRAME_TURNS = 32, KEYFRAME_BYTES_AN_EVENT = 128 };

gboolean rh_review_turn_is_over(const RhGame *game, const RhState *state, int seat)
{
    const RhEvaluator *evaluator = game->evaluator;

    return game->to_act(state) != seat || !evaluator->starts_turn || evaluator->starts_turn(state);
}

void rh_review_fold(const RhLine *line, RhState *state, guint from, guint to)
{
    for (guint i = from; i < to; i++)
        line->setup->game->fold(state, rh_events_get(line->events, i));
}

static void clear_turn(gpointer data)
{
    RhTurn *turn = data;

    g_rc_box_release(turn->keyframe);
}

static void add_turn(GArray *turns, const RhGame *game, RhTurn turn, const RhState *state)
{
    const RhTurn *last = turns->len > 0 ? &g_array_index(turns, RhTurn, turns->len - 1) : NULL;

    if (last &&
        (turns->len % KEYFRAME_TURNS != 0 ||
         turn.position - last->keyframe_position < game->state_size / KEYFRAME_BYTES_AN_EVENT)) {
        turn.keyframe = g_rc_box_acquire(last->keyframe);
        turn.keyframe_position = last->keyframe_position;
    } else {
        turn.keyframe = memcpy(g_rc_box_alloc(game->state_size), state, game->state_size);
        turn.keyframe_position = turn.position;
    }
    g_array_append_val(turns, turn);
}

GArray *rh_review_split_turns(const RhLine *line)
{
    const RhGame *game = line->setup->game;
    g_autoptr(RhState) state = rh_setup_blank(line->setup);
    GArray *turns = g_array_new(FALSE, FALSE, sizeof(RhTurn));
    RhTurn *current = NULL;
    guint position = 0;

    g_array_set_clear_func(turns, clear_turn);
    for (guint number = 1; number <= line->action_count; number++) {
        const RhPlayedAction *played = &line->actions[number];

        rh_review_fold(line, state, position, played->first_event);
        position = played->first_event;
        if (!current || rh_review_turn_is_over(game, state, current->seat)) {
            add_turn(turns, game, (RhTurn){played->seat, number, 0, position}, state);
            current = &g_array_index(turns, RhTurn, turns->len - 1);
        }
        current->action_count++;
    }
    rh_review_fold(line, state, position, line->events->len);
    add_turn(turns, game, (RhTurn){RH_NO_SEAT, line->action_count + 1, 0, line->events->len},
             state);
    return turns;
}

RhState *rh_turn_state(const RhLine *line, const RhTurn *turn)
{
    RhState *state = rh_game_copy_state(line->setup->game, turn->keyframe);

    rh_review_fold(line, state, turn->keyframe_position, turn->position);
    return state;
}

void rh_review_list_actions(const RhLine *line, guint first, guint count, RhActions *actions)
{
    for (guint i = 0; i < count; i++)
        rh_actions_add(actions, line->actions[first + i].action);
}

gboolean rh_turn_had_choice(const RhLine *line, const RhTurn *turn, const RhState *start)
{
    const RhGame *game = line->setup->game;
    g_autoptr(RhState) state = rh_game_copy_state(game, start);
    g_auto(RhActions) legal = {0};

    for (guint i = 0; i < turn->action_count; i++) {
        if (legal.len < 2) {
            legal.len = 0;
            game->legal(state, &legal);
        }
        if (!rh_game_play(game, state, &line->actions[turn->action + i].action, NULL, NULL))
            return FALSE;
    }
    return legal.len > 1;
}

static char *describe(const RhGame *game, const RhState *state)
{
    g_autoptr(JsonObject) object = game->view_to_json(state);

    return rh_json_object_to_string(object);
}

gboolean rh_review_hides_cards(const RhGame *game, const RhState *state, int seat)
{
    enum { SAMPLES = 24 };
    g_autofree char *truth = describe(game, state);
    RhRng rng = rh_rng_derived(0, 0);

    for (int i = 0; i < SAMPLES; i++) {
        g_autoptr(RhState) sample = rh_game_view(game, state, seat);

        game->sample(sample, &rng);

        g_autofree char *guess = describe(game, sample);

        if (!g_str_equal(guess, truth))
            return TRUE;
    }
    return FALSE;
}

guint rh_review_play(const RhGame *game, RhState *state, const RhActions *actions,
                     GStrvBuilder *texts)
{
    guint count = 0;

    for (; count < actions->len && game->check(state, &actions->items[count], NULL); count++) {
        if (texts) {
            g_autofree char *text = rh_game_format_action(game, state, &actions->items[count]);

            g_strv_builder_add(texts, text);
        }
        game->apply(state, &actions->items[count], NULL);
        game->advance(state, NULL);
    }
    return count;
}

guint rh_review_shared_start(const RhActions *a, const RhActions *b)
{
    guint count = 0;

    while (count < MIN(a->len, b->len) && rh_action_equal(&a->items[count], &b->items[count]))
        count++;
    return count;
}
