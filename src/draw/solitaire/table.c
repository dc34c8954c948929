#include "draw/solitaire/table.h"

RhSolPlace *rh_sol_add_place(RhSolTable *table, RhSolRole role)
{
    RhSolPlace *place = &table->places[table->place_count++];

    *place = (RhSolPlace){.role = role, .first = table->card_count};
    for (int later = (int)role + 1; later <= RH_SOL_ROLES; later++)
        table->starts[later] = table->place_count;
    return place;
}

RhSolCard *rh_sol_add_card(RhSolTable *table, int face, int id)
{
    RhSolCard *card = &table->cards[table->card_count++];

    *card = (RhSolCard){(guint8)face, (guint8)id, (guint8)(table->place_count - 1)};
    table->places[card->place].size++;
    return card;
}
