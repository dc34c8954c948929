#include "cli/seating.h"

#include "cli/command.h"
#include "engine/language.h"
#include "store/files.h"

#define EXEC_PREFIX RH_OUTSIDE_BOT ":"

enum { DEFAULT_SECONDS = 5 };

static gboolean is_command(const char *name)
{
    return g_ascii_strncasecmp(name, EXEC_PREFIX, strlen(EXEC_PREFIX)) == 0;
}

/* Where the “=” of SEAT=NAME is, or NULL. A command may hold one too. */
static const char *find_equals(const char *text)
{
    const char *sign = strpbrk(text, "=:");

    return sign && *sign == '=' ? sign : NULL;
}

/* NAME, or NAME:FILE for a bot that reads a checkpoint. */
static gboolean give_bot(RhSeating *self, const RhGame *game, int seat, const char *text,
                         GError **error)
{
    const char *colon = strchr(text, ':');
    g_autofree char *name = g_strndup(text, strcspn(text, ":"));
    const RhBot *bot = rh_bot_find(game, name, error);

    self->bots[seat] = bot;
    if (!bot || !colon)
        return bot != NULL;
    if (!bot->read_checkpoint)
        return rh_fail(error, RH_ERROR_USAGE, _("The bot “%s” takes no checkpoint."), bot->name);

    g_autofree char *content = rh_file_read_content(colon + 1, error);
    RhBot *trained = &self->trained[seat];

    g_free(trained->checkpoint);
    *trained = *bot;
    trained->checkpoint = content ? bot->read_checkpoint(content, error) : NULL;
    self->bots[seat] = trained;
    return trained->checkpoint || rh_command_blame_file(error, colon + 1);
}

static gboolean give_seat(RhSeating *self, const RhGame *game, int seat, const char *text,
                          GError **error)
{
    g_autofree char *name = g_strstrip(g_strdup(text));

    g_clear_pointer(&self->commands[seat], g_free);
    self->bots[seat] = NULL;
    if (!is_command(name))
        return give_bot(self, game, seat, name, error);
    self->commands[seat] = g_strdup(name + strlen(EXEC_PREFIX));
    return self->commands[seat][0] ||
           rh_fail(error, RH_ERROR_USAGE, _("A command must follow “%s”."), EXEC_PREFIX);
}

static gboolean read_list(RhSeating *self, const RhGame *game, const char *list, GError **error)
{
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    const int count = (int)g_strv_length(names);
    const gboolean for_each = count == self->seats;

    if (!for_each && count > 1 && !is_command(list))
        return rh_fail(error, RH_ERROR_USAGE,
                       _("Name one bot, or one for each seat (bots: %1$d, seats: %2$d)."), count,
                       self->seats);
    for (int seat = 0; seat < self->seats; seat++) {
        if (!give_seat(self, game, seat, for_each ? names[seat] : list, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_assignment(RhSeating *self, const RhGame *game, const char *text,
                                GError **error)
{
    const char *equals = find_equals(text);
    g_autofree char *number = g_strstrip(g_strndup(text, equals - text));
    int seat = 0;

    if (!rh_text_to_int(number, 0, self->seats - 1, &seat))
        return rh_fail(error, RH_ERROR_USAGE,
                       _("There is no seat “%1$s”. The seats count from 0, and the last is %2$d."),
                       number, self->seats - 1);
    return give_seat(self, game, seat, equals + 1, error);
}

gboolean rh_seating_read(RhSeating *self, const RhSetup *setup, GStrv bots, const char *seconds,
                         GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    self->seats = rh_options_seats(&setup->options);
    self->seconds = DEFAULT_SECONDS;
    for (char **text = bots; text && *text; text++) {
        if (!find_equals(*text))
            g_strv_builder_add(builder, *text);
    }

    g_auto(GStrv) lists = g_strv_builder_end(builder);
    g_autofree char *list = g_strjoinv(",", lists);

    if (lists[0] && !read_list(self, setup->game, list, error))
        return FALSE;
    for (char **text = bots; text && *text; text++) {
        if (find_equals(*text) && !read_assignment(self, setup->game, *text, error))
            return FALSE;
    }
    return rh_command_read_seconds("--bot-seconds", seconds, &self->seconds, error);
}

const char *rh_seating_name(const RhSeating *self, int seat)
{
    if (self->commands[seat])
        return RH_OUTSIDE_BOT;
    return self->bots[seat] ? self->bots[seat]->name : NULL;
}

gboolean rh_seating_has_programs(const RhSeating *self)
{
    for (int seat = 0; seat < self->seats; seat++) {
        if (self->commands[seat])
            return TRUE;
    }
    return FALSE;
}

void rh_seating_clear(RhSeating *self)
{
    for (int seat = 0; seat < self->seats; seat++) {
        g_free(self->commands[seat]);
        g_free(self->trained[seat].checkpoint);
    }
}
