fuzz_deps = [session_dep, review_dep, games_dep, support_dep]
fuzz_lib = static_library('rh-fuzz',
  files('exercise.c', 'target-action.c', 'target-content.c', 'target-log.c'),
  dependencies: fuzz_deps,
)

test('fuzz-corpus',
  executable('test-corpus', 'test-corpus.c', link_with: fuzz_lib, dependencies: fuzz_deps),
  suite: 'fuzz', env: test_env, protocol: 'tap')

if get_option('fuzz')
  foreach name : ['log', 'catalogue', 'deal', 'action']
    executable('fuzz-' + name, 'entry.c',
      c_args: '-DRH_FUZZ_TARGET=rh_fuzz_' + name,
      link_args: '-fsanitize=fuzzer',
      link_with: fuzz_lib,
      dependencies: fuzz_deps,
    )
  endforeach
else
  # So that the compiler's warnings and clang-tidy reach it.
  static_library('rh-fuzz-entry', 'entry.c', c_args: '-DRH_FUZZ_TARGET=rh_fuzz_log',
    dependencies: fuzz_deps)
endif
