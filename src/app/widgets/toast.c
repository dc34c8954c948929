/* libadwaita 1.2 crashes if a toast is dismissed while it slides in, so none is until it arrives.
 */
#include "app/announce.h"
#include "app/widgets/helpers.h"

enum { ARRIVAL_MICROSECONDS = 550000, LEAST_SECONDS = 3, CHARACTERS_A_SECOND = 20 };

typedef struct {
    AdwToast *newest;   /* on show or queued */
    AdwToast *arriving; /* on show, and not yet to be dismissed */
    gint64 arrival;
    gboolean unwanted; /* the one that is arriving */
} Toasts;

static Toasts *toasts_of(gpointer overlay)
{
    return g_object_get_data(overlay, "rh-toasts");
}

static void dismiss(Toasts *toasts, AdwToast *toast)
{
    if (toast == toasts->arriving)
        toasts->unwanted = TRUE;
    else
        adw_toast_dismiss(toast);
}

static void allow_input(GtkWidget *label, gboolean allowed)
{
    for (GtkWidget *widget = label; !ADW_IS_TOAST_OVERLAY(widget);
         widget = gtk_widget_get_parent(widget))
        g_object_set(widget, "can-target", allowed, "can-focus", allowed, NULL);
}

static gboolean arrive_cb(GtkWidget *label, GdkFrameClock *clock, gpointer toast)
{
    Toasts *toasts = toasts_of(gtk_widget_get_ancestor(label, ADW_TYPE_TOAST_OVERLAY));

    if (toasts->arriving != toast)
        return G_SOURCE_REMOVE;
    if (gdk_frame_clock_get_frame_time(clock) < toasts->arrival)
        return G_SOURCE_CONTINUE;
    toasts->arriving = NULL;
    allow_input(label, TRUE);
    if (toasts->unwanted)
        adw_toast_dismiss(toast);
    return G_SOURCE_REMOVE;
}

static void shown_cb(GtkWidget *label, AdwToast *toast)
{
    Toasts *toasts = toasts_of(gtk_widget_get_ancestor(label, ADW_TYPE_TOAST_OVERLAY));

    if (!adw_get_enable_animations(label))
        return;
    toasts->arriving = toast;
    toasts->arrival = g_get_monotonic_time() + ARRIVAL_MICROSECONDS;
    toasts->unwanted = FALSE;
    allow_input(label, FALSE);
    gtk_widget_add_tick_callback(label, arrive_cb, toast, NULL);
}

static void dismissed_cb(AdwToast *toast, GtkWidget *overlay)
{
    Toasts *toasts = toasts_of(overlay);

    if (toasts->newest == toast)
        toasts->newest = NULL;
    if (toasts->arriving == toast)
        toasts->arriving = NULL;
}

/* libadwaita reads the timeout only as a toast appears, or is added again. */
static void timeout_changed_cb(AdwToast *toast, GParamSpec *property, GtkWidget *overlay)
{
    if (toasts_of(overlay)->newest == toast)
        adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), g_object_ref(toast));
}

static gboolean escape_cb(GtkWidget *overlay, GVariant *arguments, gpointer data)
{
    Toasts *toasts = toasts_of(overlay);

    toasts->unwanted = TRUE;
    return toasts->arriving != NULL;
}

static void prepare(GtkWidget *overlay)
{
    GtkEventController *keys = gtk_shortcut_controller_new();

    g_object_set_data_full(G_OBJECT(overlay), "rh-toasts", g_new0(Toasts, 1), g_free);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(escape_cb, NULL, NULL)));
    gtk_widget_add_controller(overlay, keys);
}

AdwToast *rh_toast(GtkWidget *widget, const char *text)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *overlay = adw_application_window_get_content(ADW_APPLICATION_WINDOW(root));
    AdwToast *toast = adw_toast_new("");
    GtkWidget *label = rh_label_new(text, "toast-text");

    if (!toasts_of(overlay))
        prepare(overlay);

    Toasts *toasts = toasts_of(overlay);

    if (toasts->newest)
        dismiss(toasts, toasts->newest);
    toasts->newest = toast;
    /* The toast's own title would be cut at one line. */
    gtk_label_set_max_width_chars(GTK_LABEL(label), 70);
    adw_toast_set_custom_title(toast, label);
    g_signal_connect_object(label, "map", G_CALLBACK(shown_cb), toast, 0);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(dismissed_cb), overlay, 0);
    g_signal_connect_object(toast, "notify::timeout", G_CALLBACK(timeout_changed_cb), overlay, 0);
    adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
    rh_announce(widget, text);
    return toast;
}

typedef struct {
    RhTellFunc tell;
    gpointer page;
} Teller;

void rh_tell_through(GtkWidget *window, RhTellFunc tell, gpointer page)
{
    Toasts *toasts =
        tell ? toasts_of(adw_application_window_get_content(ADW_APPLICATION_WINDOW(window))) : NULL;

    if (toasts && toasts->newest)
        dismiss(toasts, toasts->newest);
    g_object_set_data_full(G_OBJECT(window), "rh-teller",
                           tell ? g_memdup2(&(Teller){tell, page}, sizeof(Teller)) : NULL, g_free);
}

void rh_tell(GtkWidget *widget, const char *text)
{
    const Teller *teller = g_object_get_data(G_OBJECT(gtk_widget_get_root(widget)), "rh-teller");

    if (teller)
        teller->tell(teller->page, text);
    else
        adw_toast_set_timeout(rh_toast(widget, text),
                              LEAST_SECONDS + (guint)g_utf8_strlen(text, -1) / CHARACTERS_A_SECOND);
}
