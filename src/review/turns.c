#include "review/turns.h"

#include "engine/language.h"
#include "review/review.h"

#include <math.h>

/* Every outlook has the same generator, so that the graph shows the play and not the sampling. */
#define OUTLOOK_PURPOSE (G_GUINT64_CONSTANT(0x5e1) << 32)
#define RIVAL_PURPOSE (G_GUINT64_CONSTANT(0x5e2) << 32)
#define FIRST_TURN_PURPOSE (G_GUINT64_CONSTANT(0x5e3) << 32)

/* How many futures two lines are compared over, if the game has no judge of its own. */
enum { FUTURES = 24 };

gboolean rh_review_turn_is_over(const RhGame *game, const RhState *state, int seat)
{
    const RhEvaluator *evaluator = game->evaluator;

    return game->to_act(state) != seat || !evaluator->starts_turn || evaluator->starts_turn(state);
}

static void clear_turn(gpointer turn)
{
    g_free(((RhTurn *)turn)->state);
}

GArray *rh_review_split_turns(const RhLine *line)
{
    const RhGame *game = line->setup->game;
    g_autoptr(RhState) state = rh_setup_blank(line->setup);
    GArray *turns = g_array_new(FALSE, FALSE, sizeof(RhTurn));
    RhTurn *current = NULL;
    guint position = 0;

    g_array_set_clear_func(turns, clear_turn);
    for (guint number = 1; number <= line->action_count + 1; number++) {
        const RhPlayedAction *record = number <= line->action_count ? &line->actions[number] : NULL;

        while (position < (record ? record->first_event : line->events->len))
            game->fold(state, rh_events_get(line->events, position++));
        if (!record || !current || rh_review_turn_is_over(game, state, current->seat)) {
            const RhTurn turn = {record ? record->seat : RH_NO_SEAT, number, 0, position,
                                 rh_game_copy_state(game, state)};

            g_array_append_val(turns, turn);
            current = &g_array_index(turns, RhTurn, turns->len - 1);
        }
        current->action_count += record != NULL;
    }
    return turns;
}

void rh_review_list_actions(const RhLine *line, const RhTurn *turn, guint count, RhActions *actions)
{
    for (guint i = 0; i < count; i++)
        rh_actions_add(actions, line->actions[turn->action + i].action);
}

gboolean rh_review_turn_had_choice(const RhLine *line, const RhTurn *turn)
{
    const RhGame *game = line->setup->game;
    g_autoptr(RhState) state = rh_game_copy_state(game, turn->state);
    g_auto(RhActions) legal = {0};

    for (guint i = 0; i < turn->action_count; i++) {
        if (legal.len < 2) {
            legal.len = 0;
            game->legal(state, &legal);
        }
        if (!rh_game_play(game, state, &line->actions[turn->action + i].action, NULL, NULL))
            return FALSE;
    }
    return legal.len > 1;
}

guint rh_review_play(const RhGame *game, RhState *state, const RhActions *actions,
                     GStrvBuilder *texts)
{
    guint count = 0;

    for (; count < actions->len && game->check(state, &actions->items[count], NULL); count++) {
        if (texts) {
            g_autofree char *text = rh_game_format_action(game, state, &actions->items[count]);

            g_strv_builder_add(texts, text);
        }
        game->apply(state, &actions->items[count], NULL);
        game->advance(state, NULL);
    }
    return count;
}

static RhState *view_for_evaluator(const RhGame *game, const RhState *state, int seat)
{
    return rh_game_view(game, state, game->evaluator->sees_all ? RH_ALL_SEEING : seat);
}

double rh_review_evaluate(const RhSetup *setup, const RhState *state, int seat, RhSearch *search)
{
    g_autoptr(RhState) view = view_for_evaluator(setup->game, state, seat);

    search->rng = rh_rng_derived(setup->seed, OUTLOOK_PURPOSE);
    return setup->game->evaluator->evaluate(view, seat, search, NULL);
}

/* A line that used a card which this future lacks stops there, and gets the benefit of the doubt.
 */
