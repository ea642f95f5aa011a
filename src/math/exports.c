/* The exported copies of the headers' inline functions. */
#define CAMRIG_EXPORT_INLINES
#include "camrig/camrig.h"

const char *camrig_version(void) { return CAMRIG_VERSION; }
