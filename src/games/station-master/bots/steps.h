/* A turn told one step at a time. */
#pragma once

#include "engine/tutor.h"

/* The tutor's `tell_step`. */
guint rh_sm_tell_step(const RhState *any_view, const RhActions *actions, RhRemark *step);
