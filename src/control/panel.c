#include "control/panel.h"

#include <string.h>

static void free_item(gpointer data)
{
    RhItem *item = data;

    g_free(item->text);
    g_free(item->detail);
    g_clear_pointer(&item->remarks, g_array_unref);
    g_ptr_array_unref(item->children);
    g_free(item);
}

void rh_panel_clear(RhPanel *panel)
{
    g_clear_pointer(&panel->body, free_item);
    g_clear_pointer(&panel->alert, free_item);
}

static gboolean tells(const RhItem *item, const RhRemark *remark)
{
    for (guint i = 0; item->remarks && i < item->remarks->len; i++) {
        if (g_str_equal(g_array_index(item->remarks, RhRemark, i).title, remark->title))
            return TRUE;
    }
    for (guint i = 0; i < item->children->len; i++) {
        if (tells(item->children->pdata[i], remark))
            return TRUE;
    }
    return FALSE;
}

gboolean rh_panel_tells(const RhPanel *panel, const RhRemark *remark)
{
    return tells(panel->body, remark);
}

RhItem *rh_item_add(RhItem *parent, RhItemKind kind, const char *id, const char *text)
{
    RhItem *item = g_new(RhItem, 1);

    *item = (RhItem){
        .kind = kind,
        .id = id,
        .text = g_strdup(text),
        .remarks = kind == RH_ITEM_REMARKS ? rh_remarks_new() : NULL,
        .children = g_ptr_array_new_with_free_func(free_item),
    };
    if (parent)
        g_ptr_array_add(parent->children, item);
    return item;
}

RhItem *rh_item_add_column(RhItem *parent, const char *id, int gap)
{
    RhItem *column = rh_item_add(parent, RH_ITEM_COLUMN, id, NULL);

    column->value = gap;
    return column;
}

RhItem *rh_item_add_button(RhItem *parent, RhItemKind kind, const char *command, const char *text,
                           const char *detail)
{
    RhItem *button = rh_item_add(parent, kind, command, text);

    button->command = command;
    button->detail = g_strdup(detail);
    return button;
}
