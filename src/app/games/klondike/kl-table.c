#include "app/games/klondike/kl-table.h"

#include "draw/klondike/painter.h"
#include "games/klondike/assist.h"

struct _RhKlTable {
    RhTable parent_instance;
};

G_DEFINE_FINAL_TYPE(RhKlTable, rh_kl_table, RH_TYPE_TABLE)

static void press(RhTable *table, const RhPress *press)
{
    const RhSprite *sprite = press->sprite;
    RhKlMove move = RH_KL_DRAW;

    if (!sprite ||
        (sprite->kind == RH_KL_SPRITE_CARD
             ? !rh_kl_click_move(rh_kl_state(rh_table_get_view(table)), sprite->value, &move)
             : sprite->value != RH_KL_STOCK))
        return;

    const RhAction action = rh_kl_action(move);

    rh_table_play(table, &action, 1);
}

static void rh_kl_table_class_init(RhKlTableClass *klass)
{
    RH_TABLE_CLASS(klass)->layout = RH_TABLE_BAR;
    RH_TABLE_CLASS(klass)->press = press;
}

static void rh_kl_table_init(RhKlTable *self)
{
}
