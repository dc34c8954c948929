#include "cli/match.h"

#include "games/registry.h"
#include "store/game-file.h"

static RhOutsideBot *admit_program(RhMatch *self, int seat)
{
    g_autoptr(RhLink) host_end = NULL;
    g_autoptr(RhLink) seat_end = NULL;

    rh_link_pair_direct(&host_end, &seat_end);
    rh_host_admit(self->host, host_end, seat, RH_GUEST_PROGRAM);
    return rh_outside_bot_new(rh_client_new(seat_end, rh_games(), NULL),
                              self->seating->commands[seat], self->seating->seconds);
}

RhMatch *rh_match_new(RhSetup *setup, const RhSeating *seating, GError **error)
{
    RhSeat seats[RH_MAX_SEATS] = {0};

    for (int seat = 0; seat < seating->seats; seat++)
        seats[seat].bot = rh_seating_name(seating, seat);

    g_autoptr(RhDocument) document = rh_store_new_game(setup, seats, NULL, NULL, error);

    if (!document)
        return NULL;

    RhMatch *self = g_new(RhMatch, 1);

    *self = (RhMatch){rh_host_new(document), seating};
    for (int seat = 0; seat < seating->seats; seat++) {
        if (seating->commands[seat])
            self->outsiders[seat] = admit_program(self, seat);
        else if (seating->bots[seat])
            rh_host_set_bot(self->host, seat, seating->bots[seat]);
    }
    return self;
}

static void deliver_messages(void)
{
    while (g_main_context_iteration(g_main_context_get_thread_default(), FALSE))
        continue;
}

void rh_match_free(RhMatch *self)
{
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        g_clear_pointer(&self->outsiders[seat], rh_outside_bot_free);
    g_object_unref(self->host);
    g_free(self);
    deliver_messages();
}

/* FALSE if the game stays as it is, which only a full log makes it do. */
static gboolean let_program_act(RhOutsideBot *bot)
{
    const guint revision = rh_client_get_status(bot->client)->revision;

    rh_outside_bot_act(bot);
    return rh_client_get_status(bot->client)->revision != revision;
}

void rh_match_run(RhMatch *self, RhClient *witness)
{
    for (deliver_messages(); !rh_client_get_fault(witness); deliver_messages()) {
        const int seat = rh_client_get_status(witness)->to_act;

        if (seat == RH_NO_SEAT || !rh_seating_name(self->seating, seat))
            return;
        if (!self->outsiders[seat])
            g_main_context_iteration(g_main_context_get_thread_default(), TRUE);
        else if (!let_program_act(self->outsiders[seat]))
            return;
    }
}

void rh_match_forget_from(RhMatch *self, guint position)
{
    for (int seat = 0; seat < RH_MAX_SEATS; seat++) {
        if (self->outsiders[seat])
            self->outsiders[seat]->told = MIN(self->outsiders[seat]->told, position);
    }
}
