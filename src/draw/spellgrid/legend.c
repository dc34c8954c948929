/* What the signs on the board mean. It follows the level, so it stays put during play. */
#include "draw/spellgrid/parts.h"

#include "engine/language.h"

#include <math.h>

enum { NARROW_BELOW = 500 };

static const struct {
    const char *name;
    const char *meaning;
} signs[RH_SG_SIGNS] = {
    /* Translators: SpellGrid's legend. Keep these names short. */
    [RH_SG_SIGN_YOU] = {N_("You steer it"), N_("A pink frame marks whatever is YOU.")},
    [RH_SG_SIGN_WIN] = {N_("Reach it to win"), N_("Sparkles mark whatever is WIN.")},
    [RH_SG_SIGN_FIXED] = {N_("Fixed rule"),
                          N_("A rule with a padlock is not on the board, and cannot be broken.")},
    [RH_SG_SIGN_MOVE] = {N_("Walks this way"),
                         N_("Whatever is MOVE takes a step this way in every turn.")},
    [RH_SG_SIGN_ATTACK] = {N_("Attack"), N_("At a minion’s left: how hard it hits, when a card or "
                                            "a trigger makes it.")},
    [RH_SG_SIGN_HEALTH] = {N_("Health"), N_("At a minion’s right: the damage that would kill it. "
                                            "It turns red once the minion is hurt.")},
    [RH_SG_SIGN_ENEMY] = {N_("Enemy"), N_("A red corner marks a minion that is not on your side.")},
    [RH_SG_SIGN_MANA] = {N_("Mana cost"), N_("What a card costs to cast. Mana never refills.")},
};

/* A bit for each sign that the level starts with, or has the word or the cards for. */
static guint signs_of(const RhSgRules *rules)
{
    const guint minion = 1U << RH_SG_SIGN_ATTACK | 1U << RH_SG_SIGN_HEALTH;
    const RhSgLevel *level = &rules->level;
    guint found = 1U << RH_SG_SIGN_YOU | 1U << RH_SG_SIGN_WIN | 1U << RH_SG_SIGN_FIXED;

    for (guint i = 0; i < level->pieces->len; i++) {
        const RhSgPiece *piece = &g_array_index(level->pieces, RhSgPiece, i);

        if (piece->object.kind == RH_SG_A_TEXT + RH_SG_MOVE)
            found |= 1U << RH_SG_SIGN_MOVE;
        if (rh_sg_is_minion(&piece->object))
            found |= minion | (guint)(piece->side == RH_SG_ENEMY) << RH_SG_SIGN_ENEMY;
    }
    for (int card = 0; card < rules->deck.count; card++) {
        if (level->hand[card] > 0)
            found |= 1U << RH_SG_SIGN_MANA | (rules->deck.cards[card].is_spell ? 0 : minion);
    }
    return found;
}

static RhRect item_size(double width)
{
    return width < NARROW_BELOW ? (RhRect){0, 0, 86, 16} : (RhRect){0, 0, 124, 22};
}

static int columns_for(double width)
{
    return MAX(1, (int)(width / item_size(width).width));
}

double rh_sg_legend_height(const RhSgRules *rules, double width)
{
    const int rows = (__builtin_popcount(signs_of(rules)) - 1) / columns_for(width) + 1;

    return rows * item_size(width).height;
}

typedef struct {
    RhSgSign sign;
    char name[64];
} Item;

static void draw_item(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const Item *item = params;
    const double icon = height - 4, size = MAX(10.5, 0.58 * height);

    cairo_translate(cr, 1, 2);
    rh_sg_paint_sign(cr, icon, item->sign);
    rh_paint_colour(cr, theme->dark ? 0xffffff : RH_SG_INK, theme->high_contrast ? 1 : 0.85);
    rh_paint_text(cr, (RhRect){1.25 * icon, 0, width - 1.25 * icon - 3, icon},
                  (RhFont){size, 0.8 * size}, item->name);
}

void rh_sg_add_legend(const RhSgStage *stage)
{
    const RhRect room = stage->legend;
    const guint found = signs_of(stage->state->rules);
    const int columns = MIN(columns_for(room.width), __builtin_popcount(found));
    RhRect box = item_size(room.width);
    int place = 0;

    box.width = floor(MIN(room.width / columns, 1.25 * box.width));
    for (RhSgSign sign = 0; room.height > 0 && sign < RH_SG_SIGNS; sign++) {
        const int row = place / columns;
        Item item = {sign};

        if (!(found >> sign & 1))
            continue;
        box.x =
            round(room.x + (room.width - columns * box.width) / 2) + place++ % columns * box.width;
        box.y = room.y + row * box.height;
        RH_FORMAT(item.name, "%s", _(signs[sign].name));

        RhSprite *sprite = rh_scene_add(stage->scene, RH_SG_LAYER_HAND, box, "legend-%d", sign);

        rh_scene_draw(stage->scene, sprite, draw_item, &item, sizeof item);
        rh_sprite_label(sprite, item.name, _(signs[sign].meaning));
    }
}
