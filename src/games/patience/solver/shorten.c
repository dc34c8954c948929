#include "games/patience/solver/shorten.h"

#include "games/patience/state/play.h"

#include <string.h>

enum { FARTHEST_MERGE = 60, MOST_ROUNDS = 8 };

static gboolean touches(const RhPtRules *rules, RhPtMove move, int place)
{
    if (move.verb == RH_PT_MOVE || move.verb == RH_PT_REMOVE)
        return move.from == place || move.to == place;
    return rules->draw_to != RH_PT_DRAW_WASTE || rh_pt_role(rules, place) == RH_PT_WASTE;
}

static gboolean play_all(const RhPtRules *rules, RhPtPosition *position, const RhPtMove *moves,
                         guint count)
{
    for (guint i = 0; i < count; i++) {
        if (rh_pt_is_won(rules, position) || rh_pt_fault(rules, position, moves[i]))
            return FALSE;
        rh_pt_play(rules, position, moves[i]);
    }
    return TRUE;
}

/* Replaces `count` moves from `first` by fewer, if they lead to the same position. */
static gboolean try_replacing(const RhPtRules *rules, const RhPtPosition *before, RhPtLine *line,
                              guint first, guint count, const RhPtMove *fewer, guint fewer_count)
{
    RhPtPosition by_new = *before;

    if (!play_all(rules, &by_new, fewer, fewer_count))
        return FALSE;

    RhPtPosition by_old = *before;

    for (guint i = 0; i < count; i++)
        rh_pt_play(rules, &by_old, line->moves[first + i]);
    if (rh_pt_position_hash(rules, &by_old) != rh_pt_position_hash(rules, &by_new))
        return FALSE;
    memcpy(line->moves + first, fewer, fewer_count * sizeof *fewer);
    memmove(line->moves + first + fewer_count, line->moves + first + count,
            (line->len - first - count) * sizeof *fewer);
    line->len -= count - fewer_count;
    return TRUE;
}

/* A line that is played only as far as it must be. */
typedef struct {
    RhPtPosition position;
    guint played;
} Replay;

/* Merges a move with the next one of the same cards, at a time when both ends are ready. */
static gboolean merge(const RhPtRules *rules, Replay *replay, RhPtLine *line, guint first)
{
    const RhPtMove *moves = line->moves + first;
    const RhPtMove out = moves[0];
    const guint reach = MIN(line->len - first, FARTHEST_MERGE);
    guint last = 1;

    if (out.verb != RH_PT_MOVE ||
        (!rules->take_back && rh_pt_role(rules, out.to) == RH_PT_FOUNDATION))
        return FALSE;
    while (last < reach && !touches(rules, moves[last], out.to))
        last++;
    if (last == reach || moves[last].verb != RH_PT_MOVE || moves[last].from != out.to ||
        moves[last].count != out.count)
        return FALSE;

    const RhPtMove direct = rh_pt_move(out.from, out.count, moves[last].to);
    RhPtMove fewer[FARTHEST_MERGE];
    guint ready = last, count = 0;

    while (ready > 1 && !touches(rules, moves[ready - 1], direct.to))
        ready--;
    for (guint i = 1; i < ready; i++) {
        if (touches(rules, moves[i], direct.from))
            return FALSE;
    }
    for (guint i = 1; i <= last; i++) {
        if (i == ready && direct.from != direct.to)
            fewer[count++] = direct;
        if (i < last)
            fewer[count++] = moves[i];
    }
    while (replay->played < first)
        rh_pt_play(rules, &replay->position, line->moves[replay->played++]);
    return try_replacing(rules, &replay->position, line, first, last + 1, fewer, count);
}

void rh_pt_line_straighten(const RhPtRules *rules, const RhPtPosition *position, RhPtLine *line)
{
    Replay replay = {*position};

    for (guint i = 0; i < line->len;)
        i += !merge(rules, &replay, line, i);
}

