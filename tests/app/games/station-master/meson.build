test('station-master-pointing',
  executable('test-pointing', 'test-pointing.c', dependencies: [app_dep, support_dep]),
  suite: 'station-master', env: test_env, protocol: 'tap', timeout: 240)

test('station-master-table', on_display,
  args: executable('test-table', 'test-table.c', dependencies: rig_dep),
  suite: 'station-master', env: test_env, protocol: 'tap', timeout: 600)
