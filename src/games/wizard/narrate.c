#include "games/wizard/narrate.h"

#include "engine/language.h"
#include "games/wizard/telling.h"

typedef struct {
    const RhWzState *view;
    const RhWzEvent *event;
    const RhAudience *audience;
    RhRemark *remark;
    gboolean you;    /* the event's seat is the one addressed */
    const char *who; /* the event's seat */
} Telling;

G_GNUC_PRINTF(2, 3) static void add(const Telling *telling, const char *format, ...)
{
    char *detail = telling->remark->detail;
    va_list arguments;

    if (detail[0])
        g_strlcat(detail, " ", sizeof telling->remark->detail);
    va_start(arguments, format);
    rh_text_vformat(detail + strlen(detail), sizeof telling->remark->detail - strlen(detail),
                    format, arguments);
    va_end(arguments);
}

#define TITLE(...) RH_FORMAT(telling->remark->title, __VA_ARGS__)

static void tell_deal(const Telling *telling)
{
    const int number = telling->event->value, turned = telling->event->card;

    if (telling->you)
        TITLE(ngettext("You deal %d card each", "You deal %d cards each", number), number);
    else
        TITLE(ngettext("%1$s deals %2$d card each", "%1$s deals %2$d cards each", number),
              telling->who, number);
    if (turned == RH_UNKNOWN)
        add(telling, "%s", _("No card is left to turn up, so there is no trump."));
    else if (turned == RH_WZ_JESTER)
        add(telling, "%s", _("A jester is turned up, so there is no trump."));
    else if (turned == RH_WZ_WIZARD)
        add(telling, "%s", _("A wizard is turned up, so the dealer names trump."));
    else
        add(telling, _("%1$s is turned up, so %2$s are trump."), rh_wz_card_name(turned).text,
            rh_wz_suit_name(rh_wz_suit(turned)));
    rh_remark_point_at(telling->remark, RH_WZ_SPRITE_TRUMP);
}

static void tell_bid(const Telling *telling)
{
    const int bid = telling->event->value;

    if (bid == RH_UNKNOWN)
        TITLE(_("%s makes a concealed bid"), telling->who);
    else if (telling->you)
        TITLE(_("You bid %d"), bid);
    else
        TITLE(_("%1$s bids %2$d"), telling->who, bid);
    rh_remark_point_at(telling->remark, RH_WZ_SPRITE_SEAT, telling->event->seat);
}

static void tell_bids(const Telling *telling)
{
    const RhWzEvent *event = telling->event;
    const int tricks = telling->view->round.number;
    int sum = 0;

    for (int seat = 0; seat < event->bid_count; seat++) {
        if (event->bids[seat] == RH_UNKNOWN) {
            TITLE("%s", _("The bids are in, and stay secret until the round is scored"));
            return;
        }
        sum += event->bids[seat];
    }
    TITLE(ngettext("The bids add up to %1$d, for %2$d trick",
                   "The bids add up to %1$d, for %2$d tricks", tricks),
          sum, tricks);
    for (int seat = 0; telling->view->rules->bids == RH_WZ_BIDS_HIDDEN && seat < event->bid_count;
         seat++)
        add(telling, _("%1$s: %2$d."), rh_audience_name(telling->audience, seat),
            event->bids[seat]);
    if (sum != tricks)
        add(telling, "%s",
            sum > tricks ? _("Somebody will fall short.") : _("Somebody will take too many."));
}

static void tell_play(const Telling *telling)
{
    const RhWzRound *round = &telling->view->round;
    const int seat = telling->event->seat, card = telling->event->card;
    const RhWzWord name = rh_wz_card_name(card);
    const int copy = rh_wz_copies_played(telling->view, seat, card, telling->view->play_count);

    if (telling->you)
        TITLE(round->count == 0 ? _("You lead %s") : _("You play %s"), name.text);
    else
        TITLE(round->count == 0 ? _("%1$s leads %2$s") : _("%1$s plays %2$s"), telling->who,
              name.text);
    if (card < RH_WZ_WIZARD && rh_wz_suit_set(round->led) && rh_wz_suit(card) != round->led)
        add(telling,
            rh_wz_suit(card) == round->trump ? _("It is a trump, from a hand with no %s left.")
                                             : _("That hand has no %s left."),
            rh_wz_suit_name(round->led));
    rh_remark_point_at(telling->remark, "%s", rh_wz_card_sprite(seat, card, copy).text);
}

static const char *why_it_wins(const RhWzRound *round)
{
    if (round->best_card >= RH_WZ_WIZARD)
        return round->best_card == RH_WZ_WIZARD ? _("The first wizard wins.")
                                                : _("Among jesters alone, the first wins.");
    return rh_wz_suit(round->best_card) == round->trump
               ? _("The highest trump wins.")
               : _("The highest card of the led suit wins.");
}

static void tell_trick(const Telling *telling)
{
    const RhWzRound *round = &telling->view->round;
    const int bid = round->bids[telling->event->seat],
              taken = round->taken[telling->event->seat] + 1;

    if (telling->you)
        TITLE("%s", _("You take the trick"));
    else
        TITLE(_("%s takes the trick"), telling->who);
    add(telling, "%s", why_it_wins(round));
    if (bid >= 0)
        add(telling, _("That makes %1$d, for a bid of %2$d."), taken, bid);
    if (telling->you)
        telling->remark->tone = taken > bid ? RH_TONE_WARNING : RH_TONE_GOOD;
    rh_remark_point_at(telling->remark, RH_WZ_SPRITE_SEAT, telling->event->seat);
}

static void tell_score(const Telling *telling)
{
    const RhWzRound *round = &telling->view->round;
    const RhWzEvent *event = telling->event;
    const int you = telling->audience->you;

    TITLE(_("Round %d is scored"), round->number);
    if (you >= 0 && you < round->seats) {
        const gboolean made = event->points[you] > 0;

        telling->remark->tone = made ? RH_TONE_GOOD : RH_TONE_BAD;
        TITLE(made ? _("You make your bid, and gain %d") : _("You miss your bid, and lose %d"),
              ABS(event->points[you]));
    }
    for (int seat = 0; seat < round->seats; seat++) {
        if (seat != you)
            add(telling, _("%1$s bid %2$d and took %3$d: %4$+d."),
                rh_audience_name(telling->audience, seat), event->bids[seat], round->taken[seat],
                event->points[seat]);
    }
}

void rh_wz_narrate(const RhState *view, const RhEvent *event, const RhAudience *audience,
                   RhRemark *remark)
{
    const RhWzEvent *own = rh_wz_event(event);
    const Telling *telling =
        &(Telling){rh_wz_state(view),
                   own,
                   audience,
                   remark,
                   own->seat == audience->you,
                   rh_audience_name(audience, CLAMP(own->seat, 0, RH_MAX_SEATS - 1))};

    switch (own->type) {
    case RH_WZ_EVENT_DEAL:
        tell_deal(telling);
        break;
    case RH_WZ_EVENT_TRUMP:
        TITLE(_("The dealer names %s as trump"), rh_wz_suit_name(own->value));
        rh_remark_point_at(remark, RH_WZ_SPRITE_TRUMP);
        break;
    case RH_WZ_EVENT_BID:
        tell_bid(telling);
        break;
    case RH_WZ_EVENT_BIDS:
        tell_bids(telling);
        break;
    case RH_WZ_EVENT_TRICK:
        tell_trick(telling);
        break;
    case RH_WZ_EVENT_SCORE:
        tell_score(telling);
        break;
    case RH_WZ_EVENT_END:
        rh_wz_result(view, audience, remark);
        break;
    default:
        tell_play(telling);
    }
}
