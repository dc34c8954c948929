/* GTK parses its stock theme as it starts, and libadwaita then replaces that with its own. The
 * parsing takes a tenth of the time to a window, so between these calls the stock theme is blank.
 * A theme that the player asks for in GTK_THEME is left alone. */
#pragma once

/* Before and after AdwApplication's start-up. */
void rh_stock_theme_hide(void);
void rh_stock_theme_restore(void);
