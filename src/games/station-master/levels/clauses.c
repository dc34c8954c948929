/* Reads clauses. */
#include "games/station-master/levels/clauses.h"

#include "engine/error.h"
#include "engine/language.h"
#include "engine/text.h"
#include "games/station-master/wording/describe-grid.h"
#include "games/station-master/wording/names.h"

/* What an argument is. The letters spell a clause's form. */
typedef enum {
    NUMBER = 'n',
    PHASE = 'f',
    TRAIN = 't',
    PLACE = 'p',
    SQUARES = 's',
    SHAPE = 'h',
    CARD = 'c',
} Argument;

static const struct {
    const char *word;
    const char *form;
    gboolean takes_cars;
} kinds[RH_SM_CLAUSE_KINDS] = {
    [RH_SM_IS_TIME] = {"time", "n"},          [RH_SM_IS_PHASE] = {"phase", "f"},
    [RH_SM_IS_TRAIN] = {"train", "tp", TRUE}, [RH_SM_IS_CARS] = {"cars", "s", TRUE},
    [RH_SM_IS_LAID] = {"lay", "sh"},          [RH_SM_IS_BUILT] = {"build", "cs"},
    [RH_SM_IS_LOADS] = {"loads", "sn"},       [RH_SM_IS_IN_HAND] = {"hand", "c"},
    [RH_SM_IS_SEAT] = {"seat", "n"},          [RH_SM_IS_MOVES] = {"moves", "n"},
    [RH_SM_IS_LIFTED] = {"lift", "s"},        [RH_SM_IS_STEP] = {"step", "sn"},
    [RH_SM_IS_FACE_UP] = {"face-up", "c"},    [RH_SM_IS_BOOKED] = {"book", "tn"},
    [RH_SM_IS_READY] = {"ready", "t"},        [RH_SM_IS_GONE] = {"gone", "t"},
    [RH_SM_IS_MOVING] = {"turn", "t"},        [RH_SM_IS_REVENUE] = {"revenue", "n"},
    [RH_SM_IS_LISTED] = {"listed", "t"},      [RH_SM_IS_CALLED] = {"called", "t"},
};

static gboolean read_squares(const char *word, RhSmSquares *squares)
{
    g_auto(GStrv) names = g_strsplit(word, ",", -1);

    for (char **name = names; *name; name++) {
        const int square = rh_sm_square_read(*name);

        if (square == RH_SM_NONE)
            return FALSE;
        *squares |= RH_SM_BIT(square);
    }
    return *squares != 0;
}

static gboolean read_place(const RhSmRules *rules, const char *word, RhSmClause *clause)
{
    if (word[0] == '@')
        return rh_text_to_int(word + 1, 0, rh_sm_point_position(rules, RH_SM_EAST),
                              &clause->number) &&
               rh_sm_seat_at(rules, clause->number) == RH_NO_SEAT;
    if (strcmp(word, "any") != 0)
        return read_squares(word, &clause->squares);
    clause->squares = RH_SM_ALL_SQUARES;
    return TRUE;
}

static gboolean read_argument(const RhSmRules *rules, Argument kind, const char *word,
                              RhSmClause *clause)
{
    switch (kind) {
    case PHASE:
        clause->number = rh_sm_word_read(rh_sm_phase_words, word);
        return clause->number != RH_SM_NONE;
    case TRAIN:
        clause->train = rh_sm_train_read(word);
        return rh_sm_is_train(rules, clause->train);
    case PLACE:
        return read_place(rules, word, clause);
    case SQUARES:
        return read_squares(word, &clause->squares);
    case SHAPE:
        clause->number = rh_sm_shape_read(word);
        return clause->number != RH_SM_NONE;
    case CARD:
        clause->card = rh_sm_card_find(rules, word);
        return clause->card != RH_SM_NONE;
    default:
        return rh_text_to_int(word, 0, RH_SM_MAX_FIGURE, &clause->number);
    }
}

static gboolean read_car(const char *word, RhSmClause *clause)
{
    const gboolean worked = strcmp(word + 1, "*") == 0;

    if (strcmp(word, "E") == 0 && clause->cars_west == RH_SM_NONE) {
        clause->cars_west = clause->car_count;
        return clause->kind == RH_SM_IS_TRAIN;
    }
    if (clause->car_count == RH_SM_MAX_CARS || (word[1] && !worked))
        return FALSE;
    for (int type = 0; type < RH_SM_CAR_TYPES; type++) {
        const RhSmCar car = rh_sm_car(type, g_ascii_isupper(word[0]), 0);

        if (rh_sm_car_letter(car) == word[0]) {
            clause->cars[clause->car_count++] = car | (worked ? RH_SM_CAR_WORKED : 0);
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean read_clause(const RhSmRules *rules, const char *text, RhSmClause *clause)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    char **word = words;

    *clause = (RhSmClause){.cars_west = RH_SM_NONE};
    while (clause->kind < RH_SM_CLAUSE_KINDS && g_strcmp0(kinds[clause->kind].word, *word) != 0)
        clause->kind++;
    if (clause->kind == RH_SM_CLAUSE_KINDS)
        return FALSE;
    for (const char *form = kinds[clause->kind].form; *form; form++) {
        if (!*++word || !read_argument(rules, *form, *word, clause))
            return FALSE;
    }
    while (*++word) {
        if (!kinds[clause->kind].takes_cars || !**word || !read_car(*word, clause))
            return FALSE;
    }
    return clause->kind != RH_SM_IS_TRAIN || clause->car_count == 0 ||
           clause->cars_west != RH_SM_NONE;
}

GArray *rh_sm_clauses_read(const RhSmRules *rules, const char *text, GError **error)
{
    g_autoptr(GArray) clauses = g_array_new(FALSE, FALSE, sizeof(RhSmClause));
    g_auto(GStrv) parts = g_strsplit(text, ";", -1);

    for (char **part = parts; *part; part++) {
        RhSmClause clause;

        if (!read_clause(rules, g_strstrip(*part), &clause)) {
            rh_fail(error, RH_ERROR_INVALID, _("The level is wrong at “%s”."),
                    rh_sm_text("%s", *part).text);
            return NULL;
        }
        g_array_append_val(clauses, clause);
    }
    return g_steal_pointer(&clauses);
}
