/* What a review teaches, with each game's own evaluator. */
#include "games/patience/bots/evaluator.h"
#include "games/patience/state/knowledge.h"
#include "games/registry.h"
#include "log/cursor.h"
#include "log/head.h"
#include "log/labels.h"
#include "review/better.h"
#include "review/lesson.h"
#include "review/review.h"
#include "session/jobs.h"
#include "store/game-file.h"
#include "support/documents.h"
#include "support/family.h"
#include "support/support.h"

#include <math.h>

/* A bot plays every seat for up to `limit` actions, and then gives up. */
static RhDocument *play(const RhGame *game, guint64 seed, const char *bot, guint limit)
{
    g_autoptr(RhSetup) setup = rh_test_setup(game, seed, game->first_options);
    RhSeat seats[RH_MAX_SEATS];

    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        seats[seat] = (RhSeat){.bot = bot};

    RhDocument *document = rh_store_new_game(setup, seats, NULL, NULL, NULL);

    while (rh_head_get_number(rh_document_head(document)) < limit &&
           rh_test_document_run_bot(document) > 0)
        continue;
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_BOT);
    return document;
}

static RhReviewReport *review_of(RhDocument *document)
{
    g_autoptr(RhReview) review = rh_review_new(document, RH_MAIN_LINE);

    rh_review_wait(review);
    return rh_review_report_ref(rh_review_get_report(review));
}

/* The state at the end of a finding's better line, all of which must be legal. */
static RhState *play_better(const RhReviewReport *report, const RhFinding *finding)
{
    RhState *state = rh_line_state_at(report->line, finding->first_event);
    g_auto(RhActions) line = {0};

    rh_review_play_better(report, finding, &(RhSearch){0}, &line);
    g_assert_cmpuint(line.len, >, 0);
    g_assert_cmpuint(rh_review_play(report->line->setup->game, state, &line, NULL), ==, line.len);
    return state;
}

static void check_pay_off(const RhReviewReport *report, const RhFinding *finding)
{
    g_autoptr(RhState) start = rh_line_state_at(report->line, finding->first_event);
    g_autoptr(RhState) end = play_better(report, finding);
    const RhOutcome outcome = rh_game_outcome(report->line->setup->game, end);

    if (report->evaluator->proof_budget || finding->gave_up)
        g_assert_true(outcome.winners >> finding->seat & 1);
    else
        g_assert_true(outcome.over || report->evaluator->has_paid_off(start, end));
}

/* The figure that a player reads decides the grade, and is the one that the graph falls by. */
static void check_figures(const RhReviewReport *report, const RhFinding *finding)
{
    const RhEvaluator *evaluator = report->evaluator;
    g_autofree char *figure = rh_outlook_format(evaluator, finding->cost);
    const RhJudgement as_read = {g_ascii_strtod(figure, NULL) / (evaluator->chance ? 100 : 1),
                                 .hindsight = finding->hindsight};
    double outlook = 0;

    g_assert_cmpint(rh_grade_judgement(evaluator, &as_read), ==, finding->grade);
    g_assert_true(finding->unproven || strstr(finding->headline, figure));
    g_assert_true(finding->cause != &rh_cause_other);
    g_assert_true(rh_cause_find(evaluator, finding->cause->id) == finding->cause);
    g_assert_cmpstr(finding->instead, !=, "");
    if (!evaluator->chance)
        return;
    g_assert_true(rh_review_report_outlook_at(report, 0, finding->first_event, &outlook));
    g_assert_cmpfloat(rh_cost_round(evaluator, outlook), ==, finding->cost);
    rh_review_report_outlook_at(report, 0, finding->first_event + finding->event_count, &outlook);
    g_assert_true(outlook == 0 || finding->gave_up || finding->unproven);
}

