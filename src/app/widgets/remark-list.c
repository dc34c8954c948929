#include "app/widgets/remark-list.h"

#include "app/widgets/helpers.h"
#include "app/widgets/remark-view.h"
#include "engine/language.h"

enum { FIRST_FEW = 3 };

struct _RhRemarkList {
    GtkBox parent_instance;

    GtkWidget *heading;
    GtkWidget *placeholder;
    GtkListBox *rows;
    GtkButton *more;
    RhBoard *board;
    GArray *remarks;
    char *toggled; /* the title of the one that the player has opened or closed, or NULL */
    guint tick;    /* while the rows are behind the remarks */
    gboolean frame_passed;
    int few;
    gboolean shows_all;
    gboolean unfolded;
};

G_DEFINE_FINAL_TYPE(RhRemarkList, rh_remark_list, GTK_TYPE_BOX)

void rh_remark_list_set_up(RhRemarkList *self, const char *heading, const char *placeholder,
                           RhBoard *board)
{
    rh_label_show(GTK_LABEL(self->heading), heading);
    gtk_label_set_text(GTK_LABEL(self->placeholder), placeholder ? placeholder : "");
    g_set_weak_pointer(&self->board, board);
}

static RhRemarkView *view_of(GtkListBoxRow *row)
{
    return RH_REMARK_VIEW(gtk_list_box_row_get_child(row));
}

static void point_from(RhRemarkList *self, GtkListBoxRow *row)
{
    if (self->board)
        rh_board_highlight(self->board, row ? rh_remark_view_get(view_of(row))->pieces : NULL);
}

static void motion_cb(RhRemarkList *self, double x, double y)
{
    point_from(self, gtk_list_box_get_row_at_y(self->rows, (int)y));
}

static void leave_cb(RhRemarkList *self)
{
    point_from(self, NULL);
}

static void focus_cb(GtkListBoxRow *row, GParamSpec *property, RhRemarkList *self)
{
    point_from(self, gtk_widget_has_focus(GTK_WIDGET(row)) ? row : NULL);
}

/* Rows are kept and hidden, not made anew, as scrubbing sets them on every frame. */
static GtkListBoxRow *row_at(RhRemarkList *self, int index)
{
    if (!gtk_list_box_get_row_at_index(self->rows, index)) {
        GtkWidget *row =
            g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", rh_remark_view_new(NULL), NULL);

        g_signal_connect(row, "notify::has-focus", G_CALLBACK(focus_cb), self);
        gtk_list_box_append(self->rows, row);
    }
    return gtk_list_box_get_row_at_index(self->rows, index);
}

static void show_row(RhRemarkList *self, int index)
{
    const RhRemark *remark = &g_array_index(self->remarks, RhRemark, index);
    const gboolean urgent =
        index == 0 && (remark->tone >= RH_TONE_WARNING || self->remarks->len == 1);
    const gboolean open = urgent != (g_strcmp0(self->toggled, remark->title) == 0);
    GtkListBoxRow *row = row_at(self, index);

    /* Setting even the same words would have them laid out again. */
    if (memcmp(rh_remark_view_get(view_of(row)), remark, sizeof *remark) != 0)
        rh_remark_view_set(view_of(row), remark);
    if (!self->unfolded) {
        rh_remark_view_fold(view_of(row), !open);
        gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       open ? "" : remark->detail, -1);
    }
    gtk_list_box_row_set_activatable(row, !self->unfolded && remark->detail[0]);
    gtk_widget_set_visible(GTK_WIDGET(row), TRUE);
}

static void show_rows(RhRemarkList *self)
{
    const gboolean has_placeholder = gtk_label_get_text(GTK_LABEL(self->placeholder))[0] != '\0';
    const int count = (int)self->remarks->len;
    const int rest = self->unfolded ? 0 : MAX(0, count - self->few);
    g_autofree char *more = g_strdup_printf(ngettext("%d more", "%d more", rest), rest);
    int index = 0;

    for (; index < count - (self->shows_all ? 0 : rest); index++)
        show_row(self, index);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->rows, index)); index++)
        gtk_widget_set_visible(GTK_WIDGET(row), FALSE);
    gtk_button_set_label(self->more, self->shows_all ? _("Fewer") : more);
    gtk_widget_set_visible(GTK_WIDGET(self->more), rest > 0);
    gtk_widget_set_visible(GTK_WIDGET(self), count > 0 || has_placeholder);
}

