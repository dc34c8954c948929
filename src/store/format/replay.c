#include "store/format/replay.h"

#include "engine/language.h"

/* On success `found` takes the game's own bytes, members that no field describes included. */
static gboolean compare_events(const RhGame *game, GArray *expected, GArray *found, GError **error)
{
    for (guint i = 0; i < MIN(expected->len, found->len); i++) {
        if (!rh_event_equal(game, rh_events_get(expected, i), rh_events_get(found, i)))
            return rh_fail(error, RH_ERROR_INVALID,
                           _("Event %1$u, “%2$s”, is not what the rules give."), i + 1,
                           rh_event_type(game, rh_events_get(found, i))->name);
    }
    if (expected->len != found->len)
        return rh_fail(error, RH_ERROR_INVALID,
                       ngettext("The rules give %1$u event here, not %2$u.",
                                "The rules give %1$u events here, not %2$u.", expected->len),
                       expected->len, found->len);
    g_array_set_size(found, 0);
    g_array_append_vals(found, expected->data, expected->len);
    return TRUE;
}

static gboolean fold_events(const RhGame *game, RhState *state, GArray *events, GError **error)
{
    for (guint i = 0; i < events->len; i++) {
        if (!game->fold(state, rh_events_get(events, i)))
            return rh_fail(error, RH_ERROR_INVALID, _("Event %1$u, “%2$s”, does not fit the game."),
                           i + 1, rh_event_type(game, rh_events_get(events, i))->name);
    }
    if (events->len == 0 ||
        (game->to_act(state) == RH_NO_SEAT && !rh_game_outcome(game, state).over))
        return rh_fail(error, RH_ERROR_INVALID, _("The events stop before the next decision."));

    const char *fault = game->audit(state);

    return !fault ||
           rh_fail(error, RH_ERROR_INVALID, _("The events lead to an impossible game: %s"), fault);
}

gboolean rh_replay_set_up(const RhSetup *setup, int rules_version, GArray *events, GError **error)
{
    if (rules_version != setup->game->rules_version) {
        g_autoptr(RhState) state = rh_setup_blank(setup);

        return fold_events(setup->game, state, events, error);
    }

    g_autoptr(GArray) expected = rh_events_new(setup->game);

    g_free(rh_setup_start(setup, expected));
    return compare_events(setup->game, expected, events, error);
}

gboolean rh_replay_action(const RhGame *game, int rules_version, RhState *state, RhChange *record,
                          GError **error)
{
    const int seat = game->to_act(state);
    RhRefusal why;

    if (seat == RH_NO_SEAT)
        return rh_fail(error, RH_ERROR_INVALID, _("The game had already ended."));
    if (seat != (int)record->seat)
        return rh_fail(error, RH_ERROR_INVALID, _("Seat %1$u acts, but seat %2$d was to act."),
                       record->seat, seat);

    const gboolean parsed = rh_game_parse_action(game, state, record->text, &record->action, &why);

    if (rules_version != game->rules_version) {
        if (!parsed)
            record->action = (RhAction){0};
        return fold_events(game, state, record->events, error);
    }

    g_autoptr(GArray) expected = rh_events_new(game);

    if (!parsed || !rh_game_play(game, state, &record->action, expected, &why))
        return rh_fail(error, RH_ERROR_INVALID, _("The action is not allowed. %s"), why.message);
    return compare_events(game, expected, record->events, error);
}
