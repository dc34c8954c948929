/* The row under the Division: the clock, the Stages of the Day, and the supplies. */
#include "draw/station-master/art/pen.h"
#include "draw/station-master/canvas.h"
#include "draw/station-master/describe.h"
#include "engine/language.h"
#include "games/station-master/wording/explain.h"

/* Narrower cells than this, in pixels, have no room for pictures and captions. */
enum { ROOMY_CELL = 40 };

typedef struct {
    int stage;
    int train;
    RhColour livery;
    int age; /* below 0 if it is still to come today, 0 now, above 0 if it is past */
} Stage;

typedef struct {
    int stage;
    int stages;
    char day[32];
    char days[32];
} Clock;

typedef struct {
    gboolean alarm;
    char caption[48];
    char figure[16];
} Gauge;

static void draw_stage(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const Stage *stage = params;
    const RhSmPalette *palette = rh_sm_palette(theme);
    const gboolean now = stage->age == 0;
    const RhColour ink = now ? RH_SM_IRON : palette->panel_ink;
    const double small = MAX(7.5, height * 0.27);
    const int step = rh_sm_step(rh_sm_train_heading(stage->train));

    cairo_push_group(cr);
    rh_sm_pen_box(cr, 0, 0, width, height, height * 0.14);
    rh_sm_pen_fill(cr, now ? RH_SM_BRASS : palette->panel_well);
    rh_paint_colour(cr, now ? RH_SM_IRON : palette->panel_faint, 1);
    rh_paint_text(cr, (RhRect){small * 0.3, 0, width, small * 1.25}, (RhFont){small, .bold = now},
                  rh_sm_text("%d", stage->stage).text);
    if (stage->train != RH_SM_NO_TRAIN && width >= ROOMY_CELL) {
        rh_sm_art_engine(cr, (RhRect){width * 0.16, height * 0.32, width * 0.8, height * 0.63},
                         &(RhTheme){!now, theme->high_contrast}, stage->train, stage->livery);
    } else if (stage->train != RH_SM_NO_TRAIN) {
        rh_sm_pen_bold(
            cr, (RhRect){step > 0 ? 0 : width * 0.28, height * 0.35, width * 0.72, height * 0.62},
            height * 0.52, ink, rh_sm_train_word(stage->train).text);
        rh_sm_pen_pointer(cr, (RhPoint){width * (0.5 + step * 0.32), height * 0.66},
                          MIN(width, height) * 0.28, step);
        rh_sm_pen_fill(cr, ink);
    }
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, stage->age > 0 && !theme->high_contrast ? 0.5 : 1);
}

static void draw_clock(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const Clock *clock = params;
    const RhSmPalette *palette = rh_sm_palette(theme);
    const double side = MIN(width, height), hour = 2 * G_PI * clock->stage / clock->stages;

    rh_sm_pen_begin(cr, (RhRect){0, (height - side) / 2, side, side}, 40, 40);
    rh_sm_pen_disc(cr, 20, 20, 18);
    rh_sm_pen_inked(cr, RH_SM_CREAM, 0xcfae55, 3);
    for (int mark = 0; mark < clock->stages; mark++) {
        const double angle = 2 * G_PI * mark / clock->stages;

        rh_sm_pen_disc(cr, 20 + 13.5 * sin(angle), 20 - 13.5 * cos(angle), 1);
    }
    rh_sm_pen_disc(cr, 20, 20, 2.4);
    rh_sm_pen_fill(cr, RH_SM_IRON);
    RH_SM_LINE(cr, 20, 20, 20 + 11 * sin(hour), 20 - 11 * cos(hour));
    rh_sm_pen_stroke(cr, RH_SM_IRON, 2.8);
    cairo_restore(cr);
    if (width < side * 1.8)
        return;
    rh_sm_pen_bold(
        cr, (RhRect){side, height * (clock->days[0] ? 0.05 : 0.25), width - side, height * 0.5},
        height * 0.38, palette->panel_ink, clock->day);
    rh_sm_pen_text(cr, (RhRect){side, height * 0.52, width - side, height * 0.4}, height * 0.29,
                   palette->panel_faint, clock->days);
}

