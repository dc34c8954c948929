#include "engine/career.h"

int rh_words_number(const char *words, const char *key)
{
    const gsize length = strlen(key);

    for (const char *at = words; (at = strstr(at, key)); at += length) {
        if ((at == words || at[-1] == ' ') && at[length] == '=') {
            const gint64 number = g_ascii_strtoll(at + length + 1, NULL, 10);

            return (int)CLAMP(number, -G_MAXINT, G_MAXINT);
        }
    }
    return 0;
}

int rh_measure_win(const RhResult *result)
{
    return rh_result_won(result);
}
