#include "games/wizard/bots/hint.h"

#include "engine/language.h"
#include "games/wizard/bots/planner.h"
#include "games/wizard/check.h"

#include <math.h>

/* Enough for a chance to be right within about three points; and odd, so that two chances are never
 * both rounded up from a half. */
enum { DEALS = 999 };

/* Among more bids than this, those that are hardly ever made are left out. */
enum { ALWAYS_LISTED = 5, LEAST_PERCENT_LISTED = 3 };

static int percent(const RhWzProspect *prospect)
{
    return (int)lround(100 * prospect->made);
}

static void list_chances(const RhWzProspect *bids, guint count, GString *text)
{
    g_autoptr(GString) list = g_string_new(NULL);

    for (guint i = 0; i < count; i++) {
        g_autofree char *item =
            /* Translators: a bid, and the chance of making it. The spaces do not break. */
            g_strdup_printf(_("%1$d → %2$d%%"), bids[i].action.arg[0], percent(&bids[i]));

        if (count <= ALWAYS_LISTED || percent(&bids[i]) >= LEAST_PERCENT_LISTED)
            rh_text_append_item(list, item);
    }
    g_string_append_printf(text, _("Your chance of making each bid: %s."), list->str);
}

/* All are weighed on the same deals, so that the advice and the chances agree. */
static RhAction advise_bid(const RhWzState *view, RhSearch *search, RhRemark *reason)
{
    RhWzProspect bids[RH_WZ_MAX_ROUNDS + 1] = {0};
    const RhWzProspect *best = bids;
    g_auto(RhActions) legal = {0};
    g_autoptr(GString) text = g_string_new(NULL);

    rh_wz_legal((const RhState *)view, &legal);
    for (guint i = 0; i < legal.len; i++)
        bids[i].action = legal.items[i];
    rh_wz_weigh(view, bids, legal.len, DEALS, &search->rng);
    for (const RhWzProspect *each = bids; each < bids + legal.len; each++)
        best = each->points > best->points ? each : best;
    list_chances(bids, legal.len, text);
    g_string_append_c(text, ' ');
    g_string_append_printf(text, _("A bid of %1$d scores most on average, with %2$+.0f."),
                           best->action.arg[0], best->points);
    RH_FORMAT(reason->title, _("Bid %d"), best->action.arg[0]);
    RH_FORMAT(reason->detail, "%s", text->str);
    return best->action;
}

static const char *purpose_of(const RhWzRound *round, int card)
{
    const int seat = rh_wz_next_to_play(round);
    const gboolean wanting = round->taken[seat] < round->bids[seat];

    if (!rh_wz_takes_over(round, card))
        return wanting ? _("It lets this trick go, and keeps your better cards.")
                       : _("It cannot win, and you want no more tricks.");
    if (round->count == round->seats - 1 || card == RH_WZ_WIZARD)
        return _("It takes this trick.");
    return wanting ? _("You still need tricks, and this leaves you the best chance of them.")
                   : _("You want no more tricks, and this risks least.");
}

static RhAction advise_card_or_suit(const RhWzState *view, RhSearch *search, RhRemark *reason)
{
    RhWzProspect best = rh_wz_find_best(view, search);
    const int value = best.action.arg[0];

    /* Afresh, since the best of several has had some luck. */
    rh_wz_weigh(view, &best, 1, DEALS, &search->rng);

    g_autofree char *odds =
        g_strdup_printf(_("Your chance of making your bid is then %d%%."), percent(&best));

    if (best.action.verb == RH_WZ_DO_TRUMP) {
        RH_FORMAT(reason->title, _("Name %s as trump"), rh_wz_suit_name(value));
        RH_FORMAT(reason->detail, "%s", odds);
    } else {
        RH_FORMAT(reason->title, C_("card", "Play %s"), rh_wz_card_name(value).text);
        RH_FORMAT(reason->detail, "%s %s", purpose_of(&view->round, value), odds);
    }
    return best.action;
}

void rh_wz_advise(const RhState *view, RhSearch *search, RhActions *plan, RhRemark *reason)
{
    const RhWzState *state = rh_wz_state(view);
    const RhAction action = state->phase == RH_WZ_PHASE_BID
                                ? advise_bid(state, search, reason)
                                : advise_card_or_suit(state, search, reason);

    rh_actions_add(plan, action);
    rh_wz_point_at_action(state, &action, reason);
}