/* No fault is listed in place of a dearer one. */
static void check_turning_points(const RhReviewReport *report, int seat)
{
    const RhTurningPoint *points = report->by_seat[seat].turning_points;
    const guint count = report->by_seat[seat].turning_point_count;
    double least = INFINITY;

    for (guint i = 0; i < count; i++) {
        least = points[i].finding ? fmin(least, points[i].finding->cost) : least;
        g_assert_true(points[i].finding || points[i].luck || points[i].change >= 0);
    }
    for (guint i = 0; i < report->findings->len; i++) {
        const RhFinding *finding = report->findings->pdata[i];
        gboolean listed = FALSE;

        for (guint j = 0; j < count; j++)
            listed |= points[j].finding == finding;
        g_assert_true(listed || finding->seat != seat || finding->cost <= least);
    }
}

static void check_seat(const RhReviewReport *report, int seat)
{
    const RhScale scale = rh_review_scale(report, NULL, seat);
    const GArray *outlook = report->by_seat[seat].outlook;
    RhLesson lesson;
    double cost = 0;
    guint count = 0, knowable = 0;

    rh_review_sum_up(report, seat, &lesson);
    for (guint i = 0; i < report->findings->len; i++) {
        const RhFinding *finding = report->findings->pdata[i];

        count += finding->seat == seat;
        cost += finding->seat == seat && !finding->hindsight ? finding->cost : 0;
    }
    for (guint i = 0; i < lesson.cause_count; i++) {
        g_assert_cmpfloat(lesson.causes[i].cost, <=, lesson.causes[i > 0 ? i - 1 : 0].cost);
        cost -= lesson.causes[i].cost;
        knowable += lesson.causes[i].count;
    }
    check_turning_points(report, seat);
    g_assert_cmpfloat(fabs(cost), <, 1e-9);
    g_assert_cmpuint(knowable + lesson.in_hindsight, ==, count);
    g_assert_cmpuint(lesson.by_grade[RH_GRADE_INACCURACY] + lesson.by_grade[RH_GRADE_MISTAKE] +
                         lesson.by_grade[RH_GRADE_BLUNDER],
                     ==, knowable);
    for (guint i = 0; i < report->by_seat[seat].turning_point_count; i++) {
        const RhTurningPoint *point = &report->by_seat[seat].turning_points[i];

        g_assert_true(!point->finding || (!point->luck && point->change == -point->finding->cost));
    }
    for (guint i = 0; i < outlook->len; i++) {
        g_assert_cmpfloat(g_array_index(outlook, RhOutlookPoint, i).value, >=, scale.low);
        g_assert_cmpfloat(g_array_index(outlook, RhOutlookPoint, i).value, <=, scale.high);
    }
}

static void test_numbers_agree(gconstpointer data)
{
    const RhGame *game = data;
    const guint limit = game->evaluator->chance ? 150 : rh_test_rounds(24, 400);

    for (int seed = 1; seed <= rh_test_rounds(1, 5); seed++) {
        g_autoptr(RhDocument) document = play(game, seed, "random", limit);
        g_autoptr(RhReviewReport) report = review_of(document);

        for (guint i = 0; i < report->findings->len; i++)
            check_figures(report, report->findings->pdata[i]);
        if (report->findings->len > 0)
            check_pay_off(report, report->findings->pdata[0]);
        for (int seat = 0; seat < rh_document_get_seat_count(document); seat++)
            check_seat(report, seat);
    }
}

static void test_giving_up_is_a_finding(void)
{
    g_autoptr(RhDocument) document = play(rh_games_find("klondike", NULL), 9, "greedy", G_MAXINT);
    g_autoptr(RhReviewReport) report = review_of(document);
    const RhFinding *finding = rh_review_report_finding_at(report, report->line->events->len);
    RhLesson lesson;
    guint lucky = 0;

    g_assert_true(finding && finding->gave_up);
    check_figures(report, finding);
    check_pay_off(report, finding);
    rh_review_sum_up(report, 0, &lesson);
    g_assert_true(g_str_has_prefix(lesson.result.title, "Given up: "));
    g_assert_cmpstr(lesson.tally, ==, "1 blunder");
    g_assert_true(lesson.causes[0].cause == &rh_cause_gave_up);

    /* Nothing was wrong before it, so whatever else moved the graph was a card turning up. */
    for (guint i = 0; i < report->by_seat[0].turning_point_count; i++)
        lucky += report->by_seat[0].turning_points[i].luck;
    g_assert_cmpuint(lucky, ==, RH_TURNING_POINTS - 1);
}

