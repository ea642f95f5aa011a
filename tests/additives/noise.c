#include "rig.h"

#define BEHIND camrig_v3(0, -5, 1.5)
#define ALL_SIX(layer)                                                                                                 \
    "{'x': [" layer "], 'y': [" layer "], 'z': [" layer "], 'pitch': [" layer "], 'yaw': [" layer "], 'roll': [" layer \
    "]}"

enum { SAMPLES = 20000 };

static const camrig_noise_profile *make_profile(camrig_world *world, const char *json) {
    camrig_value *fields = test_json("%s", json);
    camrig_profile profile = camrig_create_profile(world, "noise", "shake", fields, NULL);
    camrig_free_json(fields);
    cr_assert(camrig_is_id(profile.id), "%s", camrig_get_error(world).cause);
    return camrig_profile_data(world, profile);
}

typedef struct {
    int seed, channel;
    double delay;
} wave;

/* The mean of the product of two waves, sampled every `spacing` seconds. */
static double mean_product(const camrig_noise_profile *profile, wave a, wave b, double spacing) {
    double sum = 0;
    for (int i = 0; i < SAMPLES; i++) {
        sum += camrig_sample_noise(profile, a.seed, a.delay + i * spacing).channels[a.channel] *
               camrig_sample_noise(profile, b.seed, b.delay + i * spacing).channels[b.channel];
    }
    return sum / SAMPLES;
}

Test(noise, is_centred_smooth_and_within_its_amplitude) {
    camrig_world *world = camrig_create_world(NULL);
    const camrig_noise_profile *profile =
        make_profile(world, "{'x': [{'amplitude': 2}], 'yaw': [{'amplitude': 2, 'octaves': 4, 'phase': -7.5}]}");
    double sum = 0;
    double peak = 0;
    camrig_noise last = camrig_sample_noise(profile, 0, -100);
    for (int i = 1; i < 5 * SAMPLES; i++) {
        camrig_noise noise = camrig_sample_noise(profile, 0, i / 100.0 - 100);
        assert_near(noise.channels[CAMRIG_NOISE_X], last.channels[CAMRIG_NOISE_X], 0.12);
        assert_near(noise.channels[CAMRIG_NOISE_YAW], last.channels[CAMRIG_NOISE_YAW], 0.25);
        assert_between(noise.channels[CAMRIG_NOISE_YAW], -2, 2);
        assert_near(noise.channels[CAMRIG_NOISE_Z], 0, 0);
        sum += noise.channels[CAMRIG_NOISE_X];
        peak = camrig_max(peak, fabs(noise.channels[CAMRIG_NOISE_X]));
        last = noise;
    }
    assert_near(sum / (5 * SAMPLES), 0, 0.01);
    assert_between(peak, 1.8, 2);
    assert_near(camrig_sample_noise(profile, 0, NAN).channels[0], 0, 0);
    assert_near(camrig_sample_noise(NULL, 0, 1).channels[0], 0, 0);
    camrig_destroy_world(world);
}

Test(noise, channels_seeds_and_times_are_independent) {
    camrig_world *world = camrig_create_world(NULL);
    const camrig_noise_profile *profile = make_profile(world, ALL_SIX("{'amplitude': 1}"));
    for (int channel = 0; channel < CAMRIG_NOISE_CHANNEL_COUNT; channel++) {
        wave own = {0, channel, 0};
        double variance = mean_product(profile, own, own, 0.73);
        assert_between(sqrt(variance), 0.26, 0.3);
        const wave others[] = {{0, (channel + 1) % 6, 0}, {0, (channel + 2) % 6, 0}, {0, (channel + 3) % 6, 0},
                               {1, channel, 0},           {-1, channel, 0},          {0, channel, 2},
                               {0, channel, 256},         {0, channel, 65536}};
        for (size_t i = 0; i < CAMRIG_COUNT(others); i++) {
            assert_near(mean_product(profile, own, others[i], 0.73) / variance, 0, 0.04);
        }
    }
    camrig_destroy_world(world);
}

Test(noise, is_not_silent_when_its_frequency_is_the_frame_rate) {
    camrig_world *world = camrig_create_world(NULL);
    const camrig_noise_profile *profile = make_profile(world, ALL_SIX("{'amplitude': 1, 'frequency': 60}"));
    for (int seed = 0; seed < 12; seed++) {
        wave own = {seed, seed % 6, 0};
        assert_at_least(sqrt(mean_product(profile, own, own, 1 / 60.0)), 0.25);
    }
    camrig_destroy_world(world);
}

static void assert_plays(camrig_view view, camrig_noise noise, double tolerance) {
    const double *c = noise.channels;
    assert_near_vec3(view.position, camrig_add(BEHIND, camrig_v3(c[0], c[1], c[2])), tolerance);
    camrig_angles angles = {c[CAMRIG_NOISE_YAW], c[CAMRIG_NOISE_PITCH]};
    assert_near_rotation(view.rotation, camrig_from_euler(angles, c[CAMRIG_NOISE_ROLL]), tolerance);
}

