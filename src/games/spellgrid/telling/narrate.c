/* Each title says what happened, and each detail why. */
#include "engine/language.h"
#include "games/spellgrid/game.h"
#include "games/spellgrid/telling/names.h"

typedef struct {
    const RhSgState *state; /* before the event */
    const RhSgEvent *event;
    RhRemark *remark;
    const char *who;
    const char *other; /* the name of `by` */
    const char *rule;
} Telling;

#define TITLE(...) RH_FORMAT(telling->remark->title, __VA_ARGS__)
#define DETAIL(...) RH_FORMAT(telling->remark->detail, __VA_ARGS__)

static const RhSgLexicon *lexicon_of(const Telling *telling)
{
    return &telling->state->rules->lexicon;
}

static gboolean is_you(const Telling *telling)
{
    const RhSgObject *object = rh_sg_grid_find(&telling->state->grid, telling->event->id);

    return object && rh_sg_grid_is(&telling->state->grid, object, RH_SG_YOU);
}

/* A rule's birth is how a cause reaches back into an earlier turn. */
static void blame_rule(const Telling *telling, RhSgRule rule)
{
    const RhSgGrid *grid = &telling->state->grid;
    const RhSgPhrase name = rh_sg_rule_name(lexicon_of(telling), rule);
    const int born = rh_sg_grid_birth_of(grid, rule);

    if (rule == RH_SG_NO_RULE)
        return;
    if (born == 0)
        DETAIL(_("Because %s."), name.text);
    else if (born == grid->turn)
        DETAIL(_("Because %s, which was just formed."), name.text);
    else
        DETAIL(_("Because %1$s, which was formed in turn %2$d."), name.text, born);
}

static void tell_turn(const Telling *telling)
{
    static const char *const ways[RH_SG_WAYS] = {N_("You go up"), N_("You go down"),
                                                 N_("You go left"), N_("You go right")};
    const RhSgState *state = telling->state;
    const RhSgEvent *event = telling->event;

    if (event->type == RH_SG_STARTED) {
        TITLE("%s", rh_sg_level_name(state->rules));
        DETAIL("%s", _("The words on the board make the rules."));
    } else if (event->type != RH_SG_CAST) {
        TITLE("%s", event->type == RH_SG_WENT ? _(ways[event->facing]) : _("You wait"));
    } else {
        const RhSgCard *card = &state->rules->deck.cards[event->card];
        const RhSgObject *target = rh_sg_minion_at(state, event->x, event->y);

        if (card->targeted && target)
            TITLE(_("You cast %1$s on %2$s"), rh_sg_card_name(card),
                  rh_sg_object_name(state, target->id).text);
        else
            TITLE(_("You cast %s"), rh_sg_card_name(card));
        DETAIL("%s", rh_sg_card_text(state->rules, card).text);
        rh_remark_point_at(telling->remark, RH_SG_TILE_SPRITE, event->x, event->y);
    }
}

static void tell_step(const Telling *telling)
{
    const RhSgEvent *event = telling->event;

    if (event->type == RH_SG_PUSHED) {
        TITLE(_("%1$s pushes %2$s to %3$d,%4$d"), telling->other, telling->who, event->x, event->y);
    } else if (event->type == RH_SG_MOVED) {
        TITLE(_("%1$s steps to %2$d,%3$d"), telling->who, event->x, event->y);
        if (event->rule >= 0 && rh_sg_rule_target(event->rule) == RH_SG_MOVE)
            blame_rule(telling, event->rule);
    } else if (event->type == RH_SG_TURNED) {
        TITLE(_("%s turns round"), telling->who);
    } else {
        const RhSgObject *obstacle = rh_sg_grid_find(&telling->state->grid, event->by);

        if (!obstacle) {
            TITLE(_("%s is stopped by the edge"), telling->who);
            return;
        }
        TITLE(_("%1$s is stopped by %2$s"), telling->who, telling->other);
        blame_rule(telling, rh_sg_grid_why(&telling->state->grid, obstacle->kind, RH_SG_SAYS_IS,
                                           RH_SG_STOP));
    }
}

static void tell_fate(const Telling *telling)
{
    static const char *const fates[RH_SG_FATES] = {
        [RH_SG_BY_SPELL] = N_("%s is marked for destruction"),
        [RH_SG_BY_UNLOCKING] = N_("%s is spent as the lock opens"),
        [RH_SG_BY_DENIAL] = N_("%s is doomed by its own rule"),
        [RH_SG_BY_SINKING] = N_("%s sinks"),
        [RH_SG_BY_MELTING] = N_("%s melts"),
        [RH_SG_BY_DEFEAT] = N_("%s is defeated"),
    };

    TITLE(_(fates[telling->event->fate]), telling->who);
    blame_rule(telling, telling->event->rule);
    telling->remark->tone = is_you(telling) ? RH_TONE_BAD : RH_TONE_PLAIN;
}

