#include "app/games/station-master/illustration.h"

#include "app/board/board.h"
#include "draw/paint.h"
#include "draw/station-master/layout.h"
#include "draw/station-master/overlay.h"
#include "draw/station-master/painter.h"
#include "games/station-master/levels/clauses.h"

#include <adwaita.h>
#include <math.h>

/* The board is composed at one size, and scaled. */
enum { BOARD_WIDTH = 660, BOARD_HEIGHT = 560, CARS_HEIGHT = 130, OVERSAMPLING = 2 };

#define RH_TYPE_SM_ILLUSTRATION (rh_sm_illustration_get_type())
G_DECLARE_FINAL_TYPE(RhSmIllustration, rh_sm_illustration, RH, SM_ILLUSTRATION, GObject)

struct _RhSmIllustration {
    GObject parent_instance;

    RhSetup *setup;
    RhSmShow show;
    RhSmState state;
    RhSmOverlay overlay;
    RhRect part;         /* of the board */
    GdkTexture *texture; /* at the last width, or NULL */
};

static void paintable_init(GdkPaintableInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(RhSmIllustration, rh_sm_illustration, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GDK_TYPE_PAINTABLE, paintable_init))

static RhFrame frame_of(const RhSmIllustration *self)
{
    RhFrame frame = rh_painter_frame(&rh_sm_painter, BOARD_WIDTH, BOARD_HEIGHT);

    frame.theme = rh_current_theme();
    frame.viewer = frame.audience.you = 0;
    frame.overlay = &self->overlay;
    return frame;
}

static RhRect part_to_show(const RhSmIllustration *self)
{
    const RhFrame frame = frame_of(self);
    const RhSmLayout layout = rh_sm_layout(&self->state, &frame);
    const double top = layout.row_edges[1] - 2 * layout.gap;

    switch (self->show) {
    case RH_SM_SHOW_OFFICE:
        return (RhRect){layout.ground.x, top, layout.ground.width,
                        layout.row_edges[RH_SM_ROWS - 1] + 2 * layout.gap - top};
    case RH_SM_SHOW_DIVISION:
        return layout.panel;
    case RH_SM_SHOW_TRAY:
        return layout.tray;
    default:
        return (RhRect){0, 0, BOARD_WIDTH, CARS_HEIGHT};
    }
}

static void draw_cars(cairo_t *cr, const RhTheme *theme)
{
    const double column = (double)BOARD_WIDTH / RH_SM_CAR_TYPES, row = CARS_HEIGHT / 2.0;

    for (int type = 0; type < RH_SM_CAR_TYPES; type++) {
        for (int loaded = 0; loaded <= 1; loaded++) {
            const RhRect cell = {type * column, loaded ? 0 : row, column, row};

            rh_sm_art_car(cr, rh_rect_inset(cell, 5), theme, rh_sm_car(type, loaded, 1));
        }
    }
}

static GdkTexture *render(const RhSmIllustration *self, int width)
{
    const double scale = width / self->part.width;
    const int height = (int)ceil(self->part.height * scale);
    const RhFrame frame = frame_of(self);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(image);

    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -self->part.x, -self->part.y);
    if (self->show == RH_SM_SHOW_CARS) {
        draw_cars(cr, &frame.theme);
    } else {
        g_autoptr(RhScene) scene =
            rh_painter_compose(&rh_sm_painter, (const RhState *)&self->state, &frame);

        rh_paint_rounded(cr, self->part, 10);
        cairo_clip(cr);
        rh_scene_paint(scene, cr);
    }
    cairo_destroy(cr);
    cairo_surface_flush(image);

    const gsize stride = cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels = g_bytes_new(cairo_image_surface_get_data(image), stride * height);

    cairo_surface_destroy(image);
    return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

static void snapshot(GdkPaintable *paintable, GdkSnapshot *into, double width, double height)
{
    RhSmIllustration *self = RH_SM_ILLUSTRATION(paintable);
    const int pixels = MAX(1, (int)ceil(width)) * OVERSAMPLING;

    if (self->texture && gdk_texture_get_width(self->texture) != pixels)
        g_clear_object(&self->texture);
    if (!self->texture)
        self->texture = render(self, pixels);
    gdk_paintable_snapshot(GDK_PAINTABLE(self->texture), into, width, height);
}

static int intrinsic_width(GdkPaintable *paintable)
{
    return (int)RH_SM_ILLUSTRATION(paintable)->part.width;
}

static int intrinsic_height(GdkPaintable *paintable)
{
    return (int)RH_SM_ILLUSTRATION(paintable)->part.height;
}

static void paintable_init(GdkPaintableInterface *interface)
{
    interface->snapshot = snapshot;
    interface->get_intrinsic_width = intrinsic_width;
    interface->get_intrinsic_height = intrinsic_height;
}

static void restyle_cb(RhSmIllustration *self)
{
    g_clear_object(&self->texture);
    gdk_paintable_invalidate_contents(GDK_PAINTABLE(self));
}

static void read_actions(RhSmIllustration *self, const char *actions)
{
    g_auto(GStrv) texts = g_strsplit(actions, ";", -1);

    for (char **text = texts; *text; text++) {
        RhAction action;
        RhRefusal why;

        if (rh_game_parse_action(self->setup->game, (const RhState *)&self->state, *text, &action,
                                 &why))
            rh_actions_add(&self->overlay.hint, action);
        else
            g_critical("%s", why.message);
    }
}

GdkPaintable *rh_sm_illustration_new(RhSetup *setup, const RhSmDiagram *diagram)
{
    RhSmIllustration *self = g_object_new(RH_TYPE_SM_ILLUSTRATION, NULL);

    self->setup = rh_setup_ref(setup);
    self->show = diagram->show;
    rh_sm_sketch((const RhSmRules *)setup->rules, diagram->position ? diagram->position : "",
                 &self->state);
    self->overlay =
        (RhSmOverlay){.phase = self->state.phase, .slot = RH_SM_NONE, .menu = RH_SM_NONE};
    if (diagram->actions)
        read_actions(self, diagram->actions);
    self->part = part_to_show(self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(restyle_cb), self,
                            G_CONNECT_SWAPPED);
    return GDK_PAINTABLE(self);
}

static void rh_sm_illustration_finalize(GObject *object)
{
    RhSmIllustration *self = RH_SM_ILLUSTRATION(object);

    g_clear_object(&self->texture);
    rh_actions_clear(&self->overlay.hint);
    rh_setup_unref(self->setup);
    G_OBJECT_CLASS(rh_sm_illustration_parent_class)->finalize(object);
}

static void rh_sm_illustration_class_init(RhSmIllustrationClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rh_sm_illustration_finalize;
}

static void rh_sm_illustration_init(RhSmIllustration *self)
{
}
