#include "progress/days.h"

#include "engine/text.h"

enum { FIRST_OF_1970 = 719163 };

RhDay rh_day_at(gint64 unix_seconds, int offset)
{
    const gint64 day =
        (unix_seconds + offset + (gint64)FIRST_OF_1970 * RH_SECONDS_A_DAY) / RH_SECONDS_A_DAY;

    return (RhDay)MAX(day, 1);
}

RhDay rh_day_today(void)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();

    return rh_day_at(g_date_time_to_unix(now),
                     (int)(g_date_time_get_utc_offset(now) / G_TIME_SPAN_SECOND));
}

RhDay rh_day_parse(const char *text)
{
    static const char form[] = "0000-00-00";
    int parts[3] = {0};
    int part = 0;
    GDate date;

    for (gsize i = 0; i < sizeof form; i++) {
        if (form[i] == '0' && g_ascii_isdigit(text[i]))
            parts[part] = parts[part] * 10 + g_ascii_digit_value(text[i]);
        else if (text[i] == form[i])
            part++;
        else
            return 0;
    }
    if (!g_date_valid_dmy((GDateDay)parts[2], (GDateMonth)parts[1], (GDateYear)parts[0]))
        return 0;
    g_date_clear(&date, 1);
    g_date_set_dmy(&date, (GDateDay)parts[2], (GDateMonth)parts[1], (GDateYear)parts[0]);
    return g_date_get_julian(&date);
}

static GDate date_of(RhDay day)
{
    GDate date;

    g_date_clear(&date, 1);
    g_date_set_julian(&date, day);
    return date;
}

RhDayText rh_day_text(RhDay day)
{
    const GDate date = date_of(day);
    RhDayText written;

    RH_FORMAT(written.text, "%04d-%02d-%02d", g_date_get_year(&date), g_date_get_month(&date),
              g_date_get_day(&date));
    return written;
}

char *rh_day_format(RhDay day, const char *format)
{
    g_autoptr(GDateTime) start =
        g_date_time_new_from_unix_utc(((gint64)day - FIRST_OF_1970) * RH_SECONDS_A_DAY);

    return start ? g_date_time_format(start, format) : g_strdup(rh_day_text(day).text);
}
