/* The people at one screen: a client for each, and an onlooker's for whenever no hand may show.
 * With one person there is one client. In a game between bots, whoever tries a line plays every
 * seat.
 *
 * It has a client's three signals. They are emitted once all its clients have the same state, and
 * are about the client on show, which may be another one after any of them. */
#pragma once

#include "session/host.h"
#include "session/intents.h"

#define RH_TYPE_HOT_SEAT (rh_hot_seat_get_type())
G_DECLARE_FINAL_TYPE(RhHotSeat, rh_hot_seat, RH, HOT_SEAT, GObject)

/* Joins a host, and keeps it. `pair` is usually rh_link_pair_direct(). `language` is as for
 * rh_client_new(). */
RhHotSeat *rh_hot_seat_new(RhHost *host, RhLinkPairFunc pair, const char *language);

/* One person, or an onlooker, whose host is elsewhere. The client has yet to get its first state,
 * and hangs up when this is dropped. */
RhHotSeat *rh_hot_seat_new_for_client(RhClient *client);

/* Whether the first state has come. Nothing below but attending may be done before that. */
gboolean rh_hot_seat_is_ready(RhHotSeat *self);

/* Whose view may be on the screen. Among several people that is the onlooker's, from the moment
 * that another is to act until they take the computer. */
RhClient *rh_hot_seat_get_shown(RhHotSeat *self);

/* Where intents go: the client of the person to act, else of the one who was last, else the first
 * seat's. Its status says what they may do. */
RhClient *rh_hot_seat_get_actor(RhHotSeat *self);

/* Whether a person is to act whose view is not the one on show. */
gboolean rh_hot_seat_needs_hand_over(RhHotSeat *self);

/* Puts the view of the person to act on show. Emits nothing. */
void rh_hot_seat_take_computer(RhHotSeat *self);

/* Whether an intent has yet to be answered, or some of the clients have yet to hear of it. */
gboolean rh_hot_seat_is_waiting(RhHotSeat *self);

/* As rh_client_attend(). */
void rh_hot_seat_attend(RhHotSeat *self, const RhAttention *attention);
