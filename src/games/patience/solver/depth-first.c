#include "games/patience/solver/depth-first.h"

#include "games/patience/solver/table.h"

#include <string.h>

enum {
    MOST_STACK_BYTES = 24 << 20,
    /* A longer line would take too long to shorten into something like play. */
    LONGEST_WIN = 2000,
};

/* A board on the way from the first. The model's board follows it. */
typedef struct {
    RhPtMove move;        /* that led here */
    guint32 first_choice; /* those from here up are its own, the cheapest last */
    guint32 parts;
    guint32 unused;
} Frame;

typedef struct {
    RhPtModel *model;
    GArray *frames;
    GArray *choices;
    gsize stride;
} Stack;

static Frame *frame_at(const Stack *stack, guint depth)
{
    return (Frame *)(stack->frames->data + depth * stack->stride);
}

static int list_choices(Stack *stack, Frame *frame)
{
    RhPtChoice choices[RH_PT_MOST_MOVES];
    const int count = stack->model->list(stack->model, frame + 1, frame->move, choices);

    for (int i = 1; i < count; i++) {
        const RhPtChoice choice = choices[i];
        int at = i;

        for (; at > 0 && choices[at - 1].cost < choice.cost; at--)
            choices[at] = choices[at - 1];
        choices[at] = choice;
    }
    frame->first_choice = stack->choices->len;
    frame->parts = stack->model->parts;
    g_array_append_vals(stack->choices, choices, (guint)count);
    return count;
}

static void trace(const Stack *stack, guint depth, RhPtLine *line)
{
    RhPtModel *model = stack->model;
    void *board = frame_at(stack, 0) + 1;

    model->record = line;
    model->start(model, board);
    for (guint i = 1; i <= depth; i++)
        model->play(model, board, frame_at(stack, i)->move);
    model->record = NULL;
}

RhVerdict rh_pt_depth_first(RhPtModel *model, RhPtEffort *effort, RhPtLine *line)
{
    const gsize stride = sizeof(Frame) + model->board_size;
    g_autoptr(GArray) frames = g_array_new(FALSE, TRUE, (guint)stride);
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(RhPtChoice));
    g_auto(RhPtTable) table = rh_pt_table_new(0);
    Stack stack = {model, g_array_set_size(frames, 1), choices, stride};
    guint depth = 0;

    for (guint64 key = model->start(model, frame_at(&stack, 0) + 1); key != RH_PT_WON_KEY;) {
        if (rh_pt_table_visit(&table, key, 0)) {
            const guint count = (guint)list_choices(&stack, frame_at(&stack, depth++));

            if (!rh_pt_spend(effort, 1 + model->choice_nodes * count) || table.room == 0 ||
                depth * stride + choices->len * sizeof(RhPtChoice) +
                        model->parts * model->part_size >
                    MOST_STACK_BYTES)
                return RH_VERDICT_UNKNOWN;
            if (depth == frames->len)
                g_array_set_size(frames, depth + 1);
        }
        while (depth > 0 && frame_at(&stack, depth - 1)->first_choice == choices->len)
            depth--;
        if (depth == 0)
            return RH_VERDICT_UNWINNABLE;

        Frame *frame = memcpy(frame_at(&stack, depth), frame_at(&stack, depth - 1), stride);

        frame->move = g_array_index(choices, RhPtChoice, choices->len - 1).move;
        g_array_set_size(choices, choices->len - 1);
        model->parts = frame->parts;
        key = model->play(model, frame + 1, frame->move);
    }
    if (depth > LONGEST_WIN)
        return RH_VERDICT_UNKNOWN;
    trace(&stack, depth, line);
    return RH_VERDICT_WINNABLE;
}
