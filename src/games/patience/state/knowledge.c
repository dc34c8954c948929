#include "games/patience/state/knowledge.h"

#include "games/patience/state/events.h"

#include <string.h>

int rh_pt_count_unseen(const RhPtState *state)
{
    int count = 0;

    for (int place = 0; place < state->rules->place_count; place++)
        count += rh_pt_unseen(state, place);
    return count;
}

gboolean rh_pt_knows_all(const RhPtState *state)
{
    return rh_pt_count_unseen(state) == 0 &&
           (state->rules->redeal != RH_PT_REDEAL_SHUFFLE ||
            state->position.redeals == state->rules->most_redeals);
}

gboolean rh_pt_shows_unknown(const RhPtRules *rules, const RhPtPosition *position)
{
    for (int place = 0; place < rules->place_count; place++) {
        if (memchr(rh_pt_cards(position, place) + position->down[place], RH_PT_UNKNOWN,
                   (gsize)rh_pt_face_up(position, place)))
            return TRUE;
    }
    return FALSE;
}

RhPtState rh_pt_seen(const RhPtState *state)
{
    RhPtState view = *state;

    view.is_view = TRUE;
    view.position.key = 0;
    for (int place = 0; place < view.rules->place_count; place++)
        memset(view.position.cards + view.position.starts[place], RH_PT_UNKNOWN,
               (gsize)rh_pt_unseen(state, place));
    return view;
}

void rh_pt_conceal(RhState *state, int viewer)
{
    *(RhPtState *)state = rh_pt_seen(rh_pt_state(state));
}

void rh_pt_redact(const RhState *before, int viewer, RhEvent *event)
{
    const RhPtRules *rules = rh_pt_state(before)->rules;
    RhPtEvent *own = (RhPtEvent *)event;
    RhPtDeal deal = {0};
    RhPtPosition position;

    if (own->type != RH_PT_EVENT_DEAL)
        return;
    for (int i = 0; i < RH_PT_MOST_CARDS; i++)
        deal.cards[i] = own->cards[i] == RH_UNKNOWN ? RH_PT_UNKNOWN : (RhPtCard)own->cards[i];
    memcpy(deal.sizes, own->sizes, sizeof deal.sizes);
    if (!rh_pt_position_lay_out(rules, &position, &deal)) {
        memset(own->cards, RH_UNKNOWN, own->card_count);
        return;
    }
    for (int place = 0; place < rules->place_count; place++)
        memset(own->cards + position.starts[place], RH_UNKNOWN, position.down[place]);
}

void rh_pt_sample(RhState *view, RhRng *rng)
{
    RhPtState *state = (RhPtState *)view;
    const RhPtRules *rules = state->rules;
    RhPtPosition *position = &state->position;
    guint8 left[RH_PT_UNKNOWN + 1] = {0};
    RhPtCard unseen[RH_PT_MOST_CARDS];
    guint count = 0;

    state->is_view = FALSE;
    if (state->phase == RH_PT_PHASE_UNDEALT)
        return;
    memcpy(left, rules->copies, sizeof rules->copies);
    for (int i = 0; i < rules->card_count; i++)
        left[position->cards[i]]--;
    for (int card = 0; card < RH_PT_DECK; count += left[card++])
        memset(unseen + count, card, left[card]);
    rh_rng_shuffle(rng, unseen, count);
    for (int i = 0; i < rules->card_count; i++) {
        if (position->cards[i] == RH_PT_UNKNOWN)
            position->cards[i] = unseen[--count];
    }
    for (int i = 0; rules->redeal == RH_PT_REDEAL_SHUFFLE && i < 2; i++)
        position->key = position->key << 32 | rh_rng_next(rng);
}
