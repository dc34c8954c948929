#include "games/wizard/view-json.h"

#include "engine/json-key.h"
#include "games/wizard/events.h"

/* By RhWzPhase. The phases between two decisions go by the name of a neighbour. */
static const char *const phase_words[] = {"deal", "trump", "bid",   "bid",  "play",
                                          "play", "score", "score", "over", NULL};

static void set_number(JsonObject *object, const char *key, int value)
{
    if (value >= 0)
        json_object_set_int_member(object, key, value);
    else
        json_object_set_null_member(object, key);
}

static JsonArray *cards_to_json(RhWzSet set)
{
    JsonArray *list = json_array_new();
    gint8 cards[RH_WZ_CARDS];

    for (int i = 0, count = rh_wz_list(set, cards); i < count; i++)
        json_array_add_string_element(list, rh_wz_card_text(cards[i]).text);
    return list;
}

static JsonObject *seat_to_json(const RhWzState *state, int seat)
{
    const RhWzRound *round = &state->round;
    JsonObject *object = json_object_new();
    JsonArray *sheet = json_array_new();

    for (int i = 0; i < state->scored; i++) {
        const RhWzEntry *entry = &state->sheet[i][seat];
        JsonObject *line = json_object_new();

        json_object_set_int_member(line, "bid", entry->bid);
        json_object_set_int_member(line, "taken", entry->taken);
        json_object_set_int_member(line, "points", rh_wz_points(entry->bid, entry->taken));
        json_array_add_object_element(sheet, line);
    }
    json_object_set_int_member(object, "hand_size", rh_wz_hand_size(state, seat));
    json_object_set_boolean_member(object, "has_bid", round->bids[seat] != RH_WZ_NO_BID);
    set_number(object, "bid", round->bids[seat]);
    json_object_set_int_member(object, "taken", round->taken[seat]);
    json_object_set_int_member(object, "total", state->totals[seat]);
    json_object_set_array_member(object, "rounds", sheet);
    if (round->hands[seat])
        json_object_set_array_member(object, "hand", cards_to_json(round->hands[seat]));
    return object;
}

static JsonArray *tricks_to_json(const RhWzState *state)
{
    const int seats = state->round.seats;
    JsonArray *tricks = json_array_new();

    for (int first = 0, number = 0; first < state->play_count; first += seats, number++) {
        JsonObject *trick = json_object_new();
        JsonArray *cards = json_array_new();

        for (int i = first; i < MIN(first + seats, state->play_count); i++)
            json_array_add_string_element(cards, rh_wz_card_text(state->plays[i].card).text);
        json_object_set_int_member(trick, "leader", state->plays[first].seat);
        json_object_set_array_member(trick, "cards", cards);
        set_number(trick, "winner",
                   number < state->round.tricks ? state->winners[number] : RH_NO_SEAT);
        json_array_add_object_element(tricks, trick);
    }
    return tricks;
}

JsonObject *rh_wz_view_to_json(const RhState *view)
{
    static const char *const bids[] = {"open", "hidden", "secret"};
    static const char *const even[] = {"allowed", "forbidden", "canadian"};
    const RhWzState *state = rh_wz_state(view);
    const RhWzRound *round = &state->round;
    JsonObject *object = json_object_new();
    JsonArray *seats = json_array_new();
    RhWzSet own = 0;
    int shown = 0;

    for (int seat = 0; seat < round->seats; seat++) {
        json_array_add_object_element(seats, seat_to_json(state, seat));
        own |= round->hands[seat];
        shown += round->hands[seat] != 0;
    }
    json_object_set_string_member(object, "bids", bids[state->rules->bids]);
    json_object_set_string_member(object, "even", even[state->rules->even]);
    json_object_set_int_member(object, "round", round->number);
    json_object_set_int_member(object, "rounds", state->rules->rounds);
    json_object_set_int_member(object, "dealer", round->dealer);
    json_object_set_string_member(object, "phase", phase_words[state->phase]);
    set_number(object, "to_act", rh_wz_to_act(view));
    /* A NULL string is written as null. */
    json_object_set_string_member(object, "turned",
                                  state->turned >= 0 ? rh_wz_card_text(state->turned).text : NULL);
    json_object_set_string_member(object, "trump",
                                  round->trump >= 0 ? rh_wz_suit_text(round->trump) : NULL);
    json_object_set_array_member(object, "hand", cards_to_json(shown == 1 ? own : 0));
    json_object_set_array_member(object, "seats", seats);
    json_object_set_array_member(object, "tricks", tricks_to_json(state));
    return object;
}

