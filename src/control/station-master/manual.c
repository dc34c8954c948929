/* The reference has a chapter to a page. Its numbers are those of the default catalogue. */
#include "control/station-master/manual.h"

#include "control/station-master/diagram.h"
#include "engine/language.h"
#include "games/station-master/wording/names.h"

typedef struct {
    const char *heading; /* NULL ends a chapter */
    const char *text;
    const char *caption; /* of the diagram; NULL without one */
    RhSmDiagram diagram;
} Section;

#define TOWN "build sawmill B4; build freight-house F4; "
#define TIMETABLE "book 8 1; book 7 3; book 4 9; "

static const Section basics[] = {
    {N_("The goal"),
     N_("You run one station on a single-track railroad. Trains bring cars. Switch each car to a "
        "Facility that wants it, have it loaded or unloaded, and send it away in a train. All of "
        "that earns Revenue, and 18 Revenue a Day wins."),
     N_("Your Office Area. The main track runs through the Office on D3, with a siding above it "
        "and "
        "a spur to each Facility below."),
     {RH_SM_SHOW_OFFICE, TOWN "train 8 D3 b T E; cars F4 B; phase choose"}},
    {N_("A Stage"),
     N_("A Day has twelve Stages, and each has four phases.\n\n"
        "1. Local Ops. You choose one of three: Switch trains, Draw cards, or call the Freight "
        "Agent.\n"
        "2. Make-up. If a train is due to start, you choose its cars.\n"
        "3. Mainline. The trains run by themselves.\n"
        "4. Work. Your Laborers load and unload cars, and your Porters serve passengers."),
     N_("The Division, with you in the middle, and the timetable. Even-numbered trains run east, "
        "and "
        "odd-numbered trains west."),
     {RH_SM_SHOW_DIVISION, TOWN TIMETABLE "train 8 D3 b E; train 7 @4 E H; time 4; phase choose"}},
    {N_("Revenue"),
     N_("A Facility pays 1 to 3 for each car that it finishes.\n"
        "When that car leaves in a train, it earns its haul: 4 if loaded, 2 if empty.\n"
        "Each passenger who boards or detrains pays 1.\n"
        "A train that leaves on time earns 1 or 2.\n"
        "A collision costs 5.")},
    {N_("Ranks"),
     N_("Your Revenue per Day gives your rank: Station Agent from 18, Trainmaster from 28 and "
        "Station Master from 36. Below 18 you are a Brakeman, and have lost.")},
    {N_("How to win"),
     N_("Give each train the cars that your Facilities want, with the first to be dropped at the "
        "rear. Switch when a train is in, Draw when none is, and call the Freight Agent when boxes "
        "hold up the work. Before you end a turn, read the forecast. When in doubt, ask for a "
        "Hint.")},
    {0},
};

static const Section switching[] = {
    {N_("Moves"),
     N_("A Switch turn has six Moves, to share among the trains in your Office Area. A Move goes "
        "any distance, but all east or all west. A train cannot stop on a Turnout, or pass another "
        "train or a locked Facility. Select a train, and each square that it can reach shows how "
        "many Moves that takes."),
     N_("The siding takes two Moves: out past the Turnout, and back."),
     {RH_SM_SHOW_OFFICE, TOWN "train 8 D3 E; phase switch", "move 8 G3; move 8 D2"}},
    {N_("Coupling"),
     N_("A train couples every standing car that it meets, on whichever end leads. It holds four "
        "cars at most, and cannot take a route that would give it more. Of several routes it takes "
        "the one with the fewest cars, unless you pick another.")},
    {N_("Dropping"),
     N_("Select the scissors in a train to drop the cars beyond them. That costs no Move. Straight "
        "Track has room for three cars, a curve or a Facility for two, and the Office for none."),
     N_("A trailing-point spur lies behind the train: back in, drop, and go."),
     {RH_SM_SHOW_OFFICE, TOWN "train 8 D3 b T E; phase switch", "move 8 B4; drop 8 west 1"}},
    {N_("Running round"),
     N_("A facing-point spur lies ahead of the train, so the car must be pushed in. Park it, take "
        "the engine round by the siding, and couple it from the other end. With the way back out, "
        "that is five Moves."),
     N_("The boxcar is parked on C3, and the engine goes round it."),
     {RH_SM_SHOW_OFFICE, TOWN "cars C3 B; train 8 G3 E; phase switch", "move 8 A3; move 8 F4"}},
    {N_("Holding"), N_("A train leaves as soon as it can. Hold it, which is free, to keep it for "
                       "one more Stage.")},
    {0},
};

