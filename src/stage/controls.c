#include "stage/controls.h"

#include "stage/supposing.h"

/* For each position: how many previews are composed, how many bytes may wait to be packed before
 * they stop, and how many presses are tried. */
enum { MOST_PREVIEWS = 400, MOST_PREVIEW_BYTES = 96 << 10, MOST_PRESSES = 2400 };

typedef struct {
    const RhController *controller;
    RhReel *reel;
    gboolean hovers; /* the browser has a mouse or a keyboard */
    int previews_left;
    int presses_left;
} Lister;

/* A situation and its scene, to which patches apply. */
typedef struct {
    const RhSituation *situation;
    const RhScene *scene;
    const GArray *cast;
} Base;

static gboolean can_be_hit(const RhSprite *sprite)
{
    return sprite->label || sprite->flags & RH_SPRITE_UNNAMED;
}

static int add_preview(Lister *self, const Base *base, const RhActions *preview)
{
    if (preview->len == 0 || self->previews_left == 0 ||
        rh_reel_get_unwritten_bytes(self->reel) > MOST_PREVIEW_BYTES)
        return RH_NO_ATOM;
    self->previews_left--;

    g_autoptr(RhScene) scene = rh_controller_compose(self->controller, base->situation, preview);
    g_autoptr(GArray) cast = rh_reel_add_scene(self->reel, scene);
    g_autoptr(GString) json = g_string_new(NULL);

    rh_jot_patch(json, NULL, base->cast, cast);
    return rh_reel_add(self->reel, json);
}

static int add_hover(Lister *self, const Base *base, const RhSprite *sprite)
{
    g_auto(RhActions) preview = {0};

    if (self->controller->hover && self->previews_left > 0)
        self->controller->hover(base->situation, sprite, &preview);
    return add_preview(self, base, &preview);
}

/* RH_NO_ATOM unless the response has something to say, and plays nothing. */
static int add_saying(Lister *self, const Base *base, const RhResponse *response)
{
    if (response->actions.len > 0 || !response->message[0])
        return RH_NO_ATOM;

    g_autofree char *shaken = rh_response_list_shaken(self->controller, base->situation, response);
    g_autoptr(GString) json = g_string_new("[");

    rh_jot_int(json, NULL, rh_reel_add_text(self->reel, response->message));
    if (shaken)
        rh_jot_text(json, NULL, shaken);
    rh_jot_end_list(json);
    return rh_reel_add(self->reel, json);
}

static int add_press(Lister *self, const Base *base, const RhSprite *sprite, RhTouch touch)
{
    if (self->presses_left == 0)
        return RH_NO_ATOM;
    self->presses_left--;

    g_auto(RhResponse) response =
        rh_controller_press(self->controller, base->situation, sprite, touch);

    return add_saying(self, base, &response);
}

/* ---- Lifts ---- */

/* From the board's corner, where it is the same for every sprite that is lifted. */
static int add_zone(Lister *self, const RhSprite *lifted, RhRect zone)
{
    const int fields[] = {rh_tenths(lifted->box.x + zone.x), rh_tenths(lifted->box.y + zone.y),
                          rh_tenths(zone.width), rh_tenths(zone.height)};
    g_autoptr(GString) json = g_string_new(NULL);

    rh_jot_ints(json, NULL, fields, G_N_ELEMENTS(fields));
    return rh_reel_add(self->reel, json);
}

static void jot_targets(Lister *self, GString *json, const Base *held, const RhSprite *lifted,
                        const RhLift *lift, const GArray *targets)
{
    const gboolean swiped = lift->aim == RH_AIM_SWIPE;

    rh_jot_list(json, targets == lift->targets ? "targets" : "refusals");
    for (guint i = 0; i < targets->len; i++) {
        const RhDropTarget *target = &g_array_index(targets, RhDropTarget, i);
        const RhRect way = {target->direction.x - lifted->box.x,
                            target->direction.y - lifted->box.y};

        rh_jot_int(json, NULL, add_zone(self, lifted, swiped ? way : target->zone));
        rh_jot_int(json, NULL, add_saying(self, held, &target->response));
        rh_jot_int(json, NULL,
                   swiped ? RH_NO_ATOM : add_preview(self, held, &target->response.actions));
    }
    rh_jot_end_list(json);
}

