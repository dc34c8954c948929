#include "cli/dialogue.h"

#include "cli/output.h"
#include "cli/protocol.h"
#include "engine/language.h"
#include "log/cursor.h"
#include "log/head.h"
#include "log/labels.h"
#include "session/jobs.h"

/* More legal actions than this are listed only on request. */
enum { FEW_ACTIONS = 12 };

/* ---- JSON ---- */

static void show_json(RhDocument *document, int viewer, guint from)
{
    g_autofree char *line = rh_protocol_line(document, viewer, from);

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

static void print_choices(RhDocument *document, int viewer)
{
    g_auto(GStrv) legal = rh_protocol_legal(document);
    g_autofree char *list = g_strjoinv(" | ", legal);
    const guint count = g_strv_length(legal);

    if (rh_document_get_seat_count(document) > 1)
        rh_print_line(_("%s is to act."),
                      rh_audience_name(rh_document_get_audience(document), viewer));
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

static void show_text(RhDocument *document, int viewer, guint from)
{
    const RhGame *game = rh_document_get_game(document);
    const RhAudience *audience = rh_document_get_audience(document);
    RhEventLog *log = rh_document_get_log(document);
    g_autoptr(RhState) view = rh_game_view(rh_document_get_game(document),
                                           rh_head_get_state(rh_document_head(document)), viewer);
    g_autoptr(GString) board = g_string_new(NULL);
    RhRemark remark;

    for (guint i = from; i < rh_event_log_get_length(log); i++) {
        rh_event_log_narrate(log, i, viewer, &remark);

        g_autofree char *bullet = g_strdup_printf("%*s· ", rh_remark_indent(&remark), "");

        print_remark(bullet, &remark);
    }
    game->terminal->describe(view, audience, board);
    rh_print_blank_line();
    rh_print_block(board->str);
    rh_print_blank_line();
    remark = (RhRemark){0};
    if (rh_head_is_given_up(rh_document_head(document))) {
        rh_print_line(_("The game was given up."));
    } else if (rh_head_is_finished(rh_document_head(document))) {
        game->wording->result(view, audience, &remark);
        print_remark("", &remark);
    } else {
        if (game->wording->coach && game->wording->coach(view, &remark))
            print_remark("", &remark);
        print_choices(document, viewer);
    }
}

static void refuse_text(const RhRefusal *why)
{
    rh_print_error("%s (%s)", why->message, why->code);
}

static void print_help(RhDocument *document)
{
    g_auto(GStrv) legal = rh_protocol_legal(document);

    for (char **text = legal; *text; text++)
        rh_print_line("  %s", *text);
    rh_print_line(_("At any time: %s"),
                  "undo | redo | restart | give-up | quit | hint | blocked | help");
}

static void print_hint(RhDocument *document, int *grade)
{
    const RhSetup *setup = rh_document_get_setup(document);
    g_autoptr(RhState) state =
        rh_game_view(rh_document_get_game(document), rh_head_get_state(rh_document_head(document)),
                     RH_ALL_SEEING);
    RhSearch search = {.rng = rh_rng_derived(setup->seed, rh_hint_job.purpose), .grade = *grade};
    g_auto(RhAnswer) hint = {0};

    if (!rh_head_is_finished(rh_document_head(document)))
        rh_hint_job.run(setup, state, &search, rh_hint_job.data, &hint);
    if (hint.actions.len == 0 && !hint.reason.title[0]) {
        rh_print_line(_("There is no hint."));
        return;
    }
    rh_document_record_help(document, RH_HELP_HINT);
    print_remark("", &hint.reason);
    if (hint.reason.has_more) {
        rh_print_line(_("Type “hint” again for the next step."));
        ++*grade;
    }
    memcpy(state, rh_head_get_state(rh_document_head(document)), setup->game->state_size);
    for (guint i = 0; i < hint.actions.len; i++) {
        g_autofree char *text = rh_game_format_action(setup->game, state, &hint.actions.items[i]);

        if (!rh_game_play(setup->game, state, &hint.actions.items[i], NULL, NULL))
            break;
        rh_print_line("  %s", text);
    }
}

static void print_blocked(RhDocument *document)
{
    g_autoptr(RhState) view =
        rh_game_view(rh_document_get_game(document), rh_head_get_state(rh_document_head(document)),
                     rh_head_get_viewer(rh_document_head(document)));
    g_autoptr(GArray) remarks = rh_remarks_new();

    rh_document_get_game(document)->wording->blocked(view, rh_document_get_audience(document),
                                                     remarks);
    for (guint i = 0; i < remarks->len; i++)
        print_remark("· ", &g_array_index(remarks, RhRemark, i));
    if (remarks->len == 0)
        rh_print_line(_("Nothing is blocked."));
}

gboolean rh_text_dialogue_inform(RhDocument *document, const char *line, int *hint_grade)
{
    if (g_str_equal(line, "help") || g_str_equal(line, "?"))
        print_help(document);
    else if (g_str_equal(line, "hint"))
        print_hint(document, hint_grade);
    else if (g_str_equal(line, "blocked"))
        print_blocked(document);
    else
        return FALSE;
    return TRUE;
}

const RhDialogue rh_text_dialogue = {show_text, refuse_text};
