#include "app/launcher.h"

#include "app/home/level-results.h"
#include "app/library/summary-row.h"
#include "app/navigator.h"
#include "app/next-deal.h"
#include "app/progress/progress.h"
#include "app/services.h"
#include "app/settings.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "log/clock.h"
#include "log/head.h"
#include "log/variations.h"
#include "progress/counting.h"
#include "store/game-file.h"

enum { TELL_OF_WAIT_MS = 600 };

typedef struct {
    RhNavigator *window; /* weak */
    RhSetup *setup;
    guint64 seed;
    RhSeat seats[RH_MAX_SEATS];
    RhOccasion occasion;
    guint slow_source;
} Launch;

static void free_launch(Launch *launch)
{
    g_clear_handle_id(&launch->slow_source, g_source_remove);
    g_clear_weak_pointer(&launch->window);
    rh_setup_unref(launch->setup);
    g_free(launch);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Launch, free_launch)

static void report(RhNavigator *window, const GError *error)
{
    rh_navigator_present(window);
    rh_show_error(GTK_WIDGET(window), _("Cannot Start the Game"), error->message);
}

/* The launch's setup with its seed, and with a total to carry if the game has an option for one. */
static RhSetup *settle(const Launch *launch, int total)
{
    const RhSetup *setup = launch->setup;
    const char *key = rh_career_of(setup->game)->carried_option;
    RhOptions options = setup->options;

    if (!key && launch->seed == setup->seed)
        return rh_setup_ref(launch->setup);
    if (key)
        options.values[rh_options_find(&options, key)].number = total;
    return rh_setup_new_from_json(setup->game, launch->seed, &options, setup->content, NULL);
}

/* A game that carries no total under these options sets it back to 0. */
static gboolean carries_a_total(const Launch *launch)
{
    const char *key = rh_career_of(launch->setup->game)->carried_option;
    g_autoptr(RhSetup) trial = key ? settle(launch, 1) : NULL;

    return trial && trial->options.values[rh_options_find(&trial->options, key)].number != 0;
}

static void begin(const Launch *launch)
{
    const RhStanding *standing = rh_progress_standing();
    g_autoptr(RhSetup) setup =
        settle(launch, standing ? rh_standing_carried(standing, launch->setup->game) : 0);
    g_autoptr(GError) error = NULL;
    g_autofree char *occasion = rh_occasion_format(&launch->occasion);
    g_autoptr(RhDocument) document =
        rh_store_new_game(setup, launch->seats, rh_profile_get_id(rh_profile()), occasion, &error);

    if (!document) {
        report(launch->window, error);
        return;
    }
    rh_progress_adopt(document);
    rh_navigator_play(launch->window, document);
}

/* Takes the launch. A later one in the same window takes its place. */
static void begin_when_ready(Launch *launch)
{
    if (!rh_progress_standing() && carries_a_total(launch)) {
        g_signal_connect_swapped(rh_profile(), "changed", G_CALLBACK(begin_when_ready), launch);
        rh_profile_load(rh_profile());
        return;
    }
    g_signal_handlers_disconnect_by_data(rh_profile(), launch);
    if (launch->window && gtk_window_get_application(GTK_WINDOW(launch->window)) &&
        g_object_get_data(G_OBJECT(launch->window), "rh-latest-launch") == launch)
        begin(launch);
    free_launch(launch);
}

static void seed_taken_cb(guint64 seed, gpointer data)
{
    Launch *launch = data;

    launch->seed = seed;
    begin_when_ready(launch);
}

static void slow_cb(gpointer data)
{
    Launch *launch = data;

    launch->slow_source = 0;
    if (launch->window && gtk_widget_get_visible(GTK_WIDGET(launch->window)))
        rh_tell(GTK_WIDGET(launch->window), _("Looking for a deal that can be won…"));
}

/* Takes the launch. */
static void go_ahead(Launch *launch)
{
    g_object_set_data(G_OBJECT(launch->window), "rh-latest-launch", launch);
    if (launch->seed != RH_PICK_SEED) {
        begin_when_ready(launch);
        return;
    }
    launch->slow_source = g_timeout_add_once(TELL_OF_WAIT_MS, slow_cb, launch);
    rh_next_deal_take(launch->setup, seed_taken_cb, launch);
}

static void give_up(RhDocument *document)
{
    rh_document_stop_trying(document);
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
}

