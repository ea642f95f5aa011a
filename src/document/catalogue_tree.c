/* Every field table as one tree, for editors and reference pages. */
#include "camrig/world.h"
#include "document/defaults.h"

static const char *const listing_kinds[] = {"bool",     "int",      "mask",  "collider",  "choice",    "curve",
                                            "number",   "length",   "point", "offset",    "direction", "extent",
                                            "per_axis", "rotation", "name",  "reference", "struct",    "optional",
                                            "list",     "profile",  "stage"};
_Static_assert(CAMRIG_COUNT(listing_kinds) == CAMRIG_FIELD_STAGE + 1, "one name for each kind of field");

static void listing_put_fields(camrig_value *tree, camrig_value *list, const camrig_table *table,
                               const camrig_value *initial);

/* What the field may name or hold. */
static void listing_put_options(camrig_value *tree, camrig_value *entry, const camrig_field *field) {
    const char *const *choices = camrig_field_choices(field);
    camrig_value *list = choices ? camrig_put_list(tree, entry, "choices") : NULL;
    for (; choices && *choices; choices++) {
        camrig_put_text(tree, list, NULL, *choices);
    }
    list = field->kinds ? camrig_put_list(tree, entry, "kinds") : NULL;
    for (unsigned kind = 0; kind < CAMRIG_OBJECT_KIND_COUNT; kind++) {
        camrig_put_text(tree, list, NULL, field->kinds >> kind & 1U ? cr_kind_name((camrig_object_kind)kind) : NULL);
    }
    list = field->phases ? camrig_put_list(tree, entry, "phases") : NULL;
    for (unsigned phase = 0; phase < CAMRIG_PHASE_COUNT; phase++) {
        camrig_put_text(tree, list, NULL, field->phases >> phase & 1U ? camrig_phase_name((camrig_phase)phase) : NULL);
    }
    camrig_put_text(tree, entry, "profile", field->profile ? field->profile()->name : NULL);
}

static void listing_put_field(camrig_value *tree, camrig_value *entry, const camrig_field *field,
                              const camrig_value *initial) {
    camrig_put_text(tree, entry, "name", field->name);
    camrig_put_text(tree, entry, "kind", listing_kinds[field->kind]);
    camrig_put_text(tree, entry, "help", field->help);
    camrig_put_text(tree, entry, "unit", field->unit);
    if (field->min != field->max) {
        camrig_put_number(tree, entry, "min", field->min);
        camrig_put_number(tree, entry, "max", field->max);
    }
    if (field->kind != CAMRIG_FIELD_STRUCT) {
        camrig_put(tree, entry, "default", cr_spell_default(field, initial));
    }
    camrig_put_text(tree, entry, "shown_when", field->shown_when);
    listing_put_options(tree, entry, field);
    if (field->table) {
        listing_put_fields(tree, camrig_put_list(tree, entry, "fields"), field->table, initial);
    }
    if (field->element) {
        listing_put_field(tree, camrig_put_map(tree, entry, "element"), field->element, &field->element->initial);
    }
}

static void listing_put_fields(camrig_value *tree, camrig_value *list, const camrig_table *table,
                               const camrig_value *initial) {
    for (size_t i = 0; i < table->count; i++) {
        const camrig_field *field = &table->fields[i];
        listing_put_field(tree, camrig_put_map(tree, list, NULL), field, cr_member_initial(field, initial));
    }
}

void camrig_put_table_fields(camrig_value *tree, camrig_value *entry, const camrig_table *table) {
    listing_put_fields(tree, camrig_put_list(tree, entry, "fields"), table, NULL);
}

static camrig_value *listing_put_entry(camrig_value *tree, camrig_value *list, const char *name, const char *help) {
    camrig_value *entry = camrig_put_map(tree, list, NULL);
    camrig_put_text(tree, entry, "name", name);
    camrig_put_text(tree, entry, "help", help ? help : "");
    return entry;
}

static void listing_put_stage(camrig_value *tree, camrig_value *list, const camrig_stage_type *type) {
    camrig_value *entry = listing_put_entry(tree, list, type->name, type->help);
    camrig_table common = camrig_common_fields(type->phase);
    camrig_put_text(tree, entry, "phase", camrig_phase_name(type->phase));
    camrig_put_number(tree, entry, "common", (double)common.count);
    camrig_value *fields = camrig_put_list(tree, entry, "fields");
    listing_put_fields(tree, fields, &common, NULL);
    listing_put_fields(tree, fields, &type->params, NULL);
}

static void listing_put_profile(camrig_value *tree, camrig_value *list, const camrig_profile_type *type) {
    camrig_value *entry = listing_put_entry(tree, list, type->name, type->help);
    camrig_put_text(tree, entry, "extension", type->extension);
    camrig_value *presets = camrig_put_list(tree, entry, "presets");
    for (size_t i = 0; i < type->presets.count; i++) {
        camrig_put_text(tree, presets, NULL, type->presets.items[i].key);
    }
    camrig_put_table_fields(tree, entry, &type->table);
}

static void listing_put_objects(camrig_value *tree, camrig_value *list) {
    static const char *const helps[CAMRIG_OBJECT_KIND_COUNT] = {
        [CAMRIG_OBJECT_ENTITY] = "Something in the game: a target, a socket, a proxy or a volume.",
        [CAMRIG_OBJECT_GROUP] = "Several entities as one target.",
        [CAMRIG_OBJECT_CAMERA] = "A lens and its stages. Saved alone, it is a rig file.",
        [CAMRIG_OBJECT_VIEW] = "One player's screen.",
        [CAMRIG_OBJECT_SETTINGS] = "What holds for the whole world.",
    };
    for (camrig_object_kind kind = CAMRIG_OBJECT_ENTITY; kind < CAMRIG_OBJECT_KIND_COUNT; kind++) {
        if (camrig_object_table(kind)) {
            camrig_put_table_fields(tree, listing_put_entry(tree, list, cr_kind_name(kind), helps[kind]),
                                    camrig_object_table(kind));
        }
    }
}

camrig_value *camrig_catalogue(const camrig_world *world) {
    camrig_value *tree = camrig_create_tree(camrig_get_allocator(world));
    camrig_value *list = camrig_put_list(tree, tree, "stages");
    for (size_t i = 0; camrig_stage_type_at(world, i); i++) {
        listing_put_stage(tree, list, camrig_stage_type_at(world, i));
    }
    list = camrig_put_list(tree, tree, "profiles");
    for (size_t i = 0; camrig_profile_type_at(world, i); i++) {
        listing_put_profile(tree, list, camrig_profile_type_at(world, i));
    }
    listing_put_objects(tree, camrig_put_list(tree, tree, "objects"));
    return camrig_finish_tree(tree);
}
