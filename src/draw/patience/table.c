#include "draw/patience/table.h"

#include "engine/text.h"
#include "games/patience/rules/assist.h"
#include "games/patience/state/safety.h"
#include "games/patience/wording/words.h"

G_STATIC_ASSERT((int)RH_PT_PILE == RH_SOL_PILE && (int)RH_PT_CELL == RH_SOL_CELL &&
                (int)RH_PT_RESERVE == RH_SOL_RESERVE && (int)RH_PT_WASTE == RH_SOL_WASTE &&
                (int)RH_PT_STOCK == RH_SOL_STOCK && (int)RH_PT_FOUNDATION == RH_SOL_FOUNDATION);
G_STATIC_ASSERT((int)RH_PT_MOST_CARDS <= RH_SOL_MOST_CARDS &&
                (int)RH_PT_MOST_PLACES <= RH_SOL_MOST_PLACES);

/* A player's own file may ask for a layout that its places do not make. */
static RhSolStyle style_of(const RhPtRules *rules)
{
    const int foundations = rh_pt_places(rules, RH_PT_FOUNDATION);

    if (rules->has_shape || rules->goal == RH_PT_GOAL_ROWS)
        return rules->has_shape ? RH_SOL_SHAPE : RH_SOL_GRID;
    if (rules->layout == RH_PT_LAYOUT_CROSS && rh_pt_places(rules, RH_PT_PILE) == 5 &&
        foundations == 4)
        return RH_SOL_CROSS;
    if (rules->layout == RH_PT_LAYOUT_CLOCK && foundations == 12)
        return RH_SOL_CLOCK;
    if (rules->layout == RH_PT_LAYOUT_WINGS)
        return RH_SOL_WINGS;
    return rules->layout == RH_PT_LAYOUT_FANS ? RH_SOL_FANS : RH_SOL_COLUMNS;
}

static RhSolFoundations foundations_of(const RhPtRules *rules)
{
    if (rh_pt_removes(rules))
        return RH_SOL_DISCARDS;
    if (rules->goal == RH_PT_GOAL_CHAIN)
        return RH_SOL_CHAIN;
    return rules->goal == RH_PT_GOAL_RUNS ? RH_SOL_RUNS : RH_SOL_BUILT;
}

/* How long piles get in most games. */
static int usual_length(const RhPtRules *rules, int dealt, int dealt_up)
{
    const int piles = rh_pt_places(rules, RH_PT_PILE);
    const int to_come = rules->draw_to == RH_PT_DRAW_PILES ? rules->stock_size / piles : 0;

    if (rules->pile_limit)
        return rules->pile_limit;
    if (rules->build == RH_PT_BUILD_NONE)
        return dealt + to_come * 3 / 4;
    if (rules->lift == RH_PT_LIFT_ANY)
        return rules->ranks + 6;
    if (rules->goal == RH_PT_GOAL_RUNS || to_come > 0)
        return rules->ranks + 4 * rules->decks + MAX(0, dealt_up - 4);
    return MAX(rules->ranks + rules->decks - 1, dealt_up + 8);
}

static RhSolForm form_of(const RhPtRules *rules)
{
    const gboolean open_reserve = rules->reserve_kind == RH_PT_RESERVE_OPEN;
    RhSolForm form = {
        .style = style_of(rules),
        .foundations = foundations_of(rules),
        .per_row = rules->goal == RH_PT_GOAL_ROWS ? rules->ranks : rules->per_row,
        .waste_fan = rules->draw_to == RH_PT_DRAW_WASTE ? MIN(rules->draw, 3) : 1,
        .packet = rules->draw_to == RH_PT_DRAW_PILES ? rh_pt_places(rules, RH_PT_PILE) : 0,
        .most_hidden = rules->stock_size + (open_reserve ? 0 : rules->reserve),
        .card_count = rules->card_count,
        .open_reserve = open_reserve,
        .has_button = rules->stock_size == 0
                          ? rules->most_redeals != 0
                          : rules->open_stock && rules->draw_to != RH_PT_DRAW_NEVER,
        .one_by_one = rh_pt_has_supermoves(rules),
        .pairs = rules->goal == RH_PT_GOAL_PAIRS,
        .placing_is_final = rules->lift == RH_PT_LIFT_NONE,
    };
    int dealt_up = 0;

    RH_PT_EACH (pile, rules, RH_PT_PILE) {
        form.dealt = MAX(form.dealt, rules->dealt[pile]);
        form.dealt_down = MAX(form.dealt_down, rules->dealt_down[pile]);
        dealt_up = MAX(dealt_up, rules->dealt[pile] - rules->dealt_down[pile]);
    }
    form.longest = usual_length(rules, form.dealt, dealt_up);
    return form;
}

/* What an empty place would take, as far as one rank and one suit can say. */
static RhSolEmblem emblem_of(const RhPtState *view, int place)
{
    const RhPtRules *rules = view->rules;
    RhPtPosition emptied = view->position;
    guint ranks = 0, suits = 0;

    /* Only its own size is asked, so that the emblem is there under the cards. */
    if (rules->goal != RH_PT_GOAL_ROWS)
        emptied.starts[place + 1] = emptied.starts[place];
    else if (rh_pt_size(&emptied, place) > 0)
        return (RhSolEmblem){0};
    emptied.base = MAX(emptied.base, RH_PT_ACE);
    for (int card = 0; card < RH_PT_DECK; card++) {
        if (rules->copies[card] && rh_pt_takes(rules, &emptied, place, (RhPtCard)card)) {
            ranks |= 1U << rh_pt_card_rank((RhPtCard)card);
            suits |= 1U << rh_pt_card_suit((RhPtCard)card);
        }
    }
    if (!ranks)
        return (RhSolEmblem){rules->goal == RH_PT_GOAL_ROWS ? RH_SOL_SIGN_CLOSED : 0};

    RhSolEmblem emblem = {0};

    if (!(ranks & (ranks - 1)))
        emblem.rank = (guint8)g_bit_nth_lsf(ranks, -1);
    if (rules->suits > 1 && !(suits & (suits - 1))) {
        emblem.has_suit = TRUE;
        emblem.suit = (guint8)g_bit_nth_lsf(suits, -1);
    }
    if (emblem.has_suit && emblem.rank == RH_PT_ACE && rules->base == RH_PT_BASE_FIXED)
        emblem.rank = 0;
    return emblem;
}

