model_fixture_deps = [session_dep, review_dep, games_dep, support_dep]
model_fixture_dep = declare_dependency(
  link_with: static_library('rh-model-fixture', 'fixture.c', 'limit-files.c',
    dependencies: model_fixture_deps),
  dependencies: model_fixture_deps,
)

foreach name : ['bots', 'document', 'forms', 'kills', 'library', 'limits', 'reading', 'saving', 'study']
  test('model-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: model_fixture_dep),
    suite: 'model', env: test_env, protocol: 'tap', timeout: 300)
endforeach

model_bench_files = executable('bench-files', 'bench-files.c', dependencies: model_fixture_dep)
foreach part : ['log', 'limits', 'library']
  benchmark('model-' + part, model_bench_files, args: ['-p', '/' + part], suite: 'model', timeout: 0)
endforeach
