/* The board as text. It gives things the names that the notation uses for them. */
#include "games/station-master/wording/describe.h"

#include "engine/event.h"
#include "engine/language.h"
#include "games/station-master/rules/forecast.h"
#include "games/station-master/rules/phases.h"
#include "games/station-master/wording/describe-grid.h"
#include "games/station-master/wording/explain.h"

static void add_line(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void add_line(GString *text, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
    g_string_append_c(text, '\n');
}

static const char *or_none(const GString *list)
{
    return list->len ? list->str : C_("list", "none");
}

static void describe_timetable(const RhSmState *view, GString *text)
{
    g_autoptr(GString) list = g_string_new(NULL);

    for (int stage = 1; stage <= view->rules->stages_per_day; stage++) {
        if (view->timetable[stage - 1])
            rh_text_append_item(list,
                                rh_sm_text(_("%1$s at Stage %2$d"),
                                           rh_sm_train_word(view->timetable[stage - 1]).text, stage)
                                    .text);
    }
    add_line(text, _("Timetable: %s"), or_none(list));
    g_string_truncate(list, 0);
    for (int type = 0; type < RH_SM_CAR_TYPES; type++)
        rh_text_append_item(list,
                            rh_sm_text("%s %d", rh_sm_car_type_words[type], view->yard[type]).text);
    add_line(text, _("Division Yard: %1$s. Free Crew Trays: %2$d"), list->str,
             view->rules->trays - view->train_count);
}

static void append_trains_at(const RhSmState *view, int position, GString *text)
{
    for (int i = 0; i < view->train_count; i++) {
        const int id = view->trains[i].id;

        if (view->trains[i].position == position)
            g_string_append_printf(text, rh_sm_train_heading(id) == RH_SM_EAST ? " %s>" : " <%s",
                                   rh_sm_train_word(id).text);
    }
}

static void describe_division(const RhSmState *view, const RhAudience *audience, GString *text)
{
    const int east_end = rh_sm_point_position(view->rules, RH_SM_EAST);

    for (int position = 0; position <= east_end; position++) {
        const int seat = rh_sm_seat_at(view->rules, position);

        if (rh_sm_is_block(position))
            g_string_append(text, position % 3 == 1 ? " [" : " |");
        else if (seat != RH_NO_SEAT)
            g_string_append_printf(text, " ] %s", rh_audience_name(audience, seat));
        else
            g_string_append_printf(text, position ? " ] %s" : "%s",
                                   position ? _("DP(E)") : _("DP(W)"));
        append_trains_at(view, position, text);
        if (rh_sm_is_block(position) && !rh_sm_train_in(view, position))
            g_string_append(text, " --");
    }
    g_string_append_c(text, '\n');
}

static void describe_train(const RhSmState *view, const RhAudience *audience,
                           const RhSmTrain *train, GString *text)
{
    const int seat = rh_sm_next_office(view, train);
    g_autoptr(GString) facts = g_string_new(NULL);

    g_string_append_printf(text, "  %-3s", rh_sm_train_word(train->id).text);
    for (int i = 0; i <= train->car_count; i++) {
        if (i == train->cars_west)
            g_string_append(text, rh_sm_train_heading(train->id) == RH_SM_EAST ? " E>" : " <E");
        if (i < train->car_count)
            g_string_append_printf(text, " %c%s", rh_sm_car_letter(train->cars[i]),
                                   rh_sm_car_worked(train->cars[i]) ? "*" : "");
    }
    rh_text_append_item(facts, rh_sm_translate(rh_sm_train_class(view->rules, train->id)->name));
    rh_text_append_item(facts, rh_sm_position_name(view->rules, audience, train->position).text);
    if (train->square != RH_SM_NONE)
        rh_text_append_item(facts, rh_sm_square_word(train->square).text);
    if (seat != RH_NO_SEAT) {
        const int due = rh_sm_due_time(view->rules, train->id, train->called, seat);

        rh_text_append_item(facts,
                            rh_sm_text(_("due out by %s"), rh_sm_time_name(view, due).text).text);
    }
    if (train->held)
        rh_text_append_item(facts, C_("train", "held"));
    add_line(text, "  (%s)", facts->str);
}

static void describe_facility(const RhSmState *view, int seat, int square, GString *text)
{
    const RhSmSquare *site = &view->offices[seat].squares[square];
    const RhSmFacility *facility = &site->facility;

    add_line(text,
             site->kind == RH_SM_SHIPPER
                 ? _("  %1$s %2$s: loads %3$s, pay %4$d, crew %5$d, box %6$d/%7$d, work %8$d/%9$d")
                 : _("  %1$s %2$s: unloads %3$s, pay %4$d, crew %5$d, box %6$d/%7$d, work "
                     "%8$d/%9$d"),
             rh_sm_square_word(square).text, rh_sm_square_name(view, seat, square),
             rh_sm_types_name(1U << view->rules->cards[facility->card].car).text, facility->pay,
             facility->crew, facility->loads, facility->box, facility->step, RH_SM_WORK_STEPS);
}

static void describe_hand(const RhSmState *view, int seat, GString *text)
{
    const RhSmHand *hand = &view->offices[seat].hand;
    g_autoptr(GString) list = g_string_new(NULL);

    for (int i = 0; i < hand->count; i++)
        rh_text_append_item(
            list, hand->cards[i] == RH_UNKNOWN ? "?" : view->rules->cards[hand->cards[i]].id);
    add_line(text, _("  Hand: %s"), or_none(list));
}

static void describe_office(const RhSmState *view, const RhAudience *audience, int seat,
                            GString *text)
{
    const RhSmOffice *office = &view->offices[seat];
    const RhSmTier *tier = rh_sm_office_tier(view->rules, office);

    g_string_append_c(text, '\n');
    add_line(text,
             view->rules->seats > 1 && seat == view->superintendent
                 ? _("%1$s, Superintendent: Revenue %2$d")
                 : _("%1$s: Revenue %2$d"),
             rh_audience_name(audience, seat), office->revenue);
    rh_sm_describe_grid(view, seat, text);
    add_line(text, _("  %1$s %2$s: passengers outbound %3$d/%4$d, inbound %5$d/%6$d"),
             rh_sm_square_word(RH_SM_OFFICE_SQUARE).text, rh_sm_translate(tier->name),
             office->outbound, tier->box, office->inbound, tier->box);
    for (RhSmSquares left = office->facilities; left;)
        describe_facility(view, seat, rh_sm_pop(&left), text);
    for (RhSmSquares left = office->with_cars; left;) {
        const int square = rh_sm_pop(&left);
        const RhSmSquare *site = &office->squares[square];
        const int haul = rh_sm_haul_of(view->rules, site->cars, site->car_count);

        if (haul > 0)
            add_line(text, _("  %1$s: worked cars, for a haul of %2$d"),
                     rh_sm_square_word(square).text, haul);
    }
    describe_hand(view, seat, text);
}

static void describe_cards(const RhSmState *view, GString *text)
{
    g_autoptr(GString) list = g_string_new(NULL);

    for (int place = 1; place <= view->rules->face_up_cards; place++) {
        const int card = view->cards.face_up[place - 1];

        if (card != RH_SM_NO_CARD)
            rh_text_append_item(list, rh_sm_text("%d %s", place, view->rules->cards[card].id).text);
    }
    add_line(text, _("Face up: %1$s. Deck: %2$d. Discards: %3$d"), or_none(list),
             view->cards.deck_count, view->cards.discard_count);
}

static void describe_decision(const RhSmState *view, const RhAudience *audience, GString *text)
{
    const RhSmTurn *turn = &view->turn;
    RhRemark risk;

    switch (rh_sm_to_act(view) == RH_NO_SEAT ? RH_SM_PHASE_OVER : view->phase) {
    case RH_SM_PHASE_CHOOSE:
        add_line(text, _("Choose your Local Ops: switch, draw or agent."));
        break;
    case RH_SM_PHASE_SWITCH:
        add_line(text, _("Switch: move, drop, hold or end. Moves left: %d."), turn->moves);
        break;
    case RH_SM_PHASE_DRAW:
        add_line(text, _("Draw: take, play, discard or end. Takes left: %1$d. Plays left: %2$d."),
                 turn->takes, turn->plays);
        break;
    case RH_SM_PHASE_AGENT:
        add_line(text, _("Freight Agent: stock, clear or end. Operations left: %d."),
                 turn->operations);
        break;
    case RH_SM_PHASE_MAKE_UP:
        add_line(text, _("Make up %1$s: place or pass. %2$s"), rh_sm_train_name(turn->train).text,
                 rh_sm_train_help(view->rules, turn->train).text);
        break;
    case RH_SM_PHASE_CLEARANCE:
        /* In a lesson, working out the risk is the task. */
        if (view->rules->scenario) {
            add_line(text, _("Clearance for %s: grant or deny."),
                     rh_sm_train_name(turn->train).text);
            break;
        }
        rh_sm_clearance_remark(view, audience, &risk);
        add_line(text, _("Clearance: grant or deny. %1$s. %2$s"), risk.title, risk.detail);
        break;
    case RH_SM_PHASE_WORK:
        add_line(text,
                 _("Work: work, detrain, board or end. Laborers left: %1$d. Porters left: %2$d."),
                 turn->laborers, turn->porters);
        break;
    default:
        break;
    }
}

void rh_sm_describe(const RhSmState *view, const RhAudience *audience, GString *text)
{
    const RhSmRules *rules = view->rules;

    add_line(text, _("Day %1$d of %2$d, Stage %3$d of %4$d: %5$s"), rh_sm_day_of(rules, view->time),
             rules->days, rh_sm_stage_of(rules, view->time), rules->stages_per_day,
             rh_sm_phase_name(view->phase));
    describe_timetable(view, text);
    describe_cards(view, text);
    /* The seat that is addressed comes last, next to the prompt. */
    for (int i = 1; i <= rules->seats; i++)
        describe_office(view, audience, (MAX(audience->you, RH_NO_SEAT) + i) % rules->seats, text);
    g_string_append_c(text, '\n');
    describe_division(view, audience, text);
    for (int i = 0; i < view->train_count; i++)
        describe_train(view, audience, &view->trains[i], text);
    for (guint64 left = view->waiting; left;)
        add_line(text, _("  %s is called, and has no Crew Tray yet"),
                 rh_sm_train_word(rh_sm_pop(&left)).text);
    add_line(text,
             _("Cars go by their initials: capital if loaded, * if worked. E is the engine."));
    describe_decision(view, audience, text);
}
