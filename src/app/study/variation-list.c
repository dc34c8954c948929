#include "app/study/variation-list.h"

#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "log/cursor.h"
#include "log/head.h"

#define RH_TYPE_VARIATION_LIST (rh_variation_list_get_type())
G_DECLARE_FINAL_TYPE(RhVariationList, rh_variation_list, RH, VARIATION_LIST, GtkBox)

struct _RhVariationList {
    GtkBox parent_instance;

    RhDocument *document;
    RhCursor *cursor;
    RhReviews *reviews;
    gboolean with_hidden;
    guint renaming;
    guint rebuild_source;
};

G_DEFINE_FINAL_TYPE(RhVariationList, rh_variation_list, GTK_TYPE_BOX)

char *rh_variation_name(const RhVariation *variation)
{
    return variation->name ? g_strdup(variation->name)
                           : g_strdup_printf(_("Variation %u"), variation->id);
}

static gboolean starts_turn(const RhLine *line, guint index)
{
    return (rh_event_type(line->setup->game, rh_events_get(line->events, index))->flags &
            RH_EVENT_TURN) != 0;
}

/* Where the main line was when it had begun as many turns as the other has, and then gone as far
 * into that turn, or to its end. */
static guint matching_position(const RhLine *main, const RhLine *other)
{
    guint turns = 0, into_turn = 0, position = 0;

    for (guint index = 0; index < other->events->len; index++) {
        into_turn = starts_turn(other, index) ? 0 : into_turn + 1;
        turns += starts_turn(other, index);
    }
    for (; position < main->events->len && turns > 0; position++)
        turns -= starts_turn(main, position);
    for (; position < main->events->len && into_turn > 0 && !starts_turn(main, position);
         position++)
        into_turn--;
    return position;
}

static char *describe_standing(RhVariationList *self, const RhLine *line, guint position)
{
    const RhGame *game = line->setup->game;
    const int seat = rh_head_get_viewer(rh_document_head(self->document));
    g_autoptr(RhState) state = rh_line_state_at(line, position);
    g_autoptr(RhState) view = rh_game_view(game, state, seat);
    g_autofree char *moment = rh_game_moment(game, view);
    const RhOutcome outcome = rh_game_outcome(game, view);
    g_autofree char *score = rh_format_score(outcome.scores[MAX(0, seat)]);
    RhRemark result = {0};

    if (outcome.over)
        game->wording->result(view, rh_document_get_audience(self->document), &result);
    /* Translators: such as “Day 2 · Stage 5, Revenue 27”. */
    return g_strdup_printf(_("%1$s, %2$s %3$s"), outcome.over ? result.title : moment,
                           _(game->wording->score_label), score);
}

static void add_outlooks(RhVariationList *self, GString *text, guint id, guint main_position)
{
    const RhReviewReport *main = rh_reviews_get_report(self->reviews, RH_MAIN_LINE);
    const RhReviewReport *own = rh_reviews_get_report(self->reviews, id);
    double here = 0, there = 0;

    if (!main || !own || !own->complete)
        return;

    const int seat = rh_reviews_get_seat(self->reviews);

    if (!rh_review_report_outlook_at(own, seat, own->line->events->len, &here) ||
        !rh_review_report_outlook_at(main, seat, main_position, &there))
        return;

    g_autofree char *first = rh_outlook_format(own->evaluator, here);
    g_autofree char *second = rh_outlook_format(own->evaluator, there);

    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("%1$s: %2$s, against %3$s"), _(own->evaluator->label), first,
                           second);
}

static char *compare_with_main(RhVariationList *self, const RhVariation *variation,
                               const RhLine *main)
{
    g_autoptr(RhLine) line = rh_document_copy_line(self->document, variation->id);
    const guint there = variation->outcome.over ? main->events->len : matching_position(main, line);
    g_autofree char *own = describe_standing(self, line, line->events->len);
    g_autofree char *other = describe_standing(self, main, there);
    GString *text = g_string_new(own);

    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("Real game: %s"), other);
    if (variation->id == rh_cursor_get_shown(self->cursor))
        add_outlooks(self, text, variation->id, there);
    return g_string_free(text, FALSE);
}

static void add_item(GMenu *menu, const char *label, const char *action, guint id)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

    g_menu_item_set_action_and_target(item, action, "u", id);
    g_menu_append_item(menu, item);
}

static GtkWidget *new_menu_button(const RhVariation *variation)
{
    g_autoptr(GMenu) menu = g_menu_new();

    add_item(menu, _("_Play On"), "win.resume-variation", variation->id);
    add_item(menu, _("_Rename…"), "line.rename", variation->id);
    add_item(menu, variation->hidden ? _("_Unhide") : _("_Hide"), "line.hide", variation->id);

    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model", menu,
                     "valign", GTK_ALIGN_CENTER, "tooltip-text", _("Variation Menu"), NULL);

    gtk_widget_add_css_class(button, "flat");
    return button;
}

