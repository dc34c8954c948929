#include "app/new-game-dialog.h"

#include "app/launcher.h"
#include "app/next-deal.h"
#include "app/settings.h"
#include "app/widgets/helpers.h"
#include "app/widgets/level-row.h"
#include "app/widgets/option-row.h"
#include "engine/language.h"
#include "games/registry.h"
#include "store/files.h"

enum { WIDTH = 480 };

#define RH_TYPE_NEW_GAME_DIALOG (rh_new_game_dialog_get_type())
G_DECLARE_FINAL_TYPE(RhNewGameDialog, rh_new_game_dialog, RH, NEW_GAME_DIALOG, AdwWindow)

struct _RhNewGameDialog {
    AdwWindow parent_instance;

    AdwPreferencesGroup *options_group;
    AdwPreferencesGroup *seats_group;
    GtkEditable *seed_row;
    AdwActionRow *content_row;
    GtkWidget *clear_content;
    GtkWidget *start;
    GtkLabel *fault;

    const RhGame *game;
    RhOptions options;
    char *content;
    char *path; /* of a file of levels or rules, which the window offers again */
    GtkWidget *option_rows[RH_MAX_OPTIONS];
    GtkWidget *level_row;
    AdwComboRow *seat_rows[RH_MAX_SEATS];
    RhSetup *setup;   /* NULL while the options and the content do not make a game */
    GError *no_setup; /* why */
    guint64 seed;
};

G_DEFINE_FINAL_TYPE(RhNewGameDialog, rh_new_game_dialog, ADW_TYPE_WINDOW)

static void load_setup(RhNewGameDialog *self)
{
    g_clear_pointer(&self->setup, rh_setup_unref);
    g_clear_error(&self->no_setup);
    self->setup = rh_setup_new(self->game, 0, &self->options, self->content, &self->no_setup);
    if (self->setup)
        rh_next_deal_prepare(self->setup);
}

static void update(RhNewGameDialog *self)
{
    const int seats = rh_options_seats(&self->options);
    g_autofree char *seed = g_strstrip(g_strdup(gtk_editable_get_text(self->seed_row)));
    g_autoptr(GError) bad_seed = NULL;

    self->seed = RH_PICK_SEED;
    if (seed[0])
        rh_text_to_seed(seed, &self->seed, &bad_seed);

    const GError *error = bad_seed ? bad_seed : self->no_setup;

    rh_label_show(self->fault, error ? error->message : NULL);
    gtk_widget_set_sensitive(self->start, error == NULL);
    gtk_widget_set_visible(self->clear_content, self->content != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->seats_group), seats > 1);
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        gtk_widget_set_visible(GTK_WIDGET(self->seat_rows[seat]), seat < seats);
    for (int i = 0; self->game->options[i].key; i++) {
        if (self->option_rows[i] && self->game->options[i].needs_company)
            gtk_widget_set_visible(self->option_rows[i], seats > 1);
    }
    /* To fit the rows that have come or gone. */
    gtk_window_set_default_size(GTK_WINDOW(self), WIDTH, -1);
}

static void option_changed(gpointer self)
{
    load_setup(self);
    update(self);
}

/* Again for each content, whose defaults the rows that were left alone then show. */
static void build_option_rows(RhNewGameDialog *self)
{
    load_setup(self);
    for (int i = 0; self->game->options[i].key; i++) {
        const RhOption *option = &self->game->options[i];

        if (!option->label || option->kind == RH_OPTION_TEXT)
            continue;
        if (self->option_rows[i])
            adw_preferences_group_remove(self->options_group, self->option_rows[i]);
        if (self->setup)
            self->options.values[i].number = self->setup->options.values[i].number;
        self->option_rows[i] = rh_option_row_new(&self->options, i, option_changed, self);
        adw_preferences_group_add(self->options_group, self->option_rows[i]);
    }
    update(self);
}

