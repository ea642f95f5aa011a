/* A call as data. While a world records, each call that changes it hands itself to cr_record, which makes the call
 * through cr_perform, as a replay will. All of it is generated from the lists in calls.h. */
#ifndef CR_CALL_H
#define CR_CALL_H

#include "camrig/edit.h"
#include "camrig/entity.h"
#include "camrig/view.h"
#include "internal.h"
#include "record/calls.h"

enum { CR_MAX_ARGUMENTS = 6 };

/* F(type, place) for each of the types, with commas between. */
#define CR_EACH(F, ...)                                                                                                \
    CR_EACH_PICK(__VA_ARGS__, CR_EACH_6, CR_EACH_5, CR_EACH_4, CR_EACH_3, CR_EACH_2, CR_EACH_1, 0)(F, __VA_ARGS__)
#define CR_EACH_PICK(a, b, c, d, e, f, picked, ...) picked
#define CR_EACH_1(F, a) F(a, 0)
#define CR_EACH_2(F, a, b) CR_EACH_1(F, a), F(b, 1)
#define CR_EACH_3(F, a, b, c) CR_EACH_2(F, a, b), F(c, 2)
#define CR_EACH_4(F, a, b, c, d) CR_EACH_3(F, a, b, c), F(d, 3)
#define CR_EACH_5(F, a, b, c, d, e) CR_EACH_4(F, a, b, c, d), F(e, 4)
#define CR_EACH_6(F, a, b, c, d, e, f) CR_EACH_5(F, a, b, c, d, e), F(f, 5)

#define CR_NOTE_KIND(name, ...) CR_NOTE_##name,
#define CR_CALL_KIND(returns, name, ...) CR_CALL_##name,
typedef enum cr_call_kind {
    CR_NO_CALL,
    CR_NOTES(CR_NOTE_KIND) CR_PUBLIC_CALLS(CR_CALL_KIND) CR_CALL_KIND_COUNT
} cr_call_kind;

typedef struct cr_bytes {
    const void *start;
    size_t size;
} cr_bytes;

#define CR_ARGUMENT_TYPEDEF(name, type, form) typedef type cr_argument_##name;
CR_ARGUMENT_TYPES(CR_ARGUMENT_TYPEDEF)

#define CR_ARGUMENT_MEMBER(name, type, form) cr_argument_##name name;
typedef union cr_argument {
    CR_ARGUMENT_TYPES(CR_ARGUMENT_MEMBER)
} cr_argument;

/* Arguments are as the game gave them. */
typedef struct cr_call {
    cr_call_kind kind;
    cr_argument arguments[CR_MAX_ARGUMENTS];
} cr_call;

/* `returned` gets what the public call itself returned. */
CR_INTERNAL camrig_result cr_perform(camrig_world *world, const cr_call *call, cr_argument *returned);
/* Performs the notes that give objects their ids and room. */
CR_INTERNAL camrig_result cr_rebuild(camrig_world *world, const cr_call *call);

/* Each makes the call, and writes it down if it succeeds. */
#define CR_PARAMETER(type, place) cr_argument_##type argument_##place
#define CR_DECLARE_RECORD(returns, name, ...)                                                                          \
    CR_INTERNAL cr_argument_##returns cr_record_##name(camrig_world *world, CR_EACH(CR_PARAMETER, __VA_ARGS__));
CR_PUBLIC_CALLS(CR_DECLARE_RECORD)
CR_INTERNAL camrig_result cr_record_restore(camrig_world *world, const void *snapshot, size_t size);
/* The lengths are valid. */
CR_INTERNAL camrig_result cr_record_step(camrig_world *world, double game_dt, double real_dt);
CR_INTERNAL camrig_result cr_record_by_handle(camrig_world *world, const camrig_handle *handle,
                                              const camrig_value *value);
/* Writes down the profiles that are newer than `newest`, which may be a zero id. */
CR_INTERNAL void cr_record_profiles(camrig_world *world, camrig_id newest);

/* Stands in for physics during a step that is recorded or replayed. All is Z-up metres. */
typedef struct cr_tap {
    bool (*sweep)(struct cr_tap *tap, const camrig_sweep *sweep, camrig_hit *hit);
    camrig_clearing (*push_out)(struct cr_tap *tap, const camrig_sphere *sphere, camrig_vec3 *centre);
    double (*clearance)(struct cr_tap *tap, camrig_vec3 point, double limit, uint32_t mask);
} cr_tap;

/* What physics answers when nothing stands in for it. */
CR_INTERNAL bool cr_answer_sweep(camrig_world *world, const camrig_sweep *sweep, camrig_hit *hit);
CR_INTERNAL camrig_clearing cr_answer_push(camrig_world *world, const camrig_sphere *sphere, camrig_vec3 *centre);
/* Says, once a step, that an answer of the game's was dropped. */
CR_INTERNAL void cr_blame_physics(camrig_world *world, bool for_sweep);

#endif
