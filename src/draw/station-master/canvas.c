#include "draw/station-master/canvas.h"

const RhSprite *rh_sm_find(const RhScene *scene, const char *id_format, ...)
{
    char id[48];
    va_list arguments;

    va_start(arguments, id_format);
    g_vsnprintf(id, sizeof id, id_format, arguments);
    va_end(arguments);
    return rh_scene_find(scene, id);
}

RhSprite *rh_sm_aim(RhSprite *sprite, RhSmTarget target, int value, gboolean offered)
{
    sprite->kind = target;
    sprite->value = value;
    if (offered)
        sprite->flags |= RH_SPRITE_OFFERED;
    return sprite;
}

RhSprite *rh_sm_aim_action(const RhSmCanvas *canvas, RhSprite *sprite, RhAction action)
{
    return rh_sm_aim(sprite, RH_SM_TARGET_ACTION, rh_sm_pack(action),
                     rh_sm_offers(canvas->overlay, action));
}

RhSprite *rh_sm_add_button(const RhSmCanvas *canvas, RhRect room, const char *text, RhAction action)
{
    const double width = MIN(room.width, rh_sm_tag_width(text, room.height));
    RhSprite *button =
        rh_scene_add(canvas->scene, RH_SM_LAYER_BADGE,
                     (RhRect){room.x + room.width - width, room.y, width, room.height},
                     RH_SM_ID_BUTTON, rh_sm_pack(action));

    rh_sm_stamp_tag(canvas->scene, button, text, canvas->palette->accent,
                    canvas->palette->on_accent);
    return rh_sm_aim_action(canvas, button, action);
}
