#include "net/connection.h"

#include "config.h"
#include "engine/language.h"
#include "net/address.h"
#include "net/foreign-text.h"

enum { PATIENCE_SECONDS = 20, LONGEST_CAUSE = 200, TOO_MANY_REQUESTS = 429 };

SoupSession *rh_connection_new_session(const char *address)
{
    SoupSession *session =
        soup_session_new_with_options("user-agent", "Roundhouse/" RH_VERSION, "timeout",
                                      PATIENCE_SECONDS, "accept-language-auto", TRUE, NULL);

    if (rh_address_is_local(address))
        soup_session_set_proxy_resolver(session, NULL);
    soup_session_remove_feature_by_type(session, SOUP_TYPE_AUTH_MANAGER);
    return session;
}

SoupMessage *rh_connection_new_message(const char *method, const char *address, const char *path,
                                       const char *bearer)
{
    g_autofree char *url = g_strconcat(address, path, NULL);
    SoupMessage *message =
        !bearer || rh_foreign_is_token(bearer) ? soup_message_new(method, url) : NULL;

    if (!message)
        return NULL;
    soup_message_add_flags(message, SOUP_MESSAGE_NO_REDIRECT);
    if (bearer) {
        g_autofree char *value = g_strconcat("Bearer ", bearer, NULL);

        soup_message_headers_replace(soup_message_get_request_headers(message), "Authorization",
                                     value);
    }
    return message;
}

char *rh_connection_explain(const char *address, const GError *error)
{
    g_autofree char *name = rh_address_describe(address);
    g_autofree char *cause = rh_foreign_text(error->message, LONGEST_CAUSE);

    if (error->domain == G_RESOLVER_ERROR)
        return g_strdup_printf(_("No computer called %s was found."), name);
    if (g_error_matches(error, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE))
        return g_strdup_printf(_("The certificate of %s cannot be trusted."), name);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CONNECTION_REFUSED))
        return g_strdup_printf(_("No server is running at %s."), name);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT))
        return g_strdup_printf(_("%s does not answer."), name);
    /* Translators: a server's address, and then the system's reason. */
    return g_strdup_printf(_("%1$s cannot be reached: %2$s"), name, cause);
}

char *rh_connection_explain_status(const char *address, guint status)
{
    g_autofree char *name = rh_address_describe(address);

    if (status == TOO_MANY_REQUESTS || status == SOUP_STATUS_SERVICE_UNAVAILABLE)
        return g_strdup_printf(_("%s is too busy just now."), name);
    /* Translators: a server's address, and a number such as 404. */
    return g_strdup_printf(_("No Roundhouse server answers at %1$s (HTTP status %2$u)."), name,
                           status);
}
