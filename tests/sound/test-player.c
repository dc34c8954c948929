/* Plays into a sound server of its own, and records what its null sink gets. */
#include "sound/effects.h"
#include "sound/player.h"

#include <gio/gio.h>
#include <math.h>

enum { PATIENCE_SECONDS = 60, NOISE_FLOOR = 200 };

/* The socket's file is there before the server listens. */
static gboolean is_listening(const char *socket_path)
{
    g_autoptr(GSocketAddress) address = g_unix_socket_address_new(socket_path);
    g_autoptr(GSocket) probe = g_socket_new(G_SOCKET_FAMILY_UNIX, G_SOCKET_TYPE_STREAM, 0, NULL);

    return g_socket_connect(probe, address, NULL, NULL);
}

static GSubprocess *start_server(const char *socket_path)
{
    g_autofree char *protocol =
        g_strdup_printf("module-native-protocol-unix socket=%s auth-anonymous=1", socket_path);
    GSubprocess *server = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "pulseaudio", "-n", "--daemonize=no",
        "--use-pid-file=no", "--exit-idle-time=60", "-L",
        "module-null-sink sink_name=out rate=48000 channels=1", "-L", protocol, NULL);

    for (int i = 0; i < PATIENCE_SECONDS * 20 && !is_listening(socket_path); i++)
        g_usleep(G_USEC_PER_SEC / 20);
    return server;
}

static gint16 hear(GDataInputStream *heard)
{
    g_autoptr(GError) error = NULL;
    const gint16 sample = g_data_input_stream_read_int16(heard, NULL, &error);

    g_assert_no_error(error);
    return sample;
}

/* The energy of the next sound, in the units of a clip. Gaps on a busy computer add none, and
 * until there has been `least` a silence is taken for one. */
static double hear_energy(GDataInputStream *heard, double least)
{
    double energy = 0;
    int waited = 0;

    while (ABS(hear(heard)) < NOISE_FLOOR)
        g_assert_cmpint(waited++, <, PATIENCE_SECONDS * RH_SAMPLE_RATE);
    for (int quiet = 0; quiet < (energy < least ? PATIENCE_SECONDS : 2) * RH_SAMPLE_RATE;) {
        const gint16 sample = hear(heard);

        energy += pow((double)sample / G_MAXINT16, 2);
        quiet = sample ? 0 : quiet + 1;
    }
    return energy;
}

static void test_an_effect_reaches_the_sink(void)
{
    g_autofree char *program = g_find_program_in_path("pulseaudio");

    if (!program) {
        g_test_skip("pulseaudio is not installed");
        return;
    }

    g_autoptr(GSubprocess) server = start_server(g_getenv("PULSE_SERVER"));
    g_autoptr(GSubprocess) recorder = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "parec", "-d", "out.monitor", "--format=s16be",
        "--rate=48000", "--channels=1", "--latency-msec=20", NULL);
    g_autoptr(GDataInputStream) heard =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(recorder));
    g_autoptr(RhClip) whistle = rh_effect_make(RH_SOUND_WHISTLE);
    double expected = 0;

    for (guint i = 0; i < whistle->length; i++)
        expected += pow(whistle->samples[i], 2);
    hear(heard);
    rh_player_set_effects_volume(1);
    rh_player_play(RH_SOUND_WHISTLE);

    const double energy = hear_energy(heard, 0.8 * expected);

    g_subprocess_force_exit(recorder);
    g_subprocess_force_exit(server);
    g_subprocess_wait(server, NULL, NULL);
    g_assert_cmpfloat_with_epsilon(energy / expected, 1, 0.2);
}

static void test_no_server_is_silent(void)
{
    if (g_test_subprocess()) {
        rh_player_set_effects_volume(1);
        rh_player_set_ambience_volume(1);
        rh_player_play(RH_SOUND_WIN);
        g_usleep(G_USEC_PER_SEC / 3);
        return;
    }
    g_test_trap_subprocess(NULL, 0, 0);
    g_test_trap_assert_passed();
    g_test_trap_assert_stderr("");
}

int main(int argc, char **argv)
{
    /* The home folder is a throw-away one. */
    g_autofree char *socket_path = g_build_filename(g_get_home_dir(), "sound.socket", NULL);

    g_setenv("PULSE_SERVER", socket_path, TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sound/no-server", test_no_server_is_silent);
    g_test_add_func("/sound/null-sink", test_an_effect_reaches_the_sink);
    return g_test_run();
}
