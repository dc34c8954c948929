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
    const RhFont font = {CLAMP(tile / 4, 9, 12), .align = PANGO_ALIGN_CENTER};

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
    rh_paint_colour(cr, theme->dark ? 0xffffff : RH_SG_INK, theme->high_contrast ? 1 : 0.85);
    for (int i = 0; ground->numbered && i < MAX(ground->columns, ground->rows); i++) {
        char number[8];

        RH_FORMAT(number, "%d", i);
        if (i < ground->columns)
            rh_paint_text(cr, (RhRect){i * tile, -rim - 14, tile, 12}, font, number);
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

RhSgFigure rh_sg_card_figure(const RhSgRules *rules, const RhSgCard *card)
{
    RhSgFigure figure = {0};

    g_strlcpy(figure.card, card->id, sizeof figure.card);
    if (!card->is_spell)
        g_strlcpy(figure.noun, rules->lexicon.names[card->noun], sizeof figure.noun);
    return figure;
}

/* What each object needs to know of the others. */
typedef struct {
    guint64 lit[RH_SG_MAX_SIDE]; /* a bit for each tile in a sentence */
    guint32 nouns[RH_SG_MAX_SIDE + 2]
                 [RH_SG_MAX_SIDE + 2];                /* of things; with a rim of empty tiles */
    guint16 standing[RH_SG_MAX_SIDE][RH_SG_MAX_SIDE]; /* how many are not terrain */
    guint16 placed[RH_SG_MAX_SIDE][RH_SG_MAX_SIDE];   /* and how many of those are drawn */
} Survey;

static RhSgStance stance_of(const RhSgStage *stage, const RhSgObject *object)
{
    return rh_sg_is_text(object)
               ? RH_SG_STANDS
               : rh_sg_noun_stance(stage->state->rules->lexicon.names[rh_sg_word_of(object)]);
}

/* Objects that share a tile stand smaller, along its diagonal, so that each can be seen. Words
 * are placed first, at the top left, clear of any minion's badges. */
static RhRect place_object(const RhSgStage *stage, const RhSgObject *object, Survey *survey)
{
    const RhRect tile = rh_sg_tile_box(stage, object->x, object->y);
    const int count = survey->standing[object->y][object->x];

    if (count < 2 || stance_of(stage, object) <= RH_SG_FILLS)
        return tile;

    const double size = (rh_sg_is_text(object) ? 0.6 : 0.7) * tile.width;
    const double shift = (tile.width - size) * survey->placed[object->y][object->x]++ / (count - 1);

    return (RhRect){tile.x + shift, tile.y + shift, size, size};
}

static guint8 joins_of(const Survey *survey, const RhSgObject *thing)
{
    guint8 joins = 0;

    G_STATIC_ASSERT(RH_SG_JOINS_UP == 1 << RH_SG_GO_UP && RH_SG_JOINS_RIGHT == 1 << RH_SG_GO_RIGHT);
    for (int way = 0; way < RH_SG_WAYS; way++)
        joins |= (survey->nouns[thing->y + 1 + rh_sg_dy(way)][thing->x + 1 + rh_sg_dx(way)] >>
                      rh_sg_word_of(thing) &
                  1)
                 << way;
    return joins;
}

static void dress_thing(const RhSgStage *stage, RhSprite *sprite, const RhSgObject *thing,
                        const Survey *survey)
{
    static const int layers[] = {RH_SG_LAYER_FLAT, RH_SG_LAYER_WALL, RH_SG_LAYER_PROP,
                                 RH_SG_LAYER_CREATURE};
    const RhSgCard *card = rh_sg_card_of(stage->state, thing->id);
    RhSgFigure figure = {0};

    g_strlcpy(figure.noun, stage->state->rules->lexicon.names[rh_sg_word_of(thing)],
              sizeof figure.noun);
    g_strlcpy(figure.card, card ? card->id : "", sizeof figure.card);

    const RhSgStance stance = stance_of(stage, thing);

    figure.faces_left = stance == RH_SG_LIVES && thing->facing == RH_SG_GO_LEFT;
    figure.joins = stance <= RH_SG_FILLS ? joins_of(survey, thing) : 0;
    sprite->layer = layers[stance];
    rh_scene_draw(stage->scene, sprite, rh_sg_draw_figure, &figure, sizeof figure);
}

static void add_object(const RhSgStage *stage, const RhSgObject *object, Survey *survey)
{
    const RhSgMinion *minion = rh_sg_field_find(&stage->state->field, object->id);
    const RhRect box = place_object(stage, object, survey);
    RhSprite *sprite =
        rh_scene_add(stage->scene, RH_SG_LAYER_TEXT, box, RH_SG_OBJECT_SPRITE, object->id);

    if (rh_sg_is_text(object)) {
        const RhSgWordLook look =
            rh_sg_word_look(&stage->state->rules->lexicon, rh_sg_word_of(object),
                            (survey->lit[object->y] >> object->x & 1) != 0);

        rh_scene_draw(stage->scene, sprite, rh_sg_draw_word, &look, sizeof look);
    } else {
        dress_thing(stage, sprite, object, survey);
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
                      rh_sg_draw_you_ring, NULL, 0);
    }
    rh_sg_add_badges(stage, object, box);
}

void rh_sg_add_board(const RhSgStage *stage)
{
    const RhSgGrid *grid = &stage->state->grid;
    const Ground ground = {grid->width, grid->height,
                           !stage->frame->miniature && stage->tile >= LEAST_NUMBERED_TILE};
    RhSprite *sprite = rh_scene_add(stage->scene, RH_SG_LAYER_GROUND, stage->board, "ground");
    Survey survey = {0};

    sprite->bleed = RIM;
    rh_scene_draw(stage->scene, sprite, draw_ground, &ground, sizeof ground);
    add_glows(stage, survey.lit);
    for (const RhSgObject *object = grid->objects; object < grid->objects + grid->count; object++) {
        if (!rh_sg_is_text(object))
            survey.nouns[object->y + 1][object->x + 1] |= 1U << rh_sg_word_of(object);
        survey.standing[object->y][object->x] += stance_of(stage, object) > RH_SG_FILLS;
    }
    for (int i = 0; i < 2 * grid->count; i++) {
        if (rh_sg_is_text(&grid->objects[i % grid->count]) == (i < grid->count))
            add_object(stage, &grid->objects[i % grid->count], &survey);
    }
}
