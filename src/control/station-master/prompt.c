#include "control/station-master/prompt.h"

#include "draw/station-master/painter.h"
#include "engine/language.h"
#include "games/station-master/bots/advice.h"
#include "games/station-master/levels/level.h"
#include "games/station-master/rules/forecast.h"

static int count_offers(const RhSmControls *controls, RhSmVerb first, RhSmVerb last)
{
    const RhActions *offers = &controls->overlay.offers;
    int count = 0;

    for (guint i = 0; i < offers->len; i++)
        count += offers->items[i].verb >= (int)first && offers->items[i].verb <= (int)last;
    return count;
}

static gboolean offers(const RhSmControls *controls, RhSmVerb verb)
{
    return count_offers(controls, verb, verb) > 0;
}

static gboolean would_collide(const RhSmState *view)
{
    RhSmForecast forecast;

    rh_sm_forecast(view, &forecast);
    for (int i = 0; i < forecast.count; i++) {
        const RhSmProspect *prospect = &forecast.trains[i];

        if (prospect->fate == RH_SM_FATE_COLLIDES && prospect->seat == view->seat &&
            prospect->square != RH_SM_NONE)
            return TRUE;
    }
    return FALSE;
}

static RhSmButton end_button(const RhSmControls *controls)
{
    const gboolean chosen = controls->view.phase != RH_SM_PHASE_CHOOSE;

    if (would_collide(&controls->view))
        return (RhSmButton){RH_SM_COMMAND_END, _("End Turn Anyway"), RH_TONE_BAD};
    return (RhSmButton){RH_SM_COMMAND_END,
                        chosen || controls->view.rules->scenario ? _("End Turn") : _("Skip Turn"),
                        chosen && offers(controls, RH_SM_DO_END) ? RH_TONE_GOOD : RH_TONE_PLAIN};
}

static const char *choosing_instruction(const RhSmControls *controls)
{
    const gboolean trains = offers(controls, RH_SM_DO_MOVE),
                   cards = offers(controls, RH_SM_DO_DRAW);
    const gboolean boxes = count_offers(controls, RH_SM_DO_STOCK, RH_SM_DO_CLEAR) > 0;

    if (trains && would_collide(&controls->view))
        return _("Select your train to switch it, and clear the main track.");
    if (trains && cards && boxes)
        return _("Do one thing this Stage: select a train to switch it, a card to draw and build, "
                 "or a lit box to stock or clear it.");
    if (trains && cards)
        return _(
            "Do one thing this Stage: select a train to switch it, or a card to draw and build.");
    if (cards && boxes)
        return _("No train is here to switch. Select a card to draw and build, or a lit box to "
                 "stock or clear it.");
    if (cards)
        return _("No train is here to switch. Select a face-up card to take it, or one in your "
                 "hand to play it.");
    if (trains)
        return _("Select a train to switch it.");
    return boxes ? _("Select a lit box to stock or clear it.")
                 : _("There is nothing to do this Stage.");
}

static RhSmText switching_instruction(const RhSmControls *controls, const RhSmState *draft)
{
    const RhSmOverlay *overlay = &controls->overlay;
    const gboolean drops = offers(controls, RH_SM_DO_DROP);

    if (!draft->offices[draft->seat].with_train)
        return rh_sm_text("%s", _("No train is in your Office, so there is nothing to switch."));
    if (overlay->menu != RH_SM_NONE)
        return rh_sm_text(_("Choose a route to %s. Each shows the train as it will arrive."),
                          rh_sm_square_word(overlay->menu).text);
    if (draft->turn.moves == 0)
        return rh_sm_text("%s", drops ? _("Your Moves are spent. You can still select scissors to "
                                          "drop cars, and then end the turn.")
                                      : _("Your Moves are spent. End the turn."));
    if (overlay->train == RH_SM_NO_TRAIN)
        return rh_sm_text("%s", _("Select a train to see where it can go."));
    return rh_sm_text(
        drops ? _("Select a number to run %s there in that many Moves, or scissors to drop cars.")
              : _("Select a number to run %s there in that many Moves. It couples any cars on the "
                  "way."),
        rh_sm_train_name(overlay->train).text);
}

