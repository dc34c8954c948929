foreach name : ['document', 'study']
  test('log-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: store_fixture_dep),
    suite: 'log', env: test_env, protocol: 'tap', timeout: 300)
endforeach
