#include "export/reel.h"

#include "export/svg.h"

#include <math.h>

/* A picture's lines are atoms too, as pictures share many, too far apart for deflate to notice.
 * Shorter ones than this are cheaper to repeat than to name. */
enum { LEAST_SHARED_LINE = 48, FIRST_SLOTS = 256 };

/* Beside RhSpriteFlags: activating it looks at another part of the board. */
enum { SPRITE_FOCUSES = 1 << 15 };

/* So that equal bytes of different kinds have different digests. */
typedef enum { KIND_JSON = 1, KIND_TEXT, KIND_SPRITE, KIND_LOOK, KIND_NAME, KIND_ASSUMED } Kind;

typedef struct {
    guint64 digest; /* 0 while it is free */
    int atom;
} Slot;

/* It keeps digests, and not what was written, so a seat costs its server little memory. */
struct RhReel {
    RhGallery *gallery;
    Slot *slots;
    gsize slot_count; /* a power of two */
    gsize taken;
    int atom_count;
    GString *unwritten;
};

int rh_tenths(double length)
{
    return (int)lround(10 * length);
}

const char *rh_tone_name(RhTone tone)
{
    return (const char *const[]){"plain", "good", "warning", "bad"}[tone];
}

/* ---- Digests ---- */

static guint64 mix(guint64 digest, guint64 word)
{
    digest = (digest ^ word) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    digest = (digest ^ digest >> 32) * G_GUINT64_CONSTANT(0xd6e8feb86659fd93);
    return digest ^ digest >> 32;
}

static guint64 mix_bytes(guint64 digest, const void *data, gsize size)
{
    const char *bytes = data;
    guint64 word = 0;

    digest = mix(mix(digest, 0), size);
    for (; size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        digest = mix(digest, word);
    }
    word = 0;
    memcpy(&word, bytes, size);
    return mix(digest, word);
}

static guint64 mix_text(guint64 digest, const char *text)
{
    return text ? mix_bytes(digest, text, strlen(text)) : mix(digest, 1);
}

static Slot *slot_of(const RhReel *self, guint64 digest)
{
    gsize at = (gsize)digest;

    for (digest |= 1;; at++) {
        Slot *slot = &self->slots[at & (self->slot_count - 1)];

        if (slot->digest == 0 || (slot->digest | 1) == digest)
            return slot;
    }
}

static int recall(const RhReel *self, guint64 digest)
{
    const Slot *slot = slot_of(self, digest);

    return slot->digest ? slot->atom : RH_NO_ATOM;
}

static void grow(RhReel *self)
{
    g_autofree Slot *old = self->slots;
    const gsize count = self->slot_count;

    self->slot_count *= 2;
    self->slots = g_new0(Slot, self->slot_count);
    for (gsize i = 0; i < count; i++) {
        if (old[i].digest)
            *slot_of(self, old[i].digest) = old[i];
    }
}

static int remember(RhReel *self, guint64 digest, int atom)
{
    if (4 * ++self->taken > 3 * self->slot_count)
        grow(self);
    *slot_of(self, digest) = (Slot){digest, atom};
    return atom;
}

RhReel *rh_reel_new(RhGallery *gallery)
{
    RhReel *self = g_new(RhReel, 1);

    *self =
        (RhReel){gallery, g_new0(Slot, FIRST_SLOTS), FIRST_SLOTS, .unwritten = g_string_new(NULL)};
    return self;
}

void rh_reel_free(RhReel *self)
{
    g_string_free(self->unwritten, TRUE);
    g_free(self->slots);
    g_free(self);
}

/* ---- Atoms ---- */

int rh_reel_add(RhReel *self, const GString *json)
{
    const guint64 digest = mix_bytes(KIND_JSON, json->str, json->len);
    const int known = recall(self, digest);

    if (known != RH_NO_ATOM)
        return known;
    rh_jot_key(self->unwritten, NULL);
    g_string_append_len(self->unwritten, json->str, (gssize)json->len);
    return remember(self, digest, self->atom_count++);
}

static int add_text_of_length(RhReel *self, const char *text, gsize length)
{
    const guint64 digest = mix_bytes(KIND_TEXT, text, length);
    const int known = recall(self, digest);

    if (known != RH_NO_ATOM)
        return known;

    g_autofree char *own = g_strndup(text, length);

    rh_jot_text(self->unwritten, NULL, own);
    return remember(self, digest, self->atom_count++);
}

int rh_reel_add_text(RhReel *self, const char *text)
{
    return text && text[0] ? add_text_of_length(self, text, strlen(text)) : RH_NO_ATOM;
}

