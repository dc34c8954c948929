#include "engine/language.h"
#include "games/klondike/rules/rules.h"
#include "games/klondike/wording/telling.h"
#include "games/klondike/wording/words.h"

void rh_kl_moment(const RhState *view, RhRemark *remark)
{
    const RhKlState *state = rh_kl_state(view);
    const int pass = state->times[RH_KL_DEED_REDEAL] + 1;

    if (state->rules->passes)
        RH_FORMAT(remark->title, _("Pass %1$d of %2$d"), pass, state->rules->passes);
    else
        /* Translators: one pass through the stock. */
        RH_FORMAT(remark->title, _("Pass %d"), pass);
    if (state->moves > 0)
        RH_FORMAT(remark->detail, _("Move %d"), state->moves);
}

void rh_kl_outcome(const RhState *view, RhOutcome *outcome)
{
    const RhKlState *state = rh_kl_state(view);

    outcome->over = state->phase == RH_KL_PHASE_WON || state->phase == RH_KL_PHASE_STUCK;
    outcome->seats = 1;
    outcome->scores[0] = state->score;
    outcome->winners = state->phase == RH_KL_PHASE_WON;
}

void rh_kl_result(const RhState *view, const RhAudience *audience, RhRemark *remark)
{
    const RhKlState *state = rh_kl_state(view);
    const int up = rh_kl_cards_up(&state->position);
    const int down = rh_kl_cards_down(&state->position);

    if (up == RH_KL_CARDS) {
        remark->tone = RH_TONE_GOOD;
        RH_FORMAT(remark->title, "%s", audience->you == 0 ? _("You won") : _("The game is won"));
        rh_kl_remark_add(remark,
                         ngettext("All four foundations were built in %d move.",
                                  "All four foundations were built in %d moves.", state->moves),
                         state->moves);
        return;
    }

    const gboolean stuck = rh_kl_position_phase(&state->position) == RH_KL_PHASE_STUCK;

    remark->tone = RH_TONE_BAD;
    RH_FORMAT(remark->title, "%s", stuck ? _("No move is left") : _("The game is unfinished"));
    rh_kl_remark_add(
        remark,
        ngettext("%d card reached the foundations.", "%d cards reached the foundations.", up), up);
    if (down > 0)
        rh_kl_remark_add(remark,
                         ngettext("%d card stayed face down.", "%d cards stayed face down.", down),
                         down);
}

void rh_kl_count(const RhState *view, int seat, RhCounters *counters)
{
    static const struct {
        const char *points_key;
        const char *times_key;
        const char *label;
    } deeds[RH_KL_DEEDS] = {
        [RH_KL_DEED_FROM_WASTE] = {"from_waste_points", "from_waste", N_("Waste to pile")},
        [RH_KL_DEED_TURN_UP] = {"turned_up_points", "turned_up", N_("Cards turned up")},
        [RH_KL_DEED_SEND_UP] = {"sent_up_points", "sent_up", N_("Cards sent up")},
        [RH_KL_DEED_TAKE_BACK] = {"taken_back_points", "taken_back", N_("Cards taken back")},
        [RH_KL_DEED_REDEAL] = {"redeal_points", "redeals", N_("Turning the waste over")},
    };
    const RhKlState *state = rh_kl_state(view);

    if (rh_kl_is_vegas(state->rules))
        rh_counters_add(counters, RH_COUNTERS_SCORE, "stake_points", N_("Buying the deck"),
                        state->phase == RH_KL_PHASE_UNDEALT ? 0 : rh_kl_first_score(state->rules));
    for (int deed = 0; deed < RH_KL_DEEDS; deed++)
        rh_counters_add(counters, RH_COUNTERS_SCORE, deeds[deed].points_key, deeds[deed].label,
                        state->points[deed]);
    rh_counters_add(counters, "play", "moves", N_("Moves played"), state->moves);
    rh_counters_add(counters, "play", "draws", N_("Draws"), state->draws);
    for (int deed = 0; deed < RH_KL_DEEDS; deed++)
        rh_counters_add(counters, "play", deeds[deed].times_key, deeds[deed].label,
                        state->times[deed]);
    rh_counters_add(counters, "cards", "on_foundations", N_("Cards on the foundations"),
                    rh_kl_cards_up(&state->position));
    rh_counters_add(counters, "cards", "face_down", N_("Cards face down"),
                    rh_kl_cards_down(&state->position));
}
