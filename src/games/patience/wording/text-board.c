/* The board for a terminal. */
#include "engine/language.h"
#include "games/patience/rules/score.h"
#include "games/patience/wording/telling.h"

enum { COLUMN_WIDTH = 4, HALF_CARD = 2 };

/* In four characters. A face-down card that is known stands in brackets. */
static void append_card(const RhPtPosition *position, int place, int index, GString *text)
{
    const RhPtCard card = rh_pt_cards(position, place)[index];

    if (index >= position->down[place])
        g_string_append_printf(text, " %s ", rh_pt_card_text(card));
    else if (card == RH_PT_UNKNOWN)
        g_string_append(text, " ## ");
    else
        g_string_append_printf(text, "(%s)", rh_pt_card_text(card));
}

static void append_top(const RhPtPosition *position, int place, GString *text)
{
    if (rh_pt_size(position, place) == 0)
        g_string_append(text, " -- ");
    else
        append_card(position, place, rh_pt_size(position, place) - 1, text);
}

static void end_line(GString *text)
{
    while (text->len > 0 && text->str[text->len - 1] == ' ')
        g_string_truncate(text, text->len - 1);
    g_string_append_c(text, '\n');
}

static void describe_role(const RhPtState *state, RhPtRole role, GString *text)
{
    static const char *const headings[RH_PT_ROLES] = {
        [RH_PT_CELL] = N_("Cells"),
        [RH_PT_RESERVE] = N_("Reserve"),
        [RH_PT_WASTE] = N_("Waste"),
        [RH_PT_STOCK] = N_("Stock"),
        [RH_PT_FOUNDATION] = N_("Foundations"),
    };
    const RhPtRules *rules = state->rules;
    const gboolean discards = role == RH_PT_FOUNDATION && rh_pt_removes(rules);

    if (rh_pt_places(rules, role) == 0)
        return;
    g_string_append_printf(text, "%s:", discards ? _("Discards") : _(headings[role]));
    RH_PT_EACH (place, rules, role) {
        append_top(&state->position, place, text);
        if (role != RH_PT_FOUNDATION && rh_pt_size(&state->position, place) > 1)
            g_string_append_printf(text, "[%d]", rh_pt_size(&state->position, place));
    }
    end_line(text);
}

static void describe_columns(const RhPtState *state, GString *text)
{
    const RhPtPosition *position = &state->position;
    int rows = 1;

    RH_PT_EACH (pile, state->rules, RH_PT_PILE) {
        g_string_append_printf(text, "%3d ", pile + 1);
        rows = MAX(rows, rh_pt_size(position, pile));
    }
    end_line(text);
    for (int row = 0; row < rows; row++) {
        RH_PT_EACH (pile, state->rules, RH_PT_PILE) {
            if (row < rh_pt_size(position, pile))
                append_card(position, pile, row, text);
            else
                g_string_append(text, row == 0 ? " -- " : "    ");
        }
        end_line(text);
    }
}

static void describe_shape(const RhPtState *state, GString *text)
{
    const RhPtRules *rules = state->rules;
    gsize line = text->len;

    RH_PT_EACH (pile, rules, RH_PT_PILE) {
        if (pile > 0 && rules->shape_row[pile] != rules->shape_row[pile - 1]) {
            end_line(text);
            line = text->len;
        }
        while (text->len < line + (gsize)HALF_CARD * rules->shape_column[pile])
            g_string_append_c(text, ' ');
        if (rh_pt_size(&state->position, pile) > 0)
            append_top(&state->position, pile, text);
    }
    end_line(text);
}

/* A gap shows the number that a move names it by. */
static void describe_rows(const RhPtState *state, GString *text)
{
    RH_PT_EACH (pile, state->rules, RH_PT_PILE) {
        if (rh_pt_size(&state->position, pile) > 0)
            append_top(&state->position, pile, text);
        else
            g_string_append_printf(text, "[%*d]", COLUMN_WIDTH - 2, pile + 1);
        if ((pile + 1) % state->rules->ranks == 0)
            end_line(text);
    }
}

void rh_pt_describe(const RhState *view, const RhAudience *audience, GString *text)
{
    const RhPtState *state = rh_pt_state(view);

    g_string_append_printf(text, _("Score: %1$d   Moves: %2$d"), rh_pt_score(state),
                           state->tallies[RH_PT_TALLY_MOVES]);
    end_line(text);
    for (RhPtRole role = RH_PT_FOUNDATION; role > RH_PT_PILE; role--)
        describe_role(state, role, text);
    g_string_append_c(text, '\n');
    if (state->rules->has_shape)
        describe_shape(state, text);
    else if (state->rules->goal == RH_PT_GOAL_ROWS)
        describe_rows(state, text);
    else
        describe_columns(state, text);
}
