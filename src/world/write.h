/* The one validating setter. A new value is built apart, swapped in, and swapped out again if anything refuses it. */
#ifndef CR_WRITE_H
#define CR_WRITE_H

#include "world/world.h"

typedef enum cr_edit_kind { CR_REPLACE, CR_INSERT, CR_REMOVE } cr_edit_kind;

/* It points into itself, so it must not be copied. */
typedef struct cr_edit {
    camrig_world *world;
    cr_object *object;
    camrig_edit_options options;
    camrig_field root;
    cr_location location;
    cr_edit_kind kind;
    uint32_t index; /* of the item to insert or remove, in the list at `location` */
    const camrig_value *value;
} cr_edit;

/* A replacement of the whole object, until the location is moved on. `options` may be NULL. */
CR_INTERNAL camrig_result cr_begin_edit(cr_edit *edit, camrig_world *world, cr_object *object,
                                        const camrig_edit_options *options);
CR_INTERNAL camrig_result cr_apply_edit(cr_edit *edit);
CR_INTERNAL camrig_handle cr_handle_to(const cr_edit *edit);
CR_INTERNAL camrig_result cr_take_options(camrig_world *world, const camrig_edit_options *given,
                                          camrig_edit_options *options);

#endif
