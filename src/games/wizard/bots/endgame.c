/* Looks for one deal in which a card does better than the other. There are far too many deals to
 * list, so they are dealt a seat at a time and from classes of cards that act alike, and a search
 * that reaches the same point twice is not made again. */
#include "games/wizard/bots/endgame.h"

enum {
    CHOICES = 2,
    /* Wizards, jesters and four suits, which the two choices and the card to beat can split. */
    MAX_CLASSES = 2 + RH_WZ_SUITS + CHOICES + 1,
    MAX_FUTURES = 1 << (RH_MAX_SEATS - 1),
    /* Between the heights in use, there is room for the two cards of one more seat. */
    HEIGHT_STEP = 3,
};

/* A class is named by its lowest card. Within it only the order of cards counts: their `height`. */
typedef struct {
    gint8 class;
    gint8 height;
} Card;

/* How the kept card stands in the last trick, against the seats dealt so far. */
typedef enum {
    BEFORE_LEADER, /* no seat that plays ahead of it has come yet */
    OPEN,          /* those ahead of it have settled nothing */
    FOLLOWS,       /* it can take over from the suit that they led */
    SHUT_OUT,      /* by one of those ahead of it */
    BEATEN,        /* whoever leads */
} Standing;

/* One way in which the seats dealt so far may have played. */
typedef struct {
    Card best;
    gint8 led;
    gint8 standing;
    gint8 ours; /* whether `best` is our card */
} Future;

/* Sorted, and zero past `count`, so that equal sets are equal bytes. */
typedef struct {
    guint8 count;
    Future items[MAX_FUTURES];
} Futures;

typedef struct {
    gint8 place;              /* of the seat to be dealt next, to our left */
    gint8 dealt[MAX_CLASSES]; /* how many of each class are gone */
    gint8 reusing;            /* whether cards go back once a seat has been dealt */
    Futures after[CHOICES];
} Point;

typedef enum { AT_WORST, AT_BEST } Luck;

typedef struct {
    const RhWzState *view;
    int seat;
    int choices[CHOICES];
    int class_count;
    gint8 classes[MAX_CLASSES];
    gint8 sizes[MAX_CLASSES];
    /* The question in hand. */
    int favoured;
    Luck luck;
    GHashTable *answers; /* by Point */
} Endgame;

static gboolean beats(const Endgame *endgame, int card, int earlier)
{
    const RhWzRound trick = {
        .trump = endgame->view->round.trump, .count = 1, .best_card = (gint8)earlier};

    return rh_wz_takes_over(&trick, card);
}

/* ---- The two tricks ---- */

static void play_now(const Endgame *endgame, Future *future, Card card)
{
    const gboolean same_class = card.class == future->best.class && card.class < RH_WZ_WIZARD;

    if (same_class ? card.height > future->best.height
                   : beats(endgame, card.class, future->best.class)) {
        future->best = card.class == RH_WZ_WIZARD ? (Card){RH_WZ_WIZARD} : card;
        future->ours = FALSE;
        future->standing = future->standing == BEATEN ? BEATEN : OPEN;
    }
    if (future->led == RH_WZ_NO_SUIT)
        future->led = (gint8)(card.class == RH_WZ_WIZARD ? RH_WZ_FREE : rh_wz_suit(card.class));
}

static void play_last(const Endgame *endgame, Future *future, int card, int kept)
{
    if (beats(endgame, card, kept))
        future->standing = BEATEN;
    else if (future->standing == OPEN && !beats(endgame, kept, card))
        future->standing = SHUT_OUT;
    else if (future->standing == OPEN && card != RH_WZ_JESTER && kept != RH_WZ_WIZARD)
        future->standing = FOLLOWS;
}

/* Forgets what can no longer matter, so that more points are the same. */
static void simplify(const Endgame *endgame, Future *future, int kept, gboolean trick_over)
{
    const Card unbeatable = {RH_WZ_WIZARD};

    if (trick_over)
        *future = (Future){unbeatable, RH_WZ_FREE, future->standing, future->ours};
    if (future->ours)
        return;
    if (future->standing == BEATEN || kept == RH_WZ_JESTER)
        *future = (Future){unbeatable, RH_WZ_FREE, BEATEN};
    else if (kept != RH_WZ_WIZARD && rh_wz_suit(kept) == endgame->view->round.trump)
        *future = (Future){unbeatable, future->led, FOLLOWS};
}

static int seat_at(const Endgame *endgame, const Point *point)
{
    return rh_wz_left_of(&endgame->view->round, endgame->seat, point->place);
}

static gboolean has_played(const Endgame *endgame, const Point *point)
{
    return point->place >= endgame->view->round.seats - endgame->view->round.count;
}

static int extreme(Luck luck, int a, int b)
{
    return luck == AT_WORST ? MIN(a, b) : MAX(a, b);
}

