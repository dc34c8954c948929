#include "games/patience/wording/traits.h"

#include "engine/language.h"

const char *rh_pt_family_name(RhPtFamily family)
{
    static const char *const names[RH_PT_FAMILIES] = {
        N_("Every Card Shows"), N_("Like Klondike"), N_("Like Yukon"),         N_("Like Spider"),
        N_("Like Canfield"),    N_("Fans"),          N_("Pairs and Discards"), N_("Like Golf"),
        N_("One of a Kind"),    N_("Your Own"),
    };

    return _(names[family]);
}

char *rh_pt_describe_traits(const RhPtEntry *entry)
{
    static const char *const lengths[] = {N_("Short game"), N_("Medium game"), N_("Long game")};
    static const char *const luck[] = {N_("Little luck"), N_("Some luck"), N_("Much luck")};
    static const char *const skill[] = {N_("Little skill"), N_("Some skill"), N_("Much skill")};

    return g_strjoin(" · ", _(lengths[entry->length]), _(luck[entry->luck]), _(skill[entry->skill]),
                     NULL);
}
