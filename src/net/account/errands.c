#include "net/account/errands.h"

#include "progress/paging.h"

enum { MOST_ANSWER_BYTES = 8 << 20 };

typedef struct {
    RhLoginWay way;
    char *password;
    char *wanted;
} Passwords;

static void free_passwords(gpointer data)
{
    Passwords *passwords = data;

    g_free(passwords->password);
    g_free(passwords->wanted);
    g_free(passwords);
}

static gboolean sign_in(RhLogin *login, gpointer data, GCancellable *cancellable, GError **error)
{
    const Passwords *passwords = data;

    return rh_login_start(login, passwords->way, passwords->password, cancellable, error);
}

void rh_account_sign_in(RhAccount *account, RhLogin *login, RhLoginWay way, const char *password,
                        gpointer owner, RhAccountDone done)
{
    const Passwords passwords = {way, g_strdup(password)};

    rh_account_run_as(account, login,
                      &(RhAccountJob){sign_in, g_memdup2(&passwords, sizeof passwords),
                                      free_passwords, owner, done});
}

static gboolean change_password(RhLogin *login, gpointer data, GCancellable *cancellable,
                                GError **error)
{
    const Passwords *passwords = data;

    return rh_login_change_password(login, passwords->password, passwords->wanted, cancellable,
                                    error);
}

void rh_account_change_password(RhAccount *account, const char *present, const char *wanted,
                                gpointer owner, RhAccountDone done)
{
    const Passwords passwords = {.password = g_strdup(present), .wanted = g_strdup(wanted)};

    rh_account_run(account,
                   &(RhAccountJob){change_password, g_memdup2(&passwords, sizeof passwords),
                                   free_passwords, owner, done});
}

static void free_question(gpointer data)
{
    RhAccountQuestion *question = data;

    g_free(question->path);
    g_clear_pointer(&question->reply, rh_reply_free);
    g_free(question);
}

static gboolean ask(RhLogin *login, gpointer data, GCancellable *cancellable, GError **error)
{
    RhAccountQuestion *question = data;
    const RhRequest request = {.method = question->method,
                               .path = question->path,
                               .max_bytes = question->raw ? MOST_ANSWER_BYTES : 0,
                               .raw = question->raw};

    question->reply = rh_login_send(login, &request, cancellable, error);
    return question->reply != NULL;
}

void rh_account_ask(RhAccount *account, const char *method, const char *path, gboolean raw,
                    gpointer owner, RhAccountDone done)
{
    const RhAccountQuestion question = {method, g_strdup(path), raw};

    rh_account_run(account, &(RhAccountJob){ask, g_memdup2(&question, sizeof question),
                                            free_question, owner, done});
}

gboolean rh_account_answer_has_joined(const RhAccountQuestion *question)
{
    JsonObject *answer = rh_reply_get_object(question->reply);

    return answer && rh_page_is_set(answer, "leaderboard");
}
