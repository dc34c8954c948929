#include "games/spellgrid/levels/content.h"

#include "data/spellgrid/spellgrid-resources.h"
#include "engine/language.h"
#include "games/spellgrid/actions.h"
#include "games/spellgrid/data-file.h"
#include "games/spellgrid/levels/course.h"
#include "games/spellgrid/levels/level.h"
#include "games/spellgrid/seams/turn.h"

#include <stdlib.h>

#define DATA "/roundhouse/spellgrid/"

/* ---- The files in data/spellgrid ---- */

/* NULL if there is no such file. */
static JsonNode *read_shipped(const char *folder, const char *name, const char *suffix)
{
    g_autofree char *path = g_strconcat(DATA, folder, name, suffix, NULL);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(rh_sg_data_get_resource(), path, 0, NULL);

    return bytes ? rh_json_parse(g_bytes_get_data(bytes, NULL), -1, NULL) : NULL;
}

static JsonNode *read_shipped_level(const char *id)
{
    g_autofree char *name = g_ascii_strdown(id, -1);
    int number = 0;

    if (!g_str_has_prefix(name, RH_SG_DAILY_PREFIX) ||
        !rh_text_to_int(name + strlen(RH_SG_DAILY_PREFIX), 1, RH_SG_DAILIES, &number))
        return read_shipped("levels/", name, ".json");

    g_autoptr(JsonNode) dailies = read_shipped("", "dailies", ".json");

    return json_array_dup_element(json_node_get_array(dailies), (guint)number - 1);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Content but for its level. */
typedef struct {
    JsonNode *parts[3];
    gboolean changed; /* from the shipped one */
} Kit;

static const char *const kit_keys[] = {"words", "seams", "cards"};

static Kit read_shipped_kit(void)
{
    g_auto(GStrv) names =
        g_resource_enumerate_children(rh_sg_data_get_resource(), DATA "cards", 0, NULL);
    g_autoptr(JsonArray) cards = json_array_new();

    qsort(names, g_strv_length(names), sizeof *names, compare_names);
    for (char **name = names; *name; name++)
        json_array_add_element(cards, read_shipped("cards/", *name, ""));
    return (Kit){{read_shipped("", "words", ".json"), read_shipped("", "seams", ".json"),
                  json_node_init_array(json_node_alloc(), cards)}};
}

static void clear_kit(Kit *kit)
{
    for (gsize i = 0; i < G_N_ELEMENTS(kit_keys); i++)
        json_node_unref(kit->parts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Kit, clear_kit)

static void change_kit(Kit *kit, JsonObject *file)
{
    for (gsize i = 0; i < G_N_ELEMENTS(kit_keys); i++) {
        JsonNode *own = json_object_get_member(file, kit_keys[i]);

        if (own && !json_node_equal(own, kit->parts[i])) {
            json_node_unref(kit->parts[i]);
            kit->parts[i] = json_node_copy(own);
            kit->changed = TRUE;
        }
    }
}

/* Takes the level, and shares the kit's parts. */
static JsonNode *make_content(const Kit *kit, JsonNode *level)
{
    g_autoptr(JsonObject) content = json_object_new();

    json_object_set_member(content, "level", level);
    for (gsize i = 0; i < G_N_ELEMENTS(kit_keys); i++)
        json_object_set_member(content, kit_keys[i], json_node_copy(kit->parts[i]));
    return json_node_init_object(json_node_alloc(), content);
}

/* ---- Files of levels ---- */

static gboolean is_keke(JsonNode *level)
{
    return JSON_NODE_HOLDS_OBJECT(level) &&
           json_object_has_member(json_node_get_object(level), "ascii");
}

/* One level, a list of them, or an object with "levels" or "level". That may have words, seams and
 * cards of its own, which take the place of the kit's. */
static JsonArray *list_levels(const char *text, Kit *kit, GError **error)
{
    g_autoptr(JsonNode) root = rh_json_parse(text, -1, error);
    g_autoptr(JsonArray) levels = NULL;

    if (!root)
        return NULL;

    JsonObject *object = JSON_NODE_HOLDS_OBJECT(root) ? json_node_get_object(root) : NULL;
    JsonNode *single = object ? json_object_get_member(object, "level") : NULL;

    if (!object) {
        levels = json_node_dup_array(root);
    } else if (json_object_has_member(object, "levels")) {
        levels = rh_sg_read_list(object, "levels", error);
        change_kit(kit, object);
        /* The Keke format allows any other keys. */
        if (levels && json_array_get_length(levels) > 0 &&
            !is_keke(json_array_get_element(levels, 0)) &&
            !rh_sg_read_object(root, RH_SG_KEYS("levels", "words", "seams", "cards"), error))
            return NULL;
    } else {
        levels = json_array_new();
        if (single && JSON_NODE_HOLDS_OBJECT(single))
            change_kit(kit, object);
        else
            single = root;
        json_array_add_element(levels, json_node_ref(single));
    }
    if (!levels || json_array_get_length(levels) > 0)
        return g_steal_pointer(&levels);
    rh_fail(error, RH_ERROR_INVALID, _("It holds no level."));
    return NULL;
}

/* A level without an id goes by its place in the file. */
static char *id_of(JsonArray *levels, guint index)
{
    JsonNode *node = json_array_get_element(levels, index);
    JsonNode *id = JSON_NODE_HOLDS_OBJECT(node)
                       ? json_object_get_member(json_node_get_object(node), "id")
                       : NULL;
    const char *text = rh_json_node_to_text(id);
    gint64 number = index + 1;

    if (text && text[0])
        return g_strdup(text);
    if (id && !text && !rh_json_node_to_int(id, G_MININT64, G_MAXINT64, &number) &&
        JSON_NODE_HOLDS_VALUE(id))
        return rh_json_to_string(id);
    return g_strdup_printf("%" G_GINT64_FORMAT, number);
}

static void blame_level(GError **error, const char *id)
{
    g_prefix_error(error, _("Level “%s”: "), id);
}

static JsonNode *to_native(const Kit *kit, JsonNode *node, const char *id, GError **error)
{
    if (!JSON_NODE_HOLDS_OBJECT(node)) {
        rh_fail(error, RH_ERROR_INVALID, _("An object in braces is needed here."));
        return NULL;
    }

    g_autoptr(JsonObject) level = is_keke(node)
                                      ? rh_sg_keke_import(json_node_get_object(node), error)
                                      : json_node_dup_object(node);
    g_autoptr(JsonNode) shipped = read_shipped_level(id);

    if (!level)
        return NULL;

    /* Progress is kept by id, so a changed copy of one of our levels must not pass for it. */
    g_autofree char *own_id = g_strconcat(
        id, shipped && (kit->changed || !json_node_equal(shipped, node)) ? "-edited" : "", NULL);

    json_object_set_string_member(level, "id", own_id);
    return json_node_init_object(json_node_alloc(), level);
}

/* Loading checks the rest. */
static JsonNode *import_level(const Kit *kit, JsonNode *node, const char *id, GError **error)
{
    JsonNode *level = to_native(kit, node, id, error);

    if (level)
        return make_content(kit, level);
    blame_level(error, id);
    return NULL;
}

static JsonNode *pick_level(const Kit *kit, JsonArray *levels, const char *wanted, GError **error)
{
    enum { EXAMPLES = 5 };
    g_autoptr(GString) known = g_string_new(NULL);

    for (guint i = 0; i < json_array_get_length(levels); i++) {
        g_autofree char *id = id_of(levels, i);

        if (!wanted || g_ascii_strcasecmp(id, wanted) == 0)
            return import_level(kit, json_array_get_element(levels, i), id, error);
        if (i <= EXAMPLES)
            rh_text_append_item(known, i < EXAMPLES ? id : "…");
    }
    rh_fail(error, RH_ERROR_USAGE, _("It has no level “%1$s”. Its levels are: %2$s"), wanted,
            known->str);
    return NULL;
}

JsonNode *rh_sg_read_content(const RhGame *game, const char *text, const RhOptions *options,
                             GError **error)
{
    g_auto(Kit) kit = read_shipped_kit();
    const char *wanted = rh_options_level(options);

    if (text) {
        g_autoptr(JsonArray) levels = list_levels(text, &kit, error);

        return levels ? pick_level(&kit, levels, wanted, error) : NULL;
    }

    JsonNode *level = read_shipped_level(wanted ? wanted : RH_SG_FIRST_LEVEL);

    if (level)
        return make_content(&kit, level);
    rh_fail(error, RH_ERROR_USAGE, _("There is no level “%s”. The command “games” lists them."),
            wanted);
    return NULL;
}

void rh_sg_read_problems(const RhGame *game, const char *text, GArray *problems)
{
    g_autoptr(GError) unreadable = NULL;
    g_auto(Kit) kit = read_shipped_kit();
    g_autoptr(JsonArray) levels = list_levels(text, &kit, &unreadable);

    if (!levels)
        g_array_append_vals(problems,
                            &(RhProblem){g_strdup("1"), NULL, g_strdup(unreadable->message)}, 1);
    for (guint i = 0; levels && i < json_array_get_length(levels); i++) {
        g_autoptr(GError) error = NULL;
        RhProblem problem = {.id = id_of(levels, i)};

        problem.content = import_level(&kit, json_array_get_element(levels, i), problem.id, &error);
        problem.fault = error ? g_strdup(error->message) : NULL;
        g_array_append_val(problems, problem);
    }
}

/* ---- Loading ---- */

static int find_word(const void *lexicon, const char *name, gboolean thing)
{
    const int word = rh_sg_lexicon_find(lexicon, name);

    return thing && word >= RH_SG_MAX_THINGS ? -1 : word;
}

static gboolean read_parts(RhSgRules *rules, JsonObject *content, GError **error)
{
    if (!rh_sg_lexicon_read(&rules->lexicon, json_object_get_member(content, "words"), error))
        return rh_sg_blame(error, "words.json");
    if (!rh_sg_seams_read(&rules->seams, &rules->lexicon, json_object_get_member(content, "seams"),
                          error))
        return rh_sg_blame(error, "seams.json");
    if (!rh_sg_deck_read(&rules->deck, rh_json_get_array(content, "cards", error), find_word,
                         &rules->lexicon, error))
        return rh_sg_blame(error, "cards");
    return rh_sg_level_read(rules, json_object_get_member(content, "level"), error);
}

/* A line that was recorded under another engine's rules may not win under ours. */
static int find_par(const RhSgRules *rules)
{
    enum { LONGEST = 2000 };
    const RhActions *solution = &rules->level.solution;
    g_autofree RhSgState *state = g_new0(RhSgState, 1);

    rh_sg_blank((const RhRules *)rules, (RhState *)state);
    rh_sg_begin(state, NULL);
    for (guint i = 0; i < MIN(solution->len, LONGEST) &&
                      rh_sg_check((RhState *)state, &solution->items[i], NULL);
         i++)
        rh_sg_take_turn(state, &solution->items[i], NULL);
    return state->won ? state->grid.turn : 0;
}

static RhSgRules *load(JsonNode *content, GError **error)
{
    JsonObject *parts =
        rh_sg_read_object(content, RH_SG_KEYS("level", "words", "seams", "cards"), error);
    RhSgRules *rules = g_new0(RhSgRules, 1);

    if (!parts || !read_parts(rules, parts, error)) {
        rh_sg_unload((RhRules *)rules);
        return NULL;
    }
    rh_sg_rules_finish(rules);
    rules->level.par = find_par(rules);
    return rules;
}

/* NULL if the content is too damaged to name its level. */
static const char *id_in(JsonNode *content)
{
    JsonNode *node = content;

    for (const char *const *key = RH_SG_KEYS("level", "id"); node && *key; key++)
        node = JSON_NODE_HOLDS_OBJECT(node)
                   ? json_object_get_member(json_node_get_object(node), *key)
                   : NULL;
    return rh_json_node_to_text(node);
}

RhRules *rh_sg_load(const RhGame *game, JsonNode *content, RhOptions *options, GError **error)
{
    RhSgRules *rules = load(content, error);

    if (rules)
        rh_options_set(options, RH_OPTION_LEVEL, rules->level.id, NULL);
    else if (id_in(content))
        blame_level(error, id_in(content));
    return (RhRules *)rules;
}

void rh_sg_unload(RhRules *rules)
{
    g_clear_pointer(&((RhSgRules *)rules)->level.pieces, g_array_unref);
    rh_actions_clear(&((RhSgRules *)rules)->level.solution);
    g_free(rules);
}
