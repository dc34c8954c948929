/* Actions shown before they are played: what a click would do, and a hint's plan. They are played
 * on a copy of the view, and the events are drawn. */
#include "draw/station-master/art/pen.h"
#include "draw/station-master/canvas.h"
#include "draw/station-master/describe.h"
#include "draw/station-master/line.h"
#include "engine/language.h"
#include "games/station-master/game.h"

enum { LEG_POINTS = 64 };

typedef struct {
    const RhSmCanvas *canvas;
    const char *name; /* begins the ids of its sprites */
    gboolean is_hint;
    gboolean numbered; /* a hint of several steps */
    RhColour colour;
    RhSmState state; /* after the steps so far */
    int steps;
    int moves;
    int rings;
    RhSmSquares ringed; /* for the work on them */
} Plan;

typedef struct {
    RhPoint points[LEG_POINTS];
    double width;
    RhColour colour;
    RhColour casing;
} Leg;

static void draw_leg(cairo_t *cr, double width, double height, const RhTheme *theme,
                     const void *params)
{
    const Leg *leg = params;
    const RhPoint tip = leg->points[LEG_POINTS - 1], before = leg->points[LEG_POINTS - 2];

    for (int pass = 0; pass < 2; pass++) {
        const RhColour colour = pass == 0 ? leg->casing : leg->colour;

        for (int i = 0; i < LEG_POINTS; i++)
            cairo_line_to(cr, leg->points[i].x, leg->points[i].y);
        rh_sm_pen_stroke(cr, colour, leg->width * (pass == 0 ? 1.6 : 1));
        cairo_save(cr);
        cairo_translate(cr, tip.x, tip.y);
        cairo_rotate(cr, atan2(tip.y - before.y, tip.x - before.x));
        rh_sm_pen_pointer(cr, (RhPoint){0, 0}, leg->width * 3.2, 1);
        rh_sm_pen_inked(cr, colour, colour, leg->width * (pass == 0 ? 0.8 : 0.2));
        cairo_restore(cr);
    }
}

/* Eastward legs keep to one rail and westward ones to the other, so that a reversal shows both. */
static void add_leg(Plan *plan, const RhSmEvent *event)
{
    const RhSmCanvas *canvas = plan->canvas;
    const RhSmLayout *layout = &canvas->layout;
    const double from = rh_rect_centre(rh_sm_square_box(layout, event->square)).x;
    const double to =
        rh_rect_centre(rh_sm_square_box(layout, event->route[event->route_length - 1])).x;
    Leg leg = {.width = MAX(2.5, layout->gauge * 0.5),
               .colour = plan->colour,
               .casing = canvas->palette->on_accent};
    const double aside = (to > from ? 1 : -1) * leg.width * 0.9;
    RhPoint low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    RhSmLine line;

    rh_sm_line_through(&line, layout, &plan->state.offices[layout->seat], event->square,
                       event->route, event->route_length);
    for (int i = 0; i < LEG_POINTS; i++) {
        const double along = rh_sm_line_along(&line, rh_mix(from, to, i / (LEG_POINTS - 1.0)));
        const RhPoint point =
            rh_sm_line_pose(&line, along, (RhRect){.width = 2, .height = -2 * aside}, 0).centre;

        leg.points[i] = point;
        low = (RhPoint){MIN(low.x, point.x), MIN(low.y, point.y)};
        high = (RhPoint){MAX(high.x, point.x), MAX(high.y, point.y)};
    }

    const RhRect box =
        rh_rect_inset((RhRect){low.x, low.y, high.x - low.x, high.y - low.y}, -leg.width * 2.8);

    for (int i = 0; i < LEG_POINTS; i++)
        leg.points[i] = (RhPoint){leg.points[i].x - box.x, leg.points[i].y - box.y};

    RhSprite *sprite =
        rh_scene_add(canvas->scene, RH_SM_LAYER_ROUTE, box, "%s:leg:%d", plan->name, plan->moves++);

    sprite->flags = RH_SPRITE_INSTANT;
    rh_scene_draw(canvas->scene, sprite, draw_leg, &leg, sizeof leg);
}

static void add_ring(Plan *plan, const RhSprite *around)
{
    if (!around)
        return;

    RhSprite *ring =
        rh_scene_add(plan->canvas->scene, RH_SM_LAYER_CARD, rh_rect_inset(around->box, -2),
                     "%s:ring:%d", plan->name, plan->rings++);

    ring->angle = around->angle;
    ring->flags = RH_SPRITE_INSTANT;
    rh_sm_stamp_glow(plan->canvas->scene, ring, plan->colour, 1);
}

static void ring_cars(Plan *plan, const RhSmEvent *event)
{
    const RhScene *scene = plan->canvas->scene;

    for (int i = 0; i < event->car_count; i++) {
        add_ring(plan, rh_scene_find(scene, rh_sm_sprite_car(event->cars[i]).text));
        if (!plan->is_hint)
            add_ring(plan, rh_sm_find(scene, RH_SM_ID_DESK_CAR, rh_sm_car_serial(event->cars[i])));
    }
}

