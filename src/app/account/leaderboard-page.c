#include "app/account/board-picker.h"
#include "app/account/board-row.h"
#include "app/account/pages.h"
#include "app/account/service.h"
#include "app/progress/parts.h"
#include "app/widgets/helpers.h"
#include "engine/json.h"
#include "engine/language.h"
#include "games/registry.h"
#include "net/account/errands.h"
#include "net/address.h"

#define RH_TYPE_LEADERBOARD_PAGE (rh_leaderboard_page_get_type())
G_DECLARE_FINAL_TYPE(RhLeaderboardPage, rh_leaderboard_page, RH, LEADERBOARD_PAGE, AdwBin)

struct _RhLeaderboardPage {
    AdwBin parent_instance;

    AdwWindowTitle *title;
    GtkStack *stack;
    RhBoardPicker *picker;
    GtkWidget *invitation;
    GtkBox *body;
    RhAccountState state;
};

G_DEFINE_FINAL_TYPE(RhLeaderboardPage, rh_leaderboard_page, ADW_TYPE_BIN)

GtkWidget *rh_leaderboard_page_new(void)
{
    return g_object_new(RH_TYPE_LEADERBOARD_PAGE, NULL);
}

static void show_instead(RhLeaderboardPage *self, GtkWidget *widget)
{
    rh_widget_remove_children(GTK_WIDGET(self->body));
    gtk_box_append(self->body, widget);
}

/* A sentence, and a button beside it. */
static GtkWidget *new_card(const char *text, const char *label, const char *action,
                           const char *style)
{
    GtkWidget *card = g_object_new(GTK_TYPE_BOX, "spacing", 12, "css-classes",
                                   (const char *[]){"card", "padded", NULL}, NULL);
    GtkWidget *words = rh_label_new(text, NULL);
    GtkWidget *button = rh_action_button_new(label, action, style);

    gtk_widget_set_hexpand(words, TRUE);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(card), words);
    gtk_box_append(GTK_BOX(card), button);
    g_signal_connect(card, "realize", G_CALLBACK(rh_box_stack_when_narrow), NULL);
    return card;
}

static GtkWidget *new_call_to_play(const RhBoardChoice *choice, const char *text)
{
    g_autofree char *play = choice->day
                                ? g_strdup_printf("win.daily(('%s', '%s'))", choice->game->id,
                                                  rh_day_text(choice->day).text)
                                : g_strdup_printf("win.set-up('%s')", choice->game->id);

    return new_card(text, choice->day ? _("Play the Challenge") : _("Play…"), play, NULL);
}

static GtkWidget *new_game_row(const RhGame *game, int players)
{
    g_autofree char *count = g_strdup_printf(ngettext("%d player", "%d players", players), players);
    AdwActionRow *row = rh_action_row_new(_(game->name), count);

    adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
    g_object_set(row, "activatable", TRUE, "action-target", g_variant_new_string(game->id),
                 "action-name", "leaderboards.game", NULL);
    return GTK_WIDGET(row);
}

/* Under an empty list, so that nobody must search a hundred games for company. */
static void players_counted(gpointer box, gpointer data, const GError *error)
{
    JsonObject *counts = error ? NULL : rh_reply_get_object(((RhAccountQuestion *)data)->reply);
    GtkListBox *list = NULL;
    gint64 players = 0;

    for (const RhGame *const *game = rh_games(); counts && *game; game++) {
        if (!rh_json_get_int(counts, (*game)->id, 1, G_MAXINT, &players, NULL))
            continue;
        if (!list)
            list = rh_section_append(box, _("Games with results"));
        gtk_list_box_append(list, new_game_row(*game, (int)players));
    }
}

static void show_nobody(RhLeaderboardPage *self, const RhBoardChoice *choice)
{
    GtkWidget *others = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);

    show_instead(self, new_call_to_play(choice, _("Nobody has a result here yet.")));
    gtk_box_append(self->body, others);
    if (self->state == RH_ACCOUNT_SIGNED_IN)
        rh_account_ask(rh_account(), "GET", "api/leaderboard/players", FALSE, others,
                       players_counted);
}

