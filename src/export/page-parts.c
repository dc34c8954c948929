#include "export/page-parts.h"

#include "engine/language.h"

#include <math.h>

/* Heights on the graph are whole numbers, which no locale writes otherwise. */
enum { GRAPH_HEIGHT = 1000, GRAPH_MARGIN = 100, ACTIONS_SHOWN = 8 };

static const char *const tones[] = {"plain", "good", "warning", "bad"};

static GPtrArray *list_findings(const RhPage *page)
{
    GPtrArray *own = g_ptr_array_new();

    for (guint i = 0; page->report && i < page->report->findings->len; i++) {
        const RhFinding *finding = page->report->findings->pdata[i];

        if (finding->seat == page->seat)
            g_ptr_array_add(own, (gpointer)finding);
    }
    return own;
}

/* ---- The narration ---- */

static void add_event(RhWriter *html, const RhPage *page, guint index, const RhTelling *telling)
{
    const RhFinding *finding =
        page->report ? rh_review_report_finding_at(page->report, index) : NULL;
    const char *note = rh_export_source_note(page->source, index);
    const RhRemark *remark = &telling->remark;

    rh_writer_add_markup(html, "<li class=\"event %s%s%s\" data-pieces=\"%s\"", tones[remark->tone],
                         telling->flags & RH_EVENT_ROUTINE ? " routine" : "",
                         telling->flags & RH_EVENT_KEY ? " key" : "", remark->pieces);
    if (remark->depth > 0)
        rh_writer_add_markup(html, " style=\"--causes:%d\"", MIN(remark->depth, RH_DEEPEST_SHOWN));
    rh_writer_add_markup(html, "><b>%s</b>", remark->title);
    if (remark->detail[0])
        rh_writer_add_markup(html, "<span>%s</span>", remark->detail);
    if (finding && finding->seat == page->seat && finding->first_event == index)
        rh_writer_add_markup(html, "<em class=\"%s\">%s</em>", rh_grade_name(finding->grade),
                             finding->headline);
    if (note)
        rh_writer_add_markup(html, "<p class=\"note\" dir=\"auto\">%s</p>", note);
    rh_writer_add(html, "</li>\n");
}

void rh_page_add_narration(RhWriter *html, const RhPage *page)
{
    const RhExportSource *source = page->source;
    g_autoptr(RhState) state = rh_setup_blank(source->setup);
    RhTelling telling;
    char heading[sizeof telling.heading] = "";

    rh_writer_add_markup(html, "<ol id=\"narration\" tabindex=\"0\" aria-label=\"%s\">\n",
                         _("Narration"));
    for (guint i = 0; i < source->events->len; i++) {
        rh_export_source_tell(source, state, i, &telling);
        if (telling.heading[0] && !g_str_equal(telling.heading, heading)) {
            RH_FORMAT(heading, "%s", telling.heading);
            rh_writer_add_markup(html, "<li class=\"turn\">%s</li>\n", heading);
        }
        add_event(html, page, i, &telling);
    }
    rh_writer_add(html, "</ol>\n");
}

/* ---- The timeline ---- */

typedef struct {
    GArray *points; /* RhOutlookPoint; at least one */
    double low;
    double high;
} Graph;

static GArray *list_scores(const RhExportSource *source, int seat)
{
    g_autoptr(RhState) state = rh_setup_blank(source->setup);
    GArray *points = g_array_new(FALSE, FALSE, sizeof(RhOutlookPoint));
    RhOutlookPoint point = {0};

    g_array_append_val(points, point);
    for (guint i = 0; i < source->events->len; i++) {
        source->game->fold(state, rh_events_get(source->events, i));

        g_autoptr(RhState) view = rh_game_view(source->game, state, source->request.viewer);
        const RhOutlookPoint next = {i + 1, rh_game_outcome(source->game, view).scores[seat]};

        if (next.value != point.value)
            g_array_append_vals(points, (RhOutlookPoint[]){point, next}, 2);
        point = next;
    }
    return points;
}

