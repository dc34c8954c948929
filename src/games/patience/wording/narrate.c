#include "engine/language.h"
#include "engine/text.h"
#include "games/patience/rules/score.h"
#include "games/patience/state/events.h"
#include "games/patience/state/places.h"
#include "games/patience/wording/telling.h"
#include "games/patience/wording/words.h"

enum { NOTABLE_STREAK = 3 };

static void tell_deal(const RhPtState *after, RhRemark *remark)
{
    RH_FORMAT(remark->title, "%s", _("The cards are dealt"));
    if (after->rules->base != RH_PT_BASE_FIXED && rh_pt_builds_foundations(after->rules))
        /* Translators: %s is a rank, such as 7 or Q. */
        rh_pt_remark_add(remark, _("The foundations start from %s."),
                         rh_pt_rank_name(after->position.base));
}

static void tell_move(const RhPtState *before, RhPtMove move, RhRemark *remark)
{
    const RhPtRules *rules = before->rules;
    const char *name = rh_pt_card_name(rh_pt_move_card(&before->position, move));
    const RhPtCard under = rh_pt_top(&before->position, move.to);
    const RhPtRole role = rh_pt_role(rules, move.to);
    const int number = rh_pt_place_number(rules, move.to);
    const int others = move.count - 1;

    if (role == RH_PT_FOUNDATION)
        remark->tone = RH_TONE_GOOD;
    if (role == RH_PT_CELL)
        RH_FORMAT(remark->title, _("The %s goes to a free cell"), name);
    else if (role == RH_PT_FOUNDATION &&
             (rules->goal != RH_PT_GOAL_CHAIN || under == RH_PT_NO_CARD))
        RH_FORMAT(remark->title, _("The %s goes up to its foundation"), name);
    else if (rules->goal == RH_PT_GOAL_ROWS)
        RH_FORMAT(remark->title, _("The %1$s fills a gap in row %2$d"), name,
                  move.to / rules->ranks + 1);
    else if (under == RH_PT_NO_CARD && others > 0)
        RH_FORMAT(remark->title,
                  ngettext("The %1$s takes %2$d card with it to empty pile %3$d",
                           "The %1$s takes %2$d cards with it to empty pile %3$d", others),
                  name, others, number);
    else if (under == RH_PT_NO_CARD)
        RH_FORMAT(remark->title, _("The %1$s fills empty pile %2$d"), name, number);
    else if (others > 0)
        RH_FORMAT(remark->title,
                  ngettext("The %1$s takes %2$d card with it on to the %3$s",
                           "The %1$s takes %2$d cards with it on to the %3$s", others),
                  name, others, rh_pt_card_name(under));
    else if (rh_pt_role(rules, move.from) == RH_PT_FOUNDATION)
        RH_FORMAT(remark->title, _("The %1$s comes back down on to the %2$s"), name,
                  rh_pt_card_name(under));
    else
        RH_FORMAT(remark->title, _("The %1$s moves on to the %2$s"), name, rh_pt_card_name(under));
}

static void tell_removal(const RhPtEvent *event, RhRemark *remark)
{
    remark->tone = RH_TONE_GOOD;
    if (event->other == RH_UNKNOWN)
        RH_FORMAT(remark->title, _("The %s is removed"), rh_pt_card_name((RhPtCard)event->card));
    else
        RH_FORMAT(remark->title, _("The %1$s and the %2$s are removed"),
                  rh_pt_card_name((RhPtCard)event->card), rh_pt_card_name((RhPtCard)event->other));
}

static void tell_draw(const RhPtState *before, const RhPtState *after, RhRemark *remark)
{
    const RhPtRules *rules = before->rules;
    const int stock = rh_pt_first(rules, RH_PT_STOCK);
    const int left = rh_pt_size(&after->position, stock);
    const int count = rh_pt_size(&before->position, stock) - left;
    g_autoptr(GString) cards = g_string_new(NULL);

    for (int place = 0; place < rules->place_count; place++) {
        for (int i = rh_pt_size(&before->position, place); i < rh_pt_size(&after->position, place);
             i++) {
            rh_text_append_item(cards, rh_pt_card_name(rh_pt_cards(&after->position, place)[i]));
            rh_pt_point_at_card(remark, &after->position, after->position.starts[place] + i);
        }
    }
    if (count == 1)
        RH_FORMAT(remark->title, _("The %s is drawn"), cards->str);
    else
        /* Translators: %s is a list of cards. */
        RH_FORMAT(remark->title, _("These cards are drawn: %s"), cards->str);
    if (left == 0)
        rh_pt_remark_add(remark, _("That is the end of the stock."));
    else if (rules->open_stock)
        rh_pt_remark_add(remark, _("The stock now shows the %s."),
                         rh_pt_card_name(rh_pt_top(&after->position, stock)));
}