static void build_seat_rows(RhNewGameDialog *self)
{
    g_autoptr(GtkStringList) holders = gtk_string_list_new((const char *[]){_("Person"), NULL});

    for (const RhBot *const *bot = self->game->bots; *bot; bot++) {
        g_autofree char *name = g_strdup_printf(_("Bot: %s"), _((*bot)->label));

        gtk_string_list_append(holders, name);
    }
    for (int seat = 0; seat < RH_MAX_SEATS; seat++) {
        const RhBot *usual = rh_settings_get_bot(self->game, seat);
        guint selected = 0;

        for (guint i = 0; self->game->bots[i]; i++) {
            if (self->game->bots[i] == usual)
                selected = i + 1;
        }
        self->seat_rows[seat] =
            rh_choice_row_new(rh_audience_name(&(RhAudience){0}, seat), NULL, holders, selected);
        adw_preferences_group_add(self->seats_group, GTK_WIDGET(self->seat_rows[seat]));
    }
}

static RhNavigator *window_of(RhNewGameDialog *self)
{
    return RH_NAVIGATOR(gtk_window_get_transient_for(GTK_WINDOW(self)));
}

static const char *level_on_show(RhNewGameDialog *self)
{
    RhDocument *document = rh_navigator_get_document(window_of(self));

    return document ? rh_options_level(&rh_document_get_setup(document)->options) : NULL;
}

static void set_content(RhNewGameDialog *self, const char *text, const char *name)
{
    g_free(self->content);
    self->content = g_strdup(text);
    adw_action_row_set_subtitle(self->content_row, name);
    if (rh_levels_are_in_content(self->game->levels)) {
        if (self->level_row)
            adw_preferences_group_remove(self->options_group, self->level_row);
        self->level_row = rh_level_row_new(self->game, text, level_on_show(self), &self->options,
                                           option_changed, self);
        adw_preferences_group_add(self->options_group, self->level_row);
    }
    build_option_rows(self);
}

static void clear_content_cb(RhNewGameDialog *self)
{
    g_clear_pointer(&self->path, g_free);
    set_content(self, NULL,
                rh_game_listing(self->game).is_own_file ? _("An example, until you choose a file")
                                                        : _("Standard"));
}

static void use_file(RhNewGameDialog *self, const char *path, const char *text)
{
    g_autofree char *name = g_filename_display_basename(path);

    g_free(self->path);
    self->path =
        rh_levels_are_in_content(self->game->levels) || rh_game_listing(self->game).is_own_file
            ? g_strdup(path)
            : NULL;
    set_content(self, text, name);
}

static void load_content(gpointer self, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = rh_file_read_content(path, &error);

    if (text)
        use_file(self, path, text);
    else
        rh_show_error(self, _("Cannot Read That File"), error->message);
}

static void choose_content_cb(RhNewGameDialog *self)
{
    rh_ask_file(GTK_WIDGET(self), _(self->game->content->label), NULL, NULL, load_content);
}

static void start_cb(RhNewGameDialog *self)
{
    if (!gtk_widget_get_sensitive(self->start))
        return;

    RhNavigator *window = window_of(self);
    g_autoptr(RhSetup) setup = rh_setup_ref(self->setup);
    const int seats = rh_options_seats(&self->options);
    const guint64 seed = self->seed;
    const RhBot *bots[RH_MAX_SEATS] = {0};

    for (int seat = 0; seats > 1 && seat < seats; seat++) {
        const guint selected = adw_combo_row_get_selected(self->seat_rows[seat]);

        bots[seat] = selected > 0 ? self->game->bots[selected - 1] : NULL;
    }
    if (seats > 1)
        rh_settings_set_bots(self->game, bots, seats);
    if (rh_levels_allow_free_play(self->game->levels))
        rh_settings_set_options(self->game, &self->options);
    g_object_set_data_full(G_OBJECT(window), self->game->id, g_strdup(self->path), g_free);
    gtk_window_destroy(GTK_WINDOW(self));
    rh_launch(window, setup, seed, bots);
}

