#include "app/progress/progress.h"

#include "app/navigator.h"
#include "app/services.h"
#include "app/widgets/helpers.h"
#include "progress/counting.h"

enum { DATE_CHECK_SECONDS = 60 };

const RhStanding *rh_progress_standing(void)
{
    return rh_profile_get_standing(rh_profile());
}

typedef struct {
    gpointer owner;
    void (*show)(gpointer owner);
    RhDay day;
    guint source;
} DateWatch;

/* It asks now and then, since a clock or a time zone may be changed at any moment. */
static gboolean check_date_cb(gpointer data)
{
    DateWatch *watch = data;
    const RhDay before = watch->day;

    watch->day = rh_day_today();
    if (watch->day != before && rh_progress_standing())
        watch->show(watch->owner);
    return G_SOURCE_CONTINUE;
}

static void stop_watching(gpointer data)
{
    g_source_remove(((DateWatch *)data)->source);
    g_free(data);
}

void rh_progress_follow_date(gpointer owner, GCallback show)
{
    DateWatch *watch = g_new(DateWatch, 1);

    *watch = (DateWatch){owner, (void (*)(gpointer))show, rh_day_today()};
    watch->source = g_timeout_add_seconds(DATE_CHECK_SECONDS, check_date_cb, watch);
    g_object_set_data_full(owner, "rh-date-watch", watch, stop_watching);
    rh_progress_follow(owner, show);
}

void rh_progress_follow(gpointer owner, GCallback show)
{
    g_signal_connect_object(rh_profile(), "changed", show, owner, G_CONNECT_SWAPPED);
    if (rh_progress_standing())
        ((void (*)(gpointer))show)(owner);
}

void rh_progress_adopt(RhDocument *document)
{
    rh_library_add(rh_library(), document);
    rh_profile_watch(rh_profile(), document);
}

static void earned_cb(RhProfile *profile, const GArray *news)
{
    RhNavigator *window = rh_navigator_active();
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < news->len; i++) {
        g_autofree char *sentence = rh_remark_to_sentence(&g_array_index(news, RhRemark, i));

        g_string_append_printf(text, "%s%s", i ? "\n" : "", sentence);
    }
    if (window)
        rh_tell(GTK_WIDGET(window), text->str);
}

void rh_progress_announce_news(RhProfile *profile)
{
    g_signal_connect(profile, "earned", G_CALLBACK(earned_cb), NULL);
}

static void review_changed_cb(RhReviews *reviews, RhDocument *document)
{
    if (!rh_document_is_main_finished(document))
        return;

    const RhReviewReport *report = rh_reviews_get_report(reviews, RH_MAIN_LINE);
    int serious = 0;

    if (!report || !report->complete)
        return;
    for (guint i = 0; i < report->findings->len; i++) {
        const RhFinding *finding = report->findings->pdata[i];

        serious += finding->seat == rh_player_seat(document) && !finding->hindsight &&
                   finding->grade >= RH_GRADE_MISTAKE;
    }
    rh_profile_note(rh_profile(), document, RH_ENTRY_REVIEW, serious);
}

void rh_progress_watch_reviews(RhReviews *reviews, RhDocument *document)
{
    g_signal_connect_object(reviews, "changed", G_CALLBACK(review_changed_cb), document, 0);
}

void rh_progress_note_study(RhDocument *document)
{
    if (rh_document_is_main_finished(document))
        rh_profile_note(rh_profile(), document, RH_ENTRY_STUDIED, 0);
}
