#include "games/patience/bots/post-mortem.h"

#include "engine/language.h"
#include "engine/text.h"
#include "games/patience/rules/score.h"
#include "games/patience/solver/key.h"
#include "games/patience/solver/table.h"
#include "games/patience/state/play.h"
#include "games/patience/wording/words.h"

#include <string.h>

enum { MOST_POSITIONS = 40000, NEXT_FEW_MOVES = 5 };

typedef enum { CELL, WRONG_CARD, SPACE, COVERING, TOO_SOON, DRAWING, PAIRING, ORDER, GAP } Fault;

const RhCause rh_pt_causes[] = {
    [CELL] = {"cell", N_("Filling a free cell"),
              N_("Empty cells are what lets cards move. Fill one only when you can see how that "
                 "card gets out again.")},
    [WRONG_CARD] = {"wrong-card", N_("Putting the wrong card in a cell"),
                    N_("Cells are few. Spend one on a card that uncovers something you can use.")},
    [SPACE] = {"space", N_("Filling an empty pile"),
               N_("An empty pile is room to work in. Keep it for a card that frees others.")},
    [COVERING] = {"covering", N_("Building on the wrong card"),
                  N_("A move that fits can still bury a card, or take a place that another card "
                     "needs. Look at what it covers first.")},
    [TOO_SOON] = {"too-soon", N_("Playing a card too soon"),
                  N_("A card that has gone up can hold no other. Keep it down while a lower card "
                     "may need it.")},
    [DRAWING] = {"drawing", N_("Drawing too soon"),
                 N_("New cards cover the old ones. Make the useful moves before you draw.")},
    [PAIRING] = {"pairing", N_("Taking the wrong pair"),
                 N_("Before you pair two cards, see that their twins can still find partners.")},
    [ORDER] = {"order", N_("Playing cards in the wrong order"),
               N_("Where two cards fit, follow each run ahead, and save the ranks that are "
                  "scarce.")},
    [GAP] = {"gap", N_("Filling the wrong gap"),
             N_("Each move leaves a new gap. Choose the one that another card can fill.")},
    {0},
};

/* What holds in every position that play can reach. */
typedef struct {
    int fewest_left;
    gboolean any_move;
    guint8 moves[RH_PT_MOST_CARDS]; /* by id: whether the card ever leaves its place */
} Future;

static void note_move(const RhPtPosition *before, RhPtMove move, Future *future)
{
    if (move.verb != RH_PT_MOVE && move.verb != RH_PT_REMOVE)
        return;
    for (int count = 1; count <= MAX(move.count, 1); count++)
        future->moves[before->ids[rh_pt_index(before, move.from, count)]] = TRUE;
    if (move.verb == RH_PT_REMOVE && move.to != RH_PT_NOWHERE)
        future->moves[before->ids[rh_pt_index(before, move.to, 1)]] = TRUE;
}

/* Tries every legal move, with no short cut. FALSE if there are too many. */
static gboolean explore(const RhPtRules *rules, const RhPtPosition *start, Future *future)
{
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof *start);
    g_auto(RhPtTable) met = rh_pt_table_new(0);
    RhPtMove moves[RH_PT_MOST_MOVES];
    int positions = 0;

    *future = (Future){G_MAXINT};
    g_array_append_vals(stack, start, 1);
    while (stack->len > 0 && positions < MOST_POSITIONS) {
        const RhPtPosition position = g_array_index(stack, RhPtPosition, stack->len - 1);

        g_array_set_size(stack, stack->len - 1);
        future->fewest_left = MIN(future->fewest_left, rh_pt_cards_left(rules, &position));
        for (int i = rh_pt_list_moves(rules, &position, moves, RH_PT_MOST_MOVES); i-- > 0;) {
            RhPtPosition after = position;

            future->any_move = TRUE;
            note_move(&position, moves[i], future);
            rh_pt_play(rules, &after, moves[i]);
            if (rh_pt_table_visit(&met, rh_pt_position_key(rules, &after), 0)) {
                g_array_append_val(stack, after);
                positions++;
            }
        }
    }
    return stack->len == 0;
}

/* The face-up card that never moves and holds down most others. A redeal moves cards by itself, and
 * of two cards that are alike the search may have moved only one. */
