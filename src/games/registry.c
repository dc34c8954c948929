#include "games/registry.h"

#include "engine/language.h"
#include "games/klondike/klondike.h"
#include "games/spellgrid/game.h"
#include "games/station-master/game.h"
#include "games/wizard/game.h"

static const RhGame *const games[] = {
    &rh_sm_game, &rh_kl_game, &rh_wz_game, &rh_sg_game, NULL,
};

const RhGame *const *rh_games(void)
{
    return games;
}

const RhGame *rh_games_find(const char *id, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);

    for (const RhGame *const *game = games; *game; game++) {
        if (g_ascii_strcasecmp((*game)->id, id) == 0)
            return *game;
        rh_text_append_item(known, (*game)->id);
    }
    rh_fail(error, RH_ERROR_USAGE, _("There is no game called “%1$s”. The games are: %2$s."), id,
            known->str);
    return NULL;
}
