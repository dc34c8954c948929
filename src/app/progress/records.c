#include "app/progress/records.h"

#include "app/progress/progress.h"
#include "app/services.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "progress/counting.h"

static void add_tile(GtkWidget *row, const char *caption, const char *value, RhTone tone)
{
    g_autofree char *spoken = g_strdup_printf(_("%1$s: %2$s"), caption, value);
    GtkWidget *tile = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, "css-classes",
                                   (const char *[]){"note", "record", NULL}, NULL);
    GtkWidget *labels[] = {rh_centred_label_new(value, "title-3 numeric"),
                           rh_centred_label_new(caption, "caption")};

    gtk_accessible_update_property(GTK_ACCESSIBLE(tile), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
    rh_widget_set_tone(tile, tone);
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
        gtk_label_set_width_chars(GTK_LABEL(labels[i]), 4);
        gtk_box_append(GTK_BOX(tile), labels[i]);
    }
    gtk_box_append(GTK_BOX(row), tile);
}

static void add_count(GtkWidget *row, const char *caption, int count)
{
    g_autofree char *text = rh_format_score(count);

    add_tile(row, caption, text, RH_TONE_PLAIN);
}

static void add_time(GtkWidget *row, const char *caption, const RhEntry *entry, RhTone tone)
{
    g_autofree char *text = rh_format_duration((guint)entry->result.seconds);

    add_tile(row, caption, text, tone);
}

/* NULL unless the game has been counted as a win. */
static const RhEntry *find_win(const RhGameStanding *own, RhDocument *document)
{
    const RhGameKey key = rh_game_key_of(document);

    for (guint i = own->results->len; i > 0; i--) {
        const RhEntry *entry = own->results->pdata[i - 1];

        if (g_str_equal(entry->id, key.text))
            return rh_result_won(&entry->result) ? entry : NULL;
    }
    return NULL;
}

static void show(GtkWidget *row)
{
    RhDocument *document = g_object_get_data(G_OBJECT(row), "rh-document");
    const RhGameStanding *own =
        rh_standing_of_game(rh_progress_standing(), rh_document_get_game(document));
    const RhEntry *win = find_win(own, document);

    rh_widget_remove_children(row);
    gtk_widget_set_visible(row, win != NULL);
    if (!win)
        return;
    if (rh_career_of(own->game)->timed && own->fastest_win) {
        const gboolean is_record = own->fastest_win == win && own->timed_wins > 1;

        add_time(row, _("Time"), win, RH_TONE_PLAIN);
        add_time(row, is_record ? _("New best time") : _("Best time"), own->fastest_win,
                 is_record ? RH_TONE_GOOD : RH_TONE_PLAIN);
    } else {
        add_count(row, _("Games won"), own->won);
    }
    add_count(row, _("Wins in a row"), own->streak.current);
}

GtkWidget *rh_records_row_new(RhDocument *document)
{
    const RhPlayMode *mode = rh_occasion_of(document).mode;
    GtkWidget *row =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "visible", FALSE, NULL);

    if (rh_options_level(&rh_document_get_setup(document)->options) || (mode && mode->calm))
        return row;
    g_object_set_data_full(G_OBJECT(row), "rh-document", g_object_ref(document), g_object_unref);
    rh_progress_follow(row, G_CALLBACK(show));
    rh_profile_load(rh_profile());
    return row;
}
