#include "app/widgets/level-row.h"

#include "app/widgets/option-row.h"
#include "engine/language.h"

typedef struct {
    GPtrArray *ids;
    RhOptions *options;
    void (*changed)(gpointer owner);
    gpointer owner;
} Binding;

static void free_binding(gpointer data)
{
    g_ptr_array_unref(((Binding *)data)->ids);
    g_free(data);
}

/* An id that is too long is cut, and the game then says what is wrong. */
static void choose(const Binding *binding, guint index)
{
    char id[RH_OPTION_TEXT_SIZE];

    RH_FORMAT(id, "%s", index < binding->ids->len ? (char *)binding->ids->pdata[index] : "");
    rh_options_set(binding->options, RH_OPTION_LEVEL, id, NULL);
}

static void chosen_cb(const Binding *binding, GParamSpec *property, AdwComboRow *row)
{
    choose(binding, adw_combo_row_get_selected(row));
    binding->changed(binding->owner);
}

static void list_levels(const RhGame *game, const char *content, GPtrArray *ids,
                        GtkStringList *names)
{
    g_autoptr(GArray) problems = rh_problems_new();

    if (content)
        game->solver->read_problems(game, content, problems);
    for (guint i = 0; i < problems->len; i++) {
        g_ptr_array_add(ids, g_strdup(g_array_index(problems, RhProblem, i).id));
        gtk_string_list_append(names, g_array_index(problems, RhProblem, i).id);
    }
    for (const RhCourse *course = rh_game_courses(game); !content && course->id; course++) {
        for (const RhLevel *level = course->levels; level->id; level++) {
            g_ptr_array_add(ids, g_strdup(level->id));
            gtk_string_list_take(names, g_strdup_printf("%u. %s", ids->len, _(level->title)));
        }
    }
}

GtkWidget *rh_level_row_new(const RhGame *game, const char *content, const char *last,
                            RhOptions *options, void (*changed)(gpointer owner), gpointer owner)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    Binding *binding = g_new(Binding, 1);
    guint selected = 0;

    *binding = (Binding){g_ptr_array_new_with_free_func(g_free), options, changed, owner};
    list_levels(game, content, binding->ids, names);
    if (last && g_ptr_array_find_with_equal_func(binding->ids, last, g_str_equal, &selected))
        selected = (selected + 1) % binding->ids->len;
    choose(binding, selected);

    AdwComboRow *row = rh_choice_row_new(
        _(options->table[rh_options_find(options, RH_OPTION_LEVEL)].label), NULL, names, selected);

    g_signal_connect_swapped(row, "notify::selected", G_CALLBACK(chosen_cb), binding);
    g_object_set_data_full(G_OBJECT(row), "rh-binding", binding, free_binding);
    return GTK_WIDGET(row);
}
