#include "engine/language.h"

#include "engine/languages.h"
#include "engine/translations.h"

#include <string.h>

enum { MAX_TAG_LENGTH = 64 };

struct RhLanguage {
    RhTranslations *translations; /* NULL for English */
};

static const RhLanguage english;
static RhLanguageSource language_source;
static _Thread_local const RhLanguage *spoken;

void rh_languages_set_source(RhLanguageSource source)
{
    language_source = source;
}

/* "de-AT" as "de_at". */
static char *plain_tag(const char *tag)
{
    g_autofree char *start = g_strndup(tag, MAX_TAG_LENGTH);

    return g_strdelimit(g_ascii_strdown(g_strstrip(start), -1), "-", '_');
}

static gpointer read_languages(gpointer unused)
{
    g_autoptr(GHashTable) files = language_source();
    GHashTable *languages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GHashTableIter each;
    gpointer name = NULL, bytes = NULL;

    g_hash_table_iter_init(&each, files);
    while (g_hash_table_iter_next(&each, &name, &bytes)) {
        const RhLanguage language = {rh_translations_read(bytes)};

        if (language.translations)
            g_hash_table_insert(languages, plain_tag(name), g_memdup2(&language, sizeof language));
    }
    return languages;
}

const RhLanguage *rh_language_find(const char *tag)
{
    static GOnce languages = G_ONCE_INIT;

    if (!tag || !language_source)
        return &english;

    GHashTable *by_tag = g_once(&languages, read_languages, NULL);
    g_autofree char *plain = plain_tag(tag);
    g_auto(GStrv) variants = g_get_locale_variants(plain);

    for (char **variant = variants; *variant; variant++) {
        const RhLanguage *language = g_hash_table_lookup(by_tag, *variant);

        if (language)
            return language;
    }
    return &english;
}

const RhLanguage *rh_language_current(void)
{
    return spoken;
}

RhSpeaking rh_language_speak(const RhLanguage *language)
{
    const RhSpeaking speaking = {spoken};

    spoken = language;
    return speaking;
}

void rh_speaking_clear(RhSpeaking *speaking)
{
    spoken = speaking->outer;
}

static const char *in_named_language(const char *context, const char *message)
{
    const char *found =
        spoken->translations ? rh_translations_find(spoken->translations, context, message) : NULL;

    return found ? found : message;
}

const char *rh_translate(const char *message)
{
    return spoken ? in_named_language(NULL, message) : gettext(message);
}

const char *rh_translate_in(const char *context, const char *message)
{
    return spoken ? in_named_language(context, message) : g_dpgettext2(NULL, context, message);
}

const char *rh_translate_plural(const char *one, const char *many, gulong count)
{
    if (!spoken)
        return dngettext(NULL, one, many, count);

    const char *found = spoken->translations
                            ? rh_translations_find_plural(spoken->translations, one, many, count)
                            : NULL;

    if (found)
        return found;
    return count == 1 ? one : many;
}

RhDecimal rh_decimal(double number, int places)
{
    RhDecimal decimal;
    char format[sizeof "%.-2147483648f"];

    if (!spoken) {
        g_snprintf(decimal.text, sizeof decimal.text, "%.*f", places, number);
        return decimal;
    }
    g_snprintf(format, sizeof format, "%%.%df", places);
    g_ascii_formatd(decimal.text, sizeof decimal.text, format, number);
    /* Translators: a full stop or a comma, as in 3.5 or 3,5. */
    if (g_str_equal(C_("decimal mark", "."), ","))
        g_strdelimit(decimal.text, ".", ',');
    return decimal;
}
