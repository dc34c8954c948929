#include "draw/klondike/layout.h"

#include <math.h>

enum { MOST_DOWN = RH_KL_PILES - 1, LONGEST_RUN = RH_KL_KING, STOCK_TIER = 4, DRAWN_DEEP = 3 };

/* In card widths. */
static const double least_gap = 0.075, most_gap = 0.3, top_margin = 0.13, row_gap = 0.2;
static const double least_down_step = 0.045, down_step = 0.115;
static const double least_of_last = 0.55; /* the last card of a long pile may run off the table */
static const double least_peek_pixels = 22;

static double widest_card(const RhFrame *frame, RhCardFace face, double peek_rows)
{
    const double depth = rh_card_index_depth(face);
    const double down = frame->viewer == RH_ALL_SEEING ? depth : least_down_step;
    const double high = top_margin + RH_CARD_ASPECT + peek_rows + row_gap + MOST_DOWN * down +
                        (LONGEST_RUN - 1) * depth + least_of_last;

    return MAX(1, floor(MIN(frame->width / (RH_KL_PILES + (RH_KL_PILES + 1) * least_gap),
                            frame->height / high)));
}

/* The height of the revealed stock, in card widths. */
static double peek_depth(const RhKlLayout *layout)
{
    const int rows = RH_KL_TALON_MAX / layout->peeks_across;

    if (!layout->reveals)
        return 0;
    return 0.1 + rows * (RH_CARD_ASPECT + 0.08) * RH_KL_PILES / layout->peeks_across;
}

static void size_cards(RhKlLayout *layout, const RhFrame *frame)
{
    const gboolean large = rh_kl_preference(frame, RH_KL_PREFER_LARGE_INDEX);

    layout->peeks_across = RH_KL_TALON_MAX;
    if (frame->width < least_peek_pixels * RH_KL_TALON_MAX && frame->height > frame->width)
        layout->peeks_across /= 2;
    layout->face =
        rh_card_face_for(widest_card(frame, RH_CARD_FACE_CLASSIC, peek_depth(layout)), large);
    layout->card_width = widest_card(frame, layout->face, peek_depth(layout));
    layout->card_height = round(layout->card_width * RH_CARD_ASPECT);
    layout->peek_width = floor(layout->card_width * RH_KL_PILES / layout->peeks_across);
}

RhKlLayout rh_kl_layout(const RhFrame *frame)
{
    RhKlLayout layout = {
        .width = frame->width,
        .height = frame->height,
        .left_handed = rh_kl_preference(frame, RH_KL_PREFER_LEFT_HANDED),
        .reveals = frame->viewer == RH_ALL_SEEING,
    };

    size_cards(&layout, frame);

    const double width = layout.card_width;
    const double gap = (frame->width - RH_KL_PILES * width) / (RH_KL_PILES + 1);
    /* A tall, narrow table has room to spare above and between the rows. */
    const double air = CLAMP(frame->height / width - 9, 0, 2) * 0.12;

    layout.pitch = width + floor(CLAMP(gap, 0, most_gap * width));
    layout.left = round((frame->width - (RH_KL_PILES - 1) * layout.pitch - width) / 2);
    layout.top = floor((top_margin + air) * width);
    layout.piles_top =
        layout.top + layout.card_height + floor((peek_depth(&layout) + row_gap + air) * width);
    return layout;
}

static double fan_step(const RhKlLayout *layout)
{
    return round(layout->card_width * (rh_card_index_breadth(layout->face) + 0.06));
}

RhRect rh_kl_layout_place(const RhKlLayout *layout, int place, RhKlSuit suit)
{
    RhRect box = {layout->left, layout->top, layout->card_width, layout->card_height};
    const int last = RH_KL_PILES - 1;

    if (place < RH_KL_PILES) {
        box.x += place * layout->pitch;
        box.y = layout->piles_top;
    } else if (place == RH_KL_FOUNDATION) {
        box.x +=
            ((layout->left_handed ? 0 : RH_KL_PILES - RH_KL_SUITS) + (int)suit) * layout->pitch;
    } else {
        const int column = place == RH_KL_WASTE;

        box.x += (layout->left_handed ? last - column : column) * layout->pitch;
    }
    return box;
}

