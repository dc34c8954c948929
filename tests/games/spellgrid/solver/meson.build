spellgrid_solver_fixture_dep = declare_dependency(
  link_with: static_library('rh-spellgrid-solver-fixture',
    'plain-search.c', 'random-level.c', 'replay.c',
    dependencies: spellgrid_fixture_dep),
  dependencies: spellgrid_fixture_dep,
)

foreach name : ['pruning', 'solver']
  test('spellgrid-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: spellgrid_solver_fixture_dep),
    suite: 'spellgrid', env: test_env, protocol: 'tap', timeout: 120)
endforeach

foreach name : ['solver', 'turns']
  benchmark('spellgrid-' + name,
    executable('bench-' + name, 'bench-' + name + '.c', dependencies: spellgrid_solver_fixture_dep),
    suite: 'spellgrid', env: test_env, timeout: 600)
endforeach
