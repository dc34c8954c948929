#include "app/study/narration.h"

#include "app/study/grades.h"
#include "app/study/narration-rows.h"
#include "app/study/variation-list.h"
#include "app/widgets/helpers.h"
#include "app/widgets/remark-view.h"
#include "engine/language.h"
#include "log/cursor.h"

enum { STILL_MS = 120, ROWS_AHEAD = 3 };

struct _RhNarration {
    GtkBox parent_instance;

    GtkEditable *search;
    GtkDropDown *filter;
    GtkListView *list;
    GtkWidget *nothing;

    RhDocument *document;
    RhCursor *cursor;
    RhEventLog *log;
    RhBoard *board;
    RhNarrationRows *rows;
    RhReviewReport *report;
    int seat;
    GPtrArray *bound; /* the GtkListItem that show rows now */
    guint current;    /* the cursor's row, or GTK_INVALID_LIST_POSITION */
    guint scrolled_to;
    guint scroll_source;
};

G_DEFINE_FINAL_TYPE(RhNarration, rh_narration, GTK_TYPE_BOX)

static guint chosen_signal;

static const RhFinding *finding_at(RhNarration *self, guint index)
{
    const RhFinding *finding =
        self->report ? rh_review_report_finding_at(self->report, index) : NULL;

    return finding && finding->seat == self->seat ? finding : NULL;
}

static RhRemark tell_event(RhNarration *self, guint index)
{
    RhRemark remark;

    rh_event_log_narrate(self->log, index, rh_event_log_get_viewer(self->log), &remark);
    /* A move that scores may still be the mistake. */
    if (remark.tone == RH_TONE_GOOD && finding_at(self, index))
        remark.tone = RH_TONE_PLAIN;
    return remark;
}

static RhRemark tell_fork(RhNarration *self, guint id)
{
    RhVariation variation = {0};
    RhRemark remark = {0};

    rh_document_get_variation(self->document, id, &variation);

    g_autofree char *name = rh_variation_name(&variation);

    RH_FORMAT(remark.title, "%s", name);
    RH_FORMAT(remark.detail, "%s",
              id == rh_cursor_get_shown(self->cursor)
                  ? _("This variation starts here. Click for the real game.")
                  : _("Another line from here. Click to follow it."));
    return remark;
}

/* A finding's row names no pieces: its arrows are on the board. */
static RhRemark tell_row(RhNarration *self, const RhRow *row)
{
    if (row->kind == RH_ROW_FORK)
        return tell_fork(self, row->count);
    return row->kind == RH_ROW_FINDING ? (RhRemark){0} : tell_event(self, row->first);
}

/* NULL also for a row that the log has outrun: the cursor moves before the line is listed anew. */
static const RhRow *row_at(RhNarration *self, guint index)
{
    const RhRow *row = self->rows ? rh_narration_rows_get(self->rows, index) : NULL;

    if (!row || row->kind == RH_ROW_FORK)
        return row;
    return row->first + row->count <= rh_event_log_get_length(self->log) ? row : NULL;
}

static void fill_heading(RhNarration *self, const RhRow *row, GtkLabel *label)
{
    const RhFinding *finding = row->kind == RH_ROW_FINDING ? finding_at(self, row->first) : NULL;

    gtk_widget_set_css_classes(GTK_WIDGET(label),
                               (const char *[]){finding ? "verdict" : "heading", NULL});
    if (finding) {
        rh_label_set_graded(label, finding->grade, finding->headline);
    } else if (row->kind == RH_ROW_HEADING) {
        g_autoptr(RhState) after =
            rh_event_log_view_at(self->log, row->first + 1, rh_event_log_get_viewer(self->log));
        g_autofree char *moment = rh_game_moment(rh_event_log_get_game(self->log), after);

        gtk_label_set_text(label, moment);
    }
}

/* The card tells the detail of the event at the cursor, so a row gives it only if it may be what a
 * search has found. */
static void fill_event(RhNarration *self, const RhRow *row, GtkWidget *line)
{
    RhRemarkView *view = RH_REMARK_VIEW(gtk_widget_get_first_child(line));
    const int rest = row->kind == RH_ROW_FOLD ? (int)row->count - 1 : 0;
    g_autofree char *folded =
        rest > 0 ? g_strdup_printf(ngettext("%d more", "%d more", rest), rest) : NULL;
    RhRemark remark = tell_row(self, row);

    if (row->kind != RH_ROW_FORK && !gtk_editable_get_text(self->search)[0])
        remark.detail[0] = '\0';
    rh_remark_view_set(view, &remark);
    if (row->kind == RH_ROW_FORK)
        rh_remark_view_set_icon(view, "rh-fork-symbolic");
    rh_label_show(GTK_LABEL(gtk_widget_get_last_child(line)), folded);
}

