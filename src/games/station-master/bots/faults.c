/* What was wrong with a turn, found by setting its account beside that of a better one. */
#include "engine/language.h"
#include "engine/text.h"
#include "games/station-master/bots/instead.h"
#include "games/station-master/bots/reasons.h"
#include "games/station-master/wording/names.h"

typedef enum {
    COLLISION,
    UNDELIVERED,
    REMOVED,
    LEFT_BEHIND,
    FARES,
    IDLE_WORK,
    SKIPPING,
    CHOICE,
    TIMING,
    PLACING,
    CARDS,
    BOXES,
    MAKE_UP,
    CLEARANCE,
} Fault;

const RhCause rh_sm_causes[] = {
    [COLLISION] = {"collision", N_("Leaving the main track blocked"),
                   N_("An arriving train hits whatever stands on the main track. When one is due, "
                      "choose Switch and move your train to a siding.")},
    [UNDELIVERED] = {"undelivered", N_("Cars not delivered"),
                     N_("A car earns only at the Facility that works it. While a train is in, "
                        "choose Switch and leave its cars at their Facilities.")},
    [REMOVED] = {"removed", N_("Cars taken away too soon"),
                 N_("A car pays when its Facility has finished with it. Leave it there until "
                    "then.")},
    [LEFT_BEHIND] = {"left-behind", N_("Finished cars left behind"),
                     N_("A finished car pays again when a train hauls it away. Pick it up before "
                        "the train leaves.")},
    [FARES] = {"fares", N_("Fares not collected"),
               N_("Passengers pay as they get on or off. Use your Porters whenever a coach stands "
                  "at the Office.")},
    [IDLE_WORK] = {"idle-work", N_("Loading left undone"),
                   N_("Laborers load and unload cars, and unused ones are wasted. Use them all in "
                      "each Stage.")},
    [SKIPPING] = {"skipping", N_("Turns skipped"),
                  N_("With no train to switch, draw cards and play them. They bring more trains "
                     "and more work, and so more Revenue.")},
    [CHOICE] = {"choice", N_("The wrong job for the Stage"),
                N_("A Stage allows one job. Switch when a train has cars to move, call the Freight "
                   "Agent when a Facility has run out, and otherwise draw cards.")},
    [TIMING] = {"timing", N_("Trains sent off at the wrong time"),
                N_("A train pays when it leaves. Hold it only while it has cars to deliver or "
                   "collect.")},
    [PLACING] = {"placing", N_("Trains and cars left in the way"),
                 N_("End a turn with the engine at the front, the train clear of the Facilities, "
                    "and each car at its door.")},
    [CARDS] = {"cards", N_("Cards poorly played"),
               N_("Facilities and trains earn for the rest of the game. Play them early, where a "
                  "train can reach them.")},
    [BOXES] = {"boxes", N_("The Freight Agent sent to the wrong place"),
               N_("A Facility stops when it has no loads or no room. Send the Agent where a car is "
                  "waiting.")},
    [MAKE_UP] = {"make-up", N_("The wrong cars put in a train"),
                 N_("A train brings what you put in it. Choose the cars that your Facilities "
                    "need.")},
    [CLEARANCE] = {"clearance", N_("Wrong rulings on clearance"),
                   N_("Let a train follow another only if the first will be gone in time, and do "
                      "not keep it waiting otherwise.")},
    {0},
};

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

/* Skipping is a Switch turn that switches nothing. */
static gboolean skips(const RhSmLine *line)
{
    for (int i = 0; i < line->len; i++) {
        if (line->actions[i].verb != RH_SM_DO_SWITCH && line->actions[i].verb != RH_SM_DO_END)
            return FALSE;
    }
    return TRUE;
}

