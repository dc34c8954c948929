/* Shows at the Limits that a train is about to come in, and marks what it would hit. */
#include "draw/station-master/canvas.h"
#include "engine/language.h"

enum { DANGER = 0xc01c28 };

static void add_approach(const RhSmCanvas *canvas, int train, gboolean collides)
{
    const RhSmLayout *layout = &canvas->layout;
    const gboolean eastbound = rh_sm_train_heading(train) == RH_SM_EAST;
    const RhRect limit = rh_sm_square_box(layout, rh_sm_limit(eastbound ? RH_SM_WEST : RH_SM_EAST));
    const RhSmWord number = rh_sm_train_word(train);
    const RhSmText text =
        limit.width < 100
            ? rh_sm_text(eastbound ? "%s →" : "← %s", number.text)
            : rh_sm_text(eastbound ? _("%s arriving →") : _("← %s arriving"), number.text);
    const double height = MIN(limit.height * 0.26, layout->text * 1.25);
    const double width = MIN(limit.width, rh_sm_tag_width(text.text, height));
    RhRect box = {eastbound ? limit.x : limit.x + limit.width - width,
                  limit.y + limit.height * 0.28 - height, width, height};

    if (rh_sm_find_spot(canvas, &box, limit))
        rh_sm_stamp_tag(canvas->scene,
                        rh_scene_add(canvas->scene, RH_SM_LAYER_BADGE, box, "approach:%d", train),
                        text.text, collides ? DANGER : RH_SM_BRASS,
                        collides ? 0xffffff : RH_SM_IRON);
}

static void add_warning(const RhSmCanvas *canvas, int train, int square)
{
    const RhRect site = rh_sm_square_box(&canvas->layout, square);
    const double size = MIN(canvas->layout.unit * 0.22, site.height * 0.2);
    RhRect box = {site.x + (site.width - size) / 2, site.y + site.height * 0.59, size, size};

    rh_sm_stamp_glow(canvas->scene,
                     rh_scene_add(canvas->scene, RH_SM_LAYER_GLOW, site, "danger:%d", train),
                     canvas->palette->bad, 1);
    if (rh_sm_find_spot(canvas, &box, site))
        rh_sm_stamp_icon(canvas->scene,
                         rh_scene_add(canvas->scene, RH_SM_LAYER_BADGE, box, "warning:%d", train),
                         RH_SM_ICON_WARNING, DANGER);
}

void rh_sm_compose_arrivals(const RhSmCanvas *canvas)
{
    /* In a lesson on clearance, which train gets in is the question. */
    if (canvas->rules->scenario && canvas->view->phase == RH_SM_PHASE_CLEARANCE)
        return;
    for (int i = 0; i < canvas->forecast.count; i++) {
        const RhSmProspect *prospect = &canvas->forecast.trains[i];
        const gboolean collides = prospect->fate == RH_SM_FATE_COLLIDES;

        if ((!collides && prospect->fate != RH_SM_FATE_ARRIVES) ||
            prospect->seat != canvas->layout.seat || prospect->square == RH_SM_NONE)
            continue;
        add_approach(canvas, prospect->train, collides);
        if (collides)
            add_warning(canvas, prospect->train, prospect->square);
    }
}
