/* Document trees, errors and suggestions. */
#include "support.h"

#include <string.h>

Test(values, trees_are_equal_as_json_is) {
    const char *const texts[] = {"null", "true",   "false",  "1",  "2",        "'a'",      "'b'",
                                 "[]",   "[1, 2]", "[2, 1]", "{}", "{'a': 1}", "{'b': 1}", "{'a': 1, 'b': [null]}"};
    for (size_t i = 0; i < CAMRIG_COUNT(texts) * CAMRIG_COUNT(texts); i++) {
        camrig_value *a = test_json("%s", texts[i / CAMRIG_COUNT(texts)]);
        camrig_value *b = test_json("%s", texts[i % CAMRIG_COUNT(texts)]);
        cr_assert_eq(camrig_same_value(a, b), i / CAMRIG_COUNT(texts) == i % CAMRIG_COUNT(texts));
        camrig_free_json(a);
        camrig_free_json(b);
    }
}

Test(values, the_order_of_keys_does_not_count_and_a_vector_is_its_list) {
    const camrig_value members[] = {{"b", CAMRIG_VECTOR(1, 2, 3)}, {"a", CAMRIG_BOOL(true)}};
    const camrig_value map = {CAMRIG_MAP(members)};
    camrig_value *parsed = test_json("{'a': true, 'b': [1, 2, 3]}");
    cr_assert(camrig_same_value(parsed, &map) && camrig_same_value(&map, parsed) && camrig_same_value(&map, &map));
    cr_assert(!camrig_same_value(&members[0], &members[1]) && !camrig_same_value(NULL, &map));
    cr_assert(!camrig_member(NULL, "a") && !camrig_member(&members[0], "a") && !camrig_member(&map, "c"));
    const camrig_value ids[] = {{.kind = CAMRIG_VALUE_ID, .id = {1, 1}}, {.kind = CAMRIG_VALUE_ID, .id = {1, 2}}};
    cr_assert(camrig_same_value(&ids[0], &ids[0]) && !camrig_same_value(&ids[0], &ids[1]));
    camrig_free_json(parsed);
}

Test(values, the_nearest_word_is_suggested_whatever_its_case) {
    const char *const known[] = {"yaw", "yaw_min", "pitch", "offset", "offset_relative"};
    const char *const typed[] = {"YAW", "yawMin", "pich", "ofsett", "offsetRelative"};
    for (size_t i = 0; i < CAMRIG_COUNT(typed); i++) {
        camrig_suggestion suggestion = {.word = typed[i]};
        for (size_t k = 0; k < CAMRIG_COUNT(known); k++) {
            camrig_suggest(&suggestion, known[k]);
        }
        cr_assert_str_eq(suggestion.nearest, known[i]);
    }
}

Test(values, long_texts_are_cut_short_in_an_error) {
    char word[2000] = {0};
    camrig_error error;
    camrig_suggestion suggestion = {.word = memset(word, '%', sizeof word - 1)};
    camrig_suggest(&suggestion, word);
    cr_assert_eq(camrig_fail_unknown(&error, word, "key", &suggestion), CAMRIG_UNKNOWN);
    cr_assert_eq(strlen(error.place), sizeof error.place - 1);
    assert_contains(error.cause, "did you mean");
}

Test(values, an_error_may_quote_itself_or_be_null) {
    camrig_error error;
    camrig_fail(&error, CAMRIG_IO, NULL, "inner");
    camrig_fail(&error, CAMRIG_LIMIT, error.cause, "outer, %s", error.cause);
    cr_assert_str_eq(error.place, "inner");
    cr_assert_str_eq(error.cause, "outer, inner");
    cr_assert_eq(camrig_fail(NULL, CAMRIG_BUSY, "", "nobody listens"), CAMRIG_BUSY);
    cr_assert_str_eq(camrig_result_text(CAMRIG_NO_MEMORY), "out of memory");
    cr_assert_str_eq(camrig_result_text(CAMRIG_RESULT_COUNT), "not a result code");
}
