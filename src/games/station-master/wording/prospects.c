/* The forecast in words. */
#include "games/station-master/wording/explain.h"

#include "engine/language.h"

static void tell_wreck(const RhSmState *view, const RhAudience *audience,
                       const RhSmProspect *prospect, RhRemark *remark)
{
    const RhSmText name = rh_sm_train_name(prospect->train);
    const RhSmText other = rh_sm_train_name(prospect->other);
    const gboolean in_office = prospect->square != RH_SM_NONE;
    RhSmText place =
        rh_sm_position_name(view->rules, audience,
                            in_office ? rh_sm_office_position(prospect->seat) : prospect->position);

    if (in_office && (view->rules->seats == 1 || rh_sm_is_you(audience, prospect->seat)))
        place = rh_sm_text("%s", rh_sm_square_word(prospect->square).text);
    else if (in_office)
        /* Translators: a square, and whose it is, such as “D3 of Ann’s Office”. */
        place = rh_sm_text(_("%1$s of %2$s"), rh_sm_square_word(prospect->square).text, place.text);
    remark->tone = RH_TONE_BAD;
    if (prospect->fate == RH_SM_FATE_STRUCK)
        RH_SM_TITLE(remark, _("%1$s will be hit by %2$s on %3$s"), name.text, other.text,
                    place.text);
    else if (prospect->other)
        RH_SM_TITLE(remark, _("%1$s will run into %2$s on %3$s"), name.text, other.text,
                    place.text);
    else
        RH_SM_TITLE(remark, _("%1$s will run into standing cars on %2$s"), name.text, place.text);
    rh_sm_explain_cost(audience, prospect->seat, view->rules->collision_cost, remark);
    if (in_office) {
        const int arrival = prospect->fate == RH_SM_FATE_STRUCK ? prospect->other : prospect->train;
        const RhSmSide from = rh_sm_opposite(rh_sm_train_heading(arrival));

        rh_sm_add_detail(remark, _("An arrival needs the main track clear from %1$s to %2$s."),
                         rh_sm_square_word(rh_sm_limit(from)).text,
                         rh_sm_square_word(RH_SM_OFFICE_SQUARE).text);
        rh_sm_point_at(remark, rh_sm_sprite_square(prospect->seat, prospect->square));
    } else {
        rh_sm_add_detail(remark, _("It was cleared to follow, and cannot be stopped now."));
    }
    if (prospect->other)
        rh_sm_point_at(remark, rh_sm_sprite_train(prospect->other));
}

static void tell_due(const RhSmState *view, const RhSmProspect *prospect, int time,
                     RhRemark *remark)
{
    if (prospect->due == 0)
        return;
    if (prospect->due == time)
        rh_sm_add_detail(remark, _("That makes it late, and loses its on-time bonus."));
    else
        rh_sm_add_detail(remark,
                         prospect->late ? _("It is already late: it was due out by %s.")
                                        : _("It is due out by %s."),
                         rh_sm_time_name(view, prospect->due).text);
}

static void tell_wait(const RhSmState *view, const RhAudience *audience,
                      const RhSmProspect *prospect, int time, RhRemark *remark)
{
    const RhSmText name = rh_sm_train_name(prospect->train);
    const char *remedy = rh_sm_remedy_for_stop(prospect->stop);

    if (prospect->stop == RH_SM_STOP_SIGNAL)
        RH_SM_TITLE(remark, _("%s will wait at the signal"), name.text);
    else if (prospect->stop == RH_SM_STOP_CLEARANCE)
        RH_SM_TITLE(remark, _("%s will ask for clearance"), name.text);
    else if (prospect->square != RH_SM_NONE)
        RH_SM_TITLE(remark, _("%1$s will stay on %2$s"), name.text,
                    rh_sm_square_word(prospect->square).text);
    else
        RH_SM_TITLE(remark, _("%1$s will wait at %2$s"), name.text,
                    rh_sm_position_name(view->rules, audience, prospect->position).text);
    rh_sm_add_detail(remark, "%s", remedy);
    if (prospect->stop != RH_SM_STOP_CLEARANCE)
        tell_due(view, prospect, time, remark);
    if (remedy[0] || prospect->due == time)
        remark->tone = RH_TONE_WARNING;
}

void rh_sm_tell_prospect(const RhSmState *view, const RhAudience *audience,
                         const RhSmProspect *prospect, int time, RhRemark *remark)
{
    const RhSmText name = rh_sm_train_name(prospect->train);
    const RhSmText place = rh_sm_position_name(view->rules, audience, prospect->position);

    rh_sm_point_at(remark, rh_sm_sprite_train(prospect->train));
    if (prospect->fate == RH_SM_FATE_COLLIDES || prospect->fate == RH_SM_FATE_STRUCK) {
        tell_wreck(view, audience, prospect, remark);
    } else if (prospect->stop) {
        tell_wait(view, audience, prospect, time, remark);
    } else if (prospect->fate == RH_SM_FATE_HIGHBALLS) {
        RH_SM_TITLE(remark,
                    prospect->late ? _("%1$s will highball (leave) late from %2$s")
                                   : _("%1$s will highball (leave) from %2$s"),
                    name.text, rh_sm_square_word(prospect->square).text);
        rh_sm_explain_earnings(view, prospect->revenue - prospect->bonus, prospect->bonus,
                               prospect->late, prospect->due, remark);
        remark->tone = prospect->revenue > 0 ? RH_TONE_GOOD : RH_TONE_PLAIN;
    } else if (prospect->fate == RH_SM_FATE_ARRIVES) {
        RH_SM_TITLE(remark, _("%1$s will arrive at %2$s"), name.text, place.text);
        tell_due(view, prospect, time, remark);
    } else if (prospect->fate == RH_SM_FATE_EXITS) {
        RH_SM_TITLE(remark, _("%1$s will end its run at %2$s"), name.text, place.text);
    } else {
        RH_SM_TITLE(remark,
                    prospect->fate == RH_SM_FATE_DEPARTS ? _("%1$s will set out on %2$s")
                                                         : _("%1$s will advance along %2$s"),
                    name.text, place.text);
    }
}