RhRect rh_kl_layout_peek(const RhKlLayout *layout, int turn)
{
    const double width = layout->peek_width, height = round(width * RH_CARD_ASPECT);
    const double span = (RH_KL_PILES - 1) * layout->pitch + layout->card_width - width;
    const int row = turn / layout->peeks_across, column = turn % layout->peeks_across;

    return (RhRect){layout->left + round(span * column / (layout->peeks_across - 1)),
                    layout->top + layout->card_height +
                        round(0.12 * layout->card_width + row * (height + 0.08 * width)),
                    width, height};
}

/* ---- The cards ---- */

static RhKlLaid *lay(RhKlSpread *spread, const RhKlState *view, RhKlCard card, RhKlSpot spot,
                     RhRect box)
{
    RhKlLaid *laid = &spread->cards[spread->count++];
    const RhKlCard *dealt = memchr(view->deal, card, RH_KL_CARDS);

    *laid = (RhKlLaid){.card = card, .spot = spot, .face_up = TRUE, .box = box, .showing = box};
    laid->dealt = dealt ? (int)(dealt - view->deal) : 0;
    return laid;
}

/* A card that has not been seen has never moved, so its place gives its index in the deal. */
static void keep_unseen(RhKlLaid *laid, const RhKlLayout *layout, int dealt)
{
    laid->dealt = dealt;
    if (!layout->reveals)
        laid->card = RH_KL_UNKNOWN;
}

typedef struct {
    double down;
    double up;
} Steps;

/* A pile that is too long closes up its face-down cards first, and then the others as far as
 * their indices allow. */
static Steps pile_steps(const RhKlLayout *layout, const RhKlPile *pile)
{
    const double width = layout->card_width, depth = rh_card_index_depth(layout->face) * width;
    const double room = layout->height - layout->piles_top - layout->card_height - 0.06 * width;
    const double roomy = CLAMP(room / 11, depth + 0.075 * width, depth + 0.3 * width);
    const int ups = pile->count - pile->down - 1;
    Steps steps = {layout->reveals ? depth : MAX(down_step * width, roomy / 3), roomy};

    if (pile->down > 0 && !layout->reveals)
        steps.down = CLAMP((room - ups * roomy) / pile->down, least_down_step * width, steps.down);
    if (ups > 0)
        steps.up = CLAMP((room - pile->down * steps.down) / ups, depth, roomy);
    return steps;
}

static void lay_pile(RhKlSpread *spread, const RhKlLayout *layout, const RhKlState *view, int place)
{
    const RhKlPile *pile = &view->position.piles[place];
    const Steps steps = pile_steps(layout, pile);
    RhRect box = rh_kl_layout_place(layout, place, 0);
    double y = box.y;

    for (int row = 0; row < pile->count; row++) {
        box.y = round(y);
        y += row < pile->down ? steps.down : steps.up;

        RhKlLaid *laid = lay(spread, view, pile->cards[row], (RhKlSpot){place, row}, box);

        laid->face_up = row >= pile->down;
        laid->on_top = row == pile->count - 1;
        laid->showing.height =
            MAX(1, laid->on_top ? MIN(box.height, layout->height - box.y) : round(y) - box.y);
        if (!laid->face_up)
            keep_unseen(laid, layout, rh_kl_deal_index(place, row));
    }
}

/* The stock grows thicker in tiers. */
static RhRect stock_box(const RhKlLayout *layout, int height)
{
    RhRect box = rh_kl_layout_place(layout, RH_KL_STOCK, 0);
    const int tier = height / STOCK_TIER;

    box.y -= round(tier * layout->card_width * 0.014);
    return box;
}

static void lay_stock(RhKlSpread *spread, const RhKlLayout *layout, const RhKlState *view)
{
    const RhKlPosition *position = &view->position;

    for (int i = position->talon_count - 1; i >= position->waste_count; i--) {
        const int height = position->talon_count - 1 - i;
        RhKlLaid *laid = lay(spread, view, position->talon[i], (RhKlSpot){RH_KL_STOCK, i},
                             stock_box(layout, height));

        laid->face_up = FALSE;
        laid->on_top = i == position->waste_count;
        laid->buried = height % STOCK_TIER != 0 && i > position->waste_count + position->draw;
        if (i >= view->talon_seen)
            keep_unseen(laid, layout, RH_KL_CARDS - position->talon_count + i);
    }
}

