#include "games/patience/wording/words.h"

#include "engine/language.h"
#include "engine/text.h"
#include "games/patience/state/places.h"

#include <string.h>

void rh_pt_card_sprite(int id, GString *sprite)
{
    g_string_append_printf(sprite, "card:%d", id);
}

void rh_pt_place_sprite(const RhPtRules *rules, int place, GString *sprite)
{
    g_string_append(sprite, "place:");
    rh_pt_place_format(rules, place, sprite);
}

void rh_pt_point_at_card(RhRemark *remark, const RhPtPosition *position, int index)
{
    g_autoptr(GString) sprite = g_string_new(NULL);

    rh_pt_card_sprite(position->ids[index], sprite);
    rh_remark_point_at(remark, "%s", sprite->str);
}

void rh_pt_point_at_place(RhRemark *remark, const RhPtRules *rules, int place)
{
    g_autoptr(GString) sprite = g_string_new(NULL);

    rh_pt_place_sprite(rules, place, sprite);
    rh_remark_point_at(remark, "%s", sprite->str);
}

void rh_pt_point_at_move(RhRemark *remark, const RhPtRules *rules, const RhPtPosition *position,
                         RhPtMove move)
{
    int target = move.to;

    if (move.verb == RH_PT_MOVE || move.verb == RH_PT_REMOVE)
        rh_pt_point_at_card(remark, position, rh_pt_index(position, move.from, MAX(move.count, 1)));
    else
        target = rules->stock_size > 0 ? rh_pt_first(rules, RH_PT_STOCK) : RH_PT_NOWHERE;
    if (target == RH_PT_NOWHERE)
        return;
    if (rh_pt_size(position, target) > 0)
        rh_pt_point_at_card(remark, position, rh_pt_index(position, target, 1));
    else
        rh_pt_point_at_place(remark, rules, target);
}

void rh_pt_remark_add(RhRemark *remark, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (strlen(remark->detail) + 1 + strlen(sentence) >= sizeof remark->detail)
        return;
    if (remark->detail[0])
        g_strlcat(remark->detail, " ", sizeof remark->detail);
    g_strlcat(remark->detail, sentence, sizeof remark->detail);
}

static void instruct_move(const RhPtRules *rules, const RhPtPosition *position, RhPtMove move,
                          RhRemark *remark)
{
    const char *name = rh_pt_card_name(rh_pt_move_card(position, move));
    const RhPtCard under = rh_pt_top(position, move.to);
    const RhPtRole role = rh_pt_role(rules, move.to);

    if (role == RH_PT_CELL)
        RH_FORMAT(remark->title, _("Move the %s to a free cell"), name);
    else if (role == RH_PT_FOUNDATION &&
             (rules->goal != RH_PT_GOAL_CHAIN || under == RH_PT_NO_CARD))
        RH_FORMAT(remark->title, _("Send the %s up to its foundation"), name);
    else if (rules->goal == RH_PT_GOAL_ROWS)
        RH_FORMAT(remark->title, _("Move the %1$s to the gap in row %2$d"), name,
                  move.to / rules->ranks + 1);
    else if (under == RH_PT_NO_CARD)
        RH_FORMAT(remark->title, _("Move the %s to an empty pile"), name);
    else if (rules->copies[under] > 1 && role == RH_PT_PILE &&
             rh_pt_role(rules, move.from) == RH_PT_PILE)
        /* Where cards have twins, their names alone do not tell the move. */
        RH_FORMAT(remark->title, _("Move the %1$s in pile %2$d on to the %3$s in pile %4$d"), name,
                  move.from + 1, rh_pt_card_name(under), move.to + 1);
    else
        RH_FORMAT(remark->title, _("Move the %1$s on to the %2$s"), name, rh_pt_card_name(under));
}

void rh_pt_instruct(const RhPtRules *rules, const RhPtPosition *position, RhPtMove move,
                    RhRemark *remark)
{
    if (move.verb == RH_PT_MOVE)
        instruct_move(rules, position, move, remark);
    else if (move.verb == RH_PT_DRAW)
        RH_FORMAT(remark->title, "%s", _("Draw from the stock"));
    else if (move.verb == RH_PT_REDEAL)
        RH_FORMAT(remark->title, "%s", rules->redeal ? _("Redeal") : _("Turn the waste over"));
    else if (move.to == RH_PT_NOWHERE)
        RH_FORMAT(remark->title, _("Remove the %s"),
                  rh_pt_card_name(rh_pt_top(position, move.from)));
    else
        RH_FORMAT(remark->title, _("Remove the %1$s and the %2$s"),
                  rh_pt_card_name(rh_pt_top(position, move.from)),
                  rh_pt_card_name(rh_pt_top(position, move.to)));
}

/* Adds the cards of a rank that `card` may lie on, or the rank alone if any suit will do. */
static void list_bearers(const RhPtRules *rules, const RhPtPosition *position, RhPtCard card,
                         int rank, GString *list)
{
    g_autoptr(GString) bearers = g_string_new(NULL);
    gboolean any_suit = TRUE;

    for (RhPtSuit suit = RH_PT_CLUBS; suit <= RH_PT_SPADES; suit++) {
        const RhPtCard under = rh_pt_card(rank, suit);

        if (rules->copies[under] == 0)
            continue;
        if (rh_pt_fits(rules, position, card, under))
            rh_text_append_item(bearers, rh_pt_card_name(under));
        else
            any_suit = FALSE;
    }
    if (bearers->len > 0)
        rh_text_append_item(list, any_suit ? rh_pt_rank_name(rank) : bearers->str);
}

char *rh_pt_tell_need(const RhPtRules *rules, const RhPtPosition *position, RhPtCard card)
{
    g_autoptr(GString) list = g_string_new(NULL);

    if (rules->goal == RH_PT_GOAL_ROWS || !rh_pt_builds_runs(rules))
        return NULL;
    for (int rank = RH_PT_ACE; rank <= rules->ranks; rank++)
        list_bearers(rules, position, card, rank, list);
    if (list->len == 0)
        return g_strdup(_("In a pile it fits on no other card."));
    /* Translators: %s is a list of cards or ranks, such as “7♦, 7♥”. */
    return g_strdup_printf(_("In a pile it fits only on: %s."), list->str);
}
