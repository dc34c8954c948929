#include "engine/error.h"

GQuark rh_error_quark(void)
{
    return g_quark_from_static_string("rh-error-quark");
}
