/* Private to export: text that goes to a writer as gzip in base64. */
#pragma once

#include "export/writer.h"

typedef struct {
    RhWriter *writer;
    GConverter *gzip;
    int base64_state;
    int base64_rest;
} RhPacker;

RhPacker rh_packer_begin(RhWriter *writer);
void rh_packer_add(RhPacker *self, const char *text);
void rh_packer_end(RhPacker *self);
