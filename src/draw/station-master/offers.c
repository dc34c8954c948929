/* What the person who is deciding can point at in the Office Area, given what they have picked. */
#include "draw/station-master/canvas.h"
#include "draw/station-master/describe.h"
#include "draw/station-master/line.h"
#include "engine/language.h"
#include "games/station-master/wording/explain.h"

#include <math.h>

/* It fits between a Facility's box and its name. */
static double badge_size(const RhSmCanvas *canvas)
{
    const double row = rh_sm_square_box(&canvas->layout, RH_SM_OFFICE_SQUARE).height;

    return floor(MIN(MAX(17, canvas->layout.unit * 0.2), row * 0.26));
}

static void add_glow(const RhSmCanvas *canvas, int square, RhColour colour, double strength)
{
    const RhRect box =
        rh_rect_inset(rh_sm_square_box(&canvas->layout, square), canvas->layout.unit * 0.012);

    rh_sm_stamp_glow(canvas->scene,
                     rh_scene_add(canvas->scene, RH_SM_LAYER_GLOW, box, "lit:%d", square), colour,
                     strength);
}

/* A badge that stands for its square, as near the middle of its track as there is room; or NULL. */
static RhSprite *add_badge(const RhSmCanvas *canvas, int square, const char *name)
{
    const RhRect site = rh_sm_square_box(&canvas->layout, square);
    RhPoint centre = rh_rect_centre(site);

    if (rh_sm_has(canvas->office->laid, square)) {
        RhSmLine line;

        rh_sm_line_through(&line, &canvas->layout, canvas->office, square, NULL, 0);
        centre = rh_sm_line_point(&line, rh_sm_line_along(&line, centre.x));
    }

    RhRect box = rh_rect_around(centre, badge_size(canvas), badge_size(canvas));

    if (!rh_sm_find_spot(canvas, &box, site))
        return NULL;

    RhSprite *badge = rh_scene_add(canvas->scene, RH_SM_LAYER_BADGE, box, "%s:%d", name, square);

    return rh_sm_aim(badge, RH_SM_TARGET_SQUARE, square, FALSE);
}

static void add_reach(const RhSmCanvas *canvas, int square, const RhSmWays *ways)
{
    const RhSmPalette *palette = canvas->palette;
    const int moves = ways->ways[0].move_count;
    RhSprite *badge = add_badge(canvas, square, "badge");
    RhSprite *fork = ways->count > 1 ? add_badge(canvas, square, "fork") : NULL;

    if (!badge)
        add_glow(canvas, square, palette->accent, 0.5);
    if (badge) {
        rh_sm_stamp_tag(canvas->scene, badge, rh_sm_text("%d", moves).text,
                        moves == 1 ? palette->accent : palette->paper,
                        moves == 1 ? palette->on_accent : palette->accent);
        /* A neighbour's train may lie under it. */
        badge->flags |= RH_SPRITE_UNNAMED | RH_SPRITE_PREVIEWS;
    }
    if (!fork)
        return;
    rh_sm_stamp_icon(canvas->scene, fork, RH_SM_ICON_FORK, 0);
    rh_sprite_label(fork, rh_sm_text(_("Other routes to %s"), rh_sm_square_word(square).text).text,
                    _("The routes to this square couple different cars. Select it to choose one."));
    rh_sm_aim(fork, RH_SM_TARGET_FORK, square, TRUE);
}

/* Adds a menu by a square, on the side away from the main track, and returns its first item. */
static RhRect add_menu(const RhSmCanvas *canvas, int count, double width, double height,
                       int *columns)
{
    const RhSmLayout *layout = &canvas->layout;
    const int square = canvas->overlay->menu;
    const RhRect site = rh_sm_square_box(layout, square);
    const double pad = layout->gap;

    *columns = CLAMP((int)((canvas->scene->width - 3 * pad) / (width + pad)), 1, count);

    const int rows = (count + *columns - 1) / *columns;
    RhRect box = rh_rect_around(rh_rect_centre(site), *columns * (width + pad) + pad,
                                rows * (height + pad) + pad);

    box.y = rh_sm_row(square) > RH_SM_MAIN_ROW ? site.y + site.height + 2
            : rh_sm_row(square) < RH_SM_MAIN_ROW || !canvas->overlay->reach
                ? site.y - box.height - 2
                : layout->ground.y - box.height / 2;
    box = rh_sm_keep_inside(
        box, rh_rect_inset((RhRect){0, 0, canvas->scene->width, canvas->scene->height}, pad));
    rh_sm_stamp_plate(canvas->scene,
                      rh_scene_add(canvas->scene, RH_SM_LAYER_MENU, box, "menu:%d", square),
                      canvas->palette->panel, canvas->palette->accent, pad * 1.5);
    rh_sm_stamp_glow(canvas->scene,
                     rh_scene_add(canvas->scene, RH_SM_LAYER_GLOW, site, "menu-site:%d", square),
                     canvas->palette->accent, 1);
    return (RhRect){box.x + pad, box.y + pad, width, height};
}

