#include "export/story.h"

#include "draw/registry.h"
#include "engine/language.h"
#include "log/cursor.h"
#include "log/head.h"
#include "log/labels.h"
#include "log/variations.h"

static char *make_subtitle(RhDocument *document, int viewer)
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
    if (viewer == RH_ALL_SEEING) {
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

RhStory *rh_story_new(RhDocument *document, const RhExportRequest *request)
{
    const RhGame *game = rh_document_get_game(document);
    const char *title = rh_document_get_title(document);
    const guint shown = rh_cursor_get_shown(rh_document_cursor(document));
    RhEventLog *log = rh_document_get_log(document);
    RhStory *story = g_new(RhStory, 1);

    *story = (RhStory){
        .setup = rh_setup_ref(rh_document_get_setup(document)),
        .game = game,
        .painter = rh_painter_for(game),
        .request = *request,
        .audience = *rh_document_get_audience(document),
        .events = rh_events_new(game),
        .notes = g_ptr_array_new_with_free_func(g_free),
        .opening =
            request->starts_at_position ? request->position : rh_event_log_position_after(log, 0),
        .title = g_strdup(title ? title : _(game->name)),
        .subtitle = make_subtitle(document, request->viewer),
        .result = make_result(document, request->viewer),
    };
    if (request->preferences) {
        story->preferences = *request->preferences;
        story->request.preferences = &story->preferences;
    }
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        story->audience.names[seat] = g_strdup(story->audience.names[seat]);
    for (guint i = 0; i < rh_event_log_get_length(log); i++) {
        g_array_append_vals(story->events, rh_event_log_get_event(log, i), 1);
        g_ptr_array_add(story->notes, g_strdup(rh_event_log_get_note(log, i)));
    }
    /* A review tells what its seat knew, which an onlooker may not. */
    if (request->format == RH_EXPORT_HTML && request->review && request->viewer != RH_NO_SEAT &&
        shown != RH_PREVIEW_LINE)
        story->review = rh_review_new(document, shown);
    return story;
}

void rh_story_free(RhStory *story)
{
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        g_free((gpointer)story->audience.names[seat]);
    g_clear_object(&story->review);
    g_array_unref(story->events);
    g_ptr_array_unref(story->notes);
    g_free(story->title);
    g_free(story->subtitle);
    g_free(story->result);
    rh_setup_unref(story->setup);
    g_free(story);
}

gboolean rh_story_advance(const RhStory *story, double share)
{
    if (story->progress)
        story->progress(share, story->progress_data);
    return !g_cancellable_is_cancelled(story->cancellable);
}

RhScene *rh_story_compose(const RhStory *story, const RhState *state, int width, int height,
                          RhTheme theme)
{
    g_autoptr(RhState) view = rh_game_view(story->game, state, story->request.viewer);
    RhFrame frame = rh_painter_frame(story->painter, width, height);

    frame.theme = theme;
    frame.viewer = story->request.viewer;
    frame.audience = story->audience;
    if (story->request.preferences)
        frame.preferences = *story->request.preferences;
    return rh_painter_compose(story->painter, view, &frame);
}

void rh_story_tell(const RhStory *story, RhState *state, guint index, RhTelling *telling)
{
    const RhGame *game = story->game;
    const RhEvent *event = rh_events_get(story->events, index);

    *telling = (RhTelling){.flags = rh_event_type(game, event)->flags};
    rh_game_narrate(game, state, event, story->request.viewer, &story->audience, &telling->remark);
    game->fold(state, event);
    if (!(telling->flags & (RH_EVENT_TURN | RH_EVENT_CHAPTER)))
        return;

    g_autoptr(RhState) view = rh_game_view(game, state, story->request.viewer);
    g_autofree char *heading = rh_game_moment(game, view);
    RhRemark moment = {0};

    RH_FORMAT(telling->heading, "%s", heading);
    if (telling->flags & RH_EVENT_CHAPTER) {
        game->wording->moment(view, &moment);
        RH_FORMAT(telling->chapter, "%s", moment.title);
    }
}
