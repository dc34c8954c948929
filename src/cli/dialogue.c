#include "cli/dialogue.h"

#include "cli/output.h"

#include <glib/gi18n.h>

/* More legal actions than this are listed only on request. */
enum { FEW_ACTIONS = 12 };

static GStrv list_legal(RhDocument *document)
{
    RhEngine *engine = rh_document_get_engine(document);
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    g_auto(RhActions) legal = {0};

    if (!rh_document_is_finished(document))
        rh_engine_legal(engine, &legal);
    for (guint i = 0; i < legal.len; i++) {
        g_autofree char *text = rh_game_format_action(rh_engine_get_game(engine),
                                                      rh_engine_get_state(engine), &legal.items[i]);

        g_strv_builder_add(texts, text);
    }
    return g_strv_builder_end(texts);
}

/* ---- JSON ---- */

static JsonArray *events_to_json(RhDocument *document, int viewer, guint from)
{
    const RhSetup *setup = rh_document_get_setup(document);
    const RhAudience *audience = rh_document_get_audience(document);
    RhEventLog *log = rh_document_get_log(document);
    g_autoptr(RhState) state = rh_event_log_state_at(log, from);
    JsonArray *events = json_array_new();

    for (guint i = from; i < rh_event_log_get_length(log); i++) {
        const RhEvent *event = rh_event_log_get_event(log, i);

        json_array_add_object_element(events,
                                      rh_json_from_event(setup, state, event, viewer, audience));
        setup->game->fold(state, event);
    }
    return events;
}

static void show_json(RhDocument *document, int viewer, guint from)
{
    RhEngine *engine = rh_document_get_engine(document);
    RhOutcome outcome = rh_document_get_outcome(document);
    g_autoptr(RhState) view = rh_engine_view(engine, viewer);
    g_autoptr(JsonObject) line = json_object_new();
    g_auto(GStrv) legal = list_legal(document);

    outcome.over = rh_document_is_finished(document);
    if (outcome.over)
        json_object_set_null_member(line, "seat");
    else
        json_object_set_int_member(line, "seat", rh_engine_to_act(engine));
    json_object_set_array_member(line, "legal", rh_json_from_strv(legal));
    rh_json_set_outcome(line, &outcome);
    json_object_set_array_member(line, "events", events_to_json(document, viewer, from));
    json_object_set_object_member(line, "view", rh_engine_get_game(engine)->view_to_json(view));
    rh_print_json(line);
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
    g_auto(GStrv) legal = list_legal(document);
    g_autofree char *list = g_strjoinv(" | ", legal);
    const guint count = g_strv_length(legal);

    if (rh_document_get_seat_count(document) > 1)
        rh_print_line(_("%s is to act."),
                      rh_audience_name(rh_document_get_audience(document), viewer));
    if (count <= FEW_ACTIONS)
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
    g_autoptr(RhState) view = rh_engine_view(rh_document_get_engine(document), viewer);
    g_autoptr(GString) board = g_string_new(NULL);
    RhRemark remark;

    for (guint i = from; i < rh_event_log_get_length(log); i++) {
        rh_event_log_narrate(log, i, viewer, &remark);
        print_remark("· ", &remark);
    }
    game->describe(view, audience, board);
    rh_print_blank_line();
    rh_print_block(board->str);
    rh_print_blank_line();
    remark = (RhRemark){0};
    if (rh_document_is_given_up(document)) {
        rh_print_line(_("The game was given up."));
    } else if (rh_document_is_finished(document)) {
        game->result(view, audience, &remark);
        print_remark("", &remark);
    } else {
        if (game->coach && game->coach(view, &remark))
            print_remark("", &remark);
        print_choices(document, viewer);
    }
}

static void refuse_text(const RhRefusal *why)
{
    rh_print_error("%s (%s)", why->message, why->code);
}

void rh_text_dialogue_help(RhDocument *document)
{
    g_auto(GStrv) legal = list_legal(document);

    for (char **text = legal; *text; text++)
        rh_print_line("  %s", *text);
    rh_print_line(_("At any time: %s"), "undo | redo | restart | give-up | quit | help");
}

const RhDialogue rh_text_dialogue = {show_text, refuse_text};