/* `text` is that of the file at `path`, or NULL for the standard content. */
static RhNewGameDialog *present_dialog(RhNavigator *window, const RhGame *game, const char *path,
                                       const char *text)
{
    RhNewGameDialog *self = g_object_new(RH_TYPE_NEW_GAME_DIALOG, "transient-for", window, "title",
                                         _(game->name), NULL);

    self->game = game;
    self->options = rh_settings_get_options(game);
    gtk_widget_set_visible(GTK_WIDGET(self->content_row), game->content != NULL);
    if (game->content)
        adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->content_row),
                                      _(game->content->label));
    build_seat_rows(self);
    if (text)
        use_file(self, path, text);
    else
        clear_content_cb(self);
    gtk_widget_set_visible(GTK_WIDGET(self->seed_row), rh_levels_use_seed(game->levels));
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(self->start);
    return self;
}

void rh_new_game_dialog_show(RhNavigator *window, const RhGame *game)
{
    const char *path = g_object_get_data(G_OBJECT(window), game->id);
    g_autoptr(GError) error = NULL;
    g_autofree char *text =
        path && g_file_test(path, G_FILE_TEST_EXISTS) ? rh_file_read_content(path, &error) : NULL;
    RhNewGameDialog *self = present_dialog(window, game, path, text);

    if (error)
        rh_show_error(GTK_WIDGET(self), _("Cannot Read That File"), error->message);
}

/* The game whose rules the text is meant to be, or else one that takes a file of levels; or NULL.
 */
static const RhGame *find_taker(const char *text)
{
    const RhGame *taker = NULL;

    for (const RhGame *const *game = rh_games(); *game; game++) {
        const RhListing listing = rh_game_listing(*game);

        if (listing.is_own_file && listing.is_own_file(text))
            return *game;
        if (!taker && rh_levels_are_in_content((*game)->levels))
            taker = *game;
    }
    return taker;
}

gboolean rh_new_game_dialog_offer_file(RhNavigator *window, const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);

    if (!g_str_has_suffix(lower, ".json") || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return FALSE;

    g_autofree char *text = rh_file_read_content(path, NULL);
    const RhGame *game = text ? find_taker(text) : NULL;

    if (game)
        present_dialog(window, game, path, text);
    return game != NULL;
}

static void rh_new_game_dialog_finalize(GObject *object)
{
    RhNewGameDialog *self = RH_NEW_GAME_DIALOG(object);

    g_clear_pointer(&self->setup, rh_setup_unref);
    g_clear_error(&self->no_setup);
    g_free(self->content);
    g_free(self->path);
    G_OBJECT_CLASS(rh_new_game_dialog_parent_class)->finalize(object);
}

static void rh_new_game_dialog_class_init(RhNewGameDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = rh_new_game_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("new-game-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhNewGameDialog, options_group);
    gtk_widget_class_bind_template_child(widget_class, RhNewGameDialog, seats_group);
    gtk_widget_class_bind_template_child(widget_class, RhNewGameDialog, seed_row);
    gtk_widget_class_bind_template_child(widget_class, RhNewGameDialog, content_row);
    gtk_widget_class_bind_template_child(widget_class, RhNewGameDialog, clear_content);
    gtk_widget_class_bind_template_child(widget_class, RhNewGameDialog, start);
    gtk_widget_class_bind_template_child(widget_class, RhNewGameDialog, fault);
    gtk_widget_class_bind_template_callback(widget_class, update);
    gtk_widget_class_bind_template_callback(widget_class, start_cb);
    gtk_widget_class_bind_template_callback(widget_class, choose_content_cb);
    gtk_widget_class_bind_template_callback(widget_class, clear_content_cb);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void rh_new_game_dialog_init(RhNewGameDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