static void lay_waste(RhKlSpread *spread, const RhKlLayout *layout, const RhKlState *view)
{
    const RhKlPosition *position = &view->position;
    const int fan_start = position->waste_count - MAX(1, view->fan);
    const double step = fan_step(layout);

    for (int i = 0; i < position->waste_count; i++) {
        RhRect box = rh_kl_layout_place(layout, RH_KL_WASTE, 0);

        /* The fan opens to the right on either side, as the indices are on the left. */
        box.x += step * (MAX(0, i - fan_start) - (layout->left_handed ? position->draw - 1 : 0));

        RhKlLaid *laid = lay(spread, view, position->talon[i], (RhKlSpot){RH_KL_WASTE, i}, box);

        laid->on_top = i == position->waste_count - 1;
        laid->buried = i <= fan_start - 2;
        if (i >= fan_start && !laid->on_top)
            laid->showing.width = step;
    }
}

static void lay_foundation(RhKlSpread *spread, const RhKlLayout *layout, const RhKlState *view,
                           RhKlSuit suit)
{
    const int top = view->position.foundations[suit];

    for (int rank = RH_KL_ACE; rank <= top; rank++) {
        RhKlLaid *laid =
            lay(spread, view, rh_kl_card(rank, suit), (RhKlSpot){RH_KL_FOUNDATION, rank - 1},
                rh_kl_layout_place(layout, RH_KL_FOUNDATION, suit));

        laid->on_top = rank == top;
        laid->buried = rank <= top - DRAWN_DEEP;
    }
}

/* Before the deal, the cards for the piles wait unseen on the stock. */
static void lay_pack(RhKlSpread *spread, const RhKlLayout *layout)
{
    for (int height = 0; height < RH_KL_CARDS; height++) {
        const RhRect box = stock_box(layout, MIN(height, RH_KL_TALON_MAX - 1));

        spread->cards[spread->count++] = (RhKlLaid){
            .card = RH_KL_UNKNOWN,
            .dealt = RH_KL_CARDS - 1 - height,
            .spot = {RH_KL_STOCK, 0},
            .buried = height >= RH_KL_TALON_MAX,
            .box = box,
            .showing = box,
        };
    }
}

void rh_kl_spread(RhKlSpread *spread, const RhKlLayout *layout, const RhKlState *view)
{
    spread->count = 0;
    if (view->phase == RH_KL_PHASE_UNDEALT) {
        lay_pack(spread, layout);
        return;
    }
    lay_stock(spread, layout, view);
    lay_waste(spread, layout, view);
    for (RhKlSuit suit = RH_KL_CLUBS; suit <= RH_KL_SPADES; suit++)
        lay_foundation(spread, layout, view, suit);
    for (int pile = 0; pile < RH_KL_PILES; pile++)
        lay_pile(spread, layout, view, pile);
}

const RhKlLaid *rh_kl_spread_find(const RhKlSpread *spread, RhKlCard card)
{
    for (int i = 0; i < spread->count && card < RH_KL_CARDS; i++) {
        if (spread->cards[i].card == card)
            return &spread->cards[i];
    }
    return NULL;
}

RhRect rh_kl_spread_top(const RhKlSpread *spread, const RhKlLayout *layout, int place,
                        RhKlSuit suit)
{
    for (int i = 0; i < spread->count; i++) {
        const RhKlLaid *laid = &spread->cards[i];

        if (laid->on_top && laid->spot.place == place &&
            (place != RH_KL_FOUNDATION || rh_kl_card_suit(laid->card) == suit))
            return laid->box;
    }
    return rh_kl_layout_place(layout, place, suit);
}

gboolean rh_kl_laid_is_carried(const RhKlLaid *laid, const RhKlLaid *head)
{
    return laid == head ||
           (head && head->spot.place < RH_KL_PILES && laid->spot.place == head->spot.place &&
            laid->spot.index > head->spot.index);
}
