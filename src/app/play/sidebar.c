#include "app/play/sidebar.h"

#include "app/announce.h"
#include "app/widgets/helpers.h"
#include "control/briefing.h"
#include "engine/language.h"

static gboolean is_practice(const RhSetup *setup)
{
    return rh_levels_is_practice(setup->game->levels, rh_options_level(&setup->options));
}

static void move_after(gpointer widget, gpointer sibling)
{
    gtk_box_reorder_child_after(GTK_BOX(gtk_widget_get_parent(widget)), widget, sibling);
}

void rh_sidebar_arrange(const RhSidebar *self, const RhDesk *desk)
{
    const RhSetup *setup = desk->situation.setup;

    rh_remark_list_set_up(self->recent, _("Just now"), NULL, desk->board);
    /* In company, what the others have just done matters more. Alone it comes last, and may run on.
     */
    if (rh_options_seats(&setup->options) > 1)
        move_after(self->blocked, self->recent);
    else
        rh_remark_list_set_few(self->recent, G_MAXINT);
    /* In an exercise the coach comes first. */
    if (is_practice(setup))
        move_after(self->scoreboard, self->panel);
    /* Whatever changes comes above words that never do. */
    if (setup->game->levels && setup->game->levels->fixed_coach)
        move_after(self->coach, self->panel);
}

static void show_scores(const RhSidebar *self, const RhSituation *situation, RhClient *shown)
{
    RhScoreSheet sheet = {situation->setup, &situation->frame->audience,
                          situation->status.given_up};

    for (int seat = 0; seat < rh_options_seats(&situation->setup->options); seat++)
        sheet.bots[seat] = rh_client_get_bot(shown, seat);
    rh_scoreboard_show_sheet(self->scoreboard, &sheet, situation->view);

    const gboolean matters =
        !is_practice(situation->setup) ||
        rh_game_outcome(situation->setup->game, situation->view).scores[0] != 0;

    gtk_widget_set_visible(GTK_WIDGET(self->scoreboard), matters && !self->hides_score);
}

static void show_coach(const RhSidebar *self, const RhDesk *desk, const RhBriefing *briefing)
{
    const RhRemark *goal = &briefing->goal;

    if (!g_str_equal(goal->detail, gtk_label_get_text(self->coach_detail)))
        rh_announce_remark(self->root, goal);
    gtk_widget_set_visible(self->coach, briefing->coached);
    gtk_label_set_text(self->coach_title, goal->title);
    rh_label_show(self->coach_detail, goal->detail);
    rh_widget_set_tone(self->coach, goal->tone);
    rh_board_highlight(desk->board, goal->pieces);
}

void rh_sidebar_show(const RhSidebar *self, const RhDesk *desk, const RhPanel *panel)
{
    RhClient *shown = rh_hot_seat_get_shown(desk->seats);
    g_auto(RhBriefing) briefing =
        rh_briefing_make(&desk->situation, panel, rh_client_get_log(shown));

    show_coach(self, desk, &briefing);
    show_scores(self, &desk->situation, shown);
    rh_remark_list_set_up(self->blocked, briefing.blocked_heading, NULL, desk->board);
    /* What a level still needs is its very goal. */
    if (briefing.coached)
        rh_remark_list_unfold(self->blocked);
    rh_remark_list_set(self->blocked, briefing.blocked);
    rh_remark_list_set(self->recent, briefing.recent);
}

void rh_announce_events(const RhDesk *desk, guint first, guint count)
{
    RhEventLog *log = rh_client_get_log(rh_hot_seat_get_shown(desk->seats));
    g_autoptr(GArray) remarks = rh_briefing_announce(log, first, count);

    for (guint i = 0; i < remarks->len; i++)
        rh_announce_remark(GTK_WIDGET(desk->board), &g_array_index(remarks, RhRemark, i));
}
