#include "control/klondike/controller.h"

#include "control/klondike/drag.h"
#include "control/klondike/hand.h"
#include "control/klondike/manual.h"
#include "control/solitaire/solitaire.h"
#include "engine/language.h"
#include "games/klondike/deals/deal-text.h"
#include "games/klondike/rules/assist.h"
#include "games/klondike/wording/telling.h"
#include "games/klondike/wording/words.h"

/* The values of a selection. After a typed move the keyboard follows the top of the place that the
 * card came from, as the next move is often there: FOLLOWED is that place plus 1. */
enum { GRIP, CARD, FOLLOWED };

/* A job that takes several rounds of automatic moves, as each may turn up a card. */
typedef enum { ERRAND_NONE, ERRAND_SEND_UP, ERRAND_FINISH } Errand;

typedef struct {
    gboolean can_send_up;
    gboolean can_finish;
    gboolean stuck;
} Memo;

static const RhKlState *view_of(const RhSituation *situation)
{
    return rh_kl_state(situation->view);
}

static gpointer prepare(const RhState *state, const RhSelection *selection)
{
    const RhKlState *view = rh_kl_state(state);
    g_auto(RhActions) safe = {0};

    rh_kl_safe_moves(view, &safe);

    const Memo memo = {safe.len > 0, rh_kl_auto_complete(view, NULL) != RH_KL_FINISH_NONE,
                       !rh_kl_can_progress(view)};

    return g_memdup2(&memo, sizeof memo);
}

/* ---- Gestures ---- */

static RhKlCard picked_card(const RhSituation *situation)
{
    const int *values = situation->selection.values;

    return values[GRIP] == RH_KL_GRIP_PICKED ? (RhKlCard)values[CARD] : RH_KL_NO_CARD;
}

static RhSelection holding(RhKlGrip grip, RhKlCard card)
{
    return (RhSelection){{[GRIP] = grip, [CARD] = card}};
}

/* `card` says which foundation is meant. */
static void focus_top_of(const RhKlState *view, int place, RhKlCard card, RhResponse *response)
{
    const RhKlPosition *position = &view->position;
    const RhKlSuit suit = rh_kl_card_suit(card);
    RhKlCard top = rh_kl_position_waste_top(position);
    RhRemark pointer = {0};

    if (place < RH_KL_PILES)
        top = rh_kl_pile_top(&position->piles[place]);
    else if (place == RH_KL_FOUNDATION)
        top = position->foundations[suit] ? rh_kl_card(position->foundations[suit], suit)
                                          : RH_KL_NO_CARD;
    if (top == RH_KL_NO_CARD)
        rh_kl_point_at_place(&pointer, place, card);
    else
        rh_kl_point_at_card(&pointer, top);
    RH_FORMAT(response->focus, "%s", pointer.pieces);
}

static void balk(RhKlCard card, gboolean typed, RhResponse *response)
{
    g_autofree char *text = g_strdup_printf(_("The %s has nowhere to go."), rh_kl_card_name(card));

    rh_response_say(response, typed ? RH_VOICE_REFUSAL : RH_VOICE_SHAKE, text);
    if (!typed)
        response->selection = holding(RH_KL_GRIP_SHAKEN, card);
}

static void obey(const RhKlState *view, RhKlIntent intent, gboolean typed, RhResponse *response)
{
    const RhKlMove move = intent.move;

    response->selection = (RhSelection){0};
    if (intent.kind == RH_KL_INTENT_PLAY) {
        rh_actions_add(&response->actions, rh_kl_action(move));
        if (typed && !rh_kl_move_is_draw(move)) {
            response->selection.values[CARD] = move.card;
            response->selection.values[FOLLOWED] =
                rh_kl_position_find(&view->position, move.card).place + 1;
        }
    } else if (intent.kind == RH_KL_INTENT_PICK) {
        response->selection = holding(RH_KL_GRIP_PICKED, move.card);
        if (typed && move.to != RH_KL_NOWHERE)
            focus_top_of(view, move.to, move.card, response);
    } else if (intent.kind == RH_KL_INTENT_BALK) {
        balk(move.card, typed, response);
    }
}

static void add_errand(const RhKlState *view, Errand errand, RhActions *actions)
{
    if (errand == ERRAND_FINISH)
        rh_kl_auto_complete(view, actions);
    else if (errand == ERRAND_SEND_UP)
        rh_kl_safe_moves(view, actions);
}

