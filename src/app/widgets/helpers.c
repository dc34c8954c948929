#include "app/widgets/helpers.h"

#include "engine/language.h"

void rh_widget_remove_children(GtkWidget *widget)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(widget));)
        gtk_widget_unparent(child);
}

/* Without a least width, GTK lays a text out one letter to a line whenever it measures it. */
static void set_least_width(GtkLabel *label)
{
    enum { LONG_TEXT = 16, LEAST_CHARS = 10 };

    gtk_label_set_width_chars(label,
                              strlen(gtk_label_get_label(label)) > LONG_TEXT ? LEAST_CHARS : -1);
}

GtkWidget *rh_label_new(const char *text, const char *classes)
{
    g_auto(GStrv) names = g_strsplit(classes ? classes : "", " ", -1);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "css-classes", names, NULL);

    g_signal_connect(label, "notify::label", G_CALLBACK(set_least_width), NULL);
    gtk_label_set_text(GTK_LABEL(label), text ? text : "");
    return label;
}

GtkWidget *rh_centred_label_new(const char *text, const char *classes)
{
    GtkWidget *label = rh_label_new(text, classes);

    g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 44, NULL);
    return label;
}

void rh_label_show(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text && text[0]);
}

void rh_image_show(GtkImage *image, const char *icon_name)
{
    if (g_strcmp0(gtk_image_get_icon_name(image), icon_name) != 0)
        gtk_image_set_from_icon_name(image, icon_name);
}

static const struct {
    const char *style;
    const char *icon;
} tones[] = {
    [RH_TONE_PLAIN] = {"tone-plain", "rh-dot-symbolic"},
    [RH_TONE_GOOD] = {"tone-good", "rh-good-symbolic"},
    [RH_TONE_WARNING] = {"tone-warning", "rh-warning-symbolic"},
    [RH_TONE_BAD] = {"tone-bad", "rh-bad-symbolic"},
};

void rh_widget_set_tone(GtkWidget *widget, RhTone tone)
{
    for (gsize each = 0; each < G_N_ELEMENTS(tones); each++) {
        if (each != tone)
            gtk_widget_remove_css_class(widget, tones[each].style);
    }
    gtk_widget_add_css_class(widget, tones[tone].style);
}

const char *rh_tone_icon(RhTone tone)
{
    return tones[tone].icon;
}

AdwActionRow *rh_action_row_new(const char *title, const char *subtitle)
{
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
    adw_action_row_set_subtitle(row, subtitle ? subtitle : "");
    return row;
}

void rh_shortcuts_add(GtkEventController *controller, const char *keys, const char *action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;

    g_action_parse_detailed_name(action, &name, &target, NULL);

    GtkShortcut *shortcut =
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(name));

    gtk_shortcut_set_arguments(shortcut, target);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
}

void rh_action_set_enabled(gpointer map, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), enabled);
}

gboolean rh_widget_is_narrow(GtkWidget *widget)
{
    gboolean narrow = FALSE;

    g_object_get(gtk_widget_get_root(widget), "narrow", &narrow, NULL);
    return narrow;
}

static gboolean orient(GBinding *binding, const GValue *narrow, GValue *orientation, gpointer data)
{
    g_value_set_enum(orientation, g_value_get_boolean(narrow) ? GTK_ORIENTATION_VERTICAL
                                                              : GTK_ORIENTATION_HORIZONTAL);
    return TRUE;
}

void rh_box_stack_when_narrow(GtkBox *box)
{
    g_object_bind_property_full(gtk_widget_get_root(GTK_WIDGET(box)), "narrow", box, "orientation",
                                G_BINDING_SYNC_CREATE, orient, NULL, NULL, NULL);
}

static GtkWindow *window_of(GtkWidget *widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

void rh_show_error(GtkWidget *widget, const char *heading, const char *message)
{
    GtkWidget *dialog = adw_message_dialog_new(window_of(widget), heading, message);

    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    gtk_window_present(GTK_WINDOW(dialog));
}

/* Who waits for a dialog's answer. */
typedef struct {
    GtkWidget *owner;
    RhTextChosen done;
} Asker;

static void free_asker(gpointer data, GClosure *closure)
{
    Asker *asker = data;

    g_clear_weak_pointer(&asker->owner);
    g_free(asker);
}

static void connect_asker(gpointer dialog, GCallback respond, GtkWidget *owner, RhTextChosen done)
{
    Asker *asker = g_new0(Asker, 1);

    g_set_weak_pointer(&asker->owner, owner);
    asker->done = done;
    g_signal_connect_data(dialog, "response", respond, asker, free_asker, 0);
}

static void text_response_cb(AdwMessageDialog *dialog, const char *response, Asker *asker)
{
    GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(entry)));

    if (asker->owner && g_str_equal(response, "accept"))
        asker->done(asker->owner, text);
}

