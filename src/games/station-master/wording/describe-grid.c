/* An Office Area in letters. A row takes two lines: its track and what is on it, then its labels
 * with the diagonals that lead to the row below. */
#include "games/station-master/wording/describe-grid.h"

#include "games/station-master/rules/routes.h"
#include "games/station-master/wording/names.h"

enum { CELL_WIDTH = 10 };

char rh_sm_car_letter(RhSmCar car)
{
    const char letter = rh_sm_car_type_words[rh_sm_car_type(car)][0];

    return rh_sm_car_loaded(car) ? g_ascii_toupper(letter) : letter;
}

static void append_centred(GString *text, const char *content, char fill)
{
    const int length = MIN((int)g_utf8_strlen(content, -1), CELL_WIDTH);
    const int left = (CELL_WIDTH - length) / 2;

    for (int i = 0; i < left; i++)
        g_string_append_c(text, fill);
    g_string_append_len(text, content, g_utf8_offset_to_pointer(content, length) - content);
    for (int i = left + length; i < CELL_WIDTH; i++)
        g_string_append_c(text, fill);
}

static void append_track(GString *text, const RhSmSquare *square)
{
    g_autoptr(GString) content = g_string_new(NULL);

    for (int i = 0; i <= square->car_count; i++) {
        if (square->train && i == square->cars_west)
            g_string_append_printf(
                content, rh_sm_train_heading(square->train) == RH_SM_EAST ? "[%s>]" : "[<%s]",
                rh_sm_train_word(square->train).text);
        if (i < square->car_count)
            g_string_append_c(content, rh_sm_car_letter(square->cars[i]));
    }
    if (square->kind == RH_SM_EMPTY)
        append_centred(text, ".", ' ');
    else
        append_centred(text, content->str, square->kind >= RH_SM_OFFICE_CARD ? '=' : '-');
}

static void append_label(GString *text, const RhSmState *view, int seat, int index)
{
    const RhSmSquare *square = &view->offices[seat].squares[index];

    if (square->kind >= RH_SM_OFFICE_CARD)
        append_centred(text, rh_sm_square_name(view, seat, index), ' ');
    else if (square->shape && square->shape != RH_SM_STRAIGHT)
        append_centred(text, rh_sm_shape_word(square->shape).text, ' ');
    else
        append_centred(text, "", ' ');
}

static gboolean joins(const RhSmOffice *office, int west, int east)
{
    return rh_sm_is_square(west) && rh_sm_is_square(east) &&
           rh_sm_has(rh_sm_next_squares(office, RH_SM_BIT(west), RH_SM_EAST), east);
}

/* What crosses the south-east corner of a square. */
static char diagonal(const RhSmOffice *office, int square)
{
    const gboolean down = joins(office, square, square + RH_SM_COLUMNS + 1);
    const gboolean up = joins(office, square + RH_SM_COLUMNS, square + 1);

    return " \\/X"[down + 2 * up];
}

static void end_line(GString *text)
{
    while (text->str[text->len - 1] == ' ')
        g_string_truncate(text, text->len - 1);
    g_string_append_c(text, '\n');
}

void rh_sm_describe_grid(const RhSmState *view, int seat, GString *text)
{
    const RhSmOffice *office = &view->offices[seat];

    g_string_append(text, "  ");
    for (int column = 0; column < RH_SM_COLUMNS; column++) {
        append_centred(text, (char[]){(char)('A' + column), 0}, ' ');
        g_string_append_c(text, ' ');
    }
    end_line(text);
    for (int row = 0; row < RH_SM_ROWS; row++) {
        const int first = rh_sm_square_at(0, row);

        g_string_append_printf(text, "%d ", row + 1);
        for (int square = first; square < first + RH_SM_COLUMNS; square++) {
            append_track(text, &office->squares[square]);
            g_string_append_c(text, joins(office, square, square + 1) ? '-' : ' ');
        }
        end_line(text);
        g_string_append(text, "  ");
        for (int square = first; square < first + RH_SM_COLUMNS; square++) {
            append_label(text, view, seat, square);
            g_string_append_c(text, diagonal(office, square));
        }
        end_line(text);
    }
}
