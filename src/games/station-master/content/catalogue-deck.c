/* Reads the cards of a catalogue. */
#include "engine/language.h"
#include "games/station-master/content/reader.h"
#include "games/station-master/state/words.h"

static const char *const kind_words[] = {
    "track", "turnout", "shipper", "receiver", "upgrade", "modifier", "train", "extra", NULL,
};

static void read_id(const RhJsonKey *item, const RhSmRules *rules, RhSmCard *card)
{
    const RhJsonKey key = rh_json_key_member(item, "id");
    g_autofree char *id = g_ascii_strdown(rh_json_key_text(&key), -1);

    if (!id[0] || strlen(id) >= sizeof card->id || id[strspn(id, G_CSET_a_2_z G_CSET_DIGITS "-_")])
        rh_json_key_fail(&key, _("An id must have from 1 to %d letters, digits, - or _."),
                         RH_SM_ID_SIZE - 1);
    if (rh_sm_card_find(rules, id) != RH_SM_NONE)
        rh_json_key_fail(&key, _("Another card has the id “%s”."), id);
    g_strlcpy(card->id, id, sizeof card->id);
}

static void read_shapes(const RhJsonKey *item, RhSmCard *card)
{
    const RhJsonKey list = rh_json_key_member(item, "shapes");
    const int count = rh_json_key_length(&list, 1, RH_SM_MAX_SHAPES);

    for (int i = 0; i < count; i++) {
        const RhJsonKey key = rh_json_key_item(&list, i);
        const int shape = rh_sm_key_shape(&key);

        if ((__builtin_popcount(shape) == 2) != (card->kind == RH_SM_CARD_TRACK))
            rh_json_key_fail(&key, _("Track has two ports, and a Turnout has more."));
        if (rh_sm_card_has_shape(card, shape))
            rh_json_key_fail(&key, _("It is given twice."));
        card->shapes[card->shape_count++] = (guint8)shape;
    }
}

static void read_facility(const RhJsonKey *item, RhSmCard *card)
{
    const RhJsonKey car = rh_json_key_member(item, "car");

    card->car = rh_json_key_word(&car, rh_sm_car_type_words);
    if (card->car == RH_SM_COACH)
        rh_json_key_fail(&car, _("A Facility works freight cars, not coaches."));
    card->crew = rh_json_read_number(item, "crew", 1, RH_SM_MAX_FIGURE);
    card->box = rh_json_read_number(item, "box", 1, RH_SM_MAX_FIGURE);
    card->pay = rh_json_read_number(item, "pay", 0, RH_SM_MAX_FIGURE);
}

static void read_modifier(const RhJsonKey *item, RhSmCard *card)
{
    static const char *const targets[] = {"facility", "office", NULL};
    static const char *const of_facility[] = {"crew", "box", "pay", NULL};
    static const char *const of_office[] = {"moves", "laborers", "operations", NULL};

    if (rh_json_read_word(item, "target", targets) == 0)
        card->figure = RH_SM_FIGURE_CREW + rh_json_read_word(item, "figure", of_facility);
    else
        card->figure = RH_SM_FIGURE_MOVES + rh_json_read_word(item, "figure", of_office);
    card->add = rh_json_read_number(item, "add", 1, RH_SM_MAX_FIGURE);
}

/* A train is named by its number, so there can be only one of each. */
static void read_train(const RhJsonKey *item, const RhSmRules *rules, RhSmCard *card)
{
    card->train = rh_sm_read_train(item, "number", rules, card->kind == RH_SM_CARD_EXTRA);
    if (card->copies > 1)
        rh_json_key_fail(item, _("A train can have only one copy."));
    for (int i = 0; i < rules->card_count; i++) {
        if (rules->cards[i].train == card->train)
            rh_json_key_fail(item, _("The card “%s” is for the same train."), rules->cards[i].id);
    }
    for (int i = 0; i < rules->booking_count; i++) {
        if (rules->bookings[i].train == card->train && card->copies > 0)
            rh_json_key_fail(item, _("That train is already on the timetable."));
    }
}

static RhSmCard read_card(const RhJsonKey *item, const RhSmRules *rules)
{
    const RhJsonKey copies = rh_json_key_member(item, "copies");
    RhSmCard card = {.copies = copies.node ? rh_json_key_number(&copies, 0, RH_SM_MAX_DECK) : 1};

    read_id(item, rules, &card);
    card.kind = rh_json_read_word(item, "kind", kind_words);
    if (card.kind == RH_SM_CARD_TRAIN || card.kind == RH_SM_CARD_EXTRA)
        read_train(item, rules, &card);
    else
        rh_sm_read_name(item, card.name);
    if (rh_sm_card_takes_shape(&card))
        read_shapes(item, &card);
    else if (rh_sm_card_is_facility(&card))
        read_facility(item, &card);
    else if (card.kind == RH_SM_CARD_MODIFIER)
        read_modifier(item, &card);
    return card;
}

void rh_sm_read_deck(const RhJsonKey *catalogue, RhSmRules *rules)
{
    const RhJsonKey list = rh_json_key_member(catalogue, "deck");
    const int count = rh_json_key_length(&list, 1, RH_SM_MAX_CARDS);
    const int dealt = rules->seats * rules->starting_hand + rules->face_up_cards;
    int of_kind[RH_SM_CARD_KINDS] = {0};

    for (int i = 0; i < count; i++) {
        const RhJsonKey item = rh_json_key_item(&list, i);
        const RhSmCard card = read_card(&item, rules);

        rules->cards[rules->card_count++] = card;
        rules->deck_size += card.copies;
        of_kind[card.kind]++;
    }
    if (!of_kind[RH_SM_CARD_SHIPPER] || !of_kind[RH_SM_CARD_RECEIVER])
        rh_json_key_fail(&list,
                         _("It needs a shipper and a receiver for the Offices to start with."));
    if (rules->deck_size > RH_SM_MAX_DECK)
        rh_json_key_fail(&list, _("Its copies add up to %1$d, which is past the limit of %2$d."),
                         rules->deck_size, RH_SM_MAX_DECK);
    if (rules->deck_size < dealt)
        rh_json_key_fail(&list, _("Its copies add up to %1$d, but the deal takes %2$d."),
                         rules->deck_size, dealt);
}
