test('animator', executable('test-animator', 'test-animator.c', dependencies: scene_dep),
  suite: 'draw', env: test_env, protocol: 'tap')

test('scale', executable('test-scale', 'test-scale.c', dependencies: [draw_dep, games_dep, support_dep]),
  suite: 'draw', env: test_env, protocol: 'tap')

test('spellgrid-painter',
  executable('test-spellgrid', 'spellgrid/test-painter.c', dependencies: [draw_dep, spellgrid_fixture_dep]),
  suite: 'spellgrid', env: test_env, protocol: 'tap', timeout: 120)

subdir('klondike')

test('patience-painter',
  executable('test-patience', 'patience/test-painter.c', dependencies: [draw_dep, patience_fixture_dep]),
  suite: 'patience', env: test_env, protocol: 'tap', timeout: 120)
