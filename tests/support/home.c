#include "support/support.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

static char *home;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    return place->level == 0 ? 0 : remove(path);
}

void rh_test_empty_home(void)
{
    g_assert_cmpint(nftw(home, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT), ==, 0);
}

static void remove_home(void)
{
    rh_test_empty_home();
    remove(home);
}

/* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks under LeakSanitizer. */
void rh_test_init_with_home(int *argc, char ***argv)
{
    home = g_dir_make_tmp("roundhouse-test-XXXXXX", NULL);
    g_assert_nonnull(home);
    g_setenv("HOME", home, TRUE);
    g_unsetenv("XDG_DATA_HOME");
    g_unsetenv("XDG_CACHE_HOME");
    g_assert_cmpstr(g_get_home_dir(), ==, home);
    g_assert_cmpint(atexit(remove_home), ==, 0);
    g_test_init(argc, argv, NULL);
}

static void empty_home_cb(gpointer fixture, gconstpointer data)
{
    rh_test_empty_home();
}

static void run_cb(gpointer fixture, gconstpointer test)
{
    ((GTestFunc)test)();
}

void rh_test_add_at_home(const char *path, GTestFunc test)
{
    g_test_add_vtable(path, 0, (gconstpointer)test, empty_home_cb, run_cb, NULL);
}

typedef struct {
    GTestDataFunc test;
    gconstpointer data;
} Call;

static void call_cb(gconstpointer data)
{
    const Call *call = data;

    rh_test_empty_home();
    call->test(call->data);
}

void rh_test_add_data_at_home(const char *path, gconstpointer data, GTestDataFunc test)
{
    g_test_add_data_func_full(path, g_memdup2(&(Call){test, data}, sizeof(Call)), call_cb, g_free);
}
