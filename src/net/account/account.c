#include "net/account/account.h"

#include "engine/language.h"
#include "net/account/keyring.h"
#include "store/files.h"

#define GROUP "Account"

struct _RhAccount {
    GObject parent_instance;
    char *folder;
    gboolean resumed;
    RhAccountState state;
    RhLogin *login; /* without tokens unless it is signed in; or NULL */
    char *trouble;
    gboolean in_keyring; /* as the file says */
    GQueue to_save;      /* RhLogin to store, or without tokens to clear; the first is under way */
    GCancellable *session; /* until the next signing out */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(RhAccount, rh_account, G_TYPE_OBJECT)

RhAccount *rh_account_new(const char *folder)
{
    RhAccount *self = g_object_new(RH_TYPE_ACCOUNT, NULL);

    self->folder = g_strdup(folder);
    return self;
}

const char *rh_account_get_folder(RhAccount *self)
{
    return self->folder;
}

RhAccountStatus rh_account_get_status(RhAccount *self)
{
    return (RhAccountStatus){self->state, self->login ? self->login->address : NULL,
                             self->login ? self->login->name : NULL, self->trouble,
                             self->to_save.length > 0};
}

static void change(RhAccount *self, RhAccountState state, const char *trouble)
{
    g_free(self->trouble);
    self->trouble = g_strdup(trouble);
    self->state = state;
    g_signal_emit(self, changed_signal, 0);
}

static char *file_path(RhAccount *self)
{
    return g_build_filename(self->folder, "account.ini", NULL);
}

/* A failure costs one more signing in. */
static void write_file(RhAccount *self, gboolean in_keyring)
{
    g_autofree char *path = file_path(self);
    g_autoptr(GKeyFile) file = g_key_file_new();

    self->in_keyring = in_keyring;
    g_key_file_set_string(file, GROUP, "server", self->login->address);
    g_key_file_set_string(file, GROUP, "name", self->login->name);
    g_key_file_set_boolean(file, GROUP, "in-keyring", in_keyring);

    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);

    rh_file_keep(path, text, NULL);
}

static void read_file(RhAccount *self)
{
    g_autofree char *path = file_path(self);
    g_autofree char *text = rh_file_read_content(path, NULL);
    g_autoptr(GKeyFile) file = g_key_file_new();

    if (!text || !g_key_file_load_from_data(file, text, strlen(text), G_KEY_FILE_NONE, NULL))
        return;

    g_autofree char *address = g_key_file_get_string(file, GROUP, "server", NULL);
    g_autofree char *name = g_key_file_get_string(file, GROUP, "name", NULL);

    self->login = address ? rh_login_new(address, name, NULL) : NULL;
    self->in_keyring = self->login && g_key_file_get_boolean(file, GROUP, "in-keyring", NULL);
}

static void save_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const RhLogin *login = data;
    const char *folder = RH_ACCOUNT(source)->folder;

    g_task_return_boolean(task, login->access_token
                                    ? rh_keyring_store(login, folder, cancellable, NULL)
                                    : rh_keyring_clear(login, folder, NULL));
}

static void save_next(RhAccount *self);

static void saved_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    RhAccount *self = RH_ACCOUNT(source);
    g_autoptr(RhLogin) login = g_queue_pop_head(&self->to_save);
    const gboolean saved = g_task_propagate_boolean(G_TASK(result), NULL);

    if (self->to_save.length > 0) {
        save_next(self);
    } else if (self->state != RH_ACCOUNT_SIGNED_IN) {
        g_signal_emit(self, changed_signal, 0);
    } else {
        if (saved != self->in_keyring)
            write_file(self, saved);
        change(self, self->state,
               saved ? NULL
                     : _("There is no keyring, or it is locked. So you stay signed in only until "
                         "Roundhouse closes."));
    }
}

static void save_next(RhAccount *self)
{
    g_autoptr(GTask) task = g_task_new(self, self->session, saved_cb, NULL);

    g_task_set_task_data(task, g_queue_peek_head(&self->to_save), NULL);
    g_task_run_in_thread(task, save_in_thread);
}

/* One change at a time, so that they reach the keyring in order. */
static void save_tokens(RhAccount *self)
{
    g_queue_push_tail(&self->to_save, rh_login_copy(self->login));
    if (self->to_save.length == 1)
        save_next(self);
}

static void drop_tokens(RhAccount *self, const char *why)
{
    g_clear_pointer(&self->login->access_token, g_free);
    g_clear_pointer(&self->login->refresh_token, g_free);
    if (self->in_keyring || self->to_save.length > 0)
        save_tokens(self);
    write_file(self, FALSE);
    change(self, RH_ACCOUNT_SIGNED_OUT, why);
}

