/* How each event is animated. Times are in milliseconds. */
#include "draw/solitaire/painter.h"
#include "draw/solitaire/parts.h"

#include <math.h>

enum {
    DEAL_PAUSE = 120,
    DEAL_STAGGER = 28,
    LONGEST_DEAL = 900,
    DEAL_FLIGHT = 320,
    DRAW_STAGGER = 45,
    DRAW_FLIGHT = 200,
    REDEAL_FLIGHT = 260,
    REDEAL_STAGGER = 8,
    TRAIL = 12,
    RUN_PAUSE = 200,
    RUN_STAGGER = 40,
    RELAY = 520,
    TURN_UP_DELAY = 50,
    TURN_UP = 220,
    /* Between events that come together, as automatic moves do. */
    BEAT = 75,
    PATH_POINTS = 10,
};

typedef struct {
    RhCue *cue;
    const RhScene *from;
    const RhScene *to;
    RhSolTable before;
    RhSolTable after;
    int was[RH_SOL_MOST_CARDS];   /* by id: its index before */
    int moved[RH_SOL_MOST_CARDS]; /* the indices after of the cards that change places */
    int moved_count;
} Change;

static const RhSprite *start_of(const Change *change, int index)
{
    return rh_sol_picture(change->from, &change->after.cards[index]);
}

static const RhSprite *end_of(const Change *change, int index)
{
    return rh_sol_picture(change->to, &change->after.cards[index]);
}

/* A straight flight, for a card that may not be drawn at one end of it or both. */
static void fly(const Change *change, int index, double delay, double duration)
{
    const RhSprite *end = end_of(change, index);
    RhMotion *motion = rh_cue_move(change->cue, end->id, delay, duration, RH_EASE_OUT);
    const RhPose first = rh_sprite_pose(start_of(change, index)), last = rh_sprite_pose(end);

    rh_motion_add(motion, first);
    for (int i = 1; i < PATH_POINTS; i++) {
        const double share = (double)i / PATH_POINTS;

        rh_motion_add(motion, (RhPose){{rh_mix(first.centre.x, last.centre.x, share),
                                        rh_mix(first.centre.y, last.centre.y, share)},
                                       0,
                                       1,
                                       MAX(first.opacity, last.opacity)});
    }
    rh_motion_add(motion, last);
}

/* Deals row by row all but the stock. Returns when the last card lands. */
static double cue_deal(const Change *change, double pause, double stagger)
{
    const RhSolTable *table = &change->after;
    int turn = 0;

    for (int height = 0; height < table->card_count; height++) {
        for (int place = 0; place < table->place_count; place++) {
            const RhSolPlace *own = &table->places[place];

            if (own->role != RH_SOL_STOCK && height < own->size)
                fly(change, own->first + height, pause + turn++ * stagger, DEAL_FLIGHT);
        }
    }
    return pause + turn * stagger + DEAL_FLIGHT;
}

static double cue_in_turn(const Change *change, double pause, double stagger, double flight)
{
    for (int i = 0; i < change->moved_count; i++)
        fly(change, change->moved[i], pause + i * stagger, flight);
    return pause + (change->moved_count - 1) * stagger + flight;
}

/* A card that was dropped near its place settles at once; one from across the table takes longer.
 */
static double flight_time(const Change *change, int index)
{
    const RhRect start = start_of(change, index)->box, end = end_of(change, index)->box;

    return MIN(340, 110 + 85 * sqrt(hypot(end.x - start.x, end.y - start.y) / end.width));
}

/* The free cells and spaces that a move leaves alone. Returns how many. */
static int find_rests(const Change *change, RhPose rests[RH_SOL_MOST_PLACES])
{
    int count = 0;

    for (int place = change->after.starts[RH_SOL_CELL + 1] - 1; place >= 0; place--) {
        const RhSolPlace *own = &change->after.places[place];

        if (own->size == 0 && change->before.places[place].size == 0 && !own->emblem.rank &&
            !own->vanishes)
            rests[count++] = rh_sprite_pose(rh_scene_find(change->to, own->sprite));
    }
    return count;
}

/* Shows how a run gets there: the upper cards step aside while the lowest crosses. */
static gboolean cue_relay(const Change *change)
{
    RhPose rests[RH_SOL_MOST_PLACES];
    const int count = find_rests(change, rests);

    if (count == 0 || start_of(change, change->moved[0])->flags & RH_SPRITE_CARRIED)
        return FALSE;
    for (int i = 0; i < change->moved_count; i++) {
        const RhPose first = rh_sprite_pose(start_of(change, change->moved[i]));
        const RhSprite *end = end_of(change, change->moved[i]);
        RhMotion *motion = rh_cue_move(change->cue, end->id, 0, RELAY, RH_EASE_LINEAR);

        rh_motion_add(motion, first);
        rh_motion_add(motion, i > 0 ? rests[(i - 1) % count] : first);
        rh_motion_add(motion, i > 0 ? rests[(i - 1) % count] : rh_sprite_pose(end));
        rh_motion_add(motion, rh_sprite_pose(end));
    }
    change->cue->hold = RELAY;
    return TRUE;
}

