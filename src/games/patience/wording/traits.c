#include "games/patience/wording/traits.h"

#include "engine/language.h"

/* By keys that no other kind of file has. */
static gboolean is_own_file(const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);

    return strstr(lower, "\"piles\"") || strstr(lower, "\"shape\"") || strstr(lower, "\"build\"");
}

RhListing rh_pt_entry_listing(const RhPtEntry *entry)
{
    static const char *const groups[RH_PT_FAMILIES] = {
        N_("Every Card Shows"), N_("Like Klondike"), N_("Like Yukon"),         N_("Like Spider"),
        N_("Like Canfield"),    N_("Fans"),          N_("Pairs and Discards"), N_("Like Golf"),
        N_("One of a Kind"),    N_("Your Own"),
    };
    static const char *const lengths[] = {N_("Short game"), N_("Medium game"), N_("Long game")};
    static const char *const luck[] = {N_("Little luck"), N_("Some luck"), N_("Much luck")};
    static const char *const skill[] = {N_("Little skill"), N_("Some skill"), N_("Much skill")};

    if (entry->family == RH_PT_FAMILY_OWN)
        return (RhListing){.group = groups[entry->family], .is_own_file = is_own_file};
    return (RhListing){
        .group = groups[entry->family],
        .aliases = entry->aliases,
        .popular = entry->is_main,
        .length = lengths[entry->length],
        .luck = luck[entry->luck],
        .skill = skill[entry->skill],
    };
}
