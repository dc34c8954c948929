#include "app/online/table-result.h"

#include "app/hosting/result-card.h"
#include "app/widgets/helpers.h"
#include "app/widgets/scoreboard.h"
#include "engine/language.h"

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

static GtkWidget *new_scores(RhClient *client)
{
    RhScoreboard *board = g_object_new(RH_TYPE_SCOREBOARD, NULL);
    RhScoreSheet sheet = {rh_client_get_setup(client), rh_client_get_audience(client),
                          rh_client_get_status(client)->given_up};

    for (int seat = 0; seat < rh_options_seats(&sheet.setup->options); seat++)
        sheet.bots[seat] = rh_client_get_bot(client, seat);
    rh_scoreboard_show_sheet(board, &sheet, rh_client_get_view(client));
    return GTK_WIDGET(board);
}

static GtkWidget *new_buttons(void)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

    gtk_box_append(row, rh_action_button_new(_("_Study"), "win.study", NULL));
    gtk_box_append(row, rh_action_button_new(_("_Rematch"), "online.rematch", "suggested-action"));
    return GTK_WIDGET(row);
}

GtkWidget *rh_table_result_new(RhClient *client)
{
    const RhRemark result = describe_result(client);
    GtkBox *card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                10, "css-classes", (const char *[]){"side", "result", NULL}, NULL);

    gtk_box_append(card, rh_result_headline_new(&result));
    if (result.detail[0])
        gtk_box_append(card, rh_label_new(result.detail, NULL));
    gtk_box_append(card, new_scores(client));
    if (rh_client_get_seat(client) != RH_NO_SEAT)
        gtk_box_append(card, new_buttons());
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", card, "hscrollbar-policy",
                        GTK_POLICY_NEVER, NULL);
}
