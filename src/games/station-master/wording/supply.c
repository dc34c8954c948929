#include "games/station-master/wording/supply.h"

#include "engine/language.h"
#include "games/station-master/wording/explain.h"

/* A car that is `here` cannot be unloaded where it was loaded; one from elsewhere loses its mark
 * on the way. */
static int count_usable(const RhSmCar *cars, int count, RhSmCar wanted, gboolean here)
{
    const int ignored = here && rh_sm_car_loaded(wanted) ? 0 : RH_SM_CAR_WORKED;
    int usable = 0;

    for (int i = 0; i < count; i++)
        usable += (cars[i] & RH_SM_CAR_LOOK & ~ignored) == wanted;
    return usable;
}

static int count_in_train(const RhSmTrain *train, int seat, RhSmCar wanted)
{
    const int ahead = (rh_sm_office_position(seat) - train->position) *
                      rh_sm_step(rh_sm_train_heading(train->id));

    return ahead < 0 ? 0 : count_usable(train->cars, train->car_count, wanted, ahead == 0);
}

int rh_sm_count_aboard(const RhSmState *view, int seat, RhSmCar wanted)
{
    int count = 0;

    for (int i = 0; i < view->train_count; i++)
        count += count_in_train(&view->trains[i], seat, wanted);
    return count;
}

/* Whether the Office holds a car that looks right, and that it has loaded itself. */
static gboolean has_own_load(const RhSmState *view, int seat, RhSmCar wanted)
{
    for (RhSmSquares left = rh_sm_car_loaded(wanted) ? view->offices[seat].laid : 0; left;) {
        const RhSmSquare *site = &view->offices[seat].squares[rh_sm_pop(&left)];
        const RhSmTrain *train = rh_sm_train(view, site->train);
        const RhSmCar own = (RhSmCar)(wanted | RH_SM_CAR_WORKED);

        if (count_usable(site->cars, site->car_count, own, TRUE) > 0 ||
            (train && count_usable(train->cars, train->car_count, own, TRUE) > 0))
            return TRUE;
    }
    return FALSE;
}

void rh_sm_explain_supply(const RhSmState *view, int seat, RhSmCar wanted, RhRemark *remark)
{
    const RhSmOffice *office = &view->offices[seat];
    RhSmList places = {0};

    for (RhSmSquares left = office->with_cars; left;) {
        const int square = rh_sm_pop(&left);
        const RhSmSquare *site = &office->squares[square];
        const int count = count_usable(site->cars, site->car_count, wanted, TRUE);

        if (count == 0)
            continue;
        /* Translators: a number of cars, and the square that they stand on. */
        rh_sm_list_add(&places,
                       rh_sm_text(_("%1$d on %2$s"), count, rh_sm_square_word(square).text).text);
        rh_sm_point_at(remark, rh_sm_sprite_square(seat, square));
    }
    for (const RhSmTrain *train = view->trains; train < view->trains + view->train_count; train++) {
        const int count = count_in_train(train, seat, wanted);

        if (count == 0)
            continue;
        /* Translators: a number of cars, and the train that has them. */
        rh_sm_list_add(&places,
                       rh_sm_text(_("%1$d in %2$s"), count, rh_sm_train_name(train->id).text).text);
        rh_sm_point_at(remark, rh_sm_sprite_train(train->id));
    }
    if (places.last.text[0])
        /* Translators: %s is a list such as “2 on D2 and 1 in Train 8”. */
        rh_sm_add_detail(remark, _("Cars that would do: %s."), rh_sm_list_text(&places).text);
    else
        rh_sm_add_detail(
            remark,
            _("None that it can work is here or on its way. Add one when a train is made up."));
    if (has_own_load(view, seat, wanted))
        rh_sm_add_detail(remark, _("A car that was loaded here cannot be unloaded here."));
}
