/* Narration of the set-up, and of cards taken and played. */
#include "games/station-master/rules/mainline.h"
#include "games/station-master/rules/routes.h"
#include "games/station-master/state/events.h"
#include "games/station-master/wording/telling.h"

static void tell_shuffle(const RhSmTelling *telling)
{
    RH_SM_TITLE(telling->remark, "%s",
                telling->before->phase == RH_SM_PHASE_SET_UP
                    ? _("The deck is shuffled")
                    : _("The deck has run out, so the discards are shuffled into a new one"));
    rh_remark_point_at(telling->remark, RH_SM_SPRITE_DECK);
}

static void tell_deal(const RhSmTelling *telling)
{
    const int count = telling->event->card_count;
    const RhSmText cards = rh_sm_cards_name(telling->rules, telling->event->cards, count);

    if (cards.text[0])
        RH_SM_DEED(telling, _("You are dealt %s"), _("%1$s is dealt %2$s"), cards.text);
    else
        RH_SM_DEED(telling, ngettext("You are dealt %d card", "You are dealt %d cards", count),
                   ngettext("%1$s is dealt %2$d card", "%1$s is dealt %2$d cards", count), count);
    rh_remark_point_at(telling->remark, RH_SM_SPRITE_HAND);
}

static void tell_take(const RhSmTelling *telling, const char *card)
{
    const RhSmEvent *event = telling->event;

    if (event->card == RH_UNKNOWN)
        RH_SM_DEED(telling, _("You take a card from the deck"), _("%s takes a card from the deck"));
    else if (event->place == RH_SM_FROM_DECK)
        RH_SM_DEED(telling, _("You take %s from the deck"), _("%1$s takes %2$s from the deck"),
                   card);
    else
        RH_SM_DEED(telling, _("You take the face-up %s"), _("%1$s takes the face-up %2$s"), card);
    if (event->place == RH_SM_FROM_DECK)
        rh_remark_point_at(telling->remark, RH_SM_SPRITE_DECK);
    else
        rh_sm_point_at(telling->remark, rh_sm_sprite_face_up(event->place));
}

static void tell_facility(const RhSmTelling *telling, const char *name)
{
    const RhSmEvent *event = telling->event;
    const RhSmCard *card = &telling->rules->cards[event->card];
    const RhSmWord square = rh_sm_square_word(event->square);

    if (event->type == RH_SM_EV_FOUNDED) {
        RH_SM_DEED(telling, _("You start with the %1$s on %2$s"),
                   _("%1$s starts with the %2$s on %3$s"), name, square.text);
    } else {
        RH_SM_DEED(telling, _("You build the %1$s on %2$s"), _("%1$s builds the %2$s on %3$s"),
                   name, square.text);
        telling->remark->tone = RH_TONE_GOOD;
    }
    rh_sm_add_detail(telling->remark,
                     card->kind == RH_SM_CARD_SHIPPER
                         ? _("It loads empty %1$s, and pays %2$d for each.")
                         : _("It unloads loaded %1$s, and pays %2$d for each."),
                     rh_sm_types_name(1U << card->car).text, card->pay);
    rh_sm_point_at_told_square(telling);
}

static void tell_booking(const RhSmTelling *telling)
{
    const RhSmEvent *event = telling->event;
    const RhSmText train = rh_sm_train_name(event->train);
    const int first_run = rh_sm_next_call(telling->after, event->train);
    RhRemark *remark = telling->remark;

    if (event->type == RH_SM_EV_TIMETABLED)
        RH_SM_TITLE(remark, _("%1$s joins the timetable at Stage %2$d"), train.text, event->stage);
    else
        RH_SM_DEED(telling, _("You put %1$s on the timetable, at Stage %2$d"),
                   _("%1$s puts %2$s on the timetable, at Stage %3$d"), train.text, event->stage);
    if (event->roll && event->roll != event->stage && event->roll <= telling->rules->stages_per_day)
        rh_sm_add_detail(remark, _("The roll was %d, but that Stage was taken."), event->roll);
    if (first_run == 0) {
        remark->tone = RH_TONE_WARNING;
        rh_sm_add_detail(remark, _("That Stage does not come round again, so it will never run."));
    } else if (first_run == telling->after->time) {
        rh_sm_add_detail(remark, _("That is now, so it runs at once."));
    } else if (rh_sm_day_of(telling->rules, first_run) >
               rh_sm_day_of(telling->rules, telling->after->time)) {
        rh_sm_add_detail(remark, _("That Stage has passed, so it first runs tomorrow."));
    }
    rh_sm_point_at(remark, rh_sm_sprite_stage(event->stage));
}

