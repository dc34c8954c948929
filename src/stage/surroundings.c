#include "stage/surroundings.h"

#include "control/briefing.h"
#include "engine/language.h"
#include "export/scores.h"
#include "stage/commands.h"

/* ---- About the game ---- */

static gboolean suits(const RhSitting *sitting, const char *command)
{
    return rh_call_suits_browser(sitting->controller, &sitting->situation, command);
}

/* Without submenus, as few items are left in them. */
static void jot_menu(const RhSitting *sitting, GString *json, const RhMenuItem *items)
{
    for (const RhMenuItem *item = items; item && item->label; item++) {
        if (item->submenu) {
            jot_menu(sitting, json, item->submenu);
        } else if (suits(sitting, item->command)) {
            rh_jot_object(json, NULL);
            rh_jot_text(json, "label", _(item->label));
            rh_jot_text(json, "command", item->command);
            rh_jot_flag(
                json, "disabled",
                !rh_call_is_enabled(sitting->controller, &sitting->situation, item->command));
            rh_jot_end_object(json);
        }
    }
}

static void jot_keys(const RhSitting *sitting, GString *json)
{
    const RhController *controller = sitting->controller;

    rh_jot_list(json, "keys");
    for (const RhKeyBinding *binding = controller->keys; binding->keys; binding++) {
        if (!suits(sitting, binding->command))
            continue;
        rh_jot_list(json, NULL);
        rh_jot_text(json, NULL, binding->keys);
        rh_jot_text(json, NULL, binding->command);
        rh_jot_end_list(json);
    }
    rh_jot_end_list(json);
}

static void jot_preference(GString *json, const RhOptions *options, int index)
{
    const RhOption *option = &options->table[index];
    g_autofree char *value = rh_options_format(options, index);

    rh_jot_object(json, NULL);
    rh_jot_text(json, "key", option->key);
    rh_jot_text(json, "label", _(option->label));
    rh_jot_text(json, "value", value);
    rh_jot_list(json, "choices");
    for (const RhChoice *choice = option->choices; choice->word; choice++) {
        rh_jot_list(json, NULL);
        rh_jot_text(json, NULL, choice->word);
        rh_jot_text(json, NULL, choice->label ? _(choice->label) : choice->word);
        rh_jot_end_list(json);
    }
    rh_jot_end_list(json);
    rh_jot_end_object(json);
}

int rh_surroundings_add_about(const RhSitting *sitting, RhReel *reel)
{
    const RhGame *game = sitting->situation.setup->game;
    const RhOptions *preferences = &sitting->frame.preferences;
    g_autoptr(GString) json = g_string_new("{");

    rh_jot_text(json, "game", game->id);
    rh_jot_text(json, "layout", sitting->controller->layout == RH_LAYOUT_BAR ? "bar" : "sidebar");
    rh_jot_flag(json, "steers", sitting->controller->steers);
    rh_jot_flag(json, "alone", rh_options_seats(&sitting->situation.setup->options) == 1);
    jot_keys(sitting, json);
    rh_jot_list(json, "preferences");
    for (int i = 0; preferences->table[i].key; i++) {
        if (preferences->table[i].kind == RH_OPTION_CHOICE && preferences->table[i].label)
            jot_preference(json, preferences, i);
    }
    rh_jot_end_list(json);
    rh_jot_end_object(json);
    return rh_reel_add(reel, json);
}

static int add_menu(const RhSitting *sitting, RhReel *reel)
{
    g_autoptr(GString) json = g_string_new("[");

    jot_menu(sitting, json, sitting->controller->menu);
    rh_jot_end_list(json);
    return rh_reel_add(reel, json);
}

/* ---- The panel ---- */

static const char *name_kind(RhItemKind kind)
{
    static const char *const names[] = {
        [RH_ITEM_COLUMN] = "column",
        [RH_ITEM_ROW] = "row",
        [RH_ITEM_BUTTONS] = "buttons",
        [RH_ITEM_CHOICES] = "choices",
        [RH_ITEM_BAR] = "bar",
        [RH_ITEM_MIDDLE] = "middle",
        [RH_ITEM_CARD] = "card",
        [RH_ITEM_ALERT] = "alert",
        [RH_ITEM_HEADING] = "heading",
        [RH_ITEM_TITLE] = "title",
        [RH_ITEM_INSTRUCTION] = "instruction",
        [RH_ITEM_PROMPT] = "prompt",
        [RH_ITEM_NOTE] = "note",
        [RH_ITEM_LESSON] = "lesson",
        [RH_ITEM_STATUS] = "status",
        [RH_ITEM_REMARKS] = "remarks",
        [RH_ITEM_FIGURE] = "figure",
        [RH_ITEM_CLOCK] = "clock",
        [RH_ITEM_METER] = "meter",
        [RH_ITEM_SUPPLY] = "supply",
        [RH_ITEM_BUTTON] = "button",
        [RH_ITEM_SMALL_BUTTON] = "small-button",
        [RH_ITEM_ICON_BUTTON] = "icon-button",
        [RH_ITEM_TOOL] = "tool",
        [RH_ITEM_CHOICE] = "choice",
    };

    g_return_val_if_fail(kind < G_N_ELEMENTS(names), "note");
    return names[kind];
}

