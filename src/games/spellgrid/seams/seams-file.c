#include "engine/language.h"
#include "games/spellgrid/data-file.h"
#include "games/spellgrid/seams/state.h"

enum { MAX_TIMES = 9 };

static gboolean find_word(const RhSgLexicon *lexicon, const char *name, RhSgWordSet among,
                          const char *key, int *word, GError **error)
{
    *word = rh_sg_lexicon_find(lexicon, name);
    return (*word >= 0 && among & RH_SG_SET(*word)) ||
           rh_fail(error, RH_ERROR_INVALID, _("“%1$s” cannot be one of the “%2$s”."), name, key);
}

static gboolean read_multiplier(JsonNode *node, int *times, GError **error)
{
    JsonObject *object = rh_sg_read_object(node, RH_SG_KEYS("times", "stacking"), error);
    int stacking = 0;

    return object && rh_sg_read_number(object, "times", 1, MAX_TIMES, times, error) &&
           rh_sg_read_choice(object, "stacking", RH_SG_KEYS("max"), &stacking, error);
}

gboolean rh_sg_seams_read(RhSgSeams *seams, const RhSgLexicon *lexicon, JsonNode *node,
                          GError **error)
{
    JsonObject *object = rh_sg_read_object(node, RH_SG_KEYS("triggers", "multipliers"), error);
    JsonObject *triggers = object ? rh_json_get_object(object, "triggers", error) : NULL;
    JsonObject *multipliers = triggers ? rh_json_get_object(object, "multipliers", error) : NULL;
    JsonObjectIter members;
    JsonNode *member = NULL;
    const char *name = NULL;
    int word = 0, trigger = 0;

    if (!multipliers)
        return FALSE;
    json_object_iter_init_ordered(&members, triggers);
    while (json_object_iter_next_ordered(&members, &name, NULL)) {
        if (!find_word(lexicon, name, RH_SG_SET(RH_SG_NOUNS) - RH_SG_SET(RH_SG_FIRST_TRIGGER),
                       "triggers", &word, error) ||
            !rh_sg_read_choice(triggers, name, rh_sg_trigger_names, &trigger, error))
            return FALSE;
        seams->nouns[trigger] |= RH_SG_SET(word);
    }
    json_object_iter_init_ordered(&members, multipliers);
    while (json_object_iter_next_ordered(&members, &name, &member)) {
        if (!find_word(lexicon, name, RH_SG_PROPERTY_WORDS, "multipliers", &word, error) ||
            !read_multiplier(member, &seams->times[word], error))
            return FALSE;
    }
    return TRUE;
}