static void response_cb(GObject *dialog, const char *response)
{
    g_autoptr(Launch) launch = g_object_steal_data(dialog, "rh-launch");

    if (!launch || !launch->window || g_str_equal(response, "close"))
        return;

    RhDocument *document = rh_navigator_get_document(launch->window);

    if (document && g_str_equal(response, "give-up"))
        give_up(document);
    go_ahead(g_steal_pointer(&launch));
}

static gboolean is_in_progress(RhDocument *document)
{
    return document && !rh_document_is_main_finished(document) &&
           rh_head_can_undo(rh_document_head(document)) &&
           !rh_options_level(&rh_document_get_setup(document)->options);
}

static void launch_for(RhNavigator *window, RhSetup *setup, guint64 seed, const RhBot *const *bots,
                       const RhOccasion *occasion)
{
    Launch *launch = g_new0(Launch, 1);

    g_set_weak_pointer(&launch->window, window);
    launch->setup = rh_setup_ref(setup);
    launch->seed = seed;
    launch->occasion = *occasion;
    for (int seat = 0; seat < rh_options_seats(&setup->options); seat++) {
        const RhBot *bot = bots ? bots[seat] : rh_usual_holder(setup->game, seat);

        launch->seats[seat].bot = bot ? bot->name : NULL;
    }
    if (!is_in_progress(rh_navigator_get_document(window))) {
        go_ahead(launch);
        return;
    }

    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(window), _("Keep the Game in Progress?"),
        _("A kept game waits on the home page. One that you give up can still be studied.")));

    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "give-up", _("_Give It Up"),
                                     "keep", _("_Keep It"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "keep", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "keep");
    g_object_set_data_full(G_OBJECT(dialog), "rh-launch", launch, (GDestroyNotify)free_launch);
    g_signal_connect(dialog, "response", G_CALLBACK(response_cb), NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}

void rh_launch(gpointer widget, RhSetup *setup, guint64 seed, const RhBot *const *bots)
{
    launch_for(rh_navigator_of(widget), setup, seed, bots, &(RhOccasion){0});
}

static void launch_occasion(RhNavigator *window, const RhGame *game, const RhOccasion *occasion)
{
    const RhOptions usual = rh_settings_get_options(game);
    g_autoptr(GError) error = NULL;
    g_autoptr(RhSetup) setup = rh_occasion_set_up(game, occasion, &usual, &error);

    if (setup)
        launch_for(window, setup, rh_occasion_has_seed(occasion) ? setup->seed : RH_PICK_SEED, NULL,
                   occasion);
    else
        report(window, error);
}

void rh_launch_daily(gpointer widget, const RhGame *game, RhDay day)
{
    RhNavigator *window = rh_navigator_of(widget);
    GListModel *library = G_LIST_MODEL(rh_library());
    const guint64 seed = rh_daily_of(game, day).seed;

    for (guint i = 0; i < g_list_model_get_n_items(library); i++) {
        g_autoptr(RhSummary) summary = g_list_model_get_item(library, i);
        const RhSummaryInfo *info = rh_summary_get_info(summary);

        if (info->game == game && info->seed == seed && info->status == RH_STATUS_UNFINISHED) {
            rh_summary_open(summary, window);
            return;
        }
    }
    launch_occasion(window, game, &(RhOccasion){.day = day});
}

void rh_launch_mode(gpointer widget, const RhGame *game, const RhPlayMode *mode)
{
    RhNavigator *window = rh_navigator_of(widget);
    const RhStanding *standing = rh_progress_standing();
    const int won = standing ? rh_standing_mode_best(standing, game, mode) : 0;

    launch_occasion(window, game,
                    &(RhOccasion){.mode = mode,
                                  .rung = MIN(won + 1, mode->rung_count),
                                  .run = g_random_int_range(1, G_MAXINT32)});
}

/* A timed run goes on with what is left of its time, and its game cannot be kept for later. */
static void go_on_in_mode(RhNavigator *window, RhDocument *document, RhOccasion occasion)
{
    const int left =
        rh_occasion_seconds_left(&occasion, rh_clock_get_seconds(rh_document_clock(document)));

    if (left == 0) {
        rh_launch_mode(window, rh_document_get_game(document), occasion.mode);
        return;
    }
    if (is_in_progress(document))
        give_up(document);
    occasion.used = occasion.mode->run_seconds - left;
    launch_occasion(window, rh_document_get_game(document), &occasion);
}

