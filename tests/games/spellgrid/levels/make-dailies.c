/* Prints data/spellgrid/dailies.json, or as many puzzles of it as the argument says. Each day of
 * the week has a recipe, whose pieces are scattered until the shortest win has a fitting length. */
#include "engine/setup.h"
#include "games/spellgrid/game.h"
#include "games/spellgrid/solver/solver.h"

#include <stdio.h>

/* The room lies between two rows of sealed sentences, and the barrier parts it. */
enum { WIDTH = 9, ROOM_HEIGHT = 5, BARRIER = 6, BUDGET = 200000, MOST_TURNS = 36 };

typedef struct {
    const char *sealed[3];
    const char *barrier; /* what fills its column; NULL for nothing */
    const char *gate;    /* what stands in one place of that column instead, or NULL */
    const char *near;    /* pieces on the mage's side; those joined by commas lie in a row */
    const char *far;
    guint least_turns;
} Recipe;

#define NO_RULE "wall wall wall"

static const Recipe recipes[] = {
    {{NO_RULE, NO_RULE, NO_RULE}, NULL, NULL, "FLAG,IS WIN mage", "flag", 14},
    {{"FLAG IS WIN", "WATER IS SINK", "ROCK IS PUSH"}, "wall", "water", "rock mage", "flag", 18},
    {{"FLAG IS WIN", NO_RULE, NO_RULE}, "wall", NULL, "ROCK IS,FLAG rock mage", "flag", 18},
    {{"FLAG IS WIN", "SKULL IS DEFEAT", NO_RULE},
     "skull",
     NULL,
     "ROBOT IS,YOU mage",
     "robot flag",
     20},
    {{"DOOR IS SHUT", "DOOR IS STOP", "FLAG IS WIN"},
     "wall",
     "door",
     "MAGE,IS OPEN mage mage",
     "flag",
     16},
    {{"FLAG IS WIN", "WATER IS SINK", NO_RULE},
     "wall",
     "water",
     "ROCK,IS PUSH rock mage",
     "flag",
     22},
    {{"SKULL IS DEFEAT", NO_RULE, NO_RULE}, "skull", NULL, "ROCK IS WIN rock mage", "flag", 24},
};

typedef struct {
    char tiles[ROOM_HEIGHT][WIDTH][8]; /* empty where there is nothing */
} Room;

/* `words` lie side by side, in free tiles among `count` columns from `first`. */
static void put(Room *room, RhRng *rng, char **words, int first, int count)
{
    const int length = (int)g_strv_length(words);
    int x = 0, y = 0;

    for (int fitting = 0; fitting < length;) {
        x = first + (int)rh_rng_below(rng, (guint)(count - length + 1));
        y = (int)rh_rng_below(rng, ROOM_HEIGHT);
        for (fitting = 0; fitting < length && !room->tiles[y][x + fitting][0];)
            fitting++;
    }
    for (int i = 0; i < length; i++)
        RH_FORMAT(room->tiles[y][x + i], "%s", words[i]);
}

static void scatter(Room *room, RhRng *rng, const char *pieces, int first, int count)
{
    g_auto(GStrv) groups = g_strsplit(pieces, " ", -1);

    for (char **group = groups; *group; group++) {
        g_auto(GStrv) words = g_strsplit(*group, ",", -1);

        put(room, rng, words, first, count);
    }
}

/* The value of a level's "grid", and then its member "rules". */
static GString *draft(const Recipe *recipe, RhRng *rng)
{
    static const char walls[] = NO_RULE " " NO_RULE " " NO_RULE;
    GString *text = g_string_new(NULL);
    Room room = {0};

    if (recipe->gate)
        scatter(&room, rng, recipe->gate, BARRIER, 1);
    for (int i = recipe->gate != NULL; recipe->barrier && i < ROOM_HEIGHT; i++)
        scatter(&room, rng, recipe->barrier, BARRIER, 1);
    scatter(&room, rng, recipe->near, 0, BARRIER);
    scatter(&room, rng, recipe->far, BARRIER + 1, WIDTH - BARRIER - 1);
    scatter(&room, rng, "wall wall wall wall", 0, BARRIER);
    g_string_printf(text, "[\"MAGE IS YOU " NO_RULE " %s\",\"%s\",", recipe->sealed[0], walls);
    for (int y = 0; y < ROOM_HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            g_string_append_printf(text, "%s%s", x ? " " : "\"",
                                   room.tiles[y][x][0] ? room.tiles[y][x] : ".");
        g_string_append(text, "\",");
    }
    g_string_append_printf(text, "\"%s\",\"%s " NO_RULE " %s\"],\"rules\":[\"WALL IS STOP\"]",
                           walls, recipe->sealed[1], recipe->sealed[2]);
    return text;
}

static gboolean try_recipe(const Recipe *recipe, RhRng *rng, int number)
{
    g_autoptr(GString) text = draft(recipe, rng);
    g_autofree char *level = g_strconcat("{\"grid\":", text->str, "}", NULL);
    const RhOptions options = rh_options_default(rh_sg_game.options);
    g_autoptr(RhSetup) setup = rh_setup_new(&rh_sg_game, 0, &options, level, NULL);
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    g_auto(RhActions) line = {0};

    /* The quicker search first, since most drafts cannot be won. */
    if (rh_sg_solve(state, &(RhSearch){.budget = BUDGET / 10}, NULL) != RH_VERDICT_WINNABLE ||
        rh_sg_solve_shortest(rh_sg_state(state), &(RhSearch){.budget = BUDGET}, &line) !=
            RH_VERDICT_WINNABLE ||
        line.len < recipe->least_turns || line.len > MOST_TURNS)
        return FALSE;
    printf("%s{\"id\":\"" RH_SG_DAILY_PREFIX
           "%d\",\"name\":\"Daily Puzzle\",\"grid\":%s,\"solution\":[",
           number > 1 ? ",\n" : "[\n", number, text->str);
    for (guint i = 0; i < line.len; i++) {
        g_autofree char *action = rh_game_format_action(&rh_sg_game, state, &line.items[i]);

        printf("%s\"%s\"", i ? "," : "", action);
    }
    printf("]}");
    return TRUE;
}

int main(int argc, char **argv)
{
    int count = RH_SG_DAILIES;

    if (argc > 1 && !rh_text_to_int(argv[1], 1, RH_SG_DAILIES, &count))
        return 1;
    for (int number = 1; number <= count; number++) {
        RhRng rng = rh_rng_seeded((guint64)number);

        while (!try_recipe(&recipes[(number - 1) % (int)G_N_ELEMENTS(recipes)], &rng, number))
            continue;
    }
    printf("\n]\n");
    return 0;
}
