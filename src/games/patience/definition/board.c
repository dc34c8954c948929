#include "games/patience/definition/board.h"

#include "engine/error.h"
#include "engine/language.h"
#include "engine/text.h"
#include "games/patience/state/moves.h"

#include <string.h>

/* One line, read without regard to the rules. */
typedef struct {
    gboolean blank; /* or a comment */
    RhPtRole role;
    RhPtCard cards[RH_PT_MOST_CARDS]; /* RH_PT_NO_CARD for a dash */
    int count;
    int worth;         /* how many cards it stands for */
    char stranger[32]; /* the first word that is no card */
} Line;

static RhPtRole role_of_heading(const char *heading)
{
    static const struct {
        const char *start;
        RhPtRole role;
    } headings[] = {{"found", RH_PT_FOUNDATION}, {"free", RH_PT_CELL},   {"fc", RH_PT_CELL},
                    {"cell", RH_PT_CELL},        {"talon", RH_PT_STOCK}, {"stock", RH_PT_STOCK},
                    {"reserve", RH_PT_RESERVE}};

    for (gsize i = 0; i < G_N_ELEMENTS(headings); i++) {
        if (g_ascii_strncasecmp(heading, headings[i].start, strlen(headings[i].start)) == 0)
            return headings[i].role;
    }
    return RH_PT_PILE;
}

static void add_word(Line *line, const char *word)
{
    /* A foundation may be written as "H-5", and an empty one as "H-0". */
    const gboolean suit_first = line->role == RH_PT_FOUNDATION && word[0] && word[1] == '-';
    g_autofree char *turned = suit_first ? g_strdup_printf("%s%c", word + 2, word[0]) : NULL;
    const RhPtCard card = rh_pt_card_parse(turned ? turned : word);
    const gboolean empty =
        strspn(word, "-*") == strlen(word) || (turned && g_str_equal(word + 2, "0"));

    if ((card == RH_PT_NO_CARD && !empty) || line->count == RH_PT_MOST_CARDS) {
        if (!line->stranger[0])
            RH_FORMAT(line->stranger, "%s", word);
        line->worth++;
        return;
    }
    line->cards[line->count++] = card;
    if (!empty)
        line->worth += suit_first ? rh_pt_card_rank(card) : 1;
}

static Line read_line(const char *text)
{
    g_autofree char *copy = g_strstrip(g_strdup(text));
    char *colon = strchr(copy, ':');
    Line line = {.blank = !*copy || *copy == '#',
                 .role = colon ? role_of_heading(copy) : RH_PT_PILE};

    if (line.blank)
        return line;

    char *rest = colon && (colon == copy || line.role != RH_PT_PILE) ? colon + 1 : copy;
    g_auto(GStrv) words = rh_text_words(g_strdelimit(rest, "<>,", ' '));

    for (char **word = words; *word; word++)
        add_word(&line, *word);
    return line;
}

typedef struct {
    const RhPtRules *rules;
    GByteArray *places[RH_PT_MOST_PLACES];
    int piles; /* lines so far */
} Board;