static RhSprite *add_item(const RhSmCanvas *canvas, RhRect first, int columns, int index)
{
    const int row = index / columns;

    first.x += index % columns * (first.width + canvas->layout.gap);
    first.y += row * (first.height + canvas->layout.gap);
    return rh_scene_add(canvas->scene, RH_SM_LAYER_MENU_ITEM, first, RH_SM_ID_ITEM,
                        canvas->overlay->menu, index);
}

static void add_way_menu(const RhSmCanvas *canvas, const RhSmWays *ways)
{
    RhScene *scene = canvas->scene;
    const RhSmTrain *train = rh_sm_train(canvas->view, canvas->overlay->train);
    const double line = canvas->layout.text;
    int columns = 1;
    const RhRect first = add_menu(canvas, ways->count, line * 8.5, line * 3.1, &columns);

    for (int i = 0; i < ways->count; i++) {
        const RhSmWay *way = &ways->ways[i];
        RhSprite *item = rh_sm_aim(add_item(canvas, first, columns, i), RH_SM_TARGET_WAY, i, TRUE);

        rh_sm_stamp_plate(scene, item, canvas->palette->paper, canvas->palette->edge,
                          canvas->layout.gap * 0.8);
        rh_sprite_label(item, rh_sm_text(_("Route %d"), i + 1).text,
                        rh_sm_describe_way(train, way).text);
        rh_sm_stamp_train(scene,
                          rh_scene_add(scene, RH_SM_LAYER_MENU_ITEM,
                                       rh_sm_part(item->box, 0.04, 0.1, 0.92, 0.48), "%s:train",
                                       item->id),
                          canvas->view, &way->train, FALSE);
        rh_sm_stamp_words(
            scene,
            rh_scene_add(scene, RH_SM_LAYER_MENU_ITEM, rh_sm_part(item->box, 0, 0.63, 1, 0.32),
                         "%s:moves", item->id),
            rh_sm_moves_name(way->move_count).text, canvas->palette->ink, PANGO_ALIGN_CENTER);
    }
}

static RhSmText describe_shape(int shape)
{
    static const char *const ports[RH_SM_PORTS] = {
        N_("north-west"), N_("west"), N_("south-west"),
        N_("north-east"), N_("east"), N_("south-east"),
    };
    RhSmList sides[2] = {0};

    for (int port = 0; port < RH_SM_PORTS; port++) {
        if (rh_sm_has(shape, port))
            rh_sm_list_add(&sides[port >= RH_SM_PORT_NE], _(ports[port]));
    }
    return rh_sm_text(_("From %1$s to %2$s"), rh_sm_list_text(&sides[0]).text,
                      rh_sm_list_text(&sides[1]).text);
}

static void add_shape_menu(const RhSmCanvas *canvas, int card)
{
    const RhSmCard *entry = &canvas->rules->cards[card];
    const double width = MAX(48, canvas->layout.unit * 0.62);
    RhAction plays[RH_SM_MAX_SHAPES];
    int count = 0, columns = 1;

    for (int i = 0; i < entry->shape_count; i++) {
        plays[count] = RH_SM_ACTION(RH_SM_DO_PLAY, card, canvas->overlay->menu, entry->shapes[i]);
        count += rh_sm_offers(canvas->overlay, plays[count]);
    }
    if (count == 0)
        return;

    const RhRect first = add_menu(canvas, count, width, width * 0.78, &columns);

    for (int i = 0; i < count; i++) {
        RhSprite *item = rh_sm_aim_action(canvas, add_item(canvas, first, columns, i), plays[i]);

        rh_sm_stamp_icon(canvas->scene, item, RH_SM_ICON_SHAPE, plays[i].arg[2]);
        rh_sprite_label(item, describe_shape(plays[i].arg[2]).text, NULL);
    }
}