static void tell_rule(const Telling *telling)
{
    const RhSgEvent *event = telling->event;
    const gboolean formed = event->type == RH_SG_RULE_FORMED;
    const gboolean has_mover = rh_sg_grid_find(&telling->state->grid, event->by) != NULL;

    for (int i = 0; i < event->length; i++)
        rh_remark_point_at(telling->remark, RH_SG_TILE_SPRITE,
                           event->x + i * rh_sg_dx(event->facing),
                           event->y + i * rh_sg_dy(event->facing));
    if (event->type == RH_SG_RULE_READ) {
        TITLE(_("The board says %s"), telling->rule);
        return;
    }
    TITLE(formed ? _("New rule: %s") : _("Broken rule: %s"), telling->rule);
    if (has_mover)
        DETAIL(formed ? _("%s completed the sentence.") : _("%s broke the sentence."),
               telling->other);
    else if (event->by != 0)
        DETAIL("%s", _("A word was destroyed."));
    if (formed)
        telling->remark->tone = RH_TONE_GOOD;
    else if (rh_sg_rule_target(event->rule) == RH_SG_YOU ||
             rh_sg_rule_target(event->rule) == RH_SG_WIN)
        telling->remark->tone = RH_TONE_WARNING;
}

static void tell_newcomer(const Telling *telling)
{
    const RhSgEvent *event = telling->event;
    const char *word = rh_sg_word_name(lexicon_of(telling), event->word);
    const char *thing = rh_sg_thing_name(lexicon_of(telling), event->word);

    if (event->type == RH_SG_CONVERTED) {
        TITLE(_("%1$s turns into %2$s"), telling->who, thing);
        blame_rule(telling, event->rule);
    } else if (event->type == RH_SG_APPEARED) {
        TITLE(_("%1$s appears on %2$d,%3$d"), thing, event->x, event->y);
        blame_rule(telling, event->rule);
    } else if (event->type == RH_SG_SUMMONED) {
        TITLE(_("%1$s enters play on %2$d,%3$d"),
              rh_sg_card_name(&telling->state->rules->deck.cards[event->card]), event->x, event->y);
        if (rh_sg_card_of(telling->state, event->by))
            DETAIL(_("%s summoned it."), telling->other);
    } else if (event->type == RH_SG_TEXT_SPAWNED) {
        TITLE(_("%1$s conjures the word %2$s"), telling->other, word);
        DETAIL("%s", _("It lands when all triggers have run."));
    } else if (event->type == RH_SG_WRITTEN) {
        TITLE(_("The word %1$s lands on %2$d,%3$d"), word, event->x, event->y);
    } else {
        TITLE(_("The word %s is lost"), word);
        DETAIL("%s", _("Every tile to its right has a word already."));
        telling->remark->tone = RH_TONE_WARNING;
    }
}

static void blame_pace(const Telling *telling, RhSgPace pace)
{
    if (rh_sg_card_of(telling->state, pace.by))
        DETAIL(_("Because of the aura of %s."), rh_sg_object_name(telling->state, pace.by).text);
    else
        blame_rule(telling, pace.rule);
}

static void tell_trigger(const Telling *telling)
{
    const RhSgEvent *event = telling->event;
    const RhSgField *field = &telling->state->field;
    const char *trigger = rh_sg_trigger_name(event->trigger);

    if (event->type == RH_SG_STIFLED) {
        /* Translators: the first is a trigger, such as Deathrattle; the second is a minion. */
        TITLE(_("The %1$s of %2$s does not run"), trigger, telling->who);
        telling->remark->tone = RH_TONE_WARNING;
    } else if (event->runs > 1) {
        TITLE(_("The %1$s of %2$s runs, %3$d of %4$d"), trigger, telling->who, event->run,
              event->runs);
    } else {
        TITLE(_("The %1$s of %2$s runs"), trigger, telling->who);
    }
    blame_pace(telling, field->paces[event->trigger][rh_sg_field_find(field, event->id)->side]);
}

