/* The ground, and what is on it. */
#include "draw/spellgrid/parts.h"

#include <math.h>

enum { LEAST_NUMBERED_TILE = 16, RIM = 18 };

typedef struct {
    int columns, rows;
    gboolean numbered;
} Ground;

static void draw_ground(cairo_t *cr, double width, double height, const RhTheme *theme,
                        const void *params)
{
    const Ground *ground = params;
    const double tile = width / ground->columns, rim = MIN(3, tile / 8);
    const RhFont font = {CLAMP(tile / 4, 8, 11), .align = PANGO_ALIGN_CENTER};

    rh_paint_rounded(cr, (RhRect){-rim, -rim, width + 2 * rim, height + 2 * rim}, 2 * rim);
    rh_paint_colour(cr, theme->dark ? 0x565d80 : 0x9c8f78, 1);
    cairo_fill(cr);
    cairo_rectangle(cr, 0, 0, width, height);
    rh_paint_colour(cr, rh_sg_ground_colour(theme), 1);
    cairo_fill(cr);
    for (int y = 0; y < ground->rows; y++) {
        for (int x = y % 2; x < ground->columns; x += 2)
            cairo_rectangle(cr, x * tile, y * tile, tile, tile);
    }
    rh_paint_colour(cr, theme->dark ? 0xffffff : 0x6b5426, theme->high_contrast ? 0.12 : 0.05);
    cairo_fill(cr);
    rh_paint_colour(cr, theme->dark ? 0xffffff : RH_SG_INK, theme->high_contrast ? 1 : 0.6);
    for (int i = 0; ground->numbered && i < MAX(ground->columns, ground->rows); i++) {
        char number[8];

        RH_FORMAT(number, "%d", i);
        if (i < ground->columns)
            rh_paint_text(cr, (RhRect){i * tile, -rim - 12, tile, 12}, font, number);
        if (i < ground->rows)
            rh_paint_text(cr, (RhRect){-rim - 14, i * tile, 15, tile}, font, number);
    }
}

void rh_sg_draw_glow(cairo_t *cr, double width, double height, const RhTheme *theme,
                     const void *params)
{
    enum { RINGS = 6 };
    const double size = MIN(width, height);

    rh_paint_colour(cr, *(const RhColour *)params, 0.24);
    for (int ring = 0; ring < RINGS; ring++) {
        const double reach = size * (0.12 - 0.03 * ring);

        rh_paint_rounded(cr, rh_rect_inset((RhRect){0, 0, width, height}, -reach),
                         0.2 * size + reach);
        cairo_fill(cr);
    }
}

static gboolean is_in_force(const RhSgGrid *grid, const RhSgSentence *sentence)
{
    guint64 subjects = sentence->subjects[0] | sentence->subjects[1] << RH_SG_NOUNS;
    const int subject = rh_sg_take_first(&subjects);

    return (rh_sg_rulebook_says(&grid->rules, subject, sentence->verb) & sentence->targets[0]) ||
           (rh_sg_rulebook_says(&grid->rules, subject, sentence->verb + 1) & sentence->targets[1]);
}

/* Sets a bit in `lit` for each tile of a sentence in force. */
static void add_glows(const RhSgStage *stage, guint64 *lit)
{
    static const RhColour gold = RH_SG_GOLD;
    g_autoptr(GArray) lines = rh_sg_grid_lines(&stage->state->grid);

    for (guint i = 0; i < lines->len; i++) {
        const RhSgLine *line = &g_array_index(lines, RhSgLine, i);
        RhRect box = rh_sg_tile_box(stage, line->x, line->y);
        char id[32];

        RH_FORMAT(id, "glow-%d-%d-%d-%d", line->x, line->y, line->way, line->length);
        if (!is_in_force(&stage->state->grid, &line->says) || rh_scene_find(stage->scene, id))
            continue;
        for (int n = 0; n < line->length; n++)
            lit[line->y + n * rh_sg_dy(line->way)] |= RH_SG_SET(line->x + n * rh_sg_dx(line->way));
        *(line->way == RH_SG_GO_RIGHT ? &box.width : &box.height) *= line->length;

        RhSprite *glow = rh_scene_add(stage->scene, RH_SG_LAYER_GLOW, box, "%s", id);

        glow->bleed = ceil(0.12 * stage->tile);
        rh_scene_draw(stage->scene, glow, rh_sg_draw_glow, &gold, sizeof gold);
    }
}

void rh_sg_paint_badge(cairo_t *cr, RhRect box, RhColour colour, int number)
{
    char text[16];

    RH_FORMAT(text, number < 0 ? "−%d" : "%d", ABS(number));
    rh_paint_rounded(cr, rh_rect_inset(box, 0.04 * box.width), box.width);
    rh_paint_gradient(cr, box, colour, rh_colour_mix(colour, 0, 0.25));
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, RH_SG_PAPER, 1);
    cairo_set_line_width(cr, 0.08 * box.width);
    cairo_stroke(cr);
    rh_paint_text(cr, rh_rect_inset(box, 0.1 * box.width),
                  (RhFont){0.72 * box.width, 1, TRUE, .align = PANGO_ALIGN_CENTER}, text);
}

