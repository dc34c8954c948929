#include "cli/narrator.h"

RhNarrator rh_narrator_new(RhEventLog *log, int viewer, guint from)
{
    return (RhNarrator){
        .log = log,
        .viewer = viewer,
        .state = rh_event_log_state_at(log, from),
        .next = from,
        .seen = rh_event_new(rh_event_log_get_game(log)),
    };
}

void rh_narrator_clear(RhNarrator *self)
{
    g_free(self->state);
    g_free(self->seen);
}

gboolean rh_narrator_next(RhNarrator *self)
{
    if (self->next == rh_event_log_get_length(self->log))
        return FALSE;
    self->index = self->next++;

    const RhGame *game = rh_event_log_get_game(self->log);
    const RhEvent *event = rh_event_log_get_event(self->log, self->index);

    rh_event_redact(game, self->state, event, self->viewer, self->seen);
    rh_game_narrate(game, self->state, event, self->viewer, rh_event_log_get_audience(self->log),
                    &self->remark);
    game->fold(self->state, event);
    return TRUE;
}

JsonObject *rh_narrator_to_json(const RhNarrator *self, const RhRules *rules, int reader)
{
    JsonObject *object =
        rh_event_to_json(rh_event_log_get_game(self->log), rules, self->seen, reader);
    g_autofree char *sentence = rh_remark_to_sentence(&self->remark);

    json_object_set_string_member(object, "text", sentence);
    return object;
}
