#include "log/game-data.h"

#include "engine/bidi.h"
#include "engine/language.h"

static void clear_branch(gpointer data)
{
    g_free(((RhBranch *)data)->name);
}

static void take_seats(RhGameData *data, const RhSeat *seats, const RhWording *wording)
{
    int people = 0;

    for (int i = 0; i < data->seat_count; i++) {
        if (seats)
            data->seats[i] = (RhSeat){rh_clean_name(seats[i].bot), rh_clean_name(seats[i].name)};

        const RhSeat *seat = &data->seats[i];

        data->audience.names[i] =
            rh_bidi_isolate(seat->bot && !seat->name ? wording->bot_names[i] : seat->name);
        people += !data->seats[i].bot;
    }
    data->audience.you = people == 1 ? rh_game_data_first_person(data) : RH_NO_SEAT;
}

RhGameData *rh_game_data_new_seen(RhSetup *setup, GArray *events, const RhSeat *seats, int viewer)
{
    RhGameData *data = g_atomic_rc_box_new0(RhGameData);

    data->rules_version = setup->game->rules_version;
    data->seat_count = rh_options_seats(&setup->options);
    take_seats(data, seats, setup->game->wording);
    rh_tree_init(&data->tree, setup, events, viewer);
    data->branches = g_array_new(FALSE, TRUE, sizeof(RhBranch));
    g_array_set_clear_func(data->branches, clear_branch);
    g_array_set_size(data->branches, 1);
    data->stops = g_array_new(FALSE, FALSE, sizeof(RhStop));
    data->notes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return data;
}

RhGameData *rh_game_data_new(RhSetup *setup, GArray *events, const RhSeat *seats,
                             const char *profile, GDateTime *started)
{
    RhGameData *data = rh_game_data_new_seen(setup, events, seats, RH_ALL_SEEING);

    data->started = g_date_time_ref(started);
    data->played_at = g_date_time_to_unix(started) * 1000;
    data->profile = rh_clean_name(profile);
    return data;
}

RhGameData *rh_game_data_ref(RhGameData *data)
{
    return g_atomic_rc_box_acquire(data);
}

static void clear_game_data(gpointer box)
{
    RhGameData *data = box;

    for (int i = 0; i < data->seat_count; i++) {
        g_free((char *)data->seats[i].bot);
        g_free((char *)data->seats[i].name);
        g_free((char *)data->audience.names[i]);
    }
    g_clear_pointer(&data->started, g_date_time_unref);
    g_free(data->profile);
    g_free(data->occasion);
    g_array_unref(data->stops);
    rh_tree_clear(&data->tree);
    g_array_unref(data->branches);
    g_hash_table_unref(data->notes);
    g_free(data->title);
}

void rh_game_data_unref(RhGameData *data)
{
    g_atomic_rc_box_release_full(data, clear_game_data);
}

const RhBot *rh_game_data_bot(const RhGameData *data, int seat)
{
    if (seat < 0 || seat >= data->seat_count || !data->seats[seat].bot)
        return NULL;

    const RhBot *const *bot = data->tree.setup->game->bots;

    while (bot[1] && g_ascii_strcasecmp((*bot)->name, data->seats[seat].bot) != 0)
        bot++;
    return *bot;
}

int rh_game_data_first_person(const RhGameData *data)
{
    for (int seat = 0; seat < data->seat_count; seat++) {
        if (!data->seats[seat].bot)
            return seat;
    }
    return RH_NO_SEAT;
}

guint rh_game_data_open_gesture(const RhGameData *data, guint variation)
{
    const RhBranch *branch = rh_game_data_branch(data, variation);

    return branch->head == branch->fork ? 0 : rh_tree_node(&data->tree, branch->head)->gesture;
}

guint rh_game_data_next(const RhGameData *data, guint variation, guint id)
{
    const RhBranch *branch = rh_game_data_branch(data, variation);

    return id == branch->fork ? branch->first : rh_tree_node(&data->tree, id)->next;
}

RhOutcome rh_game_data_outcome(const RhGameData *data, guint variation)
{
    g_autoptr(RhState) state =
        rh_tree_state_after(&data->tree, rh_game_data_branch(data, variation)->head);

    return rh_game_outcome(data->tree.setup->game, state);
}

gboolean rh_game_data_is_finished(const RhGameData *data, guint variation)
{
    return rh_game_data_branch(data, variation)->given_up ||
           rh_game_data_outcome(data, variation).over;
}

static gboolean check_action(const RhGameData *data, const RhChange *change, GError **error)
{
    const RhBranch *branch = rh_game_data_branch(data, change->variation);

    if (change->node != data->tree.nodes->len)
        return rh_fail(error, RH_ERROR_INVALID,
                       _("This is action %1$u, but action %2$u should come next."), change->node,
                       data->tree.nodes->len);
    if (change->parent != branch->head)
        return rh_fail(error, RH_ERROR_INVALID,
                       _("This follows action %1$u, but play had reached action %2$u."),
                       change->parent, branch->head);
    if (change->gesture != change->node &&
        change->gesture != rh_game_data_open_gesture(data, change->variation))
        return rh_fail(error, RH_ERROR_INVALID,
                       _("An action must start a gesture or join the one before it."));
    return !branch->given_up || rh_fail(error, RH_ERROR_INVALID, _("The game had been given up."));
}

