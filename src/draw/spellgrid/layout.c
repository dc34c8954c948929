#include "draw/spellgrid/parts.h"

#include <math.h>

enum {
    MAX_TILE = 128,
    CHIP_HEIGHT = 26,
    CHIP_WIDTH = 150,
    NARROW_CHIP_WIDTH = 110,
    SPARE_CHIPS = 2
};

int rh_sg_card_in_place(const RhSgRules *rules, int place)
{
    for (int card = 0; card < rules->deck.count; card++) {
        if (rules->level.hand[card] > 0 && place-- == 0)
            return card;
    }
    return RH_SG_NONE;
}

int rh_sg_hand_places(const RhSgRules *rules)
{
    int places = 0;

    for (int card = 0; card < rules->deck.count; card++)
        places += rules->level.hand[card] > 0;
    return places;
}

/* From the level and not the position, so that the board stays put as rules come and go. */
static int rules_to_expect(const RhSgLevel *level)
{
    int count = SPARE_CHIPS;

    for (RhSgRule rule = RH_SG_NO_RULE; (rule = rh_sg_rulebook_next(&level->fixed, rule)) >= 0;)
        count++;
    for (guint i = 0; i < level->pieces->len; i++) {
        const int kind = g_array_index(level->pieces, RhSgPiece, i).object.kind;

        count += kind >= RH_SG_A_TEXT + RH_SG_IS && kind <= RH_SG_A_TEXT + RH_SG_AND;
    }
    return count;
}

/* The board keeps a margin for the numbers of its rows and columns. */
static double tile_for(const RhSgGrid *grid, RhRect room, double margin)
{
    const double tile = MIN(MAX_TILE, MIN((room.width - 2 * margin) / grid->width,
                                          (room.height - 2 * margin) / grid->height));

    return tile >= 2 ? floor(tile) : MAX(0.1, tile);
}

/* Beside the board or above it, whichever leaves it larger. Returns the room that is left. */
static RhRect place_rules(RhSgStage *stage, RhRect room, double margin)
{
    const RhSgGrid *grid = &stage->state->grid;
    const double zoom = CLAMP(MIN(room.width / 800, room.height / 560), 1, 1.4);
    const double height = floor((room.width < 500 ? 0.8 : zoom) * CHIP_HEIGHT);
    const int expected = rules_to_expect(&stage->state->rules->level);
    const int columns =
        CLAMP((int)(room.width / (room.width < 500 ? NARROW_CHIP_WIDTH : zoom * CHIP_WIDTH)), 1,
              expected);
    const int rows =
        CLAMP((expected + columns - 1) / columns, 1, MAX(1, (int)(room.height / 3.5 / height)));
    const double side = floor(1.15 * zoom * CHIP_WIDTH);
    const RhRect below = {room.x, room.y + rows * height, room.width, room.height - rows * height};
    const RhRect beside = {room.x + side, room.y, room.width - side, room.height};

    if (tile_for(grid, beside, margin) >= tile_for(grid, below, margin)) {
        stage->rules = (RhRect){room.x, room.y, side, height + 4};
        stage->rule_columns = 1;
        stage->rule_places = MAX(1, (int)(room.height / stage->rules.height));
        return beside;
    }
    stage->rules = (RhRect){room.x, room.y, floor(MIN(room.width / columns, 1.3 * side)), height};
    stage->rules.x += floor((room.width - columns * stage->rules.width) / 2);
    stage->rule_columns = columns;
    stage->rule_places = columns * rows;
    return below;
}

RhSgStage rh_sg_stage(RhScene *scene, const RhSgState *state, const RhFrame *frame)
{
    static const RhSgOverlay untouched = {RH_SG_NONE, RH_SG_NONE};
    const RhSgGrid *grid = &state->grid;
    const double gap = frame->miniature ? 0 : CLAMP(MIN(frame->width, frame->height) / 50, 0, 12);
    const double margin = MIN(1.7 * gap, 18);
    RhSgStage stage = {scene, state, frame, frame->overlay ? frame->overlay : &untouched};
    RhRect room = rh_rect_inset((RhRect){0, 0, frame->width, frame->height}, floor(gap));

    if (!frame->miniature && rh_sg_hand_places(state->rules) > 0) {
        stage.hand = room;
        stage.hand.height = floor(MIN(room.height / 3, CLAMP(room.height / 6, 56, 140)));
        room.height -= stage.hand.height;
        stage.hand.y += room.height;
    }
    if (!frame->miniature && rh_sg_legend_height(state->rules, room.width) < room.height / 5) {
        stage.legend = room;
        stage.legend.height = rh_sg_legend_height(state->rules, room.width);
        room.height -= stage.legend.height;
        stage.legend.y += room.height;
    }
    if (!frame->miniature)
        room = place_rules(&stage, room, margin);
    stage.tile = tile_for(grid, room, margin);
    stage.board =
        rh_rect_around(rh_rect_centre(room), grid->width * stage.tile, grid->height * stage.tile);
    stage.board.x = round(stage.board.x);
    stage.board.y = round(stage.board.y);
    if (stage.rule_columns > 1)
        stage.legend.y = MIN(stage.legend.y, floor(stage.board.y + stage.board.height + margin));
    if (stage.rule_columns == 1 && stage.rules.x + stage.rules.width <= stage.board.x) {
        /* The list keeps close to a small board. */
        stage.rules.x = MAX(stage.rules.x, stage.board.x - 2 * margin - stage.rules.width);
        stage.rules.y =
            MAX(stage.rules.y,
                MIN(stage.board.y, room.y + room.height -
                                       rules_to_expect(&state->rules->level) * stage.rules.height));
        stage.rule_places =
            MAX(1, (int)((room.y + room.height - stage.rules.y) / stage.rules.height));
    } else {
        const int rows = stage.rule_places / MAX(1, stage.rule_columns);

        stage.rules.y =
            MAX(stage.rules.y, stage.board.y - floor(1.5 * margin) - rows * stage.rules.height);
    }
    return stage;
}

RhRect rh_sg_tile_box(const RhSgStage *stage, int x, int y)
{
    return (RhRect){stage->board.x + x * stage->tile, stage->board.y + y * stage->tile, stage->tile,
                    stage->tile};
}
