/* Private to export: the renderer's files, for a page that must hold them all. */
#pragma once

#include "export/writer.h"

/* A file of src/web, such as "render/board.css". */
void rh_page_add_file(RhWriter *html, const char *path);

/* An ES module of src/web after all that it imports, as one script. The modules share its scope, so
 * their top-level names must differ, and each import must be one line, with no renaming. */
void rh_page_add_module(RhWriter *html, const char *path);