static void show_rows(RhLeaderboardPage *self, const RhBoardChoice *choice, const GArray *rows)
{
    enum { SEEN_AT_A_GLANCE = 5 };
    guint own = 0;

    while (own < rows->len && !g_array_index(rows, RhBoardRow, own).is_you)
        own++;
    rh_widget_remove_children(GTK_WIDGET(self->body));
    if (own == rows->len)
        gtk_box_append(self->body, new_call_to_play(choice, _("You have no place here yet.")));
    else if (own >= SEEN_AT_A_GLANCE)
        gtk_list_box_append(rh_section_append(self->body, NULL),
                            rh_board_row_new(choice, &g_array_index(rows, RhBoardRow, own)));

    GtkListBox *list = rh_section_append(self->body, NULL);

    for (guint i = 0; i < rows->len; i++)
        gtk_list_box_append(list, rh_board_row_new(choice, &g_array_index(rows, RhBoardRow, i)));
    gtk_box_append(
        self->body,
        rh_label_new(_("The server has replayed each of these games, which proves that its "
                       "moves were legal and lead to its result. A replay cannot prove the "
                       "time, who played, or that the deal was new to them. A light bulb "
                       "marks games that record an undo or a hint."),
                     "caption dim-label"));
}

static void listed(gpointer owner, gpointer data, const GError *failure)
{
    RhLeaderboardPage *self = owner;
    const RhAccountQuestion *question = data;

    if (!gtk_widget_get_root(owner))
        return;

    const RhBoardChoice choice = rh_board_picker_get_choice(self->picker);
    g_autofree char *wanted = rh_leaderboard_path(&choice);
    g_autoptr(GArray) rows =
        failure ? NULL : rh_leaderboard_read(question->reply->json, choice.by_time);
    g_autoptr(GError) error = failure ? g_error_copy(failure) : NULL;

    if (!g_str_equal(wanted, question->path))
        return;
    if (!rows && !error)
        rh_login_reject_answer(&error);
    if (!rows)
        show_instead(self, new_card(error->message, _("Try Again"), "leaderboards.refresh", NULL));
    else if (rows->len == 0)
        show_nobody(self, &choice);
    else
        show_rows(self, &choice, rows);
    if (rows && choice.day)
        gtk_box_append(self->body,
                       rh_label_new(_("A day’s list takes only your first attempt, and closes once "
                                      "that day is over in every time zone."),
                                    "caption dim-label"));
}

static void ask_for_list(RhLeaderboardPage *self)
{
    const RhBoardChoice choice = rh_board_picker_get_choice(self->picker);
    g_autofree char *path = rh_leaderboard_path(&choice);

    if (self->state == RH_ACCOUNT_SIGNED_IN)
        rh_account_ask(rh_account(), "GET", path, FALSE, self, listed);
}

static void load(RhLeaderboardPage *self)
{
    show_instead(self, g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, "height-request", 32,
                                    "margin-top", 24, "margin-bottom", 24, NULL));
    ask_for_list(self);
}

static void account_told(gpointer owner, gpointer question, const GError *error)
{
    if (!error && gtk_widget_get_root(owner))
        gtk_widget_set_visible(RH_LEADERBOARD_PAGE(owner)->invitation,
                               !rh_account_answer_has_joined(question));
}

static void refresh(RhLeaderboardPage *self)
{
    if (self->state == RH_ACCOUNT_SIGNED_IN)
        rh_account_ask(rh_account(), "GET", "api/account", FALSE, self, account_told);
    load(self);
}

static void show_state(RhLeaderboardPage *self)
{
    const RhAccountStatus status = rh_account_get_status(rh_account());
    const gboolean signed_out = status.state == RH_ACCOUNT_SIGNED_OUT;
    g_autofree char *server = signed_out ? g_strdup("") : rh_address_describe(status.address);

    self->state = status.state;
    adw_window_title_set_subtitle(self->title, server);
    gtk_stack_set_visible_child_name(self->stack, signed_out ? "signed-out" : "boards");
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "leaderboards.refresh", !signed_out);
    refresh(self);
}

