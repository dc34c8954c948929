/* The tutorial. It assumes nothing: a railroad word is explained where it is first used, and there
 * it stands in quotation marks. A saved lesson is judged by its plan's `choice`, which must stay.
 */
#include "games/station-master/levels/level.h"

#include "engine/language.h"

enum {
    MOVE,
    DROP,
    WORK,
    HIGHBALL,
    RUN_ROUND,
    MEET,
    MAKE_UP,
    PASSENGERS,
    BUILD,
    TIMETABLE,
    TRAYS,
    CLEARANCE,
    LESSONS
};

const RhLevel rh_sm_lessons[LESSONS + 1] = {
    [MOVE] = {"move", N_("A Move"), N_("Drive a train, and pick up a car.")},
    [DROP] = {"drop", N_("Dropping a Car"),
              N_("Leave the empty boxcar at the Sawmill, and pull the train away.")},
    [WORK] = {"work", N_("Working a Load"),
              N_("Have a car loaded at the Grain Elevator, and get paid for it.")},
    [HIGHBALL] = {"highball", N_("Sending a Train Away"),
                  N_("Send Train 8 on its way with the loaded hopper.")},
    [RUN_ROUND] = {"run-round", N_("Running Round"),
                   N_("Leave the loaded boxcar at the Freight House, and pull the train away.")},
    [MEET] = {"meet", N_("Two Trains, One Track"),
              N_("Let Train 7 in and Train 8 out, without a wreck.")},
    [MAKE_UP] = {"make-up", N_("Making Up a Train"),
                 N_("Order an empty hopper, and deliver it to the Grain Elevator.")},
    [PASSENGERS] = {"passengers", N_("Passengers"),
                    N_("Help one passenger off Train 4, and another onto it.")},
    [BUILD] = {"build", N_("Building Track"),
               N_("Lengthen a spur to A4 or G4, and build the Cannery there.")},
    [TIMETABLE] = {"timetable", N_("More Trains"),
                   N_("Add one train that runs every Day, and one that runs once.")},
    [TRAYS] = {"trays", N_("Crew Trays"),
               N_("Get Train 8 off the line, so that Train 4 can start.")},
    [CLEARANCE] =
        {"clearance", N_("Clearance"),
         N_("Decide twice whether one train may follow another. Let it go only if that is safe.")},
};

/* The sprites of boxes go by the numbers of their squares. */
#define ELEVATOR_BOX "stock:0:22"
#define OUTBOUND_BOX "stock:0:17"
#define INBOUND_BOX "clear:0:17"

static const RhSmStep move_steps[] = {
    {"train 8 D3", "move 8 G3", "train:8 square:0:G3", N_("Send Train 8 to G3"),
     N_("You want the “boxcar”, the closed car on D2. It stands on the “siding”, a side track that "
        "joins the line at both ends. One “Move” takes a train as far as you like, but only one "
        "way. So first run east, past the fork: select G3, at the right-hand end.")},
    {"train 8 G3", "move 8 D2", "square:0:D2", N_("Now back up to the boxcar on D2"),
     N_("Changing direction takes another Move. The number on a square says how many Moves it is "
        "away. Select D2: a train will “couple”, or hook on, every car that it runs up to.")},
    {0},
};

static const RhSmStep drop_steps[] = {
    {"train 8 D3 b T E", "move 8 B4", "train:8 square:0:B4", N_("Back Train 8 into the Sawmill"),
     N_("The Sawmill is a “Facility”: a business that loads or unloads cars. Its dotted outline "
        "shows that it wants an empty boxcar, and Train 8 has one at its tail. Select B4, at the "
        "end of the “spur”, a dead-end track.")},
    {"train 8 B4 b T E", "drop 8 west 1", "car:1", N_("Drop the boxcar"),
     N_("Select the scissors next to the boxcar. Everything beyond them stays behind. Dropping "
        "cars costs no Move.")},
    {"train 8 B4 T E", "move 8 D3", "square:0:D3", N_("Pull forward to D3"),
     N_("Work on a car cannot start while a train stands on the same square.")},
    {0},
};

static const RhSmStep work_steps[] = {
    {"loads B4 0", "stock B4", ELEVATOR_BOX, N_("Select the Grain Elevator’s empty box"),
     N_("A “hopper”, an open car for grain or coal, waits at the door, but the box beside the "
        "Elevator has no grain. Your “Freight Agent” is the clerk who refills such boxes. Calling "
        "the Agent takes your turn, in place of moving trains.")},
    {"loads B4 1", "end", "", N_("End the turn"),
     N_("The box is full. Each round of the game is a “Stage”: first your turn, then the trains "
        "run, and then the cars are loaded and unloaded.")},
    {"phase work", "work B4", "square:0:B4", N_("Select the Grain Elevator to send a worker"),
     N_("A “Laborer” loads and unloads cars. You have four in every Stage, and a car takes four.")},
    {"phase work; loads B4 0", "work B4", "square:0:B4", N_("Keep sending Laborers"),
     N_("Each moves the load one step along MEN | AT | WORK, and the fourth puts it in the car. "
        "The button Work Everything does it all at once.")},
    {0},
};

