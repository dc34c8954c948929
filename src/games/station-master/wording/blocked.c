/* The Blocked panel: what cannot proceed, why, and what to do about it. The gravest come first. */
#include "games/station-master/wording/blocked.h"

#include "engine/event.h"
#include "engine/language.h"
#include "games/station-master/rules/check.h"
#include "games/station-master/rules/forecast.h"
#include "games/station-master/rules/scenario.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/wording/explain.h"
#include "games/station-master/wording/supply.h"

/* Whether a train ends up in a seat's Office, or outside any Office and next to that one. */
static gboolean concerns(const RhSmProspect *prospect, int seat)
{
    if (seat < 0 || prospect->seat == seat)
        return TRUE;
    return prospect->seat == RH_NO_SEAT &&
           ABS(prospect->position - rh_sm_office_position(seat)) <= 3;
}

/* Returns the squares of the audience's Office on which a collision is coming. */
static RhSmSquares list_trains(const RhSmState *view, const RhAudience *audience, GArray *remarks)
{
    RhRemark told[RH_SM_MAX_TRAYS];
    RhSmForecast forecast;
    RhSmSquares wrecks = 0;

    rh_sm_forecast_told(view, audience, &forecast, told);
    for (int i = 0; i < forecast.count; i++) {
        const RhSmProspect *prospect = &forecast.trains[i];
        const gboolean collides = prospect->fate == RH_SM_FATE_COLLIDES;
        /* The ruling at hand is a question, and nothing is blocked until it is answered. */
        const gboolean asking =
            view->phase == RH_SM_PHASE_CLEARANCE && prospect->train == view->turn.train;

        if (collides && prospect->seat == audience->you && prospect->square != RH_SM_NONE)
            wrecks |= RH_SM_BIT(prospect->square);
        if (collides || (prospect->stop && prospect->fate != RH_SM_FATE_STRUCK && !asking &&
                         concerns(prospect, audience->you)))
            g_array_append_val(remarks, told[i]);
    }
    return wrecks;
}

static void list_calls(const RhSmState *view, GArray *remarks)
{
    int free_trays = view->rules->trays - view->train_count, count = 0;
    RhRemark remark = {.tone = RH_TONE_WARNING};
    RhSmList names = {0};

    rh_remark_point_at(&remark, RH_SM_SPRITE_TRAYS);
    for (guint64 left = view->waiting; left;) {
        const int id = rh_sm_pop(&left);

        if (free_trays-- > 0)
            continue;
        rh_sm_list_add(&names, rh_sm_train_name(id).text);
        rh_sm_point_at(&remark, rh_sm_sprite_train(id));
        count++;
    }
    if (count == 0)
        return;
    /* Translators: %s is one train, or a list of them. */
    RH_SM_TITLE(&remark,
                ngettext("%s is waiting for a Crew Tray", "%s are waiting for Crew Trays", count),
                rh_sm_list_text(&names).text);
    rh_sm_add_detail(&remark, _("Every train needs one for its whole run. One comes free when a "
                                "train reaches the end of the line."));
    g_array_append_val(remarks, remark);
}