static double outlook_after(const RhGame *game, const RhState *future, const RhActions *line,
                            RhSearch search)
{
    const int seat = game->to_act(future);
    g_autoptr(RhState) state = rh_game_copy_state(game, future);

    rh_review_play(game, state, line, NULL);

    g_autoptr(RhState) view = view_for_evaluator(game, state, seat);

    return game->evaluator->evaluate(view, seat, &search, NULL);
}

static void explain(const RhGame *game, const RhState *view, double played_outlook,
                    RhJudgement *judgement)
{
    const RhEvaluator *evaluator = game->evaluator;
    g_autoptr(RhState) state = rh_game_copy_state(game, view);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *worse = rh_outlook_format(evaluator, played_outlook);
    g_autofree char *better = rh_outlook_format(evaluator, played_outlook + judgement->cost);

    rh_review_play(game, state, &judgement->better, builder);

    g_auto(GStrv) texts = g_strv_builder_end(builder);
    g_autofree char *line = g_strjoinv("; ", texts);

    judgement->reason.tone = RH_TONE_BAD;
    RH_FORMAT(judgement->reason.title, _("“%s” was better"), line);
    /* Translators: the first is what the outlook measures, such as “Expected final score”. */
    RH_FORMAT(judgement->reason.detail, _("%1$s: about %2$s that way, and %3$s as played."),
              _(evaluator->label), better, worse);
}

static guint shared_start(const RhActions *a, const RhActions *b)
{
    guint count = 0;

    while (count < MIN(a->len, b->len) && rh_action_equal(&a->items[count], &b->items[count]))
        count++;
    return count;
}

/* For a game that supplies only `evaluate`. The futures are drawn after the best line is chosen,
 * so whatever luck it had in being chosen is not counted. */
static void judge_by_outlook(const RhGame *game, const RhState *view, const RhActions *played,
                             RhSearch *search, RhJudgement *judgement)
{
    g_autoptr(RhState) future = rh_game_copy_state(game, view);
    const int count = game->evaluator->sees_all ? 1 : FUTURES;
    double as_played = 0, sum = 0, squares = 0;

    game->evaluator->evaluate(view, game->to_act(view), search, &judgement->better);
    if (judgement->better.len == 0 || shared_start(played, &judgement->better) == played->len)
        return;
    for (int i = 0; i < count && !rh_search_stopped(search); i++) {
        RhSearch shared = *search;

        shared.rng = rh_rng_derived(rh_rng_next(&search->rng), 0);
        memcpy(future, view, game->state_size);
        if (!game->evaluator->sees_all)
            game->sample(future, &search->rng);

        const double own = outlook_after(game, future, played, shared);
        const double gap = outlook_after(game, future, &judgement->better, shared) - own;

        as_played += own;
        sum += gap;
        squares += gap * gap;
    }
    judgement->cost = fmax(0, sum / count);
    if (count > 1)
        judgement->noise = sqrt(fmax(0, squares - sum * sum / count) / (count - 1) / count);
    explain(game, future, as_played / count, judgement);
}

void rh_review_judge(const RhSetup *setup, const RhTurn *turn, const RhActions *played,
                     RhSearch *search, RhJudgement *judgement)
{
    const RhGame *game = setup->game;
    g_autoptr(RhState) view = view_for_evaluator(game, turn->state, turn->seat);
    g_autoptr(RhState) state = rh_game_copy_state(game, turn->state);
    RhActions *better = &judgement->better;

    search->rng = rh_rng_derived(setup->seed, FIRST_TURN_PURPOSE + turn->action);
    if (game->evaluator->judge)
        game->evaluator->judge(view, played, search, judgement);
    else
        judge_by_outlook(game, view, played, search, judgement);
    better->len = rh_review_play(game, state, better, NULL);
    if (better->len == 0 || shared_start(played, better) == played->len)
        judgement->cost = 0;
}

const RhBot *rh_review_rival(const RhGame *game)
{
    const RhBot *const *bot = game->bots;

    while (bot[1])
        bot++;
    return *bot;
}

