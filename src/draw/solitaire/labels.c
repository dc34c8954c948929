/* The sprites that the pointer, the keyboard, screen readers and remarks point at. */
#include "draw/cards/names.h"
#include "draw/solitaire/parts.h"
#include "engine/language.h"

static gboolean is_choosing(const RhSolStage *stage)
{
    return stage->overlay.grip == RH_SOL_GRIP_PICKED;
}

static gboolean welcomes(const RhSolStage *stage, int place)
{
    return is_choosing(stage) && (stage->overlay.landings & rh_sol_bit(place));
}

/* Takes the label. */
static void name(RhSprite *sprite, char *label, RhSolSpriteKind kind, int value, gboolean offered)
{
    rh_sprite_label(sprite, label, NULL);
    g_free(label);
    sprite->kind = kind;
    sprite->value = value;
    if (offered)
        sprite->flags |= RH_SPRITE_OFFERED;
}

static int number_of(const RhSolTable *table, int place)
{
    return place - table->starts[table->places[place].role] + 1;
}

/* ---- Cards ---- */

static char *describe_in_pile(const RhSolTable *table, int index, const char *card)
{
    const int pile = table->cards[index].place;

    if (!rh_sol_is_face_up(table, index))
        return g_strdup_printf(_("%1$s, face down in pile %2$d"), card, pile + 1);
    if (table->form.style == RH_SOL_GRID)
        return g_strdup_printf(_("%1$s, row %2$d, column %3$d"), card,
                               pile / table->form.per_row + 1, pile % table->form.per_row + 1);
    if (table->form.style == RH_SOL_SHAPE)
        return g_strdup_printf(table->cards[index].lifts ? _("%1$s, free in row %2$d")
                                                         : _("%1$s, covered in row %2$d"),
                               card, table->places[pile].row + 1);
    return g_strdup_printf(rh_sol_count_from(table, index) == 1 ? _("%1$s, on top of pile %2$d")
                                                                : _("%1$s, in pile %2$d"),
                           card, pile + 1);
}

static char *describe_card(const RhSolStage *stage, int index)
{
    const RhSolTable *table = stage->table;
    const RhSolCard *own = &table->cards[index];
    const int depth = rh_sol_count_from(table, index);
    g_autofree char *card =
        rh_card_spoken_name(own->face % RH_SOL_RANKS + 1, (RhSuit)(own->face / RH_SOL_RANKS));

    if (is_choosing(stage) && index == stage->overlay.card)
        return g_strdup_printf(_("%s, picked up"), card);
    switch (table->places[own->place].role) {
    case RH_SOL_PILE:
        return describe_in_pile(table, index, card);
    case RH_SOL_CELL:
        return g_strdup_printf(_("%1$s, in cell %2$d"), card, number_of(table, own->place));
    case RH_SOL_RESERVE:
        return g_strdup_printf(_("%s, in the reserve"), card);
    case RH_SOL_WASTE:
        return g_strdup_printf(depth == 1 ? _("%s, on top of the waste") : _("%s, in the waste"),
                               card);
    case RH_SOL_STOCK:
        return g_strdup_printf(_("%1$s, number %2$d in the stock"), card, depth);
    default:
        return g_strdup_printf(table->form.foundations == RH_SOL_DISCARDS ? _("%s, discarded")
                               : table->form.foundations == RH_SOL_CHAIN
                                   ? _("%s, the card to play on")
                                   : _("%s, on its foundation"),
                               card);
    }
}

static gboolean is_offered(const RhSolStage *stage, int index)
{
    if (!is_choosing(stage))
        return stage->table->cards[index].lifts;
    return index == stage->overlay.card || (rh_sol_count_from(stage->table, index) == 1 &&
                                            welcomes(stage, stage->table->cards[index].place));
}

static void add_card(const RhSolStage *stage, int index)
{
    const RhSolCard *card = &stage->table->cards[index];
    const RhSolLaid *laid = &stage->layout.cards[index];
    RhSprite *sprite =
        rh_scene_add(stage->scene, RH_SOL_LAYER_TARGETS + 1, laid->showing, "%s", card->sprite);

    if (!laid->shows || card->face >= RH_SOL_UNKNOWN)
        return;
    if (!rh_sol_is_face_up(stage->table, index)) {
        name(sprite, describe_card(stage, index), RH_SOL_SPRITE_PLACE, card->place, FALSE);
        return;
    }
    if (stage->layout.spots[card->place].fan == RH_SOL_FAN_DOWN &&
        stage->table->form.per_row == 0 && stage->table->places[card->place].role == RH_SOL_PILE)
        sprite->flags |= RH_SPRITE_IN_COLUMN;
    name(sprite, describe_card(stage, index), RH_SOL_SPRITE_CARD, index, is_offered(stage, index));
}

/* ---- Places ---- */

