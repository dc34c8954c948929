#include "engine/action.h"

#include "engine/text.h"

void rh_actions_grow(RhActions *actions)
{
    actions->capacity = MAX(32, actions->capacity * 2);
    actions->items = g_renew(RhAction, actions->items, actions->capacity);
}

void rh_actions_clear(RhActions *actions)
{
    g_free(actions->items);
    *actions = (RhActions){0};
}

void rh_actions_extend(RhActions *actions, const RhActions *more)
{
    for (guint i = 0; i < more->len; i++)
        rh_actions_add(actions, more->items[i]);
}

gboolean rh_actions_contain(const RhActions *actions, const RhAction *action)
{
    for (guint i = 0; i < actions->len; i++) {
        if (rh_action_equal(&actions->items[i], action))
            return TRUE;
    }
    return FALSE;
}

void rh_refusal_set(RhRefusal *why, const char *code, const char *format, ...)
{
    va_list arguments;

    why->code = code;
    va_start(arguments, format);
    rh_text_vformat(why->message, sizeof why->message, format, arguments);
    va_end(arguments);
}
