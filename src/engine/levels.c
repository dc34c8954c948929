#include "engine/levels.h"

int rh_stars(int cost, int par)
{
    if (par == 0 || cost <= par)
        return RH_MOST_STARS;
    return cost - par <= par / 2 ? 2 : 1;
}

const char *rh_stars_text(int stars)
{
    static const char *const texts[RH_MOST_STARS + 1] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};

    return texts[stars];
}

const RhLevel *rh_levels_find(const RhLevels *levels, const char *id, const RhCourse **course)
{
    if (!levels || !id)
        return NULL;
    for (const RhCourse *each = levels->courses; each->id; each++) {
        for (const RhLevel *level = each->levels; level->id; level++) {
            if (g_ascii_strcasecmp(level->id, id) != 0)
                continue;
            if (course)
                *course = each;
            return level;
        }
    }
    return NULL;
}

gboolean rh_levels_is_practice(const RhLevels *levels, const char *id)
{
    const RhCourse *course = NULL;

    return rh_levels_find(levels, id, &course) && course->practice;
}

gboolean rh_levels_is_counted(const RhLevels *levels, const char *id)
{
    return id && id[0] && !rh_levels_is_practice(levels, id);
}

gboolean rh_levels_allow_free_play(const RhLevels *levels)
{
    return !levels || !levels->no_free_play;
}

gboolean rh_levels_use_seed(const RhLevels *levels)
{
    return !levels || !levels->no_chance;
}

gboolean rh_levels_are_in_content(const RhLevels *levels)
{
    return levels && levels->in_content;
}
