#include "store/fixture.h"
#include "log/clock.h"
#include "log/cursor.h"
#include "log/head.h"
#include "log/labels.h"
#include "store/game-file.h"
#include "support/documents.h"
#include "support/family.h"

#include <stdio.h>

enum { SEED = 7 };

typedef struct {
    RhGameTest test;
    const RhGame *game;
} Case;

static void run_case(gconstpointer data)
{
    const Case *each = data;

    rh_test_empty_home();
    each->test(each->game);
}

static int most_seats(const RhGame *game)
{
    const RhOptions options = rh_options_default(game->options);
    const int index = rh_options_find(&options, RH_OPTION_SEATS);

    return index < 0 ? 1 : game->options[index].max;
}

static void add_cases(const char *name, RhGameTest test, int seats)
{
    for (const RhGame *const *game = rh_test_sample_games(); *game; game++) {
        g_autofree char *path = g_strdup_printf("/%s/%s", name, (*game)->id);
        const Case each = {test, *game};

        if (most_seats(*game) >= seats)
            g_test_add_data_func_full(path, g_memdup2(&each, sizeof each), run_case, g_free);
    }
}

void rh_fixture_add(const char *name, RhGameTest test)
{
    add_cases(name, test, 1);
}

void rh_fixture_add_with_company(const char *name, RhGameTest test)
{
    add_cases(name, test, 2);
}

static RhDocument *new_document(RhSetup *setup, const RhSeat *seats)
{
    g_autoptr(GError) error = NULL;
    RhDocument *document = rh_store_new_game(setup, seats, "Player", NULL, &error);

    g_assert_no_error(error);
    return document;
}

RhDocument *rh_fixture_new(const RhGame *game)
{
    g_autoptr(RhSetup) setup = rh_test_setup(game, SEED, NULL);

    return new_document(setup, NULL);
}

RhDocument *rh_fixture_new_pair(const RhGame *game, const char *first_bot, const char *second_bot)
{
    const RhOptions options = rh_options_default(game->options);
    const int count = MAX(2, game->options[rh_options_find(&options, RH_OPTION_SEATS)].min);
    g_autofree char *setting = g_strdup_printf(RH_OPTION_SEATS "=%d", count);
    g_autoptr(RhSetup) setup = rh_test_setup(game, SEED, setting);
    RhSeat seats[RH_MAX_SEATS] = {{first_bot, "West"}, {second_bot, "East"}};

    for (int seat = 2; seat < count; seat++)
        seats[seat].bot = second_bot;
    return new_document(setup, seats);
}

RhDocument *rh_fixture_new_saved(const RhGame *game, const char *path, guint actions)
{
    RhDocument *document = rh_fixture_new(game);

    g_assert_true(rh_game_file_save_as(rh_game_file_of(document), path, NULL));
    rh_fixture_play(document, actions);
    return document;
}

RhDocument *rh_fixture_open(const char *path)
{
    g_autoptr(GError) error = NULL;
    RhDocument *document = rh_store_open(path, rh_games(), &error);

    g_assert_no_error(error);
    return document;
}

static RhAction pick(const RhGame *game, const RhState *state, guint number, guint salt)
{
    g_auto(RhActions) legal = {0};
    RhRng rng = rh_rng_derived(number, salt);

    game->legal(state, &legal);
    g_assert_cmpuint(legal.len, >, 0);
    return legal.items[rh_rng_below(&rng, legal.len)];
}

RhAction rh_fixture_pick(RhDocument *document, guint salt)
{
    return pick(rh_document_get_game(document), rh_head_get_state(rh_document_head(document)),
                rh_head_get_number(rh_document_head(document)), salt);
}

void rh_fixture_play(RhDocument *document, guint count)
{
    for (guint i = 0; i < count; i++) {
        const RhAction action = rh_fixture_pick(document, 0);

        g_assert_true(rh_test_document_play(document, &action, NULL));
    }
}

void rh_fixture_play_other(RhDocument *document, const RhAction *avoid)
{
    g_auto(RhActions) legal = {0};

    legal.len = 0;
    rh_document_get_game(document)->legal(rh_head_get_state(rh_document_head(document)), &legal);
    g_assert_cmpuint(legal.len, >, 1);
    g_assert_true(rh_test_document_play(
        document, &legal.items[rh_action_equal(&legal.items[0], avoid)], NULL));
}

