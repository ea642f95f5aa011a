#include "stages/choose/choosing.h"

const camrig_shot *cr_sample_shown(const camrig_context *context, camrig_id camera) {
    enum { DEEPEST = 4 };
    const camrig_shot *shown = cr_is_other_camera(context, camera) ? camrig_sample_camera(context, camera) : NULL;
    for (int depth = 0; shown && camrig_is_id(shown->nominee) && depth < DEEPEST; depth++) {
        const camrig_shot *nominee = camrig_sample_camera(context, shown->nominee);
        if (!nominee) {
            break;
        }
        shown = nominee;
    }
    return shown;
}

/* Times are judged as they stood at the start of the tick, because that is when a blend starts. So a wait that ran out
 * with the last tick must not be acted on by a tick without length. */
camrig_id cr_choose(cr_choice *choice, const camrig_context *context, camrig_id wanted, double delay, double min_time) {
    bool is_news = !camrig_same_id(wanted, choice->wanted);
    choice->wanted = wanted;
    choice->wanted_for = is_news ? 0 : choice->wanted_for;
    bool is_due = (is_news || context->elapsed > 0) && choice->wanted_for >= delay - CR_TIME_TOLERANCE &&
                  choice->shown_for >= min_time - CR_TIME_TOLERANCE;
    if (!camrig_same_id(wanted, choice->shown) && (is_due || !cr_is_other_camera(context, choice->shown))) {
        choice->shown = wanted;
        choice->shown_for = 0;
    }
    choice->shown_for += context->elapsed;
    choice->wanted_for += context->elapsed;
    return choice->shown;
}
