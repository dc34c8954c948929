/* The tutorial. It assumes nothing: each term is explained where it is first used. */
#include "games/station-master/levels/level.h"

#include "engine/language.h"

enum { MOVE, DROP, WORK, HIGHBALL, RUN_ROUND, MEET, BUILD, CLEARANCE, MAKE_UP, LESSONS };

const RhLevel rh_sm_lessons[LESSONS + 1] = {
    [MOVE] = {"move", N_("A Move"), N_("Take Train 8 to the boxcar on D2, in the siding.")},
    [DROP] = {"drop", N_("Dropping a Car"),
              N_("Leave the empty boxcar at the Sawmill, and pull the train away.")},
    [WORK] = {"work", N_("Working a Load"),
              N_("Stock the Grain Elevator, and have its hopper loaded in this Stage.")},
    [HIGHBALL] = {"highball", N_("Highballing"),
                  N_("Send Train 8 on its way with the loaded hopper.")},
    [RUN_ROUND] = {"run-round", N_("Running Round"),
                   N_("Leave the loaded boxcar at the Freight House, and pull the train away.")},
    [MEET] = {"meet", N_("A Meet"), N_("Let Train 7 in and Train 8 out, without a wreck.")},
    [BUILD] = {"build", N_("Building Track"),
               N_("Lengthen a spur to A4 or G4, and build the Cannery there.")},
    [CLEARANCE] = {"clearance", N_("Clearance"),
                   N_("Grant the clearance that is safe, and deny the one that is not.")},
    [MAKE_UP] = {"make-up", N_("Making Up a Train"),
                 N_("Order an empty hopper, and deliver it to the Grain Elevator.")},
};

static const RhSmStep move_steps[] = {
    {"train 8 D3", "move 8 G3", "train:8 square:0:G3", N_("Click Train 8, then click G3"),
     N_("This is your station, and you want the boxcar on the siding above it. In one Move a train "
        "runs as far as you like, but all east or all west. So first run east, past the Turnout "
        "where the siding joins.")},
    {"train 8 G3", "move 8 D2", "square:0:D2", N_("Now back up to the boxcar on D2"),
     N_("Changing direction takes another Move, and a turn has six. Click D2: a train couples "
        "every car that it meets.")},
    {0},
};

static const RhSmStep drop_steps[] = {
    {"train 8 D3 b T E", "move 8 B4", "train:8 square:0:B4", N_("Back Train 8 into the Sawmill"),
     N_("The Sawmill on B4 loads empty boxcars, and Train 8 has one at its tail. This spur points "
        "backwards, so the boxcar goes in first. Click the train, then B4.")},
    {"train 8 B4 b T E", "drop 8 west 1", "car:1", N_("Drop the boxcar"),
     N_("Click the scissors between the boxcar and the tank car. Everything beyond them stays "
        "behind. Dropping cars costs no Move.")},
    {"train 8 B4 T E", "move 8 D3", "square:0:D3", N_("Pull forward to D3"),
     N_("Nobody can work on a car while a train stands on the same square.")},
    {0},
};

static const RhSmStep work_steps[] = {
    {"loads B4 0", "stock B4", "square:0:B4", N_("Click the Grain Elevator’s empty box"),
     N_("A hopper waits at the door, but the Elevator’s box has no grain. In each Stage you choose "
        "one of three: Switch trains, Draw cards, or call the Freight Agent, who refills boxes. "
        "This time it is the Agent.")},
    {"loads B4 1", "end", "", N_("End the turn"),
     N_("The box is full. After your turn the trains run, and then your Laborers go to work.")},
    {"phase work", "work B4", "square:0:B4", N_("Click the Grain Elevator to send a Laborer"),
     N_("A car takes four Laborers, and you have four in every Stage.")},
    {"phase work; loads B4 0", "work B4", "square:0:B4", N_("Keep sending Laborers"),
     N_("Each moves the load one step along MEN | AT | WORK, and the fourth puts it in the car. "
        "“Work Everything” does it all in one click.")},
    {0},
};

static const RhSmStep highball_steps[] = {
    {"train 8 any E", "move 8 B4", "train:8 square:0:B4", N_("Fetch the loaded hopper from B4"),
     N_("A car that you have loaded or unloaded earns its real money, the haul, when it leaves in "
        "a train. Back Train 8 up to it.")},
    {"train 8 any H* E; ready 8", "end", "train:8", N_("End the turn"),
     N_("To highball is to leave. A train does so by itself after your turn, from any square, if "
        "its engine is in front and its way out is clear. Even numbers run east, and odd numbers "
        "west.")},
    {"gone 8", NULL, "", N_("Train 8 left without the hopper"),
     N_("A train leaves as soon as it can, unless you hold it. Undo, and fetch the hopper first.")},
    {0},
};