static void activated_cb(RhRemarkList *self, GtkListBoxRow *row)
{
    const char *title = rh_remark_view_get(view_of(row))->title;
    g_autofree char *before = g_steal_pointer(&self->toggled);

    if (g_strcmp0(before, title) != 0)
        self->toggled = g_strdup(title);
    show_rows(self);
}

static void more_cb(RhRemarkList *self)
{
    self->shows_all = !self->shows_all;
    show_rows(self);
}

void rh_remark_list_set_few(RhRemarkList *self, int few)
{
    self->few = few;
}

void rh_remark_list_unfold(RhRemarkList *self)
{
    self->unfolded = TRUE;
}

/* Words are slow to lay out, and the frame that starts a move has enough to do. */
static gboolean catch_up_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    RhRemarkList *self = RH_REMARK_LIST(widget);

    self->frame_passed = !self->frame_passed;
    if (self->frame_passed)
        return G_SOURCE_CONTINUE;
    self->tick = 0;
    show_rows(self);
    return G_SOURCE_REMOVE;
}

void rh_remark_list_set(RhRemarkList *self, const GArray *remarks)
{
    g_array_set_size(self->remarks, 0);
    g_array_append_vals(self->remarks, remarks->data, remarks->len);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        show_rows(self);
    else if (!self->tick)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), catch_up_cb, NULL, NULL);
}

guint rh_remark_list_set_blocked(RhRemarkList *self, RhDocument *document, const RhState *view)
{
    g_autoptr(GArray) remarks = rh_remarks_new();

    rh_document_get_game(document)->wording->blocked(view, rh_document_get_audience(document),
                                                     remarks);
    rh_remark_list_unfold(self);
    rh_remark_list_set(self, remarks);
    return remarks->len;
}

static void rh_remark_list_dispose(GObject *object)
{
    g_clear_weak_pointer(&RH_REMARK_LIST(object)->board);
    G_OBJECT_CLASS(rh_remark_list_parent_class)->dispose(object);
}

static void rh_remark_list_finalize(GObject *object)
{
    g_array_unref(RH_REMARK_LIST(object)->remarks);
    g_free(RH_REMARK_LIST(object)->toggled);
    G_OBJECT_CLASS(rh_remark_list_parent_class)->finalize(object);
}

static void rh_remark_list_class_init(RhRemarkListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rh_remark_list_finalize;
    G_OBJECT_CLASS(klass)->dispose = rh_remark_list_dispose;
}

static void rh_remark_list_init(RhRemarkList *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkWidget *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "hexpand", FALSE,
                 NULL);
    self->few = FIRST_FEW;
    self->remarks = rh_remarks_new();
    self->heading = rh_label_new("", "heading");
    self->more = g_object_new(GTK_TYPE_BUTTON, "visible", FALSE, "focus-on-click", FALSE, "halign",
                              GTK_ALIGN_END, "hexpand", TRUE, "css-classes",
                              (const char *[]){"flat", "caption", "more-remarks", NULL}, NULL);
    self->placeholder = rh_label_new("", "dim-label placeholder");
    self->rows = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_list_box_set_placeholder(self->rows, self->placeholder);
    gtk_widget_add_css_class(GTK_WIDGET(self->rows), "boxed-list");
    gtk_widget_add_css_class(GTK_WIDGET(self->rows), "remarks");
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(motion_cb), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self->rows), motion);
    g_signal_connect_swapped(self->rows, "row-activated", G_CALLBACK(activated_cb), self);
    g_signal_connect_swapped(self->more, "clicked", G_CALLBACK(more_cb), self);
    gtk_box_append(GTK_BOX(header), self->heading);
    gtk_box_append(GTK_BOX(header), GTK_WIDGET(self->more));
    gtk_box_append(GTK_BOX(self), header);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->rows));
}
