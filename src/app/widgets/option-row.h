/* A row that edits one option. */
#pragma once

#include "engine/options.h"

#include <adwaita.h>

/* Writes into `options`, which must outlive the row, and then calls `changed` with `owner`. */
GtkWidget *rh_option_row_new(RhOptions *options, int index, void (*changed)(gpointer owner),
                             gpointer owner);

/* A row with a list of translated names to choose from. `help` may be NULL. */
AdwComboRow *rh_choice_row_new(const char *title, const char *help, GtkStringList *names,
                               guint selected);
