#include "games/spellgrid/cards/card.h"

#include "engine/language.h"
#include "engine/text.h"
#include "games/spellgrid/data-file.h"

enum { MAX_FIGURE = 99, MAX_TIMES = 9 };

const char *const rh_sg_trigger_names[RH_SG_TRIGGERS + 1] = {"arrival", "deathrattle", "summoned"};
const char *const rh_sg_side_names[RH_SG_SIDES + 1] = {"player", "enemy"};

typedef struct {
    RhSgDeck *deck;
    RhSgWordFinder find_word;
    const void *data;
} Reader;

int rh_sg_deck_find(const RhSgDeck *deck, const char *id, GError **error)
{
    for (int card = 0; card < deck->count; card++) {
        if (g_ascii_strcasecmp(deck->cards[card].id, id) == 0)
            return card;
    }
    rh_fail(error, RH_ERROR_INVALID, _("There is no card “%s”."), id);
    return -1;
}

static gboolean read_word(const Reader *reader, JsonObject *object, const char *key, gboolean thing,
                          int *word, GError **error)
{
    const char *name = rh_json_get_text(object, key, error);

    if (!name)
        return FALSE;
    *word = reader->find_word(reader->data, name, thing);
    return *word >= 0 ||
           rh_fail(error, RH_ERROR_INVALID,
                   thing ? _("There is no thing “%s”.") : _("There is no word “%s”."), name);
}

static gboolean read_amount(JsonObject *object, int *amount, GError **error)
{
    const char *word = rh_json_node_to_text(json_object_get_member(object, "amount"));

    *amount = RH_SG_OWN_ATTACK;
    return (word && g_ascii_strcasecmp(word, "attack") == 0) ||
           rh_sg_read_number(object, "amount", 0, MAX_FIGURE, amount, error);
}

static gboolean read_deed(const Reader *reader, JsonNode *node, RhSgDeed *deed, GError **error)
{
    static const char *const keys[][4] = {
        [RH_SG_DO_DAMAGE] = {"action", "amount", "to"},
        [RH_SG_DO_HEAL] = {"action", "amount", "to"},
        [RH_SG_DO_DESTROY] = {"action", "to"},
        [RH_SG_DO_SUMMON] = {"action", "card"},
        [RH_SG_DO_SPAWN_TEXT] = {"action", "word"},
    };
    JsonObject *object =
        rh_sg_read_object(node, RH_SG_KEYS("action", "amount", "to", "card", "word"), error);

    if (!object ||
        !rh_sg_read_choice(object, "action",
                           RH_SG_KEYS("damage", "heal", "destroy", "summon", "spawnText"),
                           &deed->kind, error))
        return FALSE;
    if (!rh_sg_read_object(node, keys[deed->kind], error))
        return FALSE;
    if (deed->kind == RH_SG_DO_SPAWN_TEXT)
        return read_word(reader, object, "word", FALSE, &deed->value, error);
    if (deed->kind == RH_SG_DO_SUMMON) {
        const char *id = rh_json_get_text(object, "card", error);

        deed->value = id ? rh_sg_deck_find(reader->deck, id, error) : -1;
        return deed->value >= 0 &&
               (!reader->deck->cards[deed->value].is_spell ||
                rh_fail(error, RH_ERROR_INVALID, _("“%s” is a spell, not a minion."), id));
    }
    return rh_sg_read_choice(object, "to", RH_SG_KEYS("target", "adjacent", "all"), &deed->reach,
                             error) &&
           (deed->kind == RH_SG_DO_DESTROY || read_amount(object, &deed->value, error));
}

static gboolean is_short(JsonArray *list, const char *key, guint most, GError **error)
{
    return list &&
           (json_array_get_length(list) <= most ||
            rh_fail(error, RH_ERROR_LIMIT, _("“%1$s” has more than %2$u items."), key, most));
}

