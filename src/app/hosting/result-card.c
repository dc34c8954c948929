#include "app/hosting/result-card.h"

#include "app/progress/records.h"
#include "app/study/game-summary.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "log/head.h"
#include "log/variations.h"
#include "progress/occasion.h"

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
    GtkWidget *button = rh_action_button_new(label, action, suggested ? "suggested-action" : NULL);

    gtk_widget_set_hexpand(button, TRUE);
    gtk_box_append(GTK_BOX(row), button);
}

/* After a course's last level comes the next course, and after the last course a real game. A level
 * from a file has no `level`, nor has a daily one. */
static void add_level_buttons(GtkWidget *row, RhDocument *document, gboolean won)
{
    const RhGame *game = rh_document_get_game(document);
    const char *level_id = rh_options_level(&rh_document_get_setup(document)->options);
    const RhCourse *course = NULL;
    const RhLevel *level = rh_levels_find(game->levels, level_id, &course);
    const char *game_id = game->id;
    g_autofree char *next = NULL;

    add_button(row, _("_Try Again"), "win.restart", !won);
    if (rh_levels_is_counted(game->levels, level_id))
        add_button(row, _("St_udy"), "win.study", FALSE);
    if (rh_occasion_of(document).day) {
        add_button(row, _("_Challenges"), "win.challenges", won);
        return;
    }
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

static GtkWidget *new_buttons(RhDocument *document, gboolean won)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    if (rh_document_get_trying(document)) {
        add_button(row, _("_Compare in Study"), "win.study", TRUE);
    } else if (rh_options_level(&rh_document_get_setup(document)->options)) {
        add_level_buttons(row, document, won);
    } else {
        add_button(row, _("_Restart"), "win.restart", FALSE);
        add_button(row, _("_Study"), "win.study", FALSE);
        add_button(row, _("_New Game"), "win.new", TRUE);
    }
    return row;
}

GtkWidget *rh_result_headline_new(const RhRemark *result)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *title = rh_label_new(result->title, "title-2 result-title");
    GtkWidget *close =
        rh_icon_button_new("window-close-symbolic", _("Close the Result"), "play.dismiss-result");

    rh_widget_set_tone(title, result->tone);
    gtk_widget_set_hexpand(title, TRUE);
    gtk_widget_set_valign(close, GTK_ALIGN_START);
    gtk_widget_add_css_class(close, "circular");
    gtk_box_append(GTK_BOX(row), title);
    gtk_box_append(GTK_BOX(row), close);
    return row;
}

static gboolean needs_summary(RhDocument *document, gboolean won)
{
    const RhSetup *setup = rh_document_get_setup(document);
    const char *level_id = rh_options_level(&setup->options);

    return !rh_document_get_trying(document) &&
           (!level_id || (!won && rh_levels_is_counted(setup->game->levels, level_id)));
}

/* The buttons come before the summary, so that they stay put while its review arrives. */
GtkWidget *rh_result_card_new(RhDocument *document, RhReviews *reviews)
{
    const RhRemark result = describe_result(document);
    RhHead *head = rh_document_head(document);
    const guint winners = rh_head_get_outcome(head).winners;
    const int viewer = rh_head_get_viewer(head);
    const gboolean won = (viewer >= 0 ? winners >> viewer & 1 : winners) != 0;
    GtkBox *card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                10, "css-classes", (const char *[]){"side", "result", NULL}, NULL);

    gtk_box_append(card, rh_result_headline_new(&result));
    gtk_box_append(card, rh_label_new(result.detail, NULL));
    if (won && !rh_document_get_trying(document))
        gtk_box_append(card, rh_records_row_new(document));
    gtk_box_append(card, new_buttons(document, won));
    if (needs_summary(document, won))
        gtk_box_append(card, rh_game_summary_new(document, reviews));
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", card, "hscrollbar-policy",
                        GTK_POLICY_NEVER, NULL);
}
