#include "store/limit-files.h"
#include "store/game-file.h"
#include "support/documents.h"

#include "engine/json.h"
#include "store/files.h"

#include <stdio.h>

static void append_bytes(const char *path, char byte, gsize count)
{
    FILE *file = fopen(path, "ab");
    char block[1 << 16];

    g_assert_nonnull(file);
    memset(block, byte, sizeof block);
    while (count > 0) {
        const gsize written = fwrite(block, 1, MIN(count, sizeof block), file);

        g_assert_cmpuint(written, >, 0);
        count -= written;
    }
    g_assert_cmpint(fclose(file), ==, 0);
}

static void pad_to(const char *path, gsize size)
{
    g_autofree char *text = rh_fixture_read(path);

    append_bytes(path, '\n', size - strlen(text));
}

void rh_limits_write_padded_log(const RhGame *game, const char *path, gsize size)
{
    g_object_unref(rh_fixture_new_saved(game, path, 2));
    pad_to(path, size);
}

static void write_log(const RhGame *game, const char *path, gsize excess)
{
    rh_limits_write_padded_log(game, path, RH_MAX_LOG_BYTES + excess);
}

static void write_line(const RhGame *game, const char *path, gsize excess)
{
    static const char start[] = "{\"type\":\"star\",\"starred\":true,\"x\":\"";

    g_object_unref(rh_fixture_new_saved(game, path, 2));

    g_autofree char *text = rh_fixture_read(path);
    g_autofree char *begun = g_strconcat(text, start, NULL);

    rh_fixture_write(path, begun, -1);
    append_bytes(path, 'x', RH_JSON_MAX_BYTES + excess - strlen(start) - 2);
    append_bytes(path, '"', 1);
    append_bytes(path, '}', 1);
}

static void write_nesting(const RhGame *game, const char *path, gsize excess)
{
    g_autofree char *opening = g_strnfill(RH_JSON_MAX_DEPTH - 1 + excess, '[');
    g_autofree char *closing = g_strnfill(RH_JSON_MAX_DEPTH - 1 + excess, ']');
    g_autofree char *member = g_strconcat("{\"x\":", opening, closing, ",", NULL);

    g_object_unref(rh_fixture_new_saved(game, path, 2));
    rh_fixture_edit(path, 2, "{", member);
}

static void write_seed(const RhGame *game, const char *path, gsize excess)
{
    g_autoptr(RhSetup) setup = rh_test_setup(game, RH_MAX_SEED, NULL);
    g_autoptr(RhDocument) document = rh_store_new_game(setup, NULL, NULL, NULL, NULL);
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, RH_MAX_SEED + excess);

    g_assert_true(rh_game_file_save_as(rh_game_file_of(document), path, NULL));
    g_clear_object(&document);
    rh_fixture_edit(path, 1, "9007199254740991", seed);
}

static char *read_log(const RhGame *game, const char *path)
{
    g_autoptr(GError) error = NULL;
    RhFileReport report;

    if (!rh_test_document_verify(path, rh_games(), &report, &error))
        return g_strdup(error->message);
    g_assert_cmpuint(report.torn_line, ==, 0);
    return NULL;
}

/* A deal for a game that takes one, or else its default content. */
static void write_content(const RhGame *game, const char *path, gsize excess)
{
    g_autoptr(RhSetup) setup = rh_test_setup(game, 1, NULL);
    g_autofree char *text = game->content->without_chance
                                ? rh_test_read("tests/fuzz/corpus/deal/one.txt")
                                : json_to_string(setup->content, TRUE);

    rh_fixture_write(path, text, -1);
    pad_to(path, RH_JSON_MAX_BYTES + excess);
}

static char *read_content(const RhGame *game, const char *path)
{
    const RhOptions options = rh_options_default(game->options);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = rh_file_read_content(path, &error);
    g_autoptr(RhSetup) setup = text ? rh_setup_new(game, 1, &options, text, &error) : NULL;
    g_autoptr(RhDocument) document =
        setup ? rh_store_new_game(setup, NULL, NULL, NULL, &error) : NULL;

    return document ? NULL : g_strdup(error->message);
}

const RhLimit rh_limits[] = {
    {"log", "64 MiB", write_log, read_log},
    {"line", "1 MiB", write_line, read_log},
    {"nesting", "32", write_nesting, read_log},
    {"seed", "9007199254740991", write_seed, read_log},
    {"content", "1 MiB", write_content, read_content},
    {0},
};
