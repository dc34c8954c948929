/* Making summaries, and the form in which the index keeps them. */
#pragma once

#include "platform/disk.h"
#include "store/summary.h"

#define RH_SUMMARY_FORMAT "(aysssssssssxxtuuuuuuiibbbaix)"

/* A number that changes whenever the file does. */
gint64 rh_summary_stamp_file(const RhFileStamp *file);

/* Of a document that has a path. `stamp` is 0 unless it was just read from the file. */
RhSummary *rh_summary_new(RhDocument *document, const RhGame *const *games, gint64 stamp);

/* Opens the file. One that cannot be read gets a summary that says so. */
RhSummary *rh_summary_read(const char *path, const RhFileStamp *file, const RhGame *const *games);

/* NULL if the variant makes no sense. */
RhSummary *rh_summary_from_variant(GVariant *variant, const RhGame *const *games);
GVariant *rh_summary_get_variant(RhSummary *self);
gint64 rh_summary_get_stamp(RhSummary *self);
