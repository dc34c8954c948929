/* `legal`, `check` and the notation agree. */
#include "walk.h"

enum { MUTANTS = 40, MAX_FOREIGN = 2000 };

typedef struct {
    RhActions foreign; /* legal at some time, in some game */
    guint refused;
} Trial;

static RhAction pick(const RhActions *actions, RhRng *rng)
{
    return actions->items[rh_rng_below(rng, actions->len)];
}

static gint16 mutate_number(gint16 number, RhRng *rng)
{
    static const gint16 edges[] = {-1, 0, 1, 127, 128, 255, 256, G_MAXINT16, G_MININT16};

    switch (rh_rng_below(rng, 3)) {
    case 0:
        return (gint16)(number + (rh_rng_below(rng, 2) ? 1 : -1));
    case 1:
        return (gint16)rh_rng_below(rng, 64);
    default:
        return edges[rh_rng_below(rng, G_N_ELEMENTS(edges))];
    }
}

static RhAction mutate(RhAction action, RhRng *rng)
{
    const guint part = rh_rng_below(rng, 5);

    if (part < 3)
        action.arg[part] = mutate_number(action.arg[part], rng);
    else if (part == 3)
        action.verb = mutate_number(action.verb, rng);
    else
        action.mask ^= G_GUINT64_CONSTANT(1) << rh_rng_below(rng, 64);
    return action;
}

/* A notation may spell out a listed action with further words, as a route does. */
static gboolean is_listed(const RhStep *step, const RhActions *legal, const char *text)
{
    for (guint i = 0; i < legal->len; i++) {
        g_autofree char *listed = rh_game_format_action(step->game, step->after, &legal->items[i]);
        const gsize length = strlen(listed);

        if (strncmp(text, listed, length) == 0 && (text[length] == '\0' || text[length] == ' '))
            return TRUE;
    }
    return FALSE;
}

static void check_accepted(const RhStep *step, const RhActions *legal, const RhAction *action)
{
    const RhGame *game = step->game;
    g_autofree char *text = rh_game_format_action(game, step->after, action);
    g_autoptr(RhState) direct = rh_game_copy_state(game, step->after);
    g_autoptr(RhState) written = rh_game_copy_state(game, step->after);
    RhAction read;

    EXPECT(step, is_listed(step, legal, text), "“%s” is accepted but not listed", text);
    rh_game_play(game, direct, action, NULL, NULL);
    EXPECT(step, !game->audit(direct), "after “%s”: %s", text, game->audit(direct));
    EXPECT(step,
           rh_game_parse_action(game, written, text, &read, NULL) &&
               rh_game_play(game, written, &read, NULL, NULL) &&
               rh_step_same_state(step, direct, written),
           "“%s” does not do what the action that it was written from does", text);
}

static void try_action(const RhStep *step, const RhState *view, const RhActions *legal,
                       RhAction action, Trial *trial)
{
    RhRefusal why = {0}, why_in_view = {0};
    const gboolean accepted = step->game->check(step->after, &action, &why);

    EXPECT(step, accepted == step->game->check(step->after, &action, NULL),
           "check answers otherwise when it need not say why");
    EXPECT(step,
           accepted == step->game->check(view, &action, &why_in_view) &&
               g_str_equal(why.message, why_in_view.message),
           "check says “%s” of the state, and “%s” of the view", why.message, why_in_view.message);
    if (accepted) {
        check_accepted(step, legal, &action);
        return;
    }
    EXPECT(step, !rh_actions_contain(legal, &action), "a listed action is refused: %s",
           why.message);
    EXPECT(step, why.code && why.code[0] && why.message[0], "verb %d is refused without a reason",
           action.verb);
    EXPECT(step, legal->len > 0 || g_str_equal(why.code, RH_REFUSAL_GAME_OVER),
           "after the end, an action is refused with %s", why.code);
    trial->refused++;
}

