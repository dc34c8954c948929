test('station-master-table', on_display,
  args: executable('test-table', 'test-table.c', dependencies: rig_dep),
  suite: 'station-master', env: test_env, protocol: 'tap', timeout: 600)