static void test_freecell_names_the_losing_move(void)
{
    const RhGame *game = rh_games_find("freecell", NULL);

    for (int seed = 1; seed <= rh_test_rounds(6, 300); seed++) {
        g_autoptr(RhDocument) document = play(game, seed, seed % 2 ? "random" : "greedy", 400);

        if (rh_document_get_main_outcome(document).winners)
            continue;

        g_autoptr(RhReviewReport) report = review_of(document);

        g_assert_cmpuint(report->findings->len, ==, 1);

        const RhFinding *finding = report->findings->pdata[0];

        g_test_message("%d: %s", seed, finding->reason.title);
        g_assert_false(finding->hindsight);
        g_assert_cmpuint(finding->arrows.len, ==, finding->gave_up ? 1 : 2);
        check_figures(report, finding);
        check_pay_off(report, finding);
    }
}

static RhDocument *play_texts(const char *id, guint64 seed, const char *actions)
{
    const RhGame *game = rh_games_find(id, NULL);
    g_autoptr(RhSetup) setup = rh_test_setup(game, seed, game->first_options);
    RhDocument *document = rh_store_new_game(setup, NULL, NULL, NULL, NULL);
    g_auto(GStrv) texts = g_strsplit(actions, "; ", -1);

    for (char **text = texts; *text; text++)
        g_assert_true(rh_test_document_play_text(document, *text, NULL));
    return document;
}

static void store_result_cb(GObject *source, GAsyncResult *result, gpointer place)
{
    *(GAsyncResult **)place = g_object_ref(result);
}

static gboolean accepts(RhReview *review, const RhFinding *finding, const char *actions)
{
    const RhLine *line = rh_review_get_report(review)->line;
    g_autoptr(RhState) state = rh_line_state_at(line, finding->first_event);
    g_auto(GStrv) texts = g_strsplit(actions, "; ", -1);
    g_auto(RhActions) choice = {0};
    g_autoptr(GAsyncResult) result = NULL;
    RhAssessment assessment;
    RhAction action;

    for (char **text = texts; *text; text++) {
        g_assert_true(rh_game_parse_action(line->setup->game, state, *text, &action, NULL));
        g_assert_true(rh_game_play(line->setup->game, state, &action, NULL, NULL));
        rh_actions_add(&choice, action);
    }
    rh_review_assess_async(review, finding, &choice, NULL, store_result_cb, &result);
    while (!result)
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(rh_review_assess_finish(result, &assessment, NULL));
    return assessment.accepted;
}

static void test_a_better_turn_is_told_whole(void)
{
    g_autoptr(RhDocument) document =
        play_texts("station-master", 311567479,
                   "draw; take 3; play dock F4; end; place reefer loaded; place reefer loaded; "
                   "pass; switch; end; place coach loaded; pass; grant; switch; end");
    g_autoptr(RhReview) review = rh_review_new(document, RH_MAIN_LINE);

    rh_review_wait(review);

    const GPtrArray *findings = rh_review_get_report(review)->findings;

    g_assert_cmpuint(findings->len, ==, 3);

    const RhFinding *skip = findings->pdata[1], *wreck = findings->pdata[2];

    g_assert_cmpstr(skip->cause->id, ==, "skipping");
    g_assert_cmpstr(skip->instead, ==,
                    "Take the face-up “Train 1”. Then play “Train 1”, “Contract” on B4.");
    g_assert_cmpstr(wreck->instead, ==,
                    "Leave 2 loaded reefers at the Wholesale Grocer on B4. "
                    "Move train 8 out of the way, to C4.");
    /* Clearing the track is the decisive part, and moving along it is not. */
    g_assert_true(accepts(review, wreck, "move 8 C4; end"));
    g_assert_false(accepts(review, wreck, "move 8 C3; end"));
}

