#include "app/announce.h"

/* A long run of automatic play is cut to its end. */
enum { MAX_SENTENCES = 12 };

typedef struct {
    GtkWidget *window;
    GPtrArray *sentences;
    guint source;
    GtkWidget *borrowed; /* weak; its description is the last announcement */
} Announcer;

static void set_description(GtkWidget *widget, const char *text)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text ? text : "", -1);
}

void rh_widget_describe(GtkWidget *widget, const char *description)
{
    if (g_strcmp0(g_object_get_data(G_OBJECT(widget), "rh-description"), description) == 0)
        return;
    g_object_set_data_full(G_OBJECT(widget), "rh-description", g_strdup(description), g_free);
    set_description(widget, description);
}

static void give_back(Announcer *announcer)
{
    if (announcer->borrowed)
        set_description(announcer->borrowed,
                        g_object_get_data(G_OBJECT(announcer->borrowed), "rh-description"));
    g_clear_weak_pointer(&announcer->borrowed);
}

static gboolean speak(gpointer data)
{
    Announcer *announcer = data;

    announcer->source = 0;
    g_ptr_array_add(announcer->sentences, NULL);

    g_autofree char *text = g_strjoinv(" ", (char **)announcer->sentences->pdata);

    g_ptr_array_set_size(announcer->sentences, 0);
#if GTK_CHECK_VERSION(4, 14, 0)
    gtk_accessible_announce(GTK_ACCESSIBLE(announcer->window), text,
                            GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
    /* So that the same words twice are a change, and are spoken again. */
    give_back(announcer);
    g_set_weak_pointer(&announcer->borrowed, gtk_window_get_focus(GTK_WINDOW(announcer->window)));
    if (announcer->borrowed)
        set_description(announcer->borrowed, text);
#endif
    return G_SOURCE_REMOVE;
}

static void free_announcer(gpointer data)
{
    Announcer *announcer = data;

    g_clear_handle_id(&announcer->source, g_source_remove);
    g_clear_weak_pointer(&announcer->borrowed);
    g_ptr_array_unref(announcer->sentences);
    g_free(announcer);
}

static Announcer *announcer_of(GtkWidget *window)
{
    Announcer *announcer = g_object_get_data(G_OBJECT(window), "rh-announcer");

    if (announcer)
        return announcer;
    announcer = g_new(Announcer, 1);
    *announcer = (Announcer){window, g_ptr_array_new_with_free_func(g_free)};
    g_object_set_data_full(G_OBJECT(window), "rh-announcer", announcer, free_announcer);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(give_back), announcer);
    return announcer;
}

void rh_announce(GtkWidget *widget, const char *text)
{
    if (!text[0] || !gtk_widget_get_mapped(widget))
        return;

    Announcer *announcer = announcer_of(GTK_WIDGET(gtk_widget_get_root(widget)));

    if (announcer->sentences->len == MAX_SENTENCES)
        g_ptr_array_remove_index(announcer->sentences, 0);
    g_ptr_array_add(announcer->sentences, g_strdup(text));
    /* Not at idle priority, as an animation would hold it up. */
    if (!announcer->source)
        announcer->source = g_idle_add_full(G_PRIORITY_DEFAULT, speak, announcer, NULL);
}

void rh_announce_remark(GtkWidget *widget, const RhRemark *remark)
{
    g_autofree char *sentence = rh_remark_to_sentence(remark);

    if (remark->title[0])
        rh_announce(widget, sentence);
}
