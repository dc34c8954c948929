#include "review/tutoring.h"

#include "review/turns.h"

void rh_tutoring_list_aims(const RhLine *line, const RhFinding *finding, const RhActions *wrong,
                           const RhActions *attempt, RhTurnAims *aims)
{
    const RhTutor *tutor = line->setup->game->evaluator->tutor;

    *aims = (RhTurnAims){0};
    if (!tutor)
        return;

    g_autoptr(RhState) start = rh_line_state_at(line, finding->first_event);

    tutor->list_aims(start, &(RhExercise){wrong, &finding->better, attempt}, aims);
}

const RhTurnAim *rh_tutoring_open_aim(const RhTurnAims *aims)
{
    for (guint i = 0; i < aims->len; i++) {
        if (!aims->items[i].met)
            return &aims->items[i];
    }
    return NULL;
}

/* FALSE if the attempt has an action that `rest` lacks. */
static gboolean strike_off(const RhActions *attempt, RhActions *rest)
{
    for (guint i = 0; i < attempt->len; i++) {
        guint place = 0;

        while (place < rest->len && !rh_action_equal(&rest->items[place], &attempt->items[i]))
            place++;
        if (place == rest->len)
            return FALSE;
        rest->len--;
        memmove(&rest->items[place], &rest->items[place + 1],
                (rest->len - place) * sizeof(RhAction));
    }
    return TRUE;
}

/* Whether the better turn's actions still do its work when `attempt` comes before the `rest`. */
static gboolean comes_to_the_same(const RhLine *line, const RhFinding *finding,
                                  const RhActions *attempt, const RhActions *rest)
{
    g_autoptr(RhState) state = rh_line_state_at(line, finding->first_event);
    g_auto(RhActions) whole = {0};
    RhTurnAims aims;

    rh_actions_extend(&whole, attempt);
    rh_actions_extend(&whole, rest);
    if (rh_review_shared_start(&whole, &finding->better) == whole.len)
        return TRUE;
    if (rh_review_play(line->setup->game, state, &whole, NULL) < whole.len)
        return FALSE;
    rh_tutoring_list_aims(line, finding, &finding->played, &whole, &aims);
    return aims.len > 0 && !rh_tutoring_open_aim(&aims);
}

gboolean rh_tutoring_next_step(const RhLine *line, const RhFinding *finding,
                               const RhActions *attempt, RhActions *step, RhRemark *words)
{
    const RhGame *game = line->setup->game;
    g_auto(RhActions) rest = {0};

    rh_actions_extend(&rest, &finding->better);
    if (!game->evaluator->tutor || !strike_off(attempt, &rest) || rest.len == 0 ||
        !comes_to_the_same(line, finding, attempt, &rest))
        return FALSE;

    g_autoptr(RhState) state = rh_line_state_at(line, finding->first_event);

    rh_review_play(game, state, attempt, NULL);

    g_autoptr(RhState) view = rh_game_view(game, state, finding->seat);

    rest.len = game->evaluator->tutor->tell_step(view, &rest, words);
    rh_actions_extend(step, &rest);
    return TRUE;
}
