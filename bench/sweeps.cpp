/* The built-in collision beside Bullet: sweeps through the level, a whole camera, and the time to take in a large mesh.
 */
#include "bench/harness.h"

#include <algorithm>
#include <btBulletCollisionCommon.h>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

extern "C" {
#include "bench/shots.h"
}

namespace {

constexpr double radius = 0.3;
constexpr size_t sweep_count = 8192;
constexpr size_t terrain_triangles = 1000000;

using world_pointer = std::unique_ptr<camrig_world, decltype(&camrig_destroy_world)>;

world_pointer world_with(const camrig_mesh &mesh) {
    world_pointer world(camrig_create_world(nullptr), camrig_destroy_world);
    bench_require(world != nullptr, nullptr, "creating a world");
    bench_require(camrig_add_mesh(world.get(), &mesh) != 0, world.get(), "adding a mesh");
    return world;
}

/* Bullet reads the arrays in place and writes to neither. The quantised tree is its usual choice. */
struct bullet_mesh {
    btTriangleIndexVertexArray arrays;
    btBvhTriangleMeshShape shape;

    explicit bullet_mesh(const camrig_mesh &mesh)
        : arrays(int(mesh.triangle_count), reinterpret_cast<int *>(const_cast<uint32_t *>(mesh.indices)),
                 3 * sizeof(int), int(mesh.vertex_count), const_cast<float *>(mesh.vertices), 3 * sizeof(float)),
          shape(&arrays, true) {}
};

struct bullet_level {
    bullet_mesh mesh;
    btCollisionObject object;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btCollisionWorld world{&dispatcher, &broadphase, &configuration};

    explicit bullet_level(const camrig_mesh &level) : mesh(level) {
        object.setCollisionShape(&mesh.shape);
        world.addCollisionObject(&object);
    }
};

camrig_vec3 corner(const camrig_mesh &mesh, size_t triangle, size_t which) {
    const float *vertex = &mesh.vertices[size_t{3} * mesh.indices[3 * triangle + which]];
    return {vertex[0], vertex[1], vertex[2]};
}

std::vector<double> running_areas(const camrig_mesh &mesh) {
    std::vector<double> areas;
    double sum = 0;
    for (size_t i = 0; i < mesh.triangle_count; i++) {
        const camrig_vec3 a = corner(mesh, i, 0);
        sum += camrig_length(camrig_cross(camrig_sub(corner(mesh, i, 1), a), camrig_sub(corner(mesh, i, 2), a)));
        areas.push_back(sum);
    }
    return areas;
}

camrig_vec3 random_on_surface(const camrig_mesh &mesh, const std::vector<double> &areas, uint64_t *seed) {
    const size_t i = std::lower_bound(areas.begin(), areas.end(), bench_uniform(seed, 0, areas.back())) - areas.begin();
    const camrig_vec3 on_edge = camrig_lerp(corner(mesh, i, 1), corner(mesh, i, 2), bench_uniform(seed, 0, 1));
    return camrig_lerp(corner(mesh, i, 0), on_edge, sqrt(bench_uniform(seed, 0, 1)));
}

camrig_vec3 random_step(uint64_t *seed, double shortest, double longest) {
    const double height = bench_uniform(seed, -1, 1);
    const camrig_angles angles = {bench_uniform(seed, 0, 360), camrig_atan2(height, sqrt(1 - height * height))};
    return camrig_scale(camrig_direction(angles), bench_uniform(seed, shortest, longest));
}

/* Each starts clear, within 3 m of a surface, and goes 2 to 8 m in any direction. None is like the one before. */
std::vector<camrig_sweep> make_sweeps(camrig_world *world, const camrig_mesh &mesh, size_t count) {
    const std::vector<double> areas = running_areas(mesh);
    std::vector<camrig_sweep> sweeps;
    uint64_t seed = 1;
    for (size_t tries = 0; sweeps.size() < count; tries++) {
        bench_require(!areas.empty() && tries < 100 * count, nullptr, "the level has no room for sweeps");
        const camrig_vec3 near = random_on_surface(mesh, areas, &seed);
        const camrig_vec3 from = camrig_add(near, random_step(&seed, 0.5, 3));
        if (camrig_clearance(world, from, 1, UINT32_MAX) > radius + 0.05) {
            sweeps.push_back({from, camrig_add(from, random_step(&seed, 2, 8)), radius, {UINT32_MAX, 0, nullptr}});
        }
    }
    return sweeps;
}

camrig_mesh at_origin(camrig_mesh mesh) {
    mesh.origin = {};
    return mesh;
}

struct race {
    world_pointer ours;
    bullet_level theirs;
    std::vector<camrig_sweep> sweeps;
    std::vector<double> our_fractions, their_fractions;

