/* The review's own machinery, mostly on Klondike with an evaluator whose answers are known: the
 * outlook is the score, and the best turn is the action that scores most. */
#include "engine/language.h"
#include "engine/languages.h"
#include "games/klondike/klondike.h"
#include "log/cursor.h"
#include "log/head.h"
#include "platform/installation.h"
#include "review/review.h"
#include "store/game-file.h"
#include "support/documents.h"
#include "support/family.h"
#include "support/support.h"

/* Each draw passes up the 10 points of “move AS F”. */
#define OPENING "move AD F;draw;move 4D 7;draw"

enum { UNLIMITED = G_MAXINT, POLL_US = 200 };

/* Atomic. A call past the allowance waits for more, or until it is stopped. */
static gint calls, allowance, waiting;

static RhGame game;
static RhEvaluator evaluator;

static double evaluate(const RhState *view, int seat, RhSearch *search, RhActions *best)
{
    const int call = g_atomic_int_add(&calls, 1);
    g_auto(RhActions) legal = {0};
    int most = G_MININT;

    g_atomic_int_inc(&waiting);
    while (call >= g_atomic_int_get(&allowance) && !rh_search_stopped(search))
        g_usleep(POLL_US);
    g_atomic_int_add(&waiting, -1);
    if (best)
        game.legal(view, &legal);
    for (guint i = 0; i < legal.len; i++) {
        g_autoptr(RhState) next = rh_game_copy_state(&game, view);

        rh_game_play(&game, next, &legal.items[i], NULL, NULL);
        if (rh_game_outcome(&game, next).scores[seat] > most) {
            most = rh_game_outcome(&game, next).scores[seat];
            best->len = 0;
            rh_actions_add(best, legal.items[i]);
        }
    }
    return rh_search_stopped(search) ? -999 : rh_game_outcome(&game, view).scores[seat];
}

static RhDocument *new_game(const char *actions)
{
    static const RhBot *const bots[] = {&rh_random_bot, NULL};

    evaluator = (RhEvaluator){.version = 1,
                              .label = "Score",
                              .unit = "points",
                              .sees_all = TRUE,
                              .inaccuracy = 6,
                              .mistake = 8,
                              .blunder = 12,
                              .evaluate = evaluate};
    game = rh_kl_game;
    game.evaluator = &evaluator;
    game.bots = bots;
    g_atomic_int_set(&allowance, UNLIMITED);

    g_autoptr(RhSetup) setup = rh_test_setup(&game, 1, NULL);
    g_auto(GStrv) texts = g_strsplit(actions, ";", -1);
    RhDocument *document = rh_store_new_game(setup, NULL, NULL, NULL, NULL);

    for (char **text = texts; *text; text++)
        g_assert_true(rh_test_document_play_text(document, *text, NULL));
    return document;
}

static RhReview *new_review(RhDocument *document, guint threads, gboolean cached)
{
    const RhVisibility all = rh_visibility_in_study(document, RH_ALL_SEEING);
    const int version = evaluator.version;
    static int unused_version = 100;

    /* Each version of an evaluator has a cache of its own. */
    evaluator.version = cached ? version : ++unused_version;

    RhReview *review = rh_review_new_within(document, RH_MAIN_LINE, &all);

    evaluator.version = version;
    g_atomic_int_set(&calls, 0);
    rh_review_set_thread_count(review, threads);
    return review;
}

/* All that a full review finds, as text. */
static char *review_in_words(RhDocument *document, guint threads, gboolean cached)
{
    g_autoptr(RhReview) review = new_review(document, threads, cached);
    GString *text = g_string_new(NULL);

    rh_review_wait(review);

    const RhReviewReport *report = rh_review_get_report(review);
    GArray *outlook = report->by_seat[0].outlook;

    g_assert_true(report->complete);
    g_assert_cmpfloat(report->progress, ==, 1);
    for (guint i = 0; i < outlook->len; i++)
        g_string_append_printf(text, "%g ", g_array_index(outlook, RhOutlookPoint, i).value);
    for (guint i = 0; i < report->findings->len; i++) {
        const RhFinding *finding = report->findings->pdata[i];

        g_string_append_printf(text, "| %u %s %g %s ", finding->action,
                               rh_grade_name(finding->grade), finding->cost,
                               finding->better_texts[0]);
    }
    g_string_append_printf(text, "| rival %d", report->rival_outcome.scores[0]);
    return g_string_free(text, FALSE);
}

