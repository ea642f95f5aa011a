#include "camrig/files.h"

#include "camrig/json.h"
#include "camrig/world.h"
#include "disk.h"

#include <stdlib.h>
#include <string.h>

/* A document's `user` is the first of these: the file that was opened by its path. */
typedef struct opened_file {
    struct opened_file *next;
    camrig_value *value;
    char path[];
} opened_file;

static camrig_value *read_json(const char *path, camrig_error *error) {
    size_t size = 0;
    char *text = cr_read_file(path, CAMRIG_MAX_JSON_BYTES, &size, error);
    camrig_value *value = text ? camrig_parse_json(text, size, error) : NULL;
    if (text && !value) {
        camrig_locate_error(error, path, NULL);
    }
    free(text);
    return value;
}

static camrig_result add_file(opened_file **end, const char *path, const char *full_path, camrig_error *error) {
    camrig_error own;
    error = error ? error : &own;
    camrig_value *value = read_json(path, error);
    if (!value) {
        return error->code;
    }
    size_t size = strlen(full_path) + 1;
    opened_file *file = malloc(sizeof *file + size);
    if (!file) {
        camrig_free_tree(value);
        return camrig_fail(error, CAMRIG_NO_MEMORY, "", "out of memory");
    }
    file->next = NULL;
    file->value = value;
    memcpy(file->path, full_path, size);
    *end = file;
    return CAMRIG_OK;
}

static camrig_result open_beside(const camrig_document *from, const char *name, camrig_document *opened,
                                 camrig_error *error) {
    cr_path path;
    camrig_result result = cr_find_file(from->path, name, &path, error);
    opened_file *first = from->user;
    opened_file **at = &first;
    while (result == CAMRIG_OK && *at && strcmp((*at)->path, path.text) != 0) {
        at = &(*at)->next;
    }
    if (result == CAMRIG_OK && !*at) {
        result = add_file(at, path.text, path.text, error);
    }
    if (result == CAMRIG_OK && *at) {
        opened->value = (*at)->value;
        opened->path = (*at)->path;
    }
    return result;
}

camrig_result camrig_open_file(const char *path, camrig_document *document, camrig_error *error) {
    cr_path full;
    opened_file *file = NULL;
    camrig_result result = add_file(&file, path, cr_real_path(path, &full) ? full.text : path, error);
    *document = (camrig_document){file ? file->value : NULL, path, open_beside, file};
    return result;
}

void camrig_close_file(camrig_document *document) {
    while (document->user) {
        opened_file *file = document->user;
        document->user = file->next;
        camrig_free_tree(file->value);
        free(file);
    }
    document->value = NULL;
}

const char *camrig_opened_path(const camrig_document *document, size_t index) {
    const opened_file *file = document->user;
    for (; file && index > 0; index--) {
        file = file->next;
    }
    return file ? file->path : NULL;
}

static camrig_result open_for(camrig_world *world, const char *path, camrig_document *document, camrig_error *error) {
    camrig_error own = {.code = CAMRIG_OK};
    camrig_open_file(path, document, &own);
    return camrig_set_error(world, &own, error);
}

camrig_camera camrig_load_rig_file(camrig_world *world, const char *name, const char *path, camrig_error *error) {
    camrig_document rig;
    camrig_camera camera = {{0, 0}, 0};
    if (open_for(world, path, &rig, error) == CAMRIG_OK) {
        camera = camrig_load_rig(world, name, &rig, error);
    }
    camrig_close_file(&rig);
    return camera;
}

camrig_result camrig_reload_rig_file(camrig_world *world, camrig_camera camera, const char *path, camrig_error *error) {
    camrig_document rig;
    camrig_result result = open_for(world, path, &rig, error);
    if (result == CAMRIG_OK) {
        result = camrig_reload_rig(world, camera, &rig, error);
    }
    camrig_close_file(&rig);
    return result;
}

camrig_profile camrig_load_profile_file(camrig_world *world, const char *path, camrig_error *error) {
    camrig_document document;
    camrig_profile profile = {{0, 0}};
    if (open_for(world, path, &document, error) == CAMRIG_OK) {
        const camrig_profile_type *type = camrig_profile_type_for(world, path);
        document.path = camrig_opened_path(&document, 0);
        profile = camrig_load_profile(world, type ? type->name : NULL, &document, error);
    }
    camrig_close_file(&document);
    return profile;
}

static camrig_result write_text(const char *text, const char *path, camrig_error *error) {
    cr_draft draft = {0};
    camrig_result result = cr_open_draft(&draft, path, error);
    if (result == CAMRIG_OK) {
        /* Synced, so that a crash of the machine cannot swap a designer's work for an empty file. */
        bool written = fputs(text, draft.stream) >= 0 && fflush(draft.stream) == 0 &&
                       (!draft.temporary.text[0] || cr_sync_stream(draft.stream));
        result = written ? cr_close_draft(&draft, error) : cr_fail_errno(error, "write", path);
    }
    if (result == CAMRIG_OK) {
        result = cr_commit_draft(&draft, error);
    }
    cr_discard_draft(&draft);
    return result;
}

camrig_result camrig_save_file(camrig_world *world, camrig_id object, const char *path, camrig_error *error) {
    camrig_value *tree = camrig_save(world, object, NULL, error);
    if (!tree) {
        return camrig_get_error(world).code;
    }
    char *text = camrig_format_json(tree);
    camrig_free_tree(tree);
    camrig_error own = {.code = CAMRIG_OK};
    camrig_result result =
        text ? write_text(text, path, &own) : camrig_fail(&own, CAMRIG_NO_MEMORY, "", "out of memory");
    free(text);
    return result == CAMRIG_OK ? result : camrig_set_error(world, &own, error);
}
