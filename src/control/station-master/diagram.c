#include "control/station-master/diagram.h"

#include "draw/station-master/layout.h"
#include "draw/station-master/overlay.h"
#include "draw/station-master/painter.h"
#include "games/station-master/levels/clauses.h"

/* The board is composed at one size, and scaled. */
enum { BOARD_WIDTH = 660, BOARD_HEIGHT = 500, CARS_HEIGHT = 130, RADIUS = 10 };

static RhRect part_to_show(RhSmShow show, const RhSmState *state, const RhFrame *frame)
{
    const RhSmLayout layout = rh_sm_layout(state, frame);

    if (show == RH_SM_SHOW_OFFICE)
        return layout.ground;
    return show == RH_SM_SHOW_DIVISION ? layout.panel : layout.tray;
}

static void draw_cars(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const double column = width / RH_SM_CAR_TYPES, row = height / 2;

    for (int type = 0; type < RH_SM_CAR_TYPES; type++) {
        for (int loaded = 0; loaded <= 1; loaded++) {
            const RhRect cell = {type * column, loaded ? 0 : row, column, row};

            rh_sm_art_car(cr, rh_rect_inset(cell, 5), theme, rh_sm_usual_car(type, loaded));
        }
    }
}

static void read_actions(const RhGame *game, const RhSmState *state, const char *written,
                         RhActions *actions)
{
    g_auto(GStrv) texts = g_strsplit(written, ";", -1);

    for (char **text = texts; *text; text++) {
        RhAction action;
        RhRefusal why;

        if (rh_game_parse_action(game, (const RhState *)state, *text, &action, &why))
            rh_actions_add(actions, action);
        else
            g_critical("%s", why.message);
    }
}

RhPicture *rh_sm_add_diagram(RhManual *manual, const RhSetup *setup, const RhSmDiagram *diagram,
                             const char *caption)
{
    if (diagram->show == RH_SM_SHOW_CARS)
        return rh_manual_add_drawing(manual, BOARD_WIDTH, CARS_HEIGHT, draw_cars, NULL, 0, caption);

    RhFrame frame = rh_painter_frame(&rh_sm_painter, BOARD_WIDTH, BOARD_HEIGHT);
    g_auto(RhActions) hint = {0};
    RhSmState state = {0};

    rh_sm_sketch((const RhSmRules *)setup->rules, diagram->position, &state);
    if (diagram->actions)
        read_actions(setup->game, &state, diagram->actions, &hint);

    const RhSmOverlay overlay = {
        .phase = state.phase, .slot = RH_SM_NONE, .menu = RH_SM_NONE, .hint = hint};

    frame.theme = manual->theme;
    frame.viewer = frame.audience.you = 0;
    frame.overlay = &overlay;

    RhPicture *picture = rh_manual_add_picture(
        manual, rh_painter_compose(&rh_sm_painter, (const RhState *)&state, &frame),
        part_to_show(diagram->show, &state, &frame), caption);

    picture->radius = RADIUS;
    return picture;
}
