/* Hints and the review: the solver's answers, put into words. */
#include "engine/language.h"
#include "games/spellgrid/game.h"
#include "games/spellgrid/solver/solver.h"
#include "games/spellgrid/telling/names.h"

/* In turns tried. */
enum { SHORTEST_BUDGET = 1000000, HINT_BUDGET = 3000000, REVIEW_BUDGET = 1000000 };

static RhVerdict solve_within(const RhState *state, const RhSearch *search, guint64 budget,
                              RhActions *line)
{
    RhSearch own = *search;

    own.budget = search->budget ? search->budget : budget;
    return rh_sg_solve(state, &own, line);
}

/* A shortest line if that is affordable, so that following hints never goes round in circles. */
static RhVerdict find_line(const RhState *state, const RhSearch *search, RhActions *line)
{
    g_auto(RhActions) shortest = {0};
    RhSearch own = *search;
    const RhVerdict verdict = solve_within(state, search, HINT_BUDGET, line);

    own.budget = search->budget ? search->budget : SHORTEST_BUDGET;
    if (verdict == RH_VERDICT_WINNABLE &&
        rh_sg_solve_shortest(rh_sg_state(state), &own, &shortest) == RH_VERDICT_WINNABLE) {
        line->len = 0;
        rh_actions_extend(line, &shortest);
    }
    return verdict;
}

static const RhSgEvent *event_at(const GArray *events, guint index)
{
    return &g_array_index(events, RhSgEvent, index);
}

static GArray *events_of(const RhState *from, const RhActions *line)
{
    g_autoptr(RhState) state = rh_game_copy_state(&rh_sg_game, from);
    GArray *events = rh_events_new(&rh_sg_game);

    for (guint i = 0; i < line->len; i++)
        rh_game_play(&rh_sg_game, state, &line->items[i], events, NULL);
    return events;
}

static gboolean starts_turn(const RhSgEvent *event)
{
    return (rh_sg_event_types[event->type].flags & RH_EVENT_TURN) != 0;
}

static gboolean is_mere_walking(const RhSgEvent *event)
{
    return event->type == RH_SG_WENT || event->type == RH_SG_WAITED || event->type == RH_SG_MOVED ||
           event->type == RH_SG_BLOCKED || event->type == RH_SG_TURNED;
}

/* Adds a line's actions up to the first that does more than walk. */
static void add_first_step(const GArray *events, const RhActions *line, RhActions *plan)
{
    for (guint i = 0; i < events->len; i++) {
        if (starts_turn(event_at(events, i)))
            rh_actions_add(plan, line->items[plan->len]);
        if (!is_mere_walking(event_at(events, i)))
            return;
    }
}

/* The first change of the rules, cast or win. One that only serves to form a rule gives way to it.
 */
static const RhSgEvent *find_aim(const GArray *events)
{
    const RhSgEvent *aim = NULL;
    gboolean same_turn = TRUE;

    for (guint i = 0; i < events->len; i++) {
        const RhSgEvent *event = event_at(events, i);

        same_turn &= !aim || !starts_turn(event);
        if (event->type == RH_SG_RULE_FORMED &&
            (same_turn || (aim->type == RH_SG_RULE_BROKEN && aim->by == event->by)))
            return event;
        if (!aim && (event->type == RH_SG_RULE_BROKEN || event->type == RH_SG_CAST ||
                     event->type == RH_SG_WON))
            aim = event;
    }
    return aim;
}

static void point_at_words(const RhSgGrid *grid, RhSgRule rule, RhRemark *remark)
{
    const RhSgWordSet words =
        RH_SG_SET(rh_sg_rule_subject(rule) % RH_SG_NOUNS) | RH_SG_SET(rh_sg_rule_target(rule));

    for (int i = 0; i < grid->count; i++) {
        if (rh_sg_is_text(&grid->objects[i]) && words & RH_SG_SET(rh_sg_word_of(&grid->objects[i])))
            rh_remark_point_at(remark, RH_SG_OBJECT_SPRITE, grid->objects[i].id);
    }
}

static void tell_aim(const RhSgState *state, const RhSgEvent *aim, char *text, gsize size)
{
    const RhSgPhrase rule = rh_sg_rule_name(&state->rules->lexicon, aim->rule);

    if (aim->type == RH_SG_CAST)
        rh_text_format(text, size, _("Find the place and the moment for %s"),
                       rh_sg_card_name(&state->rules->deck.cards[aim->card]));
    else if (aim->type == RH_SG_WON)
        rh_text_format(text, size, _("No rule needs to change: %s"), rule.text);
    else
        rh_text_format(text, size,
                       aim->type == RH_SG_RULE_FORMED ? _("Aim to form %s") : _("Aim to break %s"),
                       rule.text);
}

