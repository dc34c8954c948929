/* The requests of docs/accounts.md. */
#pragma once

#include "server/accounts/call.h"

/* auth.c */
void rh_handle_register(RhCall *call);
void rh_handle_login(RhCall *call);
void rh_handle_refresh(RhCall *call);
void rh_handle_password(RhCall *call);
void rh_handle_account(RhCall *call);
void rh_handle_removal(RhCall *call);

/* Sets the call's account by its bearer token, or refuses. */
gboolean rh_authenticate(RhCall *call);

/* pull.c */
void rh_handle_pull(RhCall *call);
void rh_handle_piece(RhCall *call);

/* push.c */
void rh_handle_push(RhCall *call);

/* table.c */
void rh_handle_table(RhCall *call);

/* boards.c */
void rh_handle_daily(RhCall *call);
void rh_handle_opt_in(RhCall *call);
void rh_handle_opt_out(RhCall *call);
void rh_handle_board(RhCall *call);
void rh_handle_player_counts(RhCall *call);
void rh_handle_entry(RhCall *call);
