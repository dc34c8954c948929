/* Daily challenges and leaderboards. */
#include "engine/json.h"
#include "games/registry.h"
#include "progress/daily.h"
#include "server/accounts/claims.h"
#include "server/accounts/handlers.h"
#include "server/accounts/judge.h"
#include "server/accounts/replay.h"

/* How long a list waits for the replays of the caller's own games. */
#define OWN_JUDGING G_TIME_SPAN_SECOND

enum { ROWS_LISTED = 100, EASTMOST_OFFSET = 14 * 3600 };

static RhDay today_at(int offset)
{
    return rh_day_at(g_get_real_time() / G_USEC_PER_SEC, offset);
}

/* NULL if it is missing or empty. */
static const char *query(RhCall *call, const char *name)
{
    const char *value = rh_exchange_get_query(call->exchange, name);

    return value && *value ? value : NULL;
}

static const RhGame *read_game(RhCall *call)
{
    const char *id = query(call, "game");
    const RhGame *const *first = rh_games();
    g_autoptr(GError) error = NULL;

    while (!id && first[1] && !rh_career_of(*first)->daily)
        first++;

    const RhGame *game = id ? rh_games_find(id, &error) : *first;

    if (error)
        rh_call_refuse(call, 404, "NOT_FOUND", error->message);
    return game;
}

/* The day of a challenge; or 0, having refused. */
static RhDay read_day(RhCall *call, const RhGame *game)
{
    const char *date = query(call, "date");
    const RhDay day = date ? rh_day_parse(date) : today_at(0);
    g_autofree char *none = g_strdup_printf(_("%s has no daily challenge."), _(game->name));

    if (!rh_career_of(game)->daily)
        return rh_call_refuse(call, 404, "NOT_FOUND", none);
    if (day == 0)
        rh_call_refuse(call, 400, "BAD_REQUEST",
                       _("“date” must be a real date, written as YYYY-MM-DD."));
    return day;
}

void rh_handle_daily(RhCall *call)
{
    const RhGame *game = read_game(call);
    const RhDay day = game ? read_day(call, game) : 0;

    if (day == 0)
        return;

    const RhDaily daily = rh_daily_of(game, day);
    g_autoptr(GError) error = NULL;
    g_autoptr(RhSetup) setup = rh_occasion_set_up(game, &(RhOccasion){.day = day}, NULL, &error);
    g_autoptr(JsonObject) answer = setup ? rh_daily_to_json(setup, day, &daily) : NULL;

    if (answer)
        rh_call_answer(call, answer);
    else
        rh_call_refuse(call, 404, "NOT_FOUND", error->message);
}

static void opt(RhCall *call, gboolean in)
{
    g_autoptr(JsonObject) answer = rh_call_new_ok();
    const RhValue *account = RH_WITH(RH_INT(call->account));

    if (!rh_call_begin(call, RH_DB_WRITE))
        return;
    rh_db_run(call->db, "UPDATE accounts SET leaderboard = ?1 WHERE id = ?2 AND leaderboard != ?1",
              RH_WITH(RH_INT(in), RH_INT(call->account)));
    if (!in) {
        rh_db_run(call->db, "DELETE FROM unjudged WHERE account = ?", account);
        rh_db_run(call->db, "DELETE FROM entries WHERE account = ?", account);
    } else if (rh_db_changes(call->db) > 0) {
        rh_db_run(call->db,
                  "INSERT INTO unjudged SELECT id, account FROM games"
                  " WHERE account = ? AND digest IS NOT NULL",
                  account);
        call->has_work_for_judge = TRUE;
    }
    rh_call_answer(call, answer);
}

void rh_handle_opt_in(RhCall *call)
{
    opt(call, TRUE);
}

void rh_handle_opt_out(RhCall *call)
{
    opt(call, FALSE);
}

/* A challenge's game would spoil it, until the caller has played it or the day is over everywhere.
 */
static gboolean may_open(RhCall *call, const char *game_id, const char *date)
{
    g_autofree char *board = date ? rh_daily_board(game_id, date) : NULL;

    return !date || rh_daily_is_closed(rh_day_parse(date)) ||
           rh_db_run(call->db, "SELECT 1 FROM results WHERE account = ? AND board = ?",
                     RH_WITH(RH_INT(call->account), RH_TEXT(board)));
}

static JsonObject *describe_entry(RhCall *call, gint64 id)
{
    g_autoptr(RhRow) row = rh_db_query(
        call->db, "SELECT public_id, options, undos, hints, day, game_id FROM entries WHERE id = ?",
        RH_WITH(RH_INT(id)));

    if (!rh_row_next(row))
        return NULL;

    JsonObject *entry = json_object_new();

    json_object_set_string_member(entry, "id", rh_row_text(row, 0));
    json_object_set_string_member(entry, "options", rh_row_text(row, 1));
    json_object_set_int_member(entry, "undos", rh_row_int(row, 2));
    json_object_set_int_member(entry, "hints", rh_row_int(row, 3));
    json_object_set_string_member(entry, "daily", rh_row_text(row, 4));
    json_object_set_boolean_member(entry, "open",
                                   may_open(call, rh_row_text(row, 5), rh_row_text(row, 4)));
    return entry;
}

/* A challenge's board takes only the account's first result, since that opens the others' games. */
#define CLAIMED                                                                                    \
    "iif(e.board = e.game_id,"                                                                     \
    " EXISTS (SELECT 1 FROM results r WHERE r.account = e.account AND r.claim = e.claim),"         \
    " e.claim = (SELECT r.claim FROM results r WHERE r.account = e.account AND r.board = e.board"  \
    "  ORDER BY +r.seq LIMIT 1))"