int rh_reel_add_remark(RhReel *self, const RhRemark *remark)
{
    g_autoptr(GString) json = g_string_new("{");

    rh_jot_text(json, "tone", rh_tone_name(remark->tone));
    rh_jot_text(json, "title", remark->title);
    rh_jot_text(json, "detail", remark->detail);
    rh_jot_text(json, "pieces", remark->pieces);
    if (remark->depth > 0)
        rh_jot_int(json, "depth", MIN(remark->depth, RH_DEEPEST_SHOWN));
    rh_jot_end_object(json);
    return rh_reel_add(self, json);
}

int rh_reel_add_remarks(RhReel *self, const GArray *remarks)
{
    g_autoptr(GString) json = g_string_new("[");

    for (guint i = 0; remarks && i < remarks->len; i++)
        rh_jot_int(json, NULL, rh_reel_add_remark(self, &g_array_index(remarks, RhRemark, i)));
    rh_jot_end_list(json);
    return rh_reel_add(self, json);
}

/* ---- Patches ---- */

/* A negative number and a length stand for that many from −1 − the number on. */
static void jot_run(GString *json, int start, int length)
{
    rh_jot_int(json, NULL, -1 - start);
    rh_jot_int(json, NULL, length);
}

void rh_jot_patch(GString *json, const char *key, const GArray *from, const GArray *to)
{
    const guint old_count = from ? from->len : 0;

    rh_jot_list(json, key);
    for (guint at = 0; at < to->len;) {
        const int *now = &g_array_index(to, int, at);
        guint start = 0, length = 0;

        while (start < old_count && g_array_index(from, int, start) != *now)
            start++;
        while (start + length < old_count && at + length < to->len &&
               g_array_index(from, int, start + length) == now[length])
            length++;
        if (length > 1)
            jot_run(json, (int)start, (int)length);
        else
            rh_jot_int(json, NULL, *now);
        at += MAX(length, 1);
    }
    rh_jot_end_list(json);
}

/* ---- Pictures ---- */

void rh_reel_assume_picture(RhReel *self, const char *name)
{
    remember(self, mix_bytes(KIND_ASSUMED, name, RH_ARTWORK_NAME_LENGTH), 0);
}

static gsize line_length(const char *text)
{
    const gsize length = strcspn(text, "\n");

    return length + (text[length] != '\0');
}

/* A long line, or all the short ones up to the next. */
static gsize piece_length(const char *text)
{
    gsize length = 0, next = 0;

    while ((next = line_length(text + length)) > 0 && next < LEAST_SHARED_LINE)
        length += next;
    return length > 0 ? length : next;
}

/* As a patch of the list of all atoms. */
static void jot_pieces(RhReel *self, GString *json, const char *svg)
{
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(int));

    for (gsize length = 0; (length = piece_length(svg)) > 0; svg += length)
        g_array_append_vals(pieces, &(int){add_text_of_length(self, svg, length)}, 1);
    rh_jot_list(json, "svg");
    for (guint at = 0, length = 1; at < pieces->len; at += length) {
        const int *first = &g_array_index(pieces, int, at);

        for (length = 1; at + length < pieces->len && first[length] == *first + (int)length;)
            length++;
        if (length > 1)
            jot_run(json, *first, (int)length);
        else
            rh_jot_int(json, NULL, *first);
    }
    rh_jot_end_list(json);
}

static int add_artwork(RhReel *self, const RhArtwork *artwork)
{
    const guint64 digest = mix_text(KIND_NAME, artwork->name);
    const int known = recall(self, digest);

    if (known != RH_NO_ATOM)
        return known;

    g_autoptr(GString) json = g_string_new("{");

    if (self->gallery)
        rh_jot_text(json, "name", artwork->name);
    if (recall(self, mix_text(KIND_ASSUMED, artwork->name)) == RH_NO_ATOM)
        jot_pieces(self, json, artwork->svg);
    rh_jot_end_object(json);
    return remember(self, digest, rh_reel_add(self, json));
}

int rh_reel_add_picture(RhReel *self, const RhSprite *sprite, const RhTheme *theme)
{
    if (!sprite->draw || sprite->box.width <= 0 || sprite->box.height <= 0)
        return RH_NO_ATOM;

    const guint64 digest = mix(KIND_LOOK, rh_artwork_key(sprite));
    const int known = recall(self, digest);

    if (known != RH_NO_ATOM)
        return known;

    g_autoptr(RhArtwork) artwork = self->gallery ? rh_gallery_get(self->gallery, sprite, theme)
                                                 : rh_artwork_new(sprite, theme);

    return remember(self, digest, add_artwork(self, artwork));
}

