#include "games/klondike/state/card.h"

#include <string.h>

#define SUIT_TEXTS(s)                                                                              \
    "A" s, "2" s, "3" s, "4" s, "5" s, "6" s, "7" s, "8" s, "9" s, "T" s, "J" s, "Q" s, "K" s

const char *rh_kl_card_text(RhKlCard card)
{
    static const char texts[RH_KL_CARDS][3] = {SUIT_TEXTS("C"), SUIT_TEXTS("D"), SUIT_TEXTS("H"),
                                               SUIT_TEXTS("S")};

    return card < RH_KL_CARDS ? texts[card] : "??";
}

/* Emoji keyboards add a variation selector to a suit symbol. */
static gboolean is_spelling(const char *text, const char *spelling)
{
    const gsize length = strlen(spelling);

    return g_ascii_strncasecmp(text, spelling, length) == 0 &&
           (!text[length] || g_str_equal(text + length, "\uFE0F") ||
            g_str_equal(text + length, "\uFE0E"));
}

RhKlCard rh_kl_card_parse(const char *text)
{
    static const char ranks[] = "A23456789TJQK";
    static const char *const spellings[RH_KL_SUITS][3] = {
        {"C", "♣", "♧"}, {"D", "♦", "♢"}, {"H", "♥", "♡"}, {"S", "♠", "♤"}};
    const gboolean ten = g_str_has_prefix(text, "10");
    const char *rank = *text ? strchr(ranks, ten ? 'T' : g_ascii_toupper(*text)) : NULL;

    if (!rank)
        return RH_KL_NO_CARD;
    for (RhKlSuit suit = RH_KL_CLUBS; suit <= RH_KL_SPADES; suit++)
        for (gsize i = 0; i < G_N_ELEMENTS(spellings[suit]); i++)
            if (is_spelling(text + (ten ? 2 : 1), spellings[suit][i]))
                return rh_kl_card((int)(rank - ranks) + 1, suit);
    return RH_KL_NO_CARD;
}