static const Section trains[] = {
    {N_("Make-up"),
     N_("The timetable calls each of its trains once a Day, and an Extra is called when you play "
        "it. It needs one of the few Crew Trays, and waits if none is free. You fill it from the "
        "Division Yard, front to rear, choosing whether each car is loaded or empty. Cars that "
        "have "
        "run return to the Yard at the start of the next Day."),
     N_("Boxcar, hopper, tank car, reefer and coach: loaded above, and empty below."),
     {RH_SM_SHOW_CARS}},
    {N_("Highballing"),
     N_("In the Mainline phase the trains take turns, lowest number first. One in your Office Area "
        "highballs, that is leaves, from wherever it stands, if:\n\n"
        "• it is not held, and its engine leads\n"
        "• it has only cars that it may carry\n"
        "• it has a clear route to the edge of your Office Area\n"
        "• no train is coming the other way, or is just ahead.\n\n"
        "It is on time if it leaves within its allowance of Stages after it was called.")},
    {N_("Arrivals and meets"),
     N_("An arriving train runs along the main track to the Office on D3, and cannot stop short. "
        "If "
        "a train or a car is in its way, they are wrecked. Your Office takes one arrival in a "
        "Stage, and a second waits at the signal."),
     N_("Train 8 waited in the siding to let Train 7 in. Now each has a clear way out."),
     {RH_SM_SHOW_OFFICE, TOWN "train 8 D2 b E; train 7 D3 E T h; phase choose"}},
    {N_("Clearance"),
     N_("A stretch of Mainline has two blocks. A train may follow another into it only if the "
        "Superintendent grants clearance. If the train ahead is then kept at the signal, the "
        "follower runs into it. The question always comes with what granting would risk."),
     N_("Train 7 will take the arrival, so Train 10 must wait, and Train 6 must not follow it."),
     {RH_SM_SHOW_DIVISION,
      TOWN "book 10 1; book 7 2; book 6 3; train 6 @0 R E; train 10 @2 h E; train 7 @4 E T; "
           "time 3; phase choose"}},
    {0},
};

static const Section work[] = {
    {N_("Shippers and receivers"),
     N_("A shipper loads empty cars from its outbound box. A receiver unloads cars that came in "
        "loaded, into its inbound box. Each takes one type of car, and starts only when no train "
        "stands on its square.")},
    {N_("Laborers"),
     N_("A car takes four Laborers, who pass its load along MEN | AT | WORK. You have four in each "
        "Stage, but a Facility can use only as many as its crew. Until the car is done the "
        "Facility "
        "is locked, and no train may enter. A finished car has a tick: it is worked, and earns its "
        "haul when it leaves."),
     N_("The Sawmill is halfway through a boxcar, and locked. The Freight House has finished one."),
     {RH_SM_SHOW_OFFICE,
      TOWN "cars B4 b; loads B4 1; step B4 2; cars F4 b*; loads F4 1; phase choose"}},
    {N_("Porters"),
     N_("Porters serve a train that stands on D3. Each lets one passenger off a loaded coach, into "
        "the Office’s inbound box, or puts one from the outbound box on an empty coach. A coach "
        "that has just been emptied can be filled again, so loaded coaches earn twice.")},
    {N_("The Freight Agent"),
     N_("Work stops when an outbound box is empty or an inbound one is full. The Freight Agent has "
        "three operations, and each fills one outbound box or empties one inbound box.")},
    {0},
};

static const Section cards[] = {
    {N_("Drawing"),
     N_("In a Draw turn you may take two cards, face up or from the deck, and play three, in any "
        "order. You may keep five."),
     N_("Your hand, and the cards on offer."),
     {RH_SM_SHOW_TRAY, TOWN "hand track; hand turnout; hand cannery; hand dock; face-up upgrade; "
                            "face-up train-5; face-up extra-8; phase draw"}},
    {N_("Track, Turnouts and Facilities"),
     N_("Track and Turnouts go on an empty square where they join your track. A Turnout may also "
        "replace Track that holds nothing, if it keeps both its ends. A Facility goes over "
        "straight "
        "Track off the main track."),
     N_("Straight Track on A4 made a site for the Cannery, and G4 is ready for another."),
     {RH_SM_SHOW_OFFICE, TOWN "build cannery A4; lay G4 W-E; phase choose"}},
    {N_("Trains and Extras"),
     N_("A Train joins the timetable at a rolled Stage, or the next free one, and runs every Day. "
        "An Extra is called at once, and runs once.")},
    {N_("Upgrades and Modifiers"),
     N_("An Upgrade raises your Office a tier, for more Porters and larger passenger boxes. A "
        "Modifier adds to one figure of a Facility or of your Office, for the rest of the game.")},
    {0},
};

static const Section company[] = {
    {N_("Two to four seats"), N_("Each seat has an Office, and every train passes through them "
                                 "all. Seats take turns at Local "
                                 "Ops, at placing cars and at Work. Hands are private.")},
    {N_("The Fedora"),
     N_("The Superintendent wears it, goes first, and rules on clearances. It passes on after "
        "every "
        "third Stage. A collision on arrival is charged to that Office, and one on the Mainline to "
        "whoever granted the clearance.")},
    {N_("Co-op"), N_("Everyone wins if the seats earn 18 Revenue a Day on average.")},
    {N_("Competitive"),
     N_("The most Revenue wins. If the Division has one collision more than it has seats, the game "
        "ends at once, and the seats charged with the most collisions cannot win.")},
    {0},
};

