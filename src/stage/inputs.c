#include "stage/inputs.h"

#include "export/reel.h"
#include "stage/commands.h"
#include "stage/help.h"
#include "stage/supposing.h"

enum { MOST_WAITING_INPUTS = 64 };

static int serial_of(JsonObject *input)
{
    return rh_message_number(input, "serial", 0, G_MAXINT, -1);
}

/* ---- Responses ---- */

static void obey_request(RhSitting *self, RhRequest request)
{
    if (request == RH_REQUEST_BACK_TO_WINNABLE)
        rh_help_go_back_to_winnable(self);
    else if (request == RH_REQUEST_BACK_TO_START)
        rh_sitting_go_back(self, 0);
    else if (request == RH_REQUEST_VERDICT)
        rh_help_ask_verdict(self);
    else
        self->news.reply.request = request;
}

/* Where a shake leaves the selection. */
static RhSelection after_shaking(RhSitting *self, const RhResponse *response)
{
    g_auto(RhSupposing) shaking = {0};

    rh_supposing_init(&shaking, self->controller, &self->situation, response);

    g_auto(RhResponse) dropped = rh_response_none(&shaking.situation);

    if (self->controller->cancel)
        self->controller->cancel(&shaking.situation, &dropped);
    return dropped.selection;
}

/* An input that is "told" has had its message shown by the browser. */
static void respond(RhSitting *self, JsonObject *input, const RhResponse *response)
{
    RhResponse *reply = &self->news.reply;
    g_autofree char *shaken = rh_response_list_shaken(self->controller, &self->situation, response);
    const RhSelection selection = response->actions.len > 0 ? self->situation.selection
                                  : shaken                  ? after_shaking(self, response)
                                                            : response->selection;

    if (!rh_message_flag(input, "told")) {
        rh_sitting_say(self, response->voice, response->message);
        RH_FORMAT(self->news.shaken, "%s", shaken ? shaken : "");
    }
    if (response->actions.len > 0)
        rh_sitting_play(self, response);
    rh_sitting_select(self, &selection, response->look_at);
    RH_FORMAT(reply->focus, "%s", response->focus);
    reply->unfocuses = response->unfocuses;
    obey_request(self, response->request);
}

/* ---- The inputs ---- */

static RhTouch read_touch(JsonObject *input)
{
    return (RhTouch)rh_message_number(input, "touch", RH_TOUCH_CLICK, RH_TOUCH_SECONDARY,
                                      RH_TOUCH_CLICK);
}

/* One that had to wait counts only if the same thing is still in that place. */
static gboolean is_still_there(const RhSprite *sprite, JsonObject *input)
{
    return sprite &&
           rh_tenths(sprite->box.x) == rh_message_number(input, "x", G_MININT, G_MAXINT, 0) &&
           rh_tenths(sprite->box.y) == rh_message_number(input, "y", G_MININT, G_MAXINT, 0);
}

static void press(RhSitting *self, JsonObject *input)
{
    g_autoptr(RhScene) scene = rh_scene_ref((RhScene *)rh_sitting_get_scene(self));
    const char *id = rh_message_text(input, "sprite");
    const RhSprite *sprite = rh_scene_find(scene, id);

    if (id && !is_still_there(sprite, input))
        return;
    if (sprite && sprite->focus >= 0)
        rh_sitting_select(self, &self->situation.selection, sprite->focus);
    if (serial_of(input) < self->turn_serial)
        return;

    g_auto(RhResponse) response =
        rh_controller_press(self->controller, &self->situation, sprite, read_touch(input));

    respond(self, input, &response);
}

static RhResponse copy_response(const RhResponse *response)
{
    RhResponse copy = *response;

    copy.actions = (RhActions){0};
    rh_actions_extend(&copy.actions, &response->actions);
    return copy;
}

