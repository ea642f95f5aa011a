/* The one list of recorded calls. A call that changes the world only through other public calls needs no line.
 * To add one, give it a line here and begin it with:
 *     if (world->recording) { return cr_record_NAME(world, its arguments); } */
#ifndef CR_CALLS_H
#define CR_CALLS_H

/* What it returns, its name without "camrig_", and the types of its arguments after the world. */
#define CR_PUBLIC_CALLS(X)                                                                                             \
    X(entity, create_entity, text)                                                                                     \
    X(group, create_group, text)                                                                                       \
    X(camera, create_camera_from, text, value, options)                                                                \
    X(profile, create_profile, text, text, value, options)                                                             \
    X(result, destroy, id)                                                                                             \
    X(result, set, id, text, value, options)                                                                           \
    X(result, insert, id, text, value, options)                                                                        \
    X(result, remove, id, text)                                                                                        \
    X(result, set_time, number)                                                                                        \
    X(result, warp, id, pose)                                                                                          \
    X(result, shift_origin, vec3)                                                                                      \
    X(result, set_entity_pose, entity, vec3, quat)                                                                     \
    X(result, set_entity_position, entity, vec3)                                                                       \
    X(result, push_entity_sample, entity, number, vec3, quat)                                                          \
    X(result, teleport_entity, entity, vec3, quat)                                                                     \
    X(result, set_entity_velocity, entity, optional_vec3)                                                              \
    X(result, report_overlap, entity, entity, flag)                                                                    \
    X(result, set_member, group, entity, number, number)                                                               \
    X(result, remove_member, group, entity)                                                                            \
    X(result, set_target, camera, id, flag)                                                                            \
    X(result, snap, camera)                                                                                            \
    X(result, reset_input, camera)                                                                                     \
    X(result, set_stick, camera, number, number)                                                                       \
    X(result, set_move, camera, number, number, number)                                                                \
    X(result, add_mouse, camera, number, number)                                                                       \
    X(result, add_zoom, camera, number)                                                                                \
    X(result, set_orbit, camera, orbit)                                                                                \
    X(result, set_frame, camera, quat)                                                                                 \
    X(result, send_signal, camera, text, number)                                                                       \
    X(result, emit_impulse, impulse)                                                                                   \
    X(result, set_influence, camera, text, number)                                                                     \
    X(result, set_view_count, integer)                                                                                 \
    X(result, set_view_target, integer, id, flag)                                                                      \
    X(result, set_look, integer, number, number)                                                                       \
    X(result, look_by, integer, number, number)                                                                        \
    X(result, nudge, integer, number, number)                                                                          \
    X(result, zoom_by, integer, number)                                                                                \
    X(result, set_view_move, integer, number, number, number)                                                          \
    X(result, set_pointer, integer, number, number, pointer_state)                                                     \
    X(result, reset_look, integer)                                                                                     \
    X(result, turn_to, integer, number, number, number)                                                                \
    X(result, turn_to_point, integer, vec3, number)                                                                    \
    X(result, set_grounded, entity, flag)                                                                              \
    X(result, dispatch, integer, camera)                                                                               \
    X(result, release, integer)

/* Its name above, its C type, and its cr_form. */
#define CR_ARGUMENT_TYPES(X)                                                                                           \
    X(result, camrig_result, WORDS)                                                                                    \
    X(integer, int, WORDS)                                                                                             \
    X(count, uint32_t, WORDS)                                                                                          \
    X(pointer_state, camrig_pointer_state, WORDS)                                                                      \
    X(id, camrig_id, WORDS)                                                                                            \
    X(entity, camrig_entity, WORDS)                                                                                    \
    X(group, camrig_group, WORDS)                                                                                      \
    X(camera, camrig_camera, WORDS)                                                                                    \
    X(profile, camrig_profile, WORDS)                                                                                  \
    X(number, double, DOUBLES)                                                                                         \
    X(vec3, camrig_vec3, DOUBLES)                                                                                      \
    X(quat, camrig_quat, DOUBLES)                                                                                      \
    X(pose, camrig_pose, DOUBLES)                                                                                      \
    X(orbit, camrig_orbit, DOUBLES)                                                                                    \
    X(flag, bool, FLAG)                                                                                                \
    X(text, const char *, TEXT)                                                                                        \
    X(bytes, cr_bytes, BYTES)                                                                                          \
    X(value, const camrig_value *, VALUE)                                                                              \
    X(options, const camrig_edit_options *, OPTIONS)                                                                   \
    X(optional_vec3, const camrig_vec3 *, OPTIONAL_VEC3)                                                               \
    X(impulse, const camrig_impulse *, IMPULSE)

/* What else a recording holds. Those from ADD_SLOT on are performed, as the public calls are. */
#define CR_NOTES(X)                                                                                                    \
    X(WORLD, text, count, number, count, vec3) /* version, convention, units per metre, event capacity, origin */      \
    X(READY, flag)                             /* the world is as it was when recording started */                     \
    X(END, flag)                                                                                                       \
    X(STEP, number, number)                                                                                            \
    X(SWEEP, flag, count, vec3, number, id) /* physics at fault, CR_ANSWER bits, normal, fraction, collider */         \
    X(PUSH, flag, count, vec3)              /* physics at fault, camrig_clearing, centre */                            \
    X(CLEARANCE, number)                                                                                               \
    X(RESULT, id) /* the step's digest */                                                                              \
    X(STAMP, number)                                                                                                   \
    X(SOURCE, text, value, options) /* what `find_profile` gave the call that follows */                               \
    X(FAILED, flag)                 /* or no call follows */                                                           \
    X(ADD_SLOT, count)                                                                                                 \
    X(FREE_SLOT, count)                                                                                                \
    X(MAKE_ROOM, id, count)                                                                                            \
    X(SET_BY_HANDLE, id, bytes, value)                                                                                 \
    X(RESTORE, bytes)

#endif
