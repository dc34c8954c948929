#include "app/board/sprite-cache.h"

#include <math.h>

/* Pictures that are not on show may take this much, or as much as those that are. */
enum { SPARE_BYTES = 8 << 20, LEFT_OVER_MS = 1000 };

typedef struct {
    guint64 look;
    GskRenderNode *node; /* with the top left of the sprite's box at the origin */
    gsize bytes;
    guint64 last_frame;
} Picture;

struct RhSpriteCache {
    GHashTable *pictures;
    double scale;
    gboolean software;
    gsize bytes;
    gsize bytes_on_show;
    guint64 frame;
};

static void free_picture(gpointer data)
{
    Picture *picture = data;

    gsk_render_node_unref(picture->node);
    g_free(picture);
}

RhSpriteCache *rh_sprite_cache_new(void)
{
    RhSpriteCache *cache = g_new0(RhSpriteCache, 1);

    cache->pictures = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_picture);
    return cache;
}

/* The cache of the board that went last, for a moment: a new deal needs the same cards. */
static RhSpriteCache *left_over;
static guint left_over_source;

static void drop_left_over(void)
{
    g_clear_handle_id(&left_over_source, g_source_remove);
    if (left_over)
        g_hash_table_unref(left_over->pictures);
    g_clear_pointer(&left_over, g_free);
}

static void left_over_expired_cb(gpointer data)
{
    left_over_source = 0;
    drop_left_over();
}

static void inherit(RhSpriteCache *cache)
{
    const RhSpriteCache empty = *cache;

    *cache = *left_over;
    *left_over = empty;
    drop_left_over();
}

void rh_sprite_cache_free(RhSpriteCache *cache)
{
    drop_left_over();
    left_over = cache;
    left_over_source = g_timeout_add_once(LEFT_OVER_MS, left_over_expired_cb, NULL);
}

double rh_widget_scale(GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
    GtkNative *native = gtk_widget_get_native(widget);

    if (native && gtk_native_get_surface(native))
        return gdk_surface_get_scale(gtk_native_get_surface(native));
#endif
    return gtk_widget_get_scale_factor(widget);
}

GdkTexture *rh_texture_from_image(cairo_surface_t *image)
{
    const int height = cairo_image_surface_get_height(image);
    const gsize stride = cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * height,
                                   (GDestroyNotify)cairo_surface_destroy, image);

    return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT,
                                  pixels, stride);
}

/* Takes the image. GTK's software renderer copies a texture whenever it draws one, which a cairo
 * node spares it. */
static GskRenderNode *node_from_image(const RhSpriteCache *cache, cairo_surface_t *image,
                                      const graphene_rect_t *bounds)
{
    if (!cache->software) {
        g_autoptr(GdkTexture) texture = rh_texture_from_image(image);

        return gsk_texture_node_new(texture, bounds);
    }

    GskRenderNode *node = gsk_cairo_node_new(bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);

    cairo_surface_set_device_scale(image, cache->scale, cache->scale);
    cairo_set_source_surface(cr, image, bounds->origin.x, bounds->origin.y);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    return node;
}

static Picture *draw_picture(RhSpriteCache *cache, const RhPlacement *placement)
{
    double margin = 0;
    cairo_surface_t *image =
        rh_sprite_to_image(placement->sprite, placement->theme, cache->scale, &margin);
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    const graphene_rect_t bounds =
        GRAPHENE_RECT_INIT(-margin, -margin, width / cache->scale, height / cache->scale);
    Picture *picture = g_new(Picture, 1);

    *picture = (Picture){placement->sprite->look, node_from_image(cache, image, &bounds),
                         (gsize)width * height * 4};
    cache->bytes += picture->bytes;
    g_hash_table_insert(cache->pictures, &picture->look, picture);
    return picture;
}

static GskRenderNode *find_node(RhSpriteCache *cache, const RhPlacement *placement)
{
    Picture *picture = g_hash_table_lookup(cache->pictures, &placement->sprite->look);

    if (!picture)
        picture = draw_picture(cache, placement);
    if (picture->last_frame != cache->frame)
        cache->bytes_on_show += picture->bytes;
    picture->last_frame = cache->frame;
    return picture->node;
}

static void place(RhSpriteCache *cache, GtkSnapshot *snapshot, const RhPlacement *placement)
{
    const RhPose *pose = &placement->pose;
    const double half_width = placement->sprite->box.width / 2;
    const double half_height = placement->sprite->box.height / 2;
    const double scale = cache->scale;

    if (pose->opacity < 1)
        gtk_snapshot_push_opacity(snapshot, pose->opacity);
    gtk_snapshot_save(snapshot);
    if (pose->angle == 0 && pose->scale == 1 && placement->squeeze == 1) {
        /* On whole device pixels, to stay sharp. */
        gtk_snapshot_translate(
            snapshot, &GRAPHENE_POINT_INIT(round((pose->centre.x - half_width) * scale) / scale,
                                           round((pose->centre.y - half_height) * scale) / scale));
    } else {
        gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(pose->centre.x, pose->centre.y));
        gtk_snapshot_rotate(snapshot, pose->angle * 180 / G_PI);
        gtk_snapshot_scale(snapshot, pose->scale * placement->squeeze, pose->scale);
        gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(-half_width, -half_height));
    }
    gtk_snapshot_append_node(snapshot, find_node(cache, placement));
    gtk_snapshot_restore(snapshot);
    if (pose->opacity < 1)
        gtk_snapshot_pop(snapshot);
}

static int compare_ages(gconstpointer a, gconstpointer b)
{
    const guint64 first = ((const Picture *)a)->last_frame;
    const guint64 second = ((const Picture *)b)->last_frame;

    return (first > second) - (first < second);
}

static void forget_oldest(RhSpriteCache *cache)
{
    const gsize spare = MAX(SPARE_BYTES, cache->bytes_on_show);

    if (cache->bytes <= cache->bytes_on_show + spare)
        return;

    g_autoptr(GList) pictures = g_list_sort(g_hash_table_get_values(cache->pictures), compare_ages);

    for (GList *link = pictures; link && cache->bytes > cache->bytes_on_show + spare * 3 / 4;
         link = link->next) {
        const Picture *picture = link->data;

        cache->bytes -= picture->bytes;
        g_hash_table_remove(cache->pictures, &picture->look);
    }
}

void rh_sprite_cache_snapshot(RhSpriteCache *cache, GtkWidget *widget, GtkSnapshot *snapshot,
                              const GArray *placements)
{
    const double scale = rh_widget_scale(widget);

    if (cache->frame == 0 && left_over)
        inherit(cache);
    if (scale != cache->scale) {
        g_hash_table_remove_all(cache->pictures);
        cache->bytes = 0;
        cache->scale = scale;
    }
    cache->software = GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget)));
    cache->frame++;
    cache->bytes_on_show = 0;
    for (guint i = 0; i < placements->len; i++) {
        const RhPlacement *placement = &g_array_index(placements, RhPlacement, i);

        if (placement->pose.opacity > 0 && placement->pose.scale * placement->squeeze > 0.01)
            place(cache, snapshot, placement);
    }
    forget_oldest(cache);
}
