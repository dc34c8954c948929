#include "games/klondike/wording/words.h"

#include "engine/text.h"

#define SUIT_NAMES(s)                                                                              \
    "A" s, "2" s, "3" s, "4" s, "5" s, "6" s, "7" s, "8" s, "9" s, "10" s, "J" s, "Q" s, "K" s

const char *rh_kl_card_name(RhKlCard card)
{
    static const char names[RH_KL_CARDS][6] = {SUIT_NAMES("♣"), SUIT_NAMES("♦"), SUIT_NAMES("♥"),
                                               SUIT_NAMES("♠")};

    return card < RH_KL_CARDS ? names[card] : "?";
}

void rh_kl_point_at_card(RhRemark *remark, RhKlCard card)
{
    if (card < RH_KL_CARDS)
        rh_remark_point_at(remark, "card:%s", rh_kl_card_text(card));
}

void rh_kl_point_at_place(RhRemark *remark, int place, RhKlCard card)
{
    if (place < RH_KL_PILES)
        rh_remark_point_at(remark, "pile:%d", place + 1);
    else if (place == RH_KL_FOUNDATION)
        rh_remark_point_at(remark, "foundation:%c", rh_kl_card_text(card)[1]);
    else
        rh_remark_point_at(remark, place == RH_KL_WASTE ? "waste" : "stock");
}

void rh_kl_point_at_move(RhRemark *remark, const RhKlPosition *position, RhKlMove move)
{
    rh_kl_point_at_card(remark, move.card);
    if (rh_kl_move_is_draw(move))
        rh_kl_point_at_place(remark, RH_KL_STOCK, RH_KL_NO_CARD);
    else if (move.to < RH_KL_PILES && position->piles[move.to].count > 0)
        rh_kl_point_at_card(remark, rh_kl_pile_top(&position->piles[move.to]));
    else
        rh_kl_point_at_place(remark, move.to, move.card);
}

void rh_kl_remark_add(RhRemark *remark, const char *format, ...)
{
    const gsize used = strlen(remark->detail);
    char sentence[sizeof remark->detail];
    va_list arguments;

    va_start(arguments, format);
    rh_text_vformat(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    if (used + 1 + strlen(sentence) < sizeof remark->detail)
        rh_text_format(remark->detail + used, sizeof remark->detail - used, used ? " %s" : "%s",
                       sentence);
}
