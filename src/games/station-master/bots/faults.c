/* What was wrong with a turn, found by setting its account beside that of a better one. */
#include "engine/language.h"
#include "engine/text.h"
#include "games/station-master/bots/reasons.h"
#include "games/station-master/wording/names.h"

#include <math.h>

static void blame_wreck(RhSmPhase phase, const RhSmDeed *wreck, RhRemark *remark)
{
    const RhSmWord train = rh_sm_train_word(wreck->train);
    const RhSmWord other = rh_sm_train_word(wreck->other);
    const RhSmWord square = rh_sm_square_word(wreck->square);

    if (phase == RH_SM_PHASE_DRAW && wreck->other)
        RH_FORMAT(remark->title,
                  _("You drew cards with train %1$s on the main track and train %2$s about to "
                    "arrive."),
                  other.text, train.text);
    else if (phase == RH_SM_PHASE_AGENT && wreck->other)
        RH_FORMAT(remark->title,
                  _("You called the Freight Agent with train %1$s on the main track and train %2$s "
                    "about to arrive."),
                  other.text, train.text);
    else if (wreck->other)
        RH_FORMAT(remark->title, _("You left train %1$s on %2$s, in the path of train %3$s."),
                  other.text, square.text, train.text);
    else
        RH_FORMAT(remark->title, _("You left cars standing on %1$s, in the path of train %2$s."),
                  square.text, train.text);
}

static gboolean earns(RhSmDeedKind kind)
{
    return kind == RH_SM_DEED_DELIVERY || kind == RH_SM_DEED_PICKUP || kind == RH_SM_DEED_FINISH ||
           kind == RH_SM_DEED_WORK || kind == RH_SM_DEED_FARES;
}

/* The greatest thing that only the better turn earned, or that only the turn played undid. Its
 * amount is 0 if there is none. */
static RhSmDeed greatest_loss(const RhSmAccount *played, const RhSmAccount *better)
{
    RhSmDeed greatest = {0};

    for (int i = 0; i < better->count + played->count; i++) {
        const gboolean missed = i < better->count;
        const RhSmDeed *deed = missed ? &better->deeds[i] : &played->deeds[i - better->count];
        const RhSmDeed loss = rh_sm_deed_beyond(deed, missed ? played : better);

        if ((missed ? earns(loss.kind) : loss.kind == RH_SM_DEED_REMOVAL) &&
            loss.amount > greatest.amount && (loss.car_count > 0 || deed->car_count == 0))
            greatest = loss;
    }
    return greatest;
}

static void blame_loss(const RhSmState *view, const RhSmDeed *loss, RhRemark *remark)
{
    const RhSmWord train = rh_sm_train_word(loss->train);
    const RhSmText cars = rh_sm_cars_name(loss->cars, loss->car_count);
    const char *place = rh_sm_square_name(view, view->seat, MAX(loss->square, 0));

    switch (loss->kind) {
    case RH_SM_DEED_DELIVERY:
        RH_FORMAT(remark->title, _("The %1$s went without %2$s that you could have delivered."),
                  place, cars.text);
        break;
    case RH_SM_DEED_REMOVAL:
        RH_FORMAT(remark->title, _("You took away %1$s that the %2$s had yet to work."), cars.text,
                  place);
        break;
    case RH_SM_DEED_PICKUP:
        RH_FORMAT(remark->title, _("You left behind %1$s that train %2$s could have hauled."),
                  cars.text, train.text);
        break;
    case RH_SM_DEED_FARES:
        RH_FORMAT(remark->title, _("You left fares uncollected on train %s."), train.text);
        break;
    default:
        RH_FORMAT(remark->title, _("You left work undone at the %s."), place);
    }
    rh_sm_point_at_deed(view, loss, remark);
}

/* The first deed of a kind in one account that the other does not match, or NULL. */
static const RhSmDeed *only_in(const RhSmAccount *account, const RhSmAccount *other,
                               RhSmDeedKind kind)
{
    for (const RhSmDeed *deed = account->deeds; deed < account->deeds + account->count; deed++) {
        if (deed->kind == kind && !rh_sm_account_matches(other, deed))
            return deed;
    }
    return NULL;
}

