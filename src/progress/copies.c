#include "progress/copies.h"

#include "engine/json.h"
#include "engine/language.h"
#include "engine/text.h"
#include "store/files.h"
#include "store/format/format.h"

RhDigest rh_digest_of(const char *bytes, gsize length)
{
    g_autofree char *hex =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)bytes, length);
    RhDigest digest;

    g_strlcpy(digest.text, hex, sizeof digest.text);
    return digest;
}

gboolean rh_digest_parse(const char *text, RhDigest *digest)
{
    return text && g_strlcpy(digest->text, text, sizeof digest->text) == RH_DIGEST_DIGITS &&
           strspn(text, "0123456789abcdef") == RH_DIGEST_DIGITS;
}

/* A last line that only lacks its line end is whole; a torn one is dropped. */
static void end_last_line(GString *text)
{
    const char *feed = memrchr(text->str, '\n', text->len);
    const gsize start = feed ? (gsize)(feed + 1 - text->str) : 0;
    g_autoptr(JsonNode) last = rh_json_parse(text->str + start, (gssize)(text->len - start), NULL);

    if (last)
        g_string_append_c(text, '\n');
    else
        g_string_truncate(text, start);
}

/* As an editor may have saved it: with a byte-order mark, CRLF or in UTF-16. */
static void make_plain(GString *text)
{
    if (text->str[0] == '{' && !memchr(text->str, '\r', text->len))
        return;

    g_autofree char *plain = rh_text_decode(text->str, text->len, NULL);

    if (plain)
        g_string_assign(text, g_strchug(plain));
}

gboolean rh_copy_identify(GString *text, RhDigest *id)
{
    make_plain(text);
    end_last_line(text);

    const gsize length = strcspn(text->str, "\n");
    g_autoptr(JsonNode) root = rh_json_parse(text->str, (gssize)length, NULL);
    const char *type = root && JSON_NODE_HOLDS_OBJECT(root)
                           ? rh_json_get_text(json_node_get_object(root), "type", NULL)
                           : NULL;

    *id = rh_digest_of(text->str, length);
    return type && g_ascii_strcasecmp(type, "roundhouse") == 0;
}

gboolean rh_copy_read(const char *path, GString **text, RhDigest *id, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GString) bytes = rh_file_read(path, RH_MAX_LOG_BYTES >> 20, &failure);

    if (rh_file_is_disk_fault(failure)) {
        g_autofree char *name = g_filename_display_basename(path);

        g_set_error(error, failure->domain, failure->code,
                    _("The saved game “%1$s” could not be read. %2$s"), name, failure->message);
        return FALSE;
    }
    *text = bytes && rh_copy_identify(bytes, id) ? g_steal_pointer(&bytes) : NULL;
    return TRUE;
}

gboolean rh_copy_begins(const RhCopy *copy, const GString *text)
{
    if (copy->bytes > text->len)
        return FALSE;

    const RhDigest start = rh_digest_of(text->str, copy->bytes);

    return rh_digest_equal(&start, &copy->digest);
}

gboolean rh_merge_weigh(RhMerge *verdict, const GString *own, const GString *arriving)
{
    RhMerge found = RH_MERGE_PARTS;

    if (memcmp(own->str, arriving->str, MIN(own->len, arriving->len)) == 0)
        found = own->len >= arriving->len ? RH_MERGE_KNOWN : RH_MERGE_GOES_ON;
    if (found <= *verdict)
        return FALSE;
    *verdict = found;
    return TRUE;
}
