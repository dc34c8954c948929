#include "export/reel.h"

#include <math.h>

typedef struct {
    int width;
    int height;
} Size;

/* For a desktop and for a phone. */
static const Size sizes[] = {{1000, 640}, {520, 620}};

enum { THEMES = 2, REELS = THEMES * G_N_ELEMENTS(sizes), SPRITE_FIELDS = 10, NONE = -1 };

/* Strings, each kept once. */
typedef struct {
    GHashTable *indexes;
    JsonArray *list;
} Pool;

typedef struct {
    Size size;
    RhTheme theme;
    GHashTable *sprites; /* from an id to its fields as last written */
    GArray *order;       /* the ids in the last frame */
    GString *frames;
} Reel;

typedef struct {
    Pool texts;
    Pool lines;
    Pool pictures;
    GHashTable *looks; /* from a sprite's look and margin to its picture */
    GString *panels;
    Reel reels[REELS];
} Film;

static Pool pool_new(void)
{
    return (Pool){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), json_array_new()};
}

static void pool_clear(Pool *pool)
{
    g_hash_table_unref(pool->indexes);
    json_array_unref(pool->list);
}

static int pool_add(Pool *pool, const char *text)
{
    gpointer index = NULL;

    if (g_hash_table_lookup_extended(pool->indexes, text, NULL, &index))
        return GPOINTER_TO_INT(index);

    const int added = (int)json_array_get_length(pool->list);

    g_hash_table_insert(pool->indexes, g_strdup(text), GINT_TO_POINTER(added));
    json_array_add_string_element(pool->list, text);
    return added;
}

