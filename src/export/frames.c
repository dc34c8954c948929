#include "export/frames.h"

#include "engine/json.h"
#include "export/packer.h"
#include "export/picture.h"

#include <math.h>

typedef struct {
    int width;
    int height;
} Size;

/* For a desktop and for a phone. */
static const Size sizes[] = {{1000, 640}, {520, 620}};

enum { THEMES = 2, LAYOUTS = THEMES * G_N_ELEMENTS(sizes), SPRITE_FIELDS = 10, NONE = -1 };

/* Strings, each kept once. */
typedef struct {
    GHashTable *indexes;
    JsonArray *unwritten;
} Pool;

typedef struct {
    Size size;
    RhTheme theme;
    GHashTable *sprites; /* from an id to its fields as last written */
    GArray *order;       /* the ids in the last frame */
} Layout;

typedef struct {
    Pool texts;
    Pool lines;
    Pool pictures;
    GHashTable *looks; /* from a sprite's look and margin to its picture */
    GString *json;     /* of the frame in hand */
    Layout layouts[LAYOUTS];
} Encoder;

static Pool pool_new(void)
{
    return (Pool){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), json_array_new()};
}

static void pool_clear(Pool *pool)
{
    g_hash_table_unref(pool->indexes);
    json_array_unref(pool->unwritten);
}

static int pool_add(Pool *pool, const char *text)
{
    gpointer index = NULL;

    if (g_hash_table_lookup_extended(pool->indexes, text, NULL, &index))
        return GPOINTER_TO_INT(index);

    const int added = (int)g_hash_table_size(pool->indexes);

    g_hash_table_insert(pool->indexes, g_strdup(text), GINT_TO_POINTER(added));
    json_array_add_string_element(pool->unwritten, text);
    return added;
}

static void pool_write_new(Pool *pool, const char *key, GString *json)
{
    g_autoptr(JsonArray) unwritten = pool->unwritten;
    g_autoptr(JsonNode) node = json_node_init_array(json_node_alloc(), unwritten);
    g_autofree char *list = rh_json_to_string(node);

    g_string_append_printf(json, ",\"%s\":%s", key, list);
    pool->unwritten = json_array_new();
}

/* Starts an item of a JSON list. */
static void separate(GString *json)
{
    if (json->len > 0 && json->str[json->len - 1] != '[')
        g_string_append_c(json, ',');
}

static void add_numbers(GString *json, const int *numbers, guint count)
{
    for (guint i = 0; i < count; i++) {
        separate(json);
        g_string_append_printf(json, "%d", numbers[i]);
    }
}

static void add_list(GString *json, const int *numbers, guint count)
{
    separate(json);
    g_string_append_c(json, '[');
    add_numbers(json, numbers, count);
    g_string_append_c(json, ']');
}

static int tenths(double value)
{
    return (int)lround(10 * value);
}

/* Pictures share most of their lines, too far apart for gzip to notice. */
static int add_picture(Encoder *encoder, char *svg)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    g_auto(GStrv) texts = g_strsplit(g_strchomp(svg), "\n", -1);

    for (char **text = texts; *text; text++)
        add_numbers(lines, &(int){pool_add(&encoder->lines, *text)}, 1);
    return pool_add(&encoder->pictures, lines->str);
}

static int picture_of(Encoder *encoder, const RhSprite *sprite, const RhTheme *theme, int margin)
{
    const guint64 key = sprite->look + (guint64)margin;
    gpointer index = NULL;

    if (!sprite->draw || sprite->box.width <= 0 || sprite->box.height <= 0)
        return NONE;
    if (g_hash_table_lookup_extended(encoder->looks, &key, NULL, &index))
        return GPOINTER_TO_INT(index);

    g_autofree char *svg = rh_sprite_to_svg(sprite, theme, margin);
    const int added = add_picture(encoder, svg);

    g_hash_table_insert(encoder->looks, g_memdup2(&key, sizeof key), GINT_TO_POINTER(added));
    return added;
}

/* Writes a sprite if it has changed, and returns its id. */
static int add_sprite(Encoder *encoder, Layout *layout, const RhSprite *sprite)
{
    const int margin = (int)ceil(sprite->bleed);
    const int id = pool_add(&encoder->texts, sprite->id);
    const int picture = picture_of(encoder, sprite, &layout->theme, margin);
    g_autofree char *label = g_strjoin("\n", sprite->label, sprite->description, NULL);
    const int fields[SPRITE_FIELDS] = {
        id,
        picture,
        tenths(sprite->box.x),
        tenths(sprite->box.y),
        tenths(sprite->box.width),
        tenths(sprite->box.height),
        tenths(margin),
        tenths(sprite->angle * 180 / G_PI),
        (int)lround(100 * sprite->opacity),
        sprite->label ? pool_add(&encoder->texts, label) : NONE,
    };
    const int *old = g_hash_table_lookup(layout->sprites, GINT_TO_POINTER(id));

    if (!old || memcmp(old, fields, sizeof fields) != 0) {
        add_list(encoder->json, fields, SPRITE_FIELDS);
        g_hash_table_insert(layout->sprites, GINT_TO_POINTER(id), g_memdup2(fields, sizeof fields));
    }
    return id;
}

