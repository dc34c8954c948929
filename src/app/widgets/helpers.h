/* Small things that many widgets need. Every text here is plain, never markup. */
#pragma once

#include "engine/report.h"

#include <adwaita.h>

#define RH_UI(name) "/roundhouse/ui/" name

/* Unparents the children of a box or of a widget of our own. */
void rh_widget_remove_children(GtkWidget *widget);

/* A wrapping label at the start of its line. `classes` are separated by spaces, or NULL. */
GtkWidget *rh_label_new(const char *text, const char *classes);
GtkWidget *rh_centred_label_new(const char *text, const char *classes);

/* Sets a label's text, and hides the label if that is NULL or empty. */
void rh_label_show(GtkLabel *label, const char *text);

/* Sets an image's icon. GTK would look even the same one up again. */
void rh_image_show(GtkImage *image, const char *icon_name);

/* Gives a widget the style class of one tone, and of no other. */
void rh_widget_set_tone(GtkWidget *widget, RhTone tone);

/* An icon that differs in shape, and not only in colour, from those of other tones. */
const char *rh_tone_icon(RhTone tone);

/* An action row whose title and subtitle are plain text. */
AdwActionRow *rh_action_row_new(const char *title, const char *subtitle);

/* Makes keys, such as "<Control>z|u", activate an action, which may be detailed. */
void rh_shortcuts_add(GtkEventController *controller, const char *keys, const char *action);

void rh_action_set_enabled(gpointer map, const char *name, gboolean enabled);

/* Shows a toast in the window that holds `widget`, in place of the one before. The toast is
 * returned for a button to be added. */
AdwToast *rh_toast(GtkWidget *widget, const char *text);

/* Tells the player something, for long enough to read it: in a toast, unless the page on show has
 * cards that one would cover, and has named its own way with rh_tell_through(). */
void rh_tell(GtkWidget *widget, const char *text);

/* `tell` is NULL for toasts again. */
typedef void (*RhTellFunc)(gpointer page, const char *text);
void rh_tell_through(GtkWidget *window, RhTellFunc tell, gpointer page);

/* Whether the main window that holds a widget is as narrow as a phone. */
gboolean rh_widget_is_narrow(GtkWidget *widget);

/* Makes a row, which is in a main window, a column while that is narrow. */
void rh_box_stack_when_narrow(GtkBox *box);

/* Tells the player of a failure, in a dialog. */
void rh_show_error(GtkWidget *widget, const char *heading, const char *message);

/* Asks for a line of text. `done` is called with it and `owner`, unless the player cancels. */
typedef void (*RhTextChosen)(gpointer owner, const char *text);
void rh_ask_text(GtkWidget *owner, const char *heading, const char *text, RhTextChosen done);

/* Asks for a file to open or, given a `name` to suggest, to save. `filter` may be NULL. `done` is
 * called with its path and `owner`, unless the player cancels. */
void rh_ask_file(GtkWidget *owner, const char *title, GtkFileFilter *filter, const char *name,
                 RhTextChosen done);

/* Such as "4:07" or "1:04:07". */
char *rh_format_duration(guint seconds);

/* With a true minus sign. */
char *rh_format_score(int score);

/* A tinted box with a remark's title and detail, to which more may be appended. */
GtkWidget *rh_note_card_new(const RhRemark *remark);

/* A button for a detailed action, such as "win.try(uint32 4)". `style` is a class, or NULL. */
GtkWidget *rh_action_button_new(const char *label, const char *action, const char *style);

/* Sets a list's model, once. Scrolling is then ignored between a change of rows and their layout,
 * as GTK 4.8 warns if rows are scrolled before they have a height. */
void rh_list_view_show(GtkListView *list, GtkSelectionModel *rows);

/* Has a flow box ignore the keys that move its cursor until it has been laid out, as GTK 4.8 then
 * divides by zero or loops for ever. */
void rh_flow_box_guard(GtkFlowBox *flow);

/* Appends a child that takes the focus itself, in a cell that takes none. */
void rh_flow_box_add(GtkFlowBox *flow, GtkWidget *child);

/* Gives a drop-down of a GtkStringList a search field, if its list is long. */
void rh_drop_down_make_searchable(GtkDropDown *drop_down);

/* A flat button with an icon, whose name is its tooltip. `action` may be NULL. */
GtkWidget *rh_icon_button_new(const char *icon, const char *name, const char *action);
