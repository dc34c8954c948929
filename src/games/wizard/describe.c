/* A view as text, and as JSON. */
#include "games/wizard/game.h"

#include "engine/language.h"

RhWzWord rh_wz_progress(const RhWzState *view, int seat)
{
    const int bid = view->round.bids[seat], taken = view->round.taken[seat];
    RhWzWord word;

    if (bid == RH_WZ_NO_BID || view->phase == RH_WZ_PHASE_START)
        RH_FORMAT(word.text, "%s", _("No bid yet"));
    else if (bid == RH_UNKNOWN)
        RH_FORMAT(word.text, _("Bid ?, took %d"), taken);
    else
        RH_FORMAT(word.text, _("Bid %1$d, took %2$d"), bid, taken);
    return word;
}

static void add_cards(GString *text, RhWzSet set)
{
    gint8 cards[RH_WZ_CARDS];

    for (int i = 0, count = rh_wz_list(set, cards); i < count; i++)
        g_string_append_printf(text, " %s", rh_wz_card_text(cards[i]).text);
}

void rh_wz_describe(const RhState *view, const RhAudience *audience, GString *text)
{
    const RhWzState *state = rh_wz_state(view);
    const RhWzRound *round = &state->round;

    g_string_append_printf(text, _("Round %1$d of %2$d"), round->number, state->rules->rounds);
    g_string_append(text, " · ");
    if (rh_wz_suit_set(round->trump))
        g_string_append_printf(text, _("Trump: %s"), rh_wz_suit_name(round->trump));
    else
        g_string_append(text, _("No trump"));
    for (int seat = 0; seat < round->seats; seat++) {
        g_string_append_printf(text, "\n%c %s (%d): %s", seat == rh_wz_to_act(view) ? '>' : ' ',
                               rh_audience_name(audience, seat), state->totals[seat],
                               rh_wz_progress(state, seat).text);
        g_string_append(text, round->hands[seat] ? " ·" : "");
        add_cards(text, round->hands[seat]);
    }
    if (round->count > 0)
        g_string_append_printf(text, "\n%s", _("On the table:"));
    for (int i = state->play_count - round->count; i < state->play_count; i++)
        g_string_append_printf(text, " %s", rh_wz_card_text(state->plays[i].card).text);
    g_string_append_c(text, '\n');
}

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
    static const char *const phases[] = {"deal", "trump", "bid",   "bid", "play",
                                         "play", "score", "score", "over"};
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
    json_object_set_string_member(object, "phase", phases[state->phase]);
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
