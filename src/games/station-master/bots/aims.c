#include "games/station-master/bots/aims.h"

#include "engine/language.h"
#include "engine/text.h"
#include "games/station-master/bots/clues.h"
#include "games/station-master/state/knowledge.h"
#include "games/station-master/wording/names.h"

typedef enum {
    DO,             /* the better turn's deed, or a greater one */
    DO_ITS_LIKE,    /* play any card that does the same job */
    PLAY_ANYWHERE,  /* the deed's card */
    PLAY_ELSEWHERE, /* than on the deed's square, which is the one that was played */
    AVOID,          /* a deed of the turn that was played */
} Demand;

typedef struct {
    Demand demand;
    RhSmDeed deed;
    RhSmDeed way; /* what the better turn does about it */
    int steps;    /* until then */
} Goal;

typedef struct {
    const RhSmState *view;
    RhSmAccount did, might;
    int count;
    Goal goals[RH_MAX_AIMS];
} Syllabus;

/* Untranslated, so that two cards with the same job have the same text. */
static const char *job_of(const RhSmRules *rules, int card)
{
    switch (rules->cards[card].kind) {
    case RH_SM_CARD_TRACK:
    case RH_SM_CARD_TURNOUT:
        return N_("Lay more track");
    case RH_SM_CARD_SHIPPER:
    case RH_SM_CARD_RECEIVER:
        return N_("Build a Facility");
    case RH_SM_CARD_UPGRADE:
        return N_("Upgrade your Office");
    case RH_SM_CARD_TRAIN:
        return N_("Put a train on the timetable");
    case RH_SM_CARD_EXTRA:
        return N_("Call an Extra train");
    default:
        return rh_sm_card_takes_square(&rules->cards[card])
                   ? N_("Improve a Facility")
                   : N_("Add staff or equipment to your Office");
    }
}

static gboolean answers(const RhSmRules *rules, const Goal *goal, const RhSmDeed *play)
{
    if (goal->demand == DO_ITS_LIKE)
        return g_str_equal(job_of(rules, play->card), job_of(rules, goal->deed.card));
    return play->card == goal->deed.card &&
           (goal->demand == PLAY_ANYWHERE || play->square != goal->deed.square);
}

static int count_plays(const RhSmRules *rules, const Goal *goal, const RhSmAccount *account)
{
    int count = 0;

    for (const RhSmDeed *deed = account->deeds; deed < account->deeds + account->count; deed++)
        count += deed->kind == RH_SM_DEED_PLAY && answers(rules, goal, deed);
    return count;
}

