#include "games/spellgrid/view-json.h"

#include "engine/json-key.h"
#include "games/spellgrid/seams/state.h"

/* Far more than a log can hold, and too few for the rest of a game to overflow. */
enum { MAX_COUNT = G_MAXINT32 / 2 };

enum { PHASE_BLANK, PHASE_PLAYING, PHASE_WON };

static const char *const phase_words[] = {"blank", "playing", "won", NULL};

/* By an object's kind, in steps of RH_SG_A_MINION. */
static const char *const kind_words[] = {"thing", "minion", "text", NULL};

static JsonObject *object_to_json(const RhSgState *state, const RhSgObject *object)
{
    const RhSgMinion *minion = rh_sg_field_find(&state->field, object->id);
    JsonObject *json = json_object_new();

    json_object_set_int_member(json, "id", object->id);
    json_object_set_string_member(json, "kind", kind_words[object->kind / RH_SG_A_MINION]);
    json_object_set_string_member(json, "word", state->rules->lexicon.names[rh_sg_word_of(object)]);
    json_object_set_int_member(json, "x", object->x);
    json_object_set_int_member(json, "y", object->y);
    json_object_set_string_member(json, "facing", rh_sg_way_names[object->facing]);
    if (minion) {
        json_object_set_string_member(json, "card", state->rules->deck.cards[minion->card].id);
        json_object_set_string_member(json, "side", rh_sg_side_names[minion->side]);
        json_object_set_int_member(json, "attack", minion->attack);
        json_object_set_int_member(json, "health", minion->health);
        json_object_set_boolean_member(json, "marked", minion->marked);
        json_object_set_boolean_member(json, "dead", minion->dead);
    }
    return json;
}

static JsonNode *rule_to_json(const RhSgState *state, int rule)
{
    if (rule == RH_SG_NO_RULE)
        return json_node_new(JSON_NODE_NULL);

    g_autoptr(GString) sentence = g_string_new(NULL);

    rh_sg_rule_format(&state->rules->lexicon, (RhSgRule)rule, sentence);
    return json_node_init_string(json_node_alloc(), sentence->str);
}

static JsonObject *paces_to_json(const RhSgState *state)
{
    JsonObject *paces = json_object_new();

    for (int trigger = 0; trigger < RH_SG_TRIGGERS; trigger++) {
        JsonObject *sides = json_object_new();

        for (int side = 0; side < RH_SG_SIDES; side++) {
            const RhSgPace *pace = &state->field.paces[trigger][side];
            JsonObject *json = json_object_new();

            json_object_set_int_member(json, "runs", pace->runs);
            json_object_set_int_member(json, "by", pace->by);
            json_object_set_member(json, "rule", rule_to_json(state, pace->rule));
            json_object_set_object_member(sides, rh_sg_side_names[side], json);
        }
        json_object_set_object_member(paces, rh_sg_trigger_names[trigger], sides);
    }
    return paces;
}

/* The place in the ring of a rule among those that it still holds, counted from the oldest. */
static int birth_place(const RhSgGrid *grid, int index)
{
    return (MAX(grid->rules_formed - RH_SG_BIRTHS, 0) + index) % RH_SG_BIRTHS;
}

/* How the game came to this position. */
static void write_past(JsonObject *json, const RhSgState *state)
{
    const RhSgGrid *grid = &state->grid;
    JsonArray *births = json_array_new();

    for (int i = 0; i < MIN(grid->rules_formed, RH_SG_BIRTHS); i++) {
        JsonObject *birth = json_object_new();

        json_object_set_member(birth, "rule",
                               rule_to_json(state, grid->births[birth_place(grid, i)].rule));
        json_object_set_int_member(birth, "turn", grid->births[birth_place(grid, i)].turn);
        json_array_add_object_element(births, birth);
    }
    json_object_set_int_member(json, "next_id", grid->next_id);
    json_object_set_int_member(json, "pushes", grid->pushes);
    json_object_set_int_member(json, "rules_formed", grid->rules_formed);
    json_object_set_array_member(json, "latest_rules", births);
    json_object_set_int_member(json, "casts", state->field.casts);
    json_object_set_int_member(json, "deaths", state->field.deaths);
    json_object_set_int_member(json, "chain", state->field.chain);
    json_object_set_int_member(json, "longest_chain", state->field.longest_chain);
}

