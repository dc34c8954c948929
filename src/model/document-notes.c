/* The records that move no head: hints, notes, the title and the star. */
#include "model/document-private.h"

void rh_document_record(RhDocument *self, const RhRecord *record)
{
    if (rh_document_commit(self, record, 1))
        rh_document_announce(self, (RhNews){.kind = RH_NEWS_CHANGED});
}

void rh_document_record_help(RhDocument *self, RhHelp help)
{
    if (rh_document_is_main_finished(self) || (help == RH_HELP_REVIEW && self->history->reviewed))
        return;
    rh_document_record(self, &(RhRecord){.type = RH_RECORD_HINT, .reason = help});
}

guint rh_document_get_hint_count(RhDocument *self)
{
    return self->history->hints;
}

guint rh_document_get_undo_count(RhDocument *self)
{
    return self->history->undos;
}

void rh_document_set_note(RhDocument *self, guint index, const char *text)
{
    g_return_if_fail(index < rh_event_log_get_length(self->log));

    g_autofree char *note = rh_record_clean_note(text);
    const guint number = rh_event_log_action_of(self->log, index);
    const RhActionRecord action = rh_event_log_get_record(self->log, number);
    const RhRecord record = {
        .type = RH_RECORD_NOTE,
        .node = rh_event_log_get_node(self->log, number),
        .event = index - action.first_event,
        .text = note,
    };

    if (action.variation == RH_PREVIEW_LINE ||
        g_strcmp0(note, rh_event_log_get_note(self->log, index)) == 0 ||
        !rh_document_commit(self, &record, 1))
        return;
    rh_event_log_refresh(self->log, index);
    rh_document_announce(self, (RhNews){.kind = RH_NEWS_CHANGED});
}

const char *rh_document_get_title(RhDocument *self)
{
    return self->history->title;
}

void rh_document_set_title(RhDocument *self, const char *title)
{
    g_autofree char *clean = rh_record_clean_name(title);

    if (g_strcmp0(clean, self->history->title) != 0)
        rh_document_record(self, &(RhRecord){.type = RH_RECORD_TITLE, .text = clean});
}

gboolean rh_document_is_starred(RhDocument *self)
{
    return self->history->starred;
}

void rh_document_set_starred(RhDocument *self, gboolean starred)
{
    if (!starred != !self->history->starred)
        rh_document_record(self, &(RhRecord){.type = RH_RECORD_STAR, .flag = !!starred});
}
