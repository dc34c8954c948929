/* The one pass over a ledger. */
#include "progress/standing.h"

enum { SECONDS_AN_HOUR = 3600 };

typedef struct {
    RhStanding *standing;
    RhWeek *week;      /* the one last used */
    GHashTable *deeds; /* the notes that have been counted */
} Pass;

static void clear_game_standing(gpointer data)
{
    RhGameStanding *own = data;

    g_ptr_array_unref(own->results);
    g_hash_table_unref(own->dailies);
}

static RhGameStanding *find_game(const RhStanding *standing, const char *id)
{
    for (guint i = 0; standing->games[i]; i++) {
        if (strcmp(standing->games[i]->id, id) == 0)
            return &g_array_index(standing->by_game, RhGameStanding, i);
    }
    return NULL;
}

const RhGameStanding *rh_standing_of_game(const RhStanding *standing, const RhGame *game)
{
    return find_game(standing, game->id);
}

static void extend_streak(RhStreak *streak, const RhEntry *entry)
{
    streak->current = rh_result_won(&entry->result) ? streak->current + 1 : 0;
    if (streak->current > streak->longest) {
        streak->longest = streak->current;
        streak->longest_end = entry;
    }
}

/* The index of the choice that a result made for the option that splits wins, or −1. */
static int find_split(const RhGame *game, const RhResult *result)
{
    const char *key = rh_career_of(game)->split_option;
    const char *word = key ? strstr(result->options, key) : NULL;
    const RhOption *option = game->options;

    if (!word || word[strlen(key)] != '=')
        return -1;
    word += strlen(key) + 1;
    while (strcmp(option->key, key) != 0)
        option++;

    if (option->kind == RH_OPTION_NUMBER) {
        const gint64 index = (gint64)rh_words_number(result->options, key) - option->min;

        return index >= 0 && index < RH_MAX_SPLITS ? (int)index : -1;
    }

    const gsize length = strcspn(word, " ");

    for (int i = 0; i < RH_MAX_SPLITS && option->choices[i].word; i++) {
        if (strncmp(option->choices[i].word, word, length) == 0 && !option->choices[i].word[length])
            return i;
    }
    return -1;
}

static void add_to_records(RhGameStanding *own, const RhEntry *entry)
{
    const RhResult *result = &entry->result;
    double (*figure)(const RhResult *) = rh_career_of(own->game)->figure;

    own->lifetime_score += MAX(result->score, 0);
    if (!own->best_score || result->score > own->best_score->result.score)
        own->best_score = entry;
    if (figure && result->ending != RH_ENDING_GIVEN_UP &&
        (!own->best_figure || figure(result) > figure(&own->best_figure->result)))
        own->best_figure = entry;
    if (!rh_result_won(result))
        return;
    own->timed_wins++;
    own->winning_seconds += result->seconds;
    if (!own->fastest_win || result->seconds < own->fastest_win->result.seconds)
        own->fastest_win = entry;
}

static void add_daily(RhStanding *standing, RhGameStanding *own, const RhEntry *entry)
{
    const RhDay day = rh_day_parse(entry->result.round);
    RhDailyRecord *record = g_hash_table_lookup(own->dailies, GUINT_TO_POINTER(day));
    const gboolean was_met = rh_daily_record_is_met(record);

    if (day == 0)
        return;
    if (!record) {
        record = g_new0(RhDailyRecord, 1);
        g_hash_table_insert(own->dailies, GUINT_TO_POINTER(day), record);
    }
    record->on_time |= entry->result.goal_met &&
                       rh_day_at(entry->result.started, rh_entry_starting_offset(entry)) == day;
    if (was_met)
        return;
    record->entry = entry;
    record->attempts++;
    standing->totals[RH_TOTAL_DAILIES] += entry->result.goal_met;
}

