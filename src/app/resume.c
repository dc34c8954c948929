#include "app/resume.h"

#include "app/services.h"
#include "store/last-game.h"

void rh_resume_remember(const char *path)
{
    g_autoptr(RhDocument) document = path ? rh_library_open(rh_library(), path, NULL) : NULL;

    rh_last_game_remember(document, rh_library_get_folder(rh_library()));
}

char *rh_resume_recall(void)
{
    return rh_last_game_recall(rh_library_get_folder(rh_library()));
}