static void board_clear(Board *board)
{
    for (int place = 0; place < board->rules->place_count; place++)
        g_byte_array_unref(board->places[place]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Board, board_clear)

/* Fills the first empty foundation that can end with `top`. */
static gboolean build_to(Board *board, RhPtCard top)
{
    const RhPtRules *rules = board->rules;
    const RhPtPosition aces = {
        .base = rules->base == RH_PT_BASE_FIXED ? RH_PT_ACE : (guint8)rh_pt_card_rank(top)};

    RH_PT_EACH (place, rules, RH_PT_FOUNDATION) {
        const RhPtFoundation *foundation =
            &rules->foundations[place - rh_pt_first(rules, RH_PT_FOUNDATION)];
        GByteArray *cards = board->places[place];

        if (rules->goal != RH_PT_GOAL_SUITS &&
            (cards->len == 0 || !rh_pt_builds_foundations(rules)))
            return g_byte_array_append(cards, &top, 1) != NULL;
        if (cards->len > 0 || foundation->suit != rh_pt_card_suit(top))
            continue;
        while (cards->len < foundation->length) {
            const RhPtCard card = rh_pt_card(
                rh_pt_foundation_rank(rules, &aces, place, (int)cards->len), foundation->suit);

            g_byte_array_append(cards, &card, 1);
            if (card == top)
                return TRUE;
        }
        g_byte_array_set_size(cards, 0);
    }
    return FALSE;
}

static gboolean place_line(Board *board, const Line *line)
{
    const RhPtRules *rules = board->rules;
    const RhPtGroup group = rules->groups[line->role];
    const gboolean slots = line->role == RH_PT_CELL || (line->role == RH_PT_RESERVE &&
                                                        rules->reserve_kind == RH_PT_RESERVE_OPEN);
    /* A shape or a grid is written row by row, and any other pile on a line of its own. */
    const gboolean spread =
        line->role == RH_PT_PILE && (rules->has_shape || rules->goal == RH_PT_GOAL_ROWS);

    for (int i = 0; i < line->count; i++) {
        const int place =
            line->role == RH_PT_PILE ? board->piles + spread * i : group.first + slots * i;

        if (line->cards[i] == RH_PT_NO_CARD)
            continue;
        if (line->role == RH_PT_FOUNDATION ? !build_to(board, line->cards[i]) : place >= group.end)
            return FALSE;
        if (line->role == RH_PT_STOCK)
            g_byte_array_prepend(board->places[place], &line->cards[i], 1);
        else if (line->role != RH_PT_FOUNDATION)
            g_byte_array_append(board->places[place], &line->cards[i], 1);
    }
    if (line->role == RH_PT_PILE)
        board->piles += spread ? line->count : 1;
    return TRUE;
}

/* Cards that the rules start on the foundations need not be written. */
static gboolean check_pack(Board *board, GError **error)
{
    const RhPtRules *rules = board->rules;
    int found[RH_PT_DECK] = {0};

    for (int place = 0; place < rules->place_count; place++) {
        GByteArray *cards = board->places[place];
        const int index = place - rh_pt_first(rules, RH_PT_FOUNDATION);

        if (index >= 0 && cards->len == 0 && rules->foundations[index].start != RH_PT_NO_CARD)
            g_byte_array_append(cards, &rules->foundations[index].start, 1);
        for (guint i = 0; i < cards->len; i++) {
            if (++found[cards->data[i]] > rules->copies[cards->data[i]])
                return rh_fail(error, RH_ERROR_INVALID, _("The board has one %s too many."),
                               rh_pt_card_name(cards->data[i]));
        }
    }
    for (int card = 0; card < RH_PT_DECK; card++) {
        if (found[card] < rules->copies[card])
            return rh_fail(error, RH_ERROR_INVALID, _("The board lacks the %s."),
                           rh_pt_card_name((RhPtCard)card));
    }
    return TRUE;
}

gboolean rh_pt_board_read(const RhPtRules *rules, const char *text, RhPtDeal *deal, GError **error)
{
    g_auto(GStrv) lines = g_strsplit_set(text, "\n", -1);
    g_auto(Board) board = {rules};
    RhPtPosition position;

    for (int place = 0; place < rules->place_count; place++)
        board.places[place] = g_byte_array_new();
    for (char **each = lines; *each; each++) {
        const Line line = read_line(*each);

        if (line.stranger[0])
            return rh_fail(error, RH_ERROR_INVALID,
                           _("“%s” is not a card. Cards are written like AS, TD or 9H."),
                           line.stranger);
        if (!line.blank && !place_line(&board, &line))
            return rh_fail(
                error, RH_ERROR_INVALID, _("This game has no room for “%.60s”."),
                g_strstrip(g_strcanon(*each, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS ":- ", ' ')));
    }
    if (!check_pack(&board, error))
        return FALSE;
    for (int place = 0, total = 0; place < rules->place_count; total += deal->sizes[place++]) {
        deal->sizes[place] = (guint8)board.places[place]->len;
        for (int i = 0; i < deal->sizes[place]; i++)
            deal->cards[total + i] = board.places[place]->data[i];
    }
    return rh_pt_position_lay_out(rules, &position, deal) ||
           rh_fail(error, RH_ERROR_INVALID, _("The cards do not lie as this game allows."));
}

static void clear_board_text(gpointer data)
{
    RhPtBoardText *board = data;

    g_free(board->name);
    g_free(board->text);
}

static int paragraph_worth(char **lines)
{
    int worth = 0;

    for (Line line; *lines && !(line = read_line(*lines)).blank; lines++)
        worth += line.worth;
    return worth;
}

static void end_board(GArray *boards, RhPtBoardText *board, GString *text)
{
    board->text = g_strdup(text->str);
    g_array_append_val(boards, *board);
    *board = (RhPtBoardText){0};
    g_string_truncate(text, 0);
}

GArray *rh_pt_boards_split(const char *text, int cards_each)
{
    GArray *boards = g_array_new(FALSE, FALSE, sizeof(RhPtBoardText));
    g_auto(GStrv) lines = g_strsplit_set(text, "\n", -1);
    g_autoptr(GString) taken = g_string_new(NULL);
    RhPtBoardText board = {0};
    const char *name = NULL;
    gboolean after_blank = TRUE;
    int worth = 0;

    g_array_set_clear_func(boards, clear_board_text);
    for (guint i = 0; lines[i]; i++) {
        const Line line = read_line(g_strstrip(lines[i]));
        /* A board that is short of cards ends where a paragraph looks like a board of its own. */
        const gboolean fresh = after_blank && !line.blank && worth > cards_each / 2 &&
                               paragraph_worth(lines + i) > cards_each / 2;

        if (lines[i][0] == '#')
            name = lines[i] + 1;
        after_blank = line.blank;
        if (line.blank)
            continue;
        if (fresh || (worth >= cards_each && (line.worth > 0 || line.role != RH_PT_PILE))) {
            end_board(boards, &board, taken);
            worth = 0;
        }
        if (taken->len == 0)
            board = (RhPtBoardText){name ? g_strstrip(g_strdup(name)) : NULL};
        name = NULL;
        worth += line.worth;
        g_string_append_printf(taken, "%s\n", lines[i]);
    }
    if (worth > 0)
        end_board(boards, &board, taken);
    clear_board_text(&board);
    return boards;
}
