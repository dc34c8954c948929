/* What cards are. The card engine knows nothing of the grid: a word is only a number to it. */
#pragma once

#include <json-glib/json-glib.h>

enum {
    RH_SG_MAX_CARDS = 64,
    RH_SG_MAX_DEEDS = 8,
    RH_SG_MAX_ABILITIES = 4,
    RH_SG_OWN_ATTACK = -1, /* as an amount */
};

typedef enum { RH_SG_ARRIVAL, RH_SG_DEATHRATTLE, RH_SG_ON_SUMMON, RH_SG_TRIGGERS } RhSgTrigger;
typedef enum { RH_SG_PLAYER, RH_SG_ENEMY, RH_SG_SIDES } RhSgSide;

/* As files have them, and then NULL. */
extern const char *const rh_sg_trigger_names[RH_SG_TRIGGERS + 1];
extern const char *const rh_sg_side_names[RH_SG_SIDES + 1];

typedef enum {
    RH_SG_DO_DAMAGE,
    RH_SG_DO_HEAL,
    RH_SG_DO_DESTROY,
    RH_SG_DO_SUMMON,
    RH_SG_DO_SPAWN_TEXT,
} RhSgDeedKind;

typedef enum { RH_SG_TO_TARGET, RH_SG_TO_ADJACENT, RH_SG_TO_ALL } RhSgReach;

/* What the rules call an action of a card. */
typedef struct {
    int kind;  /* an RhSgDeedKind */
    int reach; /* an RhSgReach */
    int value; /* the amount, the card or the word */
} RhSgDeed;

typedef struct {
    int trigger; /* an RhSgTrigger; a spell's means nothing */
    int deed_count;
    RhSgDeed deeds[RH_SG_MAX_DEEDS];
} RhSgAbility;

typedef struct {
    char id[32];
    char name[64];
    gboolean is_spell;
    gboolean targeted;
    int cost;
    int noun;
    int attack;
    int health;
    int aura_attack;
    int aura_trigger;
    int aura_times; /* 0 without such an aura */
    int ability_count;
    RhSgAbility abilities[RH_SG_MAX_ABILITIES]; /* a spell has one: its effect */
} RhSgCard;

typedef struct {
    int count;
    RhSgCard cards[RH_SG_MAX_CARDS];
} RhSgDeck;

/* The number of a word, which must be a noun that things can have if `thing` is set; or −1. */
typedef int (*RhSgWordFinder)(const void *data, const char *name, gboolean thing);

/* Reads a list of cards into a zeroed deck. */
gboolean rh_sg_deck_read(RhSgDeck *deck, JsonArray *cards, RhSgWordFinder find_word,
                         const void *data, GError **error);

/* The card with this id, in any letter case, or −1. `error` may be NULL. */
int rh_sg_deck_find(const RhSgDeck *deck, const char *id, GError **error);

/* Whether casting it takes a tile. */
static inline gboolean rh_sg_card_is_aimed(const RhSgCard *card)
{
    return !card->is_spell || card->targeted;
}