static void run_errand(const RhSituation *situation, Errand errand, RhResponse *response)
{
    response->selection = (RhSelection){0};
    response->errand = errand;
    add_errand(view_of(situation), errand, &response->actions);
    if (response->actions.len == 0)
        rh_response_say(response, RH_VOICE_REMARK, _("No card is safe to send up."));
}

static RhKlTouch meaning_of(const RhSituation *situation, RhTouch touch)
{
    if (touch != RH_TOUCH_CLICK)
        return touch == RH_TOUCH_KEY ? RH_KL_TOUCH_KEY : RH_KL_TOUCH_SECOND;
    return rh_situation_preference(situation, RH_KL_PREFER_CLICK) == RH_KL_CLICK_PICKS
               ? RH_KL_TOUCH_PICK
               : RH_KL_TOUCH_MOVE;
}

static void press(const RhSituation *situation, const RhSprite *sprite, RhTouch touch,
                  RhResponse *response)
{
    const RhKlState *view = view_of(situation);

    if (touch == RH_TOUCH_SECONDARY)
        run_errand(situation, ERRAND_SEND_UP, response);
    else if (touch == RH_TOUCH_DROP || !sprite)
        response->selection = (RhSelection){0};
    else
        obey(view,
             rh_kl_hand_touch(view, picked_card(situation), sprite->kind, sprite->value,
                              meaning_of(situation, touch)),
             touch == RH_TOUCH_KEY, response);
}

static gboolean lift_cards(const RhSituation *situation, const RhSprite *sprite, RhLift *lift)
{
    const RhKlCard card = (RhKlCard)sprite->value;

    if (sprite->kind != RH_KL_SPRITE_CARD || !rh_kl_hand_can_take(view_of(situation), card))
        return FALSE;
    lift->start.selection = holding(RH_KL_GRIP_DRAGGED, card);
    lift->slip = RH_SOLITAIRE_SLIP;
    rh_kl_add_drop_targets(lift, view_of(situation), situation->frame, card);
    return TRUE;
}

static gboolean cancel(const RhSituation *situation, RhResponse *response)
{
    response->selection = (RhSelection){0};
    return situation->selection.values[GRIP] != RH_KL_GRIP_NONE;
}

static void arrive(const RhSituation *situation, RhResponse *response)
{
    const int *values = situation->selection.values;

    if (values[FOLLOWED])
        focus_top_of(view_of(situation), values[FOLLOWED] - 1, (RhKlCard)values[CARD], response);
    else
        response->selection = (RhSelection){0};
}

static void automate(const RhSituation *situation, int errand, RhActions *actions)
{
    const RhKlState *view = view_of(situation);
    const RhKlAutomatic wanted = rh_situation_preference(situation, RH_KL_PREFER_AUTOMATIC);

    add_errand(view, errand, actions);
    /* The game, and its clock, start with the player's own first move. */
    if (actions->len > 0 || wanted == RH_KL_AUTOMATIC_NEVER || view->moves == 0)
        return;
    if (!view->taken_back && rh_kl_auto_complete(view, NULL) == RH_KL_FINISH_FREE)
        rh_kl_auto_complete(view, actions);
    else if (wanted == RH_KL_AUTOMATIC_SAFE)
        rh_kl_automatic_moves(view, actions);
}

/* ---- Commands ---- */

static gboolean can_act(const RhSituation *situation)
{
    return situation->can_act;
}

static gboolean can_send_up(const RhSituation *situation)
{
    return situation->can_act && ((const Memo *)situation->memo)->can_send_up;
}

static gboolean can_finish(const RhSituation *situation)
{
    return situation->can_act && ((const Memo *)situation->memo)->can_finish;
}

static void send_up(const RhSituation *situation, int argument, RhResponse *response)
{
    run_errand(situation, ERRAND_SEND_UP, response);
}

static void finish(const RhSituation *situation, int argument, RhResponse *response)
{
    run_errand(situation, ERRAND_FINISH, response);
}

static void name_place(const RhSituation *situation, int place, RhResponse *response)
{
    const RhKlState *view = view_of(situation);
    const RhKlCard held = picked_card(situation);

    if (place == RH_KL_FOUNDATION && held == RH_KL_NO_CARD)
        run_errand(situation, ERRAND_SEND_UP, response);
    else if (place >= 0 && place < RH_KL_NOWHERE)
        obey(view, rh_kl_hand_name(view, held, place), TRUE, response);
}

