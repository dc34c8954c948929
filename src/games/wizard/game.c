#include "games/wizard/game.h"

#include "engine/language.h"
#include "games/wizard/bots/advice.h"
#include "games/wizard/bots/greedy.h"
#include "games/wizard/bots/hint.h"
#include "games/wizard/bots/model.h"
#include "games/wizard/bots/planner.h"
#include "games/wizard/career.h"
#include "games/wizard/lesson.h"
#include "games/wizard/narrate.h"
#include "games/wizard/options.h"
#include "games/wizard/rules.h"
#include "games/wizard/telling.h"
#include "games/wizard/view-json.h"

static const char *const verbs[RH_WZ_VERBS] = {"trump", "bid", "play"};

static void unload(RhRules *rules)
{
    g_free(rules);
}

static void blank(const RhRules *rules, RhState *state)
{
    RhWzState *game = (RhWzState *)state;

    game->rules = (const RhWzRules *)rules;
    game->round.seats = (gint8)game->rules->seats;
    game->round.trump = game->round.led = RH_WZ_NO_SUIT;
    game->turned = RH_UNKNOWN;
    game->viewer = RH_ALL_SEEING;
    memset(game->round.bids, RH_WZ_NO_BID, sizeof game->round.bids);
}

static int parse_value(RhWzVerb verb, const char *word)
{
    int bid = 0;

    if (verb == RH_WZ_DO_BID)
        return rh_text_to_int(word, 0, G_MAXINT16, &bid) ? bid : -1;
    return verb == RH_WZ_DO_TRUMP ? rh_wz_parse_suit(word) : rh_wz_parse_card(word);
}

static gboolean parse_action(const RhState *view, const char *const *words, RhAction *action,
                             RhRefusal *why)
{
    for (RhWzVerb verb = 0; verb < RH_WZ_VERBS && words[1] && !words[2]; verb++) {
        if (g_str_equal(words[0], verbs[verb]) && parse_value(verb, words[1]) >= 0) {
            *action = rh_wz_action(verb, parse_value(verb, words[1]));
            return TRUE;
        }
    }
    return rh_refuse(why, RH_REFUSAL_UNKNOWN_ACTION, "%s",
                     _("The actions are “trump S”, “bid N” and “play CARD”."));
}

static void format_action(const RhState *view, const RhAction *action, GString *text)
{
    if (action->verb == RH_WZ_DO_BID)
        g_string_append_printf(text, "bid %d", action->arg[0]);
    else if (action->verb == RH_WZ_DO_TRUMP)
        g_string_append_printf(text, "trump %s", rh_wz_suit_text(action->arg[0]));
    else
        g_string_append_printf(text, "play %s", rh_wz_card_text(action->arg[0]).text);
}

static const RhBot *const bots[] = {&rh_random_bot, &rh_wz_greedy_bot, &rh_wz_model_bot,
                                    &rh_wz_planner_bot, NULL};

static const RhWording wording_role = {
    .narrate = rh_wz_narrate,
    .blocked = rh_wz_blocked,
    .moment = rh_wz_moment,
    .result = rh_wz_result,
    .coach = rh_wz_coach,
    .score_label = N_("Score"),
    .bot_names = {"Oberon", "Merlin", "Circe", "Prospero", "Morgana", "Hecate"},
};

static const RhTerminal terminal_role = {
    .describe = rh_wz_describe,
};

const RhGame rh_wz_game = {
    .id = "wizard",
    .name = N_("Wizard"),
    .tagline = N_("Say how many tricks you will take, and take exactly that many"),
    .rules_version = 1,
    .state_size = sizeof(RhWzState),
    .event_size = sizeof(RhWzEvent),
    .event_types = rh_wz_event_types,
    .event_type_count = RH_WZ_EVENT_TYPES,
    .options = rh_wz_options,
    .first_options = "length=short",
    .bots = bots,

    .load = rh_wz_load,
    .unload = unload,
    .blank = blank,
    .set_up = rh_wz_set_up,

    .to_act = rh_wz_to_act,
    .check = rh_wz_check,
    .legal = rh_wz_legal,
    .apply = rh_wz_apply,
    .advance = rh_wz_advance,
    .fold = rh_wz_fold,
    .audit = rh_wz_audit,

    .parse_action = parse_action,
    .format_action = format_action,

    .conceal = rh_wz_conceal,
    .redact = rh_wz_redact,
    .sample = rh_wz_sample,
    .view_to_json = rh_wz_view_to_json,
    .view_from_json = rh_wz_view_from_json,

    .outcome = rh_wz_outcome,
    .count = rh_wz_count_up,

    .adviser = &(const RhAdviser){.hint = rh_wz_advise},
    .evaluator = &rh_wz_evaluator,
    .training = &(const RhTraining){.train = rh_wz_train},
    .levels = &rh_wz_levels,
    .career = &rh_wz_career,
    .wording = &wording_role,
    .terminal = &terminal_role,
};
