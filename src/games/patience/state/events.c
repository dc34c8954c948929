#include "games/patience/state/events.h"

#include "games/patience/state/places.h"
#include "games/patience/state/play.h"

#include <string.h>

static void format_card(const RhRules *rules, int value, GString *word)
{
    g_string_append(word, rh_pt_card_text((RhPtCard)value));
}

static gboolean parse_card(const RhRules *rules, const char *word, int *value)
{
    *value = rh_pt_card_parse(word);
    return *value < RH_PT_DECK;
}

static void format_place(const RhRules *rules, int value, GString *word)
{
    rh_pt_place_format(rh_pt_rules(rules), value, word);
}

static gboolean parse_place(const RhRules *rules, const char *word, int *value)
{
    *value = rh_pt_place_parse(rh_pt_rules(rules), word);
    return *value != RH_PT_NOWHERE;
}

static const RhVocabulary card_words = {format_card, parse_card};
static const RhVocabulary place_words = {format_place, parse_place};

#define CARDS(key) RH_LIST(RhPtEvent, key, cards, card_count, .words = &card_words)
#define CARD(key, member) RH_VALUE(RhPtEvent, key, member, .words = &card_words)
#define PLACE(key, member) RH_VALUE(RhPtEvent, key, member, .words = &place_words)
#define MOVE_FIELDS                                                                                \
    RH_FIELDS(CARD("card", card), PLACE("from", from), PLACE("to", to),                            \
              RH_VALUE(RhPtEvent, "count", count, .words = NULL), CARDS("shown"))

const RhEventType rh_pt_event_types[RH_PT_EVENT_TYPES] = {
    [RH_PT_EVENT_DEAL] = {"deal", RH_EVENT_CHAPTER | RH_EVENT_TURN,
                          RH_FIELDS(CARDS("cards"),
                                    RH_LIST(RhPtEvent, "sizes", sizes, size_count, .words = NULL),
                                    RH_LIST(RhPtEvent, "key", key, key_size, .secret = TRUE))},
    [RH_PT_EVENT_MOVE] = {"move", RH_EVENT_PLAIN, MOVE_FIELDS},
    [RH_PT_EVENT_REMOVE] = {"remove", RH_EVENT_PLAIN,
                            RH_FIELDS(CARD("card", card), PLACE("from", from), CARD("other", other),
                                      PLACE("other_from", to), CARDS("shown"))},
    [RH_PT_EVENT_DRAW] = {"draw", RH_EVENT_ROUTINE, RH_FIELDS(CARDS("shown"))},
    [RH_PT_EVENT_REDEAL] = {"redeal", RH_EVENT_CHAPTER | RH_EVENT_TURN, RH_FIELDS(CARDS("cards"))},
    [RH_PT_EVENT_FILL] = {"fill", RH_EVENT_PLAIN,
                          RH_FIELDS(PLACE("from", from), PLACE("to", to), CARDS("shown"))},
    [RH_PT_EVENT_RUN] = {"run", RH_EVENT_KEY, MOVE_FIELDS},
    [RH_PT_EVENT_WON] = {"won", RH_EVENT_KEY},
    [RH_PT_EVENT_STUCK] = {"stuck", RH_EVENT_KEY},
};

RhPtMove rh_pt_event_move(const RhPtEvent *event)
{
    switch (event->type) {
    case RH_PT_EVENT_MOVE:
    case RH_PT_EVENT_RUN:
        return rh_pt_move(event->from, event->count, event->to);
    case RH_PT_EVENT_FILL:
        return rh_pt_move(event->from, 1, event->to);
    case RH_PT_EVENT_REMOVE:
        return (RhPtMove){RH_PT_REMOVE, (guint8)event->from, (guint8)event->to};
    case RH_PT_EVENT_DRAW:
        return (RhPtMove){RH_PT_DRAW};
    case RH_PT_EVENT_REDEAL:
        return (RhPtMove){RH_PT_REDEAL};
    default:
        return (RhPtMove){0};
    }
}

