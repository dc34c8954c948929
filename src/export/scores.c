#include "export/scores.h"

#include "engine/language.h"

/* In a level that counts as a game, the score comes only at the end, and its cost is what to watch.
 */
static int jot_cost(GString *json, const RhSetup *setup, const RhState *view)
{
    const RhLevel *level = rh_game_find_level(setup->game, rh_options_level(&setup->options), NULL);
    const RhCounter cost = rh_game_level_cost(setup->game, view, 0);
    g_autofree char *par = level ? g_strdup_printf(_("Par %d"), level->par) : NULL;

    rh_jot_text(json, "label", _(cost.label));
    rh_jot_text(json, "moment", par);
    return (int)cost.value;
}

int rh_reel_add_scores(RhReel *reel, const RhSetup *setup, const RhAudience *audience,
                       const RhState *view, const RhOutcome *outcome, int viewer)
{
    const RhGame *game = setup->game;
    g_autoptr(GString) json = g_string_new("{");
    RhOutcome shown = *outcome;

    if (rh_levels_is_counted(game->levels, rh_options_level(&setup->options))) {
        shown.scores[0] = jot_cost(json, setup, view);
    } else {
        g_autofree char *moment = rh_game_moment(game, view);

        rh_jot_text(json, "label", _(game->wording->score_label));
        rh_jot_text(json, "moment", moment);
    }
    rh_jot_flag(json, "idle",
                shown.scores[0] == 0 &&
                    rh_levels_is_practice(game->levels, rh_options_level(&setup->options)));
    rh_jot_list(json, "seats");
    for (int seat = 0; seat < rh_options_seats(&setup->options); seat++) {
        rh_jot_object(json, NULL);
        rh_jot_text(json, "name",
                    seat == audience->you ? _("You") : rh_audience_name(audience, seat));
        rh_jot_int(json, "score", shown.scores[seat]);
        rh_jot_flag(json, "you", seat == viewer);
        rh_jot_flag(json, "winner", (shown.winners >> seat & 1) != 0);
        rh_jot_flag(json, "toAct", seat == game->to_act(view));
        rh_jot_end_object(json);
    }
    rh_jot_end_list(json);
    rh_jot_end_object(json);
    return rh_reel_add(reel, json);
}
