#include "stage/manual.h"

#include "control/registry.h"
#include "session/messages.h"
#include "stage/screen.h"

enum { USUAL_WIDTH = 560, WIDEST = 1000 };

typedef struct {
    RhReel *reel;
    GString *json;
    int width; /* of a picture that stretches */
} Scribe;

static gboolean overlaps(const RhSprite *sprite, RhRect part)
{
    const RhRect box = rh_rect_inset(sprite->box, -sprite->bleed);

    return sprite->angle != 0 || (box.x < part.x + part.width && part.x < box.x + box.width &&
                                  box.y < part.y + part.height && part.y < box.y + box.height);
}

/* Only the sprites that show in it, at the size that they are shown at if it stretches. */
static GArray *cast_picture(const Scribe *self, const RhPicture *picture, RhRect part)
{
    RhScene cut = *picture->scene;
    g_autoptr(GPtrArray) shown = cut.sprites = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < picture->scene->sprites->len; i++) {
        RhSprite sprite = *(RhSprite *)picture->scene->sprites->pdata[i];

        sprite.label = sprite.description = NULL;
        if (picture->stretches) {
            sprite.box = part;
            sprite.look ^= (guint64)self->width << 32;
        }
        if (overlaps(&sprite, part))
            g_ptr_array_add(shown, g_memdup2(&sprite, sizeof sprite));
    }
    return rh_reel_add_scene(self->reel, &cut);
}

static void jot_picture(const Scribe *self, const RhPicture *picture)
{
    if (!picture)
        return;

    const RhRect part =
        picture->stretches ? (RhRect){0, 0, self->width, picture->part.height} : picture->part;
    const int fields[] = {rh_tenths(part.x), rh_tenths(part.y), rh_tenths(part.width),
                          rh_tenths(part.height)};
    g_autoptr(GArray) cast = cast_picture(self, picture, part);

    rh_jot_object(self->json, "picture");
    rh_jot_ints(self->json, "part", fields, G_N_ELEMENTS(fields));
    rh_jot_real(self->json, "radius", picture->radius);
    rh_jot_text(self->json, "label", picture->label);
    rh_jot_patch(self->json, "scene", NULL, cast);
    rh_jot_end_object(self->json);
}

static void jot_section(const Scribe *self, const RhManualSection *section)
{
    GString *json = self->json;

    rh_jot_object(json, NULL);
    rh_jot_text(json, "heading", section->heading);
    rh_jot_text(json, "text", section->text);
    rh_jot_text(json, "listing", section->listing);
    jot_picture(self, section->picture);
    rh_jot_list(json, "entries");
    for (guint i = 0; i < section->entries->len; i++) {
        const RhManualEntry *entry = section->entries->pdata[i];

        rh_jot_object(json, NULL);
        rh_jot_text(json, "title", entry->title);
        rh_jot_text(json, "text", entry->text);
        rh_jot_flag(json, "figure", entry->is_figure);
        jot_picture(self, entry->picture);
        rh_jot_end_object(json);
    }
    rh_jot_end_list(json);
    rh_jot_end_object(json);
}

static void jot_chapters(const Scribe *self, const RhManual *manual, guint wanted)
{
    for (guint i = 0; i < manual->chapters->len; i++) {
        const RhManualChapter *chapter = manual->chapters->pdata[i];

        rh_jot_object(self->json, NULL);
        rh_jot_text(self->json, "title", chapter->title);
        if (i == wanted) {
            rh_jot_list(self->json, "sections");
            for (guint j = 0; j < chapter->sections->len; j++)
                jot_section(self, chapter->sections->pdata[j]);
            rh_jot_end_list(self->json);
        }
        rh_jot_end_object(self->json);
    }
}

static void jot_rules(const Scribe *self, const RhGame *game, JsonObject *request,
                      const RhSetup *in_play)
{
    const RhOptions options = rh_options_default(game->options);
    g_autoptr(RhSetup) usual =
        in_play && in_play->game == game ? NULL : rh_setup_new(game, 0, &options, NULL, NULL);
    const RhSetup *setup = in_play && in_play->game == game ? in_play : usual;
    g_autoptr(RhManual) manual =
        rh_manual_new(rh_screen_read_theme(request), setup ? setup->rules : NULL);

    rh_controller_for(game)->write_manual(game, manual);
    jot_chapters(self, manual, (guint)rh_message_number(request, "chapter", 0, G_MAXINT, 0));
}

void rh_jot_manual(GString *json, const char *key, RhReel *reel, const RhGame *const *games,
                   JsonObject *request, const RhSetup *in_play)
{
    const Scribe scribe = {
        reel, json, rh_message_number(request, "width", RH_SMALLEST_BOARD, WIDEST, USUAL_WIDTH)};

    while (*games && g_strcmp0((*games)->id, rh_message_text(request, "game")) != 0)
        games++;
    rh_jot_object(json, key);
    rh_jot_text(json, "game", *games ? (*games)->id : NULL);
    rh_jot_list(json, "chapters");
    if (*games)
        jot_rules(&scribe, *games, request, in_play);
    rh_jot_end_list(json);
    rh_jot_end_object(json);
}
