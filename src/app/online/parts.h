/* Small things that the pages of online play share. */
#pragma once

#include "net/lobby-view.h"

#include <adwaita.h>

/* The action of a table's page that sends a message to its server, and shows any refusal. Its
 * parameter is the message as JSON. */
#define RH_SEND_ACTION "online.send"

/* A button or a menu item that does so. Labels have no mnemonic. The format must give JSON, so no
 * stranger's text may go into it. */
GtkWidget *rh_send_button_new(const char *label, const char *format, ...) G_GNUC_PRINTF(2, 3);
void rh_send_item_append(GMenu *menu, const char *label, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The page's action that gives the keys back to the board. */
#define RH_RESUME_ACTION "online.resume"

/* A flat button for the header bar, whose popover does that when it closes. */
GtkWidget *rh_popover_button_new(const char *name, GtkWidget *face, GtkWidget *popover);

/* Shows a seat as a round picture, with a dot for whether its person is connected. */
GtkWidget *rh_seat_face_new(int size);
void rh_seat_face_show(GtkWidget *face, const RhSeatView *seat);

/* A row with a seat's face, its name and who holds it. */
AdwActionRow *rh_seat_row_new(void);
void rh_seat_row_show(AdwActionRow *row, const RhSeatView *seat, gboolean own);

/* Such as "30 seconds" or "3 days". */
char *rh_format_turn_clock(int seconds);