/* A view is read by telling its round again, event by event, so that `fold` does the checking. */

static void tell(const RhJsonKey *key, RhWzState *view, const RhWzEvent *event)
{
    if (!rh_json_key_failed(key))
        rh_json_key_require(key, rh_wz_fold((RhState *)view, (const RhEvent *)event));
}

static gint8 read_card(const RhJsonKey *key)
{
    const int card = rh_wz_parse_card(rh_json_key_text(key));

    return (gint8)(rh_json_key_require(key, card >= 0) ? card : 0);
}

/* What the JSON says of the round at hand. */
typedef struct {
    gint8 bids[RH_MAX_SEATS];
    gboolean scored;
    int play_count;
    RhWzPlay plays[RH_WZ_CARDS];
    int tricks; /* that have a winner */
} Round;

static void read_seat(const RhJsonKey *key, int seat, int number, RhWzState *view, Round *round)
{
    const RhJsonKey sheet = rh_json_key_member(key, "rounds");
    const int scored = rh_json_key_length(&sheet, number - 1, number);

    round->scored |= scored == number;
    round->bids[seat] = (gint8)(rh_json_read_flag(key, "has_bid")
                                    ? rh_json_read_number_or(key, "bid", 0, number, RH_UNKNOWN)
                                    : RH_WZ_NO_BID);
    for (int i = 0; i < MIN(scored, number - 1); i++) {
        const RhJsonKey line = rh_json_key_item(&sheet, i);
        RhWzEntry *entry = &view->sheet[i][seat];

        entry->bid = (gint8)rh_json_read_number(&line, "bid", 0, i + 1);
        entry->taken = (gint8)rh_json_read_number(&line, "taken", 0, i + 1);
        view->totals[seat] = (gint16)(view->totals[seat] + rh_wz_points(entry->bid, entry->taken));
    }
}

static void read_tricks(const RhJsonKey *root, int seats, int number, Round *round)
{
    const RhJsonKey tricks = rh_json_key_member(root, "tricks");

    for (int i = 0, count = rh_json_key_length(&tricks, 0, number); i < count; i++) {
        const RhJsonKey trick = rh_json_key_item(&tricks, i);
        const RhJsonKey cards = rh_json_key_member(&trick, "cards");
        const int leader = rh_json_read_number(&trick, "leader", 0, seats - 1);

        for (int place = 0, played = rh_json_key_length(&cards, 1, seats); place < played;
             place++) {
            const RhJsonKey card = rh_json_key_item(&cards, place);

            round->plays[round->play_count++] =
                (RhWzPlay){(gint8)((leader + place) % seats), read_card(&card)};
        }
        round->tricks += rh_json_read_number_or(&trick, "winner", 0, seats - 1, RH_NO_SEAT) >= 0;
    }
}

static void tell_deal(const RhJsonKey *root, int number, const Round *round, RhWzState *view)
{
    const RhJsonKey hand = rh_json_key_member(root, "hand");
    const RhJsonKey turned = rh_json_key_member(root, "turned");
    const int seats = view->rules->seats;
    RhWzEvent deal = {RH_WZ_EVENT_DEAL, .value = (gint8)number, .card_count = seats * number};
    gint8 own[RH_WZ_MAX_ROUNDS + RH_WZ_CARDS];
    int count = rh_json_key_length(&hand, 0, number);

    for (int i = 0; i < count; i++) {
        const RhJsonKey card = rh_json_key_item(&hand, i);

        own[i] = read_card(&card);
    }
    for (int i = 0; i < round->play_count; i++) {
        if (round->plays[i].seat == view->viewer)
            own[count++] = round->plays[i].card;
    }
    memset(deal.cards, RH_UNKNOWN, deal.card_count);
    if (rh_json_key_require(&hand, count == (view->viewer == RH_NO_SEAT ? 0 : number)) && count > 0)
        memcpy(&deal.cards[view->viewer * number], own, count);
    deal.seat = (gint8)rh_json_read_number(root, "dealer", 0, seats - 1);
    deal.card = (gint8)(rh_json_key_is_null(&turned) ? RH_UNKNOWN : read_card(&turned));
    view->scored = (guint8)(number - 1);
    view->round.number = (gint8)view->scored;
    tell(root, view, &deal);
}

