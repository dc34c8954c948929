/* Sequences, Phases and triggers. Whatever has to do with tiles is asked of a host. */
#pragma once

#include "games/spellgrid/cards/field.h"

enum { RH_SG_MAX_ACTIVATIONS = 1000, RH_SG_NO_CAP = G_MAXINT8 };

/* An aura that no minion carries, for both sides. Each reason is a number of the host's. */
typedef struct {
    int times, times_reason;
    int cap, cap_reason;
} RhSgOuterAura;

typedef struct {
    gboolean (*are_adjacent)(void *host, gint32 a, gint32 b);
    /* Adds a minion to the field, on the tile of `origin` or, if that is 0, where the card was
     * cast. Returns its id, or 0 if there is no room. */
    gint32 (*place)(void *host, int card, int side, gint32 origin, gint32 by);
    void (*spawn_text)(void *host, int word, gint32 origin, gint32 by);
    /* `aura` comes in as one that changes nothing. */
    void (*outer_aura)(void *host, RhSgTrigger trigger, RhSgOuterAura *aura);
} RhSgHost;

/* The card engine during one turn. */
typedef struct {
    RhSgField *field;
    const RhSgDeck *deck;
    const RhSgHost *ask;
    void *host;
    GArray *log;
    gboolean endless; /* a limit was passed, so the turn must be dropped */
} RhSgDuel;

void rh_sg_duel_update_auras(RhSgDuel *duel);

/* Each of these is a whole Sequence, after which the dead are still to be removed. */

/* `spell_id` is the id that it reserved. `target` may be 0. */
void rh_sg_duel_cast_spell(RhSgDuel *duel, int card, gint32 spell_id, gint32 target);
void rh_sg_duel_play_minion(RhSgDuel *duel, int card);

/* Ends a Phase whose marks were emitted by the caller. */
void rh_sg_duel_end_phase(RhSgDuel *duel);

/* Writes and logs one of the cards' events. */
void rh_sg_duel_emit(RhSgDuel *duel, const RhSgEvent *event);
