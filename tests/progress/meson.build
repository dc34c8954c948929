progress_test_deps = [progress_dep, store_fixture_dep]
progress_fixture_dep = declare_dependency(
  link_with: static_library('rh-progress-fixture', 'results.c', dependencies: progress_test_deps),
  dependencies: progress_test_deps,
)

foreach name : ['achievements', 'clocks', 'daily', 'ledger', 'profile', 'standing']
  test('progress-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: progress_fixture_dep),
    suite: 'progress', env: test_env, protocol: 'tap', timeout: 300)
endforeach
