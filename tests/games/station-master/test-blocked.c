/* Every sentence of the Blocked panel is read back, and held against the position or against what
 * then happens. A sentence of an unknown form fails. */
#include "fixture.h"
#include "games/station-master/rules/mainline.h"
#include "games/station-master/wording/names.h"

typedef struct {
    const RhSmState *state;
    const RhSmOffice *office; /* of the seat that is told */
    int seat;
    RhSmState future;       /* once the trains have run, if nobody does anything */
    GArray *events;         /* on the way there */
    const RhSmSquare *site; /* these two are what the remark in hand is about */
    RhSmCar wanted;
    char **groups; /* of the sentence in hand; the first is 1 */
} Case;

static int number(const Case *c, int group)
{
    return (int)g_ascii_strtoll(c->groups[group], NULL, 10);
}

static const RhSmSquare *square(const Case *c, int group)
{
    return &c->office->squares[rh_sm_square_read(c->groups[group])];
}

static const RhSmEvent *event_of(const Case *c, RhSmEventType type, int train)
{
    for (guint i = 0; i < c->events->len; i++) {
        const RhSmEvent *event = &g_array_index(c->events, RhSmEvent, i);

        if (event->type == type && event->train == train)
            return event;
    }
    return NULL;
}

/* ---- Facilities ---- */

static gboolean take_site(Case *c)
{
    c->site = square(c, 2);
    return c->site->kind >= RH_SM_SHIPPER &&
           g_str_equal(c->groups[1], c->state->rules->cards[c->site->facility.card].name);
}

/* By the rules' own test, with the car alone at the door. */
static int count_workable(const Case *c, const RhSmCar *cars, int count, gboolean keeps_marks)
{
    RhSmSquare door = *c->site;
    int found = 0;

    door.car_count = 1;
    for (int i = 0; i < count; i++) {
        door.cars[0] = (RhSmCar)(keeps_marks ? cars[i] : cars[i] & ~RH_SM_CAR_WORKED);
        found += rh_sm_facility_car(c->state->rules, &door) != RH_SM_NONE;
    }
    return found;
}

static gboolean will_call(const Case *c, const RhSmTrain *train)
{
    const int step = rh_sm_step(rh_sm_train_heading(train->id));

    for (int position = train->position; position >= 0 && position < 3 * (RH_SM_MAX_SEATS + 1);
         position += step) {
        if (position == rh_sm_office_position(c->seat))
            return TRUE;
    }
    return FALSE;
}

static RhSmText true_supply(const Case *c)
{
    RhSmList list = {0};

    for (int i = 0; i < RH_SM_SQUARES; i++) {
        const int count =
            count_workable(c, c->office->squares[i].cars, c->office->squares[i].car_count, TRUE);

        if (count > 0)
            rh_sm_list_add(&list, rh_sm_text("%d on %s", count, rh_sm_square_word(i).text).text);
    }
    for (int i = 0; i < c->state->train_count; i++) {
        const RhSmTrain *train = &c->state->trains[i];
        const int count =
            count_workable(c, train->cars, train->car_count, rh_sm_train_seat(train) == c->seat);

        if (count > 0 && will_call(c, train))
            rh_sm_list_add(&list,
                           rh_sm_text("%d in %s", count, rh_sm_train_name(train->id).text).text);
    }
    return rh_sm_list_text(&list);
}

static gboolean needs(Case *c)
{
    if (!take_site(c))
        return FALSE;
    c->wanted = rh_sm_car(c->state->rules->cards[c->site->facility.card].car,
                          c->site->kind == RH_SM_RECEIVER, 0);
    return g_str_equal(c->groups[3], rh_sm_car_name(c->wanted)) &&
           count_workable(c, c->site->cars, c->site->car_count, TRUE) == 0;
}

static gboolean supplied(Case *c)
{
    return g_str_equal(c->groups[1], true_supply(c).text);
}

static gboolean unsupplied(Case *c)
{
    return true_supply(c).text[0] == '\0';
}

static gboolean own_load(Case *c)
{
    for (int i = 0; i < RH_SM_SQUARES; i++) {
        const RhSmSquare *site = &c->office->squares[i];
        const RhSmTrain *train = rh_sm_train(c->state, site->train);

        if (count_workable(c, site->cars, site->car_count, FALSE) >
                count_workable(c, site->cars, site->car_count, TRUE) ||
            (train && count_workable(c, train->cars, train->car_count, FALSE) >
                          count_workable(c, train->cars, train->car_count, TRUE)))
            return TRUE;
    }
    return FALSE;
}

static gboolean locked(Case *c)
{
    return take_site(c) && c->site->facility.step > 0;
}

static gboolean laborers_left(Case *c)
{
    return c->site->facility.step + number(c, 1) == RH_SM_WORK_STEPS;
}

static gboolean cannot_start(Case *c)
{
    return take_site(c) && count_workable(c, c->site->cars, c->site->car_count, TRUE) > 0;
}