static const RhSmStep highball_steps[] = {
    {"train 8 any E", "move 8 B4", "train:8 square:0:B4", N_("Fetch the loaded hopper from B4"),
     N_("Its tick says that you have worked on it. Such a car earns its real money, the “haul”, "
        "when it leaves in a train. Back Train 8 up to it.")},
    {"train 8 any H* E; ready 8", "end", "train:8", N_("End the turn"),
     N_("To “highball” is to leave. A train does so by itself after your turn, from any square, "
        "if its engine is in front and its way out is clear. Even numbers run east, and odd "
        "numbers west.")},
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
     N_("Select the scissors between the boxcar and the engine.")},
    {"train 8 C3 E", "move 8 G3", "square:0:G3", N_("Run east to G3"),
     N_("That is just past the “Turnout”, the fork where the siding joins. No train can stop on a "
        "Turnout itself.")},
    {"train 8 G3 E; cars C3 B", "move 8 A3", "square:0:A3", N_("Run west to A3"),
     N_("A train takes the route that couples the fewest cars, so it goes by the siding.")},
    {"train 8 A3 E; cars C3 B", "move 8 F4", "square:0:F4", N_("Push the boxcar to F4"),
     N_("The engine couples it on the way, and now has it in front.")},
    {"train 8 F4 E B", "drop 8 east 1", "car:1", N_("Drop the boxcar"),
     N_("Select the scissors. The car is at the door, and the engine is free to leave.")},
    {"train 8 F4 E", "move 8 D3", "square:0:D3", N_("Back out to D3"),
     N_("That is the fifth Move of your six.")},
    {0},
};

static const RhSmStep meet_steps[] = {
    {"time 2", "move 8 G3", "train:7 train:8 square:0:G3",
     N_("Get Train 8 out of the way: first to G3"),
     N_("The dark strip shows the “Mainline”, the single track between stations. Train 7 is on "
        "it, so Train 8 cannot leave. Train 7 will come in along the “main track”, row 3, as far "
        "as D3, and wreck whatever stands there. Train 8 must wait on the siding.")},
    {"time 2; train 8 A3,G3", "move 8 D2", "square:0:D2", N_("Now into the siding, on D2"),
     N_("Watch what it says will happen if you end the turn now: the collision will go.")},
    {"time 2; train 8 C2,D2,E2", "end", "train:7 train:8", N_("End the turn"),
     N_("Trains run in the order of their numbers. Train 7 arrives first, which frees the single "
        "track, and then Train 8 highballs straight from the siding.")},
    {"time 2; train 8 B4,C4,E4,F4", "move 8 D3", "square:0:D3", N_("Come back to D3"),
     N_("Train 8 is safe on this spur, but Train 7 would shut it in. The siding has a way out at "
        "each end.")},
    {0},
};

static const RhSmStep make_up_steps[] = {
    {"phase make_up; train 8 any E", "place hopper empty", "square:0:B4 yard:1:0",
     N_("Add an empty hopper to Train 8"),
     N_("The “timetable”, the row of numbered Stages, says that Train 8 starts now. You choose its "
        "cars from the “Yard”, the store of spare cars below. The Grain Elevator wants an empty "
        "hopper, so select that.")},
    {"phase make_up; train 8 any h E", "pass", "", N_("Select No More Cars to send it off"),
     N_("A train holds four cars at most. Leave room for those that it will pick up.")},
    {"train 8 @2 h E", "end", "train:8", N_("End the turn, and let it arrive"),
     N_("Train 8 is on the Mainline, just west of you.")},
    {"train 8 D3 h E", "move 8 B4", "train:8 square:0:B4", N_("Deliver the hopper"),
     N_("Train 8 has run along the Mainline and arrived. Back it into the Grain Elevator.")},
    {"train 8 B4 h E", "drop 8 west 1", "car:1", N_("Drop the hopper"),
     N_("Select the scissors between the hopper and the engine.")},
    {"train 8 B4 E", "move 8 D3", "square:0:D3", N_("Pull forward to D3"),
     N_("That leaves the hopper to the Laborers.")},
    {0},
};

