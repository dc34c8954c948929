solver_fixture_dep = declare_dependency(
  link_with: static_library('rh-solver-fixture', 'deal-table.c', 'plain-search.c', 'replay.c',
    dependencies: klondike_fixture_dep),
  dependencies: klondike_fixture_dep,
)

foreach name : ['passes', 'planner', 'pruning', 'solver', 'table']
  test('klondike-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: solver_fixture_dep),
    suite: 'klondike', env: test_env, protocol: 'tap', timeout: 120)
endforeach

foreach name : ['planner', 'solver']
  benchmark('klondike-' + name,
    executable('bench-' + name, 'bench-' + name + '.c', dependencies: solver_fixture_dep),
    suite: 'klondike', env: test_env, timeout: 3600)
endforeach