static void list_facility(const RhSmState *view, int seat, int square, GArray *remarks)
{
    const RhSmSquare *site = &view->offices[seat].squares[square];
    const char *name = rh_sm_square_name(view, seat, square);
    const RhSmWord word = rh_sm_square_word(square);
    const gboolean ships = site->kind == RH_SM_SHIPPER;
    const int steps_left = RH_SM_WORK_STEPS - site->facility.step;
    RhSmSquare fresh = *site;

    fresh.facility.used = 0;

    const RhSmIdle idle = rh_sm_facility_idle(view->rules, &fresh);

    if (idle == RH_SM_IDLE_NOT && site->facility.step == 0)
        return;

    RhRemark *remark =
        rh_remarks_add(remarks, idle > RH_SM_IDLE_NO_CAR ? RH_TONE_WARNING : RH_TONE_PLAIN);

    rh_sm_point_at(remark, rh_sm_sprite_square(seat, square));
    if (site->facility.step > 0) {
        RH_SM_TITLE(remark, _("%1$s (%2$s) is locked"), name, word.text);
        rh_sm_add_detail(remark,
                         ngettext("No train may enter until its car is done, which takes %d more "
                                  "Laborer in the Work phase.",
                                  "No train may enter until its car is done, which takes %d more "
                                  "Laborers in the Work phase.",
                                  steps_left),
                         steps_left);
        return;
    }
    if (idle == RH_SM_IDLE_NO_CAR) {
        const RhSmCar wanted = rh_sm_car(view->rules->cards[site->facility.card].car, !ships, 0);

        /* Translators: a Facility, its square, and a car such as “an empty boxcar”. */
        RH_SM_TITLE(remark, _("%1$s (%2$s) needs %3$s"), name, word.text,
                    rh_sm_cars_name(&wanted, 1).text);
        rh_sm_explain_supply(view, seat, wanted, remark);
    } else {
        RH_SM_TITLE(remark, _("%1$s (%2$s) cannot start work"), name, word.text);
        rh_sm_add_detail(remark, "%s", rh_sm_explain_idleness(view->rules, site, idle).text);
    }
    if (idle != RH_SM_IDLE_BOX && site->facility.loads == (ships ? 0 : site->facility.box))
        rh_sm_add_detail(remark, "%s",
                         rh_sm_explain_idleness(view->rules, site, RH_SM_IDLE_BOX).text);
}

static void list_passengers(const RhSmState *view, int seat, gboolean board, GArray *remarks)
{
    const RhSmOffice *office = &view->offices[seat];
    const int box = rh_sm_office_tier(view->rules, office)->box;
    /* A coach that comes in loaded can be boarded once it is emptied. */
    const gboolean matters =
        rh_sm_count_aboard(view, seat, rh_sm_car(RH_SM_COACH, TRUE, 0)) > 0 ||
        (board && rh_sm_count_aboard(view, seat, rh_sm_car(RH_SM_COACH, FALSE, 0)) > 0);

    if (box == 0 || !matters || (board ? office->outbound > 0 : office->inbound < box))
        return;

    const gboolean coach_waits = rh_sm_porter_coach(view, seat, board) != RH_SM_NONE;
    RhRemark *remark = rh_remarks_add(remarks, coach_waits ? RH_TONE_WARNING : RH_TONE_PLAIN);

    RH_SM_TITLE(remark, "%s", board ? _("No passenger can board") : _("No passenger can detrain"));
    rh_sm_add_detail(remark, "%s", rh_sm_explain_passenger_box(board));
    rh_sm_point_at(remark, rh_sm_sprite_square(seat, RH_SM_OFFICE_SQUARE));
}

static void list_fouling(const RhSmState *view, int seat, int square, GArray *remarks)
{
    const RhSmSquare *site = &view->offices[seat].squares[square];
    RhRemark *remark = rh_remarks_add(remarks, RH_TONE_WARNING);

    RH_SM_TITLE(remark, _("The main track is blocked on %s"), rh_sm_square_word(square).text);
    rh_sm_add_detail(remark,
                     square < RH_SM_OFFICE_SQUARE
                         ? _("Any train that arrives from the west will be wrecked. Take away %s.")
                         : _("Any train that arrives from the east will be wrecked. Take away %s."),
                     rh_sm_cars_name(site->cars, site->car_count).text);
    rh_sm_point_at(remark, rh_sm_sprite_square(seat, square));
    rh_sm_point_at_cars(remark, site->cars, site->car_count);
}

static void list_haul(const RhSmState *view, int seat, GArray *remarks)
{
    const RhSmOffice *office = &view->offices[seat];
    RhSmSquares squares = 0;
    int total = 0;

    for (RhSmSquares left = office->with_cars & ~RH_SM_MAIN_TRACK; left;) {
        const int square = rh_sm_pop(&left);
        const RhSmSquare *site = &office->squares[square];
        const int haul = rh_sm_haul_of(view->rules, site->cars, site->car_count);

        squares |= haul > 0 ? RH_SM_BIT(square) : 0;
        total += haul;
    }
    if (!squares)
        return;

    RhRemark *remark = rh_remarks_add(remarks, RH_TONE_PLAIN);

    RH_SM_TITLE(remark, _("A haul of %1$d is waiting on %2$s"), total,
                rh_sm_squares_name(squares).text);
    rh_sm_add_detail(remark, _("Worked cars earn it only when they leave in a train. Couple them "
                               "behind an engine, and let it go."));
    rh_sm_point_at_squares(remark, seat, squares);
}

