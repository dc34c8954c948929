/* A beam search of a Switch turn. One layer is a Move and the drops after it. */
#include "games/station-master/bots/guide.h"
#include "games/station-master/bots/turns.h"
#include "games/station-master/rules/mainline.h"

/* With more Moves than this, the rest are not used. */
enum { MAX_DEPTH = 10 };

/* A position, as the way to it from one that is kept. */
typedef struct {
    float score;
    int parent;
    guint64 key;
    RhSmTrip trip;
} Lead;

/* The best leads, at most one for each key. */
typedef struct {
    Lead *leads;
    int count;
    int room;
    int worst;
} Shortlist;

typedef struct {
    RhSmYard yard;
    int parent; /* RH_SM_NONE at the root */
    RhSmTrip trip;
} Node;

typedef struct {
    RhSmGround ground;
    RhSmGuide guide;
    Node *nodes;
    int node_count;
    Shortlist beam;
    Shortlist ends;
    guint32 *seen; /* hashes; one may push out another */
    guint seen_mask;
} Search;

static void shortlist_offer(Shortlist *list, const Lead *lead)
{
    int place = 0;

    if (list->count == list->room && lead->score <= list->leads[list->worst].score)
        return;
    while (place < list->count && list->leads[place].key != lead->key)
        place++;
    if (place < list->count && lead->score <= list->leads[place].score)
        return;
    if (place == list->room)
        place = list->worst;
    list->leads[place] = *lead;
    list->count = MAX(list->count, place + 1);
    if (list->count < list->room)
        return;
    list->worst = 0;
    for (int i = 1; i < list->count; i++) {
        if (list->leads[i].score < list->leads[list->worst].score)
            list->worst = i;
    }
}

static void consider(Search *search, const RhSmYard *yard, guint64 hash, int parent,
                     const RhSmTrip *trip, int moves_left)
{
    for (int i = 0; i < search->ground.mover_count; i++)
        hash = rh_sm_mover_hash(hash, &yard->movers[i]);

    guint32 *seen = &search->seen[hash & search->seen_mask];

    if (*seen == (guint32)(hash >> 32))
        return;
    *seen = (guint32)(hash >> 32);

    const RhSmGuess guess = rh_sm_guess(&search->guide, yard, moves_left);

    shortlist_offer(&search->ends, &(Lead){guess.score, parent, guess.outcome, *trip});
    if (moves_left > 0)
        shortlist_offer(&search->beam, &(Lead){guess.promise, parent, hash, *trip});
}

/* Considers every way to drop cars where the trip's mover now stands. */
static void consider_drops(Search *search, RhSmYard *yard, int parent, RhSmTrip trip,
                           int moves_left)
{
    RhSmMover *mover = &yard->movers[trip.mover];
    const RhSmMover before = *mover;
    const guint64 hash = rh_sm_yard_hash_standing(yard);
    const int room = search->ground.room[mover->square] - rh_sm_cut_length(mover->beside[0]) -
                     rh_sm_cut_length(mover->beside[1]);
    const int most_west = MIN(rh_sm_cut_length(mover->cars[RH_SM_WEST]), MAX(room, 0));
    const int most_east = rh_sm_cut_length(mover->cars[RH_SM_EAST]);

    for (int west = 0; west <= most_west; west++) {
        for (int east = 0; east == 0 || east <= MIN(most_east, room - west); east++) {
            trip.drops[RH_SM_WEST] = (guint8)west;
            trip.drops[RH_SM_EAST] = (guint8)east;
            rh_sm_yard_drop(mover, RH_SM_WEST, west);
            rh_sm_yard_drop(mover, RH_SM_EAST, east);
            consider(search, yard, hash, parent, &trip, moves_left);
            *mover = before;
        }
    }
}

static void expand(Search *search, int index, int moves_left)
{
    const RhSmYard *from = &search->nodes[index].yard;
    RhSmTrip trips[RH_SM_MAX_TRIPS];

    for (int mover = 0; mover < search->ground.mover_count; mover++) {
        const int count = rh_sm_yard_trips(&search->ground, from, mover, trips);

        for (int i = 0; i < count; i++) {
            RhSmYard yard = *from;

            rh_sm_yard_move(&yard, &trips[i]);
            consider_drops(search, &yard, index, trips[i], moves_left);
        }
    }
}

/* Turns the beam's leads into nodes. */
static void keep_beam(Search *search)
{
    for (int i = 0; i < search->beam.count; i++) {
        const Lead *lead = &search->beam.leads[i];
        Node *node = &search->nodes[search->node_count++];

        *node = (Node){search->nodes[lead->parent].yard, lead->parent, lead->trip};
        if (lead->trip.route)
            rh_sm_yard_move(&node->yard, &lead->trip);
        for (RhSmSide side = RH_SM_WEST; side <= RH_SM_EAST; side++)
            rh_sm_yard_drop(&node->yard.movers[lead->trip.mover], side, lead->trip.drops[side]);
    }
    search->beam.count = 0;
}

