/* The strings of the JavaScript in src/web. */
#pragma once

#include <glib.h>

/* A <script> element for a page's head, from which words.js reads them in the language being
 * spoken. It is data, so a Content-Security-Policy need not allow it. `folders` ends with NULL, and
 * names those of src/web whose strings are wanted. */
char *rh_web_words(const char *const *folders);
