/* The cards in hand, and the mana. */
#include "draw/spellgrid/parts.h"

#include "engine/language.h"
#include "games/spellgrid/actions.h"

#include <math.h>

typedef struct {
    RhSgFigure figure;
    char name[94]; /* so that there is no padding, which would be compared too */
    char text[sizeof(RhSgPhrase)];
    int key; /* 0 for none */
    int copies, cost, attack, health;
    gboolean is_spell, is_picked;
} Face;

static void paint_words(cairo_t *cr, RhRect box, const Face *face, RhColour ink)
{
    const double line = MIN(box.height / 2, CLAMP(box.height / 3.4, 16, 32));
    char title[128];

    RH_FORMAT(title, face->copies > 1 ? "%s ×%d" : "%s", face->name, face->copies);
    rh_paint_colour(cr, ink, 1);
    rh_paint_text(cr, (RhRect){box.x, box.y, box.width, line}, (RhFont){0.72 * line, 8, TRUE},
                  title);
    rh_paint_colour(cr, ink, 0.85);
    rh_paint_text(cr, (RhRect){box.x, box.y + line, box.width, box.height - line},
                  (RhFont){0.6 * line, 8, .wrap = TRUE}, face->text);
}

static void draw_card(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const Face *face = params;
    const RhRect box = {0, 0, width, height};
    const double pad = 0.07 * height, picture = MIN(width, height) - 2 * pad;
    const double badge = MIN(picture / 2, MAX(16, 0.3 * picture));
    const gboolean has_words = width > 1.9 * height;
    const double left = has_words ? pad : (width - picture) / 2;
    const RhColour paper = theme->dark ? 0x3b3f5c : RH_SG_PAPER;
    const RhColour ink = theme->dark ? 0xffffff : RH_SG_INK;

    rh_paint_shadow(cr, box, 1.5 * pad, 4, 0.3);
    rh_paint_rounded(cr, rh_rect_inset(box, 1), 1.5 * pad);
    rh_paint_colour(cr, paper, 1);
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, face->is_picked ? RH_SG_MANA : face->is_spell ? 0x9a74d9 : 0xb89a5e, 1);
    cairo_set_line_width(cr, face->is_picked ? 3 : 1.5);
    cairo_stroke(cr);
    cairo_save(cr);
    cairo_translate(cr, left, pad);
    rh_sg_draw_figure(cr, picture, picture, theme, &face->figure);
    rh_sg_paint_badge(cr, (RhRect){-pad / 2, -pad / 2, badge, badge}, RH_SG_MANA, face->cost);
    if (!face->is_spell) {
        const double low = picture + pad / 2 - badge;

        rh_sg_paint_badge(cr, (RhRect){-pad / 2, low, badge, badge}, 0xb06f00, face->attack);
        rh_sg_paint_badge(cr, (RhRect){low, low, badge, badge}, RH_SG_LEAF, face->health);
    }
    cairo_restore(cr);
    if (has_words)
        paint_words(cr,
                    (RhRect){picture + 2.5 * pad, pad, width - picture - 3.5 * pad - 10, picture},
                    face, ink);
    if (has_words ? face->key > 0 : face->copies > 1) {
        const RhRect cap = {width - 19, 4, 15, 15};
        char text[16];

        RH_FORMAT(text, has_words ? "%d" : "×%d", has_words ? face->key : face->copies);
        rh_paint_rounded(cr, cap, 3);
        rh_paint_colour(cr, rh_colour_mix(paper, ink, 0.14), 1);
        cairo_fill(cr);
        rh_paint_colour(cr, ink, 0.8);
        rh_paint_text(cr, cap, (RhFont){11, 6, TRUE, .align = PANGO_ALIGN_CENTER}, text);
    }
}

static void label_card(const RhSgState *state, RhSprite *sprite, const Face *face, int card)
{
    g_autoptr(GString) description =
        g_string_new(rh_sg_card_summary(state->rules, &state->rules->deck.cards[card]).text);
    RhRefusal why;

    if (rh_sg_can_cast(state, card, &why))
        sprite->flags |= RH_SPRITE_OFFERED;
    else
        g_string_append_printf(description, "\n%s", why.message);
    rh_sprite_label(sprite, face->name, description->str);
}

