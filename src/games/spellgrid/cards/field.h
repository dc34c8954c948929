/* The card engine's state: the minions, their auras, the hand and the mana. */
#pragma once

#include "games/spellgrid/cards/card.h"
#include "games/spellgrid/event.h"

enum { RH_SG_MAX_MINIONS = 4096, RH_SG_UNLIMITED = -1 };

typedef struct {
    gint32 id;
    gint16 health;
    gint16 attack; /* with its auras */
    guint8 card;
    guint8 side;
    guint8 marked;
    guint8 dead; /* out of play, until the Sequence ends and it is removed */
} RhSgMinion;

/* How often one kind of trigger of one side runs, and why. */
typedef struct {
    gint32 by;   /* the minion whose aura multiplies it, or 0 */
    gint16 rule; /* or else what the host gave as the reason, or −1 */
    gint16 runs;
} RhSgPace;

typedef enum { RH_SG_DEATH_CREATION, RH_SG_AURA_UPDATE, RH_SG_PHASE_STEPS } RhSgPhaseStep;

typedef struct {
    int mana; /* or RH_SG_UNLIMITED */
    int count;
    int casts;
    int deaths;
    int chain; /* the activations of this turn */
    int longest_chain;
    guint8 hand[RH_SG_MAX_CARDS]; /* how many of each */
    int end_of_phase[RH_SG_PHASE_STEPS];
    RhSgPace paces[RH_SG_TRIGGERS][RH_SG_SIDES];
    RhSgMinion minions[RH_SG_MAX_MINIONS]; /* in order of play */
} RhSgField;

/* Makes zeroed memory a field without minions or cards. */
void rh_sg_field_init(RhSgField *field);

/* NULL if there is none. */
const RhSgMinion *rh_sg_field_find(const RhSgField *field, gint32 id);

static inline gboolean rh_sg_field_affords(const RhSgField *field, const RhSgCard *card)
{
    return field->mana == RH_SG_UNLIMITED || field->mana >= card->cost;
}

/* These return FALSE for what does not fit. A new minion's id is the highest. */
gboolean rh_sg_field_add(RhSgField *field, const RhSgDeck *deck, gint32 id, int card, int side);
gboolean rh_sg_field_remove(RhSgField *field, gint32 id);
gboolean rh_sg_field_spend(RhSgField *field, const RhSgDeck *deck, int card);

/* Writes one of the cards' events. */
gboolean rh_sg_field_fold(RhSgField *field, const RhSgDeck *deck, const RhSgEvent *event);

/* Copies all that is in use, which is quick. The copy cannot be compared byte for byte. */
static inline void rh_sg_field_copy(RhSgField *copy, const RhSgField *field)
{
    memcpy(copy, field, offsetof(RhSgField, minions) + (gsize)field->count * sizeof(RhSgMinion));
}
