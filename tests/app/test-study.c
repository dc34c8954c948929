/* Study in the real window, for every game. */
#include "app/rig.h"
#include "app/services.h"
#include "app/study/aim-list.h"
#include "app/study/drill.h"
#include "app/study/move-card.h"
#include "app/study/narration-rows.h"
#include "app/study/timeline.h"
#include "app/study/trial-bar.h"
#include "app/widgets/scoreboard.h"
#include "games/registry.h"
#include "log/cursor.h"
#include "log/head.h"
#include "log/labels.h"
#include "log/variations.h"
#include "review/lesson.h"
#include "review/tutoring.h"
#include "store/game-file.h"
#include "support/documents.h"
#include "support/family.h"
#include "support/support.h"

enum { WIDTH = 1000, HEIGHT = 700, SOME_ACTIONS = 12, MAX_ACTIONS = 150 };

static RhDocument *new_game_in_progress(const RhGame *game)
{
    RhDocument *document = rh_rig_new_game(game, 5, game->first_options);

    rh_rig_play(document, "random", SOME_ACTIONS);
    while (rh_head_is_finished(rh_document_head(document)))
        g_assert_true(rh_head_undo(rh_document_head(document)));
    return document;
}

static void activate(RhWindow *window, const char *name)
{
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(rh_rig_board(window)), name, NULL));
    rh_rig_settle(window);
}

static guint64 fingerprint(const RhScene *scene)
{
    guint64 sum = 0;

    for (guint i = 0; i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];

        sum = sum * 31 + sprite->look + (guint64)(gint64)(sprite->box.x * 7 + sprite->box.y);
    }
    return sum;
}

static void test_the_board_and_the_words_follow_the_scrubber(gconstpointer game)
{
    g_autoptr(RhDocument) document = new_game_in_progress(game);
    RhWindow *window = rh_rig_open(document, RH_MODE_STUDY, WIDTH, HEIGHT);
    RhEventLog *log = rh_document_get_log(document);
    GtkWidget *timeline = rh_rig_find(window, RH_TYPE_TIMELINE);
    const guint head = rh_head_get_number(rh_document_head(document));
    const guint64 at_the_end = fingerprint(rh_board_get_scene(rh_rig_board(window)));
    guint last = 0;

    rh_rig_drag_begin(timeline, (RhPoint){0});
    g_assert_cmpuint(rh_cursor_get_position(rh_document_cursor(document)), ==, 0);
    g_assert_cmpuint(fingerprint(rh_board_get_scene(rh_rig_board(window))), !=, at_the_end);
    for (int x = 0; x <= gtk_widget_get_width(timeline); x += 3) {
        RhRemark remark = {0};

        rh_rig_drag_move(timeline, (RhPoint){x});
        g_assert_cmpuint(rh_cursor_get_position(rh_document_cursor(document)), >=, last);
        if (rh_cursor_get_position(rh_document_cursor(document)) == last)
            continue;
        last = rh_cursor_get_position(rh_document_cursor(document));
        rh_event_log_narrate(log, last - 1, rh_event_log_get_viewer(log), &remark);
        g_assert_cmpstr(remark.title, !=, "");
        g_assert_nonnull(rh_rig_find_label(rh_rig_find(window, RH_TYPE_MOVE_CARD), remark.title));
    }
    g_assert_cmpuint(last, ==, rh_event_log_get_length(log));
    g_assert_cmpuint(fingerprint(rh_board_get_scene(rh_rig_board(window))), ==, at_the_end);
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, head);
    rh_rig_close(window);
}

