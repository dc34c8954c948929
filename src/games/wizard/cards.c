#include "games/wizard/cards.h"

#include "engine/language.h"
#include "engine/text.h"

static const char rank_letters[] = "23456789TJQKA";
static const char *const suit_letters[RH_WZ_SUITS] = {"C", "D", "H", "S"};

RhWzSet rh_wz_rest(RhWzSet a, RhWzSet b)
{
    RhWzSet rest = RH_WZ_SUITED & ~(a | b);

    for (int card = RH_WZ_WIZARD; card < RH_WZ_KINDS; card++) {
        for (int i = rh_wz_copies(a, card) + rh_wz_copies(b, card); i < RH_WZ_COPIES; i++)
            rest = rh_wz_with(rest, card);
    }
    return rest;
}

int rh_wz_list(RhWzSet set, gint8 *cards)
{
    int count = 0;

    while (set) {
        const int bit = rh_wz_pop(&set);

        cards[count++] =
            (gint8)(bit < RH_WZ_WIZARD ? bit : RH_WZ_WIZARD + (bit - RH_WZ_WIZARD) / RH_WZ_COPIES);
    }
    return count;
}

const char *rh_wz_suit_text(int suit)
{
    return suit >= 0 && suit < RH_WZ_SUITS ? suit_letters[suit] : "?";
}

RhWzWord rh_wz_card_text(int card)
{
    if (!rh_wz_is_card(card))
        return (RhWzWord){"?"};
    if (card >= RH_WZ_WIZARD)
        return (RhWzWord){{card == RH_WZ_WIZARD ? 'W' : 'J'}};
    return (RhWzWord){{rank_letters[rh_wz_rank(card)], rh_wz_suit_text(rh_wz_suit(card))[0]}};
}

int rh_wz_parse_card(const char *word)
{
    const gboolean ten = g_str_has_prefix(word, "10") && rh_wz_parse_suit(word + 2) >= 0;

    if (ten)
        return RH_WZ_RANKS * rh_wz_parse_suit(word + 2) +
               (int)(strchr(rank_letters, 'T') - rank_letters);
    for (int card = 0; card < RH_WZ_KINDS; card++) {
        if (g_ascii_strcasecmp(word, rh_wz_card_text(card).text) == 0)
            return card;
    }
    return -1;
}

int rh_wz_parse_suit(const char *word)
{
    for (int suit = 0; suit < RH_WZ_SUITS; suit++) {
        if (g_ascii_strcasecmp(word, suit_letters[suit]) == 0)
            return suit;
    }
    return -1;
}

RhWzWord rh_wz_card_name(int card)
{
    static const char *const ranks[] = {"2", "3",  "4", "5", "6", "7", "8",
                                        "9", "10", "J", "Q", "K", "A"};
    static const char *const suits[] = {"♣", "♦", "♥", "♠"};
    RhWzWord name;

    if (card >= RH_WZ_WIZARD)
        /* Translators: always the object of “play”, “lead” or “turn up”. */
        RH_FORMAT(name.text, "%s", card == RH_WZ_WIZARD ? _("a wizard") : _("a jester"));
    else
        RH_FORMAT(name.text, "%s%s", ranks[rh_wz_rank(card)], suits[card / RH_WZ_RANKS]);
    return name;
}

const char *rh_wz_suit_name(int suit)
{
    static const char *const names[] = {N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades")};

    return _(names[suit]);
}
