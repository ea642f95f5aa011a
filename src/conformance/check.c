/* Each rule plays one script in two ways that must give the same frames. */
#include "camrig/entity.h"
#include "camrig/world.h"
#include "conformance/spy.h"
#include "conformance/yard.h"
#include "fields/errors.h"

enum { TRIAL_FRAMES = 48, TRIAL_EDIT_FRAME = 36, TRIAL_PAST_FRAMES = 24, TRIAL_FAR_AWAY = 100000 };

typedef struct {
    camrig_pose pose;
    camrig_lens lens;
} trial_frame;

typedef struct {
    bool reloaded; /* the stage is saved and loaded before it runs */
    bool paused;   /* steps of length 0 follow the frames */
    bool shifted;  /* an origin shift follows the last frame */
    uint64_t past; /* unless 0, the path that the camera follows before a snap starts the script */
} trial_way;

typedef struct {
    const camrig_conformance_def *def;
    cr_spy spy;
    const char *fault;
    camrig_error *error;
    uint64_t seed;
    const camrig_value *stage, *edited; /* the fields at first, and from TRIAL_EDIT_FRAME on */
} conform_trial;

static void trial_demand(conform_trial *t, bool holds, const char *fault) {
    t->fault = t->fault || holds ? t->fault : fault;
}

static bool trial_is_extreme(const conform_trial *t) { return t->seed % 2 == 1; }

static trial_frame trial_step(const cr_yard *yard, double dt) {
    camrig_camera_state state = {.cut = false};
    camrig_step(yard->world, dt);
    camrig_get_camera(yard->world, yard->camera, &state);
    return (trial_frame){state.final, state.lens};
}

static bool trial_same_frames(const trial_frame *a, const trial_frame *b, size_t count) {
    for (; count > 0; count--, a++, b++) {
        camrig_quat p = a->pose.rotation;
        camrig_quat q = b->pose.rotation;
        if (!camrig_same_vec3(a->pose.position, b->pose.position) || p.x != q.x || p.y != q.y || p.z != q.z ||
            p.w != q.w || a->lens.fov != b->lens.fov || a->lens.half_height != b->lens.half_height ||
            a->lens.near_plane != b->lens.near_plane || a->lens.far_plane != b->lens.far_plane) {
            return false;
        }
    }
    return true;
}

static camrig_result trial_reload(conform_trial *t, const cr_yard *yard, bool omit_defaults) {
    camrig_world *world = yard->world;
    camrig_edit_options options = {.axes = camrig_default_axes(), .omit_defaults = omit_defaults};
    camrig_value *before = camrig_get(world, yard->camera.id, yard->path, NULL);
    camrig_value *saved = before ? camrig_get(world, yard->camera.id, yard->path, &options) : NULL;
    camrig_result result = saved ? camrig_set(world, yard->camera.id, yard->path, saved, NULL) : CAMRIG_NO_MEMORY;
    camrig_value *after = result == CAMRIG_OK ? camrig_get(world, yard->camera.id, yard->path, NULL) : NULL;
    result = result == CAMRIG_OK && !after ? CAMRIG_NO_MEMORY : result;
    trial_demand(t, result == CAMRIG_OK || result == CAMRIG_NO_MEMORY, "what it saves does not load");
    trial_demand(t, !after || camrig_same_value(before, after), "a save and load changed its fields");
    camrig_free_value(world, before);
    camrig_free_value(world, saved);
    camrig_free_value(world, after);
    return result == CAMRIG_NO_MEMORY ? result : CAMRIG_OK;
}

/* Every past has the same time and input, and ends at the same input angles, since a snap may keep what those set. */
static void trial_live_past(const conform_trial *t, const cr_yard *yard, uint64_t path) {
    for (int frame = 0; frame < TRIAL_PAST_FRAMES; frame++) {
        cr_move_yard(yard, t->seed + path, frame);
        trial_step(yard, cr_drive_yard(yard, t->seed + 1, frame));
    }
    /* What lasts until the stage stops, such as a burst, may depend on the path. */
    if (t->spy.real->stop) {
        camrig_set_enabled(yard->world, yard->camera, false);
        trial_step(yard, 0);
        camrig_set_enabled(yard->world, yard->camera, true);
    }
    camrig_snap(yard->world, yard->camera);
}

static bool trial_keeps_state(const camrig_table *state) {
    for (size_t i = 0; i < state->count; i++) {
        const camrig_field *field = &state->fields[i];
        if (field->kept || (field->kind == CAMRIG_FIELD_STRUCT && trial_keeps_state(field->table))) {
            return true;
        }
    }
    return false;
}

/* The bound is loose, since rounding may tip a choice; a point that was left behind is far beyond it. */
static void trial_shift_origin(conform_trial *t, const cr_yard *yard, const trial_frame *last) {
    const camrig_vec3 shift = {TRIAL_FAR_AWAY, 0, 0};
    camrig_shift_origin(yard->world, shift);
    camrig_vec3 position = camrig_sub(trial_step(yard, 0.05).pose.position, shift);
    trial_demand(t, camrig_distance(position, last->pose.position) < TRIAL_FAR_AWAY / 100.0,
                 "an origin shift left it behind: its state table must list every point");
}

