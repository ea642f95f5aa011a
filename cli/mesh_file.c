#include "command.h"
#include "gltf/level.h"
#include "readers.h"
#include "text.h"
#include "json/disk.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

bool cli_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

bool cli_is_mesh_file(const char *path) {
    return cli_has_extension(path, ".obj") || cli_has_extension(path, ".gltf") || cli_has_extension(path, ".glb");
}

static bool is_triangle(const struct aiMesh *part, const struct aiFace *face) {
    return face->mNumIndices == 3 && face->mIndices[0] < part->mNumVertices && face->mIndices[1] < part->mNumVertices &&
           face->mIndices[2] < part->mNumVertices;
}

/* Only counts while the mesh has no arrays. */
static void add_part(sim_mesh *mesh, const struct aiMesh *part, const struct aiMatrix4x4 *place) {
    for (unsigned i = 0; i < part->mNumFaces; i++) {
        bool kept = is_triangle(part, &part->mFaces[i]);
        for (size_t k = 0; k < 3 && kept && mesh->indices; k++) {
            mesh->indices[3 * mesh->triangle_count + k] = (uint32_t)mesh->vertex_count + part->mFaces[i].mIndices[k];
        }
        mesh->triangle_count += kept;
    }
    for (unsigned i = 0; i < part->mNumVertices && mesh->vertices; i++) {
        struct aiVector3D vertex = part->mVertices[i];
        aiTransformVecByMatrix4(&vertex, place);
        memcpy(&mesh->vertices[3 * (mesh->vertex_count + i)], (float[]){vertex.x, vertex.y, vertex.z},
               3 * sizeof(float));
    }
    mesh->vertex_count += part->mNumVertices;
}

static bool is_too_large(const sim_mesh *mesh) {
    return mesh->triangle_count > CAMRIG_MAX_TRIANGLES || mesh->vertex_count > 3 * (size_t)CAMRIG_MAX_TRIANGLES;
}

static void add_node(sim_mesh *mesh, const struct aiScene *file, const struct aiNode *node, struct aiMatrix4x4 place) {
    aiMultiplyMatrix4(&place, &node->mTransformation);
    for (unsigned i = 0; i < node->mNumMeshes && !is_too_large(mesh); i++) {
        add_part(mesh, file->mMeshes[node->mMeshes[i]], &place);
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        add_node(mesh, file, node->mChildren[i], place);
    }
}

static camrig_result copy_triangles(const struct aiScene *file, sim_mesh *mesh, camrig_error *error) {
    struct aiMatrix4x4 identity;
    aiIdentityMatrix4(&identity);
    sim_mesh size = {0};
    if (file->mRootNode) {
        add_node(&size, file, file->mRootNode, identity);
    }
    if (is_too_large(&size)) {
        return camrig_fail(error, CAMRIG_LIMIT, "", "has more than the limit of %d triangles", CAMRIG_MAX_TRIANGLES);
    }
    if (size.triangle_count == 0 || size.vertex_count == 0) {
        return camrig_fail(error, CAMRIG_INVALID, "", "has no triangles");
    }
    *mesh = (sim_mesh){.vertices = malloc(3 * size.vertex_count * sizeof(float)),
                       .indices = malloc(3 * size.triangle_count * sizeof(uint32_t))};
    if (!mesh->vertices || !mesh->indices) {
        return cli_out_of_memory(error);
    }
    add_node(mesh, file, file->mRootNode, identity);
    return CAMRIG_OK;
}

/* An OBJ goes through memory, because assimp would drop its first line after a byte order mark. */
static const struct aiScene *import_file(cli_scene *scene, const char *path, camrig_error *error) {
    const struct aiScene *file = NULL;
    if (cli_has_extension(path, ".obj")) {
        size_t size = 0;
        char *text = cr_read_file(path, CLI_MAX_MESH_BYTES, &size, error);
        if (!text) {
            return NULL;
        }
        size_t mark = cli_mark_length(text);
        file = aiImportFileFromMemory(text + mark, (unsigned)(size - mark), aiProcess_Triangulate, "obj");
        free(text);
    } else if (gltf_check_level(path, error) != CAMRIG_OK) {
        return NULL;
    } else {
        file = gltf_import_level(scene, path);
    }
    if (!file) {
        camrig_fail(error, CAMRIG_INVALID, "", "cannot be read as a mesh: %s", aiGetErrorString());
    }
    return file;
}

static camrig_result import_mesh(cli_scene *scene, const char *path, sim_mesh *mesh, camrig_error *error) {
    struct stat status;
    if (!cli_is_mesh_file(path)) {
        return camrig_fail(error, CAMRIG_INVALID, "", "a level must be an .obj, .gltf or .glb file");
    }
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return camrig_fail(error, CAMRIG_IO, "", "is not a file");
    }
    if (status.st_size > CLI_MAX_MESH_BYTES) {
        return camrig_fail(error, CAMRIG_LIMIT, "", "is larger than the limit of %d MB", CLI_MAX_MESH_BYTES >> 20);
    }
    const struct aiScene *file = import_file(scene, path, error);
    if (!file) {
        return error->code;
    }
    camrig_result result = copy_triangles(file, mesh, error);
    aiReleaseImport(file);
    return result;
}

camrig_result cli_read_level(cli_scene *scene, const char *path, sim_mesh *mesh, camrig_error *error) {
    camrig_result result = import_mesh(scene, path, mesh, error);
    if (result != CAMRIG_OK) {
        camrig_locate_error(error, path, NULL);
    }
    return result;
}

camrig_result cli_read_mesh(const char *path, sim_mesh *mesh, camrig_error *error) {
    return cli_read_level(NULL, path, mesh, error);
}