/* The part of `whole` that is within `reach` of a box. */
static RhRect near(RhRect box, double reach, RhRect whole)
{
    box = rh_rect_inset(box, -reach);
    box.width = MIN(box.width, whole.width);
    box.height = MIN(box.height, whole.height);
    return rh_sm_keep_inside(box, whole);
}

/* A numbered step. Where its words have no room, a hint's has only its number. */
static void add_note(Plan *plan, RhPoint centre, const char *text, RhRect bounds)
{
    const RhSmCanvas *canvas = plan->canvas;
    const double height = canvas->layout.text * 1.15;
    const int step = ++plan->steps;
    const RhSmText forms[] = {plan->numbered ? rh_sm_text("%d %s", step, text)
                                             : rh_sm_text("%s", text),
                              rh_sm_text("%d", step)};

    for (int i = plan->numbered && canvas->layout.cell < 64 ? 1 : 0; i <= plan->numbered; i++) {
        RhRect box = rh_rect_around(centre, rh_sm_tag_width(forms[i].text, height), height);

        if (!rh_sm_find_spot(canvas, &box, bounds))
            continue;

        RhSprite *note =
            rh_scene_add(canvas->scene, RH_SM_LAYER_BADGE, box, "%s:note:%d", plan->name, step);

        note->flags = RH_SPRITE_INSTANT;
        rh_sm_stamp_tag(canvas->scene, note, forms[i].text, plan->colour,
                        canvas->palette->on_accent);
        return;
    }
}

static void note_square(Plan *plan, int square, const char *text)
{
    const RhSmLayout *layout = &plan->canvas->layout;
    const RhRect box = rh_sm_square_box(layout, square);
    RhPoint centre = rh_rect_centre(box);

    centre.y += layout->gauge * 1.2 + layout->text * 0.6;
    add_note(plan, centre, text, near(box, layout->text * 1.5, layout->ground));
}

static void note_sprite(Plan *plan, const RhSprite *sprite, const char *text)
{
    if (!sprite)
        return;
    add_ring(plan, sprite);
    add_note(
        plan,
        (RhPoint){sprite->box.x + sprite->box.width / 2, sprite->box.y + sprite->box.height / 2},
        text,
        near(sprite->box, plan->canvas->layout.text * 1.5,
             (RhRect){0, 0, plan->canvas->scene->width, plan->canvas->scene->height}));
}

/* By the square that a way leads to: the train as it will be there. */
static void add_outcome(Plan *plan, const RhSmTrain *train)
{
    const RhSmCanvas *canvas = plan->canvas;
    RhScene *scene = canvas->scene;
    const RhRect site = rh_sm_square_box(&canvas->layout, train->square);
    const RhSmText moves = rh_sm_moves_name(plan->moves);
    const double line = canvas->layout.text, car = line * 1.55, pad = line * 0.3;
    const double words = rh_sm_tag_width(moves.text, line * 1.15),
                 length = car * (train->car_count + RH_SM_ENGINE_LENGTH);
    const RhRect size = {.width = words + length + 2 * pad,
                         .height = car * RH_SM_CAR_HEIGHT + 2 * pad};
    RhRect box = {site.x + (site.width - size.width) / 2, site.y - size.height + pad, size.width,
                  size.height};

    if (!rh_sm_find_spot(canvas, &box, near(site, size.width * 0.6, canvas->layout.ground)))
        return;

    RhSprite *parts[] = {
        rh_scene_add(scene, RH_SM_LAYER_BADGE, box, "outcome"),
        rh_scene_add(scene, RH_SM_LAYER_MENU,
                     (RhRect){box.x + pad / 2, box.y + (box.height - line) / 2, words, line},
                     "outcome:moves"),
        rh_scene_add(scene, RH_SM_LAYER_MENU,
                     (RhRect){box.x + words + pad / 2, box.y + pad, length, box.height - 2 * pad},
                     "outcome:train"),
    };

    rh_sm_stamp_plate(scene, parts[0], canvas->palette->paper, plan->colour, pad * 1.5);
    rh_sm_stamp_words(scene, parts[1], moves.text, canvas->palette->ink, PANGO_ALIGN_CENTER);
    rh_sm_stamp_train(scene, parts[2], canvas->view, train, FALSE);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        parts[i]->flags = RH_SPRITE_INSTANT;
}

static void show_move(Plan *plan, const RhSmEvent *event)
{
    if (!plan->is_hint && plan->moves > 0)
        note_square(plan, event->square, _("reverse"));
    add_leg(plan, event);
    ring_cars(plan, event);
    if (plan->is_hint)
        note_square(plan, event->route[event->route_length - 1],
                    event->car_count > 0 ? _("couple") : _("move"));
}

static void show_card(Plan *plan, const RhSmEvent *event, gboolean on_square)
{
    const RhSprite *card =
        rh_sm_find(plan->canvas->scene, RH_SM_ID_HAND, event->seat, event->card, 0);

    if (!on_square) {
        note_sprite(plan, card, event->type == RH_SM_EV_DISCARDED ? _("discard") : _("play"));
        return;
    }
    add_ring(plan, card);
    add_ring(plan, rh_scene_find(plan->canvas->scene,
                                 rh_sm_sprite_square(event->seat, event->square).text));
    note_square(plan, event->square, rh_sm_card_name(plan->canvas->rules, event->card).text);
}

