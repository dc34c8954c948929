#include "games/station-master/bots/instead.h"

#include "engine/language.h"
#include "engine/text.h"
#include "games/station-master/bots/reasons.h"

/* Lines that differ only in order have the same deeds, so the order is spelled out. */
static void tell_consist(const RhSmLine *better, RhJudgement *judgement)
{
    g_autoptr(GString) cars = g_string_new(NULL);

    for (int i = 0; i < better->len && better->actions[i].verb == RH_SM_DO_PLACE; i++)
        rh_text_append_item(cars, rh_sm_car_name(rh_sm_car(better->actions[i].arg[0],
                                                           better->actions[i].arg[1], 0)));
    /* Translators: %s is a list of cars, from the engine back. */
    RH_FORMAT(judgement->instead, _("Put in, in this order: %s."), cars->str);
}

RhSmText rh_sm_instruct(const RhSmState *view, const RhSmDeed *deed)
{
    const RhSmWord train = rh_sm_train_word(deed->train);
    const RhSmWord square = rh_sm_square_word(MAX(deed->square, 0));
    const RhSmText cars = rh_sm_cars_name(deed->cars, deed->car_count);
    const char *place = rh_sm_square_name(view, view->seat, MAX(deed->square, 0));
    RhSmText words = {0};
    char *text = words.text;
    const gsize size = sizeof words.text;

    if (deed->kind == RH_SM_DEED_SAVE && deed->other)
        rh_text_format(text, size, _("Move train %1$s out of the way, to %2$s."),
                       rh_sm_train_word(deed->other).text, square.text);
    else if (deed->kind == RH_SM_DEED_SAVE)
        rh_text_format(text, size, _("Take the cars off %s."), square.text);
    else if (deed->kind == RH_SM_DEED_DELIVERY)
        rh_text_format(text, size, _("Leave %1$s at the %2$s on %3$s."), cars.text, place,
                       square.text);
    else if (deed->kind == RH_SM_DEED_PICKUP)
        rh_text_format(text, size, _("Pick up %1$s with train %2$s."), cars.text, train.text);
    else if (deed->kind == RH_SM_DEED_HIGHBALL)
        rh_text_format(text, size, _("Have train %s ready to leave in this Stage."), train.text);
    else if (deed->kind == RH_SM_DEED_HOLD)
        rh_text_format(text, size, _("Hold train %s for another Stage."), train.text);
    else if (deed->kind == RH_SM_DEED_RUN_ROUND)
        rh_text_format(text, size, _("Get the engine of train %s back to the front."), train.text);
    else if (deed->kind == RH_SM_DEED_MAKE_WAY)
        rh_text_format(text, size, _("Move train %1$s away from the %2$s."), train.text, place);
    else if (deed->kind == RH_SM_DEED_SET_OUT)
        rh_text_format(text, size, _("Leave %1$s on %2$s."), cars.text, square.text);
    else if (deed->kind == RH_SM_DEED_PARK)
        rh_text_format(text, size, _("Move train %1$s to %2$s."), train.text, square.text);
    else if (deed->kind == RH_SM_DEED_TAKE && deed->card != RH_SM_NONE)
        rh_text_format(text, size, _("Take the face-up “%s”."),
                       rh_sm_card_name(view->rules, deed->card).text);
    else if (deed->kind == RH_SM_DEED_STOCK)
        rh_text_format(text, size, _("Call the Freight Agent to stock the %s."), place);
    else if (deed->kind == RH_SM_DEED_CLEAR)
        rh_text_format(text, size, _("Call the Freight Agent to clear the %s."), place);
    else if (deed->kind == RH_SM_DEED_FINISH || deed->kind == RH_SM_DEED_WORK)
        rh_text_format(text, size, _("Put Laborers to work at the %s."), place);
    else if (deed->kind == RH_SM_DEED_FARES)
        rh_text_format(text, size, _("Send the Porters to train %s."), train.text);
    return words;
}

/* The better turn's best-paid delivery or pick-up that the turn played lacks, other than `told`. */
static const RhSmDeed *best_freight(const RhSmAccount *might, const RhSmAccount *did,
                                    const RhSmDeed *told)
{
    const RhSmDeed *best = NULL;
    int most = 0;

    for (const RhSmDeed *deed = might->deeds; deed < might->deeds + might->count; deed++) {
        const int gain = rh_sm_deed_beyond(deed, did).amount;

        if ((deed->kind == RH_SM_DEED_DELIVERY || deed->kind == RH_SM_DEED_PICKUP) &&
            deed != told && gain > most) {
            best = deed;
            most = gain;
        }
    }
    return best;
}

/* Of the face-up cards that a line takes before it does anything else, or RH_SM_NONE. */
static int nth_taken(const RhSmState *view, const RhSmLine *line, int index)
{
    const RhAction *takes = line->actions + (line->actions[0].verb == RH_SM_DO_DRAW);

    for (int i = 0; i <= index; i++) {
        if (takes + i == line->actions + line->len || takes[i].verb != RH_SM_DO_TAKE ||
            takes[i].arg[0] == RH_SM_FROM_DECK || (i > 0 && takes[i].arg[0] == takes[0].arg[0]))
            return RH_SM_NONE;
    }
    return view->cards.face_up[takes[index].arg[0] - 1];
}

