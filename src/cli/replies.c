#include "cli/replies.h"

void rh_reply_cb(GObject *client, GAsyncResult *result, gpointer place)
{
    *(GAsyncResult **)place = g_object_ref(result);
}

GAsyncResult *rh_reply_wait(GAsyncResult *const *place)
{
    while (!*place)
        g_main_context_iteration(g_main_context_get_thread_default(), TRUE);
    return *place;
}

gboolean rh_play_and_wait(RhClient *client, const char *text, RhRefusal *why)
{
    g_autoptr(GAsyncResult) reply = NULL;

    if (g_str_equal(text, "give-up"))
        rh_client_give_up(client, rh_reply_cb, &reply);
    else
        rh_client_play_text(client, text, rh_reply_cb, &reply);
    return rh_client_intent_finish(rh_reply_wait(&reply), why);
}