/* The steps that only a hint shows: a pointer is already on whatever they would mark. */
static void show_hinted(Plan *plan, const RhSmEvent *event)
{
    const RhScene *scene = plan->canvas->scene;
    const gboolean stocks = event->type == RH_SM_EV_STOCKED;
    const RhSmTrain *train = rh_sm_train(&plan->state, event->train);

    switch (event->type) {
    case RH_SM_EV_DROPPED:
        note_square(plan, event->square, rh_sm_text(_("drop %d"), event->car_count).text);
        break;
    case RH_SM_EV_HELD:
        note_square(plan, train->square, _("hold"));
        break;
    case RH_SM_EV_TOOK:
        note_sprite(plan,
                    rh_scene_find(scene, event->place == RH_SM_FROM_DECK
                                             ? RH_SM_SPRITE_DECK
                                             : rh_sm_sprite_face_up(event->place).text),
                    _("take"));
        break;
    case RH_SM_EV_LAID:
    case RH_SM_EV_BUILT:
    case RH_SM_EV_IMPROVED:
        show_card(plan, event, TRUE);
        break;
    case RH_SM_EV_UPGRADED:
    case RH_SM_EV_SCHEDULED:
    case RH_SM_EV_ORDERED:
    case RH_SM_EV_DISCARDED:
        show_card(plan, event, FALSE);
        break;
    case RH_SM_EV_STOCKED:
    case RH_SM_EV_CLEARED:
        note_sprite(
            plan,
            rh_sm_find(scene, RH_SM_ID_BOX, rh_sm_box_word(stocks), event->seat, event->square),
            stocks ? _("stock") : _("clear"));
        break;
    case RH_SM_EV_PLACED:
        add_ring(plan, rh_sm_find(scene, RH_SM_ID_YARD_CAR, rh_sm_car_type(event->car),
                                  rh_sm_car_loaded(event->car)));
        break;
    case RH_SM_EV_GRANTED:
    case RH_SM_EV_DENIED:
        note_sprite(plan, rh_sm_find(scene, RH_SM_ID_TOKEN, event->train),
                    event->type == RH_SM_EV_GRANTED ? _("grant") : _("deny"));
        break;
    case RH_SM_EV_WORKED:
    case RH_SM_EV_FINISHED:
    case RH_SM_EV_BOARDED:
    case RH_SM_EV_DETRAINED:
        if (!rh_sm_has(plan->ringed, event->square))
            add_ring(plan,
                     rh_scene_find(scene, rh_sm_sprite_square(event->seat, event->square).text));
        plan->ringed |= RH_SM_BIT(event->square);
        break;
    default:
        break;
    }
}

static void show_event(Plan *plan, const RhSmEvent *event)
{
    if (event->type == RH_SM_EV_MOVED)
        show_move(plan, event);
    else if (event->type == RH_SM_EV_LAID)
        rh_sm_add_track(plan->canvas, rh_sm_word("%s:%d", plan->name, plan->rings++).text,
                        event->square, event->shape, 0.7);
    else if (event->type == RH_SM_EV_DROPPED && !plan->is_hint)
        ring_cars(plan, event);
    if (plan->is_hint)
        show_hinted(plan, event);
}

static void show_plan(const RhSmCanvas *canvas, const RhActions *actions, gboolean is_hint)
{
    g_autoptr(GArray) events = rh_events_new(&rh_sm_game);
    Plan *plan = &(Plan){0};

    plan->canvas = canvas;
    plan->name = is_hint ? "hint" : "preview";
    plan->is_hint = is_hint;
    plan->numbered = is_hint && actions->len > 1U + (canvas->view->phase == RH_SM_PHASE_CHOOSE);
    plan->colour = is_hint ? canvas->palette->hint : canvas->palette->accent;
    rh_sm_copy(&plan->state, canvas->view);
    for (guint i = 0; i < actions->len && actions->items[i].verb != RH_SM_DO_END; i++) {
        if (plan->state.seat != canvas->view->seat ||
            !rh_sm_check(&plan->state, &actions->items[i], NULL))
            break;
        g_array_set_size(events, 0);
        rh_sm_apply(&plan->state, &actions->items[i], events);
        for (guint e = 0; e < events->len; e++)
            show_event(plan, &g_array_index(events, RhSmEvent, e));
        /* A level may end on this action, and the train with it. */
        if (i + 1 < actions->len)
            rh_sm_advance(&plan->state, NULL);
    }
    if (!is_hint && plan->moves > 0 && canvas->overlay->menu == RH_SM_NONE)
        add_outcome(plan, rh_sm_train(&plan->state, canvas->overlay->train));
}

void rh_sm_compose_plans(const RhSmCanvas *canvas)
{
    if (canvas->overlay->hint.len > 0)
        show_plan(canvas, &canvas->overlay->hint, TRUE);
    if (canvas->overlay->preview.len > 0)
        show_plan(canvas, &canvas->overlay->preview, FALSE);
}