/* What is drawn over an object, and moves with it. */
typedef struct {
    gboolean is_minion, is_enemy, is_hurt;
    int attack, health;
    int way; /* for what is MOVE; otherwise RH_SG_NONE */
    gboolean is_win;
} Badges;

static void paint_pointer(cairo_t *cr, double size, int way, RhColour colour)
{
    cairo_save(cr);
    cairo_translate(cr, size / 2, size / 2);
    cairo_rotate(cr, atan2(rh_sg_dy(way), rh_sg_dx(way)));
    cairo_move_to(cr, 0.49 * size, 0);
    cairo_line_to(cr, 0.35 * size, -0.12 * size);
    cairo_line_to(cr, 0.35 * size, 0.12 * size);
    cairo_close_path(cr);
    rh_paint_colour(cr, colour, 1);
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, RH_SG_INK, 1);
    cairo_set_line_width(cr, 0.025 * size);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint_sparkle(cairo_t *cr, double x, double y, double radius)
{
    for (int point = 0; point < 8; point++) {
        const double reach = point % 2 ? 0.35 * radius : radius;

        cairo_line_to(cr, x + reach * sin(point * G_PI_4), y + reach * cos(point * G_PI_4));
    }
    cairo_close_path(cr);
    rh_paint_colour(cr, RH_SG_GOLD, 1);
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, 0x8a5a00, 1);
    cairo_set_line_width(cr, 0.12 * radius);
    cairo_stroke(cr);
}

static void draw_badges(cairo_t *cr, double width, double height, const RhTheme *theme,
                        const void *params)
{
    const Badges *badges = params;
    const double size = MAX(0.33 * width, MIN(13, width / 2));

    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (badges->way != RH_SG_NONE)
        paint_pointer(cr, width, badges->way, 0xb5e05e);
    if (badges->is_win) {
        paint_sparkle(cr, 0.86 * width, 0.15 * height, 0.13 * width);
        paint_sparkle(cr, 0.12 * width, 0.55 * height, 0.09 * width);
    }
    if (!badges->is_minion)
        return;
    rh_sg_paint_badge(cr, (RhRect){0, height - size, size, size}, 0xb06f00, badges->attack);
    rh_sg_paint_badge(cr, (RhRect){width - size, height - size, size, size},
                      badges->is_hurt ? RH_SG_BLOOD : RH_SG_LEAF, badges->health);
    if (!badges->is_enemy)
        return;
    /* A pennant, so that the side does not rest on colour alone. */
    cairo_move_to(cr, 0.04 * width, 0.04 * height);
    cairo_rel_line_to(cr, 0.24 * width, 0);
    cairo_rel_line_to(cr, -0.24 * width, 0.24 * height);
    cairo_close_path(cr);
    rh_paint_colour(cr, RH_SG_BLOOD, 1);
    cairo_fill(cr);
}

static void add_badges(const RhSgStage *stage, const RhSgObject *object, const RhSgMinion *minion)
{
    const RhSgGrid *grid = &stage->state->grid;
    Badges badges = {.way = rh_sg_grid_is(grid, object, RH_SG_MOVE) ? object->facing : RH_SG_NONE,
                     .is_win = rh_sg_grid_is(grid, object, RH_SG_WIN)};

    if (minion && !minion->dead) {
        badges.is_minion = TRUE;
        badges.is_enemy = minion->side == RH_SG_ENEMY;
        badges.is_hurt = minion->health < stage->state->rules->deck.cards[minion->card].health;
        badges.attack = minion->attack;
        badges.health = minion->health;
    }
    if (badges.is_minion || badges.is_win || badges.way != RH_SG_NONE)
        rh_scene_draw(stage->scene,
                      rh_scene_add(stage->scene, RH_SG_LAYER_BADGE,
                                   rh_sg_tile_box(stage, object->x, object->y), RH_SG_BADGES_SPRITE,
                                   object->id),
                      draw_badges, &badges, sizeof badges);
}

static void draw_you_ring(cairo_t *cr, double width, double height, const RhTheme *theme,
                          const void *params)
{
    rh_paint_rounded(cr, rh_rect_inset((RhRect){0, 0, width, height}, 0.04 * width), 0.22 * width);
    rh_paint_colour(cr, 0xff6fb0, 0.2);
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, 0xff6fb0, 0.9);
    cairo_set_line_width(cr, 0.04 * width);
    cairo_stroke(cr);
}