static double cue_move(const Change *change, gboolean may_relay)
{
    double longest = 0;

    if (may_relay && change->after.form.one_by_one && change->moved_count > 1 && cue_relay(change))
        return RELAY;
    /* All start together, so that they stay in order, and the later ones trail. */
    for (int i = 0; i < change->moved_count; i++) {
        longest = MAX(longest + TRAIL, flight_time(change, change->moved[i]));
        rh_cue_move(change->cue, end_of(change, change->moved[i])->id, 0, longest, RH_EASE_OUT);
    }
    return longest;
}

/* Turns up what was uncovered, and shades cards only once they are at rest. */
static void cue_aftermath(const Change *change, double turning, double settled)
{
    for (int index = 0; index < change->after.card_count; index++) {
        const RhSolCard *card = &change->after.cards[index];
        const RhSolCard *old = &change->before.cards[change->was[card->id]];
        const gboolean dealt = change->before.undealt;

        if (!dealt && old->place == card->place && rh_sol_is_face_up(&change->after, index) &&
            !rh_sol_is_face_up(&change->before, change->was[card->id])) {
            rh_cue_move(change->cue, end_of(change, index)->id, turning, TURN_UP, RH_EASE_OUT);
            if (change->after.form.foundations == RH_SOL_BUILT)
                change->cue->hold = MAX(change->cue->hold, turning + TURN_UP);
        }
        if (card->dimmed && (dealt || !old->dimmed || old->place != card->place)) {
            char id[16];

            g_snprintf(id, sizeof id, RH_SOL_SHADE_ID, card->id);

            const RhSprite *shade = rh_scene_find(change->to, id);
            RhPose unseen = rh_sprite_pose(shade ? shade : end_of(change, index));

            unseen.opacity = 0;
            rh_motion_add(rh_cue_move(change->cue, id, settled, RH_CUE_DURATION, RH_EASE_OUT),
                          unseen);
        }
    }
}

static void find_moved(Change *change)
{
    for (int index = 0; index < change->before.card_count; index++)
        change->was[change->before.cards[index].id] = index;
    for (int index = 0; index < change->after.card_count; index++) {
        const RhSolCard *card = &change->after.cards[index];

        if (change->before.cards[change->was[card->id]].place != card->place)
            change->moved[change->moved_count++] = index;
    }
}

static gboolean clears_the_piles(const RhSolTable *table)
{
    return rh_sol_index(table, table->starts[RH_SOL_WASTE] - 1, 0) == 0;
}

void rh_sol_choreograph(RhCue *cue, RhSolDescribeFunc describe, RhSolChange change)
{
    g_autofree Change *own = g_new0(Change, 1);
    const RhSolTable *after = &own->after;
    double settled = 0, turning = TURN_UP_DELAY;

    own->cue = cue;
    own->from = change.from;
    own->to = change.to;
    describe(change.before, FALSE, &own->before);
    describe(change.after, FALSE, &own->after);
    find_moved(own);
    switch (change.event) {
    case RH_SOL_EVENT_DEAL:
        settled =
            cue_deal(own, DEAL_PAUSE,
                     MIN(DEAL_STAGGER, (double)LONGEST_DEAL /
                                           MAX(1, after->card_count - after->form.most_hidden)));
        break;
    case RH_SOL_EVENT_DRAW:
        settled = cue_in_turn(own, 0, DRAW_STAGGER, after->form.packet ? DEAL_FLIGHT : DRAW_FLIGHT);
        cue->hold = after->form.packet ? settled : BEAT;
        break;
    case RH_SOL_EVENT_REDEAL:
        cue->hold = settled = rh_sol_places(after, RH_SOL_STOCK) > 0
                                  ? cue_in_turn(own, 0, 0, REDEAL_FLIGHT)
                                  : cue_deal(own, 0, REDEAL_STAGGER);
        break;
    case RH_SOL_EVENT_MOVE:
    case RH_SOL_EVENT_SCORE:
        cue->hold = BEAT;
        settled = cue_move(own, change.event == RH_SOL_EVENT_MOVE);
        /* A run that this completes, or the win, waits for the cards to land. */
        if (clears_the_piles(after) || after->form.foundations == RH_SOL_RUNS)
            cue->hold = MAX(cue->hold, settled);
        break;
    case RH_SOL_EVENT_RUN:
        cue->hold = settled = cue_in_turn(own, RUN_PAUSE, RUN_STAGGER, DEAL_FLIGHT);
        turning = settled - DEAL_FLIGHT;
        break;
    case RH_SOL_EVENT_WON:
        rh_sol_cue_cascade(cue, change.to, after);
        return;
    default:
        return;
    }
    cue_aftermath(own, turning, settled);
}
