#include "control/explorer.h"

#include <gio/gio.h>

/* A selection, and the steps that lead to it. */
typedef struct {
    RhSelection selection;
    RhTestOffer way;
} Node;

typedef struct {
    const RhController *controller;
    gboolean thorough;
    GArray *nodes;
    GArray *offers;
    Node here;
    RhSituation situation; /* at `here` */
} Search;

static void note(Search *search, RhTestStep step, const RhResponse *response)
{
    Node next = {response->selection, search->here.way};

    next.way.steps[next.way.step_count++] = step;
    if (response->actions.len > 0) {
        rh_actions_extend(&next.way.actions, &response->actions);
        g_array_append_val(search->offers, next.way);
        return;
    }
    for (guint i = 0; i < search->nodes->len; i++) {
        if (rh_selection_equal(&g_array_index(search->nodes, Node, i).selection, &next.selection))
            return;
    }
    if (next.way.step_count < RH_TEST_MOST_STEPS && response->voice != RH_VOICE_SHAKE)
        g_array_append_val(search->nodes, next);
}

static void try_command(Search *search, const char *detailed_name)
{
    const RhCommand *command = search->controller->commands;
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    int argument = 0;

    g_assert_true(g_action_parse_detailed_name(detailed_name, &name, &target, NULL));
    if (g_str_has_prefix(name, "win."))
        return;
    for (; g_strcmp0(command->name, name + strlen("table.")) != 0; command++)
        g_assert_nonnull(command->name);
    g_assert_cmpint(target != NULL, ==, command->numbered || command->words);
    if (command->numbered)
        argument = g_variant_get_int32(target);
    while (command->words &&
           !g_str_equal(command->words[argument], g_variant_get_string(target, NULL)))
        argument++;

    g_auto(RhResponse) response = rh_command_run(command, &search->situation, argument);

    note(search, (RhTestStep){command, argument}, &response);
}

static void try_items(Search *search, const RhItem *item)
{
    if (item->command) {
        g_assert_cmpstr(item->text, >, "");
        try_command(search, item->command);
    }
    for (guint i = 0; i < item->children->len; i++)
        try_items(search, item->children->pdata[i]);
}

static void try_commands(Search *search)
{
    g_auto(RhPanel) panel = {0};

    search->controller->fill_panel(&search->situation, &panel);
    try_items(search, panel.body);
    if (panel.alert)
        try_items(search, panel.alert);
    for (const RhKeyBinding *binding = search->controller->keys; binding->keys; binding++)
        try_command(search, binding->command);
}

static RhTestStep step_on(const RhSprite *sprite, RhTouch touch)
{
    RhTestStep step = {.touch = touch, .from = rh_rect_centre(sprite->box)};

    RH_FORMAT(step.sprite, "%s", sprite->id);
    return step;
}

static void try_press(Search *search, const RhSprite *sprite, RhTouch touch)
{
    g_auto(RhResponse) response =
        rh_controller_press(search->controller, &search->situation, sprite, touch);

    note(search, step_on(sprite, touch), &response);
}

/* A preview is a promise: a click there plays it. */
static void try_hover(const Search *search, const RhSprite *sprite)
{
    g_auto(RhActions) preview = {0};

    if (search->controller->hover)
        search->controller->hover(&search->situation, sprite, &preview);
    if (preview.len == 0)
        return;

    g_auto(RhResponse) response =
        rh_controller_press(search->controller, &search->situation, sprite, RH_TOUCH_CLICK);

    if (response.actions.len > 0)
        g_assert_cmpmem(preview.items, preview.len * sizeof(RhAction), response.actions.items,
                        response.actions.len * sizeof(RhAction));
}

static void try_drops_under(Search *search, const RhLift *lift, RhTestStep step)
{
    RhSituation lifted = search->situation;

    lifted.selection = lift->start.selection;
    lifted.memo = NULL;
    rh_controller_prepare(search->controller, &lifted);

    g_autoptr(RhScene) scene = rh_controller_compose(search->controller, &lifted, &(RhActions){0});

    for (guint i = 0; i < scene->sprites->len; i++) {
        const RhSprite *under = scene->sprites->pdata[i];

        if (!(under->flags & RH_SPRITE_OFFERED))
            continue;

        g_auto(RhResponse) response =
            rh_controller_press(search->controller, &lifted, under, RH_TOUCH_DROP);

        step.to = rh_rect_centre(under->box);
        note(search, step, &response);
    }
    lifted.can_act = FALSE;
    rh_controller_prepare(search->controller, &lifted);
}

