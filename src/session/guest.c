#include "session/guest.h"

#include "log/clock.h"
#include "log/head.h"
#include "log/keeper.h"
#include "log/variations.h"
#include "progress/occasion.h"
#include "session/messages.h"

RhGuest *rh_guest_new(RhDocument *document, RhLink *link, int seat, gboolean is_program)
{
    const RhGuest guest = {document, g_object_ref(link), seat, is_program};

    return g_memdup2(&guest, sizeof guest);
}

void rh_guest_free(RhGuest *self)
{
    for (int kind = 0; kind < RH_ASKED_KINDS; kind++)
        rh_guest_drop_request(self, kind);
    g_object_unref(self->link);
    g_free(self);
}

static gboolean has_people(RhDocument *document)
{
    return rh_game_data_first_person(rh_document_get_data(document)) != RH_NO_SEAT;
}

gboolean rh_guests_stand_in(RhDocument *document)
{
    return rh_document_get_trying(document) && !has_people(document);
}

gboolean rh_guest_may_steer(const RhGuest *self)
{
    return self->seat != RH_NO_SEAT && !self->is_program &&
           (!rh_document_get_bot(self->document, self->seat) || !has_people(self->document));
}

RhGameStatus rh_guest_get_status(const RhGuest *self)
{
    RhDocument *document = self->document;
    RhHead *head = rh_document_head(document);
    const gboolean undoes =
        rh_guest_may_steer(self) && !rh_document_forbids(document, RH_FORBID_UNDO);
    RhGameStatus status = {
        .head = rh_head_get_number(head),
        .to_act = rh_head_to_act(head),
        .finished = rh_head_is_finished(head),
        .given_up = rh_head_is_given_up(head),
        .trying = rh_document_get_trying(document) != RH_MAIN_LINE,
        .main_finished = rh_document_is_main_finished(document),
        .begun = rh_head_can_undo(head),
        .undone = rh_head_can_redo(head),
        .can_ask = rh_guest_may_steer(self) && !rh_document_forbids(document, RH_FORBID_HELP),
        .outcome = rh_head_get_outcome(head),
    };

    status.may_act = status.to_act != RH_NO_SEAT && status.to_act == self->seat &&
                     (self->is_program || !rh_document_get_bot(document, self->seat) ||
                      rh_guests_stand_in(document));
    status.can_undo = undoes && status.begun;
    status.can_redo = undoes && status.undone;
    if (self->house)
        self->house->restrain(self->seat, &status, self->house->data);
    return status;
}

gboolean rh_guest_is_up_to_date(const RhGuest *self, JsonObject *message, RhRefusal *why)
{
    const int revision = (int)self->told_revision;
    const int after = rh_message_number(message, "after", 0, G_MAXINT, -1);

    if (after < 0)
        return rh_refuse(why, RH_REFUSAL_BAD_MESSAGE, _("“%s” is missing."), "after");
    /* After an undo, the same count of events can be another position. */
    return ((guint)after == rh_head_get_position(rh_document_head(self->document)) &&
            rh_message_number(message, "revision", 0, G_MAXINT, revision) == revision) ||
           rh_refuse(why, RH_REFUSAL_STALE, _("The game has moved on."));
}

/* How many of a guest's events must be those of the head's line. It may have got them on any line
 * that was ever that long. */
static guint count_shared(const RhTree *tree, guint head, guint since)
{
    g_autofree guint *shared = g_new(guint, tree->nodes->len);
    guint least = G_MAXUINT;

    memset(shared, 0xff, tree->nodes->len * sizeof *shared);
    for (guint id = head; id != 0; id = rh_tree_node(tree, id)->parent)
        shared[id] = rh_tree_end(tree, id);
    shared[0] = rh_tree_end(tree, 0);
    for (guint id = 0; id < tree->nodes->len; id++) {
        const RhNode *node = rh_tree_node(tree, id);

        if (shared[id] == G_MAXUINT)
            shared[id] = shared[node->parent];
        if (node->played.first_event < since && since <= rh_tree_end(tree, id))
            least = MIN(least, MIN(since, shared[id]));
    }
    return least == G_MAXUINT ? 0 : least;
}

static guint head_node(const RhGuest *self)
{
    return rh_game_data_branch(rh_document_get_data(self->document),
                               rh_document_get_trying(self->document))
        ->head;
}

void rh_guest_resume(RhGuest *self, guint since)
{
    const RhTree *tree = &rh_document_get_data(self->document)->tree;
    const guint known = since ? count_shared(tree, head_node(self), since) : 0;
    guint id = head_node(self);

    while (id != 0 && rh_tree_end(tree, id) > known)
        id = rh_tree_node(tree, id)->parent;
    self->told = known > 0 && known >= rh_tree_end(tree, id);
    self->told_node = self->told ? id : 0;
    /* One that folds takes only whole actions. */
    self->told_beyond = self->folds ? 0 : known - (self->told ? rh_tree_end(tree, id) : 0);
}