/* ---- Scenes ---- */

static int tenths_of_degrees(double angle)
{
    return rh_tenths(angle * 180 / G_PI);
}

static int add_sprite(RhReel *self, const RhSprite *sprite, const RhTheme *theme)
{
    enum { ID, LABEL, DESCRIPTION };
    int fields[] = {
        [DESCRIPTION + 1] = rh_reel_add_picture(self, sprite, theme),
        rh_tenths(sprite->box.x),
        rh_tenths(sprite->box.y),
        rh_tenths(sprite->box.width),
        rh_tenths(sprite->box.height),
        rh_sprite_margin(sprite),
        tenths_of_degrees(sprite->angle),
        (int)lround(100 * sprite->opacity),
        sprite->layer,
        (int)sprite->flags | (sprite->focus >= 0 ? SPRITE_FOCUSES : 0),
    };
    guint64 digest = mix_bytes(KIND_SPRITE, fields, sizeof fields);

    digest = mix_text(mix_text(mix_text(digest, sprite->id), sprite->label), sprite->description);

    const int known = recall(self, digest);

    if (known != RH_NO_ATOM)
        return known;
    fields[ID] = rh_reel_add_text(self, sprite->id);
    fields[LABEL] = rh_reel_add_text(self, sprite->label);
    fields[DESCRIPTION] = rh_reel_add_text(self, sprite->description);
    rh_jot_ints(self->unwritten, NULL, fields, G_N_ELEMENTS(fields));
    return remember(self, digest, self->atom_count++);
}

GArray *rh_reel_add_scene(RhReel *self, const RhScene *scene)
{
    GArray *cast = g_array_sized_new(FALSE, FALSE, sizeof(int), scene->sprites->len);

    g_array_set_size(cast, scene->sprites->len);
    for (guint i = 0; i < cast->len; i++)
        g_array_index(cast, int, i) = add_sprite(self, scene->sprites->pdata[i], &scene->theme);
    return cast;
}

void rh_reel_jot_scene(RhReel *self, GString *json, const char *key, GArray **cast,
                       const RhScene *scene)
{
    g_autoptr(GArray) old = *cast;

    *cast = rh_reel_add_scene(self, scene);
    rh_jot_patch(json, key, old, *cast);
}

/* ---- Cues ---- */

static int add_path(RhReel *self, const GArray *path)
{
    g_autoptr(GString) json = g_string_new("[");

    for (guint i = 0; i < path->len; i++) {
        const RhPose *pose = &g_array_index(path, RhPose, i);

        rh_jot_int(json, NULL, rh_tenths(pose->centre.x));
        rh_jot_int(json, NULL, rh_tenths(pose->centre.y));
        rh_jot_int(json, NULL, tenths_of_degrees(pose->angle));
        rh_jot_int(json, NULL, (int)lround(100 * pose->scale));
        rh_jot_int(json, NULL, (int)lround(100 * pose->opacity));
    }
    rh_jot_end_list(json);
    return rh_reel_add(self, json);
}

int rh_reel_add_cue(RhReel *self, const RhCue *cue)
{
    g_autoptr(GString) json = g_string_new("[");
    g_autoptr(GArray) effects = rh_reel_add_scene(self, cue->effects);
    GHashTableIter each;
    gpointer id = NULL, value = NULL;

    rh_jot_int(json, NULL, (int)lround(cue->duration));
    rh_jot_int(json, NULL, (int)lround(cue->hold));
    rh_jot_patch(json, NULL, NULL, effects);
    g_hash_table_iter_init(&each, cue->motions);
    while (g_hash_table_iter_next(&each, &id, &value)) {
        const RhMotion *motion = value;
        const int name = rh_reel_add_text(self, id);
        const int fields[] = {name, (int)lround(motion->delay), (int)lround(motion->duration),
                              (int)motion->easing, add_path(self, motion->path)};

        rh_jot_ints(json, NULL, fields, G_N_ELEMENTS(fields));
    }
    rh_jot_end_list(json);
    return rh_reel_add(self, json);
}

/* ---- Writing ---- */

guint rh_reel_get_atom_count(const RhReel *self)
{
    return (guint)self->atom_count;
}

gsize rh_reel_get_unwritten_bytes(const RhReel *self)
{
    return self->unwritten->len;
}

void rh_reel_jot_atoms(RhReel *self, GString *json, const char *key)
{
    g_autoptr(GString) unwritten = self->unwritten;

    self->unwritten = g_string_new(NULL);
    rh_jot_list(json, key);
    g_string_append_len(json, unwritten->str, (gssize)unwritten->len);
    rh_jot_end_list(json);
}
