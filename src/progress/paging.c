#include "progress/paging.h"

#include "engine/error.h"
#include "engine/json.h"
#include "engine/language.h"
#include "store/format/format.h"

gboolean rh_page_spend(gsize *room, gsize cost)
{
    if (cost > *room)
        return FALSE;
    *room -= cost;
    return TRUE;
}

static gsize escaped_length(char first_byte)
{
    if (first_byte == '"' || first_byte == '\\' || first_byte == '\n')
        return 2;
    return g_ascii_isprint(first_byte) ? 1 : sizeof "\\u0000" - 1;
}

gsize rh_page_fit(gsize *room, const char *text, gsize length)
{
    const char *at = text;

    while (at < text + length && rh_page_spend(room, escaped_length(*at)))
        at = g_utf8_next_char(at);
    return MIN((gsize)(at - text), length);
}

JsonArray *rh_page_get_list(JsonObject *page, const char *key, GError **error)
{
    if (!json_object_has_member(page, key))
        return json_array_new();

    JsonArray *list = rh_json_get_array(page, key, error);

    return list ? json_array_ref(list) : NULL;
}

gboolean rh_page_is_set(JsonObject *page, const char *key)
{
    JsonNode *node = json_object_get_member(page, key);

    return node && JSON_NODE_HOLDS_VALUE(node) && json_node_get_boolean(node);
}

static RhLedger *refuse_result(guint number, GError **error)
{
    rh_fail(error, RH_ERROR_INVALID, _("Result %u is not a line of a ledger."), number);
    return NULL;
}

RhLedger *rh_page_read_results(JsonObject *page, GError **error)
{
    g_autoptr(JsonArray) list = rh_page_get_list(page, "results", error);
    g_autoptr(GString) lines = g_string_new(NULL);

    if (!list)
        return NULL;
    for (guint i = 0; i < json_array_get_length(list); i++) {
        const char *line = rh_json_node_to_text(json_array_get_element(list, i));

        if (!line)
            return refuse_result(i + 1, error);
        g_string_append(lines, line);
        if (!g_str_has_suffix(line, "\n"))
            g_string_append_c(lines, '\n');
    }

    g_autoptr(RhLedger) ledger = rh_ledger_parse(g_steal_pointer(&lines));

    return ledger->damaged ? refuse_result(ledger->first_damaged, error) : g_steal_pointer(&ledger);
}

void rh_page_write_copy(JsonObject *item, const RhCopy *copy)
{
    json_object_set_string_member(item, "id", copy->id.text);
    json_object_set_string_member(item, "digest", copy->digest.text);
    json_object_set_int_member(item, "bytes", (gint64)copy->bytes);
}

static gboolean read_digest(JsonObject *item, const char *key, RhDigest *digest, GError **error)
{
    return rh_digest_parse(rh_json_node_to_text(json_object_get_member(item, key)), digest) ||
           rh_fail(error, RH_ERROR_INVALID, _("“%s” must be a SHA-256 digest, in hex."), key);
}

gboolean rh_page_read_copy(JsonObject *item, RhCopy *copy, GError **error)
{
    gint64 bytes = 0;

    if (!read_digest(item, "id", &copy->id, error) ||
        !read_digest(item, "digest", &copy->digest, error) ||
        !rh_json_get_int(item, "bytes", 1, RH_MAX_LOG_BYTES, &bytes, error))
        return FALSE;
    copy->bytes = (gsize)bytes;
    return TRUE;
}

void rh_page_write_piece(JsonObject *item, gsize offset, const char *text, gsize length)
{
    g_autofree char *piece = g_strndup(text, length);

    json_object_set_int_member(item, "offset", (gint64)offset);
    json_object_set_string_member(item, "text", piece);
}
