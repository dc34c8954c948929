#include "app/application.h"
#include "engine/languages.h"
#include "platform/installation.h"
#include "platform/memory.h"

int main(int argc, char **argv)
{
    rh_memory_return_large_blocks();
    rh_installation_use_translations();
    rh_languages_set_source(rh_installation_read_translations);

    g_autoptr(RhApplication) application = rh_application_new();

    return g_application_run(G_APPLICATION(application), argc, argv);
}
