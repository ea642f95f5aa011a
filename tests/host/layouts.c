/* A member that is added to a running struct must be given a place in src/snapshot. */
#include "folder.h"
#include "internals.h"

#include <stdio.h>
#include <string.h>

/* The offset of a gap that is too long to be padding, or -1. */
static long find_gap(const cr_layout *layout, size_t size) {
    static bool covered[sizeof(camrig_world)];
    memset(covered, 0, size);
    for (size_t i = 0; i < layout->count; i++) {
        memset(covered + layout->members[i].offset, 1, layout->members[i].size);
    }
    for (size_t i = 0, gap = 0; i < size; i++) {
        gap = covered[i] ? 0 : gap + 1;
        if (gap == sizeof(double)) {
            return (long)(i + 1 - gap);
        }
    }
    return -1;
}

typedef struct {
    const char *type, *name;
    int length;
} declared;

/* Whether a path, such as "shot.lens.fov", has this part. The path ends at a space. */
static bool has_part(const char *path, declared member) {
    char part[80];
    char whole[80];
    (void)snprintf(part, sizeof part, ".%.*s.", member.length, member.name);
    (void)snprintf(whole, sizeof whole, ".%.*s.", (int)strcspn(path, " "), path);
    return strstr(whole, part);
}

static bool is_of_type(declared member, const char *type) { return strncmp(member.type, type, strlen(type)) == 0; }

static bool suits_run(declared member, cr_storage storage) {
    static const char *const types[] = {[CR_AS_POSE] = "camrig_pose", [CR_AS_FLAG] = "bool", [CR_AS_STAMP] = "uint64"};
    static const char *const unreal[] = {"bool", "int", "unsigned", "uint", "size_t", "const", "camrig_id"};
    bool real = true;
    for (size_t i = 0; i < CAMRIG_COUNT(unreal); i++) {
        real &= !is_of_type(member, unreal[i]);
    }
    return storage == CR_AS_REALS ? real : storage > CR_AS_STAMP || is_of_type(member, types[storage]);
}

/* By its name, or by standing inside a run of its kind. */
static bool has_place(const cr_layout_member *place, const declared *members, size_t count, size_t index) {
    const char *last = strrchr(place->name, ' ') ? strrchr(place->name, ' ') + 1 : place->name;
    bool opened = false;
    bool closed = false;
    for (size_t i = 0; i < count; i++) {
        opened |= i < index && has_part(place->name, members[i]);
        closed |= i > index && last != place->name && has_part(last, members[i]);
    }
    return has_part(place->name, members[index]) || has_part(last, members[index]) ||
           (opened && closed && suits_run(members[index], place->storage));
}

static size_t read_members(const char *header, const char *type, declared *members) {
    char text[200];
    (void)snprintf(text, sizeof text, "struct %s {", type);
    const char *at = strstr(header, text);
    cr_assert(at, "%s is not declared there", type);
    const char *end = strstr(at, "\n}");
    const char *omitted = strstr(at, "/* No snapshot holds the rest");
    const char *line = at;
    size_t count = 0;
    for (end = omitted && omitted < end ? omitted : end; at < end;) {
        int length = (int)strspn(at, "abcdefghijklmnopqrstuvwxyz_0123456789");
        line = *at == '\n' ? at + strspn(at, "\n ") : line;
        if (length > 0 && strchr(",;[", at[length])) {
            members[count++] = (declared){line, at, length};
        }
        at = strncmp(at, "/*", 2) == 0 ? strstr(at, "*/") : at + (length ? length : 1);
    }
    return count;
}

/* A small member can hide in what was padding, so the declaration is read too. Returns one that the layout lacks. */
static const char *find_unnamed(const cr_layout *layout, const char *header, const char *type) {
    declared members[100];
    size_t count = read_members(header, type, members);
    for (size_t index = 0; index < count; index++) {
        bool placed = false;
        for (size_t i = 0; i < layout->count; i++) {
            placed |= has_place(&layout->members[i], members, count, index);
        }
        if (!placed) {
            return members[index].name;
        }
    }
    return NULL;
}

