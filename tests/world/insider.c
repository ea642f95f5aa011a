#include "insider.h"

#include "world/world.h"

void count_stages_as_built_in(camrig_world *owner) { owner->built_in_count = owner->stage_types.count; }
