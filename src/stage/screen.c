#include "stage/screen.h"

#include "draw/registry.h"
#include "engine/json.h"
#include "session/messages.h"

RhTheme rh_screen_read_theme(JsonObject *message)
{
    return (RhTheme){rh_message_flag(message, "dark"), rh_message_flag(message, "contrast")};
}

static int read_length(JsonObject *size, const char *key)
{
    const int length = size ? rh_message_number(size, key, 0, G_MAXINT, 0) : 0;

    return CLAMP(length, RH_SMALLEST_BOARD, RH_LARGEST_BOARD);
}

RhFrame rh_screen_read_frame(JsonObject *message, const char *size_key, const RhGame *game)
{
    JsonObject *size = rh_json_get_object(message, size_key, NULL);
    JsonObject *by_game = rh_json_get_object(message, "preferences", NULL);
    JsonObject *own = by_game ? rh_json_get_object(by_game, game->id, NULL) : NULL;
    RhFrame frame = rh_painter_frame(rh_painter_for(game), read_length(size, "width"),
                                     read_length(size, "height"));

    frame.theme = rh_screen_read_theme(message);
    for (const RhOption *option = frame.preferences.table; own && option->key; option++) {
        if (rh_message_text(own, option->key))
            rh_options_set(&frame.preferences, option->key, rh_message_text(own, option->key),
                           NULL);
    }
    return frame;
}
