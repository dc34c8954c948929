#include "session/guest.h"

#include "engine/json-text.h"
#include "log/clock.h"
#include "log/head.h"
#include "log/keeper.h"
#include "log/variations.h"
#include "progress/occasion.h"
#include "session/messages.h"

enum { USUAL_STATE_BYTES = 1023 };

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
        .begun = rh_head_can_undo(head),
        .undone = rh_head_can_redo(head),
        .can_ask = rh_guest_may_steer(self) && !rh_document_forbids(document, RH_FORBID_HELP),
    };

    /* The document would fold the main line again for these two. */
    status.main_finished = status.trying ? rh_document_is_main_finished(document) : status.finished;
    status.outcome = status.finished
                         ? rh_head_get_outcome(head)
                         : rh_game_outcome(rh_document_get_game(document), rh_head_get_state(head));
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
    guint *shared = g_new(guint, tree->nodes->len);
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
    g_free(shared);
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
                       RhState *state, GString *line)
{
    const RhGame *game = tree->setup->game;
    const RhNode *node = rh_tree_node(tree, id);
    g_autoptr(RhEvent) seen = rh_event_new(game);

    for (guint i = 0; i < node->played.event_count; i++) {
        const RhEvent *event = rh_events_get(tree->events, node->stored_at + i);

        if (i >= skipped) {
            rh_event_redact(game, state, event, self->seat, seen);
            rh_json_append_event(rh_json_next(line), game, tree->setup->rules, seen, self->seat);
        }
        game->fold(state, event);
    }
}

/* "actions" has the number of events of each action from the one numbered "from". Their notation
 * stays here, since it may name what only one seat knows. */
static void add_news(RhGuest *self, GString *line)
{
    const RhTree *tree = &rh_document_get_data(self->document)->tree;
    const guint head = head_node(self);
    const guint fork = rh_tree_fork(tree, self->told_node, head);
    const guint from = self->told ? rh_tree_node(tree, fork)->played.number + 1 : 0;
    const guint count = rh_tree_node(tree, head)->played.number + 1 - from;
    g_autoptr(RhState) state =
        self->told ? rh_tree_state_after(tree, fork) : rh_setup_blank(tree->setup);
    guint *news = g_new(guint, count);

    for (guint left = count, id = head; left > 0; id = rh_tree_node(tree, id)->parent)
        news[--left] = id;
    rh_json_append_int(rh_json_member(line, "seq"), rh_tree_end(tree, head));
    rh_json_append_int(rh_json_member(line, "since"),
                       (self->told ? rh_tree_end(tree, fork) : 0) + self->told_beyond);
    rh_json_append_int(rh_json_member(line, "from"), from);
    g_string_append(line, ",\"actions\":[");
    for (guint i = 0; i < count; i++)
        rh_json_append_int(rh_json_next(line), rh_tree_node(tree, news[i])->played.event_count -
                                                   (i == 0 ? self->told_beyond : 0));
    g_string_append(line, "],\"events\":[");
    for (guint i = 0; i < count; i++)
        add_events(self, tree, news[i], i == 0 ? self->told_beyond : 0, state, line);
    g_string_append_c(line, ']');
    g_free(news);
    self->told = TRUE;
    self->told_node = head;
    self->told_beyond = 0;
}

static void add_view(const RhGuest *self, gboolean may_act, GString *line)
{
    const RhGame *game = rh_document_get_game(self->document);
    g_autoptr(RhState) view =
        rh_game_view(game, rh_head_get_state(rh_document_head(self->document)), self->seat);
    g_autoptr(JsonArray) legal = may_act ? rh_message_write_legal(game, view) : json_array_new();
    g_autoptr(JsonObject) described = game->view_to_json(view);

    rh_json_append_array(rh_json_member(line, "legal"), legal);
    rh_json_append_object(rh_json_member(line, "view"), described);
}

void rh_guest_tell_state(RhGuest *self, guint revision, gboolean played)
{
    g_autoptr(JsonObject) setup = self->told_revision == 0 ? describe_setup(self) : NULL;
    GString *line = g_string_append(g_string_sized_new(USUAL_STATE_BYTES), "{\"type\":\"state\"");
    RhClock *clock = rh_document_clock(self->document);
    RhGameStatus status = rh_guest_get_status(self);

    status.revision = self->told_revision = revision;
    if (self->answering)
        rh_json_append_string(rh_json_member(line, "id"), self->answering);
    add_news(self, line);
    rh_json_append_flag(rh_json_member(line, "played"), played);
    rh_json_append_int(rh_json_member(line, "ms"), (gint64)rh_clock_get_ms(clock));
    rh_json_append_flag(rh_json_member(line, "counting"), rh_clock_is_counting(clock));
    rh_status_write(&status, g_string_append(line, ",\"game\":{"));
    if (!self->folds)
        add_view(self, status.may_act, line);
    rh_link_send_state(self->link,
                       (RhWrittenState){g_string_append_c(line, '}'), setup,
                                        rh_head_get_position(rh_document_head(self->document))});
}

void rh_guest_tell_clock(RhGuest *self)
{
    g_autoptr(JsonObject) message = rh_message_new("clock", NULL);
    RhClock *clock = rh_document_clock(self->document);

    json_object_set_int_member(message, "ms", (gint64)rh_clock_get_ms(clock));
    json_object_set_boolean_member(message, "counting", rh_clock_is_counting(clock));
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
