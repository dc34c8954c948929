#include "app/board/sprite-cache.h"

#include "app/board/easel.h"
#include "platform/memory.h"

#include <math.h>

/* Pictures that are not on show may take this much, or as much as those that are. */
enum { SPARE_BYTES = 8 << 20, LEFT_OVER_MS = 1000 };

/* How long a frame waits for pictures, and after how many frames one that is still not drawn, and
 * has not been asked for again, is called off. */
enum { PATIENCE_US = 2000, WANTED_FRAMES = 4 };

/* Only a frame takes in what is drawn ahead, and a game can go on in a window that gets none. */
enum { MOST_AHEAD = 256 };

typedef struct {
    guint64 look;
    RhDrawing *drawing;  /* until there is a node */
    GskRenderNode *node; /* with the top left of the sprite's box at the origin */
    double width;        /* of that box */
    double height;
    gsize bytes;
    guint64 last_frame; /* that wanted it */
    guint64 shown_frame;
} Picture;

struct RhSpriteCache {
    GHashTable *pictures;
    GPtrArray *unfinished;  /* those with a drawing, the oldest first */
    GHashTable *last_shown; /* from a sprite's id to its picture */
    gboolean has_shown;
    double scale;
    gboolean software;
    gsize bytes;
    gsize bytes_on_show;
    guint64 frame;
    guint shed_source;
};

static void free_picture(gpointer data)
{
    Picture *picture = data;

    g_clear_pointer(&picture->drawing, rh_drawing_free);
    g_clear_pointer(&picture->node, gsk_render_node_unref);
    g_free(picture);
}

RhSpriteCache *rh_sprite_cache_new(void)
{
    RhSpriteCache *cache = g_new0(RhSpriteCache, 1);

    cache->pictures = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_picture);
    cache->unfinished = g_ptr_array_new();
    cache->last_shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return cache;
}

/* The cache of the board that went last, for a moment: a new deal needs the same cards. */
static RhSpriteCache *left_over;
static guint left_over_source;

static void drop_left_over(void)
{
    if (left_over) {
        g_hash_table_unref(left_over->pictures);
        g_ptr_array_unref(left_over->unfinished);
        g_hash_table_unref(left_over->last_shown);
    }
    g_clear_pointer(&left_over, g_free);
}

static void left_over_expired_cb(gpointer data)
{
    left_over_source = 0;
    drop_left_over();
    /* A game's pictures leave holes between the small things that outlast them. */
    rh_memory_trim();
}

static void inherit(RhSpriteCache *cache)
{
    const RhSpriteCache empty = *cache;

    *cache = *left_over;
    cache->has_shown = FALSE;
    g_hash_table_remove_all(cache->last_shown);
    *left_over = empty;
    drop_left_over();
}

void rh_sprite_cache_free(RhSpriteCache *cache)
{
    g_clear_handle_id(&cache->shed_source, g_source_remove);
    drop_left_over();
    left_over = cache;
    g_clear_handle_id(&left_over_source, g_source_remove);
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

static Picture *want(RhSpriteCache *cache, const RhSprite *sprite, const RhTheme *theme)
{
    Picture *picture = g_hash_table_lookup(cache->pictures, &sprite->look);

    if (!picture) {
        picture = g_new(Picture, 1);
        *picture = (Picture){sprite->look, rh_drawing_start(sprite, theme, cache->scale),
                             .width = sprite->box.width, .height = sprite->box.height};
        g_hash_table_insert(cache->pictures, &picture->look, picture);
        g_ptr_array_add(cache->unfinished, picture);
    }
    picture->last_frame = cache->frame;
    return picture;
}

void rh_sprite_cache_prepare(RhSpriteCache *cache, const RhScene *scene)
{
    for (guint i = 0; cache->has_shown && i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];

        if (sprite->draw && sprite->opacity > 0 && cache->unfinished->len < MOST_AHEAD)
            want(cache, sprite, &scene->theme);
    }
}

static gboolean finish(RhSpriteCache *cache, Picture *picture, gint64 deadline)
{
    double margin = 0;
    cairo_surface_t *image =
        picture->drawing ? rh_drawing_finish(picture->drawing, deadline, &margin) : NULL;

    if (!image)
        return picture->node != NULL;

    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    const graphene_rect_t bounds =
        GRAPHENE_RECT_INIT(-margin, -margin, width / cache->scale, height / cache->scale);

    g_clear_pointer(&picture->drawing, rh_drawing_free);
    picture->node = node_from_image(cache, image, &bounds);
    picture->bytes = (gsize)width * height * 4;
    cache->bytes += picture->bytes;
    return TRUE;
}

