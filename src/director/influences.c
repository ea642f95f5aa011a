/* What adds to priorities: the game's calls, and the fields that a view's target is in. */
#include "director/view.h"
#include "world/group.h"

#include <string.h>

static void influence_add(cr_camera *camera, double amount, bool apply) {
    if (camera) {
        camera->influence = apply ? camera->influence + amount : 0;
    }
}

void cr_apply_influences(const camrig_world *world, int view, bool apply) {
    for (size_t i = 0; i < world->influence_count; i++) {
        const cr_influence *influence = &world->influences[i];
        if (influence->camera.view_tag == 0 || influence->camera.view_tag == (uint32_t)view + 1) {
            influence_add(cr_lookup_camera(world, influence->camera.id), influence->amount, apply);
        }
    }
    const cr_contacts *fields = &cr_view_at(world, view)->fields;
    for (size_t i = 0; i < fields->count; i++) {
        const cr_entity *entity = cr_lookup_entity(world, fields->volumes[i]);
        const cr_influence_field *field = entity ? entity->def.influence_field : NULL;
        if (field) {
            influence_add(cr_lookup_camera(world, field->camera), field->amount, apply);
        }
    }
}

CR_NOINLINE void cr_find_fields(camrig_world *world, cr_view *view) {
    camrig_pose pose;
    cr_contacts now;
    now.count = 0;
    now.overflowed = false;
    if (cr_object_pose(world, cr_lookup(world, view->screen.watched), view->screen.own.index, &pose)) {
        cr_find_contacts(world, CR_INFLUENCE_FIELDS, &view->nearby, view->screen.watched, pose.position, &now);
    }
    cr_report_crowding(world, &view->fields, &now, view->screen.watched);
    view->fields.overflowed = now.overflowed;
    size_t size = now.count * sizeof *now.volumes;
    if (now.count != view->fields.count || memcmp(now.volumes, view->fields.volumes, size) != 0) {
        memcpy(view->fields.volumes, now.volumes, size);
        view->fields.count = now.count;
        world->election_due = true;
    }
}

static size_t influence_find(const camrig_world *world, camrig_camera camera, const char *source) {
    size_t i = 0;
    for (; i < world->influence_count; i++) {
        const cr_influence *influence = &world->influences[i];
        if (camrig_same_id(influence->camera.id, camera.id) && influence->camera.view_tag == camera.view_tag &&
            strcmp(influence->source.text, source) == 0) {
            break;
        }
    }
    return i;
}

void cr_drop_influences(camrig_world *world, camrig_camera on) {
    size_t kept = 0;
    for (size_t i = 0; i < world->influence_count; i++) {
        camrig_camera camera = world->influences[i].camera;
        if (camrig_is_id(on.id) ? !camrig_same_id(camera.id, on.id) : camera.view_tag != on.view_tag) {
            world->influences[kept++] = world->influences[i];
        }
    }
    world->influence_count = kept;
    world->election_due = true;
}

camrig_result camrig_set_influence(camrig_world *world, camrig_camera camera, const char *source, double amount) {
    if (world->recording) {
        return cr_record_set_influence(world, camera, source, amount);
    }
    cr_influence influence = {camera, .amount = amount};
    if (cr_reach_to_write(world, camera).count == 0 ||
        cr_take_name(world, "source", source, &influence.source) != CAMRIG_OK) {
        return world->error.code;
    }
    if (!(fabs(amount) <= CAMRIG_MAX_MAGNITUDE)) {
        return cr_fail_not_finite(world, "amount");
    }
    size_t place = influence_find(world, camera, source);
    if (amount == (place < world->influence_count ? world->influences[place].amount : 0)) {
        return CAMRIG_OK;
    }
    if (place == CAMRIG_MAX_INFLUENCES) {
        return camrig_fail(&world->error, CAMRIG_LIMIT, "", "a world holds at most %d influences",
                           CAMRIG_MAX_INFLUENCES);
    }
    world->influence_count += place == world->influence_count;
    world->influences[place] = amount == 0 ? world->influences[--world->influence_count] : influence;
    world->election_due = true;
    return CAMRIG_OK;
}
