#include "control/wizard/controller.h"

#include "control/wizard/manual.h"
#include "draw/wizard/painter.h"
#include "engine/language.h"
#include "games/wizard/game.h"

/* The panel teaches the game during this many rounds. */
enum { TEACHING_ROUNDS = 3 };

static const RhWzState *view_of(const RhSituation *situation)
{
    return rh_wz_state(situation->view);
}

/* ---- The panel ---- */

static char *instruct_play(const RhWzRound *round, int seat)
{
    const int need = round->bids[seat] - round->taken[seat];
    GString *text =
        g_string_new(round->count == 0 ? _("Lead any card.") : _("Play one of the raised cards."));

    g_string_append_c(text, ' ');
    if (need > 0)
        g_string_append_printf(
            text, ngettext("You need %d more trick.", "You need %d more tricks.", need), need);
    else
        g_string_append(text, _("You want no more tricks."));
    return g_string_free(text, FALSE);
}

static char *instruct(const RhSituation *situation)
{
    const RhWzState *view = view_of(situation);
    const int seat = rh_wz_to_act(situation->view);

    if (seat == RH_NO_SEAT || situation->status.finished)
        return g_strdup("");
    if (!situation->can_act)
        return g_strdup_printf(view->phase == RH_WZ_PHASE_PLAY ? _("%s is to play.")
                                                               : _("%s is to bid."),
                               rh_audience_name(&situation->frame->audience, seat));
    if (view->phase == RH_WZ_PHASE_PLAY)
        return instruct_play(&view->round, seat);
    return g_strdup(
        view->phase == RH_WZ_PHASE_BID
            ? _("It is your bid. Look at your hand, and say how many tricks it will take.")
            : _("You deal, and a wizard was turned up. Select the suit that is to be trump."));
}

static const char *lesson_for(const RhWzState *view)
{
    static const char *const lessons[TEACHING_ROUNDS][2] = {
        {N_("Each seat plays one card, and the best takes the trick. Bid how many you will take: "
            "an exact bid earns 20, and 10 a trick. Each trick over or under costs 10."),
         N_("A wizard, with the star, beats everything. Next come trumps, and then the suit that "
            "was led. A jester, with the bell, loses to all.")},
        {N_("Each round has one card more. Count on your wizards, high trumps and aces. A bid of 0 "
            "earns 20 too."),
         N_("Follow the led suit if you can. A wizard or a jester may be played at any time.")},
        {N_("Compare the bids with the tricks. If they add up to fewer, somebody will be made to "
            "take one too many."),
         N_("Once you have your tricks, get rid of your high cards whenever they cannot win.")},
    };

    if (view->round.number < 1 || view->round.number > TEACHING_ROUNDS)
        return NULL;
    return _(lessons[view->round.number - 1][view->phase >= RH_WZ_PHASE_PLAY]);
}

static void fill_panel(const RhSituation *situation, RhPanel *panel)
{
    const RhWzState *view = view_of(situation);
    const char *lesson = lesson_for(view);
    g_autofree char *title =
        g_strdup_printf(_("Round %1$d of %2$d"), view->round.number, view->rules->rounds);
    g_autofree char *instruction = instruct(situation);

    panel->body = rh_item_add_column(NULL, "panel", 6);
    /* There the coach says it all. */
    if (view->rules->is_lesson)
        return;
    rh_item_add(panel->body, RH_ITEM_HEADING, "title", title);
    rh_item_add(panel->body, RH_ITEM_PROMPT, "instruction", instruction);
    if (lesson)
        rh_item_add(panel->body, RH_ITEM_LESSON, "lesson", lesson);
}

/* ---- The pause after a round ---- */

/* A selection's one value: how many rounds had been scored at the position before. */
enum { ROUNDS_SEEN };

/* Nobody is kept waiting but the player: the others bid meanwhile, and no card can be played until
 * the player has bid too. */
static void arrive(const RhSituation *situation, RhResponse *response)
{
    const RhWzState *view = view_of(situation);
    const int you = situation->frame->audience.you;
    const gboolean before_own_bid =
        view->phase < RH_WZ_PHASE_PLAY && (you < 0 || view->round.bids[you] == RH_WZ_NO_BID);

    response->selection = (RhSelection){{[ROUNDS_SEEN] = view->scored}};
    if (before_own_bid && view->scored > situation->selection.values[ROUNDS_SEEN]) {
        response->look_at = RH_WZ_SHOW_SUMMARY;
        RH_FORMAT(response->focus, "%s", RH_WZ_SPRITE_NEXT_ROUND);
    } else if (!before_own_bid && response->look_at == RH_WZ_SHOW_SUMMARY) {
        response->look_at = -1;
    }
}

