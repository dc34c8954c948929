/* One sync with a token that is given, so that tests need not pay for bcrypt each time.
 * usage: device ADDRESS FOLDER, with the tokens in RH_ACCESS and RH_REFRESH */
#include "net/account/sync.h"

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 3);

    g_autoptr(GError) error = NULL;
    g_autoptr(RhLogin) login = rh_login_new(argv[1], "", &error);
    g_autoptr(RhSyncReport) report = rh_sync_report_new();

    g_assert_no_error(error);
    login->access_token = g_strdup(g_getenv("RH_ACCESS"));
    login->refresh_token = g_strdup(g_getenv("RH_REFRESH"));

    const gboolean done = rh_sync(login, argv[2], report, NULL, &error);

    g_print("{\"parted\":%u,\"trashed\":%u,\"left_out\":%u,\"in_use\":%u}\n", report->parted->len,
            report->trashed, report->left_out, report->in_use->len);
    if (!done)
        g_printerr("%s\n", error->message);
    return done ? 0 : 3;
}
