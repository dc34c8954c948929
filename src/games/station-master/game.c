/* Station Master's table of functions, and the casts between the engine's types and its own. */
#include "games/station-master/game.h"

#include "engine/json.h"
#include "engine/language.h"
#include "games/station-master/bots/bots.h"
#include "games/station-master/career/career.h"
#include "games/station-master/levels/levels.h"
#include "games/station-master/rules/notation.h"
#include "games/station-master/rules/phases.h"
#include "games/station-master/rules/set-up.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/audit.h"
#include "games/station-master/state/blank.h"
#include "games/station-master/state/events.h"
#include "games/station-master/state/knowledge.h"
#include "games/station-master/state/view-json.h"
#include "games/station-master/state/view-reader.h"
#include "games/station-master/wording/blocked.h"
#include "games/station-master/wording/describe.h"
#include "games/station-master/wording/narrate.h"
#include "games/station-master/wording/results.h"

enum { OPTION_SEATS, OPTION_MODE, OPTION_DAYS, OPTION_LEVEL };
enum { MODE_CO_OP, MODE_COMPETITIVE };

static const RhChoice modes[] = {
    [MODE_CO_OP] = {"co-op", N_("Co-op")},
    [MODE_COMPETITIVE] = {"competitive", N_("Competitive")},
    {0},
};

static char *describe_seats(int seats)
{
    return seats > 1 ? g_strdup_printf(ngettext("%d player", "%d players", seats), seats) : NULL;
}

static char *describe_mode(int mode)
{
    return g_strdup(mode == MODE_CO_OP ? _("Win together") : _("Most Revenue wins"));
}

static char *describe_days(int days)
{
    if (days == 1)
        return g_strdup(_("A short game of one Day"));
    return g_strdup_printf(ngettext("A game of %d Day", "A game of %d Days", days), days);
}

static const RhOption options_table[] = {
    [OPTION_SEATS] = {RH_OPTION_SEATS, N_("Players"), N_("Each runs one Office of the Division"),
                      RH_OPTION_NUMBER, 1, 1, RH_SM_MAX_SEATS, .describe = describe_seats},
    [OPTION_MODE] = {"mode", N_("Mode"), N_("Win together, or earn more than the others"),
                     RH_OPTION_CHOICE, MODE_CO_OP, .choices = modes, .needs_company = TRUE,
                     .describe = describe_mode},
    [OPTION_DAYS] = {"days", N_("Days"), N_("One Day is a short game, and three a full one"),
                     RH_OPTION_NUMBER, 3, 1, RH_SM_MAX_DAYS, .describe = describe_days},
    [OPTION_LEVEL] = {RH_OPTION_LEVEL, NULL, N_("A lesson or a puzzle"), RH_OPTION_TEXT},
    {0},
};

static RhSmState *own(RhState *state)
{
    return (RhSmState *)state;
}

static JsonNode *read_content(const RhGame *game, const char *text, const RhOptions *options,
                              GError **error)
{
    const char *level = rh_options_level(options);

    if (level && text) {
        rh_fail(error, RH_ERROR_USAGE,
                _("Lessons and puzzles are played with the built-in catalogue."));
        return NULL;
    }
    if (level)
        return rh_sm_level_content(level, error);
    return text ? rh_json_parse(text, -1, error) : rh_sm_catalogue_default();
}

static gboolean read_rules(RhSmRules *rules, JsonNode *content, RhOptions *options, GError **error)
{
    const char *level = rh_options_level(options);

    if (level && rh_options_seats(options) > 1)
        return rh_fail(error, RH_ERROR_USAGE, _("Lessons and puzzles are for one seat."));
    if (!rh_sm_catalogue_read(content, rh_options_seats(options), rules, error))
        return FALSE;
    if (!options->values[OPTION_DAYS].given)
        options->values[OPTION_DAYS].number = level ? 1 : rules->days;
    rules->days = options->values[OPTION_DAYS].number;
    rules->competitive =
        rules->seats > 1 && options->values[OPTION_MODE].number == MODE_COMPETITIVE;
    rules->scenario = level ? rh_sm_level_load(rules, level, content, error) : NULL;
    return !level || rules->scenario;
}

static RhRules *load(const RhGame *game, JsonNode *content, RhOptions *options, GError **error)
{
    RhSmRules *rules = g_new0(RhSmRules, 1);

    if (read_rules(rules, content, options, error))
        return (RhRules *)rules;
    g_free(rules);
    return NULL;
}

static void unload(RhRules *rules)
{
    RhSmScenario *scenario = ((RhSmRules *)rules)->scenario;

    if (scenario)
        scenario->free(scenario);
    g_free(rules);
}

static void blank(const RhRules *rules, RhState *state)
{
    rh_sm_blank((const RhSmRules *)rules, own(state));
}

static void set_up(RhState *state, RhChance chance, GArray *events)
{
    rh_sm_set_up(own(state), chance.rng, events);
}

static int to_act(const RhState *view)
{
    return rh_sm_to_act(rh_sm_state(view));
}

static gboolean check(const RhState *view, const RhAction *action, RhRefusal *why)
{
    return rh_sm_check(rh_sm_state(view), action, why);
}

static void legal(const RhState *view, RhActions *actions)
{
    rh_sm_legal(rh_sm_state(view), actions);
}

static void apply(RhState *state, const RhAction *action, GArray *events)
{
    rh_sm_apply(own(state), action, events);
}

