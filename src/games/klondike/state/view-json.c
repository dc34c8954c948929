#include "games/klondike/state/view-json.h"

#include "engine/json-key.h"
#include "games/klondike/rules/rules.h"
#include "games/klondike/state/knowledge.h"

/* As many as `fold` can award, and few enough that the rest of a game cannot overflow them. */
enum { MAX_POINTS = G_MAXINT8 * RH_KL_MAX_MOVES };

static const char *const phase_words[] = {"undealt", "playing", "won", "stuck", NULL};
static const char *const deed_words[RH_KL_DEEDS] = {"from_waste", "turn_up", "send_up", "take_back",
                                                    "redeal"};

static void add_card(JsonArray *list, RhKlCard card)
{
    if (card < RH_KL_CARDS)
        json_array_add_string_element(list, rh_kl_card_text(card));
    else
        json_array_add_null_element(list);
}

static void set_cards(JsonObject *object, const char *key, const RhKlCard *cards, int count)
{
    JsonArray *list = json_array_new();

    for (int i = 0; i < count; i++)
        add_card(list, cards[i]);
    json_object_set_array_member(object, key, list);
}

static const char *suit_letter(RhKlSuit suit)
{
    return rh_kl_card_text(rh_kl_card(RH_KL_ACE, suit)) + 1;
}

/* How the game came to this position. */
static void write_past(JsonObject *object, const RhKlState *state)
{
    JsonObject *deeds = json_object_new();
    JsonArray *taken_back = json_array_new();

    for (int deed = 0; deed < RH_KL_DEEDS; deed++) {
        JsonObject *entry = json_object_new();

        json_object_set_int_member(entry, "times", state->times[deed]);
        json_object_set_int_member(entry, "points", state->points[deed]);
        json_object_set_object_member(deeds, deed_words[deed], entry);
    }
    for (int card = 0; card < RH_KL_CARDS; card++) {
        if (state->taken_back & rh_kl_card_bit(card))
            add_card(taken_back, card);
    }
    json_object_set_object_member(object, "deeds", deeds);
    json_object_set_array_member(object, "taken_back", taken_back);
    json_object_set_int_member(object, "draws", state->draws);
    json_object_set_int_member(object, "idle", state->idle);
    json_object_set_int_member(object, "most_up", state->most_up);
    set_cards(object, "deal", state->deal, state->phase == RH_KL_PHASE_UNDEALT ? 0 : RH_KL_CARDS);
}

JsonObject *rh_kl_view_to_json(const RhState *view)
{
    const RhKlState *state = rh_kl_state(view);
    const RhKlPosition *position = &state->position;
    JsonObject *object = json_object_new();
    JsonObject *foundations = json_object_new();
    JsonArray *piles = json_array_new();

    for (int index = 0; index < RH_KL_PILES; index++) {
        const RhKlPile *pile = &position->piles[index];
        JsonObject *entry = json_object_new();

        set_cards(entry, "down", pile->cards, pile->down);
        set_cards(entry, "up", pile->cards + pile->down, pile->count - pile->down);
        json_object_set_boolean_member(entry, "cleared", state->cleared >> index & 1);
        json_array_add_object_element(piles, entry);
    }
    for (RhKlSuit suit = RH_KL_CLUBS; suit <= RH_KL_SPADES; suit++)
        json_object_set_int_member(foundations, suit_letter(suit), position->foundations[suit]);
    json_object_set_int_member(object, "draw", position->draw);
    json_object_set_int_member(object, "score", state->score);
    json_object_set_int_member(object, "moves", state->moves);
    json_object_set_int_member(object, "redeals", state->times[RH_KL_DEED_REDEAL]);
    if (position->passes)
        json_object_set_int_member(object, "passes_left", position->passes);
    if (state->rules->scoring == RH_KL_SCORING_CUMULATIVE)
        json_object_set_int_member(object, "total", state->rules->carried + state->score);
    json_object_set_array_member(object, "piles", piles);
    json_object_set_object_member(object, "foundations", foundations);
    set_cards(object, "waste", position->talon, position->waste_count);
    set_cards(object, "stock", position->talon + position->waste_count,
              position->talon_count - position->waste_count);
    json_object_set_int_member(object, "fan", state->fan);
    json_object_set_string_member(object, "phase", phase_words[state->phase]);
    write_past(object, state);
    return object;
}

static guint8 read_cards(const RhJsonKey *object, const char *name, RhKlCard *cards, int room)
{
    const RhJsonKey list = rh_json_key_member(object, name);
    const int count = rh_json_key_length(&list, 0, room);

    for (int i = 0; i < count; i++) {
        const RhJsonKey key = rh_json_key_item(&list, i);

        cards[i] =
            rh_json_key_is_null(&key) ? RH_KL_UNKNOWN : rh_kl_card_parse(rh_json_key_text(&key));
        rh_json_key_require(&key, cards[i] != RH_KL_NO_CARD);
    }
    return (guint8)count;
}

