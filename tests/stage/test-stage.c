#include "viewer.h"

#include "draw/registry.h"
#include "engine/json.h"
#include "export/reel.h"
#include "export/svg.h"
#include "games/klondike/klondike.h"
#include "games/wizard/game.h"
#include "log/cursor.h"
#include "session/messages.h"
#include "stage/crew.h"
#include "support/documents.h"
#include "support/family.h"

#define DRAW "'do':'command','name':'table.draw'"

static RhTestHouse *open_house(const RhGame *game, guint64 seed)
{
    g_autoptr(RhSetup) setup = rh_test_setup(game, seed, NULL);

    return rh_house_new(rh_store_new_game(setup, NULL, NULL, NULL, NULL));
}

static RhTestViewer *look(RhTestHouse *house, int seat, const char *open)
{
    RhTestViewer *viewer = rh_viewer_new(house, seat, open);

    rh_viewer_look(viewer, "");
    return viewer;
}

static guint head_number(const RhTestHouse *house)
{
    return rh_head_get_number(rh_document_head(house->document));
}

static void assert_shows(RhTestViewer *viewer, const GArray *cast, const RhScene *scene)
{
    g_assert_cmpuint(cast->len, ==, scene->sprites->len);
    for (guint i = 0; i < cast->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];
        JsonArray *sent = rh_viewer_sprite(viewer, cast, i);
        const int picture = rh_element(sent, RH_AT_PICTURE);
        g_autofree char *svg = picture >= 0 ? rh_viewer_join_picture(viewer, picture) : NULL;
        g_autofree char *drawn = sprite->draw ? rh_sprite_to_svg(sprite, &scene->theme) : NULL;

        g_assert_cmpstr(rh_viewer_text(viewer, rh_element(sent, RH_AT_ID)), ==, sprite->id);
        g_assert_cmpstr(rh_viewer_text(viewer, rh_element(sent, RH_AT_LABEL)), ==,
                        sprite->label ? sprite->label : "");
        g_assert_cmpint(rh_element(sent, RH_AT_X), ==, rh_tenths(sprite->box.x));
        g_assert_cmpint(rh_element(sent, RH_AT_Y), ==, rh_tenths(sprite->box.y));
        g_assert_cmpstr(svg, ==, drawn);
    }
}

static RhScene *compose_at(RhDocument *document, guint position, int viewer, gboolean dark)
{
    const RhPainter *painter = rh_painter_for(rh_document_get_game(document));
    g_autoptr(RhState) view = rh_event_log_view_at(rh_document_get_log(document), position, viewer);
    RhFrame frame = rh_painter_frame(painter, 900, 600);

    frame.viewer = viewer;
    frame.theme.dark = dark;
    frame.audience = *rh_document_get_audience(document);
    return rh_painter_compose(painter, view, &frame);
}

static void test_patches_lead_to_the_scene(void)
{
    g_autoptr(RhTestHouse) house = open_house(&rh_kl_game, 3);
    g_autoptr(RhTestViewer) viewer = look(house, 0, "");

    for (int i = 0; i < 4; i++)
        rh_viewer_input(viewer, DRAW);
    rh_viewer_input(viewer, "'do':'undo'");
    g_assert_true(rh_message_flag(viewer->table, "canRedo"));
    rh_viewer_look(viewer, ",'dark':true");

    g_autoptr(RhScene) scene = compose_at(
        house->document, rh_head_get_position(rh_document_head(house->document)), 0, TRUE);

    assert_shows(viewer, viewer->cast, scene);
}

static char *describe_deal(guint64 seed)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, seed, NULL);
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    g_autoptr(RhState) view = rh_game_view(&rh_wz_game, state, 0);
    g_autoptr(JsonObject) json = rh_wz_game.view_to_json(view);

    return rh_json_object_to_string(json);
}

static char *hear_deal(RhDocument *document)
{
    g_autoptr(RhTestHouse) house = rh_house_new(document);
    g_autoptr(RhTestViewer) viewer = rh_viewer_new(house, 0, "");

    rh_viewer_send(viewer, "{'type':'stage','do':'table','hovers':true}");
    RH_UNTIL(viewer->table && (viewer->controls || !rh_message_flag(viewer->table, "yourTurn")));
    for (guint i = 0; i < viewer->passed->len; i++) {
        g_autofree char *text = rh_json_object_to_string(viewer->passed->pdata[i]);

        g_assert_false(json_object_has_member(viewer->passed->pdata[i], "events"));
        g_string_append(viewer->heard, text);
    }
    return g_strdup(viewer->heard->str);
}

