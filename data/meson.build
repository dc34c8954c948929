subdir('station-master')
subdir('klondike')

app_config = {'APP_ID': app_id, 'APP_PATH': '/' + app_id.replace('.', '/')}

schema = configure_file(
  input: 'gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: app_config,
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# For the program in its build folder.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
gnome.post_install(glib_compile_schemas: true)
