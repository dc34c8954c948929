#include "app/rules-window.h"

#include "app/board/board.h"
#include "app/widgets/helpers.h"
#include "app/widgets/illustration.h"
#include "control/registry.h"
#include "engine/language.h"

/* What the window keeps, to draw its pictures again in another theme. */
typedef struct {
    RhSetup *setup;
    GPtrArray *illustrations; /* by the index of their pictures */
} Pictures;

static void free_pictures(gpointer data)
{
    g_ptr_array_unref(((Pictures *)data)->illustrations);
    rh_setup_unref(((Pictures *)data)->setup);
    g_free(data);
}

static RhManual *write_manual(const RhSetup *setup)
{
    RhManual *manual = rh_manual_new(rh_current_theme(), setup->rules);

    rh_controller_for(setup->game)->write_manual(setup->game, manual);
    return manual;
}

static void restyle_cb(GObject *window)
{
    const Pictures *pictures = g_object_get_data(window, "pictures");
    g_autoptr(RhManual) manual = write_manual(pictures->setup);

    for (guint i = 0; i < manual->pictures->len; i++)
        rh_illustration_set_picture(pictures->illustrations->pdata[i], manual->pictures->pdata[i]);
}

static GtkWidget *new_picture(const Pictures *pictures, const RhPicture *picture)
{
    return g_object_new(GTK_TYPE_PICTURE, "paintable",
                        pictures->illustrations->pdata[picture->index], "accessible-role",
                        picture->label ? GTK_ACCESSIBLE_ROLE_IMG : GTK_ACCESSIBLE_ROLE_PRESENTATION,
                        "alternative-text", picture->label, "height-request",
                        picture->stretches ? (int)picture->part.height : -1, NULL);
}

static GtkWidget *new_entry(const Pictures *pictures, const RhManualEntry *entry)
{
    AdwActionRow *row = rh_action_row_new(entry->title, entry->is_figure ? NULL : entry->text);

    if (entry->is_figure)
        adw_action_row_add_suffix(row, gtk_label_new(entry->text));
    if (entry->picture) {
        GtkWidget *picture = new_picture(pictures, entry->picture);

        g_object_set(picture, "can-shrink", FALSE, "valign", GTK_ALIGN_CENTER, "margin-top", 4,
                     "margin-bottom", 4, NULL);
        adw_action_row_add_prefix(row, picture);
    }
    return GTK_WIDGET(row);
}

static GtkWidget *new_listing(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "selectable", TRUE, "xalign", 0.0, "wrap",
                        TRUE, "css-classes", (const char *[]){"note", "monospace", NULL}, NULL);
}

/* ---- A manual of one chapter is a page of lists ---- */

static AdwPreferencesGroup *new_group(const Pictures *pictures, const RhManualSection *section)
{
    g_autofree char *title = g_markup_escape_text(section->heading, -1);
    g_autofree char *text = section->text ? g_markup_escape_text(section->text, -1) : NULL;
    AdwPreferencesGroup *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", text, NULL);

    if (section->picture) {
        GtkWidget *picture = new_picture(pictures, section->picture);

        gtk_widget_set_margin_top(picture, section->entries->len > 0 ? 12 : 0);
        adw_preferences_group_add(group, picture);
    }
    for (guint i = 0; i < section->entries->len; i++)
        adw_preferences_group_add(group, new_entry(pictures, section->entries->pdata[i]));
    if (section->listing)
        adw_preferences_group_add(group, new_listing(section->listing));
    return group;
}

static GtkWidget *new_leaflet(const Pictures *pictures, const RhManualChapter *chapter)
{
    GtkWidget *page = adw_preferences_page_new();

    gtk_widget_add_css_class(page, "manual");
    for (guint i = 0; i < chapter->sections->len; i++)
        adw_preferences_page_add(ADW_PREFERENCES_PAGE(page),
                                 new_group(pictures, chapter->sections->pdata[i]));
    return page;
}

/* ---- A longer one is a book of prose, with a tab for each chapter ---- */

