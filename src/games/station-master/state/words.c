#include "games/station-master/state/words.h"

#include "engine/text.h"

const char *const rh_sm_side_words[] = {"west", "east", NULL};
const char *const rh_sm_car_type_words[] = {"boxcar", "hopper", "tank", "reefer", "coach", NULL};
const char *const rh_sm_load_words[] = {"empty", "loaded", NULL};
const char *const rh_sm_choice_words[] = {"switch", "draw", "agent", NULL};
const char *const rh_sm_ending_words[] = {
    "none", "time", "collision_floor", "goal_met", "goal_missed", NULL,
};

const char *const rh_sm_phase_words[RH_SM_PHASE_OVER + 2] = {
    "set_up",  "choose",   "switch",    "draw", "agent",     "call", "make_up",
    "made_up", "mainline", "clearance", "work", "stage_end", "over",
};

static const char *const port_words[] = {"NW", "W", "SW", "NE", "E", "SE", NULL};

RhSmWord rh_sm_word(const char *format, ...)
{
    RhSmWord word;
    va_list arguments;

    va_start(arguments, format);
    rh_text_vformat(word.text, sizeof word.text, format, arguments);
    va_end(arguments);
    return word;
}

int rh_sm_word_read(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++) {
        if (g_ascii_strcasecmp(words[i], word) == 0)
            return i;
    }
    return RH_SM_NONE;
}

RhSmWord rh_sm_square_word(int square)
{
    return (RhSmWord){{'A' + rh_sm_column(square), '1' + rh_sm_row(square)}};
}

int rh_sm_square_read(const char *word)
{
    const int column = g_ascii_tolower(word[0]) - 'a';

    if (column < 0 || column >= RH_SM_COLUMNS || word[1] < '1' || word[1] >= '1' + RH_SM_ROWS ||
        word[2])
        return RH_SM_NONE;
    return rh_sm_square_at(column, word[1] - '1');
}

RhSmWord rh_sm_train_word(int id)
{
    return rh_sm_word("%s%d", rh_sm_train_is_extra(id) ? "X" : "", rh_sm_train_number(id));
}

int rh_sm_train_read(const char *word)
{
    const gboolean extra = g_ascii_tolower(word[0]) == 'x';
    const char *digits = extra ? word + 1 : word;
    int number = 0;

    if (!g_ascii_isdigit(digits[0]) || !rh_text_to_int(digits, 1, RH_SM_MAX_NUMBER, &number))
        return RH_SM_NONE;
    return rh_sm_train_id(number, extra);
}

RhSmWord rh_sm_shape_word(int shape)
{
    static const RhSmPort order[RH_SM_PORTS] = {
        RH_SM_PORT_W, RH_SM_PORT_NW, RH_SM_PORT_SW, RH_SM_PORT_E, RH_SM_PORT_NE, RH_SM_PORT_SE,
    };
    RhSmWord word = {0};
    const char *joint = "";

    for (int i = 0; i < RH_SM_PORTS; i++) {
        if (order[i] == RH_SM_PORT_E)
            joint = "-";
        if (rh_sm_has(shape, order[i])) {
            g_strlcat(word.text, joint, sizeof word.text);
            g_strlcat(word.text, port_words[order[i]], sizeof word.text);
            joint = "+";
        }
    }
    return word;
}

/* The ports named on one side of the dash, or 0. */
static int read_ports(const char *text, int allowed)
{
    g_auto(GStrv) words = g_strsplit(text, "+", RH_SM_PORTS);
    int ports = 0;

    for (char **word = words; *word; word++) {
        const int port = rh_sm_word_read(port_words, *word);

        if (port == RH_SM_NONE || !rh_sm_has(allowed & ~ports, port))
            return 0;
        ports |= 1 << port;
    }
    return ports;
}

int rh_sm_shape_read(const char *word)
{
    g_auto(GStrv) sides = g_strsplit(word, "-", 2);

    if (!sides[0] || !sides[1])
        return RH_SM_NONE;

    const int west = read_ports(sides[0], RH_SM_WEST_PORTS);
    const int east = read_ports(sides[1], RH_SM_EAST_PORTS);

    return west && east ? west | east : RH_SM_NONE;
}