static const RhSmStep passenger_steps[] = {
    {"time 2; loads D3 0", "stock D3", OUTBOUND_BOX, N_("Select the green box on D3"),
     N_("Train 4 is coming with a “coach”, a car for passengers. The station building on D3 is "
        "your “Office”. Its green box holds those who want to travel, and is empty: have the "
        "Freight Agent fill it.")},
    {"time 2; loads D3 1", "end", "train:4", N_("End the turn, and let Train 4 arrive"),
     N_("Passengers get on and off only while their train stands on D3, where every train stops.")},
    {"phase work", "detrain", INBOUND_BOX, N_("Select the orange box on D3"),
     N_("A “Porter” helps one passenger in each Stage, and earns 1. You have two. Have the first "
        "“detrain” the passenger in the coach: help them off, into the orange box.")},
    {"phase work; revenue 1", "board", OUTBOUND_BOX, N_("Select the green box on D3"),
     N_("The coach is empty now, so the second Porter can put the waiting passenger aboard.")},
    {0},
};

static const RhSmStep build_steps[] = {
    {"hand track", "take 1", "face-up:1", N_("Take the Cannery"),
     N_("A Draw turn is the third thing that you can do in a Stage: take up to two cards, and play "
        "up to three. More Facilities mean more cars to work, so select the face-up Cannery.")},
    {"hand track; hand cannery", "play track A4 W-E", "hand square:0:A4",
     N_("Lay straight Track on A4"),
     N_("A Facility is built over straight Track, off the main track. Select the Track card in "
        "your hand, then A4, and choose the straight shape.")},
    {"lay A4,G4 W-E", "take 1", "face-up:1", N_("Take the Cannery"),
     N_("The site is ready. Select the face-up Cannery.")},
    {"lay A4 W-E; hand cannery", "play cannery A4", "hand square:0:A4",
     N_("Build the Cannery on A4"), N_("Select the Cannery in your hand, then the new Track.")},
    {"lay G4 W-E; hand cannery", "play cannery G4", "hand square:0:G4",
     N_("Build the Cannery on G4"), N_("Select the Cannery in your hand, then the new Track.")},
    {"build cannery D2", NULL, "square:0:D2", N_("That spoils your only siding"),
     N_("It is legal, but cars at the Cannery would keep trains from passing each other. Undo, and "
        "build on a spur.")},
    {0},
};

static const RhSmStep timetable_steps[] = {
    {"hand train-5", "play train-5", "hand stages", N_("Put Train 5 on the timetable"),
     N_("Only trains bring cars, and this timetable has just one. Select Train 5 in your hand, and "
        "then Play. A die picks its Stage, and it will start at that Stage of every Day.")},
    {"listed 5; hand extra-8", "play extra-8", "hand", N_("Now play the other card, X8"),
     N_("Train 5 has its place in the row of Stages. An “Extra” needs none: it starts as soon as "
        "your turn ends, and runs only once. Select it, and then Play.")},
    {0},
};

static const RhSmStep tray_steps[] = {
    {"train 8 any; called 4", "move 8 D3", "trays train:4 train:8", N_("Back Train 8 out to D3"),
     N_("A train needs a “Crew Tray”, its engine and crew, for its whole run. Today there is only "
        "one, so Train 4 waits at the west end. Train 8 has the tray, and cannot leave from this "
        "dead end.")},
    {"ready 8; called 4", "end", "train:8", N_("End the turn"),
     N_("Train 8 has a clear way east now. Its tray comes free when it reaches the end of the "
        "line, so watch the count of free trays.")},
    {"gone 8; called 4", "end", "trays train:4", N_("End the turn again"),
     N_("Train 4 starts in the Stage after Train 8 has ended its run.")},
    {0},
};

static const RhSmStep clearance_steps[] = {
    {"time 2; turn 3", "grant", "train:3 train:7", N_("May Train 3 follow Train 7?"),
     N_("A train may follow another along the Mainline only with your permission, its "
        "“clearance”. It is wrecked if the one ahead is still there next Stage. Your Office takes "
        "one arrival in a Stage, and the lowest number goes first. Will Train 7 get in?"),
     N_("Train 7 goes before Train 10, so it arrives in this Stage and is out of the way.")},
    {"time 2; turn 6; train 3 @5", "deny", "train:6 train:10", N_("May Train 6 follow Train 10?"),
     N_("Now the other side. Look at both trains that are about to arrive. Who gets in this "
        "Stage? And next Stage, who moves first: Train 6 or Train 10?"),
     N_("This Stage’s arrival goes to Train 7, so Train 10 stays where it is. Next Stage Train 6 "
        "moves first, and would run into it.")},
    {"train 3 @6; turn 6", NULL, "train:3", N_("Train 3 could have gone"),
     N_("Train 7 goes before Train 10, so it will be out of the way. Denying is always safe, but "
        "trains that wait run late. Undo, and try again.")},
    {"train 6 @1", NULL, "train:6 train:10", N_("Train 6 cannot be stopped now"),
     N_("Train 7 took the one arrival, so Train 10 is still there, and Train 6 moves before it. "
        "Undo, and try again.")},
    {0},
};

