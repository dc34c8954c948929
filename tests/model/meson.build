test('model-bots', executable('test-bots', 'test-bots.c', dependencies: store_fixture_dep),
  suite: 'model', env: test_env, protocol: 'tap', timeout: 300)
