#include "games/station-master/wording/sprites.h"

RhSmWord rh_sm_sprite_train(int id)
{
    return rh_sm_word("train:%s", rh_sm_train_word(id).text);
}

RhSmWord rh_sm_sprite_car(RhSmCar car)
{
    return rh_sm_word("car:%d", rh_sm_car_serial(car));
}

RhSmWord rh_sm_sprite_square(int seat, int square)
{
    return rh_sm_word("square:%d:%s", seat, rh_sm_square_word(square).text);
}

RhSmWord rh_sm_sprite_signal(int seat, RhSmSide side)
{
    return rh_sm_word("signal:%d:%s", seat, rh_sm_side_words[side]);
}

RhSmWord rh_sm_sprite_stage(int stage)
{
    return rh_sm_word("stage:%d", stage);
}

RhSmWord rh_sm_sprite_face_up(int place)
{
    return rh_sm_word("face-up:%d", place);
}

RhSmWord rh_sm_sprite_held(int seat, int card)
{
    return rh_sm_word("card:%d:%d:0", seat, card);
}

RhSmWord rh_sm_sprite_position(const RhSmRules *rules, int position)
{
    const int seat = rh_sm_seat_at(rules, position);

    if (rh_sm_is_block(position))
        return rh_sm_word("block:%d", position);
    if (seat != RH_NO_SEAT)
        return rh_sm_word("office:%d", seat);
    return rh_sm_word("point:%s", rh_sm_side_words[position == 0 ? RH_SM_WEST : RH_SM_EAST]);
}
