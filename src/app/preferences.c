#include "app/preferences.h"

#include "app/account/pages.h"
#include "app/settings.h"
#include "app/widgets/helpers.h"
#include "app/widgets/option-row.h"
#include "app/widgets/paged-window.h"
#include "draw/registry.h"
#include "engine/language.h"
#include "games/registry.h"
#include "sound/player.h"

/* A key of the settings that holds one of a few words. */
typedef struct {
    const char *key;
    const char *title;
    const char *help;
    const RhChoice *choices;
} ChoiceKey;

static const ChoiceKey general_keys[] = {
    {"style", N_("Style"), NULL,
     (const RhChoice[]){
         {"system", N_("Follow the System")}, {"light", N_("Light")}, {"dark", N_("Dark")}, {0}}},
    {"animation-speed", N_("Animation"), N_("Always off if the system asks for reduced motion"),
     (const RhChoice[]){{"off", N_("Off")},
                        {"slow", N_("Slow")},
                        {"normal", N_("Normal")},
                        {"fast", N_("Fast")},
                        {0}}},
    {"bot-pace", N_("Pace of Bots"), N_("In every game. A click on the table hurries one along."),
     (const RhChoice[]){{"slow", N_("Slow")},
                        {"normal", N_("Normal")},
                        {"fast", N_("Fast")},
                        {"instant", N_("No Waiting")},
                        {0}}},
};

typedef struct {
    const RhPainter *painter;
    RhOptions preferences;
} GamePreferences;

static void key_chosen_cb(AdwComboRow *row, GParamSpec *property, const ChoiceKey *key)
{
    g_settings_set_string(rh_settings(), key->key,
                          key->choices[adw_combo_row_get_selected(row)].word);
}

static GtkWidget *new_key_row(const ChoiceKey *key)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    g_autofree char *word = g_settings_get_string(rh_settings(), key->key);
    guint selected = 0;

    for (guint i = 0; key->choices[i].word; i++) {
        gtk_string_list_append(names, _(key->choices[i].label));
        if (g_str_equal(word, key->choices[i].word))
            selected = i;
    }

    AdwComboRow *row =
        rh_choice_row_new(_(key->title), key->help ? _(key->help) : NULL, names, selected);

    g_signal_connect(row, "notify::selected", G_CALLBACK(key_chosen_cb), (gpointer)key);
    return GTK_WIDGET(row);
}

static void play_sample(void)
{
    rh_player_play(RH_SOUND_PLACE);
}

static GtkWidget *add_volume_row(AdwPreferencesGroup *group, const char *key, const char *title,
                                 const char *help)
{
    AdwActionRow *row = rh_action_row_new(title, help);
    GtkWidget *scale = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.05);

    gtk_widget_set_size_request(scale, 150, -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(scale), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    g_settings_bind(rh_settings(), key, gtk_range_get_adjustment(GTK_RANGE(scale)), "value",
                    G_SETTINGS_BIND_DEFAULT);
    adw_action_row_add_suffix(row, scale);
    adw_preferences_group_add(group, GTK_WIDGET(row));
    return scale;
}

static AdwPreferencesGroup *add_page(RhPagedWindow *window, const char *title, const char *icon,
                                     gboolean shown)
{
    AdwPreferencesPage *page =
        g_object_new(ADW_TYPE_PREFERENCES_PAGE, "title", title, "icon-name", icon, NULL);
    AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP(adw_preferences_group_new());

    adw_preferences_page_add(page, group);
    rh_paged_window_add(window, page, shown);
    return group;
}

static void store_game_preferences(gpointer owner)
{
    const GamePreferences *game = owner;

    rh_settings_set_preferences(game->painter, &game->preferences);
}

static void add_family_page(RhPagedWindow *window, const char *title, const RhPainter *painter,
                            gboolean shown)
{
    AdwPreferencesGroup *group = add_page(window, title, "rh-game-symbolic", shown);
    GamePreferences *game = g_new(GamePreferences, 1);

    *game = (GamePreferences){painter, rh_settings_get_preferences(painter)};
    g_object_set_data_full(G_OBJECT(group), "rh-preferences", game, g_free);
    for (int i = 0; painter->preferences[i].key; i++)
        adw_preferences_group_add(
            group, rh_option_row_new(&game->preferences, i, store_game_preferences, game));
}

static const RhOption *preferences_of(const RhGame *game)
{
    const RhPainter *painter = game ? rh_painter_for(game) : NULL;

    return painter && painter->preferences[0].key ? painter->preferences : NULL;
}

/* Only the card solitaires share their preferences between families. */
static const char *page_title(const RhGame *const *first)
{
    for (const RhGame *const *game = first; *game; game++) {
        if (preferences_of(*game) == preferences_of(*first) &&
            rh_painter_for(*game) != rh_painter_for(*first))
            return _("Solitaires");
    }
    return _(rh_game_family(*first).name);
}

static void show(GtkWindow *parent, const RhGame *game, gboolean at_account)
{
    RhPagedWindow *window = rh_paged_window_new(parent, _("Preferences"));
    g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
    AdwPreferencesGroup *general =
        add_page(window, _("General"), "preferences-system-symbolic", TRUE);

    for (gsize i = 0; i < G_N_ELEMENTS(general_keys); i++)
        adw_preferences_group_add(general, new_key_row(&general_keys[i]));
    g_signal_connect(add_volume_row(general, "effects-volume", _("Sound Effects"), NULL),
                     "value-changed", G_CALLBACK(play_sample), NULL);
    add_volume_row(general, "ambience-volume", _("Ambience"), _("Quiet music while you play"));
    for (const RhGame *const *each = rh_games(); *each; each++) {
        const RhOption *preferences = preferences_of(*each);

        if (preferences && g_hash_table_add(added, (gpointer)preferences))
            add_family_page(window, page_title(each), rh_painter_for(*each),
                            preferences == preferences_of(game));
    }
    rh_paged_window_add(window, rh_account_page_new(), at_account);
    gtk_window_present(GTK_WINDOW(window));
}

void rh_preferences_show(GtkWindow *parent, const RhGame *game)
{
    show(parent, game, FALSE);
}

void rh_preferences_show_account(GtkWindow *parent)
{
    show(parent, NULL, TRUE);
}