static void assert_sound_alike(RhSetup *one, RhSetup *other)
{
    g_autofree char *first = hear_deal(rh_store_new_game(one, NULL, NULL, NULL, NULL));
    g_autofree char *second = hear_deal(rh_store_new_game(other, NULL, NULL, NULL, NULL));

    g_assert_cmpuint(strlen(first), >, 10000);
    g_assert_true(g_str_equal(first, second));
    rh_setup_unref(one);
    rh_setup_unref(other);
}

/* Two games that differ only in what a seat cannot see give it the same bytes. */
static void test_nothing_hidden(void)
{
#define MIDDLE                                                                                     \
    " 4C 5C 6C 7C 8C 9C TC JC QC KC AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH 2H 3H 4H 5H 6H 7H "  \
    "8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS "
    const RhOptions options = rh_options_default(rh_kl_game.options);
    g_autoptr(GHashTable) seeds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    assert_sound_alike(rh_setup_new(&rh_kl_game, 1, &options, "AC 2C 3C" MIDDLE "KS", NULL),
                       rh_setup_new(&rh_kl_game, 2, &options, "AC 2C KS" MIDDLE "3C", NULL));
    for (guint seed = 1;; seed++) {
        char *view = describe_deal(seed);
        const guint twin = GPOINTER_TO_UINT(g_hash_table_lookup(seeds, view));

        g_hash_table_insert(seeds, view, GUINT_TO_POINTER(seed));
        if (twin) {
            assert_sound_alike(rh_test_setup(&rh_wz_game, twin, NULL),
                               rh_test_setup(&rh_wz_game, seed, NULL));
            return;
        }
    }
}

static void test_pictures_are_sent_once(void)
{
    g_autoptr(RhTestHouse) house = open_house(&rh_kl_game, 3);
    g_autoptr(RhTestViewer) first = look(house, 0, "");
    g_autoptr(GString) have = g_string_new(",'have':'");

    for (guint i = 0; i < first->atoms->len; i++) {
        JsonNode *atom = first->atoms->pdata[i];

        if (JSON_NODE_HOLDS_OBJECT(atom) &&
            json_object_has_member(json_node_get_object(atom), "svg"))
            g_string_append(have, rh_message_text(json_node_get_object(atom), "name"));
    }

    g_autoptr(RhTestViewer) second = look(house, 0, g_string_append_c(have, '\'')->str);

    g_assert_nonnull(strstr(first->heard->str, "<svg"));
    g_assert_null(strstr(second->heard->str, "<svg"));
    g_assert_cmpuint(second->bytes, <, first->bytes / 4);

    /* Nor is anything else said twice. */
    rh_viewer_input(first, DRAW);
    rh_viewer_input(first, "'do':'undo'");
    first->bytes = 0;
    rh_viewer_input(first, DRAW);
    g_assert_cmpuint(first->bytes, <, 1500);
}

static void test_input_waits_its_turn(void)
{
    g_autoptr(RhTestHouse) house = open_house(&rh_kl_game, 3);
    g_autoptr(RhTestViewer) viewer = rh_viewer_new(house, 0, "");

    rh_viewer_look(viewer, ",'preferences':{'klondike':{'automatic':'never','no-such':'x'}}");

    const int serial = rh_member(viewer->table, "serial");

    for (int i = 0; i < 3; i++)
        rh_viewer_send(viewer, "{'type':'stage','n':%d,'serial':%d," DRAW "}", ++viewer->sent,
                       serial);
    rh_viewer_settle(viewer);
    g_assert_cmpuint(head_number(house), ==, 3);

    /* What was meant for a position that another tab has taken back is dropped. */
    g_assert_true(rh_head_undo(rh_document_head(house->document)));
    RH_UNTIL(rh_message_flag(viewer->table, "canRedo"));
    rh_viewer_input(viewer, "'serial':%d," DRAW, serial);
    g_assert_cmpuint(head_number(house), ==, 2);
}

static void test_pause(void)
{
    g_autoptr(RhTestHouse) house = open_house(&rh_kl_game, 3);
    g_autoptr(RhTestViewer) viewer = look(house, 0, "");

    rh_viewer_input(viewer, DRAW);
    rh_viewer_send(viewer, "{'type':'stage','do':'attend','paused':true}");
    RH_UNTIL(!rh_message_flag(viewer->table, "counting"));
    rh_viewer_send(viewer, "{'type':'stage','n':%d," DRAW "}", ++viewer->sent);
    RH_UNTIL(rh_member(viewer->table, "heard") == viewer->sent);
    g_assert_cmpuint(head_number(house), ==, 1);

    rh_viewer_send(viewer, "{'type':'stage','do':'close-table'}");
    rh_viewer_look(viewer, "");
    rh_viewer_input(viewer, DRAW);
    g_assert_cmpuint(head_number(house), ==, 2);
}

