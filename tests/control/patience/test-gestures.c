/* The family at the card table, worked through its sprites as the window does. */
#include "control/patience/controller.h"
#include "control/patience/referee.h"
#include "draw/patience/painter.h"
#include "games/patience/fixture.h"

typedef struct {
    RhTestTable game;
    RhFrame frame;
    RhSituation situation;
    RhScene *scene;
    RhResponse response; /* the latest */
} Seat;

static const RhSolTable *table_of(const Seat *seat)
{
    return &((const RhSolTurn *)seat->situation.memo)->table;
}

static void look(Seat *seat)
{
    RhSituation *situation = &seat->situation;

    g_free((RhState *)situation->view);
    situation->view = rh_game_view(seat->game.game, seat->game.state, 0);
    situation->selection = (RhSelection){0};
    rh_controller_prepare(&rh_pt_controller, situation);
    g_clear_pointer(&seat->scene, rh_scene_unref);
    seat->scene = rh_painter_compose(&rh_pt_painter, situation->view, &seat->frame);
}

static Seat *sit(RhTestTable game, double width)
{
    Seat *seat = g_new0(Seat, 1);

    g_assert_nonnull(game.game);
    seat->game = game;
    seat->frame = rh_painter_frame(&rh_pt_painter, width, 600);
    seat->situation = (RhSituation){game.setup, .can_act = TRUE, .frame = &seat->frame};
    look(seat);
    return seat;
}

static void leave(Seat *seat)
{
    rh_response_clear(&seat->response);
    rh_scene_unref(seat->scene);
    g_free(seat->situation.memo);
    g_free((RhState *)seat->situation.view);
    rh_test_table_clear(&seat->game);
    g_free(seat);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Seat, leave)

static void respond(Seat *seat, RhResponse response)
{
    rh_response_clear(&seat->response);
    seat->response = response;
    seat->situation.selection = response.selection;
}

static const RhSprite *sprite_of(const Seat *seat, const char *id)
{
    const RhSprite *sprite = rh_scene_find(seat->scene, id);

    g_assert_nonnull(sprite);
    g_assert_nonnull(sprite->label);
    return sprite;
}

static void press(Seat *seat, const char *id, RhTouch touch)
{
    respond(seat,
            rh_controller_press(&rh_pt_controller, &seat->situation, sprite_of(seat, id), touch));
}

static const char *top_of(const Seat *seat, int place)
{
    const RhSolTable *table = table_of(seat);
    const RhSolPlace *own = &table->places[place];

    return own->size > own->down ? table->cards[rh_sol_index(table, place, 1)].sprite : own->sprite;
}

static const char *card(const Seat *seat, const char *text)
{
    const RhSolCard *each = table_of(seat)->cards;

    while (each->face != rh_pt_card_parse(text))
        each++;
    return each->sprite;
}

/* Lays a card squarely on another sprite. */
static void drag(Seat *seat, const char *from, const char *to)
{
    const RhRect start = sprite_of(seat, from)->box, end = sprite_of(seat, to)->box;
    g_autoptr(RhLift) lift =
        rh_controller_lift(&rh_pt_controller, &seat->situation, sprite_of(seat, from));
    const RhDropTarget *target = rh_lift_aim(lift, (RhPoint){end.x - start.x, end.y - start.y});

    g_assert_nonnull(target);

    RhResponse response = target->response;

    response.actions = (RhActions){0};
    rh_actions_extend(&response.actions, &target->response.actions);
    respond(seat, response);
}

static void type(Seat *seat, const char *name, int argument)
{
    const RhCommand *command = rh_pt_controller.commands;

    while (!g_str_equal(command->name, name))
        command++;
    respond(seat, rh_command_run(command, &seat->situation, argument));
}

static void assert_played(const Seat *seat, const char *expected)
{
    g_autofree char *line = rh_test_line_text(&seat->game, &seat->response.actions);

    g_assert_cmpstr(line, ==, expected);
}

static void assert_refused(const Seat *seat, const char *reason)
{
    g_assert_cmpuint(seat->response.actions.len, ==, 0);
    g_assert_cmpint(seat->response.voice, ==, RH_VOICE_REFUSAL);
    if (!strstr(seat->response.message, reason))
        g_error("“%s” does not say “%s”", seat->response.message, reason);
}

static void assert_gives(const Seat *seat, const RhAction *action, const char *how)
{
    if (seat->response.actions.len != 1 || !rh_action_equal(seat->response.actions.items, action))
        g_error("%s: %s does not give “%s”", seat->game.game->id, how,
                rh_game_format_action(seat->game.game, seat->game.state, action));
}

