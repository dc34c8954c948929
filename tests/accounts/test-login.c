/* Which addresses a password may go to. Only text is judged here, and nothing is sent. */
#include "net/account/login.h"

static void test_addresses(void)
{
    static const char *const cases[][2] = {
        {"http://127.0.0.1:8080", "http://127.0.0.1:8080/"},
        {"http://[::1]/games", "http://[::1]/games/"},
        {" LocalHost:8080 ", "http://localhost:8080/"},
        {"https://games.example/", "https://games.example/"},
        {"games.example", "https://games.example/"},
        {"nas:8443", "https://nas:8443/"},
        {"192.168.1.20", "https://192.168.1.20/"},
        {"http://192.168.1.20", NULL},
        {"ws://nas", NULL},
        {"http://games.example", NULL},
        {"http://localhost.example", NULL},
        {"http://127.0.0.1.example", NULL},
        {"http://127.0.0.1@games.example", NULL},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(RhLogin) login = rh_login_new(cases[i][0], "ada", &error);

        g_assert_cmpstr(login ? login->address : NULL, ==, cases[i][1]);
        g_assert_true((login == NULL) == (error != NULL));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/login/addresses", test_addresses);
    return g_test_run();
}
