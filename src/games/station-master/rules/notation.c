/* Actions as text. */
#include "games/station-master/rules/notation.h"

#include "engine/language.h"
#include "engine/text.h"
#include "games/station-master/rules/check.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/words.h"

/* What an argument is. The letters spell a verb's form. */
typedef enum {
    TRAIN = 't',
    SQUARE = 's',
    SIDE = 'w',
    COUNT = 'n',
    PLACE = 'p',
    CARD = 'c',
    SHAPE = 'h',
    CAR_TYPE = 'y',
    LOAD = 'l',
} Argument;

static const struct {
    const char *word;
    const char *form;
    const char *example;
} verbs[RH_SM_VERBS] = {
    [RH_SM_DO_SWITCH] = {"switch", ""},
    [RH_SM_DO_DRAW] = {"draw", ""},
    [RH_SM_DO_AGENT] = {"agent", ""},
    [RH_SM_DO_END] = {"end", ""},
    [RH_SM_DO_MOVE] = {"move", "ts", "move TRAIN SQUARE [via SQUARE…]"},
    [RH_SM_DO_DROP] = {"drop", "twn", "drop TRAIN west|east N"},
    [RH_SM_DO_HOLD] = {"hold", "t", "hold TRAIN"},
    [RH_SM_DO_TAKE] = {"take", "p", "take deck|1|2|3"},
    [RH_SM_DO_PLAY] = {"play", "c", "play CARD"},
    [RH_SM_DO_DISCARD] = {"discard", "c", "discard CARD"},
    [RH_SM_DO_STOCK] = {"stock", "s", "stock SQUARE"},
    [RH_SM_DO_CLEAR] = {"clear", "s", "clear SQUARE"},
    [RH_SM_DO_PLACE] = {"place", "yl", "place TYPE loaded|empty"},
    [RH_SM_DO_PASS] = {"pass", ""},
    [RH_SM_DO_GRANT] = {"grant", ""},
    [RH_SM_DO_DENY] = {"deny", ""},
    [RH_SM_DO_WORK] = {"work", "s", "work SQUARE"},
    [RH_SM_DO_DETRAIN] = {"detrain", ""},
    [RH_SM_DO_BOARD] = {"board", ""},
};

/* The form of `play` depends on its card. */
static const char *form_of(const RhSmRules *rules, const RhAction *action)
{
    if (action->verb != RH_SM_DO_PLAY || !rh_sm_card_takes_square(&rules->cards[action->arg[0]]))
        return verbs[action->verb].form;
    return rh_sm_card_takes_shape(&rules->cards[action->arg[0]]) ? "csh" : "cs";
}

static int read_count(const char *word)
{
    int count = RH_SM_NONE;

    rh_text_to_int(word, 1, RH_SM_MAX_FIGURE, &count);
    return count;
}

static int read_argument(const RhSmRules *rules, Argument kind, const char *word)
{
    switch (kind) {
    case TRAIN:
        return rh_sm_train_read(word);
    case SQUARE:
        return rh_sm_square_read(word);
    case SIDE:
        return rh_sm_word_read(rh_sm_side_words, word);
    case PLACE:
        return strcmp(word, "deck") == 0 ? RH_SM_FROM_DECK : read_count(word);
    case CARD:
        return rh_sm_card_find(rules, word);
    case SHAPE:
        return rh_sm_shape_read(word);
    case CAR_TYPE:
        return rh_sm_word_read(rh_sm_car_type_words, word);
    case LOAD:
        return rh_sm_word_read(rh_sm_load_words, word);
    default:
        return read_count(word);
    }
}

static const char *what_it_takes(Argument kind)
{
    switch (kind) {
    case TRAIN:
        return _("A train is a number, with X in front for an Extra: 8 or X7.");
    case SQUARE:
        return _("The squares run from A1 to G5.");
    case SIDE:
        return _("The side is “west” or “east”.");
    case PLACE:
        return _("Take “deck”, or a face-up card by its number.");
    case CARD:
        return _("A card goes by its id in the catalogue, such as “track” or “train-5”.");
    case SHAPE:
        return _("A shape is its west ports, a dash and its east ports, such as W-E+NE.");
    case CAR_TYPE:
        return _("A car is “boxcar”, “hopper”, “tank”, “reefer” or “coach”.");
    case LOAD:
        return _("A car is “loaded” or “empty”.");
    default:
        return _("The number of cars is 1 or more.");
    }
}

