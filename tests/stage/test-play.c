/* Every game, played with nothing but what its stage sends. */
#include "viewer.h"

#include "control/registry.h"
#include "draw/registry.h"
#include "engine/json.h"
#include "session/messages.h"
#include "support/documents.h"
#include "support/family.h"

enum { CONTROL_ID, CONTROL_LIFT, CONTROL_HOVER, CONTROL_CLICK };

typedef struct {
    RhTestHouse *house;
    RhTestViewer *viewer;
    GRand *dice;
    int drops;
    int refusals;
} Player;

static guint head_number(const Player *self)
{
    return rh_head_get_number(rh_document_head(self->house->document));
}

static gboolean is_over(const Player *self)
{
    return json_object_has_member(self->viewer->table, "result");
}

static guint pick(const Player *self, guint count)
{
    return (guint)g_rand_int_range(self->dice, 0, (int)count);
}

static JsonArray *find_sprite(RhTestViewer *viewer, const char *id)
{
    for (guint i = 0;; i++) {
        g_assert_cmpuint(i, <, viewer->cast->len);

        JsonArray *sprite = rh_viewer_sprite(viewer, viewer->cast, i);

        if (g_str_equal(rh_viewer_text(viewer, rh_element(sprite, RH_AT_ID)), id))
            return sprite;
    }
}

static void press(Player *self, JsonArray *sprite)
{
    rh_viewer_input(self->viewer, "'do':'press','sprite':'%s','x':%d,'y':%d,'touch':0",
                    rh_viewer_text(self->viewer, rh_element(sprite, RH_AT_ID)),
                    rh_element(sprite, RH_AT_X), rh_element(sprite, RH_AT_Y));
}

/* What the browser would have said by itself is what the stage says, and nothing is played. */
static void expect_saying(Player *self, int saying, guint number)
{
    RhTestViewer *viewer = self->viewer;

    g_assert_cmpstr(viewer->message, ==,
                    rh_viewer_text(viewer, rh_element(rh_viewer_list(viewer, saying), 0)));
    g_assert_cmpuint(head_number(self), ==, number);
    self->refusals++;
}

static void check_preview(Player *self, const GArray *base, int preview)
{
    g_autoptr(GArray) cast =
        preview < 0 ? NULL : rh_apply_patch(base, rh_viewer_list(self->viewer, preview));

    for (guint i = 0; cast && i < cast->len; i++)
        g_assert_cmpuint(json_array_get_length(rh_viewer_sprite(self->viewer, cast, i)), ==,
                         RH_AT_FLAGS + 1);
}

static void drag(Player *self, const char *id, JsonObject *lift)
{
    RhTestViewer *viewer = self->viewer;
    JsonArray *targets = json_object_get_array_member(lift, "targets");
    JsonArray *scene = rh_json_get_array(lift, "scene", NULL);
    JsonArray *list = rh_json_get_array(lift, "under", NULL);
    const gboolean under = list != NULL;
    const gboolean refused = scene && !under && pick(self, 4) == 0;
    const guint number = head_number(self);

    if (!under)
        list = refused ? json_object_get_array_member(lift, "refusals") : targets;
    if (json_array_get_length(list) == 0)
        return;

    const guint index = pick(self, json_array_get_length(list) / 3);
    const int saying = rh_element(list, 3 * index + 1), preview = rh_element(list, 3 * index + 2);
    g_autoptr(GArray) held = scene ? rh_apply_patch(viewer->cast, scene) : NULL;

    check_preview(self, held, preview);
    if (under)
        rh_viewer_input(viewer, "'do':'drop','sprite':'%s','under':'%s'", id,
                        rh_viewer_text(viewer, rh_element(list, 3 * index)));
    else
        rh_viewer_input(viewer, "'do':'drop','sprite':'%s','target':%u", id,
                        index + (refused ? json_array_get_length(targets) / 3 : 0));
    if (saying >= 0)
        expect_saying(self, saying, number);
    else if (!under)
        g_assert_cmpuint(head_number(self), >, number);
    self->drops += head_number(self) > number;
}

static void use_control(Player *self)
{
    RhTestViewer *viewer = self->viewer;
    JsonArray *control =
        rh_viewer_sprite(viewer, viewer->controls, pick(self, viewer->controls->len));
    const int id = rh_element(control, CONTROL_ID), lift = rh_element(control, CONTROL_LIFT);
    const guint number = head_number(self);

    check_preview(self, viewer->cast, rh_element(control, CONTROL_HOVER));
    if (lift >= 0) {
        drag(self, rh_viewer_text(viewer, id), rh_viewer_object(viewer, lift));
    } else if (rh_element(control, CONTROL_CLICK) >= 0) {
        press(self, find_sprite(viewer, rh_viewer_text(viewer, id)));
        expect_saying(self, rh_element(control, CONTROL_CLICK), number);
    }
}

