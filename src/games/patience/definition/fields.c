#include "games/patience/definition/fields.h"

#include "engine/language.h"
#include "engine/text.h"

#include <stddef.h>

#define WORDS(...) .words = ((const RhPtWord[]){__VA_ARGS__, {0}})
#define FIELD(member) #member, offsetof(RhPtRules, member)
#define NO_YES WORDS({"no", FALSE, N_("No")}, {"yes", TRUE, N_("Yes")})

const RhPtField rh_pt_fields[] = {
    {FIELD(decks), .min = 1, .max = 2},
    {FIELD(suits),
     WORDS({"4", 4, N_("Four suits")}, {"2", 2, N_("Two suits")}, {"1", 1, N_("One suit")}),
     .label = N_("Suits"), .help = N_("Fewer suits make the game easier")},
    {FIELD(microsoft_deals), NO_YES},
    {FIELD(sink_kings), NO_YES},
    {FIELD(even_piles), NO_YES, .label = N_("Even Piles"),
     .help = N_("The last two piles are dealt the same number of cards")},
    {FIELD(hide_covered), NO_YES, .label = N_("Hide Covered Cards"),
     .help = N_("A card lies face down until nothing covers it")},
    {FIELD(build), WORDS({"none", RH_PT_BUILD_NONE}, {"any_suit", RH_PT_BUILD_ANY_SUIT},
                         {"suit", RH_PT_BUILD_SUIT}, {"alternate", RH_PT_BUILD_ALTERNATE},
                         {"any_card", RH_PT_BUILD_ANY_CARD})},
    {FIELD(build_up), NO_YES},
    {FIELD(wrap), NO_YES},
    {FIELD(lift),
     WORDS({"one", RH_PT_LIFT_ONE, N_("One card")}, {"run", RH_PT_LIFT_RUN, N_("Any run")},
           {"suit_run", RH_PT_LIFT_SUIT_RUN}, {"any", RH_PT_LIFT_ANY},
           {"top_or_pile", RH_PT_LIFT_TOP_OR_PILE, N_("Top card or whole pile")},
           {"pile", RH_PT_LIFT_PILE, N_("Whole pile")}, {"none", RH_PT_LIFT_NONE}),
     .label = N_("Moving"), .help = N_("What may move from one pile to another")},
    {FIELD(space),
     WORDS({"any", RH_PT_SPACE_ANY, N_("Any card")}, {"king", RH_PT_SPACE_KING, N_("Only a king")},
           {"never", RH_PT_SPACE_NEVER}),
     .label = N_("Spaces"), .help = N_("What may fill an empty pile")},
    {FIELD(refill), WORDS({"none", RH_PT_REFILL_NONE}, {"reserve", RH_PT_REFILL_RESERVE},
                          {"waste", RH_PT_REFILL_WASTE})},
    {FIELD(pile_limit), .min = 0, .max = RH_PT_DECK},
    {FIELD(cells), .min = 0, .max = RH_PT_MOST_CELLS, .label = N_("Free Cells"),
     .help = N_("Fewer cells make the game harder")},
    {FIELD(cells_filled), .min = 0, .max = RH_PT_MOST_CELLS},
    {FIELD(reserve), .min = 0, .max = RH_PT_MOST_COLUMNS},
    {FIELD(reserve_kind), WORDS({"open", RH_PT_RESERVE_OPEN}, {"stack", RH_PT_RESERVE_STACK},
                                {"blind", RH_PT_RESERVE_BLIND})},
    {FIELD(goal),
     WORDS({"suits", RH_PT_GOAL_SUITS}, {"ranks", RH_PT_GOAL_RANKS}, {"runs", RH_PT_GOAL_RUNS},
           {"chain", RH_PT_GOAL_CHAIN}, {"pairs", RH_PT_GOAL_PAIRS}, {"beaten", RH_PT_GOAL_BEATEN},
           {"rows", RH_PT_GOAL_ROWS})},
    {FIELD(base),
     WORDS({"fixed", RH_PT_BASE_FIXED}, {"dealt", RH_PT_BASE_DEALT}, {"mates", RH_PT_BASE_MATES})},
    {FIELD(take_back), NO_YES, .label = N_("Taking Back"),
     .help = N_("A card may come back down from a foundation")},
    {FIELD(kings),
     WORDS({"queen", RH_PT_KINGS_QUEEN, N_("A queen")}, {"block", RH_PT_KINGS_BLOCK, N_("Nothing")},
           {"wrap", RH_PT_KINGS_WRAP, N_("A queen or an ace")}),
     .label = N_("On a King"), .help = N_("What may be played on a king")},
    {FIELD(sum), .min = RH_PT_KING, .max = RH_PT_KING + 1},
    {FIELD(pair_with_cover), NO_YES, .label = N_("Covered Pairs"),
     .help = N_("A card may pair with the only card that covers it")},
    {FIELD(suited_rows), NO_YES, .label = N_("Fixed Rows"),
     .help = N_("Each row belongs to one suit")},
    {FIELD(win),
     WORDS({"all", RH_PT_WIN_ALL, N_("Every card")}, {"piles", RH_PT_WIN_PILES, N_("The layout")}),
     .label = N_("To Clear"), .help = N_("What must be cleared to win")},
    {FIELD(draw_to), WORDS({"none", RH_PT_DRAW_NEVER}, {"waste", RH_PT_DRAW_WASTE},
                           {"piles", RH_PT_DRAW_PILES}, {"foundation", RH_PT_DRAW_FOUNDATION})},
    {FIELD(draw), WORDS({"1", 1, N_("One card")}, {"2", 2}, {"3", 3, N_("Three cards")}),
     .label = N_("Cards Drawn"), .help = N_("How many cards are turned from the stock at a time")},
    {FIELD(wastes), .min = 1, .max = 4},
    {FIELD(passes),
     WORDS({"1", 1}, {"2", 2}, {"3", 3}, {"4", 4}, {"unlimited", RH_PT_UNLIMITED, N_("Unlimited")}),
     .label = N_("Passes"), .help = N_("How many times you may go through the stock")},
    {FIELD(open_stock), NO_YES},
    {FIELD(draw_over_spaces), WORDS({"yes", TRUE, N_("Yes")}, {"no", FALSE, N_("No")}),
     .label = N_("Deal Over Spaces"), .help = N_("Cards may be dealt while a pile is empty")},
    {FIELD(redeal), WORDS({"none", RH_PT_REDEAL_NONE}, {"shuffle", RH_PT_REDEAL_SHUFFLE},
                          {"in_order", RH_PT_REDEAL_IN_ORDER}, {"rotate", RH_PT_REDEAL_ROTATE})},
    {FIELD(redeals),
     WORDS({"0", 0}, {"1", 1}, {"2", 2}, {"3", 3}, {"4", 4},
           {"unlimited", RH_PT_UNLIMITED, N_("Unlimited")}),
     .label = N_("Redeals"), .help = N_("How many times the cards may be dealt again")},
    {FIELD(scoring),
     WORDS({"cards", RH_PT_SCORING_CARDS, N_("A point a card")},
           {"casino", RH_PT_SCORING_CASINO, N_("Casino")},
           {"spider", RH_PT_SCORING_SPIDER, N_("Standard")},
           {"streaks", RH_PT_SCORING_STREAKS, N_("Streaks")},
           {"golf", RH_PT_SCORING_GOLF, N_("Standard")}, {"none", RH_PT_SCORING_NONE, N_("None")}),
     .label = N_("Scoring"), .help = N_("How points are counted")},
    {FIELD(deals),
     WORDS({"winnable", RH_PT_DEALS_WINNABLE, N_("Winnable")},
           {"any", RH_PT_DEALS_ANY, N_("Any deal")}),
     .label = N_("Deals"), .help = N_("The solver has won every winnable deal")},
    {FIELD(layout), WORDS({"columns", RH_PT_LAYOUT_COLUMNS}, {"fans", RH_PT_LAYOUT_FANS},
                          {"wings", RH_PT_LAYOUT_WINGS}, {"cross", RH_PT_LAYOUT_CROSS},
                          {"clock", RH_PT_LAYOUT_CLOCK})},
    {FIELD(per_row), .min = 0, .max = RH_PT_MOST_COLUMNS},
    {0},
};