JsonObject *rh_sg_view_to_json(const RhState *view)
{
    const RhSgState *state = rh_sg_state(view);
    JsonObject *json = json_object_new();
    JsonArray *objects = json_array_new(), *rules = json_array_new(), *hand = json_array_new();

    for (int i = 0; i < state->grid.count; i++)
        json_array_add_object_element(objects, object_to_json(state, &state->grid.objects[i]));
    for (RhSgRule rule = RH_SG_NO_RULE;
         (rule = rh_sg_rulebook_next(&state->grid.rules, rule)) >= 0;)
        json_array_add_element(rules, rule_to_json(state, rule));
    for (int card = 0; card < state->rules->deck.count; card++) {
        for (int copy = 0; copy < state->field.hand[card]; copy++)
            json_array_add_string_element(hand, state->rules->deck.cards[card].id);
    }
    json_object_set_string_member(json, "level", state->rules->level.id);
    json_object_set_int_member(json, "turn", state->grid.turn);
    json_object_set_int_member(json, "width", state->grid.width);
    json_object_set_int_member(json, "height", state->grid.height);
    json_object_set_array_member(json, "objects", objects);
    json_object_set_array_member(json, "rules", rules);
    json_object_set_array_member(json, "hand", hand);
    if (state->field.mana == RH_SG_UNLIMITED)
        json_object_set_null_member(json, "mana");
    else
        json_object_set_int_member(json, "mana", state->field.mana);
    json_object_set_object_member(json, "paces", paces_to_json(state));
    json_object_set_string_member(json, "phase", phase_words[state->started + state->won]);
    write_past(json, state);
    return json;
}

static int read_card(const RhJsonKey *key, const RhSgState *state)
{
    const int card = rh_sg_deck_find(&state->rules->deck, rh_json_key_text(key), NULL);

    return rh_json_key_require(key, card >= 0) ? card : 0;
}

static RhSgRule read_rule(const RhJsonKey *key, const RhSgState *state)
{
    const RhSgLexicon *lexicon = &state->rules->lexicon;
    const RhSgRule rule = rh_sg_rule_parse(lexicon, rh_json_key_text(key));

    return (RhSgRule)(rh_json_key_require(key, rh_sg_rule_is_sound(lexicon, rule)) ? rule : 0);
}

static void read_minion(const RhJsonKey *key, gint32 id, RhSgState *state)
{
    const RhJsonKey card_key = rh_json_key_member(key, "card");
    const int card = read_card(&card_key, state);
    const int side = rh_json_read_word(key, "side", rh_sg_side_names);
    const RhSgDeck *deck = &state->rules->deck;

    if (!rh_json_key_require(key, rh_sg_field_add(&state->field, deck, id, card, side)))
        return;

    RhSgMinion *minion = &state->field.minions[state->field.count - 1];

    minion->attack = (gint16)rh_json_read_number(key, "attack", 0, G_MAXINT16);
    minion->health =
        (gint16)rh_json_read_number(key, "health", G_MININT16, deck->cards[card].health);
    minion->marked = rh_json_read_flag(key, "marked");
    minion->dead = rh_json_read_flag(key, "dead");
}

static void read_object(const RhJsonKey *key, RhSgState *state)
{
    RhSgGrid *grid = &state->grid;
    const RhJsonKey name = rh_json_key_member(key, "word");
    const int word = rh_sg_lexicon_find(&state->rules->lexicon, rh_json_key_text(&name));
    RhSgObject object;

    object.id = rh_json_read_number(key, "id", grid->next_id, MAX_COUNT);
    object.x = rh_json_read_number(key, "x", 0, grid->width - 1);
    object.y = rh_json_read_number(key, "y", 0, grid->height - 1);
    object.kind = RH_SG_A_MINION * rh_json_read_word(key, "kind", kind_words) + word;
    object.facing = rh_json_read_word(key, "facing", rh_sg_way_names);
    grid->next_id = object.id;
    if (rh_json_key_require(&name, word >= 0) &&
        rh_json_key_require(key, rh_sg_grid_add(grid, object)) && rh_sg_is_minion(&object))
        read_minion(key, object.id, state);
}