static void test_an_unfinished_game_records_its_help(gconstpointer game)
{
    g_autoptr(RhDocument) document = new_game_in_progress(game);
    RhWindow *window = rh_rig_open(document, RH_MODE_STUDY, WIDTH, HEIGHT);
    const guint undos = rh_document_get_undo_count(document);
    const guint head = rh_head_get_number(rh_document_head(document));

    g_assert_null(rh_rig_find_label(window, "Reveal"));
    g_assert_cmpuint(rh_document_get_hint_count(document), ==, 0);
    activate(window, "study.review");
    /* People who share a screen get no review before the end. */
    g_assert_cmpuint(rh_document_get_hint_count(document), ==,
                     rh_document_get_seat_count(document) == 1);

    rh_cursor_seek(rh_document_cursor(document),
                   rh_event_log_position_after(rh_document_get_log(document), 0));
    activate(window, "study.try");
    g_assert_nonnull(rh_rig_find_label(window, "Trying a variation"));
    g_assert_cmpuint(rh_document_get_undo_count(document), ==, undos + 1);
    rh_rig_play(document, "random", 1);
    activate(window, "win.study");
    g_assert_cmpuint(rh_cursor_get_shown(rh_document_cursor(document)), ==, 1);
    g_assert_nonnull(rh_rig_find_label(window, "Variation 1"));
    activate(window, "win.play");
    g_assert_cmpuint(rh_document_get_trying(document), ==, 1);
    activate(window, "win.study");
    activate(window, "study.back");
    g_assert_nonnull(rh_rig_find_label(window, "Real game"));
    activate(window, "win.play");
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, head);

    activate(window, "win.give-up");
    activate(window, "win.study");
    g_assert_cmpint(rh_rig_find_label(window, "Reveal") != NULL, ==,
                    rh_game_has_secrets(game) &&
                        !g_str_equal(((const RhGame *)game)->id, "freecell"));
    rh_rig_close(window);
}

static void test_a_menu_gives_the_keys_back(void)
{
    g_autoptr(RhDocument) document = new_game_in_progress(rh_games_find("klondike", NULL));
    RhWindow *window = rh_rig_open(document, RH_MODE_STUDY, WIDTH, HEIGHT);
    GtkWidget *share = gtk_widget_get_ancestor(GTK_WIDGET(rh_rig_find_label(window, "Share")),
                                               GTK_TYPE_MENU_BUTTON);

    g_assert_true(gtk_widget_grab_focus(share));
    gtk_menu_button_popup(GTK_MENU_BUTTON(share));
    rh_rig_settle(window);
    gtk_menu_button_popdown(GTK_MENU_BUTTON(share));
    rh_rig_settle(window);
    g_assert_true(gtk_root_get_focus(GTK_ROOT(window)) == rh_rig_find(window, RH_TYPE_TIMELINE));
    rh_rig_close(window);
}

static guint count_rows(RhNarrationRows *rows, RhRowKind kind)
{
    guint count = 0;

    for (guint i = 0; rh_narration_rows_get(rows, i); i++)
        count += rh_narration_rows_get(rows, i)->kind == kind;
    return count;
}

static void test_the_rows_tell_each_event_once(gconstpointer game)
{
    g_autoptr(RhDocument) document = new_game_in_progress(game);
    g_autoptr(RhNarrationRows) rows = rh_narration_rows_new(document);
    RhEventLog *log = rh_document_get_log(document);
    const guint length = rh_event_log_get_length(log);

    rh_narration_rows_update(rows, NULL, 0, RH_FILTER_ALL, "");
    for (guint index = 0; index < length; index++) {
        gboolean exact = FALSE;
        const RhRow *row =
            rh_narration_rows_get(rows, rh_narration_rows_find(rows, index + 1, &exact));

        g_assert_true(exact);
        g_assert_cmpuint(index - row->first, <, MAX(1, row->count));
    }

    rh_cursor_set_note(rh_document_cursor(document), length - 1, "<b>Ünusual</b> & odd");
    rh_narration_rows_update(rows, NULL, 0, RH_FILTER_NOTES, "");
    g_assert_cmpuint(count_rows(rows, RH_ROW_EVENT), ==, 1);
    rh_narration_rows_update(rows, NULL, 0, RH_FILTER_ALL, "üNUSUAL");
    g_assert_cmpuint(count_rows(rows, RH_ROW_EVENT), ==, 1);
    rh_narration_rows_update(rows, NULL, 0, RH_FILTER_ALL, "no such words");
    g_assert_null(rh_narration_rows_get(rows, 0));
}