static void account_changed_cb(RhLeaderboardPage *self)
{
    if (rh_account_get_status(rh_account()).state != self->state)
        show_state(self);
}

static void synced_cb(RhLeaderboardPage *self, const RhSyncReport *report)
{
    if (report->results_sent + report->games_sent + report->deletions_sent > 0)
        ask_for_list(self);
}

static void joined(gpointer owner, gpointer question, const GError *error)
{
    if (!gtk_widget_get_root(owner))
        return;
    if (error)
        rh_show_error(owner, _("Cannot Change That"), error->message);
    else
        refresh(owner);
}

static void join_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    if (RH_LEADERBOARD_PAGE(widget)->state == RH_ACCOUNT_SIGNED_IN)
        rh_account_ask(rh_account(), "POST", "api/leaderboard/opt-in", FALSE, widget, joined);
}

static void refresh_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    refresh(RH_LEADERBOARD_PAGE(widget));
}

static void game_action(GtkWidget *widget, const char *name, GVariant *id)
{
    gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
    rh_board_picker_choose_game(RH_LEADERBOARD_PAGE(widget)->picker,
                                rh_games_find(g_variant_get_string(id, NULL), NULL));
}

static GtkWidget *new_boards(RhLeaderboardPage *self)
{
    GtkBox *column = NULL;
    GtkWidget *boards = rh_column_new(&column);

    self->picker = rh_board_picker_new();
    self->invitation =
        new_card(_("You are not on the leaderboards. If you take part, others on this "
                   "server see your name and best results, and can replay those games."),
                 _("Take Part"), "leaderboards.join", "suggested-action");
    gtk_widget_set_visible(self->invitation, FALSE);
    self->body = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
    gtk_box_append(column, self->invitation);
    gtk_box_append(column, GTK_WIDGET(self->picker));
    gtk_box_append(column, GTK_WIDGET(self->body));
    g_signal_connect_object(self->picker, "chosen", G_CALLBACK(load), self, G_CONNECT_SWAPPED);
    return boards;
}

static GtkWidget *new_signed_out(void)
{
    GtkWidget *button = rh_action_button_new(_("Sign In…"), "app.account", "suggested-action");

    gtk_widget_add_css_class(button, "pill");
    gtk_widget_set_halign(button, GTK_ALIGN_CENTER);
    return g_object_new(
        ADW_TYPE_STATUS_PAGE, "icon-name", "system-users-symbolic", "title",
        _("Compare Your Results"), "description",
        _("Sign in to a server to see the best times and scores of its players, and to "
          "study their games. Yours appear only if you choose."),
        "child", button, NULL);
}

static void rh_leaderboard_page_class_init(RhLeaderboardPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_install_action(widget_class, "leaderboards.game", "s", game_action);
    gtk_widget_class_install_action(widget_class, "leaderboards.join", NULL, join_action);
    gtk_widget_class_install_action(widget_class, "leaderboards.refresh", NULL, refresh_action);
}

static void rh_leaderboard_page_init(RhLeaderboardPage *self)
{
    self->title = ADW_WINDOW_TITLE(adw_window_title_new(_("Leaderboards"), NULL));
    self->stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
    gtk_stack_add_named(self->stack, new_boards(self), "boards");
    gtk_stack_add_named(self->stack, new_signed_out(), "signed-out");
    adw_bin_set_child(ADW_BIN(self),
                      rh_page_new(GTK_WIDGET(self->title),
                                  rh_icon_button_new("view-refresh-symbolic", _("Refresh"),
                                                     "leaderboards.refresh"),
                                  GTK_WIDGET(self->stack)));
    show_state(self);
    g_signal_connect_object(rh_account(), "changed", G_CALLBACK(account_changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(rh_syncer(), "synced", G_CALLBACK(synced_cb), self, G_CONNECT_SWAPPED);
}
