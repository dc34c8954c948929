#include "export/export.h"
#include "cli/command.h"
#include "cli/output.h"
#include "engine/language.h"
#include "log/cursor.h"

static void progress_cb(RhExportStep step, double share, gpointer data)
{
    rh_progress_show(step == RH_EXPORT_WRITING ? _("Exporting") : _("Exported. Adding the review"),
                     share);
}

static gboolean read_position(RhDocument *document, const char *text, RhExportRequest *request,
                              GError **error)
{
    const int length = (int)rh_event_log_get_length(rh_document_get_log(document));
    int position = length;

    if (!rh_command_read_int("--at", text, 0, length, &position, error))
        return FALSE;
    request->position = (guint)position;
    request->starts_at_position = text != NULL;
    return TRUE;
}

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    g_autofree char *out = NULL;
    g_autofree char *at = NULL;
    g_autofree char *seat = NULL;
    gboolean reveal = FALSE, dark = FALSE, unreviewed = FALSE;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &out,
         N_("The file to write: .html, .txt, .png or .svg"), N_("OUT")},
        RH_ENTRY("at", &at, N_("Show the board after this event, counting from 1"), N_("EVENT")),
        RH_FLAG_ENTRY("reveal", &reveal, N_("Include what was hidden, and the seed")),
        RH_ENTRY("seat", &seat, N_("Show it as this seat saw it, counting from 0"), "N"),
        RH_FLAG_ENTRY("dark", &dark, N_("Draw a picture in the dark style")),
        RH_FLAG_ENTRY("no-review", &unreviewed, N_("Leave the review out of a page")),
        {0},
    };
    g_auto(GStrv) operands = rh_command_parse(self, arguments, entries, NULL, error);
    RhExportFormat format = RH_EXPORT_HTML;

    if (!operands)
        return FALSE;
    if (!out)
        return rh_fail(error, RH_ERROR_USAGE, _("%s is missing."), "-o OUT");
    if (!rh_export_format_of(out, &format, error))
        return rh_command_blame_file(error, out);

    g_autoptr(RhDocument) document = rh_command_open(operands[0], error);

    if (!document)
        return FALSE;

    RhExportRequest request = rh_export_request(document, format);

    request.review = request.review && !unreviewed;
    request.theme.dark = dark;
    if (!rh_command_read_viewer(document, reveal, seat, &request.viewer, error) ||
        !read_position(document, at, &request, error))
        return FALSE;
    if (!rh_export_write(document, &request, out, progress_cb, NULL, error))
        return rh_command_blame_file(error, out);
    return rh_command_check_sound(document, operands[0], error);
}

const RhCommand rh_export_command = {
    .name = "export",
    .operands = "FILE",
    .summary = N_("Write a saved game as a web page, a transcript or a picture"),
    .details = N_("-o is required. Without --at, a picture shows the end and a page opens at the "
                  "start."),
    .run = run,
};