static gboolean read_deeds(const Reader *reader, JsonObject *object, RhSgAbility *ability,
                           GError **error)
{
    JsonArray *deeds = rh_json_get_array(object, "do", error);

    if (!is_short(deeds, "do", RH_SG_MAX_DEEDS, error))
        return FALSE;
    ability->deed_count = (int)json_array_get_length(deeds);
    for (int i = 0; i < ability->deed_count; i++) {
        if (!read_deed(reader, json_array_get_element(deeds, i), &ability->deeds[i], error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_spell(const Reader *reader, JsonNode *node, RhSgCard *card, GError **error)
{
    JsonObject *object =
        rh_sg_read_object(node, RH_SG_KEYS("id", "name", "type", "cost", "targeted", "do"), error);

    if (!object || !read_deeds(reader, object, &card->abilities[0], error))
        return FALSE;

    JsonNode *targeted = json_object_get_member(object, "targeted");

    if (!targeted || !JSON_NODE_HOLDS_VALUE(targeted) ||
        json_node_get_value_type(targeted) != G_TYPE_BOOLEAN)
        return rh_fail(error, RH_ERROR_INVALID, _("“targeted” must be true or false."));
    card->ability_count = 1;
    card->targeted = json_node_get_boolean(targeted);
    for (int i = 0; !card->targeted && i < card->abilities[0].deed_count; i++) {
        const RhSgDeed *deed = &card->abilities[0].deeds[i];

        if (deed->reach != RH_SG_TO_ALL || deed->value == RH_SG_OWN_ATTACK)
            return rh_fail(error, RH_ERROR_INVALID,
                           _("A spell without a target can only act on all minions."));
    }
    return TRUE;
}

static gboolean read_aura(JsonNode *node, RhSgCard *card, GError **error)
{
    JsonObject *aura = rh_sg_read_object(node, RH_SG_KEYS("attack", "multiply", "times"), error);

    if (!aura)
        return FALSE;
    if (json_object_has_member(aura, "attack"))
        return rh_sg_read_object(node, RH_SG_KEYS("attack"), error) &&
               rh_sg_read_number(aura, "attack", 1, MAX_TIMES, &card->aura_attack, error);
    return rh_sg_read_choice(aura, "multiply", rh_sg_trigger_names, &card->aura_trigger, error) &&
           rh_sg_read_number(aura, "times", 1, MAX_TIMES, &card->aura_times, error);
}

static gboolean read_minion(const Reader *reader, JsonNode *node, RhSgCard *card, GError **error)
{
    JsonObject *object = rh_sg_read_object(
        node,
        RH_SG_KEYS("id", "name", "type", "cost", "noun", "attack", "health", "triggers", "aura"),
        error);
    g_autoptr(JsonArray) triggers = object ? rh_sg_read_list(object, "triggers", error) : NULL;

    if (!is_short(triggers, "triggers", RH_SG_MAX_ABILITIES, error) ||
        !read_word(reader, object, "noun", TRUE, &card->noun, error) ||
        !rh_sg_read_number(object, "attack", 0, MAX_FIGURE, &card->attack, error) ||
        !rh_sg_read_number(object, "health", 1, MAX_FIGURE, &card->health, error))
        return FALSE;
    card->ability_count = (int)json_array_get_length(triggers);
    for (int i = 0; i < card->ability_count; i++) {
        RhSgAbility *ability = &card->abilities[i];
        JsonObject *trigger =
            rh_sg_read_object(json_array_get_element(triggers, i), RH_SG_KEYS("on", "do"), error);

        if (!trigger ||
            !rh_sg_read_choice(trigger, "on", rh_sg_trigger_names, &ability->trigger, error) ||
            !read_deeds(reader, trigger, ability, error))
            return FALSE;
    }
    return !json_object_has_member(object, "aura") ||
           read_aura(json_object_get_member(object, "aura"), card, error);
}

/* What other cards need to know of it. */
static gboolean read_heading(RhSgDeck *deck, JsonNode *node, GError **error)
{
    if (!JSON_NODE_HOLDS_OBJECT(node))
        return rh_sg_read_object(node, NULL, error) != NULL;

    JsonObject *object = json_node_get_object(node);
    RhSgCard *card = &deck->cards[deck->count];
    const char *id = rh_json_get_text(object, "id", error);

    if (!id)
        return FALSE;
    if (!id[0] || strlen(id) >= sizeof card->id ||
        id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-_")] ||
        rh_sg_deck_find(deck, id, NULL) >= 0)
        return rh_fail(error, RH_ERROR_INVALID, _("“%s” cannot be a card’s id."), id);

    const char *name = rh_json_get_text(object, "name", error);

    if (!name ||
        !rh_sg_read_choice(object, "type", RH_SG_KEYS("minion", "spell"), &card->is_spell, error) ||
        !rh_sg_read_number(object, "cost", 0, MAX_FIGURE, &card->cost, error))
        return rh_sg_blame(error, id);
    RH_FORMAT(card->id, "%s", id);
    RH_FORMAT(card->name, "%s", name[0] ? name : id);
    deck->count++;
    return TRUE;
}

gboolean rh_sg_deck_read(RhSgDeck *deck, JsonArray *cards, RhSgWordFinder find_word,
                         const void *data, GError **error)
{
    const Reader reader = {deck, find_word, data};

    if (!is_short(cards, "cards", RH_SG_MAX_CARDS, error))
        return FALSE;
    for (guint i = 0; i < json_array_get_length(cards); i++) {
        if (!read_heading(deck, json_array_get_element(cards, i), error))
            return FALSE;
    }
    for (int i = 0; i < deck->count; i++) {
        RhSgCard *card = &deck->cards[i];

        if (!(card->is_spell ? read_spell : read_minion)(&reader, json_array_get_element(cards, i),
                                                         card, error))
            return rh_sg_blame(error, card->id);
    }
    return TRUE;
}