/* With cards face down, it takes many games to find a loss that could have been foreseen, and in
 * games like Spider each review takes half a minute. */
static gboolean skips_for_time(const RhGame *game)
{
    if (!game->solver || !rh_game_has_secrets(game) || g_str_equal(game->id, "freecell") ||
        (rh_test_is_long() && rh_test_leads_family(game)))
        return FALSE;
    g_test_skip(rh_test_leads_family(game) ? "it is for the long run" : "its reviews are too slow");
    return TRUE;
}

/* Random play, until a game of it holds something to practise. */
static RhDocument *new_game_with_mistakes(const RhGame *game, RhReview **review)
{
    for (guint64 seed = 1;; seed++) {
        g_autoptr(RhDocument) document = rh_rig_new_game(game, seed, game->first_options);

        g_assert_cmpuint(seed, <, 30);
        rh_rig_play(document, "random", MAX_ACTIONS);
        rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
        g_clear_object(review);
        *review = rh_review_new(document, RH_MAIN_LINE);
        rh_review_wait(*review);

        g_autoptr(GPtrArray) chosen = rh_drill_choose(rh_review_get_report(*review), document, 0);

        if (chosen->len > 0)
            return g_steal_pointer(&document);
    }
}

static guint count_arrows(RhWindow *window, const char *kind)
{
    const GPtrArray *sprites = rh_board_get_scene(rh_rig_board(window))->sprites;
    guint count = 0;

    for (guint i = 0; i < sprites->len; i++)
        count += g_str_has_prefix(((const RhSprite *)sprites->pdata[i])->id, kind);
    return count;
}

static void answer(RhWindow *window, const RhActions *choice)
{
    g_assert_true(rh_head_play(rh_document_head(rh_window_get_document(window)), choice->items,
                               choice->len, RH_CHOOSER_PERSON, RH_GESTURE_NEW, NULL));
    while (rh_rig_find_label(window, "Weighing"))
        rh_rig_frame(window);
}

static void act_on_drill(RhWindow *window, const char *action)
{
    gtk_widget_activate_action(rh_rig_find(window, RH_TYPE_TRIAL_BAR), action, NULL);
    rh_rig_settle(window);
}

/* The aims and the clue are on show, and the clue goes when the aims are met. */
static void follow_the_aims(RhWindow *window, const RhLine *line, const RhFinding *finding)
{
    RhTurnAims aims;

    act_on_drill(window, "drill.retry");
    rh_tutoring_list_aims(line, finding, &finding->played, &(RhActions){0}, &aims);
    g_assert_cmpuint(aims.len, >, 0);
    for (guint i = 0; i < aims.len; i++)
        g_assert_nonnull(
            rh_rig_find_label(rh_rig_find(window, RH_TYPE_AIM_LIST), aims.items[i].goal));
    g_assert_null(rh_rig_find_label(window, aims.items[0].clue.detail));
    act_on_drill(window, "drill.clue");
    g_assert_nonnull(rh_rig_find_label(window, aims.items[0].clue.detail));
    answer(window, &(RhActions){.items = finding->better.items, .len = finding->better.len - 1});
    rh_rig_settle(window);
    g_assert_nonnull(rh_rig_find_label(window, "Every aim is met"));
}

