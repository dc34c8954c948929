#include "games/wizard/options.h"

#include "engine/language.h"
#include "games/wizard/lesson.h"

enum { OPTION_SEATS, OPTION_LENGTH, OPTION_BIDS, OPTION_EVEN, OPTION_LEVEL };
enum { LENGTH_FULL, LENGTH_SHORT };

static char *describe_seats(int seats)
{
    return g_strdup_printf(ngettext("%d player", "%d players", seats), seats);
}

static char *describe_length(int length)
{
    return g_strdup(length == LENGTH_SHORT ? _("Short game") : _("Full game"));
}

static char *describe_bids(int bids)
{
    if (bids == RH_WZ_BIDS_OPEN)
        return NULL;
    return g_strdup(bids == RH_WZ_BIDS_HIDDEN ? _("Bids are shown together") : _("Secret bids"));
}

static char *describe_even(int even)
{
    if (even == RH_WZ_EVEN_ALLOWED)
        return NULL;
    return g_strdup(even == RH_WZ_EVEN_FORBIDDEN ? _("Somebody must miss their bid")
                                                 : _("Harder for a dealer in the lead"));
}

G_STATIC_ASSERT(RH_WZ_SHORT_ROUNDS == 5);

const RhOption rh_wz_options[] = {
    [OPTION_SEATS] = {RH_OPTION_SEATS, N_("Players"), N_("With more, a full game has fewer rounds"),
                      RH_OPTION_NUMBER, 4, 3, RH_MAX_SEATS, .describe = describe_seats},
    [OPTION_LENGTH] =
        {"length", N_("Length"), N_("A short game has five rounds, and a full one 10 to 20"),
         RH_OPTION_CHOICE,
         .choices = (const RhChoice[]){{"full", N_("Full game")}, {"short", N_("Short game")}, {0}},
         .describe = describe_length},
    [OPTION_BIDS] = {"bids", N_("Bids Are Shown"), N_("When you learn what the others bid"),
                     RH_OPTION_CHOICE,
                     .choices = (const RhChoice[]){{"open", N_("At once")},
                                                   {"hidden", N_("After the last bid")},
                                                   {"secret", N_("When scoring")},
                                                   {0}},
                     .describe = describe_bids},
    [OPTION_EVEN] = {"even", N_("Somebody Must Miss"),
                     N_("The dealer may not make the bids add up to the number of tricks"),
                     RH_OPTION_CHOICE,
                     .choices = (const RhChoice[]){{"allowed", N_("No")},
                                                   {"forbidden", N_("In every round")},
                                                   {"canadian", N_("If the dealer leads")},
                                                   {0}},
                     .describe = describe_even},
    [OPTION_LEVEL] = {RH_OPTION_LEVEL, NULL, N_("The lesson"), RH_OPTION_TEXT},
    {0},
};

static gboolean settle_lesson(RhOptions *options, GError **error)
{
    const char *id = rh_options_level(options);

    if (!rh_levels_find(&rh_wz_levels, id, NULL))
        return rh_fail(error, RH_ERROR_USAGE,
                       _("There is no level “%s”. The command “games” lists them."), id);
    if (!options->values[OPTION_SEATS].given)
        options->values[OPTION_SEATS].number = RH_WZ_LESSON_SEATS;
    if (options->values[OPTION_SEATS].number == RH_WZ_LESSON_SEATS &&
        options->values[OPTION_BIDS].number == RH_WZ_BIDS_OPEN &&
        options->values[OPTION_EVEN].number == RH_WZ_EVEN_ALLOWED)
        return TRUE;
    return rh_fail(error, RH_ERROR_USAGE, _("The lesson is for three seats and the usual bids."));
}

RhRules *rh_wz_load(const RhGame *game, JsonNode *content, RhOptions *options, GError **error)
{
    const gboolean is_lesson = rh_options_level(options) != NULL;

    if (is_lesson && !settle_lesson(options, error))
        return NULL;

    const int seats = options->values[OPTION_SEATS].number;
    RhWzRules rules = {seats, RH_WZ_CARDS / seats, options->values[OPTION_BIDS].number,
                       options->values[OPTION_EVEN].number, is_lesson};

    if (is_lesson)
        rules.rounds = RH_WZ_LESSON_ROUNDS;
    else if (options->values[OPTION_LENGTH].number == LENGTH_SHORT)
        rules.rounds = RH_WZ_SHORT_ROUNDS;
    if (rules.even == RH_WZ_EVEN_ALLOWED || rules.bids == RH_WZ_BIDS_OPEN)
        return g_memdup2(&rules, sizeof rules);
    rh_fail(error, RH_ERROR_USAGE,
            _("“Somebody Must Miss” (the option “even”) needs the bids to be shown at once, "
              "because it would give away their sum."));
    return NULL;
}
