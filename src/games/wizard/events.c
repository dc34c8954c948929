#include "games/wizard/events.h"

#include "games/wizard/check.h"
#include "games/wizard/knowledge.h"

static void format_card(const RhRules *rules, int value, GString *word)
{
    g_string_append(word, rh_wz_card_text(value).text);
}

static gboolean parse_card(const RhRules *rules, const char *word, int *value)
{
    *value = rh_wz_parse_card(word);
    return *value >= 0;
}

static void format_suit(const RhRules *rules, int value, GString *word)
{
    g_string_append(word, rh_wz_suit_text(value));
}

static gboolean parse_suit(const RhRules *rules, const char *word, int *value)
{
    *value = rh_wz_parse_suit(word);
    return *value >= 0;
}

static const RhVocabulary card_words = {format_card, parse_card};
static const RhVocabulary suit_words = {format_suit, parse_suit};

#define SEAT(key) RH_VALUE(RhWzEvent, key, seat, .words = NULL)
#define NUMBER(key) RH_VALUE(RhWzEvent, key, value, .words = NULL)
#define CARD(key) RH_VALUE(RhWzEvent, key, card, .words = &card_words)
#define BIDS RH_LIST(RhWzEvent, "bids", bids, bid_count, .words = NULL)

const RhEventType rh_wz_event_types[RH_WZ_EVENT_TYPES] = {
    [RH_WZ_EVENT_DEAL] = {"deal", RH_EVENT_CHAPTER | RH_EVENT_TURN,
                          RH_FIELDS(
                              NUMBER("round"), SEAT("dealer"),
                              RH_LIST(RhWzEvent, "cards", cards, card_count, .words = &card_words),
                              CARD("turned"), RH_RNG(RhWzEvent, rng))},
    [RH_WZ_EVENT_TRUMP] = {"trump", RH_EVENT_PLAIN,
                           RH_FIELDS(SEAT("seat"),
                                     RH_VALUE(RhWzEvent, "suit", value, .words = &suit_words))},
    [RH_WZ_EVENT_BID] = {"bid", RH_EVENT_PLAIN, RH_FIELDS(SEAT("seat"), NUMBER("bid"))},
    [RH_WZ_EVENT_BIDS] = {"bids_in", RH_EVENT_PLAIN, RH_FIELDS(BIDS)},
    [RH_WZ_EVENT_LEAD] = {"lead", RH_EVENT_TURN, RH_FIELDS(SEAT("seat"), CARD("card"))},
    [RH_WZ_EVENT_PLAY] = {"play", RH_EVENT_ROUTINE, RH_FIELDS(SEAT("seat"), CARD("card"))},
    [RH_WZ_EVENT_TRICK] = {"trick", RH_EVENT_PLAIN, RH_FIELDS(SEAT("seat"), CARD("card"))},
    [RH_WZ_EVENT_SCORE] = {"score", RH_EVENT_KEY,
                           RH_FIELDS(BIDS, RH_LIST(RhWzEvent, "points", points, point_count,
                                                   .words = NULL))},
    [RH_WZ_EVENT_END] = {"game_ended", RH_EVENT_KEY},
};

/* Takes a card out of the deck. */
static gboolean draw_card(RhWzSet *gone, int card)
{
    const RhWzSet before = *gone;

    if (rh_wz_is_card(card))
        *gone = rh_wz_with(*gone, card);
    return *gone != before;
}

static gboolean deal_fits(const RhWzState *state, const RhWzEvent *event)
{
    const RhWzRound *round = &state->round;

    return event->value == round->number + 1 && event->value <= state->rules->rounds &&
           event->card_count == event->value * round->seats &&
           (state->phase == RH_WZ_PHASE_START
                ? event->seat >= 0 && event->seat < round->seats
                : state->phase == RH_WZ_PHASE_SCORED &&
                      event->seat == rh_wz_left_of(round, round->dealer, 1));
}

