/* The daily deal is the first of the date's own seeds that the player in this file wins within the
 * day's terms, and that win is the proof. The player borrows nothing from the solver or the bots,
 * so they are free to improve. Any change here changes published deals. */
#include "engine/language.h"
#include "engine/rng.h"
#include "engine/text.h"
#include "games/klondike/career/career.h"
#include "games/klondike/state/state.h"

enum {
    PURPOSE = 0x4b4c,
    SEEDS = 1000000000,
    ATTEMPTS = 8,
    WHIM = 40,
    MOST_MOVES = 300,
    ANY_REDEALS = 12,
};

typedef struct {
    int draw;
    int most_redeals; /* 0 for no limit */
    int most_minutes;
    gboolean no_undo;
} Terms;

static const Terms week[7] = {
    {.draw = 1},
    {.draw = 1, .most_minutes = 8},
    {.draw = 3},
    {.draw = 1, .most_redeals = 2},
    {.draw = 1, .no_undo = TRUE},
    {.draw = 3, .most_minutes = 10},
    {.draw = 3, .most_redeals = 5},
};

/* Every move with any appeal is progress, so the player cannot go round in circles. */
static int appeal(const RhKlPosition *position, RhKlMove move)
{
    const RhKlSpot from = rh_kl_position_find(position, move.card);
    const RhKlPile *pile = from.place < RH_KL_PILES ? &position->piles[from.place] : NULL;
    const int rank = rh_kl_card_rank(move.card);

    if (from.place == RH_KL_FOUNDATION)
        return 0;
    if (pile && pile->down > 0 && from.index == pile->down)
        return 80 + pile->down;
    if (move.to == RH_KL_FOUNDATION)
        return 80 - 4 * rank;
    if (!pile)
        return 50;
    return from.index == 0 && rank != RH_KL_KING ? 30 : 0;
}

/* A move's whim depends on the move alone, and not on the order in which moves are listed. */
static RhKlMove choose(const RhKlPosition *position, guint32 mood)
{
    RhKlMove moves[RH_KL_MOVES_MAX];
    const guint count = rh_kl_position_moves(position, moves);
    RhKlMove best = RH_KL_DRAW;
    guint32 most = 0;

    for (guint i = 0; i < count; i++) {
        const int worth = rh_kl_move_is_draw(moves[i]) ? 0 : appeal(position, moves[i]);
        const guint32 name = (guint32)moves[i].card * 8 + moves[i].to;
        const guint32 whim = (((mood ^ name) * 2654435761U) >> 16) % WHIM;
        const guint32 standing = ((guint32)worth + whim) * 512 + name;

        if (worth > 0 && standing > most) {
            most = standing;
            best = moves[i];
        }
    }
    return best;
}

static gboolean wins(RhKlPosition position, int redeals, RhRng *rng, RhActions *line)
{
    line->len = 0;
    while (!rh_kl_position_is_won(&position)) {
        const RhKlMove move = choose(&position, rh_rng_next(rng));
        const gboolean turns_over =
            rh_kl_move_is_draw(move) && position.waste_count == position.talon_count;

        if (line->len == MOST_MOVES ||
            (turns_over && (position.talon_count == 0 || redeals-- == 0)))
            return FALSE;
        rh_kl_position_play(&position, move);
        rh_actions_add(line, rh_kl_action(move));
    }
    return TRUE;
}

static gboolean is_proven(guint64 seed, const Terms *terms, RhActions *line)
{
    RhRng rng = rh_rng_derived(seed, PURPOSE);
    RhKlCard deck[RH_KL_CARDS];
    RhKlPosition deal;

    rh_kl_deck_shuffle(deck, rh_rng_seeded(seed));
    rh_kl_position_deal(&deal, deck, terms->draw);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (wins(deal, terms->most_redeals ? terms->most_redeals : ANY_REDEALS, &rng, line))
            return TRUE;
    }
    return FALSE;
}

static void state_terms(const Terms *terms, RhDaily *daily)
{
    daily->options = terms->draw == 1 ? "draw=1" : "draw=3";
    daily->most_seconds = terms->most_minutes * 60;
    daily->no_undo = terms->no_undo;
    daily->counter = terms->most_redeals ? "redeals" : NULL;
    daily->most = terms->most_redeals;
    if (terms->most_minutes)
        RH_FORMAT(daily->goal,
                  ngettext("Win at draw %1$d within %2$d minute",
                           "Win at draw %1$d within %2$d minutes", terms->most_minutes),
                  terms->draw, terms->most_minutes);
    else if (terms->most_redeals)
        RH_FORMAT(daily->goal,
                  ngettext("Win at draw %1$d, turning the waste over at most %2$d time",
                           "Win at draw %1$d, turning the waste over at most %2$d times",
                           terms->most_redeals),
                  terms->draw, terms->most_redeals);
    else if (terms->no_undo)
        RH_FORMAT(daily->goal, _("Win at draw %d without undo"), terms->draw);
    else
        RH_FORMAT(daily->goal, _("Win at draw %d"), terms->draw);
}

void rh_kl_daily(RhDay day, RhDaily *daily, RhActions *proof)
{
    const Terms *terms = &week[rh_day_of_week(day)];
    RhRng rng = rh_rng_derived(day, PURPOSE);
    g_auto(RhActions) line = {0};

    do
        daily->seed = rh_rng_below(&rng, SEEDS);
    while (!is_proven(daily->seed, terms, proof ? proof : &line));
    state_terms(terms, daily);
}
