#include "sound/player.h"

#include "sound/mixer.h"

#include <gmodule.h>
#include <pulse/simple.h>

enum {
    BLOCK_SAMPLES = RH_SAMPLE_RATE / 100,
    BUFFERED_BLOCKS = 4,
    LINGER_BLOCKS = 300, /* of silence, so that a run of moves does not reopen the stream */
    RETRY_SECONDS = 5,
};

typedef struct {
    double effects;
    double ambience;
    guint sounds; /* a bit for each that is yet to start */
} Orders;

static struct {
    GMutex lock;
    GCond changed;
    Orders orders;
    gboolean started;
} shared;

/* Looked up at run time: loading libpulse and its codecs would slow every start. */
static struct {
    __typeof__(pa_simple_new) *open;
    __typeof__(pa_simple_write) *write;
    __typeof__(pa_simple_free) *close;
} pulse;

static gboolean load_pulse(void)
{
    GModule *module = g_module_open("libpulse-simple.so.0", G_MODULE_BIND_LOCAL);

    return module && g_module_symbol(module, "pa_simple_new", (gpointer *)&pulse.open) &&
           g_module_symbol(module, "pa_simple_write", (gpointer *)&pulse.write) &&
           g_module_symbol(module, "pa_simple_free", (gpointer *)&pulse.close);
}

static pa_simple *open_stream(void)
{
    static const pa_sample_spec format = {PA_SAMPLE_S16NE, RH_SAMPLE_RATE, 1};
    static const pa_buffer_attr buffer = {
        G_MAXUINT32, sizeof(gint16) * BUFFERED_BLOCKS * BLOCK_SAMPLES, G_MAXUINT32, G_MAXUINT32};

    return pulse.open(NULL, "Roundhouse", PA_STREAM_PLAYBACK, NULL, "Roundhouse", &format, NULL,
                      &buffer, NULL);
}

static void wait_for_orders(void)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&shared.lock);

    while (!shared.orders.sounds && shared.orders.ambience == 0)
        g_cond_wait(&shared.changed, &shared.lock);
}

static Orders take_orders(void)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&shared.lock);
    const Orders orders = shared.orders;

    shared.orders.sounds = 0;
    return orders;
}

/* Returns when all has been quiet for a while, or FALSE if the server fails. */
static gboolean feed(pa_simple *stream, RhMixer *mixer)
{
    for (int quiet = 0; quiet < LINGER_BLOCKS; quiet = rh_mixer_is_silent(mixer) ? quiet + 1 : 0) {
        const Orders orders = take_orders();
        gint16 block[BLOCK_SAMPLES];

        rh_mixer_set_volumes(mixer, orders.effects, orders.ambience);
        for (RhSound sound = 0; sound < RH_SOUND_COUNT; sound++) {
            if (orders.sounds & 1U << sound)
                rh_mixer_play(mixer, sound);
        }
        rh_mixer_render(mixer, block, BLOCK_SAMPLES);
        if (pulse.write(stream, block, sizeof block, NULL) < 0)
            return FALSE;
    }
    return TRUE;
}

static gpointer run(gpointer data)
{
    if (!load_pulse())
        return NULL;

    g_autoptr(RhMixer) mixer = rh_mixer_new();

    for (;;) {
        wait_for_orders();

        pa_simple *stream = open_stream();
        const gboolean played = stream && feed(stream, mixer);

        if (stream)
            pulse.close(stream);
        if (!played) {
            g_usleep((gulong)RETRY_SECONDS * G_USEC_PER_SEC);
            take_orders(); /* Their moment has passed. */
        }
    }
}

/* Call with the lock held. */
static void wake(void)
{
    if (!shared.started)
        g_thread_unref(g_thread_new("sound", run, NULL));
    shared.started = TRUE;
    g_cond_signal(&shared.changed);
}

void rh_player_set_effects_volume(double volume)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&shared.lock);

    shared.orders.effects = volume;
}

void rh_player_set_ambience_volume(double volume)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&shared.lock);

    shared.orders.ambience = volume;
    if (volume > 0)
        wake();
}

void rh_player_play(RhSound sound)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&shared.lock);

    if (sound == RH_SOUND_NONE || shared.orders.effects == 0)
        return;
    shared.orders.sounds |= 1U << sound;
    wake();
}