static gboolean train_at_door(Case *c)
{
    return c->site->train == rh_sm_train_read(c->groups[1]);
}

static gboolean box_empty(Case *c)
{
    return c->site->kind == RH_SM_SHIPPER && c->site->facility.loads == 0;
}

static gboolean box_full(Case *c)
{
    return c->site->kind == RH_SM_RECEIVER && c->site->facility.loads == c->site->facility.box;
}

/* ---- The rest of the Office ---- */

static gboolean nobody_waits(Case *c)
{
    return c->office->outbound == 0;
}

static gboolean no_room(Case *c)
{
    return c->office->inbound == rh_sm_office_tier(c->state->rules, c->office)->box;
}

static gboolean fouled(Case *c)
{
    c->site = square(c, 1);
    return c->site->car_count > 0 && c->groups[1][1] == '3';
}

static gboolean wrecks_arrivals(Case *c)
{
    const RhSmSide heading = g_str_equal(c->groups[1], "west") ? RH_SM_EAST : RH_SM_WEST;

    return rh_sm_arrival_obstacle(c->office, heading) != RH_SM_NONE;
}

static gboolean names_cars(Case *c)
{
    return g_str_equal(c->groups[1], rh_sm_cars_name(c->site->cars, c->site->car_count).text);
}

static gboolean haul_waits(Case *c)
{
    int haul = 0;

    for (int i = 0; i < RH_SM_SQUARES; i++) {
        const RhSmSquare *site = &c->office->squares[i];

        if (strstr(c->groups[2], rh_sm_square_word(i).text))
            haul += rh_sm_haul_of(c->state->rules, site->cars, site->car_count);
    }
    return haul == number(c, 1);
}

static gboolean siteless(Case *c)
{
    for (int i = 0; i < RH_SM_SQUARES; i++) {
        const RhSmSquare *site = &c->office->squares[i];

        if (site->kind == RH_SM_TRACK && site->shape == RH_SM_STRAIGHT &&
            rh_sm_row(i) != RH_SM_MAIN_ROW && !site->car_count && !site->train)
            return FALSE;
    }
    return TRUE;
}

static gboolean hand_too_large(Case *c)
{
    return c->office->hand.count > c->state->rules->hand_limit;
}

/* ---- Trains ---- */

static gboolean lack_trays(Case *c)
{
    g_auto(GStrv) names = g_regex_split_simple(", | and ", c->groups[1], 0, 0);
    const int spare = c->state->rules->trays - c->state->train_count;

    for (char **name = names; *name; name++) {
        if (!rh_sm_has(c->state->waiting, rh_sm_train_read(strchr(*name, ' ') + 1)))
            return FALSE;
    }
    return (int)g_strv_length(names) == __builtin_popcountll(c->state->waiting) - spare;
}

static gboolean collides(Case *c)
{
    const int id = rh_sm_train_read(c->groups[1]);

    return event_of(c, RH_SM_EV_COLLIDED, id) || event_of(c, RH_SM_EV_REAR_ENDED, id);
}

static gboolean stays(Case *c)
{
    const RhSmTrain *later = rh_sm_train(&c->future, rh_sm_train_read(c->groups[1]));

    return later && later->square == rh_sm_square_read(c->groups[2]);
}

static gboolean waits(Case *c)
{
    return event_of(c, RH_SM_EV_WAITED, rh_sm_train_read(c->groups[1])) != NULL;
}

static gboolean asks(Case *c)
{
    return event_of(c, RH_SM_EV_DENIED, rh_sm_train_read(c->groups[1])) != NULL;
}

#define TRAIN "(?:Train|Extra) (\\w+)"

/* Without `holds`, it is advice or a rule. Where `rest` is set, the sentences after it come from
 * the forecast or a refusal, and have their own tests. */
static struct {
    const char *pattern;
    gboolean (*holds)(Case *c);
    gboolean rest;
    int met;
    GRegex *regex;
} forms[] = {
    {"(.+) \\((..)\\) needs an? (.+)", needs},
    {"Cars that would do: (.+)", supplied},
    {"None that it can work is here or on its way", unsupplied},
    {"A car that was loaded here cannot be unloaded here", own_load},
    {"(.+) \\((..)\\) is locked", locked},
    {"No train may enter until its car is done, which takes (\\d) more Laborers? in the Work phase",
     laborers_left},
    {"(.+) \\((..)\\) cannot start work", cannot_start},
    {"Work cannot start while " TRAIN " is on its track", train_at_door},
    {"Its outbound box is empty", box_empty},
    {"Its inbound box is full", box_full},
    {"No passenger can board|Nobody is waiting in the Office’s outbound box", nobody_waits},
    {"No passenger can detrain|The Office’s inbound box is full", no_room},
    {"The main track is blocked on (..)", fouled},
    {"Any train that arrives from the (\\w+) will be wrecked", wrecks_arrivals},
    {"Take away (.+)", names_cars},
    {"A haul of (\\d+) is waiting on (.+)", haul_waits},
    {"There is no site for your .+", siteless},
    {"The turn cannot end yet", hand_too_large, TRUE},
    {"(.+) (?:is|are) waiting for (?:a Crew Tray|Crew Trays)", lack_trays, TRUE},
    {TRAIN " will run into .+", collides, TRUE},
    {TRAIN " will stay on (..)", stays, TRUE},
    {TRAIN " will wait at .+", waits, TRUE},
    {TRAIN " will ask for clearance", asks, TRUE},
    {"Add one when .+|Move the train away|The Freight Agent can \\w+ it|Worked cars earn .+|"
     "Couple them .+|A Facility goes over .+|Lay some first"},
};

