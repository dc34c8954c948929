#include "games/patience/state/card.h"

#include <string.h>

#define RANKS_OF(suit, ten)                                                                        \
    "A" suit, "2" suit, "3" suit, "4" suit, "5" suit, "6" suit, "7" suit, "8" suit, "9" suit,      \
        ten suit, "J" suit, "Q" suit, "K" suit

const char *rh_pt_card_text(RhPtCard card)
{
    static const char texts[RH_PT_DECK][3] = {RANKS_OF("C", "T"), RANKS_OF("D", "T"),
                                              RANKS_OF("H", "T"), RANKS_OF("S", "T")};

    return card < RH_PT_DECK ? texts[card] : "??";
}

const char *rh_pt_card_name(RhPtCard card)
{
    static const char names[RH_PT_DECK][6] = {RANKS_OF("♣", "10"), RANKS_OF("♦", "10"),
                                              RANKS_OF("♥", "10"), RANKS_OF("♠", "10")};

    return card < RH_PT_DECK ? names[card] : "?";
}

const char *rh_pt_rank_name(int rank)
{
    static const char names[RH_PT_RANKS][3] = {RANKS_OF("", "10")};

    return rank >= RH_PT_ACE && rank <= RH_PT_KING ? names[rank - 1] : "?";
}

RhPtCard rh_pt_card_parse(const char *text)
{
    static const char ranks[] = "A23456789TJQK";
    static const char *const signs[] = {"C", "D", "H", "S", "♣", "♦", "♥", "♠", "♧", "♢", "♡", "♤"};
    const gboolean ten = g_str_has_prefix(text, "10");
    const char *rank = *text ? strchr(ranks, ten ? 'T' : g_ascii_toupper(*text)) : NULL;

    for (gsize i = 0; rank && i < G_N_ELEMENTS(signs); i++) {
        const char *sign = text + 1 + ten;

        if (g_ascii_strncasecmp(sign, signs[i], strlen(signs[i])) != 0)
            continue;

        /* Emoji keyboards add a variation selector to a suit symbol. */
        const char *rest = sign + strlen(signs[i]);

        if (!*rest || g_str_equal(rest, "\uFE0F") || g_str_equal(rest, "\uFE0E"))
            return rh_pt_card((int)(rank - ranks) + 1, (RhPtSuit)(i % RH_PT_SUITS));
    }
    return RH_PT_NO_CARD;
}
