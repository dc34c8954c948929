#include "fixture.h"

#include "games/klondike/wording/words.h"

static const RhKlRules *rules_for(int draw)
{
    static const RhKlRules rules[] = {{.draw = 1}, {.draw = 3}};

    return &rules[draw == 3];
}

static void read_cards(const char *text, RhKlCard *cards, guint8 *count, guint8 *before_slash)
{
    g_auto(GStrv) words = rh_text_words(text);

    for (char **word = words; *word; word++) {
        if (g_str_equal(*word, "/"))
            *before_slash = *count;
        else
            cards[(*count)++] = rh_kl_card_parse(*word);
    }
}

/* A deal that puts the unseen cards where they lie, and the others anywhere. */
static void invent_deal(RhKlState *state)
{
    const RhKlPosition *position = &state->position;
    RhKlCard next = 0;

    memset(state->deal, RH_KL_NO_CARD, RH_KL_CARDS);
    for (int pile = 0; pile < RH_KL_PILES; pile++) {
        g_assert_cmpint(position->piles[pile].down, <=, pile);
        for (int row = 0; row < position->piles[pile].down; row++)
            state->deal[rh_kl_deal_index(pile, row)] = position->piles[pile].cards[row];
    }
    memcpy(state->deal + RH_KL_CARDS - position->talon_count, position->talon,
           position->talon_count);
    for (int i = 0; i < RH_KL_CARDS; i++) {
        while (memchr(state->deal, next, RH_KL_CARDS))
            next++;
        if (state->deal[i] == RH_KL_NO_CARD)
            state->deal[i] = next;
    }
}

RhKlState rh_kl_test_state(int draw, const char *piles, const char *talon)
{
    RhKlState state = {.rules = rules_for(draw), .phase = RH_KL_PHASE_PLAYING};
    RhKlPosition *position = &state.position;
    g_auto(GStrv) texts = g_strsplit(piles, "|", RH_KL_PILES);

    position->draw = draw;
    for (int i = 0; texts[i]; i++)
        read_cards(texts[i], position->piles[i].cards, &position->piles[i].count,
                   &position->piles[i].down);
    read_cards(talon, position->talon, &position->talon_count, &position->waste_count);
    for (int card = 0; card < RH_KL_CARDS; card++) {
        if (rh_kl_position_find(position, card).place == RH_KL_NOWHERE)
            position->foundations[rh_kl_card_suit(card)]++;
    }
    state.talon_seen = position->waste_count;
    state.most_up = rh_kl_cards_up(position);
    invent_deal(&state);
    g_assert_cmpstr(rh_kl_state_audit(&state), ==, NULL);
    return state;
}

RhKlState rh_kl_test_deal(int draw, guint64 seed)
{
    RhKlState state = {0};

    rh_kl_game.blank((const RhRules *)rules_for(draw), STATE(&state));
    rh_kl_game.set_up(STATE(&state), rh_chance_seeded(seed), NULL);
    return state;
}

RhKlState rh_kl_test_view(const RhKlState *state)
{
    RhKlState view = *state;

    rh_kl_game.conceal(STATE(&view), 0);
    return view;
}

void rh_kl_test_play(RhKlState *state, const char *actions)
{
    rh_test_play(&rh_kl_game, STATE(state), actions, NULL);
}

void rh_kl_test_act(RhKlState *state, const RhAction *action)
{
    g_assert_true(rh_game_play(&rh_kl_game, STATE(state), action, NULL, NULL));
}

void rh_kl_test_let_play(RhKlState *state, const char *bot, int actions, RhSearch *search)
{
    g_auto(RhActions) plan = {0};

    while (actions > 0 && state->phase == RH_KL_PHASE_PLAYING) {
        rh_bot_decide(&rh_kl_game, rh_bot_find(&rh_kl_game, bot, NULL), STATE(state), search,
                      &plan);
        if (plan.len == 0)
            return;
        for (guint i = 0; i < plan.len; i++, actions--)
            rh_kl_test_act(state, &plan.items[i]);
    }
}

char *rh_kl_test_format(const RhActions *actions)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < actions->len; i++) {
        g_string_append(text, i ? "; " : "");
        rh_kl_game.format_action(NULL, &actions->items[i], text);
    }
    return g_string_free(text, FALSE);
}

void rh_kl_test_assert_discreet(const RhKlState *state, const RhRemark *remark)
{
    const RhKlPosition seen = rh_kl_state_seen(state);

    for (int card = 0; card < RH_KL_CARDS; card++) {
        if (rh_kl_position_find(&seen, card).place != RH_KL_NOWHERE)
            continue;
        g_assert_null(strstr(remark->title, rh_kl_card_name(card)));
        g_assert_null(strstr(remark->detail, rh_kl_card_name(card)));
        g_assert_null(strstr(remark->pieces, rh_kl_card_text(card)));
    }
}
