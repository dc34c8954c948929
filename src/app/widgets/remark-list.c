#include "app/widgets/remark-list.h"

#include "app/widgets/helpers.h"
#include "app/widgets/remark-view.h"

struct _RhRemarkList {
    GtkBox parent_instance;

    GtkWidget *heading;
    GtkWidget *placeholder;
    GtkListBox *rows;
    RhBoard *board;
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
        GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", rh_remark_view_new(NULL),
                                      "activatable", FALSE, NULL);

        g_signal_connect(row, "notify::has-focus", G_CALLBACK(focus_cb), self);
        gtk_list_box_append(self->rows, row);
    }
    return gtk_list_box_get_row_at_index(self->rows, index);
}

void rh_remark_list_set(RhRemarkList *self, const GArray *remarks)
{
    const gboolean has_placeholder = gtk_label_get_text(GTK_LABEL(self->placeholder))[0] != '\0';
    int index = 0;

    for (; index < (int)remarks->len; index++) {
        GtkListBoxRow *row = row_at(self, index);

        rh_remark_view_set(view_of(row), &g_array_index(remarks, RhRemark, index));
        gtk_widget_set_visible(GTK_WIDGET(row), TRUE);
    }
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->rows, index)); index++)
        gtk_widget_set_visible(GTK_WIDGET(row), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self), remarks->len > 0 || has_placeholder);
}

guint rh_remark_list_set_blocked(RhRemarkList *self, RhDocument *document, const RhState *view)
{
    g_autoptr(GArray) remarks = rh_remarks_new();

    rh_document_get_game(document)->wording->blocked(view, rh_document_get_audience(document),
                                                     remarks);
    rh_remark_list_set(self, remarks);
    return remarks->len;
}

static void rh_remark_list_dispose(GObject *object)
{
    g_clear_weak_pointer(&RH_REMARK_LIST(object)->board);
    G_OBJECT_CLASS(rh_remark_list_parent_class)->dispose(object);
}

static void rh_remark_list_class_init(RhRemarkListClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = rh_remark_list_dispose;
}

static void rh_remark_list_init(RhRemarkList *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();

    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    self->heading = rh_label_new("", "heading");
    self->placeholder = rh_label_new("", "dim-label placeholder");
    self->rows = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_list_box_set_placeholder(self->rows, self->placeholder);
    gtk_widget_add_css_class(GTK_WIDGET(self->rows), "boxed-list");
    gtk_widget_add_css_class(GTK_WIDGET(self->rows), "remarks");
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(motion_cb), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self->rows), motion);
    gtk_box_append(GTK_BOX(self), self->heading);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->rows));
}
