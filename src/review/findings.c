#include "review/findings.h"

#include "engine/language.h"

static char *make_headline(const RhGame *game, const RhFinding *finding)
{
    static const char *const grades[] = {
        [RH_GRADE_INACCURACY] = N_("Inaccuracy"),
        [RH_GRADE_MISTAKE] = N_("Mistake"),
        [RH_GRADE_BLUNDER] = N_("Blunder"),
    };
    const char *grade =
        finding->hindsight ? _("Only clear in hindsight") : _(grades[finding->grade]);
    g_autofree char *change = rh_outlook_format_change(game->evaluator, -finding->cost);

    if (!game->evaluator->chance)
        /* Translators: as in “Mistake: about −7 Revenue”. */
        return g_strdup_printf(_("%1$s: about %2$s %3$s"), grade, change,
                               _(game->wording->score_label));
    if (finding->cost >= 1)
        return g_strdup_printf(_("%s: this lost the game"), grade);
    /* Translators: as in “Mistake: about −30% on the chance of winning”. */
    return g_strdup_printf(_("%1$s: about %2$s on the chance of winning"), grade, change);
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

RhFinding *rh_finding_new(const RhLine *line, const RhTurn *turn, const RhJudgement *judgement)
{
    const RhGame *game = line->setup->game;
    const RhGrade grade = rh_grade_judgement(game->evaluator, judgement);

    if (grade == RH_GRADE_FINE || judgement->better.len == 0)
        return NULL;

    g_auto(RhActions) played = {0};
    g_autoptr(RhState) state = rh_turn_state(line, turn);

    rh_review_list_actions(line, turn->action, turn->action_count, &played);

    const guint shared = MIN(rh_review_shared_start(&played, &judgement->better),
                             MIN(played.len, judgement->better.len) - 1);
    const RhPlayedAction *first = &line->actions[turn->action + shared];
    const RhPlayedAction *last = &line->actions[turn->action + turn->action_count - 1];
    RhFinding *finding = g_new(RhFinding, 1);

    rh_review_play(game, state, &(RhActions){.items = played.items, .len = shared}, NULL);
    *finding = (RhFinding){
        .seat = turn->seat,
        .action = first->number,
        .turn_action = turn->action,
        .first_event = first->first_event,
        .event_count = last->first_event + last->event_count - first->first_event,
        .cost = judgement->cost,
        .noise = judgement->noise,
        .grade = grade,
        .hindsight = judgement->hindsight,
        .reason = judgement->reason,
        .moment = rh_game_moment_of(game, state, rh_events_get(line->events, first->first_event)),
    };
    finding->played_texts = copy_tail(game, state, &played, shared, &finding->played);
    finding->better_texts = copy_tail(game, state, &judgement->better, shared, &finding->better);
    finding->headline = make_headline(game, finding);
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

void rh_finding_veil(RhFinding *finding)
{
    for (char **text = finding->better_texts + 1; *text; text++)
        g_clear_pointer(text, g_free);
    finding->better.len = 1;
    finding->veiled = TRUE;
    finding->reason = (RhRemark){.tone = finding->reason.tone};
    RH_FORMAT(finding->reason.title, _("“%s” was better"), finding->better_texts[0]);
    RH_FORMAT(finding->reason.detail, "%s", _("The reason would tell of what is hidden."));
}
