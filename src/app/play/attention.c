#include "app/play/attention.h"

#include "app/settings.h"
#include "sound/player.h"

static double ambience_volume(const RhWatcher *self)
{
    const double chosen = g_settings_get_double(rh_settings(), "ambience-volume");

    /* A calm game's is as loud as the effects. */
    return self->calm && chosen == 0 ? g_settings_get_double(rh_settings(), "effects-volume")
                                     : chosen;
}

static guint usual_pace(void)
{
    return g_settings_get_enum(rh_settings(), "bot-pace");
}

static guint bot_delay(const RhWatcher *self)
{
    const RhDesk *desk = self->desk;
    const guint usual = usual_pace();

    if (self->hurried || usual == 0)
        return 0;
    return desk->controller->bot_delay ? desk->controller->bot_delay(&desk->situation, usual)
                                       : usual;
}

void rh_watcher_update(RhWatcher *self)
{
    const RhDesk *desk = self->desk;
    GtkWidget *board = GTK_WIDGET(desk->board);
    const gboolean on_show = gtk_widget_get_mapped(board) && !desk->paused;

    if (!rh_desk_is_ready(desk))
        return;
    /* With no motion and no pace, bots need not wait for word that their last move was shown. */
    if (!rh_board_animates(desk->board) && usual_pace() == 0)
        self->seen = RH_SEES_AT_ONCE;
    else if (rh_board_is_settled(desk->board) || self->seen == RH_SEES_AT_ONCE)
        self->seen = desk->situation.status.revision;
    rh_hot_seat_attend(
        desk->seats,
        &(RhAttention){
            .watching = on_show && !desk->locked,
            .focused = on_show && gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(board))),
            .seen = self->seen,
            .pace_ms = bot_delay(self),
        });
    rh_player_set_ambience_volume(on_show ? ambience_volume(self) : 0);
}

void rh_watcher_hurry(RhWatcher *self)
{
    self->hurried = !self->desk->situation.status.may_act;
    if (self->hurried)
        rh_watcher_update(self);
}
