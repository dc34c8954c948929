#include "games/klondike/bots/post-mortem.h"

#include "engine/language.h"
#include "engine/text.h"
#include "games/klondike/state/knowledge.h"

enum { LINE_BUDGET = 2000000, MAX_POSITIONS = 1500, LONGEST_LINE_SHOWN = 40 };

typedef enum { STOCK_ORDER, PLACE_TAKEN, TOO_SOON, MOVE_ORDER } Fault;

const RhCause rh_kl_causes[] = {
    [STOCK_ORDER] = {"stock-order", N_("Putting a stock card out of reach"),
                     N_("Drawing and playing from the waste decide which cards come to the top. "
                        "Look at what you still need first.")},
    [PLACE_TAKEN] = {"place-taken", N_("Taking another card’s place"),
                     N_("Each place holds one card. Keep it for the one that turns up a face-down "
                        "card.")},
    [TOO_SOON] = {"too-soon", N_("Playing a card too soon"),
                  N_("A card that has gone up can hold no other. Keep it down while a lower card "
                     "may need it.")},
    [MOVE_ORDER] = {"move-order", N_("Moving in the wrong order"),
                    N_("Where there are two moves, make first the one that the other would "
                       "block.")},
    {0},
};

typedef struct {
    const RhKlPosition *before;
    RhKlPosition after;
    RhKlMove played;
    guint64 unseen;
    GArray *line; /* of RhKlMove: a win from `before` */
    guint shown;  /* how much of it makes the point */
    RhRemark *reason;
} Inquest;

static void title_loss(const Inquest *inquest)
{
    const RhKlMove move = inquest->played;
    const char *name = rh_kl_card_name(move.card);
    RhRemark *reason = inquest->reason;

    rh_kl_point_at_move(reason, inquest->before, move);
    if (rh_kl_move_is_draw(move))
        RH_FORMAT(reason->title, "%s", _("Drawing here lost the game"));
    else if (move.to == RH_KL_FOUNDATION)
        RH_FORMAT(reason->title, _("Sending the %s up lost the game"), name);
    else if (inquest->before->piles[move.to].count == 0)
        RH_FORMAT(reason->title, _("Putting the %s in an empty pile lost the game"), name);
    else
        RH_FORMAT(reason->title, _("Putting the %1$s on the %2$s lost the game"), name,
                  rh_kl_card_name(rh_kl_pile_top(&inquest->before->piles[move.to])));
}

/* The first move of the winning line that puts a card on `base`, or on an empty pile if that is
 * RH_KL_NO_CARD; −1 if the played card moves first. */
static int first_use_of(const Inquest *inquest, RhKlCard base)
{
    RhKlPosition position = *inquest->before;

    for (guint i = 0; i < inquest->line->len; i++) {
        const RhKlMove move = g_array_index(inquest->line, RhKlMove, i);

        if (move.card == inquest->played.card && base != move.card)
            break;
        if (move.to < RH_KL_PILES && rh_kl_pile_top(&position.piles[move.to]) == base)
            return (int)i;
        rh_kl_position_play(&position, move);
    }
    return -1;
}

/* The name of the card that a move of the winning line plays, or NULL if it was still unseen. */
static const char *cite(Inquest *inquest, int index)
{
    const RhKlCard card = g_array_index(inquest->line, RhKlMove, index).card;

    if (index < LONGEST_LINE_SHOWN)
        inquest->shown = MAX(inquest->shown, (guint)index + 1);
    if (inquest->unseen & rh_kl_card_bit(card))
        return NULL;
    rh_kl_point_at_card(inquest->reason, card);
    return rh_kl_card_name(card);
}

static gboolean tell_place_taken(Inquest *inquest)
{
    const int use =
        first_use_of(inquest, rh_kl_pile_top(&inquest->before->piles[inquest->played.to]));

    if (use < 0)
        return FALSE;

    const char *rival = cite(inquest, use);

    if (rival)
        rh_kl_remark_add(inquest->reason, _("The winning line keeps that place for the %s."),
                         rival);
    else
        rh_kl_remark_add(inquest->reason,
                         _("The winning line keeps that place for a card that had not shown yet."));
    return TRUE;
}

static gboolean tell_card_missed(Inquest *inquest)
{
    const int use = first_use_of(inquest, inquest->played.card);

    if (use < 0)
        return FALSE;

    const char *rider = cite(inquest, use);

    if (rider)
        rh_kl_remark_add(inquest->reason, _("The winning line keeps it down to hold the %s."),
                         rider);
    else
        rh_kl_remark_add(
            inquest->reason,
            _("The winning line keeps it down to hold a card that had not shown yet."));
    return TRUE;
}

/* The first card that the winning line takes from the waste is now out of reach. */
static gboolean tell_stock_shifted(Inquest *inquest)
{
    for (guint i = 0; i < inquest->line->len; i++) {
        const RhKlCard card = g_array_index(inquest->line, RhKlMove, i).card;
        const RhKlSpot spot = rh_kl_position_find(&inquest->after, card);

        if (card == inquest->played.card && card != RH_KL_NO_CARD)
            break;
        if (spot.place != RH_KL_WASTE && spot.place != RH_KL_STOCK)
            continue;
        if (rh_kl_draws_to_reach(&inquest->after, spot.index) >= 0)
            break;

        const char *name = cite(inquest, (int)i);

        if (name)
            rh_kl_remark_add(inquest->reason,
                             _("The winning line plays the %s, which drawing no longer brings to "
                               "the top."),
                             name);
        else
            rh_kl_remark_add(inquest->reason, _("The winning line plays a card from the stock that "
                                                "drawing no longer brings to the top."));
        return TRUE;
    }
    return FALSE;
}

