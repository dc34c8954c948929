#include "export/source.h"

#include "draw/registry.h"
#include "log/cursor.h"
#include "log/head.h"
#include "log/labels.h"
#include "log/variations.h"

/* The share of the time that a review takes, roughly. */
static const double REVIEW_SHARE = 0.7;

static char *make_subtitle(RhDocument *document, const RhVisibility *visibility)
{
    const RhSetup *setup = rh_document_get_setup(document);
    g_autofree char *date = g_date_time_format(rh_document_get_started(document), "%F");
    GString *text = g_string_new(NULL);

    if (rh_document_get_title(document))
        g_string_append_printf(text, "%s · ", _(setup->game->name));
    g_string_append(text, date);
    for (int i = 0; setup->options.table[i].key; i++) {
        const RhOption *option = &setup->options.table[i];
        g_autofree char *value = rh_options_format(&setup->options, i);

        if (!option->label || (option->needs_company && rh_document_get_seat_count(document) == 1))
            continue;
        g_string_append_printf(text, " · %s: %s", _(option->label),
                               option->kind == RH_OPTION_CHOICE
                                   ? _(option->choices[setup->options.values[i].number].label)
                                   : value);
    }
    if (visibility->seed) {
        g_string_append(text, " · ");
        g_string_append_printf(text, _("Seed %llu"), (unsigned long long)setup->seed);
    }
    return g_string_free(text, FALSE);
}

static char *make_result(RhDocument *document, int viewer)
{
    const RhGame *game = rh_document_get_game(document);
    RhEventLog *log = rh_document_get_log(document);
    g_autoptr(RhState) view = rh_event_log_view_at(log, rh_event_log_get_length(log), viewer);
    const gboolean at_head =
        rh_cursor_get_shown(rh_document_cursor(document)) == rh_document_get_trying(document);
    RhRemark result = {0};

    if (!rh_game_outcome(game, view).over)
        return g_strdup(at_head && rh_head_is_given_up(rh_document_head(document))
                            ? _("The game was given up.")
                            : _("The game is unfinished."));
    game->wording->result(view, rh_document_get_audience(document), &result);
    return rh_remark_to_sentence(&result);
}

RhExportSource *rh_export_source_new(RhDocument *document, const RhExportRequest *request)
{
    const RhGame *game = rh_document_get_game(document);
    const char *title = rh_document_get_title(document);
    const guint shown = rh_cursor_get_shown(rh_document_cursor(document));
    RhEventLog *log = rh_document_get_log(document);
    const RhVisibility visibility = rh_visibility_in_export(document, request->viewer);
    RhExportSource *source = g_new(RhExportSource, 1);

    *source = (RhExportSource){
        .setup = rh_setup_ref(rh_document_get_setup(document)),
        .game = game,
        .painter = rh_painter_for(game),
        .request = *request,
        .language = rh_language_current(),
        .audience = *rh_document_get_audience(document),
        .events = rh_events_new(game),
        .notes = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .opening =
            request->starts_at_position ? request->position : rh_event_log_position_after(log, 0),
        .title = g_strdup(title ? title : _(game->name)),
        .subtitle = make_subtitle(document, &visibility),
        .result = make_result(document, request->viewer),
    };
    if (request->preferences) {
        source->preferences = *request->preferences;
        source->request.preferences = &source->preferences;
    }
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        source->audience.names[seat] = g_strdup(source->audience.names[seat]);
    for (guint i = 0; i < rh_event_log_get_length(log); i++) {
        const char *note = rh_event_log_get_note(log, i);

        g_array_append_vals(source->events, rh_event_log_get_event(log, i), 1);
        if (note)
            g_hash_table_insert(source->notes, GUINT_TO_POINTER(i), g_strdup(note));
    }
    if (request->format == RH_EXPORT_HTML && request->review && visibility.reviews != 0 &&
        shown != RH_PREVIEW_LINE)
        source->review = rh_review_new_within(document, shown, &visibility);
    return source;
}

void rh_export_source_free(RhExportSource *source)
{
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        g_free((gpointer)source->audience.names[seat]);
    g_clear_object(&source->review);
    g_array_unref(source->events);
    g_hash_table_unref(source->notes);
    g_free(source->title);
    g_free(source->subtitle);
    g_free(source->result);
    rh_setup_unref(source->setup);
    g_free(source);
}

const char *rh_export_source_note(const RhExportSource *source, guint index)
{
    return g_hash_table_lookup(source->notes, GUINT_TO_POINTER(index));
}

static gboolean report_progress(const RhExportSource *source, double share)
{
    if (source->progress)
        source->progress(share, source->progress_data);
    return !g_cancellable_is_cancelled(source->cancellable);
}

static void review_changed_cb(RhReview *review, gpointer source)
{
    if (!report_progress(source, REVIEW_SHARE * rh_review_get_report(review)->progress))
        rh_review_cancel(review);
}

void rh_export_source_review(RhExportSource *source)
{
    if (!source->review)
        return;

    g_autoptr(GMainContext) context = g_main_context_new();
    g_auto(RhSpeaking) speaking = rh_language_speak(source->language);

    g_signal_connect(source->review, "changed", G_CALLBACK(review_changed_cb), source);
    g_main_context_push_thread_default(context);
    rh_review_wait(source->review);
    g_main_context_pop_thread_default(context);
}

gboolean rh_export_source_advance(const RhExportSource *source, double share)
{
    return report_progress(source, rh_mix(source->review ? REVIEW_SHARE : 0, 1, share));
}

RhScene *rh_export_source_compose(const RhExportSource *source, const RhState *state, int width,
                                  int height, RhTheme theme)
{
    g_autoptr(RhState) view = rh_game_view(source->game, state, source->request.viewer);
    RhFrame frame = rh_painter_frame(source->painter, width, height);

    frame.theme = theme;
    frame.viewer = source->request.viewer;
    frame.audience = source->audience;
    if (source->request.preferences)
        frame.preferences = *source->request.preferences;
    return rh_painter_compose(source->painter, view, &frame);
}

void rh_export_source_tell(const RhExportSource *source, RhState *state, guint index,
                           RhTelling *telling)
{
    const RhGame *game = source->game;
    const RhEvent *event = rh_events_get(source->events, index);

    *telling = (RhTelling){.flags = rh_event_type(game, event)->flags};
    rh_game_narrate(game, state, event, source->request.viewer, &source->audience,
                    &telling->remark);
    game->fold(state, event);
    if (!(telling->flags & (RH_EVENT_TURN | RH_EVENT_CHAPTER)))
        return;

    g_autoptr(RhState) view = rh_game_view(game, state, source->request.viewer);
    g_autofree char *heading = rh_game_moment(game, view);
    RhRemark moment = {0};

    RH_FORMAT(telling->heading, "%s", heading);
    if (telling->flags & RH_EVENT_CHAPTER) {
        game->wording->moment(view, &moment);
        RH_FORMAT(telling->chapter, "%s", moment.title);
    }
}