void rh_ask_text(GtkWidget *owner, const char *heading, const char *text, RhTextChosen done)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(window_of(owner), heading, NULL));
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "text", text ? text : "", "activates-default", TRUE, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                   -1);
    adw_message_dialog_set_extra_child(dialog, entry);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "accept", _("_Save"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "accept");
    connect_asker(dialog, G_CALLBACK(text_response_cb), owner, done);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(entry);
}

static void file_response_cb(GtkFileChooser *chooser, int response, Asker *asker)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;

    if (asker->owner && file && g_file_peek_path(file))
        asker->done(asker->owner, g_file_peek_path(file));
    else if (asker->owner && file)
        rh_show_error(asker->owner, _("Cannot Use That File"), _("It is not on this computer."));
    g_object_unref(chooser);
}

void rh_ask_file(GtkWidget *owner, const char *title, GtkFileFilter *filter, const char *name,
                 RhTextChosen done)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        title, window_of(owner), name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
        NULL, NULL);

    if (filter)
        gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), filter);
    if (name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    connect_asker(chooser, G_CALLBACK(file_response_cb), owner, done);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

char *rh_format_duration(guint seconds)
{
    if (seconds < 3600)
        return g_strdup_printf("%u:%02u", seconds / 60, seconds % 60);
    return g_strdup_printf("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

char *rh_format_score(int score)
{
    return g_strdup_printf(score < 0 ? "−%d" : "%d", ABS(score));
}

GtkWidget *rh_note_card_new(const RhRemark *remark)
{
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *title = rh_label_new(remark->title, "heading");
    GtkWidget *detail = rh_label_new(NULL, NULL);

    rh_label_show(GTK_LABEL(detail), remark->detail);
    gtk_label_set_max_width_chars(GTK_LABEL(title), 36);
    gtk_label_set_max_width_chars(GTK_LABEL(detail), 40);
    gtk_widget_add_css_class(card, "note");
    rh_widget_set_tone(card, remark->tone);
    gtk_box_append(GTK_BOX(card), title);
    gtk_box_append(GTK_BOX(card), detail);
    return card;
}

GtkWidget *rh_action_button_new(const char *label, const char *action, const char *style)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(label);

    g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "wrap", TRUE, "justify",
                 GTK_JUSTIFY_CENTER, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    if (style)
        gtk_widget_add_css_class(button, style);
    return button;
}

static void heed_scrolling(GtkWidget *list, gboolean heed)
{
    GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));

    (heed ? g_signal_handlers_unblock_matched : g_signal_handlers_block_matched)(
        adjustment, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, list);
}

static gboolean await_layout_cb(GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
    int *frames = data;

    if (--*frames > 0)
        return G_SOURCE_CONTINUE;
    heed_scrolling(list, TRUE);
    return G_SOURCE_REMOVE;
}

static void rows_changed_cb(GtkWidget *list)
{
    /* A tick comes before its frame's layout. */
    enum { FRAMES = 2 };

    if (!gtk_widget_get_mapped(list))
        return;
    heed_scrolling(list, FALSE);
    gtk_widget_add_tick_callback(list, await_layout_cb, g_memdup2(&(int){FRAMES}, sizeof(int)),
                                 g_free);
}

void rh_list_view_show(GtkListView *list, GtkSelectionModel *rows)
{
    gtk_list_view_set_model(list, rows);
    g_signal_connect_object(rows, "items-changed", G_CALLBACK(rows_changed_cb), list,
                            G_CONNECT_SWAPPED);
}

GtkWidget *rh_icon_button_new(const char *icon, const char *name, const char *action)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                     "action-name", action, "has-frame", FALSE, "focus-on-click",
                                     FALSE, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return button;
}

static gboolean move_cursor_cb(GtkWidget *flow)
{
    if (gtk_widget_get_width(flow) > 0)
        return FALSE;
    /* As handled, or the window would move the focus, through the same faulty code. */
    g_signal_stop_emission_by_name(flow, "move-cursor");
    return TRUE;
}

void rh_flow_box_guard(GtkFlowBox *flow)
{
    g_signal_connect(flow, "move-cursor", G_CALLBACK(move_cursor_cb), NULL);
}

void rh_flow_box_add(GtkFlowBox *flow, GtkWidget *child)
{
    gtk_flow_box_append(
        flow, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child", child, NULL));
}

void rh_drop_down_make_searchable(GtkDropDown *drop_down)
{
    enum { LONG_LIST = 10 };

    if (gtk_drop_down_get_enable_search(drop_down) ||
        g_list_model_get_n_items(gtk_drop_down_get_model(drop_down)) < LONG_LIST)
        return;

    g_autoptr(GtkExpression) text =
        gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string");

    gtk_drop_down_set_expression(drop_down, text);
    gtk_drop_down_set_enable_search(drop_down, TRUE);
}
