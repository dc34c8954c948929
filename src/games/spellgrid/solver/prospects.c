/* It first assumes that no text moves and that every wall stands for good. It then gives up each
 * assumption that the rest do not protect, until none is left to give up. What remains is true by
 * induction, since no turn can be the first to break it. */
#include "games/spellgrid/solver/prospects.h"

#include "games/spellgrid/solver/yield.h"

#define MOVERS (RH_SG_SET(RH_SG_YOU) | RH_SG_SET(RH_SG_MOVE))
#define HARMLESS_TO_A_WALL                                                                         \
    (RH_SG_SET(RH_SG_STOP) | RH_SG_SET(RH_SG_WIN) | RH_SG_SET(RH_SG_DEFEAT) |                      \
     RH_SG_SET(RH_SG_HOT) | RH_SG_SET(RH_SG_DOUBLE))
/* No word. Beside a NOT, it makes the parser also read the tile as empty. */
#define PERHAPS_EMPTY RH_SG_SET(63)

typedef struct {
    const RhSgState *state;
    const RhSgGrid *grid;
    RhSgWordSet spawned;  /* the words that cards may write */
    RhSgWordSet summoned; /* the nouns of the minions that cards may add */
    RhSgTiles shared;     /* by several objects */
    /* The assumptions. A resting text or a wall is alone on its tile. */
    RhSgTiles resting;
    RhSgWordSet wall_nouns;
    RhSgRulebook possible; /* no other rule comes into force */
    /* What follows from them. */
    RhSgTiles walls, solid;
    RhSgTiles active;                 /* where something may move */
    RhSgWordSet futures[RH_SG_KINDS]; /* 0 until asked for */
} Prospects;

static RhSgWordSet said_of(const RhSgRulebook *book, int kind, RhSgVerb verb)
{
    RhSgWordSet said = 0;

    for (guint64 left = rh_sg_subjects_covering(kind) & book->subjects; left;)
        said |= book->says[rh_sg_take_first(&left)][verb];
    return said;
}

/* All that may be said of a kind, and of whatever it may turn into or leave behind. */
static RhSgWordSet future_of(Prospects *prospects, int kind)
{
    const RhSgRulebook *book = &prospects->possible;
    RhSgWordSet future = prospects->futures[kind], followed = 0;

    if (future)
        return future;
    future =
        PERHAPS_EMPTY | said_of(book, kind, RH_SG_SAYS_IS) | said_of(book, kind, RH_SG_SAYS_HAS);
    for (RhSgWordSet left = 0; (left = future & RH_SG_THING_WORDS & ~followed);) {
        const int noun = rh_sg_take_first(&left);
        /* A minion is covered by all that covers a thing of its noun. */
        const int heir = (kind & RH_SG_A_MINION) + noun;

        followed |= RH_SG_SET(noun);
        future |= said_of(book, heir, RH_SG_SAYS_IS) | said_of(book, heir, RH_SG_SAYS_HAS);
    }
    return prospects->futures[kind] = future;
}