static void test_bad_input(void)
{
    static const char *const inputs[] = {
        "'do':7",
        "'do':'nothing'",
        "'do':'press','sprite':'no such','touch':99",
        "'do':'press','sprite':'card:0','x':-2147483648,'y':1e99,'touch':4",
        "'do':'drop','sprite':[],'target':-1",
        "'do':'drop','sprite':'card:0','target':2147483647,'under':{}",
        "'do':'command','name':'table.pile(99999999999999999999)'",
        "'do':'command','name':'table.place::'",
        "'do':'command','name':'table.'",
        "'do':'command','name':null",
        "'do':'play-hint'",
        "'do':'redo'",
    };
    g_autoptr(RhTestHouse) house = open_house(&rh_kl_game, 3);
    g_autoptr(RhTestViewer) viewer = look(house, 0, ",'language':7,'have':'short'");

    for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
        rh_viewer_send(viewer, "{'type':'stage','serial':%d,%s}",
                       rh_member(viewer->table, "serial"), inputs[i]);
        rh_viewer_input(viewer, "'do':'cancel'");
    }
    g_assert_cmpuint(head_number(house), ==, 0);
    rh_viewer_look(viewer, ",'overBar':{'width':1000000,'height':-5},'preferences':[]");
    g_assert_cmpint(rh_element(json_object_get_array_member(viewer->table, "size"), 0), ==, 4096);
    g_assert_cmpint(rh_element(json_object_get_array_member(viewer->table, "size"), 1), ==, 200);
}

static JsonObject *await_passed(RhTestViewer *viewer, const char *type)
{
    for (guint i = 0;; i++) {
        RH_UNTIL(i < viewer->passed->len);
        if (rh_message_is(viewer->passed->pdata[i], type))
            return viewer->passed->pdata[i];
    }
}

static void test_messages_pass_through(void)
{
    g_autoptr(RhTestHouse) house = open_house(&rh_kl_game, 3);
    g_autoptr(RhTestViewer) stranger = rh_viewer_new(house, RH_ALL_SEEING, "");
    g_autoptr(RhTestViewer) viewer = look(house, 0, "");

    rh_viewer_send(stranger, "{'type':'give-up','id':'early'}");
    g_assert_cmpstr(rh_message_text(await_passed(stranger, "error"), "id"), ==, "early");

    /* The answer to the stage's own move stays with it. */
    rh_viewer_input(viewer, DRAW);
    rh_viewer_send(viewer, "{'type':'give-up','id':'mine'}");
    g_assert_cmpstr(rh_message_text(await_passed(viewer, "ack"), "id"), ==, "mine");
    RH_UNTIL(json_object_has_member(viewer->table, "result"));

    g_ptr_array_set_size(house->links, 0);
    RH_UNTIL(viewer->closed);
    g_assert_false(stranger->closed);
}

static void test_rations(void)
{
    g_autoptr(RhTestHouse) house = open_house(&rh_kl_game, 3);
    g_autoptr(RhTestViewer) stranger = rh_viewer_new(house, RH_ALL_SEEING, "");
    g_autoptr(RhTestViewer) viewer = look(house, 0, "");

    rh_viewer_send(viewer, "{'type':'log','id':'stage-log'}");
    g_assert_cmpstr(rh_message_text(await_passed(viewer, "error"), "id"), ==, "stage-log");
    for (int i = 0; i < 200; i++)
        rh_viewer_send(stranger, "{'type':'stage','do':'manual','game':'none'}");
    RH_UNTIL(stranger->closed);
    rh_viewer_input(viewer, DRAW);
    g_assert_cmpuint(head_number(house), ==, 1);
}

static void test_manual(gconstpointer data)
{
    const RhGame *game = data;
    g_autoptr(RhTestHouse) house = open_house(&rh_kl_game, 3);
    g_autoptr(RhTestViewer) viewer = rh_viewer_new(house, RH_ALL_SEEING, "");

    for (guint chapter = 0, count = 1; chapter < count; chapter++) {
        g_clear_pointer(&viewer->manual, json_object_unref);
        rh_viewer_send(viewer, "{'type':'stage','do':'manual','game':'%s','chapter':%u}", game->id,
                       chapter);
        RH_UNTIL(viewer->manual);

        JsonArray *chapters = json_object_get_array_member(viewer->manual, "chapters");
        JsonObject *own = json_array_get_object_element(chapters, chapter);

        count = json_array_get_length(chapters);
        g_assert_cmpuint(json_array_get_length(json_object_get_array_member(own, "sections")), >,
                         0);
    }
    /* Well within a socket's queue. */
    g_assert_cmpuint(viewer->bytes, <, 512 << 10);
}

