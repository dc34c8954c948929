/* Where a game stands, and how it went. */
#include "engine/language.h"
#include "games/spellgrid/actions.h"
#include "games/spellgrid/game.h"
#include "games/spellgrid/seams/turn.h"
#include "games/spellgrid/telling/names.h"

enum { BOTS_PATIENCE = 400 };

static gboolean anything_is(const RhSgGrid *grid, RhSgWord property)
{
    for (int i = 0; i < grid->count; i++) {
        if (rh_sg_grid_is(grid, &grid->objects[i], property))
            return TRUE;
    }
    return FALSE;
}

static gboolean can_cast_anything(const RhSgState *state)
{
    for (int card = 0; card < state->rules->deck.count; card++) {
        if (rh_sg_can_cast(state, card, NULL))
            return TRUE;
    }
    return FALSE;
}

gboolean rh_sg_stalled(const RhState *view)
{
    const RhSgState *state = rh_sg_state(view);

    return state->grid.turn >= BOTS_PATIENCE ||
           (state->grid.turn > 0 && !anything_is(&state->grid, RH_SG_YOU) &&
            !anything_is(&state->grid, RH_SG_MOVE) && !can_cast_anything(state));
}

static void add_remark(GArray *remarks, RhTone tone, const char *title, const char *detail)
{
    RhRemark *remark = rh_remarks_add(remarks, tone);

    RH_FORMAT(remark->title, "%s", title);
    RH_FORMAT(remark->detail, "%s", detail);
}

void rh_sg_blocked(const RhState *view, const RhAudience *audience, GArray *remarks)
{
    const RhSgState *state = rh_sg_state(view);

    if (!state->started || state->won)
        return;
    if (rh_sg_is_endless(state, &(RhAction){RH_SG_WAIT}))
        add_remark(remarks, RH_TONE_BAD, _("The next turn would never end"),
                   _("Unless an action stops that, it is refused. Undo takes you back."));
    if (!anything_is(&state->grid, RH_SG_YOU))
        add_remark(remarks, RH_TONE_BAD, _("Nothing is YOU"),
                   _("There is nobody to steer. Undo, unless a card or something that moves can "
                     "change that."));
    if (!anything_is(&state->grid, RH_SG_WIN))
        add_remark(remarks, RH_TONE_WARNING, _("Nothing is WIN yet"),
                   _("You need a sentence that ends in IS WIN, and a thing that it speaks of."));
}

void rh_sg_moment(const RhState *view, RhRemark *remark)
{
    const RhSgState *state = rh_sg_state(view);

    if (state->grid.turn == 0)
        RH_FORMAT(remark->title, "%s", C_("moment", "Start"));
    else
        RH_FORMAT(remark->title, _("Turn %d"), state->grid.turn);
}

gboolean rh_sg_coach(const RhState *view, RhRemark *remark)
{
    const RhSgRules *rules = rh_sg_state(view)->rules;
    const RhLevel *level = rh_sg_find_level(rules->level.id);

    RH_FORMAT(remark->title, "%s", rh_sg_level_name(rules));
    RH_FORMAT(remark->detail, "%s",
              level ? _(level->summary)
                    : _("Bring something that is YOU to something that is WIN."));
    return TRUE;
}

void rh_sg_outcome(const RhState *view, RhOutcome *outcome)
{
    const RhSgState *state = rh_sg_state(view);

    outcome->seats = 1;
    outcome->over = state->won;
    outcome->winners = state->won ? 1 : 0;
    outcome->scores[0] = state->won ? rh_stars(state->grid.turn, state->rules->level.par) : 0;
}

void rh_sg_result(const RhState *view, const RhAudience *audience, RhRemark *remark)
{
    const int turns = rh_sg_state(view)->grid.turn, par = rh_sg_state(view)->rules->level.par;

    remark->tone = RH_TONE_GOOD;
    /* Translators: followed by one to three stars. */
    RH_FORMAT(remark->title, _("Solved %s"), rh_stars_text(rh_stars(turns, par)));
    if (par == 0)
        RH_FORMAT(remark->detail, ngettext("It took %d turn.", "It took %d turns.", turns), turns);
    else
        RH_FORMAT(remark->detail,
                  ngettext("It took %1$d turn, and par is %2$d.",
                           "It took %1$d turns, and par is %2$d.", turns),
                  turns, par);
}

void rh_sg_count(const RhState *view, int seat, RhCounters *counters)
{
    const RhSgState *state = rh_sg_state(view);

    rh_counters_add(counters, RH_COUNTERS_SCORE, "stars", N_("Stars"),
                    rh_game_outcome(&rh_sg_game, view).scores[0]);
    rh_counters_add(counters, "play", RH_COUNTER_LEVEL_COST, N_("Turns taken"), state->grid.turn);
    rh_counters_add(counters, "play", "pushes", N_("Pushes"), state->grid.pushes);
    rh_counters_add(counters, "play", "rules", N_("Rules formed"), state->grid.rules_formed);
    rh_counters_add(counters, "play", "casts", N_("Cards cast"), state->field.casts);
    rh_counters_add(counters, "play", "deaths", N_("Minions that died"), state->field.deaths);
    rh_counters_add(counters, "play", "chain", N_("Longest chain of triggers"),
                    state->field.longest_chain);
}
