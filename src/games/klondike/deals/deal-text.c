#include "games/klondike/deals/deal-text.h"

#include "engine/json.h"
#include "engine/language.h"
#include "games/klondike/rules/rules.h"

enum { LONGEST_WORD_SHOWN = 20, DIGITS_A_CARD = 3, FEWEST_DIGITS = 18 };

/* Each card is its rank from 01 and its suit from 1. What is no card is kept, to be refused. */
static void add_numbered_cards(GStrvBuilder *cards, const char *digits)
{
    for (gsize at = 0, length = strlen(digits); at < length; at += DIGITS_A_CARD) {
        g_autofree char *word = g_strndup(digits + at, DIGITS_A_CARD);
        int number = 0;

        rh_text_to_int(word, 0, G_MAXINT, &number);

        const int rank = number / 10, suit = number % 10 - 1;
        const gboolean is_card = at + DIGITS_A_CARD <= length && rank >= RH_KL_ACE &&
                                 rank <= RH_KL_KING && suit >= 0 && suit < RH_KL_SUITS;

        g_strv_builder_add(cards,
                           is_card ? rh_kl_card_text(rh_kl_card(rank, (RhKlSuit)suit)) : word);
    }
}

static GStrv split_cards(const char *text)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(text), ",;\"'[]", ' ');
    g_auto(GStrv) words = rh_text_words(spaced);
    g_autoptr(GStrvBuilder) cards = g_strv_builder_new();

    for (char **word = words; *word; word++) {
        const gsize digits = strspn(*word, "0123456789");

        if (digits >= FEWEST_DIGITS && !(*word)[digits])
            add_numbered_cards(cards, *word);
        else
            g_strv_builder_add(cards, *word);
    }
    return g_strv_builder_end(cards);
}

guint rh_kl_deal_count_cards(const char *text)
{
    g_auto(GStrv) words = split_cards(text);
    guint count = 0;

    for (char **word = words; *word; word++)
        count += rh_kl_card_parse(*word) != RH_KL_NO_CARD;
    return count;
}

static gboolean refuse_word(const char *word, GError **error)
{
    const glong length = g_utf8_strlen(word, -1);
    g_autofree char *start = g_utf8_substring(word, 0, MIN(length, LONGEST_WORD_SHOWN));
    g_autofree char *shown = g_ascii_strup(start, -1);

    return rh_fail(error, RH_ERROR_INVALID,
                   _("“%s” is not a card. Cards are written like AS, TD or 9H."), shown);
}

static void append_list(GString *list, guint64 cards)
{
    for (int card = 0; card < RH_KL_CARDS; card++) {
        if (cards & rh_kl_card_bit(card))
            rh_text_append_item(list, rh_kl_card_text(card));
    }
}

static gboolean refuse_cards(guint64 repeated, guint64 missing, GError **error)
{
    g_autoptr(GString) twice = g_string_new(NULL);
    g_autoptr(GString) absent = g_string_new(NULL);

    append_list(twice, repeated);
    append_list(absent, missing);
    if (repeated && missing)
        return rh_fail(error, RH_ERROR_INVALID, _("The deal repeats %1$s and is missing %2$s."),
                       twice->str, absent->str);
    if (repeated)
        return rh_fail(error, RH_ERROR_INVALID, _("The deal repeats %s."), twice->str);
    return rh_fail(error, RH_ERROR_INVALID, _("The deal is missing %s."), absent->str);
}

gboolean rh_kl_deal_parse(const char *text, RhKlCard deck[RH_KL_CARDS], GError **error)
{
    g_auto(GStrv) words = split_cards(text);
    guint64 missing = rh_kl_card_bit(RH_KL_CARDS) - 1;
    guint64 repeated = 0;

    if (!words[0])
        return rh_fail(error, RH_ERROR_INVALID,
                       _("There are no cards. A deal is 52 cards, written like AS, TD or 9H."));
    for (guint i = 0; words[i]; i++) {
        const RhKlCard card = rh_kl_card_parse(words[i]);

        if (card == RH_KL_NO_CARD)
            return refuse_word(words[i], error);
        repeated |= rh_kl_card_bit(card) & ~missing;
        missing &= ~rh_kl_card_bit(card);
        if (i < RH_KL_CARDS)
            deck[i] = card;
    }
    return repeated || missing ? refuse_cards(repeated, missing, error) : TRUE;
}

char *rh_kl_deal_format(const RhKlCard deck[RH_KL_CARDS])
{
    GString *text = g_string_new(rh_kl_card_text(deck[0]));

    for (int i = 1; i < RH_KL_CARDS; i++)
        g_string_append_printf(text, " %s", rh_kl_card_text(deck[i]));
    return g_string_free(text, FALSE);
}

char *rh_kl_deal_of_setup(const RhSetup *setup)
{
    RhKlCard deck[RH_KL_CARDS];

    rh_kl_rules_deck((const RhKlRules *)setup->rules, rh_setup_chance(setup).rng, deck);
    return rh_kl_deal_format(deck);
}

JsonNode *rh_kl_deal_to_content(const RhKlCard deck[RH_KL_CARDS])
{
    g_autoptr(JsonObject) object = json_object_new();
    g_autofree char *text = rh_kl_deal_format(deck);

    json_object_set_string_member(object, "deal", text);
    return json_node_init_object(json_node_alloc(), object);
}

gboolean rh_kl_deal_from_content(JsonNode *content, RhKlCard deck[RH_KL_CARDS], GError **error)
{
    if (!JSON_NODE_HOLDS_OBJECT(content))
        return rh_fail(error, RH_ERROR_INVALID, _("The content is not a deal."));

    const char *text = rh_json_get_text(json_node_get_object(content), "deal", error);

    return text && rh_kl_deal_parse(text, deck, error);
}