static void jot_unders(Lister *self, GString *json, const Base *held)
{
    rh_jot_list(json, "under");
    for (guint i = 0; i < held->scene->sprites->len; i++) {
        const RhSprite *sprite = held->scene->sprites->pdata[i];

        if (!can_be_hit(sprite))
            continue;

        const int saying = add_press(self, held, sprite, RH_TOUCH_DROP);
        const int preview = add_hover(self, held, sprite);

        if (saying == RH_NO_ATOM && preview == RH_NO_ATOM)
            continue;
        rh_jot_int(json, NULL, rh_reel_add_text(self->reel, sprite->id));
        rh_jot_int(json, NULL, saying);
        rh_jot_int(json, NULL, preview);
    }
    rh_jot_end_list(json);
}

static void jot_carrying(Lister *self, GString *json, const Base *base, const RhSprite *sprite,
                         const RhLift *lift)
{
    g_auto(RhSupposing) supposing = {0};

    rh_supposing_init(&supposing, self->controller, base->situation, &lift->start);

    g_autoptr(RhScene) scene = rh_supposing_compose(&supposing, NULL);
    g_autoptr(GArray) cast = rh_reel_add_scene(self->reel, scene);
    const Base held = {&supposing.situation, scene, cast};

    rh_jot_patch(json, "scene", base->cast, cast);
    rh_jot_flag(json, "ghost", lift->ghost);
    rh_jot_int(json, "home", add_zone(self, sprite, lift->home));
    rh_jot_ints(json, "reach", (int[]){rh_tenths(lift->reach.x), rh_tenths(lift->reach.y)}, 2);
    jot_targets(self, json, &held, sprite, lift, lift->targets);
    jot_targets(self, json, &held, sprite, lift, lift->refusals);
    if (lift->aim == RH_AIM_UNDER)
        jot_unders(self, json, &held);
}

static int add_lift(Lister *self, const Base *base, const RhSprite *sprite)
{
    g_autoptr(RhLift) lift = rh_controller_lift(self->controller, base->situation, sprite);

    if (!lift)
        return RH_NO_ATOM;

    g_autoptr(GString) json = g_string_new("{");

    rh_jot_text(json, "aim", (const char *const[]){"under", "nearest", "swipe"}[lift->aim]);
    rh_jot_real(json, "slip", lift->slip);
    if (lift->aim == RH_AIM_SWIPE)
        jot_targets(self, json, base, sprite, lift, lift->targets);
    else
        jot_carrying(self, json, base, sprite, lift);
    rh_jot_end_object(json);
    return rh_reel_add(self->reel, json);
}

/* ---- The list ---- */

static int add_control(Lister *self, const Base *base, const RhSprite *sprite)
{
    enum { ID, LIFT, HOVER, CLICK, DOUBLE, KEY, FIELDS };
    int fields[FIELDS] = {rh_reel_add_text(self->reel, sprite->id)};
    guint count = FIELDS;

    fields[LIFT] = add_lift(self, base, sprite);
    fields[HOVER] = self->hovers ? add_hover(self, base, sprite) : RH_NO_ATOM;
    for (RhTouch touch = RH_TOUCH_CLICK; touch <= RH_TOUCH_KEY; touch++)
        fields[CLICK + touch] =
            sprite->focus < 0 ? add_press(self, base, sprite, touch) : RH_NO_ATOM;
    while (count > LIFT && fields[count - 1] == RH_NO_ATOM)
        count--;
    if (count == LIFT)
        return RH_NO_ATOM;

    g_autoptr(GString) json = g_string_new(NULL);

    rh_jot_ints(json, NULL, fields, count);
    return rh_reel_add(self->reel, json);
}

GArray *rh_controls_list(RhSitting *sitting, RhReel *reel, const GArray *cast)
{
    Lister lister = {sitting->controller, reel, rh_message_flag(sitting->screen, "hovers"),
                     MOST_PREVIEWS, MOST_PRESSES};
    const Base base = {&sitting->situation, rh_sitting_get_scene(sitting), cast};
    GArray *controls = g_array_new(FALSE, FALSE, sizeof(int));

    for (guint i = 0; i < base.scene->sprites->len; i++) {
        const RhSprite *sprite = base.scene->sprites->pdata[i];
        const int control = can_be_hit(sprite) ? add_control(&lister, &base, sprite) : RH_NO_ATOM;

        if (control != RH_NO_ATOM)
            g_array_append_val(controls, control);
    }
    return controls;
}
