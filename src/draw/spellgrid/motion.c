/* How events are shown. Whatever moves in one step moves together; triggers go one at a time. */
#include "draw/spellgrid/parts.h"

#include <math.h>

/* In milliseconds. */
enum { STEP = 110, BEAT = 260, FLASH = 520, FLOAT = 750, LONG_CHAIN = 12 };

typedef struct {
    RhCue *cue;
    const RhSgStage *stage; /* before the event */
    const RhSgEvent *event;
    const RhScene *to;
    RhRect tile; /* of the object that it is about */
} Show;

static RhPose pose(RhPoint centre, double scale, double opacity)
{
    return (RhPose){centre, 0, scale, opacity};
}

static RhMotion *add_effect(const Show *show, RhRect box, RhDrawFunc draw, const void *params,
                            gsize size, double duration)
{
    RhScene *effects = show->cue->effects;
    RhSprite *sprite = rh_scene_add(effects, 0, box, "effect-%u", effects->sprites->len);

    sprite->bleed = ceil(0.12 * MIN(box.width, box.height));
    rh_scene_draw(effects, sprite, draw, params, size);
    return rh_cue_move(show->cue, sprite->id, 0, duration, RH_EASE_LINEAR);
}

static void flash(const Show *show, RhRect box, RhColour colour)
{
    RhMotion *motion = add_effect(show, box, rh_sg_draw_glow, &colour, sizeof colour, FLASH);

    rh_motion_add(motion, pose(rh_rect_centre(box), 1, 0.4));
    rh_motion_add(motion, pose(rh_rect_centre(box), 1.04, 0.95));
    rh_motion_add(motion, pose(rh_rect_centre(box), 1.07, 0.5));
    rh_motion_add(motion, pose(rh_rect_centre(box), 1.1, 0));
}

static void draw_burst(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    enum { RAYS = 10 };

    rh_paint_colour(cr, *(const RhColour *)params, 1);
    for (int ray = 0; ray < RAYS; ray++) {
        const double angle = ray * 2 * G_PI / RAYS, reach = ray % 2 ? 0.3 : 0.43;

        cairo_arc(cr, width * (0.5 + reach * cos(angle)), height * (0.5 + reach * sin(angle)),
                  (ray % 2 ? 0.04 : 0.06) * width, 0, 2 * G_PI);
        cairo_fill(cr);
    }
}

static void burst(const Show *show, RhColour colour)
{
    RhMotion *motion = add_effect(show, show->tile, draw_burst, &colour, sizeof colour, FLASH);

    rh_motion_add(motion, pose(rh_rect_centre(show->tile), 0.4, 1));
    rh_motion_add(motion, pose(rh_rect_centre(show->tile), 1.3, 1));
    rh_motion_add(motion, pose(rh_rect_centre(show->tile), 1.7, 0));
}

typedef struct {
    char text[64];
    RhColour colour;
} Caption;

static void draw_caption(cairo_t *cr, double width, double height, const RhTheme *theme,
                         const void *params)
{
    const Caption *caption = params;
    const RhFont font = {0.68 * height, 6, TRUE, .align = PANGO_ALIGN_CENTER};
    const RhRect box =
        rh_rect_around((RhPoint){width / 2, height / 2},
                       MIN(width, rh_text_width(font, caption->text) + 0.7 * height), height);

    rh_paint_rounded(cr, box, height);
    rh_paint_colour(cr, caption->colour, 1);
    cairo_fill(cr);
    rh_paint_colour(cr, 0xffffff, 1);
    rh_paint_text(cr, box, font, caption->text);
}

/* It rises from the tile. */
G_GNUC_PRINTF(3, 4)
static void say(const Show *show, RhColour colour, const char *format, ...)
{
    const double height = CLAMP(0.36 * show->stage->tile, 18, 34);
    Caption caption = {.colour = colour};
    const RhPoint at = {rh_rect_centre(show->tile).x, MAX(2 * height, show->tile.y + height / 2)};
    va_list arguments;

    va_start(arguments, format);
    rh_text_vformat(caption.text, sizeof caption.text, format, arguments);
    va_end(arguments);

    RhMotion *motion = add_effect(show, rh_rect_around(at, 9 * height, height), draw_caption,
                                  &caption, sizeof caption, FLOAT);

    for (int i = 0; i < 5; i++)
        rh_motion_add(motion, pose((RhPoint){at.x, at.y - 0.35 * height * i}, 1, i < 4));
}

/* Moves the object's own sprite out and back. */
static void jolt(const Show *show, double dx, double dy, double scale)
{
    char id[32];
    const RhPoint centre = rh_rect_centre(show->tile);

    RH_FORMAT(id, RH_SG_OBJECT_SPRITE, show->event->id);

    const RhSprite *sprite = rh_scene_find(show->to, id);

    if (!sprite)
        return;

    RhMotion *motion = rh_cue_move(show->cue, id, 0, scale > 1 ? BEAT : STEP, RH_EASE_IN_OUT);

    rh_motion_add(motion, rh_sprite_pose(sprite));
    rh_motion_add(
        motion, pose((RhPoint){centre.x + dx * show->tile.width, centre.y + dy * show->tile.height},
                     scale, 1));
    rh_motion_add(motion, rh_sprite_pose(sprite));
}

/* Whether more of this movement step is to come, which should not wait for this one. */
static gboolean has_followers(const RhSgGrid *grid, const RhSgEvent *event)
{
    const gboolean is_you = event->type == RH_SG_PUSHED || event->rule < 0 ||
                            rh_sg_rule_target(event->rule) == RH_SG_YOU;
    int movers = 0;

    for (const RhSgObject *other = grid->objects; other < grid->objects + grid->count; other++) {
        if (other->x == event->x && other->y == event->y && rh_sg_grid_is(grid, other, RH_SG_PUSH))
            return TRUE;
        movers += other->id > (event->type == RH_SG_PUSHED ? event->by : event->id) &&
                  rh_sg_grid_is(grid, other, is_you ? RH_SG_YOU : RH_SG_MOVE);
    }
    return movers > 0;
}