const RhPtField *rh_pt_field_find(const char *key)
{
    for (const RhPtField *field = rh_pt_fields; field->key; field++) {
        if (g_ascii_strcasecmp(field->key, key) == 0)
            return field;
    }
    return NULL;
}

const RhPtWord *rh_pt_word_find(const RhPtField *field, const char *word)
{
    for (const RhPtWord *known = field->words; known->word; known++) {
        if (g_ascii_strcasecmp(known->word, word) == 0)
            return known;
    }
    return NULL;
}

gboolean rh_pt_field_set(const RhPtField *field, RhPtRules *rules, const char *value)
{
    int *member = G_STRUCT_MEMBER_P(rules, field->offset);

    if (!field->words)
        return rh_text_to_int(value, field->min, field->max, member);

    const RhPtWord *word = rh_pt_word_find(field, value);

    if (word)
        *member = word->value;
    return word != NULL;
}

void rh_pt_field_reset(const RhPtField *field, RhPtRules *rules)
{
    G_STRUCT_MEMBER(int, rules, field->offset) = field->words ? field->words->value : field->min;
}

char *rh_pt_field_format(const RhPtField *field, const RhPtRules *rules)
{
    const int value = *(const int *)((const char *)rules + field->offset);
    const RhPtWord *word = field->words;

    while (word && word->value != value)
        word++;
    return word ? g_strdup(word->word) : g_strdup_printf("%d", value);
}

char *rh_pt_field_describe(const RhPtField *field)
{
    if (!field->words)
        return g_strdup_printf(_("%1$d to %2$d"), field->min, field->max);

    GString *list = g_string_new(NULL);

    for (const RhPtWord *word = field->words; word->word; word++)
        rh_text_append_item(list, word->word);
    return g_string_free(list, FALSE);
}