static void try_drag(Search *search, const RhSprite *sprite)
{
    g_autoptr(RhLift) lift = rh_controller_lift(search->controller, &search->situation, sprite);
    RhTestStep step = step_on(sprite, RH_TOUCH_DROP);

    if (lift && lift->aim == RH_AIM_UNDER)
        try_drops_under(search, lift, step);
    for (guint i = 0; lift && i < lift->targets->len; i++) {
        const RhDropTarget *target = &g_array_index(lift->targets, RhDropTarget, i);
        const RhPoint offset = lift->aim == RH_AIM_SWIPE
                                   ? (RhPoint){50 * target->direction.x, 50 * target->direction.y}
                                   : rh_rect_centre(target->zone);

        g_assert_true(rh_lift_aim(lift, offset) == target);
        step.to = (RhPoint){step.from.x + offset.x, step.from.y + offset.y};
        note(search, step, &target->response);
    }
}

static void try_sprites(Search *search)
{
    g_autoptr(RhScene) scene =
        rh_controller_compose(search->controller, &search->situation, &(RhActions){0});
    const gboolean first = search->here.way.step_count == 0;

    for (guint i = 0; i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];
        const gboolean offered = (sprite->flags & RH_SPRITE_OFFERED) != 0;

        if (offered) {
            g_assert_true(sprite->label || sprite->flags & RH_SPRITE_UNNAMED);
            try_press(search, sprite, RH_TOUCH_KEY);
        }
        if (!search->thorough || !sprite->label || !(offered || first))
            continue;
        try_hover(search, sprite);
        if (!first)
            continue;
        try_press(search, sprite, RH_TOUCH_CLICK);
        try_press(search, sprite, RH_TOUCH_DOUBLE);
        try_press(search, sprite, RH_TOUCH_SECONDARY);
        try_drag(search, sprite);
    }
}

static void clear_offer(gpointer offer)
{
    rh_actions_clear(&((RhTestOffer *)offer)->actions);
}

GArray *rh_test_explore(const RhSituation *situation, gboolean thorough)
{
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    Search search = {rh_controller_for(situation->setup->game),
                     thorough,
                     nodes,
                     g_array_new(FALSE, FALSE, sizeof(RhTestOffer)),
                     .here = {situation->selection},
                     .situation = *situation};

    g_array_set_clear_func(search.offers, clear_offer);
    g_array_append_val(nodes, search.here);
    search.situation.memo = NULL;
    for (guint i = 0; i < nodes->len; i++) {
        search.here = g_array_index(nodes, Node, i);
        search.situation.selection = search.here.selection;
        rh_controller_prepare(search.controller, &search.situation);
        try_sprites(&search);
        try_commands(&search);
    }
    search.situation.can_act = FALSE;
    rh_controller_prepare(search.controller, &search.situation);
    return search.offers;
}

static gboolean lead_to_the_same(const RhGame *game, const RhState *state, const RhAction *a,
                                 const RhAction *b)
{
    g_autoptr(RhState) after_a = rh_game_copy_state(game, state);
    g_autoptr(RhState) after_b = rh_game_copy_state(game, state);

    return rh_game_play(game, after_a, a, NULL, NULL) &&
           rh_game_play(game, after_b, b, NULL, NULL) &&
           memcmp(after_a, after_b, game->state_size) == 0;
}

const RhTestOffer *rh_test_match_offer(const GArray *offers, const RhGame *game,
                                       const RhState *state, const RhActions *plan)
{
    const RhTestOffer *all = (const RhTestOffer *)(gconstpointer)offers->data;
    const RhTestOffer *best = NULL, *alike = NULL;

    for (const RhTestOffer *offer = all; offer < all + offers->len; offer++) {
        const RhActions *actions = &offer->actions;

        if (actions->len <= plan->len && (!best || actions->len > best->actions.len) &&
            memcmp(actions->items, plan->items, actions->len * sizeof(RhAction)) == 0)
            best = offer;
        if (!alike && rh_action_equal(actions->items, plan->items))
            alike = offer;
    }
    for (const RhTestOffer *offer = all; offer < all + offers->len && !best && !alike; offer++) {
        if (lead_to_the_same(game, state, offer->actions.items, plan->items))
            alike = offer;
    }
    return best ? best : alike;
}
