#include "export/picture.h"

#include "export/svg.h"

enum { PNG_SCALE = 2 };

static cairo_status_t write_cb(void *writer, const unsigned char *data, unsigned int length)
{
    rh_writer_add_bytes(writer, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static RhScene *compose_moment(const RhExportSource *source)
{
    const RhExportRequest *request = &source->request;
    const guint position = MIN(request->position, source->line->events->len);
    g_autoptr(RhState) state = rh_line_state_at(source->line, position);
    g_autoptr(RhState) view = rh_game_view(source->game, state, request->viewer);
    const RhFrame frame =
        rh_export_source_frame(source, request->width, request->height, request->theme);

    return rh_painter_compose(source->painter, view, &frame);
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

gboolean rh_write_svg(const RhExportSource *source, RhWriter *file)
{
    g_autoptr(RhScene) scene = compose_moment(source);
    cairo_t *cr = rh_svg_begin(write_cb, file, scene->width, scene->height);

    paint_scene(scene, cr);
    return rh_svg_end(cr);
}