/* Each step of the answer is told in its turn, and leaving it is told too. */
static void follow_the_answer(RhWindow *window, const RhLine *line, const RhFinding *finding)
{
    g_auto(RhActions) attempt = {0};

    act_on_drill(window, "drill.reveal");
    while (attempt.len < finding->better.len) {
        g_auto(RhActions) step = {0};
        RhRemark words = {0};

        rh_rig_settle(window);
        g_assert_true(rh_tutoring_next_step(line, finding, &attempt, &step, &words));
        g_assert_nonnull(rh_rig_find_label(window, words.title));
        g_assert_nonnull(rh_rig_find_label(window, "Play It"));
        answer(window, &step);
        rh_actions_extend(&attempt, &step);
    }
    g_assert_nonnull(rh_rig_find_label(window, "Right"));

    act_on_drill(window, "drill.retry");
    g_assert_null(rh_rig_find_label(window, "That leaves the answer"));
    answer(window, &(RhActions){.items = finding->played.items, .len = finding->played.len - 1});
    rh_rig_settle(window);
    g_assert_nonnull(rh_rig_find_label(window, "That leaves the answer"));
}

static void test_the_drill_hides_the_answer_and_accepts_it(gconstpointer game)
{
    if (skips_for_time(game))
        return;

    g_autoptr(RhReview) review = NULL;
    g_autoptr(RhDocument) document = new_game_with_mistakes(game, &review);
    g_autoptr(GPtrArray) chosen = rh_drill_choose(rh_review_get_report(review), document, 0);
    const RhFinding *finding = chosen->pdata[0];
    RhLesson lesson;

    /* It sets all that the Summary counts, but for giving up. */
    rh_review_sum_up(rh_review_get_report(review), 0, &lesson);
    g_assert_cmpuint(chosen->len + 1, >=,
                     lesson.by_grade[RH_GRADE_INACCURACY] + lesson.by_grade[RH_GRADE_MISTAKE] +
                         lesson.by_grade[RH_GRADE_BLUNDER]);

    const guint head = rh_head_get_number(rh_document_head(document));
    RhWindow *window = rh_rig_open(document, RH_MODE_PLAY, WIDTH, HEIGHT);

    rh_rig_await_label(window, "Practise");
    activate(window, "win.drill");
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, finding->action - 1);
    g_assert_true(rh_document_get_game(document)->evaluator->tutor ||
                  !rh_rig_find_label(window, finding->reason.title));
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(window), "hint"));
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(window), "study"));
    g_assert_null(rh_rig_find_label(window, finding->instead));
    g_assert_cmpuint(count_arrows(window, "better-move"), ==, 0);

    answer(window, &finding->played);
    g_assert_nonnull(rh_rig_find_label(window, "Not yet"));
    g_assert_nonnull(rh_rig_find_label(window, finding->reason.title));
    gtk_widget_activate_action(rh_rig_find(window, RH_TYPE_TRIAL_BAR), "drill.retry", NULL);
    answer(window, &finding->better);
    g_assert_nonnull(rh_rig_find_label(window, "Right"));
    if (rh_document_get_game(document)->evaluator->tutor) {
        follow_the_aims(window, rh_review_get_report(review)->line, finding);
        follow_the_answer(window, rh_review_get_report(review)->line, finding);
    }
    gtk_widget_activate_action(rh_rig_find(window, RH_TYPE_TRIAL_BAR), "drill.end", NULL);
    g_assert_cmpuint(rh_head_get_number(rh_document_head(document)), ==, head);
    rh_rig_close(window);
}

static void play_texts(RhDocument *document, const char *actions)
{
    g_auto(GStrv) texts = g_strsplit(actions, "; ", -1);

    for (char **text = texts; *text; text++)
        g_assert_true(rh_test_document_play_text(document, *text, NULL));
}

/* Its twelfth action begins a turn that leaves a hopper undelivered. */
static RhDocument *new_short_shift(void)
{
    const RhGame *game = rh_games_find("station-master", NULL);
    RhDocument *document = rh_rig_new_game(game, 783630160, game->first_options);

    play_texts(document, "draw; play train-2; end; place reefer empty; place hopper loaded; pass; "
                         "switch; end; place hopper loaded; pass; switch; move 8 B4; "
                         "drop 8 west 2; end");
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
    return document;
}

