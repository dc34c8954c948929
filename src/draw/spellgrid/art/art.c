/* Which picture belongs to which noun and card. */
#include "draw/spellgrid/art/art.h"

#include "draw/spellgrid/art/pictures.h"

typedef struct {
    const char *name;
    RhSgStance stance;
    RhColour colour;
    const RhSgMark *picture;
    const RhSgTerrain *terrain; /* in place of a picture */
} Noun;

typedef struct {
    const char *id;
    const char *noun; /* empty for a spell */
    const RhSgMark *picture;
} Card;

static const Noun NOUNS[] = {
    {"MAGE", RH_SG_LIVES, 0xa99bff, rh_sg_mage},
    {"ROBOT", RH_SG_LIVES, 0x62d6cf, rh_sg_robot},
    {"FLAG", RH_SG_STANDS, 0xff7a70, rh_sg_flag},
    {"ROCK", RH_SG_STANDS, 0xc4ab94, rh_sg_rock},
    {"WALL", RH_SG_FILLS, 0xb1b4d2, .terrain = &rh_sg_wall},
    {"SKULL", RH_SG_STANDS, 0xf6efdd, rh_sg_skull},
    {"LAVA", RH_SG_LIES_FLAT, 0xff8a3d, .terrain = &rh_sg_lava},
    {"WATER", RH_SG_LIES_FLAT, 0x62bcf5, .terrain = &rh_sg_water},
    {"GRASS", RH_SG_LIES_FLAT, 0x7fd06a, .terrain = &rh_sg_grass},
    {"FLOOR", RH_SG_LIES_FLAT, 0xdcc69c, .terrain = &rh_sg_floor},
    {"HEART", RH_SG_STANDS, 0xff7fa6, rh_sg_heart},
    {"KEY", RH_SG_STANDS, 0xffd24f, rh_sg_key},
    {"DOOR", RH_SG_STANDS, 0xdf9455, rh_sg_door},
    {"MOTH", RH_SG_LIVES, 0xe0b0f5, rh_sg_moth},
    {"TOAD", RH_SG_LIVES, 0xb0d652, rh_sg_toad},
    {"OWL", RH_SG_LIVES, 0xe3ac6b, rh_sg_owl},
    {"GOLEM", RH_SG_LIVES, 0xa3bdb4, rh_sg_golem},
};

static const Noun UNKNOWN = {"", RH_SG_STANDS, 0xc9c2e8, rh_sg_rune};

static const Card CARDS[] = {
    {"gate-golem", "GOLEM", rh_sg_gate_golem},
    {"stomp-golem", "GOLEM", rh_sg_stomp_golem},
    {"drum-golem", "GOLEM", rh_sg_drum_golem},
    {"spark-moth", "MOTH", rh_sg_spark_moth},
    {"balm-moth", "MOTH", rh_sg_balm_moth},
    {"quill-moth", "MOTH", rh_sg_quill_moth},
    {"ash-moth", "MOTH", rh_sg_ash_moth},
    {"brood-toad", "TOAD", rh_sg_brood_toad},
    {"tadpole", "TOAD", rh_sg_tadpole},
    {"thorn-toad", "TOAD", rh_sg_thorn_toad},
    {"echo-owl", "OWL", rh_sg_echo_owl},
    {"ink-owl", "OWL", rh_sg_ink_owl},
    {"jolt", "", rh_sg_jolt},
    {"flail", "", rh_sg_flail},
    {"unmake", "", rh_sg_unmake},
    {"hailfall", "", rh_sg_hailfall},
};

static const Noun *find_noun(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(NOUNS); i++)
        if (g_str_equal(NOUNS[i].name, name))
            return &NOUNS[i];
    return &UNKNOWN;
}

static const RhSgMark *find_picture(const RhSgFigure *figure, const Noun *noun)
{
    for (gsize i = 0; i < G_N_ELEMENTS(CARDS); i++)
        if (g_str_equal(CARDS[i].id, figure->card) && g_str_equal(CARDS[i].noun, figure->noun))
            return CARDS[i].picture;
    return noun->picture;
}

void rh_sg_draw_figure(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const RhSgFigure *figure = params;
    const Noun *noun = find_noun(figure->noun);

    /* A scale of zero would leave the context in error for good. */
    if (width <= 0 || height <= 0)
        return;
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_clip(cr);
    cairo_translate(cr, width / 2, 0);
    cairo_scale(cr, width / RH_SG_SIDE, height / RH_SG_SIDE);
    if (figure->faces_left && noun->stance == RH_SG_LIVES)
        cairo_scale(cr, -1, 1);
    if (noun->terrain)
        rh_sg_terrain_draw(cr, noun->terrain, figure->joins, theme);
    else
        rh_sg_pen_draw(cr, find_picture(figure, noun), theme);
    cairo_restore(cr);
}

RhSgStance rh_sg_noun_stance(const char *noun)
{
    return find_noun(noun)->stance;
}

RhColour rh_sg_noun_colour(const char *noun)
{
    return find_noun(noun)->colour;
}
