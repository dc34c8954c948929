subdir('station-master')
subdir('klondike')
subdir('wizard')
subdir('spellgrid')
subdir('patience')
subdir('cli')

datadir = get_option('datadir')
app_config = {
  'APP_ID': app_id,
  'APP_PATH': '/' + app_id.replace('.', '/'),
  'HOMEPAGE': 'https://github.com/@0@/@1@'.format(app_id.split('.')[2], app_id.split('.')[3]),
}

schema = configure_file(
  input: 'gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: app_config,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For the program in its build folder.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: configure_file(input: 'desktop.in.in', output: 'app.desktop.in', configuration: app_config),
  output: app_id + '.desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: configure_file(input: 'metainfo.xml.in.in', output: 'app.metainfo.xml.in',
    configuration: app_config),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

configure_file(input: 'mime.xml.in', output: app_id + '.xml', configuration: app_config,
  install_dir: datadir / 'mime' / 'packages')

install_data('icons/app.svg', rename: app_id + '.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps')
install_data('icons/app-symbolic.svg', rename: app_id + '-symbolic.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache',
    required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
