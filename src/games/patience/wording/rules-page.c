#include "games/patience/wording/rules-page.h"

#include "engine/language.h"
#include "engine/text.h"
#include "games/patience/rules/score.h"
#include "games/patience/state/safety.h"

static void say(GPtrArray *sentences, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void say(GPtrArray *sentences, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_ptr_array_add(sentences, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

static void list_foundations(const RhPtRules *rules, GPtrArray *page)
{
    const RhPtPosition any = {.base = RH_PT_ACE};

    say(page, "%s",
        rules->goal == RH_PT_GOAL_SUITS
            ? _("Build each foundation in suit, through its own ranks.")
            : _("Build each foundation through its own ranks, in any suits."));
    RH_PT_EACH (place, rules, RH_PT_FOUNDATION) {
        const RhPtFoundation *foundation =
            &rules->foundations[place - rh_pt_first(rules, RH_PT_FOUNDATION)];
        g_autoptr(GString) ranks = g_string_new(NULL);

        for (int size = 1; size < foundation->length; size++)
            rh_text_append_item(ranks,
                                rh_pt_rank_name(rh_pt_foundation_rank(rules, &any, place, size)));
        /* Translators: a card, and a list of ranks. */
        say(page, _("On the %1$s go: %2$s."), rh_pt_card_name(foundation->start), ranks->str);
    }
}

static void tell_foundations(const RhPtRules *rules, GPtrArray *page)
{
    if (!rh_pt_has_plain_foundations(rules))
        list_foundations(rules, page);
    else if (rules->goal == RH_PT_GOAL_SUITS)
        say(page, _("Build the foundations up in suit, from ace to king."));
    else
        say(page, _("Build the foundations up from ace to king, in any suits."));
    if (rules->base != RH_PT_BASE_FIXED)
        say(page,
            _("The first card dealt sets the lowest rank, which plays the part of the ace. Ranks "
              "go round from king to ace, and the one below it plays the part of the king."));
    say(page, "%s",
        rules->take_back ? _("A card may come back down from a foundation.")
                         : _("A card on a foundation stays there."));
}

static void tell_aim(const RhPtRules *rules, GPtrArray *page)
{
    static const char *const kings[] = {
        [RH_PT_KINGS_QUEEN] = N_("Only a queen goes on a king, and only a two on an ace."),
        [RH_PT_KINGS_BLOCK] = N_("Nothing goes on a king, and only a two on an ace."),
        [RH_PT_KINGS_WRAP] = N_("Kings and aces go on each other."),
    };

    switch (rules->goal) {
    case RH_PT_GOAL_RUNS:
        say(page,
            _("Build runs of one suit from king down to ace. Each leaves the table by itself."));
        break;
    case RH_PT_GOAL_CHAIN:
        say(page,
            _("Play uncovered cards to the one foundation, each a rank higher or lower than the "
              "last, in any suit."));
        say(page, "%s", _(kings[rules->kings]));
        break;
    case RH_PT_GOAL_PAIRS:
        say(page,
            _("Remove uncovered cards in pairs that add up to %d. An ace counts 1, a jack 11, a "
              "queen 12 and a king 13."),
            rules->sum);
        if (rules->sum == RH_PT_KING)
            say(page, _("A king goes alone."));
        if (rules->pair_with_cover)
            say(page, _("A card may pair with the only card that covers it."));
        break;
    case RH_PT_GOAL_BEATEN:
        say(page, _("Remove a top card while a higher one of its suit tops another pile. Aces are "
                    "high, and you win when only they are left."));
        return;
    case RH_PT_GOAL_ROWS:
        say(page, _("Sort each row into one suit, from two at the left to king."));
        if (rules->suited_rows)
            say(page, _("From the top, the rows are for clubs, diamonds, hearts and spades."));
        return;
    default:
        tell_foundations(rules, page);
    }
    say(page, "%s",
        rules->win == RH_PT_WIN_ALL
            ? _("You win when every card has been played.")
            : _("You win when the layout is clear, whatever is left elsewhere."));
}

static void tell_piles(const RhPtRules *rules, GPtrArray *page)
{
    g_autoptr(GString) sizes = g_string_new(NULL);
    int down = 0;

    RH_PT_EACH (pile, rules, RH_PT_PILE) {
        g_string_append_printf(sizes, pile ? ", %d" : "%d", rules->dealt[pile]);
        down += rules->dealt_down[pile];
    }
    if (rules->goal == RH_PT_GOAL_ROWS)
        say(page,
            _("The cards are dealt in four rows. The aces are taken out, and leave four gaps."));
    else if (rules->has_shape)
        say(page,
            _("The cards are dealt in rows that overlap. A card is free once none lies on it."));
    else
        /* Translators: %s is a list of numbers. */
        say(page, _("The piles are dealt this many cards: %s."), sizes->str);
    if (rules->hide_covered)
        say(page, _("A card lies face down until nothing covers it."));
    if (down > 0)
        say(page,
            ngettext("%d of them lies face down until it is uncovered.",
                     "%d of them lie face down until they are uncovered.", down),
            down);
    if (rules->sink_kings)
        say(page, _("Kings are moved to the bottom of their piles."));
}

static void tell_deal(const RhPtRules *rules, GPtrArray *page)
{
    g_autoptr(GString) starts = g_string_new(NULL);

    say(page,
        ngettext("The pack has %1$d cards in %2$d suit.", "The pack has %1$d cards in %2$d suits.",
                 rules->suits),
        rules->decks * RH_PT_DECK, rules->suits);
    tell_piles(rules, page);
    for (int i = 0; i < rh_pt_places(rules, RH_PT_FOUNDATION); i++) {
        if (rules->foundations[i].start != RH_PT_NO_CARD)
            rh_text_append_item(starts, rh_pt_card_name(rules->foundations[i].start));
    }
    if (starts->len > 0)
        /* Translators: %s is a card, or a list of cards. */
        say(page, _("On the foundations from the start: %s."), starts->str);
    if (rules->base == RH_PT_BASE_DEALT)
        say(page, _("The first card is dealt to a foundation."));
    if (rules->base == RH_PT_BASE_MATES)
        say(page, _("The first card lies deepest in pile 1, and the others of its rank start on "
                    "the foundations."));
    if (rules->cells_filled > 0)
        say(page,
            ngettext("%d card is dealt to the cells.", "%d cards are dealt to the cells.",
                     rules->cells_filled),
            rules->cells_filled);
    if (rules->reserve > 0)
        say(page,
            ngettext("%d card is dealt to the reserve.", "%d cards are dealt to the reserve.",
                     rules->reserve),
            rules->reserve);
    if (rules->microsoft_deals)
        say(page, _("Deals have the same numbers as in Microsoft FreeCell."));
}

static void tell_building(const RhPtRules *rules, GPtrArray *page)
{
    static const char *const builds[] = {
        [RH_PT_BUILD_NONE] = N_("Cards are not built on one another in this game."),
        [RH_PT_BUILD_ANY_SUIT] = N_("On a pile goes the next rank down, in any suit."),
        [RH_PT_BUILD_SUIT] = N_("On a pile goes the next rank down, in the same suit."),
        [RH_PT_BUILD_ALTERNATE] = N_("On a pile goes the next rank down, in the other colour."),
        [RH_PT_BUILD_ANY_CARD] = N_("Any card may go on a pile."),
    };
    static const char *const lifts[] = {
        [RH_PT_LIFT_ONE] = N_("Cards move one at a time."),
        [RH_PT_LIFT_RUN] =
            N_("Cards that are built in this way form a run, and may move together."),
        [RH_PT_LIFT_SUIT_RUN] = N_("Only a run in one suit may move together."),
        [RH_PT_LIFT_ANY] = N_("Any face-up card may move, and takes along all that lies on it."),
        [RH_PT_LIFT_TOP_OR_PILE] = N_("A pile’s top card may move, or the whole pile."),
        [RH_PT_LIFT_PILE] = N_("Only a whole pile moves on to another."),
        [RH_PT_LIFT_NONE] = N_("A card leaves its pile only for a foundation."),
    };

    say(page, "%s", _(builds[rules->build]));
    if (rh_pt_builds_runs(rules) && rules->build_up)
        say(page, _("The next rank up may go there too."));
    if (rh_pt_builds_runs(rules) && rules->wrap)
        say(page, _("Building goes round between king and ace."));
    if (rules->build != RH_PT_BUILD_NONE || rules->space != RH_PT_SPACE_NEVER)
        say(page, "%s", _(lifts[rules->lift]));
    if (rh_pt_has_supermoves(rules))
        say(page,
            _("As a short cut, a run moves in one go if there is room to carry it card by card."));
    if (rh_pt_has_supermoves(rules) && rules->cells > 0)
        say(page, _("That is one card more than there are free cells."));
    if (rh_pt_has_supermoves(rules) && rules->space == RH_PT_SPACE_ANY)
        say(page, _("Each spare empty pile doubles the number."));
    if (rules->pile_limit)
        say(page,
            ngettext("A pile holds at most %d card.", "A pile holds at most %d cards.",
                     rules->pile_limit),
            rules->pile_limit);
}

static void tell_play(const RhPtRules *rules, GPtrArray *page)
{
    static const char *const spaces[] = {
        [RH_PT_SPACE_ANY] = N_("Any card may fill an empty pile."),
        [RH_PT_SPACE_KING] = N_("Only a king can go on an empty pile."),
        [RH_PT_SPACE_NEVER] = N_("A space is never filled in this game."),
    };
    static const char *const reserves[] = {
        [RH_PT_RESERVE_OPEN] = N_("Every card of the reserve may be played."),
        [RH_PT_RESERVE_STACK] = N_("The top card of the reserve may be played."),
        [RH_PT_RESERVE_BLIND] =
            N_("The reserve lies face down, and only its last card may be played."),
    };

    if (rules->goal == RH_PT_GOAL_ROWS) {
        say(page,
            _("A gap takes the next card up in the suit of the card on its left. A gap at the "
              "start of a row takes a two."));
        say(page, _("Nothing fits a gap that follows a king or another gap."));
        return;
    }
    tell_building(rules, page);
    if (rules->refill == RH_PT_REFILL_RESERVE)
        say(page, _("While the reserve lasts, it fills an empty pile at once."));
    if (rules->refill == RH_PT_REFILL_WASTE)
        say(page, _("While the waste or the stock lasts, it fills an empty pile at once."));
    say(page, "%s", _(spaces[rules->space]));
    if (rules->cells > 0)
        say(page,
            ngettext("There is %d cell, which holds any one card.",
                     "There are %d cells, which each hold any one card.", rules->cells),
            rules->cells);
    if (rules->reserve > 0)
        say(page, "%s", _(reserves[rules->reserve_kind]));
}

static void tell_stock(const RhPtRules *rules, GPtrArray *page)
{
    if (rules->open_stock)
        say(page, _("The top card of the stock lies face up, and may be played."));
    if (rules->draw_to == RH_PT_DRAW_PILES)
        say(page, _("A draw deals one card on to each pile."));
    if (rules->draw_to == RH_PT_DRAW_FOUNDATION)
        say(page, _("A draw turns one card on to the foundation, whatever its rank."));
    if (rules->draw_to == RH_PT_DRAW_WASTE && rules->wastes > 1)
        say(page, _("A draw deals one card to each waste, whose top cards may be played."));
    else if (rules->draw_to == RH_PT_DRAW_WASTE)
        say(page,
            ngettext("A draw turns %d card on to the waste, whose top card may be played.",
                     "A draw turns %d cards on to the waste, whose top card may be played.",
                     rules->draw),
            rules->draw);
    if (rules->draw_to == RH_PT_DRAW_NEVER)
        return;
    if (!rules->draw_over_spaces)
        say(page,
            _("There is no draw while a pile is empty, unless too few cards are left to fill it."));
    if (rules->passes == RH_PT_UNLIMITED)
        say(page, _("You may go through the stock as often as you like."));
    else
        say(page,
            ngettext("You may go through the stock %d time.",
                     "You may go through the stock %d times.", rules->passes),
            rules->passes);
}

static void tell_redeals(const RhPtRules *rules, GPtrArray *page)
{
    static const char *const redeals[] = {
        [RH_PT_REDEAL_SHUFFLE] = N_("A redeal shuffles the piles together and deals them again."),
        [RH_PT_REDEAL_IN_ORDER] =
            N_("A redeal gathers the piles and deals them again in the same order."),
        [RH_PT_REDEAL_ROTATE] = N_("A redeal brings the bottom card of each pile to its top."),
    };

    if (rules->redeal == RH_PT_REDEAL_NONE || rules->redeals == 0)
        return;
    say(page, "%s",
        rules->goal == RH_PT_GOAL_ROWS ? _("A redeal shuffles the cards that are not yet in order, "
                                           "and leaves a gap after those that are.")
                                       : _(redeals[rules->redeal]));
    if (rules->redeals == RH_PT_UNLIMITED)
        say(page, _("You may redeal as often as you like."));
    else
        say(page, ngettext("You may redeal %d time.", "You may redeal %d times.", rules->redeals),
            rules->redeals);
}

static void tell_scoring(const RhPtRules *rules, GPtrArray *page)
{
    if (rules->scoring == RH_PT_SCORING_CARDS || rules->scoring == RH_PT_SCORING_GOLF)
        say(page, _("Each card played scores a point."));
    if (rules->scoring == RH_PT_SCORING_GOLF)
        say(page, _("A win adds a point for each card left in the stock."));
    if (rules->scoring == RH_PT_SCORING_CASINO)
        say(page, _("You stake %1$d, and each card played pays %2$d."),
            RH_PT_CASINO_STAKE * rules->decks, RH_PT_CASINO_CARD);
    if (rules->scoring == RH_PT_SCORING_SPIDER)
        say(page, _("You start with %1$d. Each move costs 1, and each finished run pays %2$d."),
            RH_PT_SPIDER_START, RH_PT_SPIDER_RUN);
    if (rules->scoring == RH_PT_SCORING_STREAKS)
        say(page,
            _("The first card of a streak scores 1, the next 2, and so on. A draw ends the streak "
              "and "
              "costs %1$d. Each peak pays %2$d, and so does a win."),
            RH_PT_STREAK_DRAW, RH_PT_STREAK_PEAK);
}

static void clear_section(gpointer data)
{
    g_ptr_array_unref(((RhPtSection *)data)->sentences);
}

GArray *rh_pt_rules_page(const RhPtRules *rules)
{
    static const struct {
        const char *heading;
        void (*tell)(const RhPtRules *rules, GPtrArray *page);
    } topics[] = {
        {N_("Aim"), tell_aim},     {N_("The deal"), tell_deal},   {N_("Moving"), tell_play},
        {N_("Stock"), tell_stock}, {N_("Redeals"), tell_redeals}, {N_("Scoring"), tell_scoring},
    };
    GArray *sections = g_array_new(FALSE, FALSE, sizeof(RhPtSection));

    g_array_set_clear_func(sections, clear_section);
    for (gsize i = 0; i < G_N_ELEMENTS(topics); i++) {
        RhPtSection section = {_(topics[i].heading), g_ptr_array_new_with_free_func(g_free)};

        topics[i].tell(rules, section.sentences);
        if (section.sentences->len > 0)
            g_array_append_val(sections, section);
        else
            clear_section(&section);
    }
    return sections;
}