static void test_a_swap_and_a_ruling_give_their_reasons(void)
{
    g_autoptr(RhDocument) document = play_texts(
        "station-master", 783630160,
        "draw; play train-2; end; place reefer empty; place hopper loaded; pass; switch; end; "
        "place hopper loaded; pass; switch; move 8 B4; drop 8 west 2; end; place coach empty; "
        "place coach loaded; switch; move 7 F4; end; place coach empty; place coach empty; "
        "place coach loaded; grant");
    g_autoptr(RhReviewReport) report = review_of(document);
    const RhFinding *swap = report->findings->pdata[0];
    const RhFinding *ruling = report->findings->pdata[report->findings->len - 1];

    g_assert_cmpstr(swap->reason.title, ==,
                    "Train 8 brought a loaded hopper when an empty reefer had more to offer.");
    g_assert_cmpstr(
        ruling->instead, ==,
        "Deny clearance. Waiting a Stage leaves more time between train 4 and train 2.");
}

static void test_a_lost_day_is_accounted_for(void)
{
    g_autoptr(RhDocument) document =
        play_texts("station-master", 873515321,
                   "draw; take 1; play contract B4; end; place boxcar empty; place hopper loaded; "
                   "pass; switch; end; switch; move 8 B4; drop 8 west 2; move 8 D3; end; work B4; "
                   "work B4; end; switch; end; work B4; work B4; end; switch; end; switch; end; "
                   "place hopper loaded; pass; switch; end; switch; move 7 F4; drop 7 east 1; move "
                   "7 D3; end; work F4; work F4; end; switch; end; work F4; work F4; end; switch; "
                   "end; place coach empty; pass; switch; end; board; end; switch; end");
    g_autoptr(RhReviewReport) report = review_of(document);
    const RhFinding *unused = report->findings->pdata[0], *skip = report->findings->pdata[2];
    RhLesson lesson;

    /* It began at 37, and ended at 8. */
    rh_review_sum_up(report, 0, &lesson);
    g_assert_cmpstr(
        lesson.result.detail, ==,
        "Mistakes cost about 38 Revenue in all. The rest went about 9 better than expected.");
    g_assert_cmpstr(unused->reason.title, ==, "You passed up the chance to play “Cannery”.");
    g_assert_true(g_str_has_prefix(skip->instead, "Take the face-up “Train 12” and “Track”."));
}

static void test_only_an_empty_choice_is_told_as_a_skip(void)
{
    g_autoptr(RhDocument) document =
        play_texts("station-master", 783630160,
                   "draw; play train-2; end; place reefer empty; place hopper loaded; pass; "
                   "switch; end; place hopper loaded; pass; switch");
    RhEventLog *log = rh_document_get_log(document);
    RhRemark remark;

    rh_event_log_narrate(log, rh_event_log_get_action(log, 7).first_event, 0, &remark);
    g_assert_cmpstr(remark.title, ==, "You skip the turn");
    rh_event_log_narrate(log, rh_event_log_get_action(log, 11).first_event, 0, &remark);
    g_assert_cmpstr(remark.title, ==, "You choose to Switch");
}

static void test_a_cell_is_not_blamed_where_the_win_fills_it(void)
{
    g_autoptr(RhDocument) document =
        play_texts("freecell", 159695224, "move TS 1; move QD 8; move 7S C; move KS C; move 7H C");
    g_autoptr(RhReviewReport) report = review_of(document);
    const RhFinding *finding = report->findings->pdata[0];

    g_assert_cmpstr(finding->cause->id, ==, "wrong-card");
    g_assert_cmpstr(finding->instead, ==, "Move the J♥ to a free cell, to get at the 7♣");
}