static void tell_redeal(const RhPtState *after, RhRemark *remark)
{
    static const char *const titles[] = {
        [RH_PT_REDEAL_NONE] = N_("The waste is turned over"),
        [RH_PT_REDEAL_SHUFFLE] = N_("The cards are shuffled and dealt again"),
        [RH_PT_REDEAL_IN_ORDER] = N_("The cards are dealt again in the same order"),
        [RH_PT_REDEAL_ROTATE] = N_("The bottom card of each pile comes to its top"),
    };
    const int left = after->rules->most_redeals - after->position.redeals;

    RH_FORMAT(remark->title, "%s", _(titles[after->rules->redeal]));
    if (left == 0)
        rh_pt_remark_add(remark, _("No redeal is left."));
    else if (after->rules->most_redeals != RH_PT_UNLIMITED)
        rh_pt_remark_add(remark, ngettext("%d redeal is left.", "%d redeals are left.", left),
                         left);
}

/* What a move, a removal or a forced move led to. */
static void tell_effects(const RhPtState *before, const RhPtState *after, const RhPtEvent *event,
                         RhRemark *remark)
{
    const RhPtRules *rules = before->rules;
    const int streak = after->tallies[RH_PT_TALLY_STREAK];
    const int from = (guint8)event->from;
    g_autoptr(GString) shown = g_string_new(NULL);

    for (int i = 0; i < event->card_count; i++) {
        /* A card that fills a space from a blind reserve is named already. */
        if (event->type != RH_PT_EVENT_FILL || i > 0 || rh_pt_face_up(&before->position, from) > 0)
            rh_text_append_item(shown, rh_pt_card_name((RhPtCard)event->cards[i]));
    }
    if (shown->len > 0)
        /* Translators: %s is a card, or a list of cards. */
        rh_pt_remark_add(remark, _("That turns up: %s."), shown->str);
    if (rh_pt_role(rules, from) == RH_PT_PILE && rh_pt_size(&after->position, from) == 0 &&
        rules->space != RH_PT_SPACE_NEVER && rules->goal != RH_PT_GOAL_ROWS)
        rh_pt_remark_add(remark, _("That empties pile %d."), from + 1);
    if (rules->scoring == RH_PT_SCORING_STREAKS && streak >= NOTABLE_STREAK &&
        streak > before->tallies[RH_PT_TALLY_STREAK])
        rh_pt_remark_add(remark, _("The streak reaches %d."), streak);
}

void rh_pt_narrate(const RhState *view, const RhEvent *event, const RhAudience *audience,
                   RhRemark *remark)
{
    const RhPtState *before = rh_pt_state(view);
    const RhPtEvent *own = rh_pt_event(event);
    const RhPtMove move = rh_pt_event_move(own);
    RhPtState after = *before;

    if (!rh_pt_fold((RhState *)&after, event))
        return;
    switch (own->type) {
    case RH_PT_EVENT_DEAL:
        tell_deal(&after, remark);
        return;
    case RH_PT_EVENT_DRAW:
        tell_draw(before, &after, remark);
        return;
    case RH_PT_EVENT_REDEAL:
        tell_redeal(&after, remark);
        return;
    case RH_PT_EVENT_MOVE:
        tell_move(before, move, remark);
        break;
    case RH_PT_EVENT_REMOVE:
        tell_removal(own, remark);
        break;
    case RH_PT_EVENT_FILL:
        RH_FORMAT(remark->title, _("The %1$s fills empty pile %2$d"),
                  rh_pt_card_name(rh_pt_top(&after.position, move.to)), move.to + 1);
        break;
    case RH_PT_EVENT_RUN:
        remark->tone = RH_TONE_GOOD;
        RH_FORMAT(remark->title, _("The run from the %s is complete, and leaves the table"),
                  rh_pt_card_name((RhPtCard)own->card));
        break;
    default:
        rh_pt_result((const RhState *)&after, audience, remark);
        return;
    }
    rh_pt_point_at_move(remark, before->rules, &before->position, move);
    tell_effects(before, &after, own, remark);
}