gboolean rh_game_data_check(const RhGameData *data, const RhChange *change, GError **error)
{
    if (change->type == RH_CHANGE_TRY && change->variation != data->branches->len)
        return rh_fail(error, RH_ERROR_INVALID,
                       _("This is variation %1$u, but variation %2$u should come next."),
                       change->variation, data->branches->len);
    if (change->type != RH_CHANGE_TRY && change->variation >= data->branches->len)
        return rh_fail(error, RH_ERROR_INVALID, _("There is no variation %u."), change->variation);
    if (change->type == RH_CHANGE_ACTION)
        return check_action(data, change, error);
    if (change->node >= data->tree.nodes->len)
        return rh_fail(error, RH_ERROR_INVALID, _("There is no action %u."), change->node);

    const RhPlayedAction *named = &rh_tree_node(&data->tree, change->node)->played;

    if (change->type == RH_CHANGE_HEAD && named->variation != change->variation &&
        change->node != rh_game_data_branch(data, change->variation)->fork)
        return rh_fail(error, RH_ERROR_INVALID, _("Action %u belongs to another line of play."),
                       change->node);
    if (change->type == RH_CHANGE_NOTE && change->event >= named->event_count)
        return rh_fail(error, RH_ERROR_INVALID, _("Action %1$u has no event %2$u."), change->node,
                       change->event);
    if (change->type == RH_CHANGE_GIVE_UP && rh_game_data_is_finished(data, change->variation))
        return rh_fail(error, RH_ERROR_INVALID, _("The game had already ended."));
    return TRUE;
}

static void move_head(RhGameData *data, guint variation, guint id)
{
    RhBranch *branch = rh_game_data_branch(data, variation);

    branch->head = id;
    branch->given_up = FALSE;
    if (variation == RH_MAIN_LINE)
        data->reviewed = FALSE;
}

static void apply_action(RhGameData *data, const RhChange *change)
{
    RhBranch *branch = rh_game_data_branch(data, change->variation);
    const RhPlayedAction played = {
        .action = change->action,
        .text = change->text,
        .seat = (int)change->seat,
        .chooser = change->chooser,
        .starts_gesture = change->gesture == change->node,
        .variation = change->variation,
        .ms = change->ms,
    };
    const guint id = rh_tree_add(&data->tree, change->parent, &played, change->events);

    rh_tree_node(&data->tree, id)->gesture = change->gesture;
    if (change->parent == branch->fork)
        branch->first = id;
    else
        rh_tree_node(&data->tree, change->parent)->next = id;
    move_head(data, change->variation, id);
}

static void apply_note(RhGameData *data, const RhChange *change)
{
    const guint place = rh_tree_node(&data->tree, change->node)->stored_at + change->event;

    g_hash_table_insert(data->notes, GUINT_TO_POINTER(place), rh_clean_note(change->text));
}

static void apply_try(RhGameData *data, const RhChange *change)
{
    const RhBranch branch = {.fork = change->node, .head = change->node};

    data->undos += !rh_game_data_is_finished(data, RH_MAIN_LINE);
    g_array_append_val(data->branches, branch);
}

/* `text` may be the name that it replaces. */
static void set_name(char **name, const char *text)
{
    char *clean = rh_clean_name(text);

    g_free(*name);
    *name = clean;
}

/* After an action or giving up. A stop that play goes straight on from was no ending. */
static void note_stop(RhGameData *data, const RhChange *change)
{
    const gboolean given_up = change->type == RH_CHANGE_GIVE_UP;
    GArray *stops = data->stops;
    const RhStop *last = stops->len ? &g_array_index(stops, RhStop, stops->len - 1) : NULL;
    const RhStop stop = {
        rh_game_data_branch(data, RH_MAIN_LINE)->head,
        {.given_up = given_up,
         .at = data->played_at,
         .seconds = (guint)MIN(data->ms / 1000, G_MAXINT),
         .undos = data->undos,
         .hints = data->hints},
    };

    if (change->variation != RH_MAIN_LINE || (given_up && change->chooser != RH_CHOOSER_PERSON))
        return;
    if (!given_up && last && !last->end.given_up && last->node == change->parent)
        g_array_set_size(stops, stops->len - 1);
    g_array_append_val(stops, stop);
}

void rh_game_data_apply(RhGameData *data, const RhChange *change)
{
    if (change->variation == RH_MAIN_LINE) {
        data->ms += change->ms;
        data->played_at = change->at ? change->at : data->played_at;
    }
    switch (change->type) {
    case RH_CHANGE_ACTION:
        apply_action(data, change);
        note_stop(data, change);
        break;
    case RH_CHANGE_HEAD:
        data->undos += change->variation == RH_MAIN_LINE && change->reason == RH_HEAD_UNDO;
        move_head(data, change->variation, change->node);
        break;
    case RH_CHANGE_GIVE_UP:
        rh_game_data_branch(data, change->variation)->given_up = TRUE;
        rh_game_data_branch(data, change->variation)->given_up_by = change->chooser;
        note_stop(data, change);
        break;
    case RH_CHANGE_HINT:
        data->hints++;
        data->reviewed |= change->reason == RH_HELP_REVIEW;
        rh_tree_node(&data->tree, rh_game_data_branch(data, RH_MAIN_LINE)->head)
            ->played.then_hinted |= change->reason == RH_HELP_HINT;
        break;
    case RH_CHANGE_TIME:
        break;
    case RH_CHANGE_NOTE:
        apply_note(data, change);
        break;
    case RH_CHANGE_TITLE:
        set_name(&data->title, change->text);
        break;
    case RH_CHANGE_STAR:
        data->starred = change->flag;
        break;
    case RH_CHANGE_TRY:
        apply_try(data, change);
        break;
    case RH_CHANGE_VARIATION:
        set_name(&rh_game_data_branch(data, change->variation)->name, change->text);
        rh_game_data_branch(data, change->variation)->hidden = change->flag;
        break;
    }
}
