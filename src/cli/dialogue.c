#include "cli/dialogue.h"

#include "cli/narrator.h"
#include "cli/output.h"
#include "cli/protocol.h"
#include "cli/replies.h"
#include "engine/language.h"
#include "session/messages.h"

/* More legal actions than this are listed only on request. */
enum { FEW_ACTIONS = 12 };

/* ---- JSON ---- */

static void show_json(RhClient *client, guint from)
{
    g_autofree char *line = rh_protocol_line(client, from);

    rh_print_json_line(line);
}

static void refuse_json(const RhRefusal *why)
{
    g_autoptr(JsonObject) line = json_object_new();

    json_object_set_string_member(line, "error", why->code);
    json_object_set_string_member(line, "message", why->message);
    rh_print_json(line);
}

const RhDialogue rh_json_dialogue = {show_json, refuse_json};

/* ---- Text ---- */

static void print_remark(const char *prefix, const RhRemark *remark)
{
    g_autofree char *sentence = rh_remark_to_sentence(remark);

    rh_print_line("%s%s", prefix, sentence);
}

static void print_choices(RhClient *client)
{
    g_auto(GStrv) legal = rh_protocol_legal(client);
    g_autofree char *list = g_strjoinv(" | ", legal);
    const guint count = g_strv_length(legal);

    if (rh_client_get_status(client)->outcome.seats > 1)
        rh_print_line(_("%s is to act."), rh_audience_name(rh_client_get_audience(client),
                                                           rh_client_get_status(client)->to_act));
    if (!rh_client_get_status(client)->may_act)
        return;
    if (count == 0)
        rh_print_line(_("No action is legal. Type “blocked” for the reason, or “undo”."));
    else if (count <= FEW_ACTIONS)
        rh_print_line(_("Choose: %s"), list);
    else
        rh_print_line(ngettext("There is %1$u action, such as “%2$s”. Type “help” for the list.",
                               "There are %1$u actions, such as “%2$s”. Type “help” for the list.",
                               count),
                      count, legal[0]);
}

void rh_text_dialogue_tell(RhClient *client, guint from)
{
    g_auto(RhNarrator) narrator = rh_narrator_new(rh_client_get_log(client), RH_ALL_SEEING, from);

    while (rh_narrator_next(&narrator)) {
        g_autofree char *bullet = g_strdup_printf("%*s· ", rh_remark_indent(&narrator.remark), "");

        print_remark(bullet, &narrator.remark);
    }
}

static void show_text(RhClient *client, guint from)
{
    const RhGame *game = rh_client_get_setup(client)->game;
    const RhAudience *audience = rh_client_get_audience(client);
    const RhGameStatus *status = rh_client_get_status(client);
    const RhState *view = rh_client_get_view(client);
    g_autoptr(GString) board = g_string_new(NULL);
    RhRemark remark = {0};

    rh_text_dialogue_tell(client, from);
    game->terminal->describe(view, audience, board);
    rh_print_blank_line();
    rh_print_block(board->str);
    rh_print_blank_line();
    if (status->given_up) {
        rh_print_line(_("The game was given up."));
    } else if (status->finished) {
        game->wording->result(view, audience, &remark);
        print_remark("", &remark);
    } else {
        if (game->wording->coach && game->wording->coach(view, &remark))
            print_remark("", &remark);
        print_choices(client);
    }
}

static void refuse_text(const RhRefusal *why)
{
    rh_print_error("%s (%s)", why->message, why->code);
}

static void print_help(RhClient *client)
{
    g_auto(GStrv) legal = rh_protocol_legal(client);

    for (char **text = legal; *text; text++)
        rh_print_line("  %s", *text);
    rh_print_line(_("At any time: %s"),
                  "undo | redo | restart | give-up | quit | hint | blocked | help");
}

static void print_plan(RhClient *client, const RhActions *plan)
{
    const RhGame *game = rh_client_get_setup(client)->game;
    g_autoptr(RhState) state = rh_message_imagine(game, rh_client_get_view(client));
    g_autoptr(JsonArray) texts = rh_message_write_line(game, state, plan->items, plan->len);

    for (guint i = 0; i < json_array_get_length(texts); i++)
        rh_print_line("  %s", json_array_get_string_element(texts, i));
}

static void print_hint(RhClient *client, int *grade)
{
    g_autoptr(GAsyncResult) reply = NULL;
    g_auto(RhActions) plan = {0};
    RhRemark reason = {0};

    rh_client_ask_hint(client, *grade, NULL, rh_reply_cb, &reply);
    if (!rh_client_hint_finish(rh_reply_wait(&reply), &plan, &reason) ||
        (plan.len == 0 && !reason.title[0])) {
        rh_print_line(_("There is no hint."));
        return;
    }
    print_remark("", &reason);
    if (reason.has_more) {
        rh_print_line(_("Type “hint” again for the next step."));
        ++*grade;
    }
    print_plan(client, &plan);
}

static void print_blocked(RhClient *client)
{
    g_autoptr(GArray) remarks = rh_remarks_new();

    rh_client_get_setup(client)->game->wording->blocked(rh_client_get_view(client),
                                                        rh_client_get_audience(client), remarks);
    for (guint i = 0; i < remarks->len; i++)
        print_remark("· ", &g_array_index(remarks, RhRemark, i));
    if (remarks->len == 0)
        rh_print_line(_("Nothing is blocked."));
}

gboolean rh_text_dialogue_inform(RhClient *client, const char *line, int *hint_grade)
{
    if (g_str_equal(line, "help") || g_str_equal(line, "?"))
        print_help(client);
    else if (g_str_equal(line, "hint"))
        print_hint(client, hint_grade);
    else if (g_str_equal(line, "blocked"))
        print_blocked(client);
    else
        return FALSE;
    return TRUE;
}

const RhDialogue rh_text_dialogue = {show_text, refuse_text};