RhPtPhase rh_pt_phase_of(const RhPtRules *rules, const RhPtPosition *position)
{
    RhPtMove move;

    if (rh_pt_forced_move(rules, position, &move) || rh_pt_is_won(rules, position))
        return RH_PT_PHASE_SETTLING;
    return rh_pt_has_move(rules, position) ? RH_PT_PHASE_DECIDING : RH_PT_PHASE_SETTLING;
}

/* The event for an allowed or a forced move, but for its list of cards. */
static void describe(const RhPtState *state, RhPtMove move, RhPtEvent *event)
{
    static const guint8 types[] = {[RH_PT_MOVE] = RH_PT_EVENT_MOVE,
                                   [RH_PT_DRAW] = RH_PT_EVENT_DRAW,
                                   [RH_PT_REDEAL] = RH_PT_EVENT_REDEAL,
                                   [RH_PT_REMOVE] = RH_PT_EVENT_REMOVE};
    const RhPtPosition *position = &state->position;

    *event = (RhPtEvent){.type = types[move.verb], .from = (gint8)move.from, .to = (gint8)move.to};
    if (state->phase == RH_PT_PHASE_SETTLING)
        event->type = move.count > 1 ? RH_PT_EVENT_RUN : RH_PT_EVENT_FILL;
    if (event->type == RH_PT_EVENT_FILL || move.verb == RH_PT_DRAW || move.verb == RH_PT_REDEAL)
        return;
    event->card = (gint8)rh_pt_move_card(position, move);
    event->count = (gint8)move.count;
    if (move.verb == RH_PT_REMOVE)
        event->other = move.to == RH_PT_NOWHERE ? RH_UNKNOWN : (gint8)rh_pt_top(position, move.to);
}

/* Marks the ids of the cards never seen, and says whether there are any. */
static gboolean mark_unseen(const RhPtState *state, guint8 unseen[RH_PT_MOST_CARDS])
{
    const RhPtPosition *position = &state->position;
    gboolean any = FALSE;

    for (int place = 0; place < state->rules->groups[RH_PT_STOCK].end; place++) {
        for (int i = 0; position->down[place] && i < rh_pt_unseen(state, place); i++)
            any = unseen[position->ids[position->starts[place] + i]] = TRUE;
    }
    return any;
}

/* Makes a move, and lists the indices of the cards that it shows for the first time. */
static int make_and_show(RhPtState *state, RhPtMove move, guint8 shown[RH_PT_MOST_CARDS])
{
    RhPtPosition *position = &state->position;
    guint8 unseen[RH_PT_MOST_CARDS] = {0};
    const gboolean any = mark_unseen(state, unseen);
    int count = 0;

    rh_pt_make(state->rules, position, move);
    for (int place = 0; any && place < state->rules->place_count; place++) {
        for (int i = position->starts[place] + position->down[place];
             i < position->starts[place + 1]; i++) {
            if (unseen[position->ids[i]])
                shown[count++] = (guint8)i;
        }
    }
    return count;
}

static void tally_played(RhPtState *state, int count)
{
    gint32 *tallies = state->tallies;

    tallies[RH_PT_TALLY_PLAYED] += count;
    if (state->rules->goal == RH_PT_GOAL_CHAIN) {
        tallies[RH_PT_TALLY_STREAK_POINTS] += ++tallies[RH_PT_TALLY_STREAK];
        tallies[RH_PT_TALLY_BEST_STREAK] =
            MAX(tallies[RH_PT_TALLY_BEST_STREAK], tallies[RH_PT_TALLY_STREAK]);
    }
}

static void tally_move(RhPtState *state, RhPtMove move)
{
    const int id = state->position.ids[rh_pt_index(&state->position, move.to, 1)];

    if (rh_pt_role(state->rules, move.to) == RH_PT_FOUNDATION) {
        state->taken_back[id / 8] &= (guint8) ~(1U << id % 8);
        tally_played(state, move.count);
    } else if (rh_pt_role(state->rules, move.from) == RH_PT_FOUNDATION) {
        state->taken_back[id / 8] |= (guint8)(1U << id % 8);
        state->tallies[RH_PT_TALLY_PLAYED]--;
    }
}