static void add_dragged(const RhSgStage *stage, const RhSgFigure *figure)
{
    RhSprite *sprite =
        rh_scene_add(stage->scene, RH_SG_LAYER_DRAGGED,
                     rh_rect_around((RhPoint){0, 0}, stage->tile, stage->tile), "dragged");

    sprite->flags = RH_SPRITE_INSTANT | RH_SPRITE_CARRIED;
    sprite->opacity = 0.9;
    rh_scene_draw(stage->scene, sprite, rh_sg_draw_figure, figure, sizeof *figure);
}

static void add_card(const RhSgStage *stage, int place, RhRect box)
{
    const RhSgState *state = stage->state;
    const int card = rh_sg_card_in_place(state->rules, place);
    const RhSgCard *it = &state->rules->deck.cards[card];
    const RhActions *route = &stage->overlay->route;
    const RhAction *last = route->len > 0 ? &route->items[route->len - 1] : NULL;
    RhSprite *sprite = rh_scene_add(stage->scene, RH_SG_LAYER_HAND, box, RH_SG_CARD_SPRITE, card);
    Face face = {rh_sg_card_figure(state->rules, it),
                 .key = place < 9 ? place + 1 : 0,
                 state->field.hand[card],
                 it->cost,
                 it->attack,
                 it->health,
                 it->is_spell};

    face.is_picked = stage->overlay->picked == card ||
                     (last && last->verb == RH_SG_CAST_CARD && last->arg[0] == card);
    RH_FORMAT(face.name, "%s", rh_sg_card_name(it));
    RH_FORMAT(face.text, "%s", rh_sg_card_text(state->rules, it).text);
    if (!face.text[0])
        RH_FORMAT(face.text, "%s", _("A minion with no ability."));
    sprite->bleed = 4;
    sprite->kind = RH_SG_TARGET_CARD;
    sprite->value = card;
    sprite->box.y -= face.is_picked ? 4 : 0;
    sprite->opacity = face.copies == 0 ? 0.2 : rh_sg_can_cast(state, card, NULL) ? 1 : 0.5;
    rh_scene_draw(stage->scene, sprite, draw_card, &face, sizeof face);
    label_card(state, sprite, &face, card);
    if (stage->overlay->dragging && stage->overlay->picked == card)
        add_dragged(stage, &face.figure);
}

static void draw_mana(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const double size = MIN(width, 0.62 * height), top = (height - 1.4 * size) / 2;

    rh_sg_paint_badge(cr, (RhRect){(width - size) / 2, top, size, size}, RH_SG_MANA,
                      *(const int *)params);
    rh_paint_colour(cr, theme->dark ? 0xffffff : RH_SG_INK, 0.85);
    rh_paint_text(cr, (RhRect){0, top + size, width, 0.4 * size},
                  (RhFont){MAX(10, 0.27 * size), 7, TRUE, .align = PANGO_ALIGN_CENTER}, _("Mana"));
}

void rh_sg_add_hand(const RhSgStage *stage)
{
    const int places = rh_sg_hand_places(stage->state->rules), mana = stage->state->field.mana;
    const RhRect hand = stage->hand;

    if (hand.height <= 0)
        return;

    const double gap = floor(MIN(hand.height / 10, hand.width / places / 8));
    const double purse =
        mana == RH_SG_UNLIMITED ? 0 : floor(MIN(0.55 * hand.height, hand.width / 6));
    const double pitch = floor(MIN(2.9 * hand.height, (hand.width - purse) / places));
    const double left = hand.x + floor((hand.width - purse - places * pitch) / 2);

    for (int place = 0; place < places; place++)
        add_card(stage, place,
                 (RhRect){left + purse + place * pitch + gap, hand.y + gap, MAX(1, pitch - gap),
                          MAX(1, hand.height - gap)});
    if (purse > 0) {
        RhSprite *sprite =
            rh_scene_add(stage->scene, RH_SG_LAYER_HAND,
                         (RhRect){left, hand.y + gap, purse, hand.height - gap}, "mana");
        g_autofree char *label = g_strdup_printf(_("Mana: %d"), mana);

        rh_scene_draw(stage->scene, sprite, draw_mana, &mana, sizeof mana);
        rh_sprite_label(sprite, label, _("It pays for cards, and never refills."));
    }
}