RhOutcome rh_review_play_rival(const RhSetup *setup, RhSearch *search)
{
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    const RhBot *bots[RH_MAX_SEATS];

    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        bots[seat] = rh_review_rival(setup->game);
    search->rng = rh_rng_derived(setup->seed, RIVAL_PURPOSE);
    rh_bots_play_out(setup->game, bots, state, search);
    return rh_game_outcome(setup->game, state);
}

static char *make_headline(const RhGame *game, const RhFinding *finding)
{
    static const char *const grades[] = {
        [RH_GRADE_INACCURACY] = N_("Inaccuracy"),
        [RH_GRADE_MISTAKE] = N_("Mistake"),
        [RH_GRADE_BLUNDER] = N_("Blunder"),
    };
    const char *grade =
        finding->hindsight ? _("Only clear in hindsight") : _(grades[finding->grade]);
    g_autofree char *change = rh_outlook_format_change(game->evaluator, -finding->cost);

    if (!game->evaluator->chance)
        /* Translators: as in “Mistake: about −7 Revenue”. */
        return g_strdup_printf(_("%1$s: about %2$s %3$s"), grade, change,
                               _(game->wording->score_label));
    if (finding->cost >= 1)
        return g_strdup_printf(_("%s: this lost the game"), grade);
    /* Translators: as in “Mistake: about −30% on the chance of winning”. */
    return g_strdup_printf(_("%1$s: about %2$s on the chance of winning"), grade, change);
}

/* Copies a line without its first `skipped` actions, which have led to `state`. */
static GStrv copy_tail(const RhGame *game, const RhState *state, const RhActions *line,
                       guint skipped, RhActions *tail)
{
    g_autoptr(RhState) copy = rh_game_copy_state(game, state);
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();

    for (guint i = skipped; i < line->len; i++)
        rh_actions_add(tail, line->items[i]);
    rh_review_play(game, copy, tail, texts);
    return g_strv_builder_end(texts);
}

RhFinding *rh_finding_new(const RhLine *line, const RhTurn *turn, const RhJudgement *judgement)
{
    const RhGame *game = line->setup->game;
    const RhGrade grade = rh_grade_judgement(game->evaluator, judgement);

    if (grade == RH_GRADE_FINE || judgement->better.len == 0)
        return NULL;

    g_auto(RhActions) played = {0};
    g_autoptr(RhState) state = rh_game_copy_state(game, turn->state);

    rh_review_list_actions(line, turn, turn->action_count, &played);

    const guint shared =
        MIN(shared_start(&played, &judgement->better), MIN(played.len, judgement->better.len) - 1);
    const RhPlayedAction *first = &line->actions[turn->action + shared];
    const RhPlayedAction *last = &line->actions[turn->action + turn->action_count - 1];
    RhFinding *finding = g_new(RhFinding, 1);

    rh_review_play(game, state, &(RhActions){.items = played.items, .len = shared}, NULL);
    *finding = (RhFinding){
        .seat = turn->seat,
        .action = first->number,
        .turn_action = turn->action,
        .first_event = first->first_event,
        .event_count = last->first_event + last->event_count - first->first_event,
        .cost = judgement->cost,
        .noise = judgement->noise,
        .grade = grade,
        .hindsight = judgement->hindsight,
        .reason = judgement->reason,
        .moment = rh_game_moment_of(game, state, rh_events_get(line->events, first->first_event)),
    };
    finding->played_texts = copy_tail(game, state, &played, shared, &finding->played);
    finding->better_texts = copy_tail(game, state, &judgement->better, shared, &finding->better);
    finding->headline = make_headline(game, finding);
    return finding;
}

void rh_finding_free(RhFinding *finding)
{
    rh_actions_clear(&finding->played);
    rh_actions_clear(&finding->better);
    g_strfreev(finding->played_texts);
    g_strfreev(finding->better_texts);
    g_free(finding->moment);
    g_free(finding->headline);
    g_free(finding);
}
