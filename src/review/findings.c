#include "review/findings.h"

#include "engine/language.h"

/* A hint's plan is no longer than this. */
enum { LONGEST_HINT = 128 };

static char *make_headline(const RhEvaluator *evaluator, const RhFinding *finding)
{
    static const char *const grades[] = {
        [RH_GRADE_INACCURACY] = N_("Inaccuracy"),
        [RH_GRADE_MISTAKE] = N_("Mistake"),
        [RH_GRADE_BLUNDER] = N_("Blunder"),
    };
    const char *grade = finding->hindsight ? _("In hindsight") : _(grades[finding->grade]);
    g_autofree char *cost = rh_outlook_format(evaluator, finding->cost);

    if (finding->unproven)
        return g_strdup(_("The last known win"));
    if (finding->hinted)
        grade = _("The hint’s move, in hindsight");
    if (evaluator->chance)
        /* Translators: as in “Blunder: chances 94% → 0%”. They are the chances of winning. */
        return g_strdup_printf(_("%1$s: chances %2$s → 0%%"), grade, cost);
    /* Translators: as in “Mistake: cost about 7 Revenue”. */
    return g_strdup_printf(_("%1$s: cost about %2$s %3$s"), grade, cost,
                           rh_unit_after(evaluator, finding->cost));
}

/* Whether the hint that was taken after action `number` advised all that was played from there to
 * the end of a finding, or as much of it as a hint says. */
static gboolean followed_hint(const RhLine *line, guint number, const RhFinding *finding,
                              const RhSearch *outer)
{
    g_autoptr(RhState) state = rh_line_state_at(line, line->actions[number + 1].first_event);
    RhSearch search = {rh_setup_rng(line->setup, 0), .stop = outer->stop,
                       .stop_data = outer->stop_data};
    g_auto(RhActions) plan = {0};
    g_auto(RhActions) played = {0};
    RhRemark reason = {0};

    rh_game_hint(line->setup->game, state, &search, &plan, &reason);
    rh_review_list_actions(line, number + 1, finding->action + finding->played.len - number - 1,
                           &played);

    const guint shared = rh_review_shared_start(&plan, &played);

    return number + shared >= finding->action && shared == MIN(plan.len, played.len);
}

static gboolean was_hinted(const RhLine *line, const RhFinding *finding, const RhSearch *search)
{
    for (guint back = 1; back <= MIN(finding->action, LONGEST_HINT); back++) {
        if (line->actions[finding->action - back].then_hinted)
            return followed_hint(line, finding->action - back, finding, search);
    }
    return FALSE;
}

/* Where the turn that a line starts leaves each thing that it moves, as RhArrow. */
static GArray *list_moves(const RhGame *game, const RhState *start, const RhActions *line)
{
    g_autoptr(RhState) state = rh_game_copy_state(game, start);
    GArray *moves = g_array_new(FALSE, TRUE, sizeof(RhArrow));

    for (guint i = 0; game->evaluator->point && i < line->len; i++) {
        RhRemark places = {0};
        guint index = 0;

        game->evaluator->point(state, &line->items[i], &places);

        g_auto(GStrv) ids = g_strsplit(places.pieces, " ", 2);

        while (ids[0] && index < moves->len &&
               !g_str_equal(g_array_index(moves, RhArrow, index).from, ids[0]))
            index++;
        if (ids[0] && (ids[1] || index == moves->len)) {
            RhArrow arrow = {0};

            g_strlcpy(arrow.from, ids[0], sizeof arrow.from);
            g_strlcpy(arrow.to, ids[1] ? ids[1] : "", sizeof arrow.to);
            g_array_set_size(moves, MAX(moves->len, index + 1));
            g_array_index(moves, RhArrow, index) = arrow;
        }
        if (!rh_game_play(game, state, &line->items[i], NULL, NULL) ||
            rh_review_turn_is_over(game, state, game->to_act(start)))
            break;
    }
    return moves;
}

static gboolean has_move(const GArray *moves, const RhArrow *arrow)
{
    for (guint i = 0; i < moves->len; i++) {
        if (memcmp(&g_array_index(moves, RhArrow, i), arrow, sizeof *arrow) == 0)
            return TRUE;
    }
    return FALSE;
}

/* Adds the one move that tells a line best, since a whole turn's would be a tangle: one that the
 * `other` line lacks, and that ends where the reason speaks of first. */
static void add_arrow(const GArray *moves, const GArray *other, gboolean better, RhFinding *finding)
{
    g_auto(GStrv) pieces = g_strsplit(finding->reason.pieces, " ", -1);
    const RhArrow *chosen = NULL;
    guint best = G_MAXUINT;

    for (guint i = 0; i < moves->len; i++) {
        const RhArrow *move = &g_array_index(moves, RhArrow, i);
        guint rank = 0;

        while (pieces[rank] && !g_str_equal(pieces[rank], move->to[0] ? move->to : move->from))
            rank++;
        rank = 2 * rank + !g_strv_contains((const char *const *)pieces, move->from);
        if (rank < best && !has_move(other, move)) {
            best = rank;
            chosen = move;
        }
    }
    if (!chosen)
        return;
    finding->arrows.items[finding->arrows.len] = *chosen;
    finding->arrows.items[finding->arrows.len++].better = better;
}

static void add_arrows(const RhGame *game, const RhState *start, RhFinding *finding)
{
    g_autoptr(GArray) played = list_moves(game, start, &finding->played);
    g_autoptr(GArray) better = list_moves(game, start, &finding->better);

    add_arrow(played, better, FALSE, finding);
    add_arrow(better, played, TRUE, finding);
}

