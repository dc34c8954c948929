#include "app/study/narration-rows.h"

#include "log/cursor.h"
#include "log/variations.h"

struct _RhNarrationRows {
    GObject parent_instance;

    RhDocument *document;
    GArray *rows;
    GHashTable *unfolded;
};

/* One pass over the log. */
typedef struct {
    RhNarrationRows *model;
    RhEventLog *log;
    const RhReviewReport *report;
    int seat;
    RhRowFilter filter;
    const char *search;
    GArray *variations;
    GArray *rows;
    gboolean heading_waits; /* for a row to head */
    RhRow heading;
    RhRow run; /* events that wait to be folded */
} Listing;

static GType get_item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return RH_NARRATION_ROWS(model)->rows->len;
}

static gpointer get_item(GListModel *model, guint position)
{
    return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *list)
{
    list->get_item_type = get_item_type;
    list->get_n_items = get_n_items;
    list->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(RhNarrationRows, rh_narration_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

RhNarrationRows *rh_narration_rows_new(RhDocument *document)
{
    RhNarrationRows *self = g_object_new(RH_TYPE_NARRATION_ROWS, NULL);

    self->document = g_object_ref(document);
    return self;
}

static void add_row(Listing *listing, RhRow row)
{
    if (listing->heading_waits)
        g_array_append_val(listing->rows, listing->heading);
    listing->heading_waits = FALSE;
    g_array_append_val(listing->rows, row);
}

static void end_run(Listing *listing)
{
    const RhRow run = listing->run;

    listing->run.count = 0;
    if (run.count > 1 && !g_hash_table_contains(listing->model->unfolded, &run.first)) {
        add_row(listing, run);
        return;
    }
    for (guint i = 0; i < run.count; i++)
        add_row(listing, (RhRow){RH_ROW_EVENT, run.first + i, 1});
}

static gboolean mentions(const RhRemark *remark, const char *more, const char *search)
{
    g_autofree char *words = g_strjoin(" ", remark->title, remark->detail, more, NULL);

    return g_str_match_string(search, words, TRUE);
}

static gboolean event_passes(const Listing *listing, guint index)
{
    const char *note = rh_event_log_get_note(listing->log, index);
    RhRemark remark;

    if (listing->filter == RH_FILTER_MISTAKES || (listing->filter == RH_FILTER_NOTES && !note) ||
        (listing->filter == RH_FILTER_KEY &&
         !(rh_event_log_get_flags(listing->log, index) & RH_EVENT_KEY)))
        return FALSE;
    if (!listing->search[0])
        return TRUE;
    rh_event_log_narrate(listing->log, index, rh_event_log_get_viewer(listing->log), &remark);
    return mentions(&remark, note, listing->search);
}

static gboolean lists_everything(const Listing *listing)
{
    return listing->filter == RH_FILTER_ALL && !listing->search[0];
}

static void add_marks(Listing *listing, guint index)
{
    const RhFinding *finding =
        listing->report ? rh_review_report_finding_at(listing->report, index) : NULL;
    const guint shown = rh_cursor_get_shown(rh_document_cursor(listing->model->document));

    if (finding && finding->first_event == index && finding->seat == listing->seat &&
        listing->filter != RH_FILTER_NOTES &&
        (!listing->search[0] || mentions(&finding->reason, finding->headline, listing->search))) {
        end_run(listing);
        add_row(listing, (RhRow){RH_ROW_FINDING, index});
    }
    for (guint i = 0; lists_everything(listing) && i < listing->variations->len; i++) {
        const RhVariation *variation = &g_array_index(listing->variations, RhVariation, i);
        const gboolean forks_here = shown == RH_MAIN_LINE
                                        ? variation->shared_position == index && !variation->hidden
                                        : variation->fork_position == index &&
                                              (variation->id == shown ||
                                               (variation->parent == shown && !variation->hidden));

        if (forks_here) {
            end_run(listing);
            add_row(listing, (RhRow){RH_ROW_FORK, index, variation->id});
        }
    }
}

static RhPlayedAction action_of(const Listing *listing, guint index)
{
    return rh_event_log_get_action(listing->log, rh_event_log_action_of(listing->log, index));
}

static gboolean is_own_choice(const Listing *listing, guint index)
{
    const RhPlayedAction action = action_of(listing, index);

    return action.first_event == index && action.seat == listing->seat;
}

/* A routine choice of the player's gets a row, unless it repeats the one before or is part of a
 * turn that has one. */
static gboolean joins_run(const Listing *listing, guint index)
{
    const RhGame *game = rh_event_log_get_game(listing->log);
    const guint head = listing->run.first;

    if (listing->run.count == 0 || rh_event_log_get_note(listing->log, index) ||
        !(rh_event_log_get_flags(listing->log, index) & RH_EVENT_ROUTINE))
        return FALSE;
    if (!is_own_choice(listing, index))
        return TRUE;
    return is_own_choice(listing, head) &&
           ((game->evaluator && game->evaluator->starts_turn) ||
            rh_event_type(game, rh_event_log_get_event(listing->log, head)) ==
                rh_event_type(game, rh_event_log_get_event(listing->log, index)));
}

static void add_event(Listing *listing, guint index)
{
    const gboolean everything = lists_everything(listing);

    if (rh_event_log_get_flags(listing->log, index) & (RH_EVENT_TURN | RH_EVENT_CHAPTER)) {
        end_run(listing);
        listing->heading = (RhRow){RH_ROW_HEADING, index};
        listing->heading_waits = TRUE;
        /* An event that only says that a turn begins has no row but the heading. */
        if (everything && action_of(listing, index).first_event != index &&
            !rh_event_log_get_note(listing->log, index)) {
            listing->heading_waits = FALSE;
            add_row(listing, (RhRow){RH_ROW_HEADING, index, 1});
            return;
        }
    }
    add_marks(listing, index);
    if (!everything) {
        if (event_passes(listing, index))
            add_row(listing, (RhRow){RH_ROW_EVENT, index, 1});
    } else if (joins_run(listing, index)) {
        listing->run.count++;
    } else {
        end_run(listing);
        listing->run = (RhRow){RH_ROW_FOLD, index, 1};
    }
}

static gboolean same_row(const GArray *a, guint in_a, const GArray *b, guint in_b)
{
    return memcmp(&g_array_index(a, RhRow, in_a), &g_array_index(b, RhRow, in_b), sizeof(RhRow)) ==
           0;
}

/* Announces only the stretch that differs, so that the list keeps its place. */
static void replace_rows(RhNarrationRows *self, GArray *rows)
{
    g_autoptr(GArray) old = self->rows;
    const guint shorter = MIN(old->len, rows->len);
    guint head = 0, tail = 0;

    self->rows = rows;
    while (head < shorter && same_row(old, head, rows, head))
        head++;
    while (head + tail < shorter && same_row(old, old->len - 1 - tail, rows, rows->len - 1 - tail))
        tail++;
    if (head + tail < MAX(old->len, rows->len))
        g_list_model_items_changed(G_LIST_MODEL(self), head, old->len - head - tail,
                                   rows->len - head - tail);
}

void rh_narration_rows_update(RhNarrationRows *self, const RhReviewReport *report, int seat,
                              RhRowFilter filter, const char *search)
{
    g_autoptr(GArray) variations = rh_document_list_variations(self->document);
    Listing listing = {
        .model = self,
        .log = rh_document_get_log(self->document),
        .report = report,
        .seat = seat,
        .filter = filter,
        .search = search,
        .variations = variations,
        .rows = g_array_new(FALSE, FALSE, sizeof(RhRow)),
    };
    const guint length = rh_event_log_get_length(listing.log);

    for (guint index = 0; index < length; index++)
        add_event(&listing, index);
    add_marks(&listing, length);
    end_run(&listing);
    replace_rows(self, listing.rows);
}

void rh_narration_rows_clear(RhNarrationRows *self)
{
    replace_rows(self, g_array_new(FALSE, FALSE, sizeof(RhRow)));
}

void rh_narration_rows_unfold(RhNarrationRows *self, guint first)
{
    g_hash_table_add(self->unfolded, g_memdup2(&first, sizeof first));
}

const RhRow *rh_narration_rows_get(RhNarrationRows *self, guint index)
{
    return index < self->rows->len ? &g_array_index(self->rows, RhRow, index) : NULL;
}

guint rh_narration_rows_find(RhNarrationRows *self, guint position, gboolean *exact)
{
    guint found = 0;

    *exact = FALSE;
    for (guint i = 0; i < self->rows->len; i++) {
        const RhRow *row = rh_narration_rows_get(self, i);
        const gboolean tells_events = row->kind != RH_ROW_FORK && row->count > 0;

        if (row->first > position)
            break;
        if (row->kind == RH_ROW_FINDING || (tells_events && row->first < position)) {
            found = i;
            *exact = position <= row->first + row->count;
        }
    }
    return found;
}

static gboolean is_stop(RhEventLog *log, const RhReviewReport *report, int seat, guint position,
                        RhJump to)
{
    if (to == RH_JUMP_MISTAKE) {
        const RhFinding *finding = report ? rh_review_report_finding_at(report, position) : NULL;

        return finding && finding->first_event == position && finding->seat == seat;
    }
    return position > 0 && rh_event_log_get_flags(log, position - 1) &
                               (to == RH_JUMP_KEY ? RH_EVENT_KEY : RH_EVENT_TURN);
}

guint rh_find_jump(RhEventLog *log, const RhReviewReport *report, int seat, guint from, RhJump to,
                   gboolean forward)
{
    const guint end = forward ? rh_event_log_get_length(log) : 0;

    for (guint position = from; position != end;) {
        position += forward ? 1 : -1;
        if (is_stop(log, report, seat, position, to))
            return position;
    }
    return to == RH_JUMP_TURN ? end : from;
}

static void rh_narration_rows_finalize(GObject *object)
{
    RhNarrationRows *self = RH_NARRATION_ROWS(object);

    g_hash_table_unref(self->unfolded);
    g_array_unref(self->rows);
    g_object_unref(self->document);
    G_OBJECT_CLASS(rh_narration_rows_parent_class)->finalize(object);
}

static void rh_narration_rows_class_init(RhNarrationRowsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rh_narration_rows_finalize;
}

static void rh_narration_rows_init(RhNarrationRows *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(RhRow));
    self->unfolded = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL);
}
