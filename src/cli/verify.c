#include "cli/command.h"
#include "cli/output.h"
#include "engine/language.h"
#include "store/game-file.h"

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    g_auto(GStrv) operands = rh_command_parse(self, arguments, NULL, NULL, error);
    g_autoptr(RhDocument) document = operands ? rh_command_open(operands[0], error) : NULL;

    if (!document || !rh_command_check_sound(document, operands[0], error))
        return FALSE;

    const RhFileReport *report = rh_game_file_get_report(rh_game_file_of(document));
    const int rules_version = rh_document_get_game(document)->rules_version;

    if (report->replayed < report->actions)
        return rh_fail(error, RH_ERROR_INVALID,
                       _("%1$s: It was played under version %2$d of the rules, and this release "
                         "has version %3$d. It can be replayed, but not verified."),
                       operands[0], report->rules_version, rules_version);
    rh_print_line(ngettext("%1$s: %2$u action gives the events on record.",
                           "%1$s: %2$u actions give the events on record.", report->actions),
                  operands[0], report->actions);
    return TRUE;
}

const RhCommand rh_verify_command = {
    .name = "verify",
    .operands = "FILE",
    .summary = N_("Run a saved game’s actions again and compare the events"),
    .run = run,
};