RhSgFigure rh_sg_card_figure(const RhSgRules *rules, const RhSgCard *card)
{
    RhSgFigure figure = {0};

    g_strlcpy(figure.card, card->id, sizeof figure.card);
    if (!card->is_spell)
        g_strlcpy(figure.noun, rules->lexicon.names[card->noun], sizeof figure.noun);
    return figure;
}

/* The nouns of the things on each tile, with a rim of empty tiles. */
typedef guint32 Nouns[RH_SG_MAX_SIDE + 2][RH_SG_MAX_SIDE + 2];

static guint8 joins_of(Nouns nouns, const RhSgObject *thing)
{
    guint8 joins = 0;

    G_STATIC_ASSERT(RH_SG_JOINS_UP == 1 << RH_SG_GO_UP && RH_SG_JOINS_RIGHT == 1 << RH_SG_GO_RIGHT);
    for (int way = 0; way < RH_SG_WAYS; way++)
        joins |= (nouns[thing->y + 1 + rh_sg_dy(way)][thing->x + 1 + rh_sg_dx(way)] >>
                      rh_sg_word_of(thing) &
                  1)
                 << way;
    return joins;
}

static void dress_thing(const RhSgStage *stage, RhSprite *sprite, const RhSgObject *thing,
                        Nouns nouns)
{
    static const int layers[] = {RH_SG_LAYER_FLAT, RH_SG_LAYER_WALL, RH_SG_LAYER_PROP,
                                 RH_SG_LAYER_CREATURE};
    const RhSgCard *card = rh_sg_card_of(stage->state, thing->id);
    RhSgFigure figure = {0};

    g_strlcpy(figure.noun, stage->state->rules->lexicon.names[rh_sg_word_of(thing)],
              sizeof figure.noun);
    g_strlcpy(figure.card, card ? card->id : "", sizeof figure.card);

    const RhSgStance stance = rh_sg_noun_stance(figure.noun);

    figure.faces_left = stance == RH_SG_LIVES && thing->facing == RH_SG_GO_LEFT;
    figure.joins = stance <= RH_SG_FILLS ? joins_of(nouns, thing) : 0;
    sprite->layer = layers[stance];
    rh_scene_draw(stage->scene, sprite, rh_sg_draw_figure, &figure, sizeof figure);
}

static void add_object(const RhSgStage *stage, const RhSgObject *object, gboolean lit, Nouns nouns)
{
    const RhSgMinion *minion = rh_sg_field_find(&stage->state->field, object->id);
    const RhRect box = rh_sg_tile_box(stage, object->x, object->y);
    RhSprite *sprite =
        rh_scene_add(stage->scene, RH_SG_LAYER_TEXT, box, RH_SG_OBJECT_SPRITE, object->id);

    if (rh_sg_is_text(object)) {
        const RhSgWordLook look =
            rh_sg_word_look(&stage->state->rules->lexicon, rh_sg_word_of(object), lit);

        rh_scene_draw(stage->scene, sprite, rh_sg_draw_word, &look, sizeof look);
    } else {
        dress_thing(stage, sprite, object, nouns);
    }
    if (minion && minion->dead) {
        sprite->opacity = 0.45;
        sprite->angle = 0.3;
    }
    if (rh_sg_grid_is(&stage->state->grid, object, RH_SG_YOU)) {
        const int ring_layer =
            sprite->layer <= RH_SG_LAYER_WALL ? RH_SG_LAYER_BADGE : RH_SG_LAYER_GLOW;

        if (ring_layer == RH_SG_LAYER_GLOW)
            sprite->layer = RH_SG_LAYER_YOU;
        rh_scene_draw(stage->scene,
                      rh_scene_add(stage->scene, ring_layer, box, "you-%d", object->id),
                      draw_you_ring, NULL, 0);
    }
    add_badges(stage, object, minion);
}

void rh_sg_add_board(const RhSgStage *stage)
{
    const RhSgGrid *grid = &stage->state->grid;
    const Ground ground = {grid->width, grid->height,
                           !stage->frame->miniature && stage->tile >= LEAST_NUMBERED_TILE};
    RhSprite *sprite = rh_scene_add(stage->scene, RH_SG_LAYER_GROUND, stage->board, "ground");
    guint64 lit[RH_SG_MAX_SIDE] = {0};
    Nouns nouns = {0};

    sprite->bleed = RIM;
    rh_scene_draw(stage->scene, sprite, draw_ground, &ground, sizeof ground);
    add_glows(stage, lit);
    for (const RhSgObject *object = grid->objects; object < grid->objects + grid->count; object++) {
        if (!rh_sg_is_text(object))
            nouns[object->y + 1][object->x + 1] |= 1U << rh_sg_word_of(object);
    }
    for (const RhSgObject *object = grid->objects; object < grid->objects + grid->count; object++)
        add_object(stage, object, (lit[object->y] >> object->x & 1) != 0, nouns);
}
