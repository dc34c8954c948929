#include "app/widgets/scoreboard.h"

#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "log/head.h"

enum { MOST_COLUMNS = 4 };

struct _RhScoreboard {
    GtkGrid parent_instance;

    GtkLabel *scores[RH_MAX_SEATS];
    GtkLabel *names[RH_MAX_SEATS];
    GtkLabel *moment;
};

G_DEFINE_FINAL_TYPE(RhScoreboard, rh_scoreboard, GTK_TYPE_GRID)

static GtkLabel *add_label(RhScoreboard *self, const char *text, const char *classes, int column,
                           int row, int height)
{
    GtkLabel *label = GTK_LABEL(rh_label_new(text, classes));

    gtk_label_set_wrap(label, FALSE);
    if (column > 0)
        gtk_label_set_ellipsize(label, PANGO_ELLIPSIZE_END);
    gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(label), column, row, 1, height);
    return label;
}

static void add_seat(RhScoreboard *self, const RhScoreSheet *sheet, int seat, int column, int row)
{
    const RhBot *bot = sheet->bots[seat];

    self->scores[seat] = add_label(self, "", "title-3 numeric", column, row, 1);
    self->names[seat] = add_label(self, "", "seat caption", column, row + 1, 1);
    gtk_label_set_ellipsize(self->names[seat], PANGO_ELLIPSIZE_END);
    gtk_label_set_xalign(self->names[seat], 0.5F);
    gtk_label_set_xalign(self->scores[seat], 0.5F);
    if (bot) {
        /* Translators: a seat's name, and its bot's strength. */
        g_autofree char *name = g_strdup_printf(
            _("%1$s (bot: %2$s)"), rh_audience_name(sheet->audience, seat), _(bot->label));

        gtk_widget_set_tooltip_text(GTK_WIDGET(self->names[seat]), name);
    }
}

static void build(RhScoreboard *self, const RhScoreSheet *sheet, const char *score_label)
{
    const int seats = rh_options_seats(&sheet->setup->options);
    const int columns = seats <= MOST_COLUMNS ? seats : (seats + 1) / 2;

    if (seats == 1) {
        self->scores[0] = add_label(self, "", "score numeric", 0, 0, 2);
        gtk_label_set_yalign(add_label(self, score_label, "heading", 1, 0, 1), 1);
        self->moment = add_label(self, "", "caption dim-label", 1, 1, 1);
        gtk_label_set_yalign(self->moment, 0);
        return;
    }
    gtk_grid_set_column_homogeneous(GTK_GRID(self), TRUE);
    gtk_grid_set_column_spacing(GTK_GRID(self), 6);
    gtk_grid_attach(GTK_GRID(self), rh_label_new(score_label, "heading"), 0, 0, columns, 1);
    for (int seat = 0; seat < seats; seat++)
        add_seat(self, sheet, seat, seat % columns, 1 + seat / columns * 2);
}

/* In a level that counts as a game, the score comes only at the end, and its cost is what to watch.
 */
static void show_cost(RhScoreboard *self, const RhScoreSheet *sheet, const RhState *view)
{
    const RhSetup *setup = sheet->setup;
    const RhLevel *level =
        rh_levels_find(setup->game->levels, rh_options_level(&setup->options), NULL);
    const RhCounter cost = rh_game_level_cost(setup->game, view, 0);
    g_autofree char *figure = rh_format_score((int)cost.value);
    g_autofree char *par = level ? g_strdup_printf(_("Par %d"), level->par) : NULL;
    g_autofree char *standing =
        level && !sheet->given_up
            ? g_strjoin(" · ", par, rh_stars_text(rh_stars((int)cost.value, level->par)), NULL)
            : NULL;

    if (!self->scores[0])
        build(self, sheet, _(cost.label));
    gtk_label_set_text(self->scores[0], figure);
    gtk_label_set_text(self->moment, standing ? standing : par);
}

static void show_name(GtkLabel *label, const RhScoreSheet *sheet, int seat, gboolean to_act)
{
    const char *name =
        seat == sheet->audience->you ? _("You") : rh_audience_name(sheet->audience, seat);

    if (!g_str_equal(gtk_label_get_text(label), name))
        gtk_label_set_text(label, name);
    (to_act ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(label), "to-act");
}

void rh_scoreboard_show_sheet(RhScoreboard *self, const RhScoreSheet *sheet, const RhState *view)
{
    const RhGame *game = sheet->setup->game;
    const RhOutcome outcome = rh_game_outcome(game, view);

    if (rh_levels_is_counted(game->levels, rh_options_level(&sheet->setup->options))) {
        show_cost(self, sheet, view);
        return;
    }
    if (!self->scores[0])
        build(self, sheet, _(game->wording->score_label));
    for (int seat = 0; seat < rh_options_seats(&sheet->setup->options); seat++) {
        g_autofree char *score = rh_format_score(outcome.scores[seat]);

        gtk_label_set_text(self->scores[seat], score);
        if (self->names[seat])
            show_name(self->names[seat], sheet, seat, seat == game->to_act(view));
    }
    if (self->moment) {
        g_autofree char *moment = rh_game_moment(game, view);

        gtk_label_set_text(self->moment, moment);
    }
}

void rh_scoreboard_show(RhScoreboard *self, RhDocument *document, const RhState *view)
{
    RhScoreSheet sheet = {rh_document_get_setup(document), rh_document_get_audience(document),
                          rh_head_is_given_up(rh_document_head(document))};

    for (int seat = 0; seat < rh_document_get_seat_count(document); seat++)
        sheet.bots[seat] = rh_document_get_bot(document, seat);
    rh_scoreboard_show_sheet(self, &sheet, view);
}

static void rh_scoreboard_class_init(RhScoreboardClass *klass)
{
}

static void rh_scoreboard_init(RhScoreboard *self)
{
    gtk_grid_set_column_spacing(GTK_GRID(self), 12);
}
