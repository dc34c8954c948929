#include "log/labels.h"

#include "log/document-private.h"

void rh_document_record_help(RhDocument *self, RhHelp help)
{
    if (rh_document_is_main_finished(self) || (help == RH_HELP_REVIEW && self->data->reviewed))
        return;
    rh_document_amend(self, &(RhChange){.type = RH_CHANGE_HINT, .reason = help});
}

guint rh_document_get_hint_count(RhDocument *self)
{
    return self->data->hints;
}

guint rh_document_get_undo_count(RhDocument *self)
{
    return self->data->undos;
}

const char *rh_document_get_title(RhDocument *self)
{
    return self->data->title;
}

void rh_document_set_title(RhDocument *self, const char *title)
{
    g_autofree char *clean = rh_clean_name(title);

    if (g_strcmp0(clean, self->data->title) != 0)
        rh_document_amend(self, &(RhChange){.type = RH_CHANGE_TITLE, .text = clean});
}

void rh_document_set_starred(RhDocument *self, gboolean starred)
{
    if (!starred != !self->data->starred)
        rh_document_amend(self, &(RhChange){.type = RH_CHANGE_STAR, .flag = !!starred});
}
