/* The middle of the table: trump and the sum of the bids in its corners, and between them the trick
 * or the choices of a bid or a suit. */
#include "draw/wizard/parts.h"

#include "engine/language.h"

#include <math.h>

/* The lower left corner, or the lower right. */
static RhRect corner_of(const RhWzStage *stage, gboolean right)
{
    const RhRect middle = stage->middle;
    const double beside = (middle.width - rh_wz_trick_box(stage, stage->home).width) / 2;
    const double width = floor(MAX(8, MIN(beside - 3 * stage->gap, 9 * stage->line)));
    const double height = floor(MIN(MIN(0.4 * middle.height, 4.6 * stage->line), 0.52 * width));

    return (RhRect){right ? middle.x + middle.width - width : middle.x,
                    middle.y + middle.height - height, width, height};
}

static RhWzPlate corner_plate(const RhWzStage *stage)
{
    return (RhWzPlate){
        .fill = RH_WZ_NIGHT, .ink = 0xffffff, .size = (int)MAX(12, 0.85 * stage->line)};
}

static void add_trump(const RhWzStage *stage)
{
    const RhWzState *view = stage->view;
    const int trump = view->round.trump;
    const RhRect tray = corner_of(stage, FALSE);
    const double rim = MAX(4, floor(0.8 * stage->gap));
    const double width = floor(MAX(2, (tray.height - 2 * rim) / RH_CARD_ASPECT));
    const char *no_suit = view->phase == RH_WZ_PHASE_TRUMP ? "?" : C_("trump", "none");
    RhWzPlate plate = corner_plate(stage);

    plate.indent = view->turned == RH_UNKNOWN ? 0 : (int)(width + rim);
    RH_FORMAT(plate.title, "%s", _("Trump"));
    RH_FORMAT(plate.detail, "%s", trump == RH_WZ_NO_SUIT ? no_suit : rh_wz_suit_name(trump));

    g_autofree char *label = g_strdup_printf(_("Trump: %s"), plate.detail);

    rh_sprite_label(rh_wz_add_plate(stage, RH_WZ_LAYER_PLATES, tray, RH_WZ_SPRITE_TRUMP, &plate),
                    label, _("A trump beats every card of another suit, but not a wizard."));
    if (view->turned == RH_UNKNOWN)
        return;

    RhSprite *card = rh_scene_add(
        stage->scene, RH_WZ_LAYER_CARDS,
        (RhRect){tray.x + rim, tray.y + rim, width, round(width * RH_CARD_ASPECT)}, "turned");

    rh_wz_dress(stage, card, view->turned);
    rh_wz_label_card(card, view->turned, _("turned up"),
                     _("This card sets trump, and stays out of play."));
}

static const char *explain_total(const RhWzState *view, int total)
{
    if (total == RH_UNKNOWN)
        return _("The others’ bids are not shown yet.");
    if (total > view->round.number)
        return _("More tricks are bid than there are, so somebody will fall short.");
    if (view->phase < RH_WZ_PHASE_BIDS_IN)
        return _("The sum of the bids so far, against the tricks in this round.");
    return total < view->round.number
               ? _("Fewer tricks are bid than there are, so somebody will take too many.")
               : _("The bids match the tricks, so everybody could be right.");
}

static void add_bids_total(const RhWzStage *stage)
{
    const RhWzState *view = stage->view;
    const int total = rh_wz_bids_total(&view->round), tricks = view->round.number;
    RhWzPlate plate = corner_plate(stage);
    RhRect box = corner_of(stage, TRUE);
    const double spare = MAX(0, box.height - round(3.2 * plate.size));

    box.y += spare;
    box.height -= spare;
    if (total == RH_UNKNOWN)
        RH_FORMAT(plate.title, "%s", _("Bids are hidden"));
    else
        RH_FORMAT(plate.title,
                  view->phase < RH_WZ_PHASE_BIDS_IN ? _("Bids so far: %d") : _("Bids in all: %d"),
                  total);
    RH_FORMAT(plate.detail, ngettext("for %d trick", "for %d tricks", tricks), tricks);

    g_autofree char *label = g_strdup_printf(_("%1$s, %2$s"), plate.title, plate.detail);

    rh_sprite_label(rh_wz_add_plate(stage, RH_WZ_LAYER_PLATES, box, "bids", &plate), label,
                    explain_total(view, total));
}