static void pool_write(const Pool *pool, GString *json)
{
    g_autoptr(JsonNode) node = json_node_init_array(json_node_alloc(), pool->list);
    g_autofree char *text = json_to_string(node, FALSE);

    /* json-glib 1.6 leaves this one control character bare. */
    g_string_append(json, g_strdelimit(text, "\x1f", ' '));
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
static int add_picture(Film *film, char *svg)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    char *rest = NULL;

    for (char *line = strtok_r(svg, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        add_numbers(lines, &(int){pool_add(&film->lines, line)}, 1);
    return pool_add(&film->pictures, lines->str);
}

static int picture_of(Film *film, const RhSprite *sprite, const RhTheme *theme, int margin)
{
    const guint64 key = sprite->look + (guint64)margin;
    gpointer index = NULL;

    if (!sprite->draw || sprite->box.width <= 0 || sprite->box.height <= 0)
        return NONE;
    if (g_hash_table_lookup_extended(film->looks, &key, NULL, &index))
        return GPOINTER_TO_INT(index);

    g_autofree char *svg = rh_sprite_to_svg(sprite, theme, margin);
    const int added = add_picture(film, svg);

    g_hash_table_insert(film->looks, g_memdup2(&key, sizeof key), GINT_TO_POINTER(added));
    return added;
}

/* Writes a sprite if it has changed, and returns its id. */
static int add_sprite(Film *film, Reel *reel, const RhSprite *sprite)
{
    const int margin = (int)ceil(sprite->bleed);
    const int id = pool_add(&film->texts, sprite->id);
    const int picture = picture_of(film, sprite, &reel->theme, margin);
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
        sprite->label ? pool_add(&film->texts, label) : NONE,
    };
    const int *old = g_hash_table_lookup(reel->sprites, GINT_TO_POINTER(id));

    if (!old || memcmp(old, fields, sizeof fields) != 0) {
        add_list(reel->frames, fields, SPRITE_FIELDS);
        g_hash_table_insert(reel->sprites, GINT_TO_POINTER(id), g_memdup2(fields, sizeof fields));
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

static void add_frame(Film *film, Reel *reel, const RhStory *story, const RhState *state)
{
    g_autoptr(RhScene) scene =
        rh_story_compose(story, state, reel->size.width, reel->size.height, reel->theme);
    g_autoptr(GArray) old = reel->order;

    reel->order = g_array_new(FALSE, FALSE, sizeof(int));
    separate(reel->frames);
    g_string_append(reel->frames, "[[");
    for (guint i = 0; i < scene->sprites->len; i++) {
        const int id = add_sprite(film, reel, scene->sprites->pdata[i]);

        g_array_append_val(reel->order, id);
    }
    g_string_append_c(reel->frames, ']');
    add_splice(reel->frames, old, reel->order);
    g_string_append_c(reel->frames, ']');
}

static void add_panel(Film *film, const RhStory *story, const RhState *state)
{
    const RhGame *game = story->game;
    g_autoptr(RhState) view = rh_game_view(game, state, story->request.viewer);
    g_autoptr(GArray) blocked = rh_remarks_new();
    g_autofree char *moment = rh_game_moment(game, view);
    const RhOutcome outcome = rh_game_outcome(game, view);

    game->wording->blocked(view, &story->audience, blocked);
    separate(film->panels);
    g_string_append_printf(film->panels, "[%d", pool_add(&film->texts, moment));
    add_list(film->panels, outcome.scores, (guint)outcome.seats);
    g_string_append(film->panels, ",[");
    for (guint i = 0; i < blocked->len; i++) {
        const RhRemark *remark = &g_array_index(blocked, RhRemark, i);
        const int title = pool_add(&film->texts, remark->title);
        const int fields[] = {(int)remark->tone, title, pool_add(&film->texts, remark->detail)};

        add_list(film->panels, fields, G_N_ELEMENTS(fields));
    }
    g_string_append(film->panels, "]]");
}

static void film_init(Film *film)
{
    film->texts = pool_new();
    film->lines = pool_new();
    film->pictures = pool_new();
    film->looks = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    film->panels = g_string_new(NULL);
    for (guint i = 0; i < REELS; i++)
        film->reels[i] = (Reel){
            .size = sizes[i / THEMES],
            .theme = {.dark = i % THEMES == 1},
            .sprites = g_hash_table_new_full(NULL, NULL, NULL, g_free),
            .order = g_array_new(FALSE, FALSE, sizeof(int)),
            .frames = g_string_new(NULL),
        };
}

static void film_clear(Film *film)
{
    pool_clear(&film->texts);
    pool_clear(&film->lines);
    pool_clear(&film->pictures);
    g_hash_table_unref(film->looks);
    g_string_free(film->panels, TRUE);
    for (guint i = 0; i < REELS; i++) {
        g_hash_table_unref(film->reels[i].sprites);
        g_array_unref(film->reels[i].order);
        g_string_free(film->reels[i].frames, TRUE);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Film, film_clear)

static GString *film_to_json(const Film *film)
{
    GString *json = g_string_new("{\"texts\":");

    pool_write(&film->texts, json);
    g_string_append(json, ",\"lines\":");
    pool_write(&film->lines, json);
    g_string_append(json, ",\"pictures\":");
    pool_write(&film->pictures, json);
    g_string_append_printf(json, ",\"panels\":[%s],\"reels\":[", film->panels->str);
    for (const Reel *reel = film->reels; reel < film->reels + REELS; reel++) {
        separate(json);
        g_string_append_printf(json, "{\"width\":%d,\"height\":%d,\"dark\":%s,\"frames\":[%s]}",
                               reel->size.width, reel->size.height,
                               reel->theme.dark ? "true" : "false", reel->frames->str);
    }
    return g_string_append(json, "]}");
}

GString *rh_story_to_reels(const RhStory *story, double from)
{
    g_autoptr(RhState) state = rh_setup_blank(story->setup);
    g_auto(Film) film;

    film_init(&film);
    for (guint position = 0; position <= story->events->len; position++) {
        if (!rh_story_advance(story, rh_mix(from, 1, position / (story->events->len + 1.0))))
            return NULL;
        if (position > 0)
            story->game->fold(state, rh_events_get(story->events, position - 1));
        add_panel(&film, story, state);
        for (guint i = 0; i < REELS; i++)
            add_frame(&film, &film.reels[i], story, state);
    }
    return film_to_json(&film);
}