static void read_position(const RhJsonKey *root, RhKlState *view)
{
    const RhJsonKey piles = rh_json_key_member(root, "piles");
    const RhJsonKey foundations = rh_json_key_member(root, "foundations");
    RhKlPosition *position = &view->position;

    for (int i = 0, count = rh_json_key_length(&piles, RH_KL_PILES, RH_KL_PILES); i < count; i++) {
        const RhJsonKey key = rh_json_key_item(&piles, i);
        RhKlPile *pile = &position->piles[i];

        pile->down = read_cards(&key, "down", pile->cards, i);
        pile->count = pile->down + read_cards(&key, "up", pile->cards + pile->down, RH_KL_KING);
        view->cleared |= rh_json_read_flag(&key, "cleared") << i;
    }
    for (RhKlSuit suit = RH_KL_CLUBS; suit <= RH_KL_SPADES; suit++)
        position->foundations[suit] =
            rh_json_read_number(&foundations, suit_letter(suit), 0, RH_KL_KING);

    const int waste = read_cards(root, "waste", position->talon, RH_KL_TALON_MAX);

    position->waste_count = waste;
    position->talon_count =
        waste + read_cards(root, "stock", position->talon + waste, RH_KL_TALON_MAX - waste);
    while (view->talon_seen < position->talon_count &&
           position->talon[view->talon_seen] != RH_KL_UNKNOWN)
        view->talon_seen++;
    view->fan = rh_json_read_number(root, "fan", 0, MIN(position->draw, waste));
}

static void read_past(const RhJsonKey *root, RhKlState *view)
{
    const RhJsonKey deeds = rh_json_key_member(root, "deeds");
    RhKlCard taken_back[RH_KL_CARDS];
    const int first = rh_kl_first_score(view->rules);
    gint64 score = first;

    view->score = rh_json_read_number(root, "score", first, MAX_POINTS);
    view->moves = rh_json_read_number(root, "moves", 0, RH_KL_MAX_MOVES);
    view->draws = rh_json_read_number(root, "draws", 0, view->moves);
    view->idle = rh_json_read_number(root, "idle", 0, view->moves);
    view->most_up =
        rh_json_read_number(root, "most_up", rh_kl_cards_up(&view->position), RH_KL_CARDS);
    for (int deed = 0; deed < RH_KL_DEEDS; deed++) {
        const RhJsonKey key = rh_json_key_member(&deeds, deed_words[deed]);
        const int times = rh_json_read_number(&key, "times", 0, view->moves);

        view->times[deed] = times;
        view->points[deed] =
            rh_json_read_number(&key, "points", G_MININT8 * times, G_MAXINT8 * times);
        score += view->points[deed];
    }
    rh_json_key_require(&deeds, score == view->score);
    if (view->rules->passes &&
        rh_json_key_require(&deeds, view->times[RH_KL_DEED_REDEAL] < view->rules->passes))
        view->position.passes = (guint8)(view->rules->passes - view->times[RH_KL_DEED_REDEAL]);
    for (int i = 0, count = read_cards(root, "taken_back", taken_back, RH_KL_CARDS); i < count;
         i++) {
        if (rh_json_key_require(root, taken_back[i] < RH_KL_CARDS))
            view->taken_back |= rh_kl_card_bit(taken_back[i]);
    }
    rh_json_key_require(root, read_cards(root, "deal", view->deal, RH_KL_CARDS) == RH_KL_CARDS);
}

/* Whether it hides what a view must, and its deal names just the cards that are in sight. */
static gboolean is_a_view(const RhKlState *view)
{
    RhKlState concealed = *view;

    rh_kl_conceal((RhState *)&concealed, 0);
    for (int card = 0; card < RH_KL_CARDS; card++) {
        const RhKlCard *dealt = memchr(view->deal, card, RH_KL_CARDS);

        if (!dealt != (rh_kl_position_find(&view->position, card).place == RH_KL_NOWHERE) ||
            (dealt && memchr(dealt + 1, card, view->deal + RH_KL_CARDS - dealt - 1)))
            return FALSE;
    }
    return view->talon_seen >= view->position.waste_count &&
           memcmp(&concealed, view, sizeof *view) == 0;
}

static void read_view(const RhJsonKey *root, RhState *state)
{
    RhKlState *view = (RhKlState *)state;

    view->phase = rh_json_read_word(root, "phase", phase_words);
    if (view->phase == RH_KL_PHASE_UNDEALT)
        return;
    read_position(root, view);
    read_past(root, view);
    if (rh_json_key_require(root, rh_kl_position_is_valid(&view->position)))
        rh_json_key_require(root, is_a_view(view) &&
                                      (view->phase == RH_KL_PHASE_PLAYING ||
                                       view->phase == rh_kl_position_phase(&view->position)));
}

gboolean rh_kl_view_from_json(RhState *view, int viewer, JsonObject *object, GError **error)
{
    return rh_json_read_view(object, read_view, view, error);
}
