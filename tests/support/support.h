/* What every test and benchmark shares. */
#pragma once

#include "engine/setup.h"

/* g_test_init() in a temporary home folder, which is removed at exit. */
void rh_test_init_with_home(int *argc, char ***argv);
void rh_test_empty_home(void);

/* Adds a test that starts with the home folder empty. */
void rh_test_add_at_home(const char *path, GTestFunc test);
void rh_test_add_data_at_home(const char *path, gconstpointer data, GTestDataFunc test);

/* The path of a file in the source tree. */
char *rh_test_source_path(const char *relative);

/* The text of a file in the source tree. Fails the test if there is none. */
char *rh_test_read(const char *relative);

/* The path of a file of outside data in ../shared, or NULL if it is absent. The caller then skips,
 * and says so. */
char *rh_test_shared_path(const char *relative);

/* Compares `actual` with a file in the source tree, or rewrites it if RH_UPDATE_GOLDEN is set. */
void rh_test_assert_golden(const char *relative, const char *actual);

/* A game with the default content. `settings` is KEY=VALUE words, or NULL. */
RhSetup *rh_test_setup(const RhGame *game, guint64 seed, const char *settings);

/* Plays actions separated by semicolons, and fails the test if one is refused. */
void rh_test_play(const RhGame *game, RhState *state, const char *actions, GArray *events);

/* The code with which an action is refused, or NULL if it is legal. */
const char *rh_test_refusal(const RhGame *game, const RhState *state, const char *text);

/* Whether this is a long run (`build-aux/test --long`). A seeded test then does more rounds. */
gboolean rh_test_is_long(void);
int rh_test_rounds(int quick, int long_run);

/* The CPU time of this process. */
double rh_test_cpu_seconds(void);

/* The most memory that this process has held. */
double rh_test_peak_mib(void);