static RhResponse aim(RhSitting *self, const RhLift *lift, JsonObject *input)
{
    const int aimed = rh_message_number(input, "target", 0,
                                        (int)(lift->targets->len + lift->refusals->len) - 1, -1);

    if (aimed >= (int)lift->targets->len)
        return copy_response(
            &g_array_index(lift->refusals, RhDropTarget, aimed - lift->targets->len).response);
    if (aimed >= 0)
        return copy_response(&g_array_index(lift->targets, RhDropTarget, aimed).response);

    g_auto(RhSupposing) held = {0};

    rh_supposing_init(&held, self->controller, &self->situation, &lift->start);

    g_autoptr(RhScene) scene = rh_supposing_compose(&held, NULL);
    const char *under = lift->aim == RH_AIM_UNDER ? rh_message_text(input, "under") : NULL;

    return rh_controller_press(self->controller, &held.situation, rh_scene_find(scene, under),
                               RH_TOUCH_DROP);
}

static void drop(RhSitting *self, JsonObject *input)
{
    const RhSprite *sprite =
        rh_scene_find(rh_sitting_get_scene(self), rh_message_text(input, "sprite"));
    g_autoptr(RhLift) lift = sprite && serial_of(input) == self->serial
                                 ? rh_controller_lift(self->controller, &self->situation, sprite)
                                 : NULL;

    if (!lift)
        return;

    g_auto(RhResponse) response = aim(self, lift, input);

    respond(self, input, &response);
}

static void cancel(RhSitting *self, JsonObject *input)
{
    g_auto(RhResponse) response = rh_response_none(&self->situation);

    if (!self->situation.can_act || !self->controller->cancel ||
        !self->controller->cancel(&self->situation, &response))
        rh_sitting_drop_hint(self);
    respond(self, input, &response);
}

static void command(RhSitting *self, JsonObject *input)
{
    const RhCall call = rh_call_parse(self->controller, rh_message_text(input, "name"));

    if (!call.command || (self->situation.can_act && serial_of(input) < self->turn_serial))
        return;

    g_auto(RhResponse) response = rh_command_run(call.command, &self->situation, call.argument);

    respond(self, input, &response);
}

static void undo(RhSitting *self, JsonObject *input)
{
    rh_sitting_intend(self, rh_client_undo);
}

static void redo(RhSitting *self, JsonObject *input)
{
    rh_sitting_intend(self, rh_client_redo);
}

static void hint(RhSitting *self, JsonObject *input)
{
    rh_help_ask_hint(self);
}

static void play_hint(RhSitting *self, JsonObject *input)
{
    rh_help_play_hint(self);
}

static void close_hint(RhSitting *self, JsonObject *input)
{
    rh_sitting_drop_hint(self);
}

static void verdict(RhSitting *self, JsonObject *input)
{
    if (self->verdict.due || self->verdict.request)
        rh_help_ask_verdict(self);
}

static void attend(RhSitting *self, JsonObject *input)
{
    rh_sitting_attend(self, !rh_message_flag(input, "hidden"), rh_message_flag(input, "paused"));
}

static void run(RhSitting *self, JsonObject *input)
{
    static const struct {
        const char *verb;
        void (*run)(RhSitting *self, JsonObject *input);
    } inputs[] = {
        {"press", press},     {"drop", drop},           {"cancel", cancel},
        {"command", command}, {"undo", undo},           {"redo", redo},
        {"hint", hint},       {"play-hint", play_hint}, {"close-hint", close_hint},
        {"verdict", verdict}, {"attend", attend},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
        if (g_strcmp0(inputs[i].verb, rh_message_text(input, "do")) == 0)
            inputs[i].run(self, input);
    }
    self->heard = rh_message_number(input, "n", 0, G_MAXINT, self->heard);
}

void rh_inputs_take(RhSitting *sitting, JsonObject *message)
{
    /* The latest is kept, so that the browser hears of the last that it sent. */
    if (sitting->inputs.length == MOST_WAITING_INPUTS)
        json_object_unref(g_queue_pop_tail(&sitting->inputs));
    g_queue_push_tail(&sitting->inputs, json_object_ref(message));
}

gboolean rh_inputs_proceed(RhSitting *sitting)
{
    if (!sitting->situation.view || sitting->unanswered)
        return FALSE;
    if (rh_sitting_automate(sitting))
        return TRUE;

    g_autoptr(JsonObject) input = g_queue_pop_head(&sitting->inputs);

    if (input)
        run(sitting, input);
    return input != NULL;
}
