/* The reader of compiled catalogues, held against gettext on ours and then on damaged ones. */
#include "engine/language.h"
#include "engine/languages.h"
#include "engine/plural.h"
#include "engine/printf-arguments.h"
#include "engine/translations.h"
#include "platform/installation.h"
#include "support/support.h"

#include <string.h>

enum { HEADER_WORDS = 7 };

typedef struct {
    const char *text;
    gsize size;
} Text;

#define TEXT(literal)                                                                              \
    {                                                                                              \
        literal, sizeof(literal)                                                                   \
    }

/* Each original, and then its translation. The plural rule is Polish's. */
static const Text sample[] = {
    TEXT(""),
    TEXT("Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
         "(n%100<10 || n%100>=20) ? 1 : 2);\n"),
    TEXT("%d card\0%d cards"),
    TEXT("karta\0%d karty\0%d kart"),
    TEXT("%s takes %d"),
    TEXT("%2$d bierze %1$s"),
    TEXT("Play"),
    TEXT("Graj"),
    TEXT("card\004Play"),
    TEXT("Zagraj"),
    TEXT("decimal mark\004."),
    TEXT(","),
};

static void append_word(GByteArray *file, gsize value, gboolean swapped)
{
    const guint32 word = swapped ? GUINT32_SWAP_LE_BE((guint32)value) : (guint32)value;

    g_byte_array_append(file, (const guint8 *)&word, sizeof word);
}

static GBytes *compile_sample(gboolean swapped)
{
    const gsize count = G_N_ELEMENTS(sample) / 2, tables = HEADER_WORDS * sizeof(guint32);
    const gsize header[HEADER_WORDS] = {0x950412de, 0, count, tables, tables + 8 * count};
    GByteArray *file = g_byte_array_new();
    g_autoptr(GByteArray) texts = g_byte_array_new();

    for (gsize i = 0; i < HEADER_WORDS; i++)
        append_word(file, header[i], swapped);
    for (gsize row = 0; row < 2 * count; row++) {
        const Text *text = &sample[2 * (row % count) + row / count];

        append_word(file, text->size - 1, swapped);
        append_word(file, tables + 16 * count + texts->len, swapped);
        g_byte_array_append(texts, (const guint8 *)text->text, (guint)text->size);
    }
    return g_byte_array_free_to_bytes(g_byte_array_append(file, texts->data, texts->len));
}

static GHashTable *read_with_samples(void)
{
    GHashTable *files = rh_installation_read_translations();

    g_hash_table_insert(files, g_strdup("pl"), compile_sample(FALSE));
    g_hash_table_insert(files, g_strdup("pl_UA"), compile_sample(TRUE));
    g_hash_table_insert(files, g_strdup("de_CH"), g_bytes_new_static("damaged", 7));
    return files;
}

static void test_tags(void)
{
    static const char *const german[] = {"DE",         "de-AT", " de ", "de_DE.UTF-8@euro",
                                         "de-Latn-CH", "de-CH"};
    static const char *const unknown[] = {NULL,       "",    "en-GB", "C",    "den", "../po/de",
                                          "es/../de", "de/", "-de",   "\xff", "@_."};
    g_autofree char *endless = g_strnfill(1 << 20, '_');
    const RhLanguage *english = rh_language_find("en");

    g_assert_nonnull(english);
    g_assert_true(rh_language_find("de") != english);
    for (gsize i = 0; i < G_N_ELEMENTS(german); i++)
        g_assert_true(rh_language_find(german[i]) == rh_language_find("de"));
    for (gsize i = 0; i < G_N_ELEMENTS(unknown); i++)
        g_assert_true(rh_language_find(unknown[i]) == english);
    g_assert_true(rh_language_find(endless) == english);
    g_assert_true(rh_language_find("pl-ua") != rh_language_find("pl"));
}

static void test_speaking(gconstpointer tag)
{
    g_auto(RhSpeaking) speaking = rh_language_speak(rh_language_find(tag));

    g_assert_cmpstr(_("Play"), ==, "Graj");
    g_assert_cmpstr(C_("card", "Play"), ==, "Zagraj");
    g_assert_cmpstr(C_("music", "Play"), ==, "Play");
    g_assert_cmpstr(_(""), ==, "");
    g_assert_cmpstr(_("%s takes %d"), ==, "%2$d bierze %1$s");
    g_assert_cmpstr(ngettext("%d card", "%d cards", 1), ==, "karta");
    g_assert_cmpstr(ngettext("%d card", "%d cards", 22), ==, "%d karty");
    g_assert_cmpstr(ngettext("%d card", "%d cards", 12), ==, "%d kart");
    g_assert_cmpstr(ngettext("%d hat", "%d hats", 1), ==, "%d hat");
    g_assert_cmpstr(ngettext("%d hat", "%d hats", 0), ==, "%d hats");
    g_assert_true(g_str_equal(rh_decimal(-1234.56, 1).text, "-1234,6"));
    {
        g_auto(RhSpeaking) inner = rh_language_speak(rh_language_find("en"));

        g_assert_cmpstr(_("Play"), ==, "Play");
        g_assert_true(g_str_equal(rh_decimal(2, 2).text, "2.00"));
    }
    g_assert_true(rh_language_current() == rh_language_find(tag));
}

