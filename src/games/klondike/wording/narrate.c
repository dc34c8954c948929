#include "engine/language.h"
#include "games/klondike/state/events.h"
#include "games/klondike/wording/telling.h"
#include "games/klondike/wording/words.h"

/* Says where a card that has just come free could go, if anywhere. Returns whether it could. */
static gboolean tell_prospect(const RhKlPosition *position, RhKlCard card, RhRemark *remark)
{
    if (rh_kl_position_can_go_up(position, card)) {
        rh_kl_remark_add(remark, _("The %s can go to its foundation."), rh_kl_card_name(card));
        return TRUE;
    }
    for (int to = 0; to < RH_KL_PILES; to++) {
        const RhKlPile *pile = &position->piles[to];

        if (!rh_kl_pile_accepts(pile, card))
            continue;
        if (pile->count == 0)
            rh_kl_remark_add(remark, _("The %s can fill an empty pile."), rh_kl_card_name(card));
        else
            rh_kl_remark_add(remark, _("The %1$s fits on the %2$s."), rh_kl_card_name(card),
                             rh_kl_card_name(rh_kl_pile_top(pile)));
        return TRUE;
    }
    return FALSE;
}

static void tell_deal(const RhKlState *state, const RhKlEvent *event, RhRemark *remark)
{
    g_autoptr(GString) showing = g_string_new(NULL);
    RhKlPosition dealt;

    rh_kl_position_deal(&dealt, (const RhKlCard *)event->cards, state->position.draw);
    for (int pile = 0; pile < RH_KL_PILES; pile++) {
        rh_text_append_item(showing, rh_kl_card_name(rh_kl_pile_top(&dealt.piles[pile])));
        rh_kl_point_at_card(remark, rh_kl_pile_top(&dealt.piles[pile]));
    }
    RH_FORMAT(remark->title, "%s",
              dealt.draw == 1 ? _("The cards are dealt for draw one")
                              : _("The cards are dealt for draw three"));
    rh_kl_remark_add(remark, _("The piles show %s."), showing->str);
}

static void tell_draw(const RhKlState *state, const RhKlEvent *event, RhRemark *remark)
{
    const RhKlPosition *position = &state->position;
    const RhKlCard *cards = (const RhKlCard *)event->cards;
    const RhKlCard top = cards[CLAMP(event->count, 1, 3) - 1];

    if (event->count <= 1)
        RH_FORMAT(remark->title, _("The %s is drawn"), rh_kl_card_name(top));
    else if (event->count == 2)
        RH_FORMAT(remark->title, _("The %1$s is drawn, on top of the %2$s"), rh_kl_card_name(top),
                  rh_kl_card_name(cards[0]));
    else
        RH_FORMAT(remark->title, _("The %1$s is drawn, on top of the %2$s and %3$s"),
                  rh_kl_card_name(top), rh_kl_card_name(cards[1]), rh_kl_card_name(cards[0]));
    rh_kl_point_at_card(remark, top);
    if (top < RH_KL_CARDS)
        tell_prospect(position, top, remark);
    if (position->waste_count + event->count == position->talon_count)
        rh_kl_remark_add(remark, _("That is the end of the stock."));
}

static void tell_cost(int points, RhRemark *remark)
{
    if (points >= 0)
        return;
    remark->tone = RH_TONE_WARNING;
    rh_kl_remark_add(remark, ngettext("It costs %d point.", "It costs %d points.", -points),
                     -points);
}

static void tell_redeal(const RhKlState *state, const RhKlEvent *event, RhRemark *remark)
{
    const int count = state->position.talon_count;
    const int draws_in_pass = (count + state->position.draw - 1) / state->position.draw;

    RH_FORMAT(remark->title, "%s", _("The waste is turned over"));
    rh_kl_remark_add(remark,
                     ngettext("%d card goes back to the stock.",
                              "%d cards go back to the stock, in the same order.", count),
                     count);
    tell_cost(event->points, remark);
    if (state->position.passes == 2)
        rh_kl_remark_add(remark, _("This is the last pass."));
    if (state->idle > draws_in_pass) {
        remark->tone = RH_TONE_WARNING;
        rh_kl_remark_add(remark, _("The last pass made no progress."));
    }
    rh_kl_point_at_place(remark, RH_KL_STOCK, RH_KL_NO_CARD);
}

static void title_move_to_pile(const RhKlPosition *before, RhKlMove move, RhKlSpot from,
                               RhRemark *remark)
{
    const char *name = rh_kl_card_name(move.card);
    const RhKlCard base = rh_kl_pile_top(&before->piles[move.to]);
    const int riders =
        from.place < RH_KL_PILES ? before->piles[from.place].count - from.index - 1 : 0;

    if (base == RH_KL_NO_CARD && riders > 0)
        RH_FORMAT(remark->title,
                  ngettext("The %1$s takes %2$d card with it to empty pile %3$d",
                           "The %1$s takes %2$d cards with it to empty pile %3$d", riders),
                  name, riders, move.to + 1);
    else if (base == RH_KL_NO_CARD)
        RH_FORMAT(remark->title, _("The %1$s fills empty pile %2$d"), name, move.to + 1);
    else if (riders > 0)
        RH_FORMAT(remark->title,
                  ngettext("The %1$s takes %2$d card with it on to the %3$s",
                           "The %1$s takes %2$d cards with it on to the %3$s", riders),
                  name, riders, rh_kl_card_name(base));
    else if (from.place == RH_KL_WASTE)
        RH_FORMAT(remark->title, _("The %1$s goes from the waste on to the %2$s"), name,
                  rh_kl_card_name(base));
    else if (from.place == RH_KL_FOUNDATION)
        RH_FORMAT(remark->title, _("The %1$s comes back down on to the %2$s"), name,
                  rh_kl_card_name(base));
    else
        RH_FORMAT(remark->title, _("The %1$s moves on to the %2$s"), name, rh_kl_card_name(base));
}