static void add_choice(const RhWzStage *stage, RhRect box, RhWzVerb verb, int value)
{
    const RhAction action = rh_wz_action(verb, value);
    const gboolean legal = rh_wz_check((const RhState *)stage->view, &action, NULL),
                   bids = verb == RH_WZ_DO_BID;
    g_autofree char *id = g_strdup_printf(bids ? RH_WZ_SPRITE_BID : RH_WZ_SPRITE_SUIT, value);
    g_autofree char *label = bids ? g_strdup_printf(_("Bid %d"), value)
                                  : g_strdup_printf(_("Name %s as trump"), rh_wz_suit_name(value));
    RhWzPlate plate = {
        .fill = RH_WZ_PAPER,
        .ink = bids
                   ? RH_WZ_NIGHT
                   : rh_suit_colour(
                         value, stage->frame->preferences.values[RH_WZ_PREFER_FOUR_COLOURS].number),
        .suit = bids ? 0 : 1 + value};

    RH_FORMAT(plate.title, legal ? "%d" : "✗", value);

    RhSprite *sprite = rh_wz_add_plate(stage, RH_WZ_LAYER_CHOICES, box, id, &plate);

    sprite->kind = RH_WZ_TARGET_ACTION + (int)verb;
    sprite->value = value;
    sprite->opacity = legal ? 1 : 0.4;
    sprite->flags |= legal && stage->deciding ? RH_SPRITE_OFFERED : 0;
    rh_sprite_label(sprite, label, NULL);
}

static void add_choices(const RhWzStage *stage, RhRect box)
{
    const gboolean bids = stage->view->phase == RH_WZ_PHASE_BID;
    const int count = bids ? stage->view->round.number + 1 : RH_WZ_SUITS;
    const int fitting = (int)CLAMP(box.width / (2.6 * stage->line), 7, 11);
    const int rows = (count + fitting - 1) / fitting, across = (count + rows - 1) / rows;
    const double caption = round(MAX(26, 1.9 * stage->line));
    const double side = floor(MAX(4, MIN(MIN(box.width / across, (box.height - caption) / rows),
                                         MAX(52, 3.4 * stage->line))));
    const RhPoint corner = {round(box.x + (box.width - side * across) / 2),
                            round(box.y + (box.height - side * rows + caption) / 2)};
    const double wide = floor(MIN(box.width, MAX(240, 17 * stage->line)));
    RhWzPlate question = {.fill = RH_WZ_NIGHT, .ink = 0xffffff};

    RH_FORMAT(question.title, "%s",
              bids ? _("How many tricks will you take?") : _("Which suit is to be trump?"));
    rh_wz_add_plate(
        stage, RH_WZ_LAYER_CHOICES,
        (RhRect){round(box.x + (box.width - wide) / 2), corner.y - caption - 2, wide, caption},
        "question", &question);
    for (int i = 0; i < count; i++) {
        const int row = i / across;

        add_choice(stage,
                   rh_rect_inset(
                       (RhRect){corner.x + side * (i % across), corner.y + side * row, side, side},
                       side / 30),
                   bids ? RH_WZ_DO_BID : RH_WZ_DO_TRUMP, i);
    }
}

void rh_wz_add_middle(const RhWzStage *stage)
{
    const RhWzState *view = stage->view;
    RhRect above_corners = stage->middle;

    if (view->phase == RH_WZ_PHASE_START)
        return;
    above_corners.height -= corner_of(stage, FALSE).height;
    add_trump(stage);
    add_bids_total(stage);
    if (view->phase >= RH_WZ_PHASE_PLAY)
        rh_wz_add_trick(stage);
    else if (rh_wz_to_act((const RhState *)view) == stage->home && view->round.hands[stage->home])
        add_choices(stage, above_corners);
}
