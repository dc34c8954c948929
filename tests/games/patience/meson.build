patience_fixture_dep = declare_dependency(
  link_with: static_library('rh-patience-fixture', 'fixture.c',
    dependencies: [patience_dep, support_dep]),
  dependencies: [patience_dep, support_dep],
)

foreach name : ['definitions', 'rules']
  test('patience-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: patience_fixture_dep),
    suite: 'patience', env: test_env, protocol: 'tap', timeout: 120)
endforeach
