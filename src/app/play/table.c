#include "app/launcher.h"
#include "app/play/play-page-private.h"
#include "app/registry.h"
#include "app/widgets/helpers.h"
#include "log/head.h"
#include "sound/player.h"

typedef struct {
    RhPlayPage *page; /* which owns the table */
} RhTablePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(RhTable, rh_table, G_TYPE_OBJECT)

static RhPlayPage *page_of(RhTable *self)
{
    return ((RhTablePrivate *)rh_table_get_instance_private(self))->page;
}

RhTable *rh_table_new(RhPlayPage *page)
{
    RhTable *self = g_object_new(rh_table_type_for(rh_document_get_game(page->document)), NULL);

    ((RhTablePrivate *)rh_table_get_instance_private(self))->page = page;
    return self;
}

RhDocument *rh_table_get_document(RhTable *self)
{
    return page_of(self)->document;
}

const RhState *rh_table_get_view(RhTable *self)
{
    return page_of(self)->view;
}

const RhScene *rh_table_get_scene(RhTable *self)
{
    return rh_board_get_scene(page_of(self)->board);
}

const RhFrame *rh_table_get_frame(RhTable *self)
{
    return rh_board_get_frame(page_of(self)->board);
}

gboolean rh_table_can_act(RhTable *self)
{
    return rh_play_page_can_act(page_of(self));
}

gboolean rh_table_play(RhTable *self, const RhAction *actions, guint count)
{
    RhPlayPage *page = page_of(self);
    RhRefusal why;

    if (count == 0 || !rh_table_can_act(self))
        return FALSE;
    if (!rh_board_is_settled(page->board))
        rh_board_skip(page->board);
    if (rh_head_play(rh_document_head(page->document), actions, count, RH_CHOOSER_PERSON,
                     RH_GESTURE_NEW, &why))
        return TRUE;
    rh_table_refuse(self, why.message);
    return FALSE;
}

void rh_table_say(RhTable *self, const char *text)
{
    rh_toast(GTK_WIDGET(page_of(self)), text);
}

void rh_table_refuse(RhTable *self, const char *text)
{
    rh_player_play(RH_SOUND_REFUSAL);
    rh_table_say(self, text);
}

void rh_table_redraw(RhTable *self)
{
    /* The page draws the board after a refresh, at the new position. */
    if (!page_of(self)->refreshing)
        rh_board_redraw(page_of(self)->board);
}

void rh_table_focus(RhTable *self, const char *sprite_id)
{
    rh_board_focus(page_of(self)->board, sprite_id);
}

void rh_table_look_at(RhTable *self, int focus)
{
    rh_board_look_at(page_of(self)->board, focus);
}

void rh_table_highlight(RhTable *self, const char *pieces)
{
    rh_board_highlight(page_of(self)->board, pieces);
}

void rh_table_float(RhTable *self, GtkWidget *widget)
{
    gtk_overlay_add_overlay(page_of(self)->stage, widget);
}

GtkWidget *rh_table_new_remark_list(RhTable *self, const char *heading, const char *placeholder)
{
    RhRemarkList *list = g_object_new(RH_TYPE_REMARK_LIST, NULL);

    rh_remark_list_set_up(list, heading, placeholder, page_of(self)->board);
    return GTK_WIDGET(list);
}

void rh_table_start_game(RhTable *self, RhSetup *setup)
{
    rh_launch(page_of(self), setup, setup->seed, NULL);
}

static void rh_table_class_init(RhTableClass *klass)
{
}

static void rh_table_init(RhTable *self)
{
}