/* Nothing is hidden there, so a viewer who may see no hidden card still gets the reason. */
static void test_an_open_game_is_not_veiled(void)
{
    g_autoptr(RhDocument) document = play(rh_games_find("freecell", NULL), 5, "random", 400);
    g_autoptr(RhReviewReport) full = review_of(document);
    const RhVisibility guarded = {.reviews = 1};
    g_autoptr(RhReview) review = rh_review_new_within(document, RH_MAIN_LINE, &guarded);

    rh_review_wait(review);

    const RhFinding *finding = rh_review_get_report(review)->findings->pdata[0];

    g_assert_false(finding->veiled);
    g_assert_cmpstr(finding->reason.title, ==,
                    ((const RhFinding *)full->findings->pdata[0])->reason.title);
}

static void test_every_unseen_card_counts_as_hidden(void)
{
    for (const RhGame *const *game = rh_games(); *game; game++) {
        if ((*game)->evaluator != &rh_pt_evaluator)
            continue;

        g_autoptr(RhSetup) setup = rh_test_setup(*game, 1, NULL);
        g_autoptr(RhState) start = rh_setup_start(setup, NULL);

        g_assert_cmpint(rh_review_hides_cards(*game, start, 0), ==,
                        rh_pt_count_unseen(rh_pt_state(start)) > 1);
    }
}

static void hint_a_draw(const RhState *view, RhSearch *search, RhActions *plan, RhRemark *reason)
{
    RhAction draw;

    g_assert_true(rh_game_parse_action(rh_games_find("klondike", NULL), view, "draw", &draw, NULL));
    rh_actions_add(plan, draw);
}

static void blame_all(const RhState *view, const RhActions *played, RhSearch *search,
                      RhJudgement *judgement)
{
    RhAction better;

    g_assert_true(
        rh_game_parse_action(rh_games_find("klondike", NULL), view, "move AS F", &better, NULL));
    rh_actions_add(&judgement->better, better);
    judgement->cost = 10;
}

static double evaluate_nothing(const RhState *view, int seat, RhSearch *search, RhActions *best)
{
    return 0;
}

/* The hint always says to draw, and the review blames every move. */
static void test_a_hint_s_move_is_hindsight(void)
{
    static const RhAdviser adviser = {hint_a_draw};
    static const RhEvaluator evaluator = {.version = 99,
                                          .unit = "points",
                                          .inaccuracy = 1,
                                          .evaluate = evaluate_nothing,
                                          .judge = blame_all};
    static const struct {
        const char *move;
        gboolean asked, hinted;
    } moves[] = {
        {"move AD F", TRUE, FALSE}, {"draw", TRUE, TRUE}, {"move 4D 7"}, {"draw", FALSE, FALSE}};
    static RhGame game;

    game = *rh_games_find("klondike", NULL);
    game.adviser = &adviser;
    game.evaluator = &evaluator;

    g_autoptr(RhSetup) setup = rh_test_setup(&game, 1, NULL);
    g_autoptr(RhDocument) document = rh_store_new_game(setup, NULL, NULL, NULL, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (moves[i].asked)
            rh_document_record_help(document, RH_HELP_HINT);
        g_assert_true(rh_test_document_play_text(document, moves[i].move, NULL));
    }

    g_autoptr(RhReviewReport) report = review_of(document);

    g_assert_cmpuint(report->findings->len, ==, G_N_ELEMENTS(moves));
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
        const RhFinding *finding = report->findings->pdata[i];

        g_assert_cmpint(finding->hinted, ==, moves[i].hinted);
        g_assert_cmpint(finding->hindsight, ==, moves[i].hinted);
        g_assert_cmpint(strstr(finding->headline, "in hindsight") != NULL, ==, moves[i].hinted);
    }
}

static void find_hint(const RhSetup *setup, RhState *state, RhSearch *search, gpointer unused,
                      RhAnswer *answer)
{
    rh_game_hint(setup->game, state, search, &answer->actions, &answer->reason);
}