static camrig_result trial_play(conform_trial *t, const cr_yard *yard, trial_way way,
                                trial_frame frames[TRIAL_FRAMES]) {
    if (way.past) {
        trial_live_past(t, yard, way.past);
    }
    if (way.past && trial_keeps_state(&t->spy.real->state)) {
        camrig_set_orbit(yard->world, yard->camera, (camrig_orbit){-60, 10, 1});
    }
    for (int frame = 0; frame < TRIAL_FRAMES; frame++) {
        if (frame == TRIAL_EDIT_FRAME && camrig_set(yard->world, yard->camera.id, yard->path, t->edited, NULL)) {
            return camrig_get_error(yard->world).code;
        }
        cr_move_yard(yard, t->seed, frame);
        /* Cameras that a stage reads would go through the sub-steps of a long first frame, unless they woke in it. */
        double dt = cr_drive_yard(yard, t->seed, frame);
        frames[frame] = trial_step(yard, frame == 0 ? camrig_min(dt, 1 / 60.0) : dt);
        for (int pause = 0; way.paused && pause < frame % 3; pause++) {
            trial_frame still = trial_step(yard, 0);
            trial_demand(t, trial_same_frames(&still, &frames[frame], 1), "a step of length 0 moved the camera");
        }
    }
    if (way.shifted) {
        trial_shift_origin(t, yard, &frames[TRIAL_FRAMES - 1]);
    }
    return CAMRIG_OK;
}

static camrig_result trial_close(const conform_trial *t, const cr_yard *yard, camrig_result result) {
    if (result == CAMRIG_NO_MEMORY) {
        cr_out_of_memory(t->error);
    } else if (result != CAMRIG_OK) {
        *t->error = camrig_get_error(yard->world);
    }
    camrig_destroy_world(yard->world);
    return result;
}

static camrig_result trial_run(conform_trial *t, trial_way way, trial_frame frames[TRIAL_FRAMES]) {
    cr_yard yard;
    camrig_result result = cr_open_yard(&yard, t->def->allocator, &t->spy.type);
    result = result == CAMRIG_OK ? cr_stage_yard(&yard, t->stage) : result;
    for (int terse = 0; terse < 2 && way.reloaded && result == CAMRIG_OK; terse++) {
        result = trial_reload(t, &yard, terse);
    }
    return trial_close(t, &yard, result == CAMRIG_OK ? trial_play(t, &yard, way, frames) : result);
}

static camrig_result trial_apply_rules(conform_trial *t) {
    /* What is kept through a snap may depend on time and input, so there the fresh camera must have had them too. */
    const trial_way fresh = {.past = trial_keeps_state(&t->spy.real->state) ? 2 : 0};
    const struct {
        trial_way one, other;
        const char *fault;
    } rules[] = {
        {{0},
         {.shifted = !trial_is_extreme(t)},
         "the same calls gave another result: it has a memory outside its state"},
        {{0}, {.reloaded = true}, "it moves differently after a save and load"},
        {{0}, {.paused = true}, "a step of length 0 changed its state"},
        {fresh, {.past = 1}, "after a snap it differs from a fresh camera"},
    };
    trial_frame one[TRIAL_FRAMES];
    trial_frame other[TRIAL_FRAMES];
    for (size_t i = 0; i < CAMRIG_COUNT(rules) && !t->fault; i++) {
        if (((i == 0 || rules[i].one.past) && trial_run(t, rules[i].one, one) != CAMRIG_OK) ||
            trial_run(t, rules[i].other, other) != CAMRIG_OK) {
            return t->error->code;
        }
        trial_demand(t, trial_same_frames(one, other, TRIAL_FRAMES), rules[i].fault);
    }
    return CAMRIG_OK;
}

static bool trial_has_points(const camrig_table *table) {
    for (size_t i = 0; i < table->count; i++) {
        const camrig_field *field = table->fields[i].element ? table->fields[i].element : &table->fields[i];
        if (field->kind == CAMRIG_FIELD_POINT || (field->table && trial_has_points(field->table))) {
            return true;
        }
    }
    return false;
}

/* A stage that ignores `snap` damps from its zeroed state, which shows when the game is far from the origin. One that
 * belongs to a place in the level may stay there. */
static camrig_result trial_start_far_away(conform_trial *t) {
    const camrig_stage_type *type = t->spy.real;
    const camrig_vec3 place = {TRIAL_FAR_AWAY, 0, 0};
    if (type->anchored || type->phase == CAMRIG_PHASE_CONFINE || trial_has_points(&type->params)) {
        return CAMRIG_OK;
    }
    cr_yard yard;
    camrig_result result = cr_open_yard(&yard, t->def->allocator, &t->spy.type);
    result = result == CAMRIG_OK ? cr_stage_yard(&yard, t->stage) : result;
    result = result == CAMRIG_OK ? camrig_set_vector(yard.world, yard.camera.id, "position", place) : result;
    if (result == CAMRIG_OK) {
        camrig_set_entity_position(yard.world, yard.hero, place);
        trial_demand(t, camrig_distance(trial_step(&yard, 0.01).pose.position, place) < TRIAL_FAR_AWAY / 100.0,
                     "on a snap it does not start settled, but from the world's origin");
    }
    return trial_close(t, &yard, result);
}

