/* The aims, clues and steps of practice, in every game that has a tutor. */
#include "games/registry.h"
#include "log/head.h"
#include "review/review.h"
#include "review/turns.h"
#include "review/tutoring.h"
#include "store/game-file.h"
#include "support/documents.h"
#include "support/support.h"

typedef struct {
    guint findings;
    guint with_aims;
    guint reordered; /* answers that were followed out of their order */
} Tally;

static RhReviewReport *review_of(RhDocument *document)
{
    g_autoptr(RhReview) review = rh_review_new(document, RH_MAIN_LINE);

    rh_review_wait(review);
    return rh_review_report_ref(rh_review_get_report(review));
}

static RhReviewReport *review_a_game(const RhGame *game, guint64 seed)
{
    g_autoptr(RhSetup) setup = rh_test_setup(game, seed, game->first_options);
    const RhSeat seats[RH_MAX_SEATS] = {{.bot = seed % 2 ? "random" : "greedy"}};
    g_autoptr(RhDocument) document = rh_store_new_game(setup, seats, NULL, NULL, NULL);

    while (rh_test_document_run_bot(document) > 0)
        continue;
    return review_of(document);
}

/* At each step of an attempt the goals are the same, and each that is unmet has a clue. Returns how
 * many are unmet at its end. */
static guint walk(const RhLine *line, const RhFinding *finding, const RhActions *attempt)
{
    RhTurnAims first, aims = {0};
    guint unmet = 0;

    rh_tutoring_list_aims(line, finding, &finding->played, &(RhActions){0}, &first);
    for (guint len = 0; len <= attempt->len; len++) {
        rh_tutoring_list_aims(line, finding, &finding->played,
                              &(RhActions){.items = attempt->items, .len = len}, &aims);
        g_assert_cmpuint(aims.len, ==, first.len);
        unmet = 0;
        for (guint i = 0; i < aims.len; i++) {
            const RhTurnAim *aim = &aims.items[i];

            g_assert_cmpstr(aim->goal, ==, first.items[i].goal);
            g_assert_cmpint(aim->met, ==, aim->clue.detail[0] == '\0');
            unmet += !aim->met;
        }
    }
    return unmet;
}

static void check_nothing_hidden_is_told(const RhLine *line, const RhFinding *finding)
{
    const RhGame *game = line->setup->game;
    g_autoptr(RhState) state = rh_line_state_at(line, finding->first_event);
    g_autoptr(RhState) other = rh_game_view(game, state, finding->seat);
    const RhExercise exercise = {&finding->played, &finding->better, &(RhActions){0}};
    RhRng rng = rh_rng_seeded(finding->action);
    RhTurnAims real = {0}, imagined = {0};

    game->sample(other, &rng);
    game->evaluator->tutor->list_aims(state, &exercise, &real);
    game->evaluator->tutor->list_aims(other, &exercise, &imagined);
    g_assert_cmpmem(&real, sizeof real, &imagined, sizeof imagined);
}

/* Follows the answer from the end of `attempt` to the end of the turn. */
static void follow(const RhLine *line, const RhFinding *finding, RhActions *attempt)
{
    g_autoptr(RhState) state = rh_line_state_at(line, finding->first_event);

    while (attempt->len < finding->better.len) {
        g_auto(RhActions) step = {0};
        RhRemark words = {0};

        g_assert_true(rh_tutoring_next_step(line, finding, attempt, &step, &words));
        g_assert_cmpuint(step.len, >, 0);
        g_assert_cmpstr(words.title, !=, "");
        rh_actions_extend(attempt, &step);
    }
    g_assert_cmpuint(rh_review_play(line->setup->game, state, attempt, NULL), ==, attempt->len);
}

/* Tries the better turn with two neighbouring actions swapped. */
static guint count_other_orders(const RhLine *line, const RhFinding *finding)
{
    guint count = 0;

    for (guint i = 1; i < finding->better.len; i++) {
        g_autoptr(RhState) state = rh_line_state_at(line, finding->first_event);
        g_auto(RhActions) attempt = {0};
        g_auto(RhActions) step = {0};

        rh_actions_extend(&attempt, &(RhActions){.items = finding->better.items, .len = i - 1});
        rh_actions_add(&attempt, finding->better.items[i]);
        if (rh_action_equal(&finding->better.items[i], &finding->better.items[i - 1]) ||
            rh_review_play(line->setup->game, state, &attempt, NULL) < attempt.len ||
            !rh_tutoring_next_step(line, finding, &attempt, &step, &(RhRemark){0}))
            continue;
        follow(line, finding, &attempt);
        g_assert_cmpuint(walk(line, finding, &attempt), ==, 0);
        count++;
    }
    return count;
}

