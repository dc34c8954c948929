#include "app/study/study-page-private.h"

#include "app/study/narration-rows.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

#include <math.h>

/* How long autoplay stays on an event, at 1×. */
enum {
    ROUTINE_MS = 200,
    PREVIEW_MS = 450,
    PLAIN_MS = 750,
    KEY_MS = 1500,
    SWING_MS = 3200,
    POLL_MS = 40
};

static const struct {
    double factor;
    const char *label;
} speeds[] = {{1, "1×"}, {2, "2×"}, {4, "4×"}, {0.5, "½×"}};

static guint position_of(RhStudyPage *self)
{
    return rh_cursor_get_position(self->cursor);
}

static guint length_of(RhStudyPage *self)
{
    return rh_event_log_get_length(self->log);
}

/* A mistake is about to be made, or the outlook has just moved by as much as one. */
static gboolean is_big_swing(const RhReviewReport *report, int seat, guint position)
{
    const RhFinding *finding = rh_review_report_finding_at(report, position);
    double before = 0, after = 0;

    if (finding && finding->first_event == position && finding->seat == seat)
        return TRUE;
    return rh_review_report_outlook_at(report, seat, position - 1, &before) &&
           rh_review_report_outlook_at(report, seat, position, &after) &&
           fabs(after - before) >= report->evaluator->mistake;
}

static guint dwell_ms(RhStudyPage *self)
{
    const RhReviewReport *report = rh_study_page_get_report(self);
    const RhEventFlags flags = rh_event_log_get_flags(self->log, position_of(self) - 1);

    /* A line that was not played can be a whole game, and is watched for where it leads. */
    if (rh_study_page_is_previewing(self))
        return flags & RH_EVENT_ROUTINE ? ROUTINE_MS : PREVIEW_MS;
    if (report && is_big_swing(report, self->seat, position_of(self)))
        return SWING_MS;
    if (flags & RH_EVENT_KEY)
        return KEY_MS;
    return flags & RH_EVENT_ROUTINE ? ROUTINE_MS : PLAIN_MS;
}

static void advance_cb(gpointer data)
{
    RhStudyPage *self = data;

    self->dwell_source = 0;
    if (!rh_board_is_settled(self->board)) {
        self->dwell_source = g_timeout_add_once(POLL_MS, advance_cb, self);
        return;
    }
    if (position_of(self) >= length_of(self)) {
        rh_study_transport_set_playing(self, FALSE);
        return;
    }
    self->stepping = TRUE;
    rh_cursor_seek(self->cursor, position_of(self) + 1);
    self->stepping = FALSE;
    self->dwell_source = g_timeout_add_once(
        (guint)(dwell_ms(self) / speeds[self->speed_index].factor), advance_cb, self);
}

void rh_study_transport_set_playing(RhStudyPage *self, gboolean playing)
{
    if (self->playing == playing)
        return;
    if (playing && position_of(self) >= length_of(self))
        rh_cursor_seek(self->cursor, 0);
    self->playing = playing;
    g_clear_handle_id(&self->dwell_source, g_source_remove);
    if (playing)
        self->dwell_source = g_timeout_add_once(
            rh_study_page_is_previewing(self) ? PLAIN_MS : ROUTINE_MS, advance_cb, self);
    gtk_button_set_icon_name(self->play_button, playing ? "media-playback-pause-symbolic"
                                                        : "media-playback-start-symbolic");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->play_button),
                                playing ? _("Pause (Space)") : _("Play (Space)"));
}

static void play_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    rh_study_transport_set_playing(RH_STUDY_PAGE(widget), !RH_STUDY_PAGE(widget)->playing);
}

static void speed_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RhStudyPage *self = RH_STUDY_PAGE(widget);

    self->speed_index = (self->speed_index + 1) % G_N_ELEMENTS(speeds);
    gtk_button_set_label(self->speed_button, speeds[self->speed_index].label);
    rh_board_set_pace(self->board, speeds[self->speed_index].factor);
}

static void step_action(GtkWidget *widget, const char *name, GVariant *steps)
{
    RhStudyPage *self = RH_STUDY_PAGE(widget);
    const gint64 position = (gint64)position_of(self) + g_variant_get_int32(steps);

    rh_cursor_seek(self->cursor, (guint)CLAMP(position, 0, length_of(self)));
}

static void jump_action(GtkWidget *widget, const char *name, GVariant *direction)
{
    RhStudyPage *self = RH_STUDY_PAGE(widget);
    const RhReviewReport *report = rh_study_page_get_report(self);
    RhJump kind = g_str_equal(name, "study.turn") ? RH_JUMP_TURN : RH_JUMP_KEY;

    if (g_str_equal(name, "study.mistake"))
        kind = RH_JUMP_MISTAKE;
    rh_cursor_seek(self->cursor, rh_find_jump(self->log, report, self->seat, position_of(self),
                                              kind, g_variant_get_int32(direction) > 0));
}

void rh_study_transport_install(GtkWidgetClass *widget_class)
{
    gtk_widget_class_install_action(widget_class, "study.play", NULL, play_action);
    gtk_widget_class_install_action(widget_class, "study.speed", NULL, speed_action);
    gtk_widget_class_install_action(widget_class, "study.step", "i", step_action);
    gtk_widget_class_install_action(widget_class, "study.turn", "i", jump_action);
    gtk_widget_class_install_action(widget_class, "study.key", "i", jump_action);
    gtk_widget_class_install_action(widget_class, "study.mistake", "i", jump_action);
}

void rh_study_transport_init(RhStudyPage *self)
{
    static const char *const keys[][2] = {
        {"Left|comma", "study.step(-1)"},
        {"Right|period", "study.step(1)"},
        {"Home", "study.step(-2000000000)"},
        {"End", "study.step(2000000000)"},
        {"Page_Up|<Shift>Left", "study.turn(-1)"},
        {"Page_Down|<Shift>Right", "study.turn(1)"},
        {"<Shift>k", "study.key(-1)"},
        {"k", "study.key(1)"},
        {"<Shift>m", "study.mistake(-1)"},
        {"m", "study.mistake(1)"},
        {"space|p", "study.play"},
        {"s", "study.speed"},
        {"t", "study.try"},
        {"b", "study.better"},
        {"Escape", "study.back"},
        {"n", "study.note"},
        {"<Control>f|slash", "study.search"},
    };
    GtkEventController *shortcuts = gtk_shortcut_controller_new();

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        rh_shortcuts_add(shortcuts, keys[i][0], keys[i][1]);
    gtk_widget_add_controller(GTK_WIDGET(self), shortcuts);
}
