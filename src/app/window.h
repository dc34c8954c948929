/* A window, which shows one page: home, a course, the library, progress or a game.
 * docs/window.md lists its actions. Its pages know it only as an RhNavigator.
 * While it is as narrow as a phone, it has the property and the style class "narrow". */
#pragma once

#include "app/game-page.h"
#include "app/navigator.h"

#define RH_TYPE_WINDOW (rh_window_get_type())
G_DECLARE_FINAL_TYPE(RhWindow, rh_window, RH, WINDOW, AdwApplicationWindow)

RhWindow *rh_window_new(GtkApplication *application);

/* The window that shows the game in this file, or NULL. */
RhWindow *rh_window_find(GtkApplication *application, const char *path);

/* Puts the window on screen, at the home page if it has no other. */
void rh_window_present(RhWindow *self);

/* Shows a document that has been added to the library. */
void rh_window_show_document(RhWindow *self, RhDocument *document, RhMode mode);

/* Opens a file here, or says why it cannot; or raises the window that already shows it. */
void rh_window_open(RhWindow *self, const char *path, RhMode mode);

/* The game on show, or NULL. */
RhDocument *rh_window_get_document(RhWindow *self);
