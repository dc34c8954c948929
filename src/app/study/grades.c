#include "app/study/grades.h"

RhTone rh_grade_tone(RhGrade grade)
{
    return grade >= RH_GRADE_MISTAKE ? RH_TONE_BAD : RH_TONE_WARNING;
}

RhColour rh_grade_colour(RhGrade grade)
{
    static const RhColour colours[] = {
        [RH_GRADE_INACCURACY] = 0xf6d32d,
        [RH_GRADE_MISTAKE] = 0xff8c1a,
        [RH_GRADE_BLUNDER] = 0xd91a26,
    };

    return colours[grade];
}

RhColour rh_grade_ink(RhGrade grade)
{
    return grade == RH_GRADE_BLUNDER ? 0xffffff : 0x241f31;
}

void rh_grade_append_markup(GString *markup, RhGrade grade, const char *text)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);

    g_string_append_printf(
        markup,
        "<span bgcolor=\"#%06x\" color=\"#%06x\" weight=\"bold\">\u00a0%s\u00a0</span>\u00a0%s",
        rh_grade_colour(grade), rh_grade_ink(grade), rh_grade_sign(grade), escaped);
}

void rh_label_set_graded(GtkLabel *label, RhGrade grade, const char *text)
{
    g_autoptr(GString) markup = g_string_new(NULL);

    rh_grade_append_markup(markup, grade, text);
    gtk_label_set_markup(label, markup->str);
}
