#include "games/klondike/state/events.h"

#include "games/klondike/rules/notation.h"

static void format_card(const RhRules *rules, int value, GString *word)
{
    g_string_append(word, rh_kl_card_text((RhKlCard)value));
}

static gboolean parse_card(const RhRules *rules, const char *word, int *value)
{
    *value = rh_kl_card_parse(word);
    return *value < RH_KL_CARDS;
}

static void format_place(const RhRules *rules, int value, GString *word)
{
    g_string_append(word, rh_kl_place_text(value));
}

static gboolean parse_place(const RhRules *rules, const char *word, int *value)
{
    *value = rh_kl_place_parse(word);
    return *value != RH_KL_NOWHERE;
}

static const RhVocabulary card_words = {format_card, parse_card};
static const RhVocabulary place_words = {format_place, parse_place};

#define CARDS RH_LIST(RhKlEvent, "cards", cards, count, .words = &card_words)
#define CARD(key, member) RH_VALUE(RhKlEvent, key, member, .words = &card_words)
#define PLACE(key, member) RH_VALUE(RhKlEvent, key, member, .words = &place_words)
#define POINTS(key, member) RH_VALUE(RhKlEvent, key, member, .words = NULL)

/* A pass through the stock is both a chapter and a group of narration. */
const RhEventType rh_kl_event_types[RH_KL_EVENT_TYPES] = {
    [RH_KL_EVENT_DEAL] = {"deal", RH_EVENT_CHAPTER | RH_EVENT_TURN, RH_FIELDS(CARDS)},
    [RH_KL_EVENT_DRAW] = {"draw", RH_EVENT_ROUTINE, RH_FIELDS(CARDS)},
    [RH_KL_EVENT_REDEAL] = {"redeal", RH_EVENT_CHAPTER | RH_EVENT_TURN,
                            RH_FIELDS(POINTS("points", points))},
    [RH_KL_EVENT_MOVE] = {"move", RH_EVENT_PLAIN,
                          RH_FIELDS(CARD("card", card), PLACE("from", from), PLACE("to", to),
                                    POINTS("points", points), CARD("turned", turned),
                                    POINTS("turn_points", turn_points))},
    [RH_KL_EVENT_CLEARED] = {"cleared", RH_EVENT_KEY, RH_FIELDS(PLACE("pile", from))},
    [RH_KL_EVENT_WON] = {"won", RH_EVENT_KEY},
    [RH_KL_EVENT_STUCK] = {"stuck", RH_EVENT_KEY},
};
