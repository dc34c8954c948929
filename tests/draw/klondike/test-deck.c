#include "draw/cards/backgrounds.h"
#include "draw/cards/card.h"
#include "draw/cards/names.h"

enum { WIDE = 50, HIGH = 70 };

/* The top left corner of a picture, as text. */
static char *fingerprint(RhDrawFunc draw, const void *params, double width, double height)
{
    const RhTheme theme = {0};
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)width, (int)height);
    cairo_t *cr = cairo_create(image);

    draw(cr, WIDE, HIGH, &theme, params);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(image);

    char *sum = g_compute_checksum_for_data(G_CHECKSUM_MD5, cairo_image_surface_get_data(image),
                                            (gsize)cairo_image_surface_get_stride(image) *
                                                cairo_image_surface_get_height(image));

    cairo_surface_destroy(image);
    return sum;
}

static GHashTable *new_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void assert_all_differ(RhCardLook look, double width, double height)
{
    g_autoptr(GHashTable) seen = new_set();

    for (int suit = 0; suit < RH_SUIT_COUNT; suit++) {
        for (int rank = RH_RANK_ACE; rank <= RH_RANK_KING; rank++) {
            look.suit = (guint8)suit;
            look.rank = (guint8)rank;
            g_assert_true(g_hash_table_add(seen, fingerprint(rh_card_draw, &look, width, height)));
        }
    }
}

static void test_index_tells_every_card(void)
{
    for (RhCardFace face = RH_CARD_FACE_CLASSIC; face <= RH_CARD_FACE_SIMPLE; face++) {
        const double depth = WIDE * rh_card_index_depth(face);

        assert_all_differ((RhCardLook){.face = face}, WIDE, depth);
        assert_all_differ((RhCardLook){.face = face, .side = RH_CARD_VEILED}, WIDE, depth);
        assert_all_differ((RhCardLook){.face = face}, WIDE * rh_card_index_breadth(face), HIGH);
    }
}

static void test_back_tells_nothing(void)
{
    const RhCardLook ace = {RH_RANK_ACE, RH_SUIT_HEARTS, RH_CARD_BACK};
    const RhCardLook king = {RH_RANK_KING, RH_SUIT_CLUBS, RH_CARD_BACK};
    g_autofree char *first = fingerprint(rh_card_draw, &ace, WIDE, HIGH);
    g_autofree char *second = fingerprint(rh_card_draw, &king, WIDE, HIGH);

    g_assert_cmpstr(first, ==, second);
}

static void test_five_backs_and_backgrounds(void)
{
    g_autoptr(GHashTable) seen = new_set();

    for (int i = 0; rh_card_backs[i].word; i++)
        g_hash_table_add(
            seen,
            fingerprint(rh_card_draw, &(RhCardLook){.side = RH_CARD_BACK, .back = i}, WIDE, HIGH));
    g_assert_cmpuint(g_hash_table_size(seen), ==, 5);
    for (int i = 0; rh_card_backgrounds[i].word; i++)
        g_hash_table_add(seen, fingerprint(rh_card_background_draw, &i, WIDE, HIGH));
    g_assert_cmpuint(g_hash_table_size(seen), ==, 10);
}

static void test_four_colours(void)
{
    for (RhSuit suit = 0; suit < RH_SUIT_COUNT; suit++) {
        const RhColour colour = rh_suit_colour(suit, TRUE);
        const gboolean warm = colour >> 16 > (colour & 0xff);

        g_assert_cmpint(warm, ==, suit == RH_SUIT_DIAMONDS || suit == RH_SUIT_HEARTS);
        for (RhSuit other = 0; other < suit; other++)
            g_assert_cmphex(colour, !=, rh_suit_colour(other, TRUE));
    }
}

static void test_spoken_name(void)
{
    g_autofree char *name = rh_card_spoken_name(RH_RANK_QUEEN, RH_SUIT_DIAMONDS);

    g_assert_cmpstr(name, ==, "Queen of diamonds");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/deck/index-tells-every-card", test_index_tells_every_card);
    g_test_add_func("/deck/back-tells-nothing", test_back_tells_nothing);
    g_test_add_func("/deck/five-backs-and-backgrounds", test_five_backs_and_backgrounds);
    g_test_add_func("/deck/four-colours", test_four_colours);
    g_test_add_func("/deck/spoken-name", test_spoken_name);
    return g_test_run();
}
