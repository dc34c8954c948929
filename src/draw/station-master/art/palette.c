#include "draw/station-master/art/palette.h"

static const RhSmPalette day = {
    .ground = 0xd8e2b6,
    .field = 0xe1e9c4,
    .coordinates = 0x66734a,
    .ballast = 0xcdc3aa,
    .tie = 0x86694c,
    .rail = 0x45434b,
    .rail_shine = 0xb9bcc4,
    .panel = 0x1d3831,
    .panel_well = 0x2c4f46,
    .panel_ink = 0xf1e9cf,
    .panel_faint = 0x9db8ac,
    .tray = 0xe9dfc8,
    .paper = 0xfffcf2,
    .edge = 0xbfb291,
    .ink = 0x2e2a25,
    .faint = 0x6f6655,
    .accent = 0x1c71d8,
    .on_accent = 0xffffff,
    .hint = 0x9141ac,
    .good = 0x1b8553,
    .bad = 0xc01c28,
};

static const RhSmPalette night = {
    .ground = 0x24322f,
    .field = 0x2a3936,
    .coordinates = 0x8fa69c,
    .ballast = 0x56575a,
    .tie = 0x302a27,
    .rail = 0xa4a9b3,
    .rail_shine = 0xe3e6ec,
    .panel = 0x12211d,
    .panel_well = 0x213a34,
    .panel_ink = 0xeae2c8,
    .panel_faint = 0x8ba69a,
    .tray = 0x302b27,
    .paper = 0x45403a,
    .edge = 0x736a5c,
    .ink = 0xf6f0e2,
    .faint = 0xc4baa6,
    .accent = 0x78b4fa,
    .on_accent = 0x0c1d33,
    .hint = 0xdc9bee,
    .good = 0x63dc9b,
    .bad = 0xff7b70,
};

static const RhSmPalette stark_day = {
    .ground = 0xb9bfae,
    .field = 0xffffff,

    .coordinates = 0x000000,
    .ballast = 0xdedad0,
    .tie = 0x6b5a48,
    .rail = 0x000000,
    .rail_shine = 0x000000,
    .panel = 0x06130f,
    .panel_well = 0x24433a,
    .panel_ink = 0xffffff,
    .panel_faint = 0xd5e4dc,
    .tray = 0xe9e6de,
    .paper = 0xffffff,
    .edge = 0x000000,
    .ink = 0x000000,
    .faint = 0x26231e,
    .accent = 0x0047b3,
    .on_accent = 0xffffff,
    .hint = 0x6d1690,
    .good = 0x005c2e,
    .bad = 0xa30010,
};

static const RhSmPalette stark_night = {
    .ground = 0x3a423f,
    .field = 0x0a0d0c,

    .coordinates = 0xffffff,
    .ballast = 0x35363a,
    .tie = 0x94897c,
    .rail = 0xffffff,
    .rail_shine = 0xffffff,
    .panel = 0x000000,
    .panel_well = 0x24433a,
    .panel_ink = 0xffffff,
    .panel_faint = 0xd5e4dc,
    .tray = 0x1b1917,
    .paper = 0x000000,
    .edge = 0xffffff,
    .ink = 0xffffff,
    .faint = 0xe9e4d8,
    .accent = 0x9ccbff,
    .on_accent = 0x000000,
    .hint = 0xf0bcff,
    .good = 0x85f5b6,
    .bad = 0xffa099,
};

const RhSmPalette *rh_sm_palette(const RhTheme *theme)
{
    if (theme->high_contrast)
        return theme->dark ? &stark_night : &stark_day;
    return theme->dark ? &night : &day;
}

RhColour rh_sm_car_colour(RhSmCarType type)
{
    static const RhColour colours[RH_SM_CAR_TYPES] = {
        [RH_SM_BOXCAR] = 0xb04a2a, [RH_SM_HOPPER] = 0x625a7a, [RH_SM_TANK] = 0x9a6a0a,
        [RH_SM_REEFER] = 0x2b84c6, [RH_SM_COACH] = 0x2f7d4f,
    };

    return colours[MIN(type, RH_SM_CAR_TYPES - 1)];
}

RhColour rh_sm_livery(const RhSmRules *rules, int train)
{
    const guint types = rh_sm_train_class(rules, train)->types;
    const guint coaches = 1U << RH_SM_COACH;

    if (types == coaches)
        return 0xa51d3d;
    return types & coaches ? 0x6b3f94 : 0x1d569e;
}

RhColour rh_sm_seat_colour(int seat)
{
    static const RhColour colours[RH_SM_MAX_SEATS] = {0x62a0ea, 0xff8c5a, 0x8fdc7a, 0xdc8add};

    return colours[CLAMP(seat, 0, RH_SM_MAX_SEATS - 1)];
}
