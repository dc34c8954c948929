#include "games/klondike/deals/deal-file.h"

#include "engine/language.h"
#include "games/klondike/deals/deal-text.h"

/* With this many cards a line is a deal, however faulty, and not a title. */
enum { CARDS_OF_A_DEAL = 8 };

/* The fewest and the most cards that pass for one faulty deal. */
enum { NEARLY_A_DEAL = RH_KL_CARDS * 3 / 4, MOST_OF_A_DEAL = RH_KL_CARDS * 3 / 2 };

typedef struct {
    const char *at;
    guint line;     /* of `at` */
    char delimiter; /* 0 until a table's header is found */
    int id_column;  /* or −1 */
    int deal_column;
    guint columns;
} Reader;

static void move_to(Reader *reader, const char *place)
{
    for (; reader->at < place; reader->at++)
        reader->line += *reader->at == '\n';
}

static char *take_line(Reader *reader)
{
    const gsize length = strcspn(reader->at, "\n");
    char *line = g_strndup(reader->at, length);

    move_to(reader, reader->at + length + (reader->at[length] == '\n'));
    return line;
}

static gboolean ends_cell(char letter, char delimiter)
{
    return letter == '\0' || letter == '\n' || letter == delimiter;
}

/* Reads a cell from its opening quote and returns its end; NULL if it is not properly closed. */
static const char *read_quoted(const char *at, char delimiter, GString *cell)
{
    for (at++; *at != '"' || at[1] == '"'; at++) {
        if (!*at)
            return NULL;
        at += *at == '"';
        g_string_append_c(cell, *at);
    }
    for (at++; !ends_cell(*at, delimiter); at++) {
        if (*at != ' ')
            return NULL;
    }
    return at;
}

/* In one pass: g_string_replace() moves the rest of the text at every match. */
static void trim(GString *cell)
{
    gsize kept = 0;

    for (const char *at = cell->str; *at;) {
        if (strncmp(at, "\ufeff", strlen("\ufeff")) == 0) {
            at += strlen("\ufeff");
        } else if (strncmp(at, "\u00a0", strlen("\u00a0")) == 0) {
            at += strlen("\u00a0");
            cell->str[kept++] = ' ';
        } else {
            cell->str[kept++] = *at++;
        }
    }
    g_strstrip(g_string_truncate(cell, kept)->str);
}

/* A stray quote is read as an ordinary character, so it cannot swallow the rows after it. */
static GPtrArray *take_row(Reader *reader)
{
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    const char *at = reader->at;

    do {
        GString *cell = g_string_new(NULL);

        at += strspn(at, reader->delimiter == ' ' ? " \t" : " ");

        const char *end = *at == '"' ? read_quoted(at, reader->delimiter, cell) : NULL;

        if (!end) {
            for (end = at; !ends_cell(*end, reader->delimiter);)
                end++;
            g_string_append_len(g_string_truncate(cell, 0), at, end - at);
        }
        trim(cell);
        g_ptr_array_add(cells, g_string_free(cell, FALSE));
        at = end + (*end != '\0');
        if (*end != reader->delimiter)
            break;
    } while (TRUE);
    move_to(reader, at);
    return cells;
}

static int find_column(const GPtrArray *cells, const char *name)
{
    for (guint i = 0; i < cells->len; i++) {
        if (g_ascii_strcasecmp(cells->pdata[i], name) == 0)
            return (int)i;
    }
    return -1;
}

/* If the next row is a table's header, takes it and notes the columns. */
static gboolean take_header(Reader *reader)
{
    for (const char *delimiter = "\t;,| "; *delimiter; delimiter++) {
        Reader table = {.at = reader->at, .line = reader->line, .delimiter = *delimiter};
        g_autoptr(GPtrArray) cells = take_row(&table);

        table.id_column = find_column(cells, "id");
        table.deal_column = find_column(cells, "deal");
        table.columns = cells->len;
        /* A title may well have the word “deal” between spaces. */
        if (table.deal_column >= 0 && (*delimiter != ' ' || table.id_column == 0)) {
            *reader = table;
            return TRUE;
        }
    }
    return FALSE;
}

/* Moves past the header and any titles above it, unless a deal comes first. */
static void find_table(Reader *reader)
{
    for (Reader ahead = *reader; *ahead.at;) {
        if (take_header(&ahead)) {
            *reader = ahead;
            return;
        }

        g_autofree char *line = take_line(&ahead);

        if (rh_kl_deal_count_cards(line) >= CARDS_OF_A_DEAL)
            return;
    }
}

