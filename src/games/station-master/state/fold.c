/* The one writer of a state. It checks that an event fits what is on the table, but takes its
 * amounts and rolls on trust, so that a game saved under other rules still replays. */
#include "games/station-master/state/fold.h"

#include "games/station-master/rules/phases.h"
#include "games/station-master/rules/scenario.h"
#include "games/station-master/state/blank.h"
#include "games/station-master/state/edit.h"
#include "games/station-master/state/events.h"
#include "games/station-master/state/knowledge.h"

static gboolean fold_prepared(RhSmState *state, const RhSmEvent *event)
{
    const RhSmRules *rules = state->rules;
    const int viewer = state->viewer;

    /* A view has forgotten the order of the deck, which the position deals from. */
    memset(state, 0, rh_sm_size_in_use(state));
    rh_sm_blank(rules, state);
    state->rng = event->rng;
    rules->scenario->prepare(state);
    if (state->phase == RH_SM_PHASE_SET_UP)
        rh_sm_pause(state, RH_SM_PHASE_STAGE_END);
    rh_sm_conceal(state, viewer);
    return TRUE;
}

static gboolean fold_appointed(RhSmState *state, const RhSmEvent *event)
{
    if (!rh_sm_within(event->seat, 0, state->rules->seats - 1) ||
        !rh_sm_within(event->roll, 1, RH_SM_DIE))
        return FALSE;
    state->superintendent = event->seat;
    if (state->viewer == RH_ALL_SEEING)
        state->rng = event->rng;
    return TRUE;
}

static void refresh_office(RhSmOffice *office)
{
    office->had_arrival = FALSE;
    for (RhSmSquares left = office->facilities; left;)
        office->squares[rh_sm_pop(&left)].facility.used = 0;
}

static gboolean fold_stage_began(RhSmState *state, const RhSmEvent *event)
{
    const RhSmRules *rules = state->rules;
    const gboolean new_day = event->type == RH_SM_EV_DAY_BEGAN;

    if (event->time != state->time + 1 || event->time > rh_sm_last_time(rules) ||
        new_day != (rh_sm_stage_of(rules, event->time) == 1) || rh_sm_floor_reached(state))
        return FALSE;
    for (int type = 0; new_day && type < RH_SM_CAR_TYPES; type++) {
        state->yard[type] += state->classification[type];
        state->classification[type] = 0;
    }
    for (int i = 0; i < state->train_count; i++)
        state->trains[i].held = FALSE;
    for (int seat = 0; seat < rules->seats; seat++)
        refresh_office(&state->offices[seat]);
    state->time = event->time;
    rh_sm_begin_turn(state, RH_SM_PHASE_CHOOSE, state->superintendent);
    return TRUE;
}

static gboolean fold_fedora_passed(RhSmState *state, const RhSmEvent *event)
{
    if (!rh_sm_fedora_due(state) ||
        event->seat != (state->superintendent + 1) % state->rules->seats)
        return FALSE;
    state->superintendent = event->seat;
    state->turn.fedora = TRUE;
    return TRUE;
}

static gboolean fold_game_ended(RhSmState *state, const RhSmEvent *event)
{
    if (event->reason == RH_SM_ENDING_NONE || event->reason != (int)rh_sm_ending_due(state))
        return FALSE;
    rh_sm_pause(state, RH_SM_PHASE_OVER);
    state->ending = event->reason;
    return TRUE;
}

static gboolean fold_chose(RhSmState *state, const RhSmEvent *event)
{
    if (!rh_sm_within(event->reason, 0, RH_SM_CHOICES - 1))
        return FALSE;
    state->offices[state->seat].tally.choices[event->reason]++;
    rh_sm_begin_turn(state, RH_SM_PHASE_SWITCH + event->reason, state->seat);
    return TRUE;
}

static gboolean fold_ended(RhSmState *state, const RhSmEvent *event)
{
    if (state->phase == RH_SM_PHASE_DRAW &&
        state->offices[state->seat].hand.count > state->rules->hand_limit)
        return FALSE;
    rh_sm_end_seat_turn(state);
    return TRUE;
}

typedef struct {
    gboolean (*fold)(RhSmState *state, const RhSmEvent *event);
    guint phases; /* in which it can happen, one bit each */
    gboolean own; /* its `seat` is the one to decide */
} Folder;

#define IN(phase) (1U << RH_SM_PHASE_##phase)

