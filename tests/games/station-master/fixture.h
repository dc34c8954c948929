/* A game of Station Master for a test, from a seed or from a position in the language of
 * levels/clauses.h. */
#pragma once

#include "games/station-master/game.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/events.h"
#include "support/support.h"

typedef struct {
    RhSetup *setup;
    RhSmState state;
    GArray *events; /* all of them so far */
} Table;

/* `settings` is KEY=VALUE words, or NULL. */
Table *table_deal(guint64 seed, const char *settings);

/* A position, advanced to its first decision. */
Table *table_new(const char *settings, const char *position);
void table_free(Table *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Plays actions separated by semicolons, and audits the result. */
void table_play(Table *table, const char *actions);

/* Plays a random legal action. FALSE if the game is over. */
gboolean table_play_any(Table *table, RhRng *rng);

const char *table_refusal(const Table *table, const char *action);
gboolean table_shows(const Table *table, const char *conditions);

/* The latest event of a type, or NULL. */
const RhSmEvent *table_last(const Table *table, RhSmEventType type);

#define assert_shows(table, conditions) g_assert_true(table_shows((table), (conditions)))
#define assert_refused(table, action, code)                                                        \
    g_assert_cmpstr(table_refusal((table), (action)), ==, (code))
#define assert_legal(table, action) assert_refused(table, action, NULL)
#define assert_revenue(table, seat, amount)                                                        \
    g_assert_cmpint((table)->state.offices[seat].revenue, ==, (amount))

/* The rulebook's Office, with a shipper and a receiver of boxcars. */
#define TOWN "build sawmill B4; build freight-house F4; "