static void run_beam(Search *search, int depth)
{
    for (int mover = 0; mover < search->ground.mover_count; mover++)
        consider_drops(search, &search->nodes[0].yard, 0, (RhSmTrip){.mover = (guint8)mover},
                       depth);
    for (int moves_left = depth - 1; moves_left >= 0; moves_left--) {
        const int first = search->node_count;

        keep_beam(search);
        for (int i = first; i < search->node_count; i++)
            expand(search, i, moves_left);
    }
}

static void trace(const Search *search, int parent, const RhSmTrip *trip, RhSmLine *line)
{
    const Node *node = &search->nodes[parent];

    if (node->parent != RH_SM_NONE)
        trace(search, node->parent, &node->trip, line);
    rh_sm_trip_actions(&search->ground, trip, line);
}

/* Plays a line from its action `first`. FALSE if a lesson forbids it. A lesson may also end in the
 * middle of it. */
static gboolean replay(RhSmState *state, const RhSmLine *line, int first, int end)
{
    for (int i = first; i < end && state->phase == RH_SM_PHASE_SWITCH; i++) {
        if (!rh_sm_permitted(state, line->actions[i]))
            return FALSE;
        rh_sm_act(state, line->actions[i], NULL);
    }
    return TRUE;
}

static void offer(RhSmMind *mind, const RhSmState *view, RhSmLine *line, int first,
                  RhSmOptions *options)
{
    RhSmState scratch;

    rh_sm_line_add(line, RH_SM_ACTION(RH_SM_DO_END));
    rh_sm_copy(&scratch, view);
    if (replay(&scratch, line, first, line->len))
        rh_sm_options_offer(options, line, rh_sm_appraise(mind, &scratch, view->time));
}

/* Offers a turn again with each train held that could highball after it. */
static void offer_holds(RhSmMind *mind, const RhSmState *view, const RhSmLine *turn, int first,
                        RhSmOptions *options)
{
    RhSmState after;
    RhSmLine line;

    rh_sm_copy(&after, view);
    replay(&after, turn, first, turn->len - 1);
    for (int i = 0; i < after.train_count && after.phase == RH_SM_PHASE_SWITCH; i++) {
        const RhSmTrain *train = &after.trains[i];
        const RhSmStop stop = rh_sm_train_seat(train) == view->seat
                                  ? rh_sm_highball_stop(&after, train, NULL)
                                  : RH_SM_STOP_HELD;

        if (stop != RH_SM_STOP_NONE && stop < RH_SM_STOP_OPPOSING)
            continue;
        rh_sm_line_copy(&line, turn);
        line.actions[line.len - 1] = RH_SM_ACTION(RH_SM_DO_HOLD, train->id);
        offer(mind, view, &line, first, options);
    }
}

static void offer_ends(RhSmMind *mind, const Search *search, const RhSmLine *opening,
                       RhSmOptions *options)
{
    const RhSmState *view = search->ground.view;
    RhSmOptions best;
    RhSmLine line;

    best.count = 0;
    best.room = MIN(MAX(options->room, mind->effort.holds), RH_SM_MAX_OPTIONS);
    rh_sm_line_copy(&line, opening);
    offer(mind, view, &line, opening->len, &best);
    for (int i = 0; i < search->ends.count; i++) {
        rh_sm_line_copy(&line, opening);
        trace(search, search->ends.leads[i].parent, &search->ends.leads[i].trip, &line);
        if (line.len > opening->len)
            offer(mind, view, &line, opening->len, &best);
    }
    for (int i = 0; i < best.count; i++) {
        rh_sm_options_offer(options, &best.items[i].line, best.items[i].value);
        if (i < mind->effort.holds)
            offer_holds(mind, view, &best.items[i].line, opening->len, options);
    }
}

void rh_sm_search_switch(RhSmMind *mind, const RhSmState *view, const RhSmLine *opening,
                         RhSmOptions *options)
{
    const int depth = MIN(view->turn.moves, MAX_DEPTH);
    const int width = mind->effort.switch_width;
    const guint seen_size = 1U << g_bit_storage((gulong)width * 256);
    g_autofree Node *nodes = g_new(Node, 1 + depth * width);
    g_autofree Lead *leads = g_new(Lead, width + mind->effort.switch_ends);
    g_autofree guint32 *seen = g_new0(guint32, seen_size);
    Search search;

    search.nodes = nodes;
    search.node_count = 1;
    search.beam = (Shortlist){.leads = leads, .room = width};
    search.ends = (Shortlist){.leads = leads + width, .room = mind->effort.switch_ends};
    search.seen = seen;
    search.seen_mask = seen_size - 1;
    nodes[0].parent = RH_SM_NONE;
    rh_sm_yard_read(view, view->seat, &search.ground, &nodes[0].yard);
    rh_sm_guide_init(&search.guide, &search.ground, view->seat);
    run_beam(&search, depth);
    offer_ends(mind, &search, opening, options);
}
