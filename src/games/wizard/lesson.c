#include "games/wizard/lesson.h"

#include "engine/language.h"
#include "games/wizard/check.h"

typedef struct {
    const char *to_beat; /* the card that is winning the trick; NULL to lead */
    const char *card;
    const char *text;
} Step;

typedef struct {
    const char *title;
    const char *turned;
    const char *hands[RH_WZ_LESSON_SEATS][RH_WZ_LESSON_ROUNDS];
    const char *bidding;
    Step steps[RH_WZ_LESSON_ROUNDS];
    const char *rule; /* for any moment that no step fits */
} Round;

/* In each round, the steps take just this many tricks from the bot `greedy`. */
enum { LEARNER = 0, ADVISED_BID = 1 };

static const Round rounds[RH_WZ_LESSON_ROUNDS] = {
    {N_("Bids and Tricks"),
     "4C",
     {{"AH"}, {"9H"}, {"5H"}},
     N_("Everybody plays one card, and the best card takes them all: that is a trick. First you "
        "bid how many tricks you will take. Your ace is hard to beat, so bid 1."),
     {{NULL, "AH",
       N_("Select your ace to play it. Its suit, hearts, is the one that the others must "
          "follow.")}},
     N_("An exact bid earns 20 points, and 10 more for each trick. Otherwise you lose 10 for each "
        "trick too many or too few.")},
    {N_("Following Suit, and Trump"),
     "6S",
     {{"3D", "KS"}, {"AD", "QH"}, {"TD", "8H"}},
     N_("Each round has one card more. The card turned up on the left makes spades trump, and a "
        "trump beats every other suit. Your K♠ should win and your 3♦ should not, so bid 1."),
     {{"AD", "3D", N_("A diamond was led and you have one, so you must follow suit. Play the 3♦.")},
      {"QH", "KS",
       N_("You have no hearts, so you may play any card. Your K♠ is a trump, and takes the "
          "trick.")}},
     N_("Follow the suit that was led if you can. The highest trump wins, or else the highest card "
        "of that suit. The winner leads next.")},
    {N_("Wizards and Jesters"),
     "9H",
     {{"W", "J", "KC"}, {"8C", "4S", "2D"}, {"AH", "9D", "5D"}},
     N_("A wizard, with the star, always wins. A jester, with the bell, always loses. They let "
        "you take just what you bid. Count on the wizard, and bid 1."),
     {{"AH", "W", N_("Play the wizard. It beats even the ace of trumps.")},
      {NULL, "J",
       N_("You have your trick, and one more would spoil your bid. Your king might win, so lead "
          "the jester.")},
      {"5D", "KC",
       N_("You have no diamonds and clubs are not trump, so your king cannot win. Now it is safe "
          "to play.")}},
     N_("A wizard or a jester may be played at any time, even if you could follow suit.")},
};

static const RhLevel levels[] = {
    {"first-tricks", N_("First Tricks"),
     N_("Bids, following suit, trump, wizards and jesters, in three small rounds.")},
    {0},
};

static const RhCourse courses[] = {
    {"lessons", N_("Learn to Play"), N_("The whole game in about two minutes."), levels,
     .practice = TRUE},
    {0},
};

const RhLevels rh_wz_levels = {.courses = courses};

int rh_wz_lesson_deal(int number, RhWzSet *hands)
{
    const Round *round = &rounds[number - 1];

    for (int seat = 0; seat < RH_WZ_LESSON_SEATS; seat++) {
        for (int i = 0; i < number; i++)
            hands[seat] = rh_wz_with(hands[seat], rh_wz_parse_card(round->hands[seat][i]));
    }
    return rh_wz_parse_card(round->turned);
}

/* NULL unless it is the learner's turn, and the round has gone as it was written. */
static const Step *find_step(const RhWzState *view, const Round *lesson)
{
    const RhWzRound *round = &view->round;

    if (view->phase != RH_WZ_PHASE_PLAY || rh_wz_next_to_play(round) != LEARNER ||
        round->bids[LEARNER] != ADVISED_BID)
        return NULL;

    const Step *step = &lesson->steps[round->tricks];
    const RhAction action = rh_wz_action(RH_WZ_DO_PLAY, rh_wz_parse_card(step->card));
    const gboolean fits =
        round->count == 0 ? !step->to_beat
                          : step->to_beat && round->best_card == rh_wz_parse_card(step->to_beat);

    return fits && rh_wz_check((const RhState *)view, &action, NULL) ? step : NULL;
}

gboolean rh_wz_coach(const RhState *view, RhRemark *remark)
{
    const RhWzState *state = rh_wz_state(view);

    if (!state->rules->is_lesson)
        return FALSE;

    const Round *lesson = &rounds[CLAMP(state->round.number, 1, RH_WZ_LESSON_ROUNDS) - 1];
    const Step *step = find_step(state, lesson);
    const gboolean bidding =
        state->phase < RH_WZ_PHASE_PLAY && state->round.bids[LEARNER] == RH_WZ_NO_BID;

    RH_FORMAT(remark->title, _("Round %1$d of %2$d: %3$s"), (int)(lesson - rounds) + 1,
              RH_WZ_LESSON_ROUNDS, _(lesson->title));
    RH_FORMAT(remark->detail, "%s",
              _(bidding ? lesson->bidding
                : step  ? step->text
                        : lesson->rule));
    if (step || (bidding && rh_wz_to_act(view) == LEARNER)) {
        const RhAction action = step ? rh_wz_action(RH_WZ_DO_PLAY, rh_wz_parse_card(step->card))
                                     : rh_wz_action(RH_WZ_DO_BID, ADVISED_BID);

        rh_wz_point_at_action(state, &action, remark);
    }
    return TRUE;
}
