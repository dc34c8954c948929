#include "app/account/board-row.h"

#include "app/account/service.h"
#include "app/navigator.h"
#include "app/widgets/helpers.h"
#include "engine/bidi.h"
#include "engine/language.h"
#include "engine/levels.h"
#include "net/account/errands.h"

G_GNUC_PRINTF(2, 3) static void add_part(GString *line, const char *format, ...)
{
    va_list arguments;

    if (line->len > 0)
        g_string_append(line, " · ");
    va_start(arguments, format);
    g_string_append_vprintf(line, format, arguments);
    va_end(arguments);
}

/* With its name, unless it is worded to stand alone. */
static void add_option(GString *line, const RhOption *option, int value)
{
    g_autofree char *phrase = rh_option_describe(option, value);

    if (phrase && (option->describe || option->kind == RH_OPTION_NUMBER))
        add_part(line, "%s", phrase);
    else if (phrase)
        add_part(line, _("%1$s: %2$s"), _(option->label), phrase);
}

char *rh_board_describe_options(const RhGame *game, const char *words)
{
    g_auto(GStrv) assignments = rh_text_words(words);
    RhOptions options = rh_options_default(game->options);
    GString *line = g_string_new(NULL);

    for (char **each = assignments; *each; each++)
        rh_options_assign(&options, *each, NULL);

    const RhLevel *level = rh_levels_find(game->levels, rh_options_level(&options), NULL);

    if (level)
        add_part(line, "%s", _(level->title));
    for (int i = 0; game->options[i].key; i++) {
        const RhOption *option = &game->options[i];

        if (option->label && option->kind != RH_OPTION_TEXT &&
            options.values[i].number != option->fallback)
            add_option(line, option, options.values[i].number);
    }
    return g_string_free(line, FALSE);
}

static char *describe_help(const RhBoardRow *row)
{
    GString *line = g_string_new(NULL);

    if (row->undos > 0)
        add_part(line, ngettext("%d undo", "%d undos", row->undos), row->undos);
    if (row->hints > 0)
        add_part(line, ngettext("%d hint", "%d hints", row->hints), row->hints);
    return g_string_free(line, FALSE);
}

static void fetched(gpointer row, gpointer data, const GError *failure)
{
    const RhAccountQuestion *question = data;
    g_autoptr(GError) error = failure ? g_error_copy(failure) : NULL;
    g_autofree char *path =
        error ? NULL
              : rh_leaderboard_keep_game(question->reply->bytes, g_object_get_data(row, "rh-title"),
                                         &error);

    if (!gtk_widget_get_root(row))
        return;
    if (path)
        rh_navigator_open(rh_navigator_of(row), path, TRUE);
    else
        rh_show_error(row, _("Cannot Open the Game"), error->message);
}

static void activated_cb(GObject *row)
{
    const char *path = g_object_get_data(row, "rh-path");

    if (!path)
        rh_toast(GTK_WIDGET(row),
                 _("This game opens once you have played the challenge, or its day is over."));
    else if (rh_account_get_status(rh_account()).state == RH_ACCOUNT_SIGNED_IN)
        rh_account_ask(rh_account(), "GET", path, TRUE, row, fetched);
}

static GtkWidget *new_figure(const char *text, const char *style)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "css-classes",
                        (const char *[]){"numeric", style, NULL}, NULL);
}

static char *format_measure(const RhBoardChoice *choice, const RhBoardRow *row)
{
    if (!choice->by_time)
        return rh_format_score(row->score);
    if (row->seconds < 0)
        return g_strdup(choice->day ? _("Goal missed") : _("No win"));
    return rh_format_duration((guint)row->seconds);
}

static GtkWidget *new_help_mark(const char *help)
{
    GtkWidget *mark = g_object_new(GTK_TYPE_IMAGE, "icon-name", "rh-hint-symbolic", "tooltip-text",
                                   _("Played with undo or hints"), NULL);

    gtk_widget_add_css_class(mark, "warning");
    gtk_accessible_update_property(GTK_ACCESSIBLE(mark), GTK_ACCESSIBLE_PROPERTY_LABEL, help, -1);
    return mark;
}

GtkWidget *rh_board_row_new(const RhBoardChoice *choice, const RhBoardRow *row)
{
    g_autofree char *name = rh_bidi_isolate(row->name);
    g_autofree char *title = row->is_you ? g_strdup_printf(_("%s (you)"), name) : g_strdup(name);
    g_autofree char *place = row->place ? g_strdup_printf("%d", row->place) : g_strdup("–");
    g_autofree char *measure = format_measure(choice, row);
    g_autofree char *help = describe_help(row);
    g_autofree char *options = rh_board_describe_options(choice->game, row->options);
    g_autoptr(GString) detail = g_string_new(choice->day ? "" : options);

    if (*help)
        add_part(detail, "%s", help);

    AdwActionRow *line = rh_action_row_new(title, detail->str);
    GtkWidget *number = new_figure(place, row->is_you ? "accent" : "dim-label");
    /* Translators: a place on a leaderboard, a name, and a time or a score. */
    g_autofree char *spoken = g_strdup_printf(_("Place %1$s: %2$s, %3$s"), place, title, measure);

    gtk_label_set_width_chars(GTK_LABEL(number), 3);
    gtk_widget_add_css_class(number, "title-4");
    adw_action_row_add_prefix(line, number);
    if (*help)
        adw_action_row_add_suffix(line, new_help_mark(help));
    adw_action_row_add_suffix(line, new_figure(measure, "heading"));
    adw_action_row_add_suffix(line, gtk_image_new_from_icon_name(row->game_path
                                                                     ? "go-next-symbolic"
                                                                     : "changes-prevent-symbolic"));
    g_object_set(line, "activatable", TRUE, "tooltip-text",
                 row->game_path ? _("Open This Game in Study") : NULL, NULL);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(line), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(line), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
    g_object_set_data_full(G_OBJECT(line), "rh-path", g_strdup(row->game_path), g_free);
    /* Translators: the title of a game from a leaderboard: a game and a player. */
    g_object_set_data_full(G_OBJECT(line), "rh-title",
                           g_strdup_printf(_("%1$s by %2$s"), _(choice->game->name), row->name),
                           g_free);
    g_signal_connect(line, "activated", G_CALLBACK(activated_cb), NULL);
    return GTK_WIDGET(line);
}
