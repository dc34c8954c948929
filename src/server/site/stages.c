#include "server/site/stages.h"

#include "games/registry.h"

static void admit_cb(gpointer tables, RhLink *link)
{
    rh_tables_admit(tables, link);
}

static void socket_cb(RhSocket *socket, gpointer stages)
{
    rh_socket_set_binary_key(socket, RH_STAGE_PACKED_KEY);
    rh_stages_admit(stages, RH_LINK(socket));
}

RhStages *rh_site_mount_stages(const RhServerContext *context, RhTables *tables)
{
    RhStages *stages = rh_stages_new(rh_games(), admit_cb, tables);

    rh_http_route_socket(context->http, "/stage", NULL, socket_cb, stages);
    return stages;
}
