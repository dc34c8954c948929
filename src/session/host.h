/* The owner of one game in play: its true log, its bots and their pace, the clock, whose turn it is
 * and who may undo. Each guest gets only its own view and redacted events, and its intents are
 * taken one at a time. It works from the main context that was the thread's default when it was
 * made.
 *
 * It follows the document's head, so a variation tried in Study is played through it too. */
#pragma once

#include "log/document.h"
#include "session/house.h"
#include "session/link.h"

#define RH_TYPE_HOST (rh_host_get_type())
G_DECLARE_FINAL_TYPE(RhHost, rh_host, RH, HOST, GObject)

/* Bots and the clock wait until a guest is watching (see RhAttention). */
RhHost *rh_host_new(RhDocument *document);

/* `house` must outlive it. `revision` is that of the document as it stands, from 1. */
RhHost *rh_host_new_in_house(RhDocument *document, const RhHouse *house, guint revision);

/* Sends a guest a state with no news, as when the house allows it more or less. */
void rh_host_retell(RhHost *self, RhLink *link);

RhDocument *rh_host_get_document(RhHost *self);

typedef enum {
    RH_GUEST_PERSON,  /* in a bot's seat, acts only in a line tried in a game between bots */
    RH_GUEST_PROGRAM, /* plays a seat that the file gives to RH_OUTSIDE_BOT */
} RhGuestKind;

/* Serves a seat, or an onlooker at RH_NO_SEAT, until the link closes. */
void rh_host_admit(RhHost *self, RhLink *link, int seat, RhGuestKind kind);

/* Has a bot's seat played by `bot`, such as one with a checkpoint. It must outlive the host. */
void rh_host_set_bot(RhHost *self, int seat, const RhBot *bot);
