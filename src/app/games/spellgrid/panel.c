/* The panel beside the board, and the solver's watch for a lost position. */
#include "app/announce.h"
#include "app/games/spellgrid/sg-table-private.h"
#include "app/settings.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "games/spellgrid/telling/names.h"
#include "log/head.h"
#include "log/labels.h"
#include "log/variations.h"
#include "session/winnability.h"

/* The solver waits for a pause, so that it takes nothing from a run of quick steps. */
enum { PAUSE_MS = 350 };

static GtkWidget *new_lost_note(void)
{
    RhRemark remark = {.tone = RH_TONE_BAD};

    RH_FORMAT(remark.title, "%s", _("This position cannot be won"));

    GtkWidget *note = rh_note_card_new(&remark);
    GtkWidget *back = rh_action_button_new(_("Go Back"), "table.back-to-winnable", NULL);

    gtk_widget_set_tooltip_text(back, _("Back to the Last Winnable Position"));
    gtk_box_append(GTK_BOX(note), back);
    gtk_widget_set_visible(note, FALSE);
    return note;
}

static void add_button(GtkWidget *row, const char *label, const char *action, const char *tip)
{
    GtkWidget *button = rh_action_button_new(label, action, "small");

    gtk_widget_set_tooltip_text(button, tip);
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_widget_set_hexpand(button, TRUE);
    gtk_box_append(GTK_BOX(row), button);
}

GtkWidget *rh_sg_table_build_panel(RhTable *table)
{
    RhSgTable *self = RH_SG_TABLE(table);
    GtkBox *panel = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    self->instruction = GTK_LABEL(rh_label_new(NULL, "note"));
    self->lost = new_lost_note();
    add_button(buttons, _("Wait"), "table.wait", _("Let a turn pass (.)"));
    add_button(buttons, _("Restart"), "table.restart", _("Back to the start (R)"));
    add_button(buttons, _("Map"), "table.map", _("Level Map"));
    gtk_box_append(panel, buttons);
    gtk_box_append(panel, self->lost);
    gtk_box_append(panel, GTK_WIDGET(self->instruction));
    return GTK_WIDGET(panel);
}

void rh_sg_table_update_panel(RhSgTable *self)
{
    const RhSgState *state = rh_sg_table_view(RH_TABLE(self));
    const int picked = self->overlay.picked;
    const RhSgCard *card = picked == RH_SG_NONE ? NULL : &state->rules->deck.cards[picked];
    g_autofree char *instruction =
        card && rh_sg_card_is_aimed(card)
            ? g_strdup_printf(card->is_spell ? _("Choose a minion for %s: click it, or use the "
                                                 "arrows and Return. Escape cancels.")
                                             : _("Choose a marked tile for %s: click it, or use "
                                                 "the arrows and Return. Escape cancels."),
                              rh_sg_card_name(card))
            : NULL;

    if (instruction && !g_str_equal(instruction, gtk_label_get_text(self->instruction)))
        rh_announce(self->lost, instruction);
    rh_label_show(self->instruction, instruction);
}

void rh_sg_table_stop_watching(RhSgTable *self)
{
    g_clear_handle_id(&self->search_source, g_source_remove);
    g_cancellable_cancel(self->search);
    g_clear_object(&self->search);
}

static void assess(RhSgTable *self, gboolean find_last, GAsyncReadyCallback done)
{
    RhDocument *document = rh_table_get_document(RH_TABLE(self));
    g_autoptr(RhLine) line = rh_document_copy_line(document, rh_document_get_trying(document));

    rh_sg_table_stop_watching(self);
    self->search = g_cancellable_new();
    rh_winnability_assess_async(line, find_last, self->search, done, self);
}

/* A cancelled search fails, and `data` may be gone by then. */
static void assessed_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    RhWinnability found;

    if (!rh_winnability_assess_finish(result, &found, NULL))
        return;

    RhSgTable *self = data;
    const gboolean lost = found.status > RH_WINNABILITY_WINNABLE;

    if (lost && !gtk_widget_get_visible(self->lost))
        rh_announce(self->lost, _("This position cannot be won"));
    gtk_widget_set_visible(self->lost, lost);
}

static gboolean paused_cb(gpointer data)
{
    RH_SG_TABLE(data)->search_source = 0;
    assess(data, FALSE, assessed_cb);
    return G_SOURCE_REMOVE;
}

void rh_sg_table_watch(RhSgTable *self)
{
    const RhOptions preferences = rh_settings_get_preferences(&rh_sg_painter);
    const gboolean wanted =
        rh_table_can_act(RH_TABLE(self)) && preferences.values[RH_SG_PREFER_WARNING].number;

    rh_sg_table_stop_watching(self);
    /* Playing on cannot mend a lost position, but going back can. */
    if (!wanted || rh_head_can_redo(rh_document_head(rh_table_get_document(RH_TABLE(self)))))
        gtk_widget_set_visible(self->lost, FALSE);
    if (wanted)
        self->search_source = g_timeout_add(PAUSE_MS, paused_cb, self);
}

static void found_last_cb(GObject *source, GAsyncResult *result, gpointer table)
{
    RhWinnability found;

    if (!rh_winnability_assess_finish(result, &found, NULL))
        return;
    if (found.status == RH_WINNABILITY_NO_LONGER)
        rh_head_go_back(rh_document_head(rh_table_get_document(table)), found.last_winnable);
    else
        rh_table_say(table, rh_winnability_label(found.status));
}

void rh_sg_table_go_back_to_winnable(RhSgTable *self)
{
    rh_document_record_help(rh_table_get_document(RH_TABLE(self)), RH_HELP_HINT);
    assess(self, TRUE, found_last_cb);
}
