/* Writes JSON straight into a line of text, as rh_json_to_string() would give it. Building the
 * values first takes several times as long, which matters for what is written at every action. */
#pragma once

#include "engine/json.h"
#include "engine/types.h"

/* The comma before an element of the list that the line ends in, unless it is the first. */
static inline GString *rh_json_next(GString *line)
{
    const char last = line->str[line->len - 1];

    return last == '[' || last == '{' ? line : g_string_append_c(line, ',');
}

/* Starts a member of the object that the line ends in. The key must need no escapes. */
GString *rh_json_member(GString *line, const char *key);

void rh_json_append_int(GString *line, gint64 integer);
void rh_json_append_flag(GString *line, gboolean flag);
void rh_json_append_object(GString *line, JsonObject *object);
void rh_json_append_array(GString *line, JsonArray *array);

/* As rh_event_to_json(). */
void rh_json_append_event(GString *line, const RhGame *game, const RhRules *rules,
                          const RhEvent *event, int viewer);
