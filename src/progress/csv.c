#include "progress/csv.h"

static gboolean starts_formula(gunichar letter)
{
    static const char signs[] = "=+-@＝＋－＠";

    return g_utf8_strchr(signs, -1, letter) != NULL;
}

/* A spreadsheet that expects semicolons or tabs starts a cell after each, whatever the quotes say,
 * so a sign there is disarmed too. */
static void add_text(GString *csv, const char *text)
{
    gboolean at_start = TRUE;

    g_string_append_c(csv, '"');
    for (; text && *text; text = g_utf8_next_char(text)) {
        const gunichar letter = g_utf8_get_char(text);

        if (at_start && starts_formula(letter))
            g_string_append_c(csv, '\'');
        if (letter == '"')
            g_string_append_c(csv, '"');
        g_string_append_unichar(csv, letter);
        if (letter == ';' || letter == ',' || g_unichar_iscntrl(letter))
            at_start = TRUE;
        else if (letter != '"' && !g_unichar_isspace(letter))
            at_start = FALSE;
    }
    g_string_append(csv, "\",");
}

static void add_row(GString *csv, const RhEntry *entry, int mistakes, const char *title)
{
    static const char *const endings[] = {
        [RH_ENDING_LOST] = "lost", [RH_ENDING_WON] = "won", [RH_ENDING_GIVEN_UP] = "given up"};
    const RhResult *result = &entry->result;
    const int clock =
        (int)((entry->at / 1000 + entry->offset + RH_SECONDS_A_DAY) % RH_SECONDS_A_DAY);

    g_string_append_printf(csv, "%s %02d:%02d:%02d,", rh_day_text(rh_entry_day(entry)).text,
                           clock / 3600, clock / 60 % 60, clock % 60);
    add_text(csv, entry->game);
    add_text(csv, title);
    add_text(csv, result->mode);
    add_text(csv, result->round);
    g_string_append_printf(csv, "%s,%d,%d,%d,%d,%d,", endings[result->ending], result->score,
                           result->bonus, result->seconds, result->undos, result->hints);
    if (mistakes >= 0)
        g_string_append_printf(csv, "%d", mistakes);
    g_string_append_c(csv, ',');
    if (*result->mode)
        g_string_append(csv, result->goal_met ? "yes" : "no");
    g_string_append_c(csv, ',');
    add_text(csv, result->options);
    add_text(csv, result->counters);
    if (!entry->keyed)
        g_string_append_printf(csv, "%" G_GINT64_FORMAT, result->seed);
    g_string_append(csv, "\r\n");
}

GString *rh_results_to_csv(const RhStanding *standing, GHashTable *titles)
{
    GString *csv = g_string_new("\ufeff"
                                "ended,game,title,mode,round,result,score,time_bonus,seconds,undos,"
                                "hints,mistakes,goal_met,options,counters,seed\r\n");

    for (guint i = 0; i < standing->ledger->entries->len; i++) {
        const RhEntry *entry = rh_ledger_entry(standing->ledger, i);

        if (entry->kind == RH_ENTRY_RESULT)
            add_row(csv, entry, rh_standing_mistakes(standing, entry),
                    titles ? g_hash_table_lookup(titles, entry->id) : NULL);
    }
    return csv;
}
