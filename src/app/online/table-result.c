#include "app/online/table-result.h"

#include "app/widgets/helpers.h"
#include "engine/language.h"

enum { WIDEST = 440 };

static RhRemark describe_result(RhClient *client)
{
    RhRemark result = {0};

    if (rh_client_get_status(client)->given_up)
        RH_FORMAT(result.title, "%s", _("Given Up"));
    else
        rh_client_get_setup(client)->game->wording->result(rh_client_get_view(client),
                                                           rh_client_get_audience(client), &result);
    return result;
}

static GtkWidget *new_buttons(RhClient *client)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL);

    gtk_box_append(row, rh_action_button_new(_("_Board"), "play.dismiss-result", NULL));
    if (rh_client_get_seat(client) != RH_NO_SEAT) {
        gtk_box_append(row, rh_action_button_new(_("_Study"), "win.study", NULL));
        gtk_box_append(row,
                       rh_action_button_new(_("_Rematch"), "online.rematch", "suggested-action"));
    }
    return GTK_WIDGET(row);
}

GtkWidget *rh_table_result_new(RhClient *client)
{
    const RhRemark result = describe_result(client);
    GtkBox *card = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 14));
    GtkWidget *title = rh_centred_label_new(result.title, "title-1 result-title");

    rh_widget_set_tone(title, result.tone);
    gtk_box_append(card, title);
    if (result.detail[0])
        gtk_box_append(card, rh_centred_label_new(result.detail, NULL));
    gtk_box_append(card, new_buttons(client));
    gtk_widget_add_css_class(GTK_WIDGET(card), "sheet");
    return g_object_new(ADW_TYPE_CLAMP, "child", card, "maximum-size", WIDEST,
                        "tightening-threshold", WIDEST, "valign", GTK_ALIGN_CENTER, NULL);
}
