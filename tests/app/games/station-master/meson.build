test('station-master-pointing',
  executable('test-pointing', 'test-pointing.c', dependencies: [app_dep, support_dep]),
  suite: 'station-master', env: test_env, protocol: 'tap', timeout: 240)
