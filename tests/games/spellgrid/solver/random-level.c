#include "random-level.h"

enum { MIN_SIDE = 3, MAX_SIDE = 5 };

#define PICK(rng, choices) ((choices)[rh_rng_below((rng), G_N_ELEMENTS(choices))])

/* A choice that is listed twice is twice as likely. */
static const char *const things[] = {"rock", "rock", "wall", "wall", "flag", "mage"};
static const char *const facings[] = {"", "", ":up", ":down", ":left"};
static const char *const subjects[] = {"MAGE", "MAGE", "ROCK", "ROCK", "WALL",  "WALL",
                                       "FLAG", "FLAG", "TEXT", "MOTH", "MINION"};
static const char *const nouns[] = {"MAGE", "ROCK", "WALL", "FLAG"};
static const char *const properties[] = {"YOU",  "WIN",  "WIN",  "WIN",   "STOP", "STOP",
                                         "PUSH", "PUSH", "MOVE", "MOVE",  "SINK", "HOT",
                                         "MELT", "OPEN", "SHUT", "DEFEAT"};
static const char *const joiners[] = {"IS", "IS", "NOT", "AND", "HAS"};
static const char *const minions[] = {"spark-moth", "quill-moth", "quill-moth",
                                      "ash-moth",   "ink-owl",    "echo-owl",
                                      "brood-toad", "thorn-toad", "gate-golem"};
static const char *const spells[] = {"jolt", "jolt", "hailfall", "unmake", "flail"};
/* Rules that matter only together. */
static const char *const themes[] = {
    "WALL IS STOP",
    "WALL IS STOP",
    "WALL AND MINION IS STOP",
    "ROCK IS PUSH AND OPEN','WALL IS STOP AND SHUT",
    "MAGE IS OPEN','WALL AND FLAG IS SHUT",
    "ROCK IS PUSH','WALL IS SINK",
    "WALL IS HOT','MAGE AND ROCK IS MELT",
    "ROCK IS MOVE AND STOP','WALL IS DEFEAT",
    "WALL IS STOP','DEATHRATTLE IS DOUBLE",
};

typedef struct {
    RhRng *rng;
    int width, height;
    GString *cells[MAX_SIDE][MAX_SIDE];
} Board;

static gboolean one_in(RhRng *rng, guint count)
{
    return rh_rng_below(rng, count) == 0;
}

static void put(Board *board, int x, int y, const char *name, const char *facing)
{
    GString *cell = board->cells[y][x];

    g_string_append_printf(cell, "%s%s%s", cell->len ? "+" : "", name, facing);
}

/* Seldom on a tile that is taken. */
static void scatter(Board *board, const char *name)
{
    int x = 0, y = 0;

    do {
        x = (int)rh_rng_below(board->rng, board->width);
        y = (int)rh_rng_below(board->rng, board->height);
    } while (board->cells[y][x]->len && !one_in(board->rng, 8));
    put(board, x, y, name, PICK(board->rng, facings));
}

/* Now and then with one word astray. */
static void lay_sentence(Board *board, const char *subject, const char *verb, const char *target)
{
    const char *const words[] = {subject, verb, target};
    const gboolean across = one_in(board->rng, 2);
    const int x = (int)rh_rng_below(board->rng, board->width - (across ? 2 : 0));
    const int y = (int)rh_rng_below(board->rng, board->height - (across ? 0 : 2));
    const int astray = (int)rh_rng_below(board->rng, 6);

    for (int i = 0; i < 3; i++) {
        if (i == astray)
            scatter(board, words[i]);
        else
            put(board, x + (across ? i : 0), y + (across ? 0 : i), words[i], "");
    }
}

