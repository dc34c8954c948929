#include "app/widgets/illustration.h"

#include "app/board/sprite-cache.h"

#include <math.h>

enum { OVERSAMPLING = 2 };

struct _RhIllustration {
    GObject parent_instance;

    RhPicture picture;   /* without its label */
    GdkTexture *texture; /* at the last size, or NULL */
};

static void paintable_init(GdkPaintableInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(RhIllustration, rh_illustration, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GDK_TYPE_PAINTABLE, paintable_init))

static int pixels(double length)
{
    return MAX(1, (int)ceil(length)) * OVERSAMPLING;
}

static GdkTexture *render(const RhPicture *picture, int width, int height)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(image);

    cairo_scale(cr, OVERSAMPLING, OVERSAMPLING);
    rh_picture_paint(picture, cr, (double)width / OVERSAMPLING, (double)height / OVERSAMPLING);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return rh_texture_from_image(image);
}

static void snapshot(GdkPaintable *paintable, GdkSnapshot *into, double width, double height)
{
    RhIllustration *self = RH_ILLUSTRATION(paintable);

    if (self->texture && gdk_texture_get_width(self->texture) != pixels(width))
        g_clear_object(&self->texture);
    if (!self->texture)
        self->texture = render(&self->picture, pixels(width), pixels(height));
    gdk_paintable_snapshot(GDK_PAINTABLE(self->texture), into, width, height);
}

static int intrinsic_width(GdkPaintable *paintable)
{
    const RhPicture *picture = &RH_ILLUSTRATION(paintable)->picture;

    return picture->stretches ? 0 : (int)picture->part.width;
}

static int intrinsic_height(GdkPaintable *paintable)
{
    return (int)RH_ILLUSTRATION(paintable)->picture.part.height;
}

static void paintable_init(GdkPaintableInterface *interface)
{
    interface->snapshot = snapshot;
    interface->get_intrinsic_width = intrinsic_width;
    interface->get_intrinsic_height = intrinsic_height;
}

void rh_illustration_set_picture(RhIllustration *self, const RhPicture *picture)
{
    g_autoptr(RhScene) old = self->picture.scene;

    self->picture = *picture;
    self->picture.label = NULL;
    rh_scene_ref(picture->scene);
    g_clear_object(&self->texture);
    gdk_paintable_invalidate_contents(GDK_PAINTABLE(self));
}

RhIllustration *rh_illustration_new(const RhPicture *picture)
{
    RhIllustration *self = g_object_new(RH_TYPE_ILLUSTRATION, NULL);

    rh_illustration_set_picture(self, picture);
    return self;
}

static void rh_illustration_finalize(GObject *object)
{
    RhIllustration *self = RH_ILLUSTRATION(object);

    g_clear_object(&self->texture);
    rh_scene_unref(self->picture.scene);
    G_OBJECT_CLASS(rh_illustration_parent_class)->finalize(object);
}

static void rh_illustration_class_init(RhIllustrationClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rh_illustration_finalize;
}

static void rh_illustration_init(RhIllustration *self)
{
}
