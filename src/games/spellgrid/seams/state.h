/* A game of SpellGrid: the two engines' states side by side. Only this folder joins them; the rest
 * of the game reads what it gives. */
#pragma once

#include "engine/action.h"
#include "engine/options.h"
#include "games/spellgrid/cards/field.h"
#include "games/spellgrid/grid/grid.h"

/* What seams.json says. */
typedef struct {
    RhSgWordSet nouns[RH_SG_TRIGGERS]; /* those that stand for each kind of trigger */
    int times[RH_SG_WORDS];            /* for a property that multiplies; otherwise 0 */
} RhSgSeams;

gboolean rh_sg_seams_read(RhSgSeams *seams, const RhSgLexicon *lexicon, JsonNode *node,
                          GError **error);

/* An object at the start. */
typedef struct {
    RhSgObject object;
    int card; /* for a minion */
    int side;
} RhSgPiece;

typedef struct {
    char id[RH_OPTION_TEXT_SIZE];
    char name[128];
    int width, height;
    GArray *pieces; /* RhSgPiece, in order of id */
    RhSgRulebook fixed;
    guint8 hand[RH_SG_MAX_CARDS];
    int mana;
    RhActions solution;
    int par; /* the length of that if it wins, or 0 */
} RhSgLevel;

/* The most that a card's casting and death can set off, with the deaths of all that it summons. A
 * number above the loop guard's limit stands for any larger one. */
typedef struct {
    int deeds; /* were no trigger to answer more than one event */
    int summons;
} RhSgAftermath;

typedef struct {
    RhSgLexicon lexicon;
    RhSgSeams seams;
    RhSgDeck deck;
    RhSgLevel level;
    int safe_count; /* so many objects cannot outgrow the grid in one turn, cards aside */
    RhSgAftermath aftermaths[RH_SG_MAX_CARDS];
} RhSgRules;

/* Works out what follows from the other members. */
void rh_sg_rules_finish(RhSgRules *rules);

typedef struct {
    const RhSgRules *rules;
    gboolean started;
    gboolean won;
    RhSgField field;
    RhSgGrid grid;
} RhSgState;

static inline const RhSgState *rh_sg_state(const RhState *state)
{
    return (const RhSgState *)state;
}

/* An action's verb is an RhSgWay, or one of these. A cast's arguments are the card, x and y. */
enum { RH_SG_WAIT = RH_SG_WAYS, RH_SG_CAST_CARD, RH_SG_NO_TILE = -1 };

static inline RhAction rh_sg_cast(int card, int x, int y)
{
    return (RhAction){RH_SG_CAST_CARD, {(gint16)card, (gint16)x, (gint16)y}};
}

/* RhGame's. */
void rh_sg_blank(const RhRules *rules, RhState *state);
gboolean rh_sg_fold(RhState *state, const RhEvent *event);
const char *rh_sg_audit(const RhState *state);

/* Copies all that is in use, which is quick. The copy cannot be compared byte for byte. */
void rh_sg_state_copy(RhSgState *copy, const RhSgState *state);

/* The minion with the lowest id on a tile, or NULL. */
const RhSgObject *rh_sg_minion_at(const RhSgState *state, int x, int y);

/* The card of a minion, or NULL for any other object. */
const RhSgCard *rh_sg_card_of(const RhSgState *state, gint32 id);

/* The words that are on the board, or that a card in hand or in play may yet write there. */
RhSgWordSet rh_sg_loose_words(const RhSgState *state);

/* Whether any card is in hand or in play. */
gboolean rh_sg_has_cards(const RhSgState *state);
