#include "app/play/sidebar.h"

#include "app/announce.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

enum { RECENT_REMARKS = 4, RECENT_EVENTS = 40 };

static void move_after(gpointer widget, gpointer sibling)
{
    gtk_box_reorder_child_after(GTK_BOX(gtk_widget_get_parent(widget)), widget, sibling);
}

void rh_sidebar_arrange(const RhSidebar *self, const RhDesk *desk)
{
    const RhSetup *setup = desk->situation.setup;

    rh_remark_list_set_up(self->recent, _("Just now"), NULL, desk->board);
    /* In company, what the others have just done matters more. */
    if (rh_options_seats(&setup->options) > 1)
        move_after(self->blocked, self->recent);
    /* Whatever changes comes above words that never do. */
    if (setup->game->levels && setup->game->levels->fixed_coach)
        move_after(self->coach, self->panel);
}

static void list_recent_events(const RhSidebar *self, RhClient *shown)
{
    RhEventLog *log = rh_client_get_log(shown);
    g_autoptr(GArray) remarks = rh_remarks_new();
    const guint end = rh_event_log_get_length(log);

    for (guint index = end;
         index > 0 && end - index < RECENT_EVENTS && remarks->len < RECENT_REMARKS; index--) {
        if (rh_event_log_get_flags(log, index - 1) & (RH_EVENT_ROUTINE | RH_EVENT_TURN))
            continue;

        RhRemark *remark = rh_remarks_add(remarks, RH_TONE_PLAIN);

        rh_event_log_narrate(log, index - 1, rh_client_get_seat(shown), remark);
        /* The newest comes first, so they make no tree. */
        remark->depth = 0;
    }
    rh_remark_list_set(self->recent, remarks);
}

/* For the person who is to decide. */
static void list_blocked(const RhSidebar *self, const RhSituation *situation, const RhPanel *panel)
{
    RhAudience audience = situation->frame->audience;
    g_autoptr(GArray) remarks = rh_remarks_new();

    if (situation->status.may_act)
        audience.you = situation->status.to_act;
    situation->setup->game->wording->blocked(situation->view, &audience, remarks);
    for (guint i = remarks->len; i > 0; i--) {
        if (rh_panel_tells(panel, &g_array_index(remarks, RhRemark, i - 1)))
            g_array_remove_index(remarks, i - 1);
    }
    rh_remark_list_set(self->blocked, remarks);
}

static void show_scores(const RhSidebar *self, const RhSituation *situation, RhClient *shown)
{
    RhScoreSheet sheet = {situation->setup, &situation->frame->audience,
                          situation->status.given_up};

    for (int seat = 0; seat < rh_options_seats(&situation->setup->options); seat++)
        sheet.bots[seat] = rh_client_get_bot(shown, seat);
    rh_scoreboard_show_sheet(self->scoreboard, &sheet, situation->view);
}

/* Returns whether there is one. */
static gboolean show_coach(const RhSidebar *self, const RhDesk *desk)
{
    const RhWording *wording = desk->situation.setup->game->wording;
    RhRemark goal = {0};
    const gboolean coached = wording->coach && wording->coach(desk->situation.view, &goal);

    if (!g_str_equal(goal.detail, gtk_label_get_text(self->coach_detail)))
        rh_announce_remark(self->root, &goal);
    gtk_widget_set_visible(self->coach, coached);
    gtk_label_set_text(self->coach_title, goal.title);
    rh_label_show(self->coach_detail, goal.detail);
    rh_widget_set_tone(self->coach, goal.tone);
    rh_board_highlight(desk->board, goal.pieces);
    return coached;
}

void rh_sidebar_show(const RhSidebar *self, const RhDesk *desk, const RhPanel *panel)
{
    RhClient *shown = rh_hot_seat_get_shown(desk->seats);
    const gboolean coached = show_coach(self, desk);

    show_scores(self, &desk->situation, shown);
    rh_remark_list_set_up(self->blocked, coached ? _("Still to do") : _("Blocked"), NULL,
                          desk->board);
    list_blocked(self, &desk->situation, panel);
    list_recent_events(self, shown);
}

void rh_announce_events(const RhDesk *desk, guint first, guint count)
{
    RhClient *shown = rh_hot_seat_get_shown(desk->seats);
    RhEventLog *log = rh_client_get_log(shown);

    for (guint index = first + count - MIN(count, RECENT_EVENTS); index < first + count; index++) {
        RhRemark remark = {0};

        /* The first is the action itself, which must be heard to have worked. */
        if (index > first && rh_event_log_get_flags(log, index) & RH_EVENT_ROUTINE)
            continue;
        rh_event_log_narrate(log, index, rh_client_get_seat(shown), &remark);
        rh_announce_remark(GTK_WIDGET(desk->board), &remark);
    }
}