static void tell_stuck_card(const RhPtRules *rules, const RhPtPosition *after, const Future *future,
                            RhRemark *reason)
{
    int stuck = -1, most = -1;

    RH_PT_EACH (pile, rules, RH_PT_PILE) {
        for (int count = 1; count <= rh_pt_face_up(after, pile); count++) {
            const int index = rh_pt_index(after, pile, count);
            const int held =
                rules->has_shape ? rules->shape_row[pile] : rh_pt_size(after, pile) - count;

            if (!future->moves[after->ids[index]] && held > most) {
                most = held;
                stuck = index;
            }
        }
    }
    if (stuck < 0 || rules->redeal != RH_PT_REDEAL_NONE || rules->has_twins)
        return;
    rh_pt_remark_add(
        reason, _("After it, the %s is stuck for good: no series of moves gets it off its pile."),
        rh_pt_card_name(after->cards[stuck]));
    rh_pt_point_at_card(reason, after, stuck);
}

static Fault fault_of(const RhPtRules *rules, const RhPtPosition *position, RhPtMove move)
{
    if (move.verb == RH_PT_DRAW || move.verb == RH_PT_REDEAL)
        return DRAWING;
    if (move.verb == RH_PT_REMOVE)
        return move.to == RH_PT_NOWHERE ? ORDER : PAIRING;
    if (rh_pt_role(rules, move.to) == RH_PT_FOUNDATION)
        return rules->goal == RH_PT_GOAL_CHAIN ? ORDER : TOO_SOON;
    if (rh_pt_role(rules, move.to) == RH_PT_CELL)
        return CELL;
    if (rules->goal == RH_PT_GOAL_ROWS)
        return GAP;
    return rh_pt_size(position, move.to) == 0 ? SPACE : COVERING;
}

static void name_loss(const RhPtRules *rules, const RhPtPosition *position, RhPtMove move,
                      RhRemark *reason)
{
    const Fault fault = fault_of(rules, position, move);

    if (fault == DRAWING) {
        RH_FORMAT(reason->title, "%s",
                  move.verb == RH_PT_DRAW ? _("Drawing here lost the game")
                                          : _("Redealing here lost the game"));
        return;
    }

    const char *name = rh_pt_card_name(rh_pt_move_card(position, move));

    if (fault == PAIRING)
        RH_FORMAT(reason->title, _("Pairing the %1$s with the %2$s lost the game"), name,
                  rh_pt_card_name(rh_pt_top(position, move.to)));
    else if (fault == ORDER || fault == TOO_SOON)
        RH_FORMAT(reason->title, _("Playing the %s now lost the game"), name);
    else if (fault == CELL && rh_pt_count_empty(rules, position, RH_PT_CELL) == 1)
        RH_FORMAT(reason->title, _("Putting the %s in the last free cell lost the game"), name);
    else if (fault == CELL)
        RH_FORMAT(reason->title, _("Putting the %s in a cell lost the game"), name);
    else if (fault == GAP)
        RH_FORMAT(reason->title, _("Putting the %s in that gap lost the game"), name);
    else if (fault == SPACE)
        RH_FORMAT(reason->title, _("Putting the %s in an empty pile lost the game"), name);
    else
        RH_FORMAT(reason->title, _("Putting the %1$s on the %2$s lost the game"), name,
                  rh_pt_card_name(rh_pt_top(position, move.to)));
}

/* Whether a removal takes either card of an earlier one that was never made. */
static gboolean shares_card(const RhPtPosition *then, RhPtMove played, const RhPtPosition *now,
                            RhPtMove move)
{
    const RhPtCard cards[] = {rh_pt_top(now, move.from), rh_pt_top(now, move.to)};

    return played.verb == RH_PT_REMOVE && played.to != RH_PT_NOWHERE &&
           (memchr(cards, rh_pt_top(then, played.from), sizeof cards) ||
            memchr(cards, rh_pt_top(then, played.to), sizeof cards));
}

/* The first thing that the win does with the cards or the place that the move used up. */
static void tell_contrast(const RhPtState *state, RhPtMove played, const RhPtLine *win,
                          RhRemark *reason)
{
    const RhPtRules *rules = state->rules;
    const gboolean moved = played.verb == RH_PT_MOVE || played.verb == RH_PT_REMOVE;
    const gboolean takes_place =
        played.verb == RH_PT_MOVE && rh_pt_role(rules, played.to) != RH_PT_FOUNDATION;
    RhPtPosition position = state->position;

    for (guint i = 0; i < win->len; rh_pt_play(rules, &position, win->moves[i++])) {
        const RhPtMove move = win->moves[i];

        if (move.verb != RH_PT_MOVE && move.verb != RH_PT_REMOVE)
            continue;

        const char *name = rh_pt_card_name(rh_pt_move_card(&position, move));
        const gboolean same_card =
            moved && rh_pt_move_card(&position, move) == rh_pt_move_card(&state->position, played);

        if (takes_place && move.verb == RH_PT_MOVE && move.to == played.to && !same_card)
            rh_pt_remark_add(reason, _("The winning line keeps that place for the %s."), name);
        else if (moved && !takes_place && move.verb == RH_PT_MOVE &&
                 rh_pt_role(rules, move.to) == RH_PT_PILE &&
                 rh_pt_top(&position, move.to) == rh_pt_move_card(&state->position, played))
            rh_pt_remark_add(reason, _("The winning line keeps it down to hold the %s."), name);
        else if (move.verb == RH_PT_REMOVE && move.to != RH_PT_NOWHERE &&
                 shares_card(&state->position, played, &position, move))
            rh_pt_remark_add(reason, _("The winning line pairs the %1$s with the %2$s."), name,
                             rh_pt_card_name(rh_pt_top(&position, move.to)));
        else if (same_card && rules->goal == RH_PT_GOAL_CHAIN && rh_pt_size(&position, move.to) > 0)
            rh_pt_remark_add(reason, _("The winning line keeps it to follow the %s."),
                             rh_pt_card_name(rh_pt_top(&position, move.to)));
        else if (!moved || (takes_place && move.from == played.to))
            rh_pt_remark_add(reason, _("The winning line plays the %s first."), name);
        else if (!same_card)
            continue;
        return;
    }
}