static void fill_item(RhNarration *self, GtkListItem *item)
{
    const guint index = gtk_list_item_get_position(item);
    const RhRow *row = row_at(self, index);
    GtkWidget *box = gtk_list_item_get_child(item);
    GtkWidget *heading = gtk_widget_get_first_child(box);
    GtkWidget *line = gtk_widget_get_next_sibling(heading), *note = gtk_widget_get_last_child(box);

    if (!row)
        return;

    const gboolean heads = row->kind == RH_ROW_HEADING || row->kind == RH_ROW_FINDING;

    gtk_widget_set_visible(heading, heads);
    gtk_widget_set_visible(line, !heads);
    rh_label_show(GTK_LABEL(note), heads || row->kind == RH_ROW_FORK
                                       ? NULL
                                       : rh_event_log_get_note(self->log, row->first));
    if (index == self->current)
        gtk_widget_add_css_class(box, "current");
    else
        gtk_widget_remove_css_class(box, "current");
    if (heads)
        fill_heading(self, row, GTK_LABEL(heading));
    else
        fill_event(self, row, line);
}

static void outline_row(RhNarration *self, guint index)
{
    const RhRow *row = row_at(self, index);
    const guint position = rh_cursor_get_position(self->cursor);
    RhRemark remark = {0};

    if (row && (index != self->current || row->kind == RH_ROW_FINDING))
        remark = tell_row(self, row);
    else if (position > 0)
        remark = tell_event(self, position - 1);
    rh_board_highlight(self->board, remark.pieces);
}

static void enter_cb(GtkEventController *motion, double x, double y, GtkListItem *item)
{
    RhNarration *self = RH_NARRATION(
        gtk_widget_get_ancestor(gtk_event_controller_get_widget(motion), RH_TYPE_NARRATION));

    outline_row(self, gtk_list_item_get_position(item));
}

static void leave_cb(RhNarration *self)
{
    if (self->rows)
        outline_row(self, self->current);
}

static void set_up_cb(RhNarration *self, GtkListItem *item)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *view = rh_remark_view_new(NULL);
    GtkWidget *note = rh_label_new("", "player-note");
    GtkEventController *motion = gtk_event_controller_motion_new();

    g_object_set(note, "ellipsize", PANGO_ELLIPSIZE_END, "lines", 6, NULL);
    gtk_box_append(GTK_BOX(box), rh_label_new("", "heading"));
    gtk_widget_set_hexpand(view, TRUE);
    gtk_box_append(GTK_BOX(line), view);
    gtk_box_append(GTK_BOX(line),
                   g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_START, "tooltip-text",
                                _("Routine steps. Click to list them."), "css-classes",
                                (const char *[]){"folded", "numeric", NULL}, NULL));
    gtk_box_append(GTK_BOX(box), line);
    gtk_box_append(GTK_BOX(box), note);
    g_signal_connect(motion, "enter", G_CALLBACK(enter_cb), item);
    gtk_widget_add_controller(box, motion);
    gtk_list_item_set_child(item, box);
}

static void bind_cb(RhNarration *self, GtkListItem *item)
{
    g_ptr_array_add(self->bound, item);
    fill_item(self, item);
}

static void unbind_cb(RhNarration *self, GtkListItem *item)
{
    g_ptr_array_remove_fast(self->bound, item);
}

/* A few rows past the one wanted, so that it does not lie at the very edge. */
static void scroll_towards(RhNarration *self, guint index, guint count)
{
    const guint target = index > self->scrolled_to   ? MIN(index + ROWS_AHEAD, count - 1)
                         : index < self->scrolled_to ? index - MIN(index, ROWS_AHEAD)
                                                     : index;

    self->scrolled_to = index;
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", target);
}

static void scroll_cb(gpointer data)
{
    RhNarration *self = data;
    gboolean exact = FALSE;
    const guint index =
        rh_narration_rows_find(self->rows, rh_cursor_get_position(self->cursor), &exact);
    const guint count = g_list_model_get_n_items(G_LIST_MODEL(self->rows));

    self->scroll_source = 0;
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (gtk_widget_get_height(GTK_WIDGET(self)) == 0)
        self->scroll_source = g_timeout_add_once(STILL_MS, scroll_cb, self);
    else if (count > 0)
        scroll_towards(self, MIN(index, count - 1), count);
}

/* Returns the row that was the cursor's before. */
static guint find_current(RhNarration *self)
{
    const guint before = self->current;
    gboolean exact = FALSE;
    const guint index =
        rh_narration_rows_find(self->rows, rh_cursor_get_position(self->cursor), &exact);

    self->current = exact ? index : GTK_INVALID_LIST_POSITION;
    return before;
}

void rh_narration_follow_cursor(RhNarration *self, gboolean hurried)
{
    const guint before = find_current(self);

    for (guint i = 0; i < self->bound->len; i++) {
        const guint index = gtk_list_item_get_position(self->bound->pdata[i]);

        if (index == before || index == self->current)
            fill_item(self, self->bound->pdata[i]);
    }
    outline_row(self, self->current);
    /* A long scroll rebuilds some 200 rows, which would hold up every frame of a drag. */
    g_clear_handle_id(&self->scroll_source, g_source_remove);
    self->scroll_source = g_timeout_add_once(hurried ? STILL_MS : 0, scroll_cb, self);
}