static const RhSmStep run_round_steps[] = {
    {"train 8 D3 B E", "move 8 C3", "train:8 square:0:C3", N_("Back up to C3"),
     N_("The Freight House on F4 wants this boxcar, but its spur points forwards: the engine would "
        "go in first and be trapped. The engine must get behind the car. Start by parking the car "
        "on C3.")},
    {"train 8 C3 B E", "drop 8 west 1", "car:1", N_("Drop the boxcar"),
     N_("Click the scissors between the boxcar and the engine.")},
    {"train 8 C3 E", "move 8 G3", "square:0:G3", N_("Run east to G3"),
     N_("From there the engine can take the siding, and go round the car.")},
    {"train 8 G3 E; cars C3 B", "move 8 A3", "square:0:A3", N_("Run west to A3"),
     N_("A train takes the route that couples the fewest cars, so it goes by the siding.")},
    {"train 8 A3 E; cars C3 B", "move 8 F4", "square:0:F4", N_("Push the boxcar to F4"),
     N_("The engine couples it on the way, and now has it in front.")},
    {"train 8 F4 E B", "drop 8 east 1", "car:1", N_("Drop the boxcar"),
     N_("Click the scissors. The car is at the door, and the engine is free to leave.")},
    {"train 8 F4 E", "move 8 D3", "square:0:D3", N_("Back out to D3"),
     N_("That is the fifth Move of your six.")},
    {0},
};

static const RhSmStep meet_steps[] = {
    {"time 2", "move 8 G3", "train:7 train:8 square:0:G3",
     N_("Get Train 8 out of the way: first to G3"),
     N_("Train 7 is about to arrive from the east. An arrival runs along the main track to D3, and "
        "wrecks whatever stands there. Train 8 cannot leave while 7 is on the single track, so it "
        "must wait on the siding.")},
    {"time 2; train 8 A3,G3", "move 8 D2", "square:0:D2", N_("Now into the siding, on D2"),
     N_("Watch the forecast of what happens if you end the turn now: the collision will go.")},
    {"time 2; train 8 C2,D2,E2", "end", "train:7 train:8", N_("End the turn"),
     N_("Trains run in the order of their numbers. Train 7 arrives first, which frees the single "
        "track, and then Train 8 highballs straight from the siding.")},
    {"time 2; train 8 B4,C4,E4,F4", "move 8 D3", "square:0:D3", N_("Come back to D3"),
     N_("Train 8 is safe on this spur, but Train 7 would shut it in. The siding has a way out at "
        "each end.")},
    {0},
};

static const RhSmStep build_steps[] = {
    {"hand track", "take 1", "face-up:1", N_("Take the Cannery"),
     N_("More Facilities mean more cars to work. When you choose Draw you may take two cards, face "
        "up or from the deck, and play three. Click the face-up Cannery.")},
    {"hand track; hand cannery", "play track A4 W-E", "hand square:0:A4",
     N_("Lay straight Track on A4"),
     N_("A Facility is built over straight Track, off the main track. Click the Track card in your "
        "hand, then A4, and choose the straight shape.")},
    {"lay A4,G4 W-E", "take 1", "face-up:1", N_("Take the Cannery"),
     N_("The site is ready. Click the face-up Cannery.")},
    {"lay A4 W-E; hand cannery", "play cannery A4", "hand square:0:A4",
     N_("Build the Cannery on A4"), N_("Click the Cannery in your hand, then the new Track.")},
    {"lay G4 W-E; hand cannery", "play cannery G4", "hand square:0:G4",
     N_("Build the Cannery on G4"), N_("Click the Cannery in your hand, then the new Track.")},
    {"build cannery D2", NULL, "square:0:D2", N_("That spoils your only siding"),
     N_("It is legal, but cars at the Cannery would block every meet. Undo, and build on a spur.")},
    {0},
};

static const RhSmStep clearance_steps[] = {
    {"time 2; turn 3", "grant", "train:3 train:7", N_("Grant Train 3 its clearance"),
     N_("Train 3 wants to follow Train 7 on the same stretch of Mainline, and you must rule. That "
        "is safe if the train ahead will have moved on. Train 7 is about to arrive, so it will.")},
    {"time 2; turn 6; train 3 @5", "deny", "train:6 train:10 train:7",
     N_("Deny Train 6 its clearance"),
     N_("Your Office takes one arrival in a Stage, and this one goes to Train 7. So Train 10 will "
        "still be standing at the signal when Train 6 comes up behind it.")},
    {"train 3 @6; turn 6", NULL, "train:3", N_("Train 3 could have gone"),
     N_("Denying is always safe, but trains that wait run late. Undo, and grant it.")},
    {"train 6 @1", NULL, "train:6 train:10", N_("Train 6 cannot be stopped now"),
     N_("It will run into Train 10. End the turn to see the wreck, or Undo and deny it.")},
    {0},
};

