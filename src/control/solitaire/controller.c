#include "control/solitaire/controller.h"

#include "control/solitaire/drag.h"
#include "control/solitaire/hand.h"
#include "engine/language.h"

/* The values of a selection. After a typed move the keyboard follows the top of the place that the
 * card came from, as the next move is often there: FOLLOWED is that place plus 1. */
enum { GRIP, CARD, FOLLOWED };

/* How many pixels a pointer may slip in what was meant as a click. */
enum { SLIP = 14 };

/* A job that takes several rounds of automatic moves, as each may turn up a card. */
typedef enum { ERRAND_NONE, ERRAND_SEND_UP, ERRAND_FINISH } Errand;

RhSolTurn *rh_sol_prepare(const RhSolReferee *referee, const RhState *view)
{
    RhSolTurn *turn = g_new0(RhSolTurn, 1);
    g_auto(RhActions) safe = {0};

    turn->referee = referee;
    turn->view = view;
    referee->describe(view, FALSE, &turn->table);
    referee->send_up(view, RH_SOL_SEND_ASKED, &safe);
    turn->can_send_up = safe.len > 0;
    turn->can_finish = referee->finish(view, NULL) != RH_SOL_FINISH_NONE;
    turn->is_dead_end = referee->is_dead_end(view, &turn->dead_end);
    return turn;
}

/* ---- Gestures ---- */

static int picked_card(const RhSituation *situation)
{
    const int *values = situation->selection.values;

    return values[GRIP] == RH_SOL_GRIP_PICKED ? values[CARD] : RH_SOL_NO_CARD;
}

static RhSelection holding(RhSolGrip grip, int card)
{
    return (RhSelection){{[GRIP] = grip, [CARD] = card}};
}

static void focus_top_of(const RhSolTable *table, int place, RhResponse *response)
{
    const RhSolPlace *own = &table->places[place];

    RH_FORMAT(response->focus, "%s",
              own->size > own->down ? table->cards[rh_sol_index(table, place, 1)].sprite
                                    : own->sprite);
}

static char *explain_balk(const RhSolTurn *turn, int card)
{
    static const char *const ranks[] = {"A", "2", "3",  "4", "5", "6", "7",
                                        "8", "9", "10", "J", "Q", "K"};
    static const char *const suits[] = {"♣", "♦", "♥", "♠"};
    const RhSolTable *table = &turn->table;
    const int face = table->cards[card].face;
    g_autofree char *name =
        g_strconcat(ranks[face % RH_SOL_RANKS], suits[face / RH_SOL_RANKS], NULL);

    if (rh_sol_hand_landings(turn, card))
        return g_strdup_printf(_("The %s has no useful move, but you can drag it."), name);

    g_autofree char *fact = g_strdup_printf(_("The %s has nowhere to go."), name);
    g_autofree char *need = turn->referee->tell_need
                                ? turn->referee->tell_need(turn->view, table->cards[card].place,
                                                           rh_sol_count_from(table, card))
                                : NULL;

    return g_strjoin(" ", fact, need, NULL);
}

static void balk(const RhSolTurn *turn, int card, gboolean typed, RhResponse *response)
{
    g_autofree char *text = explain_balk(turn, card);

    rh_response_say(response, typed ? RH_VOICE_REFUSAL : RH_VOICE_SHAKE, text);
    if (!typed)
        response->selection = holding(RH_SOL_GRIP_SHAKEN, card);
}

/* A card that makes no pair with the one that is held takes its place in the hand. */
static void refuse(const RhSolTurn *turn, RhSolMove move, RhResponse *response)
{
    const RhSolTable *table = &turn->table;
    RhRefusal why;

    turn->referee->judge(turn->view, move, &why);
    rh_response_say(response, RH_VOICE_REFUSAL, why.message);
    if (table->form.pairs && move.count > 0 && move.to != move.from &&
        table->places[move.to].size > 0 && table->cards[rh_sol_index(table, move.to, 1)].lifts)
        response->selection = holding(RH_SOL_GRIP_PICKED, rh_sol_index(table, move.to, 1));
}

static void obey(const RhSolTurn *turn, RhSolIntent intent, gboolean typed, RhResponse *response)
{
    const RhSolMove move = intent.move;
    const int card = rh_sol_index(&turn->table, move.from, move.count);

    response->selection = (RhSelection){0};
    if (intent.kind == RH_SOL_INTENT_PLAY) {
        rh_actions_add(&response->actions, turn->referee->action_of(turn->view, move));
        if (typed && move.count > 0)
            response->selection.values[FOLLOWED] = move.from + 1;
    } else if (intent.kind == RH_SOL_INTENT_PICK) {
        response->selection = holding(RH_SOL_GRIP_PICKED, card);
        if (typed && move.to != RH_SOL_NOWHERE)
            focus_top_of(&turn->table, move.to, response);
    } else if (intent.kind == RH_SOL_INTENT_BALK) {
        balk(turn, card, typed, response);
    } else if (intent.kind == RH_SOL_INTENT_REFUSE) {
        refuse(turn, move, response);
    }
}