/* Returns whether the sentences after it are to be read. */
static gboolean check_sentence(Case *c, const char *sentence)
{
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(GMatchInfo) match = NULL;

        if (!g_regex_match(forms[i].regex, sentence, 0, &match))
            continue;

        g_auto(GStrv) groups = g_match_info_fetch_all(match);

        c->groups = groups;
        if (forms[i].holds && !forms[i].holds(c))
            g_error("“%s” is false at time %d", sentence, c->state->time);
        c->groups = NULL;
        forms[i].met++;
        return !forms[i].rest;
    }
    g_error("Nothing checks “%s”", sentence);
}

static void let_trains_run(Case *c)
{
    RhSmState *state = &c->future;
    const int time = state->time + (state->phase == RH_SM_PHASE_WORK);

    while (state->phase != RH_SM_PHASE_OVER &&
           (state->time < time || (state->time == time && state->phase != RH_SM_PHASE_WORK))) {
        const gboolean must_discard =
            state->phase == RH_SM_PHASE_DRAW &&
            state->offices[state->seat].hand.count > state->rules->hand_limit;
        const RhAction action =
            must_discard ? RH_SM_ACTION(RH_SM_DO_DISCARD, state->offices[state->seat].hand.cards[0])
                         : RH_SM_ACTION(state->phase == RH_SM_PHASE_CHOOSE      ? RH_SM_DO_AGENT
                                        : state->phase == RH_SM_PHASE_MAKE_UP   ? RH_SM_DO_PASS
                                        : state->phase == RH_SM_PHASE_CLEARANCE ? RH_SM_DO_DENY
                                                                                : RH_SM_DO_END);

        g_assert_true(rh_game_play(&rh_sm_game, (RhState *)state, &action, c->events, NULL));
    }
}

static void check_position(const RhSmState *state)
{
    g_autoptr(GArray) remarks = rh_remarks_new();
    g_autoptr(GArray) events = rh_events_new(&rh_sm_game);
    g_autoptr(RhState) view = rh_game_view(&rh_sm_game, (const RhState *)state, state->seat);
    Case c = {state, &state->offices[state->seat], state->seat, *state, events};

    let_trains_run(&c);
    rh_sm_game.wording->blocked(view, &(RhAudience){.you = state->seat}, remarks);
    for (guint i = 0; i < remarks->len; i++) {
        const RhRemark *remark = &g_array_index(remarks, RhRemark, i);
        g_auto(GStrv) sentences = g_strsplit(remark->detail, ".", -1);
        gboolean reading = check_sentence(&c, remark->title);

        for (char **sentence = sentences; reading && *sentence && **sentence; sentence++)
            reading = check_sentence(&c, g_strchug(*sentence));
        for (guint j = 0; j < i; j++)
            g_assert_cmpstr(g_array_index(remarks, RhRemark, j).title, !=, remark->title);
    }
}

static void check_game(guint64 seed, int seats, const char *bot_name)
{
    g_autofree char *settings = g_strdup_printf("seats=%d", seats);
    g_autoptr(Table) table = table_deal(seed, settings);
    const RhBot *bot = rh_bot_find(&rh_sm_game, bot_name, NULL);
    RhSearch search = {.rng = rh_rng_seeded(seed)};
    g_auto(RhActions) plan = {0};

    while (table->state.phase != RH_SM_PHASE_OVER) {
        rh_bot_decide(&rh_sm_game, bot, (RhState *)&table->state, &search, &plan);
        for (guint i = 0; i < plan.len; i++) {
            check_position(&table->state);
            g_assert_true(
                rh_game_play(&rh_sm_game, (RhState *)&table->state, &plan.items[i], NULL, NULL));
        }
    }
}

static void test_every_sentence_is_true(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *whole = g_strdup_printf("^(?:%s)$", forms[i].pattern);

        forms[i].regex = g_regex_new(whole, 0, 0, NULL);
    }
    check_game(728882127, 1, "greedy");
    for (int seed = 0; seed < rh_test_rounds(8, 200); seed++)
        check_game(seed, seed % 3 + 1, seed % 4 ? "random" : "greedy");
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        if (forms[i].met == 0)
            g_test_fail_printf("No game said “%s”", forms[i].pattern);
        g_regex_unref(forms[i].regex);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/station-master/blocked/every-sentence-is-true", test_every_sentence_is_true);
    return g_test_run();
}
