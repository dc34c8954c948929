config = configuration_data()
config.set_quoted('RH_APP_ID', app_id)
config.set_quoted('RH_VERSION', meson.project_version())
config.set_quoted('RH_DATA_DIR', get_option('prefix') / get_option('datadir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')
base_dep = declare_dependency(include_directories: src_include)

# One target a layer, lowest first. Each may use only the ones before it.
subdir('platform')
subdir('engine')
subdir('games')
subdir('log')
subdir('store')
subdir('review')
subdir('progress')
subdir('session')
subdir('draw')
subdir('control')
subdir('web/words')
subdir('web')
subdir('export')
subdir('stage')
subdir('net')
subdir('net/account')
subdir('cli')
subdir('server')
programs = [cli, server, translations]
if get_option('window')
  subdir('sound')
  subdir('app')
  programs += [roundhouse, compiled_schema]
endif

alias_target('programs', programs)
alias_target('server-program', server, translations)