static void add_to_game(RhStanding *standing, RhGameStanding *own, const RhEntry *entry)
{
    const RhResult *result = &entry->result;
    const RhCareer *career = rh_career_of(own->game);
    const RhPlayMode *mode = *result->mode ? rh_play_mode_find(own->game, result->mode) : NULL;
    const int split = rh_result_won(result) ? find_split(own->game, result) : -1;

    g_ptr_array_add(own->results, (gpointer)entry);
    own->won += rh_result_won(result);
    own->lost += !rh_result_won(result);
    extend_streak(&own->streak, entry);
    if (split >= 0)
        own->split_wins[split]++;
    if (!mode || !mode->calm)
        add_to_records(own, entry);
    if (career->extra_xp)
        standing->xp += career->extra_xp(result);
    if (*result->round && g_str_equal(result->mode, RH_DAILY))
        add_daily(standing, own, entry);
}

static RhWeek *find_week(Pass *pass, RhDay day)
{
    const RhDay monday = rh_day_monday(day);

    if (!pass->week || pass->week->monday != monday)
        pass->week = g_hash_table_lookup(pass->standing->weeks, GUINT_TO_POINTER(monday));
    if (!pass->week) {
        pass->week = g_new(RhWeek, 1);
        *pass->week = rh_week_of(pass->standing->games, monday);
        g_hash_table_insert(pass->standing->weeks, GUINT_TO_POINTER(monday), pass->week);
    }
    return pass->week;
}

/* Whether the game was started or ended in the three hours from `hour`, by the player's clock. */
static gboolean played_around(const RhEntry *entry, int hour)
{
    const gint64 moments[] = {entry->result.started + rh_entry_starting_offset(entry),
                              entry->at / 1000 + entry->offset};

    for (gsize i = 0; i < G_N_ELEMENTS(moments); i++) {
        if (moments[i] % RH_SECONDS_A_DAY / SECONDS_AN_HOUR / 3 == hour / 3)
            return TRUE;
    }
    return FALSE;
}

static void add_result(Pass *pass, RhGameStanding *own, const RhEntry *entry)
{
    RhStanding *standing = pass->standing;
    const RhResult *result = &entry->result;
    const gboolean clean_win = rh_result_won(result) && result->undos == 0;
    int *totals = standing->totals;

    totals[RH_TOTAL_GAMES]++;
    totals[RH_TOTAL_WINS] += rh_result_won(result);
    totals[RH_TOTAL_WINS_WITHOUT_UNDO] += clean_win;
    totals[RH_TOTAL_NIGHT_GAMES] += played_around(entry, 0);
    totals[RH_TOTAL_DAWN_GAMES] += played_around(entry, 3);
    totals[RH_TOTAL_FLAWLESS_WINS] +=
        clean_win && result->hints == 0 && rh_standing_mistakes(standing, entry) == 0;
    extend_streak(&standing->streak, entry);
    standing->weekly_goals_met +=
        rh_week_add(find_week(pass, rh_entry_day(entry)), own ? own->game : NULL, result);
    if (own)
        add_to_game(standing, own, entry);
}

static guint hash_deed(gconstpointer data)
{
    const RhEntry *entry = data;

    return g_str_hash(entry->id) + (guint)entry->value;
}

static gboolean same_deed(gconstpointer a, gconstpointer b)
{
    const RhEntry *first = a, *second = b;

    return first->kind == second->kind && first->value == second->value &&
           g_str_equal(first->id, second->id);
}

static void add_note(Pass *pass, RhGameStanding *own, const RhEntry *entry)
{
    static const RhTotal total_of[RH_ENTRY_LATER + 1] = {
        [RH_ENTRY_LEVEL] = RH_TOTAL_LEVELS,
        [RH_ENTRY_STUDIED] = RH_TOTAL_STUDIED,
        [RH_ENTRY_DRILL] = RH_TOTAL_DRILLED,
        [RH_ENTRY_RESCUE] = RH_TOTAL_RESCUED,
    };
    RhStanding *standing = pass->standing;
    int *totals = standing->totals;

    /* Two computers may each have noted the same deed. */
    if (total_of[entry->kind] != 0)
        totals[total_of[entry->kind]] += g_hash_table_add(pass->deeds, (gpointer)entry);
    if (entry->kind != RH_ENTRY_STREAK)
        return;
    totals[RH_TOTAL_BEST_STREAK] = MAX(totals[RH_TOTAL_BEST_STREAK], entry->value);
    if (own)
        own->streak.best = MAX(own->streak.best, entry->value);
    else if (!*entry->game)
        standing->streak.best = MAX(standing->streak.best, entry->value);
}

