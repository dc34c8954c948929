#include "games/station-master/content/rules.h"

#include <string.h>

int rh_sm_card_find(const RhSmRules *rules, const char *id)
{
    for (int card = 0; card < rules->card_count; card++) {
        if (strcmp(rules->cards[card].id, id) == 0)
            return card;
    }
    return RH_SM_NONE;
}

gboolean rh_sm_card_has_shape(const RhSmCard *card, int shape)
{
    for (int i = 0; i < card->shape_count; i++) {
        if (card->shapes[i] == shape)
            return TRUE;
    }
    return FALSE;
}
