#include "games/spellgrid/solver/solver.h"

#include "games/spellgrid/solver/stages.h"

/* In turns tried. */
enum { GLANCE = 20000, GLANCE_SHARE = 4, TRIMMING = 30000, SECOND_TRY = 100000 };

RhVerdict rh_sg_solve_shortest(const RhSgState *state, RhSearch *search, RhActions *line)
{
    g_auto(RhActions) unwanted = {0};
    RhSgEffort effort = rh_sg_effort_of(search);
    RhSgSieve sieve;

    if (state->won)
        return RH_VERDICT_WINNABLE;
    rh_sg_sieve_init(&sieve, state);
    return rh_sg_search_shortest(state, &sieve, &effort, line ? line : &unwanted);
}

static void trim(const RhSgState *root, const RhActions *legs, RhSgEffort *effort, RhActions *line)
{
    RhSgEffort share = rh_sg_effort_lend(effort, TRIMMING);

    rh_sg_trim(root, legs, &share, line);
    rh_sg_effort_give_back(effort, &share);
}

/* Players are shown the line, so a little is spent on finding a better one than `legs`. */
static void add_short_line(const RhSgState *root, const RhActions *legs, RhSgSieve *sieve,
                           RhSgEffort *effort, RhActions *line)
{
    g_auto(RhActions) first = {0};
    g_auto(RhActions) other_legs = {0};
    g_auto(RhActions) second = {0};

    trim(root, legs, effort, &first);

    RhSgEffort share = rh_sg_effort_lend(effort, SECOND_TRY);
    const RhVerdict verdict = rh_sg_explore(root, RH_SG_SHORT_WIN, sieve, &share, &other_legs);

    rh_sg_effort_give_back(effort, &share);
    if (verdict == RH_VERDICT_WINNABLE)
        trim(root, &other_legs, effort, &second);
    rh_actions_extend(line, second.len > 0 && second.len < first.len ? &second : &first);
}

RhVerdict rh_sg_solve(const RhState *state, RhSearch *search, RhActions *line)
{
    const RhSgState *root = rh_sg_state(state);
    g_auto(RhActions) unwanted = {0};
    g_auto(RhActions) legs = {0};
    RhSgEffort effort = rh_sg_effort_of(search);
    RhSgSieve sieve;

    if (root->won)
        return RH_VERDICT_WINNABLE;
    rh_sg_sieve_init(&sieve, root);

    /* A win that is near comes with a shortest line. */
    RhSgEffort share = rh_sg_effort_lend(&effort, MIN(GLANCE, effort.left / GLANCE_SHARE));
    RhVerdict verdict = rh_sg_search_shortest(root, &sieve, &share, line ? line : &unwanted);

    rh_sg_effort_give_back(&effort, &share);
    if (verdict != RH_VERDICT_UNKNOWN || effort.stopped)
        return verdict;
    verdict = rh_sg_explore(root, RH_SG_ANY_WIN, &sieve, &effort, &legs);
    if (verdict == RH_VERDICT_WINNABLE && line)
        add_short_line(root, &legs, &sieve, &effort, line);
    return verdict;
}