static void press_offered(Player *self)
{
    RhTestViewer *viewer = self->viewer;
    g_autoptr(GPtrArray) offered = g_ptr_array_new();

    for (guint i = 0; i < viewer->cast->len; i++) {
        JsonArray *sprite = rh_viewer_sprite(viewer, viewer->cast, i);

        if (rh_element(sprite, RH_AT_FLAGS) >= 1 << 15 ||
            rh_element(sprite, RH_AT_FLAGS) & RH_SPRITE_OFFERED)
            g_ptr_array_add(offered, sprite);
    }
    if (offered->len > 0)
        press(self, offered->pdata[pick(self, offered->len)]);
}

static void list_commands(RhTestViewer *viewer, int atom, GPtrArray *commands)
{
    JsonObject *item = rh_viewer_object(viewer, atom);
    JsonArray *children = json_object_get_array_member(item, "children");
    const char *command = rh_message_text(item, "command");

    if (command && g_str_has_prefix(command, "table.") && !rh_message_flag(item, "disabled") &&
        !strstr(command, "restart") && !strstr(command, "back"))
        g_ptr_array_add(commands, (gpointer)command);
    for (guint i = 0; i < json_array_get_length(children); i++)
        list_commands(viewer, rh_element(children, i), commands);
}

static void press_button(Player *self)
{
    g_autoptr(GPtrArray) commands = g_ptr_array_new();

    list_commands(self->viewer, rh_member(self->viewer->table, "panel"), commands);
    if (commands->len > 0)
        rh_viewer_input(self->viewer, "'do':'command','name':'%s'",
                        (const char *)commands->pdata[pick(self, commands->len)]);
}

static void gesture(Player *self)
{
    const guint kind = pick(self, 5);

    if (kind < 2 && self->viewer->controls->len > 0)
        use_control(self);
    else if (kind < 4)
        press_offered(self);
    else
        press_button(self);
}

/* Returns whether there was one. */
static gboolean play_hint(Player *self)
{
    for (;;) {
        rh_viewer_input(self->viewer, "'do':'hint'");

        JsonObject *hint = rh_json_get_object(self->viewer->table, "hint", NULL);
        const guint number = head_number(self);

        if (hint && rh_message_flag(hint, "playable")) {
            rh_viewer_input(self->viewer, "'do':'play-hint'");
            g_assert_cmpuint(head_number(self), >, number);
            return TRUE;
        }
        if (!hint || !rh_message_flag(hint, "more"))
            return FALSE;
    }
}

static gboolean plays_only(const RhResponse *response, const RhAction *action)
{
    return response->actions.len == 1 &&
           memcmp(response->actions.items, action, sizeof *action) == 0;
}

/* Whether a control that was sent can play the action, by a drag or a click; then it has. */
static gboolean play_control(Player *self, const RhSituation *situation, const RhSprite *sprite,
                             JsonArray *control, const RhAction *action)
{
    const RhController *controller = rh_controller_for(situation->setup->game);
    g_autoptr(RhLift) lift = rh_controller_lift(controller, situation, sprite);

    for (guint i = 0; lift && i < lift->targets->len; i++) {
        if (!plays_only(&g_array_index(lift->targets, RhDropTarget, i).response, action))
            continue;

        JsonObject *sent = rh_viewer_object(self->viewer, rh_element(control, CONTROL_LIFT));

        g_assert_cmpuint(json_array_get_length(json_object_get_array_member(sent, "targets")), ==,
                         3 * lift->targets->len);
        rh_viewer_input(self->viewer, "'do':'drop','sprite':'%s','target':%u", sprite->id, i);
        return TRUE;
    }

    g_auto(RhResponse) click = rh_controller_press(controller, situation, sprite, RH_TOUCH_CLICK);

    if (plays_only(&click, action))
        press(self, find_sprite(self->viewer, sprite->id));
    return plays_only(&click, action);
}

static JsonArray *find_control(RhTestViewer *viewer, const char *id)
{
    for (guint i = 0; i < viewer->controls->len; i++) {
        JsonArray *control = rh_viewer_sprite(viewer, viewer->controls, i);

        if (g_str_equal(rh_viewer_text(viewer, rh_element(control, CONTROL_ID)), id))
            return control;
    }
    return NULL;
}

/* Looks over the player's shoulder for the gesture that plays an action, and makes it. */
static gboolean play_by_gesture(Player *self, const RhAction *action)
{
    RhSetup *setup = rh_document_get_setup(self->house->document);
    const RhController *controller = rh_controller_for(setup->game);
    g_autoptr(RhState) view =
        rh_game_view(setup->game, rh_head_get_state(rh_document_head(self->house->document)), 0);
    RhFrame frame = rh_painter_frame(rh_painter_for(setup->game), 900, 600);
    RhSituation situation = {setup, view, .can_act = TRUE, .frame = &frame};
    gboolean played = FALSE;

    frame.viewer = 0;
    rh_controller_prepare(controller, &situation);

    g_autoptr(RhScene) scene = rh_controller_compose(controller, &situation, &(RhActions){0});

    for (guint i = scene->sprites->len; i > 0 && !played; i--) {
        const RhSprite *sprite = scene->sprites->pdata[i - 1];

        played = sprite->label && play_control(self, &situation, sprite,
                                               find_control(self->viewer, sprite->id), action);
    }
    situation.can_act = FALSE;
    rh_controller_prepare(controller, &situation);
    return played;
}

