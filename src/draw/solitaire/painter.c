#include "draw/solitaire/painter.h"

#include "draw/cards/backgrounds.h"
#include "draw/cards/card.h"
#include "engine/language.h"
#include "engine/setup.h"

static const RhChoice switch_choices[] = {{"off", N_("Off")}, {"on", N_("On")}, {0}};

static const RhChoice click_choices[] = {
    [RH_SOL_CLICK_MOVES] = {"moves", N_("Moves It")},
    [RH_SOL_CLICK_PICKS] = {"picks", N_("Picks It Up")},
    {0},
};

static const RhChoice automatic_choices[] = {
    [RH_SOL_AUTOMATIC_NEVER] = {"never", N_("Never")},
    [RH_SOL_AUTOMATIC_FINISH] = {"finish", N_("To Finish")},
    [RH_SOL_AUTOMATIC_SAFE] = {"safe", N_("Whenever Safe")},
    [RH_SOL_AUTOMATIC_ALL] = {"all", N_("Whenever Possible")},
    [RH_SOL_AUTOMATIC_USUAL] = {"usual", N_("As Suits the Game")},
    {0},
};

#define CHOICE(name, title, list, ...)                                                             \
    {                                                                                              \
        .key = (name), .label = (title), .kind = RH_OPTION_CHOICE, .choices = (list), __VA_ARGS__  \
    }

const RhOption rh_sol_preferences[] = {
    [RH_SOL_PREFER_BACK] = CHOICE("back", N_("Card Back"), rh_card_backs, .help = NULL),
    [RH_SOL_PREFER_BACKGROUND] =
        CHOICE("background", N_("Background"), rh_card_backgrounds, .help = NULL),
    [RH_SOL_PREFER_LARGE_INDEX] = CHOICE("large-index", N_("Large Index"), switch_choices,
                                         .help = N_("Bigger ranks and suits in the corners")),
    [RH_SOL_PREFER_FOUR_COLOURS] = CHOICE("four-colours", N_("Four Colours"), switch_choices,
                                          .help = N_("Clubs are blue and diamonds are orange")),
    [RH_SOL_PREFER_LEFT_HANDED] = CHOICE("left-handed", N_("Left-Handed Layout"), switch_choices,
                                         .help = N_("The stock and the foundations change sides")),
    [RH_SOL_PREFER_CLICK] =
        CHOICE("click", N_("Selecting a Card"), click_choices,
               .help = N_("A card that is picked up goes to the place that you select next")),
    [RH_SOL_PREFER_AUTOMATIC] =
        CHOICE("automatic", N_("Automatic Moves"), automatic_choices,
               .help = N_("When cards go up to the foundations by themselves"),
               .fallback = RH_SOL_AUTOMATIC_USUAL),
    [RH_SOL_PREFER_WINNABILITY] =
        CHOICE("winnability", N_("Show Whether the Game Can Be Won"), switch_choices,
               .help = N_("The solver looks at every card, face down or not")),
    {0},
};

G_STATIC_ASSERT(G_N_ELEMENTS(rh_sol_preferences) - 1 <= RH_MAX_OPTIONS);

RhSound rh_sol_sound(RhSolEvent event)
{
    static const RhSound sounds[] = {
        [RH_SOL_EVENT_DEAL] = RH_SOUND_DEAL,   [RH_SOL_EVENT_DRAW] = RH_SOUND_FLIP,
        [RH_SOL_EVENT_REDEAL] = RH_SOUND_FLIP, [RH_SOL_EVENT_MOVE] = RH_SOUND_PLACE,
        [RH_SOL_EVENT_SCORE] = RH_SOUND_SCORE, [RH_SOL_EVENT_RUN] = RH_SOUND_DEAL,
        [RH_SOL_EVENT_WON] = RH_SOUND_WIN,
    };

    return sounds[event];
}

void rh_sol_draw_cover(cairo_t *cr, RhSolDescribeFunc describe, const RhGame *game, RhPoint size,
                       const RhTheme *theme)
{
    const RhOptions options = rh_options_default(game->options);
    g_autoptr(RhSetup) setup = rh_setup_new(game, 1, &options, NULL, NULL);
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    g_autoptr(RhScene) scene = rh_scene_new(size.x, size.y, *theme);
    const RhFrame frame = {size.x, size.y, *theme, .miniature = TRUE,
                           .preferences = rh_options_default(rh_sol_preferences)};

    rh_sol_compose(scene, describe, state, &frame);
    rh_scene_finish(scene);
    rh_scene_paint(scene, cr);
}
