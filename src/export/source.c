#include "export/source.h"

#include "draw/registry.h"
#include "engine/json.h"
#include "log/cursor.h"
#include "log/event-log-private.h"
#include "log/head.h"
#include "log/keeper.h"
#include "log/labels.h"
#include "log/variations.h"

/* The share of each step's time that the review takes, roughly. */
static const double review_shares[] = {[RH_EXPORT_WRITING] = 0.2, [RH_EXPORT_ADDING_REVIEW] = 0.95};

/* A review is slow if, at its latest pace, the rest would take this many times the patience. */
enum { MOST_WAITS = 4 };

static char *make_subtitle(RhDocument *document, const RhVisibility *visibility)
{
    const RhSetup *setup = rh_document_get_setup(document);
    g_autofree char *date = g_date_time_format(rh_document_get_started(document), "%F");
    g_autofree char *options = rh_options_describe(&setup->options);
    GString *text = g_string_new(NULL);

    if (rh_document_get_title(document))
        g_string_append_printf(text, "%s · ", _(setup->game->name));
    g_string_append(text, date);
    if (options[0])
        g_string_append_printf(text, " · %s", options);
    if (visibility->seed) {
        g_string_append(text, " · ");
        g_string_append_printf(text, _("Seed %llu"), (unsigned long long)setup->seed);
    }
    return g_string_free(text, FALSE);
}

static char *make_result(const RhExportSource *source)
{
    g_autoptr(RhState) end = rh_line_state_at(source->line, source->line->events->len);
    g_autoptr(RhState) view = rh_game_view(source->game, end, source->request.viewer);
    RhRemark result = {0};

    if (!rh_game_outcome(source->game, view).over)
        return g_strdup(source->line->given_up ? _("The game was given up.")
                                               : _("The game is unfinished."));
    source->game->wording->result(view, &source->audience, &result);
    return rh_remark_to_sentence(&result);
}

static void copy_notes(RhExportSource *source, RhDocument *document, guint line)
{
    RhGameData *data = (RhGameData *)rh_document_get_data(document);
    g_autoptr(RhEventLog) log = line == RH_MAIN_LINE
                                    ? rh_event_log_new(data, rh_game_data_branch(data, line)->head)
                                    : g_object_ref(rh_document_get_log(document));

    for (guint i = 0; i < rh_event_log_get_length(log); i++) {
        const char *note = rh_event_log_get_note(log, i);

        if (note)
            g_hash_table_insert(source->notes, GUINT_TO_POINTER(i), g_strdup(note));
    }
}

static guint find_fork(const RhLine *game, const RhLine *other)
{
    guint number = 0;

    while (number < MIN(game->action_count, other->action_count) &&
           g_str_equal(game->actions[number + 1].text, other->actions[number + 1].text))
        number++;
    return game->actions[number].first_event + game->actions[number].event_count;
}

static void add_variation(RhExportSource *source, RhDocument *document, guint id, char *name)
{
    RhLine *line = rh_document_copy_line(document, id);
    RhExportVariation variation = {.line = line, .fork = find_fork(source->line, line)};

    variation.name = name;
    g_array_append_val(source->variations, variation);
    if (id == rh_cursor_get_shown(rh_document_cursor(document)) &&
        source->request.starts_at_position && source->opening >= variation.fork)
        source->opening_variation = source->variations->len;
}

static void copy_variations(RhExportSource *source, RhDocument *document)
{
    const guint shown = rh_cursor_get_shown(rh_document_cursor(document));
    g_autoptr(GArray) variations = rh_document_list_variations(document);

    for (guint i = 0; i < variations->len; i++) {
        const RhVariation *own = &g_array_index(variations, RhVariation, i);

        if (!own->hidden || own->id == shown)
            add_variation(source, document, own->id,
                          own->name ? g_strdup(own->name)
                                    : g_strdup_printf(_("Variation %u"), own->id));
    }
    if (shown == RH_PREVIEW_LINE)
        add_variation(source, document, shown, g_strdup(_("Better line")));
}

static void clear_variation(gpointer variation)
{
    g_free(((RhExportVariation *)variation)->name);
    rh_line_unref(((RhExportVariation *)variation)->line);
}

static gboolean can_be_reviewed(const RhSetup *setup)
{
    return setup->game->evaluator &&
           (setup->game->evaluator->judges_levels || !rh_options_level(&setup->options));
}

static char *describe_start(RhDocument *document, int viewer)
{
    RhEventLog *log = rh_document_get_log(document);
    g_autoptr(RhState) view =
        rh_event_log_view_at(log, rh_event_log_position_after(log, 0), viewer);
    g_autoptr(JsonObject) json = rh_document_get_game(document)->view_to_json(view);

    return rh_json_object_to_string(json);
}

