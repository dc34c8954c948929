/* The language of whatever is worded. A caller names one for the length of a call, so that one
 * process can speak German to one seat and Spanish to another:
 *
 *     g_auto(RhSpeaking) speaking = rh_language_speak(language);
 *
 * Where none is named, the process's own is spoken. Include this in place of <glib/gi18n.h>. */
#pragma once

#include <glib/gi18n.h>

/* Lives as long as the process. NULL stands for the process's own. */
typedef struct RhLanguage RhLanguage;

/* The best catalogue for a tag such as "de", "de-AT" or "es_MX.UTF-8", or English. Never NULL. */
const RhLanguage *rh_language_find(const char *tag);

/* What this thread is speaking: hand it to any work that goes to another thread. */
const RhLanguage *rh_language_current(void);

typedef struct {
    const RhLanguage *outer;
} RhSpeaking;

/* This thread speaks `language` until the result is cleared. */
RhSpeaking rh_language_speak(const RhLanguage *language);
void rh_speaking_clear(RhSpeaking *speaking);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhSpeaking, rh_speaking_clear)

const char *rh_translate(const char *message) G_GNUC_FORMAT(1);
const char *rh_translate_in(const char *context, const char *message) G_GNUC_FORMAT(2);
const char *rh_translate_plural(const char *one, const char *many, gulong count) G_GNUC_FORMAT(1)
    G_GNUC_FORMAT(2);

#undef _
#undef C_
#undef ngettext
#define _(message) rh_translate(message)
#define C_(context, message) rh_translate_in(context, message)
#define ngettext(one, many, count) rh_translate_plural(one, many, count)