#define SAWMILL_TOWN "build sawmill B4; build freight-house F4; "
#define GRAIN_TOWN "build elevator B4; build freight-house F4; "

const RhSmPlan rh_sm_lesson_plans[LESSONS] = {
    [MOVE] = {SAWMILL_TOWN "train 8 D3 E; cars D2 b; phase switch", "train 8 D2",
              .steps = move_steps,
              .moral = N_("Shifting cars about is called “switching”, and a Switch turn has six "
                          "Moves. Rest the pointer or a finger on anything to have it explained.")},
    [DROP] =
        {SAWMILL_TOWN "train 8 D3 b T E; phase switch", "cars B4 b", .steps = drop_steps,
         .moral = N_(
             "A spur behind the train is the easy kind: back in, drop, pull out. Some Facilities "
             "want empty cars, which are drawn white, and some want loaded ones, which are "
             "solid.")},
    [WORK] =
        {GRAIN_TOWN "loads B4 0; cars B4 h; time 1", "revenue 1", 2, RH_SM_CHOICE_AGENT,
         N_("The Elevator paid 1 “Revenue”, which is your score. Each Facility’s sign shows its "
            "pay, and its "
            "“crew”: how many Laborers it can use in a Stage. No train may enter while they work."),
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
    [MEET] =
        {SAWMILL_TOWN "train 8 D3 b E; train 7 @4 E T h; time 1", "gone 8", 2, RH_SM_CHOICE_SWITCH,
         N_("A wreck costs 5 Revenue and the trains in it. Before you end a turn, read what will "
            "happen: it shows every collision that is coming."),
         meet_steps},
    [MAKE_UP] = {GRAIN_TOWN "book 8 1; phase call", "cars B4 h", 4, RH_SM_CHOICE_SWITCH,
                 N_("That is the heart of the game: bring the right cars, drop them at the doors, "
                    "work them "
                    "and haul them away. A star marks each car in the Yard that you can use."),
                 make_up_steps},
    [PASSENGERS] = {SAWMILL_TOWN "loads D3 0; train 4 @2 C E; time 1", "revenue 2", 2,
                    RH_SM_CHOICE_AGENT,
                    N_("A coach that comes in loaded can earn twice, and needs no switching. Now "
                       "the green box "
                       "is empty and the orange one full: the Freight Agent puts both right for "
                       "the next train."),
                    passenger_steps},
    [BUILD] = {SAWMILL_TOWN "hand track; face-up cannery; face-up train-5; face-up upgrade; time 1",
               "build cannery A4,G4", 2, RH_SM_CHOICE_DRAW,
               N_("Other cards enlarge your Office or improve a Facility. In each Stage you choose "
                  "one of "
                  "three: Switch, Draw or the Freight Agent. Draw whenever no train is in."),
               build_steps},
    [TIMETABLE] = {SAWMILL_TOWN "book 8 1; hand train-5; hand extra-8; time 1",
                   "listed 5; called X8", 2, RH_SM_CHOICE_DRAW,
                   N_("Play Train cards early, so that they run on more Days. Keep an Extra until "
                      "your Facilities "
                      "need cars, or have some to send away. The pictures on a card show what its "
                      "train may carry."),
                   timetable_steps},
    [TRAYS] =
        {SAWMILL_TOWN "book 4 1; train 8 F4 b E; phase call", "train 4 any", 6, RH_SM_CHOICE_SWITCH,
         N_("A game has four Crew Trays, and more with more players. A train that waits for one is "
            "already running late, so do not let others idle in your Office."),
         tray_steps, .trays = 1},
    [CLEARANCE] =
        {SAWMILL_TOWN
         "train 3 @6 E C; train 7 @4 E T; train 10 @2 h h E; train 6 @0 R E; time 2; phase call",
         "time 2; phase stage_end; train 3 @5; train 6 @0", 3, RH_SM_CHOICE_SWITCH,
         N_("Train 7 got in, and Train 10 had to wait. In a game, the question comes with what "
            "granting "
            "would risk. You are ready for one: a Day has twelve Stages, and 18 Revenue a Day "
            "wins."),
         clearance_steps},
};
