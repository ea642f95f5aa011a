/* What every stage has, whatever its type. */
#include "fields/table.h"

#include <string.h>

#define ROUTING_FIELD(member, field_kind)                                                                              \
    .name = #member, .kind = CAMRIG_FIELD_##field_kind, .offset = offsetof(cr_stage, routing.member)

static const char *const stage_target_modes[] = {"transform",     "none", "override", "group",
                                                 "offset_entity", "head", NULL};

static const camrig_field stage_common_fields[] = {
    {CAMRIG_FIELD(cr_stage, enabled, BOOL), .initial = {CAMRIG_BOOL(true)}, .help = "Whether the stage runs."},
    {CAMRIG_FIELD(cr_stage, name, NAME), .help = "What paths call an additive, beside its type: additives.NAME."},
    {ROUTING_FIELD(target_mode, CHOICE), .choices = stage_target_modes,
     .help = "Whom it works on: the camera's target, nobody, an entity, a group, a socket of the target, or its head."},
    {ROUTING_FIELD(target_entity, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_ENTITY, .shown_when = "target_mode=override",
     .help = "The entity to use in place of the camera's target."},
    {ROUTING_FIELD(group, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_GROUP, .shown_when = "target_mode=group",
     .help = "The group to use in place of the camera's target."},
    {ROUTING_FIELD(socket, NAME), .shown_when = "target_mode=offset_entity",
     .help = "The socket of a descendant of the target. Without one, the target itself is used."},
    {ROUTING_FIELD(offset, OFFSET), .unit = "m", .help = "Added to the target's position."},
    {ROUTING_FIELD(offset_relative, BOOL), .help = "Whether the offset turns with the target."},
    {ROUTING_FIELD(halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.1)},
     .help = "The time in which half of a step is closed; 0 for no damping."},
};

camrig_table camrig_common_fields(camrig_phase phase) {
    bool routed = phase == CAMRIG_PHASE_BODY || phase == CAMRIG_PHASE_AIM;
    return routed ? (camrig_table){CAMRIG_TABLE(cr_stage, stage_common_fields)}
                  : (camrig_table){.size = offsetof(cr_stage, routing), .fields = stage_common_fields, .count = 2};
}

const char *camrig_phase_name(camrig_phase phase) {
    static const char *const names[] = {"frame",   "body",    "lens", "aim",   "pull", "avoid",
                                        "confine", "collide", "turn", "noise", "round"};
    return (unsigned)phase < CAMRIG_COUNT(names) ? names[phase] : NULL;
}

void cr_refill_derived(cr_stage *stage) {
    stage->fingerprint = 0;
    if (stage->derived) {
        memset(stage->derived, 0, stage->derived_size);
    }
    if (stage->type->prepare) {
        stage->type->prepare(stage->params, stage->derived);
    }
}

camrig_result cr_prepare_stage(camrig_world *world, cr_stage *stage) {
    size_t size = stage->type->derived_size ? stage->type->derived_size(stage->params) : 0;
    if (size != stage->derived_size) {
        void *derived = cr_allocate(world, size);
        if (!derived) {
            return CAMRIG_NO_MEMORY;
        }
        cr_free(world, stage->derived);
        stage->derived = derived;
        stage->derived_size = size;
    }
    cr_refill_derived(stage);
    return CAMRIG_OK;
}
