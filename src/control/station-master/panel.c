#include "control/station-master/panel.h"

#include "control/station-master/prompt.h"
#include "engine/language.h"
#include "games/station-master/rules/forecast.h"

/* More than this are written as a number. */
enum { MOST_PIPS = 8 };

/* The next rank, and the Revenue that it takes from all the seats together. */
static void add_goal(RhItem *body, const RhSmState *view)
{
    const RhSmRules *rules = view->rules;
    const int scale = rules->days * rules->seats;
    int revenue = 0, rank = 1;

    if (rules->competitive) {
        rh_item_add(body, RH_ITEM_METER, "goal",
                    _("The most Revenue wins, unless wrecks end the game."));
        return;
    }
    for (int seat = 0; seat < rules->seats; seat++)
        revenue += view->offices[seat].revenue;
    while (rank < rules->rank_count - 1 && revenue >= rules->ranks[rank].revenue_per_day * scale)
        rank++;

    const int goal = rules->ranks[rank].revenue_per_day * scale;
    const char *name = rh_sm_translate(rules->ranks[rank].name);
    const RhSmText text =
        revenue >= goal ? rh_sm_text(_("Top rank reached: %s"), name)
        : rank > 1      ? rh_sm_text(_("Enough to win · %1$d more for %2$s"), goal - revenue, name)
        : rules->seats > 1 ? rh_sm_text(_("Earn %d between you to win"), goal)
                           : rh_sm_text(_("Earn %1$d to win as %2$s"), goal, name);
    RhItem *meter = rh_item_add(body, RH_ITEM_METER, "goal", text.text);

    meter->value = revenue;
    meter->total = MAX(1, goal);
}

static void add_supply(RhItem *row, const char *id, const RhSmSupply *supply, int room)
{
    const int total = MAX(supply->total, supply->left);

    if (!supply->label)
        return;

    RhItem *item = rh_item_add(
        row, RH_ITEM_SUPPLY, id,
        total <= room ? supply->label : rh_sm_text("%s %d", supply->label, supply->left).text);

    item->detail =
        g_strdup_printf(_("%1$s: %2$d of %3$d left"), supply->label, supply->left, total);
    item->value = supply->left;
    item->total = total <= room ? total : 0;
}

static void add_choices(RhItem *decision)
{
    RhItem *row = rh_item_add(decision, RH_ITEM_CHOICES, "choices", NULL);

    G_STATIC_ASSERT(RH_SM_CHOICE_SWITCH == 0 && RH_SM_CHOICE_DRAW == 1 && RH_SM_CHOICE_AGENT == 2);
    rh_item_add_button(row, RH_ITEM_CHOICE, "table.choose(0)", _("Switch"),
                       _("Move trains in your Office, and drop or couple cars"));
    rh_item_add_button(row, RH_ITEM_CHOICE, "table.choose(1)", _("Draw"),
                       _("Take cards, and play them to build and to add trains"));
    rh_item_add_button(row, RH_ITEM_CHOICE, "table.choose(2)", _("Agent"),
                       _("The Freight Agent fills outbound boxes and empties inbound ones"));
}

static void add_button(RhItem *decision, const char *command, const RhSmButton *button)
{
    if (button->command != RH_SM_COMMAND_NONE)
        rh_item_add_button(decision, RH_ITEM_BUTTON, command, button->label, NULL)->tone =
            button->tone;
}

static void add_decision(RhItem *body, const RhSmPrompt *prompt)
{
    const int room = prompt->supplies[1].label ? MOST_PIPS / 2 : MOST_PIPS;
    RhItem *decision = rh_item_add_column(body, "decision", 6);

    if (prompt->title) {
        RhItem *heading = rh_item_add(decision, RH_ITEM_ROW, "heading", NULL);

        rh_item_add(heading, RH_ITEM_TITLE, "title", prompt->title);
        add_supply(heading, "first", &prompt->supplies[0], room);
        add_supply(heading, "second", &prompt->supplies[1], room);
    }
    if (prompt->instruction.text[0])
        rh_item_add(decision, RH_ITEM_PROMPT, "instruction", prompt->instruction.text);
    if (prompt->local_ops)
        add_choices(decision);
    add_button(decision, "table.other", &prompt->other);
    add_button(decision, "table.main", &prompt->main);
}

static RhSmPrompt prompt_for(const RhSituation *situation)
{
    const RhSmState *view = rh_sm_state(situation->view);
    const RhAudience *audience = &situation->frame->audience;
    const char *name = rh_audience_name(audience, view->seat);

    if (!situation->can_act && view->rules->seats == 1 && audience->you == view->seat)
        return (RhSmPrompt){rh_sm_phase_name(view->phase)};
    if (!situation->can_act)
        return (RhSmPrompt){rh_sm_phase_name(view->phase),
                            rh_sm_text(_("It is the turn of %s."), name)};

    RhSmPrompt prompt = rh_sm_prompt(situation->memo);

    if (audience->you != view->seat)
        prompt.instruction =
            rh_sm_text(C_("whose, and what", "%1$s: %2$s"), name, prompt.instruction.text);
    return prompt;
}

static void add_forecast(RhItem *body, const RhSmState *view, const RhAudience *audience)
{
    if (view->phase == RH_SM_PHASE_CLEARANCE && !view->rules->scenario) {
        const RhItem *risk = rh_item_add(body, RH_ITEM_REMARKS, "risk", _("If you grant it"));

        rh_sm_clearance_remark(view, audience, rh_remarks_add(risk->remarks, RH_TONE_PLAIN));
    } else if (view->phase >= RH_SM_PHASE_CHOOSE && view->phase <= RH_SM_PHASE_AGENT) {
        const RhItem *forecast =
            rh_item_add(body, RH_ITEM_REMARKS, "forecast", _("If you end the turn now"));

        rh_sm_forecast_remarks(view, audience, view->seat, forecast->remarks);
    }
}

void rh_sm_fill_panel(const RhSituation *situation, RhPanel *panel)
{
    const RhSmState *view = rh_sm_state(situation->view);

    panel->body = rh_item_add_column(NULL, "panel", 12);
    if (!view->rules->scenario)
        add_goal(panel->body, view);
    if (view->seat != RH_NO_SEAT && !situation->status.finished &&
        (situation->can_act || !situation->status.may_act)) {
        const RhSmPrompt prompt = prompt_for(situation);

        add_decision(panel->body, &prompt);
    }
    if (situation->can_act)
        add_forecast(panel->body, view, &situation->frame->audience);
}
