#include "app/online/invitation.h"

#include "app/announce.h"
#include "app/online/qr-code.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

enum { WIDTH_IN_LETTERS = 28 };

static void copy_cb(GtkWidget *button, GtkLabel *link)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(button), gtk_label_get_text(link));
    gtk_button_set_label(GTK_BUTTON(button), _("Link Copied"));
    rh_announce(button, _("Link Copied"));
}

static GtkWidget *append_label(GtkWidget *card, const char *text, const char *classes)
{
    GtkWidget *label = rh_centred_label_new(text, classes);

    gtk_label_set_max_width_chars(GTK_LABEL(label), WIDTH_IN_LETTERS);
    gtk_box_append(GTK_BOX(card), label);
    return label;
}

GtkWidget *rh_invitation_new(const char *address, const RhTableCode *code, const char *reach)
{
    g_autofree char *link = rh_table_place_write(address, code);
    g_autoptr(PangoAttrList) unbroken = pango_attr_list_new();
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
    GtkWidget *copy =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Copy Link"), "halign", GTK_ALIGN_CENTER, NULL);

    gtk_label_set_wrap(GTK_LABEL(append_label(card, code->text, "table-code")), FALSE);
    gtk_box_append(GTK_BOX(card), rh_qr_code_new(link));

    GtkWidget *label = append_label(card, link, "table-link");

    /* A hyphen at a line's end would be typed in. */
    pango_attr_list_insert(unbroken, pango_attr_insert_hyphens_new(FALSE));
    g_object_set(label, "selectable", TRUE, "focusable", FALSE, "attributes", unbroken, NULL);
    g_signal_connect(copy, "clicked", G_CALLBACK(copy_cb), label);
    gtk_box_append(GTK_BOX(card), copy);
    append_label(card, _("The link opens in any browser, or under Play Online in Roundhouse."),
                 "caption dim-label");
    if (reach)
        append_label(card, reach, "caption note");
    return card;
}