#define BEST_ENTRY                                                                                 \
    "SELECT id FROM entries e WHERE account = a.id AND board = ?1"                                 \
    " AND (?2 IS NULL OR options = ?2) AND " CLAIMED

enum { PLACE, NAME, IS_CALLER, SECONDS, SCORE, TIME_ENTRY, SCORE_ENTRY };

static const char ranking[] =
    "WITH best AS MATERIALIZED (SELECT id, name,"
    "  (" BEST_ENTRY " AND seconds IS NOT NULL ORDER BY seconds, undos + hints LIMIT 1) AS fastest,"
    "  (" BEST_ENTRY " ORDER BY score DESC, undos + hints LIMIT 1) AS highest"
    "  FROM accounts a WHERE leaderboard),"
    " measured AS (SELECT best.*, t.seconds, s.score, iif(?3, t.seconds, -s.score) AS measure"
    "  FROM best JOIN entries s ON s.id = highest LEFT JOIN entries t ON t.id = fastest),"
    " ranked AS (SELECT *, rank() OVER (ORDER BY measure NULLS LAST) AS place,"
    "  row_number() OVER (ORDER BY measure NULLS LAST, score DESC, id) AS row FROM measured)"
    " SELECT iif(measure IS NULL, NULL, place), name, id = ?4, seconds, score, fastest, highest"
    " FROM ranked WHERE row <= ?5 OR id = ?4 ORDER BY row";

static void set_number(JsonObject *object, const char *key, RhRow *row, int column)
{
    if (rh_row_is_null(row, column))
        json_object_set_null_member(object, key);
    else
        json_object_set_int_member(object, key, rh_row_int(row, column));
}

static JsonObject *describe_player(RhCall *call, RhRow *row)
{
    JsonObject *player = json_object_new();

    set_number(player, "place", row, PLACE);
    json_object_set_string_member(player, "display_name", rh_row_text(row, NAME));
    json_object_set_boolean_member(player, "you", rh_row_int(row, IS_CALLER) != 0);
    set_number(player, "best_time_secs", row, SECONDS);
    set_number(player, "best_score", row, SCORE);
    json_object_set_object_member(player, "time_entry",
                                  describe_entry(call, rh_row_int(row, TIME_ENTRY)));
    json_object_set_object_member(player, "score_entry",
                                  describe_entry(call, rh_row_int(row, SCORE_ENTRY)));
    return player;
}

static void list_players(RhCall *call, const char *board, gboolean by_time)
{
    g_autoptr(JsonNode) list = json_node_new(JSON_NODE_ARRAY);
    g_autoptr(RhRow) row =
        rh_db_query(call->db, ranking,
                    RH_WITH(RH_TEXT(board), RH_TEXT(query(call, "options")), RH_INT(by_time),
                            RH_INT(call->account), RH_INT(ROWS_LISTED)));

    json_node_take_array(list, json_array_new());
    while (rh_row_next(row))
        json_array_add_object_element(json_node_get_array(list), describe_player(call, row));
    rh_call_answer_text(call, "application/json", rh_json_to_string(list));
}

/* NULL, having refused. */
static char *read_board(RhCall *call, const RhGame *game)
{
    if (!query(call, "date"))
        return g_strdup(game->id);

    const RhDay day = read_day(call, game);

    if (day > today_at(EASTMOST_OFFSET))
        rh_call_refuse(call, 404, "NOT_FOUND", _("That day has not begun."));
    else if (day != 0)
        return rh_daily_board(game->id, rh_day_text(day).text);
    return NULL;
}

void rh_handle_board(RhCall *call)
{
    const RhGame *game = read_game(call);
    g_autofree char *board = game ? read_board(call, game) : NULL;
    const char *by = query(call, "by");

    if (!board)
        return;
    if (by && g_ascii_strcasecmp(by, "time") != 0 && g_ascii_strcasecmp(by, "score") != 0) {
        rh_call_refuse(call, 400, "BAD_REQUEST", _("“by” must be “time” or “score”."));
        return;
    }
    rh_judge_run(call->db, call->account, OWN_JUDGING);
    if (rh_call_begin(call, RH_DB_READ))
        list_players(call, board,
                     by ? g_ascii_strcasecmp(by, "time") == 0 : rh_career_of(game)->timed);
}

void rh_handle_player_counts(RhCall *call)
{
    g_autoptr(JsonObject) answer = json_object_new();

    for (const RhGame *const *game = rh_games(); *game; game++) {
        const gint64 players = rh_db_run(
            call->db,
            "SELECT count(*) FROM accounts a WHERE leaderboard AND EXISTS (" BEST_ENTRY ")",
            RH_WITH(RH_TEXT((*game)->id), RH_NULL));

        if (players > 0)
            json_object_set_int_member(answer, (*game)->id, players);
    }
    rh_call_answer(call, answer);
}

void rh_handle_entry(RhCall *call)
{
    g_autoptr(RhRow) row =
        rh_db_query(call->db,
                    "SELECT game_id, day, text FROM entries e JOIN games g ON g.id = e.game"
                    " WHERE public_id = ? AND " CLAIMED,
                    RH_WITH(RH_TEXT(rh_exchange_get_wildcard(call->exchange))));
    g_autoptr(GString) log = rh_row_next(row) ? rh_row_string(row, 2) : NULL;
    g_autoptr(GString) published = log ? rh_replay_publish(log, NULL) : NULL;

    if (!published)
        rh_call_refuse(call, 404, "NOT_FOUND", _("That game is no longer on the leaderboard."));
    else if (!may_open(call, rh_row_text(row, 0), rh_row_text(row, 1)))
        rh_call_refuse(
            call, 403, "NOT_YET",
            _("This game opens once you have played the challenge, or its day is over."));
    else
        rh_call_answer_text(call, "application/x-roundhouse", g_strdup(published->str));
}
