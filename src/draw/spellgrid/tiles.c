/* Tiles as things to point at, and the marks that the player's gestures leave on them. */
#include "draw/spellgrid/parts.h"

#include "engine/language.h"
#include "games/spellgrid/actions.h"
#include "games/spellgrid/walk.h"

/* Each label is a widget. On a larger board, only the tiles near YOU get one. */
enum { MOST_LABELS = 625, NEAR = 12 };

static void describe_object(const RhSgState *state, const RhSgObject *object, GString *text)
{
    const RhSgLexicon *lexicon = &state->rules->lexicon;
    const RhSgMinion *minion = rh_sg_field_find(&state->field, object->id);
    g_autoptr(GString) traits = g_string_new(NULL);

    if (text->len > 0)
        g_string_append_c(text, '\n');
    if (rh_sg_is_text(object)) {
        const int word = rh_sg_word_of(object);

        if (RH_SG_PROPERTY_WORDS & RH_SG_SET(word))
            /* Translators: the first is a property such as STOP, and the second what it does. */
            g_string_append_printf(text, _("A word. When a rule makes something %1$s: %2$s"),
                                   rh_sg_word_name(lexicon, word), rh_sg_word_meaning(word));
        else
            g_string_append_printf(text, _("A word. %s"), rh_sg_word_meaning(word));
        return;
    }
    for (RhSgWord property = RH_SG_YOU; property < RH_SG_IS; property++) {
        if (rh_sg_grid_is(&state->grid, object, property))
            rh_text_append_item(traits, rh_sg_word_name(lexicon, property));
    }
    if (traits->len > 0)
        g_string_append_printf(text, _("%1$s is %2$s."), rh_sg_object_name(state, object->id).text,
                               traits->str);
    else
        g_string_append_printf(text, _("No rule gives %s a property."),
                               rh_sg_object_name(state, object->id).text);
    if (!minion)
        return;
    g_string_append_c(text, ' ');
    g_string_append_printf(text,
                           minion->side == RH_SG_ENEMY
                               ? _("An enemy minion with %1$d attack and %2$d health.")
                               : _("Your minion, with %1$d attack and %2$d health."),
                           minion->attack, minion->health);
    g_string_append_printf(text, " %s",
                           rh_sg_card_text(state->rules, rh_sg_card_of(state, object->id)).text);
}

static void label_tile(const RhSgState *state, RhSprite *sprite, int x, int y)
{
    enum { MOST_TOLD = 6 };
    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(GString) description = g_string_new(NULL);
    const RhSgObject *object = NULL;

    for (int n = 0; n < MOST_TOLD && (object = rh_sg_grid_next_at(&state->grid, x, y, object));
         n++) {
        rh_text_append_item(names, rh_sg_object_name(state, object->id).text);
        describe_object(state, object, description);
    }

    /* Translators: what is on a tile, and then its column and row. */
    g_autofree char *label =
        g_strdup_printf(_("%1$s on %2$d,%3$d"), names->len ? names->str : _("Nothing"), x, y);

    rh_sprite_label(sprite, label, description->len ? g_strchomp(description->str) : NULL);
}

typedef enum { MARK_AIM, MARK_AIMED, MARK_STEP, MARK_HINT } Mark;

static void draw_mark(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const Mark mark = *(const Mark *)params;
    const RhRect box = {0, 0, width, height};

    if (mark >= MARK_STEP) {
        const double reach = (mark == MARK_HINT ? 0.17 : 0.1) * width;

        cairo_move_to(cr, width / 2 + reach, height / 2);
        cairo_line_to(cr, width / 2 - 0.7 * reach, height / 2 - reach);
        cairo_line_to(cr, width / 2 - 0.25 * reach, height / 2);
        cairo_line_to(cr, width / 2 - 0.7 * reach, height / 2 + reach);
        cairo_close_path(cr);
        rh_paint_colour(cr, mark == MARK_HINT ? RH_SG_GOLD : RH_SG_PAPER, 0.95);
        cairo_fill_preserve(cr);
        rh_paint_colour(cr, RH_SG_INK, 0.8);
    } else {
        rh_paint_rounded(cr, rh_rect_inset(box, 0.06 * width), 0.16 * width);
        rh_paint_colour(cr, RH_SG_MANA, mark == MARK_AIMED ? 0.4 : 0.22);
        cairo_fill_preserve(cr);
        rh_paint_colour(cr, RH_SG_MANA, 1);
    }
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, MAX(1, (mark == MARK_AIMED ? 0.07
                                     : mark == MARK_AIM ? 0.045
                                                        : 0.03) *
                                        width));
    cairo_stroke(cr);
}