static void tell_aura(const Telling *telling)
{
    const RhSgEvent *event = telling->event;
    const char *trigger = rh_sg_trigger_name(event->trigger);
    const char *format = event->side == RH_SG_PLAYER  ? _("Each %1$s of your side now runs ×%2$d")
                         : event->side == RH_SG_ENEMY ? _("Each %1$s of the enemy now runs ×%2$d")
                                                      : _("Each %1$s now runs ×%2$d");

    TITLE(format, trigger, event->runs);
    DETAIL("%s", _("Nothing changes how often it runs."));
    blame_pace(telling, (RhSgPace){event->by, event->rule});
}

static void tell_health(const Telling *telling)
{
    const RhSgEvent *event = telling->event;
    const gboolean heals = event->type == RH_SG_HEALED;
    const int left = rh_sg_field_find(&telling->state->field, event->id)->health +
                     (heals ? event->amount : -event->amount);

    TITLE(heals ? _("%1$s is healed by %2$d") : _("%1$s takes %2$d damage"), telling->who,
          event->amount);
    if (rh_sg_card_of(telling->state, event->by))
        DETAIL(_("From %1$s. Its health is now %2$d."), telling->other, left);
    else
        DETAIL(_("Its health is now %d."), left);
}

static void tell_minion(const Telling *telling)
{
    const RhSgMinion *minion = rh_sg_field_find(&telling->state->field, telling->event->id);

    if (telling->event->type == RH_SG_LEFT) {
        TITLE(_("%s leaves the board"), telling->who);
    } else if (telling->event->type == RH_SG_ATTACK) {
        TITLE(_("The attack of %1$s is now %2$d"), telling->who, telling->event->amount);
        DETAIL("%s", _("The auras of its side have changed."));
    } else {
        TITLE(_("%s dies"), telling->who);
        DETAIL("%s",
               minion->marked ? _("It was marked for destruction.") : _("It has no health left."));
        telling->remark->tone = is_you(telling) ? RH_TONE_BAD : RH_TONE_PLAIN;
    }
}

static void tell_win(const Telling *telling)
{
    if (telling->event->by == telling->event->id)
        TITLE(_("%s is both YOU and WIN, and wins"), telling->who);
    else
        TITLE(_("%1$s reaches %2$s, and wins"), telling->who, telling->other);
    blame_rule(telling, telling->event->rule);
    telling->remark->tone = RH_TONE_GOOD;
}

void rh_sg_narrate(const RhState *view, const RhEvent *event, const RhAudience *audience,
                   RhRemark *remark)
{
    static void (*const tellers[RH_SG_EVENT_TYPES])(const Telling *) = {
        [RH_SG_STARTED] = tell_turn,
        [RH_SG_WENT] = tell_turn,
        [RH_SG_WAITED] = tell_turn,
        [RH_SG_CAST] = tell_turn,
        [RH_SG_SUMMONED] = tell_newcomer,
        [RH_SG_TEXT_SPAWNED] = tell_newcomer,
        [RH_SG_TEXT_LOST] = tell_newcomer,
        [RH_SG_LEFT] = tell_minion,
        [RH_SG_WON] = tell_win,
        [RH_SG_MOVED] = tell_step,
        [RH_SG_PUSHED] = tell_step,
        [RH_SG_BLOCKED] = tell_step,
        [RH_SG_TURNED] = tell_step,
        [RH_SG_CONVERTED] = tell_newcomer,
        [RH_SG_APPEARED] = tell_newcomer,
        [RH_SG_WRITTEN] = tell_newcomer,
        [RH_SG_DESTROYED] = tell_fate,
        [RH_SG_RULE_READ] = tell_rule,
        [RH_SG_RULE_FORMED] = tell_rule,
        [RH_SG_RULE_BROKEN] = tell_rule,
        [RH_SG_TRIGGERED] = tell_trigger,
        [RH_SG_STIFLED] = tell_trigger,
        [RH_SG_DAMAGED] = tell_health,
        [RH_SG_HEALED] = tell_health,
        [RH_SG_MARKED] = tell_fate,
        [RH_SG_DIED] = tell_minion,
        [RH_SG_AURA] = tell_aura,
        [RH_SG_ATTACK] = tell_minion,
    };
    const RhSgState *state = rh_sg_state(view);
    const RhSgEvent *it = rh_sg_event(event);
    const RhSgPhrase who = rh_sg_object_name(state, it->id);
    const RhSgPhrase other = rh_sg_object_name(state, it->by);
    const RhSgPhrase rule = rh_sg_rule_name(&state->rules->lexicon, it->rule);

    remark->depth = it->depth;
    if (it->id > 0)
        rh_remark_point_at(remark, RH_SG_OBJECT_SPRITE, it->id);
    tellers[it->type](&(Telling){state, it, remark, who.text, other.text, rule.text});
}