static void cut_across(const RhPtRules *rules, const RhPtPosition *position, RhPtLine *line)
{
    g_autoptr(GHashTable) times = g_hash_table_new(g_int64_hash, g_int64_equal);
    guint64 *hashes = g_new(guint64, line->len);
    RhPtPosition now = *position;
    RhPtMove moves[RH_PT_MOST_MOVES];
    guint count = 0;

    for (guint i = 0; i < line->len; i++) {
        rh_pt_play(rules, &now, line->moves[i]);
        hashes[i] = rh_pt_position_hash(rules, &now);
        g_hash_table_add(times, &hashes[i]);
    }
    now = *position;
    for (guint i = 0; i < line->len; i++) {
        RhPtMove best = line->moves[i];

        for (int m = rh_pt_list_moves(rules, &now, moves, RH_PT_MOST_MOVES); m-- > 0;) {
            RhPtPosition after = now;

            rh_pt_play(rules, &after, moves[m]);

            const guint64 hash = rh_pt_position_hash(rules, &after);
            const guint64 *later = g_hash_table_lookup(times, &hash);

            if (later && later > hashes + i) {
                i = (guint)(later - hashes);
                best = moves[m];
            }
        }
        line->moves[count++] = best;
        rh_pt_play(rules, &now, best);
    }
    line->len = count;
    g_free(hashes);
}

/* Plays what is left of a line by the cards that it names, wherever they now lie. A move that is
 * done already is passed over. */
static gboolean wins_by_ids(const RhPtRules *rules, RhPtPosition now, const RhPtMove *moves,
                            const guint8 *ids, guint count, RhPtLine *played)
{
    played->len = 0;
    for (guint i = 0; i < count && !rh_pt_is_won(rules, &now); i++) {
        RhPtMove move = moves[i];

        if (move.verb == RH_PT_MOVE) {
            const int index =
                (int)((const guint8 *)memchr(now.ids, ids[i], sizeof now.ids) - now.ids);
            const int from = rh_pt_place_of(&now, index);

            if (from == move.to)
                continue;
            move = rh_pt_move(from, now.starts[from + 1] - index, move.to);
        }
        if (!play_all(rules, &now, &move, 1))
            return FALSE;
        rh_pt_line_add(played, move);
    }
    return rh_pt_is_won(rules, &now);
}

static void name_cards(const RhPtRules *rules, RhPtPosition now, const RhPtLine *line, guint first,
                       guint8 *ids)
{
    for (guint i = first; i < line->len; i++) {
        const RhPtMove move = line->moves[i];

        ids[i] = move.verb == RH_PT_MOVE ? now.ids[rh_pt_index(&now, move.from, move.count)] : 0;
        rh_pt_play(rules, &now, move);
    }
}

static void drop_needless(const RhPtRules *rules, const RhPtPosition *position, RhPtLine *line)
{
    g_autofree guint8 *ids = g_new(guint8, line->len);
    g_auto(RhPtLine) rest = {0};
    RhPtPosition now = *position;

    name_cards(rules, now, line, 0, ids);
    for (guint i = 0; i < line->len;) {
        const RhPtMove move = line->moves[i];

        if (move.verb != RH_PT_MOVE || rh_pt_role(rules, move.to) == RH_PT_FOUNDATION ||
            !wins_by_ids(rules, now, line->moves + i + 1, ids + i + 1, line->len - i - 1, &rest)) {
            rh_pt_play(rules, &now, line->moves[i++]);
            continue;
        }
        line->len = i;
        for (guint j = 0; j < rest.len; j++)
            rh_pt_line_add(line, rest.moves[j]);
        name_cards(rules, now, line, i, ids);
    }
}

void rh_pt_line_shorten(const RhPtRules *rules, const RhPtPosition *position, RhPtLine *line)
{
    for (guint round = 0, before = G_MAXUINT; line->len < before && round < MOST_ROUNDS; round++) {
        before = line->len;
        rh_pt_line_straighten(rules, position, line);
        cut_across(rules, position, line);
        drop_needless(rules, position, line);
    }
}
