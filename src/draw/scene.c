#include "draw/scene.h"

#include <math.h>

static void free_sprite(gpointer data)
{
    RhSprite *sprite = data;

    g_free((gpointer)sprite->id);
    g_free((gpointer)sprite->label);
    g_free((gpointer)sprite->description);
    rh_sprite_clear_picture(sprite);
    g_free(sprite);
}

RhScene *rh_scene_new(double width, double height, RhTheme theme)
{
    RhScene *scene = g_atomic_rc_box_new(RhScene);

    *scene = (RhScene){
        .width = width,
        .height = height,
        .theme = theme,
        .sprites = g_ptr_array_new_with_free_func(free_sprite),
        .by_id = g_hash_table_new(g_str_hash, g_str_equal),
    };
    return scene;
}

RhScene *rh_scene_ref(RhScene *scene)
{
    return g_atomic_rc_box_acquire(scene);
}

static void clear_scene(gpointer data)
{
    RhScene *scene = data;

    g_hash_table_unref(scene->by_id);
    g_ptr_array_unref(scene->sprites);
}

void rh_scene_unref(RhScene *scene)
{
    g_atomic_rc_box_release_full(scene, clear_scene);
}

RhSprite *rh_scene_add(RhScene *scene, int layer, RhRect box, const char *id_format, ...)
{
    RhSprite *sprite = g_new(RhSprite, 1);
    va_list arguments;

    va_start(arguments, id_format);
    *sprite = (RhSprite){.box = box, .opacity = 1, .layer = layer, .focus = -1};
    sprite->id = g_strdup_vprintf(id_format, arguments);
    va_end(arguments);
    g_ptr_array_add(scene->sprites, sprite);
    if (!g_hash_table_insert(scene->by_id, (gpointer)sprite->id, sprite))
        g_warning("Two sprites have the id %s", sprite->id);
    return sprite;
}

static guint64 hash_bytes(guint64 hash, const void *data, gsize size)
{
    const guint8 *bytes = data;

    for (gsize i = 0; i < size; i++)
        hash = (hash ^ bytes[i]) * G_GUINT64_CONSTANT(0x100000001b3);
    return hash;
}

void rh_scene_draw(RhScene *scene, RhSprite *sprite, RhDrawFunc draw, const void *params,
                   gsize params_size)
{
    /* Rounded, so that a size worked out from two edges does not change with the place. */
    const gint64 size[] = {llround(sprite->box.width * 64), llround(sprite->box.height * 64)};
    guint64 look = G_GUINT64_CONSTANT(0xcbf29ce484222325);

    look = hash_bytes(look, &draw, sizeof draw);
    look = hash_bytes(look, size, sizeof size);
    look = hash_bytes(look, &scene->theme, sizeof scene->theme);
    sprite->look = hash_bytes(look, params, params_size);
    rh_sprite_clear_picture(sprite);
    sprite->draw = draw;
    sprite->params = params_size ? g_atomic_rc_box_dup(params_size, params) : NULL;
}

RhSprite rh_sprite_copy_picture(const RhSprite *sprite)
{
    return (RhSprite){
        .box = sprite->box,
        .bleed = sprite->bleed,
        .draw = sprite->draw,
        .params = sprite->params ? g_atomic_rc_box_acquire((gpointer)sprite->params) : NULL,
        .look = sprite->look,
    };
}

void rh_sprite_clear_picture(RhSprite *sprite)
{
    if (sprite->params)
        g_atomic_rc_box_release((gpointer)sprite->params);
    sprite->params = NULL;
}

void rh_sprite_label(RhSprite *sprite, const char *label, const char *description)
{
    g_autofree const char *old_label = sprite->label;
    g_autofree const char *old_description = sprite->description;

    sprite->label = g_strdup(label);
    sprite->description = description && description[0] ? g_strdup(description) : NULL;
}

static int compare_layers(gconstpointer a, gconstpointer b)
{
    return (*(const RhSprite *const *)a)->layer - (*(const RhSprite *const *)b)->layer;
}