static void add_section(GtkBox *page, const Pictures *pictures, const RhManualSection *section)
{
    GtkWidget *heading = rh_label_new(section->heading, "title-4");

    gtk_widget_set_margin_top(heading, 14);
    gtk_box_append(page, heading);
    if (section->text)
        gtk_box_append(page, rh_label_new(section->text, NULL));
    if (section->picture) {
        GtkWidget *picture = new_picture(pictures, section->picture);

        gtk_widget_set_margin_top(picture, 4);
        gtk_box_append(page, picture);
        gtk_box_append(page, rh_label_new(section->picture->label, "caption dim-label"));
    }
    if (section->entries->len > 0) {
        GtkListBox *list =
            g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

        gtk_widget_add_css_class(GTK_WIDGET(list), "boxed-list");
        for (guint i = 0; i < section->entries->len; i++)
            gtk_list_box_append(list, new_entry(pictures, section->entries->pdata[i]));
        gtk_box_append(page, GTK_WIDGET(list));
    }
    if (section->listing)
        gtk_box_append(page, new_listing(section->listing));
}

static GtkWidget *new_chapter(const Pictures *pictures, const RhManualChapter *chapter)
{
    GtkBox *page = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                "margin-start", 16, "margin-end", 16, "margin-bottom", 24, NULL);
    GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "maximum-size", 700, "tightening-threshold",
                                    700, "child", page, NULL);
    /* Pictures can shrink to nothing, so the page must scroll at its natural height. */
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "vscroll-policy", GTK_SCROLL_NATURAL, "child", clamp, NULL);

    for (guint i = 0; i < chapter->sections->len; i++)
        add_section(page, pictures, chapter->sections->pdata[i]);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                        TRUE, "child", viewport, NULL);
}

static GtkWidget *new_book(const Pictures *pictures, const GPtrArray *chapters)
{
    /* GTK never frees a label that comes with its page, nor the one that it makes for a tab on
     * show. */
    GtkNotebook *book = g_object_new(GTK_TYPE_NOTEBOOK, "scrollable", TRUE, "show-border", FALSE,
                                     "show-tabs", FALSE, NULL);

    for (guint i = 0; i < chapters->len; i++) {
        const RhManualChapter *chapter = chapters->pdata[i];
        GtkWidget *page = new_chapter(pictures, chapter);

        gtk_notebook_append_page(book, page, NULL);
        gtk_notebook_set_tab_label_text(book, page, chapter->title);
        g_object_set(gtk_notebook_get_page(book, page), "tab-expand", TRUE, NULL);
    }
    gtk_notebook_set_show_tabs(book, TRUE);
    return GTK_WIDGET(book);
}

static GtkWidget *new_rules(GtkWidget *window, RhSetup *setup)
{
    g_autoptr(RhManual) manual = write_manual(setup);
    Pictures *pictures = g_new(Pictures, 1);

    *pictures = (Pictures){rh_setup_ref(setup), g_ptr_array_new_with_free_func(g_object_unref)};
    for (guint i = 0; i < manual->pictures->len; i++)
        g_ptr_array_add(pictures->illustrations, rh_illustration_new(manual->pictures->pdata[i]));
    g_object_set_data_full(G_OBJECT(window), "pictures", pictures, free_pictures);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(restyle_cb),
                            window, G_CONNECT_SWAPPED);
    return manual->chapters->len == 1 ? new_leaflet(pictures, manual->chapters->pdata[0])
                                      : new_book(pictures, manual->chapters);
}

void rh_rules_window_show(GtkWindow *parent, RhSetup *setup)
{
    g_autofree char *title = g_strdup_printf(_("How to Play %s"), _(setup->game->name));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkEventController *keys = gtk_shortcut_controller_new();
    GtkWidget *window = g_object_new(ADW_TYPE_WINDOW, "title", title, "transient-for", parent,
                                     "destroy-with-parent", TRUE, "default-width", 680,
                                     "default-height", 580, "content", box, NULL);
    GtkWidget *rules = new_rules(window, setup);

    gtk_widget_set_vexpand(rules, TRUE);
    gtk_box_append(GTK_BOX(box), adw_header_bar_new());
    gtk_box_append(GTK_BOX(box), rules);
    rh_shortcuts_add(keys, "Escape", "window.close");
    gtk_widget_add_controller(window, keys);
    gtk_window_present(GTK_WINDOW(window));
}
