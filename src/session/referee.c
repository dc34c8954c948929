#include "session/referee.h"

#include "engine/json.h"
#include "log/cursor.h"
#include "log/head.h"
#include "progress/occasion.h"
#include "session/messages.h"

#define FORFEIT_PURPOSE (G_GUINT64_CONSTANT(0xe8ec) << 32)

/* In one intent: more than any gesture or line needs. */
enum { MAX_ACTIONS = 1000 };

static gboolean check_turn(const RhGuest *guest, RhRefusal *why)
{
    const RhGameStatus status = rh_guest_get_status(guest);

    if (status.finished)
        return rh_refuse(why, RH_REFUSAL_GAME_OVER, _("The game is over."));
    return status.may_act || rh_refuse(why, RH_REFUSAL_NOT_YOUR_TURN, _("It is not your turn."));
}

static gboolean refuse_guest(RhRefusal *why)
{
    return rh_refuse(why, RH_REFUSAL_FORBIDDEN, _("Only a person who is playing may do that."));
}

static gboolean check_undoing(const RhGuest *guest, RhRefusal *why)
{
    if (!rh_guest_may_steer(guest))
        return refuse_guest(why);
    return !rh_document_forbids(guest->document, RH_FORBID_UNDO) ||
           rh_refuse(why, RH_REFUSAL_FORBIDDEN, _("This game is played without Undo."));
}

/* Adds one action to `line`, and moves the whole `state` past it. */
static gboolean rehearse(const RhGuest *guest, JsonNode *node, RhState *state, RhActions *line,
                         RhRefusal *why)
{
    const RhGame *game = rh_document_get_game(guest->document);
    const char *text = rh_json_node_to_text(node);
    RhAction action;

    if (!text)
        return rh_refuse(why, RH_REFUSAL_BAD_MESSAGE, _("An action must be text."));
    if (game->to_act(state) != guest->seat)
        return rh_refuse(why, RH_REFUSAL_NOT_YOUR_TURN, _("It is not your turn."));
    if (!rh_game_parse_action(game, state, text, &action, why) ||
        !rh_game_play(game, state, &action, NULL, why))
        return FALSE;
    rh_actions_add(line, action);
    return TRUE;
}

static gboolean play(const RhGuest *guest, JsonObject *intent, RhRefusal *why)
{
    if (!check_turn(guest, why) || !rh_guest_is_up_to_date(guest, intent, why))
        return FALSE;

    RhHead *head = rh_document_head(guest->document);
    g_autoptr(RhState) state =
        rh_game_copy_state(rh_document_get_game(guest->document), rh_head_get_state(head));
    JsonArray *texts = rh_json_get_array(intent, "actions", NULL);
    const guint count = texts ? json_array_get_length(texts) : 1;
    g_auto(RhActions) line = {0};
    gboolean legal = TRUE;

    if (count > MAX_ACTIONS)
        return rh_refuse(why, RH_REFUSAL_BAD_MESSAGE, _("The limit is %d actions at a time."),
                         MAX_ACTIONS);
    for (guint i = 0; legal && i < count; i++) {
        JsonNode *text =
            texts ? json_array_get_element(texts, i) : json_object_get_member(intent, "action");

        legal = rehearse(guest, text, state, &line, why);
    }

    const RhChooser chooser = guest->is_program                      ? RH_CHOOSER_BOT
                              : rh_message_flag(intent, "automatic") ? RH_CHOOSER_AUTOMATIC
                                                                     : RH_CHOOSER_PERSON;

    return rh_head_play(head, line.items, line.len, chooser,
                        chooser == RH_CHOOSER_PERSON ? RH_GESTURE_NEW : RH_GESTURE_JOIN, why) &&
           legal;
}

static gboolean forfeit_turn(const RhGuest *guest, JsonObject *intent, RhRefusal *why)
{
    if (!guest->is_program)
        return rh_refuse(why, RH_REFUSAL_FORBIDDEN, _("Only an outside bot may do that."));
    if (!check_turn(guest, why))
        return FALSE;

    RhHead *head = rh_document_head(guest->document);
    const RhSetup *setup = rh_document_get_setup(guest->document);
    const guint first_event = rh_head_get_position(head);
    RhRng rng = rh_setup_rng(setup, FORFEIT_PURPOSE + rh_head_get_number(head));
    g_auto(RhActions) legal = {0};

    setup->game->legal(rh_head_get_state(head), &legal);
    if (legal.len > 0 && rh_head_play(head, &legal.items[rh_rng_below(&rng, legal.len)], 1,
                                      RH_CHOOSER_AUTOMATIC, RH_GESTURE_JOIN, NULL))
        rh_cursor_set_note(rh_document_cursor(guest->document), first_event,
                           rh_message_text(intent, "note"));
    else
        rh_head_give_up(head, RH_CHOOSER_BOT);
    return TRUE;
}

static gboolean refuse_undo(RhRefusal *why)
{
    return rh_refuse(why, RH_REFUSAL_NOTHING_TO_UNDO, _("There is nothing to undo."));
}

/* Several may be sent without waiting, so the position is optional. */
static gboolean is_timely(const RhGuest *guest, JsonObject *intent, RhRefusal *why)
{
    return !json_object_has_member(intent, "after") || rh_guest_is_up_to_date(guest, intent, why);
}

static gboolean undo(const RhGuest *guest, JsonObject *intent, RhRefusal *why)
{
    return check_undoing(guest, why) && is_timely(guest, intent, why) &&
           (rh_head_undo(rh_document_head(guest->document)) || refuse_undo(why));
}

static gboolean redo(const RhGuest *guest, JsonObject *intent, RhRefusal *why)
{
    return check_undoing(guest, why) && is_timely(guest, intent, why) &&
           (rh_head_redo(rh_document_head(guest->document)) ||
            rh_refuse(why, RH_REFUSAL_NOTHING_TO_REDO, _("There is nothing to redo.")));
}

static gboolean go_back(const RhGuest *guest, JsonObject *intent, RhRefusal *why)
{
    const int number = rh_message_number(intent, "to", 0, G_MAXINT, G_MAXINT);

    return check_undoing(guest, why) && rh_guest_is_up_to_date(guest, intent, why) &&
           (rh_head_go_back(rh_document_head(guest->document), (guint)number) || refuse_undo(why));
}

static gboolean give_up(const RhGuest *guest, JsonObject *intent, RhRefusal *why)
{
    RhHead *head = rh_document_head(guest->document);

    if (guest->is_program || rh_head_is_finished(head)) {
        if (!check_turn(guest, why))
            return FALSE;
    } else if (!rh_guest_may_steer(guest)) {
        return refuse_guest(why);
    }
    rh_head_give_up(head, guest->is_program ? RH_CHOOSER_BOT : RH_CHOOSER_PERSON);
    return TRUE;
}

gboolean rh_referee_obey(const RhGuest *guest, JsonObject *intent, RhRefusal *why)
{
    static const struct {
        const char *type;
        gboolean (*obey)(const RhGuest *guest, JsonObject *intent, RhRefusal *why);
    } intents[] = {
        {"action", play}, {"forfeit", forfeit_turn}, {"undo", undo},
        {"redo", redo},   {"go-back", go_back},      {"give-up", give_up},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(intents); i++) {
        if (rh_message_is(intent, intents[i].type))
            return intents[i].obey(guest, intent, why);
    }
    return rh_refuse(why, RH_REFUSAL_BAD_MESSAGE, _("There is no message of that type."));
}