static Graph make_graph(const RhPage *page)
{
    const gboolean chance = page->report && page->report->evaluator->chance;
    Graph graph = {
        .points = page->report ? g_array_ref(page->report->by_seat[page->seat].outlook)
                               : list_scores(page->source, page->seat),
        .low = chance ? 0 : INFINITY,
        .high = chance ? 1 : -INFINITY,
    };

    for (guint i = 0; i < graph.points->len; i++) {
        graph.low = fmin(graph.low, g_array_index(graph.points, RhOutlookPoint, i).value);
        graph.high = fmax(graph.high, g_array_index(graph.points, RhOutlookPoint, i).value);
    }
    graph.high = fmax(graph.high, graph.low + 1);
    return graph;
}

static int depth_of(const Graph *graph, double value)
{
    const double share = (graph->high - value) / (graph->high - graph->low);

    return (int)lround(rh_mix(GRAPH_MARGIN, GRAPH_HEIGHT - GRAPH_MARGIN, share));
}

static int depth_at(const Graph *graph, guint position)
{
    const RhOutlookPoint *points = (const RhOutlookPoint *)graph->points->data;
    guint i = 0;

    while (i + 1 < graph->points->len && points[i + 1].position <= position)
        i++;
    if (i + 1 == graph->points->len || position <= points[i].position)
        return depth_of(graph, points[i].value);
    return depth_of(graph, rh_mix(points[i].value, points[i + 1].value,
                                  (double)(position - points[i].position) /
                                      (points[i + 1].position - points[i].position)));
}

static void add_curve(RhWriter *html, const Graph *graph, guint length)
{
    g_autoptr(GString) curve = g_string_new(NULL);

    g_string_printf(curve, "M0 %d", depth_at(graph, 0));
    for (guint i = 0; i < graph->points->len; i++) {
        const RhOutlookPoint *point = &g_array_index(graph->points, RhOutlookPoint, i);

        g_string_append_printf(curve, "L%u %d", point->position, depth_of(graph, point->value));
    }
    rh_writer_add_markup(
        html,
        "<svg viewBox=\"0 0 %u %d\" preserveAspectRatio=\"none\" aria-hidden=\"true\">"
        "<path class=\"area\" d=\"%sH%uV%dH0z\"/><path class=\"curve\" d=\"%sH%u\"/>"
        "</svg>\n",
        length, GRAPH_HEIGHT, curve->str, length, GRAPH_HEIGHT, curve->str, length);
}

static void add_marks(RhWriter *html, const RhPage *page, const Graph *graph)
{
    static const char *const signs[] = {"", "?!", "?", "??"};
    const RhExportSource *source = page->source;
    g_autoptr(RhState) state = rh_setup_blank(source->setup);
    g_autoptr(GPtrArray) findings = list_findings(page);
    RhTelling telling;

    for (guint i = 0; i < source->events->len; i++) {
        rh_export_source_tell(source, state, i, &telling);
        if (telling.chapter[0])
            rh_writer_add_markup(html, "<span class=\"chapter\" style=\"--at:%u\">%s</span>\n",
                                 i + 1, telling.chapter);
        else if (telling.flags & RH_EVENT_KEY)
            rh_writer_add_markup(html, "<i class=\"tick %s\" style=\"--at:%u\"></i>\n",
                                 tones[telling.remark.tone], i + 1);
    }
    for (guint i = 0; i < findings->len; i++) {
        const RhFinding *finding = findings->pdata[i];
        const guint at = finding->first_event + 1;

        rh_writer_add_markup(
            html,
            "<button class=\"mark %s\" data-seek=\"%u\" style=\"--at:%u;--depth:%d\" "
            "title=\"%s\" aria-label=\"%s\">%s</button>\n",
            rh_grade_name(finding->grade), at, at, depth_at(graph, at), finding->headline,
            finding->headline, signs[finding->grade]);
    }
}

static char *format_height(const RhPage *page, double value)
{
    return rh_outlook_format(page->report ? page->report->evaluator : &(RhEvaluator){0}, value);
}