static void blame_cards(const RhSmState *view, const RhSmAccount *played, const RhSmAccount *better,
                        RhRemark *remark)
{
    const RhSmDeed *wrong = only_in(played, better, RH_SM_DEED_PLAY);
    const RhSmDeed *missed = only_in(better, played, RH_SM_DEED_PLAY);

    if (wrong && rh_sm_card_takes_square(&view->rules->cards[wrong->card]))
        RH_FORMAT(remark->title, _("You played the %1$s on %2$s, where it does little good."),
                  rh_sm_card_name(view->rules, wrong->card).text,
                  rh_sm_square_word(wrong->square).text);
    else if (missed)
        RH_FORMAT(remark->title, _("You passed up the chance to play “%s”."),
                  rh_sm_card_name(view->rules, missed->card).text);
    else if (wrong)
        RH_FORMAT(remark->title, _("It was a poor time to play “%s”."),
                  rh_sm_card_name(view->rules, wrong->card).text);
    else
        RH_FORMAT(remark->title, "%s", _("You could have ended the turn with better cards."));
    if (wrong)
        rh_sm_point_at_deed(view, wrong, remark);
}

static void blame_switching(const RhSmState *view, const RhSmAccount *played,
                            const RhSmAccount *better, RhRemark *remark)
{
    const RhSmDeed *stayed = only_in(better, played, RH_SM_DEED_HIGHBALL);
    const RhSmDeed *left = only_in(played, better, RH_SM_DEED_HIGHBALL);
    const RhSmDeed *in_the_way = only_in(played, better, RH_SM_DEED_OBSTRUCT);
    const RhSmDeed *trapped = only_in(better, played, RH_SM_DEED_RUN_ROUND);
    const RhSmDeed *litter = only_in(played, better, RH_SM_DEED_SET_OUT);
    const RhSmDeed *parked = only_in(played, better, RH_SM_DEED_PARK);
    const RhSmDeed *culprit = NULL;

    if (stayed && !rh_sm_account_matches(played, &(RhSmDeed){stayed->kind, stayed->train})) {
        culprit = stayed;
        RH_FORMAT(remark->title, _("Train %s stayed when it could have highballed."),
                  rh_sm_train_word(stayed->train).text);
    } else if (left && !rh_sm_account_matches(better, &(RhSmDeed){left->kind, left->train})) {
        culprit = left;
        RH_FORMAT(remark->title, _("You let train %s go while it had more to do here."),
                  rh_sm_train_word(left->train).text);
    } else if (in_the_way) {
        culprit = in_the_way;
        RH_FORMAT(remark->title,
                  _("You left train %1$s at the %2$s, which cannot start work with a train there."),
                  rh_sm_train_word(in_the_way->train).text,
                  rh_sm_square_name(view, view->seat, in_the_way->square));
    } else if (trapped) {
        culprit = trapped;
        RH_FORMAT(remark->title, _("You left train %s with cars ahead of its engine."),
                  rh_sm_train_word(trapped->train).text);
    } else if (litter) {
        culprit = litter;
        RH_FORMAT(remark->title, _("You set out %1$s on %2$s, away from any work."),
                  rh_sm_cars_name(litter->cars, litter->car_count).text,
                  rh_sm_square_word(litter->square).text);
    } else if (parked) {
        culprit = parked;
        RH_FORMAT(remark->title, _("You left train %1$s badly placed on %2$s."),
                  rh_sm_train_word(parked->train).text, rh_sm_square_word(parked->square).text);
    } else {
        RH_FORMAT(remark->title, "%s", _("Your switching left the next turns more to do."));
    }
    if (culprit)
        rh_sm_point_at_deed(view, culprit, remark);
}

static void blame_make_up(const RhSmState *view, const RhSmAccount *played,
                          const RhSmAccount *better, RhRemark *remark)
{
    const RhSmWord train = rh_sm_train_word(view->turn.train);
    const RhSmDeed *missed = only_in(better, played, RH_SM_DEED_ORDER);
    const RhSmDeed *needless = only_in(played, better, RH_SM_DEED_ORDER);

    if (!missed && !needless) {
        RH_FORMAT(remark->title,
                  _("You put the cars of train %s in an order that is hard to switch."),
                  train.text);
        return;
    }

    const RhSmDeed cars =
        missed ? rh_sm_deed_beyond(missed, played) : rh_sm_deed_beyond(needless, better);
    const RhSmText name = rh_sm_cars_name(cars.cars, cars.car_count);

    if (missed)
        RH_FORMAT(remark->title, _("Train %1$s went without %2$s that it could have brought."),
                  train.text, name.text);
    else if (cars.square == RH_SM_NONE && rh_sm_car_type(cars.cars[0]) != RH_SM_COACH)
        RH_FORMAT(remark->title, _("Train %1$s carries %2$s that none of your Facilities can use."),
                  train.text, name.text);
    else
        RH_FORMAT(remark->title, _("Train %1$s carries %2$s that it would do better without."),
                  train.text, name.text);
}

static const char *choice_name(RhSmPhase phase)
{
    return rh_sm_choice_name((RhSmChoice)(phase - RH_SM_PHASE_SWITCH));
}

