/* The client's one page. */
#pragma once

#include "server/site/bundle.h"

/* In the language being spoken. */
GBytes *rh_site_page_write(const RhBundle *bundle);

/* Its Content-Security-Policy. */
char *rh_site_page_policy(const RhBundle *bundle);