static void tell_no_line(RhVerdict verdict, RhRemark *reason)
{
    const gboolean is_dead = verdict == RH_VERDICT_UNWINNABLE;

    reason->tone = is_dead ? RH_TONE_BAD : RH_TONE_WARNING;
    RH_FORMAT(reason->title, "%s", is_dead ? _("No move can help") : _("No way to win was found"));
    RH_FORMAT(reason->detail, "%s",
              is_dead ? _("Nothing that can be done from here leads to a win. Undo, or restart.")
                      : _("There may still be one, but there are too many lines to try."));
}

/* Such as "Go right ×2 · Go up". */
static char *name_steps(const RhSgState *state, const RhActions *plan)
{
    GString *steps = g_string_new(NULL);

    for (guint i = 0, run = 1; i < plan->len; i += run) {
        for (run = 1;
             i + run < plan->len && rh_action_equal(&plan->items[i], &plan->items[i + run]);)
            run++;
        g_string_append_printf(steps, "%s%s", i > 0 ? " · " : "",
                               rh_sg_action_name(state, &plan->items[i]).text);
        if (run > 1)
            g_string_append_printf(steps, " ×%u", run);
    }
    return g_string_free(steps, FALSE);
}

void rh_sg_hint(const RhState *view, RhSearch *search, RhActions *plan, RhRemark *reason)
{
    const RhSgState *state = rh_sg_state(view);
    g_auto(RhActions) line = {0};
    const RhVerdict verdict = find_line(view, search, &line);

    if (line.len == 0) {
        tell_no_line(verdict, reason);
        return;
    }

    g_autoptr(GArray) events = events_of(view, &line);
    const RhSgEvent *aim = find_aim(events);

    if (search->grade == 0) {
        tell_aim(state, aim, reason->title, sizeof reason->title);
        RH_FORMAT(reason->detail,
                  ngettext("There is a win in %u turn.", "There is a win in %u turns.", line.len),
                  line.len);
        if (aim->type == RH_SG_CAST)
            rh_remark_point_at(reason, RH_SG_CARD_SPRITE, aim->card);
        else
            point_at_words(&state->grid, aim->rule, reason);
        reason->has_more = TRUE;
        return;
    }

    add_first_step(events, &line, plan);

    g_autofree char *steps = name_steps(state, plan);

    RH_FORMAT(reason->title, "%s", steps);
    tell_aim(state, aim, reason->detail, sizeof reason->detail);
}

static double evaluate(const RhState *view, int seat, RhSearch *search, RhActions *best)
{
    static const double chances[] = {
        [RH_VERDICT_UNKNOWN] = 0.5, [RH_VERDICT_WINNABLE] = 1, [RH_VERDICT_UNWINNABLE] = 0};
    g_auto(RhActions) line = {0};
    const RhVerdict verdict = search->before != RH_VERDICT_UNKNOWN && !best
                                  ? search->before
                                  : solve_within(view, search, REVIEW_BUDGET, best ? &line : NULL);

    if (line.len > 0)
        rh_actions_add(best, line.items[0]);
    return chances[verdict];
}

/* Whether a step back undoes an action, which then cannot have lost anything. */
static gboolean is_reversible(const RhSgState *before, const RhState *after, const RhAction *action)
{
    g_autoptr(RhState) back = rh_game_copy_state(&rh_sg_game, after);
    const RhSgGrid *grid = &rh_sg_state(back)->grid;

    if (action->verb >= RH_SG_WAYS || grid->any_traits & RH_SG_TRAIT(RH_SG_MOVE) ||
        !rh_game_play(&rh_sg_game, back, &(RhAction){(gint16)(action->verb ^ 1)}, NULL, NULL) ||
        grid->count != before->grid.count || grid->next_id != before->grid.next_id ||
        grid->pushes != before->grid.pushes)
        return FALSE;
    for (int i = 0; i < grid->count; i++) {
        if (memcmp(&grid->objects[i], &before->grid.objects[i], offsetof(RhSgObject, facing)) != 0)
            return FALSE;
    }
    return TRUE;
}

typedef enum { STEP, PUSH, RULE_FORMED, RULE_BROKEN, DESTRUCTION, SPELL } Fault;

static const RhCause causes[] = {
    [STEP] = {"step", N_("A step at the wrong time"),
              N_("Other things move when you do. See where they will be after your step.")},
    [PUSH] = {"push", N_("Pushing something out of reach"),
              N_("Nothing can be pulled. Before a push, see that you can still get behind it.")},
    [RULE_FORMED] = {"rule-formed", N_("Forming a harmful rule"),
                     N_("Read what the words will spell, across and down, before you push one.")},
    [RULE_BROKEN] = {"rule-broken", N_("Breaking a rule that was needed"),
                     N_("Before you push a word out of a rule, see that you can do without it.")},
    [DESTRUCTION] = {"destruction", N_("Losing something that was needed"),
                     N_("What is destroyed does not come back. Ask what the win needs first.")},
    [SPELL] = {"spell", N_("Wasting a card"),
               N_("A card is cast only once. Set the board up for it first.")},
    {0},
};

