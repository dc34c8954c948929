#include "games/klondike/rules/notation.h"

#include "engine/language.h"
#include "games/klondike/rules/refusals.h"

const char *rh_kl_place_text(int place)
{
    static const char *const texts[] = {"1", "2", "3", "4", "5", "6", "7", "F", "waste"};

    return place >= 0 && place <= RH_KL_WASTE ? texts[place] : "?";
}

int rh_kl_place_parse(const char *word)
{
    for (int place = 0; place <= RH_KL_WASTE; place++) {
        if (g_ascii_strcasecmp(word, rh_kl_place_text(place)) == 0)
            return place;
    }
    return RH_KL_NOWHERE;
}

gboolean rh_kl_parse_action(const RhState *view, const char *const *words, RhAction *action,
                            RhRefusal *why)
{
    if (g_str_equal(words[0], "draw") && !words[1]) {
        *action = rh_kl_action(RH_KL_DRAW);
        return TRUE;
    }
    if (!g_str_equal(words[0], "move") || !words[1] || !words[2] || words[3])
        return rh_refuse(why, RH_REFUSAL_UNKNOWN_ACTION,
                         /* Translators: keep the words in quotation marks in English. */
                         _("An action is “draw”, or a move such as “move 7S 3” or “move AH F”."));

    const RhKlMove move = {rh_kl_card_parse(words[1]), (guint8)rh_kl_place_parse(words[2])};

    if (move.card == RH_KL_NO_CARD)
        return rh_refuse(why, RH_KL_REFUSAL_INVALID_SOURCE,
                         _("“%s” is not a card. Cards are written like AS, TD or 9H."), words[1]);
    if (move.to > RH_KL_FOUNDATION)
        return rh_refuse(why, RH_KL_REFUSAL_INVALID_DESTINATION,
                         _("A card goes to a pile, 1 to 7, or to its foundation, F; not to “%s”."),
                         words[2]);
    *action = rh_kl_action(move);
    return TRUE;
}

void rh_kl_format_action(const RhState *view, const RhAction *action, GString *text)
{
    const RhKlMove move = rh_kl_action_move(action);

    if (action->verb == RH_KL_VERB_DRAW)
        g_string_append(text, "draw");
    else
        g_string_append_printf(text, "move %s %s", rh_kl_card_text(move.card),
                               rh_kl_place_text(move.to));
}