/* A deed of the same kind, whatever its size, about the same train; or with none, square. */
static gboolean has_its_like(const RhSmAccount *account, const RhSmDeed *deed)
{
    const gboolean by_square = !deed->train || deed->kind == RH_SM_DEED_OBSTRUCT;

    for (const RhSmDeed *own = account->deeds; own < account->deeds + account->count; own++) {
        if (own->kind == deed->kind &&
            (by_square ? own->square == deed->square : own->train == deed->train))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_met(const Syllabus *syllabus, const Goal *goal, const RhSmAccount *account)
{
    const RhSmDeed in_the_way = {RH_SM_DEED_OBSTRUCT, .square = goal->deed.square};

    if (goal->demand == AVOID)
        return !has_its_like(account, &goal->deed);
    if (goal->demand != DO)
        return count_plays(syllabus->view->rules, goal, account) > 0;
    if (goal->deed.kind == RH_SM_DEED_HIGHBALL)
        return has_its_like(account, &goal->deed);
    if (goal->deed.kind == RH_SM_DEED_DELIVERY && has_its_like(account, &in_the_way) &&
        !has_its_like(&syllabus->might, &in_the_way))
        return FALSE;
    return rh_sm_account_matches(account, &goal->deed);
}

static RhSmText word_play(const RhSmRules *rules, const Goal *goal)
{
    const RhSmText card = rh_sm_card_name(rules, goal->deed.card);

    if (goal->demand == DO_ITS_LIKE)
        return rh_sm_text("%s", _(job_of(rules, goal->deed.card)));
    return rh_sm_text(goal->demand == PLAY_ANYWHERE ? _("Play “%s”")
                                                    : _("Find a better square for “%s”"),
                      card.text);
}

/* Empty for a deed that makes no goal. */
static RhSmText word_avoidance(const RhSmState *view, const RhSmDeed *deed)
{
    const RhSmWord train = rh_sm_train_word(deed->train);
    const char *place = rh_sm_square_name(view, view->seat, MAX(deed->square, 0));

    if (deed->kind == RH_SM_DEED_WRECK && deed->square != RH_SM_NONE)
        return rh_sm_text(_("Have the main track clear for train %s"), train.text);
    if (deed->kind == RH_SM_DEED_REMOVAL)
        return rh_sm_text(_("Let the %s keep the cars that it can work"), place);
    if (deed->kind == RH_SM_DEED_OBSTRUCT)
        return rh_sm_text(_("Leave no train standing at the %s"), place);
    if (deed->kind == RH_SM_DEED_TRAPPED)
        return rh_sm_text(_("End with the engine of train %s in front"), train.text);
    if (deed->kind == RH_SM_DEED_HIGHBALL)
        return rh_sm_text(_("Keep train %s here for another Stage"), train.text);
    return (RhSmText){0};
}

/* Likewise. */
static RhSmText word_deed(const RhSmState *view, const RhSmDeed *deed)
{
    const RhSmWord train = rh_sm_train_word(deed->train);
    const RhSmText cars = rh_sm_cars_name(deed->cars, deed->car_count);
    const char *place = rh_sm_square_name(view, view->seat, MAX(deed->square, 0));

    switch (deed->kind) {
    case RH_SM_DEED_DELIVERY:
        return rh_sm_text(_("Deliver %1$s to the %2$s"), cars.text, place);
    case RH_SM_DEED_PICKUP:
        return rh_sm_text(_("Pick up %s"), cars.text);
    case RH_SM_DEED_HIGHBALL:
        return rh_sm_text(_("Have train %s ready to leave"), train.text);
    case RH_SM_DEED_STOCK:
        return rh_sm_text(_("Fill the outbound box of the %s"), place);
    case RH_SM_DEED_CLEAR:
        return rh_sm_text(_("Empty the inbound box of the %s"), place);
    case RH_SM_DEED_ORDER:
        return deed->square == RH_SM_NONE
                   ? (RhSmText){0}
                   : rh_sm_text(ngettext("Bring %1$d car that the %2$s can use",
                                         "Bring %1$d cars that the %2$s can use",
                                         (gulong)deed->car_count),
                                deed->car_count, place);
    case RH_SM_DEED_FINISH:
    case RH_SM_DEED_WORK:
        return rh_sm_text(_("Get all the work you can from the %s"), place);
    case RH_SM_DEED_FARES:
        return rh_sm_text(_("Collect every fare on train %s"), train.text);
    default:
        return (RhSmText){0};
    }
}

static RhSmText word(const RhSmState *view, const Goal *goal)
{
    if (goal->demand == AVOID)
        return word_avoidance(view, &goal->deed);
    return goal->demand == DO ? word_deed(view, &goal->deed) : word_play(view->rules, goal);
}

/* The loosest demand that tells this play from the others of both turns. */
static Goal goal_for_play(const Syllabus *syllabus, const RhSmDeed *play)
{
    const RhSmRules *rules = syllabus->view->rules;
    const RhSmAccount *did = &syllabus->did;
    const Goal loose = {DO_ITS_LIKE, *play, *play};

    for (const RhSmDeed *deed = did->deeds; deed < did->deeds + did->count; deed++) {
        if (deed->kind == RH_SM_DEED_PLAY && deed->card == play->card &&
            !rh_sm_account_matches(did, play) && !rh_sm_account_matches(&syllabus->might, deed))
            return (Goal){PLAY_ELSEWHERE, *deed, *play};
    }
    if (count_plays(rules, &loose, did) == 0 && count_plays(rules, &loose, &syllabus->might) == 1)
        return loose;
    return (Goal){PLAY_ANYWHERE, *play, *play};
}

static void add_goal(Syllabus *syllabus, const Goal *goal, gboolean missed)
{
    const RhSmText words = word(syllabus->view, goal);

    if (!words.text[0] || syllabus->count == RH_MAX_AIMS ||
        is_met(syllabus, goal, &syllabus->did) == missed ||
        !is_met(syllabus, goal, &syllabus->might))
        return;
    for (int i = 0; i < syllabus->count; i++) {
        if (g_str_equal(word(syllabus->view, &syllabus->goals[i]).text, words.text))
            return;
    }
    syllabus->goals[syllabus->count++] = *goal;
}

/* Whether the better turn too takes a car from its door, to another. */
static gboolean is_redelivered(const RhSmDeed *removal, const RhSmAccount *might)
{
    for (const RhSmDeed *deed = might->deeds; deed < might->deeds + might->count; deed++) {
        if (removal->kind == RH_SM_DEED_REMOVAL && deed->kind == RH_SM_DEED_DELIVERY &&
            rh_sm_car_is_among(removal->cars[0], deed->cars, deed->car_count))
            return TRUE;
    }
    return FALSE;
}

/* Adds those that the turn played `missed`, or else those that it met. */
static void add_goals(Syllabus *syllabus, gboolean missed)
{
    const RhSmAccount *did = &syllabus->did, *might = &syllabus->might;
    const gboolean switching = might->phase == RH_SM_PHASE_SWITCH;

    for (const RhSmDeed *deed = did->deeds; deed < did->deeds + did->count; deed++) {
        /* A train that stays only because its switching is unfinished needs no aim for that. */
        if (deed->kind == RH_SM_DEED_HIGHBALL && !rh_sm_account_find(might, RH_SM_DEED_HOLD))
            continue;
        if (switching && !is_redelivered(deed, might))
            add_goal(syllabus, &(Goal){AVOID, *deed, *deed}, missed);
    }
    for (const RhSmDeed *deed = might->deeds; deed < might->deeds + might->count; deed++) {
        const Goal goal = deed->kind == RH_SM_DEED_PLAY ? goal_for_play(syllabus, deed)
                                                        : (Goal){DO, *deed, *deed};
        const RhSmDeed trapped = {RH_SM_DEED_TRAPPED, deed->train};

        /* A train that leaves by itself is not what a turn of another kind is for. */
        if (switching || deed->kind != RH_SM_DEED_HIGHBALL)
            add_goal(syllabus, &goal, missed);
        /* Coupling is the usual way to get an engine behind its cars. */
        if (deed->kind == RH_SM_DEED_PICKUP)
            add_goal(syllabus, &(Goal){AVOID, trapped, trapped}, missed);
    }
}

/* What is to be avoided, and how a train is left, can be seen to only at the end. */
static void put_in_order(Syllabus *syllabus, const RhSmLine *better)
{
    Goal *goals = syllabus->goals;

    for (int i = 0; i < syllabus->count; i++) {
        Goal goal = goals[i];
        int place = i;

        goal.steps = goal.demand == AVOID || goal.way.kind == RH_SM_DEED_HIGHBALL
                         ? better->len + 1
                         : rh_sm_steps_to(syllabus->view, *better, &goal.way);
        for (; place > 0 && goals[place - 1].steps > goal.steps; place--)
            goals[place] = goals[place - 1];
        goals[place] = goal;
    }
}

void rh_sm_list_aims(const RhState *state, const RhExercise *exercise, RhTurnAims *aims)
{
    const RhSmState *whole = rh_sm_state(state);
    const RhSmLine played = rh_sm_line_of(exercise->played);
    const RhSmLine better = rh_sm_line_of(exercise->better);
    const RhSmLine attempt = rh_sm_line_of(exercise->attempt);
    RhSmState view = *whole, now = *whole;
    Syllabus syllabus = {&view};
    RhSmAccount tried;

    rh_sm_conceal(&view, whole->seat);
    rh_sm_account(&view, &played, &syllabus.did);
    rh_sm_account(&view, &better, &syllabus.might);
    add_goals(&syllabus, TRUE);
    if (syllabus.count == 0)
        return;
    add_goals(&syllabus, FALSE);
    put_in_order(&syllabus, &better);

    rh_sm_account(whole, &attempt, &tried);
    /* The board goes on to the next turn after the last action, and a clue must not. */
    for (int i = 0; i < attempt.len && now.phase != RH_SM_PHASE_OVER; i++) {
        RhSmState next = now;

        rh_sm_act(&next, attempt.actions[i], NULL);
        if (next.seat != whole->seat || next.time != whole->time)
            break;
        now = next;
    }
    rh_sm_conceal(&now, whole->seat);
    for (const Goal *goal = syllabus.goals; goal < syllabus.goals + syllabus.count; goal++) {
        RhTurnAim *aim = &aims->items[aims->len++];

        RH_FORMAT(aim->goal, "%s", word(&view, goal).text);
        aim->met = is_met(&syllabus, goal, &tried);
        if (aim->met)
            continue;
        RH_FORMAT(aim->clue.title, "%s", aim->goal);
        if (goal->demand == AVOID)
            rh_sm_warn_of(&now, &goal->way, &aim->clue);
        else
            rh_sm_give_clue(&now, &view, &better, &goal->way, &aim->clue);
    }
}
