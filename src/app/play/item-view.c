#include "app/play/item-view.h"

#include "app/announce.h"
#include "app/widgets/helpers.h"
#include "app/widgets/remark-list.h"
#include "engine/language.h"

static G_DEFINE_QUARK(item_view, item_view)

                          static gpointer append(gpointer box, GtkWidget *child)
{
    gtk_box_append(box, child);
    return child;
}

static void set_class(GtkWidget *widget, const char *name, gboolean on)
{
    (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

static GtkWidget *new_box(GtkOrientation orientation, int gap, const char *style)
{
    GtkWidget *box = gtk_box_new(orientation, gap);

    if (style)
        gtk_widget_add_css_class(box, style);
    return box;
}

/* ---- Building ---- */

static GtkWidget *build_alert(RhItemView *self)
{
    GtkWidget *card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   6, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, "css-classes",
                                   (const char *[]){"note", "side", "panel-alert", NULL}, NULL);
    GtkWidget *row = append(card, new_box(GTK_ORIENTATION_HORIZONTAL, 6, NULL));

    self->text = append(row, rh_label_new(NULL, "heading"));
    gtk_widget_set_hexpand(GTK_WIDGET(self->text), TRUE);
    gtk_widget_add_css_class(
        append(row, rh_icon_button_new("window-close-symbolic", _("Close"), "play.dismiss-alert")),
        "circular");
    self->header = append(card, rh_label_new(NULL, NULL));
    self->detail = GTK_LABEL(self->header);
    gtk_label_set_max_width_chars(self->detail, 48);
    return card;
}

static GtkWidget *build_card(RhItemView *self)
{
    GtkWidget *card = rh_note_card_new(&(RhRemark){0});

    self->text = GTK_LABEL(gtk_widget_get_first_child(card));
    self->header = gtk_widget_get_last_child(card);
    return card;
}

static GtkWidget *build_text(RhItemView *self, const char *classes)
{
    self->text = GTK_LABEL(rh_label_new(NULL, classes));
    return GTK_WIDGET(self->text);
}

static GtkWidget *build_title(RhItemView *self)
{
    GtkWidget *label = build_text(self, "heading");

    g_object_set(label, "hexpand", TRUE, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    return label;
}

static GtkWidget *build_instruction(RhItemView *self, const char *classes)
{
    GtkWidget *label = build_text(self, classes);

    gtk_label_set_yalign(self->text, 0);
    return label;
}

static GtkWidget *build_status(RhItemView *self)
{
    GtkWidget *row = new_box(GTK_ORIENTATION_HORIZONTAL, 6, "panel-status");

    self->gauge = append(row, g_object_new(GTK_TYPE_IMAGE, "accessible-role",
                                           GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    self->text = append(row, g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "natural-wrap-mode",
                                          GTK_NATURAL_WRAP_NONE, "lines", 2, "ellipsize",
                                          PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL));
    return row;
}

static GtkWidget *build_remarks(const RhItem *item, RhBoard *board)
{
    RhRemarkList *list = g_object_new(RH_TYPE_REMARK_LIST, NULL);

    rh_remark_list_set_up(list, item->text, NULL, board);
    return GTK_WIDGET(list);
}

static GtkWidget *build_figure(RhItemView *self)
{
    GtkWidget *box = new_box(GTK_ORIENTATION_VERTICAL, 0, "panel-figure");

    gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
    self->text = append(box, gtk_label_new(NULL));
    self->detail = append(box, gtk_label_new(NULL));
    gtk_widget_add_css_class(GTK_WIDGET(self->text), "dim-label");
    gtk_widget_add_css_class(GTK_WIDGET(self->detail), "numeric");
    gtk_accessible_update_relation(GTK_ACCESSIBLE(self->detail),
                                   GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->text, NULL, -1);
    return box;
}

static GtkWidget *build_meter(RhItemView *self)
{
    GtkWidget *box = new_box(GTK_ORIENTATION_VERTICAL, 3, "panel-meter");

    self->gauge = append(box, gtk_progress_bar_new());
    self->text = append(box, rh_label_new(NULL, "caption dim-label"));
    gtk_accessible_update_relation(GTK_ACCESSIBLE(self->gauge), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   self->text, NULL, -1);
    return box;
}

static GtkWidget *build_supply(RhItemView *self)
{
    GtkWidget *row = new_box(GTK_ORIENTATION_HORIZONTAL, 3, NULL);

    self->text = append(row, rh_label_new(NULL, "caption"));
    self->gauge = append(row, new_box(GTK_ORIENTATION_HORIZONTAL, 3, NULL));
    gtk_label_set_wrap(self->text, FALSE);
    return row;
}

static GtkWidget *build_small_button(const RhItem *item)
{
    GtkWidget *button = rh_action_button_new(item->text, item->command, "small");

    gtk_widget_set_focus_on_click(button, FALSE);
    return button;
}

/* In a narrow window a tool's words would take room from the bar's status, even while left out. */
static void tool_realized_cb(GtkWidget *squeezer, GtkWidget *wide)
{
    g_object_bind_property(gtk_widget_get_root(squeezer), "narrow", wide, "visible",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
}

static GtkWidget *build_tool(const RhItem *item)
{
    AdwSqueezer *squeezer = g_object_new(ADW_TYPE_SQUEEZER, "homogeneous", TRUE, NULL);
    GtkWidget *wide = rh_icon_button_new(item->icon, item->detail, item->command);

    gtk_button_set_child(GTK_BUTTON(wide), g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name",
                                                        item->icon, "label", item->text, NULL));
    adw_squeezer_add(squeezer, wide);
    adw_squeezer_add(squeezer, rh_icon_button_new(item->icon, item->detail, item->command));
    g_signal_connect(squeezer, "realize", G_CALLBACK(tool_realized_cb), wide);
    return GTK_WIDGET(squeezer);
}

static GtkWidget *build_choice(const RhItem *item)
{
    GtkWidget *button = gtk_toggle_button_new_with_label(item->text);

    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), item->command);
    return button;
}

static GtkWidget *build(RhItemView *self, const RhItem *item, RhBoard *board)
{
    switch (item->kind) {
    case RH_ITEM_COLUMN:
        return new_box(GTK_ORIENTATION_VERTICAL, item->value, NULL);
    case RH_ITEM_ROW:
        return new_box(GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    case RH_ITEM_BUTTONS:
        return new_box(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    case RH_ITEM_CHOICES:
        return g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes",
                            (const char *[]){"horizontal", "linked", "panel-choices", NULL}, NULL);
    case RH_ITEM_BAR:
        return new_box(GTK_ORIENTATION_HORIZONTAL, 2, "panel-bar");
    case RH_ITEM_MIDDLE:
        return g_object_new(GTK_TYPE_BOX, "spacing", 6, "hexpand", TRUE, "halign", GTK_ALIGN_CENTER,
                            NULL);
    case RH_ITEM_CARD:
        return build_card(self);
    case RH_ITEM_ALERT:
        return build_alert(self);
    case RH_ITEM_HEADING:
        return build_text(self, "heading");
    case RH_ITEM_TITLE:
        return build_title(self);
    case RH_ITEM_INSTRUCTION:
        return build_instruction(self, "panel-instruction");
    case RH_ITEM_PROMPT:
        return build_instruction(self, "panel-prompt");
    case RH_ITEM_NOTE:
        return build_text(self, "note");
    case RH_ITEM_LESSON:
        return build_text(self, "note accented");
    case RH_ITEM_STATUS:
        return build_status(self);
    case RH_ITEM_REMARKS:
        return build_remarks(item, board);
    case RH_ITEM_FIGURE:
    case RH_ITEM_CLOCK:
        return build_figure(self);
    case RH_ITEM_METER:
        return build_meter(self);
    case RH_ITEM_SUPPLY:
        return build_supply(self);
    case RH_ITEM_BUTTON:
        return rh_action_button_new("", item->command, NULL);
    case RH_ITEM_SMALL_BUTTON:
        return build_small_button(item);
    case RH_ITEM_ICON_BUTTON:
        return rh_icon_button_new(item->icon, item->text, item->command);
    case RH_ITEM_TOOL:
        return build_tool(item);
    case RH_ITEM_CHOICE:
        return build_choice(item);
    }
    g_assert_not_reached();
}

RhItemView *rh_item_view_new(const RhItem *item, RhBoard *board)
{
    RhItemView *self = g_new0(RhItemView, 1);

    self->id = item->id;
    self->widget = build(self, item, board);
    gtk_widget_set_visible(self->widget, FALSE);
    g_object_set_qdata_full(G_OBJECT(self->widget), item_view_quark(), self, g_free);
    return self;
}

RhItemView *rh_item_view_of(GtkWidget *widget)
{
    return g_object_get_qdata(G_OBJECT(widget), item_view_quark());
}

/* ---- Showing ---- */

/* Returns whether it is other text. */
static gboolean set_text(GtkLabel *label, const char *text)
{
    if (g_str_equal(gtk_label_get_text(label), text ? text : ""))
        return FALSE;
    gtk_label_set_text(label, text);
    return TRUE;
}

/* Even for the same text, GTK would ask the display where the pointer is. */
static void set_tooltip(GtkWidget *widget, const char *text)
{
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), text) != 0)
        gtk_widget_set_tooltip_text(widget, text);
}