static void relist(RhNarration *self)
{
    if (!self->rows)
        return;
    rh_narration_rows_update(self->rows, self->report, self->seat,
                             gtk_drop_down_get_selected(self->filter),
                             gtk_editable_get_text(self->search));
    find_current(self);
    for (guint i = 0; i < self->bound->len; i++)
        fill_item(self, self->bound->pdata[i]);
    gtk_widget_set_visible(self->nothing, !rh_narration_rows_get(self->rows, 0));
}

void rh_narration_update(RhNarration *self, RhReviewReport *report, int seat)
{
    g_autoptr(RhReviewReport) old = self->report;

    self->seat = seat;
    self->report = report ? rh_review_report_ref(report) : NULL;
    relist(self);
}

static void activate_cb(RhNarration *self, guint index)
{
    const RhRow row = *rh_narration_rows_get(self->rows, index);

    if (row.kind == RH_ROW_FORK) {
        const gboolean leaving = row.count == rh_cursor_get_shown(self->cursor);

        rh_cursor_show(self->cursor, leaving ? RH_MAIN_LINE : row.count);
    } else if (row.kind == RH_ROW_FOLD) {
        rh_narration_rows_unfold(self->rows, row.first);
        relist(self);
    }
    rh_cursor_seek(self->cursor, row.first + (row.kind != RH_ROW_FINDING));
    if (row.kind != RH_ROW_FOLD)
        g_signal_emit(self, chosen_signal, 0);
}

/* Enter in the search field goes to the next row found, and round to the first. */
static void next_match_cb(RhNarration *self)
{
    const guint count = g_list_model_get_n_items(G_LIST_MODEL(self->rows));

    for (guint step = 1; step <= count; step++) {
        const guint index = (self->current + step) % count;
        const RhRowKind kind = rh_narration_rows_get(self->rows, index)->kind;

        if (kind == RH_ROW_EVENT || kind == RH_ROW_FINDING) {
            activate_cb(self, index);
            return;
        }
    }
}

static void stop_search_cb(RhNarration *self)
{
    gtk_editable_set_text(self->search, "");
    gtk_widget_grab_focus(GTK_WIDGET(self->list));
}

static void choices_changed_cb(RhNarration *self)
{
    relist(self);
    if (self->rows)
        rh_narration_follow_cursor(self, TRUE);
}

static void map_cb(RhNarration *self)
{
    if (self->rows)
        rh_narration_follow_cursor(self, TRUE);
}

void rh_narration_clear(RhNarration *self)
{
    g_clear_handle_id(&self->scroll_source, g_source_remove);
    rh_narration_rows_clear(self->rows);
}

void rh_narration_start_search(RhNarration *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

void rh_narration_set_up(RhNarration *self, RhDocument *document, RhBoard *board)
{
    self->document = document;
    self->cursor = rh_document_cursor(document);
    self->log = rh_document_get_log(document);
    self->board = board;
    self->rows = rh_narration_rows_new(document);

    g_autoptr(GtkNoSelection) selection =
        gtk_no_selection_new(G_LIST_MODEL(g_object_ref(self->rows)));

    rh_list_view_show(self->list, GTK_SELECTION_MODEL(selection));
}

static void rh_narration_dispose(GObject *object)
{
    RhNarration *self = RH_NARRATION(object);

    g_clear_handle_id(&self->scroll_source, g_source_remove);
    g_clear_object(&self->rows);
    g_clear_pointer(&self->report, rh_review_report_unref);
    G_OBJECT_CLASS(rh_narration_parent_class)->dispose(object);
}

static void rh_narration_finalize(GObject *object)
{
    g_ptr_array_unref(RH_NARRATION(object)->bound);
    G_OBJECT_CLASS(rh_narration_parent_class)->finalize(object);
}

static void rh_narration_class_init(RhNarrationClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_narration_dispose;
    G_OBJECT_CLASS(klass)->finalize = rh_narration_finalize;
    chosen_signal = g_signal_new("chosen", RH_TYPE_NARRATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("narration.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhNarration, search);
    gtk_widget_class_bind_template_child(widget_class, RhNarration, filter);
    gtk_widget_class_bind_template_child(widget_class, RhNarration, list);
    gtk_widget_class_bind_template_child(widget_class, RhNarration, nothing);
    gtk_widget_class_bind_template_callback(widget_class, set_up_cb);
    gtk_widget_class_bind_template_callback(widget_class, bind_cb);
    gtk_widget_class_bind_template_callback(widget_class, unbind_cb);
    gtk_widget_class_bind_template_callback(widget_class, activate_cb);
    gtk_widget_class_bind_template_callback(widget_class, leave_cb);
    gtk_widget_class_bind_template_callback(widget_class, next_match_cb);
    gtk_widget_class_bind_template_callback(widget_class, stop_search_cb);
    gtk_widget_class_bind_template_callback(widget_class, choices_changed_cb);
}

static void rh_narration_init(RhNarration *self)
{
    self->bound = g_ptr_array_new();
    self->current = GTK_INVALID_LIST_POSITION;
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "map", G_CALLBACK(map_cb), NULL);
}