static void draw_gauge(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const Gauge *gauge = params;
    const RhSmPalette *palette = rh_sm_palette(theme);

    rh_sm_pen_text(cr, (RhRect){0, 0, width, height * 0.42}, MAX(8.5, height * 0.28),
                   palette->panel_faint, gauge->caption);
    rh_sm_pen_bold(cr, (RhRect){0, height * 0.4, width, height * 0.58}, height * 0.42,
                   gauge->alarm ? RH_SM_AMBER : palette->panel_ink, gauge->figure);
}

static RhSmText describe_stage(const RhSmCanvas *canvas, int train)
{
    if (train == RH_SM_NO_TRAIN)
        return rh_sm_text(
            "%s", _("No train is called at this Stage. A Train card adds one to the timetable."));

    RhSmText text =
        rh_sm_text(_("%s is called at this Stage of every Day."), rh_sm_train_name(train).text);

    rh_sm_text_add(&text, "%s", rh_sm_train_help(canvas->rules, train).text);
    return text;
}

static void add_stage(const RhSmCanvas *canvas, RhRect box, int number)
{
    const int train = canvas->view->timetable[number - 1];
    const int age = rh_sm_stage_of(canvas->rules, canvas->view->time) - number;
    const Stage stage = {number, train,
                         train == RH_SM_NO_TRAIN ? 0 : rh_sm_livery(canvas->rules, train),
                         CLAMP(age, -1, 1)};
    RhSprite *sprite = rh_scene_add(canvas->scene, RH_SM_LAYER_BUILDING, box, "%s",
                                    rh_sm_sprite_stage(number).text);

    rh_scene_draw(canvas->scene, sprite, draw_stage, &stage, sizeof stage);
    rh_sprite_label(sprite, rh_sm_text(age == 0 ? _("Stage %d, now") : _("Stage %d"), number).text,
                    describe_stage(canvas, train).text);
    rh_sm_aim(sprite, RH_SM_TARGET_TIMETABLE, 0, FALSE);
}

static void add_clock(const RhSmCanvas *canvas, RhRect box)
{
    const RhSmRules *rules = canvas->rules;
    const int day = rh_sm_day_of(rules, canvas->view->time);
    const int left = MAX(0, rh_sm_last_time(rules) - canvas->view->time);
    Clock clock = {rh_sm_stage_of(rules, canvas->view->time), rules->stages_per_day};
    RhSprite *sprite = rh_scene_add(canvas->scene, RH_SM_LAYER_BUILDING, box, "clock");

    RH_FORMAT(clock.day, _("Day %d"), day);
    if (rules->days > 1 && !rules->scenario)
        /* Translators: under “Day 2”, the number of Days in the game. */
        RH_FORMAT(clock.days, _("of %d"), rules->days);
    rh_scene_draw(canvas->scene, sprite, draw_clock, &clock, sizeof clock);
    rh_sprite_label(
        sprite, rh_sm_text(_("Day %1$d of %2$d, Stage %3$d"), day, rules->days, clock.stage).text,
        left == 0
            ? _("This is the last Stage of the game.")
            : rh_sm_text(ngettext("%d Stage follows this one.", "%d Stages follow this one.", left),
                         left)
                  .text);
}

static RhSprite *add_gauge(const RhSmCanvas *canvas, RhRect box, const char *id,
                           const char *caption, RhSmText figure, gboolean alarm)
{
    RhSprite *sprite = rh_scene_add(canvas->scene, RH_SM_LAYER_BUILDING, box, "%s", id);
    Gauge gauge = {alarm};

    RH_FORMAT(gauge.caption, "%s", caption);
    RH_FORMAT(gauge.figure, "%s", figure.text);
    rh_scene_draw(canvas->scene, sprite, draw_gauge, &gauge, sizeof gauge);
    return sprite;
}

