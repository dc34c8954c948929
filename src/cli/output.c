#include "cli/output.h"

#include "engine/json.h"
#include "export/plain-text.h"
#include "platform/terminal.h"

enum { PROGRESS_WIDTH = 24, PROGRESS_INTERVAL_US = 100000 };

static gboolean progress_on_show;

static void put_line(FILE *stream, const char *prefix, const char *text)
{
    const char *end = text;

    while (g_ascii_isprint(*end))
        end++;

    /* Most lines need no cleaning, and a solver prints megabytes of them. */
    g_autofree char *harmless = *end ? rh_plain_line(text) : NULL;

    rh_progress_hide();
    fprintf(stream, "%s%s\n", prefix, harmless ? harmless : text);
}

void rh_print_text(const char *text)
{
    put_line(stdout, "", text);
}

void rh_print_line(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    put_line(stdout, "", text);
}

void rh_print_blank_line(void)
{
    put_line(stdout, "", "");
}

void rh_print_block(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (char **line = lines; *line && (line[1] || **line); line++)
        put_line(stdout, "", *line);
}

void rh_print_error(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fflush(stdout);
    put_line(stderr, "roundhouse-cli: ", text);
}

void rh_print_failure(const GError *error)
{
    g_auto(GStrv) lines = g_strsplit(error->message, "\n", -1);

    rh_print_error("%s", lines[0] ? lines[0] : "");
    for (guint i = 1; i < g_strv_length(lines); i++)
        put_line(stderr, "", lines[i]);
}

void rh_print_json_line(const char *line)
{
    rh_progress_hide();
    puts(line);
    fflush(stdout);
}

void rh_print_json(JsonObject *object)
{
    g_autofree char *line = rh_json_object_to_rounded_string(object);

    rh_print_json_line(line);
}

RhRows *rh_rows_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
}

void rh_rows_take(RhRows *rows, GStrv cells)
{
    for (char **cell = cells; *cell; cell++) {
        g_autofree char *raw = *cell;

        *cell = rh_plain_line(raw);
    }
    g_ptr_array_add(rows, cells);
}

void rh_rows_add(RhRows *rows, const char *first, ...)
{
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    va_list arguments;

    va_start(arguments, first);
    for (const char *cell = first; cell; cell = va_arg(arguments, const char *))
        g_strv_builder_add(cells, cell);
    va_end(arguments);
    rh_rows_take(rows, g_strv_builder_end(cells));
}

static int width_of(const char *text)
{
    int width = 0;

    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);

        width += g_unichar_iszerowidth(letter) ? 0 : 1 + g_unichar_iswide(letter);
    }
    return width;
}

void rh_print_rows(const RhRows *rows, guint first_number)
{
    int widths[RH_MAX_SEATS + 2] = {0};

    for (guint row = 0; row < rows->len; row++) {
        char **cells = rows->pdata[row];

        g_return_if_fail(g_strv_length(cells) <= G_N_ELEMENTS(widths));
        for (guint i = 0; cells[i]; i++)
            widths[i] = MAX(widths[i], width_of(cells[i]));
    }
    for (guint row = 0; row < rows->len; row++) {
        char **cells = rows->pdata[row];
        g_autoptr(GString) line = g_string_new(NULL);

        for (guint i = 0; cells[i]; i++) {
            const int padding = widths[i] - width_of(cells[i]);
            const int before = i >= first_number ? padding : 0;

            g_string_append_printf(line, "%*s%s%*s", before, "", cells[i], padding - before + 3,
                                   "");
        }
        put_line(stdout, "", g_strchomp(line->str));
    }
}

void rh_progress_show(const char *activity, double share)
{
    static gint64 shown_at;
    const gint64 now = g_get_monotonic_time();

    if (now - shown_at < PROGRESS_INTERVAL_US || !rh_is_terminal(stderr))
        return;

    char bar[PROGRESS_WIDTH + 1] = "";

    for (int i = 0; i < PROGRESS_WIDTH; i++)
        bar[i] = i < (int)(share * PROGRESS_WIDTH) ? '#' : '.';
    fflush(stdout);
    fprintf(stderr, "\r%s [%s] %3d%%", activity, bar, (int)(share * 100));
    progress_on_show = TRUE;
    shown_at = now;
}

void rh_progress_hide(void)
{
    if (progress_on_show)
        fputs("\r\033[K", stderr);
    progress_on_show = FALSE;
}

JsonArray *rh_json_from_strv(GStrv texts)
{
    JsonArray *array = json_array_new();

    for (char **text = texts; *text; text++)
        json_array_add_string_element(array, *text);
    return array;
}

void rh_json_set_outcome(JsonObject *object, const RhOutcome *outcome)
{
    JsonArray *scores = json_array_new();
    JsonArray *winners = json_array_new();

    for (int seat = 0; seat < outcome->seats; seat++) {
        json_array_add_int_element(scores, outcome->scores[seat]);
        if (outcome->winners >> seat & 1)
            json_array_add_int_element(winners, seat);
    }
    json_object_set_array_member(object, "scores", scores);
    json_object_set_boolean_member(object, "over", outcome->over);
    json_object_set_array_member(object, "winners", winners);
}
