/* Usage: fuzz_seeds FOLDER
 * Writes first inputs for each target to FOLDER/TARGET, which must exist, and prints a dictionary of every key and
 * choice. */
#include "game.h"
#include "record/tape.h"
#include "sim/describe.h"

#include <camrig/json.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void write_seed(const char *folder, const char *target, const char *name, const void *bytes, size_t size) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s/%s", folder, target, name);
    FILE *file = fopen(path, "wb");
    DEMAND(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void write_document(const char *folder, camrig_world *world, camrig_id object) {
    camrig_value *saved = camrig_save(world, object, &(camrig_edit_options){.axes = camrig_default_axes()}, NULL);
    DEMAND(saved);
    char *text = camrig_format_json(saved);
    write_seed(folder, "document", camrig_name_of(world, object), text, strlen(text));
    free(text);
    camrig_free_tree(saved);
}

static void write_documents(const char *folder, camrig_world *world) {
    for (size_t i = 0; camrig_preset_at(i); i++) {
        write_document(folder, world, camrig_create_preset(world, camrig_preset_at(i)->name, (camrig_entity){0}).id);
    }
    for (size_t i = 0; camrig_profile_type_at(world, i); i++) {
        const camrig_profile_type *type = camrig_profile_type_at(world, i);
        write_document(folder, world,
                       camrig_create_profile(world, type->name, type->name, type->presets.items, NULL).id);
    }
}

static void write_recording(const char *folder, const char *name, fuzz_bytes recording) {
    unsigned char *calls = malloc(recording.size);
    size_t length = 0;
    DEMAND(calls && cr_unpack_tape(recording.bytes, recording.size, calls, &length, NULL) == CAMRIG_OK);
    write_seed(folder, "recording", name, calls, length);
    write_seed(folder, "recording", "whole", recording.bytes, recording.size);
    free(calls);
}

static void write_game(const char *folder, uint8_t seed) {
    uint8_t calls[300];
    char name[8];
    snprintf(name, sizeof name, "%d", seed);
    fuzz_invent_calls(seed, calls, sizeof calls);
    write_seed(folder, "api", name, calls, sizeof calls);
    write_seed(folder, "snapshot", name, (uint8_t[]){seed, calls[0], calls[1], calls[2], calls[3]}, 5);
    fuzz_game game;
    fuzz_open_game(&game, calls, sizeof calls);
    fuzz_record(&game);
    fuzz_play(&game);
    if (camrig_is_recording(game.world)) {
        fuzz_record(&game);
    }
    write_recording(folder, name, game.recording);
    fuzz_close_game(&game);
}

static void print_words(const camrig_value *value) {
    const char *words[] = {value->key, value->text};
    for (size_t i = 0; i < CAMRIG_COUNT(words); i++) {
        if (words[i] && words[i][0] && words[i][strspn(words[i], "abcdefghijklmnopqrstuvwxyz_2")] == '\0') {
            printf(i == 0 ? "\"\\\"%s\\\":1,\"\n\"%s\"\n" : "\"\\\"%s\\\"\"\n\"%s\"\n", words[i], words[i]);
        }
    }
    for (size_t i = 0; i < value->count; i++) {
        print_words(&value->items[i]);
    }
}

int main(int count, char **arguments) {
    DEMAND(count == 2);
    camrig_world *world = camrig_create_world(NULL);
    write_documents(arguments[1], world);
    for (uint8_t seed = 0; seed < 48; seed++) {
        write_game(arguments[1], seed);
    }
    camrig_value *schema = sim_schema(world);
    print_words(schema);
    camrig_free_tree(schema);
    camrig_destroy_world(world);
    return 0;
}
