#include "app/account/parts.h"
#include "app/account/service.h"
#include "app/announce.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "net/account/errands.h"

#define RH_TYPE_SIGN_IN_FORM (rh_sign_in_form_get_type())
G_DECLARE_FINAL_TYPE(RhSignInForm, rh_sign_in_form, RH, SIGN_IN_FORM, GtkBox)

struct _RhSignInForm {
    GtkBox parent_instance;

    GtkEditable *server;
    GtkEditable *name;
    GtkEditable *password;
    GtkLabel *trouble;
    GtkWidget *buttons;
    GtkSpinner *spinner;
};

G_DEFINE_FINAL_TYPE(RhSignInForm, rh_sign_in_form, GTK_TYPE_BOX)

GtkWidget *rh_sign_in_form_new(void)
{
    return g_object_new(RH_TYPE_SIGN_IN_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                        12, NULL);
}

/* The first field that is empty, or NULL. */
static GtkEditable *find_gap(RhSignInForm *self)
{
    GtkEditable *const fields[] = {self->server, self->name, self->password};

    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
        if (!*gtk_editable_get_text(fields[i]))
            return fields[i];
    }
    return NULL;
}

static void update_buttons(RhSignInForm *self)
{
    gtk_widget_set_sensitive(self->buttons,
                             !find_gap(self) && !gtk_spinner_get_spinning(self->spinner));
}

static void show_outcome(gpointer owner, gpointer data, const GError *error)
{
    RhSignInForm *self = owner;

    gtk_spinner_stop(self->spinner);
    update_buttons(self);
    rh_label_show(self->trouble, error ? error->message : NULL);
    if (error)
        rh_announce(GTK_WIDGET(self), error->message);
}

static RhLogin *read_login(RhSignInForm *self)
{
    g_autoptr(GError) error = NULL;
    RhLogin *login = rh_login_new(gtk_editable_get_text(self->server),
                                  gtk_editable_get_text(self->name), &error);

    show_outcome(self, NULL, error);
    return login;
}

static void start(RhSignInForm *self, RhLoginWay way)
{
    RhLogin *login = read_login(self);

    if (!login)
        return;
    gtk_spinner_start(self->spinner);
    update_buttons(self);
    rh_account_sign_in(rh_account(), login, way, gtk_editable_get_text(self->password), self,
                       show_outcome);
}

static void sign_in_cb(RhSignInForm *self)
{
    if (find_gap(self))
        gtk_widget_grab_focus(GTK_WIDGET(find_gap(self)));
    else if (!gtk_spinner_get_spinning(self->spinner))
        start(self, RH_LOGIN_EXISTING);
}

static void register_confirmed(gpointer self)
{
    start(self, RH_LOGIN_REGISTER);
}

static void register_cb(RhSignInForm *self)
{
    g_autoptr(RhLogin) login = read_login(self);

    if (login)
        rh_repeat_dialog_show(GTK_WIDGET(self), gtk_editable_get_text(self->password),
                              register_confirmed);
}

static GtkEditable *add_field(RhSignInForm *self, GtkWidget *list, GType type, const char *title,
                              const char *text)
{
    GtkWidget *row = g_object_new(type, "title", title, "text", text ? text : "", NULL);

    gtk_list_box_append(GTK_LIST_BOX(list), row);
    g_signal_connect_object(row, "changed", G_CALLBACK(update_buttons), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(row, "entry-activated", G_CALLBACK(sign_in_cb), self,
                            G_CONNECT_SWAPPED);
    return GTK_EDITABLE(row);
}

static GtkWidget *add_button(RhSignInForm *self, const char *label, GCallback clicked)
{
    GtkWidget *button = gtk_button_new_with_label(label);

    g_signal_connect_object(button, "clicked", clicked, self, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(self->buttons), button);
    return button;
}

static void rh_sign_in_form_class_init(RhSignInFormClass *klass)
{
}

static void rh_sign_in_form_init(RhSignInForm *self)
{
    const RhAccountStatus status = rh_account_get_status(rh_account());
    GtkBox *box = GTK_BOX(self);
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_END, NULL);

    gtk_widget_add_css_class(list, "boxed-list");
    self->server = add_field(self, list, ADW_TYPE_ENTRY_ROW, _("Server"), status.address);
    self->name = add_field(self, list, ADW_TYPE_ENTRY_ROW, _("Name"), status.name);
    self->password = add_field(self, list, ADW_TYPE_PASSWORD_ENTRY_ROW, _("Password"), NULL);
    rh_password_field_guard(GTK_WIDGET(self->password));
    self->trouble = GTK_LABEL(rh_label_new(NULL, "note tone-warning"));
    self->spinner = GTK_SPINNER(gtk_spinner_new());
    self->buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    add_button(self, _("Create Account…"), G_CALLBACK(register_cb));
    gtk_widget_add_css_class(add_button(self, _("Sign In"), G_CALLBACK(sign_in_cb)),
                             "suggested-action");
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(self->spinner));
    gtk_box_append(GTK_BOX(line), self->buttons);

    gtk_box_append(box, rh_label_new(_("Take Your Games Along"), "heading"));
    gtk_box_append(box,
                   rh_label_new(_("An account keeps your statistics, achievements and saved "
                                  "games the same on all your computers. Signing in sends those "
                                  "on this one to the server."),
                                "dim-label"));
    gtk_box_append(box, list);
    gtk_box_append(box, GTK_WIDGET(self->trouble));
    gtk_box_append(box, line);
    gtk_box_append(box, rh_label_new(_("Anyone can run a server. Ask for its address, such as "
                                       "games.example.org, or start roundhouse-server yourself."),
                                     "caption dim-label"));
    rh_label_show(self->trouble, status.trouble);
    update_buttons(self);
}
