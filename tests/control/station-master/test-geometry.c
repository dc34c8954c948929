/* Over seeded games and many sizes: nothing on the board covers what must be read, or overhangs. */
#include "control/station-master/controller.h"
#include "decisions.h"
#include "draw/station-master/canvas.h"
#include "draw/station-master/painter.h"
#include "games/station-master/game.h"
#include "support/support.h"

/* Pixels by which two things may touch. */
#define SLACK 0.3

/* The board in windows from a phone's to a large screen's. */
static const RhPoint sizes[] = {{360, 430},  {360, 640},   {520, 330}, {700, 560},
                                {1024, 721}, {1520, 1033}, {900, 1300}};

typedef struct {
    RhFrame frame;
    const RhSmState *view;
    RhSmLayout layout;
    const RhScene *scene;
    GHashTable *seen;  /* the kinds of sprite, by the first word of their ids */
    GHashTable *large; /* the looks of large pictures */
} Survey;

#define require(survey, holds, what, a, b)                                                         \
    G_STMT_START                                                                                   \
    {                                                                                              \
        if (!(holds))                                                                              \
            g_error("%s %s %s, at %g × %g and time %d", (a), (what), (b), (survey)->frame.width,   \
                    (survey)->frame.height, (survey)->view->time);                                 \
    }                                                                                              \
    G_STMT_END

static gboolean is_within(RhRect inner, RhRect outer)
{
    const RhRect kept = rh_sm_keep_inside(inner, outer);

    return inner.width <= outer.width + SLACK && inner.height <= outer.height + SLACK &&
           ABS(kept.x - inner.x) <= SLACK && ABS(kept.y - inner.y) <= SLACK;
}

static gboolean covers(const RhSprite *a, const RhSprite *b)
{
    return rh_sm_overlap(rh_rect_inset(a->box, SLACK), b->box);
}

static gboolean is_a(const RhSprite *sprite, const char *prefix)
{
    return g_str_has_prefix(sprite->id, prefix);
}

static gboolean is_name(const RhSprite *sprite)
{
    return is_a(sprite, "name:") || is_a(sprite, "terms:") || is_a(sprite, "plate:") ||
           is_a(sprite, "caption:") || is_a(sprite, "roster:") || is_a(sprite, "owner:");
}

static gboolean is_signal(const RhSprite *sprite)
{
    return is_a(sprite, "semaphore:") || is_a(sprite, "signal:");
}

static void check_pair(const Survey *survey, const RhSprite *over, const RhSprite *under)
{
    const gboolean badge = over->layer == RH_SM_LAYER_BADGE;
    const gboolean level_vehicle = over->layer == RH_SM_LAYER_VEHICLE && over->angle == 0;
    const gboolean forbidden =
        (badge && (under->layer == RH_SM_LAYER_BADGE || under->layer == RH_SM_LAYER_FITTING)) ||
        (is_name(under) && (over->layer == RH_SM_LAYER_FITTING || level_vehicle)) ||
        (is_signal(under) && level_vehicle) || (is_a(over, "token:") && is_a(under, "token:"));

    require(survey, !forbidden || !covers(over, under), "covers", over->id, under->id);
}

static void check_sprites(const Survey *survey)
{
    const GPtrArray *sprites = survey->scene->sprites;
    const RhRect whole = {0, 0, survey->frame.width, survey->frame.height};

    for (guint i = 0; i < sprites->len; i++) {
        const RhSprite *sprite = sprites->pdata[i];

        if (!sprite->draw)
            continue;
        g_hash_table_add(survey->seen, g_strndup(sprite->id, strcspn(sprite->id, ":")));
        require(survey, is_within(sprite->box, whole), "overhangs", sprite->id, "the board");
        if (is_a(sprite, "token:"))
            require(survey,
                    is_within(sprite->box, survey->layout.division) && sprite->box.height >= 14,
                    "is too small or outside", sprite->id, "the Division");
        for (guint j = 0; j < sprites->len && sprite->layer >= RH_SM_LAYER_FITTING; j++) {
            const RhSprite *other = sprites->pdata[j];

            if (i != j && other->draw && other->layer >= RH_SM_LAYER_FITTING)
                check_pair(survey, sprite, other);
        }
    }
}

