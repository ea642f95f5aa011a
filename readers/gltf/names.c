#include "names.h"

#include <stdio.h>
#include <string.h>

static camrig_name name_by_index(size_t index) {
    camrig_name name;
    (void)snprintf(name.text, sizeof name.text, "#%zu", index);
    return name;
}

void gltf_list_name(gltf_name_list *names, const camrig_value *item, size_t index) {
    size_t used = strlen(names->text);
    camrig_name number = name_by_index(index);
    const char *name = gltf_text(item, "name")[0] ? gltf_text(item, "name") : number.text;
    if (snprintf(names->text + used, sizeof names->text - used, "%s%s", used ? ", " : "", name) >=
        (int)(sizeof names->text - used)) {
        memcpy(names->text + sizeof names->text - 4, "...", 4);
    }
}

size_t gltf_find_named(const gltf_file *file, const char *list, const char *name) {
    size_t found = GLTF_NONE;
    gltf_name_list names = {""};
    for (size_t i = 0; i < gltf_count(file->json, list); i++) {
        const camrig_value *item = gltf_at(file->json, list, i);
        camrig_name number = name_by_index(i);
        gltf_list_name(&names, item, i);
        if (strcmp(name, number.text) != 0 && !gltf_has_text(item, "name", name)) {
            continue;
        }
        if (found != GLTF_NONE) {
            camrig_fail(file->error, CAMRIG_INVALID, list, "two are called \"%s\"; give an index, such as \"%s\"", name,
                        number.text);
            return GLTF_NONE;
        }
        found = i;
    }
    if (found == GLTF_NONE) {
        camrig_fail(file->error, CAMRIG_UNKNOWN, list, "none is called \"%s\"; the file has %s", name,
                    names.text[0] ? names.text : "none");
    }
    return found;
}

camrig_name gltf_name_of(const gltf_file *file, const char *list, size_t index) {
    const char *own = gltf_text(gltf_at(file->json, list, index), "name");
    camrig_name name;
    bool serves = own[0] && snprintf(name.text, sizeof name.text, "%s", own) < (int)sizeof name.text;
    for (size_t i = 0; serves && i < gltf_count(file->json, list); i++) {
        serves = i == index || !gltf_has_text(gltf_at(file->json, list, i), "name", own);
    }
    return serves ? name : name_by_index(index);
}