RhActions rh_fixture_plan(RhDocument *document, guint count)
{
    const RhGame *game = rh_document_get_game(document);
    g_autoptr(RhState) state =
        rh_game_view(rh_document_get_game(document), rh_head_get_state(rh_document_head(document)),
                     RH_ALL_SEEING);
    RhActions plan = {0};

    for (guint i = 0; i < count; i++) {
        rh_actions_add(&plan,
                       pick(game, state, rh_head_get_number(rh_document_head(document)) + i, 0));
        g_assert_true(rh_game_play(game, state, &plan.items[i], NULL, NULL));
    }
    return plan;
}

void rh_fixture_finish(RhDocument *document)
{
    const RhGame *game = rh_document_get_game(document);
    g_auto(RhActions) line = {0};
    RhSearch search = {.rng = rh_rng_seeded(SEED)};

    /* Random play never ends a patience. */
    if (game->solver && game->stalled)
        g_assert_cmpint(
            game->solver->solve(rh_head_get_state(rh_document_head(document)), &search, &line), ==,
            RH_VERDICT_WINNABLE);
    for (guint i = 0; i < line.len; i++)
        g_assert_true(rh_test_document_play(document, &line.items[i], NULL));
    while (!rh_head_is_finished(rh_document_head(document)))
        rh_fixture_play(document, 1);
}

void rh_fixture_use_everything(RhDocument *document)
{
    rh_fixture_play(document, 5);
    g_assert_true(rh_head_undo(rh_document_head(document)) &&
                  rh_head_undo(rh_document_head(document)));
    g_assert_true(rh_head_redo(rh_document_head(document)));
    rh_test_document_add_time(document, 4000);
    rh_fixture_play(document, 2);
    rh_document_record_help(document, RH_HELP_HINT);
    rh_cursor_set_note(rh_document_cursor(document), 1,
                       "Why <b>here</b>?\n\t“Because” \\ \"so\" 🚂");
    rh_document_set_title(document, "Évening game");
    rh_document_set_starred(document, TRUE);

    const guint variation = rh_document_try_from(document, 2);

    rh_fixture_play(document, 2);
    rh_document_name_variation(document, variation, "Another way");
    rh_document_stop_trying(document);
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
    g_assert_true(rh_head_undo(rh_document_head(document)));
    rh_test_document_add_time(document, 2000);
    g_assert_true(rh_game_file_flush(rh_game_file_of(document), NULL));
}

char *rh_fixture_position(RhDocument *document)
{
    const RhSetup *setup = rh_document_get_setup(document);
    const RhState *state = rh_head_get_state(rh_document_head(document));
    g_autofree guint8 *bytes = g_memdup2(state, setup->game->state_size);

    /* The pointer to its rules is all that may differ between two equal states. */
    for (gsize at = 0; at + sizeof(gpointer) <= setup->game->state_size; at += sizeof(gpointer)) {
        if (memcmp(bytes + at, &setup->rules, sizeof(gpointer)) == 0)
            memset(bytes + at, 0, sizeof(gpointer));
    }
    return g_compute_checksum_for_data(G_CHECKSUM_MD5, bytes, setup->game->state_size);
}

void rh_fixture_assert_position(RhDocument *document, const char *position)
{
    g_autofree char *found = rh_fixture_position(document);

    g_assert_cmpstr(found, ==, position);
}

static void portray_line(RhDocument *document, guint variation, GString *text)
{
    g_autoptr(RhLine) line = rh_document_copy_line(document, variation);

    for (guint number = 1; number <= line->action_count; number++) {
        const RhPlayedAction *record = &line->actions[number];

        g_string_append_printf(text, "%s (seat %d, by %d, gesture %d, line %u, %u ms, %u events); ",
                               record->text, record->seat, record->chooser, record->starts_gesture,
                               record->variation, record->ms, record->event_count);
    }
}

