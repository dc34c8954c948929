#include "cli/command.h"
#include "cli/online/table-talk.h"
#include "cli/output.h"
#include "engine/language.h"
#include "games/registry.h"
#include "net/table-requests.h"
#include "progress/profile.h"

typedef struct {
    char *name;
    char *bot;
    char *bot_seconds;
    gboolean watch;
    gboolean json;
    gboolean unsaved;
} Wishes;

static void clear_wishes(Wishes *wishes)
{
    g_free(wishes->name);
    g_free(wishes->bot);
    g_free(wishes->bot_seconds);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Wishes, clear_wishes)

static gboolean read_player(const Wishes *wishes, const RhLobbyView *lobby, RhSeating *player,
                            GError **error)
{
    if (!wishes->bot)
        return TRUE;

    g_autoptr(RhSetup) setup = rh_setup_new(lobby->game, 0, &lobby->options, NULL, error);
    g_autofree char *assignment = g_strconcat("0=", wishes->bot, NULL);

    return setup &&
           rh_seating_read(player, setup, (char *[]){assignment, NULL}, wishes->bot_seconds, error);
}

static gboolean is_gone(RhTicket *ticket)
{
    g_autoptr(GPtrArray) one = g_ptr_array_new();
    RhGlance glance;

    g_ptr_array_add(one, ticket);
    return rh_table_glance(ticket->address, one, &glance, NULL, NULL) &&
           glance.result == RH_GLANCE_GONE;
}

/* The seat that this name had at the table, unless another terminal is playing it. */
static RhTicket *find_old_seat(const RhTicket *wish, const char *folder, RhLockedFile **claim)
{
    g_autoptr(GPtrArray) tickets = rh_tickets_read(folder);

    for (guint i = 0; i < tickets->len; i++) {
        RhTicket *ticket = tickets->pdata[i];

        if (!g_str_equal(ticket->address, wish->address) ||
            !g_str_equal(ticket->code.text, wish->code.text) ||
            !g_str_equal(ticket->name, wish->name))
            continue;
        if (is_gone(ticket))
            rh_ticket_discard(ticket, folder);
        else if ((*claim = rh_ticket_claim(ticket, folder)))
            return rh_ticket_ref(ticket);
    }
    return NULL;
}

static RhTicket *take_seat(const RhTicket *wish, const char *folder, RhLockedFile **claim,
                           GError **error)
{
    RhTicket *ticket = find_old_seat(wish, folder, claim);
    g_autoptr(GError) fault = NULL;

    if (ticket)
        return ticket;
    ticket = rh_table_join(wish, FALSE, NULL, &fault);
    if (g_error_matches(fault, RH_TABLE_ERROR, RH_TABLE_ERROR_NO_SEAT))
        rh_fail(error, RH_ERROR_INVALID, "%s %s", fault->message, _("Add --watch to look on."));
    else if (fault)
        g_propagate_error(error, g_steal_pointer(&fault));
    else if (!(*claim = rh_ticket_keep(ticket, folder, &fault)))
        rh_print_error(
            _("The seat will be lost if this program ends, as its token cannot be saved: %s"),
            fault->message);
    return ticket;
}

/* Only a person's game counts in their statistics. */
static gboolean save(const Wishes *wishes, const RhTicket *ticket, RhLibrary *library,
                     GError **error)
{
    g_autoptr(RhProfile) profile = rh_profile_new(rh_games(), library);
    const char *whose = wishes->json || wishes->bot ? NULL : rh_profile_get_id(profile);
    g_autofree char *path = rh_table_fetch_log(ticket->address, ticket, whose,
                                               rh_library_get_folder(library), NULL, error);

    if (!path) {
        g_prefix_error(error, "%s ", _("The game is not saved yet: run the same command again."));
        return FALSE;
    }
    if (!wishes->json)
        rh_print_line(_("The game is saved in %s"), path);
    return TRUE;
}

static gboolean stay(const Wishes *wishes, const RhTicket *wish, const RhSeating *player,
                     GError **error)
{
    g_autoptr(RhLibrary) library = rh_library_new(rh_games(), NULL, NULL);
    g_autofree char *data = g_path_get_dirname(rh_library_get_folder(library));
    g_autofree char *folder = g_build_filename(data, "terminal-seats", NULL);
    g_autoptr(RhLockedFile) claim = NULL;
    g_autoptr(RhTicket) ticket = wishes->watch ? rh_table_join(wish, TRUE, NULL, error)
                                               : take_seat(wish, folder, &claim, error);

    if (!ticket)
        return FALSE;

    g_autoptr(RhVisit) visit = rh_visit_new(ticket, wishes->json, wishes->json || wishes->bot);

    rh_table_talk_hold(visit, player);

    const gboolean over = rh_client_get_status(visit->client)->finished;
    const gboolean seated = visit->state->seat != RH_NO_SEAT;

    if (over && seated && !wishes->unsaved && !save(wishes, ticket, library, error))
        return FALSE;
    if (over || visit->left || visit->state->gone)
        rh_ticket_discard(ticket, folder);
    else if (claim && seated && !wishes->json)
        rh_print_line(_("Your seat is kept. The same command brings you back."));
    return over || visit->left || !rh_visit_get_fault(visit) ||
           rh_fail(error, RH_ERROR_INVALID, "%s", rh_visit_get_fault(visit));
}

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    g_auto(Wishes) wishes = {0};
    const GOptionEntry entries[] = {
        RH_ENTRY("name", &wishes.name, N_("What the others call you"), N_("NAME")),
        RH_ENTRY("bot", &wishes.bot, N_("Let this bot play the seat"), N_("NAME")),
        RH_ENTRY("bot-seconds", &wishes.bot_seconds,
                 N_("An outside bot’s time for each answer (default: 5)"), "S"),
        RH_FLAG_ENTRY("watch", &wishes.watch, N_("Look on, and take no seat")),
        RH_FLAG_ENTRY("no-save", &wishes.unsaved, N_("Save nothing")),
        {0},
    };
    g_auto(GStrv) operands = rh_command_parse(self, arguments, entries, &wishes.json, error);

    if (!operands)
        return FALSE;
    if (wishes.watch && wishes.bot)
        return rh_fail(error, RH_ERROR_USAGE, _("Give --watch or --bot, not both."));

    g_autofree char *name = g_strstrip(g_utf8_make_valid(wishes.name ? wishes.name : "", -1));
    RhTicket wish = {.name = name};
    g_autofree char *address = wish.address = rh_table_place_read(operands[0], &wish.code, error);
    RhLobbyView lobby;
    g_auto(RhSeating) player = {0};

    if (!address || !rh_table_look(&wish, &lobby, NULL, error) ||
        !read_player(&wishes, &lobby, &player, error))
        return FALSE;
    wish.game = (char *)lobby.game->id;
    return stay(&wishes, &wish, &player, error);
}

const RhCommand rh_join_command = {
    .name = "join",
    .operands = "URL",
    .summary = N_("Take a seat at an online table, as a person or as a bot"),
    .details =
        N_("URL is the table’s link. It reads and prints what “play” does, and comes back after\n"
           "any break. The same command and name take the seat again later.\n"
           "A bot is one of the game’s, or exec:COMMAND for an outside program."),
    .run = run,
};