static gboolean fold_deal(RhWzState *state, const RhWzEvent *event)
{
    RhWzRound *round = &state->round;
    const gboolean turns = event->card_count < RH_WZ_CARDS;
    RhWzSet gone = 0;

    if (!deal_fits(state, event) ||
        (turns ? !draw_card(&gone, event->card) : event->card != RH_UNKNOWN))
        return FALSE;
    memset(round, 0, sizeof *round);
    memset(round->bids, RH_WZ_NO_BID, sizeof round->bids);
    memset(state->voids, 0, sizeof state->voids);
    memset(state->plays, 0, sizeof state->plays);
    memset(state->winners, 0, sizeof state->winners);
    round->seen = gone;
    round->seats = (gint8)state->rules->seats;
    round->number = event->value;
    round->dealer = event->seat;
    round->leader = (gint8)rh_wz_left_of(round, event->seat, 1);
    round->trump = (gint8)(turns ? rh_wz_suit(event->card) : RH_WZ_NO_SUIT);
    round->led = RH_WZ_NO_SUIT;
    for (int i = 0; i < event->card_count; i++) {
        const int seat = i / event->value, card = event->cards[i];

        if (rh_wz_hides_hand(state, seat) ? card != RH_UNKNOWN : !draw_card(&gone, card))
            return FALSE;
        if (card != RH_UNKNOWN)
            round->hands[seat] = rh_wz_with(round->hands[seat], card);
    }
    if (state->viewer == RH_ALL_SEEING)
        state->rng = event->rng;
    state->turned = event->card;
    state->play_count = 0;
    state->phase = event->card == RH_WZ_WIZARD ? RH_WZ_PHASE_TRUMP : RH_WZ_PHASE_BID;
    return TRUE;
}

static gboolean may(const RhWzState *state, const RhWzEvent *event, RhWzVerb verb, int value)
{
    const RhAction action = rh_wz_action(verb, value);

    return event->seat == rh_wz_to_act((const RhState *)state) &&
           rh_wz_check((const RhState *)state, &action, NULL);
}

static gboolean may_bid(const RhWzState *state, const RhWzEvent *event)
{
    if (!rh_wz_hides_bid(state, event->seat, RH_WZ_PHASE_BID))
        return may(state, event, RH_WZ_DO_BID, event->value);
    /* No bid is banned where bids are concealed, so 0 stands for any. */
    return event->value == RH_UNKNOWN && may(state, event, RH_WZ_DO_BID, 0);
}

static gboolean may_play(const RhWzState *state, const RhWzEvent *event)
{
    if (!rh_wz_hides_hand(state, event->seat))
        return may(state, event, RH_WZ_DO_PLAY, event->card);
    if (state->phase != RH_WZ_PHASE_PLAY || event->seat != rh_wz_next_to_play(&state->round) ||
        !rh_wz_is_card(event->card))
        return FALSE;
    return rh_wz_unseen(state) & rh_wz_slots(event->card) &&
           (event->card >= RH_WZ_WIZARD ||
            !(state->voids[event->seat] >> event->card / RH_WZ_RANKS & 1));
}

static gboolean fold_play(RhWzState *state, const RhWzEvent *event)
{
    RhWzRound *round = &state->round;

    if (!may_play(state, event) || (event->type == RH_WZ_EVENT_LEAD) != (round->count == 0))
        return FALSE;
    if (rh_wz_suit_set(round->led) && event->card < RH_WZ_WIZARD &&
        rh_wz_suit(event->card) != round->led)
        state->voids[event->seat] |= 1U << (round->led & 3);
    state->plays[state->play_count++] = (RhWzPlay){event->seat, event->card};
    rh_wz_put_down(round, event->card);
    if (round->count == round->seats)
        state->phase = RH_WZ_PHASE_TRICK_FULL;
    return state->viewer == RH_ALL_SEEING || rh_wz_can_be_dealt(state);
}

static gboolean fold_trick(RhWzState *state, const RhWzEvent *event)
{
    RhWzRound *round = &state->round;

    if (state->phase != RH_WZ_PHASE_TRICK_FULL || event->seat != round->best_seat ||
        event->card != round->best_card)
        return FALSE;
    state->winners[round->tricks] = event->seat;
    rh_wz_collect(round);
    state->phase = round->tricks == round->number ? RH_WZ_PHASE_PLAYED_OUT : RH_WZ_PHASE_PLAY;
    return TRUE;
}

/* Whether an event lists the bids as the viewer knows them in the `next` phase. A view learns those
 * that were concealed until then. */
