/* What was wrong with a turn, found by setting its account beside that of a better one. */
#include "engine/text.h"
#include "games/station-master/bots/reasons.h"
#include "games/station-master/names.h"

#include <glib/gi18n.h>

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

/* Says that a deed of the better turn was left undone. FALSE if that is no fault in itself. */
static gboolean blame_omission(const RhSmState *view, const RhSmDeed *deed, RhRemark *remark)
{
    const RhSmWord train = rh_sm_train_word(deed->train);
    const RhSmText cars = rh_sm_cars_name(deed->cars, deed->car_count);
    const char *place = rh_sm_square_name(view, view->seat, MAX(deed->square, 0));

    switch (deed->kind) {
    case RH_SM_DEED_DELIVERY:
        RH_FORMAT(remark->title, _("The %1$s went without %2$s that you could have delivered."),
                  place, cars.text);
        return TRUE;
    case RH_SM_DEED_PICKUP:
        RH_FORMAT(remark->title, _("You left behind %1$s that train %2$s could have hauled."),
                  cars.text, train.text);
        return TRUE;
    case RH_SM_DEED_FINISH:
    case RH_SM_DEED_WORK:
        RH_FORMAT(remark->title, _("You left work undone at the %s."), place);
        return TRUE;
    case RH_SM_DEED_FARES:
        RH_FORMAT(remark->title, _("You left fares uncollected on train %s."), train.text);
        return TRUE;
    default:
        return FALSE;
    }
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

static void blame_switching(const RhSmAccount *played, const RhSmAccount *better, RhRemark *remark)
{
    const RhSmDeed *stayed = only_in(better, played, RH_SM_DEED_HIGHBALL);
    const RhSmDeed *left = only_in(played, better, RH_SM_DEED_HIGHBALL);

    if (stayed && !rh_sm_account_matches(played, &(RhSmDeed){stayed->kind, stayed->train}))
        RH_FORMAT(remark->title, _("Train %s stayed when it could have highballed."),
                  rh_sm_train_word(stayed->train).text);
    else if (left && !rh_sm_account_matches(better, &(RhSmDeed){left->kind, left->train}))
        RH_FORMAT(remark->title, _("You let train %s go while it had more to do here."),
                  rh_sm_train_word(left->train).text);
    else
        RH_FORMAT(remark->title, "%s", _("Your switching left the next turns more to do."));
}

static void blame_make_up(const RhSmState *view, const RhSmAccount *played, RhRemark *remark)
{
    RhSmCar cars[RH_SM_MAX_CARS];
    int count = 0;

    for (const RhSmDeed *deed = played->deeds; deed < played->deeds + played->count; deed++) {
        for (int i = 0; i < deed->car_count && count < RH_SM_MAX_CARS; i++)
            cars[count++] = deed->cars[i];
    }
    RH_FORMAT(remark->title, _("You gave train %1$s %2$s."),
              rh_sm_train_word(view->turn.train).text, rh_sm_cars_name(cars, count).text);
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
    for (const RhSmDeed *deed = better->deeds; deed < better->deeds + better->count; deed++) {
        if (!rh_sm_account_matches(played, deed) && blame_omission(view, deed, remark))
            return;
    }
    if (played->phase != better->phase)
        RH_FORMAT(remark->title, _("You chose %1$s when %2$s had more to offer."),
                  choice_name(played->phase), choice_name(better->phase));
    else if (played->phase == RH_SM_PHASE_SWITCH)
        blame_switching(played, better, remark);
    else if (played->phase == RH_SM_PHASE_DRAW)
        blame_cards(view, played, better, remark);
    else if (played->phase == RH_SM_PHASE_AGENT)
        RH_FORMAT(remark->title, "%s", _("The Freight Agent had more urgent boxes to see to."));
    else if (played->phase == RH_SM_PHASE_MAKE_UP)
        blame_make_up(view, played, remark);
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

void rh_sm_explain_mistake(const RhSmState *view, const RhSmLine *played, const RhSmLine *better,
                           RhRemark *remark)
{
    RhSmAccount did, might;

    rh_sm_account(view, played, &did);
    rh_sm_account(view, better, &might);
    if (view->phase == RH_SM_PHASE_MAKE_UP || rh_sm_tell_deeds(view, &might, &did, remark) == 0)
        rh_sm_explain_plan(view, better, remark);
    if (better->actions[0].verb == RH_SM_DO_PLACE)
        tell_consist(better, remark);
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