static const RhCommand commands[] = {
    {"place", name_place, .numbered = TRUE, .is_enabled = can_act},
    {"send-up", send_up, .is_enabled = can_send_up},
    {"finish", finish, .is_enabled = can_finish},
    RH_SOLITAIRE_COMMANDS,
    {0},
};

G_STATIC_ASSERT(RH_KL_FOUNDATION == 7 && RH_KL_WASTE == 8 && RH_KL_STOCK == 9);

static const RhKeyBinding keys[] = {
    {"1|KP_1", "table.place(0)"},
    {"2|KP_2", "table.place(1)"},
    {"3|KP_3", "table.place(2)"},
    {"4|KP_4", "table.place(3)"},
    {"5|KP_5", "table.place(4)"},
    {"6|KP_6", "table.place(5)"},
    {"7|KP_7", "table.place(6)"},
    {"f", "table.place(7)"},
    {"w", "table.place(8)"},
    {"d", "table.place(9)"},
    {"a", "table.finish"},
    RH_SOLITAIRE_KEYS,
    {0},
};

static const RhKeyHelp key_help[] = {
    {"d", N_("Draw from the stock")},
    {"1...7", N_("Pick up a pile’s cards, or put cards on it; twice to play them")},
    {"w", N_("Pick up the top of the waste; twice to play it")},
    {"f", N_("Send up the card that is picked up, or else all that are safe")},
    {"a", N_("Finish a game that is sure to be won")},
    {"<Control>d", N_("Deal by number")},
    {"<Control>c", N_("Copy the deal")},
    {"<Control>v", N_("Paste a deal")},
    {0},
};

static const RhDealing dealing = {
    rh_kl_deal_of_setup,
    N_("The deal is copied, as its 52 cards in order."),
    N_("The clipboard holds no text. A deal is its number, or its 52 cards in order, such as “AS "
       "TD 9H…”."),
};

/* ---- Showing ---- */

static void fill_overlay(const RhSituation *situation, const RhActions *preview, gpointer data)
{
    RhKlOverlay *overlay = data;

    overlay->grip = situation->selection.values[GRIP];
    overlay->card = (RhKlCard)situation->selection.values[CARD];
    overlay->aimed = preview->len > 0;
    if (overlay->aimed)
        overlay->target = rh_kl_action_move(preview->items).to;
    overlay->hinted = situation->hint.len > 0;
    if (overlay->hinted)
        overlay->hint = rh_kl_action_move(situation->hint.items);
}

static gboolean shows_verdict(const RhSituation *situation)
{
    return situation->can_act && situation->status.can_ask &&
           rh_situation_preference(situation, RH_KL_PREFER_WINNABILITY);
}

static int verdict_delay(const RhSituation *situation)
{
    return shows_verdict(situation) ? 0 : -1;
}

static void fill_panel(const RhSituation *situation, RhPanel *panel)
{
    const Memo *memo = situation->memo;
    RhSolitaireStanding standing = {
        .scored = !view_of(situation)->rules->unscored,
        .moves = view_of(situation)->moves,
        .shows_verdict = shows_verdict(situation),
        .can_finish = can_finish(situation),
    };
    RhRemark dead_end = {0};

    if (memo && memo->stuck) {
        rh_kl_tell_no_progress(&dead_end);
        standing.dead_end = &dead_end;
    }
    rh_solitaire_fill_panel(situation, &standing, panel);
}

const RhController rh_kl_controller = {
    .layout = RH_LAYOUT_BAR,
    .timed = TRUE,
    .draws_hints = TRUE,
    .commands = commands,
    .keys = keys,
    .key_help = key_help,
    .menu = rh_solitaire_menu,
    .dealing = &dealing,
    .write_manual = rh_kl_write_manual,
    .arrive = arrive,
    .fill_panel = fill_panel,
    .prepare = prepare,
    .free_memo = g_free,
    .overlay_size = sizeof(RhKlOverlay),
    .fill_overlay = fill_overlay,
    .press = press,
    .lift = lift_cards,
    .cancel = cancel,
    .automate = automate,
    .verdict_delay = verdict_delay,
    .tell_going_back = rh_solitaire_tell_going_back,
};