static gboolean refuse_word(const char *word, Argument kind, RhRefusal *why)
{
    g_autofree char *start = g_utf8_substring(word, 0, MIN(g_utf8_strlen(word, -1), 40));

    return rh_refuse(why, RH_REFUSAL_UNKNOWN_ACTION, _("“%1$s” does not fit there. %2$s"), start,
                     what_it_takes(kind));
}

static gboolean refuse_form(const RhSmRules *rules, const RhAction *action, gboolean has_card,
                            RhRefusal *why)
{
    const char *example = verbs[action->verb].example;
    const gsize arguments = strlen(form_of(rules, action));
    g_autofree char *play = NULL;

    if (action->verb == RH_SM_DO_PLAY && has_card) {
        play = g_strconcat("play ", rules->cards[action->arg[0]].id, arguments > 1 ? " SQUARE" : "",
                           arguments > 2 ? " SHAPE" : "", NULL);
        example = play;
    }
    return rh_refuse(why, RH_REFUSAL_UNKNOWN_ACTION, _("That action is written “%s”."),
                     example ? example : verbs[action->verb].word);
}

static gboolean read_verb(const char *word, RhAction *action, RhRefusal *why)
{
    for (int verb = 0; verb < RH_SM_VERBS; verb++) {
        if (strcmp(verbs[verb].word, word) == 0) {
            action->verb = (gint16)verb;
            return TRUE;
        }
    }

    g_autoptr(GString) known = g_string_new(NULL);

    for (int verb = 0; verb < RH_SM_VERBS; verb++)
        rh_text_append_item(known, verbs[verb].word);
    return rh_refuse(why, RH_REFUSAL_UNKNOWN_ACTION, _("An action starts with one of: %s."),
                     known->str);
}

gboolean rh_sm_parse_action(const RhSmRules *rules, const char *const *words, RhAction *action,
                            RhRefusal *why)
{
    if (!read_verb(*words++, action, why))
        return FALSE;
    for (int i = 0; form_of(rules, action)[i]; i++, words++) {
        const Argument kind = form_of(rules, action)[i];

        if (!*words)
            return refuse_form(rules, action, i > 0, why);

        const int value = read_argument(rules, kind, *words);

        if (value == RH_SM_NONE)
            return refuse_word(*words, kind, why);
        action->arg[i] = value;
    }
    if (!*words)
        return TRUE;
    if (action->verb != RH_SM_DO_MOVE || strcmp(*words, "via") != 0 || !words[1])
        return refuse_form(rules, action, TRUE, why);
    while (*++words) {
        const int square = rh_sm_square_read(*words);

        if (square == RH_SM_NONE)
            return refuse_word(*words, SQUARE, why);
        action->mask |= RH_SM_BIT(square);
    }
    return TRUE;
}

static void append_argument(const RhSmRules *rules, Argument kind, int value, GString *text)
{
    g_string_append_c(text, ' ');
    if (kind == TRAIN)
        g_string_append(text, rh_sm_train_word(value).text);
    else if (kind == SQUARE)
        g_string_append(text, rh_sm_square_word(value).text);
    else if (kind == SIDE)
        g_string_append(text, rh_sm_side_words[value]);
    else if (kind == CARD)
        g_string_append(text, rules->cards[value].id);
    else if (kind == SHAPE)
        g_string_append(text, rh_sm_shape_word(value).text);
    else if (kind == CAR_TYPE)
        g_string_append(text, rh_sm_car_type_words[value]);
    else if (kind == LOAD)
        g_string_append(text, rh_sm_load_words[value]);
    else if (kind == PLACE && value == RH_SM_FROM_DECK)
        g_string_append(text, "deck");
    else
        g_string_append_printf(text, "%d", value);
}

void rh_sm_format_action(const RhSmRules *rules, const RhAction *action, GString *text)
{
    if (!rh_sm_action_well_formed(rules, action)) {
        g_string_append_c(text, '?');
        return;
    }

    const char *form = form_of(rules, action);

    g_string_append(text, verbs[action->verb].word);
    for (int i = 0; form[i]; i++)
        append_argument(rules, form[i], action->arg[i], text);
    if (action->mask)
        g_string_append(text, " via");
    for (RhSmSquares via = action->mask; via;)
        append_argument(rules, SQUARE, rh_sm_pop(&via), text);
}
