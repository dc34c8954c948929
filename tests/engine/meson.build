foreach name : ['json', 'options', 'rng', 'text']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: engine_dep),
    suite: 'engine', env: test_env, protocol: 'tap')
endforeach
