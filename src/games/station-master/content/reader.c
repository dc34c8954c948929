#include "games/station-master/content/reader.h"

#include "engine/error.h"
#include "engine/json.h"
#include "engine/language.h"
#include "engine/text.h"
#include "games/station-master/wording/names.h"

void rh_sm_key_fail(const RhSmKey *key, const char *format, ...)
{
    char fault[384];
    va_list arguments;

    if (rh_sm_key_failed(key))
        return;
    va_start(arguments, format);
    rh_text_vformat(fault, sizeof fault, format, arguments);
    va_end(arguments);
    if (key->path[0])
        rh_fail(key->fault, RH_ERROR_INVALID, _("The catalogue is wrong at “%1$s”. %2$s"),
                key->path, fault);
    else
        rh_fail(key->fault, RH_ERROR_INVALID, _("The catalogue is wrong. %s"), fault);
}

static gboolean is_present(const RhSmKey *key)
{
    if (!key->node)
        rh_sm_key_fail(key, _("It is missing."));
    return !rh_sm_key_failed(key);
}

GList *rh_sm_key_names(const RhSmKey *object)
{
    if (!is_present(object))
        return NULL;
    if (JSON_NODE_HOLDS_OBJECT(object->node))
        return json_object_get_members(json_node_get_object(object->node));
    rh_sm_key_fail(object, _("It must be an object in { }."));
    return NULL;
}

RhSmKey rh_sm_key_member(const RhSmKey *object, const char *name)
{
    g_autoptr(GList) names = rh_sm_key_names(object);
    RhSmKey member = {.fault = object->fault};

    RH_FORMAT(member.path, "%s%s%s", object->path, object->path[0] ? "." : "", name);
    for (const GList *each = names; each; each = each->next) {
        if (g_ascii_strcasecmp(each->data, name) != 0)
            continue;
        if (member.node)
            rh_sm_key_fail(&member, _("It is given twice."));
        member.node = json_object_get_member(json_node_get_object(object->node), each->data);
    }
    return member;
}

int rh_sm_key_length(const RhSmKey *list, int min, int max)
{
    if (!is_present(list))
        return 0;
    if (!JSON_NODE_HOLDS_ARRAY(list->node)) {
        rh_sm_key_fail(list, _("It must be a list in [ ]."));
        return 0;
    }

    const int length = (int)json_array_get_length(json_node_get_array(list->node));

    if (length < min)
        rh_sm_key_fail(
            list, ngettext("It needs at least %d entry.", "It needs at least %d entries.", min),
            min);
    if (length > max)
        rh_sm_key_fail(list,
                       ngettext("It is past the limit of %d entry.",
                                "It is past the limit of %d entries.", max),
                       max);
    return rh_sm_key_failed(list) ? 0 : length;
}

RhSmKey rh_sm_key_item(const RhSmKey *list, int index)
{
    RhSmKey item = {json_array_get_element(json_node_get_array(list->node), index), list->fault};

    RH_FORMAT(item.path, "%s[%d]", list->path, index);
    return item;
}

int rh_sm_key_number(const RhSmKey *key, int min, int max)
{
    gint64 number = min;

    if (is_present(key) && !rh_json_node_to_int(key->node, min, max, &number))
        rh_sm_key_fail(key, _("It must be a whole number from %1$d to %2$d."), min, max);
    return (int)number;
}

const char *rh_sm_key_text(const RhSmKey *key)
{
    const char *text = is_present(key) ? rh_json_node_to_text(key->node) : "";

    if (!text)
        rh_sm_key_fail(key, _("It must be text in quotes."));
    return text ? text : "";
}

int rh_sm_key_shape(const RhSmKey *key)
{
    const char *text = rh_sm_key_text(key);
    const int shape = rh_sm_shape_read(text);

    if (shape != RH_SM_NONE)
        return shape;
    rh_sm_key_fail(key,
                   _("“%s” is not a shape. Give the west ports (NW, W, SW), a dash, then the east "
                     "ports (NE, E, SE), as in W-E+NE."),
                   text);
    return RH_SM_STRAIGHT;
}

int rh_sm_key_word(const RhSmKey *key, const char *const *words)
{
    const char *text = rh_sm_key_text(key);
    const int index = rh_sm_word_read(words, text);

    if (index != RH_SM_NONE)
        return index;

    g_autofree char *known = g_strjoinv(", ", (char **)words);

    rh_sm_key_fail(key, _("“%1$s” is not one of: %2$s."), text, known);
    return 0;
}

int rh_sm_read_number(const RhSmKey *object, const char *name, int min, int max)
{
    const RhSmKey key = rh_sm_key_member(object, name);

    return rh_sm_key_number(&key, min, max);
}

int rh_sm_read_word(const RhSmKey *object, const char *name, const char *const *words)
{
    const RhSmKey key = rh_sm_key_member(object, name);

    return rh_sm_key_word(&key, words);
}

void rh_sm_read_name(const RhSmKey *object, char name[RH_SM_NAME_SIZE])
{
    const RhSmKey key = rh_sm_key_member(object, "name");
    const char *text = rh_sm_key_text(&key);

    if (!text[0] || strlen(text) >= RH_SM_NAME_SIZE)
        rh_sm_key_fail(&key, _("A name must have from 1 to %d bytes."), RH_SM_NAME_SIZE - 1);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_iscntrl(g_utf8_get_char(at)))
            rh_sm_key_fail(&key, _("A name must be one line, without control characters."));
    }
    rh_text_format(name, RH_SM_NAME_SIZE, "%s", text);
}

int rh_sm_read_train(const RhSmKey *object, const char *name, const RhSmRules *rules,
                     gboolean extra)
{
    const RhSmKey key = rh_sm_key_member(object, name);
    const int number = rh_sm_key_number(&key, 1, RH_SM_MAX_NUMBER);

    if (rules->class_of[number] == RH_SM_NONE)
        rh_sm_key_fail(&key, _("No entry of “trains” has the number %d."), number);
    return rh_sm_train_id(number, extra);
}