/* FALSE if the solver finds no win. */
static gboolean play_solution(Player *self, const RhGame *game)
{
    RhHead *head = rh_document_head(self->house->document);
    g_autofree char *manual_only =
        g_strdup_printf(",'preferences':{'%s':{'automatic':'never'}}", game->id);
    g_auto(RhActions) line = {0};

    if (game->solver->solve(rh_head_get_state(head), &(RhSearch){0}, &line) != RH_VERDICT_WINNABLE)
        return FALSE;
    rh_viewer_look(self->viewer, manual_only);
    for (guint i = 0; i < line.len; i++) {
        g_assert_true(play_by_gesture(self, &line.items[i]));
        g_assert_cmpuint(head_number(self), ==, i + 1);
    }
    return TRUE;
}

/* As short as the game allows, with bots in the other seats. */
static RhDocument *new_game(const RhGame *game)
{
    RhOptions options = rh_options_default(game->options);
    RhSeat seats[RH_MAX_SEATS] = {{0}};

    rh_options_set(&options, "days", "1", NULL);
    if (!rh_test_is_long())
        rh_options_set(&options, "length", "short", NULL);
    for (int seat = 1; seat < RH_MAX_SEATS; seat++)
        seats[seat] = (RhSeat){.bot = "random"};

    g_autoptr(RhSetup) usual = rh_setup_new(game, 1, &options, NULL, NULL);
    g_autoptr(RhSetup) setup =
        rh_setup_with_seed(usual, game->solver && game->solver->pick_seed
                                      ? game->solver->pick_seed(usual->rules, 1, &(RhSearch){0})
                                      : 1);

    return rh_store_new_game(setup, seats, NULL, NULL, NULL);
}

static Player sit(const RhGame *game)
{
    Player self = {rh_house_new(new_game(game)), .dice = g_rand_new_with_seed(7)};

    self.viewer = rh_viewer_new(self.house, 0, "");
    rh_viewer_look(self.viewer, "");
    return self;
}

static void leave(Player *self)
{
    g_rand_free(self->dice);
    rh_viewer_free(self->viewer);
    rh_house_free(self->house);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Player, leave)

static void test_gestures(gconstpointer game)
{
    g_auto(Player) self = sit(game);
    const int least = rh_test_leads_family(game) ? rh_test_rounds(30, 300) : rh_test_rounds(4, 30);

    for (int i = 0; !is_over(&self) && (i < least || head_number(&self) == 0); i++) {
        g_assert_cmpint(i, <, 2000);
        gesture(&self);
    }
    g_test_message("%u actions, %d by dragging; %d refusals", head_number(&self), self.drops,
                   self.refusals);
    g_assert_cmpint(self.viewer->steps, >, 0);
}

/* A solitaire follows its solver, and a level its hints. Any other game ends however it is played.
 */
static void test_whole_game(gconstpointer data)
{
    const RhGame *game = data;
    g_auto(Player) self = sit(game);

    if (game->solver && !game->levels && !play_solution(&self, game)) {
        g_assert_false(rh_test_leads_family(game));
        g_test_skip("The solver finds no win for this deal.");
        return;
    }
    for (int i = 0; !is_over(&self); i++) {
        g_assert_cmpint(i, <, 20000);
        if (game->solver)
            g_assert_true(play_hint(&self));
        else
            gesture(&self);
    }
    g_assert_true(rh_document_is_main_finished(self.house->document));

    JsonObject *scores = rh_viewer_object(self.viewer, rh_member(self.viewer->table, "scores"));
    JsonObject *own =
        json_array_get_object_element(json_object_get_array_member(scores, "seats"), 0);

    g_assert_cmpint(rh_message_flag(own, "winner"), ==,
                    rh_document_get_main_outcome(self.house->document).winners & 1);
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    for (const RhGame *const *game = rh_games(); *game; game++) {
        g_autofree char *gestures = g_strconcat("/stage/gestures/", (*game)->id, NULL);
        g_autofree char *whole = g_strconcat("/stage/whole-game/", (*game)->id, NULL);

        if (rh_test_is_long() || rh_test_leads_family(*game))
            g_test_add_data_func(gestures, *game, test_gestures);
        /* FreeCell stands for the solitaires, whose wins take long. */
        if (rh_test_is_long() ||
            (rh_test_leads_family(*game) && !g_str_equal((*game)->id, "klondike")))
            g_test_add_data_func(whole, *game, test_whole_game);
    }
    return g_test_run();
}