static void show_rule(const Show *show)
{
    const RhSgEvent *event = show->event;
    const RhColour colour = event->type == RH_SG_RULE_FORMED ? RH_SG_GOLD : RH_SG_BLOOD;
    RhRect box = rh_sg_tile_box(show->stage, event->x, event->y);
    char id[32];

    RH_FORMAT(id, RH_SG_RULE_SPRITE, event->rule);
    *(event->facing == RH_SG_GO_RIGHT ? &box.width : &box.height) *= event->length;
    if (event->length > 0)
        flash(show, box, colour);
    if (rh_scene_find(show->to, id))
        flash(show, rh_scene_find(show->to, id)->box, colour);
}

static void show_trigger(const Show *show)
{
    const RhSgEvent *event = show->event;
    const char *name = rh_sg_trigger_name(event->trigger);

    if (event->type == RH_SG_STIFLED)
        say(show, 0x5e5c64, "%s ×0", name);
    else if (event->runs > 1)
        say(show, 0x7a44c9, "%s %d/%d", name, event->run, event->runs);
    else
        say(show, 0x7a44c9, "%s", name);
    jolt(show, 0, 0, 1.25);
    burst(show, 0xb48cff);
}

static void show_cast(const Show *show, const RhScene *from)
{
    const RhSgRules *rules = show->stage->state->rules;
    const RhSgCard *card = &rules->deck.cards[show->event->card];
    const RhSgFigure figure = rh_sg_card_figure(rules, card);
    const RhPoint end = rh_rect_centre(rh_sg_card_is_aimed(card) ? show->tile : show->stage->board);
    char id[32];

    RH_FORMAT(id, RH_SG_CARD_SPRITE, show->event->card);

    const RhSprite *held = rh_scene_find(from, "dragged");
    const RhSprite *source = held ? held : rh_scene_find(from, id);
    RhMotion *motion =
        add_effect(show, show->tile, rh_sg_draw_figure, &figure, sizeof figure, 1.5 * BEAT);

    rh_motion_add(motion, pose(source ? rh_rect_centre(source->box) : end, 1, 1));
    rh_motion_add(motion, pose(end, 1.15, 1));
    rh_motion_add(motion, pose(end, rh_sg_card_is_aimed(card) ? 1.3 : 4, 0));
}

/* Returns how long the next event waits. */
static double show_event(const Show *show, const RhScene *from)
{
    static const RhColour fates[RH_SG_FATES] = {0x9a5cf0, RH_SG_GOLD, 0x9a97a6,
                                                0x4aa8f0, 0xff8a30,   RH_SG_BLOOD};
    const RhSgEvent *event = show->event;

    switch (event->type) {
    case RH_SG_MOVED:
    case RH_SG_PUSHED:
        show->cue->duration = STEP;
        return has_followers(&show->stage->state->grid, event) ? 0 : 0.8 * STEP;
    case RH_SG_BLOCKED:
        jolt(show, 0.12 * rh_sg_dx(event->facing), 0.12 * rh_sg_dy(event->facing), 1);
        return 0;
    case RH_SG_RULE_FORMED:
    case RH_SG_RULE_BROKEN:
        show_rule(show);
        return 0;
    case RH_SG_CAST:
        show_cast(show, from);
        return BEAT;
    case RH_SG_DESTROYED:
    case RH_SG_MARKED:
        burst(show, fates[event->fate]);
        return event->type == RH_SG_MARKED ? STEP : 0;
    case RH_SG_CONVERTED:
    case RH_SG_APPEARED:
    case RH_SG_WRITTEN:
    case RH_SG_SUMMONED:
        burst(show, RH_SG_GOLD);
        return event->type == RH_SG_WRITTEN || event->type == RH_SG_SUMMONED ? BEAT : 0;
    case RH_SG_TRIGGERED:
    case RH_SG_STIFLED:
        show_trigger(show);
        return 1.8 * BEAT;
    case RH_SG_DAMAGED:
        say(show, RH_SG_BLOOD, "−%d", event->amount);
        jolt(show, 0.1, 0, 1);
        return 1.3 * BEAT;
    case RH_SG_HEALED:
        say(show, RH_SG_LEAF, "+%d", event->amount);
        return 1.3 * BEAT;
    case RH_SG_DIED:
        return BEAT;
    case RH_SG_WON:
        burst(show, RH_SG_GOLD);
        flash(show, show->tile, RH_SG_GOLD);
        jolt(show, 0, -0.3, 1.3);
        return BEAT;
    default:
        return 0;
    }
}

void rh_sg_choreograph(RhCue *cue, const RhState *before, const RhEvent *event,
                       const RhState *after, const RhScene *from, const RhScene *to,
                       const RhFrame *frame)
{
    const RhSgStage stage = rh_sg_stage(NULL, rh_sg_state(before), frame);
    const RhSgEvent *it = rh_sg_event(event);
    const RhSgObject *object = rh_sg_grid_find(&stage.state->grid, it->id);
    const Show show = {
        cue, &stage, it, to,
        rh_sg_tile_box(&stage, object ? object->x : it->x, object ? object->y : it->y)};

    /* A long chain gathers pace. */
    cue->hold =
        show_event(&show, from) / (1 + (double)rh_sg_state(after)->field.chain / LONG_CHAIN);
}
