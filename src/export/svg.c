#include "export/svg.h"

#include <cairo-svg.h>
#include <math.h>

typedef struct {
    GString *out;
    GHashTable *names; /* from an id of cairo's to the number that stands for it */
    GHashTable *clips; /* from what a clip holds to the number of the first such */
    guint name_count;
    const char *body; /* where the definitions end */
} Shrinker;

cairo_t *rh_svg_begin(cairo_write_func_t write, void *file, double width, double height)
{
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(write, file, width, height);
    cairo_t *cr = cairo_create(surface);

    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return cr;
}

gboolean rh_svg_end(cairo_t *cr)
{
    cairo_surface_t *surface = cairo_get_target(cr);

    cairo_destroy(cr);
    cairo_surface_finish(surface);

    const cairo_status_t status = cairo_surface_status(surface);

    cairo_surface_destroy(surface);
    return status == CAIRO_STATUS_SUCCESS;
}

/* ---- Paths ---- */

/* `value` is in parts of 1/`unit`. */
static void add_decimal(GString *out, long value, long unit)
{
    char digits[32];
    char *start = digits + sizeof digits;
    long rest = labs(value);

    for (; unit > 1 && rest % 10 == 0; unit /= 10)
        rest /= 10;
    do {
        *--start = (char)('0' + rest % 10);
        rest /= 10;
        if (unit == 10)
            *--start = '.';
        unit /= 10;
    } while (rest > 0 || unit > 1);
    if (value < 0)
        *--start = '-';
    else if (!g_ascii_isalpha(out->str[out->len - 1]))
        *--start = ' ';
    g_string_append_len(out, start, digits + sizeof digits - start);
}

/* A tenth of a pixel does, but for glyphs and whatever else is defined for use at any size. A
 * stroke's path is written before its transformation, which may enlarge it. */
static long unit_of_path(const char *end, gboolean defined)
{
    static const char matrix[] = "\" transform=\"matrix(";
    double scale = 1;

    if (g_str_has_prefix(end, matrix)) {
        char *rest = NULL;
        const double across = g_ascii_strtod(end + strlen(matrix), &rest);

        scale = hypot(across, g_ascii_strtod(rest + 1, NULL));
    }
    return scale > 3 ? 10000 : scale > 1.01 || defined ? 100 : 10;
}

/* Makes cairo's absolute M, L, C and Z relative, so that a shape reads the same wherever it is. */
static const char *add_path(GString *out, const char *text, gboolean defined)
{
    const char *end = strchr(text, '"');
    const long unit = unit_of_path(end, defined);
    long at[2] = {0}, start[2] = {0};
    gsize drawn = out->len;

    for (text += strspn(text, " "); text < end; text += strspn(text, " ")) {
        const char verb = g_ascii_tolower(*text++);
        const int count = verb == 'c' ? 6 : verb == 'z' ? 0 : 2;
        long to[2] = {start[0], start[1]};

        g_string_append_c(out, verb);
        for (int i = 0; i < count; i++) {
            to[i % 2] = lround(g_ascii_strtod(text, (char **)&text) * (double)unit);
            add_decimal(out, to[i % 2] - at[i % 2], unit);
        }
        memcpy(at, to, sizeof at);
        if (verb == 'm')
            memcpy(start, to, sizeof start);
        else
            drawn = out->len;
    }
    g_string_truncate(out, drawn);
    return end;
}

/* ---- The rest ---- */

static const char *add_colour(GString *out, const char *text)
{
    g_string_append_c(out, '#');
    for (int channel = 0; channel < 3; channel++) {
        const long value = lround(2.55 * g_ascii_strtod(text, (char **)&text));

        g_string_append_c(out, "0123456789abcdef"[(value >> 4) & 15]);
        g_string_append_c(out, "0123456789abcdef"[value & 15]);
        text += strspn(text, "%,)");
    }
    return text;
}