Test(noise, the_stage_plays_the_sampled_waveform_on_any_frames_and_hours_later) {
    rig scene = rig_open(BEHIND, "{'type': 'perlin_noise', 'seed': 5}");
    const camrig_noise_profile *profile =
        make_profile(scene.world, ALL_SIX("{'amplitude': 1, 'frequency': 7.3, 'octaves': 2}"));
    test_set(scene.world, scene.camera.id, "additives[0].profile", "'shake'");
    test_rng rng = {1};
    for (int frame = 0; frame < 300; frame++) {
        camrig_view view = rig_step(&scene, frame == 0 ? 0 : test_uniform(&rng, 0, 0.2));
        assert_plays(view, camrig_sample_noise(profile, 5, scene.time), 1e-6);
    }
    /* Three hours of frames, then long enough for the waveform to come round. */
    double start = scene.time;
    test_steps(scene.world, 3 * 3600 * 20, 1 / 20.0);
    assert_plays(rig_step(&scene, 0), camrig_sample_noise(profile, 5, start + 3 * 3600), 1e-4);
    assert_plays(rig_step(&scene, 4e6), camrig_sample_noise(profile, 5, start + 3 * 3600 + 4e6), 1e-4);
    rig_close(&scene);
}

Test(noise, does_not_jump_where_the_waveform_comes_round) {
    camrig_world *world = camrig_create_world(NULL);
    const camrig_noise_profile *profile = make_profile(world, "{'x': [{'amplitude': 1, 'octaves': 3}]}");
    for (int half_periods = 1; half_periods < 4; half_periods++) {
        double seam = half_periods * 0x1p23;
        assert_near(camrig_sample_noise(profile, 0, seam - 1e-4).channels[0],
                    camrig_sample_noise(profile, 0, seam + 1e-4).channels[0], 2e-3);
    }
    camrig_destroy_world(world);
}

Test(noise, a_changed_frequency_changes_the_speed_without_a_jump) {
    const char *paths[] = {"additives[0].frequency_gain", "additives[0].profile.x[0].frequency"};
    for (size_t i = 0; i < CAMRIG_COUNT(paths); i++) {
        const char *stage = "{'type': 'perlin_noise', 'profile': {'x': [{'amplitude': 1}]}}";
        rig changed = rig_open(BEHIND, "%s", stage);
        rig steady = rig_open(BEHIND, "%s", stage);
        rig_step(&changed, 100.3);
        rig_step(&steady, 100.3);
        test_set(changed.world, changed.camera.id, paths[i], "3");
        for (int frame = 0; frame < 60; frame++) {
            assert_near_vec3(rig_step(&changed, 0.01).position, rig_step(&steady, 0.03).position, 1e-6);
        }
        rig_close(&changed);
        rig_close(&steady);
    }
}

Test(noise, moves_in_world_axes_and_turns_in_the_cameras_own) {
    rig scene = rig_open(camrig_v3(5, 0, 6.5),
                         "{'type': 'perlin_noise', 'profile': {'x': [{'amplitude': 1}], 'roll': [{'amplitude': 9}]}}");
    camrig_view view = rig_wait(&scene, 0.3);
    camrig_pose stable = camrig_get_stable_pose(scene.world, 0);
    assert_near_vec3(camrig_v3(5, view.position.y, view.position.z), stable.position, 0);
    assert_near_vec3(camrig_forward(view.rotation), camrig_forward(stable.rotation), 1e-9);
    assert_at_least(fabs(view.position.x - 5), 0.01);
    assert_at_least(camrig_degrees_between(view.rotation, stable.rotation), 0.1);
    rig_close(&scene);
}

Test(noise, a_profile_in_other_axes_and_units_means_the_same) {
    camrig_world *world = test_world_in(CAMRIG_Y_UP, 100);
    const camrig_noise_profile *profile = make_profile(world, "{'y': [{'amplitude': 50}], 'yaw': [{'amplitude': 3}]}");
    cr_assert(profile->layers[CAMRIG_NOISE_Y].count == 0 && profile->layers[CAMRIG_NOISE_Z].count == 1);
    assert_near(((const camrig_noise_layer *)profile->layers[CAMRIG_NOISE_Z].items)->amplitude, 0.5, 0);
    assert_near(((const camrig_noise_layer *)profile->layers[CAMRIG_NOISE_YAW].items)->amplitude, 3, 0);
    camrig_destroy_world(world);
}

static double peak_turn(const char *preset) {
    rig scene = rig_open(BEHIND, "{'type': 'perlin_noise', 'profile': '%s'}", preset);
    double peak = 0;
    for (int frame = 0; frame < 1000; frame++) {
        peak = camrig_max(peak, camrig_degrees_between(rig_step(&scene, 0.1).rotation, camrig_identity()));
    }
    rig_close(&scene);
    return peak;
}

Test(noise, presets_grow_from_telephoto_to_wide_and_from_mild_to_intense) {
    const char *order[] = {"telephoto_mild", "telephoto_intense", "normal_mild",
                           "wide_mild",      "normal_intense",    "wide_intense"};
    double last = 0.1;
    for (size_t i = 0; i < CAMRIG_COUNT(order); i++) {
        double peak = peak_turn(order[i]);
        assert_between(peak, last, 7);
        last = peak;
    }
}