static void test_an_accepted_turn_shows_the_aim_that_it_missed(void)
{
    g_autoptr(RhDocument) document = new_short_shift();
    RhWindow *window = rh_rig_open(document, RH_MODE_PLAY, WIDTH, HEIGHT);

    rh_rig_await_label(window, "Practise");
    g_action_group_activate_action(
        G_ACTION_GROUP(window), "practise",
        g_variant_new_uint32(rh_event_log_position_after(rh_document_get_log(document), 11)));
    play_texts(document, "move 8 B4; drop 8 west 2; move 8 C4; end");
    while (rh_rig_find_label(window, "Weighing"))
        rh_rig_frame(window);
    g_assert_nonnull(rh_rig_find_label(window, "Good enough, though an aim is missed"));
    g_assert_nonnull(rh_rig_find_label(rh_rig_find(window, RH_TYPE_AIM_LIST), "loaded hopper"));
    rh_rig_close(window);
}

static graphene_rect_t bounds_of(RhWindow *window, GType type)
{
    graphene_rect_t bounds;

    g_assert_true(
        gtk_widget_compute_bounds(rh_rig_find(window, type), GTK_WIDGET(window), &bounds));
    return bounds;
}

static void test_a_mistake_is_shown_and_played_out(gconstpointer game)
{
    if (skips_for_time(game))
        return;

    g_autoptr(RhReview) review = NULL;
    g_autoptr(RhDocument) document = new_game_with_mistakes(game, &review);
    g_autoptr(GPtrArray) chosen = rh_drill_choose(rh_review_get_report(review), document, 0);
    const RhFinding *finding = chosen->pdata[0];
    RhWindow *window = rh_rig_open(document, RH_MODE_STUDY, WIDTH, HEIGHT);
    RhCursor *cursor = rh_document_cursor(document);

    rh_rig_await_label(window, "What cost most");
    rh_cursor_seek(cursor, 0);
    rh_rig_settle(window);

    const graphene_rect_t card = bounds_of(window, RH_TYPE_MOVE_CARD);

    rh_cursor_seek(cursor, finding->first_event);
    rh_rig_settle(window);

    const graphene_rect_t with_finding = bounds_of(window, RH_TYPE_MOVE_CARD);

    g_assert_true(graphene_rect_equal(&card, &with_finding));
    g_assert_nonnull(rh_rig_find_label(window, finding->headline));
    g_assert_nonnull(rh_rig_find_label(window, finding->instead));
    g_assert_cmpuint(count_arrows(window, "played-move") + count_arrows(window, "better-move"), ==,
                     finding->arrows.len);

    activate(window, "study.better");
    rh_rig_await_label(window, "Better line");
    g_assert_cmpuint(rh_cursor_get_shown(cursor), ==, RH_PREVIEW_LINE);
    activate(window, "study.back");
    g_assert_cmpuint(rh_cursor_get_position(cursor), ==, finding->first_event);
    activate(window, "win.watch-rival");
    g_assert_cmpuint(rh_event_log_get_action_count(rh_document_get_log(document)), ==,
                     rh_review_get_report(review)->rival_line->len > 0
                         ? rh_review_get_report(review)->rival_line->len
                         : rh_review_get_report(review)->line->action_count);
    rh_rig_close(window);
}

static void test_a_phone_has_room_for_the_board(void)
{
    g_autoptr(RhDocument) document = new_game_in_progress(rh_test_sample_games()[0]);

    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);

    RhWindow *window = rh_rig_open(document, RH_MODE_STUDY, 360, 720);

    rh_rig_await_label(window, "Board");
    /* The header bar had held it wider until it was narrow. */
    gtk_window_set_default_size(GTK_WINDOW(window), 360, 720);
    for (int frame = 0; gtk_widget_get_width(GTK_WIDGET(window)) > 360; frame++) {
        g_assert_cmpint(frame, <, 250);
        rh_rig_settle(window);
    }
    rh_rig_settle(window);
    g_assert_cmpfloat(bounds_of(window, RH_TYPE_BOARD).size.height, >=, 315);
    rh_rig_close(window);
}

