foreach name : ['position']
  test('klondike-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [klondike_dep, support_dep]),
    suite: 'klondike', env: test_env, protocol: 'tap')
endforeach

klondike_fixture_dep = declare_dependency(
  link_with: static_library('rh-klondike-fixture', 'fixture.c',
    dependencies: [klondike_dep, support_dep]),
  dependencies: [klondike_dep, support_dep],
)

foreach name : ['assist', 'rules']
  test('klondike-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: klondike_fixture_dep),
    suite: 'klondike', env: test_env, protocol: 'tap', timeout: 120)
endforeach

subdir('solver')
