#include "draw/klondike/painter.h"

#include "draw/cards/backgrounds.h"
#include "draw/klondike/parts.h"
#include "engine/language.h"
#include "games/klondike/klondike.h"
#include "games/klondike/state/events.h"

static const RhChoice switch_choices[] = {{"off", N_("Off")}, {"on", N_("On")}, {0}};

static const RhChoice click_choices[] = {
    [RH_KL_CLICK_MOVES] = {"moves", N_("Moves It")},
    [RH_KL_CLICK_PICKS] = {"picks", N_("Picks It Up")},
    {0},
};

static const RhChoice automatic_choices[] = {
    [RH_KL_AUTOMATIC_NEVER] = {"never", N_("Never")},
    [RH_KL_AUTOMATIC_FINISH] = {"finish", N_("To Finish")},
    [RH_KL_AUTOMATIC_SAFE] = {"safe", N_("Whenever Safe")},
    {0},
};

#define CHOICE(name, title, list, ...)                                                             \
    {                                                                                              \
        .key = (name), .label = (title), .kind = RH_OPTION_CHOICE, .choices = (list), __VA_ARGS__  \
    }

static const RhOption preferences[] = {
    [RH_KL_PREFER_BACK] = CHOICE("back", N_("Card Back"), rh_card_backs, .help = NULL),
    [RH_KL_PREFER_BACKGROUND] =
        CHOICE("background", N_("Background"), rh_card_backgrounds, .help = NULL),
    [RH_KL_PREFER_LARGE_INDEX] = CHOICE("large-index", N_("Large Index"), switch_choices,
                                        .help = N_("Bigger ranks and suits in the corners")),
    [RH_KL_PREFER_FOUR_COLOURS] = CHOICE("four-colours", N_("Four Colours"), switch_choices,
                                         .help = N_("Clubs are blue and diamonds are orange")),
    [RH_KL_PREFER_LEFT_HANDED] = CHOICE("left-handed", N_("Left-Handed Layout"), switch_choices,
                                        .help = N_("The stock and the foundations change sides")),
    [RH_KL_PREFER_CLICK] = CHOICE("click", N_("Clicking a Card"), click_choices,
                                  .help = N_("A card that is picked up goes where you click next")),
    [RH_KL_PREFER_AUTOMATIC] =
        CHOICE("automatic", N_("Automatic Moves"), automatic_choices,
               .help = N_("When cards go up to the foundations by themselves"),
               .fallback = RH_KL_AUTOMATIC_FINISH),
    [RH_KL_PREFER_WINNABILITY] =
        CHOICE("winnability", N_("Show Whether the Game Can Be Won"), switch_choices,
               .help = N_("The solver looks at every card, face down or not")),
    {0},
};

G_STATIC_ASSERT(G_N_ELEMENTS(preferences) - 1 <= RH_MAX_OPTIONS);

static RhSound sound(const RhState *before, const RhEvent *event, const RhState *after)
{
    switch (rh_kl_event(event)->type) {
    case RH_KL_EVENT_DEAL:
        return RH_SOUND_DEAL;
    case RH_KL_EVENT_DRAW:
    case RH_KL_EVENT_REDEAL:
        return RH_SOUND_FLIP;
    case RH_KL_EVENT_MOVE:
        return rh_kl_event(event)->to == RH_KL_FOUNDATION ? RH_SOUND_SCORE : RH_SOUND_PLACE;
    case RH_KL_EVENT_WON:
        return RH_SOUND_WIN;
    default:
        return RH_SOUND_NONE;
    }
}

const RhPainter rh_kl_painter = {
    .preferences = preferences,
    .compose = rh_kl_compose,
    .choreograph = rh_kl_choreograph,
    .sound = sound,
    .draw_cover = rh_kl_draw_cover,
};