static void add_trays(const RhSmCanvas *canvas, RhRect box)
{
    const int spare = canvas->rules->trays - canvas->view->train_count;
    RhSmText help = rh_sm_text(_("Free: %1$d of %2$d. Every train needs one for its whole run."),
                               spare, canvas->rules->trays);

    for (guint64 left = canvas->view->waiting; left;)
        rh_sm_text_add(&help, _("%s is waiting for one."), rh_sm_train_name(rh_sm_pop(&left)).text);
    rh_sprite_label(add_gauge(canvas, box, RH_SM_SPRITE_TRAYS,
                              box.width >= ROOMY_CELL * 1.4 ? _("Free Trays") : _("Trays"),
                              rh_sm_text("%d", spare), spare == 0),
                    _("Crew Trays"), help.text);
}

static void add_yard(const RhSmCanvas *canvas, RhRect box)
{
    RhSmList types = {0};
    int cars = 0, returning = 0;

    for (int type = 0; type < RH_SM_CAR_TYPES; type++) {
        cars += canvas->view->yard[type];
        returning += canvas->view->classification[type];
        /* Translators: a type of car and how many there are, such as “boxcars 4”. */
        rh_sm_list_add(&types, rh_sm_text(_("%1$s %2$d"), rh_sm_types_name(1U << type).text,
                                          canvas->view->yard[type])
                                   .text);
    }

    RhSmText help =
        rh_sm_text(_("New trains take their cars from here: %s."), rh_sm_list_text(&types).text);

    if (returning > 0)
        rh_sm_text_add(
            &help,
            ngettext("%d more comes back from the Classification Yard when the Day ends.",
                     "%d more come back from the Classification Yard when the Day ends.",
                     returning),
            returning);
    rh_sprite_label(add_gauge(canvas, box, RH_SM_SPRITE_YARD,
                              box.width >= ROOMY_CELL * 1.4 ? _("Yard cars") : _("Yard"),
                              rh_sm_text("%d", cars), cars == 0),
                    _("Division Yard"), help.text);
}

static void add_collision_floor(const RhSmCanvas *canvas, RhRect box)
{
    const int limit = canvas->rules->seats + 1, collisions = canvas->view->collisions;

    rh_sprite_label(
        add_gauge(canvas, box, "floor", _("Wrecks"), rh_sm_text("%d/%d", collisions, limit),
                  collisions > 0),
        _("Collision floor"),
        rh_sm_text(_("Collisions so far: %1$d. At %2$d the game ends at once, and the seats "
                     "charged with the most of them lose."),
                   collisions, limit)
            .text);
}

void rh_sm_compose_timetable(const RhSmCanvas *canvas)
{
    const RhSmLayout *layout = &canvas->layout;
    const double pad = layout->gap * 0.8, gutter = MAX(1, round(layout->gap * 0.4));
    const RhRect row = {layout->timetable.x + pad, layout->timetable.y + 1,
                        layout->timetable.width - 2 * pad, layout->timetable.height - pad - 1};
    const int stages = canvas->rules->stages_per_day, gauges = canvas->rules->competitive ? 3 : 2;
    const double clock = row.height * (row.width / (stages + gauges + 2) >= ROOMY_CELL ? 2.5 : 1.1);
    const double cell = (row.width - clock) / (stages + gauges * 1.1);
    RhRect box = {row.x + clock, row.y, MAX(1, cell - gutter), row.height};

    add_clock(canvas, (RhRect){row.x, row.y, clock - gutter, row.height});
    rh_scene_add(canvas->scene, RH_SM_LAYER_GROUND,
                 (RhRect){box.x, box.y, cell * stages - gutter, box.height}, RH_SM_ID_STAGES);
    for (int stage = 1; stage <= stages; stage++) {
        add_stage(canvas, box, stage);
        box.x += cell;
    }
    box.width = cell * 1.1;
    add_trays(canvas, box);
    box.x += box.width;
    add_yard(canvas, box);
    box.x += box.width;
    if (canvas->rules->competitive)
        add_collision_floor(canvas, box);
}
