#include "draw/wizard/painter.h"

#include "draw/cards/backgrounds.h"
#include "draw/wizard/parts.h"
#include "engine/language.h"

enum { FLIGHT = 260, DEAL_STAGGER = 22 };

/* Each word is a number of milliseconds. */
static const RhChoice delays[] = {{"0", N_("None")},     {"400", N_("0.4 s")}, {"800", N_("0.8 s")},
                                  {"1500", N_("1.5 s")}, {"3000", N_("3 s")},  {0}};

static const RhOption preferences[] = {
    [RH_WZ_PREFER_BACK] = {"back", N_("Card Back"), NULL, RH_OPTION_CHOICE,
                           .choices = rh_card_backs},
    [RH_WZ_PREFER_BACKGROUND] = {"background", N_("Background"), NULL, RH_OPTION_CHOICE,
                                 .choices = rh_card_backgrounds},
    [RH_WZ_PREFER_FOUR_COLOURS] = {"four-colours", N_("Four Colours"),
                                   N_("Clubs are blue and diamonds are orange"), RH_OPTION_CHOICE,
                                   .choices = (const RhChoice[]){{"off", N_("Off")},
                                                                 {"on", N_("On")},
                                                                 {0}}},
    [RH_WZ_PREFER_MOVE_DELAY] = {"move-delay", N_("Move Delay"),
                                 N_("Before a bot acts. A click on the table skips it."),
                                 RH_OPTION_CHOICE, 2, .choices = delays},
    [RH_WZ_PREFER_TRICK_PAUSE] = {"trick-pause", N_("Trick Pause"),
                                  N_("How long a finished trick stays on the table"),
                                  RH_OPTION_CHOICE, 3, .choices = delays},
    {0},
};

guint rh_wz_preferred_ms(const RhOptions *chosen, RhWzPreference which)
{
    return (guint)g_ascii_strtoull(delays[chosen->values[which].number].word, NULL, 10);
}

static void draw_veil(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    rh_paint_colour(cr, RH_WZ_NIGHT, 0.82);
    cairo_paint(cr);
}

static void add_cover(const RhWzStage *stage)
{
    const RhWzState *view = stage->view;
    const gboolean sheet = stage->frame->focus == RH_WZ_SHOW_SHEET;
    const RhRect box = {0, 0, stage->frame->width, stage->bar.y - stage->gap / 2};

    if (!sheet && (stage->frame->focus != RH_WZ_SHOW_LAST_TRICK || view->round.tricks == 0))
        return;

    RhSprite *veil = rh_scene_add(stage->scene, RH_WZ_LAYER_COVER, box, "veil");

    veil->focus = RH_WZ_SHOW_TABLE;
    rh_scene_draw(stage->scene, veil, draw_veil, NULL, 0);
    rh_sprite_label(veil, _("Back to the table"), NULL);
    if (sheet)
        rh_wz_add_sheet(stage, rh_rect_inset(box, stage->gap));
    else
        rh_wz_add_trick(stage, (view->round.tricks - 1) * view->round.seats,
                        rh_rect_inset(box, stage->gap), RH_WZ_LAYER_OVER_COVER);
}

static void compose(RhScene *scene, const RhState *view, const RhFrame *frame)
{
    const RhWzStage stage = rh_wz_stage(scene, rh_wz_state(view), frame);
    const int background = frame->preferences.values[RH_WZ_PREFER_BACKGROUND].number;

    rh_scene_draw(scene,
                  rh_scene_add(scene, RH_WZ_LAYER_TABLE,
                               (RhRect){0, 0, frame->width, frame->height}, "table"),
                  rh_card_background_draw, &background, sizeof background);
    rh_wz_add_seats(&stage);
    rh_wz_add_middle(&stage);
    rh_wz_add_hands(&stage);
    add_cover(&stage);
}

static RhPose pose_at_seat(const RhWzStage *stage, int seat)
{
    return (RhPose){rh_rect_centre(rh_wz_plate_box(stage, seat)), 0, 0.4, 0};
}

static gboolean is_card(const RhSprite *sprite)
{
    return g_str_has_prefix(sprite->id, "card:") || g_str_has_prefix(sprite->id, "back:");
}

/* The trick before goes to its winner. */
static void sweep(RhCue *cue, const RhWzStage *stage, const RhScene *from, const RhScene *to)
{
    for (guint i = 0; i < from->sprites->len; i++) {
        const RhSprite *sprite = from->sprites->pdata[i];

        if (g_str_has_prefix(sprite->id, "card:") && !rh_scene_find(to, sprite->id)) {
            RhMotion *motion = rh_cue_move(cue, sprite->id, 0, FLIGHT, RH_EASE_IN_OUT);

            rh_motion_add(motion, rh_sprite_pose(sprite));
            rh_motion_add(motion, pose_at_seat(stage, stage->view->round.leader));
        }
    }
}

static void choreograph(RhCue *cue, const RhState *before, const RhEvent *event,
                        const RhState *after, const RhScene *from, const RhScene *to,
                        const RhFrame *frame)
{
    const RhWzStage stage = rh_wz_stage(NULL, rh_wz_state(before), frame);
    const RhWzEvent *own = rh_wz_event(event);
    int flown = 0;

    if (own->type == RH_WZ_EVENT_LEAD || own->type == RH_WZ_EVENT_DEAL)
        sweep(cue, &stage, from, to);
    /* New cards come from the seat that plays or deals them. */
    for (guint i = 0; i < to->sprites->len; i++) {
        const RhSprite *sprite = to->sprites->pdata[i];

        if (is_card(sprite) && !rh_scene_find(from, sprite->id))
            rh_motion_add(rh_cue_move(cue, sprite->id, flown++ % RH_WZ_MAX_ROUNDS * DEAL_STAGGER,
                                      FLIGHT, RH_EASE_OUT),
                          pose_at_seat(&stage, own->seat));
    }
    cue->duration = FLIGHT;
    if (own->type == RH_WZ_EVENT_SCORE)
        cue->hold = rh_wz_preferred_ms(&frame->preferences, RH_WZ_PREFER_TRICK_PAUSE);
}

static RhSound sound(const RhState *before, const RhEvent *event, const RhState *after)
{
    static const RhSound sounds[RH_WZ_EVENT_TYPES] = {
        [RH_WZ_EVENT_DEAL] = RH_SOUND_DEAL,  [RH_WZ_EVENT_TRUMP] = RH_SOUND_FLIP,
        [RH_WZ_EVENT_BID] = RH_SOUND_FLIP,   [RH_WZ_EVENT_LEAD] = RH_SOUND_PLACE,
        [RH_WZ_EVENT_PLAY] = RH_SOUND_PLACE, [RH_WZ_EVENT_SCORE] = RH_SOUND_SCORE,
        [RH_WZ_EVENT_END] = RH_SOUND_WIN,
    };

    return sounds[rh_wz_event(event)->type];
}

const RhPainter rh_wz_painter = {
    .preferences = preferences,
    .compose = compose,
    .choreograph = choreograph,
    .sound = sound,
    .draw_cover = rh_wz_draw_cover,
};
