#include "app/games/klondike/outlook.h"

#include "app/games/klondike/status-bar.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "log/head.h"
#include "log/labels.h"
#include "log/variations.h"
#include "session/winnability.h"

/* The last verdict stays up this long, so that quick answers do not make the words flicker. */
enum { PATIENCE_MS = 300 };

struct _RhKlOutlook {
    GtkBox parent_instance;

    GtkWidget *icon;
    GtkWidget *label;
    GtkWidget *back;

    RhDocument *document;
    GCancellable *search;
    guint start_source;
    guint patience_source;
};

G_DEFINE_FINAL_TYPE(RhKlOutlook, rh_kl_outlook, GTK_TYPE_BOX)

static void say(RhKlOutlook *self, const char *text, RhTone tone, gboolean offer_back)
{
    gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), rh_tone_icon(tone));
    rh_widget_set_tone(self->icon, tone);
    gtk_label_set_text(GTK_LABEL(self->label), text);
    gtk_widget_set_visible(self->back, offer_back);
}

static void show_status(RhKlOutlook *self, RhWinnabilityStatus status)
{
    const RhTone tone = status == RH_WINNABILITY_WINNABLE  ? RH_TONE_GOOD
                        : status == RH_WINNABILITY_UNKNOWN ? RH_TONE_PLAIN
                                                           : RH_TONE_BAD;

    g_clear_handle_id(&self->patience_source, g_source_remove);
    say(self, rh_winnability_label(status), tone, status == RH_WINNABILITY_NO_LONGER);
}

static void stop(RhKlOutlook *self)
{
    g_clear_handle_id(&self->start_source, g_source_remove);
    g_cancellable_cancel(self->search);
    g_clear_object(&self->search);
}

static void assess(RhKlOutlook *self, gboolean find_last, GAsyncReadyCallback done)
{
    g_autoptr(RhLine) line =
        rh_document_copy_line(self->document, rh_document_get_trying(self->document));

    stop(self);
    self->search = g_cancellable_new();
    rh_winnability_assess_async(line, find_last, self->search, done, self);
}

/* A cancelled search fails, and `data` may be gone by then. */
static void assessed_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    RhWinnability found;

    if (rh_winnability_assess_finish(result, &found, NULL))
        show_status(data, found.status);
}

static gboolean start_cb(gpointer data)
{
    RH_KL_OUTLOOK(data)->start_source = 0;
    assess(data, FALSE, assessed_cb);
    return G_SOURCE_REMOVE;
}

static gboolean out_of_patience_cb(gpointer data)
{
    RH_KL_OUTLOOK(data)->patience_source = 0;
    say(data, _("Checking…"), RH_TONE_PLAIN, FALSE);
    return G_SOURCE_REMOVE;
}

void rh_kl_outlook_update(RhKlOutlook *self, gboolean shown)
{
    stop(self);
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (!shown) {
        say(self, _("Checking…"), RH_TONE_PLAIN, FALSE);
        return;
    }
    /* Not at once, as automatic moves may follow. */
    self->start_source = g_idle_add_full(G_PRIORITY_DEFAULT, start_cb, self, NULL);
    if (!self->patience_source)
        self->patience_source = g_timeout_add(PATIENCE_MS, out_of_patience_cb, self);
}

static const char *why_not_back(RhWinnabilityStatus status)
{
    if (status == RH_WINNABILITY_WINNABLE)
        return _("The game can still be won from here.");
    if (status == RH_WINNABILITY_NEVER)
        return _("This deal could never be won.");
    if (status == RH_WINNABILITY_LOST)
        return _("The solver cannot tell whether this deal could ever be won.");
    return _("The solver cannot tell whether the game can still be won.");
}

static void found_last_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    RhWinnability found;

    if (!rh_winnability_assess_finish(result, &found, NULL))
        return;

    RhKlOutlook *self = data;
    const guint undone = rh_head_get_number(rh_document_head(self->document)) - found.last_winnable;

    show_status(self, found.status);
    if (found.status != RH_WINNABILITY_NO_LONGER) {
        rh_toast(data, why_not_back(found.status));
    } else if (rh_head_go_back(rh_document_head(self->document), found.last_winnable)) {
        g_autofree char *text =
            g_strdup_printf(ngettext("Went back %u move. The game can be won from here.",
                                     "Went back %u moves. The game can be won from here.", undone),
                            undone);

        rh_toast(data, text);
    }
}

void rh_kl_outlook_go_back(RhKlOutlook *self)
{
    rh_document_record_help(self->document, RH_HELP_HINT);
    assess(self, TRUE, found_last_cb);
}

RhKlOutlook *rh_kl_outlook_new(RhDocument *document)
{
    RhKlOutlook *self = g_object_new(RH_TYPE_KL_OUTLOOK, "spacing", 6, "visible", FALSE, NULL);

    self->document = g_object_ref(document);
    return self;
}

static void rh_kl_outlook_dispose(GObject *object)
{
    RhKlOutlook *self = RH_KL_OUTLOOK(object);

    stop(self);
    g_clear_handle_id(&self->patience_source, g_source_remove);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(rh_kl_outlook_parent_class)->dispose(object);
}

static void rh_kl_outlook_class_init(RhKlOutlookClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = rh_kl_outlook_dispose;
}

static void rh_kl_outlook_init(RhKlOutlook *self)
{
    self->icon =
        g_object_new(GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    self->label =
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL);
    self->back =
        rh_kl_bar_button_new(_("Go Back"), "edit-undo-symbolic",
                             _("Back to the Last Winnable Position"), "table.back-to-winnable");
    g_object_bind_property(self->label, "label", self, "tooltip-text", G_BINDING_DEFAULT);
    gtk_box_append(GTK_BOX(self), self->icon);
    gtk_box_append(GTK_BOX(self), self->label);
    gtk_box_append(GTK_BOX(self), self->back);
    say(self, _("Checking…"), RH_TONE_PLAIN, FALSE);
}
