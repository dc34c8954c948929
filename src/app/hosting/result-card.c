#include "app/hosting/result-card.h"

#include "app/study/game-summary.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "log/head.h"
#include "log/variations.h"

static RhRemark describe_result(RhDocument *document)
{
    const RhGame *game = rh_document_get_game(document);
    RhHead *head = rh_document_head(document);
    g_autoptr(RhState) view = rh_game_view(game, rh_head_get_state(head), rh_head_get_viewer(head));
    RhRemark result = {0};

    if (!rh_head_is_given_up(head)) {
        game->wording->result(view, rh_document_get_audience(document), &result);
        return result;
    }
    RH_FORMAT(result.title, "%s", _("Given Up"));
    RH_FORMAT(result.detail, "%s",
              rh_head_can_undo(head) ? _("The game is saved. Undo takes you back into it.")
                                     : _("The game is saved."));
    return result;
}

static void add_button(GtkWidget *row, const char *label, const char *action, gboolean suggested)
{
    gtk_box_append(GTK_BOX(row),
                   rh_action_button_new(label, action, suggested ? "suggested-action" : NULL));
}

/* After a course's last level comes the next course, and after the last course a real game. A level
 * from a file has no `level`. */
static void add_level_buttons(GtkWidget *row, const RhGame *game, const char *level_id,
                              gboolean won)
{
    const RhCourse *course = NULL;
    const RhLevel *level = rh_levels_find(game->levels, level_id, &course);
    const char *game_id = game->id;
    g_autofree char *next = NULL;

    add_button(row, _("_Try Again"), "win.restart", !won);
    if (rh_levels_is_counted(game->levels, level_id))
        add_button(row, _("St_udy"), "win.study", FALSE);
    if (!level) {
        next = g_strdup_printf("win.set-up::%s", game_id);
        add_button(row, _("_Another…"), next, won);
        return;
    }
    if (level[1].id) {
        next = g_strdup_printf("win.level(('%s','%s'))", game_id, level[1].id);
        add_button(row, won ? _("_Next") : _("_Skip"), next, won);
        return;
    }
    if (course[1].id) {
        next = g_strdup_printf("win.course(('%s','%s'))", game_id, course[1].id);
        add_button(row, _(course[1].title), next, FALSE);
    }
    if (rh_levels_allow_free_play(game->levels)) {
        add_button(row, _("_Play a Game"), "win.new", won);
    } else if (!course[1].id) {
        next = g_strdup_printf("win.course(('%s','%s'))", game_id, course->id);
        add_button(row, _("Map"), next, won);
    }
}

GtkWidget *rh_result_card_new(RhDocument *document, RhReviews *reviews)
{
    const RhSetup *setup = rh_document_get_setup(document);
    const RhRemark result = describe_result(document);
    const char *level_id = rh_options_level(&setup->options);
    const gboolean won = rh_head_get_outcome(rh_document_head(document)).winners != 0;
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    GtkWidget *body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
    GtkWidget *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL);
    GtkWidget *close =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "tooltip-text",
                     _("Look at the Board"), "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                     "css-classes", (const char *[]){"flat", "circular", NULL}, NULL);
    GtkWidget *title = rh_centred_label_new(result.title, "title-1 result-title");
    GtkWidget *top = g_object_new(GTK_TYPE_OVERLAY, "child", title, NULL);

    rh_widget_set_tone(title, result.tone);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(close), "play.dismiss-result");
    gtk_overlay_add_overlay(GTK_OVERLAY(top), close);
    gtk_box_append(GTK_BOX(body), rh_centred_label_new(result.detail, NULL));
    if (rh_document_get_trying(document)) {
        add_button(buttons, _("_Compare in Study"), "win.study", TRUE);
    } else if (level_id) {
        if (!won && rh_levels_is_counted(setup->game->levels, level_id))
            gtk_box_append(GTK_BOX(body), rh_game_summary_new(document, reviews));
        add_level_buttons(buttons, setup->game, level_id, won);
        /* The last button gets the focus, and after a loss that is to be the first. */
        if (!won)
            gtk_box_reorder_child_after(GTK_BOX(buttons), gtk_widget_get_first_child(buttons),
                                        gtk_widget_get_last_child(buttons));
    } else {
        gtk_box_append(GTK_BOX(body), rh_game_summary_new(document, reviews));
        add_button(buttons, _("_Restart"), "win.restart", FALSE);
        add_button(buttons, _("_Study"), "win.study", FALSE);
        add_button(buttons, _("_New Game"), "win.new", TRUE);
    }
    gtk_box_append(GTK_BOX(card), top);
    gtk_box_append(GTK_BOX(card),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", body, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-height", TRUE, NULL));
    gtk_box_append(GTK_BOX(card), buttons);
    gtk_widget_add_css_class(card, "sheet");
    return g_object_new(ADW_TYPE_CLAMP, "child", card, "maximum-size", 520, "tightening-threshold",
                        520, "valign", GTK_ALIGN_CENTER, NULL);
}
