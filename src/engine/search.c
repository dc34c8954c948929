#include "engine/search.h"

static void clear_problem(gpointer data)
{
    RhProblem *problem = data;

    g_free(problem->id);
    g_clear_pointer(&problem->content, json_node_unref);
    g_free(problem->fault);
}

GArray *rh_problems_new(void)
{
    GArray *problems = g_array_new(FALSE, TRUE, sizeof(RhProblem));

    g_array_set_clear_func(problems, clear_problem);
    return problems;
}
