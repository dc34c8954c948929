#include "progress/achievements.h"

#include "engine/language.h"
#include "progress/occasion.h"

typedef struct {
    RhTotal total;
    RhAchievement achievement;
} Shared;

static const Shared general[] = {
    {RH_TOTAL_WINS, {"first_win", N_("First Win"), N_("Win a game"), NULL, 1}},
    {RH_TOTAL_BEST_STREAK, {"on_a_roll", N_("On a Roll"), N_("Win 3 games running"), NULL, 3}},
    {RH_TOTAL_BEST_STREAK,
     {"unstoppable", N_("Unstoppable"), N_("Win 10 games running"), NULL, 10}},
    {RH_TOTAL_GAMES, {"century", N_("Century"), N_("Play 100 games"), NULL, 100}},
    {RH_TOTAL_GAMES,
     {"veteran", N_("Veteran"), N_("Play 500 games"), NULL, 500, .reward = RH_REWARD_BADGE}},
    {RH_TOTAL_WINS_WITHOUT_UNDO,
     {"no_undo", N_("No Undo"), N_("Win without undo"), NULL, 1,
      .reward = {N_("25 XP"), .xp = 25}}},
    {RH_TOTAL_NIGHT_GAMES,
     {"night_owl", N_("Night Owl"), N_("Play between midnight and 3:00"), NULL, 1}},
    {RH_TOTAL_DAWN_GAMES,
     {"early_bird", N_("Early Bird"), N_("Play between 3:00 and 6:00"), NULL, 1}},
    {RH_TOTAL_DAILIES,
     {"daily_devotee", N_("Daily Devotee"), N_("Complete 7 daily challenges"), NULL, 7}},
};

static const Shared study[] = {
    {RH_TOTAL_LEVELS, {"apprentice", N_("Apprentice"), N_("Finish 5 lessons or puzzles"), NULL, 5}},
    {RH_TOTAL_STUDIED,
     {"second_look", N_("Second Look"), N_("Study 3 of your finished games"), NULL, 3}},
    {RH_TOTAL_RESCUED,
     {"second_chance", N_("Second Chance"), N_("Win a lost game with Try From Here"), NULL, 1}},
    {RH_TOTAL_DRILLED,
     {"lesson_learned", N_("Lesson Learned"), N_("Put 10 of your mistakes right in drills"), NULL,
      10, .reward = RH_REWARD_BADGE}},
    {RH_TOTAL_FLAWLESS_WINS,
     {"clean_sheet", N_("Clean Sheet"), N_("Win without help, and with no mistake in the review"),
      NULL, 1}},
};

static void add_shared(GArray *awards, const Shared *shared, gsize count, const char *group)
{
    for (gsize i = 0; i < count; i++) {
        const RhAward award = {&shared[i].achievement, group, .total = shared[i].total};

        g_array_append_val(awards, award);
    }
}

static void add_own(GArray *awards, const RhGame *game)
{
    for (const RhAchievement *each = rh_career_of(game)->achievements; each && each->id; each++) {
        const RhAward award = {each, game->name, game};

        g_array_append_val(awards, award);
    }
}

GArray *rh_awards_new(const RhGame *const *games)
{
    GArray *awards = g_array_new(FALSE, FALSE, sizeof(RhAward));

    add_shared(awards, general, G_N_ELEMENTS(general), N_("Any Game"));
    for (const RhGame *const *game = games; *game; game++)
        add_own(awards, *game);
    add_shared(awards, study, G_N_ELEMENTS(study), N_("Learning and Study"));
    return awards;
}

void rh_awards_add(GArray *awards, const RhEntry *entry, const RhGame *game,
                   const int totals[RH_TOTALS])
{
    for (guint i = 0; i < awards->len; i++) {
        RhAward *award = &g_array_index(awards, RhAward, i);

        if (award->earned_by || (award->game && award->game != game))
            continue;

        const gint64 done = award->game
                                ? (gint64)award->done + award->achievement->measure(&entry->result)
                                : totals[award->total];

        award->done = (int)MIN(done, award->achievement->target);
        if (award->done == award->achievement->target)
            award->earned_by = entry;
    }
}
