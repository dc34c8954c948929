#include "control/spellgrid/controller.h"

#include "control/spellgrid/gestures.h"
#include "control/spellgrid/manual.h"
#include "draw/spellgrid/painter.h"
#include "engine/language.h"
#include "games/spellgrid/telling/names.h"

/* The solver waits for a pause, so that it takes nothing from a run of quick steps. */
enum { PAUSE_MS = 350 };

/* ---- Commands ---- */

static const char *const ways[] = {
    [RH_SG_GO_UP] = "up",       [RH_SG_GO_DOWN] = "down", [RH_SG_GO_LEFT] = "left",
    [RH_SG_GO_RIGHT] = "right", [RH_SG_WAYS] = NULL,
};

static void go(const RhSituation *situation, int way, RhResponse *response)
{
    if (way >= 0 && way < RH_SG_WAYS)
        rh_actions_add(&response->actions, (RhAction){(gint16)way});
    if (situation->can_act)
        rh_sg_tell_if_blocked(situation, response);
}

static void let_turn_pass(const RhSituation *situation, int argument, RhResponse *response)
{
    rh_actions_add(&response->actions, (RhAction){RH_SG_WAIT});
}

static void pick(const RhSituation *situation, int place, RhResponse *response)
{
    const RhSgRules *rules = rh_sg_state(situation->view)->rules;
    const int card = place > 0 ? rh_sg_card_in_place(rules, place - 1) : RH_SG_NONE;

    if (card != RH_SG_NONE && situation->can_act)
        rh_sg_pick(situation, card, response);
}

/* In the same file, so that it is instant and the old line stays for Study. A finished game is
 * left as it is, and a new one begins. */
static void restart(const RhSituation *situation, int argument, RhResponse *response)
{
    if (situation->status.main_finished && !situation->status.trying)
        response->request = RH_REQUEST_RESTART;
    else if (situation->can_act && situation->status.begun)
        response->request = RH_REQUEST_BACK_TO_START;
}

static void show_map(const RhSituation *situation, int argument, RhResponse *response)
{
    response->request = RH_REQUEST_LEVEL_MAP;
}

static void go_back(const RhSituation *situation, int argument, RhResponse *response)
{
    if (situation->can_act)
        response->request = RH_REQUEST_BACK_TO_WINNABLE;
}

static gboolean can_ask(const RhSituation *situation)
{
    return situation->can_act && situation->status.can_ask;
}

static void ask(const RhSituation *situation, int argument, RhResponse *response)
{
    rh_sg_ask_verdict(response);
}

static const RhCommand commands[] = {
    {"go", go, .words = ways},
    {"wait", let_turn_pass},
    {"pick", pick, .numbered = TRUE, .typed = TRUE},
    {"restart", restart},
    {"map", show_map},
    {"check", ask, .is_enabled = can_ask},
    {"back-to-winnable", go_back},
    {0},
};

static const RhKeyBinding keys[] = {
    {"Up|KP_Up|w", "table.go::up"},
    {"Down|KP_Down|s", "table.go::down"},
    {"Left|KP_Left|a", "table.go::left"},
    {"Right|KP_Right|d", "table.go::right"},
    {"period|KP_Decimal", "table.wait"},
    {"z", "win.undo"},
    {"r", "table.restart"},
    {"m", "table.map"},
    {"c", "table.check"},
    {"1|KP_1", "table.pick(1)"},
    {"2|KP_2", "table.pick(2)"},
    {"3|KP_3", "table.pick(3)"},
    {"4|KP_4", "table.pick(4)"},
    {"5|KP_5", "table.pick(5)"},
    {"6|KP_6", "table.pick(6)"},
    {"7|KP_7", "table.pick(7)"},
    {"8|KP_8", "table.pick(8)"},
    {"9|KP_9", "table.pick(9)"},
    {0},
};

static const RhKeyHelp key_help[] = {
    {"Up w", N_("Go up")},
    {"Left a", N_("Go left")},
    {"Down s", N_("Go down")},
    {"Right d", N_("Go right")},
    {"period", N_("Wait")},
    {"1...9", N_("Pick a card, and then its tile")},
    {"z", N_("Undo")},
    {"r", N_("Back to the start")},
    {"c", N_("Can I Still Win?")},
    {"m", N_("Level Map")},
    {"Tab", N_("Look around with the arrows, until Escape")},
    {0},
};

