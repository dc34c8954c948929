#include "progress/occasion.h"

#include "log/variations.h"

const RhCareer *rh_career_of(const RhGame *game)
{
    static const RhCareer none = {0};

    return game && game->career ? game->career : &none;
}

const RhPlayMode *rh_play_mode_find(const RhGame *game, const char *id)
{
    for (const RhPlayMode *mode = rh_career_of(game)->modes; mode && mode->id; mode++) {
        if (g_str_equal(mode->id, id))
            return mode;
    }
    return NULL;
}

static gboolean read_round(const char *const *words, RhOccasion *occasion)
{
    const RhPlayMode *mode = occasion->mode;

    if (mode->rungs)
        return words[0] && rh_text_to_int(words[0], 1, mode->rung_count, &occasion->rung);
    return !mode->run_seconds ||
           (words[0] && words[1] && rh_text_to_int(words[0], 0, G_MAXINT, &occasion->run) &&
            rh_text_to_int(words[1], 0, mode->run_seconds, &occasion->used));
}

RhOccasion rh_occasion_parse(const RhGame *game, const char *text)
{
    g_auto(GStrv) words = rh_text_words(text ? text : "");
    RhOccasion occasion = {.mode = words[0] ? rh_play_mode_find(game, words[0]) : NULL};

    if (occasion.mode && read_round((const char *const *)words + 1, &occasion))
        return occasion;
    if (words[0] && words[1] && g_str_equal(words[0], RH_DAILY) && rh_career_of(game)->daily)
        return (RhOccasion){.day = rh_day_parse(words[1])};
    return (RhOccasion){0};
}

RhOccasion rh_occasion_of(RhDocument *document)
{
    return rh_occasion_parse(rh_document_get_game(document), rh_document_get_occasion(document));
}

char *rh_occasion_round(const RhOccasion *occasion)
{
    if (occasion->day)
        return g_strdup(rh_day_text(occasion->day).text);
    if (occasion->mode && (occasion->mode->rungs || occasion->mode->run_seconds))
        return g_strdup_printf("%d", occasion->mode->rungs ? occasion->rung : occasion->run);
    return g_strdup("");
}

char *rh_occasion_format(const RhOccasion *occasion)
{
    if (!rh_occasion_is_special(occasion))
        return NULL;

    g_autofree char *round = rh_occasion_round(occasion);

    if (occasion->mode && occasion->mode->run_seconds)
        return g_strdup_printf("%s %s %d", occasion->mode->id, round, occasion->used);
    return g_strchomp(g_strjoin(" ", occasion->mode ? occasion->mode->id : RH_DAILY, round, NULL));
}

gboolean rh_occasion_has_seed(const RhOccasion *occasion)
{
    return occasion->day || occasion->rung;
}

static RhSetup *set_up(const RhGame *game, guint64 seed, const RhOptions *usual,
                       const char *settings, GError **error)
{
    g_auto(GStrv) words = rh_text_words(settings ? settings : "");
    RhOptions options = usual ? *usual : rh_options_default(game->options);

    for (char **word = words; *word; word++) {
        if (!rh_options_assign(&options, *word, error))
            return NULL;
    }
    return rh_setup_new(game, seed, &options, NULL, error);
}

RhSetup *rh_occasion_set_up(const RhGame *game, const RhOccasion *occasion, const RhOptions *usual,
                            GError **error)
{
    const RhPlayMode *mode = occasion->mode;
    RhDaily daily = {0};

    if (mode && mode->rungs) {
        const RhRung *rung = &mode->rungs[occasion->rung - 1];

        return set_up(game, rung->seed, NULL, rung->options, error);
    }
    if (!occasion->day)
        return set_up(game, 0, usual, mode ? mode->options : NULL, error);
    game->career->daily(occasion->day, &daily);
    return set_up(game, daily.seed, NULL, daily.options, error);
}

gboolean rh_document_forbids(RhDocument *document, RhForbidden what)
{
    const RhPlayMode *mode = rh_occasion_of(document).mode;

    if (!mode || !(mode->forbidden & what))
        return FALSE;
    if (what == RH_FORBID_HELP)
        return !rh_document_is_main_finished(document);
    /* A line tried in Study is not the real game. */
    return what != RH_FORBID_UNDO || !rh_document_get_trying(document);
}

int rh_occasion_seconds_left(const RhOccasion *occasion, guint seconds_played)
{
    const gint64 length = occasion->mode ? occasion->mode->run_seconds : 0;

    return (int)MAX(length - occasion->used - seconds_played, 0);
}

const RhBot *rh_usual_holder(const RhGame *game, int seat)
{
    return seat == 0 ? NULL : game->bots[game->bots[1] ? 1 : 0];
}