static void launch_options(RhNavigator *window, const RhGame *game, const RhOptions *options,
                           guint64 seed, const RhBot *const *bots)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RhSetup) setup = rh_setup_new(game, 0, options, NULL, &error);

    if (setup)
        rh_launch(window, setup, seed, bots);
    else
        report(window, error);
}

static void launch_next_level(RhNavigator *window)
{
    const RhGame *game = g_object_steal_data(G_OBJECT(window), "rh-next-level-of");
    g_autoptr(RhLevelResults) results = rh_level_results_new(game);
    const RhLevel *next = rh_level_results_next(results, rh_game_courses(game));

    g_signal_handlers_disconnect_by_func(rh_profile(), launch_next_level, window);
    rh_launch_level(window, game, (next ? next : rh_game_courses(game)->levels)->id);
}

/* Which level is next depends on the ledger, which may still have to be read. */
static void launch_next_level_of(RhNavigator *window, const RhGame *game)
{
    g_object_set_data(G_OBJECT(window), "rh-next-level-of", (gpointer)game);
    if (rh_progress_standing()) {
        launch_next_level(window);
        return;
    }
    g_signal_connect_object(rh_profile(), "changed", G_CALLBACK(launch_next_level), window,
                            G_CONNECT_SWAPPED);
    rh_profile_load(rh_profile());
}

void rh_launch_usual(gpointer widget, const RhGame *game, guint64 seed)
{
    RhNavigator *window = rh_navigator_of(widget);

    if (!rh_levels_allow_free_play(game->levels)) {
        launch_next_level_of(window, game);
        return;
    }

    const RhOptions options = rh_settings_get_options(game);
    const RhBot *bots[RH_MAX_SEATS] = {0};

    for (int seat = 0; rh_options_seats(&options) > 1 && seat < RH_MAX_SEATS; seat++)
        bots[seat] = rh_settings_get_bot(game, seat);
    launch_options(window, game, &options, seed, bots);
}

void rh_launch_level(gpointer widget, const RhGame *game, const char *level_id)
{
    RhNavigator *window = rh_navigator_of(widget);
    RhOptions options = rh_options_default(game->options);
    g_autoptr(GError) error = NULL;

    if (rh_options_set(&options, RH_OPTION_LEVEL, level_id, &error))
        launch_options(window, game, &options, 0, NULL);
    else
        report(window, error);
}

static void launch_with_seats_of(RhNavigator *window, RhDocument *document, RhSetup *setup,
                                 guint64 seed, const RhOccasion *occasion)
{
    const RhBot *bots[RH_MAX_SEATS] = {0};

    for (int seat = 0; seat < rh_document_get_seat_count(document); seat++)
        bots[seat] = rh_document_get_bot(document, seat);
    launch_for(window, setup, seed, bots, occasion);
}

void rh_launch_restart(gpointer widget)
{
    RhNavigator *window = rh_navigator_of(widget);
    RhDocument *document = rh_navigator_get_document(window);
    RhSetup *setup = rh_document_get_setup(document);
    const RhOccasion occasion = rh_occasion_of(document);
    const RhBot *bots[RH_MAX_SEATS] = {0};

    /* Whoever restarts a game that only bots played wants to try it. */
    for (int seat = rh_player_seat(document) == RH_NO_SEAT;
         seat < rh_document_get_seat_count(document); seat++)
        bots[seat] = rh_document_get_bot(document, seat);
    launch_for(window, setup, setup->seed, bots, &occasion);
}

void rh_launch_another(gpointer widget)
{
    RhNavigator *window = rh_navigator_of(widget);
    RhDocument *document = rh_navigator_get_document(window);
    RhSetup *setup = rh_document_get_setup(document);
    const RhOccasion occasion = rh_occasion_of(document);

    if (occasion.mode) {
        go_on_in_mode(window, document, occasion);
        return;
    }
    if (rh_options_level(&setup->options) || occasion.day) {
        rh_launch_usual(window, setup->game, RH_PICK_SEED);
        return;
    }

    g_autoptr(RhSetup) next = rh_setup_without_chance(setup);

    launch_with_seats_of(window, document, next, RH_PICK_SEED, &(RhOccasion){0});
}