void rh_scene_finish(RhScene *scene)
{
    g_ptr_array_sort(scene->sprites, compare_layers);
}

const RhSprite *rh_scene_find(const RhScene *scene, const char *id)
{
    return id ? g_hash_table_lookup(scene->by_id, id) : NULL;
}

void rh_scene_carry(RhScene *scene, RhPoint offset)
{
    for (guint i = 0; i < scene->sprites->len; i++) {
        RhSprite *sprite = scene->sprites->pdata[i];

        if (sprite->flags & RH_SPRITE_CARRIED) {
            sprite->box.x += offset.x;
            sprite->box.y += offset.y;
        }
    }
}

static gboolean covers(const RhSprite *sprite, RhPoint point)
{
    const RhPoint centre = rh_rect_centre(sprite->box);
    const double dx = point.x - centre.x, dy = point.y - centre.y;
    const double cosine = cos(sprite->angle), sine = sin(sprite->angle);

    return rh_rect_contains(sprite->box, (RhPoint){centre.x + dx * cosine + dy * sine,
                                                   centre.y - dx * sine + dy * cosine});
}

const RhSprite *rh_scene_hit(const RhScene *scene, RhPoint point)
{
    for (guint i = scene->sprites->len; i > 0; i--) {
        const RhSprite *sprite = scene->sprites->pdata[i - 1];

        if ((sprite->label || sprite->flags & RH_SPRITE_UNNAMED) && covers(sprite, point))
            return sprite;
    }
    return NULL;
}

void rh_sprite_paint(const RhSprite *sprite, const RhTheme *theme, cairo_t *cr)
{
    cairo_save(cr);
    cairo_new_path(cr);
    sprite->draw(cr, sprite->box.width, sprite->box.height, theme, sprite->params);
    cairo_restore(cr);
}

static cairo_t *begin_image(double width, double height, double scale)
{
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, MAX(1, (int)ceil(width * scale)), MAX(1, (int)ceil(height * scale)));
    cairo_t *cr = cairo_create(image);

    cairo_scale(cr, scale, scale);
    return cr;
}

static cairo_surface_t *end_image(cairo_t *cr)
{
    cairo_surface_t *image = cairo_get_target(cr);

    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

cairo_surface_t *rh_sprite_to_image(const RhSprite *sprite, const RhTheme *theme, double scale,
                                    double *margin)
{
    *margin = ceil(sprite->bleed * scale) / scale;

    cairo_t *cr =
        begin_image(sprite->box.width + 2 * *margin, sprite->box.height + 2 * *margin, scale);

    cairo_translate(cr, *margin, *margin);
    rh_sprite_paint(sprite, theme, cr);
    return end_image(cr);
}

static void paint_in_place(const RhSprite *sprite, const RhTheme *theme, cairo_t *cr)
{
    const RhPoint centre = rh_rect_centre(sprite->box);
    const RhRect reach =
        rh_rect_inset((RhRect){0, 0, sprite->box.width, sprite->box.height}, -sprite->bleed);

    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_rotate(cr, sprite->angle);
    cairo_translate(cr, -sprite->box.width / 2, -sprite->box.height / 2);
    cairo_rectangle(cr, reach.x, reach.y, reach.width, reach.height);
    cairo_clip(cr);
    if (sprite->opacity < 1)
        cairo_push_group(cr);
    rh_sprite_paint(sprite, theme, cr);
    if (sprite->opacity < 1) {
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, sprite->opacity);
    }
    cairo_restore(cr);
}

void rh_scene_paint(const RhScene *scene, cairo_t *cr)
{
    for (guint i = 0; i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];

        if (sprite->draw && sprite->opacity > 0)
            paint_in_place(sprite, &scene->theme, cr);
    }
}

cairo_surface_t *rh_scene_to_image(const RhScene *scene, double scale)
{
    cairo_t *cr = begin_image(scene->width, scene->height, scale);

    rh_scene_paint(scene, cr);
    return end_image(cr);
}