static void add_problem(GArray *problems, const char *id, const char *text, guint line)
{
    RhProblem problem = {.id = *id ? g_strdup(id) : g_strdup_printf("%u", problems->len + 1)};
    g_autoptr(GError) error = NULL;
    RhKlCard deck[RH_KL_CARDS] = {0};

    if (rh_kl_deal_parse(text, deck, &error))
        problem.content = rh_kl_deal_to_content(deck);
    else
        problem.fault = g_strdup_printf(_("Line %1$u: %2$s"), line, error->message);
    g_array_append_val(problems, problem);
}

static const char *cell_at(const GPtrArray *cells, int column)
{
    return column >= 0 && (guint)column < cells->len ? cells->pdata[column] : "";
}

static void read_row(Reader *reader, GArray *problems)
{
    const guint line = reader->line;
    g_autoptr(GPtrArray) cells = take_row(reader);
    g_autoptr(GString) deal = g_string_new(cell_at(cells, reader->deal_column));
    int id_column = reader->id_column;

    /* Unquoted cards between the table's own delimiters spill into further cells. */
    if (cells->len > reader->columns && rh_kl_deal_count_cards(deal->str) <= 1) {
        const int spilt = (int)(cells->len - reader->columns);

        for (int i = 1; i <= spilt; i++)
            g_string_append_printf(deal, " %s", cell_at(cells, reader->deal_column + i));
        if (id_column > reader->deal_column)
            id_column += spilt;
    }
    add_problem(problems, cell_at(cells, id_column), deal->str, line);
}

/* Takes the next line if it is a comment, or holds nothing but separators. */
static gboolean take_filler(Reader *reader)
{
    Reader ahead = *reader;
    g_autofree char *line = take_line(&ahead);
    g_auto(GStrv) words = rh_text_words(g_strdelimit(line, ",;|\"-", ' '));
    /* In a table, “#12” may be an id. */
    const gboolean comment = words[0] && words[0][0] == '#' &&
                             (!reader->delimiter || rh_kl_deal_count_cards(line) < CARDS_OF_A_DEAL);

    if (words[0] && !comment)
        return FALSE;
    *reader = ahead;
    return TRUE;
}

static void read_entries(Reader *reader, GArray *problems)
{
    while (*reader->at) {
        /* Files that were joined end to end repeat their header. */
        if (take_filler(reader) || take_header(reader))
            continue;
        if (reader->delimiter) {
            read_row(reader, problems);
        } else {
            const guint number = reader->line;
            g_autofree char *line = take_line(reader);

            add_problem(problems, "", line, number);
        }
    }
}

/* Adds the rest of the text as one deal if it is laid out as one: a whole pack however its lines
 * are broken, or roughly a pack on lines of which none is nearly a deal itself. */
static gboolean read_spread_deal(Reader reader, GArray *problems)
{
    g_autoptr(GString) deal = g_string_new(NULL);
    guint first_line = 0, cards = 0, most_on_a_line = 0;
    RhKlCard deck[RH_KL_CARDS] = {0};

    while (*reader.at && cards <= MOST_OF_A_DEAL) {
        if (take_filler(&reader))
            continue;
        first_line = first_line ? first_line : reader.line;

        g_autofree char *line = take_line(&reader);
        const guint count = rh_kl_deal_count_cards(line);

        cards += count;
        most_on_a_line = MAX(most_on_a_line, count);
        g_string_append_printf(deal, "%s\n", line);
    }
    if (cards < NEARLY_A_DEAL || cards > MOST_OF_A_DEAL ||
        (most_on_a_line >= NEARLY_A_DEAL && !rh_kl_deal_parse(deal->str, deck, NULL)))
        return FALSE;
    add_problem(problems, "", deal->str, first_line);
    return TRUE;
}

void rh_kl_read_problems(const RhGame *game, const char *text, GArray *problems)
{
    Reader reader = {.at = text, .line = 1};

    find_table(&reader);
    if (reader.delimiter || !read_spread_deal(reader, problems))
        read_entries(&reader, problems);
}

JsonNode *rh_kl_read_content(const RhGame *game, const char *text, const RhOptions *options,
                             GError **error)
{
    if (!text)
        return json_node_new(JSON_NODE_NULL);

    g_autoptr(GArray) problems = rh_problems_new();
    RhKlCard deck[RH_KL_CARDS] = {0};

    rh_kl_read_problems(game, text, problems);
    if (problems->len == 1) {
        const RhProblem *only = &g_array_index(problems, RhProblem, 0);

        if (only->content)
            return json_node_ref(only->content);
        rh_fail(error, RH_ERROR_INVALID, "%s", only->fault);
        return NULL;
    }
    if (problems->len > 1 && rh_kl_deal_count_cards(text) > MOST_OF_A_DEAL) {
        rh_fail(error, RH_ERROR_INVALID, _("There is more than one deal here. A game takes one."));
        return NULL;
    }
    return rh_kl_deal_parse(text, deck, error) ? rh_kl_deal_to_content(deck) : NULL;
}