static void mark_foundation(const RhPtState *view, int number, RhSolPlace *place)
{
    const RhPtRules *rules = view->rules;
    const RhPtFoundation *own = &rules->foundations[number - rh_pt_first(rules, RH_PT_FOUNDATION)];
    const int streak = view->tallies[RH_PT_TALLY_STREAK];

    if (rules->goal == RH_PT_GOAL_CHAIN && rules->stock_size > 0 && streak > 1)
        RH_FORMAT(place->badge, "×%d", streak);
    if (rh_pt_removes(rules) || rules->goal == RH_PT_GOAL_RUNS)
        place->emblem.sign = RH_SOL_SIGN_DONE;
    if (!rh_pt_builds_foundations(rules))
        return;
    place->emblem = emblem_of(view, number);
    /* Where the foundations differ, each says what it wants next. */
    if (!rh_pt_has_plain_foundations(rules) && place->size > 0 && place->size < own->length)
        RH_FORMAT(
            place->badge, "→%s",
            rh_pt_rank_name(rh_pt_foundation_rank(rules, &view->position, number, place->size)));
}

static void mark(const RhPtState *view, int number, RhSolTable *table)
{
    const RhPtRules *rules = view->rules;
    RhSolPlace *place = &table->places[number];

    if (place->role == RH_SOL_PILE) {
        place->row = rules->shape_row[number];
        place->column = rules->shape_column[number];
        place->vanishes = rules->goal != RH_PT_GOAL_ROWS && rules->space == RH_PT_SPACE_NEVER &&
                          rules->refill == RH_PT_REFILL_NONE;
        if (!place->vanishes && !table->undealt)
            place->emblem = emblem_of(view, number);
    } else if (place->role == RH_SOL_FOUNDATION) {
        mark_foundation(view, number, place);
    } else if (place->role == RH_SOL_WASTE) {
        place->spread = table->form.waste_fan;
    } else if (place->role == RH_SOL_STOCK && place->size == 0 && !table->undealt) {
        place->emblem.sign = table->next_draw;
    }
    place->vanishes |= place->role == RH_SOL_RESERVE;
    if (place->size > 0 && (place->role == RH_SOL_STOCK ||
                            (place->role == RH_SOL_RESERVE && !table->form.open_reserve)))
        RH_FORMAT(place->badge, "%d", place->size);
}

static void add_place(const RhPtState *view, int number, gboolean reveals, GString *id,
                      RhSolTable *table)
{
    const RhPtRules *rules = view->rules;
    const RhPtPosition *position = &view->position;
    const int size = rh_pt_size(position, number);
    RhSolPlace *place = rh_sol_add_place(table, (RhSolRole)rh_pt_role(rules, number));
    /* A finished run is gathered up from its ace, which leaves the king on top. */
    const gboolean reversed = place->role == RH_SOL_FOUNDATION && rules->goal == RH_PT_GOAL_RUNS;
    const gboolean dims =
        place->role == RH_SOL_PILE && (rules->lift == RH_PT_LIFT_SUIT_RUN || rules->has_shape);

    place->down = position->down[number];
    rh_pt_place_sprite(rules, number, g_string_truncate(id, 0));
    g_strlcpy(place->sprite, id->str, sizeof place->sprite);
    for (int height = 0; height < size; height++) {
        const int index = position->starts[number] + (reversed ? size - 1 - height : height);
        const gboolean up = height >= place->down;
        RhSolCard *card = rh_sol_add_card(
            table, up || reveals ? position->cards[index] : RH_SOL_UNKNOWN, position->ids[index]);

        card->lifts = !rh_pt_lift_fault(rules, position, number, size - height);
        card->dimmed = dims && up && !card->lifts;
        rh_pt_card_sprite(card->id, g_string_truncate(id, 0));
        g_strlcpy(card->sprite, id->str, sizeof card->sprite);
    }
    mark(view, number, table);
}

static RhSolSign next_draw(const RhPtState *view)
{
    const RhPtMove move = rh_pt_stock_move(view);
    const RhPtFault fault = rh_pt_fault(view->rules, &view->position, move);

    if (fault && fault != RH_PT_FAULT_OVER_SPACE)
        return RH_SOL_SIGN_CLOSED;
    return move.verb == RH_PT_DRAW ? RH_SOL_SIGN_DRAW : RH_SOL_SIGN_REDEAL;
}

void rh_pt_describe_table(const RhState *view, gboolean reveals, RhSolTable *table)
{
    const RhPtState *state = rh_pt_state(view);
    const RhPtRules *rules = state->rules;
    g_autoptr(GString) id = g_string_new(NULL);

    table->form = form_of(rules);
    table->undealt = state->phase == RH_PT_PHASE_UNDEALT;
    table->next_draw = next_draw(state);
    table->redeals_left =
        rules->most_redeals > 0 ? rules->most_redeals - state->position.redeals : -1;
    for (int place = 0; place < rules->place_count; place++)
        add_place(state, place, reveals, id, table);
}
