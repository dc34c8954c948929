#include "games/station-master/content/reader.h"

#include "engine/language.h"
#include "engine/text.h"
#include "games/station-master/state/words.h"

int rh_sm_key_shape(const RhJsonKey *key)
{
    const char *text = rh_json_key_text(key);
    const int shape = rh_sm_shape_read(text);

    if (shape != RH_SM_NONE)
        return shape;
    rh_json_key_fail(
        key,
        _("“%s” is not a shape. Give the west ports (NW, W, SW), a dash, then the east "
          "ports (NE, E, SE), as in W-E+NE."),
        text);
    return RH_SM_STRAIGHT;
}

void rh_sm_read_name(const RhJsonKey *object, char name[RH_SM_NAME_SIZE])
{
    const RhJsonKey key = rh_json_key_member(object, "name");
    const char *text = rh_json_key_text(&key);

    if (!text[0] || strlen(text) >= RH_SM_NAME_SIZE)
        rh_json_key_fail(&key, _("A name must have from 1 to %d bytes."), RH_SM_NAME_SIZE - 1);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_iscntrl(g_utf8_get_char(at)))
            rh_json_key_fail(&key, _("A name must be one line, without control characters."));
    }
    rh_text_format(name, RH_SM_NAME_SIZE, "%s", text);
}

int rh_sm_read_train(const RhJsonKey *object, const char *name, const RhSmRules *rules,
                     gboolean extra)
{
    const RhJsonKey key = rh_json_key_member(object, name);
    const int number = rh_json_key_number(&key, 1, RH_SM_MAX_NUMBER);

    if (rules->class_of[number] == RH_SM_NONE)
        rh_json_key_fail(&key, _("No entry of “trains” has the number %d."), number);
    return rh_sm_train_id(number, extra);
}
