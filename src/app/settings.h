/* The player's preferences. */
#pragma once

#include "draw/painter.h"

#include <gio/gio.h>

/* The application's settings, which live as long as the process. */
GSettings *rh_settings(void);

/* In release 0.1 a game's preferences could hold "move-delay" and "trick-pause", in milliseconds.
 * They are taken out, and become the one pace of bots unless the player has chosen that too. */
void rh_settings_upgrade(GSettings *settings);

/* How fast animations run beside their normal speed; 0 for no animation. */
double rh_settings_animation_speed(void);

RhOptions rh_settings_get_preferences(const RhPainter *painter);
void rh_settings_set_preferences(const RhPainter *painter, const RhOptions *preferences);

/* The options last chosen for a game, or else the ones that it suggests for a first game. */
RhOptions rh_settings_get_options(const RhGame *game);
void rh_settings_set_options(const RhGame *game, const RhOptions *options);

gboolean rh_settings_is_favourite(const RhGame *game);
void rh_settings_set_favourite(const RhGame *game, gboolean favourite);

/* The bot last chosen for a seat, or NULL for a person. */
const RhBot *rh_settings_get_bot(const RhGame *game, int seat);
void rh_settings_set_bots(const RhGame *game, const RhBot *const *bots, int seats);
