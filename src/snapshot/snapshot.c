/* A snapshot is a header of three words, and then the world. The checksum covers all that follows it. */
#include "camrig/snapshot.h"

#include "snapshot/hash.h"
#include "snapshot/transfer.h"

enum { SNAPSHOT_CHECKSUM = 0, SNAPSHOT_SIZE = 8, SNAPSHOT_VERSION = 16, SNAPSHOT_HEADER = 24 };

/* Bodies are in the machine's byte order, so that is part of the version. */
static uint64_t snapshot_version(void) {
    const uint32_t order = 1;
    return cr_hash_text(*(const unsigned char *)&order, "camrig snapshot " CAMRIG_VERSION);
}

static uint64_t snapshot_checksum(const unsigned char *bytes, size_t size) {
    return cr_hash_bytes(0, bytes + SNAPSHOT_SIZE, size - SNAPSHOT_SIZE);
}

static cr_transfer snapshot_pass(camrig_world *world, cr_transfer_pass pass, const void *bytes, size_t size) {
    cr_transfer transfer = {world, pass, (unsigned char *)bytes, size, .used = SNAPSHOT_HEADER};
    cr_transfer_world(&transfer);
    return transfer;
}

size_t camrig_snapshot_capacity(camrig_world *world) { return snapshot_pass(world, CR_MEASURE, NULL, SIZE_MAX).used; }

size_t camrig_snapshot(camrig_world *world, void *buffer, size_t capacity) {
    unsigned char *bytes = buffer;
    if (world->stepping) {
        cr_fail_busy(world);
        return 0;
    }
    cr_transfer saved = bytes && capacity >= SNAPSHOT_HEADER ? snapshot_pass(world, CR_SAVE, bytes, capacity)
                                                             : (cr_transfer){.failed = true};
    if (saved.failed) {
        camrig_fail(&world->error, CAMRIG_LIMIT, "buffer", "it is NULL or too small: %.0f bytes are enough",
                    (double)camrig_snapshot_capacity(world));
        return 0;
    }
    cr_store_word(bytes + SNAPSHOT_SIZE, saved.used);
    cr_store_word(bytes + SNAPSHOT_VERSION, snapshot_version());
    cr_store_word(bytes + SNAPSHOT_CHECKSUM, snapshot_checksum(bytes, saved.used));
    return saved.used;
}

static const char *snapshot_fault(const unsigned char *bytes, size_t size) {
    uint64_t stated = bytes && size >= SNAPSHOT_HEADER ? cr_load_word(bytes + SNAPSHOT_SIZE) : 0;
    if (stated < SNAPSHOT_HEADER || stated > size) {
        return "it is cut short, or is no snapshot";
    }
    if (cr_load_word(bytes + SNAPSHOT_CHECKSUM) != snapshot_checksum(bytes, (size_t)stated)) {
        return "it is damaged";
    }
    return cr_load_word(bytes + SNAPSHOT_VERSION) == snapshot_version()
               ? NULL
               : "it is from another version of camrig, or from a machine of another byte order";
}

/* The world's own lists may name objects that are gone, and its count of activations may trail a newer camera's. */
static void snapshot_reconcile(camrig_world *world) {
    size_t kept = 0;
    for (size_t i = 0; i < world->overlap_count; i++) {
        if (cr_lookup(world, world->overlaps[i].volume) && cr_lookup(world, world->overlaps[i].visitor)) {
            world->overlaps[kept++] = world->overlaps[i];
        }
    }
    world->overlap_count = kept;
    kept = 0;
    for (size_t i = 0; i < world->influence_count; i++) {
        if (cr_lookup(world, world->influences[i].camera.id)) {
            world->influences[kept++] = world->influences[i];
        }
    }
    world->influence_count = kept;
    for (const cr_camera *camera = cr_first_camera(world); camera; camera = cr_next_camera(camera)) {
        world->activations = camera->activation > world->activations ? camera->activation : world->activations;
    }
}

camrig_result camrig_restore(camrig_world *world, const void *snapshot, size_t size) {
    if (world->stepping) {
        return cr_fail_busy(world);
    }
    const char *fault = snapshot_fault(snapshot, size);
    if (fault) {
        return camrig_fail(&world->error, CAMRIG_MISMATCH, "snapshot", "%s", fault);
    }
    size = (size_t)cr_load_word((const unsigned char *)snapshot + SNAPSHOT_SIZE);
    if (world->recording) {
        return cr_record_restore(world, snapshot, size);
    }
    cr_transfer checked = snapshot_pass(world, CR_CHECK, snapshot, size);
    if (checked.used != size) {
        cr_refuse_damaged(&checked, "it goes on too long");
    }
    if (checked.failed) {
        return CAMRIG_MISMATCH;
    }
    if (checked.leaves_objects) {
        cr_shift_clocks(world, (cr_time_shift){(int64_t)checked.step - (int64_t)world->step, checked.time - world->time,
                                               checked.age - world->age});
    }
    (void)snapshot_pass(world, CR_LOAD, snapshot, size);
    snapshot_reconcile(world);
    /* What the layouts call derived is worked out again in the next step. */
    world->election_due = true;
    world->revision++;
    world->events.count = 0;
    return CAMRIG_OK;
}