static RhVisibility visibility_for(RhDocument *document, const RhExportRequest *request)
{
    if (request->for_players)
        return rh_visibility_in_study(document, request->viewer);

    RhVisibility visibility = rh_visibility_in_export(document, request->viewer);
    g_autofree char *seen = describe_start(document, request->viewer);
    g_autofree char *all = describe_start(document, RH_ALL_SEEING);

    /* A deal that lies face up leaves a review nothing to give away. */
    visibility.unseen |= g_str_equal(seen, all);
    return visibility;
}

RhExportSource *rh_export_source_new(RhDocument *document, const RhExportRequest *request)
{
    const RhGame *game = rh_document_get_game(document);
    const char *title = rh_document_get_title(document);
    const gboolean is_page = request->format == RH_EXPORT_HTML;
    const guint line = is_page ? RH_MAIN_LINE : rh_cursor_get_shown(rh_document_cursor(document));
    const RhVisibility visibility = visibility_for(document, request);
    RhExportSource *source = g_new(RhExportSource, 1);

    *source = (RhExportSource){
        .setup = rh_setup_ref(rh_document_get_setup(document)),
        .game = game,
        .painter = rh_painter_for(game),
        .request = *request,
        .language = rh_language_current(),
        .audience = *rh_document_get_audience(document),
        .line = rh_document_copy_line(document, line),
        .variations = g_array_new(FALSE, FALSE, sizeof(RhExportVariation)),
        .notes = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .title = g_strdup(title ? title : _(game->name)),
        .subtitle = make_subtitle(document, &visibility),
    };
    if (request->preferences) {
        source->preferences = *request->preferences;
        source->request.preferences = &source->preferences;
    }
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        source->audience.names[seat] = g_strdup(source->audience.names[seat]);
    source->result = make_result(source);
    source->opening =
        request->starts_at_position ? request->position : source->line->actions[0].event_count;
    copy_notes(source, document, line);
    g_array_set_clear_func(source->variations, clear_variation);
    if (is_page)
        copy_variations(source, document);
    if (is_page && request->review && visibility.reviews != 0 && can_be_reviewed(source->setup))
        source->review = rh_review_new_within(document, line, &visibility);
    return source;
}

void rh_export_source_free(RhExportSource *source)
{
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        g_free((gpointer)source->audience.names[seat]);
    g_clear_object(&source->review);
    g_clear_pointer(&source->review_context, g_main_context_unref);
    rh_line_unref(source->line);
    g_array_unref(source->variations);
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
        source->progress(source->step, share, source->progress_data);
    return !g_cancellable_is_cancelled(source->cancellable);
}

/* `deadline` is in monotonic time. The review wakes its context many times a second. */
static void await_review(RhExportSource *source, gint64 deadline)
{
    g_auto(RhSpeaking) speaking = rh_language_speak(source->language);

    if (!source->review_context) {
        source->review_context = g_main_context_new();
        g_main_context_push_thread_default(source->review_context);
        rh_review_start(source->review);
        g_main_context_pop_thread_default(source->review_context);
    }
    for (;;) {
        const RhReviewReport *report = rh_review_get_report(source->review);

        if (!report_progress(source, review_shares[source->step] * report->progress) ||
            report->complete || g_get_monotonic_time() >= deadline)
            return;
        g_main_context_iteration(source->review_context, TRUE);
    }
}

gboolean rh_export_source_review_is_slow(RhExportSource *source)
{
    const gint64 patience = source->request.patience_ms * G_TIME_SPAN_MILLISECOND;

    /* What is cached comes first, so a quick start says nothing of the rest. */
    for (double before = 0; source->review;) {
        await_review(source, g_get_monotonic_time() + patience);

        const RhReviewReport *report = rh_review_get_report(source->review);

        if (report->complete || g_cancellable_is_cancelled(source->cancellable))
            break;
        if (1 - report->progress >= MOST_WAITS * (report->progress - before))
            return TRUE;
        before = report->progress;
    }
    return FALSE;
}

void rh_export_source_review(RhExportSource *source)
{
    if (source->review)
        await_review(source, G_MAXINT64);
}

gboolean rh_export_source_advance(const RhExportSource *source, double share)
{
    return report_progress(source,
                           rh_mix(source->review ? review_shares[source->step] : 0, 1, share));
}

void rh_export_source_address(const RhExportSource *source, RhFrame *frame)
{
    frame->viewer = source->request.viewer;
    frame->audience = source->audience;
}

RhFrame rh_export_source_frame(const RhExportSource *source, int width, int height, RhTheme theme)
{
    RhFrame frame = rh_painter_frame(source->painter, width, height);

    rh_export_source_address(source, &frame);
    frame.theme = theme;
    if (source->request.preferences)
        frame.preferences = *source->request.preferences;
    return frame;
}

void rh_export_source_tell(const RhExportSource *source, RhState *state, const RhEvent *event,
                           RhTelling *telling)
{
    const RhGame *game = source->game;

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
