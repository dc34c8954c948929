explorer_dep = declare_dependency(
  link_with: static_library('rh-test-explorer', 'explorer.c',
    dependencies: [control_dep, support_dep]),
  dependencies: [control_dep, support_dep],
)

test('controllers',
  executable('test-controllers', 'test-controllers.c', dependencies: explorer_dep),
  suite: 'control', env: test_env, protocol: 'tap', timeout: 600)

test('klondike-hand',
  executable('test-hand', 'klondike/test-hand.c',
    dependencies: [control_dep, klondike_fixture_dep]),
  suite: 'control', env: test_env, protocol: 'tap')

test('station-master-pointing',
  executable('test-pointing', 'station-master/test-pointing.c', dependencies: explorer_dep),
  suite: 'control', env: test_env, protocol: 'tap', timeout: 240)

test('station-master-geometry',
  executable('test-geometry', 'station-master/test-geometry.c', 'station-master/decisions.c',
    dependencies: explorer_dep),
  suite: 'control', env: test_env, protocol: 'tap', timeout: 600)

benchmark('station-master-scene',
  executable('bench-scene', 'station-master/bench-scene.c', 'station-master/decisions.c',
    dependencies: explorer_dep),
  env: test_env, timeout: 120)

test('patience-gestures',
  executable('test-patience', 'patience/test-gestures.c',
    dependencies: [control_dep, patience_fixture_dep]),
  suite: 'control', env: test_env, protocol: 'tap', timeout: 120)

test('wizard-table',
  executable('test-wizard-table', 'wizard/test-table.c',
    dependencies: [control_dep, wizard_fixture_dep]),
  suite: 'control', env: test_env, protocol: 'tap', timeout: 120)

test('spellgrid-telling',
  executable('test-spellgrid-telling', 'spellgrid/test-telling.c',
    dependencies: [control_dep, spellgrid_fixture_dep]),
  suite: 'control', env: test_env, protocol: 'tap', timeout: 120)
