#include "games/patience/state/places.h"

#include "engine/text.h"

static const char *const letters[RH_PT_ROLES] = {"", "C", "R", "W", "S", "F"};
static const char *const words[RH_PT_ROLES] = {"1", "C", "reserve", "waste", "stock", "F"};

void rh_pt_place_format(const RhPtRules *rules, int place, GString *text)
{
    if (place < 0 || place >= rules->place_count) {
        g_string_append_c(text, '?');
        return;
    }

    const RhPtRole role = rh_pt_role(rules, place);
    const int number = rh_pt_place_number(rules, place);

    if (rh_pt_places(rules, role) == 1) {
        g_string_append(text, words[role]);
        return;
    }
    if (role != RH_PT_PILE)
        g_string_append(text, letters[role]);
    if (number >= 10)
        g_string_append_c(text, (char)('0' + number / 10));
    g_string_append_c(text, (char)('0' + number % 10));
}

RhPtRole rh_pt_role_parse(const RhPtRules *rules, const char *word)
{
    for (RhPtRole role = RH_PT_CELL; role < RH_PT_ROLES; role++) {
        if (rh_pt_places(rules, role) > 0 && (g_ascii_strcasecmp(word, words[role]) == 0 ||
                                              g_ascii_strcasecmp(word, letters[role]) == 0))
            return role;
    }
    return RH_PT_ROLES;
}

int rh_pt_place_parse(const RhPtRules *rules, const char *word)
{
    const RhPtRole named = rh_pt_role_parse(rules, word);
    int number = 0;

    if (named != RH_PT_ROLES)
        return rh_pt_places(rules, named) == 1 ? rh_pt_first(rules, named) : RH_PT_NOWHERE;
    for (RhPtRole role = RH_PT_PILE; role < RH_PT_ROLES; role++) {
        const gboolean lettered = role != RH_PT_PILE;

        if ((!lettered || g_ascii_toupper(word[0]) == letters[role][0]) &&
            g_ascii_isdigit(word[lettered]) &&
            rh_text_to_int(word + lettered, 1, MAX(rh_pt_places(rules, role), 1), &number) &&
            rh_pt_places(rules, role) > 0)
            return rh_pt_first(rules, role) + number - 1;
    }
    return RH_PT_NOWHERE;
}
