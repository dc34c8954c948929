#include "games/spellgrid/grid/words.h"

#include "engine/language.h"
#include "games/spellgrid/data-file.h"

/* A list of words.json, and the numbers that its words take. */
typedef struct {
    const char *key;
    int first;
    int end;
    const char *const *meanings; /* by number; NULL if any name will do */
} WordList;

static const WordList lists[] = {
    {"things", 0, RH_SG_MAX_THINGS},
    {"groups", RH_SG_TEXT, RH_SG_FIRST_TRIGGER, (const char *const[]){"TEXT", "MINION", NULL}},
    {"triggers", RH_SG_FIRST_TRIGGER, RH_SG_NOUNS},
    {"verbs", RH_SG_IS, RH_SG_AND, (const char *const[]){"IS", "HAS", NULL}},
    {"joiners", RH_SG_AND, RH_SG_WORDS, (const char *const[]){"AND", "NOT", NULL}},
    {"properties", RH_SG_YOU, RH_SG_IS,
     (const char *const[]){"YOU", "WIN", "STOP", "PUSH", "MOVE", "DEFEAT", "SINK", "HOT", "MELT",
                           "OPEN", "SHUT", "DOUBLE", NULL}},
};

static gboolean is_name(const char *name)
{
    const gsize length = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");

    return length > 0 && length < RH_SG_WORD_SIZE && !name[length];
}

static gboolean read_list(RhSgLexicon *lexicon, JsonObject *object, const WordList *list,
                          GError **error)
{
    JsonArray *names = rh_json_get_array(object, list->key, error);

    for (guint i = 0; names && i < json_array_get_length(names); i++) {
        const char *text = rh_sg_read_item(names, list->key, i, error);

        if (!text)
            return FALSE;

        g_autofree char *name = g_ascii_strup(text, -1);
        const int word =
            list->first + (list->meanings ? rh_sg_find_choice(list->meanings, name) : (int)i);

        if (!is_name(name) || word < list->first || word >= list->end ||
            rh_sg_lexicon_find(lexicon, name) >= 0)
            return rh_fail(error, RH_ERROR_INVALID, _("“%1$s” cannot be one of the “%2$s”."), text,
                           list->key);
        g_strlcpy(lexicon->names[word], name, RH_SG_WORD_SIZE);
    }
    for (int word = list->first; names && list->meanings && word < list->end; word++) {
        if (!rh_sg_lexicon_has(lexicon, word))
            return rh_fail(error, RH_ERROR_INVALID, _("“%1$s” lacks the word “%2$s”."), list->key,
                           list->meanings[word - list->first]);
    }
    return names && (list->first > 0 || rh_sg_lexicon_has(lexicon, 0) ||
                     rh_fail(error, RH_ERROR_INVALID, _("“%s” is empty."), list->key));
}

gboolean rh_sg_lexicon_read(RhSgLexicon *lexicon, JsonNode *node, GError **error)
{
    const char *keys[G_N_ELEMENTS(lists) + 1] = {NULL};

    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        keys[i] = lists[i].key;

    JsonObject *object = rh_sg_read_object(node, keys, error);

    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        if (!object || !read_list(lexicon, object, &lists[i], error))
            return FALSE;
    }
    return TRUE;
}

int rh_sg_lexicon_find(const RhSgLexicon *lexicon, const char *name)
{
    for (int word = 0; name[0] && word < RH_SG_WORDS; word++) {
        if (g_ascii_strcasecmp(lexicon->names[word], name) == 0)
            return word;
    }
    return -1;
}

gboolean rh_sg_rule_is_sound(const RhSgLexicon *lexicon, int rule)
{
    if (rule < 0 || rule >= RH_SG_SUBJECTS << 8)
        return FALSE;

    const int target = rh_sg_rule_target(rule);

    return rh_sg_lexicon_has(lexicon, rh_sg_rule_subject(rule) % RH_SG_NOUNS) &&
           rh_sg_lexicon_has(lexicon, target) &&
           target < (rh_sg_rule_verb(rule) < RH_SG_SAYS_HAS ? RH_SG_IS : RH_SG_NOUNS);
}

int rh_sg_rule_spell(RhSgRule rule, guint8 words[RH_SG_RULE_WORDS])
{
    const int verb = rh_sg_rule_verb(rule);
    int length = 0;

    if (rh_sg_rule_subject(rule) >= RH_SG_NOUNS)
        words[length++] = RH_SG_NOT;
    words[length++] = rh_sg_rule_subject(rule) % RH_SG_NOUNS;
    words[length++] = verb < RH_SG_SAYS_HAS ? RH_SG_IS : RH_SG_HAS;
    if (verb == RH_SG_SAYS_IS_NOT || verb == RH_SG_SAYS_HAS_NOT)
        words[length++] = RH_SG_NOT;
    words[length++] = rh_sg_rule_target(rule);
    return length;
}

void rh_sg_rule_format(const RhSgLexicon *lexicon, RhSgRule rule, GString *text)
{
    guint8 words[RH_SG_RULE_WORDS];

    if (!rh_sg_rule_is_sound(lexicon, rule))
        return;

    const int length = rh_sg_rule_spell(rule, words);

    for (int i = 0; i < length; i++)
        g_string_append_printf(text, i > 0 ? " %s" : "%s", lexicon->names[words[i]]);
}