/* It is over its own square or, if it is as small as may be, over bare track beside that. */
static void check_vehicle(const Survey *survey, RhSmWord id, int square, double lengths)
{
    const RhSmOffice *office = &survey->view->offices[survey->layout.seat];
    const RhSprite *sprite = rh_scene_find(survey->scene, id.text);
    RhRect room = rh_sm_square_box(&survey->layout, square);
    const RhSmSquares bare =
        office->laid & ~(office->with_cars | office->with_train | office->facilities);
    const gboolean smallest = sprite->box.width / lengths <= RH_SM_READABLE_CAR + 0.01;
    const double middle = rh_rect_centre(sprite->box).x;

    for (RhSmSquares left = smallest ? bare : 0; left;) {
        const int other = rh_sm_pop(&left);
        const RhRect box = rh_sm_square_box(&survey->layout, other);

        if (rh_sm_column(other) == rh_sm_column(square) - 1 && room.x > box.x + box.width / 2 + 1) {
            room.x -= box.width / 2;
            room.width += box.width / 2;
        } else if (rh_sm_column(other) == rh_sm_column(square) + 1) {
            room.width = box.x + box.width / 2 - room.x;
        }
    }

    /* One on a curve leans, so its middle is what counts. */
    const double half = sprite->angle == 0 ? sprite->box.width / 2 : 0;

    require(survey, middle - half >= room.x - SLACK && middle + half <= room.x + room.width + SLACK,
            "overhangs", id.text, rh_sm_square_word(square).text);
}

static void check_squares(const Survey *survey)
{
    const RhSmOffice *office = &survey->view->offices[survey->layout.seat];

    for (int square = 0; square < RH_SM_SQUARES; square++) {
        const RhSmSquare *site = &office->squares[square];
        const RhSmTrain *train = rh_sm_train(survey->view, site->train);
        const RhSprite *sprite =
            rh_scene_find(survey->scene, rh_sm_sprite_square(survey->layout.seat, square).text);
        const RhSprite *badge = rh_sm_find(survey->scene, "badge:%d", square);

        g_assert_true(sprite || !site->shape);
        if (sprite && sprite->flags & RH_SPRITE_OFFERED)
            require(survey, badge && is_within(badge->box, sprite->box), "has no badge on",
                    sprite->id, "it");
        for (int i = 0; i < site->car_count; i++)
            check_vehicle(survey, rh_sm_sprite_car(site->cars[i]), square, 1);
        for (int i = 0; train && i < train->car_count; i++)
            check_vehicle(survey, rh_sm_sprite_car(train->cars[i]), square, 1);
        if (train)
            check_vehicle(survey, rh_sm_sprite_train(train->id), square, RH_SM_ENGINE_LENGTH);
    }
}

/* A row is on view only if track lies in it or leads into it. */
static void check_rows(const Survey *survey)
{
    const RhSmOffice *office = &survey->view->offices[survey->layout.seat];
    RhSmSquares used = office->laid;

    used |= (office->ports[RH_SM_PORT_NW] | office->ports[RH_SM_PORT_NE]) >> RH_SM_COLUMNS;
    used |= (office->ports[RH_SM_PORT_SW] | office->ports[RH_SM_PORT_SE]) << RH_SM_COLUMNS;
    for (int row = 0; row < RH_SM_ROWS; row++)
        g_assert_cmpint(rh_sm_square_box(&survey->layout, rh_sm_square_at(0, row)).height > 0, ==,
                        (used >> (row * RH_SM_COLUMNS) & 0x7f) != 0);
}

static RhScene *check_scene(Survey *survey, const RhSituation *situation, const RhActions *preview)
{
    RhScene *scene = rh_controller_compose(&rh_sm_controller, situation, preview);

    survey->scene = scene;
    check_sprites(survey);
    check_squares(survey);
    return scene;
}

/* With each train and card picked in turn, and the pointer on the last square that is then lit. */
static void check_picks(Survey *survey, const RhSituation *situation, const RhScene *scene)
{
    for (guint i = 0; i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i], *lit = NULL;

        if (!(sprite->flags & RH_SPRITE_OFFERED) ||
            (sprite->kind != RH_SM_TARGET_TRAIN && sprite->kind != RH_SM_TARGET_HAND))
            continue;

        g_auto(RhResponse) response =
            rh_controller_press(&rh_sm_controller, situation, sprite, RH_TOUCH_CLICK);
        RhSituation picked = *situation;
        g_auto(RhActions) preview = {0};

        picked.memo = NULL;
        picked.selection = response.selection;
        rh_controller_prepare(&rh_sm_controller, &picked);

        g_autoptr(RhScene) offers = check_scene(survey, &picked, &preview);

        for (guint j = 0; j < offers->sprites->len; j++) {
            if (is_a(offers->sprites->pdata[j], "badge:"))
                lit = offers->sprites->pdata[j];
        }
        rh_sm_controller.hover(&picked, lit, &preview);
        if (preview.len > 0)
            rh_scene_unref(check_scene(survey, &picked, &preview));
        rh_sm_controller.free_memo(picked.memo);
    }
}

