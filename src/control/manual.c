#include "control/manual.h"

#include "draw/paint.h"

/* The width in the scene of a picture that stretches. */
enum { USUAL_WIDTH = 560 };

static void free_picture(gpointer data)
{
    RhPicture *picture = data;

    rh_scene_unref(picture->scene);
    g_free(picture->label);
    g_free(picture);
}

static void free_entry(gpointer data)
{
    RhManualEntry *entry = data;

    g_free(entry->title);
    g_free(entry->text);
    g_free(entry);
}

static void free_section(gpointer data)
{
    RhManualSection *section = data;

    g_free(section->heading);
    g_free(section->text);
    g_ptr_array_unref(section->entries);
    g_free(section);
}

static void free_chapter(gpointer data)
{
    RhManualChapter *chapter = data;

    g_free(chapter->title);
    g_ptr_array_unref(chapter->sections);
    g_free(chapter);
}

RhManual *rh_manual_new(RhTheme theme, const RhRules *rules)
{
    RhManual *manual = g_new(RhManual, 1);

    *manual = (RhManual){theme, rules, g_ptr_array_new_with_free_func(free_chapter),
                         g_ptr_array_new_with_free_func(free_picture)};
    return manual;
}

void rh_manual_free(RhManual *manual)
{
    g_ptr_array_unref(manual->chapters);
    g_ptr_array_unref(manual->pictures);
    g_free(manual);
}

void rh_manual_add_chapter(RhManual *manual, const char *title)
{
    RhManualChapter *chapter = g_new(RhManualChapter, 1);

    *chapter = (RhManualChapter){g_strdup(title), g_ptr_array_new_with_free_func(free_section)};
    g_ptr_array_add(manual->chapters, chapter);
}

RhManualSection *rh_manual_add_section(RhManual *manual, const char *heading, const char *text)
{
    if (manual->chapters->len == 0)
        rh_manual_add_chapter(manual, NULL);

    const RhManualChapter *chapter = manual->chapters->pdata[manual->chapters->len - 1];
    RhManualSection *section = g_new(RhManualSection, 1);

    *section = (RhManualSection){g_strdup(heading), g_strdup(text),
                                 .entries = g_ptr_array_new_with_free_func(free_entry)};
    g_ptr_array_add(chapter->sections, section);
    return section;
}

RhManualEntry *rh_manual_add_entry(RhManualSection *section, const char *title, const char *text)
{
    RhManualEntry *entry = g_new(RhManualEntry, 1);

    *entry = (RhManualEntry){g_strdup(title), g_strdup(text)};
    g_ptr_array_add(section->entries, entry);
    return entry;
}

RhPicture *rh_manual_add_picture(RhManual *manual, RhScene *scene, RhRect part, const char *label)
{
    RhPicture *picture = g_new(RhPicture, 1);

    *picture = (RhPicture){manual->pictures->len, scene, part, .label = g_strdup(label)};
    g_ptr_array_add(manual->pictures, picture);
    return picture;
}

RhPicture *rh_manual_add_drawing(RhManual *manual, double width, double height, RhDrawFunc draw,
                                 const void *params, gsize params_size, const char *label)
{
    const RhRect box = {0, 0, width > 0 ? width : USUAL_WIDTH, height};
    RhScene *scene = rh_scene_new(box.width, box.height, manual->theme);

    rh_scene_draw(scene, rh_scene_add(scene, 0, box, "drawing"), draw, params, params_size);

    RhPicture *picture = rh_manual_add_picture(manual, scene, box, label);

    picture->stretches = width <= 0;
    return picture;
}

void rh_picture_paint(const RhPicture *picture, cairo_t *cr, double width, double height)
{
    const RhRect part = picture->stretches ? (RhRect){0, 0, width, height} : picture->part;

    cairo_save(cr);
    cairo_scale(cr, width / part.width, height / part.height);
    cairo_translate(cr, -part.x, -part.y);
    if (picture->radius > 0) {
        rh_paint_rounded(cr, part, picture->radius);
        cairo_clip(cr);
    }
    if (picture->stretches) {
        const RhSprite *sprite = picture->scene->sprites->pdata[0];

        sprite->draw(cr, width, height, &picture->scene->theme, sprite->params);
    } else {
        rh_scene_paint(picture->scene, cr);
    }
    cairo_restore(cr);
}