static Fault blame_loss(const RhSmState *view, gboolean skipped, const RhSmDeed *loss,
                        RhRemark *remark)
{
    const RhSmWord train = rh_sm_train_word(loss->train);
    const RhSmText cars = rh_sm_cars_name(loss->cars, loss->car_count);
    const char *place = rh_sm_square_name(view, view->seat, MAX(loss->square, 0));

    rh_sm_point_at_deed(view, loss, remark);
    switch (loss->kind) {
    case RH_SM_DEED_DELIVERY:
        RH_FORMAT(remark->title,
                  skipped ? _("You skipped this turn, so the %1$s went without %2$s.")
                          : _("The %1$s went without %2$s that you could have delivered."),
                  place, cars.text);
        return UNDELIVERED;
    case RH_SM_DEED_REMOVAL:
        RH_FORMAT(remark->title, _("You took away %1$s that the %2$s had yet to work."), cars.text,
                  place);
        return REMOVED;
    case RH_SM_DEED_PICKUP:
        RH_FORMAT(remark->title,
                  skipped ? _("You skipped this turn, so train %2$s did not pick up %1$s.")
                          : _("You left behind %1$s that train %2$s could have hauled."),
                  cars.text, train.text);
        return LEFT_BEHIND;
    case RH_SM_DEED_FARES:
        RH_FORMAT(remark->title, _("You left fares uncollected on train %s."), train.text);
        return FARES;
    default:
        RH_FORMAT(remark->title, _("You left work undone at the %s."), place);
        return IDLE_WORK;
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

/* FALSE unless the better turn has another use for a play's square, or for its card. */
static gboolean blame_square(const RhSmState *view, const RhSmDeed *play, const RhSmAccount *better,
                             RhRemark *remark)
{
    const RhSmCard *cards = view->rules->cards;
    const char *format = NULL;

    for (const RhSmDeed *deed = better->deeds; deed < better->deeds + better->count; deed++) {
        if (deed->kind != RH_SM_DEED_PLAY)
            continue;
        if (deed->square == play->square && rh_sm_card_is_facility(&cards[deed->card]) &&
            rh_sm_card_is_facility(&cards[play->card]))
            format = _("You gave %2$s to the %1$s, where another Facility earns more.");
        else if (deed->card == play->card && !format)
            format = _("You played the %1$s on %2$s, and it would do more on another square.");
    }
    if (!format)
        return FALSE;
    RH_FORMAT(remark->title, format, rh_sm_card_name(view->rules, play->card).text,
              rh_sm_square_word(play->square).text);
    rh_sm_point_at_deed(view, play, remark);
    return TRUE;
}

static int count_plays(const RhSmAccount *account, int card)
{
    int count = 0;

    for (const RhSmDeed *deed = account->deeds; deed < account->deeds + account->count; deed++)
        count += deed->kind == RH_SM_DEED_PLAY && (card == RH_SM_NONE || deed->card == card);
    return count;
}

static gboolean built_on(const RhSmState *view, const RhSmAccount *account, int square)
{
    for (const RhSmDeed *deed = account->deeds; deed < account->deeds + account->count; deed++) {
        if (deed->kind == RH_SM_DEED_PLAY && deed->square == square &&
            rh_sm_card_is_facility(&view->rules->cards[deed->card]))
            return TRUE;
    }
    return FALSE;
}

/* If the better turn plays more cards, the first that was not played at all, unless that was for
 * want of its square. */
static const RhSmDeed *left_in_hand(const RhSmState *view, const RhSmAccount *played,
                                    const RhSmAccount *better)
{
    if (count_plays(better, RH_SM_NONE) <= count_plays(played, RH_SM_NONE))
        return NULL;
    for (const RhSmDeed *deed = better->deeds; deed < better->deeds + better->count; deed++) {
        if (deed->kind == RH_SM_DEED_PLAY && count_plays(played, deed->card) == 0)
            return built_on(view, played, deed->square) ? NULL : deed;
    }
    return NULL;
}

static void blame_cards(const RhSmState *view, const RhSmAccount *played, const RhSmAccount *better,
                        RhRemark *remark)
{
    const RhSmDeed *unused = left_in_hand(view, played, better);
    const RhSmDeed *wrong = unused ? NULL : only_in(played, better, RH_SM_DEED_PLAY);
    const RhSmDeed *missed = unused ? unused : only_in(better, played, RH_SM_DEED_PLAY);

    for (const RhSmDeed *deed = played->deeds; !unused && deed < played->deeds + played->count;
         deed++) {
        if (deed->kind == RH_SM_DEED_PLAY && !rh_sm_account_matches(better, deed) &&
            blame_square(view, deed, better, remark))
            return;
    }
    if (missed)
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

static Fault blame_switching(const RhSmState *view, const RhSmAccount *played,
                             const RhSmAccount *better, RhRemark *remark)
{
    const RhSmDeed *stayed = only_in(better, played, RH_SM_DEED_HIGHBALL);
    const RhSmDeed *left = only_in(played, better, RH_SM_DEED_HIGHBALL);
    const RhSmDeed *in_the_way = only_in(played, better, RH_SM_DEED_OBSTRUCT);
    const RhSmDeed *trapped = only_in(played, better, RH_SM_DEED_TRAPPED);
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
        RH_FORMAT(remark->title,
                  _("You left train %s with cars ahead of its engine, so it cannot leave."),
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
    return culprit && culprit->kind == RH_SM_DEED_HIGHBALL ? TIMING : PLACING;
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

    const RhSmDeed spare = needless ? rh_sm_deed_beyond(needless, better) : (RhSmDeed){0};
    const RhSmDeed cars = missed ? rh_sm_deed_beyond(missed, played) : spare;
    const RhSmText name = rh_sm_cars_name(cars.cars, cars.car_count);

    if (missed && needless)
        RH_FORMAT(remark->title, _("Train %1$s brought %2$s when %3$s had more to offer."),
                  train.text, rh_sm_cars_name(spare.cars, spare.car_count).text, name.text);
    else if (missed && cars.car_count < missed->car_count)
        RH_FORMAT(remark->title, _("Train %1$s could have brought %2$s besides those that it did."),
                  train.text, name.text);
    else if (missed)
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

static Fault blame_choice(const RhSmLine *line, RhSmPhase played, RhSmPhase better,
                          RhRemark *remark)
{
    if (skips(line)) {
        RH_FORMAT(remark->title, "%s", _("You let this turn go by unused."));
        return SKIPPING;
    }
    RH_FORMAT(remark->title, _("You chose %1$s when %2$s had more to offer."), choice_name(played),
              choice_name(better));
    return CHOICE;
}

static Fault blame(const RhSmState *view, const RhSmLine *line, const RhSmAccount *played,
                   const RhSmAccount *better, RhRemark *remark)
{
    const RhSmDeed *wreck = only_in(played, better, RH_SM_DEED_WRECK);
    const RhSmDeed loss = greatest_loss(played, better);

    if (wreck && wreck->square != RH_SM_NONE) {
        blame_wreck(played->phase, wreck, remark);
        rh_sm_point_at_deed(view, wreck, remark);
        return COLLISION;
    }
    if (loss.amount > 0)
        return blame_loss(view, played->phase == RH_SM_PHASE_SWITCH && skips(line), &loss, remark);
    if (played->phase != better->phase)
        return blame_choice(line, played->phase, better->phase, remark);
    switch (played->phase) {
    case RH_SM_PHASE_SWITCH:
        return blame_switching(view, played, better, remark);
    case RH_SM_PHASE_DRAW:
        blame_cards(view, played, better, remark);
        return CARDS;
    case RH_SM_PHASE_AGENT:
        RH_FORMAT(remark->title, "%s", _("The Freight Agent had more urgent boxes to see to."));
        return BOXES;
    case RH_SM_PHASE_MAKE_UP:
        blame_make_up(view, played, better, remark);
        return MAKE_UP;
    default:
        RH_FORMAT(remark->title, "%s", _("You locked a Facility that a train needs to enter."));
        return PLACING;
    }
}

/* Marks the detail as what would have happened, not what did. */
static void mark_as_better(RhRemark *remark)
{
    g_autofree char *deeds = g_strdup(remark->detail);

    /* Translators: sentences that say what a better turn does. */
    RH_FORMAT(remark->detail, _("The better line: %s"), deeds);
}

void rh_sm_explain_mistake(const RhSmState *view, const RhSmLine *played, const RhSmLine *better,
                           const RhSmSequel *sequel, RhJudgement *judgement)
{
    const gboolean ruling = view->phase == RH_SM_PHASE_CLEARANCE;
    RhRemark *remark = &judgement->reason;
    RhSmAccount did, might;
    Fault fault = CLEARANCE;

    rh_sm_account(view, played, &did);
    rh_sm_account(view, better, &might);

    const RhSmDeed loss = greatest_loss(&did, &might);

    /* The first pieces choose the arrow, which should show what the title speaks of. */
    if (loss.amount > 0 && !only_in(&did, &might, RH_SM_DEED_WRECK))
        rh_sm_point_at_deed(view, &loss, remark);
    if (view->phase == RH_SM_PHASE_MAKE_UP || rh_sm_tell_deeds(view, &might, &did, remark) == 0)
        rh_sm_explain_plan(view, better, remark);
    mark_as_better(remark);
    if (sequel->collisions >= 0.5 && !ruling && !only_in(&did, &might, RH_SM_DEED_WRECK))
        rh_sm_say(remark, _("It avoids a collision that is otherwise likely by %s."),
                  rh_sm_time_name(view, sequel->time).text);
    remark->tone = RH_TONE_BAD;
    if (!ruling)
        fault = blame(view, played, &did, &might, remark);
    else if (played->actions[0].verb == RH_SM_DO_GRANT)
        RH_FORMAT(remark->title, _("You granted clearance to train %s."),
                  rh_sm_train_word(view->turn.train).text);
    else
        RH_FORMAT(remark->title, _("You denied clearance to train %s."),
                  rh_sm_train_word(view->turn.train).text);
    judgement->cause = &rh_sm_causes[fault];
    rh_sm_tell_instead(view, better, &might, &did, judgement);
}