static JsonObject *ask_replay(RhTestViewer *viewer, const char *members)
{
    rh_viewer_send(viewer, "{'type':'stage','do':'replay','n':%d,%s}", ++viewer->sent, members);
    RH_UNTIL(viewer->replay && rh_member(viewer->replay, "n") == viewer->sent);
    return viewer->replay;
}

static void test_replay(void)
{
    g_autoptr(RhTestHouse) house = open_house(&rh_kl_game, 3);

    /* This deal can be won, so giving it up is a finding. */
    g_assert_true(rh_test_document_play_text(house->document, "draw", NULL));
    rh_head_give_up(rh_document_head(house->document), RH_CHOOSER_PERSON);

    g_autoptr(RhTestViewer) viewer = rh_viewer_new(house, 0, "");
    const guint end = rh_event_log_get_length(rh_document_get_log(house->document));
    g_autofree char *wish = g_strdup_printf("'from':%u,'size':{'width':900,'height':600}", end - 1);
    JsonArray *frames = json_object_get_array_member(ask_replay(viewer, wish), "frames");
    g_autoptr(GArray) cast = rh_apply_patch(NULL, json_array_get_array_element(frames, 0));
    g_autoptr(RhScene) scene = compose_at(house->document, end - 1, 0, FALSE);

    assert_shows(viewer, cast, scene);
    RH_UNTIL(json_object_has_member(viewer->overview, "tally"));

    JsonObject *finding = json_array_get_object_element(
        json_object_get_array_member(viewer->overview, "findings"), 0);
    g_autofree char *better = g_strdup_printf("'take':%d", rh_member(finding, "take"));
    JsonObject *take = json_object_get_object_member(ask_replay(viewer, better), "take");

    g_assert_cmpint(rh_member(take, "fork"), ==, end);
    g_assert_cmpstr(rh_message_text(take, "summary"), ==, "This line goes on to a win.");
    g_assert_false(json_object_has_member(ask_replay(viewer, "'take':999"), "take"));
    g_assert_false(json_object_has_member(ask_replay(viewer, "'from':99999"), "frames"));
}

static void wait_for_word(gpointer words, int kind, const char *text)
{
    g_async_queue_pop(words);
}

static void give_word(gpointer words, int kind, const char *text)
{
    g_async_queue_push(words, words);
}

static void keep_words(gpointer words)
{
}

/* Each of the slow ones is stuck until the quick one, which comes last, has had its turn. */
static void test_slow_seats_hold_nobody_up(void)
{
    static const RhLane lanes[] = {RH_LANE_PLAY, RH_LANE_PLAY, RH_LANE_LEISURE, RH_LANE_LEISURE,
                                   RH_LANE_REVIEW};
    static const RhActorClass slow = {wait_for_word, NULL, keep_words};
    static const RhActorClass quick = {give_word, NULL, keep_words};
    g_autoptr(GAsyncQueue) gate = g_async_queue_new();
    g_autoptr(GAsyncQueue) done = g_async_queue_new();
    RhCrew *crew = rh_crew_new();
    RhActor *actors[G_N_ELEMENTS(lanes) + 1];

    for (gsize i = 0; i < G_N_ELEMENTS(lanes); i++)
        rh_actor_post(actors[i] = rh_actor_new(crew, &slow, gate), lanes[i], 0, NULL);
    rh_actor_post(actors[G_N_ELEMENTS(lanes)] = rh_actor_new(crew, &quick, done), RH_LANE_PLAY, 0,
                  NULL);
    g_assert_true(g_async_queue_pop(done) == done);
    for (gsize i = 0; i < G_N_ELEMENTS(actors); i++) {
        g_async_queue_push(gate, gate);
        rh_actor_dismiss(actors[i]);
    }
    rh_crew_free(crew);
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);
    g_test_add_func("/stage/patches-lead-to-the-scene", test_patches_lead_to_the_scene);
    g_test_add_func("/stage/nothing-hidden", test_nothing_hidden);
    g_test_add_func("/stage/pictures-are-sent-once", test_pictures_are_sent_once);
    g_test_add_func("/stage/input-waits-its-turn", test_input_waits_its_turn);
    g_test_add_func("/stage/rations", test_rations);
    g_test_add_func("/stage/pause", test_pause);
    g_test_add_func("/stage/bad-input", test_bad_input);
    g_test_add_func("/stage/messages-pass-through", test_messages_pass_through);
    g_test_add_func("/stage/slow-seats-hold-nobody-up", test_slow_seats_hold_nobody_up);
    rh_test_add_at_home("/stage/replay", test_replay);
    for (const RhGame *const *game = rh_test_sample_games(); *game; game++) {
        g_autofree char *path = g_strconcat("/stage/manual/", (*game)->id, NULL);

        g_test_add_data_func(path, *game, test_manual);
    }
    return g_test_run();
}
