/* The bot services at /internal/ai. */
#pragma once

#include "server/context.h"
#include "server/tables/agenda.h"

typedef struct RhServices RhServices;

/* Adds its route. */
RhServices *rh_services_new(const RhServerContext *context, RhAgenda *agenda);

/* After the sockets have closed. */
void rh_services_free(RhServices *self);

gboolean rh_services_are_there(RhServices *self);

/* `action` is NULL if the service was late or went away. */
typedef void (*RhAnsweredFunc)(const char *action, gpointer data);

/* Gives a request its id, and sends it to the next service, of which there must be one. `func` is
 * called later, unless it has been cancelled by then. */
void rh_services_ask(RhServices *self, JsonObject *request, GCancellable *cancellable,
                     RhAnsweredFunc func, gpointer data);
