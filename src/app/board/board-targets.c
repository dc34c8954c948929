/* The board's child widgets: a target over each labelled sprite, and the callout that explains
 * the one being pointed at. Arrow keys reach every target; Tab stops at the offered ones. */
#include "app/board/board-private.h"
#include "app/board/board.h"
#include "app/board/target.h"

#include <math.h>

enum { CALLOUT_DELAY_MS = 550, CALLOUT_GAP = 6 };

static const RhSprite *sprite_of(RhBoard *self, GtkWidget *target)
{
    return self->scene && target ? rh_scene_find(self->scene, gtk_widget_get_name(target)) : NULL;
}

static gboolean keyboard_in_use(RhBoard *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));

    return GTK_IS_WINDOW(root) && gtk_window_get_focus_visible(GTK_WINDOW(root));
}

void rh_board_hide_callout(RhBoard *self)
{
    g_clear_handle_id(&self->callout_timer, g_source_remove);
    if (self->callout)
        gtk_widget_set_visible(self->callout, FALSE);
}

static void show_callout(RhBoard *self)
{
    const RhSprite *sprite = self->scene ? rh_scene_find(self->scene, self->pointed) : NULL;

    if (!sprite || !sprite->description || sprite->flags & RH_SPRITE_PREVIEWS) {
        rh_board_hide_callout(self);
        return;
    }

    g_autofree char *markup =
        g_markup_printf_escaped("<b>%s</b>\n%s", sprite->label, sprite->description);

    gtk_label_set_markup(GTK_LABEL(self->callout), markup);
    gtk_widget_set_visible(self->callout, TRUE);
}

static gboolean callout_due_cb(gpointer data)
{
    RhBoard *self = data;

    self->callout_timer = 0;
    show_callout(self);
    return G_SOURCE_REMOVE;
}

void rh_board_point_at(RhBoard *self, const RhSprite *sprite, gboolean explain_at_once)
{
    if (g_strcmp0(self->pointed, sprite ? sprite->id : NULL) == 0)
        return;

    g_free(self->pointed);
    self->pointed = sprite ? g_strdup(sprite->id) : NULL;
    rh_board_hide_callout(self);
    if (self->handler)
        self->handler->hover(self->player, sprite);
    if (explain_at_once)
        show_callout(self);
    else if (self->pointed)
        self->callout_timer = g_timeout_add(CALLOUT_DELAY_MS, callout_due_cb, self);
}

static void target_activated_cb(RhBoard *self, GtkWidget *target)
{
    const RhSprite *sprite = sprite_of(self, target);

    if (sprite)
        rh_board_press(self, sprite, RH_TOUCH_KEY, rh_rect_centre(sprite->box));
}

static gboolean focus_sprite(RhBoard *self, const RhSprite *sprite)
{
    GtkWidget *target = sprite ? g_hash_table_lookup(self->targets, sprite->id) : NULL;

    if (!target || !gtk_widget_grab_focus(target))
        return FALSE;
    rh_board_point_at(self, sprite, TRUE);
    return TRUE;
}

void rh_board_focus(RhBoard *self, const char *sprite_id)
{
    if (!sprite_id && gtk_widget_get_focus_child(GTK_WIDGET(self))) {
        gtk_widget_grab_focus(GTK_WIDGET(self));
        rh_board_point_at(self, NULL, FALSE);
    } else if (sprite_id && self->scene && keyboard_in_use(self)) {
        focus_sprite(self, rh_scene_find(self->scene, sprite_id));
    }
}

/* Keeps the focus on the board when its sprite goes. Tells the handler nothing, as it may be busy.
 */
static void pass_focus_on(RhBoard *self, GtkWidget *leaving)
{
    const RhPoint from = rh_rect_centre(rh_target_get_box(RH_TARGET(leaving)));
    const RhSprite *nearest = NULL;
    double least = INFINITY;

    for (guint i = 0; i < self->scene->sprites->len; i++) {
        const RhSprite *sprite = self->scene->sprites->pdata[i];
        const RhPoint to = rh_rect_centre(sprite->box);
        const double cost = hypot(to.x - from.x, to.y - from.y) +
                            (sprite->flags & RH_SPRITE_OFFERED ? 0 : self->scene->width);

        if (sprite->label && cost < least) {
            least = cost;
            nearest = sprite;
        }
    }
    if (nearest)
        gtk_widget_grab_focus(g_hash_table_lookup(self->targets, nearest->id));
}

static gboolean is_stale(gpointer id, gpointer target, gpointer board)
{
    const RhSprite *sprite = sprite_of(board, target);

    return !sprite || !sprite->label;
}