static void add_splice(GString *json, GArray *old, GArray *now)
{
    const guint shorter = MIN(old->len, now->len);
    guint head = 0, tail = 0;

    while (head < shorter && g_array_index(old, int, head) == g_array_index(now, int, head))
        head++;
    while (head + tail < shorter && g_array_index(old, int, old->len - 1 - tail) ==
                                        g_array_index(now, int, now->len - 1 - tail))
        tail++;
    g_string_append_printf(json, ",[%u,%u", head, old->len - head - tail);
    if (head + tail < now->len)
        add_numbers(json, &g_array_index(now, int, head), now->len - head - tail);
    g_string_append_c(json, ']');
}

static void add_change(Encoder *encoder, Layout *layout, const RhExportSource *source,
                       const RhState *state)
{
    g_autoptr(RhScene) scene = rh_export_source_compose(source, state, layout->size.width,
                                                        layout->size.height, layout->theme);
    g_autoptr(GArray) old = layout->order;

    layout->order = g_array_new(FALSE, FALSE, sizeof(int));
    separate(encoder->json);
    g_string_append(encoder->json, "[[");
    for (guint i = 0; i < scene->sprites->len; i++) {
        const int id = add_sprite(encoder, layout, scene->sprites->pdata[i]);

        g_array_append_val(layout->order, id);
    }
    g_string_append_c(encoder->json, ']');
    add_splice(encoder->json, old, layout->order);
    g_string_append_c(encoder->json, ']');
}

static void add_panel(Encoder *encoder, const RhExportSource *source, const RhState *state)
{
    const RhGame *game = source->game;
    g_autoptr(RhState) view = rh_game_view(game, state, source->request.viewer);
    g_autoptr(GArray) blocked = rh_remarks_new();
    g_autofree char *moment = rh_game_moment(game, view);
    const RhOutcome outcome = rh_game_outcome(game, view);

    game->wording->blocked(view, &source->audience, blocked);
    g_string_append_printf(encoder->json, "[%d", pool_add(&encoder->texts, moment));
    add_list(encoder->json, outcome.scores, (guint)outcome.seats);
    g_string_append(encoder->json, ",[");
    for (guint i = 0; i < blocked->len; i++) {
        const RhRemark *remark = &g_array_index(blocked, RhRemark, i);
        const int title = pool_add(&encoder->texts, remark->title);
        const int fields[] = {(int)remark->tone, title, pool_add(&encoder->texts, remark->detail)};

        add_list(encoder->json, fields, G_N_ELEMENTS(fields));
    }
    g_string_append(encoder->json, "]]");
}

static Encoder encoder_new(void)
{
    Encoder encoder = {
        .texts = pool_new(),
        .lines = pool_new(),
        .pictures = pool_new(),
        .looks = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
        .json = g_string_new(NULL),
    };

    for (guint i = 0; i < LAYOUTS; i++)
        encoder.layouts[i] = (Layout){
            .size = sizes[i / THEMES],
            .theme = {.dark = i % THEMES == 1},
            .sprites = g_hash_table_new_full(NULL, NULL, NULL, g_free),
            .order = g_array_new(FALSE, FALSE, sizeof(int)),
        };
    return encoder;
}

static void encoder_clear(Encoder *encoder)
{
    pool_clear(&encoder->texts);
    pool_clear(&encoder->lines);
    pool_clear(&encoder->pictures);
    g_hash_table_unref(encoder->looks);
    g_string_free(encoder->json, TRUE);
    for (guint i = 0; i < LAYOUTS; i++) {
        g_hash_table_unref(encoder->layouts[i].sprites);
        g_array_unref(encoder->layouts[i].order);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Encoder, encoder_clear)

static void add_layouts(Encoder *encoder)
{
    g_string_append(encoder->json, "\"layouts\":[");
    for (const Layout *layout = encoder->layouts; layout < encoder->layouts + LAYOUTS; layout++) {
        separate(encoder->json);
        g_string_append_printf(encoder->json, "{\"width\":%d,\"height\":%d,\"dark\":%s}",
                               layout->size.width, layout->size.height,
                               layout->theme.dark ? "true" : "false");
    }
    g_string_append_c(encoder->json, ']');
}

static void add_frame(Encoder *encoder, const RhExportSource *source, const RhState *state)
{
    GString *json = encoder->json;

    g_string_append(json, "{\"panel\":");
    add_panel(encoder, source, state);
    g_string_append(json, ",\"boards\":[");
    for (guint i = 0; i < LAYOUTS; i++)
        add_change(encoder, &encoder->layouts[i], source, state);
    g_string_append_c(json, ']');
    pool_write_new(&encoder->texts, "texts", json);
    pool_write_new(&encoder->lines, "lines", json);
    pool_write_new(&encoder->pictures, "pictures", json);
    g_string_append_c(json, '}');
}

gboolean rh_write_frames(const RhExportSource *source, RhWriter *writer)
{
    const guint length = source->events->len;
    g_autoptr(RhState) state = rh_setup_blank(source->setup);
    g_auto(Encoder) encoder = encoder_new();
    RhPacker packer = rh_packer_begin(writer);
    guint position = 0;

    g_string_append_c(encoder.json, '{');
    add_layouts(&encoder);
    g_string_append(encoder.json, ",\"frames\":[");
    for (; position <= length && !writer->error &&
           rh_export_source_advance(source, position / (length + 1.0));
         position++) {
        if (position > 0)
            source->game->fold(state, rh_events_get(source->events, position - 1));
        add_frame(&encoder, source, state);
        g_string_append(encoder.json, position < length ? "," : "]}");
        rh_packer_add(&packer, encoder.json->str);
        g_string_truncate(encoder.json, 0);
    }
    rh_packer_end(&packer);
    return position > length;
}