/* Whether a line's first move uncovers a face-up card that one of the next few moves or builds on.
 */
static gboolean uses_uncovered(const RhPtRules *rules, RhPtPosition position, const RhPtLine *line)
{
    const RhPtMove first = line->moves[0];

    if (first.verb != RH_PT_MOVE || rh_pt_role(rules, first.from) != RH_PT_PILE ||
        rh_pt_face_up(&position, first.from) <= first.count)
        return FALSE;
    for (guint i = 1; i < MIN(line->len, NEXT_FEW_MOVES); i++) {
        const RhPtMove move = line->moves[i];

        if (move.verb == RH_PT_MOVE && (move.from == first.from || move.to == first.from))
            return TRUE;
    }
    return FALSE;
}

static void tell_instead(const RhPtRules *rules, const RhPtPosition *position, const RhPtLine *win,
                         RhJudgement *judgement)
{
    const RhPtMove move = win->moves[0];
    RhPtPosition after = *position;
    RhRemark words = {0};

    rh_pt_instruct(rules, position, move, &words);
    rh_pt_play(rules, &after, move);
    if (rh_pt_count_empty(rules, &after, RH_PT_CELL) >
        rh_pt_count_empty(rules, position, RH_PT_CELL))
        /* Translators: %s is an instruction, such as “Move the 7♠ on to the 8♥”. */
        RH_FORMAT(judgement->instead, _("%s, which frees a cell"), words.title);
    else if (!rules->has_shape && rules->goal != RH_PT_GOAL_ROWS &&
             rh_pt_count_empty(rules, &after, RH_PT_PILE) >
                 rh_pt_count_empty(rules, position, RH_PT_PILE))
        /* Translators: %s is an instruction, such as “Move the 7♠ on to the 8♥”. */
        RH_FORMAT(judgement->instead, _("%s, which empties a pile"), words.title);
    else if (uses_uncovered(rules, *position, win) && rh_pt_size(&after, move.from) > 0)
        /* Translators: an instruction, such as “Move the 7♠ on to the 8♥”, and a card. */
        RH_FORMAT(judgement->instead, _("%1$s, to get at the %2$s"), words.title,
                  rh_pt_card_name(rh_pt_top(&after, move.from)));
    else
        RH_FORMAT(judgement->instead, "%s", words.title);
}

void rh_pt_post_mortem(const RhPtState *state, RhPtMove played, const RhPtLine *win,
                       RhJudgement *judgement)
{
    const RhPtRules *rules = state->rules;
    RhRemark *reason = &judgement->reason;
    RhPtPosition after = state->position;
    Future future;

    rh_pt_play(rules, &after, played);
    name_loss(rules, &state->position, played, reason);
    rh_pt_point_at_move(reason, rules, &state->position, played);
    if (!explore(rules, &after, &future)) {
        rh_pt_remark_add(reason, "%s", _("After it, every line gets stuck."));
    } else if (!future.any_move) {
        rh_pt_remark_add(reason, "%s", _("After it, no card can move."));
    } else {
        tell_stuck_card(rules, &after, &future, reason);
        rh_pt_remark_add(reason,
                         ngettext("At best, %d card is left over.",
                                  "At best, %d cards are left over.", future.fewest_left),
                         future.fewest_left);
    }
    tell_contrast(state, played, win, reason);
    tell_instead(rules, &state->position, win, judgement);

    const Fault fault = fault_of(rules, &state->position, played);
    const gboolean cell_needed = fault_of(rules, &state->position, win->moves[0]) == CELL;

    judgement->cause = &rh_pt_causes[fault == CELL && cell_needed ? WRONG_CARD : fault];
}
