#include "games/station-master/bots/reasons.h"

#include "engine/language.h"
#include "engine/text.h"
#include "games/station-master/bots/survey.h"
#include "games/station-master/rules/forecast.h"
#include "games/station-master/wording/sprites.h"

enum { MOST_SENTENCES = 3 };

void rh_sm_say(RhRemark *remark, const char *format, ...)
{
    char sentence[sizeof remark->detail];
    va_list arguments;

    va_start(arguments, format);
    rh_text_vformat(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    if (strlen(remark->detail) + 1 + strlen(sentence) >= sizeof remark->detail)
        return;
    if (remark->detail[0])
        g_strlcat(remark->detail, " ", sizeof remark->detail);
    g_strlcat(remark->detail, sentence, sizeof remark->detail);
}

static void tell_play(const RhSmState *view, const RhSmDeed *deed, RhRemark *remark)
{
    const RhSmCard *card = &view->rules->cards[deed->card];
    const RhSmText name = rh_sm_card_name(view->rules, deed->card);
    const RhSmWord square = rh_sm_square_word(deed->square);

    switch (card->kind) {
    case RH_SM_CARD_TRACK:
        rh_sm_say(remark, _("Laying Track on %s makes room for a Facility."), square.text);
        break;
    case RH_SM_CARD_TURNOUT:
        rh_sm_say(remark, _("A Turnout on %s opens the way for a new spur."), square.text);
        break;
    case RH_SM_CARD_SHIPPER:
    case RH_SM_CARD_RECEIVER:
        rh_sm_say(remark,
                  _("Building the %1$s on %2$s earns %3$d Revenue for each %4$s that it works, and "
                    "more when a train takes the car away."),
                  name.text, square.text, card->pay, rh_sm_car_name(rh_sm_card_wants(card)));
        break;
    case RH_SM_CARD_UPGRADE:
        rh_sm_say(remark,
                  _("Upgrading the Office brings more Porters and room for more passengers."));
        break;
    case RH_SM_CARD_TRAIN:
        rh_sm_say(remark, _("Putting train %1$s on the timetable brings %2$s every Day."),
                  rh_sm_train_word(card->train).text,
                  rh_sm_types_name(rh_sm_train_class(view->rules, card->train)->types).text);
        break;
    case RH_SM_CARD_EXTRA:
        rh_sm_say(remark, _("Calling Extra %1$s brings %2$s at once."),
                  rh_sm_train_word(card->train).text,
                  rh_sm_types_name(rh_sm_train_class(view->rules, card->train)->types).text);
        break;
    default:
        if (rh_sm_card_takes_square(card))
            rh_sm_say(remark, _("The %1$s improves the Facility on %2$s for the rest of the game."),
                      name.text, square.text);
        else
            rh_sm_say(remark, _("The %s improves your Office for the rest of the game."),
                      name.text);
    }
}

static void tell_switching(const RhSmState *view, const RhSmDeed *deed, RhRemark *remark)
{
    const RhSmWord train = rh_sm_train_word(deed->train);
    const RhSmWord other = rh_sm_train_word(deed->other);
    const RhSmText cars = rh_sm_cars_name(deed->cars, deed->car_count);
    const RhSmWord square = rh_sm_square_word(MAX(deed->square, 0));

    switch (deed->kind) {
    case RH_SM_DEED_WRECK:
        rh_sm_say(remark, _("No way was found to keep train %s from a collision."), train.text);
        break;
    case RH_SM_DEED_SAVE:
        if (deed->other)
            rh_sm_say(remark, _("Moving train %1$s to %2$s clears the main track for train %3$s."),
                      other.text, square.text, train.text);
        else
            rh_sm_say(remark, _("Taking the cars off %1$s clears the main track for train %2$s."),
                      square.text, train.text);
        break;
    case RH_SM_DEED_DELIVERY:
        rh_sm_say(remark,
                  _("Delivering %1$s to the %2$s on %3$s is worth %4$d Revenue, once worked and "
                    "taken away."),
                  cars.text, rh_sm_square_name(view, view->seat, deed->square), square.text,
                  deed->amount);
        break;
    case RH_SM_DEED_PICKUP:
        rh_sm_say(remark, _("Train %1$s picks up %2$s, worth %3$d Revenue when it leaves."),
                  train.text, cars.text, deed->amount);
        break;
    case RH_SM_DEED_HIGHBALL:
        if (deed->amount > 0)
            rh_sm_say(remark, _("Train %1$s highballs in this Stage and earns %2$d Revenue."),
                      train.text, deed->amount);
        else
            rh_sm_say(remark, _("Train %s highballs in this Stage."), train.text);
        break;
    case RH_SM_DEED_HOLD:
        rh_sm_say(remark,
                  _("Holding train %s keeps it here for another Stage, to switch again or to wait "
                    "for cars that are being worked."),
                  train.text);
        break;
    case RH_SM_DEED_RUN_ROUND:
        rh_sm_say(remark, _("The engine of train %s leads again, as it must to highball."),
                  train.text);
        break;
    case RH_SM_DEED_MAKE_WAY:
        rh_sm_say(remark, _("Moving train %1$s off %2$s lets the %3$s start work."), train.text,
                  square.text, rh_sm_square_name(view, view->seat, deed->square));
        break;
    case RH_SM_DEED_SET_OUT:
        rh_sm_say(remark, _("Leaving %1$s on %2$s frees the engine to switch or to leave."),
                  cars.text, square.text);
        break;
    default:
        rh_sm_say(remark, _("Train %1$s waits on %2$s."), train.text, square.text);
    }
}

static void tell_box(const RhSmState *view, const RhSmDeed *deed, RhRemark *remark)
{
    const char *name = rh_sm_square_name(view, view->seat, deed->square);
    const gulong count = (gulong)deed->amount;
    const gboolean stock = deed->kind == RH_SM_DEED_STOCK;

    if (deed->square == RH_SM_OFFICE_SQUARE && stock)
        rh_sm_say(remark,
                  ngettext("Stocking the %1$s brings %2$d passenger to board.",
                           "Stocking the %1$s brings %2$d passengers to board.", count),
                  name, deed->amount);
    else if (deed->square == RH_SM_OFFICE_SQUARE)
        rh_sm_say(remark,
                  ngettext("Clearing the %1$s lets %2$d more passenger detrain.",
                           "Clearing the %1$s lets %2$d more passengers detrain.", count),
                  name, deed->amount);
    else if (stock)
        rh_sm_say(remark,
                  ngettext("Stocking the %1$s lets it load %2$d more car.",
                           "Stocking the %1$s lets it load %2$d more cars.", count),
                  name, deed->amount);
    else
        rh_sm_say(remark,
                  ngettext("Clearing the %1$s lets it unload %2$d more car.",
                           "Clearing the %1$s lets it unload %2$d more cars.", count),
                  name, deed->amount);
}

static void tell_order(const RhSmState *view, const RhSmDeed *deed, RhRemark *remark)
{
    const RhSmText cars = rh_sm_cars_name(deed->cars, deed->car_count);

    if (deed->square != RH_SM_NONE)
        rh_sm_say(remark, _("The %1$s on %2$s can use %3$s."),
                  rh_sm_square_name(view, view->seat, deed->square),
                  rh_sm_square_word(deed->square).text, cars.text);
    else if (rh_sm_car_type(deed->cars[0]) == RH_SM_COACH)
        rh_sm_say(remark, _("Porters can earn fares from %s."), cars.text);
    else if (rh_sm_wanted_elsewhere(view, deed->cars[0]))
        rh_sm_say(remark, _("Another Office can use %s."), cars.text);
    else
        rh_sm_say(remark, _("Sending %s provides for a Facility that is yet to be built."),
                  cars.text);
}

void rh_sm_tell_deed(const RhSmState *view, const RhSmDeed *deed, RhRemark *remark)
{
    switch (deed->kind) {
    case RH_SM_DEED_PLAY:
        tell_play(view, deed, remark);
        break;
    case RH_SM_DEED_TAKE:
        if (deed->card == RH_SM_NONE)
            rh_sm_say(remark, _("A card from the deck may give you more to play."));
        else
            rh_sm_say(remark, _("The face-up %s is worth keeping for a later turn."),
                      rh_sm_card_name(view->rules, deed->card).text);
        break;
    case RH_SM_DEED_STOCK:
    case RH_SM_DEED_CLEAR:
        tell_box(view, deed, remark);
        break;
    case RH_SM_DEED_ORDER:
        tell_order(view, deed, remark);
        break;
    case RH_SM_DEED_FINISH:
        rh_sm_say(remark, _("Finishing the work at the %1$s earns %2$d Revenue."),
                  rh_sm_square_name(view, view->seat, deed->square), deed->amount);
        break;
    case RH_SM_DEED_WORK:
        rh_sm_say(remark,
                  ngettext("%1$d Laborer moves a load along at the %2$s.",
                           "%1$d Laborers move a load along at the %2$s.", (gulong)deed->amount),
                  deed->amount, rh_sm_square_name(view, view->seat, deed->square));
        break;
    case RH_SM_DEED_FARES:
        rh_sm_say(remark, _("The Porters earn %1$d Revenue from train %2$s."), deed->amount,
                  rh_sm_train_word(deed->train).text);
        break;
    default:
        tell_switching(view, deed, remark);
    }
}

static void point_once(RhRemark *remark, RhSmWord sprite)
{
    g_auto(GStrv) pieces = g_strsplit(remark->pieces, " ", -1);

    if (!g_strv_contains((const char *const *)pieces, sprite.text))
        rh_sm_point_at(remark, sprite);
}

static void point_at_card(const RhSmState *view, int card, RhRemark *remark)
{
    const RhSmHand *hand = &view->offices[view->seat].hand;
    RhSmWord sprite = rh_sm_word("%s", card == RH_SM_NONE ? RH_SM_SPRITE_DECK : RH_SM_SPRITE_HAND);

    for (int place = view->rules->face_up_cards; place > 0 && card != RH_SM_NONE; place--) {
        if (view->cards.face_up[place - 1] == card)
            sprite = rh_sm_sprite_face_up(place);
    }
    if (card != RH_SM_NONE && memchr(hand->cards, card, hand->count))
        sprite = rh_sm_sprite_held(view->seat, card);
    point_once(remark, sprite);
}

void rh_sm_point_at_deed(const RhSmState *view, const RhSmDeed *deed, RhRemark *remark)
{
    gboolean has_square = deed->square != RH_SM_NONE;

    if (deed->kind == RH_SM_DEED_PLAY || deed->kind == RH_SM_DEED_TAKE) {
        point_at_card(view, deed->card, remark);
        has_square = deed->kind == RH_SM_DEED_PLAY &&
                     rh_sm_card_takes_square(&view->rules->cards[deed->card]);
    } else if ((deed->kind >= RH_SM_DEED_PICKUP && deed->kind <= RH_SM_DEED_TRAPPED) ||
               deed->kind == RH_SM_DEED_FARES) {
        has_square = FALSE;
    }
    if (deed->other)
        point_once(remark, rh_sm_sprite_train(deed->other));
    if (deed->train)
        point_once(remark, rh_sm_sprite_train(deed->train));
    if (has_square)
        point_once(remark, rh_sm_sprite_square(view->seat, deed->square));
    for (int i = 0; i < deed->car_count && deed->kind != RH_SM_DEED_ORDER; i++)
        point_once(remark, rh_sm_sprite_car(deed->cars[i]));
}

/* Whether a deed is no reason for the turn, after `told` others. */
static gboolean is_incidental(const RhSmAccount *account, const RhSmDeed *deed, gboolean comparing,
                              int told)
{
    /* A train that leaves by itself is no reason to draw or to call the Freight Agent. */
    if (deed->kind == RH_SM_DEED_HIGHBALL)
        return account->phase != RH_SM_PHASE_SWITCH && !comparing;
    if (deed->kind == RH_SM_DEED_RUN_ROUND || deed->kind == RH_SM_DEED_SET_OUT)
        return told > 1;
    return deed->kind == RH_SM_DEED_REMOVAL || deed->kind == RH_SM_DEED_OBSTRUCT ||
           deed->kind == RH_SM_DEED_TRAPPED || (deed->kind == RH_SM_DEED_PARK && told > 0);
}

int rh_sm_tell_deeds(const RhSmState *view, const RhSmAccount *account, const RhSmAccount *rival,
                     RhRemark *remark)
{
    int told = 0;

    for (int i = 0; i < account->count && told < MOST_SENTENCES; i++) {
        const RhSmDeed *deed = &account->deeds[i];

        if (is_incidental(account, deed, rival != NULL, told) ||
            (rival && rh_sm_account_matches(rival, deed)))
            continue;
        rh_sm_tell_deed(view, deed, remark);
        rh_sm_point_at_deed(view, deed, remark);
        told++;
    }
    return told;
}

static void explain_ruling(const RhSmState *view, gboolean grant, RhRemark *remark)
{
    RhSmRisk risk;

    rh_sm_clearance_risk(view, &risk);

    const RhSmWord follower = rh_sm_train_word(risk.follower);
    const RhSmWord leader = rh_sm_train_word(risk.leader);

    if (risk.collides)
        rh_sm_say(remark,
                  _("Train %1$s will still be in the far block, and train %2$s would run into it."),
                  leader.text, follower.text);
    else if (grant)
        rh_sm_say(remark,
                  _("Train %1$s will be out of the way before train %2$s reaches its block."),
                  leader.text, follower.text);
    else
        rh_sm_say(remark, _("Waiting a Stage leaves more time between train %1$s and train %2$s."),
                  leader.text, follower.text);
    if (grant && risk.bonus_at_risk > 0)
        rh_sm_say(remark, _("Waiting would cost an on-time bonus of %d Revenue."),
                  risk.bonus_at_risk);
    point_once(remark, rh_sm_sprite_train(risk.follower));
    point_once(remark, rh_sm_sprite_train(risk.leader));
}

static const char *headline(RhSmPhase phase, RhSmVerb first)
{
    switch (first) {
    case RH_SM_DO_END:
        return _("End the turn.");
    case RH_SM_DO_PASS:
        return _("Pass.");
    case RH_SM_DO_GRANT:
        return _("Grant clearance.");
    case RH_SM_DO_DENY:
        return _("Deny clearance.");
    case RH_SM_DO_PLAY:
        return _("Play your cards.");
    case RH_SM_DO_DISCARD:
        return _("Discard.");
    case RH_SM_DO_PLACE:
        return _("Make up the train.");
    default:
        break;
    }
    if (phase == RH_SM_PHASE_WORK)
        return _("Put your people to work.");
    if (phase == RH_SM_PHASE_SWITCH)
        return _("Switch.");
    return phase == RH_SM_PHASE_DRAW ? _("Draw cards.") : _("Call the Freight Agent.");
}

/* For a turn that does nothing worth telling. */
static void explain_idling(const RhSmState *view, const RhAction *first, RhRemark *remark)
{
    if (first->verb == RH_SM_DO_DISCARD) {
        rh_sm_say(remark, _("The %s is the card that you have least use for."),
                  rh_sm_card_name(view->rules, first->arg[0]).text);
        point_at_card(view, first->arg[0], remark);
    } else if (first->verb == RH_SM_DO_PASS) {
        rh_sm_say(remark, _("Train %s does better with the room left free than with another car."),
                  rh_sm_train_word(view->turn.train).text);
        point_once(remark, rh_sm_sprite_train(view->turn.train));
    } else if (first->verb == RH_SM_DO_MOVE || first->verb == RH_SM_DO_DROP) {
        rh_sm_say(remark, _("It leaves the cars better placed for a later turn."));
        point_once(remark, rh_sm_sprite_train(first->arg[0]));
    } else {
        rh_sm_say(remark, _("Nothing more that you can do in this turn is expected to pay."));
    }
}

void rh_sm_explain_plan(const RhSmState *view, const RhSmLine *line, RhRemark *remark)
{
    const RhAction *first = &line->actions[0];
    RhSmAccount account;

    rh_sm_account(view, line, &account);
    RH_FORMAT(remark->title, "%s", headline(account.phase, first->verb));
    remark->tone = rh_sm_account_find(&account, RH_SM_DEED_WRECK) ? RH_TONE_WARNING : RH_TONE_PLAIN;
    if (view->phase == RH_SM_PHASE_CLEARANCE)
        explain_ruling(view, first->verb == RH_SM_DO_GRANT, remark);
    else if (rh_sm_tell_deeds(view, &account, NULL, remark) == 0)
        explain_idling(view, first + (view->phase == RH_SM_PHASE_CHOOSE && line->len > 1), remark);
}