static void check_legal(const RhStep *step, gpointer data)
{
    Trial *trial = data;
    const RhGame *game = step->game;
    const int seat = game->to_act(step->after);
    g_autoptr(RhState) view = rh_game_view(game, step->after, seat);
    g_auto(RhActions) legal = {0};
    g_auto(RhActions) legal_in_view = {0};

    game->legal(step->after, &legal);
    game->legal(view, &legal_in_view);
    EXPECT(step, (seat == RH_NO_SEAT) == rh_game_outcome(game, view).over, "the game hangs");
    EXPECT(step, (seat == RH_NO_SEAT) == (legal.len == 0), "seat %d has %u actions", seat,
           legal.len);
    EXPECT(step, legal.len == legal_in_view.len, "the view has other legal actions");
    for (guint i = 0; i < legal.len; i++) {
        EXPECT(step, rh_action_equal(&legal.items[i], &legal_in_view.items[i]),
               "the view has other legal actions");
        try_action(step, view, &legal, legal.items[i], trial);
    }
    /* A game may be over as soon as it is dealt. Then any action will do. */
    if (trial->foreign.len < MAX_FOREIGN)
        rh_actions_add(&trial->foreign, legal.len > 0 ? pick(&legal, step->rng) : (RhAction){0});
    for (int i = 0; i < MUTANTS; i++) {
        const RhActions *source = legal.len > 0 ? &legal : &trial->foreign;

        try_action(step, view, &legal, pick(&trial->foreign, step->rng), trial);
        try_action(step, view, &legal, mutate(pick(source, step->rng), step->rng), trial);
    }
}

void rh_test_legal_against_check(gconstpointer game)
{
    Trial trial = {0};

    rh_walk(game, 300, check_legal, &trial);
    rh_actions_clear(&trial.foreign);
    g_assert_cmpuint(trial.refused, >, 0);
}

/* Words dropped, repeated or replaced give an action or a reason, and never a crash. */
static void check_garbled(const RhStep *step, const char *text)
{
    static const char *const junk[] = {"", "0", "-1", "99999999999999999999", "%s%n", "é♠", "z9"};
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    const guint place = rh_rng_below(step->rng, g_strv_length(words));
    g_autofree char *old = words[place];
    RhRefusal why = {0};
    RhAction action;

    words[place] = rh_rng_below(step->rng, 4) == 0
                       ? g_strjoin(" ", old, old, NULL)
                       : g_strdup(junk[rh_rng_below(step->rng, G_N_ELEMENTS(junk))]);

    g_autofree char *garbled = g_strjoinv(" ", words);

    if (!rh_game_parse_action(step->game, step->after, garbled, &action, &why) ||
        !step->game->check(step->after, &action, &why))
        EXPECT(step, why.code && why.message[0], "“%s” is refused without a reason", garbled);
}

static void check_notation(const RhStep *step, gpointer data)
{
    const RhGame *game = step->game;
    g_autoptr(RhState) view = rh_game_view(game, step->after, game->to_act(step->after));
    g_autoptr(GHashTable) texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(RhActions) legal = {0};

    game->legal(view, &legal);
    for (guint i = 0; i < legal.len; i++) {
        g_autofree char *text = rh_game_format_action(game, view, &legal.items[i]);
        g_autofree char *loud = g_ascii_strup(text, -1);
        g_autofree char *untidy = g_strconcat(" \t", loud, " \r", NULL);
        RhAction read;

        EXPECT(step,
               rh_game_parse_action(game, view, untidy, &read, NULL) &&
                   rh_action_equal(&read, &legal.items[i]),
               "“%s” does not read back", text);
        EXPECT(step, g_hash_table_add(texts, g_strdup(text)), "“%s” is listed twice", text);
        check_garbled(step, text);
    }
}

void rh_test_notation(gconstpointer game)
{
    rh_walk(game, 800, check_notation, NULL);
}
