#include "draw/wizard/painter.h"

#include "draw/cards/backgrounds.h"
#include "draw/wizard/parts.h"
#include "engine/language.h"

enum { FLIGHT = 260, DEAL_STAGGER = 22, LAST_TRICK_HOLD = 1400, SUMMARY_HOLD = 2000 };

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
    {0},
};

/* The next round is dealt as soon as one is scored, so a player who is to pause sees the summary
 * during its bids. */
static gboolean shows_summary(const RhWzState *view, const RhFrame *frame)
{
    return view->scored > 0 && !frame->miniature &&
           (view->phase >= RH_WZ_PHASE_SCORED ||
            (frame->focus == RH_WZ_SHOW_SUMMARY && view->phase < RH_WZ_PHASE_PLAY));
}

static void add_company(const RhWzStage *stage)
{
    for (int seat = 0; seat < stage->view->rules->seats; seat++) {
        if (seat != stage->home) {
            rh_wz_add_seat(stage, seat);
            rh_wz_add_hand(stage, seat);
        }
    }
    rh_wz_add_middle(stage);
}

static void compose(RhScene *scene, const RhState *view, const RhFrame *frame)
{
    const RhWzStage stage = rh_wz_stage(scene, rh_wz_state(view), frame);
    const int background = frame->preferences.values[RH_WZ_PREFER_BACKGROUND].number;

    rh_scene_draw(scene,
                  rh_scene_add(scene, RH_WZ_LAYER_TABLE,
                               (RhRect){0, 0, frame->width, frame->height}, "table"),
                  rh_card_background_draw, &background, sizeof background);
    if (frame->focus == RH_WZ_SHOW_SHEET)
        rh_wz_add_sheet(&stage);
    else if (frame->focus != RH_WZ_SHOW_LAST_TRICK && shows_summary(stage.view, frame))
        rh_wz_add_summary(&stage);
    else
        add_company(&stage);
    rh_wz_add_seat(&stage, stage.home);
    rh_wz_add_buttons(&stage);
    rh_wz_add_hand(&stage, stage.home);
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

        /* A card's shade goes with it. */
        const char *card = strstr(sprite->id, "card:");

        if (card && !rh_scene_find(to, card)) {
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

    if (own->type == RH_WZ_EVENT_LEAD || own->type == RH_WZ_EVENT_SCORE)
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
    if (own->type == RH_WZ_EVENT_TRICK && rh_wz_state(after)->phase == RH_WZ_PHASE_PLAYED_OUT)
        cue->hold = LAST_TRICK_HOLD;
    else if (own->type == RH_WZ_EVENT_SCORE &&
             rh_wz_state(after)->scored < stage.view->rules->rounds)
        cue->hold = frame->focus == RH_WZ_SHOW_SUMMARY ? FLIGHT : SUMMARY_HOLD;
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