static Fault tell_cause(Inquest *inquest)
{
    const RhKlMove move = inquest->played;

    if (tell_stock_shifted(inquest))
        return STOCK_ORDER;
    if (move.to < RH_KL_PILES && tell_place_taken(inquest))
        return PLACE_TAKEN;
    if (move.to == RH_KL_FOUNDATION && tell_card_missed(inquest))
        return TOO_SOON;
    if (inquest->before->draw > 1 && inquest->after.talon_count < inquest->before->talon_count) {
        rh_kl_remark_add(inquest->reason, _("Taking it from the waste now changes which cards come "
                                            "to the top later."));
        return STOCK_ORDER;
    }

    const char *first = cite(inquest, (int)inquest->shown - 1);

    if (first)
        rh_kl_remark_add(inquest->reason, _("The winning line plays the %s first."), first);
    else
        rh_kl_remark_add(inquest->reason, _("The winning line draws further first."));
    return MOVE_ORDER;
}

static void tell_instead(const RhKlPosition *position, RhKlMove move, RhJudgement *judgement)
{
    const char *name = rh_kl_card_name(move.card);

    if (rh_kl_move_is_draw(move))
        RH_FORMAT(judgement->instead, "%s",
                  position->waste_count == position->talon_count ? _("Turn the waste over")
                                                                 : _("Draw from the stock"));
    else if (move.to == RH_KL_FOUNDATION)
        RH_FORMAT(judgement->instead, _("Send the %s up to its foundation"), name);
    else if (position->piles[move.to].count == 0)
        RH_FORMAT(judgement->instead, _("Move the %s to an empty pile"), name);
    else
        RH_FORMAT(judgement->instead, _("Move the %1$s on to the %2$s"), name,
                  rh_kl_card_name(rh_kl_pile_top(&position->piles[move.to])));
}

/* Finds how few face-down cards each pile can ever have. FALSE if there is too much to try. */
static gboolean explore(const RhKlPosition *start, const RhSearch *search,
                        guint8 fewest[RH_KL_PILES])
{
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(RhKlPosition));
    g_autoptr(GHashTable) visited =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GArray) ways = rh_kl_ways_new();

    memset(fewest, RH_KL_PILES, RH_KL_PILES);
    g_array_append_vals(queue, start, 1);
    for (guint next = 0; next < queue->len; next++) {
        const RhKlPosition position = g_array_index(queue, RhKlPosition, next);

        for (int pile = 0; pile < RH_KL_PILES; pile++)
            fewest[pile] = MIN(fewest[pile], position.piles[pile].down);
        if (queue->len > MAX_POSITIONS || rh_search_stopped(search) ||
            !rh_kl_ways_find(&position, RH_KL_CARDS, ways))
            return FALSE;
        for (guint i = 0; i < ways->len; i++) {
            RhKlPosition *after = &g_array_index(ways, RhKlWay, i).after;

            for (RhKlCard card; (card = rh_kl_safe_card(after, 0)) != RH_KL_NO_CARD;)
                rh_kl_position_play(after, (RhKlMove){card, RH_KL_FOUNDATION});

            const guint64 class = rh_kl_position_class(after);

            if (g_hash_table_add(visited, g_memdup2(&class, sizeof class)))
                g_array_append_vals(queue, after, 1);
        }
    }
    return TRUE;
}

static void tell_consequence(const Inquest *inquest, const RhSearch *search)
{
    guint8 fewest[RH_KL_PILES];
    int worst = 0;

    if (!explore(&inquest->after, search, fewest))
        return;
    for (int pile = 1; pile < RH_KL_PILES; pile++) {
        if (fewest[pile] > fewest[worst])
            worst = pile;
    }
    if (fewest[worst] == 0)
        return;

    const RhKlPile *pile = &inquest->before->piles[worst];

    if (pile->down == fewest[worst]) {
        rh_kl_remark_add(inquest->reason,
                         _("However play goes on, the %1$s can never leave pile %2$d."),
                         rh_kl_card_name(pile->cards[pile->down]), worst + 1);
        rh_kl_point_at_card(inquest->reason, pile->cards[pile->down]);
    } else {
        rh_kl_remark_add(inquest->reason,
                         ngettext("However play goes on, %1$d card stays face down in pile %2$d.",
                                  "However play goes on, %1$d cards stay face down in pile %2$d.",
                                  fewest[worst]),
                         fewest[worst], worst + 1);
        rh_kl_point_at_place(inquest->reason, worst, RH_KL_NO_CARD);
    }
}

void rh_kl_post_mortem(RhKlOracle *oracle, const RhKlState *state, RhKlMove played,
                       const RhKlWay *better, RhJudgement *judgement)
{
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(RhKlMove));
    Inquest inquest = {
        .before = &state->position,
        .after = state->position,
        .played = played,
        .unseen = rh_kl_unseen_cards(state),
        .line = line,
        .shown = better->count,
        .reason = &judgement->reason,
    };

    rh_kl_position_play(&inquest.after, played);
    rh_kl_oracle_ask(oracle, &better->after, LINE_BUDGET, line);
    g_array_prepend_vals(line, better->moves, better->count);
    title_loss(&inquest);
    tell_instead(&state->position, better->moves[0], judgement);
    judgement->cause = &rh_kl_causes[tell_cause(&inquest)];
    tell_consequence(&inquest, oracle->search);
    for (guint i = 0; i < inquest.shown; i++)
        rh_actions_add(&judgement->better, rh_kl_action(g_array_index(line, RhKlMove, i)));
}