static RhSmText card_instruction(const RhSmControls *controls, const RhSmState *draft)
{
    const int card = (guint8)draft->offices[draft->seat].hand.cards[controls->overlay.slot];
    const RhSmCard *entry = &draft->rules->cards[card];
    const RhSmText name = rh_sm_card_name(draft->rules, card);
    RhRefusal why;

    if (controls->overlay.menu != RH_SM_NONE)
        return rh_sm_text(_("Choose the shape to lay on %s."),
                          rh_sm_square_word(controls->overlay.menu).text);
    if (controls->overlay.sites)
        return rh_sm_text(_("Select a square marked + to play %s there."), name.text);
    if (draft->turn.plays > 0 && rh_sm_card_is_facility(entry))
        return rh_sm_text(_("%s has nowhere to go. It needs straight Track off the main track, "
                            "with nothing on it. Lay some first."),
                          name.text);
    if (draft->turn.plays > 0 && rh_sm_card_takes_square(entry))
        return rh_sm_text(_("%s has nowhere to go now."), name.text);
    if (!rh_sm_check(draft, &RH_SM_ACTION(RH_SM_DO_PLAY, card), &why))
        return rh_sm_text("%s", why.message);
    return rh_sm_card_help(draft->rules, card);
}

static RhSmText drawing_instruction(const RhSmControls *controls, const RhSmState *draft)
{
    const int excess = draft->offices[draft->seat].hand.count - draft->rules->hand_limit;
    const gboolean takes = offers(controls, RH_SM_DO_TAKE), plays = offers(controls, RH_SM_DO_PLAY);

    if (controls->overlay.slot != RH_SM_NONE)
        return card_instruction(controls, draft);
    if (excess > 0)
        return rh_sm_text(
            ngettext(
                "You hold %d card too many. Select a card in your hand to play or discard it.",
                "You hold %d cards too many. Select a card in your hand to play or discard it.",
                excess),
            excess);
    return rh_sm_text(
        "%s", takes && plays ? _("Select a face-up card or the deck to take a card. Select one in "
                                 "your hand to play it.")
              : takes ? _("Select a face-up card or the deck to take a card, or end the turn.")
              : plays ? _("Select a card in your hand to play it, or end the turn.")
                      : _("There is nothing more to take or play. End the turn."));
}

static void prompt_agent(RhSmPrompt *prompt, const RhSmControls *controls, const RhSmState *draft)
{
    const int jobs = count_offers(controls, RH_SM_DO_STOCK, RH_SM_DO_CLEAR);

    prompt->supplies[0] = (RhSmSupply){_("Operations"), draft->turn.operations,
                                       draft->offices[draft->seat].operations};
    prompt->instruction = rh_sm_text(
        "%s", jobs > 0
                  ? _("Select a lit box. An outbound one is filled, and an inbound one is emptied.")
                  : _("Every outbound box is full and every inbound one empty, so the Freight "
                      "Agent has nothing to do."));
    if (jobs > 0 && jobs <= draft->turn.operations && prompt->main.tone != RH_TONE_BAD) {
        prompt->other = (RhSmButton){RH_SM_COMMAND_END, prompt->main.label};
        prompt->main =
            (RhSmButton){RH_SM_COMMAND_TEND_BOXES, _("Stock and Clear Everything"), RH_TONE_GOOD};
    }
}

static void prompt_local_ops(RhSmPrompt *prompt, const RhSmControls *controls)
{
    const RhSmPhase phase = controls->overlay.phase;
    const RhSmRules *rules = controls->view.rules;
    RhSmState draft;

    prompt->local_ops = TRUE;
    prompt->main = end_button(controls);
    if (phase == RH_SM_PHASE_CHOOSE ||
        !rh_sm_controls_draft(controls, phase - RH_SM_PHASE_SWITCH, &draft, NULL)) {
        prompt->instruction = rh_sm_text("%s", choosing_instruction(controls));
    } else if (phase == RH_SM_PHASE_SWITCH) {
        prompt->supplies[0] = (RhSmSupply){C_("left this turn", "Moves"), draft.turn.moves,
                                           draft.offices[draft.seat].moves};
        prompt->instruction = switching_instruction(controls, &draft);
    } else if (phase == RH_SM_PHASE_DRAW) {
        prompt->supplies[0] = (RhSmSupply){_("Take"), draft.turn.takes, rules->takes};
        prompt->supplies[1] = (RhSmSupply){_("Play"), draft.turn.plays, rules->plays};
        prompt->instruction = drawing_instruction(controls, &draft);
    } else {
        prompt_agent(prompt, controls, &draft);
    }
}

