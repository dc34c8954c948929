#include "review/tasks.h"

#include "review/judge.h"

#define JUDGEMENT_TYPE "(ddbas(isss))"
#define OUTCOME_TYPE "(buai)"

static void add_task(GArray *tasks, RhTaskKind kind, int seat, const RhTurn *turn,
                     const GChecksum *so_far)
{
    g_autoptr(GChecksum) ended = g_checksum_copy(so_far);
    RhTask task = {kind, seat, turn};

    RH_FORMAT(task.key, "%d %d %.32s", (int)kind, seat, g_checksum_get_string(ended));
    g_array_append_val(tasks, task);
}

static gboolean person_decided(const RhLine *line, const RhTurn *turn)
{
    for (guint i = 0; i < turn->action_count; i++) {
        if (line->actions[turn->action + i].chooser == RH_CHOOSER_PERSON)
            return TRUE;
    }
    return FALSE;
}

/* A log of other rules can hold positions that today's would never reach. */
static gboolean is_sound(const RhGame *game, const RhTurn *turn, const RhState *start)
{
    const int seat = game->to_act(start);

    return !game->audit(start) && (turn->action_count == 0 || seat == turn->seat) &&
           (seat != RH_NO_SEAT || rh_game_outcome(game, start).over);
}

GArray *rh_review_list_tasks(const RhLine *line, GArray *turns, const RhReviewScope *scope)
{
    g_autoptr(RhState) state = rh_setup_blank(line->setup);
    g_autoptr(GChecksum) so_far = g_checksum_new(G_CHECKSUM_SHA256);
    GArray *tasks = g_array_new(FALSE, FALSE, sizeof(RhTask));
    guint position = 0;

    for (guint i = 0; i < turns->len; i++) {
        const RhTurn *turn = &g_array_index(turns, RhTurn, i);
        const gboolean at_an_end = i == 0 || i + 1 == turns->len;

        rh_review_fold(line, state, position, turn->position);
        position = turn->position;

        const guint reviewed = is_sound(line->setup->game, turn, state) ? scope->seats : 0;

        for (int seat = 0; seat < RH_MAX_SEATS; seat++) {
            if (reviewed >> seat & 1 && (at_an_end || seat == turn->seat))
                add_task(tasks, RH_TASK_OUTLOOK, seat, turn, so_far);
        }
        for (guint j = 0; j < turn->action_count; j++) {
            const char *text = line->actions[turn->action + j].text;

            g_checksum_update(so_far, (const guchar *)text, (gssize)strlen(text) + 1);
        }
        if (turn->action_count > 0 && reviewed >> turn->seat & 1 &&
            (scope->judge_all || person_decided(line, turn)) &&
            rh_turn_had_choice(line, turn, state))
            add_task(tasks, RH_TASK_JUDGE, turn->seat, turn, so_far);
    }
    g_checksum_reset(so_far);
    if (scope->rival)
        add_task(tasks, RH_TASK_RIVAL, RH_NO_SEAT, NULL, so_far);
    return tasks;
}

static GArray *indexes_of(GArray *tasks, RhTaskKind kind)
{
    GArray *indexes = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < tasks->len; i++) {
        if (g_array_index(tasks, RhTask, i).kind == kind)
            g_array_append_val(indexes, i);
    }
    return indexes;
}

GArray *rh_review_order_tasks(GArray *tasks, guint threads)
{
    g_autoptr(GArray) points = indexes_of(tasks, RH_TASK_OUTLOOK);
    g_autoptr(GArray) turns = indexes_of(tasks, RH_TASK_JUDGE);
    g_autoptr(GArray) rival = indexes_of(tasks, RH_TASK_RIVAL);
    GArray *order = g_array_new(FALSE, FALSE, sizeof(guint));

    if (points->len > 1)
        g_array_append_val(order, g_array_index(points, guint, points->len - 1));
    if (points->len > 0)
        g_array_append_val(order, g_array_index(points, guint, 0));
    if (threads > 1)
        g_array_append_vals(order, rival->data, rival->len);
    for (guint stride = 1U << g_bit_storage(points->len); stride > 0; stride /= 2) {
        for (guint i = stride; i + 1 < points->len; i += 2 * stride)
            g_array_append_val(order, g_array_index(points, guint, i));
    }
    g_array_append_vals(order, turns->data, turns->len);
    if (threads == 1)
        g_array_append_vals(order, rival->data, rival->len);
    return order;
}