/* Of two reviews of one game, the kinder stands. */
static GHashTable *index_reviews(const RhLedger *ledger)
{
    GHashTable *reviews = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < ledger->entries->len; i++) {
        const RhEntry *entry = rh_ledger_entry(ledger, i);
        const RhEntry *known =
            entry->kind == RH_ENTRY_REVIEW ? g_hash_table_lookup(reviews, entry->id) : NULL;

        if (entry->kind == RH_ENTRY_REVIEW && (!known || entry->value < known->value))
            g_hash_table_insert(reviews, (gpointer)entry->id, (gpointer)entry);
    }
    return reviews;
}

int rh_standing_mistakes(const RhStanding *standing, const RhEntry *result)
{
    const RhEntry *review = g_hash_table_lookup(standing->reviews, result->id);

    return review ? review->value : -1;
}

static RhStanding *start_standing(const RhLedger *ledger, const RhGame *const *games)
{
    RhStanding *standing = g_new(RhStanding, 1);

    *standing = (RhStanding){
        .ledger = rh_ledger_copy(ledger),
        .games = games,
        .by_game = g_array_new(FALSE, FALSE, sizeof(RhGameStanding)),
        .awards = rh_awards_new(games),
        .weeks = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .reviews = index_reviews(ledger),
    };
    g_array_set_clear_func(standing->by_game, clear_game_standing);
    for (; *games; games++) {
        const RhGameStanding own = {*games, g_ptr_array_new(),
                                    .dailies = g_hash_table_new_full(NULL, NULL, NULL, g_free)};

        g_array_append_val(standing->by_game, own);
    }
    return standing;
}

static void add_up_xp(RhStanding *standing)
{
    standing->xp += (gint64)RH_XP_WIN * standing->totals[RH_TOTAL_WINS] +
                    (gint64)RH_XP_NO_UNDO * standing->totals[RH_TOTAL_WINS_WITHOUT_UNDO] +
                    (gint64)RH_XP_DAILY * standing->totals[RH_TOTAL_DAILIES] +
                    (gint64)RH_XP_WEEKLY * standing->weekly_goals_met;
    for (guint i = 0; i < standing->awards->len; i++) {
        const RhAward *award = &g_array_index(standing->awards, RhAward, i);

        standing->xp += award->earned_by ? award->achievement->reward.xp : 0;
    }
}

/* One ending may be there in two forms, if it has passed through a release that knows fewer fields.
 * The ledger's order puts them side by side. */
static gboolean is_said_again(const RhLedger *ledger, guint index)
{
    const RhEntry *entry = rh_ledger_entry(ledger, index);
    const RhEntry *next =
        index + 1 < ledger->entries->len ? rh_ledger_entry(ledger, index + 1) : NULL;

    return next && next->at == entry->at && next->kind == entry->kind &&
           g_str_equal(next->id, entry->id);
}

RhStanding *rh_standing_new(const RhLedger *ledger, const RhGame *const *games)
{
    RhStanding *standing = start_standing(ledger, games);
    g_autoptr(GHashTable) deeds = g_hash_table_new(hash_deed, same_deed);
    Pass pass = {.standing = standing, .deeds = deeds};

    for (guint i = 0; i < ledger->entries->len; i++) {
        const RhEntry *entry = rh_ledger_entry(ledger, i);
        RhGameStanding *own = find_game(standing, entry->game);
        const gboolean is_result = entry->kind == RH_ENTRY_RESULT;

        if (is_result && is_said_again(ledger, i))
            continue;
        (is_result ? add_result : add_note)(&pass, own, entry);
        if (entry->kind != RH_ENTRY_REVIEW)
            rh_awards_add(standing->awards, entry, own && is_result ? own->game : NULL,
                          standing->totals);
    }
    add_up_xp(standing);
    return standing;
}

void rh_standing_free(RhStanding *standing)
{
    g_hash_table_unref(standing->reviews);
    g_hash_table_unref(standing->weeks);
    g_array_unref(standing->awards);
    g_array_unref(standing->by_game);
    rh_ledger_free(standing->ledger);
    g_free(standing);
}
