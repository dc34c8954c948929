#include "app/study/study-page-private.h"

enum { NOTE_SAVE_MS = 1500, NO_EVENT = G_MAXINT };

void rh_study_notes_save(RhStudyPage *self)
{
    if (!self->note_source)
        return;
    g_clear_handle_id(&self->note_source, g_source_remove);
    rh_cursor_set_note(self->cursor, self->note_index, gtk_editable_get_text(self->note));
}

static gboolean note_due_cb(gpointer data)
{
    rh_study_notes_save(data);
    return G_SOURCE_REMOVE;
}

static void note_changed_cb(RhStudyPage *self)
{
    if (self->note_index == NO_EVENT)
        return;
    g_clear_handle_id(&self->note_source, g_source_remove);
    self->note_source = g_timeout_add(NOTE_SAVE_MS, note_due_cb, self);
}

static void note_done_cb(RhStudyPage *self)
{
    rh_study_notes_save(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->timeline));
}

void rh_study_notes_show(RhStudyPage *self)
{
    const guint position = rh_cursor_get_position(self->cursor);
    const gboolean takes_note = position > 0 && !rh_study_page_is_previewing(self);
    const char *kept = takes_note ? rh_event_log_get_note(self->log, position - 1) : NULL;
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->note)));

    if (self->note_source)
        return;
    self->note_index = NO_EVENT;
    if (!g_str_equal(typed, kept ? kept : "") &&
        g_strcmp0(gtk_editable_get_text(self->note), kept) != 0)
        gtk_editable_set_text(self->note, kept ? kept : "");
    /* GTK does not tell a disabled field that it lost the focus, and leaves the focus nowhere. */
    if (!takes_note && gtk_widget_is_focus(GTK_WIDGET(gtk_editable_get_delegate(self->note))))
        gtk_widget_grab_focus(GTK_WIDGET(self->timeline));
    gtk_widget_set_sensitive(GTK_WIDGET(self->note), takes_note);
    if (takes_note)
        self->note_index = position - 1;
}

void rh_study_notes_init(RhStudyPage *self)
{
    GtkEventController *focus = gtk_event_controller_focus_new();

    self->note_index = NO_EVENT;
    g_signal_connect_swapped(self->note, "changed", G_CALLBACK(note_changed_cb), self);
    g_signal_connect_swapped(self->note, "activate", G_CALLBACK(note_done_cb), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(rh_study_notes_save), self);
    gtk_widget_add_controller(GTK_WIDGET(self->note), focus);
}
