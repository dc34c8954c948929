#include "engine/language.h"

struct RhLanguage {
    const char *tag;
};

static _Thread_local const RhLanguage *spoken;

const RhLanguage *rh_language_find(const char *tag)
{
    static const RhLanguage english = {"en"};

    return &english;
}

const RhLanguage *rh_language_current(void)
{
    return spoken;
}

RhSpeaking rh_language_speak(const RhLanguage *language)
{
    const RhSpeaking speaking = {spoken};

    spoken = language;
    return speaking;
}

void rh_speaking_clear(RhSpeaking *speaking)
{
    spoken = speaking->outer;
}

const char *rh_translate(const char *message)
{
    return spoken ? message : gettext(message);
}

const char *rh_translate_in(const char *context, const char *message)
{
    return spoken ? message : g_dpgettext2(NULL, context, message);
}

const char *rh_translate_plural(const char *one, const char *many, gulong count)
{
    if (spoken)
        return count == 1 ? one : many;
    return dngettext(NULL, one, many, count);
}
