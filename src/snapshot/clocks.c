#include "snapshot/transfer.h"

/* A stamp of 0 means never, and no world is as young as step 1. */
static void clocks_shift_stamps(const cr_layout *layout, void *object, int64_t steps) {
    for (const cr_layout_member *member = layout->members; member < layout->members + layout->count; member++) {
        for (size_t offset = 0; member->storage == CR_AS_STAMP && offset < member->size; offset += sizeof(uint64_t)) {
            uint64_t *stamp = (void *)((char *)object + member->offset + offset);
            int64_t shifted = (int64_t)*stamp + steps;
            *stamp = *stamp == 0 ? 0 : shifted > 1 ? (uint64_t)shifted : 1;
        }
    }
}

void cr_shift_clocks(camrig_world *world, cr_time_shift shift) {
    for (cr_object *object = world->objects.first[CAMRIG_OBJECT_ENTITY]; object; object = object->next) {
        cr_motion *motion = &((cr_entity *)object)->motion;
        clocks_shift_stamps(cr_entity_layout(), object, shift.steps);
        for (int i = 0; i < motion->sample_count; i++) {
            motion->samples[i].time += shift.time;
        }
    }
    for (cr_object *object = world->objects.first[CAMRIG_OBJECT_GROUP]; object; object = object->next) {
        cr_group *group = (cr_group *)object;
        clocks_shift_stamps(cr_group_layout(), object, shift.steps);
        group->run.fade_start += shift.age;
        for (size_t i = 0; i < group->run.part_count; i++) {
            group->parts[i].jumped_at += shift.age;
        }
    }
    for (cr_camera *camera = cr_first_camera(world); camera; camera = cr_next_camera(camera)) {
        clocks_shift_stamps(cr_camera_layout(), camera, shift.steps);
        for (int i = 0; i < camera->instance_count; i++) {
            clocks_shift_stamps(cr_instance_layout(), camera->instances[i], shift.steps);
        }
    }
}
