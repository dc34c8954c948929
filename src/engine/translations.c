/* The format is in the gettext manual, under "The Format of GNU MO Files". */
#include "engine/translations.h"

#include "engine/plural.h"
#include "engine/printf-arguments.h"

#include <string.h>

#define MAGIC 0x950412deU
#define CONTEXT_END "\004"

/* The header is of 32-bit words. A row of a table is a string's length and its offset. */
enum { AT_REVISION = 4, AT_COUNT = 8, AT_ORIGINALS = 12, AT_TRANSLATED = 16, HEADER_SIZE = 28 };
enum { ROW_SIZE = 8, NEWEST_MAJOR_REVISION = 1 };

/* Plural forms follow one another, each ended by NUL. */
typedef struct {
    const char *text;
    gsize length;
} Forms;

struct RhTranslations {
    GBytes *bytes;
    Forms *entries;
    GHashTable *by_original; /* to one of `entries` */
    const char *plural_rule;
};

typedef struct {
    const char *data;
    gsize size;
    gboolean swapped;
} File;

static guint32 word_at(const File *file, gsize offset)
{
    guint32 word = 0;

    memcpy(&word, file->data + offset, sizeof word);
    return file->swapped ? GUINT32_SWAP_LE_BE(word) : word;
}

static gboolean holds(const File *file, guint64 offset, guint64 size)
{
    return offset + size <= file->size;
}

static gboolean read_header(File *file)
{
    if (file->size < HEADER_SIZE)
        return FALSE;
    file->swapped = word_at(file, 0) != MAGIC;

    const guint64 table_size = (guint64)word_at(file, AT_COUNT) * ROW_SIZE;

    return word_at(file, 0) == MAGIC && word_at(file, AT_REVISION) >> 16 <= NEWEST_MAJOR_REVISION &&
           holds(file, word_at(file, AT_ORIGINALS), table_size) &&
           holds(file, word_at(file, AT_TRANSLATED), table_size);
}

static gboolean read_row(const File *file, gsize table, gsize index, Forms *forms)
{
    const gsize row = word_at(file, table) + index * ROW_SIZE;
    const guint64 length = word_at(file, row), offset = word_at(file, row + sizeof(guint32));

    if (!holds(file, offset, length + 1) || file->data[offset + length] != '\0')
        return FALSE;
    *forms = (Forms){file->data + offset, length};
    return TRUE;
}

static const char *form_of(const Forms *forms, gulong index)
{
    const char *form = forms->text;

    for (; index > 0; index--) {
        form += strlen(form) + 1;
        if (form > forms->text + forms->length)
            return NULL;
    }
    return form;
}

static const char *find_plural_rule(GHashTable *by_original)
{
    static const char key[] = "plural=";
    const Forms *heading = g_hash_table_lookup(by_original, "");
    const char *rule = heading ? strstr(heading->text, key) : NULL;

    return rule ? rule + strlen(key) : "n != 1";
}

RhTranslations *rh_translations_read(GBytes *bytes)
{
    File file = {.data = g_bytes_get_data(bytes, NULL), .size = g_bytes_get_size(bytes)};

    if (!read_header(&file))
        return NULL;

    const gsize count = word_at(&file, AT_COUNT);
    RhTranslations *translations = g_new(RhTranslations, 1);

    translations->bytes = g_bytes_ref(bytes);
    translations->entries = g_new(Forms, count);
    translations->by_original = g_hash_table_new(g_str_hash, g_str_equal);
    for (gsize i = 0; i < count; i++) {
        Forms original, *entry = &translations->entries[i];

        if (read_row(&file, AT_ORIGINALS, i, &original) && read_row(&file, AT_TRANSLATED, i, entry))
            g_hash_table_insert(translations->by_original, (char *)original.text, entry);
    }
    translations->plural_rule = find_plural_rule(translations->by_original);
    return translations;
}

void rh_translations_free(RhTranslations *translations)
{
    g_hash_table_unref(translations->by_original);
    g_free(translations->entries);
    g_bytes_unref(translations->bytes);
    g_free(translations);
}

static const char *find_form(const RhTranslations *translations, const char *key, gulong index,
                             const char *original)
{
    const Forms *forms = g_hash_table_lookup(translations->by_original, key);
    const char *form = forms && *key ? form_of(forms, index) : NULL;

    if (!form || !*form || !g_utf8_validate(form, -1, NULL))
        return NULL;
    return rh_printf_can_stand_for(form, original) ? form : NULL;
}

const char *rh_translations_find(const RhTranslations *translations, const char *context,
                                 const char *message)
{
    g_autofree char *key = context ? g_strconcat(context, CONTEXT_END, message, NULL) : NULL;

    return find_form(translations, key ? key : message, 0, message);
}

const char *rh_translations_find_plural(const RhTranslations *translations, const char *one,
                                        const char *many, gulong count)
{
    gulong index = 0;

    if (!rh_plural_form(translations->plural_rule, count, &index))
        return NULL;
    return find_form(translations, one, index, many);
}
