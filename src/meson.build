config = configuration_data()
config.set_quoted('RH_APP_ID', app_id)
config.set_quoted('RH_VERSION', meson.project_version())
config.set_quoted('RH_DATA_DIR', get_option('prefix') / get_option('datadir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# One target a layer, lowest first. Each may use only the ones before it.
subdir('engine')
subdir('games')
subdir('model')
subdir('progress')
subdir('draw')
subdir('export')
subdir('cli')
subdir('sound')
subdir('app')

alias_target('programs', cli, roundhouse, compiled_schema, translations)