static RhSmText name_play(const RhSmState *view, const RhSmDeed *play)
{
    const RhSmText card = rh_sm_card_name(view->rules, play->card);

    if (!rh_sm_card_takes_square(&view->rules->cards[play->card]))
        return rh_sm_text(C_("a card to play", "“%s”"), card.text);
    return rh_sm_text(C_("a card to play", "“%1$s” on %2$s"), card.text,
                      rh_sm_square_word(play->square).text);
}

RhSmText rh_sm_instruct_play(const RhSmState *view, int card, int square)
{
    const RhSmDeed play = {RH_SM_DEED_PLAY, .square = square, .card = card};

    /* Translators: as in “Play “Sawmill” on D2.” */
    return rh_sm_text(C_("a card to play", "Play %s."), name_play(view, &play).text);
}

/* The board marks the card to take, so the words name that too. */
static void tell_plays(const RhSmState *view, const RhSmLine *better, const RhSmAccount *might,
                       RhJudgement *judgement)
{
    const RhSmDeed take = {RH_SM_DEED_TAKE, .card = nth_taken(view, better, 0)};
    const int second = nth_taken(view, better, 1);
    RhSmText taking = rh_sm_instruct(view, &take);
    g_autoptr(GString) cards = g_string_new(NULL);

    for (const RhSmDeed *deed = might->deeds; deed < might->deeds + might->count; deed++) {
        if (deed->kind != RH_SM_DEED_PLAY)
            continue;
        rh_text_append_item(cards, name_play(view, deed).text);
        if (deed->card == second)
            taking = rh_sm_text(_("Take the face-up “%1$s” and “%2$s”."),
                                rh_sm_card_name(view->rules, take.card).text,
                                rh_sm_card_name(view->rules, second).text);
    }
    if (take.card == RH_SM_NONE)
        /* Translators: %s is a list of cards. */
        RH_FORMAT(judgement->instead, _("Draw cards, and play %s."), cards->str);
    else
        /* Translators: a sentence, such as “Take the face-up “Refinery”.”, and a list of cards. */
        RH_FORMAT(judgement->instead, _("%1$s Then play %2$s."), taking.text, cards->str);
}

/* With the freight that the turn also moves, in the order of play: half a turn is no answer. */
static void tell_with_freight(const RhSmState *view, const RhSmLine *better, const RhSmDeed *deed,
                              const RhSmDeed *freight, RhJudgement *judgement)
{
    const gboolean freight_first =
        deed->kind == RH_SM_DEED_SAVE ||
        rh_sm_steps_to(view, *better, freight) < rh_sm_steps_to(view, *better, deed);

    RH_FORMAT(judgement->instead, "%s %s",
              rh_sm_instruct(view, freight_first ? freight : deed).text,
              rh_sm_instruct(view, freight_first ? deed : freight).text);
}

/* The first deed that only the better turn has, and that a player can be told to do. */
static const RhSmDeed *weightiest(const RhSmState *view, const RhSmAccount *might,
                                  const RhSmAccount *did)
{
    for (const RhSmDeed *deed = might->deeds; deed < might->deeds + might->count; deed++) {
        /* A train that leaves by itself is not what a turn of another kind is for. */
        if ((deed->kind != RH_SM_DEED_HIGHBALL || might->phase == RH_SM_PHASE_SWITCH) &&
            !rh_sm_account_matches(did, deed) &&
            (deed->kind == RH_SM_DEED_PLAY || rh_sm_instruct(view, deed).text[0]))
            return deed;
    }
    return NULL;
}

void rh_sm_tell_instead(const RhSmState *view, const RhSmLine *better, const RhSmAccount *might,
                        const RhSmAccount *did, RhJudgement *judgement)
{
    const RhSmDeed *deed = weightiest(view, might, did);
    const RhSmDeed *freight = best_freight(might, did, deed);
    RhRemark plan = {0};

    if (better->actions[0].verb == RH_SM_DO_PLACE) {
        tell_consist(better, judgement);
    } else if (!deed) {
        rh_sm_explain_plan(view, better, &plan);
        /* A ruling has nothing to show for itself but its reason. */
        if (view->phase != RH_SM_PHASE_CLEARANCE)
            plan.detail[0] = '\0';

        g_autofree char *words = rh_remark_to_sentence(&plan);

        RH_FORMAT(judgement->instead, "%s", words);
    } else if (freight) {
        tell_with_freight(view, better, deed, freight, judgement);
    } else if (deed->kind == RH_SM_DEED_PLAY) {
        tell_plays(view, better, might, judgement);
    } else {
        RH_FORMAT(judgement->instead, "%s", rh_sm_instruct(view, deed).text);
    }
}