static void test_grades(void)
{
    const RhEvaluator scale = {.inaccuracy = 1, .mistake = 3, .blunder = 6};
    static const struct {
        RhJudgement judgement;
        RhGrade grade;
    } cases[] = {
        {{.cost = 0.4}, RH_GRADE_FINE},
        {{.cost = 1}, RH_GRADE_INACCURACY},
        {{.cost = 3}, RH_GRADE_MISTAKE},
        {{.cost = 5.4}, RH_GRADE_MISTAKE},
        {{.cost = 5.6}, RH_GRADE_BLUNDER},
        {{.cost = 6}, RH_GRADE_BLUNDER},
        {{.cost = 8, .noise = 4}, RH_GRADE_FINE},
        {{.cost = 8, .noise = 3.9}, RH_GRADE_BLUNDER},
        {{.cost = 8, .hindsight = TRUE}, RH_GRADE_INACCURACY},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpint(rh_grade_judgement(&scale, &cases[i].judgement), ==, cases[i].grade);
}

static void test_findings(void)
{
    g_autoptr(RhDocument) document = new_game(OPENING);
    g_autofree char *alone = review_in_words(document, 1, FALSE);
    g_autofree char *shared = review_in_words(document, 4, FALSE);

    g_assert_cmpstr(alone, ==, shared);
    *g_strrstr(alone, " | rival") = '\0';
    g_assert_cmpstr(alone, ==, "0 15 15 20 20 | 2 mistake 10 move AS F | 4 mistake 10 move AS F");
}

static void store_result_cb(GObject *source, GAsyncResult *result, gpointer place)
{
    *(GAsyncResult **)place = g_object_ref(result);
}

static gboolean assess(RhReview *review, const RhFinding *finding, const RhActions *choice,
                       RhAssessment *assessment)
{
    g_autoptr(GAsyncResult) result = NULL;

    rh_review_assess_async(review, finding, choice, NULL, store_result_cb, &result);
    while (!result)
        g_main_context_iteration(NULL, TRUE);
    return rh_review_assess_finish(result, assessment, NULL);
}

/* The drill and the graph agree with a finding, and its better line can be played. */
static void check_finding(RhReview *review, const RhFinding *finding)
{
    const RhReviewReport *report = rh_review_get_report(review);
    g_autoptr(RhState) state = rh_line_state_at(report->line, finding->first_event);
    RhAssessment assessment;

    g_assert_true(rh_review_report_finding_at(report, finding->first_event) == finding);
    if (finding->gave_up)
        return;
    g_assert_cmpstr(finding->played_texts[0], ==, report->line->actions[finding->action].text);
    g_assert_cmpstr(finding->reason.title, !=, "");
    for (guint i = 0; i < finding->better.len; i++)
        g_assert_true(
            rh_game_play(report->line->setup->game, state, &finding->better.items[i], NULL, NULL));
    g_assert_true(assess(review, finding, &finding->played, &assessment));
    g_assert_false(assessment.accepted);
    g_assert_nonnull(strstr(assessment.reason, finding->unproven ? "." : finding->reason.title));
    g_assert_true(assessment.grade == finding->grade || finding->unproven);
    g_assert_cmpfloat(assessment.cost, ==, finding->cost);
    g_assert_true(assess(review, finding, &finding->better, &assessment));
    g_assert_true(assessment.accepted);
    g_assert_false(assess(review, finding, &(RhActions){0}, &assessment));
}

static void test_one_classification(void)
{
    g_autoptr(RhDocument) document = new_game(OPENING);
    g_autoptr(RhReview) review = new_review(document, 2, FALSE);
    guint blamed = 0;

    rh_review_wait(review);

    const RhReviewReport *report = rh_review_get_report(review);

    for (guint i = 0; i < report->findings->len; i++)
        check_finding(review, report->findings->pdata[i]);
    g_assert_cmpuint(report->by_seat[0].turning_point_count, ==, RH_TURNING_POINTS);
    for (guint i = 0; i < RH_TURNING_POINTS; i++) {
        const RhTurningPoint *point = &report->by_seat[0].turning_points[i];

        g_assert_true(point->finding == rh_review_report_finding_at(report, point->event));
        blamed += point->finding != NULL;
    }
    g_assert_cmpuint(blamed, ==, 2);
}

static void count_cb(RhReview *review, gpointer count)
{
    ++*(guint *)count;
}

static void wait_for_points(RhReview *review, guint count)
{
    g_atomic_int_set(&allowance, (gint)count);
    rh_review_start(review);
    while (rh_review_get_report(review)->by_seat[0].outlook->len < count)
        g_main_context_iteration(NULL, TRUE);
}

static void test_fills_in(void)
{
    g_autoptr(RhDocument) document = new_game(OPENING);
    g_autoptr(RhReview) review = new_review(document, 1, FALSE);
    guint changes = 0;

    g_signal_connect(review, "changed", G_CALLBACK(count_cb), &changes);
    wait_for_points(review, 2);

    g_autoptr(RhReviewReport) early = rh_review_report_ref(rh_review_get_report(review));
    GArray *ends = early->by_seat[0].outlook;

    wait_for_points(review, 3);
    g_assert_cmpfloat(rh_review_get_report(review)->progress, >, early->progress);
    g_atomic_int_set(&allowance, UNLIMITED);
    rh_review_wait(review);
    g_assert_cmpuint(changes, >=, 3);
    g_assert_true(rh_review_get_report(review)->complete);

    /* The whole span comes first, and a report that was kept has not changed. */
    g_assert_false(early->complete);
    g_assert_cmpuint(ends->len, ==, 2);
    g_assert_cmpuint(g_array_index(ends, RhOutlookPoint, 1).position, ==, early->line->events->len);
}

static guint count_caches(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "roundhouse/reviews", NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    guint count = 0;

    for (const char *name; listing && (name = g_dir_read_name(listing));)
        count += g_str_has_suffix(name, ".review");
    return count;
}

/* The search is stopped, and its answer goes neither into the report nor into the cache. */
static void test_cancel(void)
{
    g_autoptr(RhDocument) document = new_game(OPENING);
    g_autofree char *expected = review_in_words(document, 1, FALSE);
    g_autoptr(RhReview) review = new_review(document, 1, TRUE);
    guint changes = 0;

    wait_for_points(review, 2);
    while (!g_atomic_int_get(&waiting))
        g_usleep(POLL_US);
    g_signal_connect(review, "changed", G_CALLBACK(count_cb), &changes);
    rh_review_cancel(review);
    /* Its thread saves last of all. Until then the next test would share its answers. */
    while (count_caches() < 2)
        g_usleep(POLL_US);
    rh_review_wait(review);
    g_assert_cmpint(g_atomic_int_get(&calls), ==, 3);
    g_atomic_int_set(&allowance, UNLIMITED);

    g_autofree char *resumed = review_in_words(document, 1, TRUE);

    g_assert_cmpstr(resumed, ==, expected);
    g_assert_cmpuint(changes, ==, 0);
    g_assert_false(rh_review_get_report(review)->complete);
    g_assert_cmpuint(rh_review_get_report(review)->by_seat[0].outlook->len, ==, 2);
}

static int calls_for(RhDocument *document)
{
    g_autofree char *expected = review_in_words(document, 2, FALSE);
    g_autofree char *cached = review_in_words(document, 2, TRUE);

    g_assert_cmpstr(cached, ==, expected);
    return g_atomic_int_get(&calls);
}

static void damage_cache(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "roundhouse/reviews", NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *bytes = NULL;
        gsize length = 0;

        g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
        bytes[length / 2] ^= 1;
        g_assert_true(g_file_set_contents_full(path, bytes, (gssize)length,
                                               G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    }
}

static void test_cache(void)
{
    g_autoptr(RhDocument) document = new_game(OPENING);
    const int all = calls_for(document);

    g_assert_cmpint(all, >, 8);
    g_assert_cmpint(calls_for(document), ==, 0);
    damage_cache();
    g_assert_cmpint(calls_for(document), ==, all);
    evaluator.version++;
    g_assert_cmpint(calls_for(document), ==, all);

    /* The best action needs its outlook and one search, and no turn before it needs any. */
    g_assert_true(rh_head_undo(rh_document_head(document)));
    g_assert_true(rh_test_document_play_text(document, "move AS F", NULL));
    g_assert_cmpint(calls_for(document), ==, 2);
}

static void test_is_current(void)
{
    g_autoptr(RhDocument) document = new_game("draw");
    g_autoptr(RhReview) review = new_review(document, 1, FALSE);

    rh_head_undo(rh_document_head(document));
    g_assert_false(rh_review_is_current(review, document));
    rh_head_redo(rh_document_head(document));
    g_assert_true(rh_review_is_current(review, document));
    rh_head_undo(rh_document_head(document));
    rh_test_document_play_text(document, "move AS F", NULL);
    g_assert_false(rh_review_is_current(review, document));
}

/* Until the game is finished, an evaluator that sees all may not speak, and no rival plays. */
static void test_veil(void)
{
    g_autoptr(RhDocument) document = new_game(OPENING);

    for (int finished = FALSE; finished <= TRUE; finished++) {
        g_autoptr(RhReview) review = rh_review_new(document, RH_MAIN_LINE);

        rh_review_wait(review);

        const RhReviewReport *report = rh_review_get_report(review);
        const RhFinding *finding = report->findings->pdata[0];

        g_assert_cmpint(report->rival != NULL, ==, finished);
        g_assert_cmpint(finding->veiled, ==, !finished);
        g_assert_cmpint(strstr(finding->reason.detail, "that way") != NULL, ==, finished);
        g_assert_cmpstr(finding->better_texts[0], ==, "move AS F");
        rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
        g_assert_cmpint(rh_review_is_current(review, document), ==, finished);
    }
}

/* Whoever starts a review chooses its language, and each language has its own answers. */
static void test_language(void)
{
    g_autoptr(RhDocument) document = new_game(OPENING);
    static const char *const tags[] = {"de", "en", "de"};

    for (gsize i = 0; i < G_N_ELEMENTS(tags); i++) {
        g_autoptr(RhReview) review = new_review(document, 2, TRUE);
        const char *word = NULL;

        {
            g_auto(RhSpeaking) speaking = rh_language_speak(rh_language_find(tags[i]));

            word = _("Mistake");
            rh_review_start(review);
        }
        rh_review_wait(review);

        const RhFinding *finding = rh_review_get_report(review)->findings->pdata[0];

        g_assert_cmpint(g_str_equal(word, "Mistake"), ==, g_str_equal(tags[i], "en"));
        g_assert_true(g_str_has_prefix(finding->headline, word));
        g_assert_cmpint(g_atomic_int_get(&calls) == 0, ==, i == 2);
    }
}

static void test_turns_share_keyframes(gconstpointer data)
{
    g_autoptr(RhSetup) setup = rh_test_setup(data, 1, NULL);
    g_autoptr(RhDocument) document = rh_store_new_game(setup, NULL, NULL, NULL, NULL);
    RhHead *head = rh_document_head(document);
    RhRng rng = rh_rng_derived(1, 0);

    while (rh_head_get_number(head) < 400 && !rh_head_is_finished(head)) {
        g_auto(RhActions) legal = {0};

        setup->game->legal(rh_head_get_state(head), &legal);
        if (legal.len == 0)
            break;
        rh_test_document_play(document, &legal.items[rh_rng_below(&rng, legal.len)], NULL);
    }

    g_autoptr(RhLine) line = rh_document_copy_line(document, RH_MAIN_LINE);
    g_autoptr(GArray) turns = rh_review_split_turns(line);
    guint keyframes = 0;

    for (guint i = 0; i < turns->len; i++) {
        const RhTurn *turn = &g_array_index(turns, RhTurn, i);
        g_autoptr(RhState) actual = rh_turn_state(line, turn);
        g_autoptr(RhState) expected =
            rh_event_log_state_at(rh_document_get_log(document), turn->position);

        g_assert_cmpmem(actual, setup->game->state_size, expected, setup->game->state_size);
        keyframes += i == 0 || turn->keyframe != turn[-1].keyframe;
    }
    g_assert_cmpuint(keyframes, <=, 1 + turns->len / 32);
}

/* A game's own evaluator, on random play until it finds fault. The rival would only take time. */
static void test_real_evaluator(gconstpointer data)
{
    static const RhBot *const bots[] = {&rh_random_bot, NULL};
    /* Never freed, since a thread may be the last to drop a set-up that points to it. */
    static GSList *copies;
    RhGame *quick = g_memdup2(data, sizeof *quick);
    /* A score suffers from the first moves, but a game is lost only much later. */
    const guint most_actions = quick->evaluator->chance ? G_MAXINT : rh_test_rounds(16, G_MAXINT);
    guint found = 0;

    copies = g_slist_prepend(copies, quick);
    quick->bots = bots;
    for (guint seed = 1; seed <= 10 && found == 0; seed++) {
        g_autoptr(RhSetup) setup = rh_test_setup(quick, seed, quick->first_options);
        RhSeat seats[RH_MAX_SEATS];

        for (int seat = 0; seat < RH_MAX_SEATS; seat++)
            seats[seat] = (RhSeat){.bot = "random"};

        g_autoptr(RhDocument) document = rh_store_new_game(setup, seats, NULL, NULL, NULL);

        while (rh_head_get_number(rh_document_head(document)) < most_actions &&
               rh_test_document_run_bot(document) > 0)
            continue;

        g_autoptr(RhReview) review = new_review(document, 2, FALSE);

        rh_review_wait(review);
        found = rh_review_get_report(review)->findings->len;
        for (guint i = 0; i < MIN(found, 2); i++)
            check_finding(review, rh_review_get_report(review)->findings->pdata[i]);
    }
    g_assert_cmpuint(found, >, 0);
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    rh_languages_set_source(rh_installation_read_translations);
    rh_test_add_at_home("/review/grades", test_grades);
    rh_test_add_at_home("/review/findings", test_findings);
    rh_test_add_at_home("/review/one-classification", test_one_classification);
    rh_test_add_at_home("/review/fills-in", test_fills_in);
    rh_test_add_at_home("/review/cancel", test_cancel);
    rh_test_add_at_home("/review/cache", test_cache);
    rh_test_add_at_home("/review/is-current", test_is_current);
    rh_test_add_at_home("/review/language", test_language);
    rh_test_add_at_home("/review/veil", test_veil);
    for (const RhGame *const *each = rh_test_sample_games(); *each; each++) {
        g_autofree char *path = g_strconcat("/review/evaluator/", (*each)->id, NULL);
        g_autofree char *keyframes = g_strconcat("/review/keyframes/", (*each)->id, NULL);

        if (!(*each)->evaluator)
            continue;
        g_test_add_data_func(path, *each, test_real_evaluator);
        g_test_add_data_func(keyframes, *each, test_turns_share_keyframes);
    }
    return g_test_run();
}
