/* Word tiles, and the list of the rules in force. */
#include "draw/spellgrid/parts.h"

#include "engine/language.h"

#include <math.h>

enum { LONGEST_LINE = 7 };

static RhColour colour_of(const RhSgLexicon *lexicon, int word)
{
    static const RhColour colours[RH_SG_WORDS] = {
        [RH_SG_TEXT] = 0xf5a3d0,   [RH_SG_MINION] = 0xc9a7ff, [RH_SG_YOU] = 0xff8fc0,
        [RH_SG_WIN] = 0xffd54a,    [RH_SG_STOP] = 0x7fd18b,   [RH_SG_PUSH] = 0xe8b276,
        [RH_SG_MOVE] = 0xb5e05e,   [RH_SG_DEFEAT] = 0xff8378, [RH_SG_SINK] = 0x7bbcff,
        [RH_SG_HOT] = 0xffa14d,    [RH_SG_MELT] = 0xa5e6f5,   [RH_SG_OPEN] = 0xf7e58a,
        [RH_SG_SHUT] = 0xd9a0a0,   [RH_SG_DOUBLE] = 0xc7a4ff, [RH_SG_IS] = RH_SG_PAPER,
        [RH_SG_HAS] = RH_SG_PAPER, [RH_SG_AND] = RH_SG_PAPER, [RH_SG_NOT] = 0xff9a8f,
    };

    if (word < RH_SG_MAX_THINGS)
        return rh_sg_noun_colour(lexicon->names[word]);
    return colours[word] ? colours[word] : 0x8ff0d8;
}

RhSgWordLook rh_sg_word_look(const RhSgLexicon *lexicon, int word, gboolean lit)
{
    RhSgWordLook look;

    memset(&look, 0, sizeof look);
    RH_FORMAT(look.name, "%s", rh_sg_word_name(lexicon, word));
    look.colour = colour_of(lexicon, word);
    look.is_property = (RH_SG_PROPERTY_WORDS & RH_SG_SET(word)) != 0;
    look.lit = lit != FALSE;
    return look;
}

/* A long word takes two lines. */
static void write_word(cairo_t *cr, RhRect box, const char *name, double tile)
{
    const glong length = g_utf8_strlen(name, -1);
    const RhFont font = {(length <= 3 ? 0.36 : 0.3) * tile, MAX(1, 0.1 * tile), TRUE,
                         .align = PANGO_ALIGN_CENTER};

    if (length <= LONGEST_LINE) {
        rh_paint_text(cr, box, font, name);
        return;
    }

    g_autofree char *first = g_utf8_substring(name, 0, length / 2);
    const char *second = g_utf8_offset_to_pointer(name, length / 2);
    RhFont both = font;

    both.size *=
        MIN(1, 0.98 * box.width / MAX(rh_text_width(font, first), rh_text_width(font, second)));
    box.y -= 0.56 * both.size;
    rh_paint_text(cr, box, both, first);
    box.y += 1.12 * both.size;
    rh_paint_text(cr, box, both, second);
}

void rh_sg_draw_word(cairo_t *cr, double width, double height, const RhTheme *theme,
                     const void *params)
{
    const RhSgWordLook *look = params;
    const double dull = look->lit || theme->high_contrast ? 0 : 0.3;
    const RhColour colour = rh_colour_mix(look->colour, 0x9a97a6, dull);
    const RhColour plate = look->is_property ? colour : rh_colour_mix(RH_SG_INK, 0x77748a, dull);
    RhRect face = rh_rect_inset((RhRect){0, 0, width, height}, 0.045 * width);

    rh_paint_rounded(cr, face, 0.16 * width);
    rh_paint_colour(cr, rh_colour_mix(plate, 0, 0.45), 1);
    cairo_fill(cr);
    face.height -= 0.06 * height;
    rh_paint_rounded(cr, face, 0.16 * width);
    rh_paint_gradient(cr, face, rh_colour_mix(plate, 0xffffff, 0.14), plate);
    cairo_fill_preserve(cr);
    rh_paint_colour(
        cr, look->lit ? 0xfff3c4 : rh_colour_mix(plate, theme->dark ? 0xffffff : 0, 0.3), 1);
    cairo_set_line_width(cr, MAX(1, (look->lit ? 0.035 : 0.02) * width));
    cairo_stroke(cr);
    rh_paint_colour(cr, look->is_property ? RH_SG_INK : rh_colour_mix(colour, 0xffffff, 0.15), 1);
    write_word(cr, rh_rect_inset(face, 0.045 * width), look->name, width);
}

typedef struct {
    int count;
    gboolean fixed;
    RhSgWordLook words[RH_SG_RULE_WORDS];
} Chip;