static void test_a_phone_drops_the_score_for_practice(void)
{
    g_autoptr(RhDocument) document = new_short_shift();
    RhWindow *window = rh_rig_open(document, RH_MODE_PLAY, 360, 720);

    rh_rig_await_label(window, "Practise");
    activate(window, "win.drill");
    g_assert_nonnull(rh_rig_find(window, RH_TYPE_AIM_LIST));
    g_assert_null(rh_rig_find(window, RH_TYPE_SCOREBOARD));
    act_on_drill(window, "drill.end");
    activate(window, "study.try");
    g_assert_nonnull(rh_rig_find(window, RH_TYPE_SCOREBOARD));
    rh_rig_close(window);
}

static void test_an_opened_file_joins_the_library(void)
{
    g_autoptr(RhDocument) played = new_game_in_progress(rh_test_sample_games()[0]);
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "from a friend", NULL);

    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_assert_true(rh_game_file_save_as(rh_game_file_of(played), path, NULL));

    g_autoptr(RhDocument) document = rh_store_open(path, rh_games(), NULL);
    RhWindow *window = rh_rig_open(document, RH_MODE_STUDY, WIDTH, HEIGHT);

    activate(window, "win.add-to-library");
    while (rh_window_get_document(window) == document)
        rh_rig_frame(window);

    RhDocument *copy = rh_window_get_document(window);

    g_assert_true(g_str_has_prefix(rh_game_file_get_path(rh_game_file_of(copy)),
                                   rh_library_get_folder(rh_library())));
    g_assert_cmpuint(rh_head_get_number(rh_document_head(copy)), ==,
                     rh_head_get_number(rh_document_head(played)));
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(window), "add-to-library"));
    g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS));
    rh_rig_close(window);
}

static void test_the_focus_leaves_a_note_that_is_disabled(gconstpointer game)
{
    g_autoptr(RhDocument) document = new_game_in_progress(game);
    RhWindow *window = rh_rig_open(document, RH_MODE_STUDY, WIDTH, HEIGHT);

    activate(window, "study.note");
    g_assert_true(GTK_IS_TEXT(gtk_window_get_focus(GTK_WINDOW(window))));
    rh_cursor_seek(rh_document_cursor(document), 0);
    rh_rig_settle(window);
    g_assert_true(RH_IS_TIMELINE(gtk_window_get_focus(GTK_WINDOW(window))));
    rh_rig_close(window);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_rig_start();
    rh_rig_add_for_each_game("scrubber", test_the_board_and_the_words_follow_the_scrubber);
    rh_rig_add_for_each_game("help", test_an_unfinished_game_records_its_help);
    rh_rig_add_for_each_game("rows", test_the_rows_tell_each_event_once);
    rh_rig_add_for_each_game("drill", test_the_drill_hides_the_answer_and_accepts_it);
    rh_rig_add_for_each_game("mistake", test_a_mistake_is_shown_and_played_out);
    g_test_add_func("/study/missed-aim", test_an_accepted_turn_shows_the_aim_that_it_missed);
    g_test_add_func("/study/menu-focus", test_a_menu_gives_the_keys_back);
    g_test_add_func("/study/phone", test_a_phone_has_room_for_the_board);
    g_test_add_func("/study/phone-practice", test_a_phone_drops_the_score_for_practice);
    g_test_add_func("/study/add-to-library", test_an_opened_file_joins_the_library);
    rh_rig_add_for_each_game("note-focus", test_the_focus_leaves_a_note_that_is_disabled);
    return g_test_run();
}