    explicit race(const bench_options *options)
        : ours(world_with(at_origin(options->level))), theirs(options->level),
          sweeps(make_sweeps(ours.get(), options->level, bench_size(options, sweep_count))),
          our_fractions(sweeps.size()), their_fractions(sweeps.size()) {}
};

void sweep_ours(void *state, size_t count) {
    race &run = *static_cast<race *>(state);
    for (size_t done = 0; done < count; done += run.sweeps.size()) {
        for (size_t i = 0; i < run.sweeps.size(); i++) {
            camrig_hit hit;
            run.our_fractions[i] = camrig_sweep_sphere(run.ours.get(), &run.sweeps[i], &hit) ? hit.fraction : 1;
        }
    }
}

btTransform placed_at(camrig_vec3 point) {
    return btTransform(btMatrix3x3::getIdentity(), {btScalar(point.x), btScalar(point.y), btScalar(point.z)});
}

void sweep_theirs(void *state, size_t count) {
    race &run = *static_cast<race *>(state);
    const btSphereShape sphere{btScalar(radius)};
    for (size_t done = 0; done < count; done += run.sweeps.size()) {
        for (size_t i = 0; i < run.sweeps.size(); i++) {
            const btTransform from = placed_at(run.sweeps[i].from);
            const btTransform to = placed_at(run.sweeps[i].to);
            btCollisionWorld::ClosestConvexResultCallback closest(from.getOrigin(), to.getOrigin());
            run.theirs.world.convexSweepTest(&sphere, from, to, closest);
            run.their_fractions[i] = closest.m_closestHitFraction;
        }
    }
}

/* Bullet stops up to a millimetre from a surface, which on a glancing path can be far along it. */
void require_agreement(const race &run) {
    size_t differing = 0;
    for (size_t i = 0; i < run.sweeps.size(); i++) {
        differing += fabs(run.our_fractions[i] - run.their_fractions[i]) > 0.01;
    }
    bench_require(differing <= run.sweeps.size() / 50, nullptr, "the two sides' sweeps did not end alike");
}

/* Rough hills, two triangles to a square metre. */
struct terrain {
    std::vector<float> vertices;
    std::vector<uint32_t> indices;

    explicit terrain(size_t triangles) {
        const auto row = uint32_t(ceil(sqrt(double(triangles) / 2))) + 1;
        uint64_t seed = 1;
        for (uint32_t y = 0; y < row; y++) {
            for (uint32_t x = 0; x < row; x++) {
                const double height = 3 * sin(x * 0.1) * cos(y * 0.13) + bench_uniform(&seed, 0, 0.3);
                vertices.insert(vertices.end(), {float(x), float(y), float(height)});
                const uint32_t i = y * row + x;
                if (x > 0 && y > 0) {
                    indices.insert(indices.end(), {i, i - 1, i - row - 1, i, i - row - 1, i - row});
                }
            }
        }
    }

    camrig_mesh mesh() const {
        return {vertices.data(), vertices.size() / 3, indices.data(), indices.size() / 3, {}, 1};
    }
};

void build_ours(void *mesh, size_t count) {
    for (size_t i = 0; i < count; i++) {
        world_with(*static_cast<const camrig_mesh *>(mesh));
    }
}

void build_theirs(void *mesh, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const bullet_mesh built(*static_cast<const camrig_mesh *>(mesh));
    }
}

} // namespace

void bench_sweep(const bench_options *options) {
    race run(options);
    const size_t count = run.sweeps.size();
    bench_side sides[] = {{sweep_ours, &run, count, 0}, {sweep_theirs, &run, count, 0}};
    bench_time(options, sides, CAMRIG_COUNT(sides));
    require_agreement(run);
    bench_report("sweep_ns", sides[0].ns);
    bench_report("sweep_bullet_ns", sides[1].ns);
    bench_report("sweep_vs_bullet", sides[0].ns / sides[1].ns);
}

void bench_third_person(const bench_options *options) {
    const bench_motion walk = bench_make_walk(options);
    bench_game game = bench_start_game(nullptr, walk, nullptr);
    const world_pointer world(game.world, camrig_destroy_world);
    game.camera = camrig_create_preset(game.world, "third_person", game.hero);
    bench_require(camrig_is_id(game.camera.id) && camrig_add_mesh(game.world, &options->level) != 0, game.world,
                  "setting up the preset");
    race run(options);
    bench_side sides[] = {bench_playing(&game), {sweep_theirs, &run, run.sweeps.size(), 0}};
    sides[0].run(&game, walk.count);
    const double casts = double(camrig_get_cast_count(game.world)) / double(walk.count);
    bench_time(options, sides, CAMRIG_COUNT(sides));
    bench_report("third_person_vs_bullet_sweep", sides[0].ns / sides[1].ns);
    bench_report("third_person_ns", sides[0].ns);
    bench_report("third_person_casts_per_frame", casts);
    free(walk.frames);
}

/* The world is empty, so that casts cost next to nothing. */
void bench_shots(const bench_options *options) {
    const bench_motion walk = bench_make_walk(options);
    race run(options);
    for (const std::string preset : {"dialogue", "viewer", "strategy"}) {
        bench_game game = bench_start_game(nullptr, walk, nullptr);
        const world_pointer world(game.world, camrig_destroy_world);
        bench_side sides[] = {bench_start_shot(options, preset.c_str(), &game),
                              {sweep_theirs, &run, run.sweeps.size(), 0}};
        bench_time(options, sides, CAMRIG_COUNT(sides));
        bench_report(("shot_" + preset + "_vs_bullet_sweep").c_str(), sides[0].ns / sides[1].ns);
        bench_report(("shot_" + preset + "_ns").c_str(), sides[0].ns);
    }
    free(walk.frames);
}

void bench_build(const bench_options *options) {
    const terrain hills(bench_size(options, terrain_triangles));
    camrig_mesh mesh = hills.mesh();
    bench_side sides[] = {{build_ours, &mesh, 0, 0}, {build_theirs, &mesh, 0, 0}};
    bench_time(options, sides, CAMRIG_COUNT(sides));
    bench_report("build_ns_per_triangle", sides[0].ns / double(mesh.triangle_count));
    bench_report("build_vs_bullet", sides[0].ns / sides[1].ns);
}
