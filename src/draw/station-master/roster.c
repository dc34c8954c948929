/* Along the top of the Office Area: whose it is, its workers, and its improvements. */
#include "draw/station-master/art/pen.h"
#include "draw/station-master/canvas.h"
#include "draw/station-master/describe.h"
#include "engine/language.h"
#include "engine/text.h"

enum { MOST_ENTRIES = 4, PORTER = RH_SM_FIGURES, PORTERS_COAT = 0xa51d3d };

typedef struct {
    int picture; /* an Office's RhSmFigure, or PORTER */
    gboolean improved;
    char text[96];
} Chip;

typedef struct {
    int picture;
    int figure;
    int added;         /* by cards */
    const char *words; /* a format for the figure */
    const char *help;
} Entry;

static void draw_chip(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const Chip *chip = params;
    const RhSmPalette *palette = rh_sm_palette(theme);
    const RhRect icon = {height * 0.2, height * 0.1, height * 0.8, height * 0.8};

    rh_sm_pen_box(cr, 0.75, 0.75, width - 1.5, height - 1.5, height / 2);
    rh_sm_pen_inked(
        cr, chip->improved ? 0xfff3c4 : rh_colour_mix(palette->paper, palette->ground, 0.35),
        chip->improved ? 0xb8860b : palette->ground, 1.2);
    if (chip->picture == PORTER)
        rh_sm_art_person(cr, icon, PORTERS_COAT);
    else if (chip->picture == RH_SM_FIGURE_LABORERS)
        rh_sm_art_laborer(cr, icon);
    else
        rh_sm_art_figure(cr, icon, chip->picture);
    rh_sm_pen_bold(cr, (RhRect){height * 0.95, 0, width - height * 1.25, height}, height * 0.58,
                   chip->improved ? RH_SM_IRON : palette->ink, chip->text);
}

static int list_entries(const RhSmCanvas *canvas, Entry entries[MOST_ENTRIES])
{
    const RhSmRules *rules = canvas->rules;
    const RhSmOffice *office = canvas->office;
    const int porters = rh_sm_office_tier(rules, office)->porters;
    int count = 0;

    entries[count++] =
        (Entry){RH_SM_FIGURE_LABORERS, office->laborers, office->laborers - rules->laborers,
                ngettext("%d Laborer", "%d Laborers", office->laborers),
                _("Laborers load and unload freight cars. Each works once in a Stage.")};
    entries[count++] =
        (Entry){PORTER, porters, porters - rules->tiers[0].porters,
                ngettext("%d Porter", "%d Porters", porters),
                _("Porters help passengers on and off coaches. Each works once in a Stage.")};
    if (office->moves > rules->moves)
        entries[count++] = (Entry){RH_SM_FIGURE_MOVES, office->moves, office->moves - rules->moves,
                                   ngettext("%d Move", "%d Moves", office->moves),
                                   _("What a Switch turn has to share among the trains.")};
    if (office->operations > rules->operations)
        entries[count++] = (Entry){
            RH_SM_FIGURE_OPERATIONS, office->operations, office->operations - rules->operations,
            ngettext("%d operation", "%d operations", office->operations),
            _("How many boxes the Freight Agent can stock or clear in a turn.")};
    return count;
}

static double chip_width(const char *text, double height)
{
    return rh_sm_tag_width(text, height * 0.94) + ceil(height * 0.6);
}

static void add_chip(const RhSmCanvas *canvas, RhRect box, const Entry *entry, const char *text)
{
    RhSprite *sprite =
        rh_scene_add(canvas->scene, RH_SM_LAYER_FITTING, box, "roster:%d", entry->picture);
    Chip chip = {entry->picture, entry->added > 0};
    RhSmText help = rh_sm_text("%s", entry->help);

    RH_FORMAT(chip.text, "%s", text);
    if (entry->added > 0)
        rh_sm_text_add(&help, _("Cards have added %d."), entry->added);
    rh_scene_draw(canvas->scene, sprite, draw_chip, &chip, sizeof chip);
    rh_sprite_label(sprite, rh_sm_text(entry->words, entry->figure).text, help.text);
}

/* Returns the width that it takes. */
static double add_owner(const RhSmCanvas *canvas)
{
    const int seat = canvas->layout.seat;
    const RhSmText text =
        canvas->audience->you == seat
            ? rh_sm_text("%s", _("Your Office"))
            : rh_sm_text(_("Office of %s"), rh_audience_name(canvas->audience, seat));
    RhRect box = canvas->layout.roster;

    box.width = MIN(box.width * 0.4, rh_sm_tag_width(text.text, box.height));
    rh_sm_stamp_tag(canvas->scene,
                    rh_scene_add(canvas->scene, RH_SM_LAYER_FITTING, box, "owner:%d", seat),
                    text.text, rh_sm_seat_colour(seat), RH_SM_IRON);
    return box.width;
}

void rh_sm_compose_roster(const RhSmCanvas *canvas)
{
    const RhRect band = canvas->layout.roster;
    const double gap = canvas->layout.gap * 0.7;
    const double room = band.width - (canvas->rules->seats > 1 ? add_owner(canvas) : 0);
    Entry entries[MOST_ENTRIES];
    RhSmText texts[MOST_ENTRIES];
    double widths[MOST_ENTRIES], total = 0;
    const int count = list_entries(canvas, entries);

    for (int i = 0; i < count; i++) {
        texts[i] = rh_sm_text(entries[i].words, entries[i].figure);
        widths[i] = chip_width(texts[i].text, band.height);
        total += widths[i] + gap;
    }
    /* Without room for all the words, the last ones go first. */
    for (int i = count - 1; i >= 0 && total > room; i--) {
        texts[i] = rh_sm_text("%d", entries[i].figure);
        total -= widths[i];
        widths[i] = MIN(room / count - gap, chip_width(texts[i].text, band.height));
        total += widths[i];
    }
    for (int i = 0; i < count; i++) {
        add_chip(canvas,
                 (RhRect){band.x + band.width - total + gap, band.y, widths[i], band.height},
                 &entries[i], texts[i].text);
        total -= widths[i] + gap;
    }
}
