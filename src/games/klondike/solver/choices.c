#include "games/klondike/solver/choices.h"

#include <string.h>

enum { VARIANTS_MAX = 14 * 14 * 14 * 14 };

typedef struct {
    RhKlSet to_pile;
    RhKlSet to_foundation;
} Plays;

typedef struct {
    RhKlSet up;
    Plays covered; /* by a neighbour, from which they lead to the same node */
    guint16 heights;
    guint16 parent;
    guint8 spaces;
    guint8 distance;
} Variant;

struct RhKlVariants {
    /* By heights. Never cleared: an index counts only if that variant has those heights. */
    guint16 index[G_MAXUINT16 + 1];
    Variant items[VARIANTS_MAX];
};

void rh_kl_choices_init(RhKlChoices *choices)
{
    *choices = (RhKlChoices){.variants = g_new(RhKlVariants, 1)};
    memset(choices->variants->index, 0, sizeof choices->variants->index);
}

void rh_kl_choices_clear(RhKlChoices *choices)
{
    g_clear_pointer(&choices->items, g_free);
    g_clear_pointer(&choices->variants, g_free);
}

/* In draw one a card can wait in the talon until the very move that needs it. `guests` are the
 * other cards that may want a place on a pile. */
static Plays needed_from_talon(const RhKlBoard *board, RhKlSet bare, RhKlSet guests)
{
    const RhKlSet talon = rh_kl_board_talon(board);
    const RhKlSet shown = board->loose | board->bases;
    const RhKlSet relief = rh_kl_twins(shown & rh_kl_needed(board->up));
    Plays plays = {0};

    for (RhKlSet more = (rh_kl_hosts(guests) | relief) & talon & ~bare; more;
         more = rh_kl_hosts(more) & talon & ~bare)
        plays.to_pile |= more;
    for (RhKlSet more = shown & (bare | rh_kl_twins(talon)); more; plays.to_foundation |= more)
        more = rh_kl_previous_in_suit(more) & talon;
    return plays;
}

/* The bases worth moving to another pile: one at the bottom can wait until a king needs its place.
 */
static RhKlSet movable_bases(const RhKlTerms *terms, const RhKlBoard *board, RhKlSet reach)
{
    const gboolean space_wanted =
        !board->spaces && (board->bases | board->up | reach) & RH_KL_KINGS;

    if (space_wanted || !(terms->pruning & RH_KL_PRUNE_LATE_SPACE))
        return board->bases;
    return board->bases & ~terms->layout->floor;
}

/* What can be done in one variant. */
typedef struct {
    Plays plays;
    RhKlSet toggles;
    RhKlSet useful;
} Options;

static Options find_options(const RhKlTerms *terms, const RhKlBoard *board, RhKlSet reach)
{
    const RhKlSet talon = rh_kl_board_talon(board);
    const RhKlSet bare = rh_kl_board_bare(board);
    const RhKlSet welcome = rh_kl_board_welcome(board, bare);
    const RhKlSet needed = rh_kl_needed(board->up);
    const RhKlSet safe = terms->pruning & RH_KL_PRUNE_SAFE_STAYS_UP ? rh_kl_safe(board->up) : 0;
    const RhKlSet tops = rh_kl_tops(board->up) & ~safe;
    const RhKlSet bases = movable_bases(terms, board, reach);
    const gboolean can_make_space = board->bases & terms->layout->floor & welcome ? TRUE : FALSE;
    Plays takes = {reach, reach};

    if (terms->draw_one && terms->pruning & RH_KL_PRUNE_LATE_TALON) {
        const Plays wanted = needed_from_talon(board, bare, bases | tops);

        takes.to_pile &= wanted.to_pile;
        takes.to_foundation &= wanted.to_foundation;
    }
    return (Options){
        .plays = {(bases | takes.to_pile) & welcome,
                  ((board->bases & bare) | takes.to_foundation) & needed},
        .toggles = (board->loose & bare & needed) | (tops & welcome),
        .useful = talon & (welcome | needed | (can_make_space ? RH_KL_KINGS : 0)),
    };
}

