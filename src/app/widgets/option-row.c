#include "app/widgets/option-row.h"

#include "app/widgets/helpers.h"
#include "engine/language.h"

typedef struct {
    RhOptions *options;
    int index;
    void (*changed)(gpointer owner);
    gpointer owner;
} Binding;

static void store(const Binding *binding, int number)
{
    binding->options->values[binding->index].number = number;
    binding->options->values[binding->index].given = TRUE;
    binding->changed(binding->owner);
}

static void spun_cb(Binding *binding, GtkSpinButton *spin)
{
    store(binding, gtk_spin_button_get_value_as_int(spin));
}

static void switched_cb(Binding *binding, GParamSpec *property, GtkSwitch *toggle)
{
    store(binding, gtk_switch_get_active(toggle));
}

static void chosen_cb(Binding *binding, GParamSpec *property, AdwComboRow *row)
{
    store(binding, (int)adw_combo_row_get_selected(row));
}

static gboolean is_pair(const RhChoice *choices, const char *first, const char *second)
{
    return g_str_equal(choices[0].word, first) && g_strcmp0(choices[1].word, second) == 0 &&
           !choices[2].word;
}

static gboolean is_switch(const RhOption *option)
{
    return option->kind == RH_OPTION_CHOICE &&
           (is_pair(option->choices, "off", "on") || is_pair(option->choices, "no", "yes"));
}

static const char *choice_name(const RhChoice *choice)
{
    return choice->label ? _(choice->label) : choice->word;
}

AdwComboRow *rh_choice_row_new(const char *title, const char *help, GtkStringList *names,
                               guint selected)
{
    return g_object_new(ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "title", title, "subtitle",
                        help ? help : "", "model", names, "selected", selected, NULL);
}

static GtkWidget *row_with_control(const RhOption *option, GtkWidget *control)
{
    AdwActionRow *row = rh_action_row_new(_(option->label), option->help ? _(option->help) : NULL);

    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(row, control);
    adw_action_row_set_activatable_widget(row, control);
    return GTK_WIDGET(row);
}

GtkWidget *rh_option_row_new(RhOptions *options, int index, void (*changed)(gpointer owner),
                             gpointer owner)
{
    const RhOption *option = &options->table[index];
    const int value = options->values[index].number;
    Binding *binding = g_new(Binding, 1);
    GtkWidget *row = NULL;

    *binding = (Binding){options, index, changed, owner};
    if (option->kind == RH_OPTION_NUMBER) {
        GtkWidget *spin = gtk_spin_button_new_with_range(option->min, option->max, 1);

        gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
        g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(spun_cb), binding);
        row = row_with_control(option, spin);
    } else if (is_switch(option)) {
        GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "active", value != 0, NULL);

        g_signal_connect_swapped(toggle, "notify::active", G_CALLBACK(switched_cb), binding);
        row = row_with_control(option, toggle);
    } else {
        g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);

        for (const RhChoice *choice = option->choices; choice->word; choice++)
            gtk_string_list_append(names, choice_name(choice));
        row = GTK_WIDGET(rh_choice_row_new(_(option->label), option->help ? _(option->help) : NULL,
                                           names, value));
        g_signal_connect_swapped(row, "notify::selected", G_CALLBACK(chosen_cb), binding);
    }
    g_object_set_data_full(G_OBJECT(row), "rh-binding", binding, g_free);
    return row;
}