/* cairo numbers some things across the whole process, which would make equal pictures differ. */
static const char *add_name(Shrinker *self, const char *text)
{
    const gsize length = strcspn(text, "\")");
    g_autofree char *name = g_strndup(text, length);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(self->names, name));

    if (number == 0) {
        number = ++self->name_count;
        g_hash_table_insert(self->names, g_steal_pointer(&name), GUINT_TO_POINTER(number));
    }
    g_string_append_c(self->out, 'i');
    add_decimal(self->out, number, 1);
    return text + length;
}

/* cairo repeats a clip for each shape in it. Returns where a repeat ends, or else NULL. */
static const char *skip_repeated_clip(Shrinker *self, const char *name)
{
    static const char closing[] = "</clipPath>\n";
    const char *body = strchr(name, '"');
    const char *end = strstr(body, closing);
    g_autofree char *content = end ? g_strndup(body, end - body) : NULL;
    gpointer first = content ? g_hash_table_lookup(self->clips, content) : NULL;

    if (first) {
        g_hash_table_insert(self->names, g_strndup(name, body - name), first);
        return end + strlen(closing);
    }
    if (content)
        g_hash_table_insert(self->clips, g_steal_pointer(&content),
                            GUINT_TO_POINTER(self->name_count + 1));
    return NULL;
}

/* What follows `start`, or NULL if the text starts otherwise. */
static inline const char *after(const char *text, const char *start)
{
    return *text == *start && strncmp(text, start, strlen(start)) == 0 ? text + strlen(start)
                                                                       : NULL;
}

static const char *skip_default(const char *text)
{
    static const char *const defaults[] = {
        " stroke:none;",          "stroke:none;",           "fill-rule:nonzero;",
        "fill-opacity:1;",        "stroke-opacity:1;",      "stop-opacity:1;",
        "stroke-linecap:butt;",   "stroke-linejoin:miter;", " clip-rule=\"nonzero\"",
        " fill-rule=\"nonzero\"", " fill-opacity=\"1\"",    " stroke-opacity=\"1\"",
    };
    const char *rest = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(defaults) && !rest; i++)
        rest = after(text, defaults[i]);
    return rest;
}

/* Deals with whatever starts here, and returns what follows it. */
static const char *shrink_next(Shrinker *self, const char *text)
{
    const char *rest = NULL;

    if ((rest = after(text, " d=\""))) {
        g_string_append_len(self->out, text, rest - text);
        return add_path(self->out, rest, rest < self->body);
    }
    if ((rest = after(text, " id=\"")) || (rest = after(text, "#"))) {
        g_string_append_len(self->out, text, rest - text);
        return add_name(self, rest);
    }
    if ((rest = after(text, "rgb(")))
        return add_colour(self->out, rest);
    if ((rest = after(text, "<clipPath id=\"")) && (rest = skip_repeated_clip(self, rest)))
        return rest;
    if ((rest = skip_default(text)))
        return rest;
    /* Up to wherever one of those could start. */
    rest = text + 1 + strcspn(text + 1, after(text, "base64,") ? "\"" : " #<bfrs");
    g_string_append_len(self->out, text, rest - text);
    return rest;
}

static char *shrink(const char *file)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) clips = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const char *body = strstr(file, "</defs>");
    Shrinker shrinker = {g_string_new(NULL), names, clips, .body = body ? body : file};

    for (const char *text = strstr(file, "<svg"); text && *text;)
        text = shrink_next(&shrinker, text);
    return g_string_free(shrinker.out, FALSE);
}

static cairo_status_t append_cb(void *file, const unsigned char *data, unsigned int length)
{
    g_string_append_len(file, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

int rh_sprite_margin(const RhSprite *sprite)
{
    return (int)ceil(sprite->bleed);
}

char *rh_sprite_to_svg(const RhSprite *sprite, const RhTheme *theme)
{
    const int margin = rh_sprite_margin(sprite);
    g_autoptr(GString) file = g_string_new(NULL);
    cairo_t *cr = rh_svg_begin(append_cb, file, ceil(sprite->box.width) + 2 * margin,
                               ceil(sprite->box.height) + 2 * margin);

    cairo_translate(cr, margin, margin);
    rh_sprite_paint(sprite, theme, cr);
    rh_svg_end(cr);
    return shrink(file->str);
}
