/* The layouts of the world, its entities and its groups. */
#include "camrig/curves.h"
#include "snapshot/layout.h"

#define CR_LAID_OUT camrig_world
static const cr_layout_member layout_world[] = {
    CR_STORE(activations, SERIAL),         CR_STORE_UP_TO(converged_on, ID, CR_A_CAMERA),
    CR_STORE_RUN(step, objects, APART),    CR_STORE_RUN(signal_count, screens, APART),
    CR_STORE_RUN(origin, overlaps, APART), CR_OMIT_FROM(revision),
};
#undef CR_LAID_OUT

CR_DEFINE_LAYOUT(world, NULL)

#define CR_LAID_OUT cr_queued_signal
static const cr_layout_member layout_signal[] = {
    CR_STORE_UP_TO(camera.id, ID, CR_A_CAMERA),
    CR_STORE_UP_TO(camera.view_tag, SMALL, CAMRIG_MAX_VIEWS),
    CR_STORE(signal.name, NAME),
    CR_STORE(signal.channel, NAME),
    CR_STORE(signal.value, REALS),
    CR_STORE_RUN(signal.position, signal.radius, REALS),
    CR_STORE_UP_TO(signal.falloff, SMALL, CAMRIG_CURVE_COUNT - 1),
};
#undef CR_LAID_OUT

CR_DEFINE_LAYOUT(signal, NULL)

#define CR_LAID_OUT cr_influence
static const cr_layout_member layout_influence[] = {
    CR_STORE_UP_TO(camera.id, ID, CR_A_CAMERA),
    CR_STORE_UP_TO(camera.view_tag, SMALL, CAMRIG_MAX_VIEWS),
    CR_STORE(source, NAME),
    CR_STORE(amount, REALS),
};
#undef CR_LAID_OUT

CR_DEFINE_LAYOUT(influence, NULL)

#define CR_LAID_OUT cr_overlap
static const cr_layout_member layout_overlap[] = {
    CR_STORE_UP_TO(volume, ID, CR_AN_ENTITY),
    CR_STORE_UP_TO(visitor, ID, CR_AN_ENTITY),
};
#undef CR_LAID_OUT

CR_DEFINE_LAYOUT(overlap, NULL)

#define CR_LAID_OUT cr_entity
static const cr_layout_member layout_entity[] = {
    CR_STORE(def.local.position, REALS),
    CR_STORE_RUN(motion.written, motion.velocity, REALS),
    CR_STORE(def.local.rotation, ROTATION),
    CR_STORE(motion.before, POSE),
    CR_STORE_RUN(motion.moved_in, motion.warps_in, STAMP),
    CR_STORE_UP_TO(def.carrier, ID, CR_AN_ENTITY),
    CR_STORE_UP_TO(def.ground, SMALL, CAMRIG_AIRBORNE),
    CR_STORE_RUN(motion.physical, motion.said_inert, FLAG),
    CR_STORE(motion.sample_count, APART),
    CR_STORE(motion.samples, APART),
    CR_OMIT_POINTER(proxy, APART),
    CR_STORE(object, FIXED),
    CR_STORE(def, FIXED),
    CR_OMIT_FROM(parent),
};
#undef CR_LAID_OUT

CR_DEFINE_LAYOUT(entity, NULL)

#define CR_LAID_OUT cr_sample
static const cr_layout_member layout_sample[] = {
    CR_STORE(time, REALS),
    CR_STORE(pose.position, REALS),
    CR_STORE(pose.rotation, ROTATION),
};
#undef CR_LAID_OUT

CR_DEFINE_LAYOUT(sample, NULL)

#define CR_LAID_OUT cr_proxy
static const cr_layout_member layout_proxy[] = {
    CR_STORE(reported, APART),
    CR_STORE(nearby, DERIVED),
    CR_OMIT_POINTER(next, DERIVED),
};
#undef CR_LAID_OUT

CR_DEFINE_LAYOUT(proxy, NULL)

#define CR_LAID_OUT cr_contacts
static const cr_layout_member layout_contacts[] = {
    CR_STORE(overflowed, FLAG),
    CR_STORE(count, APART),
    CR_STORE(volumes, APART),
};
#undef CR_LAID_OUT

CR_DEFINE_LAYOUT(contacts, NULL)

static const cr_layout_member layout_contact[] = {{"contacts", 0, sizeof(camrig_id), CR_AS_ID, CR_AN_ENTITY}};

CR_DEFINE_LAYOUT(contact, NULL)

#define CR_LAID_OUT cr_group
static const cr_layout_member layout_group[] = {
    CR_STORE_UP_TO(def.members.count, COUNT, UINT32_MAX),
    CR_STORE_UP_TO(run.part_count, COUNT, UINT32_MAX),
    CR_STORE_UP_TO(run.extent_count, COUNT, UINT32_MAX),
    CR_STORE_RUN(run.fade_start, run.radius, REALS),
    CR_STORE(run.sampled_in, STAMP),
    CR_STORE_RUN(run.placed, run.changed, FLAG),
    CR_OMIT_POINTER(def.members.items, APART),
    CR_OMIT_POINTER(parts, APART),
    CR_OMIT_POINTER(extents, APART),
    CR_STORE(object, FIXED),
    CR_STORE(def, FIXED),
    CR_STORE(capacity, FIXED),
    CR_STORE(run.sampled_at, DERIVED),
};
#undef CR_LAID_OUT

static bool layout_group_holds(const camrig_world *world, const void *copy) {
    const cr_group_run *run = &((const cr_group *)copy)->run;
    (void)world;
    return (run->empty || run->part_count > 0 || (run->changed && !run->placed)) &&
           (!run->placed || run->extent_count > 0);
}

CR_DEFINE_LAYOUT(group, layout_group_holds)

#define CR_LAID_OUT cr_member
static const cr_layout_member layout_member[] = {
    CR_STORE_UP_TO(entity, ID, CR_AN_ENTITY),
    CR_STORE(weight, REALS),
    CR_STORE(radius, REALS),
};
#undef CR_LAID_OUT

static bool layout_member_holds(const camrig_world *world, const void *copy) {
    const camrig_field *members = cr_find_field(cr_group_kind()->table, "members", world->axes);
    return cr_fields_hold(members->element->table, copy);
}

CR_DEFINE_LAYOUT(member, layout_member_holds)

#define CR_LAID_OUT cr_group_part
static const cr_layout_member layout_part[] = {
    CR_STORE_UP_TO(entity, ID, CR_AN_ENTITY),
    CR_STORE_RUN(position, jumped_at, REALS),
};
#undef CR_LAID_OUT

CR_DEFINE_LAYOUT(part, NULL)

#define CR_LAID_OUT camrig_extent
static const cr_layout_member layout_extent[] = {
    CR_STORE(position, REALS),
    CR_STORE(radius, REALS),
};
#undef CR_LAID_OUT

CR_DEFINE_LAYOUT(extent, NULL)