/* ---- Gestures ---- */

static void play(RhWzVerb verb, int value, RhResponse *response)
{
    response->look_at = -1;
    rh_actions_add(&response->actions, rh_wz_action(verb, value));
}

static void press(const RhSituation *situation, const RhSprite *sprite, RhTouch touch,
                  RhResponse *response)
{
    /* The second click of a double click would play the card that moved under the pointer. */
    if (sprite && sprite->kind >= RH_WZ_TARGET_ACTION &&
        (touch == RH_TOUCH_CLICK || touch == RH_TOUCH_KEY))
        play(sprite->kind - RH_WZ_TARGET_ACTION, sprite->value, response);
}

static void hover(const RhSituation *situation, const RhSprite *sprite, RhActions *preview)
{
    if (!sprite || sprite->kind != RH_WZ_TARGET_ACTION + RH_WZ_DO_PLAY)
        return;

    const RhAction action = rh_wz_action(RH_WZ_DO_PLAY, sprite->value);

    if (situation->setup->game->check(situation->view, &action, NULL))
        rh_actions_add(preview, action);
}

static void fill_overlay(const RhSituation *situation, const RhActions *preview, gpointer overlay)
{
    ((RhWzOverlay *)overlay)->hovered = preview->len > 0 ? preview->items->arg[0] : -1;
}

/* ---- Commands ---- */

static void bid(const RhSituation *situation, int tricks, RhResponse *response)
{
    if (situation->can_act && view_of(situation)->phase == RH_WZ_PHASE_BID)
        play(RH_WZ_DO_BID, CLAMP(tricks, -1, G_MAXINT16), response);
}

static void show(const RhSituation *situation, int what, RhResponse *response)
{
    response->look_at = situation->frame->focus == what ? -1 : what;
}

static const RhCommand commands[] = {
    {"bid", bid, .numbered = TRUE},
    {"show", show, .numbered = TRUE},
    {0},
};

G_STATIC_ASSERT(RH_WZ_SHOW_TABLE == 0 && RH_WZ_SHOW_LAST_TRICK == 1 && RH_WZ_SHOW_SHEET == 2);

static const RhKeyBinding keys[] = {
    {"n|space|Return|KP_Enter", "table.show(0)"},
    {"l", "table.show(1)"},
    {"s", "table.show(2)"},
    {"0|KP_0", "table.bid(0)"},
    {"1|KP_1", "table.bid(1)"},
    {"2|KP_2", "table.bid(2)"},
    {"3|KP_3", "table.bid(3)"},
    {"4|KP_4", "table.bid(4)"},
    {"5|KP_5", "table.bid(5)"},
    {"6|KP_6", "table.bid(6)"},
    {"7|KP_7", "table.bid(7)"},
    {"8|KP_8", "table.bid(8)"},
    {"9|KP_9", "table.bid(9)"},
    {0},
};

static const RhKeyHelp key_help[] = {
    {"0...9", N_("Bid")},
    {"n space", N_("Next Round")},
    {"l", N_("Last Trick")},
    {"s", N_("Score Sheet")},
    {0},
};

/* A card takes longer to read than a step of another game, and a finished trick longer still. */
static guint bot_delay(const RhSituation *situation, guint usual_ms)
{
    const RhWzRound *round = &view_of(situation)->round;
    const guint card_ms = 200 + 2 * usual_ms;

    return round->tricks > 0 && round->count == 0 ? card_ms * 15 / 8 : card_ms;
}

const RhController rh_wz_controller = {
    .layout = RH_LAYOUT_SIDEBAR,
    .commands = commands,
    .keys = keys,
    .key_help = key_help,
    .write_manual = rh_wz_write_manual,
    .arrive = arrive,
    .fill_panel = fill_panel,
    .overlay_size = sizeof(RhWzOverlay),
    .fill_overlay = fill_overlay,
    .press = press,
    .hover = hover,
    .bot_delay = bot_delay,
};
