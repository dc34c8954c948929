#include "ablation.h"

/* It covers no object and nothing can turn into it, so it stands in for a blank tile. It acts only
 * as the subject of DOUBLE or of NOT ARRIVAL. */
#define BLANK "ARRIVAL"

static JsonObject *level_of(JsonNode *content)
{
    return json_object_get_object_member(json_node_get_object(content), "level");
}

static JsonArray *deck_of(JsonNode *content)
{
    return json_object_get_array_member(json_node_get_object(content), "cards");
}

/* Adds an optional list that is absent. */
static JsonArray *level_list(JsonNode *content, const char *key)
{
    JsonObject *level = level_of(content);

    if (!json_object_has_member(level, key))
        json_object_set_array_member(level, key, json_array_new());
    return json_object_get_array_member(level, key);
}

static void blank_texts(JsonNode *content, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    JsonArray *rows = level_list(content, "grid");

    for (guint y = 0; y < json_array_get_length(rows); y++) {
        JsonNode *row = json_array_get_element(rows, y);
        g_autofree char *blanked =
            g_regex_replace_literal(regex, json_node_get_string(row), -1, 0, BLANK, 0, NULL);

        json_node_set_string(row, blanked);
    }
}

void rh_sg_ablate_word(JsonNode *content, const char *word)
{
    g_autofree char *pattern = g_strdup_printf("\\b%s\\b", word);

    blank_texts(content, pattern);
}

void rh_sg_ablate_breaking(JsonNode *content, const char *sentence)
{
    json_array_add_string_element(level_list(content, "rules"), sentence);
}

static void take_card(JsonNode *content, JsonObject *card)
{
    const char *id = json_object_get_string_member(card, "id");
    JsonArray *hand = level_list(content, "hand");

    for (guint i = json_array_get_length(hand); i-- > 0;) {
        if (g_str_equal(json_array_get_string_element(hand, i), id))
            json_array_remove_element(hand, i);
    }
    json_object_remove_member(card, "triggers");
    json_object_remove_member(card, "aura");
}

void rh_sg_ablate_card(JsonNode *content, const char *id)
{
    JsonArray *deck = deck_of(content);

    for (guint i = 0; i < json_array_get_length(deck); i++) {
        JsonObject *card = json_array_get_object_element(deck, i);

        if (g_str_equal(json_object_get_string_member(card, "id"), id))
            take_card(content, card);
    }
}

void rh_sg_ablate_all_cards(JsonNode *content)
{
    JsonArray *deck = deck_of(content);

    for (guint i = 0; i < json_array_get_length(deck); i++)
        take_card(content, json_array_get_object_element(deck, i));
}

void rh_sg_ablate_all_words(JsonNode *content, const RhSgState *start)
{
    for (RhSgRule rule = RH_SG_NO_RULE;
         (rule = rh_sg_rulebook_next(&start->grid.rules, rule)) != RH_SG_NO_RULE;) {
        g_autoptr(GString) sentence = g_string_new(NULL);

        rh_sg_rule_format(&start->rules->lexicon, rule, sentence);
        rh_sg_ablate_breaking(content, sentence->str);
    }
    blank_texts(content, "[A-Z]+");
}
