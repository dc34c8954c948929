#include "app/study/aim-list.h"

#include "app/announce.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

struct _RhAimList {
    GtkBox parent_instance;

    RhTurnAims shown;
};

G_DEFINE_FINAL_TYPE(RhAimList, rh_aim_list, GTK_TYPE_BOX)

static char *speak(const RhTurnAim *aim)
{
    /* Translators: %s is an aim, such as “Build a Facility”. */
    return g_strdup_printf(aim->met ? _("Done: %s") : _("To do: %s"), aim->goal);
}

static GtkWidget *new_aim(const RhTurnAim *aim)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, "css-classes",
                                  (const char *[]){"aim", aim->met ? "met" : NULL, NULL}, NULL);
    GtkWidget *label = rh_label_new(aim->goal, NULL);
    g_autofree char *spoken = speak(aim);

    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                              "valign", GTK_ALIGN_CENTER, "accessible-role",
                                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_label_set_natural_wrap_mode(GTK_LABEL(label), GTK_NATURAL_WRAP_NONE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                   -1);
    gtk_box_append(GTK_BOX(box), label);
    return box;
}

void rh_aim_list_show(RhAimList *self, const RhTurnAims *aims)
{
    rh_widget_remove_children(GTK_WIDGET(self));
    for (guint i = 0; i < aims->len; i++) {
        const RhTurnAim *aim = &aims->items[i], *before = &self->shown.items[i];
        g_autofree char *spoken = speak(aim);

        gtk_box_append(GTK_BOX(self), new_aim(aim));
        if (i >= self->shown.len || aim->met != before->met ||
            !g_str_equal(aim->goal, before->goal))
            rh_announce(GTK_WIDGET(self), spoken);
    }
    self->shown = *aims;
    gtk_widget_set_visible(GTK_WIDGET(self), aims->len > 0);
}

static void rh_aim_list_class_init(RhAimListClass *klass)
{
}

static void rh_aim_list_init(RhAimList *self)
{
    g_object_set(self, "spacing", 4, "visible", FALSE, NULL);
}
