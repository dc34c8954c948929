#include "app/online/notice-bar.h"

#include "app/announce.h"
#include "app/online/parts.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

enum { MAX_BUTTONS = 2 };

typedef struct {
    char text[1024];
    const char *style; /* or NULL */
    struct {
        const char *label;
        char message[64]; /* for RH_SEND_ACTION, unless there is an action */
        const char *action;
    } buttons[MAX_BUTTONS];
} Notice;

static gboolean about_connection(const RhNoticeFacts *facts, Notice *notice)
{
    if (facts->fault) {
        RH_FORMAT(notice->text, "%s", facts->fault);
        notice->style = "tone-warning";
        notice->buttons[0].label = facts->state->gone ? _("Forget This Table") : _("Try Again");
        notice->buttons[0].action = facts->state->gone ? "online.forget" : "online.retry";
    } else if (facts->long_break) {
        /* Translators: follows a sentence on why the connection failed. */
        RH_FORMAT(notice->text, _("Reconnecting… %s"), facts->state->trouble);
    }
    return notice->text[0];
}

static gboolean about_undo(const RhTableState *state, Notice *notice)
{
    const RhLobbyView *lobby = &state->lobby;
    const gboolean asked = state->seat != RH_NO_SEAT && lobby->undo_waiting >> state->seat & 1;
    const gboolean asking = state->seat != RH_NO_SEAT && lobby->undo_asker == state->seat;

    if (lobby->undo_asker == RH_NO_SEAT)
        return FALSE;
    if (asking)
        RH_FORMAT(notice->text, "%s", _("Asking the others whether you may take back your move…"));
    else
        RH_FORMAT(notice->text, _("%s asks to take back a move."),
                  lobby->seats[lobby->undo_asker].name);
    if (asked || asking) {
        notice->buttons[0].label = asked ? _("Decline") : _("Cancel");
        RH_FORMAT(notice->buttons[0].message, "{\"type\":\"consent\",\"agree\":false}");
    }
    if (asked) {
        notice->style = "trial";
        notice->buttons[1].label = _("Allow");
        RH_FORMAT(notice->buttons[1].message, "{\"type\":\"consent\",\"agree\":true}");
    }
    return TRUE;
}

static gboolean about_absence(const RhNoticeFacts *facts, Notice *notice)
{
    const RhTableState *state = facts->state;
    const RhSeatView *awaited =
        facts->to_act == RH_NO_SEAT ? NULL : &state->lobby.seats[facts->to_act];

    if (state->seat != RH_NO_SEAT && state->lobby.seats[state->seat].stand_in) {
        RH_FORMAT(notice->text, "%s", _("A bot is playing your seat."));
        notice->style = "trial";
        notice->buttons[0].label = _("Take It Back");
        RH_FORMAT(notice->buttons[0].message, "{\"type\":\"take-back\"}");
    } else if (awaited && !awaited->connected && !awaited->bot && !awaited->stand_in) {
        RH_FORMAT(notice->text,
                  awaited->away ? _("%s is away.")
                                : _("%s is not connected. If they stay away, a bot can stand in."),
                  awaited->name);
        if (awaited->away && state->seat != RH_NO_SEAT) {
            notice->buttons[0].label = _("Let a Bot Play");
            RH_FORMAT(notice->buttons[0].message, "{\"type\":\"stand-in\",\"seat\":%d}",
                      facts->to_act);
        }
    }
    return notice->text[0];
}

static void about_the_end(const RhNoticeFacts *facts, Notice *notice)
{
    if (facts->state->seat == RH_NO_SEAT)
        return;
    if (facts->table && facts->table->trouble && !facts->table->log_path) {
        RH_FORMAT(notice->text, _("The game is not in your library yet. %s"),
                  facts->table->trouble);
        notice->style = "tone-warning";
    } else if (facts->state->lobby.has_rematch) {
        RH_FORMAT(notice->text, "%s", _("A rematch is being set up."));
        notice->style = "trial";
        notice->buttons[0].label = _("Join the Rematch");
        notice->buttons[0].action = "online.rematch";
    }
}

static void choose(const RhNoticeFacts *facts, Notice *notice)
{
    const RhLobbyPhase phase = facts->state->lobby.phase;

    if (about_connection(facts, notice))
        return;
    if (phase == RH_LOBBY_OVER)
        about_the_end(facts, notice);
    else if (phase == RH_LOBBY_PLAYING && !about_undo(facts->state, notice))
        about_absence(facts, notice);
}

static void fill(GtkWidget *bar, const Notice *notice)
{
    GtkWidget *label = rh_label_new(notice->text, NULL);

    rh_widget_remove_children(bar);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_box_append(GTK_BOX(bar), label);
    for (int i = 0; i < MAX_BUTTONS && notice->buttons[i].label; i++) {
        const char *text = notice->buttons[i].label;
        GtkWidget *button = notice->buttons[i].action
                                ? rh_action_button_new(text, notice->buttons[i].action, NULL)
                                : rh_send_button_new(text, "%s", notice->buttons[i].message);

        gtk_widget_add_css_class(button, "small");
        gtk_widget_set_focus_on_click(button, FALSE);
        gtk_box_append(GTK_BOX(bar), button);
    }
    gtk_widget_set_css_classes(bar, (const char *[]){"notice", notice->style, NULL});
    gtk_widget_set_visible(bar, notice->text[0] != '\0');
    if (notice->text[0])
        rh_announce(bar, notice->text);
}

void rh_notice_bar_show(GtkWidget *bar, const RhNoticeFacts *facts)
{
    const Notice *shown = g_object_get_data(G_OBJECT(bar), "notice");
    Notice notice = {0};

    choose(facts, &notice);
    if (shown && g_str_equal(shown->text, notice.text) &&
        shown->buttons[0].label == notice.buttons[0].label)
        return;
    fill(bar, &notice);
    g_object_set_data_full(G_OBJECT(bar), "notice", g_memdup2(&notice, sizeof notice), g_free);
}

GtkWidget *rh_notice_bar_new(void)
{
    return g_object_new(GTK_TYPE_BOX, "spacing", 8, "visible", FALSE, NULL);
}
