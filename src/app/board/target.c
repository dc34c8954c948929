#include "app/board/target.h"

#include "app/announce.h"

struct _RhTarget {
    GtkWidget parent_instance;

    char *label;
    RhRect box;
};

G_DEFINE_FINAL_TYPE(RhTarget, rh_target, GTK_TYPE_WIDGET)

GtkWidget *rh_target_new(const RhSprite *sprite)
{
    return g_object_new(RH_TYPE_TARGET, "name", sprite->id, "focusable", TRUE, "can-target", FALSE,
                        NULL);
}

gboolean rh_target_update(RhTarget *self, const RhSprite *sprite)
{
    const RhRect old = self->box, box = sprite->box;

    if (g_strcmp0(self->label, sprite->label) != 0) {
        g_free(self->label);
        self->label = g_strdup(sprite->label);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       self->label, -1);
    }
    rh_widget_describe(GTK_WIDGET(self), sprite->description);
    self->box = box;
    return old.x != box.x || old.y != box.y || old.width != box.width || old.height != box.height;
}

RhRect rh_target_get_box(RhTarget *self)
{
    return self->box;
}

static void press_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    gtk_widget_activate(widget);
}

static void rh_target_finalize(GObject *object)
{
    RhTarget *self = RH_TARGET(object);

    g_free(self->label);
    G_OBJECT_CLASS(rh_target_parent_class)->finalize(object);
}

static void rh_target_class_init(RhTargetClass *klass)
{
    static const guint keys[] = {GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_space};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = rh_target_finalize;
    gtk_widget_class_set_css_name(widget_class, "target");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
    gtk_widget_class_set_activate_signal(
        widget_class, g_signal_new("activate", RH_TYPE_TARGET, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION,
                                   0, NULL, NULL, NULL, G_TYPE_NONE, 0));
    gtk_widget_class_install_action(widget_class, "sprite.press", NULL, press_action);
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_widget_class_add_binding_action(widget_class, keys[i], 0, "sprite.press", NULL);
}

static void rh_target_init(RhTarget *self)
{
}
