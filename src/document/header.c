/* What all files share: the keys that head them, and the way that they name each other. */
#include "camrig/document.h"
#include "fields/errors.h"

#include <string.h>

static camrig_result header_check_format(const camrig_value *format, camrig_error *error) {
    if (!format) {
        return camrig_fail(error, CAMRIG_INVALID, "format", "is missing; add \"format\": %d", CAMRIG_FORMAT);
    }
    if (format->kind != CAMRIG_VALUE_NUMBER) {
        return camrig_fail(error, CAMRIG_INVALID, "format", "must be the number %d", CAMRIG_FORMAT);
    }
    if (format->number != CAMRIG_FORMAT) {
        return camrig_fail(error, CAMRIG_INVALID, "format", "is %g, but camrig %s reads only format %d", format->number,
                           CAMRIG_VERSION, CAMRIG_FORMAT);
    }
    return CAMRIG_OK;
}

static camrig_result header_read_convention(const char *name, camrig_axes *axes, camrig_error *error) {
    const char *const *names = camrig_convention_names();
    camrig_suggestion suggestion = {.word = name};
    for (int i = 0; names[i]; i++) {
        if (strcmp(names[i], name) == 0) {
            axes->convention = (camrig_convention)i;
            return CAMRIG_OK;
        }
        camrig_suggest(&suggestion, names[i]);
    }
    return camrig_fail_unknown(error, "axes", "axes", &suggestion);
}

static camrig_result header_read_axes(const camrig_value *root, camrig_axes *axes, camrig_error *error) {
    const camrig_value *convention = camrig_member(root, "axes");
    const camrig_value *units = camrig_member(root, "units_per_metre");
    *axes = camrig_default_axes();
    if (units && !(units->kind == CAMRIG_VALUE_NUMBER && units->number >= 1e-6 && units->number <= 1e6)) {
        return camrig_fail(error, CAMRIG_INVALID, "units_per_metre", "must be a number from 1e-6 to 1e6");
    }
    axes->units_per_metre = units ? units->number : 1;
    return convention ? header_read_convention(convention->text, axes, error) : CAMRIG_OK;
}

static camrig_result header_read(const camrig_value *root, camrig_axes *axes, camrig_error *error) {
    static const char *const texts[] = {"$schema", "description", "axes"};
    if (!root || root->kind != CAMRIG_VALUE_MAP) {
        return camrig_fail(error, CAMRIG_INVALID, "", "must hold one object, such as {\"format\": %d}", CAMRIG_FORMAT);
    }
    camrig_result result = header_check_format(camrig_member(root, "format"), error);
    for (size_t i = 0; i < CAMRIG_COUNT(texts) && result == CAMRIG_OK; i++) {
        const camrig_value *text = camrig_member(root, texts[i]);
        if (text && (text->kind != CAMRIG_VALUE_TEXT || !text->text)) {
            result = camrig_fail(error, CAMRIG_INVALID, texts[i], "must be text");
        }
    }
    return result == CAMRIG_OK ? header_read_axes(root, axes, error) : result;
}

camrig_result camrig_read_header(const camrig_document *document, camrig_axes *axes, camrig_error *error) {
    camrig_result result = header_read(document->value, axes, error);
    if (result != CAMRIG_OK) {
        camrig_locate_error(error, document->path, NULL);
    }
    return result;
}

camrig_result camrig_open_document(const camrig_document *from, const char *name, camrig_document *opened,
                                   camrig_error *error) {
    if (!from->open) {
        return camrig_fail(error, CAMRIG_IO, "", "cannot open \"%s\": this loader reads no files", name);
    }
    *opened = (camrig_document){.open = from->open, .user = from->user};
    return from->open(from, name, opened, error);
}

static camrig_result header_fail_preset(const camrig_profile_type *type, const char *name, camrig_error *error) {
    camrig_suggestion suggestion = {.word = name};
    for (size_t i = 0; i < type->presets.count; i++) {
        camrig_suggest(&suggestion, type->presets.items[i].key);
    }
    return camrig_fail_unknown(error, "", "profile", &suggestion);
}

static camrig_result header_find_profile(void *user, const camrig_profile_type *type, const char *name,
                                         camrig_profile_source *source, camrig_error *error) {
    camrig_document opened = {0};
    camrig_result result = camrig_open_document(user, name, &opened, error);
    if (result != CAMRIG_OK) {
        return result == CAMRIG_IO && !strpbrk(name, "./\\") ? header_fail_preset(type, name, error) : result;
    }
    source->key = opened.path;
    source->value = opened.value;
    return camrig_read_header(&opened, &source->axes, error);
}

camrig_edit_options camrig_document_options(const camrig_document *document, camrig_axes axes) {
    return (camrig_edit_options){
        .axes = axes, .find_profile = header_find_profile, .user = (void *)document, .stored = true};
}

static bool header_same_letters(const char *a, const char *b) {
    for (; *a && cr_lower(*a) == cr_lower(*b); a++) {
        b++;
    }
    return *a == *b;
}

const camrig_profile_type *camrig_profile_type_for(const camrig_world *world, const char *path) {
    const char *extension = path ? strrchr(path, '.') : NULL;
    for (size_t i = 0; extension && camrig_profile_type_at(world, i); i++) {
        const camrig_profile_type *type = camrig_profile_type_at(world, i);
        if (type->extension && header_same_letters(extension, type->extension)) {
            return type;
        }
    }
    return NULL;
}
