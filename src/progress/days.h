/* Dates. A day is the player's local one, and knows no time zone once it is named. */
#pragma once

#include "engine/career.h"

enum { RH_SECONDS_A_DAY = 86400, RH_DAY_TEXT_SIZE = sizeof "2026-12-25" };

/* The day of a moment where the clocks are `offset` seconds ahead of UTC. */
RhDay rh_day_at(gint64 unix_seconds, int offset);
RhDay rh_day_today(void);

static inline RhDay rh_day_monday(RhDay day)
{
    return day - (RhDay)rh_day_of_week(day);
}

/* Reads YYYY-MM-DD and nothing else; 0 if that is not a date. */
RhDay rh_day_parse(const char *text);

typedef struct {
    char text[RH_DAY_TEXT_SIZE];
} RhDayText;

RhDayText rh_day_text(RhDay day);

/* In the player's language, by a format of g_date_time_format(). */
char *rh_day_format(RhDay day, const char *format);
