/* It first assumes that no text moves and that every wall stands for good. It then gives up each
 * assumption that the rest do not protect, until none is left to give up. What remains is true by
 * induction, since no turn can be the first to break it. */
#include "games/spellgrid/solver/prospects.h"

#include "games/spellgrid/solver/reading.h"
#include "games/spellgrid/solver/yield.h"

#define MOVERS (RH_SG_SET(RH_SG_YOU) | RH_SG_SET(RH_SG_MOVE))
#define HARMLESS_TO_A_WALL                                                                         \
    (RH_SG_SET(RH_SG_STOP) | RH_SG_SET(RH_SG_WIN) | RH_SG_SET(RH_SG_DEFEAT) |                      \
     RH_SG_SET(RH_SG_HOT) | RH_SG_SET(RH_SG_DOUBLE))
/* No word. Beside a NOT, it makes the parser also read the tile as empty. */
#define PERHAPS_EMPTY RH_SG_SET(63)

/* A bit for each kind of thing, and above those for each kind of minion. */
typedef guint64 Kinds;

typedef struct {
    const RhSgState *state;
    const RhSgGrid *grid;
    RhSgYield yield;
    Kinds minions;    /* in play */
    RhSgTiles shared; /* by several objects */
    /* The assumptions. A resting text or a wall is alone on its tile. */
    RhSgTiles resting;
    Kinds wall_kinds;
    RhSgRulebook possible; /* no other rule comes into force */
    /* What follows from them. */
    RhSgTiles walls, solid;
    RhSgTiles active;                 /* where something may move */
    RhSgWordSet futures[RH_SG_KINDS]; /* 0 until asked for */
} Prospects;

static Kinds kind_of(const RhSgObject *object)
{
    return rh_sg_is_text(object)
               ? 0
               : RH_SG_SET(rh_sg_word_of(object) + (rh_sg_is_minion(object) ? RH_SG_NOUNS : 0));
}

/* All that may be said of a kind, and of whatever it may turn into or leave behind. */
static RhSgWordSet future_of(Prospects *prospects, int kind)
{
    const RhSgRulebook *book = &prospects->possible;
    RhSgWordSet future = prospects->futures[kind], followed = 0;

    if (future)
        return future;
    future = PERHAPS_EMPTY | rh_sg_said_of(book, kind, RH_SG_SAYS_IS) |
             rh_sg_said_of(book, kind, RH_SG_SAYS_HAS);
    for (RhSgWordSet left = 0; (left = future & RH_SG_THING_WORDS & ~followed);) {
        const int noun = rh_sg_take_first(&left);
        /* A minion is covered by all that covers a thing of its noun. */
        const int heir = (kind & RH_SG_A_MINION) + noun;

        followed |= RH_SG_SET(noun);
        future |=
            rh_sg_said_of(book, heir, RH_SG_SAYS_IS) | rh_sg_said_of(book, heir, RH_SG_SAYS_HAS);
    }
    return prospects->futures[kind] = future;
}

/* Where the objects are that may come to have one of these properties. */
static void locate(Prospects *prospects, RhSgWordSet properties, RhSgTiles *tiles)
{
    const RhSgGrid *grid = prospects->grid;
    RhSgWordSet anywhere = future_of(prospects, RH_SG_A_TEXT);

    for (RhSgWordSet nouns = prospects->yield.minion_nouns; nouns;)
        anywhere |= future_of(prospects, RH_SG_A_MINION + rh_sg_take_first(&nouns));
    for (int y = 0; y < grid->height; y++)
        tiles->rows[y] =
            anywhere & properties ? rh_sg_full_row(grid) & ~prospects->solid.rows[y] : 0;
    for (int i = 0; i < grid->count; i++) {
        const RhSgObject *object = &grid->objects[i];

        if (!rh_sg_is_text(object) && future_of(prospects, object->kind) & properties)
            rh_sg_tiles_add(tiles, object->x, object->y);
    }
}

/* Whether a run of resting texts through a tile can be pushed one way. */
static gboolean can_be_pushed(const Prospects *prospects, int x, int y, int way)
{
    const RhSgGrid *grid = prospects->grid;
    const int dx = rh_sg_dx(way), dy = rh_sg_dy(way);

    if (!rh_sg_grid_holds(grid, x - dx, y - dy) ||
        !rh_sg_tiles_have(&prospects->active, x - dx, y - dy))
        return FALSE;
    while (rh_sg_grid_holds(grid, x, y) && rh_sg_tiles_have(&prospects->resting, x, y)) {
        x += dx;
        y += dy;
    }
    return rh_sg_grid_holds(grid, x, y) && !rh_sg_tiles_have(&prospects->walls, x, y);
}