/* A bound on a future's points over the deals still to come, which is exact once there are none. */
static int bound_future(const Endgame *endgame, const Point *point, const Future *future, Luck deal)
{
    const RhWzRound *round = &endgame->view->round;
    const gboolean first_settled = has_played(endgame, point) || future->best.class == RH_WZ_WIZARD;
    const gboolean may_win_last =
        future->standing != BEATEN && !(future->standing == SHUT_OUT && first_settled);
    const int most = future->ours + may_win_last;
    int tricks = point->place == round->seats ? most : future->ours && first_settled;
    int points = deal == AT_WORST ? G_MAXINT : G_MININT;

    for (; tricks <= most; tricks++)
        points =
            extreme(deal, points,
                    rh_wz_points(round->bids[endgame->seat], round->taken[endgame->seat] + tricks));
    return points;
}

static int bound_choice(const Endgame *endgame, const Point *point, int choice, Luck deal)
{
    const Futures *futures = &point->after[choice];
    int points = bound_future(endgame, point, futures->items, deal);

    for (int i = 1; i < futures->count; i++)
        points =
            extreme(endgame->luck, points, bound_future(endgame, point, &futures->items[i], deal));
    return points;
}

/* ---- Dealing a seat ---- */

static void add_future(Futures *futures, Future future)
{
    Future *at = futures->items, *end = at + futures->count;

    while (at < end && memcmp(at, &future, sizeof future) < 0)
        at++;
    if (at < end && memcmp(at, &future, sizeof future) == 0)
        return;
    memmove(at + 1, at, (gsize)(end - at) * sizeof future);
    *at = future;
    futures->count++;
}

static gboolean may_play(int card, int other, int led)
{
    return card >= RH_WZ_WIZARD || rh_wz_suit(card) == led || other >= RH_WZ_WIZARD ||
           rh_wz_suit(other) != led;
}

/* Adds what follows if the seat plays `now` (NULL if it has played) and then `last`. */
static void add_futures(const Endgame *endgame, const Point *point, const Card *now, Card last,
                        Point *next)
{
    const gboolean may_lead = !now && seat_at(endgame, point) == endgame->view->round.best_seat;

    for (int choice = 0; choice < CHOICES; choice++) {
        const int kept = endgame->choices[!choice];

        for (int i = 0; i < point->after[choice].count; i++) {
            Future future = point->after[choice].items[i];

            if (now && !may_play(now->class, last.class, future.led))
                continue;
            if (now)
                play_now(endgame, &future, *now);
            if (may_lead && !future.ours && future.standing == BEFORE_LEADER)
                future.standing = OPEN;
            play_last(endgame, &future, last.class, kept);
            simplify(endgame, &future, kept, has_played(endgame, next));
            add_future(&next->after[choice], future);
        }
    }
}

/* A bit for each height at which a card of the class is winning in some future. */
static guint64 heights_in_use(const Point *point, int class)
{
    guint64 heights = 0;

    for (int choice = 0; choice < CHOICES; choice++) {
        for (int i = 0; i < point->after[choice].count; i++) {
            const Card best = point->after[choice].items[i].best;

            heights |= best.class == class && class < RH_WZ_WIZARD ? RH_WZ_BIT(best.height) : 0;
        }
    }
    return heights;
}

/* Spaces the heights evenly again, which keeps their order. */
static void respace(Point *point)
{
    const Point before = *point;

    for (int choice = 0; choice < CHOICES; choice++) {
        for (int i = 0; i < point->after[choice].count; i++) {
            Card *best = &point->after[choice].items[i].best;

            if (best->height > 0)
                best->height =
                    (gint8)(HEIGHT_STEP * rh_wz_count(heights_in_use(&before, best->class)
                                                      << (63 - best->height)));
        }
    }
}

static gboolean search(const Endgame *endgame, const Point *point);

/* A card that may be dealt, and the index of its class. */
typedef struct {
    Card card;
    int index;
} Offer;

/* `second` is NULL for a seat that has played. */
static gboolean search_hand(const Endgame *endgame, const Point *point, const Offer *first,
                            const Offer *second)
{
    Point next = {.place = (gint8)(point->place + 1), .reusing = point->reusing};

    memcpy(next.dealt, point->dealt, sizeof next.dealt);
    next.dealt[first->index]++;
    if (second) {
        const Card other = {second->card.class, (gint8)(second->card.height + (first == second))};

        if (++next.dealt[second->index] > endgame->sizes[second->index])
            return FALSE;
        add_futures(endgame, point, &first->card, other, &next);
        add_futures(endgame, point, &other, first->card, &next);
    } else {
        add_futures(endgame, point, NULL, first->card, &next);
    }
    if (next.reusing)
        memset(next.dealt, 0, sizeof next.dealt);
    respace(&next);
    return search(endgame, &next);
}

