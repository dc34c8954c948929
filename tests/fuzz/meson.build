fuzz_deps = [server_dep, review_dep, games_dep, support_dep]
fuzz_lib = static_library('rh-fuzz',
  files('exercise.c', 'target-action.c', 'target-content.c', 'target-log.c', 'target-tables.c'),
  dependencies: fuzz_deps,
)

# A parser to hold ours against. Only these tests use it.
jansson_dep = cc.find_library('jansson', has_headers: 'jansson.h')
fuzz_json_dep = declare_dependency(
  link_with: static_library('rh-fuzz-json', 'target-json.c',
    include_directories: support_include,
    dependencies: [engine_dep, jansson_dep],
  ),
  include_directories: support_include,
  dependencies: [engine_dep, jansson_dep],
)
fuzz_games_dep = declare_dependency(link_with: fuzz_lib, dependencies: fuzz_deps)

test('fuzz-corpus',
  executable('test-corpus', 'test-corpus.c', dependencies: [fuzz_games_dep, fuzz_json_dep]),
  suite: 'fuzz', env: test_env, protocol: 'tap')

test('fuzz-json',
  executable('test-json', 'test-json.c', dependencies: [fuzz_json_dep, games_dep, support_dep]),
  suite: 'fuzz', env: test_env, protocol: 'tap', timeout: 300)

if get_option('fuzz')
  foreach name : ['log', 'catalogue', 'deal', 'action', 'json', 'tables']
    executable('fuzz-' + name, 'entry.c',
      c_args: '-DRH_FUZZ_TARGET=rh_fuzz_' + name,
      link_args: '-fsanitize=fuzzer',
      dependencies: name == 'json' ? fuzz_json_dep : fuzz_games_dep,
    )
  endforeach
else
  # So that the compiler's warnings and clang-tidy reach it.
  static_library('rh-fuzz-entry', 'entry.c', c_args: '-DRH_FUZZ_TARGET=rh_fuzz_log',
    dependencies: fuzz_deps)
endif