/* Returns whether any text ceased to rest. */
static gboolean loosen_texts(Prospects *prospects)
{
    gboolean loosened = FALSE;

    for (int y = 0; y < prospects->grid->height; y++) {
        for (guint64 left = prospects->resting.rows[y]; left;) {
            const int x = rh_sg_take_first(&left);
            int way = 0;

            while (way < RH_SG_WAYS && !can_be_pushed(prospects, x, y, way))
                way++;
            if (way == RH_SG_WAYS)
                continue;
            prospects->resting.rows[y] &= ~RH_SG_SET(x);
            prospects->solid.rows[y] &= ~RH_SG_SET(x);
            rh_sg_tiles_add(&prospects->active, x, y);
            loosened = TRUE;
        }
    }
    return loosened;
}

/* Whether text is PUSH and no more, so that it moves only when pushed and blocks where it rests. */
static gboolean text_is_plain(const Prospects *prospects)
{
    const RhSgRulebook *book = &prospects->possible;

    return rh_sg_said_of(book, RH_SG_A_TEXT, RH_SG_SAYS_IS) == RH_SG_SET(RH_SG_PUSH) &&
           !rh_sg_said_of(book, RH_SG_A_TEXT, RH_SG_SAYS_IS_NOT);
}

static void follow_movers(Prospects *prospects)
{
    const RhSgGrid *grid = prospects->grid;

    memset(prospects->futures, 0, sizeof prospects->futures);
    prospects->walls = (RhSgTiles){0};
    if (!text_is_plain(prospects))
        prospects->resting = (RhSgTiles){0};
    for (int i = 0; i < grid->count; i++) {
        const RhSgObject *object = &grid->objects[i];

        if (kind_of(object) & prospects->wall_kinds)
            rh_sg_tiles_add(&prospects->walls, object->x, object->y);
    }
    for (int y = 0; y < grid->height; y++) {
        prospects->walls.rows[y] &= ~prospects->shared.rows[y];
        prospects->solid.rows[y] = prospects->walls.rows[y] | prospects->resting.rows[y];
    }
    locate(prospects, MOVERS, &prospects->active);
    do
        rh_sg_tiles_flood(&prospects->active, grid, &prospects->solid);
    while (loosen_texts(prospects));
}

/* Fills in, for each tile, the words that may ever lie there. */
static void map_possible_words(const Prospects *prospects, RhSgWordSet *words)
{
    const RhSgGrid *grid = prospects->grid;
    const RhSgWordSet loose = rh_sg_loose_words(prospects->state);
    const RhSgWordSet anywhere = text_is_plain(prospects) ? prospects->yield.words : loose;

    for (int tile = 0; tile < grid->width * grid->height; tile++)
        words[tile] = anywhere | PERHAPS_EMPTY;
    for (RhSgWordSet left = loose & ~anywhere; left;) {
        const int word = rh_sg_take_first(&left);
        RhSgTiles tiles = {0};

        for (int i = 0; i < grid->count; i++) {
            if (grid->objects[i].kind == RH_SG_A_TEXT + word)
                rh_sg_tiles_add(&tiles, grid->objects[i].x, grid->objects[i].y);
        }
        rh_sg_tiles_push(&tiles, grid, &prospects->active);
        for (int y = 0; y < grid->height; y++) {
            while (tiles.rows[y])
                words[y * grid->width + rh_sg_take_first(&tiles.rows[y])] |= RH_SG_SET(word);
        }
    }
}

/* The rules that stay in force. `words` is what map_possible_words() gave, and is spoilt. */
static void read_lasting_rules(const Prospects *prospects, RhSgWordSet *words, RhSgRulebook *book)
{
    const RhSgGrid *grid = prospects->grid;

    rh_sg_rulebook_copy(book, &prospects->state->rules->level.fixed);
    /* A NOT that comes to lie before a resting sentence changes its subject. */
    if (rh_sg_loose_words(prospects->state) & RH_SG_SET(RH_SG_NOT))
        return;
    memset(words, 0, (gsize)(grid->width * grid->height) * sizeof *words);
    for (int i = 0; i < grid->count; i++) {
        const RhSgObject *object = &grid->objects[i];

        if (rh_sg_tiles_have(&prospects->resting, object->x, object->y))
            words[object->y * grid->width + object->x] = RH_SG_SET(rh_sg_word_of(object));
    }
    rh_sg_read_choices(grid, words, book);
}

