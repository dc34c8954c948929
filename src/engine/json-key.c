#include "engine/json-key.h"

#include "engine/error.h"
#include "engine/json.h"
#include "engine/language.h"
#include "engine/text.h"

void rh_json_key_fail(const RhJsonKey *key, const char *format, ...)
{
    va_list arguments;

    if (rh_json_key_failed(key))
        return;
    va_start(arguments, format);
    rh_text_vformat(key->fault->reason, sizeof key->fault->reason, format, arguments);
    va_end(arguments);
    RH_FORMAT(key->fault->path, "%s", key->path);
}

gboolean rh_json_key_require(const RhJsonKey *key, gboolean fits)
{
    if (!fits)
        rh_json_key_fail(key, _("It does not fit the rest."));
    return !rh_json_key_failed(key);
}

static gboolean is_present(const RhJsonKey *key)
{
    if (!key->node)
        rh_json_key_fail(key, _("It is missing."));
    return !rh_json_key_failed(key);
}

GList *rh_json_key_names(const RhJsonKey *object)
{
    if (!is_present(object))
        return NULL;
    if (JSON_NODE_HOLDS_OBJECT(object->node))
        return json_object_get_members(json_node_get_object(object->node));
    rh_json_key_fail(object, _("It must be an object in { }."));
    return NULL;
}

RhJsonKey rh_json_key_member(const RhJsonKey *object, const char *name)
{
    g_autoptr(GList) names = rh_json_key_names(object);
    RhJsonKey member = {.fault = object->fault};

    RH_FORMAT(member.path, "%s%s%s", object->path, object->path[0] ? "." : "", name);
    for (const GList *each = names; each; each = each->next) {
        if (g_ascii_strcasecmp(each->data, name) != 0)
            continue;
        if (member.node)
            rh_json_key_fail(&member, _("It is given twice."));
        member.node = json_object_get_member(json_node_get_object(object->node), each->data);
    }
    return member;
}

int rh_json_key_length(const RhJsonKey *list, int min, int max)
{
    if (!is_present(list))
        return 0;
    if (!JSON_NODE_HOLDS_ARRAY(list->node)) {
        rh_json_key_fail(list, _("It must be a list in [ ]."));
        return 0;
    }

    const int length = (int)json_array_get_length(json_node_get_array(list->node));

    if (length < min)
        rh_json_key_fail(
            list, ngettext("It needs at least %d entry.", "It needs at least %d entries.", min),
            min);
    if (length > max)
        rh_json_key_fail(list,
                         ngettext("It is past the limit of %d entry.",
                                  "It is past the limit of %d entries.", max),
                         max);
    return rh_json_key_failed(list) ? 0 : length;
}

RhJsonKey rh_json_key_item(const RhJsonKey *list, int index)
{
    RhJsonKey item = {json_array_get_element(json_node_get_array(list->node), index), list->fault};

    RH_FORMAT(item.path, "%s[%d]", list->path, index);
    return item;
}

int rh_json_key_number(const RhJsonKey *key, int min, int max)
{
    gint64 number = min;

    if (is_present(key) && !rh_json_node_to_int(key->node, min, max, &number))
        rh_json_key_fail(key, _("It must be a whole number from %1$d to %2$d."), min, max);
    return (int)number;
}

const char *rh_json_key_text(const RhJsonKey *key)
{
    const char *text = is_present(key) ? rh_json_node_to_text(key->node) : "";

    if (!text)
        rh_json_key_fail(key, _("It must be text in quotes."));
    return text ? text : "";
}

int rh_json_key_word(const RhJsonKey *key, const char *const *words)
{
    const char *text = rh_json_key_text(key);

    for (int i = 0; words[i]; i++) {
        if (g_ascii_strcasecmp(words[i], text) == 0)
            return i;
    }

    g_autofree char *known = g_strjoinv(", ", (char **)words);

    rh_json_key_fail(key, _("“%1$s” is not one of: %2$s."), text, known);
    return 0;
}

int rh_json_read_number(const RhJsonKey *object, const char *name, int min, int max)
{
    const RhJsonKey key = rh_json_key_member(object, name);

    return rh_json_key_number(&key, min, max);
}

int rh_json_read_word(const RhJsonKey *object, const char *name, const char *const *words)
{
    const RhJsonKey key = rh_json_key_member(object, name);

    return rh_json_key_word(&key, words);
}

gboolean rh_json_read_flag(const RhJsonKey *object, const char *name)
{
    const RhJsonKey key = rh_json_key_member(object, name);

    if (!is_present(&key))
        return FALSE;
    if (JSON_NODE_HOLDS_VALUE(key.node) && json_node_get_value_type(key.node) == G_TYPE_BOOLEAN)
        return json_node_get_boolean(key.node);
    rh_json_key_fail(&key, _("It must be true or false."));
    return FALSE;
}

int rh_json_read_number_or(const RhJsonKey *object, const char *name, int min, int max, int none)
{
    const RhJsonKey key = rh_json_key_member(object, name);

    return rh_json_key_is_null(&key) ? none : rh_json_key_number(&key, min, max);
}

gboolean rh_json_read_view(JsonObject *object, RhViewReader read, RhState *view, GError **error)
{
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);
    RhJsonFault fault = {0};

    read(&(RhJsonKey){node, &fault}, view);
    if (fault.path[0])
        return rh_fail(error, RH_ERROR_INVALID, _("The view is wrong at “%1$s”. %2$s"), fault.path,
                       fault.reason);
    return !fault.reason[0] ||
           rh_fail(error, RH_ERROR_INVALID, _("The view shows an impossible game."));
}