static void test_plural_rules(void)
{
    static const struct {
        const char *rule;
        gulong count, form;
    } cases[] = {
        {"0;", 5, 0},
        {"n != 1;\n", 0, 1},
        {"(n>1)", 0, 0},
        {"n-2-1", 5, 2},
        {"1+n*2%7", 5, 4},
        {"!n || n/2==2 && 0", 0, 1},
        {"n<=1?0:n>=3?2:1", 2, 1},
        {"n/0 + n%(n-n)", 5, 0},
    };
    static const char *const malformed[] = {"", "(n", "n)", "n ? 1", "n = 1", "n & 1", "m", "n +"};
    g_autofree char *deep = g_strnfill(1 << 20, '(');
    gulong form = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_true(rh_plural_form(cases[i].rule, cases[i].count, &form));
        g_assert_cmpuint(form, ==, cases[i].form);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(malformed); i++)
        g_assert_false(rh_plural_form(malformed[i], 1, &form));
    g_assert_false(rh_plural_form(deep, 1, &form));
}

static void test_formats(void)
{
    static const char *const safe[] = {"none", "%s", "100%% %s %+3d", "%3$.1f %2$u %1$s %1$s"};
    static const char *const unsafe[] = {
        "%d %s",   "%s %lld", "%s %d %f %s", "%s %n",       "%2$d",
        "%1$s %d", "%s %",    "%*s",         "%999999999s", "%99999999999999999999$s"};

    for (gsize i = 0; i < G_N_ELEMENTS(safe); i++)
        g_assert_true(rh_printf_can_stand_for(safe[i], "%s %d %.1f"));
    for (gsize i = 0; i < G_N_ELEMENTS(unsafe); i++)
        g_assert_false(rh_printf_can_stand_for(unsafe[i], "%s %d %.1f"));
    g_assert_false(rh_printf_can_stand_for("%s", "none"));
    g_assert_true(rh_printf_can_stand_for("%-d. %b", "%b %-d"));
}

/* Whatever is found is printed, so that the sanitizers see a wrong format too. */
static void test_damage(void)
{
    g_autoptr(GBytes) sound = compile_sample(FALSE);
    const gsize size = g_bytes_get_size(sound);
    const int rounds = rh_test_rounds(20000, 1000000);
    RhRng rng = rh_rng_seeded(1);
    int found = 0;

    for (int round = 0; round < rounds; round++) {
        const gsize kept = round % 8 ? size : 1 + rh_rng_below(&rng, (guint32)size);
        char *copy = g_memdup2(g_bytes_get_data(sound, NULL), kept);

        for (int i = 0; i < 3; i++)
            copy[rh_rng_below(&rng, (guint32)kept)] = "\xff%sn$1(/0"[rh_rng_below(&rng, 10)];

        g_autoptr(GBytes) bytes = g_bytes_new_take(copy, kept);
        g_autoptr(RhTranslations) read = rh_translations_read(bytes);
        const char *takes = read ? rh_translations_find(read, NULL, "%s takes %d") : NULL;
        const char *cards =
            read ? rh_translations_find_plural(read, "%d card", "%d cards", (gulong)round) : NULL;
        g_autofree char *first = g_strdup_printf(takes ? takes : "%s%d", "Ann", 1);
        g_autofree char *second = g_strdup_printf(cards ? cards : "%d", 1);

        g_assert_true(g_utf8_validate(first, -1, NULL) && g_utf8_validate(second, -1, NULL));
        found += takes && cards;
    }
    g_assert_cmpint(found, >, rounds / 20);
}

/* Every way in which an entry of a catalogue can be asked for. */
static char *translate_entry(const char *original, gsize length)
{
    const char *many = strlen(original) < length ? original + strlen(original) + 1 : NULL;
    g_auto(GStrv) parts = g_strsplit(original, "\004", 2);

    if (many)
        return g_strjoin("|", ngettext(original, many, 0), ngettext(original, many, 1),
                         ngettext(original, many, 2), ngettext(original, many, 21), NULL);
    return g_strdup(parts[1] ? rh_translate_in(parts[0], parts[1]) : _(original));
}

static void assert_like_gettext(const char *tag, GBytes *file)
{
    const char *data = g_bytes_get_data(file, NULL);
    const guint32 *header = (const guint32 *)data, *rows = (const guint32 *)(data + header[3]);

    g_setenv("LANGUAGE", tag, TRUE);
    rh_installation_use_translations();
    g_assert_cmpstr(_("The game is over."), !=, "The game is over.");
    /* The first entry is the heading. */
    for (gsize i = 1; i < header[2]; i++) {
        g_autofree char *expected = translate_entry(data + rows[2 * i + 1], rows[2 * i]);
        g_auto(RhSpeaking) speaking = rh_language_speak(rh_language_find(tag));
        g_autofree char *actual = translate_entry(data + rows[2 * i + 1], rows[2 * i]);

        g_assert_cmpstr(actual, ==, expected);
    }

    g_auto(RhSpeaking) english = rh_language_speak(rh_language_find("en"));

    g_assert_cmpstr(_("The game is over."), ==, "The game is over.");
}

static void test_every_message(void)
{
    g_autoptr(GHashTable) files = rh_installation_read_translations();
    GHashTableIter each;
    gpointer tag = NULL, file = NULL;

    g_assert_cmpuint(g_hash_table_size(files), >=, 2);
    g_hash_table_iter_init(&each, files);
    while (g_hash_table_iter_next(&each, &tag, &file))
        assert_like_gettext(tag, file);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_languages_set_source(read_with_samples);
    g_test_add_func("/translations/tags", test_tags);
    g_test_add_data_func("/translations/speaking", "pl", test_speaking);
    g_test_add_data_func("/translations/other-byte-order", "pl-UA", test_speaking);
    g_test_add_func("/translations/plural-rules", test_plural_rules);
    g_test_add_func("/translations/formats", test_formats);
    g_test_add_func("/translations/damage", test_damage);
    g_test_add_func("/translations/every-message", test_every_message);
    return g_test_run();
}
