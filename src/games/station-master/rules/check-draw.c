/* Why an action of a Draw turn is illegal. */
#include "engine/language.h"
#include "games/station-master/rules/check.h"
#include "games/station-master/rules/sites.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/wording/names.h"

static const char *why_not_track_site(const RhSmCard *card, int site, const RhSmSquare *square)
{
    if (square->kind == RH_SM_EMPTY)
        return _("New track must join the old: one of its ports must meet a port of a neighbour.");
    if (card->kind == RH_SM_CARD_TRACK)
        return _("Track goes on an empty square.");
    if (square->kind != RH_SM_TRACK)
        return _("A Turnout goes on an empty square, or over plain Track.");
    if (site == RH_SM_WEST_LIMIT || site == RH_SM_EAST_LIMIT)
        return _("The Track at the Limits cannot be replaced.");
    if (square->train || square->car_count)
        return _("Nothing can be built under a train or standing cars.");
    return _("A Turnout must keep both ports of the Track that it replaces.");
}

static const char *why_not_site(const RhSmCard *card, int site, const RhSmSquare *square)
{
    if (rh_sm_card_takes_shape(card))
        return why_not_track_site(card, site, square);
    if (card->kind == RH_SM_CARD_MODIFIER)
        return _("That Modifier goes on one of your Facilities.");
    if (rh_sm_row(site) == RH_SM_MAIN_ROW)
        return _("A Facility cannot stand on the main track.");
    if (square->kind != RH_SM_TRACK || square->shape != RH_SM_STRAIGHT)
        return _("A Facility goes over straight Track. Lay that first.");
    return _("Nothing can be built under a train or standing cars.");
}

static const char *why_not_playable(const RhSmState *view, const RhSmCard *card)
{
    if (card->kind == RH_SM_CARD_UPGRADE)
        return _("Your Office is already at the highest tier.");
    if (card->kind == RH_SM_CARD_TRAIN && rh_sm_free_stage(view, 1) == 0)
        return _("Every Stage of the timetable has a train.");
    return _("That train is already running.");
}

static gboolean check_play(const RhSmState *view, const RhAction *action, RhRefusal *why)
{
    const RhSmCard *card = &view->rules->cards[action->arg[0]];
    const int site = action->arg[1];
    const int shape = action->arg[2];

    if (view->turn.plays == 0)
        return rh_refuse(why, "NO_PLAYS_LEFT",
                         _("You have played as many cards as one Draw allows."));
    if (!rh_sm_card_takes_square(card))
        return rh_sm_card_playable(view, view->seat, action->arg[0]) ||
               rh_refuse(why, "NO_EFFECT", "%s", why_not_playable(view, card));
    if (rh_sm_card_takes_shape(card) && !rh_sm_card_has_shape(card, shape))
        return rh_refuse(why, "WRONG_SHAPE", _("That card has only the shapes %s."),
                         rh_sm_shapes_name(card).text);
    return rh_sm_has(rh_sm_card_sites(view, view->seat, action->arg[0], shape), site) ||
           rh_refuse(why, "WRONG_SITE", "%s",
                     why_not_site(card, site, &view->offices[view->seat].squares[site]));
}

static gboolean check_take(const RhSmState *view, int place, RhRefusal *why)
{
    if (view->turn.takes == 0)
        return rh_refuse(why, "NO_TAKES_LEFT",
                         _("You have taken as many cards as one Draw allows."));
    return rh_sm_can_take(view, place) ||
           rh_refuse(why, "NO_CARD_THERE", "%s",
                     place == RH_SM_FROM_DECK
                         ? _("The deck is empty, and there are no discards to shuffle.")
                         : _("There is no face-up card in that place."));
}

gboolean rh_sm_check_draw(const RhSmState *view, const RhAction *action, RhRefusal *why)
{
    const RhSmHand *hand = &view->offices[view->seat].hand;
    const int limit = view->rules->hand_limit;

    if (action->verb == RH_SM_DO_TAKE)
        return check_take(view, action->arg[0], why);
    if (action->verb == RH_SM_DO_END)
        return hand->count <= limit ||
               rh_refuse(why, "HAND_OVER_LIMIT",
                         ngettext("You may keep only %d card. Play or discard the rest.",
                                  "You may keep only %d cards. Play or discard the rest.", limit),
                         limit);
    if (!memchr(hand->cards, action->arg[0], hand->count))
        return rh_refuse(why, "NOT_IN_HAND", _("%s is not in your hand."),
                         rh_sm_card_name(view->rules, action->arg[0]).text);
    if (action->verb == RH_SM_DO_PLAY)
        return check_play(view, action, why);
    return hand->count > limit ||
           rh_refuse(why, "HAND_WITHIN_LIMIT",
                     ngettext("You may discard only while you hold more than %d card.",
                              "You may discard only while you hold more than %d cards.", limit),
                     limit);
}
