#include "model/history.h"

#include <glib/gi18n.h>

static void clear_track(gpointer data)
{
    g_free(((RhTrack *)data)->name);
}

static void take_seats(RhHistory *history, const RhSeat *seats)
{
    int people = 0;

    for (int i = 0; i < history->seat_count; i++) {
        if (seats)
            history->seats[i] =
                (RhSeat){rh_record_clean_name(seats[i].bot), rh_record_clean_name(seats[i].name)};
        history->audience.names[i] = history->seats[i].name;
        people += !history->seats[i].bot;
    }
    history->audience.you = people == 1 ? rh_history_first_person(history) : RH_NO_SEAT;
}

RhHistory *rh_history_new(RhSetup *setup, GArray *events, const RhSeat *seats, const char *profile,
                          GDateTime *started)
{
    RhHistory *history = g_atomic_rc_box_new0(RhHistory);

    history->rules_version = setup->game->rules_version;
    history->started = g_date_time_ref(started);
    history->played_at = g_date_time_to_unix(started) * 1000;
    history->profile = rh_record_clean_name(profile);
    history->seat_count = rh_options_seats(&setup->options);
    take_seats(history, seats);
    rh_tree_init(&history->tree, setup, events);
    history->tracks = g_array_new(FALSE, TRUE, sizeof(RhTrack));
    g_array_set_clear_func(history->tracks, clear_track);
    g_array_set_size(history->tracks, 1);
    history->stops = g_array_new(FALSE, FALSE, sizeof(RhStop));
    history->notes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return history;
}

RhHistory *rh_history_ref(RhHistory *history)
{
    return g_atomic_rc_box_acquire(history);
}

static void clear_history(gpointer data)
{
    RhHistory *history = data;

    for (int i = 0; i < history->seat_count; i++) {
        g_free((char *)history->seats[i].bot);
        g_free((char *)history->seats[i].name);
    }
    g_date_time_unref(history->started);
    g_free(history->profile);
    g_free(history->occasion);
    g_array_unref(history->stops);
    rh_tree_clear(&history->tree);
    g_array_unref(history->tracks);
    g_hash_table_unref(history->notes);
    g_free(history->title);
}

void rh_history_unref(RhHistory *history)
{
    g_atomic_rc_box_release_full(history, clear_history);
}

int rh_history_first_person(const RhHistory *history)
{
    for (int seat = 0; seat < history->seat_count; seat++) {
        if (!history->seats[seat].bot)
            return seat;
    }
    return RH_NO_SEAT;
}

guint rh_history_open_gesture(const RhHistory *history, guint variation)
{
    const RhTrack *track = rh_history_track(history, variation);

    return track->head == track->fork ? 0 : rh_tree_node(&history->tree, track->head)->gesture;
}

guint rh_history_next(const RhHistory *history, guint variation, guint id)
{
    const RhTrack *track = rh_history_track(history, variation);

    return id == track->fork ? track->first : rh_tree_node(&history->tree, id)->next;
}

RhOutcome rh_history_outcome(const RhHistory *history, guint variation)
{
    g_autoptr(RhState) state =
        rh_tree_state_after(&history->tree, rh_history_track(history, variation)->head);

    return rh_game_outcome(history->tree.setup->game, state);
}

gboolean rh_history_is_finished(const RhHistory *history, guint variation)
{
    return rh_history_track(history, variation)->given_up ||
           rh_history_outcome(history, variation).over;
}

static gboolean check_action(const RhHistory *history, const RhRecord *record, GError **error)
{
    const RhTrack *track = rh_history_track(history, record->variation);

    if (record->node != history->tree.nodes->len)
        return rh_fail(error, RH_ERROR_INVALID,
                       _("This is action %1$u, but action %2$u should come next."), record->node,
                       history->tree.nodes->len);
    if (record->parent != track->head)
        return rh_fail(error, RH_ERROR_INVALID,
                       _("This follows action %1$u, but play had reached action %2$u."),
                       record->parent, track->head);
    if (record->gesture != record->node &&
        record->gesture != rh_history_open_gesture(history, record->variation))
        return rh_fail(error, RH_ERROR_INVALID,
                       _("An action must start a gesture or join the one before it."));
    return !track->given_up || rh_fail(error, RH_ERROR_INVALID, _("The game had been given up."));
}