static GVariant *answer_judgement(const RhLine *line, const RhTurn *turn, RhSearch *search)
{
    const RhGame *game = line->setup->game;
    g_autoptr(RhState) state = rh_turn_state(line, turn);
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    g_auto(RhActions) played = {0};
    g_auto(RhJudgement) judgement = {0};
    const RhRemark *reason = &judgement.reason;

    rh_review_list_actions(line, turn->action, turn->action_count, &played);
    rh_review_judge(line->setup, state, turn->action, &played, search, &judgement);
    if (judgement.cost > 0)
        rh_review_play(game, state, &judgement.better, texts);

    g_auto(GStrv) better = g_strv_builder_end(texts);

    return g_variant_new("(ddb^as(isss))", judgement.cost, judgement.noise, judgement.hindsight,
                         better, (int)reason->tone, reason->title, reason->detail, reason->pieces);
}

static RhFinding *read_judgement(const RhLine *line, const RhTurn *turn, GVariant *answer)
{
    const RhGame *game = line->setup->game;
    g_auto(RhJudgement) judgement = {0};
    g_auto(GStrv) better = NULL;
    const char *title = "", *detail = "", *pieces = "";
    int tone = RH_TONE_PLAIN;
    RhAction action;

    g_variant_get(answer, "(ddb^as(i&s&s&s))", &judgement.cost, &judgement.noise,
                  &judgement.hindsight, &better, &tone, &title, &detail, &pieces);
    if (rh_grade_judgement(game->evaluator, &judgement) == RH_GRADE_FINE)
        return NULL;

    g_autoptr(RhState) state = rh_turn_state(line, turn);

    judgement.reason.tone = (RhTone)CLAMP(tone, RH_TONE_PLAIN, RH_TONE_BAD);
    RH_FORMAT(judgement.reason.title, "%s", title);
    RH_FORMAT(judgement.reason.detail, "%s", detail);
    RH_FORMAT(judgement.reason.pieces, "%s", pieces);
    for (char **text = better; *text && rh_game_parse_action(game, state, *text, &action, NULL) &&
                               rh_game_play(game, state, &action, NULL, NULL);
         text++)
        rh_actions_add(&judgement.better, action);
    return rh_finding_new(line, turn, &judgement);
}

static GVariant *answer_rival(const RhSetup *setup, RhSearch *search)
{
    const RhOutcome outcome = rh_review_play_rival(setup, search);

    return g_variant_new("(bu@ai)", outcome.over, outcome.winners,
                         g_variant_new_fixed_array(G_VARIANT_TYPE_INT32, outcome.scores,
                                                   outcome.seats, sizeof outcome.scores[0]));
}

static RhOutcome read_rival(GVariant *answer)
{
    g_autoptr(GVariantIter) scores = NULL;
    RhOutcome outcome = {0};

    g_variant_get(answer, OUTCOME_TYPE, &outcome.over, &outcome.winners, &scores);
    while (outcome.seats < RH_MAX_SEATS &&
           g_variant_iter_next(scores, "i", &outcome.scores[outcome.seats]))
        outcome.seats++;
    return outcome;
}

GVariant *rh_task_answer(const RhTask *task, const RhLine *line, RhSearch *search)
{
    if (task->kind == RH_TASK_JUDGE)
        return g_variant_ref_sink(answer_judgement(line, task->turn, search));
    if (task->kind == RH_TASK_RIVAL)
        return g_variant_ref_sink(answer_rival(line->setup, search));

    g_autoptr(RhState) state = rh_turn_state(line, task->turn);

    return g_variant_ref_sink(
        g_variant_new_double(rh_review_evaluate(line->setup, state, task->seat, search)));
}

gboolean rh_task_read_answer(const RhTask *task, const RhLine *line, GVariant *answer,
                             RhTaskResult *result)
{
    static const char *const types[] = {
        [RH_TASK_OUTLOOK] = "d",
        [RH_TASK_JUDGE] = JUDGEMENT_TYPE,
        [RH_TASK_RIVAL] = OUTCOME_TYPE,
    };

    if (!g_str_equal(g_variant_get_type_string(answer), types[task->kind]))
        return FALSE;
    if (task->kind == RH_TASK_JUDGE)
        result->finding = read_judgement(line, task->turn, answer);
    else if (task->kind == RH_TASK_RIVAL)
        result->outcome = read_rival(answer);
    else
        result->outlook = g_variant_get_double(answer);
    return TRUE;
}
