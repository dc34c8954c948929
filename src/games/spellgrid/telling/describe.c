/* A position for a terminal, in the notation of level files. */
#include "engine/language.h"
#include "games/spellgrid/game.h"
#include "games/spellgrid/telling/names.h"

static void append_object(GString *cell, const RhSgState *state, const RhSgObject *object)
{
    const char *name = state->rules->lexicon.names[rh_sg_word_of(object)];

    if (cell->len > 0)
        g_string_append_c(cell, '+');
    for (; *name; name++)
        g_string_append_c(cell, rh_sg_is_text(object) ? *name : g_ascii_tolower(*name));
    if (object->facing != RH_SG_GO_RIGHT && rh_sg_grid_is(&state->grid, object, RH_SG_MOVE))
        g_string_append_printf(cell, ":%s", rh_sg_way_names[object->facing]);
}

static void free_string(gpointer string)
{
    g_string_free(string, TRUE);
}

/* Each tile's text, in reading order. */
static GPtrArray *list_cells(const RhSgState *state)
{
    const RhSgGrid *grid = &state->grid;
    GPtrArray *cells = g_ptr_array_new_with_free_func(free_string);

    for (int i = 0; i < grid->width * grid->height; i++)
        g_ptr_array_add(cells, g_string_new(NULL));
    for (int i = 0; i < grid->count; i++)
        append_object(cells->pdata[grid->objects[i].y * grid->width + grid->objects[i].x], state,
                      &grid->objects[i]);
    for (guint i = 0; i < cells->len; i++) {
        if (((GString *)cells->pdata[i])->len == 0)
            g_string_append_c(cells->pdata[i], '.');
    }
    return cells;
}

static void describe_board(const RhSgState *state, GString *text)
{
    const RhSgGrid *grid = &state->grid;
    g_autoptr(GPtrArray) cells = list_cells(state);
    int widths[RH_SG_MAX_SIDE] = {0};

    for (guint i = 0; i < cells->len; i++)
        widths[i % grid->width] =
            MAX(MAX(2, widths[i % grid->width]), (int)((GString *)cells->pdata[i])->len);
    for (int y = -1; y < grid->height; y++) {
        if (y < 0)
            g_string_append(text, "   ");
        else
            g_string_append_printf(text, "%2d ", y);
        for (int x = 0; x < grid->width; x++) {
            const int width = x + 1 < grid->width ? widths[x] : 0;

            if (y < 0)
                g_string_append_printf(text, " %-*d", width, x);
            else
                g_string_append_printf(text, " %-*s", width,
                                       ((GString *)cells->pdata[y * grid->width + x])->str);
        }
        g_string_append_c(text, '\n');
    }
}

static void describe_cards(const RhSgState *state, GString *text)
{
    const RhSgField *field = &state->field;
    const RhSgDeck *deck = &state->rules->deck;

    for (int i = 0; i < field->count; i++) {
        const RhSgMinion *minion = &field->minions[i];
        const RhSgObject *object = rh_sg_grid_find(&state->grid, minion->id);
        g_autofree char *line = g_strdup_printf(
            minion->side == RH_SG_ENEMY ? _("Enemy %1$s on %2$d,%3$d: %4$d/%5$d. %6$s")
                                        : _("%1$s on %2$d,%3$d: %4$d/%5$d. %6$s"),
            rh_sg_object_name(state, minion->id).text, object->x, object->y, minion->attack,
            minion->health, rh_sg_card_text(state->rules, &deck->cards[minion->card]).text);

        g_string_append_printf(text, "%s\n", g_strchomp(line));
    }
    for (int card = 0; card < deck->count; card++) {
        if (field->hand[card] == 0)
            continue;

        g_autofree char *line = g_strdup_printf(
            _("In hand: %1$d × %2$s, for %3$d mana. %4$s"), field->hand[card], deck->cards[card].id,
            deck->cards[card].cost, rh_sg_card_text(state->rules, &deck->cards[card]).text);

        g_string_append_printf(text, "%s\n", g_strchomp(line));
    }
    if (field->mana != RH_SG_UNLIMITED && rh_sg_has_cards(state)) {
        g_string_append_printf(text, _("Mana: %d"), field->mana);
        g_string_append_c(text, '\n');
    }
}

void rh_sg_describe(const RhState *view, const RhAudience *audience, GString *text)
{
    const RhSgState *state = rh_sg_state(view);
    g_autoptr(GString) rules = g_string_new(NULL);

    describe_board(state, text);
    for (RhSgRule rule = RH_SG_NO_RULE;
         (rule = rh_sg_rulebook_next(&state->grid.rules, rule)) >= 0;) {
        g_string_append(rules, rules->len > 0 ? ", " : "");
        rh_sg_rule_format(&state->rules->lexicon, rule, rules);
    }
    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("Rules: %s"), rules->str);
    g_string_append_c(text, '\n');
    describe_cards(state, text);
}