static RhSprite *add_mark(const RhSgStage *stage, RhRect box, Mark mark, const char *name,
                          int number)
{
    RhSprite *sprite = rh_scene_add(stage->scene, RH_SG_LAYER_MARK, box, "%s-%d", name, number);

    sprite->flags = RH_SPRITE_INSTANT;
    rh_scene_draw(stage->scene, sprite, draw_mark, &mark, sizeof mark);
    return sprite;
}

static void add_route(const RhSgStage *stage, const RhSgObject *you)
{
    static const double angles[RH_SG_WAYS] = {-G_PI_2, G_PI_2, G_PI, 0};
    const RhActions *route = &stage->overlay->route;
    RhRect box = you ? rh_sg_tile_box(stage, you->x, you->y) : stage->board;

    for (guint i = 0; i < route->len; i++) {
        const RhAction *step = &route->items[i];

        if (step->verb == RH_SG_CAST_CARD && step->arg[1] != RH_SG_NO_TILE)
            add_mark(stage, rh_sg_tile_box(stage, step->arg[1], step->arg[2]), MARK_AIMED, "step",
                     (int)i);
        if (step->verb >= RH_SG_WAYS || !you)
            continue;

        /* On the border that it crosses, where it hides no word. */
        const double dx = rh_sg_dx(step->verb) * stage->tile,
                     dy = rh_sg_dy(step->verb) * stage->tile;

        add_mark(stage, (RhRect){box.x + dx / 2, box.y + dy / 2, box.width, box.height},
                 stage->overlay->route_is_hint ? MARK_HINT : MARK_STEP, "step", (int)i)
            ->angle = angles[step->verb];
        box.x += dx;
        box.y += dy;
    }
}

static void add_tile(const RhSgStage *stage, const RhSgObject *you, int x, int y)
{
    const RhSgState *state = stage->state;
    const RhSgOverlay *overlay = stage->overlay;
    const RhRect box = rh_sg_tile_box(stage, x, y);
    const int dx = ABS(x - (you ? you->x : 0)), dy = ABS(y - (you ? you->y : 0));
    const gboolean aiming = overlay->picked != RH_SG_NONE &&
                            rh_sg_card_is_aimed(&state->rules->deck.cards[overlay->picked]);
    const gboolean takes_card = aiming && rh_sg_can_aim(state, overlay->picked, x, y, NULL);
    RhSprite *sprite = rh_scene_add(stage->scene, RH_SG_LAYER_TARGET, box, RH_SG_TILE_SPRITE, x, y);

    sprite->kind = RH_SG_TARGET_TILE;
    sprite->value = rh_sg_tile_value(x, y);
    if (aiming ? takes_card : stage->frame->overlay && you && dx + dy == 1)
        sprite->flags = RH_SPRITE_OFFERED;
    if (aiming && !state->rules->deck.cards[overlay->picked].is_spell)
        sprite->flags |= RH_SPRITE_PREVIEWS;
    if (takes_card)
        add_mark(stage, box, overlay->pointed == sprite->value ? MARK_AIMED : MARK_AIM, "aim",
                 sprite->value);
    if (state->grid.width * state->grid.height <= MOST_LABELS || MAX(dx, dy) <= NEAR)
        label_tile(state, sprite, x, y);
    else
        sprite->flags |= RH_SPRITE_UNNAMED;
}

void rh_sg_add_tiles(const RhSgStage *stage)
{
    const RhSgObject *you = rh_sg_walker(stage->state);

    for (int y = 0; y < stage->state->grid.height; y++) {
        for (int x = 0; x < stage->state->grid.width; x++)
            add_tile(stage, you, x, y);
    }
    add_route(stage, you);
}
