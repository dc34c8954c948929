#include "server/tables/catalogue.h"

#include "engine/json.h"
#include "engine/language.h"
#include "games/registry.h"

static void set_words(JsonObject *object, const char *key, const char *words)
{
    json_object_set_string_member(object, key, words && *words ? _(words) : words);
}

static JsonObject *describe_option(const RhOption *option)
{
    static const char *const kinds[] = {"number", "choice", "text"};
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "key", option->key);
    set_words(object, "label", option->label);
    set_words(object, "help", option->help);
    json_object_set_string_member(object, "kind", kinds[option->kind]);
    json_object_set_boolean_member(object, "needs_company", option->needs_company);
    if (option->kind == RH_OPTION_NUMBER) {
        json_object_set_int_member(object, "min", option->min);
        json_object_set_int_member(object, "max", option->max);
    } else if (option->kind == RH_OPTION_CHOICE) {
        JsonArray *words = json_array_new();
        JsonArray *labels = json_array_new();

        for (const RhChoice *choice = option->choices; choice->word; choice++) {
            json_array_add_string_element(words, choice->word);
            json_array_add_string_element(labels, choice->label ? _(choice->label) : choice->word);
        }
        json_object_set_array_member(object, "choices", words);
        json_object_set_array_member(object, "choice_labels", labels);
    }
    return object;
}

static void add_options(const RhGame *game, JsonObject *object)
{
    RhOptions usual = rh_options_default(game->options);
    const int seats = rh_options_find(&usual, RH_OPTION_SEATS);
    g_auto(GStrv) first = g_strsplit(game->first_options ? game->first_options : "", " ", -1);
    JsonArray *options = json_array_new();

    for (const RhOption *option = game->options; option->key; option++)
        json_array_add_object_element(options, describe_option(option));
    json_object_set_int_member(object, "min_seats", seats < 0 ? 1 : game->options[seats].min);
    json_object_set_int_member(object, "max_seats", seats < 0 ? 1 : game->options[seats].max);
    json_object_set_array_member(object, "options", options);
    json_object_set_object_member(object, "defaults", rh_options_to_json(&usual));
    for (char **word = first; *word; word++)
        rh_options_assign(&usual, *word, NULL);
    json_object_set_object_member(object, "first_options", rh_options_to_json(&usual));
}

static void add_bots(const RhGame *game, JsonObject *object)
{
    JsonArray *names = json_array_new();
    JsonArray *by_seat = json_array_new();
    JsonObject *labels = json_object_new();

    for (const RhBot *const *bot = game->bots; *bot; bot++) {
        json_array_add_string_element(names, (*bot)->name);
        set_words(labels, (*bot)->name, (*bot)->label);
    }
    for (int seat = 0; seat < RH_MAX_SEATS && game->wording->bot_names[seat]; seat++)
        json_array_add_string_element(by_seat, game->wording->bot_names[seat]);
    json_object_set_array_member(object, "bots", names);
    json_object_set_array_member(object, "bot_names", by_seat);
    json_object_set_object_member(object, "bot_labels", labels);
}

static JsonObject *describe_entry(const char *id, const char *title, const char *summary)
{
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "id", id);
    set_words(object, "title", title);
    set_words(object, "summary", summary);
    return object;
}

static void add_levels(const RhGame *game, JsonObject *object)
{
    JsonArray *courses = json_array_new();
    JsonArray *ids = json_array_new();

    for (const RhCourse *course = rh_game_courses(game); course->id; course++) {
        JsonObject *described = describe_entry(course->id, course->title, course->summary);
        JsonArray *levels = json_array_new();

        for (const RhLevel *level = course->levels; level->id; level++) {
            JsonObject *entry = describe_entry(level->id, level->title, level->summary);

            set_words(entry, "chapter", level->chapter ? level->chapter->title : NULL);
            json_array_add_object_element(levels, entry);
            json_array_add_string_element(ids, level->id);
        }
        json_object_set_array_member(described, "levels", levels);
        json_array_add_object_element(courses, described);
    }
    json_object_set_boolean_member(object, "needs_level", !rh_levels_allow_free_play(game->levels));
    json_object_set_array_member(object, "levels", ids);
    json_object_set_array_member(object, "courses", courses);
}

static JsonObject *describe_game(const RhGame *game)
{
    const RhListing listing = rh_game_listing(game);
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "id", game->id);
    set_words(object, "name", game->name);
    set_words(object, "tagline", game->tagline);
    set_words(object, "group", listing.group);
    json_object_set_boolean_member(object, "popular", listing.popular);
    set_words(object, "length", listing.length);
    set_words(object, "luck", listing.luck);
    set_words(object, "skill", listing.skill);
    add_options(game, object);
    add_bots(game, object);
    add_levels(game, object);
    return object;
}

GBytes *rh_catalogue_write(void)
{
    g_autoptr(JsonArray) games = json_array_new();
    g_autoptr(JsonNode) root = json_node_init_array(json_node_alloc(), games);

    for (const RhGame *const *game = rh_games(); *game; game++)
        json_array_add_object_element(games, describe_game(*game));

    char *text = rh_json_to_string(root);

    return g_bytes_new_take(text, strlen(text));
}