/* Takes in what has been drawn ahead, and calls off what is no longer wanted. */
static void review_unfinished(RhSpriteCache *cache)
{
    guint kept = 0;

    for (guint i = 0; i < cache->unfinished->len; i++) {
        Picture *picture = cache->unfinished->pdata[i];

        if (finish(cache, picture, 0))
            continue;
        if (picture->last_frame + WANTED_FRAMES < cache->frame)
            g_hash_table_remove(cache->pictures, &picture->look);
        else
            cache->unfinished->pdata[kept++] = picture;
    }
    g_ptr_array_set_size(cache->unfinished, (int)kept);
}

static void place(const RhSpriteCache *cache, GtkSnapshot *snapshot, const RhPlacement *placement,
                  const Picture *picture)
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
    if (picture->look != placement->sprite->look && picture->width > 0 && picture->height > 0)
        gtk_snapshot_scale(snapshot, 2 * half_width / picture->width,
                           2 * half_height / picture->height);
    gtk_snapshot_append_node(snapshot, picture->node);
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

static gboolean is_forgotten(gpointer id, gpointer picture, gpointer forgotten)
{
    return g_hash_table_contains(forgotten, picture);
}

static void forget_oldest(RhSpriteCache *cache, gsize spare)
{
    if (cache->bytes <= cache->bytes_on_show + spare)
        return;

    g_autoptr(GList) pictures = g_list_sort(g_hash_table_get_values(cache->pictures), compare_ages);
    g_autoptr(GHashTable) forgotten = g_hash_table_new_full(NULL, NULL, free_picture, NULL);

    for (GList *link = pictures; link && cache->bytes > cache->bytes_on_show + spare * 3 / 4;
         link = link->next) {
        Picture *picture = link->data;

        if (picture->node && picture->last_frame < cache->frame) {
            cache->bytes -= picture->bytes;
            g_hash_table_steal(cache->pictures, &picture->look);
            g_hash_table_add(forgotten, picture);
        }
    }
    g_hash_table_foreach_remove(cache->last_shown, is_forgotten, forgotten);
}

static void shed_cb(gpointer data)
{
    RhSpriteCache *cache = data;

    cache->shed_source = 0;
    forget_oldest(cache, 0);
    rh_memory_trim();
}

void rh_sprite_cache_rest(RhSpriteCache *cache)
{
    if (!cache->shed_source)
        cache->shed_source = g_timeout_add_once(LEFT_OVER_MS, shed_cb, cache);
}

static void begin_frame(RhSpriteCache *cache, GtkWidget *widget)
{
    const double scale = rh_widget_scale(widget);

    g_clear_handle_id(&cache->shed_source, g_source_remove);
    if (cache->frame == 0 && left_over)
        inherit(cache);
    if (scale != cache->scale) {
        g_ptr_array_set_size(cache->unfinished, 0);
        g_hash_table_remove_all(cache->last_shown);
        g_hash_table_remove_all(cache->pictures);
        cache->bytes = 0;
        cache->scale = scale;
        cache->has_shown = FALSE;
    }
    cache->software = GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget)));
    cache->frame++;
    cache->bytes_on_show = 0;
}

static gboolean is_visible(const RhPlacement *placement)
{
    return placement->pose.opacity > 0 && placement->pose.scale * placement->squeeze > 0.01;
}

/* Returns whether the sprite has its own picture, and not its last. */
static gboolean show(RhSpriteCache *cache, GtkSnapshot *snapshot, const RhPlacement *placement,
                     gint64 deadline)
{
    const RhSprite *sprite = placement->sprite;
    Picture *own = want(cache, sprite, placement->theme);
    Picture *last = g_hash_table_lookup(cache->last_shown, sprite->id);
    Picture *picture = finish(cache, own, deadline) ? own : last;

    if (picture != last)
        g_hash_table_insert(cache->last_shown, g_strdup(sprite->id), picture);
    if (picture) {
        if (picture->shown_frame != cache->frame)
            cache->bytes_on_show += picture->bytes;
        picture->last_frame = picture->shown_frame = cache->frame;
        place(cache, snapshot, placement, picture);
    }
    return picture == own;
}

gboolean rh_sprite_cache_snapshot(RhSpriteCache *cache, GtkWidget *widget, GtkSnapshot *snapshot,
                                  const GArray *placements)
{
    gboolean complete = TRUE;

    begin_frame(cache, widget);
    for (guint i = 0; i < placements->len; i++) {
        const RhPlacement *placement = &g_array_index(placements, RhPlacement, i);

        if (is_visible(placement))
            want(cache, placement->sprite, placement->theme);
    }

    const gint64 deadline =
        g_get_monotonic_time() + (cache->has_shown ? PATIENCE_US : G_TIME_SPAN_MINUTE);

    for (guint i = 0; i < placements->len; i++) {
        const RhPlacement *placement = &g_array_index(placements, RhPlacement, i);

        if (is_visible(placement))
            complete &= show(cache, snapshot, placement, deadline);
    }
    cache->has_shown |= placements->len > 0;
    review_unfinished(cache);
    forget_oldest(cache, MAX(SPARE_BYTES, cache->bytes_on_show));
    return complete;
}