char *rh_fixture_portrait(RhDocument *document)
{
    RhEventLog *log = rh_document_get_log(document);
    g_autoptr(GArray) variations = rh_document_list_variations(document);
    g_autofree char *position = rh_fixture_position(document);
    const char *title = rh_document_get_title(document);
    GString *text = g_string_new(position);

    g_string_append_printf(
        text, " “%s” star %d, given up %d, redo %d, %u undos, %u hints, %u s: ", title ? title : "",
        rh_test_document_is_starred(document), rh_head_is_given_up(rh_document_head(document)),
        rh_head_can_redo(rh_document_head(document)), rh_document_get_undo_count(document),
        rh_document_get_hint_count(document), rh_clock_get_seconds(rh_document_clock(document)));
    portray_line(document, RH_MAIN_LINE, text);
    for (guint index = 0; index < rh_event_log_get_length(log); index++) {
        if (rh_event_log_get_note(log, index))
            g_string_append_printf(text, "note %u: %s; ", index, rh_event_log_get_note(log, index));
    }
    for (guint i = 0; i < variations->len; i++) {
        const RhVariation *each = &g_array_index(variations, RhVariation, i);

        g_string_append_printf(text, "variation “%s”, hidden %d, given up %d: ",
                               each->name ? each->name : "", each->hidden, each->given_up);
        portray_line(document, each->id, text);
    }
    return g_string_free(text, FALSE);
}

void rh_fixture_assert_holds(const char *path, RhDocument *document)
{
    g_autoptr(RhDocument) opened = rh_fixture_open(path);
    g_autofree char *found = rh_fixture_portrait(opened);
    g_autofree char *expected = rh_fixture_portrait(document);

    g_assert_cmpstr(rh_game_file_get_report(rh_game_file_of(opened))->damage, ==, NULL);
    g_assert_cmpuint(rh_game_file_get_report(rh_game_file_of(opened))->torn_line, ==, 0);
    g_assert_cmpstr(found, ==, expected);
}

char *rh_fixture_path(const char *name)
{
    return g_build_filename(g_get_home_dir(), name, NULL);
}

char *rh_fixture_read(const char *path)
{
    char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

void rh_fixture_write(const char *path, const char *text, gssize length)
{
    const gsize size = length < 0 ? strlen(text) : (gsize)length;
    FILE *file = fopen(path, "wb");

    g_assert_nonnull(file);
    g_assert_cmpuint(fwrite(text, 1, size, file), ==, size);
    g_assert_cmpint(fclose(file), ==, 0);
}

void rh_fixture_assert_text(const char *path, const char *text)
{
    g_autofree char *found = rh_fixture_read(path);

    g_assert_cmpstr(found, ==, text);
}

void rh_fixture_edit(const char *path, guint number, const char *old, const char *replacement)
{
    g_autofree char *text = rh_fixture_read(path);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GString *line = g_string_new(lines[number - 1]);

    g_assert_cmpuint(g_string_replace(line, old, replacement, 1), ==, 1);
    g_free(lines[number - 1]);
    lines[number - 1] = g_string_free(line, FALSE);

    g_autofree char *edited = g_strjoinv("\n", lines);

    rh_fixture_write(path, edited, -1);
}

guint rh_fixture_count_files(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    guint count = 0;

    for (const char *name; listing && (name = g_dir_read_name(listing));)
        count += name[0] != '.';
    return count;
}

void rh_fixture_assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        g_error("“%s” does not contain “%s”", text ? text : "(nothing)", part);
}

static void mirror_cb(GListModel *list, guint first, guint removed, guint added, gpointer mirror)
{
    g_ptr_array_remove_range(mirror, first, removed);
    for (guint index = first; index < first + added; index++)
        g_ptr_array_insert(mirror, (int)index, g_list_model_get_item(list, index));
}

static void free_mirror(gpointer mirror, GClosure *closure)
{
    g_ptr_array_unref(mirror);
}

const GPtrArray *rh_fixture_mirror(GListModel *list)
{
    GPtrArray *mirror = g_ptr_array_new_with_free_func(g_object_unref);

    mirror_cb(list, 0, 0, g_list_model_get_n_items(list), mirror);
    g_signal_connect_data(list, "items-changed", G_CALLBACK(mirror_cb), mirror, free_mirror, 0);
    return mirror;
}

void rh_fixture_assert_mirrored(GListModel *list, const GPtrArray *mirror)
{
    g_assert_cmpuint(mirror->len, ==, g_list_model_get_n_items(list));
    for (guint index = 0; index <= mirror->len; index++) {
        g_autoptr(GObject) item = g_list_model_get_item(list, index);

        g_assert_true(item == (index < mirror->len ? mirror->pdata[index] : NULL));
    }
}

void rh_fixture_count(guint *count)
{
    ++*count;
}

void rh_fixture_keep_result(GObject *source, GAsyncResult *result, gpointer data)
{
    *(GAsyncResult **)data = g_object_ref(result);
}

void rh_fixture_await(GAsyncResult **result)
{
    while (!*result)
        g_main_context_iteration(NULL, TRUE);
}
