#include "draw/spellgrid/painter.h"

#include "draw/spellgrid/parts.h"

#include "engine/language.h"
#include "engine/setup.h"

#include <math.h>

static const RhOption preferences[] = {
    [RH_SG_PREFER_WARNING] = {"warn", N_("Say When a Level Is Lost"),
                              N_("At once, without being asked"), RH_OPTION_CHOICE,
                              .choices =
                                  (const RhChoice[]){{"off", N_("Off")}, {"on", N_("On")}, {0}}},
    {0},
};

static void draw_backdrop(cairo_t *cr, double width, double height, const RhTheme *theme,
                          const void *params)
{
    rh_paint_gradient(cr, (RhRect){0, 0, width, height}, theme->dark ? 0x1d1b2e : 0xdcd8ec,
                      theme->dark ? 0x14131f : 0xc9c4e0);
    cairo_paint(cr);
}

static void compose(RhScene *scene, const RhState *view, const RhFrame *frame)
{
    const RhSgStage stage = rh_sg_stage(scene, rh_sg_state(view), frame);

    rh_scene_draw(scene,
                  rh_scene_add(scene, RH_SG_LAYER_BACKDROP,
                               (RhRect){0, 0, frame->width, frame->height}, "backdrop"),
                  draw_backdrop, NULL, 0);
    rh_sg_add_board(&stage);
    if (frame->miniature)
        return;
    rh_sg_add_tags(&stage);
    rh_sg_add_tiles(&stage);
    rh_sg_add_legend(&stage);
    rh_sg_add_rules(stage);
    rh_sg_add_hand(&stage);
}

static RhSound sound(const RhState *before, const RhEvent *event, const RhState *after)
{
    static const RhSound sounds[RH_SG_EVENT_TYPES] = {
        [RH_SG_WENT] = RH_SOUND_STEP,         [RH_SG_WAITED] = RH_SOUND_STEP,
        [RH_SG_PUSHED] = RH_SOUND_PLACE,      [RH_SG_CAST] = RH_SOUND_SPELL,
        [RH_SG_SUMMONED] = RH_SOUND_PLACE,    [RH_SG_WRITTEN] = RH_SOUND_PLACE,
        [RH_SG_CONVERTED] = RH_SOUND_SPELL,   [RH_SG_DESTROYED] = RH_SOUND_VANISH,
        [RH_SG_RULE_FORMED] = RH_SOUND_SCORE, [RH_SG_RULE_BROKEN] = RH_SOUND_CRACK,
        [RH_SG_TRIGGERED] = RH_SOUND_SPELL,   [RH_SG_DAMAGED] = RH_SOUND_CRACK,
        [RH_SG_HEALED] = RH_SOUND_SCORE,      [RH_SG_DIED] = RH_SOUND_VANISH,
        [RH_SG_WON] = RH_SOUND_WIN,
    };

    return sounds[rh_sg_event(event)->type];
}

/* The cover is a little level, drawn as any other. */
static void draw_cover(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    static const char level[] = "{\"grid\": [\"wall wall wall wall wall wall wall wall wall\","
                                " \"wall grass MAGE IS YOU . water water wall\","
                                " \"wall . . . . flag . water wall\","
                                " \"wall . mage FLAG . IS WIN grass wall\","
                                " \"wall wall wall wall wall wall wall wall wall\"],"
                                " \"cards\": [{\"card\": \"spark-moth\", \"x\": 5, \"y\": 1},"
                                " {\"card\": \"echo-owl\", \"x\": 3, \"y\": 2}]}";
    const RhOptions options = rh_options_default(rh_sg_game.options);
    g_autoptr(RhSetup) setup = rh_setup_new(&rh_sg_game, 0, &options, level, NULL);
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    const double tile = ceil(MAX(width / 8.4, height / 4.2));
    RhFrame frame = rh_painter_frame(&rh_sg_painter, 9 * tile, 5 * tile);

    frame.theme = *theme;
    frame.miniature = TRUE;

    g_autoptr(RhScene) scene = rh_painter_compose(&rh_sg_painter, state, &frame);

    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_clip(cr);
    cairo_translate(cr, round((width - frame.width) / 2), round((height - frame.height) / 2));
    rh_scene_paint(scene, cr);
    cairo_restore(cr);
}

const RhPainter rh_sg_painter = {
    .preferences = preferences,
    .compose = compose,
    .choreograph = rh_sg_choreograph,
    .sound = sound,
    .draw_cover = draw_cover,
};
