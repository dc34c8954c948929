#include "games/patience/rules/view-json.h"

#include "engine/json-key.h"
#include "games/patience/rules/score.h"
#include "games/patience/state/events.h"
#include "games/patience/state/safety.h"

/* More than any game comes near, and small enough that no score overflows. */
enum { LARGEST_TALLY = 100000000 };

/* How the places of a role are written. */
typedef enum {
    FORM_PILES,   /* for each, its "down" and "up" cards */
    FORM_SLOTS,   /* for each, its card or null */
    FORM_LISTS,   /* for each, its cards */
    FORM_LIST,    /* the cards of the only one */
    FORM_HEIGHTS, /* for each suit, its top rank */
} Form;

static const char *const role_keys[RH_PT_ROLES] = {"piles", "cells", "reserve",
                                                   "waste", "stock", "foundations"};
static const char *const suit_keys[RH_PT_SUITS] = {"C", "D", "H", "S"};
static const char *const phases[] = {"undealt", "playing", "settling", "won", "stuck", NULL};
static const char *const tally_keys[RH_PT_TALLIES] = {
    "moves",       "draws",         "redeals",   "played", "streak",
    "best_streak", "streak_points", "most_home", "idle",
};

static gboolean has_klondikes_foundations(const RhPtRules *rules)
{
    return rules->has_suit_foundations && rules->base == RH_PT_BASE_FIXED &&
           rh_pt_has_plain_foundations(rules);
}

static Form form_of(const RhPtRules *rules, RhPtRole role)
{
    if (role == RH_PT_PILE)
        return FORM_PILES;
    if (role == RH_PT_CELL || (role == RH_PT_RESERVE && rules->reserve_kind == RH_PT_RESERVE_OPEN))
        return FORM_SLOTS;
    if (role == RH_PT_FOUNDATION)
        return has_klondikes_foundations(rules) ? FORM_HEIGHTS : FORM_LISTS;
    return rh_pt_places(rules, role) == 1 ? FORM_LIST : FORM_LISTS;
}

static void add_card(JsonArray *list, RhPtCard card)
{
    if (card < RH_PT_DECK)
        json_array_add_string_element(list, rh_pt_card_text(card));
    else
        json_array_add_null_element(list);
}

static JsonArray *card_list(const RhPtCard *cards, int count, gboolean top_first)
{
    JsonArray *list = json_array_new();

    for (int i = 0; i < count; i++)
        add_card(list, cards[top_first ? count - 1 - i : i]);
    return list;
}

static void write_role(const RhPtState *state, RhPtRole role, JsonObject *object)
{
    const RhPtPosition *position = &state->position;
    const Form form = form_of(state->rules, role);
    const int first = rh_pt_first(state->rules, role);

    if (form == FORM_HEIGHTS) {
        JsonObject *heights = json_object_new();

        for (int suit = 0; suit < RH_PT_SUITS; suit++)
            json_object_set_int_member(heights, suit_keys[suit],
                                       rh_pt_size(position, first + suit));
        json_object_set_object_member(object, role_keys[role], heights);
        return;
    }

    JsonArray *list =
        card_list(rh_pt_cards(position, first), form == FORM_LIST ? rh_pt_size(position, first) : 0,
                  role == RH_PT_STOCK);

    RH_PT_EACH (place, state->rules, role) {
        const RhPtCard *cards = rh_pt_cards(position, place);

        if (form == FORM_SLOTS) {
            add_card(list, rh_pt_top(position, place));
        } else if (form == FORM_LISTS) {
            json_array_add_array_element(list,
                                         card_list(cards, rh_pt_size(position, place), FALSE));
        } else if (form == FORM_PILES) {
            JsonObject *pile = json_object_new();
            const int down = position->down[place];

            json_object_set_array_member(pile, "down", card_list(cards, down, FALSE));
            json_object_set_array_member(
                pile, "up", card_list(cards + down, rh_pt_face_up(position, place), FALSE));
            json_array_add_object_element(list, pile);
        }
    }
    json_object_set_array_member(object, role_keys[role], list);
}

JsonObject *rh_pt_view_to_json(const RhState *view)
{
    const RhPtState *state = rh_pt_state(view);
    JsonObject *object = json_object_new();
    JsonArray *ids = json_array_new();
    JsonArray *taken_back = json_array_new();

    json_object_set_string_member(object, "phase", phases[state->phase]);
    json_object_set_int_member(object, "score", rh_pt_score(state));
    for (int tally = 0; tally < RH_PT_TALLIES; tally++)
        json_object_set_int_member(object, tally_keys[tally], state->tallies[tally]);
    json_object_set_int_member(object, "base", state->position.base);
    for (RhPtRole role = RH_PT_PILE; role < RH_PT_ROLES; role++) {
        if (rh_pt_places(state->rules, role) > 0)
            write_role(state, role, object);
    }
    for (int i = 0; i < state->position.starts[state->rules->place_count]; i++) {
        json_array_add_int_element(ids, state->position.ids[i]);
        if (rh_pt_was_taken_back(state, i))
            json_array_add_int_element(taken_back, i);
    }
    json_object_set_array_member(object, "ids", ids);
    json_object_set_array_member(object, "taken_back", taken_back);
    return object;
}

/* Appends to a place, which must be the last that has cards. */
static void push(const RhJsonKey *key, RhPtPosition *position, int place, RhPtCard card)
{
    guint8 *end = &position->starts[place + 1];

    if (rh_json_key_require(key, *end < RH_PT_MOST_CARDS && card != RH_PT_NO_CARD))
        position->cards[(*end)++] = card;
}

