#include "net/account/keyring.h"

#include "config.h"
#include "engine/language.h"
#include "net/address.h"
#include "net/foreign-text.h"

#include <libsecret/secret.h>

static const SecretSchema schema = {
    RH_APP_ID ".Account",
    SECRET_SCHEMA_NONE,
    {
        {"server", SECRET_SCHEMA_ATTRIBUTE_STRING},
        {"name", SECRET_SCHEMA_ATTRIBUTE_STRING},
        {"folder", SECRET_SCHEMA_ATTRIBUTE_STRING},
    },
};

static GHashTable *attributes_of(const RhLogin *login, const char *folder)
{
    g_autofree char *text = g_filename_display_name(folder);

    return secret_attributes_build(&schema, "server", login->address, "name", login->name, "folder",
                                   text, NULL);
}

gboolean rh_keyring_store(const RhLogin *login, const char *folder, GCancellable *cancellable,
                          GError **error)
{
    g_autoptr(GHashTable) attributes = attributes_of(login, folder);
    g_autofree char *server = rh_address_describe(login->address);
    /* Translators: a name and a server, as the keyring lists them. */
    g_autofree char *label = g_strdup_printf(_("Roundhouse: %1$s on %2$s"), login->name, server);
    g_autofree char *tokens = g_strjoin(" ", login->access_token, login->refresh_token, NULL);

    return secret_password_storev_sync(&schema, attributes, SECRET_COLLECTION_DEFAULT, label,
                                       tokens, cancellable, error);
}

gboolean rh_keyring_look_up(RhLogin *login, const char *folder, GCancellable *cancellable,
                            GError **error)
{
    g_autoptr(GHashTable) attributes = attributes_of(login, folder);
    char *secret = secret_password_lookupv_sync(&schema, attributes, cancellable, error);
    g_auto(GStrv) tokens = g_strsplit(secret ? secret : "", " ", 2);

    secret_password_free(secret);
    if (!rh_foreign_is_token(tokens[0]) || !rh_foreign_is_token(tokens[1]))
        return FALSE;
    login->access_token = g_strdup(tokens[0]);
    login->refresh_token = g_strdup(tokens[1]);
    return TRUE;
}

gboolean rh_keyring_clear(const RhLogin *login, const char *folder, GError **error)
{
    g_autoptr(GHashTable) attributes = attributes_of(login, folder);

    return secret_password_clearv_sync(&schema, attributes, NULL, error);
}
