#include "server/http/limits.h"

#include "engine/error.h"
#include "engine/language.h"
#include "engine/text.h"

#define MIB (G_GUINT64_CONSTANT(1) << 20)

static const struct {
    const char *name;
    guint64 usual;
    guint64 most;
} limits[RH_LIMIT_COUNT] = {
    [RH_LIMIT_AUTH_PER_MINUTE] = {"auth-per-minute", 10, G_MAXINT},
    [RH_LIMIT_TABLES_PER_MINUTE] = {"tables-per-minute", 30, G_MAXINT},
    [RH_LIMIT_JOINS_PER_MINUTE] = {"joins-per-minute", 120, G_MAXINT},
    [RH_LIMIT_SOCKETS_PER_ADDRESS] = {"sockets-per-address", 100, G_MAXINT},
    [RH_LIMIT_TABLES] = {"tables", 20000, G_MAXINT},
    [RH_LIMIT_TABLES_PER_ADDRESS] = {"tables-per-address", 2000, G_MAXINT},
    [RH_LIMIT_MESSAGES_PER_SECOND] = {"messages-per-second", 100, G_MAXINT},
    [RH_LIMIT_BODY_BYTES] = {"body-bytes", MIB, 1024 * MIB},
    [RH_LIMIT_MESSAGE_BYTES] = {"message-bytes", MIB / 16, 1024 * MIB},
    [RH_LIMIT_QUEUE_BYTES] = {"queue-bytes", MIB, 1024 * MIB},
    [RH_LIMIT_ACCOUNT_BYTES] = {"account-bytes", 1024 * MIB, G_MAXINT64},
    [RH_LIMIT_QUIET_SECONDS] = {"quiet-seconds", 10, 3600},
    [RH_LIMIT_IDLE_SECONDS] = {"idle-seconds", 60, G_MAXINT},
    [RH_LIMIT_TABLE_DAYS] = {"table-days", 30, 36500},
    [RH_LIMIT_AWAY_SECONDS] = {"away-seconds", 30, G_MAXINT},
    [RH_LIMIT_BOT_SECONDS] = {"bot-seconds", 10, 3600},
};

RhLimits rh_limits_default(void)
{
    RhLimits usual;

    for (int limit = 0; limit < RH_LIMIT_COUNT; limit++)
        usual.of[limit] = limits[limit].usual;
    return usual;
}

gboolean rh_limits_set(RhLimits *self, const char *assignment, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(assignment, "=", 2);
    g_autoptr(GString) names = g_string_new(NULL);

    if (g_strv_length(parts) != 2)
        return rh_fail(error, RH_ERROR_USAGE, _("“%s” should read NAME=VALUE."), assignment);
    for (int limit = 0; limit < RH_LIMIT_COUNT; limit++) {
        if (g_ascii_strcasecmp(parts[0], limits[limit].name) != 0) {
            rh_text_append_item(names, limits[limit].name);
            continue;
        }

        g_autofree char *most = g_strdup_printf("%" G_GUINT64_FORMAT, limits[limit].most);

        return g_ascii_string_to_unsigned(parts[1], 10, 1, limits[limit].most, &self->of[limit],
                                          NULL) ||
               rh_fail(error, RH_ERROR_USAGE,
                       _("The limit “%s” takes a whole number from 1 to %s."), limits[limit].name,
                       most);
    }
    return rh_fail(error, RH_ERROR_USAGE, _("There is no limit “%s”. The limits are: %s."),
                   parts[0], names->str);
}

const char *rh_limit_name(RhLimit limit)
{
    return limits[limit].name;
}
