#include "control/solitaire/manual.h"

#include "engine/language.h"

static const RhSolEntry help[] = {
    {N_("Deals can be won"), N_("Unless you choose “Any deal” or name a deal yourself, the solver "
                                "has already found a way to win it.")},
    {N_("Ask for a hint"), N_("It shows a move that keeps the game winnable, and says why.")},
    {N_("Go back"), N_("Undo has no limit. “Back to the Last Winnable Position” in the menu finds "
                       "the move that lost the game, and takes it back.")},
    {0},
};

void rh_sol_manual_add_list(RhManual *manual, const char *heading, const char *text,
                            const RhSolEntry *entries, gboolean figures)
{
    RhManualSection *section = rh_manual_add_section(manual, heading, text);

    for (const RhSolEntry *entry = entries; entry->title; entry++)
        rh_manual_add_entry(section, _(entry->title), _(entry->text))->is_figure = figures;
}

static const char *click_text(const RhSolForm *form)
{
    if (form->pairs)
        return _("It is picked up, and its partners light up: select one to remove the pair. A "
                 "card that needs no partner goes at once.");
    if (form->foundations == RH_SOL_CHAIN)
        return _("It is played at once, if it is a rank higher or lower than the card to play on.");
    if (form->style == RH_SOL_GRID)
        return _("It goes to the gap that takes it. Selecting a gap fetches its card.");
    if (form->placing_is_final)
        return _("It goes to a foundation if it can. Otherwise it is picked up: select the pile to "
                 "put it on.");
    if (form->foundations != RH_SOL_BUILT)
        return _("It goes to the best place that takes it. Select it again to try the next.");
    return _("It goes to its foundation if it can, and otherwise to a pile. Select it again to try "
             "the next pile that takes it.");
}

void rh_sol_manual_add_gestures(RhManual *manual, const RhSolForm *form)
{
    RhManualSection *section = rh_manual_add_section(manual, _("Moving Cards"), NULL);

    rh_manual_add_entry(section, _("Click or tap a card"), click_text(form));
    rh_manual_add_entry(section, _("Drag a card"),
                        _("Let go anywhere near a place that takes it. The place lights up."));
    if (form->has_button)
        rh_manual_add_entry(section, _("Press the round button"),
                            _("It draws or redeals, as the D key does."));
    if (rh_sol_sends_up(form))
        rh_manual_add_entry(section, _("Right-click, touch and hold, or press Send Up"),
                            _("Every card that no other can need goes up to its foundation."));
    rh_manual_add_entry(section, _("Use the arrow keys and Enter"),
                        _("Enter plays the card. If it could go to several places, choose one and "
                          "press Enter again."));
    if (rh_sol_fans_piles(form->style))
        rh_manual_add_entry(
            section, _("Type the move"),
            _("D draws. A pile’s number, or W for the waste, picks cards up; another "
              "number, or F for the foundation, puts them down. The same key twice "
              "plays them wherever they fit."));
}

void rh_sol_manual_add_help(RhManual *manual)
{
    rh_sol_manual_add_list(manual, _("When You Are Stuck"), NULL, help, FALSE);
}
