#include "draw/cards/names.h"

#include "engine/language.h"

char *rh_card_spoken_name(int rank, RhSuit suit)
{
    static const char *const ranks[RH_RANK_KING] = {
        NC_("card rank", "Ace"),   NC_("card rank", "Two"),   NC_("card rank", "Three"),
        NC_("card rank", "Four"),  NC_("card rank", "Five"),  NC_("card rank", "Six"),
        NC_("card rank", "Seven"), NC_("card rank", "Eight"), NC_("card rank", "Nine"),
        NC_("card rank", "Ten"),   NC_("card rank", "Jack"),  NC_("card rank", "Queen"),
        NC_("card rank", "King"),
    };
    const char *name = rh_translate_in("card rank", ranks[rank - 1]);

    switch (suit) {
    case RH_SUIT_CLUBS:
        return g_strdup_printf(_("%s of clubs"), name);
    case RH_SUIT_DIAMONDS:
        return g_strdup_printf(_("%s of diamonds"), name);
    case RH_SUIT_HEARTS:
        return g_strdup_printf(_("%s of hearts"), name);
    default:
        return g_strdup_printf(_("%s of spades"), name);
    }
}