/* Brings all but the position up to date after a move. */
static void account(RhPtState *state, RhPtMove move, gboolean showed)
{
    gint32 *tallies = state->tallies;
    const int home = rh_pt_cards_home(state->rules, &state->position);

    if (state->phase == RH_PT_PHASE_DECIDING) {
        tallies[RH_PT_TALLY_MOVES]++;
        tallies[RH_PT_TALLY_IDLE]++;
    }
    if (move.verb == RH_PT_MOVE)
        tally_move(state, move);
    if (move.verb == RH_PT_REMOVE)
        tally_played(state, move.to == RH_PT_NOWHERE ? 1 : 2);
    if (move.verb == RH_PT_DRAW) {
        tallies[RH_PT_TALLY_DRAWS]++;
        tallies[RH_PT_TALLY_STREAK] = 0;
    }
    tallies[RH_PT_TALLY_REDEALS] += move.verb == RH_PT_REDEAL;
    if (showed || home > tallies[RH_PT_TALLY_MOST_HOME])
        tallies[RH_PT_TALLY_IDLE] = 0;
    tallies[RH_PT_TALLY_MOST_HOME] = MAX(tallies[RH_PT_TALLY_MOST_HOME], home);
    state->phase = rh_pt_phase_of(state->rules, &state->position);
}

static gboolean is_shuffle(const RhPtRules *rules, RhPtMove move)
{
    return move.verb == RH_PT_REDEAL && rules->redeal == RH_PT_REDEAL_SHUFFLE;
}

static gboolean is_due(const RhPtState *state, RhPtMove move, const RhPtEvent *event)
{
    RhPtMove forced;
    RhPtEvent due;

    if (state->phase == RH_PT_PHASE_DECIDING
            ? rh_pt_fault(state->rules, &state->position, move) != RH_PT_ALLOWED
            : state->phase != RH_PT_PHASE_SETTLING ||
                  !rh_pt_forced_move(state->rules, &state->position, &forced) ||
                  !rh_pt_move_equal(move, forced))
        return FALSE;
    describe(state, move, &due);
    if (due.type == RH_PT_EVENT_REMOVE && due.other != event->other)
        return FALSE;
    return due.type == event->type && (due.type == RH_PT_EVENT_FILL || move.verb == RH_PT_DRAW ||
                                       move.verb == RH_PT_REDEAL || due.card == event->card);
}

static gboolean fold_move(RhPtState *state, const RhPtEvent *event)
{
    const RhPtMove move = rh_pt_event_move(event);
    RhPtPosition *position = &state->position;
    guint8 shown[RH_PT_MOST_CARDS];

    if (!is_due(state, move, event))
        return FALSE;
    if (is_shuffle(state->rules, move)) {
        if (!rh_pt_redeal_as(state->rules, position, (const RhPtCard *)event->cards,
                             event->card_count))
            return FALSE;
    } else if (make_and_show(state, move, shown) == event->card_count) {
        for (int i = 0; i < event->card_count; i++) {
            if (!state->is_view && position->cards[shown[i]] != (RhPtCard)event->cards[i])
                return FALSE;
            position->cards[shown[i]] = (RhPtCard)event->cards[i];
        }
        if (event->card_count > 0 && !rh_pt_position_is_valid(state->rules, position))
            return FALSE;
    } else {
        return FALSE;
    }
    account(state, move, event->card_count > 0);
    return TRUE;
}

static void begin(RhPtState *state)
{
    state->tallies[RH_PT_TALLY_MOST_HOME] = rh_pt_cards_home(state->rules, &state->position);
    state->phase = rh_pt_phase_of(state->rules, &state->position);
}