void rh_account_stop(RhAccount *self)
{
    g_cancellable_cancel(self->session);
    g_object_unref(self->session);
    self->session = g_cancellable_new();
}

void rh_account_sign_out(RhAccount *self)
{
    rh_account_stop(self);
    if (self->login)
        drop_tokens(self, NULL);
}

typedef struct {
    RhAccountJob job;
    RhLogin *login;
    char *old_refresh_token;
} Errand;

static void run_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Errand *errand = data;
    GError *error = NULL;

    if (errand->job.work(errand->login, errand->job.data, cancellable, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void keep_tokens(RhAccount *self, const Errand *errand, const GError *error)
{
    const RhLogin *login = errand->login;
    const gboolean is_new = g_strcmp0(login->refresh_token, errand->old_refresh_token) != 0;
    const gboolean is_current = self->state == RH_ACCOUNT_SIGNED_IN &&
                                g_strcmp0(login->refresh_token, self->login->refresh_token) == 0;

    if (is_current && g_error_matches(error, RH_LOGIN_ERROR, RH_LOGIN_ERROR_SIGNED_OUT)) {
        drop_tokens(self, _("Your sign-in has ended, as it does after 30 days or a new password. "
                            "Sign in again to go on syncing."));
    } else if (is_new ||
               (is_current && !g_str_equal(login->access_token, self->login->access_token))) {
        const gboolean was_unlocking = self->state == RH_ACCOUNT_UNLOCKING;

        g_clear_pointer(&self->login, rh_login_free);
        self->login = rh_login_copy(login);
        if (self->state == RH_ACCOUNT_SIGNED_OUT)
            write_file(self, FALSE);
        if (!was_unlocking)
            save_tokens(self);
        if (self->state != RH_ACCOUNT_SIGNED_IN)
            change(self, RH_ACCOUNT_SIGNED_IN, NULL);
    }
}

static void done_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Errand *errand = data;
    RhAccountJob *job = &errand->job;
    g_autoptr(GError) error = NULL;

    g_task_propagate_boolean(G_TASK(result), &error);
    if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        keep_tokens(RH_ACCOUNT(source), errand, error);
    if (job->owner)
        job->done(job->owner, job->data, error);
    g_clear_weak_pointer(&job->owner);
    if (job->free_data)
        job->free_data(job->data);
    rh_login_free(errand->login);
    g_free(errand->old_refresh_token);
}

void rh_account_run_as(RhAccount *self, RhLogin *login, const RhAccountJob *job)
{
    Errand *errand = g_new(Errand, 1);
    g_autoptr(GTask) task = g_task_new(self, self->session, done_cb, errand);

    *errand = (Errand){*job, login, g_strdup(login->refresh_token)};
    g_object_add_weak_pointer(job->owner, &errand->job.owner);
    g_task_set_task_data(task, errand, NULL);
    g_task_run_in_thread(task, run_in_thread);
}

void rh_account_run(RhAccount *self, const RhAccountJob *job)
{
    g_return_if_fail(self->state == RH_ACCOUNT_SIGNED_IN);

    rh_account_run_as(self, rh_login_copy(self->login), job);
}

static gboolean look_up(RhLogin *login, gpointer folder, GCancellable *cancellable, GError **error)
{
    rh_keyring_look_up(login, folder, cancellable, NULL);
    return TRUE;
}

/* The file stays as it is, as the keyring may be there at the next start. */
static void looked_up(gpointer owner, gpointer folder, const GError *error)
{
    RhAccount *self = owner;

    if (self->state == RH_ACCOUNT_UNLOCKING && !error)
        change(self, RH_ACCOUNT_SIGNED_OUT,
               _("The keyring is locked, or no longer has your sign-in. Sign in again to go on "
                 "syncing."));
}

void rh_account_resume(RhAccount *self)
{
    if (self->resumed)
        return;
    self->resumed = TRUE;
    read_file(self);
    if (!self->in_keyring)
        return;
    rh_account_run_as(self, rh_login_copy(self->login),
                      &(RhAccountJob){look_up, self->folder, NULL, self, looked_up});
    change(self, RH_ACCOUNT_UNLOCKING, NULL);
}

static void rh_account_finalize(GObject *object)
{
    RhAccount *self = RH_ACCOUNT(object);

    g_free(self->folder);
    g_clear_pointer(&self->login, rh_login_free);
    g_free(self->trouble);
    g_object_unref(self->session);
    G_OBJECT_CLASS(rh_account_parent_class)->finalize(object);
}

static void rh_account_class_init(RhAccountClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_account_finalize;
    changed_signal = g_signal_new("changed", RH_TYPE_ACCOUNT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void rh_account_init(RhAccount *self)
{
    self->session = g_cancellable_new();
}
