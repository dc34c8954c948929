/* The changes that can be made to a lobby. A refused one changes nothing. */
#pragma once

#include "server/tables/lobby.h"

/* Obeys one kind of message from a member, before the start. Who may send it is not checked. */
typedef gboolean (*RhArrangeFunc)(RhLobby *lobby, RhMember *sender, JsonObject *message,
                                  RhRefusal *why);

gboolean rh_arrange_sit(RhLobby *lobby, RhMember *sender, JsonObject *message, RhRefusal *why);
gboolean rh_arrange_rename(RhLobby *lobby, RhMember *sender, JsonObject *message, RhRefusal *why);
gboolean rh_arrange_bot(RhLobby *lobby, RhMember *sender, JsonObject *message, RhRefusal *why);
gboolean rh_arrange_order(RhLobby *lobby, RhMember *sender, JsonObject *message, RhRefusal *why);
gboolean rh_arrange_add_seat(RhLobby *lobby, RhMember *sender, JsonObject *message, RhRefusal *why);
gboolean rh_arrange_remove_seat(RhLobby *lobby, RhMember *sender, JsonObject *message,
                                RhRefusal *why);
gboolean rh_arrange_unseat(RhLobby *lobby, RhMember *sender, JsonObject *message, RhRefusal *why);
gboolean rh_arrange_options(RhLobby *lobby, RhMember *sender, JsonObject *message, RhRefusal *why);

/* A lobby with nobody in it, from the body of a request for a table. */
RhLobby *rh_arrange_new(JsonObject *request, RhRefusal *why);

/* These read a part of a message. A name or a bot that is left out is NULL. */
gboolean rh_read_name(JsonObject *message, char **name, RhRefusal *why);
gboolean rh_read_bot(const RhLobby *lobby, JsonObject *message, const RhBot **bot, RhRefusal *why);
gboolean rh_read_seat(const RhLobby *lobby, JsonObject *message, int *seat, RhRefusal *why);