/* As a host gives it, with the generator of a job. */
static gboolean play_a_hint(RhDocument *document)
{
    g_autoptr(GAsyncResult) result = NULL;
    g_auto(RhAnswer) hint = {0};

    rh_job_run_async(document, &(RhJob){.run = find_hint}, NULL, store_result_cb, &result);
    while (!result)
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(rh_job_finish(result, &hint, NULL));
    rh_document_record_help(document, RH_HELP_HINT);
    for (guint i = 0; i < hint.actions.len; i++)
        g_assert_true(rh_test_document_play(document, &hint.actions.items[i], NULL));
    return hint.actions.len > 0;
}

/* Follows hints to the end, and returns how many of them the review faults. */
static guint count_hinted_findings(const char *game_id, guint64 seed)
{
    const RhGame *game = rh_games_find(game_id, NULL);
    g_autoptr(RhSetup) setup = rh_test_setup(game, seed, game->first_options);
    g_autoptr(RhDocument) document = rh_store_new_game(setup, NULL, NULL, NULL, NULL);

    while (play_a_hint(document))
        continue;

    g_autoptr(RhReviewReport) report = review_of(document);

    for (guint i = 0; i < report->findings->len; i++)
        g_assert_true(((const RhFinding *)report->findings->pdata[i])->hinted);
    check_turning_points(report, 0);
    return report->findings->len;
}

static void test_real_hints_are_never_blamed(void)
{
    g_assert_cmpuint(count_hinted_findings("golf", 1), >, 0);
    /* Its chances fall by a third at one of them. */
    g_assert_cmpuint(count_hinted_findings("klondike", 9), ==, 0);
    g_assert_cmpuint(count_hinted_findings("station-master", 18), >, 0);
}

static void test_a_unit_agrees_with_its_number(void)
{
    const RhEvaluator *points = rh_games_find("wizard", NULL)->evaluator;
    const RhEvaluator *cards = rh_games_find("klondike", NULL)->evaluator;

    g_assert_cmpstr(rh_unit_after(points, 0), ==, "points");
    g_assert_cmpstr(rh_unit_after(points, 1.2), ==, "point");
    g_assert_cmpstr(rh_unit_after(points, -1), ==, "point");
    g_assert_cmpstr(rh_unit_after(points, 1.6), ==, "points");
    g_assert_cmpstr(rh_unit_after(cards, 1), ==, "card");
    g_assert_cmpstr(rh_unit_after(cards, 52), ==, "cards");
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_test_add_at_home("/lesson/giving-up", test_giving_up_is_a_finding);
    rh_test_add_at_home("/lesson/freecell", test_freecell_names_the_losing_move);
    rh_test_add_at_home("/lesson/whole-turn", test_a_better_turn_is_told_whole);
    rh_test_add_at_home("/lesson/reasons", test_a_swap_and_a_ruling_give_their_reasons);
    rh_test_add_at_home("/lesson/account", test_a_lost_day_is_accounted_for);
    rh_test_add_at_home("/lesson/skip", test_only_an_empty_choice_is_told_as_a_skip);
    rh_test_add_at_home("/lesson/wrong-card", test_a_cell_is_not_blamed_where_the_win_fills_it);
    rh_test_add_at_home("/lesson/open-game", test_an_open_game_is_not_veiled);
    rh_test_add_at_home("/lesson/hidden", test_every_unseen_card_counts_as_hidden);
    rh_test_add_at_home("/lesson/hint", test_a_hint_s_move_is_hindsight);
    rh_test_add_at_home("/lesson/real-hints", test_real_hints_are_never_blamed);
    g_test_add_func("/lesson/units", test_a_unit_agrees_with_its_number);
    for (const RhGame *const *each = rh_test_sample_games(); *each; each++) {
        g_autofree char *path = g_strconcat("/lesson/numbers/", (*each)->id, NULL);

        g_test_add_data_func(path, *each, test_numbers_agree);
    }
    return g_test_run();
}