static void read_grid(const RhJsonKey *root, RhSgState *state)
{
    const RhJsonKey objects = rh_json_key_member(root, "objects");
    const RhJsonKey rules = rh_json_key_member(root, "rules");

    for (int i = 0, count = rh_json_key_length(&objects, 0, RH_SG_MAX_OBJECTS); i < count; i++) {
        const RhJsonKey key = rh_json_key_item(&objects, i);

        read_object(&key, state);
    }
    for (int i = 0, count = rh_json_key_length(&rules, 0, G_MAXINT16); i < count; i++) {
        const RhJsonKey key = rh_json_key_item(&rules, i);

        rh_sg_rulebook_set(&state->grid.rules, read_rule(&key, state), TRUE);
    }
    rh_sg_grid_learn_rules(&state->grid);
}

static void read_pace(const RhJsonKey *key, const RhSgState *state, RhSgPace *pace)
{
    const RhJsonKey rule = rh_json_key_member(key, "rule");

    pace->runs = (gint16)rh_json_read_number(key, "runs", 0, G_MAXINT8);
    pace->by = rh_json_read_number(key, "by", G_MININT32, G_MAXINT32);
    pace->rule = (RhSgRule)(rh_json_key_is_null(&rule) ? RH_SG_NO_RULE : read_rule(&rule, state));
}

static void read_field(const RhJsonKey *root, RhSgState *state)
{
    const RhJsonKey hand = rh_json_key_member(root, "hand");
    const RhJsonKey paces = rh_json_key_member(root, "paces");
    const RhSgLevel *level = &state->rules->level;
    RhSgField *field = &state->field;

    field->mana = rh_json_read_number_or(root, "mana", 0, level->mana, RH_SG_UNLIMITED);
    for (int i = 0, count = rh_json_key_length(&hand, 0, RH_SG_MAX_CARDS * G_MAXUINT8); i < count;
         i++) {
        const RhJsonKey key = rh_json_key_item(&hand, i);
        const int card = read_card(&key, state);

        rh_json_key_require(&key, field->hand[card]++ < level->hand[card]);
    }
    for (int trigger = 0; trigger < RH_SG_TRIGGERS; trigger++) {
        const RhJsonKey sides = rh_json_key_member(&paces, rh_sg_trigger_names[trigger]);

        for (int side = 0; side < RH_SG_SIDES; side++) {
            const RhJsonKey key = rh_json_key_member(&sides, rh_sg_side_names[side]);

            read_pace(&key, state, &field->paces[trigger][side]);
        }
    }
}

static void read_past(const RhJsonKey *root, RhSgState *state)
{
    const RhJsonKey births = rh_json_key_member(root, "latest_rules");
    RhSgGrid *grid = &state->grid;
    RhSgField *field = &state->field;

    grid->turn = rh_json_read_number(root, "turn", 0, MAX_COUNT);
    grid->next_id = rh_json_read_number(root, "next_id", grid->next_id, MAX_COUNT + 1);
    grid->pushes = rh_json_read_number(root, "pushes", 0, MAX_COUNT);
    grid->rules_formed = rh_json_read_number(root, "rules_formed", 0, MAX_COUNT);
    field->casts = rh_json_read_number(root, "casts", 0, MAX_COUNT);
    field->deaths = rh_json_read_number(root, "deaths", 0, MAX_COUNT);
    field->longest_chain = rh_json_read_number(root, "longest_chain", 0, MAX_COUNT);
    field->chain = rh_json_read_number(root, "chain", 0, field->longest_chain);

    const int kept = MIN(grid->rules_formed, RH_SG_BIRTHS);

    for (int i = 0, count = rh_json_key_length(&births, kept, kept); i < count; i++) {
        const RhJsonKey birth = rh_json_key_item(&births, i);
        const RhJsonKey rule = rh_json_key_member(&birth, "rule");

        grid->births[birth_place(grid, i)].rule = read_rule(&rule, state);
        grid->births[birth_place(grid, i)].turn =
            rh_json_read_number(&birth, "turn", 0, grid->turn);
    }
}

static void read_view(const RhJsonKey *root, RhState *view)
{
    RhSgState *state = (RhSgState *)view;
    const int phase = rh_json_read_word(root, "phase", phase_words);

    if (phase == PHASE_BLANK)
        return;
    state->started = TRUE;
    state->won = phase == PHASE_WON;
    read_grid(root, state);
    read_field(root, state);
    read_past(root, state);
}

gboolean rh_sg_view_from_json(RhState *view, int viewer, JsonObject *object, GError **error)
{
    return rh_json_read_view(object, read_view, view, error);
}
