/* What pages and dialogs may ask of the main window, which itself includes them all. Whatever needs
 * no more than an id is one of its actions instead: see docs/window.md. */
#pragma once

#include "log/document.h"

#include <gtk/gtk.h>

#define RH_TYPE_NAVIGATOR (rh_navigator_get_type())
G_DECLARE_INTERFACE(RhNavigator, rh_navigator, RH, NAVIGATOR, GtkWindow)

struct _RhNavigatorInterface {
    GTypeInterface parent_interface;

    RhDocument *(*get_document)(RhNavigator *self);
    void (*play)(RhNavigator *self, RhDocument *document);
    void (*open)(RhNavigator *self, const char *path, gboolean to_study);
    void (*show)(RhNavigator *self, GtkWidget *page);
    void (*present)(RhNavigator *self);
};

/* The main window that is, or holds, a widget. */
RhNavigator *rh_navigator_of(gpointer widget);

/* The main window that was last in use, or NULL. */
RhNavigator *rh_navigator_active(void);

/* The game on show, or NULL. */
RhDocument *rh_navigator_get_document(RhNavigator *self);

/* Shows a document that has been added to the library, in Play. */
void rh_navigator_play(RhNavigator *self, RhDocument *document);

/* Opens a file here, or says why it cannot; or raises the window that already shows it. */
void rh_navigator_open(RhNavigator *self, const char *path, gboolean to_study);

/* Shows a page that holds no document. */
void rh_navigator_show(RhNavigator *self, GtkWidget *page);

/* Puts the window on screen, at the home page if it has no other. */
void rh_navigator_present(RhNavigator *self);