static const struct {
    const char *word;
    const char *meaning;
} glossary[] = {
    {N_("Block"), N_("Half of a stretch of Mainline. It holds one train.")},
    {N_("Clearance"), N_("Permission for a train to follow another along the Mainline.")},
    {N_("Couple"), N_("To hook cars onto a train.")},
    {N_("Crew"), N_("How many Laborers a Facility can use in a Stage.")},
    {N_("Crew Tray"), N_("An engine and its crew. A train needs one for its whole run.")},
    {N_("Detrain"), N_("To get off a train.")},
    {N_("Division"), N_("The whole line. Trains start and end at its Division Points.")},
    {N_("Extra"), N_("A train that is not on the timetable, and runs once.")},
    {N_("Facility"), N_("A business that loads cars (a shipper) or unloads them (a receiver).")},
    {N_("Haul"), N_("What a car that you have worked earns when it leaves.")},
    {N_("Highball"), N_("To leave a station.")},
    {N_("Hopper"), N_("An open car for coal or grain.")},
    {N_("Limits"), N_("The two ends of your station, where the Mainline begins.")},
    {N_("Mainline"), N_("The single track between stations.")},
    {N_("Make-up"), N_("Choosing the cars of a new train.")},
    {N_("Office"), N_("Your station building. The track around it is your Office Area.")},
    {N_("Reefer"), N_("A refrigerated car, for fresh food.")},
    {N_("Siding"), N_("A side track that joins the main track at both ends.")},
    {N_("Spur"), N_("A dead-end track.")},
    {N_("Switch"), N_("To shift cars about with an engine.")},
    {N_("Turnout"), N_("A fork in the track.")},
};

static void list_words(RhManual *manual, const RhSmRules *rules)
{
    RhManualSection *list = rh_manual_add_section(manual, _("Railroad words"), NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(glossary); i++)
        rh_manual_add_entry(list, _(glossary[i].word), _(glossary[i].meaning));
}

static void list_classes(RhManual *manual, const RhSmRules *rules)
{
    RhManualSection *list = rh_manual_add_section(manual, _("Every train"), NULL);

    for (int number = 1; number <= RH_SM_MAX_NUMBER; number++) {
        const int id = rh_sm_train_id(number, FALSE);

        if (rh_sm_is_train(rules, id))
            rh_manual_add_entry(list, rh_sm_train_name(id).text, rh_sm_train_help(rules, id).text);
    }
}

static void list_facilities(RhManual *manual, const RhSmRules *rules)
{
    RhManualSection *list = rh_manual_add_section(manual, _("Every Facility"), NULL);

    for (int index = 0; index < rules->card_count; index++) {
        const RhSmCard *card = &rules->cards[index];

        if (!rh_sm_card_is_facility(card))
            continue;

        const RhSmText figures = rh_sm_text(
            card->kind == RH_SM_CARD_SHIPPER ? _("Loads %1$s. Pay %2$d, crew %3$d, box %4$d.")
                                             : _("Unloads %1$s. Pay %2$d, crew %3$d, box %4$d."),
            rh_sm_types_name(1U << card->car).text, card->pay, card->crew, card->box);

        rh_manual_add_entry(list, rh_sm_translate(card->name), figures.text);
    }
}

static const struct {
    const char *title;
    const Section *sections;
    void (*add_appendix)(RhManual *manual, const RhSmRules *rules);
} chapters[] = {
    {N_("The Game"), basics, list_words},
    {N_("Switching"), switching},
    {N_("Trains"), trains, list_classes},
    {N_("Freight and Fares"), work, list_facilities},
    {N_("Cards"), cards},
    {N_("With Others"), company},
};

static void add_section(RhManual *manual, const RhSetup *setup, const Section *source)
{
    RhManualSection *section = rh_manual_add_section(manual, _(source->heading), _(source->text));

    if (source->caption)
        section->picture = rh_sm_add_diagram(manual, setup, &source->diagram, _(source->caption));
}

void rh_sm_write_manual(const RhGame *game, RhManual *manual)
{
    const RhOptions options = rh_options_default(game->options);
    g_autoptr(RhSetup) setup = rh_setup_new(game, 0, &options, NULL, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(chapters); i++) {
        rh_manual_add_chapter(manual, _(chapters[i].title));
        for (const Section *section = chapters[i].sections; section->heading; section++)
            add_section(manual, setup, section);
        if (chapters[i].add_appendix)
            chapters[i].add_appendix(manual, (const RhSmRules *)setup->rules);
    }
}
