/* What GLib lacks for threads that work hard. */
#pragma once

/* The CPU time of the calling thread. */
double rh_thread_cpu_seconds(void);

/* Has the calling thread give way to others for the rest of its life, where a system allows it. */
void rh_thread_lower_priority(void);
