#include "app/services.h"

#include "games/registry.h"

enum { LOAD_DELAY_MS = 250 };

static RhLibrary *library;
static RhProfile *profile;
static guint load_source;

static gboolean load_cb(gpointer data)
{
    load_source = 0;
    rh_profile_load(profile);
    return G_SOURCE_REMOVE;
}

void rh_services_start(void)
{
    library = rh_library_new(rh_games(), NULL, NULL);
    profile = rh_profile_new(rh_games(), library);
    /* After the first frame, so that a long history adds nothing to start-up. */
    load_source = g_timeout_add_full(G_PRIORITY_LOW, LOAD_DELAY_MS, load_cb, NULL, NULL);
}

void rh_services_stop(void)
{
    g_clear_handle_id(&load_source, g_source_remove);
    g_clear_object(&profile);
    g_clear_object(&library);
}

RhLibrary *rh_library(void)
{
    return library;
}

RhProfile *rh_profile(void)
{
    return profile;
}
