/* The action panel, as a tree of plain data. All text is translated, and is not markup. */
#pragma once

#include "engine/report.h"

typedef enum {
    /* ---- These hold other items ---- */
    RH_ITEM_COLUMN,  /* `value` is the gap between them, in pixels */
    RH_ITEM_ROW,     /* a title, and what stands beside it */
    RH_ITEM_BUTTONS, /* a row that they fill */
    RH_ITEM_CHOICES, /* a row of RH_ITEM_CHOICE, joined together */
    RH_ITEM_BAR,     /* the strip under a board */
    RH_ITEM_MIDDLE,  /* takes a bar's spare room; `detail` is its tooltip */
    RH_ITEM_CARD,    /* a tinted box, headed by `text` */
    RH_ITEM_ALERT,   /* a card with a `detail`, which can be closed */

    /* ---- Text ---- */
    RH_ITEM_HEADING,
    RH_ITEM_TITLE,       /* a heading of one line */
    RH_ITEM_INSTRUCTION, /* keeps room for three lines, so that what is under it stays put */
    RH_ITEM_PROMPT,      /* the same, but not on a narrow screen */
    RH_ITEM_NOTE,
    RH_ITEM_LESSON,
    RH_ITEM_STATUS,  /* two lines at most, after the icon of any tone */
    RH_ITEM_REMARKS, /* under the heading `text`; each points at the board */

    /* ---- Figures, named by `text` ---- */
    RH_ITEM_FIGURE, /* `value` */
    RH_ITEM_CLOCK,  /* the time played, which the renderer keeps */
    RH_ITEM_METER,  /* `value` out of `total`; with no total, only the text */
    RH_ITEM_SUPPLY, /* `value` left of `total`, as pips; with no total, only the text */

    /* ---- These give their `command`. `detail` is a longer name, or a reason. ---- */
    RH_ITEM_BUTTON, /* good if it is the natural next step, and bad if it does harm */
    RH_ITEM_SMALL_BUTTON,
    RH_ITEM_ICON_BUTTON,
    RH_ITEM_TOOL,   /* an icon, with its text where there is room */
    RH_ITEM_CHOICE, /* pressed in while its command's state is its argument */
} RhItemKind;

typedef struct {
    RhItemKind kind;
    /* Static. Among one item's children it always stands for the same kind, icon and command, so
     * that a renderer can keep what it has built. */
    const char *id;
    char *text;
    char *detail;
    RhTone tone;
    int value;
    int total;
    const char *icon;    /* static; a name from the icon theme */
    const char *command; /* static; as in RhKeyBinding */
    gboolean announced;  /* a screen reader says the text when it appears or changes */
    GArray *remarks;     /* RhRemark, or NULL */
    GPtrArray *children;
} RhItem;

typedef struct {
    RhItem *body;
    RhItem *alert; /* beside or under the board, never over it; NULL if there is none */
} RhPanel;

void rh_panel_clear(RhPanel *panel);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhPanel, rh_panel_clear)

/* Whether it shows a remark with the same title. */
gboolean rh_panel_tells(const RhPanel *panel, const RhRemark *remark);

/* `parent` is NULL for a panel's body or alert. `text`, which is copied, may be NULL. */
RhItem *rh_item_add(RhItem *parent, RhItemKind kind, const char *id, const char *text);
RhItem *rh_item_add_column(RhItem *parent, const char *id, int gap);

/* Its id is its command. `detail` may be NULL. */
RhItem *rh_item_add_button(RhItem *parent, RhItemKind kind, const char *command, const char *text,
                           const char *detail);