/* An event that lists the bids as they are known in the `next` phase. */
static RhWzEvent list_bids(RhWzEventType type, const Round *round, const RhWzState *view,
                           RhWzPhase next)
{
    RhWzEvent event = {type, .bid_count = view->round.seats};

    for (int seat = 0; seat < event.bid_count; seat++)
        event.bids[seat] =
            (gint8)(rh_wz_hides_bid(view, seat, next) ? RH_UNKNOWN : round->bids[seat]);
    return event;
}

static void tell_bidding(const RhJsonKey *root, RhWzPhase phase, const Round *round,
                         RhWzState *view)
{
    const RhWzEvent bids = list_bids(RH_WZ_EVENT_BIDS, round, view, RH_WZ_PHASE_BID);

    if (view->phase == RH_WZ_PHASE_TRUMP && phase != RH_WZ_PHASE_TRUMP) {
        const RhJsonKey trump = rh_json_key_member(root, "trump");

        tell(&trump, view,
             &(RhWzEvent){RH_WZ_EVENT_TRUMP, view->round.dealer,
                          .value = (gint8)rh_wz_parse_suit(rh_json_key_text(&trump))});
    }
    for (int place = 1; place <= view->round.seats; place++) {
        const int seat = rh_wz_left_of(&view->round, view->round.dealer, place);

        if (round->bids[seat] != RH_WZ_NO_BID)
            tell(root, view, &(RhWzEvent){RH_WZ_EVENT_BID, (gint8)seat, .value = bids.bids[seat]});
    }
    if (phase >= RH_WZ_PHASE_PLAY) {
        const RhWzEvent shown = list_bids(RH_WZ_EVENT_BIDS, round, view, RH_WZ_PHASE_PLAY);

        tell(root, view, &shown);
    }
}

static void tell_play(const RhJsonKey *root, const Round *round, RhWzState *view)
{
    const RhWzRound *table = &view->round;
    RhWzEvent score = list_bids(RH_WZ_EVENT_SCORE, round, view, RH_WZ_PHASE_SCORED);

    for (const RhWzPlay *play = round->plays; play < round->plays + round->play_count; play++) {
        tell(root, view,
             &(RhWzEvent){table->count == 0 ? RH_WZ_EVENT_LEAD : RH_WZ_EVENT_PLAY, play->seat,
                          play->card});
        if (view->phase == RH_WZ_PHASE_TRICK_FULL && table->tricks < round->tricks)
            tell(root, view, &(RhWzEvent){RH_WZ_EVENT_TRICK, table->best_seat, table->best_card});
    }
    for (int seat = 0; seat < table->seats; seat++)
        score.points[score.point_count++] =
            (gint16)rh_wz_points(round->bids[seat], table->taken[seat]);
    if (round->scored)
        tell(root, view, &score);
}

static void read_view(const RhJsonKey *root, RhState *state)
{
    RhWzState *view = (RhWzState *)state;
    const RhWzPhase phase = rh_json_read_word(root, "phase", phase_words);
    const int seats = view->rules->seats;
    Round round = {0};

    if (phase == RH_WZ_PHASE_START)
        return;

    const RhJsonKey list = rh_json_key_member(root, "seats");
    const int number = rh_json_read_number(root, "round", 1, view->rules->rounds);

    for (int seat = 0, count = rh_json_key_length(&list, seats, seats); seat < count; seat++) {
        const RhJsonKey key = rh_json_key_item(&list, seat);

        read_seat(&key, seat, number, view, &round);
    }
    read_tricks(root, seats, number, &round);
    tell_deal(root, number, &round, view);
    tell_bidding(root, phase, &round, view);
    tell_play(root, &round, view);
    if (phase == RH_WZ_PHASE_OVER)
        tell(root, view, &(RhWzEvent){RH_WZ_EVENT_END});
    rh_json_key_require(root, g_str_equal(phase_words[view->phase], phase_words[phase]));
}

gboolean rh_wz_view_from_json(RhState *view, int viewer, JsonObject *object, GError **error)
{
    return rh_json_read_view(object, read_view, view, error);
}
