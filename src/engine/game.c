#include "engine/game.h"

#include "engine/language.h"

RhState *rh_game_copy_state(const RhGame *game, const RhState *state)
{
    return g_memdup2(state, game->state_size);
}

gboolean rh_game_has_secrets(const RhGame *game)
{
    for (guint type = 0; type < game->event_type_count; type++) {
        for (const RhField *field = game->event_types[type].fields; field && field->key; field++) {
            if (field->secret)
                return TRUE;
        }
    }
    return game->redact != NULL;
}

gboolean rh_game_gives_hints(const RhGame *game)
{
    return game->adviser || (game->solver && game->solver->hint);
}

void rh_game_hint(const RhGame *game, const RhState *state, RhSearch *search, RhActions *plan,
                  RhRemark *reason)
{
    const int seat = game->to_act(state);

    if (!rh_game_gives_hints(game) || seat == RH_NO_SEAT)
        return;
    if (!game->adviser) {
        game->solver->hint(state, search, plan, reason);
        return;
    }

    g_autoptr(RhState) view = rh_game_view(game, state, seat);

    game->adviser->hint(view, search, plan, reason);
}

RhState *rh_game_view(const RhGame *game, const RhState *state, int viewer)
{
    RhState *view = rh_game_copy_state(game, state);

    if (viewer != RH_ALL_SEEING)
        game->conceal(view, viewer);
    return view;
}

gboolean rh_game_play(const RhGame *game, RhState *state, const RhAction *action, GArray *events,
                      RhRefusal *why)
{
    if (!game->check(state, action, why))
        return FALSE;
    game->apply(state, action, events);
    game->advance(state, events);
    return TRUE;
}

gboolean rh_game_parse_action(const RhGame *game, const RhState *view, const char *text,
                              RhAction *action, RhRefusal *why)
{
    g_auto(GStrv) words = rh_text_words(text);

    *action = (RhAction){0};
    if (!words[0])
        return rh_refuse(why, RH_REFUSAL_UNKNOWN_ACTION, _("The action is empty."));
    return game->parse_action(view, (const char *const *)words, action, why);
}

char *rh_game_format_action(const RhGame *game, const RhState *view, const RhAction *action)
{
    GString *text = g_string_new(NULL);

    game->format_action(view, action, text);
    return g_string_free(text, FALSE);
}

RhOutcome rh_game_outcome(const RhGame *game, const RhState *view)
{
    RhOutcome outcome = {0};

    game->outcome(view, &outcome);
    return outcome;
}

void rh_game_narrate(const RhGame *game, const RhState *before, const RhEvent *event, int viewer,
                     const RhAudience *audience, RhRemark *remark)
{
    g_autoptr(RhState) view = rh_game_view(game, before, viewer);
    g_autoptr(RhEvent) seen = rh_event_new(game);

    rh_event_redact(game, before, event, viewer, seen);
    *remark = (RhRemark){0};
    game->wording->narrate(view, seen, audience, remark);
}

char *rh_game_moment(const RhGame *game, const RhState *view)
{
    RhRemark moment = {0};

    game->wording->moment(view, &moment);
    return g_strjoin(" · ", moment.title, moment.detail[0] ? moment.detail : NULL, NULL);
}

char *rh_game_moment_of(const RhGame *game, const RhState *before, const RhEvent *event)
{
    g_autoptr(RhState) state = rh_game_copy_state(game, before);

    if (rh_event_type(game, event)->flags & RH_EVENT_TURN)
        game->fold(state, event);
    return rh_game_moment(game, state);
}

RhCounter rh_game_level_cost(const RhGame *game, const RhState *view, int seat)
{
    RhCounters counters = {0};

    game->count(view, seat, &counters);
    for (guint i = 0; i < counters.len; i++) {
        if (g_str_equal(counters.items[i].key, RH_COUNTER_LEVEL_COST))
            return counters.items[i];
    }
    return (RhCounter){.value = -1};
}

const RhCourse *rh_game_courses(const RhGame *game)
{
    static const RhCourse none;

    return game->levels ? game->levels->courses : &none;
}

const RhLevel *rh_game_find_level(const RhGame *game, const char *id, const RhCourse **course)
{
    return rh_levels_find(game->levels, id, course);
}
