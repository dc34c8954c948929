#include "net/lobby-words.h"

#include "engine/language.h"

char *rh_seat_view_describe(const RhSeatView *seat)
{
    if (seat->open && seat->expected[0])
        return g_strdup_printf(_("Waiting for %s"), seat->expected);
    if (seat->open)
        return g_strdup(_("Open seat"));
    if (seat->bot)
        return g_strdup_printf(_("Bot: %s"), _(seat->bot->label));
    if (seat->gave_up)
        return g_strdup(_("Gave up, and a bot plays on"));
    if (seat->stand_in)
        return g_strdup(_("A bot is standing in"));
    if (seat->connected)
        return g_strdup(_("Connected"));
    return g_strdup(seat->away ? _("Away") : _("Not connected"));
}

char *rh_lobby_view_describe_declining(const RhLobbyView *lobby, int seat)
{
    if (seat == RH_NO_SEAT)
        return g_strdup(_("Not everybody answered in time, so the move stands."));
    return g_strdup_printf(_("No undo: %s wants the move to stand."), lobby->seats[seat].name);
}
