#include "app/shortcuts-window.h"

#include "app/widgets/helpers.h"
#include "app/widgets/paged-window.h"
#include "control/registry.h"
#include "engine/language.h"
#include "games/registry.h"

static const RhKeyHelp play_keys[] = {
    {"Left Right Up Down", N_("Move around the board")},
    {"Tab", N_("Go to the next thing that can be played")},
    {"Return space", N_("Pick or play it")},
    {"Escape", N_("Let go, or skip an animation")},
    {"<Control>z", N_("Undo")},
    {"<Control><Shift>z", N_("Redo")},
    {"h", N_("Hint")},
    {"<Control>p", N_("Pause")},
    {"<Control>n", N_("New game")},
    {"<Control>r", N_("Restart")},
    {"F1", N_("Rules")},
    {"<Alt>2", N_("Go to Study")},
    {0},
};

static const RhKeyHelp study_keys[] = {
    {"Left Right", N_("Previous or next event")},
    {"Page_Up Page_Down", N_("Previous or next turn")},
    {"Home End", N_("Start or end")},
    {"<Shift>k k", N_("Previous or next key moment")},
    {"<Shift>m m", N_("Previous or next mistake")},
    {"space", N_("Play or pause")},
    {"s", N_("Change the speed")},
    {"b", N_("Show the better play")},
    {"t", N_("Try from here")},
    {"n", N_("Write a note")},
    {"<Control>f", N_("Search")},
    {"<Control>e", N_("Export")},
    {"<Alt>1", N_("Go to Play")},
    {0},
};

static const RhKeyHelp general_keys[] = {
    {"<Alt>Home", N_("Home")},
    {"<Control>f", N_("Find a game, on the home page")},
    {"<Control>l", N_("Library")},
    {"<Control>o", N_("Open a replay")},
    {"F10", N_("Menu")},
    {"<Control>comma", N_("Preferences")},
    {"<Control>question", N_("Keyboard shortcuts")},
    {"<Control>w", N_("Close the window")},
    {"<Control>q", N_("Quit")},
    {0},
};

static void add_group(AdwPreferencesPage *page, const char *title, const RhKeyHelp *keys)
{
    g_autofree char *markup = g_markup_escape_text(title, -1);
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);

    for (const RhKeyHelp *key = keys; key->keys; key++) {
        AdwActionRow *row = rh_action_row_new(_(key->title), NULL);

        adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                                    key->keys, "valign", GTK_ALIGN_CENTER, NULL));
        adw_preferences_group_add(group, GTK_WIDGET(row));
    }
    adw_preferences_page_add(page, group);
}

void rh_shortcuts_window_show(GtkWindow *parent)
{
    RhPagedWindow *window = rh_paged_window_new(parent, _("Keyboard Shortcuts"));
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());

    add_group(page, _("Playing"), play_keys);
    for (const RhGame *const *game = rh_games(); *game; game++) {
        const RhFamily family = rh_game_family(*game);

        /* A family's games stand together, and share their keys. */
        if (game == rh_games() || !g_str_equal(rh_game_family(game[-1]).id, family.id))
            add_group(page, _(family.name), rh_controller_for(*game)->key_help);
    }
    add_group(page, _("Study"), study_keys);
    add_group(page, _("General"), general_keys);
    rh_paged_window_add(window, page, TRUE);
    gtk_window_present(GTK_WINDOW(window));
}