static void assert_reachable(Seat *seat, const RhAction *action)
{
    const RhSolTable *table = table_of(seat);
    RhSolMove move = rh_pt_referee.move_of(seat->situation.view, action);

    seat->situation.selection = (RhSelection){0};
    if (move.count == 0) {
        press(seat, table->form.has_button ? RH_SOL_BUTTON_ID : "place:stock", RH_TOUCH_CLICK);
        assert_gives(seat, action, "a click");
        type(seat, "draw", 0);
        assert_gives(seat, action, "D");
        return;
    }
    /* A covered card pairs with its cover, which is the one to pick up. */
    if (!table->cards[rh_sol_index(table, move.from, move.count)].lifts)
        move = (RhSolMove){move.to, 1, move.from};

    const char *head = table->cards[rh_sol_index(table, move.from, move.count)].sprite;

    drag(seat, head, top_of(seat, move.to));
    assert_gives(seat, action, "a drag");
    press(seat, head, RH_TOUCH_KEY);
    if (seat->response.actions.len == 0)
        press(seat, top_of(seat, move.to), RH_TOUCH_KEY);
    /* One free cell is as good as another. */
    if (table->places[move.to].role == RH_SOL_CELL && seat->response.actions.len == 1)
        seat->response.actions.items->mask = action->mask;
    assert_gives(seat, action, "Enter");
}

static void walk(const char *id, const char *settings, double width, int steps)
{
    g_autoptr(Seat) seat = sit(rh_test_table(id, 4, settings), width);
    g_auto(RhActions) legal = {0};
    RhRng rng = rh_rng_seeded(4);

    for (int step = 0; step < steps; step++) {
        legal.len = 0;
        seat->game.game->legal(seat->game.state, &legal);
        if (legal.len == 0)
            return;
        if (step % rh_test_rounds(6, 1) == 0) {
            look(seat);
            for (guint i = 0; i < legal.len; i++)
                assert_reachable(seat, &legal.items[i]);
        }
        rh_game_play(seat->game.game, seat->game.state, &legal.items[rh_rng_below(&rng, legal.len)],
                     NULL, NULL);
    }
}

static void test_every_action_is_reachable(void)
{
    for (const RhGame *const *game = rh_test_patiences(); *game; game++) {
        walk((*game)->id, NULL, 1366, rh_test_rounds(25, 150));
        walk((*game)->id, NULL, 360, rh_test_rounds(13, 150));
    }
    walk("pyramid", "pair_with_cover=yes", 1366, 80);
}

/* With no cell free and no space, the red run cannot be carried to the jack of spades. */
static Seat *sit_at_freecell(void)
{
    return sit(
        rh_test_table_from("freecell",
                           "Foundations: C-7 D-7 H-7 S-7\nFreecells: KC KD KH KS\n"
                           "8S TH 9S\nQS JS\n8C QC\n8D QD\n9C QH\n9D JC\n9H JD TS\n8H TC TD JH\n",
                           NULL, NULL),
        1366);
}

static void test_the_limit_is_told(void)
{
    g_autoptr(Seat) seat = sit_at_freecell();

    press(seat, card(seat, "TH"), RH_TOUCH_CLICK);
    assert_refused(seat, "only 1 card there, not 2");
    drag(seat, card(seat, "TH"), card(seat, "JS"));
    assert_refused(seat, "only 1 card there, not 2");
    type(seat, "pile", 1);
    type(seat, "pile", 2);
    assert_refused(seat, "only 1 card there, not 2");
    press(seat, card(seat, "8S"), RH_TOUCH_CLICK);
    assert_refused(seat, "not a run");
}

static void assert_balks(Seat *seat, const char *face, const char *reason)
{
    press(seat, card(seat, face), RH_TOUCH_CLICK);
    g_assert_cmpint(seat->response.voice, ==, RH_VOICE_SHAKE);
    g_assert_cmpstr(seat->response.message, ==, reason);
}

static void test_a_stuck_card_says_what_it_needs(void)
{
    g_autoptr(Seat) seat = sit_at_freecell();

    assert_balks(seat, "QC", "The Q♣ has nowhere to go. In a pile it fits only on: K♦, K♥.");
    assert_balks(seat, "KD", "The K♦ has nowhere to go. In a pile it fits on no other card.");
}

static void test_the_cells_have_a_key(void)
{
    g_autoptr(Seat) full = sit_at_freecell();
    g_autoptr(Seat) fresh = sit(rh_test_table("freecell", 1, NULL), 1366);

    type(full, "place", RH_SOL_CELL);
    type(full, "place", RH_SOL_CELL);
    type(full, "pile", 2);
    assert_refused(full, "K♦");
    type(fresh, "pile", 1);
    type(fresh, "place", RH_SOL_CELL);
    assert_played(fresh, "move 6S C");
}

static void test_automatic_play(void)
{
    static const char *const lines[] = {
        [RH_SOL_AUTOMATIC_NEVER] = "",
        [RH_SOL_AUTOMATIC_FINISH] = "",
        [RH_SOL_AUTOMATIC_SAFE] = "move 9S F; move TS F",
        [RH_SOL_AUTOMATIC_ALL] = "move 9S F; move TS F; move JS F; move QS F; move KS F",
        [RH_SOL_AUTOMATIC_USUAL] = "move 9S F; move TS F",
    };
    g_autoptr(Seat) seat =
        sit(rh_test_table_from("freecell",
                               "Foundations: C-8 D-8 H-8 S-8\nKS 9S QS\n9C KC\n9D KD\n9H KH\n"
                               "TC QC\nTD QD\nTH QH\nJC JD JH JS TS\n",
                               NULL, NULL),
            1366);

    rh_test_play(seat->game.game, seat->game.state, "move QS C", NULL);
    look(seat);
    for (int i = 0; i < (int)G_N_ELEMENTS(lines); i++) {
        seat->frame.preferences.values[RH_SOL_PREFER_AUTOMATIC].number = i;
        respond(seat, (RhResponse){0});
        rh_pt_controller.automate(&seat->situation, 0, &seat->response.actions);
        assert_played(seat, lines[i]);
    }
}

