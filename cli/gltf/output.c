/* --gltf: each view as an animated camera. */
#include "cli/output.h"
#include "bake.h"
#include "cli/command.h"
#include "readers/gltf/container.h"
#include "json/disk.h"

#include <stdlib.h>
#include <string.h>

/* A GLB file's length is one 32-bit word, and this many keys leave room for the JSON. */
enum { MAX_KEYS = 70000000 };

typedef struct {
    gltf_bake bakes[CAMRIG_MAX_VIEWS];
    int view_count;
    bool binary;
    FILE *stream;
    uint32_t bits; /* that base64 has yet to write */
    unsigned bit_count;
} gltf_writer;

static camrig_result fail_spool(const cli_output *output, camrig_error *error) {
    return cr_fail_errno(error, "use a temporary file for", output->path);
}

static camrig_result begin_gltf(cli_output *output, camrig_error *error) {
    gltf_writer *writer = output->state;
    writer->stream = output->stream;
    writer->view_count = camrig_get_view_count(output->scene->world);
    for (int i = 0; i < writer->view_count; i++) {
        writer->bakes[i].spool = tmpfile();
        if (!writer->bakes[i].spool) {
            return fail_spool(output, error);
        }
    }
    return cli_choose_format(output, ".gltf", ".glb", &writer->binary, error);
}

static camrig_result bake_frame(cli_output *output, camrig_error *error) {
    gltf_writer *writer = output->state;
    size_t keys = 0;
    for (int i = 0; i < writer->view_count; i++) {
        if (!gltf_bake_frame(&writer->bakes[i], output->scene->world, i, output->scene->time)) {
            return fail_spool(output, error);
        }
        keys += writer->bakes[i].count;
    }
    return keys <= MAX_KEYS ? CAMRIG_OK
                            : camrig_fail(error, CAMRIG_LIMIT, "--gltf", "more than the limit of %d keys", MAX_KEYS);
}

static void put_byte(gltf_writer *writer, uint8_t byte) {
    if (writer->binary) {
        putc(byte, writer->stream);
        return;
    }
    writer->bits = writer->bits << 8U | byte;
    for (writer->bit_count += 8; writer->bit_count >= 6; writer->bit_count -= 6) {
        putc(GLTF_BASE64_DIGITS[writer->bits >> (writer->bit_count - 6) & 63U], writer->stream);
    }
}

static void put_words(gltf_writer *writer, const uint32_t *words, size_t count) {
    for (size_t i = 0; i < 4 * count; i++) {
        put_byte(writer, (uint8_t)(words[i / 4] >> (8 * (i % 4))));
    }
}

static bool put_column(gltf_writer *writer, const gltf_bake *bake, const gltf_column *column) {
    bool read = fseek(bake->spool, 0, SEEK_SET) == 0;
    for (size_t i = 0; read && i < bake->count; i++) {
        uint32_t key[sizeof(gltf_key) / sizeof(uint32_t)] = {0};
        read = fread(key, sizeof key, 1, bake->spool) == 1;
        put_words(writer, key + column->offset / sizeof *key, column->width);
    }
    return read;
}

static bool put_buffer(gltf_writer *writer) {
    bool read = true;
    for (const gltf_bake *bake = writer->bakes; bake < writer->bakes + writer->view_count; bake++) {
        for (size_t i = 0; read && gltf_column_at(bake, i); i++) {
            read = put_column(writer, bake, gltf_column_at(bake, i));
        }
    }
    return read;
}

static uint32_t buffer_size(const gltf_writer *writer) {
    size_t size = 0;
    for (const gltf_bake *bake = writer->bakes; bake < writer->bakes + writer->view_count; bake++) {
        for (size_t i = 0; gltf_column_at(bake, i); i++) {
            size += bake->count * gltf_column_at(bake, i)->width * sizeof(float);
        }
    }
    return (uint32_t)size;
}

/* The JSON chunk is padded with spaces to a whole word. */
static bool write_glb(gltf_writer *writer, const char *json) {
    uint32_t text = ((uint32_t)strlen(json) + 3) / 4 * 4;
    uint32_t data = buffer_size(writer);
    uint32_t total = GLB_HEADER_SIZE + 2 * GLB_CHUNK_HEADER_SIZE + text + data;
    put_words(writer, (uint32_t[]){GLB_MAGIC, GLB_VERSION, total, text, GLB_JSON}, 5);
    fprintf(writer->stream, "%-*s", (int)text, json);
    put_words(writer, (uint32_t[]){data, GLB_BINARY}, 2);
    return put_buffer(writer);
}

/* The buffer's URI goes in before the brackets that close the JSON, so that it is never whole in memory. */
static bool write_gltf(gltf_writer *writer, const char *json) {
    static const char closing[] = "}]}";
    fprintf(writer->stream, "%.*s,\"uri\":\"data:application/octet-stream;base64,",
            (int)(strlen(json) - strlen(closing)), json);
    bool read = put_buffer(writer);
    if (writer->bit_count > 0) {
        putc(GLTF_BASE64_DIGITS[writer->bits << (6 - writer->bit_count) & 63U], writer->stream);
        fputs(writer->bit_count == 2 ? "==" : "=", writer->stream);
    }
    fprintf(writer->stream, "\"%s\n", closing);
    return read;
}

static camrig_result end_gltf(cli_output *output, camrig_error *error) {
    gltf_writer *writer = output->state;
    char *json = gltf_describe(writer->bakes, writer->view_count);
    if (!json) {
        return cli_out_of_memory(error);
    }
    bool written = (writer->binary ? write_glb : write_gltf)(writer, json);
    camrig_result result = written ? CAMRIG_OK : fail_spool(output, error);
    free(json);
    return result;
}

static void release_gltf(cli_output *output) {
    gltf_writer *writer = output->state;
    for (int i = 0; i < writer->view_count && writer->bakes[i].spool; i++) {
        (void)fclose(writer->bakes[i].spool);
    }
}

const cli_output_type *cli_gltf_output(void) {
    static const cli_output_type type = {"gltf",
                                         "Bake each view as an animated camera: .gltf or .glb",
                                         sizeof(gltf_writer),
                                         begin_gltf,
                                         bake_frame,
                                         end_gltf,
                                         release_gltf};
    return &type;
}