gboolean rh_history_check(const RhHistory *history, const RhRecord *record, GError **error)
{
    if (record->type == RH_RECORD_TRY && record->variation != history->tracks->len)
        return rh_fail(error, RH_ERROR_INVALID,
                       _("This is variation %1$u, but variation %2$u should come next."),
                       record->variation, history->tracks->len);
    if (record->type != RH_RECORD_TRY && record->variation >= history->tracks->len)
        return rh_fail(error, RH_ERROR_INVALID, _("There is no variation %u."), record->variation);
    if (record->type == RH_RECORD_ACTION)
        return check_action(history, record, error);
    if (record->node >= history->tree.nodes->len)
        return rh_fail(error, RH_ERROR_INVALID, _("There is no action %u."), record->node);

    const RhActionRecord *named = &rh_tree_node(&history->tree, record->node)->record;

    if (record->type == RH_RECORD_HEAD && named->variation != record->variation &&
        record->node != rh_history_track(history, record->variation)->fork)
        return rh_fail(error, RH_ERROR_INVALID, _("Action %u belongs to another line of play."),
                       record->node);
    if (record->type == RH_RECORD_NOTE && record->event >= named->event_count)
        return rh_fail(error, RH_ERROR_INVALID, _("Action %1$u has no event %2$u."), record->node,
                       record->event);
    if (record->type == RH_RECORD_GIVE_UP && rh_history_is_finished(history, record->variation))
        return rh_fail(error, RH_ERROR_INVALID, _("The game had already ended."));
    return TRUE;
}

static void move_head(RhHistory *history, guint variation, guint id)
{
    RhTrack *track = rh_history_track(history, variation);

    track->head = id;
    track->given_up = FALSE;
    if (variation == RH_MAIN_LINE)
        history->reviewed = FALSE;
}

static void apply_action(RhHistory *history, const RhRecord *record)
{
    RhTrack *track = rh_history_track(history, record->variation);
    const RhActionRecord played = {
        .action = record->action,
        .text = record->text,
        .seat = (int)record->seat,
        .chooser = record->chooser,
        .starts_gesture = record->gesture == record->node,
        .variation = record->variation,
        .ms = record->ms,
    };
    const guint id = rh_tree_add(&history->tree, record->parent, &played, record->events);

    rh_tree_node(&history->tree, id)->gesture = record->gesture;
    if (record->parent == track->fork)
        track->first = id;
    else
        rh_tree_node(&history->tree, record->parent)->next = id;
    move_head(history, record->variation, id);
}

static void apply_note(RhHistory *history, const RhRecord *record)
{
    const guint place = rh_tree_node(&history->tree, record->node)->stored_at + record->event;

    g_hash_table_insert(history->notes, GUINT_TO_POINTER(place),
                        rh_record_clean_note(record->text));
}

static void apply_try(RhHistory *history, const RhRecord *record)
{
    const RhTrack track = {.fork = record->node, .head = record->node};

    history->undos += !rh_history_is_finished(history, RH_MAIN_LINE);
    g_array_append_val(history->tracks, track);
}

/* `text` may be the name that it replaces. */
static void set_name(char **name, const char *text)
{
    char *clean = rh_record_clean_name(text);

    g_free(*name);
    *name = clean;
}

/* After an action or giving up. A stop that play goes straight on from was no ending. */
static void note_stop(RhHistory *history, const RhRecord *record)
{
    const gboolean given_up = record->type == RH_RECORD_GIVE_UP;
    GArray *stops = history->stops;
    const RhStop *last = stops->len ? &g_array_index(stops, RhStop, stops->len - 1) : NULL;
    const RhStop stop = {
        rh_history_track(history, RH_MAIN_LINE)->head,
        {.given_up = given_up,
         .at = history->played_at,
         .seconds = (guint)MIN(history->ms / 1000, G_MAXINT),
         .undos = history->undos,
         .hints = history->hints},
    };

    if (record->variation != RH_MAIN_LINE || (given_up && record->chooser != RH_CHOOSER_PERSON))
        return;
    if (!given_up && last && !last->end.given_up && last->node == record->parent)
        g_array_set_size(stops, stops->len - 1);
    g_array_append_val(stops, stop);
}

void rh_history_apply(RhHistory *history, const RhRecord *record)
{
    if (record->variation == RH_MAIN_LINE) {
        history->ms += record->ms;
        history->played_at = record->at ? record->at : history->played_at;
    }
    switch (record->type) {
    case RH_RECORD_ACTION:
        apply_action(history, record);
        note_stop(history, record);
        break;
    case RH_RECORD_HEAD:
        history->undos += record->variation == RH_MAIN_LINE && record->reason == RH_HEAD_UNDO;
        move_head(history, record->variation, record->node);
        break;
    case RH_RECORD_GIVE_UP:
        rh_history_track(history, record->variation)->given_up = TRUE;
        rh_history_track(history, record->variation)->given_up_by = record->chooser;
        note_stop(history, record);
        break;
    case RH_RECORD_HINT:
        history->hints++;
        history->reviewed |= record->reason == RH_HELP_REVIEW;
        break;
    case RH_RECORD_TIME:
        break;
    case RH_RECORD_NOTE:
        apply_note(history, record);
        break;
    case RH_RECORD_TITLE:
        set_name(&history->title, record->text);
        break;
    case RH_RECORD_STAR:
        history->starred = record->flag;
        break;
    case RH_RECORD_TRY:
        apply_try(history, record);
        break;
    case RH_RECORD_VARIATION:
        set_name(&rh_history_track(history, record->variation)->name, record->text);
        rh_history_track(history, record->variation)->hidden = record->flag;
        break;
    }
}
