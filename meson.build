project('roundhouse', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 0.64.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release'],
)

app_id = 'io.github.roundhouse.Roundhouse'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

# As system headers, so that our warnings and clang-tidy pass over their macros.
math_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')
soup_dep = dependency('libsoup-3.0', include_type: 'system')
secret_dep = dependency('libsecret-1', include_type: 'system')
websockets_dep = dependency('libwebsockets', version: '>= 4.1', include_type: 'system')
uv_dep = dependency('libuv', version: '>= 1.44.2', include_type: 'system')
sqlite_dep = dependency('sqlite3', include_type: 'system')
jwt_dep = dependency('libjwt', include_type: 'system')
crypt_dep = dependency('libxcrypt', include_type: 'system')
if get_option('window')
  gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
  adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
  qrencode_dep = dependency('libqrencode', include_type: 'system')
endif

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="roundhouse"',
  # The oldest versions that we support. Later deprecations stay silent.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wformat-security',
    '-Wimplicit-fallthrough',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-format-attribute',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Bots must choose alike on every processor.
    '-ffp-contract=off',
  ),
  language: 'c',
)

subdir('po')
subdir('data')
if get_option('window')
  subdir('ui')
endif
subdir('src')
if get_option('tests') and get_option('window')
  subdir('tests')
endif
