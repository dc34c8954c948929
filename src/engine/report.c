#include "engine/report.h"

#include "engine/language.h"
#include "engine/text.h"

#include <string.h>

GArray *rh_remarks_new(void)
{
    return g_array_new(FALSE, TRUE, sizeof(RhRemark));
}

RhRemark *rh_remarks_add(GArray *remarks, RhTone tone)
{
    const RhRemark remark = {.tone = tone};

    g_array_append_val(remarks, remark);
    return &g_array_index(remarks, RhRemark, remarks->len - 1);
}

void rh_remark_point_at(RhRemark *remark, const char *format, ...)
{
    const gsize used = strlen(remark->pieces);
    char id[64];
    va_list arguments;

    va_start(arguments, format);
    rh_text_vformat(id, sizeof id, format, arguments);
    va_end(arguments);
    if (used + 1 + strlen(id) < sizeof remark->pieces)
        rh_text_format(remark->pieces + used, sizeof remark->pieces - used, used ? " %s" : "%s",
                       id);
}

static void append_sentence(GString *prose, const char *text)
{
    if (!text[0])
        return;
    if (prose->len > 0)
        g_string_append_c(prose, ' ');
    g_string_append(prose, text);
    if (!strchr(".!?", prose->str[prose->len - 1]))
        g_string_append_c(prose, '.');
}

char *rh_remark_to_sentence(const RhRemark *remark)
{
    GString *prose = g_string_new(NULL);

    append_sentence(prose, remark->title);
    append_sentence(prose, remark->detail);
    return g_string_free(prose, FALSE);
}

const char *rh_audience_name(const RhAudience *audience, int seat)
{
    static const char *const numbered[RH_MAX_SEATS] = {
        N_("Player 1"), N_("Player 2"), N_("Player 3"),
        N_("Player 4"), N_("Player 5"), N_("Player 6"),
    };

    g_return_val_if_fail(seat >= 0 && seat < RH_MAX_SEATS, "");
    return audience->names[seat] ? audience->names[seat] : _(numbered[seat]);
}

void rh_counters_add(RhCounters *counters, const char *group, const char *key, const char *label,
                     double value)
{
    g_return_if_fail(counters->len < RH_MAX_COUNTERS);
    counters->items[counters->len++] = (RhCounter){group, key, label, value};
}
