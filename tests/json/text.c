#include "support.h"

#include <stdlib.h>
#include <string.h>

static camrig_error fault_in(const char *text) {
    camrig_error error = {0};
    cr_assert_null(camrig_parse_json(text, strlen(text), &error), "%s", text);
    return error;
}

Test(json, a_fault_has_its_line_and_a_hint) {
    cr_assert_str_eq(fault_in("{\n\"a\": 1,\n\"b\": x}").place, "line 3, column 6");
    assert_contains(fault_in("{\"a\": 1,}").cause, "no comma after the last");
    assert_contains(fault_in("[\"\\u0000\"]").cause, "a text cannot hold");
    assert_contains(fault_in("").cause, "empty");
    assert_contains(fault_in("[1,]").cause, "no comma after the last");
    assert_contains(fault_in("{// note\n}").cause, "no comments");
    assert_contains(fault_in("{'a': 1}").cause, "double quotes");
    assert_contains(fault_in("{\"a\": \"caf\xE9\"}").cause, "UTF-8");
    assert_contains(fault_in("{\"a\": 1, \"a\": 2}").cause, "duplicate");
}

Test(json, deep_nesting_is_refused) {
    static char text[200001];
    memset(text, '[', sizeof text - 1);
    cr_assert_eq(fault_in(text).code, CAMRIG_LIMIT);
    memset(text + 65, ']', 65);
    text[130] = '\0';
    cr_assert_eq(fault_in(text).code, CAMRIG_LIMIT);
}

Test(json, every_truncation_is_refused_and_the_whole_round_trips) {
    const char text[] = "\xEF\xBB\xBF{\"a\": [1, -2.5e-9, true, null, {}],\r\n \"b\\n\": \"\\\"\\u00e9\\\\\\u0001\"}";
    for (size_t size = 0; size < sizeof text - 1; size++) {
        cr_assert_null(camrig_parse_json(text, size, NULL), "%zu bytes", size);
    }
    camrig_value *first = camrig_parse_json(text, sizeof text - 1, NULL);
    char *written = camrig_format_json(first);
    camrig_value *second = camrig_parse_json(written, strlen(written), NULL);
    cr_assert(second && camrig_same_value(first, second), "%s", written);
    camrig_free_json(first);
    camrig_free_json(second);
    free(written);
}

Test(json, numbers_are_short) {
    const struct {
        double number;
        const char *text;
    } cases[] = {{0.1, "0.1"}, {-60, "-60"}, {1e-7, "1e-7"}, {1e21, "1e21"}, {0.1 + 0.2, "0.30000000000000004"}};
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        char text[CAMRIG_NUMBER_SIZE];
        camrig_format_number(cases[i].number, text);
        cr_assert_str_eq(text, cases[i].text);
    }
}

Test(json, numbers_of_every_size_round_trip) {
    test_rng rng = {1};
    for (int i = 0; i < 200000; i++) {
        int reach = i % 10 ? 60 : 1074;
        double mantissa = i % 7 ? test_uniform(&rng, -1, 1) : 0.5;
        double number = ldexp(mantissa, (int)test_uniform(&rng, -reach, camrig_min(reach, 1023)));
        char text[CAMRIG_NUMBER_SIZE];
        camrig_format_number(number, text);
        assert_near(strtod(text, NULL), number, 0);
    }
}