static char *describe_empty_foundation(const RhSolTable *table, int place)
{
    static const char *const of_suit[RH_SUIT_COUNT] = {
        N_("Foundation of clubs, empty"),
        N_("Foundation of diamonds, empty"),
        N_("Foundation of hearts, empty"),
        N_("Foundation of spades, empty"),
    };
    const RhSolEmblem *emblem = &table->places[place].emblem;

    if (table->form.foundations == RH_SOL_DISCARDS)
        return g_strdup(_("Discards, empty"));
    return emblem->has_suit ? g_strdup(_(of_suit[emblem->suit]))
                            : g_strdup_printf(_("Foundation %d, empty"), number_of(table, place));
}

static char *describe_empty(const RhSolTable *table, int place)
{
    const RhSolRole role = table->places[place].role;

    if (role == RH_SOL_PILE && table->form.style == RH_SOL_GRID)
        return g_strdup_printf(_("Gap, row %1$d, column %2$d"), place / table->form.per_row + 1,
                               place % table->form.per_row + 1);
    if (role == RH_SOL_PILE)
        return g_strdup_printf(_("Pile %d, empty"), place + 1);
    if (role == RH_SOL_CELL)
        return g_strdup_printf(_("Cell %d, empty"), number_of(table, place));
    return role == RH_SOL_WASTE ? g_strdup(_("Waste, empty"))
                                : describe_empty_foundation(table, place);
}

static char *describe_face_down(const RhSolTable *table, int place)
{
    const int down = table->places[place].down;

    if (table->places[place].role == RH_SOL_RESERVE)
        return g_strdup_printf(
            ngettext("Reserve, %d card face down", "Reserve, %d cards face down", down), down);
    if (table->form.style == RH_SOL_SHAPE)
        return g_strdup_printf(_("A card face down in row %d"), table->places[place].row + 1);
    return g_strdup_printf(
        ngettext("Pile %1$d, %2$d card face down", "Pile %1$d, %2$d cards face down", down),
        place + 1, down);
}

static char *describe_stock(const RhSolTable *table, int count)
{
    if (count > 0)
        return g_strdup_printf(ngettext("Stock, %d card", "Stock, %d cards", count), count);
    return g_strdup(table->next_draw == RH_SOL_SIGN_REDEAL ? _("Stock, empty: turn the waste over")
                                                           : _("Stock, empty"));
}

static gboolean can_draw(const RhSolStage *stage)
{
    return stage->table->next_draw != RH_SOL_SIGN_CLOSED && !is_choosing(stage);
}

/* A place's own sprite covers its face-down cards, or the empty place. */
static void add_place(const RhSolStage *stage, int place)
{
    const RhSolTable *table = stage->table;
    const RhSolLayout *layout = &stage->layout;
    const RhSolPlace *own = &table->places[place];
    const gboolean all_down = own->down == own->size;
    RhSprite *sprite = rh_scene_add(stage->scene, RH_SOL_LAYER_TARGETS,
                                    own->size > 0 ? rh_sol_layout_run(layout, own->first)
                                                  : rh_sol_layout_place(layout, place),
                                    "%s", own->sprite);

    if (own->role == RH_SOL_STOCK && all_down) {
        name(sprite, describe_stock(table, own->size), RH_SOL_SPRITE_DRAW, 0, can_draw(stage));
    } else if (own->size == 0 && !own->vanishes && !layout->spots[place].bare) {
        const gboolean pulls = table->form.style == RH_SOL_GRID && own->emblem.rank;

        if (own->role == RH_SOL_PILE && table->form.per_row == 0)
            sprite->flags |= RH_SPRITE_IN_COLUMN;
        name(sprite, describe_empty(table, place), RH_SOL_SPRITE_PLACE, place,
             is_choosing(stage) ? welcomes(stage, place) : pulls);
    } else if (own->down > 0 && (own->role == RH_SOL_PILE || all_down)) {
        const RhSolLaid *last = &layout->cards[own->first + own->down - 1];

        if (own->role == RH_SOL_PILE) {
            sprite->box.width = last->showing.x + last->showing.width - sprite->box.x;
            sprite->box.height = last->showing.y + last->showing.height - sprite->box.y;
        }
        name(sprite, describe_face_down(table, place), RH_SOL_SPRITE_PLACE, place, FALSE);
    }
}

static char *describe_button(const RhSolTable *table)
{
    if (table->next_draw == RH_SOL_SIGN_DRAW)
        return g_strdup(_("Draw from the stock"));
    if (table->redeals_left < 0)
        return g_strdup(_("Redeal"));
    return g_strdup_printf(ngettext("Redeal, %d left", "Redeal, %d left", table->redeals_left),
                           table->redeals_left);
}

void rh_sol_add_targets(const RhSolStage *stage)
{
    if (stage->table->form.has_button)
        name(rh_scene_add(stage->scene, RH_SOL_LAYER_TARGETS,
                          rh_sol_layout_place(&stage->layout, RH_SOL_BUTTON), RH_SOL_BUTTON_ID),
             describe_button(stage->table), RH_SOL_SPRITE_DRAW, 0, can_draw(stage));
    for (int place = 0; place < stage->table->place_count; place++)
        add_place(stage, place);
    for (int index = 0; index < stage->table->card_count; index++) {
        if (stage->table->cards[index].sprite[0])
            add_card(stage, index);
    }
}
