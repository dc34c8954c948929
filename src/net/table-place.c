#include "net/table-place.h"

#include "engine/error.h"
#include "engine/language.h"
#include "net/address.h"

gboolean rh_table_code_read(const char *text, RhTableCode *code)
{
    static const char alphabet[] = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
    RhTableCode read = {0};
    int length = 0;

    for (; text && *text; text++) {
        if (g_ascii_isspace(*text) || *text == '-')
            continue;
        if (length == RH_TABLE_CODE_LETTERS || !strchr(alphabet, g_ascii_toupper(*text)))
            return FALSE;
        read.text[length++] = g_ascii_toupper(*text);
    }
    if (length == RH_TABLE_CODE_LETTERS)
        *code = read;
    return length == RH_TABLE_CODE_LETTERS;
}

/* Ends `link` before its code, which it returns; or NULL if it has no place for one. */
static const char *cut_off_code(char *link)
{
    static const char api[] = "/api/tables";
    char *scheme_end = strstr(link, "://");
    char *mark = strchr(link, '#');

    if (!mark && g_str_has_suffix(link, "/"))
        link[strlen(link) - 1] = '\0';
    if (!mark)
        mark = strrchr(link, '/');
    if (!mark || (scheme_end && mark < scheme_end + strlen("://")))
        return NULL;
    *mark = '\0';
    if (g_str_has_suffix(link, api))
        link[strlen(link) - strlen(api)] = '\0';
    return mark + 1;
}

char *rh_table_place_read(const char *typed, RhTableCode *code, GError **error)
{
    g_autofree char *link = g_strstrip(g_strdup(typed));

    if (rh_table_code_read(cut_off_code(link), code))
        return rh_address_parse(link, error);
    rh_fail(error, RH_ERROR_USAGE,
            _("That is not a table’s link. One ends with a code of six letters and digits, like "
              "“https://games.example.org/#K7MQ2X”."));
    return NULL;
}

char *rh_table_place_write(const char *address, const RhTableCode *code)
{
    return g_strconcat(address, "#", code->text, NULL);
}
