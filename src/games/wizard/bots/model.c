#include "games/wizard/bots/model.h"

#include "data/wizard/wizard-resources.h"
#include "engine/language.h"
#include "games/wizard/bots/endgame.h"

enum { BID_REACH = 2 };

RhWzChoices rh_wz_choices(const RhWzRound *round, int banned_bid)
{
    const int bidder = rh_wz_next_to_bid(round);
    RhWzChoices choices = {0};

    if (bidder == RH_NO_SEAT) {
        for (RhWzSet left = rh_wz_playable(round, round->hands[rh_wz_next_to_play(round)]); left;)
            choices.actions[choices.count++] = rh_wz_action(RH_WZ_DO_PLAY, rh_wz_pop(&left));
        return choices;
    }

    const int middle = rh_wz_greedy_bid(round, round->hands[bidder]);

    for (int bid = MAX(middle - BID_REACH, 0); bid <= MIN(middle + BID_REACH, round->number);
         bid++) {
        if (bid != banned_bid)
            choices.actions[choices.count++] = rh_wz_action(RH_WZ_DO_BID, bid);
    }
    return choices;
}

/* Sums are in a fixed order, so that every processor gets the same answer. */
void rh_wz_rate(const RhWzModel *model, const RhWzRound *round, const RhAction *action,
                RhWzRating *rating)
{
    const gboolean bids = action->verb == RH_WZ_DO_BID;
    const RhWzNetwork *network = bids ? &model->bids : &model->cards;
    float sums[RH_WZ_HIDDEN];

    rating->features = (bids ? rh_wz_bid_features : rh_wz_card_features)(round, action->arg[0]);
    memcpy(sums, network->bias, sizeof sums);
    for (int f = 0; f < RH_WZ_FEATURES; f++) {
        const float feature = rating->features.of[f];

#pragma GCC unroll 32
        for (int h = 0; h < RH_WZ_HIDDEN; h++)
            sums[h] += feature * network->in[f][h];
    }
    for (int h = 0; h < RH_WZ_HIDDEN; h++)
        rating->hidden[h] = sums[h] > 0 ? sums[h] : 0;
    rating->value = 0;
    for (int h = 0; h < RH_WZ_HIDDEN; h++)
        rating->value += rating->hidden[h] * network->out[h];
}

static RhAction pick(const RhWzModel *model, const RhWzRound *round, int banned_bid)
{
    const RhWzChoices choices = rh_wz_choices(round, banned_bid);
    RhWzRating rating;
    float most = 0;
    int best = 0;

    for (int i = 0; i < choices.count && choices.count > 1; i++) {
        rh_wz_rate(model, round, &choices.actions[i], &rating);
        if (i == 0 || rating.value > most) {
            most = rating.value;
            best = i;
        }
    }
    return choices.actions[best];
}

RhAction rh_wz_model_choose(const RhWzModel *model, const RhWzState *view)
{
    if (view->phase == RH_WZ_PHASE_TRUMP)
        return rh_wz_action(RH_WZ_DO_TRUMP,
                            rh_wz_greedy_trump(view->round.hands[view->round.dealer]));
    return pick(model, &view->round, rh_wz_banned_bid(view));
}

static int pick_cb(const RhWzRound *round, const void *model)
{
    return pick(model, round, RH_WZ_NO_BID).arg[0];
}

RhWzPolicy rh_wz_model_policy(const RhWzModel *model)
{
    return (RhWzPolicy){pick_cb, pick_cb, model};
}

static gpointer read_shipped(gpointer unused)
{
    g_autoptr(GBytes) bytes =
        g_resource_lookup_data(rh_wz_data_get_resource(), "/roundhouse/wizard/model.json", 0, NULL);
    g_autoptr(GError) error = NULL;
    RhWzModel *model = rh_wz_checkpoint_read(g_bytes_get_data(bytes, NULL), &error);

    g_assert_no_error(error);
    return model;
}

static void plan(const RhState *view, RhSearch *search, RhActions *actions)
{
    static GOnce shipped = G_ONCE_INIT;
    const RhWzModel *model =
        search->checkpoint ? search->checkpoint : g_once(&shipped, read_shipped, NULL);
    const RhWzState *state = rh_wz_state(view);

    rh_actions_add(actions, rh_wz_endgame_amend(state, rh_wz_model_choose(model, state)));
}

static void *read_checkpoint(const char *text, GError **error)
{
    return rh_wz_checkpoint_read(text, error);
}

const RhBot rh_wz_model_bot = {
    .name = "model", .label = N_("Self-Taught"), .plan = plan, .read_checkpoint = read_checkpoint};