static const RhMenuItem menu[] = {
    {N_("Level Map"), "table.map"},
    {N_("Back to the Last Winnable Position"), "table.back-to-winnable"},
    {0},
};

/* ---- The panel ---- */

/* Playing on cannot mend a lost position, but going back can. */
static void warn_of_loss(RhItem *body)
{
    RhItem *card = rh_item_add(body, RH_ITEM_CARD, "lost", _("This position cannot be won"));

    card->tone = RH_TONE_BAD;
    card->announced = TRUE;
    rh_item_add_button(card, RH_ITEM_BUTTON, "table.back-to-winnable", _("Go Back"),
                       _("Back to the Last Winnable Position"));
}

static void add_verdict(RhItem *body, const RhSituation *situation)
{
    const RhLiveVerdict *verdict = &situation->verdict;
    const gboolean known = verdict->known && !verdict->undone;

    if (known && verdict->status > RH_WINNABILITY_WINNABLE) {
        warn_of_loss(body);
    } else if (rh_sg_has_asked(situation)) {
        RhItem *answer =
            rh_item_add(body, RH_ITEM_STATUS, "verdict",
                        known ? rh_winnability_label(verdict->status) : _("Checking…"));

        answer->announced = known;
        if (known && verdict->status == RH_WINNABILITY_WINNABLE)
            answer->tone = RH_TONE_GOOD;
    }
}

static void explain_stars(RhItem *body, int par)
{
    if (par == 0)
        return;

    g_autofree char *text = g_strdup_printf(
        ngettext("★★★ up to %1$d turn, ★★ up to %2$d", "★★★ up to %1$d turns, ★★ up to %2$d", par),
        par, par + par / 2);

    rh_item_add(body, RH_ITEM_METER, "stars", text);
}

static void instruct(RhItem *body, const RhSgCard *card)
{
    if (!rh_sg_card_is_aimed(card))
        return;

    g_autofree char *text = g_strdup_printf(
        card->is_spell
            ? _("Choose a minion for %s: select it, or use the arrows and Return. Escape cancels.")
            : _("Choose a marked tile for %s: select it, or use the arrows and Return. Escape "
                "cancels."),
        rh_sg_card_name(card));

    rh_item_add(body, RH_ITEM_NOTE, "instruction", text)->announced = TRUE;
}

static void fill_panel(const RhSituation *situation, RhPanel *panel)
{
    const int picked = rh_sg_picked_card(situation);
    RhItem *body = panel->body = rh_item_add_column(NULL, "panel", 8);

    explain_stars(body, rh_sg_state(situation->view)->rules->level.par);

    RhItem *row = rh_item_add(body, RH_ITEM_BUTTONS, "buttons", NULL);

    rh_item_add_button(row, RH_ITEM_SMALL_BUTTON, "table.wait", _("Wait"),
                       _("Let a turn pass (.)"));
    rh_item_add_button(row, RH_ITEM_SMALL_BUTTON, "table.restart", _("Restart"),
                       _("Back to the start (R)"));
    rh_item_add_button(row, RH_ITEM_SMALL_BUTTON, "table.check", _("Can I Still Win?"),
                       _("Ask the solver about this position (C)"));
    add_verdict(body, situation);
    if (picked != RH_SG_NONE)
        instruct(body, &rh_sg_state(situation->view)->rules->deck.cards[picked]);
}

static int verdict_delay(const RhSituation *situation)
{
    if (rh_sg_has_asked(situation))
        return 0;
    return rh_situation_preference(situation, RH_SG_PREFER_WARNING) ? PAUSE_MS : -1;
}

static char *tell_going_back(RhWinnabilityStatus status, guint undone)
{
    return status == RH_WINNABILITY_NO_LONGER ? NULL : g_strdup(rh_winnability_label(status));
}

const RhController rh_sg_controller = {
    .layout = RH_LAYOUT_SIDEBAR,
    .steers = TRUE,
    .draws_hints = TRUE,
    .commands = commands,
    .keys = keys,
    .key_help = key_help,
    .menu = menu,
    .write_manual = rh_sg_write_manual,
    .fill_panel = fill_panel,
    .overlay_size = sizeof(RhSgOverlay),
    .fill_overlay = rh_sg_fill_overlay,
    .press = rh_sg_press,
    .hover = rh_sg_hover,
    .lift = rh_sg_lift,
    .cancel = rh_sg_cancel,
    .verdict_delay = verdict_delay,
    .tell_going_back = tell_going_back,
};