static void advance(RhState *state, GArray *events)
{
    rh_sm_advance(own(state), events);
}

static gboolean fold(RhState *state, const RhEvent *event)
{
    return (own(state)->viewer == RH_ALL_SEEING ||
            rh_sm_shows_its_cards(own(state), rh_sm_event(event))) &&
           rh_sm_fold(own(state), rh_sm_event(event));
}

static const char *audit(const RhState *state)
{
    return rh_sm_audit(rh_sm_state(state));
}

static gboolean parse_action(const RhState *view, const char *const *words, RhAction *action,
                             RhRefusal *why)
{
    return rh_sm_parse_action(rh_sm_state(view)->rules, words, action, why);
}

static void format_action(const RhState *view, const RhAction *action, GString *text)
{
    rh_sm_format_action(rh_sm_state(view)->rules, action, text);
}

static void conceal(RhState *state, int viewer)
{
    rh_sm_conceal(own(state), viewer);
}

static void redact(const RhState *before, int viewer, RhEvent *event)
{
    rh_sm_redact(viewer, (RhSmEvent *)event);
}

static void sample(RhState *view, RhRng *rng)
{
    rh_sm_sample(own(view), rng);
}

static void narrate(const RhState *view, const RhEvent *event, const RhAudience *audience,
                    RhRemark *remark)
{
    rh_sm_narrate(rh_sm_state(view), rh_sm_event(event), audience, remark);
}

static void blocked(const RhState *view, const RhAudience *audience, GArray *remarks)
{
    rh_sm_blocked(rh_sm_state(view), audience, remarks);
}

static void moment(const RhState *any_view, RhRemark *remark)
{
    const RhSmState *view = rh_sm_state(any_view);

    if (view->time == 0) {
        RH_FORMAT(remark->title, "%s", _("Set-up"));
        return;
    }
    RH_FORMAT(remark->title, _("Day %d"), rh_sm_day_of(view->rules, view->time));
    RH_FORMAT(remark->detail, _("Stage %d"), rh_sm_stage_of(view->rules, view->time));
}

static gboolean coach(const RhState *view, RhRemark *remark)
{
    const RhSmScenario *scenario = rh_sm_state(view)->rules->scenario;

    if (scenario)
        scenario->coach(rh_sm_state(view), remark);
    return scenario != NULL;
}

static void hint(const RhState *view, RhSearch *search, RhActions *plan, RhRemark *reason)
{
    const RhSmScenario *scenario = rh_sm_state(view)->rules->scenario;

    if (scenario)
        scenario->hint(rh_sm_state(view), search, plan, reason);
    else
        rh_sm_hint(view, search, plan, reason);
}

static void describe(const RhState *view, const RhAudience *audience, GString *text)
{
    rh_sm_describe(rh_sm_state(view), audience, text);
}

static JsonObject *view_to_json(const RhState *view)
{
    return rh_sm_view_to_json(rh_sm_state(view));
}

static void outcome(const RhState *any_view, RhOutcome *standing)
{
    const RhSmState *view = rh_sm_state(any_view);

    standing->over = view->phase == RH_SM_PHASE_OVER;
    standing->seats = view->rules->seats;
    standing->winners = rh_sm_winners(view);
    for (int seat = 0; seat < standing->seats; seat++)
        standing->scores[seat] = view->offices[seat].revenue;
}

static void result(const RhState *view, const RhAudience *audience, RhRemark *remark)
{
    rh_sm_result(rh_sm_state(view), audience, remark);
}

static void count(const RhState *view, int seat, RhCounters *counters)
{
    rh_sm_count(rh_sm_state(view), seat, counters);
}

static const RhContent content_role = {
    .label = N_("Catalogue"),
    .read = read_content,
};

static const RhWording wording_role = {
    .narrate = narrate,
    .blocked = blocked,
    .moment = moment,
    .coach = coach,
    .result = result,
    .score_label = N_("Revenue"),
};

static const RhTerminal terminal_role = {
    .describe = describe,
};

static const RhLevels levels_role = {
    .courses = rh_sm_courses,
};

const RhGame rh_sm_game = {
    .id = "station-master",
    .name = N_("Station Master"),
    .tagline = N_("Switch the cars to the right doors, and keep the main line clear"),
    .rules_version = 1,
    .state_size = sizeof(RhSmState),
    .event_size = sizeof(RhSmEvent),
    .event_types = rh_sm_event_types,
    .event_type_count = RH_SM_EVENT_TYPES,
    .options = options_table,
    .first_options = "days=1",
    .bots = rh_sm_bots,

    .load = load,
    .unload = unload,
    .blank = blank,
    .set_up = set_up,

    .to_act = to_act,
    .check = check,
    .legal = legal,
    .apply = apply,
    .advance = advance,
    .fold = fold,
    .audit = audit,

    .parse_action = parse_action,
    .format_action = format_action,

    .conceal = conceal,
    .redact = redact,
    .sample = sample,
    .view_to_json = view_to_json,
    .view_from_json = rh_sm_view_from_json,

    .outcome = outcome,
    .count = count,
    .adviser = &(const RhAdviser){.hint = hint},
    .career = &rh_sm_career,
    .evaluator = &rh_sm_evaluator,
    .content = &content_role,
    .wording = &wording_role,
    .terminal = &terminal_role,
    .levels = &levels_role,
};