static void tell_track(const RhSmTelling *telling)
{
    const RhSmEvent *event = telling->event;
    const RhSmOffice *office = &telling->after->offices[event->seat];
    const RhSmSquares laid = RH_SM_BIT(event->square);
    const RhSmSquares joined =
        rh_sm_next_squares(office, laid, RH_SM_WEST) | rh_sm_next_squares(office, laid, RH_SM_EAST);
    const RhSmWord square = rh_sm_square_word(event->square);

    if (telling->rules->cards[event->card].kind == RH_SM_CARD_TURNOUT)
        RH_SM_DEED(telling, _("You lay a Turnout on %s"), _("%1$s lays a Turnout on %2$s"),
                   square.text);
    else if (event->shape == RH_SM_STRAIGHT)
        RH_SM_DEED(telling, _("You lay straight Track on %s"),
                   _("%1$s lays straight Track on %2$s"), square.text);
    else
        RH_SM_DEED(telling, _("You lay a curve on %s"), _("%1$s lays a curve on %2$s"),
                   square.text);
    if (joined)
        rh_sm_add_detail(telling->remark, _("It joins %s."), rh_sm_squares_name(joined).text);
    if (event->shape == RH_SM_STRAIGHT && !rh_sm_has(RH_SM_MAIN_TRACK, event->square))
        rh_sm_add_detail(telling->remark, _("A Facility can be built there."));
    rh_sm_point_at_told_square(telling);
}

static void tell_upgrade(const RhSmTelling *telling)
{
    const int seat = telling->event->seat;
    const RhSmTier *tier = rh_sm_office_tier(telling->rules, &telling->after->offices[seat]);

    telling->remark->tone = RH_TONE_GOOD;
    RH_SM_DEED(telling, _("Your Office rises to %s"), _("%1$s’s Office rises to %2$s"),
               rh_sm_translate(tier->name));
    rh_sm_add_detail(telling->remark,
                     ngettext("It now has %1$d Porter, and each passenger box holds %2$d.",
                              "It now has %1$d Porters, and each passenger box holds %2$d.",
                              tier->porters),
                     tier->porters, tier->box);
    rh_sm_point_at(telling->remark, rh_sm_sprite_square(seat, RH_SM_OFFICE_SQUARE));
}

static void tell_modifier(const RhSmTelling *telling, const char *card)
{
    static const char *const effects[RH_SM_FIGURES] = {
        N_("Its crew is now %d."),
        N_("Its box now holds %d."),
        N_("It now pays %d for each car."),
        N_("The number of Moves in a Switch turn is now %d."),
        N_("The number of Laborers is now %d."),
        N_("The number of the Freight Agent’s operations is now %d."),
    };
    const RhSmEvent *event = telling->event;
    const RhSmOffice *office = &telling->after->offices[event->seat];
    const RhSmFacility *facility = &office->squares[event->square].facility;
    const int figures[RH_SM_FIGURES] = {
        facility->crew, facility->box,    facility->pay,
        office->moves,  office->laborers, office->operations,
    };
    const RhSmFigure figure = telling->rules->cards[event->card].figure;

    RH_SM_DEED(telling, _("You play %1$s on %2$s"), _("%1$s plays %2$s on %3$s"), card,
               rh_sm_site_name(telling->after, event->seat, event->square).text);
    rh_sm_add_detail(telling->remark, _(effects[figure]), figures[figure]);
    rh_sm_point_at_told_square(telling);
}

static void tell_extra(const RhSmTelling *telling, const char *card)
{
    RH_SM_DEED(telling, _("You order %s"), _("%1$s orders %2$s"), card);
    rh_sm_add_detail(telling->remark, "%s",
                     telling->after->train_count < telling->rules->trays
                         ? _("It is called at once, and runs only this once.")
                         : _("It is called at once, but must wait for a free Crew Tray."));
    rh_remark_point_at(telling->remark, RH_SM_SPRITE_TRAYS);
}

void rh_sm_tell_cards(const RhSmTelling *telling)
{
    const RhSmText card = rh_sm_card_name(telling->rules, telling->event->card);

    switch (telling->event->type) {
    case RH_SM_EV_SHUFFLED:
        tell_shuffle(telling);
        break;
    case RH_SM_EV_DEALT:
        tell_deal(telling);
        break;
    case RH_SM_EV_TURNED_UP:
        RH_SM_TITLE(telling->remark, _("%s is turned face up"), card.text);
        rh_sm_point_at(telling->remark, rh_sm_sprite_face_up(telling->event->place));
        break;
    case RH_SM_EV_FOUNDED:
    case RH_SM_EV_BUILT:
        tell_facility(telling, card.text);
        break;
    case RH_SM_EV_TIMETABLED:
    case RH_SM_EV_SCHEDULED:
        tell_booking(telling);
        break;
    case RH_SM_EV_TOOK:
        tell_take(telling, card.text);
        break;
    case RH_SM_EV_LAID:
        tell_track(telling);
        break;
    case RH_SM_EV_UPGRADED:
        tell_upgrade(telling);
        break;
    case RH_SM_EV_IMPROVED:
        tell_modifier(telling, card.text);
        break;
    case RH_SM_EV_ORDERED:
        tell_extra(telling, card.text);
        break;
    default:
        RH_SM_DEED(telling, _("You discard %s"), _("%1$s discards %2$s"), card.text);
        rh_remark_point_at(telling->remark, RH_SM_SPRITE_DISCARDS);
        break;
    }
}