static JsonObject *describe_setup(const RhGuest *self)
{
    const RhGameData *data = rh_document_get_data(self->document);
    const RhSetup *setup = data->tree.setup;
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "game", setup->game->id);
    json_object_set_object_member(object, "options", rh_options_to_json(&setup->options));
    json_object_set_member(object, "content", rh_message_write_content(setup));
    json_object_set_array_member(object, "seats", rh_seats_to_json(data->seats, data->seat_count));
    if (self->seat != RH_NO_SEAT)
        json_object_set_int_member(object, "you", self->seat);
    return object;
}

/* Adds a node's events as the guest may know them, and moves the whole `state` past them. */
static void add_events(const RhGuest *self, const RhTree *tree, guint id, guint skipped,
                       RhState *state, JsonArray *events)
{
    const RhGame *game = tree->setup->game;
    const RhNode *node = rh_tree_node(tree, id);
    g_autoptr(RhEvent) seen = rh_event_new(game);

    for (guint i = 0; i < node->played.event_count; i++) {
        const RhEvent *event = rh_events_get(tree->events, node->stored_at + i);

        if (i >= skipped) {
            rh_event_redact(game, state, event, self->seat, seen);
            json_array_add_object_element(
                events, rh_event_to_json(game, tree->setup->rules, seen, self->seat));
        }
        game->fold(state, event);
    }
}

/* "actions" has the number of events of each action from the one numbered "from". Their notation
 * stays here, since it may name what only one seat knows. */
static void add_news(RhGuest *self, JsonObject *message)
{
    const RhTree *tree = &rh_document_get_data(self->document)->tree;
    const guint head = head_node(self);
    const guint fork = rh_tree_fork(tree, self->told_node, head);
    g_autoptr(RhState) state =
        self->told ? rh_tree_state_after(tree, fork) : rh_setup_blank(tree->setup);
    g_autoptr(GArray) news = g_array_new(FALSE, FALSE, sizeof(guint));
    JsonArray *actions = json_array_new();
    JsonArray *events = json_array_new();

    for (guint id = head; id != fork; id = rh_tree_node(tree, id)->parent)
        g_array_append_val(news, id);
    if (!self->told)
        g_array_append_val(news, fork);
    for (guint left = news->len; left > 0; left--) {
        const guint id = g_array_index(news, guint, left - 1);

        json_array_add_int_element(actions,
                                   rh_tree_node(tree, id)->played.event_count - self->told_beyond);
        add_events(self, tree, id, self->told_beyond, state, events);
        self->told_beyond = 0;
    }
    json_object_set_int_member(message, "since",
                               rh_tree_end(tree, head) - json_array_get_length(events));
    json_object_set_int_member(message, "seq", rh_tree_end(tree, head));
    json_object_set_int_member(message, "from",
                               self->told ? rh_tree_node(tree, fork)->played.number + 1 : 0);
    json_object_set_array_member(message, "actions", actions);
    json_object_set_array_member(message, "events", events);
    self->told = TRUE;
    self->told_node = head;
}

static void add_view(const RhGuest *self, gboolean may_act, JsonObject *object)
{
    const RhGame *game = rh_document_get_game(self->document);
    g_autoptr(RhState) view =
        rh_game_view(game, rh_head_get_state(rh_document_head(self->document)), self->seat);

    json_object_set_array_member(object, "legal",
                                 may_act ? rh_message_write_legal(game, view) : json_array_new());
    json_object_set_object_member(object, "view", game->view_to_json(view));
}

static void add_clock(const RhGuest *self, JsonObject *message)
{
    RhClock *clock = rh_document_clock(self->document);

    json_object_set_int_member(message, "ms", (gint64)rh_clock_get_ms(clock));
    json_object_set_boolean_member(message, "counting", rh_clock_is_counting(clock));
}

void rh_guest_tell_state(RhGuest *self, guint revision, gboolean played)
{
    g_autoptr(JsonObject) message = rh_message_new("state", self->answering);
    RhGameStatus status = rh_guest_get_status(self);

    if (self->told_revision == 0)
        json_object_set_object_member(message, "setup", describe_setup(self));
    status.revision = self->told_revision = revision;

    JsonObject *game = rh_status_to_json(&status);

    if (!self->folds)
        add_view(self, status.may_act, game);
    json_object_set_object_member(message, "game", game);
    json_object_set_boolean_member(message, "played", played);
    add_news(self, message);
    add_clock(self, message);
    rh_link_send(self->link, message);
}

void rh_guest_tell_clock(RhGuest *self)
{
    g_autoptr(JsonObject) message = rh_message_new("clock", NULL);

    add_clock(self, message);
    rh_link_send(self->link, message);
}

void rh_guest_refuse(RhGuest *self, const char *id, const RhRefusal *why)
{
    g_autoptr(JsonObject) message = rh_message_new_error(id, why);

    rh_link_send(self->link, message);
}

void rh_guest_drop_request(RhGuest *self, RhAskedKind kind)
{
    RhAsked *request = &self->requests[kind];

    if (!request->id)
        return;

    g_auto(RhSpeaking) speaking = rh_language_speak(self->language);
    RhRefusal why;

    rh_refusal_set(&why, RH_REFUSAL_STALE, _("The game has moved on."));
    rh_guest_refuse(self, request->id, &why);
    g_cancellable_cancel(request->work);
    g_clear_object(&request->work);
    g_clear_pointer(&request->id, g_free);
}