static void read_card(const RhJsonKey *key, RhPtPosition *position, int place)
{
    push(key, position, place,
         rh_json_key_is_null(key) ? RH_PT_UNKNOWN : rh_pt_card_parse(rh_json_key_text(key)));
}

static void read_list(const RhJsonKey *list, gboolean top_first, RhPtPosition *position, int place)
{
    for (int i = 0, count = rh_json_key_length(list, 0, RH_PT_MOST_CARDS); i < count; i++) {
        const RhJsonKey item = rh_json_key_item(list, top_first ? count - 1 - i : i);

        read_card(&item, position, place);
    }
}

static void read_entry(const RhJsonKey *entry, Form form, RhPtPosition *position, int place)
{
    if (form == FORM_LISTS)
        read_list(entry, FALSE, position, place);
    if (form == FORM_SLOTS && !rh_json_key_is_null(entry))
        read_card(entry, position, place);
    if (form != FORM_PILES)
        return;

    const RhJsonKey down = rh_json_key_member(entry, "down");
    const RhJsonKey up = rh_json_key_member(entry, "up");

    read_list(&down, FALSE, position, place);
    position->down[place] = (guint8)rh_pt_size(position, place);
    read_list(&up, FALSE, position, place);
}

static void read_place(const RhJsonKey *root, const RhPtRules *rules, RhPtPosition *position,
                       int place)
{
    const RhPtRole role = rh_pt_role(rules, place);
    const RhJsonKey key = rh_json_key_member(root, role_keys[role]);
    const Form form = form_of(rules, role);
    const int index = place - rh_pt_first(rules, role);
    const int count = rh_pt_places(rules, role);

    position->starts[place + 1] = position->starts[place];
    if (form == FORM_LIST) {
        read_list(&key, role == RH_PT_STOCK, position, place);
    } else if (form == FORM_HEIGHTS) {
        const int height = rh_json_read_number(&key, suit_keys[index], 0, RH_PT_KING);

        for (int rank = RH_PT_ACE; rank <= height; rank++)
            push(&key, position, place, rh_pt_card(rank, (RhPtSuit)index));
    } else if (rh_json_key_length(&key, count, count) == count) {
        const RhJsonKey entry = rh_json_key_item(&key, index);

        read_entry(&entry, form, position, place);
    }
    if (role != RH_PT_PILE)
        position->down[place] = (guint8)rh_pt_face_down(rules, position, place, 0);
}

static void read_ids(const RhJsonKey *root, RhPtState *state)
{
    const RhJsonKey ids = rh_json_key_member(root, "ids");
    const RhJsonKey taken_back = rh_json_key_member(root, "taken_back");
    const int cards = state->rules->card_count;

    for (int i = 0, count = rh_json_key_length(&ids, cards, cards); i < count; i++) {
        const RhJsonKey item = rh_json_key_item(&ids, i);

        state->position.ids[i] = (guint8)rh_json_key_number(&item, 0, cards - 1);
    }
    for (int i = 0, count = rh_json_key_length(&taken_back, 0, cards); i < count; i++) {
        const RhJsonKey item = rh_json_key_item(&taken_back, i);
        const int id = rh_json_key_number(&item, 0, cards - 1);

        state->taken_back[id / 8] |= (guint8)(1U << id % 8);
    }
}

static gboolean phase_fits(const RhPtState *state)
{
    const RhPtPhase open = rh_pt_phase_of(state->rules, &state->position);

    if (state->phase == RH_PT_PHASE_DECIDING || open == RH_PT_PHASE_DECIDING)
        return state->phase == open;
    return state->phase == RH_PT_PHASE_SETTLING ||
           (state->phase == RH_PT_PHASE_WON) == rh_pt_is_won(state->rules, &state->position);
}

/* Whether the unknown cards are just those that the player cannot have seen. */
static gboolean hides_the_unseen(const RhPtState *view)
{
    for (int place = 0; place < view->rules->place_count; place++) {
        for (int i = 0; i < view->position.down[place]; i++) {
            if ((rh_pt_cards(&view->position, place)[i] == RH_PT_UNKNOWN) !=
                (i < rh_pt_unseen(view, place)))
                return FALSE;
        }
    }
    return TRUE;
}

static void read_view(const RhJsonKey *root, RhState *view)
{
    RhPtState *state = (RhPtState *)view;
    const RhPtRules *rules = state->rules;
    const RhJsonKey piles = rh_json_key_member(root, role_keys[RH_PT_PILE]);

    state->phase = (guint8)rh_json_read_word(root, "phase", phases);
    if (state->phase == RH_PT_PHASE_UNDEALT)
        return;
    for (int tally = 0; tally < RH_PT_TALLIES; tally++)
        state->tallies[tally] =
            rh_json_read_number(root, tally_keys[tally],
                                tally == RH_PT_TALLY_PLAYED ? -RH_PT_MOST_CARDS : 0, LARGEST_TALLY);
    state->position.base = (guint8)rh_json_read_number(root, "base", RH_PT_ACE, RH_PT_KING);
    if (rules->most_redeals != RH_PT_UNLIMITED)
        state->position.redeals = (guint8)MIN(state->tallies[RH_PT_TALLY_REDEALS], G_MAXUINT8);
    read_ids(root, state);
    for (int place = 0; place < rules->place_count; place++)
        read_place(root, rules, &state->position, place);
    rh_json_key_require(&piles, rh_pt_position_is_valid(rules, &state->position) &&
                                    hides_the_unseen(state) && phase_fits(state));
}

gboolean rh_pt_view_from_json(RhState *view, int viewer, JsonObject *object, GError **error)
{
    return rh_json_read_view(object, read_view, view, error);
}
