#include "platform/threads.h"

#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { NICENESS = 10 };

double rh_thread_cpu_seconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void rh_thread_lower_priority(void)
{
#ifdef __linux__
    /* Here alone is the priority a thread's own. */
    const id_t self = (id_t)gettid();

    if (getpriority(PRIO_PROCESS, self) < NICENESS)
        setpriority(PRIO_PROCESS, self, NICENESS);
#endif
}
