#include "platform/memory.h"

#include <malloc.h>

enum { LARGE_BYTES = 1 << 20 };

void rh_memory_return_large_blocks(void)
{
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);
    mallopt(M_TRIM_THRESHOLD, 2 * LARGE_BYTES);
#endif
}

void rh_memory_trim(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