static gboolean search_hands(const Endgame *endgame, const Point *point)
{
    const guint voids = endgame->view->voids[seat_at(endgame, point)];
    const gboolean played = has_played(endgame, point);
    Offer offers[MAX_CLASSES + CHOICES * RH_MAX_SEATS];
    int count = 0;

    for (int index = 0; index < endgame->class_count; index++) {
        const gint8 class = endgame->classes[index];
        const int gaps = played ? 1 : 1 + rh_wz_count(heights_in_use(point, class));

        if (point->dealt[index] == endgame->sizes[index] ||
            (class < RH_WZ_WIZARD && voids >> rh_wz_suit(class) & 1))
            continue;
        for (int gap = 0; gap < gaps; gap++)
            offers[count++] = (Offer){{class, (gint8)(HEIGHT_STEP * gap + 1)}, index};
    }
    for (const Offer *first = offers; first < offers + count; first++) {
        if (played && search_hand(endgame, point, first, NULL))
            return TRUE;
        for (const Offer *second = first; !played && second < offers + count; second++) {
            if (search_hand(endgame, point, first, second))
                return TRUE;
        }
    }
    return FALSE;
}

/* Whether the rest can be dealt so that the favoured choice does better. */
static gboolean search(const Endgame *endgame, const Point *point)
{
    if (bound_choice(endgame, point, endgame->favoured, AT_BEST) <=
        bound_choice(endgame, point, !endgame->favoured, AT_WORST))
        return FALSE;
    if (point->place == endgame->view->round.seats)
        return TRUE;

    Point easier = {.place = point->place, .reusing = TRUE};
    gpointer known = NULL;

    if (g_hash_table_lookup_extended(endgame->answers, point, NULL, &known))
        return known != NULL;
    /* What cannot be done even with cards dealt twice is refuted for all points like this one. */
    memcpy(easier.after, point->after, sizeof easier.after);
    if (!point->reusing && !search(endgame, &easier))
        return FALSE;

    const gboolean found = search_hands(endgame, point);
    Point *key = g_memdup2(point, sizeof *point);

    g_hash_table_insert(endgame->answers, key, found ? key : NULL);
    return found;
}

/* ---- The question ---- */

static guint hash_point(gconstpointer data)
{
    const Point *point = data;
    guint hash = 0;

    for (gsize i = 0; i < G_STRUCT_OFFSET(Point, after); i++)
        hash = 31 * hash + ((const guint8 *)point)[i];
    for (int choice = 0; choice < CHOICES; choice++) {
        for (gsize i = 0; i < point->after[choice].count * sizeof(Future); i++)
            hash = 31 * hash + ((const guint8 *)point->after[choice].items)[i];
    }
    return hash;
}

static gboolean equal_points(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(Point)) == 0;
}

static gboolean can_do_better(Endgame *endgame, int favoured, Luck luck)
{
    g_autoptr(GHashTable) answers = g_hash_table_new_full(hash_point, equal_points, g_free, NULL);
    Point start = {.place = 1};

    for (int choice = 0; choice < CHOICES; choice++) {
        RhWzRound round = endgame->view->round;

        rh_wz_put_down(&round, endgame->choices[choice]);
        add_future(&start.after[choice],
                   (Future){.best = {round.best_card},
                            .led = round.led,
                            .ours = (gint8)(round.best_seat == endgame->seat)});
    }
    endgame->favoured = favoured;
    endgame->luck = luck;
    endgame->answers = answers;
    return search(endgame, &start);
}

static void list_classes(Endgame *endgame)
{
    const RhWzRound *round = &endgame->view->round;
    const RhWzSet hand = round->hands[endgame->seat], unseen = rh_wz_rest(round->seen, hand);
    const RhWzSet dividers = hand | (round->count > 0 ? RH_WZ_BIT(round->best_card) : 0);
    gboolean starts_class = TRUE;

    for (int card = 0; card < RH_WZ_KINDS; card++) {
        const int copies = rh_wz_copies(unseen, card);

        starts_class |= card >= RH_WZ_WIZARD || rh_wz_rank(card) == 0 || dividers & RH_WZ_BIT(card);
        if (copies == 0)
            continue;
        if (starts_class)
            endgame->classes[endgame->class_count++] = (gint8)card;
        starts_class = FALSE;
        endgame->sizes[endgame->class_count - 1] += (gint8)copies;
    }
}

RhAction rh_wz_endgame_amend(const RhWzState *view, RhAction action)
{
    const RhWzRound *round = &view->round;

    if (action.verb != RH_WZ_DO_PLAY || round->number - round->tricks != CHOICES)
        return action;

    Endgame endgame = {.view = view, .seat = rh_wz_next_to_play(round)};
    const RhWzSet hand = round->hands[endgame.seat];
    RhWzSet others = rh_wz_playable(round, hand) & ~RH_WZ_BIT(action.arg[0]);

    if (rh_wz_count(hand) != CHOICES || rh_wz_count(others) != 1)
        return action;
    endgame.choices[0] = action.arg[0];
    endgame.choices[1] = rh_wz_pop(&others);
    list_classes(&endgame);
    for (Luck luck = AT_WORST; luck <= AT_BEST; luck++) {
        if (can_do_better(&endgame, 0, luck))
            break;
        if (can_do_better(&endgame, 1, luck))
            return rh_wz_action(RH_WZ_DO_PLAY, endgame.choices[1]);
    }
    return action;
}