static gboolean fold_deal(RhPtState *state, const RhPtEvent *event)
{
    const RhPtRules *rules = state->rules;
    const gboolean keyed = rules->redeal == RH_PT_REDEAL_SHUFFLE && !state->is_view;
    RhPtDeal deal = {0};

    if (state->phase != RH_PT_PHASE_UNDEALT || event->card_count != rules->card_count ||
        event->size_count != rules->place_count ||
        event->key_size != (keyed ? sizeof event->key : 0))
        return FALSE;
    for (int i = 0; i < rules->card_count; i++)
        deal.cards[i] = event->cards[i] == RH_UNKNOWN ? RH_PT_UNKNOWN : (RhPtCard)event->cards[i];
    memcpy(deal.sizes, event->sizes, event->size_count);
    if (!rh_pt_position_lay_out(rules, &state->position, &deal))
        return FALSE;
    for (int i = 0; i < event->key_size; i++)
        state->position.key = state->position.key << 8 | (guint8)event->key[i];
    for (int place = 0; place < rules->place_count; place++) {
        for (int i = 0; i < state->position.down[place]; i++) {
            if ((rh_pt_cards(&state->position, place)[i] == RH_PT_UNKNOWN) != state->is_view)
                return FALSE;
        }
    }
    begin(state);
    return TRUE;
}

static gboolean fold_end(RhPtState *state, gboolean won)
{
    RhPtMove forced;

    if (state->phase != RH_PT_PHASE_SETTLING ||
        won != rh_pt_is_won(state->rules, &state->position) ||
        rh_pt_forced_move(state->rules, &state->position, &forced))
        return FALSE;
    state->phase = won ? RH_PT_PHASE_WON : RH_PT_PHASE_STUCK;
    return TRUE;
}

gboolean rh_pt_fold(RhState *state, const RhEvent *event)
{
    const RhPtEvent *own = rh_pt_event(event);

    if (own->type == RH_PT_EVENT_DEAL)
        return fold_deal((RhPtState *)state, own);
    if (own->type == RH_PT_EVENT_WON || own->type == RH_PT_EVENT_STUCK)
        return fold_end((RhPtState *)state, own->type == RH_PT_EVENT_WON);
    return fold_move((RhPtState *)state, own);
}

void rh_pt_emit_deal(RhPtState *state, const RhPtPosition *dealt, GArray *events)
{
    const RhPtRules *rules = state->rules;
    RhPtEvent event = {
        .type = RH_PT_EVENT_DEAL,
        .card_count = (guint8)rules->card_count,
        .size_count = (guint8)rules->place_count,
        .key_size = rules->redeal == RH_PT_REDEAL_SHUFFLE ? sizeof event.key : 0,
    };

    state->position = *dealt;
    begin(state);
    if (!events)
        return;
    memcpy(event.cards, dealt->cards, event.card_count);
    for (int place = 0; place < rules->place_count; place++)
        event.sizes[place] = (gint8)rh_pt_size(dealt, place);
    for (int i = 0; i < event.key_size; i++)
        event.key[i] = (gint8)(dealt->key >> 8 * (event.key_size - 1 - i));
    g_array_append_val(events, event);
}

void rh_pt_emit_move(RhPtState *state, RhPtMove move, GArray *events)
{
    RhPtEvent event;
    guint8 shown[RH_PT_MOST_CARDS];

    if (!events && !is_shuffle(state->rules, move)) {
        account(state, move, make_and_show(state, move, shown) > 0);
        return;
    }
    describe(state, move, &event);
    if (is_shuffle(state->rules, move))
        event.card_count =
            (guint8)rh_pt_reshuffle(state->rules, &state->position, (RhPtCard *)event.cards);
    for (int i = 0, count = make_and_show(state, move, shown); i < count; i++)
        event.cards[event.card_count++] = (gint8)state->position.cards[shown[i]];
    account(state, move, event.card_count > 0);
    if (events)
        g_array_append_val(events, event);
}

void rh_pt_emit_end(RhPtState *state, GArray *events)
{
    const gboolean won = rh_pt_is_won(state->rules, &state->position);
    const RhPtEvent event = {.type = won ? RH_PT_EVENT_WON : RH_PT_EVENT_STUCK};

    fold_end(state, won);
    if (events)
        g_array_append_val(events, event);
}