/* Only ever of the seat that is addressed, whatever else the view shows. */
static void list_hand(const RhSmState *view, int seat, GArray *remarks)
{
    const RhSmHand *hand = &view->offices[seat].hand;
    RhSmList siteless = {0};

    if (view->phase == RH_SM_PHASE_DRAW && view->seat == seat &&
        hand->count > view->rules->hand_limit) {
        RhRemark *remark = rh_remarks_add(remarks, RH_TONE_WARNING);
        RhRefusal why;

        rh_sm_check_draw(view, &RH_SM_ACTION(RH_SM_DO_END), &why);
        RH_SM_TITLE(remark, _("The turn cannot end yet"));
        rh_sm_add_detail(remark, "%s", why.message);
        rh_remark_point_at(remark, RH_SM_SPRITE_HAND);
    }
    for (int i = 0; i < hand->count; i++) {
        const int card = hand->cards[i];

        if (card != RH_UNKNOWN && rh_sm_card_is_facility(&view->rules->cards[card]) &&
            !rh_sm_card_sites(view, seat, card, 0))
            rh_sm_list_add(&siteless, rh_sm_card_name(view->rules, card).text);
    }
    if (siteless.last.text[0]) {
        RhRemark *remark = rh_remarks_add(remarks, RH_TONE_PLAIN);

        RH_SM_TITLE(remark, _("There is no site for your %s"), rh_sm_list_text(&siteless).text);
        rh_sm_add_detail(remark, _("A Facility goes over empty, straight Track off the main track. "
                                   "Lay some first."));
        rh_remark_point_at(remark, RH_SM_SPRITE_HAND);
    }
}

/* Cars on `wrecks` have been spoken of. */
static void list_office(const RhSmState *view, int seat, RhSmSquares wrecks, GArray *remarks)
{
    const RhSmOffice *office = &view->offices[seat];

    for (RhSmSquares left = office->with_cars & RH_SM_MAIN_TRACK & ~wrecks; left;)
        list_fouling(view, seat, rh_sm_pop(&left), remarks);
    list_haul(view, seat, remarks);
    for (RhSmSquares left = office->facilities; left;)
        list_facility(view, seat, rh_sm_pop(&left), remarks);
    list_passengers(view, seat, FALSE, remarks);
    list_passengers(view, seat, TRUE, remarks);
}

static void list_every_office(const RhSmState *view, const RhAudience *audience, GArray *remarks)
{
    for (int seat = 0; seat < view->rules->seats; seat++) {
        const guint first = remarks->len;

        list_office(view, seat, 0, remarks);
        for (guint i = first; view->rules->seats > 1 && i < remarks->len; i++) {
            RhRemark *remark = &g_array_index(remarks, RhRemark, i);
            const RhSmText title = rh_sm_text("%s", remark->title);

            RH_SM_TITLE(remark, C_("whose, and what", "%1$s: %2$s"),
                        rh_audience_name(audience, seat), title.text);
        }
    }
}

static int gravest_first(gconstpointer a, gconstpointer b)
{
    return (int)((const RhRemark *)b)->tone - (int)((const RhRemark *)a)->tone;
}

void rh_sm_blocked(const RhSmState *view, const RhAudience *audience, GArray *remarks)
{
    g_autoptr(GArray) found = rh_remarks_new();

    if (view->phase == RH_SM_PHASE_SET_UP || view->phase == RH_SM_PHASE_OVER)
        return;
    /* A level's coach says what matters in it. */
    if (view->rules->scenario) {
        if (rh_sm_is_single_turn(view->rules))
            view->rules->scenario->list_unmet(view, remarks);
        return;
    }

    const RhSmSquares wrecks = list_trains(view, audience, found);

    list_calls(view, found);
    if (rh_sm_within(audience->you, 0, view->rules->seats - 1)) {
        list_office(view, audience->you, wrecks, found);
        list_hand(view, audience->you, found);
    } else {
        list_every_office(view, audience, found);
    }
    g_array_sort(found, gravest_first);
    g_array_append_vals(remarks, found->data, found->len);
}