static const Folder folders[RH_SM_EVENT_TYPES] = {
    [RH_SM_EV_PREPARED] = {fold_prepared, IN(SET_UP)},
    [RH_SM_EV_SHUFFLED] = {rh_sm_fold_cards, IN(SET_UP) | IN(DRAW)},
    [RH_SM_EV_DEALT] = {rh_sm_fold_cards, IN(SET_UP)},
    [RH_SM_EV_TURNED_UP] = {rh_sm_fold_cards, IN(SET_UP) | IN(DRAW)},
    [RH_SM_EV_FOUNDED] = {rh_sm_fold_cards, IN(SET_UP)},
    [RH_SM_EV_TIMETABLED] = {rh_sm_fold_cards, IN(SET_UP)},
    [RH_SM_EV_APPOINTED] = {fold_appointed, IN(SET_UP)},
    [RH_SM_EV_DAY_BEGAN] = {fold_stage_began, IN(SET_UP) | IN(STAGE_END)},
    [RH_SM_EV_STAGE_BEGAN] = {fold_stage_began, IN(STAGE_END)},
    [RH_SM_EV_FEDORA_PASSED] = {fold_fedora_passed, IN(STAGE_END)},
    [RH_SM_EV_GAME_ENDED] = {fold_game_ended, ~IN(OVER)},
    [RH_SM_EV_CHOSE] = {fold_chose, IN(CHOOSE), TRUE},
    [RH_SM_EV_MOVED] = {rh_sm_fold_switch, IN(SWITCH), TRUE},
    [RH_SM_EV_DROPPED] = {rh_sm_fold_switch, IN(SWITCH), TRUE},
    [RH_SM_EV_HELD] = {rh_sm_fold_switch, IN(SWITCH), TRUE},
    [RH_SM_EV_TOOK] = {rh_sm_fold_cards, IN(DRAW), TRUE},
    [RH_SM_EV_LAID] = {rh_sm_fold_cards, IN(DRAW), TRUE},
    [RH_SM_EV_BUILT] = {rh_sm_fold_cards, IN(DRAW), TRUE},
    [RH_SM_EV_UPGRADED] = {rh_sm_fold_cards, IN(DRAW), TRUE},
    [RH_SM_EV_IMPROVED] = {rh_sm_fold_cards, IN(DRAW), TRUE},
    [RH_SM_EV_SCHEDULED] = {rh_sm_fold_cards, IN(DRAW), TRUE},
    [RH_SM_EV_ORDERED] = {rh_sm_fold_cards, IN(DRAW), TRUE},
    [RH_SM_EV_DISCARDED] = {rh_sm_fold_cards, IN(DRAW), TRUE},
    [RH_SM_EV_STOCKED] = {rh_sm_fold_work, IN(AGENT), TRUE},
    [RH_SM_EV_CLEARED] = {rh_sm_fold_work, IN(AGENT), TRUE},
    [RH_SM_EV_ENDED] = {fold_ended, IN(SWITCH) | IN(DRAW) | IN(AGENT) | IN(WORK), TRUE},
    [RH_SM_EV_CALLED] = {rh_sm_fold_make_up, IN(CALL)},
    [RH_SM_EV_NO_TRAY] = {rh_sm_fold_make_up, IN(CALL)},
    [RH_SM_EV_CREWED] = {rh_sm_fold_make_up, IN(CALL)},
    [RH_SM_EV_PLACED] = {rh_sm_fold_make_up, IN(MAKE_UP), TRUE},
    [RH_SM_EV_PASSED] = {rh_sm_fold_make_up, IN(MAKE_UP), TRUE},
    [RH_SM_EV_MADE_UP] = {rh_sm_fold_make_up, IN(MADE_UP)},
    [RH_SM_EV_DEPARTED] = {rh_sm_fold_mainline, IN(MAINLINE)},
    [RH_SM_EV_HIGHBALLED] = {rh_sm_fold_mainline, IN(MAINLINE)},
    [RH_SM_EV_ADVANCED] = {rh_sm_fold_mainline, IN(MAINLINE)},
    [RH_SM_EV_ARRIVED] = {rh_sm_fold_mainline, IN(MAINLINE)},
    [RH_SM_EV_EXITED] = {rh_sm_fold_mainline, IN(MAINLINE)},
    [RH_SM_EV_WAITED] = {rh_sm_fold_mainline, IN(MAINLINE)},
    [RH_SM_EV_ASKED] = {rh_sm_fold_mainline, IN(MAINLINE)},
    [RH_SM_EV_GRANTED] = {rh_sm_fold_mainline, IN(CLEARANCE), TRUE},
    [RH_SM_EV_DENIED] = {rh_sm_fold_mainline, IN(CLEARANCE), TRUE},
    [RH_SM_EV_COLLIDED] = {rh_sm_fold_mainline, IN(MAINLINE)},
    [RH_SM_EV_REAR_ENDED] = {rh_sm_fold_mainline, IN(MAINLINE)},
    [RH_SM_EV_WORKED] = {rh_sm_fold_work, IN(WORK), TRUE},
    [RH_SM_EV_FINISHED] = {rh_sm_fold_work, IN(WORK), TRUE},
    [RH_SM_EV_DETRAINED] = {rh_sm_fold_work, IN(WORK), TRUE},
    [RH_SM_EV_BOARDED] = {rh_sm_fold_work, IN(WORK), TRUE},
};

static gboolean is_timely(const RhSmState *state, const RhSmEvent *event)
{
    const Folder *folder = &folders[event->type];

    if (!rh_sm_has(folder->phases, state->phase) || (folder->own && event->seat != state->seat))
        return FALSE;
    if (state->phase == RH_SM_PHASE_SET_UP)
        return (event->type == RH_SM_EV_PREPARED) == (state->rules->scenario != NULL);
    return !state->turn.refill || event->type == RH_SM_EV_SHUFFLED ||
           event->type == RH_SM_EV_TURNED_UP;
}

gboolean rh_sm_fold(RhSmState *state, const RhSmEvent *event)
{
    return event->type < RH_SM_EVENT_TYPES && is_timely(state, event) &&
           folders[event->type].fold(state, event);
}

void rh_sm_emit(RhSmState *state, const RhSmEvent *event, GArray *events)
{
    if (G_UNLIKELY(!rh_sm_fold(state, event)))
        g_error("The rules emitted a “%s” event that does not fit",
                rh_sm_event_types[event->type].name);
    if (events)
        g_array_append_vals(events, event, 1);
}
