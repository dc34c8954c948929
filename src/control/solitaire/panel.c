#include "control/solitaire/panel.h"

#include "engine/language.h"

/* ---- The bar ---- */

static void add_tool(RhItem *parent, const char *command, const char *icon, const char *text,
                     const char *name)
{
    rh_item_add_button(parent, RH_ITEM_TOOL, command, text, name)->icon = icon;
}

static void add_verdict(RhItem *middle, const RhLiveVerdict *verdict)
{
    const gboolean known = verdict->known && !verdict->overdue;
    const char *text = known ? rh_winnability_label(verdict->status) : _("Checking…");
    RhItem *status = rh_item_add(middle, RH_ITEM_STATUS, "verdict", text);

    middle->detail = g_strdup(text);
    if (!known || verdict->status == RH_WINNABILITY_UNKNOWN)
        return;
    status->tone = verdict->status == RH_WINNABILITY_WINNABLE ? RH_TONE_GOOD : RH_TONE_BAD;
    if (verdict->status == RH_WINNABILITY_NO_LONGER)
        add_tool(middle, "table.back-to-winnable", "edit-undo-symbolic", _("Go Back"),
                 _("Back to the Last Winnable Position"));
}

static gboolean shows_verdict(const RhSituation *situation)
{
    return situation->can_act && situation->status.can_ask &&
           rh_sol_preference(situation->frame, RH_SOL_PREFER_WINNABILITY);
}

int rh_sol_verdict_delay(const RhSituation *situation)
{
    return shows_verdict(situation) ? 0 : -1;
}

/* The limit that matters most in this game, if it has one. */
static void add_limit(RhItem *middle, const RhSolTable *table, int carry_limit)
{
    const int left = table->redeals_left;

    if (carry_limit > 0)
        middle->detail = g_strdup_printf(
            ngettext("%d card can move at once", "%d cards can move at once", carry_limit),
            carry_limit);
    else if (left == 0)
        middle->detail = g_strdup(_("No redeal"));
    else if (left > 0)
        middle->detail = g_strdup_printf(ngettext("%d redeal left", "%d redeals left", left), left);
    if (middle->detail)
        rh_item_add(middle, RH_ITEM_STATUS, "limit", middle->detail);
}

static RhItem *new_bar(const RhSituation *situation, const RhSolTable *table,
                       RhSolStanding standing)
{
    const RhSolTurn *turn = situation->memo;
    RhItem *bar = rh_item_add(NULL, RH_ITEM_BAR, "bar", NULL);

    if (standing.scored)
        rh_item_add(bar, RH_ITEM_FIGURE, "score", _("Score"))->value =
            situation->status.outcome.scores[0];
    if (standing.has_total)
        rh_item_add(bar, RH_ITEM_FIGURE, "total", _("Total"))->value = standing.total;
    rh_item_add(bar, RH_ITEM_FIGURE, "moves", C_("cards moved", "Moves"))->value = standing.moves;
    if (standing.timed) {
        rh_item_add(bar, RH_ITEM_CLOCK, "time", _("Time"));
        rh_item_add_button(bar, RH_ITEM_ICON_BUTTON, "win.pause", _("Pause"), NULL)->icon =
            "media-playback-pause-symbolic";
    }

    RhItem *middle = rh_item_add(bar, RH_ITEM_MIDDLE, "middle", NULL);

    if (shows_verdict(situation))
        add_verdict(middle, &situation->verdict);
    else if (!situation->status.finished)
        add_limit(middle, table, standing.carry_limit);
    if (turn && turn->can_finish)
        rh_item_add_button(bar, RH_ITEM_BUTTON, "table.finish", _("Finish"),
                           _("The win is certain: play the rest of the game"))
            ->tone = RH_TONE_GOOD;
    else if (rh_sol_sends_up(&table->form))
        add_tool(bar, "table.send-up", "go-up-symbolic", _("Send Up"), _("Send Up All Safe Cards"));
    add_tool(bar, "win.new", "list-add-symbolic", _("New Deal"), _("New Deal"));
    return bar;
}

static RhItem *new_dead_end(const RhRemark *remark)
{
    RhItem *alert = rh_item_add(NULL, RH_ITEM_ALERT, "dead-end", remark->title);
    RhItem *row = rh_item_add(alert, RH_ITEM_BUTTONS, "ways-out", NULL);

    alert->detail = g_strdup(remark->detail);
    rh_item_add_button(row, RH_ITEM_BUTTON, "win.undo", _("Undo"), NULL);
    rh_item_add_button(row, RH_ITEM_BUTTON, "win.restart", _("Restart"), NULL);
    rh_item_add_button(row, RH_ITEM_BUTTON, "win.study", _("Study"), NULL);
    rh_item_add_button(row, RH_ITEM_BUTTON, "win.new", _("New Deal"), NULL)->tone = RH_TONE_GOOD;
    rh_item_add_button(alert, RH_ITEM_BUTTON, "table.back-to-winnable",
                       _("Back to the Last Winnable Position"), NULL);
    return alert;
}

void rh_sol_fill_panel(const RhSolReferee *referee, const RhSituation *situation, RhPanel *panel)
{
    const RhSolTurn *turn = situation->memo;
    RhSolTable table = {0};

    referee->describe(situation->view, FALSE, &table);
    panel->body = new_bar(situation, &table, referee->standing(situation->view));
    if (turn && turn->is_dead_end)
        panel->alert = new_dead_end(&turn->dead_end);
}

/* ---- Going back ---- */

char *rh_sol_tell_going_back(RhWinnabilityStatus status, guint undone)
{
    switch (status) {
    case RH_WINNABILITY_NO_LONGER:
        return g_strdup_printf(ngettext("Went back %u move. The game can be won from here.",
                                        "Went back %u moves. The game can be won from here.",
                                        undone),
                               undone);
    case RH_WINNABILITY_WINNABLE:
        return g_strdup(_("The game can still be won from here."));
    case RH_WINNABILITY_NEVER:
        return g_strdup(_("This deal could never be won."));
    case RH_WINNABILITY_LOST:
        return g_strdup(_("The solver cannot tell whether this deal could ever be won."));
    default:
        return g_strdup(_("The solver cannot tell whether the game can still be won."));
    }
}