static void prompt_make_up(RhSmPrompt *prompt, const RhSmState *view)
{
    const RhSmTrain *train = rh_sm_train(view, view->turn.train);
    const int slots = rh_sm_train_class(view->rules, train->id)->cars;
    const gboolean alone = view->rules->seats == 1;

    prompt->supplies[0] = (RhSmSupply){_("Room"), slots - train->car_count, slots};
    prompt->instruction =
        rh_sm_text(alone ? _("Select cars in the Yard to add them to %s. A star marks those that "
                             "can earn Revenue in your Office.")
                         : _("The seats take turns to add one car to %s, or to pass. A star marks "
                             "those that can earn Revenue in your Office."),
                   rh_sm_train_name(train->id).text);
    prompt->main =
        (RhSmButton){RH_SM_COMMAND_SUGGESTED_CARS,
                     alone ? _("Suggested Cars") : _("Suggested Car or Pass"), RH_TONE_GOOD};
    prompt->other = (RhSmButton){RH_SM_COMMAND_PASS, alone ? _("No More Cars") : _("Pass")};
}

/* In a game, the main button is the safe one. */
static void prompt_clearance(RhSmPrompt *prompt, const RhSmState *view)
{
    RhSmRisk risk;

    rh_sm_clearance_risk(view, &risk);

    const RhSmButton grant = {RH_SM_COMMAND_GRANT,
                              risk.collides ? _("Grant Anyway") : _("Grant Clearance"),
                              risk.collides ? RH_TONE_BAD : RH_TONE_GOOD};
    const RhSmButton deny = {RH_SM_COMMAND_DENY, _("Deny Clearance"),
                             risk.collides ? RH_TONE_GOOD : RH_TONE_PLAIN};

    prompt->instruction =
        rh_sm_text(_("%1$s asks to follow %2$s onto the Mainline, one block behind. As "
                     "Superintendent, you rule."),
                   rh_sm_train_name(risk.follower).text, rh_sm_train_name(risk.leader).text);
    prompt->main = risk.collides ? deny : grant;
    prompt->other = risk.collides ? grant : deny;
    /* In a lesson, neither the buttons' order nor their looks may tell the answer. */
    if (view->rules->scenario) {
        prompt->other = (RhSmButton){RH_SM_COMMAND_GRANT, _("Grant Clearance")};
        prompt->main = (RhSmButton){RH_SM_COMMAND_DENY, _("Deny Clearance")};
    }
}

static void prompt_work(RhSmPrompt *prompt, const RhSmControls *controls)
{
    const RhSmState *view = &controls->view;
    const RhSmOffice *office = &view->offices[view->seat];
    const gboolean freight = offers(controls, RH_SM_DO_WORK);
    const gboolean passengers = count_offers(controls, RH_SM_DO_DETRAIN, RH_SM_DO_BOARD) > 0;
    RhSmSupply *supply = prompt->supplies;

    if (freight || !passengers)
        *supply++ = (RhSmSupply){_("Laborers"), view->turn.laborers, office->laborers};
    if (passengers)
        *supply = (RhSmSupply){_("Porters"), view->turn.porters,
                               rh_sm_office_tier(view->rules, office)->porters};
    prompt->instruction = rh_sm_text(
        "%s",
        freight && passengers
            ? _("Select a lit Facility to send a Laborer, or a lit passenger box to send a Porter.")
        : freight ? _("Select a lit Facility to send a Laborer. A car takes four, and its track is "
                      "locked until they finish.")
        : passengers ? _("Select a lit passenger box to send a Porter, who boards or detrains one "
                         "passenger.")
                     : _("Nobody has anything more to do."));
    prompt->other = (RhSmButton){RH_SM_COMMAND_END, _("End Turn")};
    prompt->main = (RhSmButton){RH_SM_COMMAND_WORK_EVERYTHING, _("Work Everything"), RH_TONE_GOOD};
}