static void blame(const RhSmState *view, const RhSmAccount *played, const RhSmAccount *better,
                  RhRemark *remark)
{
    const RhSmDeed *wreck = only_in(played, better, RH_SM_DEED_WRECK);

    if (wreck && wreck->square != RH_SM_NONE) {
        blame_wreck(played->phase, wreck, remark);
        rh_sm_point_at_deed(view, wreck, remark);
        return;
    }

    const RhSmDeed loss = greatest_loss(played, better);

    if (loss.amount > 0)
        blame_loss(view, &loss, remark);
    else if (played->phase == RH_SM_PHASE_SWITCH && better->phase != played->phase)
        RH_FORMAT(remark->title, _("%s had more to offer than switching or skipping the turn."),
                  choice_name(better->phase));
    else if (played->phase != better->phase)
        RH_FORMAT(remark->title, _("You chose %1$s when %2$s had more to offer."),
                  choice_name(played->phase), choice_name(better->phase));
    else if (played->phase == RH_SM_PHASE_SWITCH)
        blame_switching(view, played, better, remark);
    else if (played->phase == RH_SM_PHASE_DRAW)
        blame_cards(view, played, better, remark);
    else if (played->phase == RH_SM_PHASE_AGENT)
        RH_FORMAT(remark->title, "%s", _("The Freight Agent had more urgent boxes to see to."));
    else if (played->phase == RH_SM_PHASE_MAKE_UP)
        blame_make_up(view, played, better, remark);
    else
        RH_FORMAT(remark->title, "%s", _("You locked a Facility that a train needs to enter."));
}

/* Lines that differ only in order have the same deeds, so the order is spelled out. */
static void tell_consist(const RhSmLine *better, RhRemark *remark)
{
    g_autoptr(GString) cars = g_string_new(NULL);
    g_autofree char *uses = g_strdup(remark->detail);

    for (int i = 0; i < better->len && better->actions[i].verb == RH_SM_DO_PLACE; i++)
        rh_text_append_item(cars, rh_sm_car_name(rh_sm_car(better->actions[i].arg[0],
                                                           better->actions[i].arg[1], 0)));
    /* Translators: a list of cars, and then sentences that say what they are for. */
    RH_FORMAT(remark->detail, _("Better, from the engine back: %1$s. %2$s"), cars->str, uses);
}

/* Marks the detail as what would have happened, not what did. */
static void tell_instead(RhRemark *remark)
{
    g_autofree char *deeds = g_strdup(remark->detail);

    /* Translators: sentences that say what a better turn does. */
    RH_FORMAT(remark->detail, _("The better line: %s"), deeds);
}

static void tell_sequel(const RhSmState *view, const RhSmSequel *sequel, gboolean wreck_told,
                        RhRemark *remark)
{
    const RhSmText time = rh_sm_time_name(view, sequel->time);

    if (sequel->collisions >= 0.5 && !wreck_told)
        rh_sm_say(remark, _("It avoids a collision that is otherwise likely by %s."), time.text);
    /* A lead far from the cost is mostly Revenue that one line earns sooner, and would mislead. */
    if (sequel->revenue >= MAX(sequel->cost / 2, 1) && sequel->revenue <= sequel->cost + 1)
        rh_sm_say(remark, _("Played on to the end of %1$s, it is about %2$d Revenue ahead."),
                  time.text, (int)lround(sequel->revenue));
}

void rh_sm_explain_mistake(const RhSmState *view, const RhSmLine *played, const RhSmLine *better,
                           const RhSmSequel *sequel, RhRemark *remark)
{
    RhSmAccount did, might;

    rh_sm_account(view, played, &did);
    rh_sm_account(view, better, &might);
    if (view->phase == RH_SM_PHASE_MAKE_UP || rh_sm_tell_deeds(view, &might, &did, remark) == 0)
        rh_sm_explain_plan(view, better, remark);
    if (better->actions[0].verb == RH_SM_DO_PLACE)
        tell_consist(better, remark);
    else
        tell_instead(remark);
    tell_sequel(view, sequel,
                view->phase == RH_SM_PHASE_CLEARANCE || only_in(&did, &might, RH_SM_DEED_WRECK),
                remark);
    remark->tone = RH_TONE_BAD;
    if (view->phase != RH_SM_PHASE_CLEARANCE)
        blame(view, &did, &might, remark);
    else if (played->actions[0].verb == RH_SM_DO_GRANT)
        RH_FORMAT(remark->title, _("You granted clearance to train %s."),
                  rh_sm_train_word(view->turn.train).text);
    else
        RH_FORMAT(remark->title, _("You denied clearance to train %s."),
                  rh_sm_train_word(view->turn.train).text);
}