static RhSprite *add_dragged(const RhSmCanvas *canvas, double width, double height)
{
    const RhPoint centre = {0, -height * 0.4};
    RhSprite *sprite = rh_scene_add(canvas->scene, RH_SM_LAYER_DRAGGED,
                                    rh_rect_around(centre, width, height), "dragged");

    sprite->flags = RH_SPRITE_INSTANT | RH_SPRITE_CARRIED;
    sprite->opacity = 0.85;
    return sprite;
}

static void offer_for_train(const RhSmCanvas *canvas, const RhSmTrain *train)
{
    const RhSmOverlay *overlay = canvas->overlay;
    const double car = canvas->layout.unit * RH_SM_CAR_SHARE;

    add_glow(canvas, train->square, canvas->palette->accent, 0.45);
    for (int square = 0; square < RH_SM_SQUARES; square++) {
        if (overlay->reach[square].count > 0)
            add_reach(canvas, square, &overlay->reach[square]);
    }
    if (overlay->menu != RH_SM_NONE)
        add_way_menu(canvas, &overlay->reach[overlay->menu]);
    if (overlay->dragging)
        rh_sm_stamp_engine(canvas->scene,
                           add_dragged(canvas, car * RH_SM_ENGINE_LENGTH, car * RH_SM_CAR_HEIGHT),
                           canvas->rules, train->id);
}

static void offer_for_card(const RhSmCanvas *canvas, int card)
{
    const RhSmOverlay *overlay = canvas->overlay;
    const RhSprite *stages = rh_scene_find(canvas->scene, RH_SM_ID_STAGES);
    const double size = canvas->layout.unit * 0.6;

    for (RhSmSquares left = overlay->sites; left;) {
        const int square = rh_sm_pop(&left);
        RhSprite *badge = add_badge(canvas, square, "badge");

        if (!badge)
            add_glow(canvas, square, canvas->palette->accent, 0.5);
        else
            rh_sm_stamp_tag(canvas->scene, badge, "+", canvas->palette->accent,
                            canvas->palette->on_accent);
    }
    if (stages && canvas->rules->cards[card].kind >= RH_SM_CARD_TRAIN &&
        rh_sm_offers(overlay, RH_SM_ACTION(RH_SM_DO_PLAY, card)))
        rh_sm_stamp_glow(canvas->scene,
                         rh_scene_add(canvas->scene, RH_SM_LAYER_ROUTE,
                                      rh_rect_inset(stages->box, -3), "lit:stages"),
                         0x78b4fa, 1);
    if (overlay->menu != RH_SM_NONE)
        add_shape_menu(canvas, card);
    if (overlay->dragging)
        rh_sm_stamp_card(canvas->scene, add_dragged(canvas, size * 0.85, size), canvas->rules,
                         card);
}

/* With nothing picked: the trains that can be switched, and the Facilities that can be worked. */
static void offer_at_large(const RhSmCanvas *canvas)
{
    for (int square = 0; square < RH_SM_SQUARES; square++) {
        const int train = canvas->office->squares[square].train;
        const RhSprite *engine =
            train ? rh_scene_find(canvas->scene, rh_sm_sprite_train(train).text) : NULL;

        if (engine && engine->flags & RH_SPRITE_OFFERED) {
            RhSprite *halo =
                rh_scene_add(canvas->scene, RH_SM_LAYER_ROUTE,
                             rh_rect_inset(engine->box, -MAX(2, engine->box.height * 0.12)),
                             "halo:%d:%d", train, square);

            rh_sm_stamp_glow(canvas->scene, halo, canvas->palette->accent, 0.8)->angle =
                engine->angle;
        }
        if (rh_sm_offers(canvas->overlay, RH_SM_ACTION(RH_SM_DO_WORK, square))) {
            RhSprite *badge = add_badge(canvas, square, "badge");

            add_glow(canvas, square, canvas->palette->accent, 0.7);
            if (badge)
                rh_sm_stamp_icon(canvas->scene, badge, RH_SM_ICON_LABORER, 0);
        }
    }
}

void rh_sm_compose_offers(const RhSmCanvas *canvas)
{
    const RhSmOverlay *overlay = canvas->overlay;

    if (overlay->reach)
        offer_for_train(canvas, rh_sm_train(canvas->view, overlay->train));
    else if (overlay->slot != RH_SM_NONE)
        offer_for_card(canvas, canvas->office->hand.cards[overlay->slot]);
    else
        offer_at_large(canvas);
}
