/* A headless Chromium, driven through its DevTools pipe. An error in a page fails the test, and so
 * does any request that it makes beyond itself. */
#pragma once

#include <glib.h>

typedef struct RhBrowser RhBrowser;

/* $RH_CHROMIUM, or else chromium-headless-shell on the PATH. NULL if there is none. */
RhBrowser *rh_browser_start(void);
void rh_browser_stop(RhBrowser *self);

/* Opens a page and waits until its script is ready. */
void rh_browser_open(RhBrowser *self, const GString *page, int width, int height, gboolean dark);

/* The value of a JavaScript expression or promise, as text. It may use $(SELECTOR) for the first
 * match, $$(SELECTOR) for all, and until(FUNCTION) to wait for something. */
char *rh_browser_ask(RhBrowser *self, const char *expression);

/* With the real pointer, at a share of an element's width. */
void rh_browser_click(RhBrowser *self, const char *selector, double across);
void rh_browser_press(RhBrowser *self, const char *key);

/* Writes NAME.png into the folder $RH_SCREENSHOTS, if that is set. */
void rh_browser_screenshot(RhBrowser *self, const char *name);