static bool has_size_for_storage(const cr_layout_member *member) {
    static const size_t sizes[] = {[CR_AS_ROTATION] = sizeof(camrig_quat),
                                   [CR_AS_SMALL] = 4,
                                   [CR_AS_SERIAL] = 8,
                                   [CR_AS_ID] = 8,
                                   [CR_AS_NAME] = CAMRIG_NAME_SIZE,
                                   [CR_AS_COUNT] = sizeof(size_t),
                                   [CR_AS_PENDING] = sizeof(unsigned),
                                   [CR_AS_DERIVED] = 0};
    return sizes[member->storage] ? sizes[member->storage] == member->size : member->size % cr_item_size(member) == 0;
}

static void check_layout(const char *type, const cr_layout *layout, size_t size) {
    long forgotten = find_gap(layout, size);
    cr_expect(forgotten < 0, "the layout of %s lacks the member at offset %ld", type, forgotten);
    for (size_t i = 0; i < layout->count; i++) {
        const cr_layout_member *member = &layout->members[i];
        cr_expect(has_size_for_storage(member), "%s: %s is not stored as what it is", type, member->name);
        cr_expect(i == 0 || member->storage >= CR_AS_APART || member[-1].storage < CR_AS_APART,
                  "%s: %s comes after a member that is left out", type, member->name);
    }
}

#define CHECK_LAYOUT(name, type) check_layout(#type, cr_##name##_layout(), sizeof(type));

Test(layouts, they_cover_their_structs){CR_LAYOUTS(CHECK_LAYOUT)}

Test(layouts, they_name_every_member_that_is_declared, .init = test_enter_folder, .fini = test_leave_folder) {
    static const struct {
        const cr_layout *(*layout)(void);
        const char *header, *types[5];
    } structs[] = {
        {cr_world_layout, "src/world/world.h", {"camrig_world"}},
        {cr_contacts_layout, "src/world/world.h", {"cr_contacts"}},
        {cr_signal_layout, "include/camrig/stage.h", {"camrig_signal"}},
        {cr_entity_layout, "src/world/entity.h", {"cr_entity", "cr_motion"}},
        {cr_group_layout, "src/world/group.h", {"cr_group", "cr_group_run"}},
        {cr_camera_layout, "src/world/camera.h", {"cr_camera"}},
        {cr_camera_layout, "src/world/lens.h", {"cr_lens_def"}},
        {cr_instance_layout, "src/world/camera.h", {"cr_instance"}},
        {cr_instance_layout, "include/camrig/stage.h", {"camrig_shot", "camrig_context", "camrig_handoff"}},
        {cr_instance_layout, "include/camrig/camera.h", {"camrig_lens"}},
        {cr_binding_layout, "src/world/camera.h", {"cr_binding"}},
        {cr_binding_layout, "include/camrig/stage.h", {"camrig_target"}},
        {cr_slot_layout, "src/world/camera.h", {"cr_slot"}},
        {cr_slot_layout, "include/camrig/stage.h", {"camrig_stage"}},
        {cr_view_layout, "src/world/camera.h", {"cr_screen"}},
        {cr_view_layout, "src/director/view.h", {"cr_view"}},
        {cr_view_layout, "src/director/blend.h", {"cr_blend"}},
        {cr_view_layout, "src/director/guard.h", {"cr_guard"}},
        {cr_view_layout, "src/director/take.h", {"cr_route"}},
    };
    for (size_t i = 0; i < CAMRIG_COUNT(structs); i++) {
        char path[4096];
        (void)snprintf(path, sizeof path, CAMRIG_SOURCE_DIR "/%s", structs[i].header);
        for (const char *const *type = structs[i].types; *type; type++) {
            const char *unnamed = find_unnamed(structs[i].layout(), test_read(path), *type);
            cr_expect(!unnamed, "src/snapshot has no place for this member of %s: %.30s", *type, unnamed);
        }
    }
}

Test(layouts, a_forgotten_member_is_found) {
    const cr_layout *whole = cr_sample_layout();
    cr_assert_eq(find_gap(&(cr_layout){whole->members + 1, whole->count - 1, NULL}, sizeof(cr_sample)), 0);
    const char *header = "struct cr_sample {\n double time; /* a, b; */\n bool late, early;\n};";
    cr_assert_eq(find_unnamed(whole, header, "cr_sample"), strstr(header, "late"));
}

Test(layouts, a_run_takes_only_members_of_its_kind) {
    const char *header = "struct cr_slot {\n bool runs, added;\n int count;\n bool faulted;\n};";
    cr_assert_eq(find_unnamed(cr_slot_layout(), header, "cr_slot"), strstr(header, "count"));
}
