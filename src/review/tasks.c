#include "review/tasks.h"

#include "review/judge.h"

#define JUDGEMENT_TYPE "(ddbas(isss)ss)"
#define RIVAL_TYPE "as"

static void add_task(GArray *tasks, RhTask task, const GChecksum *so_far)
{
    g_autoptr(GChecksum) ended = g_checksum_copy(so_far);

    RH_FORMAT(task.key, "%d %d %d %.32s", (int)task.kind, task.seat, (int)task.before,
              g_checksum_get_string(ended));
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

/* Whether the turn at `index`, which starts in `state`, may be at fault. */
static gboolean is_suspect(const RhLine *line, GArray *turns, guint index, const RhState *state,
                           const RhProof *proof, const RhReviewScope *scope)
{
    const RhTurn *turn = &g_array_index(turns, RhTurn, index);
    const gboolean by_proof = line->setup->game->evaluator->proof_budget != 0;

    if (by_proof && index + 1 != proof->winnable)
        return FALSE;
    if (turn->action_count == 0)
        return line->given_up && (by_proof || scope->rival);
    return (by_proof ? proof->lost < turns->len : scope->judge_all || person_decided(line, turn)) &&
           rh_turn_had_choice(line, turn, state);
}

GArray *rh_review_list_tasks(const RhLine *line, GArray *turns, const RhProof *proof,
                             const RhReviewScope *scope)
{
    const RhGame *game = line->setup->game;
    g_autoptr(RhState) state = rh_setup_blank(line->setup);
    g_autoptr(GChecksum) so_far = g_checksum_new(G_CHECKSUM_SHA256);
    GArray *tasks = g_array_new(FALSE, FALSE, sizeof(RhTask));
    guint position = 0;

    for (guint i = 0; i < turns->len; i++) {
        const RhTurn *turn = &g_array_index(turns, RhTurn, i);
        const gboolean at_an_end = i == 0 || i + 1 == turns->len;
        const RhVerdict before = rh_proof_verdict(proof, i);

        rh_review_fold(line, state, position, turn->position);
        position = turn->position;

        const guint reviewed = is_sound(game, turn, state) ? scope->seats : 0;
        const int actor = game->to_act(state);

        for (int seat = 0; seat < RH_MAX_SEATS; seat++) {
            if (reviewed >> seat & 1 && (at_an_end || seat == turn->seat))
                add_task(tasks, (RhTask){RH_TASK_OUTLOOK, seat, turn, before}, so_far);
        }
        for (guint j = 0; j < turn->action_count; j++) {
            const char *text = line->actions[turn->action + j].text;

            g_checksum_update(so_far, (const guchar *)text, (gssize)strlen(text) + 1);
        }
        /* Giving up is not to share a key with the turn before it. */
        if (turn->action_count == 0)
            g_checksum_update(so_far, (const guchar *)"", 1);
        if (scope->judge && actor != RH_NO_SEAT && reviewed >> actor & 1 &&
            is_suspect(line, turns, i, state, proof, scope))
            add_task(tasks,
                     (RhTask){RH_TASK_JUDGE, actor, turn, before, rh_proof_verdict(proof, i + 1)},
                     so_far);
    }
    g_checksum_reset(so_far);
    if (scope->rival && scope->judge)
        add_task(tasks, (RhTask){RH_TASK_RIVAL, RH_NO_SEAT}, so_far);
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
    if (played.len > 0)
        rh_review_judge(line->setup, state, turn->action, &played, search, &judgement);
    else
        rh_review_judge_giving_up(line->setup, state, search, &judgement);
    if (judgement.cost > 0)
        rh_review_play(game, state, &judgement.better, texts);

    g_auto(GStrv) better = g_strv_builder_end(texts);

    return g_variant_new("(ddb^as(isss)ss)", judgement.cost, judgement.noise, judgement.hindsight,
                         better, (int)reason->tone, reason->title, reason->detail, reason->pieces,
                         judgement.instead, judgement.cause ? judgement.cause->id : "");
}

/* Plays as many of `texts` as are legal, and adds them to `actions`. */
static void read_line(const RhGame *game, RhState *state, GStrv texts, RhActions *actions)
{
    RhAction action;

    for (char **text = texts; *text && rh_game_parse_action(game, state, *text, &action, NULL) &&
                              rh_game_play(game, state, &action, NULL, NULL);
         text++)
        rh_actions_add(actions, action);
}

static RhFinding *read_judgement(const RhLine *line, const RhTask *task, GVariant *answer,
                                 const RhSearch *search)
{
    const RhGame *game = line->setup->game;
    g_auto(RhJudgement) judgement = {0};
    g_auto(GStrv) better = NULL;
    const char *title = "", *detail = "", *pieces = "", *instead = "", *cause = "";
    int tone = RH_TONE_PLAIN;

    g_variant_get(answer, "(ddb^as(i&s&s&s)&s&s)", &judgement.cost, &judgement.noise,
                  &judgement.hindsight, &better, &tone, &title, &detail, &pieces, &instead, &cause);
    if (rh_grade_judgement(game->evaluator, &judgement) == RH_GRADE_FINE)
        return NULL;

    g_autoptr(RhState) state = rh_turn_state(line, task->turn);

    judgement.reason.tone = (RhTone)CLAMP(tone, RH_TONE_PLAIN, RH_TONE_BAD);
    judgement.cause = rh_cause_find(game->evaluator, cause);
    RH_FORMAT(judgement.reason.title, "%s", title);
    RH_FORMAT(judgement.reason.detail, "%s", detail);
    RH_FORMAT(judgement.reason.pieces, "%s", pieces);
    RH_FORMAT(judgement.instead, "%s", instead);
    read_line(game, state, better, &judgement.better);
    return rh_finding_new(line, task->turn, &judgement,
                          task->before == RH_VERDICT_WINNABLE && task->after == RH_VERDICT_UNKNOWN,
                          search);
}

static GVariant *answer_rival(const RhSetup *setup, RhSearch *search)
{
    g_autoptr(RhState) start = rh_setup_start(setup, NULL);
    g_autoptr(RhState) state = rh_game_copy_state(setup->game, start);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(RhActions) line = {0};

    rh_review_play_on(setup, state, NULL, search, &line);
    rh_review_play(setup->game, start, &line, builder);

    g_auto(GStrv) texts = g_strv_builder_end(builder);

    return g_variant_new_strv((const char *const *)texts, -1);
}

static void read_rival(const RhSetup *setup, GVariant *answer, RhTaskResult *result)
{
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    g_auto(GStrv) texts = g_variant_dup_strv(answer, NULL);

    read_line(setup->game, state, texts, &result->rival_line);
    result->outcome = rh_game_outcome(setup->game, state);
}

GVariant *rh_task_answer(const RhTask *task, const RhLine *line, RhSearch *search)
{
    search->before = task->before;
    if (task->kind == RH_TASK_JUDGE) {
        /* The one turn that is judged after a proof is taken to have lost. */
        if (task->before == RH_VERDICT_WINNABLE)
            search->after = RH_VERDICT_UNWINNABLE;
        return g_variant_ref_sink(answer_judgement(line, task->turn, search));
    }
    if (task->kind == RH_TASK_RIVAL)
        return g_variant_ref_sink(answer_rival(line->setup, search));

    g_autoptr(RhState) state = rh_turn_state(line, task->turn);

    return g_variant_ref_sink(
        g_variant_new_double(rh_review_evaluate(line->setup, state, task->seat, search)));
}

gboolean rh_task_read_answer(const RhTask *task, const RhLine *line, GVariant *answer,
                             const RhSearch *search, RhTaskResult *result)
{
    static const char *const types[] = {
        [RH_TASK_OUTLOOK] = "d",
        [RH_TASK_JUDGE] = JUDGEMENT_TYPE,
        [RH_TASK_RIVAL] = RIVAL_TYPE,
    };

    if (!g_str_equal(g_variant_get_type_string(answer), types[task->kind]))
        return FALSE;
    if (task->kind == RH_TASK_JUDGE)
        result->finding = read_judgement(line, task, answer, search);
    else if (task->kind == RH_TASK_RIVAL)
        read_rival(line->setup, answer, result);
    else
        result->outlook = g_variant_get_double(answer);
    return TRUE;
}

void rh_task_result_clear(RhTaskResult *result)
{
    g_clear_pointer(&result->finding, rh_finding_free);
    rh_actions_clear(&result->rival_line);
}
