/* The grid engine's state: objects on tiles, and the rules in force. It knows nothing of cards; a
 * minion is only a thing that the noun MINION covers. */
#pragma once

#include "games/spellgrid/event.h"
#include "games/spellgrid/grid/rulebook.h"

enum {
    RH_SG_MAX_SIDE = 64,
    RH_SG_MAX_TILES = RH_SG_MAX_SIDE * RH_SG_MAX_SIDE,
    RH_SG_MAX_OBJECTS = 4096,
    RH_SG_BIRTHS = 16,
};

/* A tile as one number, whatever the board's width. */
static inline int rh_sg_tile_value(int x, int y)
{
    return y * RH_SG_MAX_SIDE + x;
}

/* The opposite of each is itself ^ 1. */
typedef enum { RH_SG_GO_UP, RH_SG_GO_DOWN, RH_SG_GO_LEFT, RH_SG_GO_RIGHT, RH_SG_WAYS } RhSgWay;

/* "up" and so on, and then NULL. */
extern const char *const rh_sg_way_names[RH_SG_WAYS + 1];

static inline int rh_sg_dx(int way)
{
    return (way == RH_SG_GO_RIGHT) - (way == RH_SG_GO_LEFT);
}

static inline int rh_sg_dy(int way)
{
    return (way == RH_SG_GO_DOWN) - (way == RH_SG_GO_UP);
}

/* An object's kind is one of these plus its noun or word. */
enum { RH_SG_A_THING = 0, RH_SG_A_MINION = 64, RH_SG_A_TEXT = 128, RH_SG_KINDS = 192 };

typedef struct {
    gint32 id;
    guint8 x, y;
    guint8 kind;
    guint8 facing;
} RhSgObject;

static inline int rh_sg_word_of(const RhSgObject *object)
{
    return object->kind % 64;
}

static inline gboolean rh_sg_is_text(const RhSgObject *object)
{
    return object->kind >= RH_SG_A_TEXT;
}

static inline gboolean rh_sg_is_minion(const RhSgObject *object)
{
    return (object->kind & RH_SG_A_MINION) != 0;
}

/* The properties of a kind. */
typedef guint16 RhSgTraits;

#define RH_SG_TRAIT(property) ((RhSgTraits)(1 << ((property)-RH_SG_YOU)))
/* The next Conversion will change or destroy it. */
#define RH_SG_TRAIT_UNSTABLE RH_SG_TRAIT(RH_SG_IS)

typedef struct {
    int width, height;
    gint32 next_id;
    int count;
    int turn; /* how many have begun */
    int pushes;
    int rules_formed;
    /* The latest of those, in a ring, for the narration to look back at. */
    struct {
        int rule, turn;
    } births[RH_SG_BIRTHS];
    RhSgTraits any_traits;          /* of all kinds together */
    RhSgTraits traits[RH_SG_KINDS]; /* follows from `rules` */
    RhSgRulebook rules;
    RhSgObject objects[RH_SG_MAX_OBJECTS]; /* in order of id */
} RhSgGrid;

static inline gboolean rh_sg_grid_holds(const RhSgGrid *grid, int x, int y)
{
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height;
}

static inline gboolean rh_sg_grid_is(const RhSgGrid *grid, const RhSgObject *object,
                                     RhSgWord property)
{
    return (grid->traits[object->kind] & RH_SG_TRAIT(property)) != 0;
}

/* NULL if there is none. */
const RhSgObject *rh_sg_grid_find(const RhSgGrid *grid, gint32 id);

/* The object on a tile that comes after `after`, or the first if that is NULL; or NULL. */
const RhSgObject *rh_sg_grid_next_at(const RhSgGrid *grid, int x, int y, const RhSgObject *after);

/* A bit for each subject that covers a kind. */
guint64 rh_sg_subjects_covering(int kind);

/* All that the rules in force say of a kind with one verb. */
RhSgWordSet rh_sg_grid_says(const RhSgGrid *grid, int kind, RhSgVerb verb);

/* The nouns that a kind IS NOT, though they cover it. */
RhSgWordSet rh_sg_grid_denials(const RhSgGrid *grid, int kind);

/* The other thing nouns that a kind turns into. */
RhSgWordSet rh_sg_grid_conversions(const RhSgGrid *grid, int kind);

/* A rule in force that says this of a kind, or RH_SG_NO_RULE. */
RhSgRule rh_sg_grid_why(const RhSgGrid *grid, int kind, RhSgVerb verb, int target);

/* The turn in which a rule was last formed, or 0 if that was not lately. */
int rh_sg_grid_birth_of(const RhSgGrid *grid, RhSgRule rule);

/* Works out the traits, after `rules` was set. */
void rh_sg_grid_learn_rules(RhSgGrid *grid);

/* These return FALSE, and change nothing, for what does not fit. `object` must have the next id. */
gboolean rh_sg_grid_add(RhSgGrid *grid, RhSgObject object);
gboolean rh_sg_grid_remove(RhSgGrid *grid, gint32 id);

/* Writes one of the grid's events, whose words and rule are sound. */
gboolean rh_sg_grid_fold(RhSgGrid *grid, const RhSgEvent *event);

/* Copies all that is in use, which is quick. The copy cannot be compared byte for byte. */
void rh_sg_grid_copy(RhSgGrid *copy, const RhSgGrid *grid);

/* ---- Reading the board ---- */

/* A sentence as it lies on the board. */
typedef struct {
    RhSgSentence says;
    int x, y; /* of its first word */
    int way;  /* RH_SG_GO_RIGHT or RH_SG_GO_DOWN */
    int length;
} RhSgLine;

/* An array of the RhSgLine that the board spells now. */
GArray *rh_sg_grid_lines(const RhSgGrid *grid);

/* The first of those that makes a rule, or NULL. */
const RhSgLine *rh_sg_lines_find(const GArray *lines, RhSgRule rule);

/* What the board spells, with the `fixed` rules. */
void rh_sg_grid_read(const RhSgGrid *grid, const RhSgRulebook *fixed, RhSgRulebook *rules);
