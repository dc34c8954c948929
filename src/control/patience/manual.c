#include "control/patience/manual.h"

#include "control/solitaire/manual.h"
#include "draw/patience/painter.h"
#include "draw/patience/table.h"
#include "engine/language.h"
#include "games/patience/wording/rules-page.h"

void rh_pt_write_manual(const RhGame *game, RhManual *manual)
{
    g_autoptr(RhState) blank = g_malloc0(game->state_size);
    g_autoptr(GArray) page = rh_pt_rules_page(rh_pt_rules(manual->rules));
    RhPicture *deal =
        rh_manual_add_drawing(manual, 0, 240, rh_pt_painter.draw_cover, &game,
                              sizeof(const RhGame *), _("The cards as they are dealt"));
    RhSolTable table = {0};

    deal->radius = 12;
    for (guint i = 0; i < page->len; i++) {
        const RhPtSection *section = &g_array_index(page, RhPtSection, i);
        RhManualSection *added = rh_manual_add_section(manual, section->heading, NULL);

        added->picture = i == 0 ? deal : NULL;
        for (guint j = 0; j < section->sentences->len; j++)
            rh_manual_add_entry(added, section->sentences->pdata[j], NULL);
    }
    game->blank(manual->rules, blank);
    rh_pt_describe_table(blank, FALSE, &table);
    rh_sol_manual_add_gestures(manual, &table.form);
    rh_sol_manual_add_help(manual);
}
