#include "net/account/report.h"

#include "engine/language.h"

RhSyncReport *rh_sync_report_new(void)
{
    const RhSyncReport report = {
        .fresh = rh_ledger_new(),
        .brought_on = g_ptr_array_new_with_free_func(g_free),
        .parted = g_ptr_array_new_with_free_func(g_free),
        .in_use = g_ptr_array_new_with_free_func(g_free),
    };

    return g_memdup2(&report, sizeof report);
}

void rh_sync_report_free(RhSyncReport *self)
{
    rh_ledger_free(self->fresh);
    g_ptr_array_unref(self->brought_on);
    g_ptr_array_unref(self->parted);
    g_ptr_array_unref(self->in_use);
    g_free(self);
}

char *rh_sync_report_describe_parted(const RhSyncReport *self)
{
    const guint count = self->parted->len;

    if (count == 0)
        return NULL;
    return g_strdup_printf(
        ngettext("%u game went on differently on another computer. Both copies are in the library.",
                 "%u games went on differently on another computer. Both copies of each are in the "
                 "library.",
                 count),
        count);
}

char *rh_sync_report_describe_left_out(const RhSyncReport *self)
{
    if (self->left_out == 0)
        return NULL;
    return g_strdup_printf(ngettext("%u game is damaged or from a newer release, and was left out.",
                                    "%u games are damaged or from a newer release, and were left "
                                    "out.",
                                    self->left_out),
                           self->left_out);
}