static void draw_chip(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const Chip *chip = params;
    const double left = (chip->fixed ? 0.95 : 0.42) * height;
    RhFont font = {0.56 * height, .bold = TRUE};
    double needed = 0, x = left;

    rh_paint_rounded(cr, rh_rect_inset((RhRect){0, 0, width, height}, 0.5), 0.3 * height);
    rh_paint_colour(cr, chip->fixed ? 0x3a364d : RH_SG_INK, 1);
    cairo_fill_preserve(cr);
    rh_paint_colour(cr, chip->fixed ? 0xffffff : RH_SG_GOLD, chip->fixed ? 0.15 : 0.7);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    if (chip->fixed)
        rh_sg_paint_padlock(cr, (RhPoint){0.52 * height, 0.48 * height}, 0.5 * height);
    for (int i = 0; i < chip->count; i++)
        needed += rh_text_width(font, chip->words[i].name) + 0.35 * font.size;
    font.size *= CLAMP((width - left - 0.1 * height) / needed, 0.1, 1);
    for (int i = 0; i < chip->count; i++) {
        rh_paint_colour(cr, rh_colour_mix(chip->words[i].colour, 0xffffff, 0.2), 1);
        x += rh_paint_text(cr, (RhRect){x, 0, width - x, height}, font, chip->words[i].name) +
             0.3 * font.size;
    }
}

static RhRect chip_box(const RhSgStage *stage, int place)
{
    const int row = place / stage->rule_columns;
    RhRect box = stage->rules;

    box.x += place % stage->rule_columns * box.width;
    box.y += row * box.height;
    return rh_rect_inset(box, MIN(2, box.height / 12));
}

static void add_rule(const RhSgStage *stage, RhSgRule rule, int place, gboolean fixed)
{
    const RhSgLexicon *lexicon = &stage->state->rules->lexicon;
    RhSprite *sprite = rh_scene_add(stage->scene, RH_SG_LAYER_HAND, chip_box(stage, place),
                                    RH_SG_RULE_SPRITE, rule);
    const int target = rh_sg_rule_target(rule);
    const gboolean gives_property = rh_sg_rule_verb(rule) == RH_SG_SAYS_IS && target >= RH_SG_NOUNS;
    g_autofree char *description = g_strjoin(
        " ", fixed ? _("A fixed rule: it cannot be broken.") : _("A rule that the board spells."),
        gives_property ? rh_sg_word_meaning(target) : NULL, NULL);
    guint8 words[RH_SG_RULE_WORDS];
    Chip chip;

    memset(&chip, 0, sizeof chip);
    chip.count = rh_sg_rule_spell(rule, words);
    chip.fixed = fixed;
    for (int i = 0; i < chip.count; i++)
        chip.words[i] = rh_sg_word_look(lexicon, words[i], TRUE);
    rh_scene_draw(stage->scene, sprite, draw_chip, &chip, sizeof chip);
    rh_sprite_label(sprite, rh_sg_rule_name(lexicon, rule).text, description);
}

static void add_overflow(const RhSgStage *stage, const GArray *rules, guint first)
{
    enum { MOST_TOLD = 40 };
    RhSprite *sprite =
        rh_scene_add(stage->scene, RH_SG_LAYER_HAND, chip_box(stage, (int)first), "more-rules");
    g_autoptr(GString) list = g_string_new(NULL);
    const guint count = rules->len - first;
    Chip chip;

    memset(&chip, 0, sizeof chip);
    chip.count = 1;
    chip.words[0].colour = RH_SG_PAPER;
    RH_FORMAT(chip.words[0].name, ngettext("%u more rule", "%u more rules", count), count);
    for (guint i = first; i < MIN(rules->len, first + MOST_TOLD); i++)
        rh_text_append_item(
            list,
            rh_sg_rule_name(&stage->state->rules->lexicon, g_array_index(rules, RhSgRule, i)).text);
    rh_scene_draw(stage->scene, sprite, draw_chip, &chip, sizeof chip);
    rh_sprite_label(sprite, chip.words[0].name, list->str);
}

void rh_sg_add_rules(RhSgStage stage)
{
    const RhSgRulebook *in_force = &stage.state->grid.rules;
    const RhSgRulebook *fixed = &stage.state->rules->level.fixed;
    g_autoptr(GArray) rules = g_array_new(FALSE, FALSE, sizeof(RhSgRule));
    guint fixed_count = 0;

    for (RhSgRule rule = RH_SG_NO_RULE; (rule = rh_sg_rulebook_next(in_force, rule)) >= 0;)
        g_array_insert_val(rules, rh_sg_rulebook_has(fixed, rule) ? fixed_count++ : rules->len,
                           rule);

    const guint places = (guint)stage.rule_places;
    const guint shown = rules->len <= places ? rules->len : places - 1;

    /* A row that is not full is centred. */
    stage.rules.x += floor(MAX(0, stage.rule_columns - (int)rules->len) * stage.rules.width / 2);
    for (guint i = 0; i < shown; i++)
        add_rule(&stage, g_array_index(rules, RhSgRule, i), (int)i, i < fixed_count);
    if (shown < rules->len)
        add_overflow(&stage, rules, shown);
}