static void push_choices(RhKlChoices *choices, const Variant *from, RhKlSet cards, gboolean up)
{
    for (; cards; cards &= cards - 1) {
        if (choices->count == choices->capacity) {
            choices->capacity = MAX(2 * choices->capacity, 256);
            choices->items = g_renew(RhKlChoice, choices->items, choices->capacity);
        }
        choices->items[choices->count++] = (RhKlChoice){
            .up = from->up,
            .heights = from->heights,
            .spaces = from->spaces,
            .distance = from->distance,
            .step = {(guint8)rh_kl_lowest(cards), (guint8)up},
        };
    }
}

/* Finds or adds the variant one toggle away from `board`, which is variant number `from`. */
static Variant *neighbour(RhKlChoices *choices, RhKlBoard board, guint from, int bit)
{
    Variant *items = choices->variants->items;

    rh_kl_board_toggle(&board, bit);

    const guint16 heights = (guint16)board.key;
    guint16 *index = &choices->variants->index[heights];

    if (*index >= choices->variant_count || items[*index].heights != heights) {
        *index = (guint16)choices->variant_count++;
        items[*index] = (Variant){
            .up = board.up,
            .heights = heights,
            .parent = (guint16)from,
            .spaces = (guint8)board.spaces,
            .distance = (guint8)MIN(items[from].distance + 1, G_MAXUINT8),
        };
    }
    return &items[*index];
}

RhKlSet rh_kl_choices_list(RhKlChoices *choices, const RhKlTerms *terms, const RhKlBoard *board,
                           RhKlSet reach)
{
    Variant *items = choices->variants->items;
    const gboolean same_result = (terms->pruning & RH_KL_PRUNE_SAME_RESULT) != 0;
    RhKlBoard varied = *board;
    RhKlSet useful = 0;

    items[0] =
        (Variant){.up = board->up, .heights = (guint16)board->key, .spaces = (guint8)board->spaces};
    choices->variants->index[items[0].heights] = 0;
    choices->variant_count = 1;
    for (guint i = 0; i < choices->variant_count; i++) {
        const Variant *variant = &items[i];

        varied.up = variant->up;
        varied.loose = board->loose ^ board->up ^ variant->up;
        varied.key = variant->heights;
        varied.spaces = variant->spaces;

        const Options options = find_options(terms, &varied, reach);
        const Plays plays = options.plays;
        /* A card that goes up can come down at once, to the same pile. */
        const RhKlSet by_way_of_up = same_result ? plays.to_foundation : 0;

        useful |= options.useful;
        push_choices(choices, variant, plays.to_foundation & ~variant->covered.to_foundation, TRUE);
        push_choices(choices, variant, plays.to_pile & ~(variant->covered.to_pile | by_way_of_up),
                     FALSE);
        for (RhKlSet left = options.toggles; left; left &= left - 1) {
            Variant *next = neighbour(choices, varied, i, rh_kl_lowest(left));

            if (same_result) {
                next->covered.to_pile |= plays.to_pile;
                next->covered.to_foundation |= plays.to_foundation;
            }
        }
    }
    return useful;
}

static void spell_variant(const Variant *items, guint index, GArray *steps)
{
    if (!index)
        return;

    const Variant *variant = &items[index];
    const RhKlSet card = variant->up ^ items[variant->parent].up;
    const RhKlStep step = {(guint8)rh_kl_lowest(card), (variant->up & card) != 0};

    spell_variant(items, variant->parent, steps);
    g_array_append_val(steps, step);
}

void rh_kl_choices_spell(const RhKlChoices *choices, const RhKlChoice *choice, GArray *steps)
{
    spell_variant(choices->variants->items, choices->variants->index[choice->heights], steps);
    g_array_append_val(steps, choice->step);
}