static void check_finding(const RhLine *line, const RhFinding *finding, Tally *tally)
{
    g_auto(RhActions) attempt = {0};
    g_auto(RhActions) step = {0};
    RhTurnAims aims;

    g_test_message("Action %u: %s", finding->action, finding->reason.title);
    rh_tutoring_list_aims(line, finding, &finding->played, &attempt, &aims);
    g_assert_cmpuint(walk(line, finding, &finding->better), ==, 0);
    g_assert_cmpint(walk(line, finding, &finding->played) > 0, ==, aims.len > 0);
    check_nothing_hidden_is_told(line, finding);

    follow(line, finding, &attempt);
    g_assert_cmpuint(rh_review_shared_start(&attempt, &finding->better), ==, attempt.len);
    g_assert_false(rh_tutoring_next_step(line, finding, &finding->played, &step, &(RhRemark){0}));

    tally->findings++;
    tally->with_aims += aims.len > 0;
    tally->reordered += count_other_orders(line, finding);
}

static void test_findings_become_exercises(gconstpointer game)
{
    Tally tally = {0};

    for (int seed = 1; seed <= rh_test_rounds(1, 40); seed++) {
        g_autoptr(RhReviewReport) report = review_a_game(game, (guint64)seed);

        for (guint i = 0; i < report->findings->len; i++)
            check_finding(report->line, report->findings->pdata[i], &tally);
    }
    g_test_message("%u of %u findings have aims", tally.with_aims, tally.findings);
    g_assert_cmpuint(tally.with_aims, >, tally.findings * 3 / 4);
    g_assert_cmpuint(tally.reordered, >, 0);
}

/* The actions of `texts`, played on from a position. */
static void parse(const RhLine *line, guint position, const char *texts, RhActions *actions)
{
    g_autoptr(RhState) state = rh_line_state_at(line, position);
    g_auto(GStrv) each = g_strsplit(texts, "; ", -1);
    RhAction action;

    for (char **text = each; *text; text++) {
        g_assert_true(rh_game_parse_action(line->setup->game, state, *text, &action, NULL));
        g_assert_true(rh_game_play(line->setup->game, state, &action, NULL, NULL));
        rh_actions_add(actions, action);
    }
}

static RhTurnAims aims_after(const RhLine *line, const RhFinding *finding, const char *texts)
{
    g_auto(RhActions) attempt = {0};
    RhTurnAims aims;

    parse(line, finding->first_event, texts, &attempt);
    rh_tutoring_list_aims(line, finding, &finding->played, &attempt, &aims);
    return aims;
}

static void check_clue(const RhLine *line, const RhFinding *finding, const char *attempt,
                       const char *words)
{
    const RhTurnAims aims = aims_after(line, finding, attempt);

    g_assert_false(aims.items[0].met);
    if (!strstr(aims.items[0].clue.detail, words))
        g_error("After “%s” the clue is “%s”", attempt, aims.items[0].clue.detail);
}

static RhReviewReport *review_station_master(guint64 seed, const char *actions)
{
    const RhGame *game = rh_games_find("station-master", NULL);
    g_autoptr(RhSetup) setup = rh_test_setup(game, seed, game->first_options);
    g_autoptr(RhDocument) document = rh_store_new_game(setup, NULL, NULL, NULL, NULL);
    g_auto(GStrv) texts = g_strsplit(actions, "; ", -1);

    for (char **text = texts; *text; text++)
        g_assert_true(rh_test_document_play_text(document, *text, NULL));
    return review_of(document);
}

/* Train 8 has come in with its cars behind it, and the Refinery's spur lies ahead. */
static void test_clues_lead_round_the_train(void)
{
    g_autoptr(RhReviewReport) report = review_station_master(
        834950490, "draw; play upgrade; end; place boxcar loaded; place tank empty; "
                   "place boxcar loaded; place tank empty; switch; end; switch; end");
    const RhLine *line = report->line;
    const RhFinding *finding = report->findings->pdata[report->findings->len - 1];
    const RhTurnAims aims = aims_after(line, finding, "");

    g_assert_cmpstr(aims.items[0].goal, ==, "Deliver an empty tank car to the Refinery");
    g_assert_cmpstr(aims.items[1].goal, ==, "Deliver a loaded boxcar to the Freight House");
    /* The arrow shows the delivery that the reason names. */
    g_assert_nonnull(strstr(finding->reason.title, "Refinery"));
    g_assert_true(g_str_has_suffix(finding->arrows.items[0].to, "F4"));

    check_clue(line, finding, "", "on the right of the engine. To change sides, drop it on C3");
    check_clue(line, finding, "move 8 F4; drop 8 west 1", "in the engine’s way");
    check_clue(line, finding, "move 8 C3; drop 8 west 1",
               "stands on C3. Run into it from the left");
    check_clue(line, finding, "move 8 C3; drop 8 west 1; move 8 G3; move 8 A3; move 8 E3",
               "Run the train to F4");
    check_clue(line, finding,
               "move 8 C3; drop 8 west 1; move 8 G3; move 8 A3; move 8 F4; drop 8 east 1",
               "move the train away");
    check_clue(line, finding, "move 8 C3; move 8 E3; move 8 C3; move 8 E3; move 8 C3; move 8 E3",
               "Moves are spent");

    /* Another way than the review's own counts as well. */
    const RhTurnAims other =
        aims_after(line, finding,
                   "move 8 C3; drop 8 west 1; move 8 G3; move 8 A3; move 8 F4; drop 8 east 1; "
                   "move 8 B4; drop 8 west 1; move 8 C4");

    g_assert_true(other.items[0].met && other.items[1].met);
}