static Kinds keep_walls(const Prospects *prospects, const RhSgRulebook *lasting)
{
    Kinds kept = 0;

    /* Text can be written onto a wall, and might then sink it. */
    if (prospects->yield.words && !text_is_plain(prospects))
        return 0;
    for (Kinds left = prospects->wall_kinds; left;) {
        const int bit = rh_sg_take_first(&left), noun = bit % RH_SG_NOUNS;
        const int kind = (bit == noun ? RH_SG_A_THING : RH_SG_A_MINION) + noun;
        const RhSgWordSet own = RH_SG_SET(noun), stop = RH_SG_SET(RH_SG_STOP);

        if (rh_sg_said_of(lasting, kind, RH_SG_SAYS_IS) & stop &&
            !(rh_sg_said_of(&prospects->possible, kind, RH_SG_SAYS_IS) &
              ~(HARMLESS_TO_A_WALL | own)) &&
            !(rh_sg_said_of(&prospects->possible, kind, RH_SG_SAYS_IS_NOT) &
              (stop | own | RH_SG_SET(RH_SG_MINION))))
            kept |= RH_SG_SET(bit);
    }
    /* One minion's death may be the end of the others. */
    return prospects->yield.disturbs && prospects->minions & ~kept ? kept & ~prospects->minions
                                                                   : kept;
}

/* Returns whether an assumption about rules or walls had to be given up. */
static gboolean follow_words(Prospects *prospects)
{
    const Kinds wall_kinds = prospects->wall_kinds;
    const int rule_count = rh_sg_count_rules(&prospects->possible);
    RhSgWordSet words[RH_SG_MAX_TILES];
    RhSgRulebook lasting;

    map_possible_words(prospects, words);
    rh_sg_read_choices(prospects->grid, words, &prospects->possible);
    read_lasting_rules(prospects, words, &lasting);
    prospects->wall_kinds = keep_walls(prospects, &lasting);
    return prospects->wall_kinds != wall_kinds ||
           rh_sg_count_rules(&prospects->possible) != rule_count;
}

static gboolean you_may_meet_win(Prospects *prospects)
{
    RhSgTiles you, win = {{0}};
    guint64 met = 0;

    locate(prospects, RH_SG_SET(RH_SG_YOU), &you);
    locate(prospects, RH_SG_SET(RH_SG_WIN), &win);
    rh_sg_tiles_flood(&you, prospects->grid, &prospects->solid);
    for (int y = 0; y < prospects->grid->height; y++)
        met |= you.rows[y] & win.rows[y];
    return met != 0;
}

static gboolean a_minion_shares_its_tile(const Prospects *prospects)
{
    for (int i = 0; i < prospects->grid->count; i++) {
        const RhSgObject *object = &prospects->grid->objects[i];

        if (rh_sg_is_minion(object) && rh_sg_tiles_have(&prospects->shared, object->x, object->y))
            return TRUE;
    }
    return FALSE;
}

static void assume_stillness(Prospects *prospects, const RhSgState *state)
{
    const RhSgGrid *grid = &state->grid;
    RhSgTiles taken = {0};

    *prospects = (Prospects){state, grid, rh_sg_yield_of_cards(state)};
    rh_sg_rulebook_copy(&prospects->possible, &grid->rules);
    for (int i = 0; i < grid->count; i++) {
        const RhSgObject *object = &grid->objects[i];

        rh_sg_tiles_add(rh_sg_tiles_have(&taken, object->x, object->y) ? &prospects->shared
                                                                       : &taken,
                        object->x, object->y);
        if (rh_sg_is_text(object))
            rh_sg_tiles_add(&prospects->resting, object->x, object->y);
        if (rh_sg_is_minion(object))
            prospects->minions |= kind_of(object);
        if (rh_sg_grid_is(grid, object, RH_SG_STOP))
            prospects->wall_kinds |= kind_of(object);
    }
    if (prospects->yield.disturbs &&
        (prospects->yield.casts || a_minion_shares_its_tile(prospects)))
        prospects->wall_kinds &= ~prospects->minions;
    for (int y = 0; y < grid->height; y++)
        prospects->resting.rows[y] &= ~prospects->shared.rows[y];
}

gboolean rh_sg_may_be_won(const RhSgState *state)
{
    Prospects prospects;

    assume_stillness(&prospects, state);
    do {
        follow_movers(&prospects);
        /* Giving up more could only add to the hope. */
        if (you_may_meet_win(&prospects))
            return TRUE;
    } while (follow_words(&prospects));
    return FALSE;
}

void rh_sg_find_solid_tiles(const RhSgState *state, RhSgTiles *solid)
{
    Prospects prospects;

    assume_stillness(&prospects, state);
    do
        follow_movers(&prospects);
    while (follow_words(&prospects));
    *solid = prospects.solid;
}
