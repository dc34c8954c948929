/* How the C library keeps memory. */
#pragma once

/* From now on, a large block goes back to the system when it is freed. Otherwise glibc learns to
 * keep such blocks, and one hard search leaves the process tens of MiB larger for good. */
void rh_memory_return_large_blocks(void);

/* Gives the system the free pages in the middle of the heap, which it otherwise never gets. */
void rh_memory_trim(void);