void rh_board_update_targets(RhBoard *self)
{
    GtkWidget *focused = gtk_widget_get_focus_child(GTK_WIDGET(self));
    gboolean moved = FALSE;

    for (guint i = 0; i < self->scene->sprites->len; i++) {
        const RhSprite *sprite = self->scene->sprites->pdata[i];
        GtkWidget *target = g_hash_table_lookup(self->targets, sprite->id);

        if (!sprite->label)
            continue;
        if (!target) {
            target = rh_target_new(sprite);
            g_signal_connect_swapped(target, "activate", G_CALLBACK(target_activated_cb), self);
            gtk_widget_insert_before(target, GTK_WIDGET(self), self->callout);
            g_hash_table_insert(self->targets, g_strdup(sprite->id), target);
        }
        moved |= rh_target_update(RH_TARGET(target), sprite);
    }
    if (focused && is_stale(NULL, focused, self))
        pass_focus_on(self, focused);
    g_hash_table_foreach_remove(self->targets, is_stale, self);
    if (gtk_widget_get_visible(self->callout))
        show_callout(self);
    if (moved)
        gtk_widget_queue_allocate(GTK_WIDGET(self));
}

/* Above its sprite if there is room, and always inside the board. */
static void allocate_callout(RhBoard *self, RhRect near)
{
    int least = 0, width = 0, height = 0;

    gtk_widget_measure(self->callout, GTK_ORIENTATION_HORIZONTAL, -1, &least, &width, NULL, NULL);
    width = MAX(least, MIN(width, (int)self->frame.width - 2 * CALLOUT_GAP));
    gtk_widget_measure(self->callout, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);

    const double above = near.y - CALLOUT_GAP - height;
    const double x = MIN(rh_rect_centre(near).x - width / 2.0, self->frame.width - width - 4);
    const double y =
        above >= 0 ? above : MIN(near.y + near.height + CALLOUT_GAP, self->frame.height - height);

    gtk_widget_size_allocate(self->callout,
                             &(GtkAllocation){(int)MAX(4, x), (int)MAX(0, y), width, height}, -1);
}

void rh_board_allocate_targets(RhBoard *self)
{
    const RhSprite *pointed = self->scene ? rh_scene_find(self->scene, self->pointed) : NULL;
    GHashTableIter iter;
    gpointer target = NULL;

    g_hash_table_iter_init(&iter, self->targets);
    while (g_hash_table_iter_next(&iter, NULL, &target)) {
        const RhRect box = rh_target_get_box(target);

        gtk_widget_measure(target, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
        gtk_widget_size_allocate(target,
                                 &(GtkAllocation){(int)round(box.x), (int)round(box.y),
                                                  MAX(1, (int)round(box.width)),
                                                  MAX(1, (int)round(box.height))},
                                 -1);
    }
    if (gtk_widget_get_visible(self->callout))
        allocate_callout(self, pointed ? pointed->box : (RhRect){0});
}

static const RhSprite *neighbour(const RhScene *scene, const RhSprite *from,
                                 GtkDirectionType direction)
{
    const gboolean sideways = direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT;
    const double sign = direction == GTK_DIR_LEFT || direction == GTK_DIR_UP ? -1 : 1;
    const RhPoint start = rh_rect_centre(from->box);
    const RhSprite *best = NULL;
    double least = INFINITY;

    for (guint i = 0; i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];
        const RhPoint end = rh_rect_centre(sprite->box);
        const double ahead = sign * (sideways ? end.x - start.x : end.y - start.y);
        const double aside = fabs(sideways ? end.y - start.y : end.x - start.x);
        const gboolean columns = from->flags & sprite->flags & RH_SPRITE_IN_COLUMN;
        const double cost = ahead + (!sideways ? 4 : columns ? 0.05 : 2) * aside;

        if (sprite->label && ahead > 1 && cost <= least) {
            least = cost;
            best = sprite;
        }
    }
    return best;
}

static int compare_reading_order(gconstpointer a, gconstpointer b)
{
    const RhRect first = (*(const RhSprite *const *)a)->box;
    const RhRect second = (*(const RhSprite *const *)b)->box;

    if (first.y != second.y)
        return first.y < second.y ? -1 : 1;
    return (first.x > second.x) - (first.x < second.x);
}

static const RhSprite *next_tab_stop(const RhScene *scene, const RhSprite *from, gboolean forward)
{
    g_autoptr(GPtrArray) stops = g_ptr_array_new();
    const RhSprite *any = NULL;
    guint index = 0;

    for (guint i = 0; i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];

        if (sprite->label && !any)
            any = sprite;
        if (sprite == from || (sprite->label && sprite->flags & RH_SPRITE_OFFERED))
            g_ptr_array_add(stops, (gpointer)sprite);
    }
    if (stops->len == 0)
        return any;
    g_ptr_array_sort(stops, compare_reading_order);
    if (!g_ptr_array_find(stops, from, &index))
        return stops->pdata[forward ? 0 : stops->len - 1];
    index += forward ? 1 : -1;
    return index < stops->len ? stops->pdata[index] : NULL;
}

gboolean rh_board_move_focus(GtkWidget *widget, GtkDirectionType direction)
{
    RhBoard *self = RH_BOARD(widget);
    const RhSprite *from = sprite_of(self, gtk_widget_get_focus_child(widget));
    const gboolean tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

    if (!self->scene)
        return FALSE;
    if (from && !tab) {
        focus_sprite(self, neighbour(self->scene, from, direction));
        return TRUE;
    }
    if (focus_sprite(self, next_tab_stop(self->scene, from, direction != GTK_DIR_TAB_BACKWARD)))
        return TRUE;
    rh_board_point_at(self, NULL, FALSE);
    return FALSE;
}
