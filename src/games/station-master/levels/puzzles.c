/* The switching puzzles, easiest first. A test proves each par. */
#include "games/station-master/levels/level.h"

#include "engine/language.h"

enum {
    TWO_DOORS,
    STRAY,
    BURIED,
    NOSE_FIRST,
    BOTH_SPURS,
    HELPING_HAND,
    ONE_FOR_ONE,
    BACK_TO_FRONT,
    NO_SIDING,
    FACING_SWAP,
    MERRY_GO_ROUND,
    BACK_DOOR,
    CROSSED,
    WAY_FREIGHT,
    MUDDLE,
    PUZZLES,
};

const RhLevel rh_sm_puzzles[PUZZLES + 1] = {
    [TWO_DOORS] = {"two-doors", N_("Two Doors"),
                   N_("Leave the tank car at the Refinery and the boxcar at the Sawmill."), 3},
    [STRAY] = {"stray", N_("The Stray Boxcar"),
               N_("Take the boxcar from the siding to the Sawmill. The tank car stays behind your "
                  "engine."),
               5},
    [BURIED] = {"buried", N_("Buried in the Train"),
                N_("Leave only the boxcar at the Sawmill, and keep the other cars in their order."),
                5},
    [NOSE_FIRST] = {"nose-first", N_("Nose First"),
                    N_("Fetch the boxcar from the Freight House, and be ready to highball with it "
                       "behind the engine."),
                    5},
    [BOTH_SPURS] =
        {"both-spurs", N_("Both Spurs"),
         N_("The empty boxcar goes to the Sawmill, and the loaded one to the Freight House."), 6},
    [HELPING_HAND] = {"helping-hand", N_("A Helping Hand"),
                      N_("The siding is locked. Get the boxcar to the Freight House, and have both "
                         "trains ready to highball."),
                      6},
    [ONE_FOR_ONE] =
        {"one-for-one", N_("One for One"),
         N_("Take the loaded boxcar from the Sawmill behind your engine, and leave the empty one."),
         7},
    [BACK_TO_FRONT] = {"back-to-front", N_("Back to Front"),
                       N_("Reverse the order of the three cars behind the engine."), 8},
    [NO_SIDING] =
        {"no-siding", N_("No Siding"),
         N_("The trains must pass each other and trade their cars, and both be ready to highball."),
         8},
    [FACING_SWAP] = {"facing-swap", N_("The Facing Swap"),
                     N_("Trade your loaded boxcar for the empty one at the Freight House, and be "
                        "ready to highball."),
                     9},
    [MERRY_GO_ROUND] = {"merry-go-round", N_("Merry-Go-Round"),
                        N_("Each of the three cars is at the wrong door. Take each to the Facility "
                           "that can work it."),
                        9},
    [BACK_DOOR] = {"back-door", N_("The Back Door"),
                   N_("Trade your reefer for the Grocer’s empty one, put the boxcar back, and be "
                      "ready to highball."),
                   10},
    [CROSSED] = {"crossed", N_("Crossed Orders"),
                 N_("The Sawmill and the Freight House each have the other’s boxcar. Swap them."),
                 11},
    [WAY_FREIGHT] = {"way-freight", N_("The Way Freight"),
                     N_("Deliver both boxcars, collect both worked ones with the loaded one next "
                        "to the engine, and be ready to highball."),
                     11},
    [MUDDLE] = {"muddle", N_("The Night Crew’s Muddle"),
                N_("Three cars, three wrong doors, and two of them on one spur. Put it all right."),
                12},
};

#define SAWMILL "build sawmill B4; "
#define FREIGHT_HOUSE "build freight-house F4; "
#define GO "; moves 30; phase switch"

const RhSmPlan rh_sm_puzzle_plans[PUZZLES] = {
    [TWO_DOORS] = {"build refinery A4; " SAWMILL "train 8 D3 t b E" GO, "cars A4 t; cars B4 b"},
    [STRAY] = {SAWMILL "cars D2 b; train 8 D3 T E" GO, "cars B4 b; train 8 any T E"},
    [BURIED] = {SAWMILL "train 8 D3 T b h E" GO, "cars B4 b; train 8 any T h E"},
    [NOSE_FIRST] = {FREIGHT_HOUSE "cars F4 b*; train 8 D3 E" GO, "train 8 any b* E; ready 8"},
    [BOTH_SPURS] = {SAWMILL FREIGHT_HOUSE "train 8 D3 B b E" GO, "cars B4 b; cars F4 B"},
    [HELPING_HAND] = {"build coal-mine D2; cars D2 h; step D2 1; " FREIGHT_HOUSE
                      "train 8 D3 B E; train 7 G3 E" GO,
                      "cars F4 B; ready 7; ready 8"},
    [ONE_FOR_ONE] = {SAWMILL "cars B4 B*; train 8 D3 b E" GO, "cars B4 b; train 8 any B* E"},
    [BACK_TO_FRONT] = {SAWMILL "train 8 D3 b h t E" GO, "train 8 any t h b E"},
    [NO_SIDING] = {"lift C2,D2,E2,E4; lay B3,F3 W-E; train 8 C3 b h E; train 7 E3 E T" GO,
                   "train 8 any T E; train 7 any E b h; ready 7; ready 8"},
    [FACING_SWAP] = {FREIGHT_HOUSE "cars F4 b*; train 8 D3 B E" GO,
                     "cars F4 B; train 8 any b* E; ready 8"},
    [MERRY_GO_ROUND] = {SAWMILL "build coal-mine D2; " FREIGHT_HOUSE
                                "train 8 D3 E; cars B4 h; cars D2 B; cars F4 b" GO,
                        "cars B4 b; cars F4 B; cars D2 h"},
    [BACK_DOOR] = {FREIGHT_HOUSE "build grocer G4; cars F4 B; cars G4 r*; train 8 D3 R E" GO,
                   "cars F4 B; cars G4 R; train 8 any r* E; ready 8"},
    [CROSSED] = {SAWMILL FREIGHT_HOUSE "cars B4 B; cars F4 b; train 8 D3 E" GO,
                 "cars B4 b; cars F4 B"},
    [WAY_FREIGHT] = {SAWMILL FREIGHT_HOUSE "cars B4 B*; cars F4 b*; train 8 D3 B b E" GO,
                     "cars B4 b; cars F4 B; train 8 any b* B* E; ready 8"},
    [MUDDLE] = {SAWMILL FREIGHT_HOUSE
                "build grocer G4; cars F4 R; cars G4 b; cars B4 B; train 8 D3 E" GO,
                "cars F4 B; cars G4 R; cars B4 b"},
};
