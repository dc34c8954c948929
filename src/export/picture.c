#include "export/picture.h"

#include <cairo-svg.h>

enum { PNG_SCALE = 2 };

static cairo_status_t append_cb(void *file, const unsigned char *data, unsigned int length)
{
    g_string_append_len(file, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t write_cb(void *writer, const unsigned char *data, unsigned int length)
{
    rh_writer_add_bytes(writer, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static RhScene *compose_moment(const RhExportSource *source)
{
    const RhExportRequest *request = &source->request;
    g_autoptr(RhState) state = rh_setup_blank(source->setup);

    for (guint i = 0; i < MIN(request->position, source->events->len); i++)
        source->game->fold(state, rh_events_get(source->events, i));
    return rh_export_source_compose(source, state, request->width, request->height, request->theme);
}

/* What the window has behind a board. */
static void paint_scene(const RhScene *scene, cairo_t *cr)
{
    const double grey = scene->theme.dark ? 0.14 : 0.98;

    cairo_set_source_rgb(cr, grey, grey, grey);
    cairo_paint(cr);
    rh_scene_paint(scene, cr);
}

gboolean rh_write_png(const RhExportSource *source, RhWriter *file)
{
    g_autoptr(RhScene) scene = compose_moment(source);
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, source->request.width * PNG_SCALE, source->request.height * PNG_SCALE);
    cairo_t *cr = cairo_create(image);

    cairo_scale(cr, PNG_SCALE, PNG_SCALE);
    paint_scene(scene, cr);
    cairo_destroy(cr);

    const cairo_status_t status = cairo_surface_write_to_png_stream(image, write_cb, file);

    cairo_surface_destroy(image);
    return status == CAIRO_STATUS_SUCCESS;
}

static cairo_t *begin_svg(cairo_write_func_t write, void *file, double width, double height)
{
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(write, file, width, height);
    cairo_t *cr = cairo_create(surface);

    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return cr;
}

static gboolean end_svg(cairo_t *cr)
{
    cairo_surface_t *surface = cairo_get_target(cr);

    cairo_destroy(cr);
    cairo_surface_finish(surface);

    const cairo_status_t status = cairo_surface_status(surface);

    cairo_surface_destroy(surface);
    return status == CAIRO_STATUS_SUCCESS;
}

gboolean rh_write_svg(const RhExportSource *source, RhWriter *file)
{
    g_autoptr(RhScene) scene = compose_moment(source);
    cairo_t *cr = begin_svg(write_cb, file, scene->width, scene->height);

    paint_scene(scene, cr);
    return end_svg(cr);
}

/* cairo writes six decimals, and two are finer than any screen. Matrices, colours and embedded
 * images are left alone. */
static void shorten_paths(GString *file)
{
    const char *from = file->str;
    char *to = file->str;

    for (gboolean in_path = FALSE; *from;) {
        const gsize decimals = in_path && *from == '.' ? strspn(from + 1, "0123456789") : 0;
        const gsize kept = 1 + MIN(decimals, 2);

        if (*from == '"')
            in_path = to - file->str >= 3 && memcmp(to - 3, " d=", 3) == 0;
        memmove(to, from, kept);
        to += kept;
        from += 1 + decimals;
    }
    g_string_truncate(file, to - file->str);
}

/* cairo numbers its surfaces across the whole process, which would make equal pictures differ. */
static void renumber_surfaces(GString *file)
{
    g_autoptr(GArray) seen = g_array_new(FALSE, FALSE, sizeof(guint64));
    static const char *const stems[] = {"\"surface", "#surface",  "\"image",
                                        "#image",    "\"source-", "#source-"};

    for (gsize at = 0; at < file->len; at++) {
        for (guint s = 0; strchr("\"#", file->str[at]) && s < G_N_ELEMENTS(stems); s++) {
            const gsize start = at + strlen(stems[s]);

            if (strncmp(file->str + at, stems[s], start - at) != 0 ||
                !g_ascii_isdigit(file->str[start]))
                continue;

            char *end = NULL, number[16];
            const guint64 id = g_ascii_strtoull(file->str + start, &end, 10);
            guint index = 0;

            while (index < seen->len && g_array_index(seen, guint64, index) != id)
                index++;
            if (index == seen->len)
                g_array_append_val(seen, id);
            RH_FORMAT(number, "%u", index);
            g_string_erase(file, (gssize)start, end - (file->str + start));
            g_string_insert(file, (gssize)start, number);
        }
    }
}

char *rh_sprite_to_svg(const RhSprite *sprite, const RhTheme *theme, int margin)
{
    GString *file = g_string_new(NULL);
    cairo_t *cr =
        begin_svg(append_cb, file, sprite->box.width + 2 * margin, sprite->box.height + 2 * margin);

    cairo_translate(cr, margin, margin);
    rh_sprite_paint(sprite, theme, cr);
    end_svg(cr);
    shorten_paths(file);
    renumber_surfaces(file);
    return g_string_free(file, FALSE);
}