static void fill(Board *board)
{
    RhRng *rng = board->rng;

    for (guint left = rh_rng_below(rng, 3); left > 0; left--) {
        const char *subject = PICK(rng, subjects);

        if (one_in(rng, 5))
            lay_sentence(board, subject, one_in(rng, 2) ? "IS" : "HAS", PICK(rng, nouns));
        else
            lay_sentence(board, subject, "IS", PICK(rng, properties));
    }
    if (one_in(rng, 3))
        scatter(board, PICK(rng, joiners));
    if (one_in(rng, 3))
        scatter(board, PICK(rng, subjects));
    /* A fence, so that the flag is often out of reach. */
    for (int y = one_in(rng, 2) ? 0 : board->height; y < board->height; y++) {
        if (!board->cells[y][board->width - 2]->len)
            put(board, board->width - 2, y, "wall", "");
    }
    scatter(board, "mage");
    scatter(board, "flag");
    for (guint left = rh_rng_below(rng, 4); left > 0; left--)
        scatter(board, PICK(rng, things));
}

static void append_grid(GString *json, Board *board)
{
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++)
            board->cells[y][x] = g_string_new(NULL);
    }
    fill(board);
    for (int y = 0; y < board->height; y++) {
        g_string_append(json, y > 0 ? ",'" : "'");
        for (int x = 0; x < board->width; x++) {
            g_autoptr(GString) cell = board->cells[y][x];

            g_string_append_printf(json, "%s%s", cell->len ? cell->str : ".",
                                   x + 1 < board->width ? " " : "'");
        }
    }
}

static void append_rules(GString *json, RhRng *rng)
{
    g_string_append_printf(json, "'%s'", PICK(rng, themes));
    if (!one_in(rng, 10))
        g_string_append(json, ",'MAGE IS YOU'");
    if (one_in(rng, 2))
        g_string_append(json, ",'FLAG IS WIN'");
    for (guint left = rh_rng_below(rng, 3); left > 0; left--) {
        const gboolean names_noun = one_in(rng, 4);

        g_string_append(json, one_in(rng, 10) ? ",'NOT " : ",'");
        g_string_append(json, PICK(rng, subjects));
        g_string_append(json, names_noun && one_in(rng, 2) ? " HAS " : " IS ");
        g_string_append(json, one_in(rng, 8) ? "NOT " : "");
        g_string_append_printf(json, "%s'", names_noun ? PICK(rng, nouns) : PICK(rng, properties));
    }
}

static void append_cards(GString *json, const Board *board)
{
    RhRng *rng = board->rng;

    g_string_append(json, ",'cards':[");
    for (guint left = rh_rng_below(rng, 3); left > 0; left--) {
        g_string_append_printf(json, "{'card':'%s',", PICK(rng, minions));
        g_string_append_printf(json, "'x':%u,", rh_rng_below(rng, board->width));
        g_string_append_printf(json, "'y':%u}%s", rh_rng_below(rng, board->height),
                               left > 1 ? "," : "");
    }
    g_string_append_printf(json, "],'mana':%u,'hand':[", 1 + rh_rng_below(rng, 4));
    for (guint left = rh_rng_below(rng, 3); left > 0; left--)
        g_string_append_printf(json, "'%s'%s",
                               one_in(rng, 3) ? PICK(rng, minions) : PICK(rng, spells),
                               left > 1 ? "," : "");
    g_string_append(json, "]");
}

char *rh_sg_random_level(RhRng *rng, guint id)
{
    GString *json = g_string_new(NULL);
    Board board = {rng};

    board.width = MIN_SIDE + (int)rh_rng_below(rng, MAX_SIDE - MIN_SIDE + 1);
    board.height = MIN_SIDE + (int)rh_rng_below(rng, MAX_SIDE - MIN_SIDE);
    g_string_printf(json, "{'id':%u,'grid':[", id);
    append_grid(json, &board);
    g_string_append(json, "],'rules':[");
    append_rules(json, rng);
    g_string_append(json, "]");
    if (one_in(rng, 3))
        append_cards(json, &board);
    g_string_append(json, "}");
    return g_strdelimit(g_string_free(json, FALSE), "'", '"');
}