void rh_page_add_timeline(RhWriter *html, const RhPage *page)
{
    const RhExportSource *source = page->source;
    const guint length = source->events->len;
    const Graph graph = make_graph(page);
    g_autofree char *low = format_height(page, graph.low);
    g_autofree char *high = format_height(page, graph.high);

    rh_writer_add_markup(html, "<h2>%s",
                         page->report ? _(page->report->evaluator->label)
                                      : _(source->game->wording->score_label));
    if (rh_options_seats(&source->setup->options) > 1)
        rh_writer_add_markup(html, " · %s", rh_audience_name(&source->audience, page->seat));
    rh_writer_add_markup(
        html,
        "</h2>\n<div id=\"graph\" style=\"--length:%u\">"
        "<span class=\"scale high\">%s</span><span class=\"scale low\">%s</span>\n",
        length, high, low);
    add_curve(html, &graph, length);
    rh_writer_add_markup(html,
                         "<input id=\"scrubber\" type=\"range\" min=\"0\" max=\"%u\" value=\"%u\" "
                         "aria-label=\"%s\"><i id=\"cursor\"></i>\n",
                         length, source->opening, _("Timeline"));
    add_marks(html, page, &graph);
    rh_writer_add(html, "</div>\n");
    g_array_unref(graph.points);
}

/* ---- The review ---- */

static void add_line(RhWriter *html, const char *label, GStrv texts)
{
    guint i = 0;

    rh_writer_add_markup(html, "<p class=\"line\"><span>%s</span>", label);
    for (; texts[i] && i < ACTIONS_SHOWN; i++)
        rh_writer_add_markup(html, " <code>%s</code>", texts[i]);
    rh_writer_add(html, texts[i] ? " …</p>" : "</p>");
}

void rh_page_add_findings(RhWriter *html, const RhPage *page)
{
    g_autoptr(GPtrArray) findings = list_findings(page);

    for (guint i = 0; i < findings->len; i++) {
        const RhFinding *finding = findings->pdata[i];
        g_autofree char *reason = rh_remark_to_sentence(&finding->reason);

        rh_writer_add_markup(html,
                             "<section class=\"finding %s\" data-from=\"%u\" data-to=\"%u\" hidden>"
                             "<h2>%s</h2>",
                             rh_grade_name(finding->grade), finding->first_event + 1,
                             finding->first_event + finding->event_count, finding->headline);
        if (!finding->veiled)
            rh_writer_add_markup(html, "<p>%s</p>", reason);
        else
            rh_writer_add_markup(
                html, "<p class=\"veiled\">%s</p>",
                _("The reason tells of what was hidden. Export with Reveal to include it."));
        add_line(html, _("Better"), finding->better_texts);
        rh_writer_add(html, "</section>\n");
    }
}

static void add_turning_point(RhWriter *html, const RhPage *page, const RhTurningPoint *point)
{
    g_autofree char *change = rh_outlook_format_change(page->report->evaluator, point->change);
    const gboolean veiled = point->finding && point->finding->veiled;

    rh_writer_add_markup(html,
                         "<button class=\"point\" data-seek=\"%u\"><strong class=\"%s\">%s</strong>"
                         "<b>%s</b><span>%s</span></button>\n",
                         point->event + 1, point->change < 0 ? "bad" : "good",
                         point->change != 0 ? change : "•",
                         veiled ? point->finding->headline : point->remark.title, point->moment);
}

void rh_page_add_summary(RhWriter *html, const RhPage *page)
{
    rh_writer_add_markup(html, "<section id=\"summary\" class=\"card\"><h2>%s</h2><p>%s",
                         _("Result"), page->source->result);
    if (!page->report) {
        rh_writer_add(html, "</p></section>\n");
        return;
    }

    g_autofree char *rival = rh_review_report_describe_rival(page->report, page->seat);
    const guint count = page->report->by_seat[page->seat].turning_point_count;

    rh_writer_add_markup(html, " %s</p>\n", rival ? rival : "");
    if (count > 0)
        rh_writer_add_markup(html, "<h2>%s</h2>", _("Turning points"));
    rh_writer_add(html, "<div class=\"points\">");
    for (guint i = 0; i < count; i++)
        add_turning_point(html, page, &page->report->by_seat[page->seat].turning_points[i]);
    rh_writer_add(html, "</div></section>\n");
}
