/* The reference pages, from the field tables. */
#include "command.h"
#include "drafts.h"
#include "field_rows.h"
#include "json/disk.h"

#include <string.h>

typedef struct {
    const char *file, *title, *opening;
    const char *list; /* of the catalogue */
    unsigned phases;  /* for stages: bits 1 << camrig_phase */
} reference_page;

#define ROUTED_PHASES (1U << CAMRIG_PHASE_BODY | 1U << CAMRIG_PHASE_AIM)

static const reference_page pages[] = {
    {"bodies.md", "Bodies", "A camera's `body` sets its position.", "stages", 1U << CAMRIG_PHASE_BODY},
    {"aims.md", "Aims", "A camera's `aim` sets its rotation.", "stages", 1U << CAMRIG_PHASE_AIM},
    {"additives.md", "Additives",
     "The `additives` of a camera or a view run by phase, in the order of this page, and within a phase as written.",
     "stages", ~ROUTED_PHASES},
    {"profiles.md", "Profiles", "Where a profile is wanted, give the object, the path of its file, or a preset's name.",
     "profiles", 0},
    {"objects.md", "Objects", "These fields are the keys of files, and the paths of `camrig_set`.", "objects", 0},
    {"scene.md", "Scene parts", "What a scene has beside its [objects](objects.md) and its [timeline](timeline.md).",
     "scene", 0},
    {"timeline.md", "Timeline actions", "Every action has its time in seconds as `t`, and its name as `do`.", "actions",
     0},
};

static void put_cell(FILE *stream, const char *text, const char *quote) {
    fprintf(stream, " %s", text[0] ? quote : "");
    for (const char *at = text; *at; at++) {
        fprintf(stream, *at == '|' || (!quote[0] && strchr("*<", *at)) ? "\\%c" : "%c", *at);
    }
    fprintf(stream, "%s |", text[0] ? quote : "");
}

static void put_row(void *stream, const cli_field_row *row) {
    fputc('|', stream);
    put_cell(stream, row->path, "`");
    put_cell(stream, row->takes, "");
    put_cell(stream, row->initial, "`");
    put_cell(stream, row->meaning, "");
    fputc('\n', stream);
}

static void put_table(FILE *stream, const camrig_value *entry, size_t first, size_t end) {
    if (first < end) {
        fputs("\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n", stream);
        cli_visit_rows(entry, first, end, put_row, stream);
    }
}

static void put_names(FILE *stream, const char *label, const camrig_value *names) {
    for (size_t i = 0; names && i < names->count; i++) {
        fprintf(stream, "%s`%s`%s", i ? ", " : label, names->items[i].text, i + 1 == names->count ? "." : "");
    }
}

static void put_entry(FILE *stream, const camrig_value *entry, bool with_phase) {
    fprintf(stream, "\n## %s\n\n%s", cli_text_of(entry, "name"), cli_text_of(entry, "help"));
    if (with_phase) {
        fprintf(stream, " Phase: %s.", cli_text_of(entry, "phase"));
    }
    if (camrig_member(entry, "extension")) {
        fprintf(stream, " Its files end in `%s`.", cli_text_of(entry, "extension"));
    }
    put_names(stream, " Presets: ", camrig_member(entry, "presets"));
    put_names(stream, " It needs ", camrig_member(entry, "required"));
    fputc('\n', stream);
    put_table(stream, entry, cli_count_of(entry, "common"), cli_count_of(entry, "fields"));
}

static void put_stages(FILE *stream, const camrig_value *stages, unsigned phases) {
    bool first = true;
    for (unsigned phase = 0; phase < CAMRIG_PHASE_COUNT; phase++) {
        for (size_t i = 0; i < stages->count && phases >> phase & 1U; i++) {
            const camrig_value *stage = &stages->items[i];
            if (strcmp(cli_text_of(stage, "phase"), camrig_phase_name((camrig_phase)phase)) != 0) {
                continue;
            }
            if (first) {
                fputs("\nEach has its name as `type`, and:\n", stream);
                put_table(stream, stage, 0, cli_count_of(stage, "common"));
            }
            first = false;
            put_entry(stream, stage, !(phases & ROUTED_PHASES));
        }
    }
}

static void put_page(FILE *stream, const reference_page *page, const camrig_value *catalogue) {
    const camrig_value *list = camrig_member(catalogue, page->list);
    fprintf(stream,
            "# %s\n\n<!-- Generated from the field tables by `make reference`. -->\n\n%s\n"
            "Defaults and ranges are in Z-up metres. [File formats](../formats.md) lists the curves.\n",
            page->title, page->opening);
    if (page->phases) {
        put_stages(stream, list, page->phases);
    }
    for (size_t i = 0; i < list->count && !page->phases; i++) {
        put_entry(stream, &list->items[i], false);
    }
}

static camrig_result write_pages(const char *folder, const camrig_value *catalogue, camrig_error *error) {
    cr_path paths[CAMRIG_COUNT(pages)];
    for (size_t i = 0; i < CAMRIG_COUNT(pages); i++) {
        (void)snprintf(paths[i].text, sizeof paths[i].text, "%s/%s", folder[0] ? folder : ".", pages[i].file);
        FILE *stream = cli_open_draft(paths[i].text, error);
        if (!stream) {
            return error->code;
        }
        put_page(stream, &pages[i], catalogue);
    }
    return cli_commit_drafts(error);
}

static int reference(void *user, const char *const *arguments) {
    (void)user;
    camrig_error error;
    camrig_value *catalogue = cli_catalogue();
    camrig_result result = catalogue ? write_pages(arguments[0], catalogue, &error) : cli_out_of_memory(&error);
    cli_discard_drafts();
    camrig_free_tree(catalogue);
    return result == CAMRIG_OK ? CLI_DONE : cli_fail(&error);
}

static int reference_main(const cli_command *command, int argc, const char **argv) {
    return cli_parse(command, argc, argv, NULL, reference, NULL);
}

const cli_command *cli_reference_command(void) {
    static const cli_command command = {
        .name = "reference",
        .arguments = "FOLDER",
        .summary = "Writes the reference pages, as Markdown, into a folder",
        .examples = "  camrig reference docs/reference\n",
        .least = 1,
        .most = 1,
        .main = reference_main,
    };
    return &command;
}