/* A level leaves out what it would refuse, and a lesson leaves the talking to its coach. */
static void trim_for_level(RhSmPrompt *prompt, const RhSmControls *controls)
{
    const RhSmState *view = &controls->view;

    if (view->phase <= RH_SM_PHASE_AGENT)
        prompt->title = _("Your turn");
    if (view->phase == RH_SM_PHASE_CLEARANCE)
        prompt->title = NULL;
    if (rh_sm_is_lesson(view))
        prompt->instruction = (RhSmText){0};
    prompt->local_ops = FALSE;
    if (prompt->main.command == RH_SM_COMMAND_END && prompt->main.tone == RH_TONE_GOOD)
        prompt->main.tone = RH_TONE_PLAIN;
    if (view->phase == RH_SM_PHASE_WORK)
        prompt->other = (RhSmButton){RH_SM_COMMAND_NONE};
    if (rh_sm_is_single_turn(view->rules) && !offers(controls, RH_SM_DO_END))
        prompt->main = (RhSmButton){RH_SM_COMMAND_NONE};
    if (prompt->main.command == RH_SM_COMMAND_SUGGESTED_CARS ||
        prompt->main.command == RH_SM_COMMAND_TEND_BOXES) {
        prompt->main = prompt->other;
        prompt->other = (RhSmButton){RH_SM_COMMAND_NONE};
    }
}

RhSmPrompt rh_sm_prompt(const RhSmControls *controls)
{
    const RhSmState *view = &controls->view;
    RhSmPrompt prompt = {.title = rh_sm_phase_name(view->phase)};

    if (view->phase == RH_SM_PHASE_MAKE_UP)
        prompt_make_up(&prompt, view);
    else if (view->phase == RH_SM_PHASE_CLEARANCE)
        prompt_clearance(&prompt, view);
    else if (view->phase == RH_SM_PHASE_WORK)
        prompt_work(&prompt, controls);
    else
        prompt_local_ops(&prompt, controls);
    if (view->rules->scenario)
        trim_for_level(&prompt, controls);
    return prompt;
}

static void list_command(const RhSmControls *controls, RhSmCommand command, RhActions *plan)
{
    static const RhSmVerb verbs[] = {
        [RH_SM_COMMAND_END] = RH_SM_DO_END,
        [RH_SM_COMMAND_PASS] = RH_SM_DO_PASS,
        [RH_SM_COMMAND_GRANT] = RH_SM_DO_GRANT,
        [RH_SM_COMMAND_DENY] = RH_SM_DO_DENY,
    };
    const RhActions *all = &controls->overlay.offers;

    if (command == RH_SM_COMMAND_SUGGESTED_CARS) {
        rh_sm_suggest_cars(&controls->view, plan);
    } else if (command == RH_SM_COMMAND_WORK_EVERYTHING) {
        rh_sm_work_everything(&controls->view, plan);
    } else if (command == RH_SM_COMMAND_TEND_BOXES) {
        for (guint i = 0; i < all->len; i++) {
            if (all->items[i].verb == RH_SM_DO_STOCK || all->items[i].verb == RH_SM_DO_CLEAR)
                rh_actions_add(plan, all->items[i]);
        }
    } else if (command != RH_SM_COMMAND_NONE) {
        rh_actions_add(plan, RH_SM_ACTION(verbs[command]));
    }
}

void rh_sm_command(const RhSmControls *controls, RhSmCommand command, RhResponse *response)
{
    g_auto(RhActions) plan = {0};

    list_command(controls, command, &plan);
    if (plan.len > 0)
        rh_sm_controls_attempt(controls, plan.items, (int)plan.len, response);
    else if (command != RH_SM_COMMAND_NONE)
        rh_response_say(response, RH_VOICE_REFUSAL, _("This time, do it yourself on the board."));
}

void rh_sm_automate(const RhSmState *view, const RhOptions *preferences, RhActions *actions)
{
    g_auto(RhActions) legal = {0};

    rh_sm_legal(view, &legal);
    /* A lesson has something to say before a turn ends. */
    if (legal.len == 1 && !(rh_sm_is_lesson(view) && legal.items[0].verb == RH_SM_DO_END))
        rh_actions_add(actions, legal.items[0]);
    else if (view->rules->scenario)
        return;
    else if (view->phase == RH_SM_PHASE_WORK &&
             preferences->values[RH_SM_PREFER_AUTOMATIC_WORK].number)
        rh_sm_work_everything(view, actions);
    else if (view->phase == RH_SM_PHASE_MAKE_UP &&
             preferences->values[RH_SM_PREFER_AUTOMATIC_CARS].number)
        rh_sm_suggest_cars(view, actions);
}
