#include "app/progress/recurring.h"

#include "app/progress/parts.h"
#include "app/progress/progress.h"
#include "app/services.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "progress/causes.h"
#include "progress/counting.h"
#include "review/report.h"

enum { MOST_SHOWN = 4 };

static char *file_path(void)
{
    g_autofree char *folder = g_path_get_dirname(rh_library_get_folder(rh_library()));

    return g_build_filename(folder, "causes.ini", NULL);
}

static void review_changed_cb(RhReviews *reviews, RhDocument *document)
{
    static const char kept[] = "rh-causes-kept";
    const RhStanding *standing = rh_progress_standing();
    const RhGameKey key = rh_game_key_of(document);

    if (!rh_document_is_main_finished(document) || g_object_get_data(G_OBJECT(reviews), kept) ||
        !standing || !rh_ledger_find(standing->ledger, RH_ENTRY_RESULT, key.text))
        return;

    const RhReviewReport *report = rh_reviews_get_report(reviews, RH_MAIN_LINE);

    if (!report || !report->complete || rh_player_seat(document) == RH_NO_SEAT)
        return;

    g_autofree char *path = file_path();
    RhLesson lesson;

    rh_review_sum_up(report, rh_player_seat(document), &lesson);
    /* A failure loses nothing for good: the game's next review tries again. */
    if (rh_causes_keep(path, rh_document_get_game(document), key.text, &lesson, NULL))
        g_object_set_data(G_OBJECT(reviews), kept, reviews);
}

void rh_recurring_watch(RhReviews *reviews, RhDocument *document)
{
    g_signal_connect_object(reviews, "changed", G_CALLBACK(review_changed_cb), document, 0);
}

static char *describe(const RhEvaluator *evaluator, const RhRecurring *entry, guint reviewed)
{
    g_autofree char *often = g_strdup_printf(
        ngettext("In %1$u of your last %2$u game", "In %1$u of your last %2$u games", reviewed),
        entry->games, reviewed);

    if (evaluator->chance)
        return g_strdup_printf("%s\n%s", often, _(entry->cause->advice));

    g_autofree char *cost = rh_outlook_format(evaluator, entry->cost);

    /* Translators: as in “In 4 of your last 10 games, for 31 Revenue in all”, and a line of advice.
     */
    return g_strdup_printf(_("%1$s, for %2$s %3$s in all\n%4$s"), often, cost,
                           rh_unit_after(evaluator, entry->cost), _(entry->cause->advice));
}

static GtkWidget *new_drift_label(const RhRecurring *entry)
{
    static const struct {
        const char *text, *style;
    } looks[] = {
        /* Translators: these three say whether a kind of mistake is getting rarer. */
        [RH_DRIFT_FALLING] = {N_("↘ Falling"), "success"},
        [RH_DRIFT_STEADY] = {N_("→ Steady"), "dim-label"},
        [RH_DRIFT_RISING] = {N_("↗ Rising"), "error"},
    };
    g_autofree char *rates =
        g_strdup_printf(_("From %1$.1f to %2$.1f times a game, between the earlier and the later "
                          "half of these games"),
                        entry->earlier, entry->later);

    return g_object_new(GTK_TYPE_LABEL, "label", _(looks[entry->drift].text), "tooltip-text", rates,
                        "css-classes", (const char *[]){"heading", looks[entry->drift].style, NULL},
                        NULL);
}

void rh_recurring_append(GtkBox *column, const RhStanding *standing, const RhGame *game)
{
    const GPtrArray *results = rh_standing_of_game(standing, game)->results;
    g_autofree const char **keys = g_new0(const char *, results->len + 1);
    g_autofree char *path = file_path();
    guint reviewed = 0;

    for (guint i = 0; i < results->len; i++)
        keys[i] = ((const RhEntry *)results->pdata[i])->id;

    g_autoptr(GArray) found = rh_causes_find_recurring(path, game, keys, &reviewed);

    if (found->len == 0)
        return;

    GtkListBox *list = rh_section_append(column, _("Mistakes that recur"));

    for (guint i = 0; i < MIN(found->len, MOST_SHOWN); i++) {
        const RhRecurring *entry = &g_array_index(found, RhRecurring, i);
        g_autofree char *detail = describe(game->evaluator, entry, reviewed);
        AdwActionRow *row = rh_action_row_new(_(entry->cause->label), detail);

        if (entry->drift != RH_DRIFT_UNKNOWN)
            adw_action_row_add_suffix(row, new_drift_label(entry));
        gtk_list_box_append(list, GTK_WIDGET(row));
    }
}
