/* The three signals that a client and a hot seat share. client.h describes them. */
#pragma once

#include <glib-object.h>

/* For a class_init. */
void rh_news_install(GType type);

/* Emits "played" for `count` events from `first`, or "jumped" if there are none; then "changed". */
void rh_news_emit(gpointer instance, guint first, guint count);
