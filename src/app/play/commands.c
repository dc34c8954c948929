#include "app/play/commands.h"

#include "app/widgets/helpers.h"
#include "engine/language.h"

struct RhCommands {
    RhDesk *desk;
    RhSender *sender;
    RhGestures *gestures;
    GActionMap *actions;
};

typedef struct {
    const RhCommand *command;
    int argument;
} Call;

static void run(gpointer owner, gconstpointer input)
{
    const RhCommands *self = owner;
    const Call *call = input;
    g_auto(RhResponse) response =
        rh_command_run(call->command, &self->desk->situation, call->argument);
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self->desk->board));

    /* GTK notes that the keyboard is in use only after the first key, and this may be it. */
    if (call->command->typed && response.focus[0] && window)
        gtk_window_set_focus_visible(GTK_WINDOW(window), TRUE);
    rh_gestures_respond(self->gestures, &response);
}

static int read_argument(const RhCommand *command, GVariant *parameter)
{
    if (command->numbered)
        return g_variant_get_int32(parameter);
    for (int i = 0; command->words && command->words[i]; i++) {
        if (g_ascii_strcasecmp(command->words[i], g_variant_get_string(parameter, NULL)) == 0)
            return i;
    }
    return -1;
}

static void activate_cb(GAction *action, GVariant *parameter, RhCommands *self)
{
    const RhCommand *command = g_object_get_data(G_OBJECT(action), "command");
    const Call call = {command, read_argument(command, parameter)};

    rh_sender_take(self->sender, RH_INPUT_MOVE, run, self, &call, sizeof call);
}

static void add_action(RhCommands *self, const RhCommand *command)
{
    const GVariantType *type = command->numbered ? G_VARIANT_TYPE_INT32
                               : command->words  ? G_VARIANT_TYPE_STRING
                                                 : NULL;
    g_autoptr(GSimpleAction) action =
        command->get_state
            ? g_simple_action_new_stateful(command->name, type, g_variant_new_int32(-1))
            : g_simple_action_new(command->name, type);

    g_object_set_data(G_OBJECT(action), "command", (gpointer)command);
    g_signal_connect(action, "activate", G_CALLBACK(activate_cb), self);
    g_action_map_add_action(self->actions, G_ACTION(action));
}

static void update_cb(RhCommands *self)
{
    const RhSituation *situation = &self->desk->situation;

    for (const RhCommand *command = self->desk->controller->commands; command->name; command++) {
        GSimpleAction *action =
            G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, command->name));

        g_simple_action_set_enabled(action, rh_command_is_enabled(command, situation));
        if (command->get_state)
            g_simple_action_set_state(action, g_variant_new_int32(command->get_state(situation)));
    }
}

static void fill_menu(GMenu *menu, const RhMenuItem *items)
{
    for (const RhMenuItem *item = items; item && item->label; item++) {
        if (item->submenu) {
            g_autoptr(GMenu) submenu = g_menu_new();

            fill_menu(submenu, item->submenu);
            g_menu_append_submenu(menu, rh_translate_in("menu", item->label),
                                  G_MENU_MODEL(submenu));
        } else {
            g_autoptr(GMenuItem) entry = g_menu_item_new(_(item->label), item->command);

            if (item->key)
                g_menu_item_set_attribute(entry, "accel", "s", item->key);
            g_menu_append_item(menu, entry);
        }
    }
}

RhCommands *rh_commands_new(RhDesk *desk, RhSender *sender, RhGestures *gestures, GMenu *menu,
                            GtkEventController *shortcuts)
{
    const RhController *controller = desk->controller;
    RhCommands *self = g_new(RhCommands, 1);

    *self = (RhCommands){desk, sender, gestures, G_ACTION_MAP(g_simple_action_group_new())};
    for (const RhCommand *command = controller->commands; command->name; command++)
        add_action(self, command);
    for (const RhKeyBinding *binding = controller->keys; binding->keys; binding++)
        rh_shortcuts_add(shortcuts, binding->keys, binding->command);
    fill_menu(menu, controller->menu);
    g_signal_connect_swapped(desk, "changed", G_CALLBACK(update_cb), self);
    return self;
}

void rh_commands_free(RhCommands *self)
{
    g_signal_handlers_disconnect_by_data(self->desk, self);
    g_object_unref(self->actions);
    g_free(self);
}

GActionGroup *rh_commands_get_actions(RhCommands *self)
{
    return G_ACTION_GROUP(self->actions);
}
