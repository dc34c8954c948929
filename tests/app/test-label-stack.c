/* GTK's warnings about sizes are fatal here, and differ from one version to the next. */
#include "app/rig.h"
#include "app/widgets/helpers.h"
#include "app/widgets/label-stack.h"
#include "support/support.h"

static GtkWidget *new_sentence(GRand *chooser, const char *style)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (int words = g_rand_int_range(chooser, 1, 16); words > 0; words--) {
        for (int letters = g_rand_int_range(chooser, 1, 14); letters > 0; letters--)
            g_string_append_c(text, (char)g_rand_int_range(chooser, 'a', 'z' + 1));
        g_string_append(text, words > 1 ? " " : ".");
    }
    return rh_label_new(text->str, style);
}

static int least(GtkWidget *widget, GtkOrientation orientation, int for_size)
{
    int size = 0;

    gtk_widget_measure(widget, orientation, for_size, &size, NULL, NULL, NULL);
    return size;
}

static void test_a_row_measures_any_words(void)
{
    enum { SPACING = 2 };
    g_autoptr(GRand) chooser = g_rand_new_with_seed(1);

    for (int round = 0; round < rh_test_rounds(60, 2000); round++) {
        g_autoptr(GtkWidget) row = g_object_ref_sink(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
        GtkWidget *upper = new_sentence(chooser, "heading"), *lower = new_sentence(chooser, NULL);
        GtkWidget *stack = rh_label_stack_new(upper, lower, SPACING);

        gtk_box_append(GTK_BOX(row), stack);
        for (int width = least(row, GTK_ORIENTATION_HORIZONTAL, -1); width < 900; width *= 2) {
            const int height = least(upper, GTK_ORIENTATION_VERTICAL, width) + SPACING +
                               least(lower, GTK_ORIENTATION_VERTICAL, width);

            g_assert_cmpint(least(row, GTK_ORIENTATION_VERTICAL, width), ==, height);

            const int enough = least(stack, GTK_ORIENTATION_HORIZONTAL, height);

            g_assert_cmpint(least(stack, GTK_ORIENTATION_VERTICAL, enough), <=, height);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_rig_start();
    g_test_add_func("/label-stack/row", test_a_row_measures_any_words);
    return g_test_run();
}
