#include "fuzz/exercise.h"
#include "fuzz/targets.h"
#include "games/registry.h"
#include "store/format/reader.h"

static void exercise_line(const RhGameData *game_data, guint variation)
{
    const RhGame *game = game_data->tree.setup->game;
    g_autoptr(RhLine) line =
        rh_tree_copy_line(&game_data->tree, rh_game_data_branch(game_data, variation)->head);
    g_autoptr(RhState) state = rh_setup_blank(line->setup);
    g_autoptr(RhState) halfway = rh_line_state_at(line, line->events->len / 2);

    rh_fuzz_tell(game, state, line->events, variation % 2 ? RH_ALL_SEEING : 0);
    rh_fuzz_inspect(game, halfway);
    rh_fuzz_inspect(game, state);
    rh_fuzz_play_on(game, state, 12);
}

void rh_fuzz_log(const char *bytes, gsize length)
{
    g_autoptr(GError) error = NULL;
    RhReading reading;

    if (!rh_reader_read(bytes, length, rh_games(), &reading, &error)) {
        rh_fuzz_check_message(error->message);
        return;
    }

    g_autoptr(RhGameData) game_data = reading.data;
    g_autofree char *damage = (char *)reading.report.damage;

    g_free(reading.id);
    rh_offsets_clear(&reading.offsets);
    if (damage)
        rh_fuzz_check_message(damage);
    g_assert_cmpuint(reading.sound_length, <=, length);
    g_assert_cmpint(reading.sound_length < length, ==, damage || reading.report.torn_line);
    for (guint variation = 0; variation < MIN(game_data->branches->len, 3); variation++)
        exercise_line(game_data, variation);
}