/* Clicks each free card of a deal, and each pair of them. */
static void test_pyramid_takes_pairs_and_kings(void)
{
    int kings = 0, pairs = 0;

    for (guint64 seed = 1; seed <= 6; seed++) {
        g_autoptr(Seat) seat = sit(rh_test_table("pyramid", seed, NULL), 1366);

        for (int first = 21; first < 28; first++) {
            for (int second = first + 1; second < 28; second++) {
                const int a = rh_pt_card_rank(rh_pt_top(&seat->game.own->position, first));
                const int b = rh_pt_card_rank(rh_pt_top(&seat->game.own->position, second));

                seat->situation.selection = (RhSelection){0};
                press(seat, top_of(seat, first), RH_TOUCH_CLICK);
                g_assert_cmpuint(seat->response.actions.len, ==, a == RH_PT_KING);
                kings += a == RH_PT_KING;
                if (a == RH_PT_KING)
                    continue;
                press(seat, top_of(seat, second), RH_TOUCH_CLICK);
                pairs += a + b == 13;
                if (a + b == 13 || b == RH_PT_KING)
                    g_assert_cmpuint(seat->response.actions.len, ==, 1);
                else
                    assert_refused(seat, "not 13");
            }
        }
    }
    g_assert_true(kings > 0 && pairs > 0);
}

static void test_golf_needs_one_click(void)
{
    int played = 0;

    for (guint64 seed = 1; seed <= 4; seed++) {
        g_autoptr(Seat) seat = sit(rh_test_table("golf", seed, NULL), 1366);

        seat->frame.preferences.values[RH_SOL_PREFER_CLICK].number = RH_SOL_CLICK_PICKS;
        for (int pile = 0; pile < 7; pile++) {
            press(seat, top_of(seat, pile), RH_TOUCH_CLICK);
            played += (int)seat->response.actions.len;
            if (seat->response.actions.len == 0)
                assert_refused(seat, " go on the ");
        }
    }
    g_assert_cmpint(played, >, 0);
}

static void test_a_gap_fetches_its_card(void)
{
    g_autoptr(Seat) seat = sit(rh_test_table("montana", 1, NULL), 1366);
    int fetched = 0;

    for (int gap = 0; gap < RH_PT_DECK; gap++) {
        if (!table_of(seat)->places[gap].emblem.has_suit)
            continue;
        press(seat, top_of(seat, gap), RH_TOUCH_CLICK);
        g_assert_cmpuint(seat->response.actions.len, ==, 1);
        g_assert_cmpint(
            rh_pt_referee.move_of(seat->situation.view, seat->response.actions.items).to, ==, gap);
        fetched++;
    }
    g_assert_cmpint(fetched, >, 0);
}

static char *rules_of_freecell(const char *settings)
{
    g_auto(RhTestTable) table = rh_test_table("freecell", 1, settings);
    g_autoptr(RhManual) manual = rh_manual_new((RhTheme){0}, table.setup->rules);
    GString *text = g_string_new(NULL);

    rh_pt_controller.write_manual(table.game, manual);

    const GPtrArray *sections = ((const RhManualChapter *)manual->chapters->pdata[0])->sections;

    for (guint i = 0; i < sections->len; i++) {
        const RhManualSection *section = sections->pdata[i];

        for (guint j = 0; j < section->entries->len; j++)
            g_string_append(text, ((const RhManualEntry *)section->entries->pdata[j])->title);
    }
    return g_string_free(text, FALSE);
}

static void test_the_rules_follow_the_options(void)
{
    g_autofree char *usual = rules_of_freecell(NULL), *scarce = rules_of_freecell("cells=2");

    g_assert_nonnull(strstr(usual, "4 cells"));
    g_assert_nonnull(strstr(scarce, "2 cells"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gestures/every-action-is-reachable", test_every_action_is_reachable);
    g_test_add_func("/gestures/the-limit-is-told", test_the_limit_is_told);
    g_test_add_func("/gestures/a-stuck-card-says-what-it-needs",
                    test_a_stuck_card_says_what_it_needs);
    g_test_add_func("/gestures/the-cells-have-a-key", test_the_cells_have_a_key);
    g_test_add_func("/gestures/automatic-play", test_automatic_play);
    g_test_add_func("/gestures/pyramid-takes-pairs-and-kings", test_pyramid_takes_pairs_and_kings);
    g_test_add_func("/gestures/golf-needs-one-click", test_golf_needs_one_click);
    g_test_add_func("/gestures/a-gap-fetches-its-card", test_a_gap_fetches_its_card);
    g_test_add_func("/gestures/the-rules-follow-the-options", test_the_rules_follow_the_options);
    return g_test_run();
}
