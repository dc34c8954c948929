/* A model as JSON. Weights are whole numbers of a small unit, which every reader gets alike. */
#include "engine/json.h"
#include "engine/language.h"
#include "games/wizard/bots/model.h"

#include <math.h>

#define KIND "roundhouse-wizard-model"

enum { VERSION = 1, UNITS = 4096, MOST_UNITS = 1 << 24, A_LINE = 16 };

static char *digest(const int *units)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < RH_WZ_WEIGHTS; i++)
        g_string_append_printf(text, "%d,", units[i]);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
}

char *rh_wz_checkpoint_write(const RhWzModel *model, guint64 seed, int games)
{
    GString *text = g_string_new(NULL);
    int units[RH_WZ_WEIGHTS];

    for (int i = 0; i < RH_WZ_WEIGHTS; i++)
        units[i] = (int)lroundf(model->all[i] * UNITS);

    g_autofree char *sum = digest(units);

    g_string_printf(text,
                    "{\"type\":\"" KIND "\",\"version\":%d,\"seed\":%" G_GUINT64_FORMAT
                    ",\"games\":%d,\n\"sha256\":\"%s\",\n\"weights\":[",
                    VERSION, seed, games, sum);
    for (int i = 0; i < RH_WZ_WEIGHTS; i++)
        g_string_append_printf(text, "%s%s%d", i ? "," : "", i % A_LINE ? "" : "\n", units[i]);
    return g_string_free(g_string_append(text, "]}\n"), FALSE);
}

static gboolean check_heading(JsonObject *object, GError **error)
{
    gint64 version = 0;

    if (!object || g_strcmp0(rh_json_get_text(object, "type", NULL), KIND) != 0)
        return rh_fail(error, RH_ERROR_INVALID, _("This is not a checkpoint of Wizard’s model."));
    if (!rh_json_get_int(object, "version", 1, G_MAXINT, &version, error))
        return FALSE;
    return version == VERSION ||
           rh_fail(
               error, RH_ERROR_NEWER,
               _("The checkpoint has version %1$d, and this Roundhouse reads only version %2$d."),
               (int)version, VERSION);
}

static gboolean read_weights(JsonObject *object, RhWzModel *model, GError **error)
{
    JsonArray *weights = rh_json_get_array(object, "weights", error);
    const char *sum = weights ? rh_json_get_text(object, "sha256", error) : NULL;
    int units[RH_WZ_WEIGHTS] = {0};

    if (!sum)
        return FALSE;
    if (json_array_get_length(weights) != RH_WZ_WEIGHTS)
        return rh_fail(error, RH_ERROR_INVALID,
                       _("The checkpoint is damaged: its weights number %1$u, and not %2$d."),
                       json_array_get_length(weights), RH_WZ_WEIGHTS);
    for (int i = 0; i < RH_WZ_WEIGHTS; i++) {
        gint64 value = 0;

        /* One that is no number fails the checksum. */
        units[i] =
            rh_json_node_to_int(json_array_get_element(weights, i), -MOST_UNITS, MOST_UNITS, &value)
                ? (int)value
                : G_MAXINT;
        model->all[i] = (float)value / UNITS;
    }

    g_autofree char *actual = digest(units);

    return g_ascii_strcasecmp(sum, actual) == 0 ||
           rh_fail(error, RH_ERROR_INVALID,
                   _("The checkpoint is damaged: its weights do not match their checksum."));
}

RhWzModel *rh_wz_checkpoint_read(const char *text, GError **error)
{
    g_autoptr(JsonNode) root = rh_json_parse(text, -1, error);
    JsonObject *object = root && JSON_NODE_HOLDS_OBJECT(root) ? json_node_get_object(root) : NULL;
    RhWzModel model;

    if (!root || !check_heading(object, error) || !read_weights(object, &model, error))
        return NULL;
    return g_memdup2(&model, sizeof model);
}