static void add_errand(const RhSolTurn *turn, Errand errand, RhActions *actions)
{
    if (errand == ERRAND_FINISH)
        turn->referee->finish(turn->view, actions);
    else if (errand == ERRAND_SEND_UP)
        turn->referee->send_up(turn->view, RH_SOL_SEND_ASKED, actions);
}

static void run_errand(const RhSolTurn *turn, Errand errand, RhResponse *response)
{
    response->selection = (RhSelection){0};
    response->errand = errand;
    add_errand(turn, errand, &response->actions);
    if (response->actions.len == 0 && rh_sol_sends_up(&turn->table.form))
        rh_response_say(response, RH_VOICE_REMARK, _("No card is safe to send up."));
}

static RhSolTouch meaning_of(const RhSituation *situation, RhTouch touch)
{
    if (touch != RH_TOUCH_CLICK)
        return touch == RH_TOUCH_KEY ? RH_SOL_TOUCH_KEY : RH_SOL_TOUCH_SECOND;
    return rh_sol_preference(situation->frame, RH_SOL_PREFER_CLICK) == RH_SOL_CLICK_PICKS
               ? RH_SOL_TOUCH_PICK
               : RH_SOL_TOUCH_MOVE;
}

void rh_sol_press(const RhSituation *situation, const RhSprite *sprite, RhTouch touch,
                  RhResponse *response)
{
    const RhSolTurn *turn = situation->memo;

    if (touch == RH_TOUCH_SECONDARY)
        run_errand(turn, ERRAND_SEND_UP, response);
    else if (touch == RH_TOUCH_DROP || !sprite)
        response->selection = (RhSelection){0};
    else
        obey(turn,
             rh_sol_hand_touch(turn, picked_card(situation), sprite->kind, sprite->value,
                               meaning_of(situation, touch)),
             touch == RH_TOUCH_KEY, response);
}

gboolean rh_sol_lift(const RhSituation *situation, const RhSprite *sprite, RhLift *lift)
{
    const RhSolTurn *turn = situation->memo;

    if (sprite->kind != RH_SOL_SPRITE_CARD || !turn->table.cards[sprite->value].lifts)
        return FALSE;
    lift->start.selection = holding(RH_SOL_GRIP_DRAGGED, sprite->value);
    lift->slip = SLIP;
    rh_sol_add_drop_targets(lift, turn, situation->frame, sprite->value);
    return TRUE;
}

gboolean rh_sol_cancel(const RhSituation *situation, RhResponse *response)
{
    response->selection = (RhSelection){0};
    return situation->selection.values[GRIP] != RH_SOL_GRIP_NONE;
}

void rh_sol_arrive(const RhSolReferee *referee, const RhSituation *situation, RhResponse *response)
{
    const int followed = situation->selection.values[FOLLOWED];
    RhSolTable table = {0};

    if (!followed) {
        response->selection = (RhSelection){0};
        return;
    }
    referee->describe(situation->view, FALSE, &table);
    focus_top_of(&table, followed - 1, response);
}

void rh_sol_automate(const RhSituation *situation, int errand, RhActions *actions)
{
    const RhSolTurn *turn = situation->memo;
    const RhSolReferee *referee = turn->referee;
    const RhSolAutomatic chosen = rh_sol_preference(situation->frame, RH_SOL_PREFER_AUTOMATIC);
    const RhSolAutomatic wanted =
        chosen == RH_SOL_AUTOMATIC_USUAL ? referee->usual_automatic : chosen;

    add_errand(turn, errand, actions);
    /* The game, and its clock, start with the player's own first move. */
    if (actions->len > 0 || wanted == RH_SOL_AUTOMATIC_NEVER ||
        referee->standing(turn->view).moves == 0)
        return;
    if (referee->finish(turn->view, NULL) == RH_SOL_FINISH_FREE)
        referee->finish(turn->view, actions);
    else if (wanted != RH_SOL_AUTOMATIC_FINISH)
        referee->send_up(turn->view,
                         wanted == RH_SOL_AUTOMATIC_ALL ? RH_SOL_SEND_ALL : RH_SOL_SEND_SAFE,
                         actions);
}

void rh_sol_fill_overlay(const RhSituation *situation, const RhActions *preview, gpointer data)
{
    const RhSolTurn *turn = situation->memo;
    RhSolOverlay *overlay = data;

    overlay->grip = situation->selection.values[GRIP];
    overlay->card = situation->selection.values[CARD];
    if (overlay->grip == RH_SOL_GRIP_PICKED) {
        overlay->landings = rh_sol_hand_landings(turn, overlay->card);
    } else if (overlay->grip == RH_SOL_GRIP_DRAGGED && preview->len > 0) {
        const RhSolMove move = turn->referee->move_of(turn->view, preview->items);

        /* A pair is named in either order. */
        overlay->landings =
            rh_sol_bit(move.to == turn->table.cards[overlay->card].place ? move.from : move.to);
    }
    overlay->hinted = situation->hint.len > 0;
    if (overlay->hinted)
        overlay->hint = turn->referee->move_of(turn->view, situation->hint.items);
}

/* ---- Commands ---- */

