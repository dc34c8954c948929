engine_deps = [glib_dep, json_dep, math_dep]

engine_lib = static_library('rh-engine',
  files(
    'action.c',
    'bidi.c',
    'bot.c',
    'career.c',
    'error.c',
    'event.c',
    'game.c',
    'json-read.c',
    'json-write.c',
    'json-key.c',
    'json.c',
    'language.c',
    'levels.c',
    'options.c',
    'plural.c',
    'printf-arguments.c',
    'report.c',
    'rng.c',
    'search.c',
    'setup.c',
    'text.c',
    'translations.c',
  ),
  include_directories: src_include,
  dependencies: engine_deps,
)

engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: src_include,
  dependencies: engine_deps,
)