/* Where the objects are that may come to have one of these properties. */
static void locate(Prospects *prospects, RhSgWordSet properties, RhSgTiles *tiles)
{
    const RhSgGrid *grid = prospects->grid;
    /* Text can be written even on a wall. */
    const gboolean everywhere = (future_of(prospects, RH_SG_A_TEXT) & properties) != 0;
    RhSgWordSet of_newcomers = 0;

    for (RhSgWordSet nouns = prospects->summoned; nouns;)
        of_newcomers |= future_of(prospects, RH_SG_A_MINION + rh_sg_take_first(&nouns));
    for (int y = 0; y < grid->height; y++) {
        tiles->rows[y] = everywhere ? rh_sg_full_row(grid) : 0;
        if (of_newcomers & properties)
            tiles->rows[y] |= rh_sg_full_row(grid) & ~prospects->solid.rows[y];
    }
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

    return said_of(book, RH_SG_A_TEXT, RH_SG_SAYS_IS) == RH_SG_SET(RH_SG_PUSH) &&
           !said_of(book, RH_SG_A_TEXT, RH_SG_SAYS_IS_NOT);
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

        if (object->kind < RH_SG_A_MINION && prospects->wall_nouns >> object->kind & 1)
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
    const RhSgWordSet anywhere = text_is_plain(prospects) ? prospects->spawned : loose;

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

/* Adds every rule that some choice of one word a tile spells. */
static void read_words(const RhSgGrid *grid, const RhSgWordSet *words, RhSgRulebook *book)
{
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            const RhSgWordSet *at = &words[y * grid->width + x];

            for (RhSgWordSet verbs = *at & (RH_SG_SET(RH_SG_IS) | RH_SG_SET(RH_SG_HAS)); verbs;) {
                const RhSgWord verb = rh_sg_take_first(&verbs);
                RhSgSentence sentence;

                if (rh_sg_sentence_read(&sentence, verb, at, 1, x, grid->width - 1 - x))
                    rh_sg_rulebook_add(book, &sentence);
                if (rh_sg_sentence_read(&sentence, verb, at, grid->width, y, grid->height - 1 - y))
                    rh_sg_rulebook_add(book, &sentence);
            }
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
    read_words(grid, words, book);
}

static RhSgWordSet keep_walls(const Prospects *prospects, const RhSgRulebook *lasting)
{
    RhSgWordSet kept = 0;

    for (RhSgWordSet left = prospects->wall_nouns; left;) {
        const int noun = rh_sg_take_first(&left);
        const RhSgWordSet own = RH_SG_SET(noun), stop = RH_SG_SET(RH_SG_STOP);

        if (said_of(lasting, noun, RH_SG_SAYS_IS) & stop &&
            !(said_of(&prospects->possible, noun, RH_SG_SAYS_IS) & ~(HARMLESS_TO_A_WALL | own)) &&
            !(said_of(&prospects->possible, noun, RH_SG_SAYS_IS_NOT) & (stop | own)))
            kept |= own;
    }
    return kept;
}

static int count_rules(const RhSgRulebook *book)
{
    int count = 0;

    for (guint64 left = book->subjects; left;) {
        const RhSgWordSet *row = book->says[rh_sg_take_first(&left)];

        for (int verb = 0; verb < RH_SG_VERBS; verb++)
            count += __builtin_popcountll(row[verb]);
    }
    return count;
}

/* Returns whether an assumption about rules or walls had to be given up. */
static gboolean follow_words(Prospects *prospects)
{
    const RhSgWordSet wall_nouns = prospects->wall_nouns;
    const int rule_count = count_rules(&prospects->possible);
    RhSgWordSet words[RH_SG_MAX_TILES];
    RhSgRulebook lasting;

    map_possible_words(prospects, words);
    read_words(prospects->grid, words, &prospects->possible);
    read_lasting_rules(prospects, words, &lasting);
    prospects->wall_nouns = keep_walls(prospects, &lasting);
    return prospects->wall_nouns != wall_nouns || count_rules(&prospects->possible) != rule_count;
}

static gboolean you_may_meet_win(Prospects *prospects)
{
    RhSgTiles you, win;
    guint64 met = 0;

    locate(prospects, RH_SG_SET(RH_SG_YOU), &you);
    locate(prospects, RH_SG_SET(RH_SG_WIN), &win);
    rh_sg_tiles_flood(&you, prospects->grid, &prospects->solid);
    for (int y = 0; y < prospects->grid->height; y++)
        met |= you.rows[y] & win.rows[y];
    return met != 0;
}

static void assume_stillness(Prospects *prospects, const RhSgState *state)
{
    const RhSgGrid *grid = &state->grid;
    const RhSgYield yield = rh_sg_yield_of_cards(state);
    RhSgTiles taken = {0};

    *prospects = (Prospects){state, grid, yield.words, yield.minion_nouns};
    rh_sg_rulebook_copy(&prospects->possible, &grid->rules);
    for (int i = 0; i < grid->count; i++) {
        const RhSgObject *object = &grid->objects[i];

        rh_sg_tiles_add(rh_sg_tiles_have(&taken, object->x, object->y) ? &prospects->shared
                                                                       : &taken,
                        object->x, object->y);
        if (rh_sg_is_text(object))
            rh_sg_tiles_add(&prospects->resting, object->x, object->y);
        else if (!rh_sg_is_minion(object) && rh_sg_grid_is(grid, object, RH_SG_STOP))
            prospects->wall_nouns |= RH_SG_SET(object->kind);
    }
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
