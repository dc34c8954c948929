#include "app/study/reviews.h"

#include "log/cursor.h"
#include "log/labels.h"

struct _RhReviews {
    GObject parent_instance;

    RhDocument *document;
    GHashTable *by_line;
    int seat;
};

G_DEFINE_FINAL_TYPE(RhReviews, rh_reviews, G_TYPE_OBJECT)

static guint changed_signal;

static void emit_changed(RhReviews *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static gboolean is_outdated(gpointer line, gpointer review, gpointer document)
{
    return !rh_review_is_current(review, document);
}

static void document_changed_cb(RhReviews *self)
{
    if (g_hash_table_foreach_remove(self->by_line, is_outdated, self->document) > 0)
        emit_changed(self);
}

RhReviews *rh_reviews_new(RhDocument *document)
{
    RhReviews *self = g_object_new(RH_TYPE_REVIEWS, NULL);

    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(document_changed_cb), self,
                            G_CONNECT_SWAPPED);
    return self;
}

gboolean rh_reviews_possible(RhReviews *self)
{
    const RhSetup *setup = rh_document_get_setup(self->document);
    const int viewer = rh_visibility_usual_viewer(self->document);

    if (rh_visibility_in_study(self->document, viewer).reviews == 0)
        return FALSE;
    return setup->game->evaluator &&
           (setup->game->evaluator->judges_levels || !rh_options_level(&setup->options));
}

static RhReview *find(RhReviews *self, guint line)
{
    return g_hash_table_lookup(self->by_line, &line);
}

static RhReview *start(RhReviews *self, guint line)
{
    RhReview *review = rh_review_new(self->document, line);

    g_hash_table_insert(self->by_line, g_memdup2(&line, sizeof line), review);
    g_signal_connect_object(review, "changed", G_CALLBACK(emit_changed), self, G_CONNECT_SWAPPED);
    rh_review_start(review);
    return review;
}

void rh_reviews_request(RhReviews *self)
{
    if (!rh_reviews_possible(self) || find(self, RH_MAIN_LINE))
        return;
    rh_document_record_help(self->document, RH_HELP_REVIEW);
    if (!find(self, RH_MAIN_LINE))
        start(self, RH_MAIN_LINE);
    emit_changed(self);
}

RhReview *rh_reviews_get(RhReviews *self, guint line)
{
    if (find(self, line))
        return find(self, line);
    if (line == RH_PREVIEW_LINE && rh_cursor_get_shown(rh_document_cursor(self->document)) != line)
        return NULL;
    if (!rh_reviews_possible(self) ||
        !(rh_document_is_main_finished(self->document) || find(self, RH_MAIN_LINE)))
        return NULL;
    return start(self, line);
}

RhReviewReport *rh_reviews_get_report(RhReviews *self, guint line)
{
    RhReview *review = rh_reviews_get(self, line);

    return review ? rh_review_get_report(review) : NULL;
}

int rh_reviews_get_seat(RhReviews *self)
{
    const RhReviewReport *report = rh_reviews_get_report(self, RH_MAIN_LINE);

    if (!report)
        return MAX(0, rh_visibility_usual_viewer(self->document));
    return report->seats >> self->seat & 1 ? self->seat : rh_review_report_first_seat(report);
}

void rh_reviews_set_seat(RhReviews *self, int seat)
{
    self->seat = seat;
    emit_changed(self);
}

static void rh_reviews_finalize(GObject *object)
{
    RhReviews *self = RH_REVIEWS(object);

    g_hash_table_unref(self->by_line);
    g_object_unref(self->document);
    G_OBJECT_CLASS(rh_reviews_parent_class)->finalize(object);
}

static void rh_reviews_class_init(RhReviewsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rh_reviews_finalize;
    changed_signal = g_signal_new("changed", RH_TYPE_REVIEWS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void rh_reviews_init(RhReviews *self)
{
    self->by_line = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, g_object_unref);
}
