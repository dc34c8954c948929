/* The cards of a won game leap from their places, the top ones first, and bounce off the table with
 * a tail of copies behind each. The copies are effects; the real cards only hide until the end. */
#include "draw/solitaire/parts.h"

#include <math.h>

/* In milliseconds. */
enum { LEAP_STAGGER = 85, LONGEST_FLIGHT = 2200, SAMPLE = 20, TAIL_LAG = 26, RETURN = 300 };
enum { COPIES = 5, MOST_LEAPS = 52 };

typedef struct {
    RhCue *cue;
    int leaps;
    int places; /* that cards leap from */
} Cascade;

/* In heights of the table and seconds. */
static const double gravity = 5.2, bounce = 0.74;

/* From 0 to 1, spread evenly however many are taken. */
static double scatter(int turn, double stride)
{
    return fmod(0.3 + turn * stride, 1);
}

static GArray *trace_flight(const RhScene *scene, const RhSprite *card, int turn)
{
    GArray *path = g_array_new(FALSE, FALSE, sizeof(RhPose));
    RhPose pose = {rh_rect_centre(card->box), 0, 1, 1};
    const double ground = MAX(pose.centre.y, scene->height - card->box.height / 2);
    const gboolean leftwards = scatter(turn, 0.618) < pose.centre.x / scene->width;
    const double way = leftwards ? -pose.centre.x - card->box.width
                                 : scene->width - pose.centre.x + card->box.width;
    const double time = (LONGEST_FLIGHT - COPIES * TAIL_LAG) * rh_mix(0.6, 1, scatter(turn, 0.414));
    const int samples = (int)(time / SAMPLE);
    const double seconds = SAMPLE / 1000.0;
    /* From low on the table it is thrown higher, so that it has as far to fall. */
    const double rise = pose.centre.y * rh_mix(0.1, 0.9, scatter(turn, 0.732));
    double fall = -sqrt(2 * gravity * scene->height * MAX(0, rise));

    g_array_append_val(path, pose);
    for (int i = 0; i < samples; i++) {
        fall += gravity * scene->height * seconds;
        pose.centre.x += way / samples;
        pose.centre.y += fall * seconds;
        if (pose.centre.y > ground) {
            pose.centre.y = ground;
            fall *= -bounce;
        }
        g_array_append_val(path, pose);
    }
    return path;
}

static void cue_flight(RhCue *cue, const RhScene *scene, const RhSprite *card, int turn)
{
    g_autoptr(GArray) path = trace_flight(scene, card, turn);

    for (int copy = 0; copy < COPIES; copy++) {
        RhSprite *sprite = rh_scene_add(cue->effects, (MOST_LEAPS - turn) * COPIES - copy,
                                        card->box, "cascade:%d:%d", turn, copy);
        RhMotion *motion = rh_cue_move(cue, sprite->id, turn * LEAP_STAGGER + copy * TAIL_LAG,
                                       (path->len - 1) * SAMPLE, RH_EASE_LINEAR);

        rh_card_dress(cue->effects, sprite, *(const RhCardLook *)card->params);
        g_array_append_vals(motion->path, path->data, path->len);
    }
}

/* A card shows from when the one on it is about to leap until its own turn. */
static void cue_absence(const Cascade *cascade, const RhSprite *card, int turn)
{
    const int end = (cascade->leaps - 1) * LEAP_STAGGER + LONGEST_FLIGHT;
    RhMotion *motion = rh_cue_move(cascade->cue, card->id, 0, end + RETURN, RH_EASE_LINEAR);

    for (int time = 0; time <= end + RETURN; time += SAMPLE) {
        const int leaps = MIN(time / LEAP_STAGGER, cascade->leaps);
        RhPose pose = rh_sprite_pose(card);

        if (time > end && turn < cascade->leaps)
            pose.opacity *= (double)(time - end) / RETURN;
        else
            pose.opacity = leaps <= turn && leaps >= turn - cascade->places - 1;
        rh_motion_add(motion, pose);
    }
}

void rh_sol_cue_cascade(RhCue *cue, const RhScene *scene, const RhSolTable *table)
{
    const RhSolRole role = table->form.style == RH_SOL_GRID ? RH_SOL_PILE : RH_SOL_FOUNDATION;
    const int first = table->starts[role], end = table->starts[role + 1];
    const int cards = rh_sol_index(table, end - 1, 0) - table->places[first].first;
    const Cascade cascade = {cue, MIN(cards, MOST_LEAPS), end - first};

    for (int turn = 0, depth = 1; turn < cards; depth++) {
        for (int place = first; place < end; place++) {
            if (table->places[place].size < depth)
                continue;

            const RhSprite *picture =
                rh_sol_picture(scene, &table->cards[rh_sol_index(table, place, depth)]);

            if (turn < cascade.leaps)
                cue_flight(cue, scene, picture, turn);
            cue_absence(&cascade, picture, turn++);
        }
    }
}
