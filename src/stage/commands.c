#include "stage/commands.h"

static int read_argument(const RhCommand *command, const char *text)
{
    if (command->numbered && text[0] == '(')
        return (int)CLAMP(g_ascii_strtoll(text + 1, NULL, 10), G_MININT, G_MAXINT);
    for (int i = 0; command->words && command->words[i] && g_str_has_prefix(text, "::"); i++) {
        if (g_str_equal(command->words[i], text + strlen("::")))
            return i;
    }
    return -1;
}

RhCall rh_call_parse(const RhController *controller, const char *name)
{
    if (!name || !g_str_has_prefix(name, "table."))
        return (RhCall){0};
    name += strlen("table.");

    const gsize length = strcspn(name, "(:");

    for (const RhCommand *command = controller->commands; command->name; command++) {
        if (strlen(command->name) == length && strncmp(command->name, name, length) == 0)
            return (RhCall){command, read_argument(command, name + length)};
    }
    return (RhCall){0};
}

gboolean rh_call_is_enabled(const RhController *controller, const RhSituation *situation,
                            const char *name)
{
    const RhCall call = rh_call_parse(controller, name);

    if (call.command)
        return rh_command_is_enabled(call.command, situation);
    if (g_str_equal(name, "win.undo"))
        return situation->status.can_undo;
    if (g_str_equal(name, "win.pause"))
        return !situation->status.finished;
    return TRUE;
}

gboolean rh_call_is_chosen(const RhController *controller, const RhSituation *situation,
                           const char *name)
{
    const RhCall call = rh_call_parse(controller, name);

    return call.command && call.command->get_state &&
           call.command->get_state(situation) == call.argument;
}

gboolean rh_call_suits_browser(const RhController *controller, const RhSituation *situation,
                               const char *name)
{
    const RhCall call = rh_call_parse(controller, name);

    if (!call.command || !controller->dealing)
        return TRUE;

    g_auto(RhResponse) response = rh_command_run(call.command, situation, call.argument);

    return response.request != RH_REQUEST_DEAL_BY_NUMBER &&
           response.request != RH_REQUEST_COPY_DEAL && response.request != RH_REQUEST_PASTE_DEAL;
}
