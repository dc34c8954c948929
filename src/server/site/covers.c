#include "server/site/covers.h"

#include "draw/registry.h"
#include "games/registry.h"
#include "server/site/asset.h"

#include <gio/gio.h>

#define CACHE_CONTROL "max-age=86400"

enum { WIDTH = 300, HEIGHT = 150 };

typedef struct {
    const RhGame *game;
    int scale;
    RhAsset *asset;     /* NULL until it is drawn */
    GPtrArray *waiting; /* of RhExchange */
} Cover;

struct RhCovers {
    GHashTable *by_name;
    GThreadPool *painter; /* one thread, since each that draws text loads the fonts anew */
    GCancellable *closing;
};

static void free_cover(gpointer data)
{
    Cover *cover = data;

    g_clear_pointer(&cover->asset, rh_asset_free);
    g_ptr_array_unref(cover->waiting);
    g_free(cover);
}

static cairo_status_t append_cb(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static GBytes *draw(const Cover *cover)
{
    g_auto(RhSpeaking) speaking = rh_language_speak(rh_language_find("en"));
    g_autoptr(RhScene) scene = rh_scene_new(WIDTH, HEIGHT, (RhTheme){0});
    RhSprite *sprite = rh_scene_add(scene, 0, (RhRect){0, 0, WIDTH, HEIGHT}, "cover");
    GByteArray *png = g_byte_array_new();

    rh_scene_draw(scene, sprite, rh_painter_for(cover->game)->draw_cover, &cover->game,
                  sizeof(const RhGame *));

    cairo_surface_t *image = rh_scene_to_image(scene, cover->scale);

    cairo_surface_write_to_png_stream(image, append_cb, png);
    cairo_surface_destroy(image);
    return g_byte_array_free_to_bytes(png);
}

static void draw_in_thread(gpointer data, gpointer unused)
{
    g_autoptr(GTask) task = data;

    if (!g_task_return_error_if_cancelled(task))
        g_task_return_pointer(task, draw(g_task_get_task_data(task)),
                              (GDestroyNotify)g_bytes_unref);
}

static void drawn_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GBytes) png = g_task_propagate_pointer(G_TASK(result), NULL);
    Cover *cover = data;

    if (!png)
        return;
    cover->asset = rh_asset_new("image/png", png);
    for (guint i = 0; i < cover->waiting->len; i++)
        rh_asset_serve(cover->asset, cover->waiting->pdata[i], CACHE_CONTROL);
    g_ptr_array_set_size(cover->waiting, 0);
}

static void add_cover(RhCovers *self, const RhGame *game, int scale, const char *suffix)
{
    Cover *cover = g_new(Cover, 1);

    *cover = (Cover){game, scale, NULL, g_ptr_array_new_with_free_func(g_object_unref)};
    g_hash_table_insert(self->by_name, g_strconcat(game->id, suffix, NULL), cover);
}

RhCovers *rh_covers_new(void)
{
    RhCovers *self = g_new(RhCovers, 1);

    self->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_cover);
    self->painter = g_thread_pool_new(draw_in_thread, NULL, 1, TRUE, NULL);
    self->closing = g_cancellable_new();
    for (const RhGame *const *game = rh_games(); *game; game++) {
        const RhPainter *painter = rh_painter_for(*game);

        if (painter && painter->draw_cover) {
            add_cover(self, *game, 1, ".png");
            add_cover(self, *game, 2, "@2x.png");
        }
    }
    return self;
}

void rh_covers_free(RhCovers *self)
{
    g_cancellable_cancel(self->closing);
    g_thread_pool_free(self->painter, FALSE, TRUE);
    g_object_unref(self->closing);
    g_hash_table_unref(self->by_name);
    g_free(self);
}

gboolean rh_covers_serve(RhCovers *self, RhExchange *exchange, const char *name)
{
    Cover *cover = g_hash_table_lookup(self->by_name, name);

    if (!cover)
        return FALSE;
    if (cover->asset) {
        rh_asset_serve(cover->asset, exchange, CACHE_CONTROL);
        return TRUE;
    }
    g_ptr_array_add(cover->waiting, g_object_ref(exchange));
    if (cover->waiting->len == 1) {
        GTask *task = g_task_new(NULL, self->closing, drawn_cb, cover);

        g_task_set_task_data(task, cover, NULL);
        g_thread_pool_push(self->painter, task, NULL);
    }
    return TRUE;
}