static void check_decision(RhSituation *situation, gpointer data)
{
    Survey *survey = data;
    static guint turn;

    survey->view = rh_sm_state(situation->view);
    for (int i = 0; i < rh_test_rounds(2, G_N_ELEMENTS(sizes)); i++, turn++) {
        survey->frame.width = sizes[turn % G_N_ELEMENTS(sizes)].x;
        survey->frame.height = sizes[turn % G_N_ELEMENTS(sizes)].y;
        survey->layout = rh_sm_layout(survey->view, &survey->frame);
        check_rows(survey);

        g_autoptr(RhScene) scene = check_scene(survey, situation, &(RhActions){0});

        check_picks(survey, situation, scene);
    }
}

static void test_nothing_is_covered(void)
{
    static const char *const expected[] = {"badge",    "fork", "cut",        "warning",
                                           "approach", "hint", "outcome",    "token",
                                           "fedora",   "work", "improved-0", "button"};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Survey survey = {rh_painter_frame(&rh_sm_painter, 1, 1), .seen = seen};

    for (int round = 0; round < rh_test_rounds(1, 5); round++) {
        visit_decisions("days=3", 1 + round, "greedy", &survey.frame, 3, check_decision, &survey);
        visit_decisions("days=4", 10 + round, "random", &survey.frame, 3, check_decision, &survey);
        visit_decisions("days=2 seats=4 mode=competitive", 20 + round, "greedy", &survey.frame, 11,
                        check_decision, &survey);
        visit_decisions("days=3 seats=2", 30 + round, "random", &survey.frame, 7, check_decision,
                        &survey);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++) {
        if (!g_hash_table_contains(seen, expected[i]))
            g_test_fail_printf("No scene had a “%s”", expected[i]);
    }
}

static void note_large_pictures(RhSituation *situation, gpointer data)
{
    const Survey *survey = data;
    g_autoptr(RhScene) scene =
        rh_painter_compose(&rh_sm_painter, situation->view, situation->frame);

    for (guint i = 0; i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];

        if (sprite->draw &&
            sprite->box.width * sprite->box.height > scene->width * scene->height / 10)
            g_hash_table_add(survey->large, g_memdup2(&sprite->look, sizeof sprite->look));
    }
}

/* They are the land, the Division's panel and the tray. */
static void test_large_pictures_never_change(void)
{
    g_autoptr(GHashTable) large = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Survey survey = {rh_painter_frame(&rh_sm_painter, 1520, 1033), .large = large};

    visit_decisions("days=2 seats=2", 4, "greedy", &survey.frame, 5, note_large_pictures, &survey);
    g_assert_cmpuint(g_hash_table_size(large), ==, 3);
}

static void check_coach(RhSituation *situation, gpointer data)
{
    g_autoptr(RhScene) scene = rh_controller_compose(&rh_sm_controller, situation, &(RhActions){0});
    RhRemark coach = {0};

    g_assert_true(rh_sm_game.wording->coach(situation->view, &coach));

    g_auto(GStrv) pieces = g_strsplit(coach.pieces, " ", -1);

    for (char **piece = pieces; *piece; piece++) {
        if (!rh_scene_find(scene, *piece))
            g_test_fail_printf("“%s” points at no “%s”", coach.title, *piece);
    }
}

static void test_the_coach_points_at_the_board(void)
{
    RhFrame frame = rh_painter_frame(&rh_sm_painter, 1024, 721);

    for (const RhLevel *level = rh_sm_game.levels->courses[0].levels; level->id; level++) {
        g_autofree char *settings = g_strconcat("level=", level->id, NULL);

        visit_decisions(settings, 1, NULL, &frame, 1, check_coach, NULL);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/geometry/nothing-is-covered", test_nothing_is_covered);
    g_test_add_func("/geometry/large-pictures-never-change", test_large_pictures_never_change);
    g_test_add_func("/geometry/the-coach-points-at-the-board", test_the_coach_points_at_the_board);
    return g_test_run();
}