static gboolean can_act(const RhSituation *situation)
{
    return situation->can_act;
}

static gboolean can_send_up(const RhSituation *situation)
{
    return situation->can_act && ((const RhSolTurn *)situation->memo)->can_send_up;
}

static gboolean can_finish(const RhSituation *situation)
{
    return situation->can_act && ((const RhSolTurn *)situation->memo)->can_finish;
}

static void send_up(const RhSituation *situation, int argument, RhResponse *response)
{
    run_errand(situation->memo, ERRAND_SEND_UP, response);
}

static void finish(const RhSituation *situation, int argument, RhResponse *response)
{
    run_errand(situation->memo, ERRAND_FINISH, response);
}

static void draw(const RhSituation *situation, int argument, RhResponse *response)
{
    const RhSolTurn *turn = situation->memo;

    if (turn->table.form.has_button || rh_sol_places(&turn->table, RH_SOL_STOCK) > 0)
        obey(turn, rh_sol_hand_touch(turn, RH_SOL_NO_CARD, RH_SOL_SPRITE_DRAW, 0, RH_SOL_TOUCH_KEY),
             TRUE, response);
}

/* Only piles that are fanned bear numbers. */
static void name_pile(const RhSituation *situation, int number, RhResponse *response)
{
    const RhSolTurn *turn = situation->memo;

    if (number >= 1 && number <= rh_sol_places(&turn->table, RH_SOL_PILE) &&
        rh_sol_fans_piles(turn->table.form.style))
        obey(turn, rh_sol_hand_name(turn, picked_card(situation), number - 1), TRUE, response);
}

static void name_role(const RhSituation *situation, int role, RhResponse *response)
{
    const RhSolTurn *turn = situation->memo;
    const int held = picked_card(situation);

    if (role == RH_SOL_FOUNDATION && held == RH_SOL_NO_CARD)
        run_errand(turn, ERRAND_SEND_UP, response);
    else if (role >= 0 && role < RH_SOL_ROLES)
        obey(turn, rh_sol_hand_name_role(turn, held, (RhSolRole)role), TRUE, response);
}

static gboolean can_go_back(const RhSituation *situation)
{
    return situation->can_act && situation->status.begun && situation->status.can_ask;
}

static void go_back(const RhSituation *situation, int argument, RhResponse *response)
{
    response->request = RH_REQUEST_BACK_TO_WINNABLE;
}

static void ask_number(const RhSituation *situation, int argument, RhResponse *response)
{
    response->request = RH_REQUEST_DEAL_BY_NUMBER;
}

static void copy_deal(const RhSituation *situation, int argument, RhResponse *response)
{
    response->request = RH_REQUEST_COPY_DEAL;
}

static void paste_deal(const RhSituation *situation, int argument, RhResponse *response)
{
    response->request = RH_REQUEST_PASTE_DEAL;
}

static const char *const role_words[RH_SOL_ROLES + 1] = {"pile",  "cell",  "reserve",
                                                         "waste", "stock", "foundation"};

const RhCommand rh_sol_commands[] = {
    {"pile", name_pile, .numbered = TRUE, .is_enabled = can_act},
    {"place", name_role, .words = role_words, .is_enabled = can_act},
    {"draw", draw, .is_enabled = can_act},
    {"send-up", send_up, .is_enabled = can_send_up},
    {"finish", finish, .is_enabled = can_finish},
    {"back-to-winnable", go_back, .is_enabled = can_go_back},
    {"deal-number", ask_number},
    {"copy-deal", copy_deal},
    {"paste-deal", paste_deal},
    {0},
};

const RhKeyBinding rh_sol_keys[] = {
    {"1|KP_1", "table.pile(1)"},
    {"2|KP_2", "table.pile(2)"},
    {"3|KP_3", "table.pile(3)"},
    {"4|KP_4", "table.pile(4)"},
    {"5|KP_5", "table.pile(5)"},
    {"6|KP_6", "table.pile(6)"},
    {"7|KP_7", "table.pile(7)"},
    {"8|KP_8", "table.pile(8)"},
    {"9|KP_9", "table.pile(9)"},
    {"0|KP_0", "table.pile(10)"},
    {"c", "table.place::cell"},
    {"r", "table.place::reserve"},
    {"w", "table.place::waste"},
    {"s", "table.place::stock"},
    {"f", "table.place::foundation"},
    {"d", "table.draw"},
    {"a", "table.finish"},
    {"<Control>d", "table.deal-number"},
    {"<Control>c", "table.copy-deal"},
    {"<Control>v", "table.paste-deal"},
    {0},
};

static const RhMenuItem deal_menu[] = {
    {N_("Deal by _Number…"), "table.deal-number", "<Control>d"},
    {N_("_Copy Deal"), "table.copy-deal", "<Control>c"},
    {N_("_Paste Deal"), "table.paste-deal", "<Control>v"},
    {0},
};

const RhMenuItem rh_sol_menu[] = {
    {N_("_Back to the Last Winnable Position"), "table.back-to-winnable"},
    {NC_("menu", "_Deal"), .submenu = deal_menu},
    {0},
};