static void title_move_up(RhKlCard card, RhRemark *remark)
{
    const char *name = rh_kl_card_name(card);

    remark->tone = RH_TONE_GOOD;
    if (rh_kl_card_rank(card) == RH_KL_ACE)
        RH_FORMAT(remark->title, _("The %s starts its foundation"), name);
    else if (rh_kl_card_rank(card) == RH_KL_KING)
        RH_FORMAT(remark->title, _("The %s completes its foundation"), name);
    else
        RH_FORMAT(remark->title, _("The %s goes up to its foundation"), name);
}

static void tell_pile_left(const RhKlPosition *after, const RhKlEvent *event, RhRemark *remark)
{
    const RhKlCard top = rh_kl_pile_top(&after->piles[event->from]);

    if (event->turned != RH_UNKNOWN) {
        remark->tone = RH_TONE_GOOD;
        rh_kl_remark_add(remark, _("That turns up the %1$s in pile %2$d."),
                         rh_kl_card_name((RhKlCard)event->turned), event->from + 1);
        rh_kl_point_at_card(remark, (RhKlCard)event->turned);
    } else if (top == RH_KL_NO_CARD) {
        /* An empty pile matters only while a king may still want one. */
        if (rh_kl_card_rank((RhKlCard)event->card) == RH_KL_KING ||
            rh_kl_cards_down(after) + after->talon_count == 0)
            return;
        rh_kl_remark_add(remark, _("That empties pile %d for a king."), event->from + 1);
        rh_kl_point_at_place(remark, event->from, RH_KL_NO_CARD);
    } else if (event->to != RH_KL_FOUNDATION && rh_kl_position_can_go_up(after, top)) {
        rh_kl_remark_add(remark, _("That frees the %s to go up."), rh_kl_card_name(top));
        rh_kl_point_at_card(remark, top);
    }
}

static void tell_waste_left(const RhKlPosition *after, RhRemark *remark)
{
    if (after->talon_count == 0)
        rh_kl_remark_add(remark, _("The stock and the waste are used up."));
    else if (after->waste_count > 0)
        tell_prospect(after, rh_kl_position_waste_top(after), remark);
}

/* Says so if the move gives a run that hides cards its first place to go. */
static void tell_opening(const RhKlPosition *before, const RhKlPosition *after, RhKlMove move,
                         RhRemark *remark)
{
    for (int from = 0; from < RH_KL_PILES; from++) {
        const RhKlPile *pile = &after->piles[from];
        const RhKlCard card = pile->cards[pile->down];
        gboolean could = FALSE;

        if (pile->down == 0 || card >= RH_KL_CARDS ||
            !rh_kl_pile_accepts(&after->piles[move.to], card))
            continue;
        for (int to = 0; to < RH_KL_PILES; to++)
            could |= rh_kl_pile_accepts(&before->piles[to], card);
        if (could)
            continue;
        rh_kl_remark_add(remark, _("Now the %1$s in pile %2$d has somewhere to go."),
                         rh_kl_card_name(card), from + 1);
        rh_kl_point_at_card(remark, card);
        return;
    }
}

static void tell_move(const RhKlState *state, const RhKlEvent *event, RhRemark *remark)
{
    const RhKlMove move = {(RhKlCard)event->card, (guint8)event->to};
    const RhKlPosition before = rh_kl_state_seen(state);
    const RhKlSpot from = rh_kl_position_find(&before, move.card);
    RhKlPosition after = before;

    g_return_if_fail(from.place == event->from && rh_kl_position_allows(&before, move));
    rh_kl_position_play(&after, move);
    rh_kl_point_at_move(remark, &before, move);
    if (move.to == RH_KL_FOUNDATION)
        title_move_up(move.card, remark);
    else
        title_move_to_pile(&before, move, from, remark);
    if (from.place < RH_KL_PILES)
        tell_pile_left(&after, event, remark);
    if (move.to < RH_KL_PILES)
        tell_opening(&before, &after, move, remark);
    if (from.place == RH_KL_WASTE)
        tell_waste_left(&after, remark);
    tell_cost(event->points, remark);
}

static void tell_cleared(const RhKlState *state, const RhKlEvent *event, RhRemark *remark)
{
    const int down = rh_kl_cards_down(&state->position);

    remark->tone = RH_TONE_GOOD;
    rh_kl_point_at_place(remark, event->from, RH_KL_NO_CARD);
    if (down == 0) {
        RH_FORMAT(remark->title, "%s", _("Every card in the piles is face up"));
        return;
    }
    RH_FORMAT(remark->title, _("Pile %d has nothing left to hide"), event->from + 1);
    rh_kl_remark_add(remark,
                     ngettext("%d card is still face down in another pile.",
                              "%d cards are still face down elsewhere.", down),
                     down);
}

void rh_kl_narrate(const RhState *view, const RhEvent *event, const RhAudience *audience,
                   RhRemark *remark)
{
    const RhKlState *state = rh_kl_state(view);
    const RhKlEvent *happened = rh_kl_event(event);

    switch (happened->type) {
    case RH_KL_EVENT_DEAL:
        tell_deal(state, happened, remark);
        break;
    case RH_KL_EVENT_DRAW:
        tell_draw(state, happened, remark);
        break;
    case RH_KL_EVENT_REDEAL:
        tell_redeal(state, happened, remark);
        break;
    case RH_KL_EVENT_MOVE:
        tell_move(state, happened, remark);
        break;
    case RH_KL_EVENT_CLEARED:
        tell_cleared(state, happened, remark);
        break;
    default:
        rh_kl_result(view, audience, remark);
    }
}
