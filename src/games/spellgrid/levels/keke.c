/* The level format of the Keke AI Competition. */
#include "engine/language.h"
#include "games/spellgrid/data-file.h"
#include "games/spellgrid/levels/level.h"

static const char letters[] = "bkfrwslgaov";
static const char *const things[] = {"mage", "robot", "flag",  "rock",  "wall", "skull",
                                     "lava", "water", "grass", "floor", "heart"};
static const char *const digits[] = {"SINK", "IS",   "YOU",  "WIN", "DEFEAT",
                                     "PUSH", "STOP", "MOVE", "HOT", "MELT"};

static gboolean append_cell(GString *row, gunichar character)
{
    const char *letter = character < 128 ? strchr(letters, g_ascii_tolower((char)character)) : NULL;

    if (character == '.' || character == ' ') {
        g_string_append_c(row, '.');
    } else if (character >= '0' && character <= '9') {
        g_string_append(row, digits[character - '0']);
    } else if (letter) {
        for (const char *at = things[letter - letters]; *at; at++)
            g_string_append_c(row, g_ascii_isupper(character) ? g_ascii_toupper(*at) : *at);
    } else {
        return FALSE;
    }
    return TRUE;
}

static gboolean import_row(JsonArray *grid, const char *line, int y, gboolean is_edge,
                           GError **error)
{
    g_autoptr(GString) row = g_string_new(NULL);
    int x = 0;

    for (const char *at = line; *at; at = g_utf8_next_char(at), x++) {
        if (is_edge || x == 0 || !*g_utf8_next_char(at)) {
            if (*at == '_')
                continue;
            return rh_fail(error, RH_ERROR_INVALID,
                           _("The outer ring must be all “_”, but row %1$d, column %2$d is not."),
                           y + 1, x + 1);
        }
        if (x > 1)
            g_string_append_c(row, ' ');
        if (!append_cell(row, g_utf8_get_char(at))) {
            g_autofree char *character = g_utf8_substring(at, 0, 1);

            return rh_fail(error, RH_ERROR_INVALID,
                           _("“%1$s” in row %2$d, column %3$d stands for no tile."), character,
                           y + 1, x + 1);
        }
    }
    if (!is_edge)
        json_array_add_string_element(grid, row->str);
    return TRUE;
}

static gboolean import_grid(JsonArray *grid, const char *ascii, GError **error)
{
    g_auto(GStrv) lines = g_strsplit_set(ascii, "\r\n", -1);
    g_autoptr(GPtrArray) rows = g_ptr_array_new();

    for (char **line = lines; *line; line++) {
        if (*g_strstrip(*line))
            g_ptr_array_add(rows, *line);
    }
    for (guint y = 0; y < rows->len; y++) {
        const int width = (int)g_utf8_strlen(rows->pdata[y], -1);
        const int first_width = (int)g_utf8_strlen(rows->pdata[0], -1);

        if (width != first_width)
            return rh_fail(error, RH_ERROR_INVALID,
                           _("The grid is ragged: row %1$d is %2$d wide, and row 1 is %3$d wide."),
                           (int)y + 1, width, first_width);
        if (!import_row(grid, rows->pdata[y], (int)y, y == 0 || y == rows->len - 1, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean import_solution(JsonArray *solution, const char *text, GError **error)
{
    static const char steps[] = "udlrs";

    for (const char *at = text; *at; at++) {
        const char *step = strchr(steps, g_ascii_tolower(*at));

        if (step)
            json_array_add_string_element(solution,
                                          *step == 's' ? "wait" : rh_sg_way_names[step - steps]);
        else if (!g_ascii_isspace(*at))
            return rh_fail(error, RH_ERROR_INVALID,
                           _("Letter %d of the solution is not u, d, l, r or s."),
                           (int)(at - text) + 1);
    }
    return TRUE;
}

JsonObject *rh_sg_keke_import(JsonObject *record, GError **error)
{
    const char *ascii = rh_json_get_text(record, "ascii", error);
    const char *steps = rh_json_node_to_text(json_object_get_member(record, "solution"));
    g_autoptr(JsonObject) level = json_object_new();
    JsonArray *grid = json_array_new(), *solution = json_array_new();

    json_object_set_array_member(level, "grid", grid);
    json_object_set_array_member(level, "solution", solution);
    return ascii && import_grid(grid, ascii, error) &&
                   import_solution(solution, steps ? steps : "", error)
               ? g_steal_pointer(&level)
               : NULL;
}