/* Tells the event of a losing turn that most likely did the harm. */
static void blame_event(const RhState *view, const GArray *events, RhJudgement *judgement)
{
    static const struct {
        int suspicion;
        Fault fault;
    } kinds[RH_SG_EVENT_TYPES] = {
        [RH_SG_MOVED] = {1, STEP},
        [RH_SG_PUSHED] = {2, PUSH},
        [RH_SG_RULE_FORMED] = {3, RULE_FORMED},
        [RH_SG_CONVERTED] = {4, RULE_FORMED},
        [RH_SG_RULE_BROKEN] = {5, RULE_BROKEN},
        [RH_SG_MARKED] = {6, DESTRUCTION},
        [RH_SG_DESTROYED] = {6, DESTRUCTION},
        [RH_SG_CAST] = {7, SPELL},
    };
    g_autoptr(RhState) state = rh_game_copy_state(&rh_sg_game, view);
    RhRemark *reason = &judgement->reason;
    int most = -1;

    for (guint i = 0; i < events->len; i++) {
        const RhSgEvent *event = event_at(events, i);

        if (kinds[event->type].suspicion > most) {
            most = kinds[event->type].suspicion;
            judgement->cause = &causes[kinds[event->type].fault];
            *reason = (RhRemark){0};
            rh_sg_narrate(state, (const RhEvent *)event, NULL, reason);
        }
        rh_sg_fold(state, (const RhEvent *)event);
    }
    reason->tone = RH_TONE_BAD;
    reason->depth = 0;
}

static gboolean leaves_no_win(const RhState *view, const RhAction *action, const RhState *after,
                              const RhSearch *search)
{
    if (search->after != RH_VERDICT_UNKNOWN)
        return search->after == RH_VERDICT_UNWINNABLE;
    return !is_reversible(rh_sg_state(view), after, action) &&
           solve_within(after, search, REVIEW_BUDGET, NULL) == RH_VERDICT_UNWINNABLE;
}

static void judge(const RhState *view, const RhActions *played, RhSearch *search,
                  RhJudgement *judgement)
{
    g_autoptr(RhState) after = rh_game_copy_state(&rh_sg_game, view);
    g_autoptr(GArray) events = rh_events_new(&rh_sg_game);
    g_auto(RhActions) line = {0};

    if (played->len == 0 || !rh_game_play(&rh_sg_game, after, &played->items[0], events, NULL) ||
        !leaves_no_win(view, &played->items[0], after, search) ||
        find_line(view, search, &line) != RH_VERDICT_WINNABLE)
        return;

    g_autoptr(GArray) better = events_of(view, &line);
    RhRemark aim;

    judgement->cost = 1;
    add_first_step(better, &line, &judgement->better);
    blame_event(view, events, judgement);
    tell_aim(rh_sg_state(view), find_aim(better), aim.title, sizeof aim.title);
    RH_FORMAT(judgement->reason.detail,
              ngettext("After this it is proven that no line wins. Before it, there was a win in "
                       "%1$u turn. %2$s.",
                       "After this it is proven that no line wins. Before it, there was a win in "
                       "%1$u turns. %2$s.",
                       line.len),
              line.len, aim.title);

    g_autofree char *steps = name_steps(rh_sg_state(view), &judgement->better);

    RH_FORMAT(judgement->instead, "%s. %s.", steps, aim.title);
}

static void point(const RhState *view, const RhAction *action, RhRemark *remark)
{
    const RhSgGrid *grid = &rh_sg_state(view)->grid;

    if (action->verb == RH_SG_CAST_CARD) {
        const RhSgObject *target =
            rh_sg_grid_holds(grid, action->arg[1], action->arg[2])
                ? rh_sg_grid_next_at(grid, action->arg[1], action->arg[2], NULL)
                : NULL;

        rh_remark_point_at(remark, RH_SG_CARD_SPRITE, action->arg[0]);
        if (target)
            rh_remark_point_at(remark, RH_SG_OBJECT_SPRITE, target->id);
        return;
    }
    for (int i = 0; i < grid->count && !remark->pieces[0]; i++) {
        if (rh_sg_grid_is(grid, &grid->objects[i], RH_SG_YOU))
            rh_remark_point_at(remark, RH_SG_OBJECT_SPRITE, grid->objects[i].id);
    }
    if (remark->pieces[0] && action->verb < RH_SG_WAYS)
        rh_remark_point_at(remark, "%s", rh_sg_way_names[action->verb]);
}

const RhEvaluator rh_sg_evaluator = {
    .version = 2,
    .label = N_("Winning chances"),
    .chance = TRUE,
    .sees_all = TRUE,
    .judges_levels = TRUE,
    .inaccuracy = 1,
    .mistake = 1,
    .blunder = 1,
    .causes = causes,
    .proof_budget = HINT_BUDGET,
    .evaluate = evaluate,
    .judge = judge,
    .point = point,
};
