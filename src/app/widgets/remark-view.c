#include "app/widgets/remark-view.h"

#include "app/widgets/helpers.h"

enum { INDENT = 14, MAX_DEPTH = 6 };

struct _RhRemarkView {
    GtkWidget parent_instance;

    RhRemark remark;
    GtkWidget *icon;
    GtkWidget *title;
    GtkWidget *detail;
};

G_DEFINE_FINAL_TYPE(RhRemarkView, rh_remark_view, GTK_TYPE_WIDGET)

GtkWidget *rh_remark_view_new(const RhRemark *remark)
{
    RhRemarkView *self = g_object_new(RH_TYPE_REMARK_VIEW, NULL);

    if (remark)
        rh_remark_view_set(self, remark);
    return GTK_WIDGET(self);
}

void rh_remark_view_set(RhRemarkView *self, const RhRemark *remark)
{
    self->remark = *remark;
    rh_widget_set_tone(self->icon, remark->tone);
    rh_remark_view_set_icon(self, rh_tone_icon(remark->tone));
    gtk_widget_set_margin_start(self->icon, INDENT * CLAMP(remark->depth, 0, MAX_DEPTH));
    gtk_label_set_text(GTK_LABEL(self->title), remark->title);
    rh_label_show(GTK_LABEL(self->detail), remark->detail);
}

const RhRemark *rh_remark_view_get(RhRemarkView *self)
{
    return &self->remark;
}

void rh_remark_view_set_icon(RhRemarkView *self, const char *icon_name)
{
    if (g_strcmp0(gtk_image_get_icon_name(GTK_IMAGE(self->icon)), icon_name) != 0)
        gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), icon_name);
}

static void rh_remark_view_dispose(GObject *object)
{
    rh_widget_remove_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(rh_remark_view_parent_class)->dispose(object);
}

static void rh_remark_view_class_init(RhRemarkViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = rh_remark_view_dispose;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "remark");
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BOX_LAYOUT);
}

static void rh_remark_view_init(RhRemarkView *self)
{
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);

    self->icon = g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    self->title = rh_label_new("", "remark-title");
    self->detail = rh_label_new("", "remark-detail");
    gtk_widget_set_hexpand(words, TRUE);
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
    gtk_box_append(GTK_BOX(words), self->title);
    gtk_box_append(GTK_BOX(words), self->detail);
    gtk_widget_set_parent(self->icon, GTK_WIDGET(self));
    gtk_widget_set_parent(words, GTK_WIDGET(self));
}
