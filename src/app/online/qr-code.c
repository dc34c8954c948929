#include "app/online/qr-code.h"

#include "engine/language.h"

#include <qrencode.h>

/* The standard asks for a margin of four modules. */
enum { MARGIN = 4, ROUGH_SIZE = 190, LEAST_MODULE = 2 };

static int modules_across(const QRcode *code)
{
    return code->width + 2 * MARGIN;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const QRcode *code = data;
    const int module = MIN(width, height) / modules_across(code);

    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_scale(cr, module, module);
    for (int y = 0; y < code->width; y++) {
        for (int x = 0; x < code->width; x++) {
            if (code->data[y * code->width + x] & 1)
                cairo_rectangle(cr, MARGIN + x, MARGIN + y, 1, 1);
        }
    }
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_fill(cr);
}

GtkWidget *rh_qr_code_new(const char *link)
{
    QRcode *code = QRcode_encodeString8bit(link, 0, QR_ECLEVEL_M);
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_IMG, "halign", GTK_ALIGN_CENTER, "valign",
                                   GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

    if (!code)
        return area;

    const int size = MAX(ROUGH_SIZE / modules_across(code), LEAST_MODULE) * modules_across(code);

    g_object_set(area, "content-width", size, "content-height", size, NULL);
    gtk_widget_add_css_class(area, "qr-code");
    gtk_accessible_update_property(GTK_ACCESSIBLE(area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("The link as a QR code"), -1);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, code, (GDestroyNotify)QRcode_free);
    return area;
}