/* `yard` lends its ids and memory to the random fields. Seeds that are multiples of 8 try the defaults. */
static camrig_result trial_try_seed(conform_trial *t, const cr_yard *yard) {
    camrig_random random = {t->seed, trial_is_extreme(t) ? 0.25 : 0};
    camrig_value defaults = {
        .kind = CAMRIG_VALUE_MAP, .items = &(camrig_value){"type", CAMRIG_TEXT(t->spy.type.name)}, .count = 1};
    camrig_value *stage = camrig_random_stage(yard->world, &t->spy.type, &random);
    camrig_value *edited = stage ? camrig_random_stage(yard->world, &t->spy.type, &random) : NULL;
    t->stage = t->seed % 8 == 0 ? &defaults : stage;
    t->edited = edited;
    *t->error = edited ? *t->error : camrig_get_error(yard->world);
    camrig_result result = edited ? trial_apply_rules(t) : t->error->code;
    if (result == CAMRIG_OK && t->stage == &defaults) {
        result = trial_start_far_away(t);
    }
    if (result == CAMRIG_OK && t->fault) {
        result = camrig_fail(t->error, CAMRIG_INVALID, t->spy.real->name, "%s (seed %llu)", t->fault,
                             (unsigned long long)t->seed);
        if (t->def->show_failure) {
            t->def->show_failure(t->def->user, t->stage, t->edited);
        }
    }
    t->stage = NULL;
    camrig_free_value(yard->world, stage);
    camrig_free_value(yard->world, edited);
    return result;
}

/* The first field that has no help, or NULL. */
static const camrig_field *trial_find_unexplained(const camrig_table *table) {
    for (size_t i = 0; i < table->count; i++) {
        const camrig_field *field = &table->fields[i];
        const camrig_field *inner = field->kind == CAMRIG_FIELD_LIST ? field->element : field;
        const camrig_table *parts = inner->kind == CAMRIG_FIELD_PROFILE ? &inner->profile()->table : inner->table;
        const camrig_field *found = !field->help || !field->help[0] ? field
                                    : parts                         ? trial_find_unexplained(parts)
                                                                    : NULL;
        if (found) {
            return found;
        }
    }
    return NULL;
}

/* Registration checks the tables, which nothing else may read until it has. */
static camrig_result trial_check_record(conform_trial *t, const camrig_stage_type *type) {
    camrig_world_def def = camrig_default_world_def();
    def.allocator = t->def->allocator;
    cr_yard bare = {.world = camrig_create_world(&def)};
    camrig_result result = bare.world ? CAMRIG_OK : CAMRIG_NO_MEMORY;
    if (bare.world && !(type->name && camrig_find_stage_type(bare.world, type->name) == type)) {
        result = camrig_register_stage(bare.world, type);
    }
    if (trial_close(t, &bare, result) != CAMRIG_OK) {
        return result;
    }
    const camrig_field *unexplained = trial_find_unexplained(&type->params);
    if (!type->help || unexplained) {
        return camrig_fail(t->error, CAMRIG_INVALID, type->name, "\"%s\" has no help",
                           unexplained ? unexplained->name : type->name);
    }
    return CAMRIG_OK;
}

camrig_conformance_def camrig_default_conformance_def(void) {
    return (camrig_conformance_def){.trials = 200, .allocator = camrig_default_allocator()};
}

camrig_result camrig_check_stage(const camrig_stage_type *type, const camrig_conformance_def *def,
                                 camrig_error *error) {
    camrig_conformance_def defaults = camrig_default_conformance_def();
    camrig_error unread;
    conform_trial t = {.def = def ? def : &defaults, .error = error ? error : &unread};
    if (!type || t.def->trials < 1 || !t.def->allocator.allocate || !t.def->allocator.release) {
        return camrig_fail(t.error, CAMRIG_INVALID, type ? "def" : "type",
                           "the check needs a type, an allocator and at least one trial");
    }
    if (trial_check_record(&t, type) != CAMRIG_OK) {
        return t.error->code;
    }
    t.spy = cr_make_spy(type, &t.fault);
    cr_yard yard;
    camrig_result result = cr_open_yard(&yard, t.def->allocator, &t.spy.type);
    if (result != CAMRIG_OK) {
        return trial_close(&t, &yard, result);
    }
    for (int i = 0; i < t.def->trials && result == CAMRIG_OK; i++) {
        t.seed = t.def->seed + (uint64_t)i;
        result = trial_try_seed(&t, &yard);
    }
    camrig_destroy_world(yard.world);
    return result;
}