static gboolean show_bids(RhWzState *state, const RhWzEvent *event, RhWzPhase next)
{
    RhWzRound *round = &state->round;

    for (int seat = 0; seat < round->seats; seat++) {
        const int bid = event->bids[seat];

        if (round->bids[seat] == RH_UNKNOWN && !rh_wz_hides_bid(state, seat, next)) {
            if (bid < 0 || bid > round->number)
                return FALSE;
            round->bids[seat] = (gint8)bid;
        }
        if (bid != round->bids[seat])
            return FALSE;
    }
    return event->bid_count == round->seats;
}

static gboolean fold_score(RhWzState *state, const RhWzEvent *event)
{
    const RhWzRound *round = &state->round;

    if (state->phase != RH_WZ_PHASE_PLAYED_OUT || !show_bids(state, event, RH_WZ_PHASE_SCORED) ||
        event->point_count != round->seats)
        return FALSE;
    for (int seat = 0; seat < round->seats; seat++) {
        if (event->points[seat] != rh_wz_points(round->bids[seat], round->taken[seat]))
            return FALSE;
        state->sheet[state->scored][seat] = (RhWzEntry){round->bids[seat], round->taken[seat]};
        state->totals[seat] = (gint16)(state->totals[seat] + event->points[seat]);
    }
    state->scored++;
    state->phase = RH_WZ_PHASE_SCORED;
    return TRUE;
}

static gboolean enter(RhWzState *state, RhWzPhase phase)
{
    state->phase = phase;
    return TRUE;
}

gboolean rh_wz_fold(RhState *state, const RhEvent *event)
{
    RhWzState *game = (RhWzState *)state;
    RhWzRound *round = &game->round;
    const RhWzEvent *own = rh_wz_event(event);

    switch (own->type) {
    case RH_WZ_EVENT_DEAL:
        return fold_deal(game, own);
    case RH_WZ_EVENT_TRUMP:
        if (!may(game, own, RH_WZ_DO_TRUMP, own->value))
            return FALSE;
        round->trump = own->value;
        return enter(game, RH_WZ_PHASE_BID);
    case RH_WZ_EVENT_BID:
        if (!may_bid(game, own))
            return FALSE;
        round->bids[own->seat] = own->value;
        return enter(game, own->seat == round->dealer ? RH_WZ_PHASE_BIDS_IN : RH_WZ_PHASE_BID);
    case RH_WZ_EVENT_BIDS:
        return game->phase == RH_WZ_PHASE_BIDS_IN && show_bids(game, own, RH_WZ_PHASE_PLAY) &&
               enter(game, RH_WZ_PHASE_PLAY);
    case RH_WZ_EVENT_LEAD:
    case RH_WZ_EVENT_PLAY:
        return fold_play(game, own);
    case RH_WZ_EVENT_TRICK:
        return fold_trick(game, own);
    case RH_WZ_EVENT_SCORE:
        return fold_score(game, own);
    case RH_WZ_EVENT_END:
        return game->phase == RH_WZ_PHASE_SCORED && game->scored == game->rules->rounds &&
               enter(game, RH_WZ_PHASE_OVER);
    default:
        return FALSE;
    }
}

const char *rh_wz_audit(const RhState *state)
{
    const RhWzState *game = rh_wz_state(state);
    const RhWzRound *round = &game->round;
    RhWzSet gone = round->seen;
    gint8 cards[RH_WZ_CARDS];

    if (rh_wz_count(gone) != game->play_count + (game->turned != RH_UNKNOWN))
        return "the cards that were seen are miscounted";
    for (int seat = 0; seat < round->seats; seat++) {
        const int count = rh_wz_list(round->hands[seat], cards);

        if (count != rh_wz_hand_size(game, seat))
            return "a hand has the wrong size";
        if (round->bids[seat] == RH_UNKNOWN)
            return "a bid is unknown";
        for (int i = 0; i < count; i++) {
            if (!draw_card(&gone, cards[i]))
                return "a card is in two places";
            if (cards[i] < RH_WZ_WIZARD && game->voids[seat] >> cards[i] / RH_WZ_RANKS & 1)
                return "a seat holds a suit that it did not follow";
        }
    }
    return NULL;
}
