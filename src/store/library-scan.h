/* Lists a folder of games in steps, which any one thread at a time may take.
 * An index remembers each file's summary until the file changes; without it, all are read again. */
#pragma once

#include "store/summary.h"

typedef struct RhScan RhScan;

RhScan *rh_scan_new(const char *folder, const char *index_path, const RhGame *const *games);
RhScan *rh_scan_ref(RhScan *scan);
void rh_scan_unref(RhScan *scan);

/* More summaries: first all that the index has, then the others, a fraction of a second's reading
 * at a time and newest first. */
GPtrArray *rh_scan_step(RhScan *scan);
gboolean rh_scan_is_done(const RhScan *scan);

/* Whether the first step found this file. */
gboolean rh_scan_has_file(const RhScan *scan, const char *path);
