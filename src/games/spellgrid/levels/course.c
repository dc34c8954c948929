/* The order of the levels in data/spellgrid/levels, and what a player reads about each. */
#include "games/spellgrid/levels/course.h"

#include "engine/language.h"

static const RhChapter sentences = {
    N_("Sentences"),
    N_("The sentences on the board are the rules, and you can make, break and change them.")};
static const RhChapter hazards = {N_("Clearing the Way"),
                                  N_("SINK, MELT and OPEN each remove what stands in your way.")};
static const RhChapter changes = {
    N_("Changes"), N_("A sentence can turn one thing into another, and the change lasts.")};
static const RhChapter small_words = {
    N_("Small Words"), N_("AND joins two words in a sentence, and NOT turns one around.")};
static const RhChapter spells = {
    N_("Spells"), N_("Cards cost mana, which never refills, and spells harm minions.")};
static const RhChapter minions = {
    N_("Minions"),
    N_("A minion can be cast on any bare tile, and obeys the sentences like any other thing.")};
static const RhChapter deathrattles = {N_("Deathrattles"),
                                       N_("Some minions do their best work as they die.")};
static const RhChapter company = {
    N_("Good Company"),
    N_("Minions can act as they arrive, help their friends and answer a summons.")};
static const RhChapter echoes = {N_("Echoes"),
                                 N_("Rules and auras can change how often a trigger runs.")};
static const RhChapter ink = {N_("Quill and Ink"),
                              N_("Some minions write new words on the board.")};

static const RhLevel levels[] = {
    {"first-steps", N_("First Steps"),
     N_("To move, swipe, use the arrow keys or select a tile. The sentences on the board are the "
        "rules, so push a word to finish one."),
     8, &sentences},
    {"crossword", N_("Crossword"),
     N_("Sentences read across and down. The grass only stops you while its sentence is whole."), 9,
     &sentences},
    {"new-shoes", N_("New Shoes"),
     N_("You are whatever IS YOU. Someone else is better placed for this job."), 19, &sentences},

    {"sinking-feeling", N_("Sinking Feeling"),
     N_("DEFEAT destroys you on touch. A SINK thing vanishes with whatever lands on it, even a "
        "word."),
     25, &hazards},
    {"thaw", N_("Thaw"),
     N_("Whatever is MELT vanishes on something HOT. Just now, that means you."), 15, &hazards},
    {"skeleton-key", N_("Skeleton Key"),
     N_("An OPEN thing and a SHUT thing vanish together. TEXT stands for every word on the board."),
     25, &hazards},

    {"alchemy", N_("Alchemy"),
     N_("A noun after IS turns one thing into another, for good. There is no flag here yet."), 21,
     &changes},
    {"stowaway", N_("Stowaway"),
     N_("Whatever is MOVE takes a step each turn, even while you wait. Skulls only defeat what is"
        " YOU."),
     12, &changes},
    {"nine-lives", N_("Nine Lives"),
     N_("When a thing is destroyed, it leaves behind what it HAS. That is a lot of water."), 25,
     &changes},

    {"in-step", N_("In Step"),
     N_("AND lets two nouns share a sentence. Everything that is YOU moves together."), 23,
     &small_words},
    {"not-today", N_("Not Today"),
     N_("NOT denies the word after it. A thing that is not itself disappears."), 20, &small_words},
    {"everything-else", N_("Everything Else"),
     N_("NOT before a noun means every other thing. That includes the flag."), 20, &small_words},

    {"a-little-jolt", N_("A Little Jolt"),
     N_("To cast a card, drag it to a tile or press its number. Jolt deals 1 damage, so it cannot"
        " fell both guards."),
     13, &spells},
    {"two-storms", N_("Two Storms"),
     N_("MINION stands for every minion, and Hailfall deals 1 damage to each. The golem will "
        "outlast the first storm."),
     22, &spells},
    {"brakes", N_("Brakes"),
     N_("Unmake destroys any one minion, and you have only one. Once a golem gets going, little "
        "else will stop it."),
     16, &spells},

    {"far-shore", N_("Far Shore"),
     N_("Cast a minion on any tile with nothing on it, however far away. Grass and floor count as"
        " something."),
     13, &minions},
    {"inside-job", N_("Inside Job"),
     N_("A new minion faces right. You cannot get behind that word, but someone small could."), 17,
     &minions},
    {"long-reach", N_("Long Reach"),
     N_("You need a long pole to reach past the skull. A sentence still counts while it is being "
        "pushed."),
     22, &minions},

    {"parting-gift", N_("Parting Gift"),
     N_("A Deathrattle runs when its minion dies. A Spark Moth deals 1 damage to the minions "
        "beside it."),
     23, &deathrattles},
    {"phoenix", N_("Phoenix"),
     N_("An Ash Moth comes back each time it dies, welcome or not. DEATHRATTLE is a noun, so a "
        "sentence can deny it."),
     20, &deathrattles},
    {"soft-landing", N_("Soft Landing"),
     N_("A Balm Moth heals its neighbours as it dies. When minions die together, the oldest goes "
        "first."),
     22, &deathrattles},

    {"make-room", N_("Make Room"),
     N_("An Arrival runs when you cast its minion. A Stomp Golem deals 1 damage to the minions "
        "beside it, if it has room to land."),
     16, &company},
    {"prickly-welcome", N_("Prickly Welcome"),
     N_("A Thorn Toad deals 1 damage to each minion summoned after it. A Brood Toad leaves a "
        "Tadpole when it dies."),
     16, &company},
    {"war-drums", N_("War Drums"),
     N_("Flail turns a minion’s attack on its neighbours. A Drum Golem gives your other minions 1"
        " more attack."),
     35, &company},

    {"l1-double-tap", N_("Double Tap"),
     N_("The golem takes two hits, and the moth has only one to give. DOUBLE makes a trigger run "
        "twice."),
     9, &echoes},
    {"echo", N_("Echo"),
     N_("While an Echo Owl lives, your Deathrattles run twice, unless a sentence forbids it. "
        "Three doors need three toads."),
     23, &echoes},
    {"encore", N_("Encore"),
     N_("One cast must fell both golems, and there is only one DOUBLE to go round."), 32, &echoes},

    {"last-word", N_("Last Word"),
     N_("A Quill Moth writes WIN where it dies. If a word is there already, WIN lands on the next"
        " free tile to the right."),
     22, &ink},
    {"fresh-ink", N_("Fresh Ink"),
     N_("An Ink Owl writes IS where it arrives. Nobody is YOU yet, and one IS will have to do."),
     21, &ink},
    {"grand-finale", N_("Grand Finale"),
     N_("The sealed sentence lacks its last word. You know all you need to write it."), 43, &ink},

    {0},
};

const RhCourse rh_sg_courses[] = {
    {"levels", N_("Level Map"), N_("Thirty levels, in chapters that each teach one idea."), levels},
    {0},
};

const RhLevel *rh_sg_find_level(const char *id)
{
    return rh_levels_find(&(RhLevels){.courses = rh_sg_courses}, id, NULL);
}