static void name(gpointer widget, const char *label)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void show_pips(GtkWidget *box, int left, int total)
{
    GtkWidget *pip = gtk_widget_get_first_child(box);

    gtk_widget_set_visible(box, total > 0);
    for (int i = 0; pip || i < total; i++, pip = gtk_widget_get_next_sibling(pip)) {
        if (!pip)
            pip =
                append(box, g_object_new(ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER,
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                         "css-classes", (const char *[]){"panel-pip", NULL}, NULL));
        gtk_widget_set_visible(pip, i < total);
        set_class(pip, "left", i < left);
    }
}

static void show_button(GtkWidget *button, const RhItem *item)
{
    if (g_strcmp0(gtk_button_get_label(GTK_BUTTON(button)), item->text) != 0) {
        gtk_button_set_label(GTK_BUTTON(button), item->text);
        /* GTK 4.8 would name it twice over. */
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    }
    set_class(button, "suggested-action", item->tone == RH_TONE_GOOD);
    set_class(button, "destructive-action", item->tone == RH_TONE_BAD);
}

static void show_figure(GtkLabel *label, int value)
{
    g_autofree char *text = rh_format_score(value);

    set_text(label, text);
}

void rh_item_view_show(RhItemView *self, const RhItem *item)
{
    const gboolean reworded = self->text && set_text(self->text, item->text);

    if (item->announced && (reworded || !gtk_widget_get_visible(self->widget)))
        rh_announce(self->widget, item->text);
    gtk_widget_set_visible(self->widget, TRUE);
    switch (item->kind) {
    case RH_ITEM_CARD:
        rh_widget_set_tone(self->widget, item->tone);
        break;
    case RH_ITEM_ALERT:
        name(self->widget, item->text);
        set_text(self->detail, item->detail);
        break;
    case RH_ITEM_STATUS:
        rh_image_show(GTK_IMAGE(self->gauge), rh_tone_icon(item->tone));
        rh_widget_set_tone(self->gauge, item->tone);
        gtk_widget_set_visible(self->gauge, item->tone != RH_TONE_PLAIN);
        break;
    case RH_ITEM_REMARKS:
        rh_remark_list_set(RH_REMARK_LIST(self->widget), item->remarks);
        break;
    case RH_ITEM_FIGURE:
        show_figure(self->detail, item->value);
        break;
    case RH_ITEM_METER:
        gtk_widget_set_visible(self->gauge, item->total > 0);
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->gauge),
                                      CLAMP((double)item->value / MAX(1, item->total), 0, 1));
        break;
    case RH_ITEM_SUPPLY:
        name(self->text, item->detail);
        show_pips(self->gauge, item->value, item->total);
        set_tooltip(self->widget, item->detail);
        break;
    case RH_ITEM_BUTTON:
        show_button(self->widget, item);
        G_GNUC_FALLTHROUGH;
    case RH_ITEM_MIDDLE:
    case RH_ITEM_SMALL_BUTTON:
    case RH_ITEM_CHOICE:
        set_tooltip(self->widget, item->detail);
        break;
    default:
        break;
    }
}
