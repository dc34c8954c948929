/* The pieces that the account's pages are built from. */
#pragma once

#include <adwaita.h>

/* sign-in.c: the form of one who is signed out. */
GtkWidget *rh_sign_in_form_new(void);

/* signed-in.c: what takes its place. */
GtkWidget *rh_signed_in_view_new(void);

/* dialogs.c: has a password's field give up the focus when it is hidden. GTK 4.8 would otherwise
 * tell it so after it has been freed. */
void rh_password_field_guard(GtkWidget *field);

/* Each of these does what it asks about, and tells of any failure. */
void rh_password_dialog_show(GtkWidget *owner);
void rh_removal_dialog_show(GtkWidget *owner);

/* Asks for a new account's password a second time. `confirmed` is called with `owner` once it is
 * the same. */
void rh_repeat_dialog_show(GtkWidget *owner, const char *password,
                           void (*confirmed)(gpointer owner));
