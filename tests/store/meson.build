store_fixture_deps = [session_dep, review_dep, games_dep, support_dep]
store_fixture_dep = declare_dependency(
  link_with: static_library('rh-store-fixture', 'fixture.c', 'limit-files.c',
    dependencies: store_fixture_deps),
  dependencies: store_fixture_deps,
)

store_tests = {
  'durability': {'sources': 'disk-spy.c'},
  'forms': {},
  'great-turns': {},
  'kills': {},
  'library': {},
  'limits': {},
  'locks': {'sources': 'disk-spy.c'},
  'reading': {},
  'sandbox': {'link_args': '-Wl,--wrap=g_file_get_contents'},
  'saving': {},
}
foreach name, extras : store_tests
  test('store-' + name,
    executable('test-' + name, 'test-' + name + '.c', extras.get('sources', []),
      link_args: extras.get('link_args', []),
      dependencies: [store_fixture_dep, progress_dep]),
    suite: 'store', env: test_env, protocol: 'tap', timeout: 300)
endforeach

store_bench_files = executable('bench-files', 'bench-files.c', dependencies: store_fixture_dep)
foreach part : ['log', 'limits', 'library']
  benchmark('store-' + part, store_bench_files, args: ['-p', '/' + part], suite: 'store', timeout: 0)
endforeach
