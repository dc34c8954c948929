#include "app/board/easel.h"

struct RhDrawing {
    RhSprite sprite; /* only what its picture depends on */
    RhTheme theme;
    double scale;
    gboolean abandoned;
    cairo_surface_t *image;
    double margin;
};

static GMutex lock;
static GCond finished;

static void clear_drawing(gpointer data)
{
    RhDrawing *self = data;

    rh_sprite_clear_picture(&self->sprite);
    g_clear_pointer(&self->image, cairo_surface_destroy);
}

static void draw_in_thread(gpointer data, gpointer unused)
{
    RhDrawing *self = data;

    if (!g_atomic_int_get(&self->abandoned)) {
        cairo_surface_t *image =
            rh_sprite_to_image(&self->sprite, &self->theme, self->scale, &self->margin);
        g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

        self->image = image;
        g_cond_signal(&finished);
    }
    g_atomic_rc_box_release_full(self, clear_drawing);
}

RhDrawing *rh_drawing_start(const RhSprite *sprite, const RhTheme *theme, double scale)
{
    /* One thread for good, since each thread that draws text loads the fonts anew. */
    static GThreadPool *thread;
    RhDrawing *self = g_atomic_rc_box_new(RhDrawing);

    *self = (RhDrawing){rh_sprite_copy_picture(sprite), *theme, scale};
    if (!thread)
        thread = g_thread_pool_new(draw_in_thread, NULL, 1, TRUE, NULL);
    g_thread_pool_push(thread, g_atomic_rc_box_acquire(self), NULL);
    return self;
}

void rh_drawing_free(RhDrawing *self)
{
    g_atomic_int_set(&self->abandoned, TRUE);
    g_atomic_rc_box_release_full(self, clear_drawing);
}

cairo_surface_t *rh_drawing_finish(RhDrawing *self, gint64 deadline, double *margin)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    while (!self->image && g_get_monotonic_time() < deadline)
        g_cond_wait_until(&finished, &lock, deadline);
    if (self->image)
        *margin = self->margin;
    return g_steal_pointer(&self->image);
}