static const RhFinding *finding_of(const RhReviewReport *report, guint action)
{
    for (guint i = 0; i < report->findings->len; i++) {
        const RhFinding *finding = report->findings->pdata[i];

        if (finding->action == action)
            return finding;
    }
    g_assert_not_reached();
}

static void test_aims_rule_out_what_is_still_wrong(void)
{
    g_autoptr(RhReviewReport) report = review_station_master(
        556327017,
        "draw; take 3; play feed-mill D2; end; place hopper loaded; place hopper loaded; "
        "place reefer empty; place reefer empty; switch; end; switch; move 8 B4; drop 8 west 2; "
        "move 8 F4; drop 8 west 1; end; work B4; work B4; end; switch; move 8 D3; end; "
        "place coach loaded; pass; work B4; work B4; end; agent; stock B4; end; work B4; work B4; "
        "detrain; board; end; switch; end; work B4; work B4; end; switch; end; switch; end; "
        "switch; end; place hopper loaded; place hopper loaded; pass; switch; end; switch; end");
    const RhLine *line = report->line;
    const RhFinding *cards = finding_of(report, 3);
    RhTurnAims aims =
        aims_after(line, finding_of(report, 53), "move 7 F4; drop 7 east 1; move 7 B4");
    g_auto(RhActions) attempt = {0};

    g_assert_cmpstr(rh_tutoring_open_aim(&aims)->goal, ==,
                    "End with the engine of train 7 in front");

    /* The better turn too takes the Power Plant's hopper. */
    aims = aims_after(line, finding_of(report, 21), "");
    for (guint i = 0; i < aims.len; i++)
        g_assert_null(strstr(aims.items[i].goal, "Power Plant"));
    /* One of two cars is not yet the delivery. */
    check_clue(line, finding_of(report, 21), "move 8 A3; move 8 D2; drop 8 west 1",
               "Drop the loaded hopper here");
    check_clue(line, cards, "play feed-mill D2; play gang; play track A4 W-E", "undo first");

    g_assert_cmpstr(cards->reason.title, ==,
                    "You gave D2 to the Feed Mill, where another Facility earns more.");
    parse(line, cards->first_event, "play track A4 W-E; play feed-mill A4; play refinery D2; end",
          &attempt);
    rh_tutoring_list_aims(line, cards, &cards->played, &attempt, &aims);
    g_assert_null(rh_tutoring_open_aim(&aims));
    rh_tutoring_list_aims(line, cards, &attempt, &attempt, &aims);
    g_assert_cmpstr(rh_tutoring_open_aim(&aims)->goal, ==, "Find a better square for “Track”");
}

static void test_a_reason_does_not_deny_what_was_done(void)
{
    g_autoptr(RhReviewReport) report = review_station_master(
        409970071, "draw; take 1; play upgrade; play contract B4; play refinery D2; end; place "
                   "hopper empty; place tank empty; place reefer loaded; pass");

    g_assert_cmpstr(finding_of(report, 3)->reason.title, ==,
                    "You played the Contract on B4, and it would do more on another square.");
    g_assert_cmpstr(finding_of(report, 7)->reason.title, ==,
                    "Train 8 brought an empty hopper when a loaded reefer had more to offer.");
}

static void test_turns_come_with_a_tutor(void)
{
    for (const RhGame *const *game = rh_games(); *game; game++)
        g_assert_cmpint((*game)->evaluator->tutor != NULL, ==,
                        (*game)->evaluator->starts_turn != NULL);
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    g_test_add_func("/tutoring/turns-come-with-a-tutor", test_turns_come_with_a_tutor);
    g_test_add_func("/tutoring/still-wrong", test_aims_rule_out_what_is_still_wrong);
    g_test_add_func("/tutoring/reasons", test_a_reason_does_not_deny_what_was_done);
    g_test_add_func("/tutoring/run-round", test_clues_lead_round_the_train);
    for (const RhGame *const *game = rh_games(); *game; game++) {
        g_autofree char *path = g_strconcat("/tutoring/exercises/", (*game)->id, NULL);

        if ((*game)->evaluator->tutor)
            g_test_add_data_func(path, *game, test_findings_become_exercises);
    }
    return g_test_run();
}
