/* How the window shows a grade: always by its sign as well as its colour. */
#pragma once

#include "draw/paint.h"
#include "review/report.h"

#include <gtk/gtk.h>

RhTone rh_grade_tone(RhGrade grade);

/* Of a mark, and of the sign on it. */
RhColour rh_grade_colour(RhGrade grade);
RhColour rh_grade_ink(RhGrade grade);

/* Appends Pango markup: the grade's sign on its colour, and then plain `text`. */
void rh_grade_append_markup(GString *markup, RhGrade grade, const char *text);

/* Makes a label show that. */
void rh_label_set_graded(GtkLabel *label, RhGrade grade, const char *text);