static AdwActionRow *add_row(RhVariationList *self, GtkWidget *list, guint id, const char *title,
                             const char *subtitle)
{
    AdwActionRow *row = rh_action_row_new(title, subtitle);

    g_object_set(row, "activatable", TRUE, "action-target", g_variant_new_uint32(id), "action-name",
                 "line.show", NULL);
    if (id == rh_cursor_get_shown(self->cursor))
        gtk_widget_add_css_class(GTK_WIDGET(row), "current");
    gtk_list_box_append(GTK_LIST_BOX(list), GTK_WIDGET(row));
    return row;
}

static void rebuild_cb(gpointer data)
{
    RhVariationList *self = data;
    g_autoptr(GArray) variations = rh_document_list_variations(self->document);
    g_autoptr(RhLine) main = rh_document_copy_line(self->document, RH_MAIN_LINE);
    g_autofree char *standing = describe_standing(self, main, main->events->len);
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "css-classes", (const char *[]){"boxed-list", NULL}, NULL);
    guint hidden = 0;

    self->rebuild_source = 0;
    rh_widget_remove_children(GTK_WIDGET(self));
    add_row(self, list, RH_MAIN_LINE, _("Real game"), standing);
    for (guint i = 0; i < variations->len; i++) {
        const RhVariation *variation = &g_array_index(variations, RhVariation, i);

        hidden += variation->hidden;
        if (variation->hidden && !self->with_hidden)
            continue;

        g_autofree char *name = rh_variation_name(variation);
        g_autofree char *comparison = compare_with_main(self, variation, main);

        adw_action_row_add_suffix(add_row(self, list, variation->id, name, comparison),
                                  new_menu_button(variation));
    }
    gtk_box_append(GTK_BOX(self), list);
    if (variations->len == 0)
        gtk_box_append(GTK_BOX(self),
                       rh_label_new(_("Go to any moment and choose Try From Here. What you play "
                                      "is kept as a variation, and the real game stays as it was."),
                                    "dim-label"));
    if (hidden > 0 && !self->with_hidden) {
        g_autofree char *label = g_strdup_printf(
            ngettext("Show %u Hidden Variation", "Show %u Hidden Variations", hidden), hidden);

        gtk_box_append(GTK_BOX(self), rh_action_button_new(label, "line.list-hidden", "flat"));
    }
}

/* Later, since the change may come from one of the rows' own menus. */
static void rebuild(RhVariationList *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && !self->rebuild_source)
        self->rebuild_source = g_idle_add_once(rebuild_cb, self);
}

static void reviews_changed_cb(RhVariationList *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    const RhReviewReport *report =
        rh_reviews_get_report(self->reviews, rh_cursor_get_shown(self->cursor));

    if (report && report->complete)
        rebuild(self);
}

static void rename_to(gpointer owner, const char *name)
{
    RhVariationList *self = owner;

    rh_document_name_variation(self->document, self->renaming, name);
}

static void line_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RhVariationList *self = RH_VARIATION_LIST(widget);
    const guint id = g_variant_get_uint32(parameter);
    RhVariation variation;

    if (g_str_equal(name, "line.show"))
        rh_cursor_show(self->cursor, id);
    if (!rh_document_get_variation(self->document, id, &variation))
        return;
    if (g_str_equal(name, "line.show")) {
        rh_cursor_seek(self->cursor, variation.fork_position);
    } else if (g_str_equal(name, "line.hide")) {
        rh_document_hide_variation(self->document, id, !variation.hidden);
        if (!variation.hidden && id == rh_cursor_get_shown(self->cursor))
            rh_cursor_show(self->cursor, RH_MAIN_LINE);
    } else {
        self->renaming = id;
        rh_ask_text(widget, _("Name This Variation"), variation.name, rename_to);
    }
}

static void list_hidden_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RH_VARIATION_LIST(widget)->with_hidden = TRUE;
    rebuild(RH_VARIATION_LIST(widget));
}

GtkWidget *rh_variation_list_new(RhDocument *document, RhReviews *reviews)
{
    RhVariationList *self = g_object_new(RH_TYPE_VARIATION_LIST, "orientation",
                                         GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);

    self->document = g_object_ref(document);
    self->cursor = rh_document_cursor(document);
    self->reviews = g_object_ref(reviews);
    g_signal_connect_object(document, "changed", G_CALLBACK(rebuild), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(reviews, "changed", G_CALLBACK(reviews_changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "map", G_CALLBACK(rebuild), NULL);
    return GTK_WIDGET(self);
}

static void rh_variation_list_finalize(GObject *object)
{
    RhVariationList *self = RH_VARIATION_LIST(object);

    g_clear_handle_id(&self->rebuild_source, g_source_remove);
    g_object_unref(self->reviews);
    g_object_unref(self->document);
    G_OBJECT_CLASS(rh_variation_list_parent_class)->finalize(object);
}

static void rh_variation_list_class_init(RhVariationListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = rh_variation_list_finalize;
    gtk_widget_class_install_action(widget_class, "line.show", "u", line_action);
    gtk_widget_class_install_action(widget_class, "line.hide", "u", line_action);
    gtk_widget_class_install_action(widget_class, "line.rename", "u", line_action);
    gtk_widget_class_install_action(widget_class, "line.list-hidden", NULL, list_hidden_action);
}

static void rh_variation_list_init(RhVariationList *self)
{
}