static int add_item(const RhSitting *sitting, RhReel *reel, const RhItem *item)
{
    if (!item)
        return RH_NO_ATOM;

    const RhSituation *situation = &sitting->situation;
    g_autoptr(GString) json = g_string_new("{");

    rh_jot_text(json, "kind", name_kind(item->kind));
    rh_jot_text(json, "id", item->id);
    rh_jot_text(json, "text", item->text);
    rh_jot_text(json, "detail", item->detail);
    rh_jot_text(json, "tone", item->tone == RH_TONE_PLAIN ? NULL : rh_tone_name(item->tone));
    rh_jot_int(json, "value", item->value);
    rh_jot_int(json, "total", item->total);
    rh_jot_text(json, "icon", item->icon);
    rh_jot_flag(json, "announced", item->announced);
    if (item->command) {
        rh_jot_text(json, "command", item->command);
        rh_jot_flag(json, "disabled",
                    !rh_call_is_enabled(sitting->controller, situation, item->command));
        rh_jot_flag(json, "chosen",
                    rh_call_is_chosen(sitting->controller, situation, item->command));
    }
    if (item->remarks)
        rh_jot_int(json, "remarks", rh_reel_add_remarks(reel, item->remarks));
    rh_jot_list(json, "children");
    for (guint i = 0; i < item->children->len; i++)
        rh_jot_int(json, NULL, add_item(sitting, reel, item->children->pdata[i]));
    rh_jot_end_list(json);
    rh_jot_end_object(json);
    return rh_reel_add(reel, json);
}

/* ---- The rest ---- */

/* Returns the sprites that it points out. */
static char *jot_briefing(const RhSitting *sitting, RhReel *reel, GString *json,
                          const RhPanel *panel)
{
    g_auto(RhBriefing) briefing =
        rh_briefing_make(&sitting->situation, panel, rh_client_get_log(sitting->client));

    if (briefing.coached)
        rh_jot_int(json, "goal", rh_reel_add_remark(reel, &briefing.goal));
    rh_jot_int(json, "blockedHeading", rh_reel_add_text(reel, briefing.blocked_heading));
    rh_jot_int(json, "blocked", rh_reel_add_remarks(reel, briefing.blocked));
    rh_jot_int(json, "recent", rh_reel_add_remarks(reel, briefing.recent));
    return g_strdup(briefing.goal.pieces);
}

/* Returns the sprites that it points out, unless the scene shows it. */
static const char *jot_hint(const RhSitting *sitting, RhReel *reel, GString *json)
{
    const RhHint *hint = &sitting->hint;
    const gboolean playable = sitting->situation.hint.len > 0;

    rh_jot_flag(json, "thinking", hint->request != NULL);
    if (!hint->shown)
        return NULL;
    rh_jot_object(json, "hint");
    rh_jot_int(json, "reason", rh_reel_add_remark(reel, &hint->reason));
    rh_jot_flag(json, "playable", playable);
    rh_jot_flag(json, "more", hint->reason.has_more);
    rh_jot_end_object(json);
    return playable && sitting->controller->draws_hints ? "" : hint->reason.pieces;
}

static int add_result(const RhSituation *situation, RhReel *reel)
{
    RhRemark result = {0};

    if (situation->status.given_up)
        RH_FORMAT(result.title, "%s", _("Given Up"));
    else
        situation->setup->game->wording->result(situation->view, &situation->frame->audience,
                                                &result);
    return rh_reel_add_remark(reel, &result);
}

void rh_surroundings_jot(const RhSitting *sitting, RhReel *reel, GString *json)
{
    const RhSituation *situation = &sitting->situation;
    g_auto(RhPanel) panel = {0};

    sitting->controller->fill_panel(situation, &panel);

    g_autofree char *goal = sitting->controller->layout == RH_LAYOUT_SIDEBAR
                                ? jot_briefing(sitting, reel, json, &panel)
                                : NULL;
    const char *hinted = jot_hint(sitting, reel, json);

    rh_jot_text(json, "highlight", hinted ? hinted : goal);
    rh_jot_int(json, "panel", add_item(sitting, reel, panel.body));
    rh_jot_int(json, "alert", add_item(sitting, reel, panel.alert));
    rh_jot_int(json, "menu", add_menu(sitting, reel));
    rh_jot_int(json, "scores",
               rh_reel_add_scores(reel, situation->setup, &situation->frame->audience,
                                  situation->view, &situation->status.outcome,
                                  situation->frame->viewer));
    if (situation->status.finished)
        rh_jot_int(json, "result", add_result(situation, reel));
}