static const RhSmStep make_up_steps[] = {
    {"phase make_up; train 8 any E", "place hopper empty", "square:0:B4 yard",
     N_("Add an empty hopper to Train 8"),
     N_("The timetable has called Train 8, and you choose what it brings. Look at what your "
        "Facilities want: the Grain Elevator loads empty hoppers.")},
    {"phase make_up; train 8 any h E", "pass", "train:8", N_("Click No More Cars to send it off"),
     N_("A train holds four cars at most. Leave room for those that it will pick up.")},
    {"train 8 @2 h E", "end", "train:8", N_("End the turn, and let it arrive"),
     N_("Train 8 is on the Mainline, just west of you. In a game, a Stage with nothing to switch "
        "is the time to Draw or to call the Freight Agent.")},
    {"train 8 D3 h E", "move 8 B4", "train:8 square:0:B4", N_("Deliver the hopper"),
     N_("You know the rest. Back the train into the Grain Elevator.")},
    {"train 8 B4 h E", "drop 8 west 1", "car:1", N_("Drop the hopper"),
     N_("Click the scissors between the hopper and the engine.")},
    {"train 8 B4 E", "move 8 D3", "square:0:D3", N_("Pull forward to D3"),
     N_("That leaves the hopper to the Laborers.")},
    {0},
};

#define SAWMILL_TOWN "build sawmill B4; build freight-house F4; "
#define GRAIN_TOWN "build elevator B4; build freight-house F4; "

const RhSmPlan rh_sm_lesson_plans[LESSONS] = {
    [MOVE] = {SAWMILL_TOWN "train 8 D3 E; cars D2 b; phase switch", "train 8 D2",
              .steps = move_steps,
              .moral = N_(
                  "A Move runs any distance in one direction, and couples every car on the way. A "
                  "Switch turn has six Moves. Rest the pointer on anything to have it explained.")},
    [DROP] = {SAWMILL_TOWN "train 8 D3 b T E; phase switch", "cars B4 b", .steps = drop_steps,
              .moral = N_("A spur behind the train is the easy kind: back in, drop, pull out. "
                          "Shippers want empty cars, and receivers want loaded ones.")},
    [WORK] = {GRAIN_TOWN "loads B4 0; cars B4 h; time 1", "revenue 1", 2, RH_SM_CHOICE_AGENT,
              N_("The Elevator paid 1 Revenue, which is your score. Most Facilities take only one "
                 "or two Laborers in a Stage, and no train may enter while they work. Porters earn "
                 "fares in the same phase, from coaches on D3."),
              work_steps},
    [HIGHBALL] =
        {GRAIN_TOWN "cars B4 H*; train 8 D3 E; time 2", "gone 8; revenue 4", 4, RH_SM_CHOICE_SWITCH,
         N_("A car that you loaded earns 4 as it leaves, and one that you unloaded earns 2. A "
            "train that leaves on time earns a bonus. Hold a train to keep it for another Stage."),
         highball_steps},
    [RUN_ROUND] = {SAWMILL_TOWN "train 8 D3 B E; phase switch", "cars F4 B",
                   .steps = run_round_steps,
                   .moral =
                       N_("Running round takes nearly a whole turn. A westbound train could have "
                          "backed straight in, so put each car on a train that suits its spur.")},
    [MEET] = {SAWMILL_TOWN "train 8 D3 b E; train 7 @4 E T h; time 1", "gone 8", 2,
              RH_SM_CHOICE_SWITCH,
              N_("A wreck costs 5 Revenue and the trains in it. Before you end a turn, look at the "
                 "forecast: it shows every collision that is coming."),
              meet_steps},
    [BUILD] =
        {SAWMILL_TOWN "hand track; face-up cannery; face-up train-5; face-up upgrade; time 1",
         "build cannery A4,G4", 2, RH_SM_CHOICE_DRAW,
         N_("Other cards add trains to the timetable, enlarge your Office or improve a Facility. "
            "You need more trains to earn well, so Draw whenever there is nothing to switch."),
         build_steps},
    [CLEARANCE] =
        {SAWMILL_TOWN
         "train 3 @6 E C; train 7 @4 E T; train 10 @2 h h E; train 6 @0 R E; time 2; phase call",
         "time 2; phase stage_end; train 3 @5; train 6 @0", 3, RH_SM_CHOICE_SWITCH,
         N_("You need not work it out each time: the question always comes with what granting "
            "would risk."),
         clearance_steps},
    [MAKE_UP] =
        {GRAIN_TOWN "book 8 1; phase call", "cars B4 h", 4, RH_SM_CHOICE_SWITCH,
         N_("That is the whole game: bring the right cars, drop them at the doors, work them and "
            "haul them away. A Day has twelve Stages, and 18 Revenue a Day wins. How to Play, "
            "under the question mark, adds passengers, Crew Trays and play with others."),
         make_up_steps},
};
