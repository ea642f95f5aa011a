/* camrig: virtual cameras for games. This header includes all the others. */
#ifndef CAMRIG_H
#define CAMRIG_H

#include "aiming.h"
#include "axes.h"
#include "base.h"
#include "camera.h"
#include "conformance.h"
#include "curves.h"
#include "damping.h"
#include "debug.h"
#include "document.h"
#include "edit.h"
#include "entity.h"
#include "events.h"
#include "fields.h"
#include "noise.h"
#include "orbit.h"
#include "physics.h"
#include "plane.h"
#include "presets.h"
#include "profile.h"
#include "projection.h"
#include "record.h"
#include "services.h"
#include "snapshot.h"
#include "stage.h"
#include "value.h"
#include "vector.h"
#include "view.h"
#include "world.h"

#endif