/* Copies a line without its first `skipped` actions, which have led to `state`. */
static GStrv copy_tail(const RhGame *game, const RhState *state, const RhActions *line,
                       guint skipped, RhActions *tail)
{
    g_autoptr(RhState) copy = rh_game_copy_state(game, state);
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();

    for (guint i = skipped; i < line->len; i++)
        rh_actions_add(tail, line->items[i]);
    rh_review_play(game, copy, tail, texts);
    return g_strv_builder_end(texts);
}

static void tell_unproven(const RhLine *line, const RhState *state, RhFinding *finding)
{
    RhRemark move = {0};

    rh_game_narrate(line->setup->game, state, rh_events_get(line->events, finding->first_event),
                    finding->seat, &(RhAudience){.you = finding->seat}, &move);
    finding->reason = (RhRemark){.tone = RH_TONE_WARNING};
    /* Translators: %s is a move, such as “The 7♠ goes on the 8♥”. */
    RH_FORMAT(finding->reason.title, _("%s, and no win was found after that"), move.title);
    RH_FORMAT(finding->reason.detail, "%s",
              _("Before this move a win is proven. After it the search found none, but there were "
                "too many lines to try them all."));
}

static void tell_hinted(RhRemark *reason)
{
    g_autofree char *detail = g_strdup(reason->detail);

    reason->tone = RH_TONE_WARNING;
    RH_FORMAT(reason->detail, "%s %s",
              _("The hint gave this move, so it does not count against you: the review searches "
                "further than a hint does."),
              detail);
}

/* Fills in which actions the finding is about, and plays `state` up to the first of them. */
static void place(const RhLine *line, const RhTurn *turn, const RhActions *better, RhState *state,
                  RhFinding *finding)
{
    const RhGame *game = line->setup->game;
    g_auto(RhActions) played = {0};

    rh_review_list_actions(line, turn->action, turn->action_count, &played);

    const guint shared =
        MIN(rh_review_shared_start(&played, better), MIN(played.len, better->len) - 1);
    const RhPlayedAction *first = &line->actions[turn->action + shared];
    const RhPlayedAction *last = &line->actions[turn->action + turn->action_count - 1];

    rh_review_play(game, state, &(RhActions){.items = played.items, .len = shared}, NULL);
    finding->action = first->number;
    finding->first_event = first->first_event;
    finding->event_count = last->first_event + last->event_count - first->first_event;
    finding->moment =
        rh_game_moment_of(game, state, rh_events_get(line->events, first->first_event));
    finding->played_texts = copy_tail(game, state, &played, shared, &finding->played);
    finding->better_texts = copy_tail(game, state, better, shared, &finding->better);
}

static void place_at_end(const RhLine *line, const RhActions *better, const RhState *state,
                         RhFinding *finding)
{
    finding->gave_up = TRUE;
    finding->action = line->action_count + 1;
    finding->first_event = line->events->len;
    finding->moment = rh_game_moment(line->setup->game, state);
    finding->played_texts = g_strsplit("give-up", " ", 1);
    finding->better_texts = copy_tail(line->setup->game, state, better, 0, &finding->better);
}

RhFinding *rh_finding_new(const RhLine *line, const RhTurn *turn, const RhJudgement *judgement,
                          gboolean unproven, const RhSearch *search)
{
    const RhGame *game = line->setup->game;
    const RhGrade grade = rh_grade_judgement(game->evaluator, judgement);

    if (grade == RH_GRADE_FINE || judgement->better.len == 0)
        return NULL;

    g_autoptr(RhState) state = rh_turn_state(line, turn);
    RhFinding *finding = g_new(RhFinding, 1);

    *finding = (RhFinding){
        .seat = game->to_act(state),
        .turn_action = turn->action,
        .cost = rh_cost_round(game->evaluator, judgement->cost),
        .noise = judgement->noise,
        .cause = judgement->cause ? judgement->cause : &rh_cause_other,
        .unproven = unproven,
        .reason = judgement->reason,
    };
    RH_FORMAT(finding->instead, "%s", judgement->instead);
    if (turn->action_count == 0) {
        place_at_end(line, &judgement->better, state, finding);
    } else {
        place(line, turn, &judgement->better, state, finding);
        finding->hinted = was_hinted(line, finding, search);
    }
    if (unproven)
        tell_unproven(line, state, finding);
    else if (finding->hinted)
        tell_hinted(&finding->reason);
    finding->hindsight = judgement->hindsight || finding->hinted || unproven;
    finding->grade = finding->hindsight ? RH_GRADE_INACCURACY : grade;
    finding->headline = make_headline(game->evaluator, finding);
    add_arrows(game, state, finding);
    return finding;
}

void rh_finding_free(RhFinding *finding)
{
    rh_actions_clear(&finding->played);
    rh_actions_clear(&finding->better);
    g_strfreev(finding->played_texts);
    g_strfreev(finding->better_texts);
    g_free(finding->moment);
    g_free(finding->headline);
    g_free(finding);
}

void rh_finding_veil(RhFinding *finding, const RhLine *line)
{
    g_autoptr(RhState) state = rh_line_state_at(line, finding->first_event);

    if (!rh_review_hides_cards(line->setup->game, state, finding->seat))
        return;
    for (char **text = finding->better_texts + 1; *text; text++)
        g_clear_pointer(text, g_free);
    finding->better.len = 1;
    finding->veiled = TRUE;
    if (finding->gave_up)
        return;
    finding->cause = &rh_cause_other;
    finding->reason = (RhRemark){.tone = finding->reason.tone};
    RH_FORMAT(finding->reason.title, "%s", _("There was a better move"));
    RH_FORMAT(finding->reason.detail, "%s", _("The reason would tell of what is hidden."));
}
