foreach name : ['json', 'options', 'rng', 'text']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: engine_dep),
    suite: 'engine', env: test_env, protocol: 'tap')
endforeach

foreach name, dep : {'languages': games_dep, 'translations': engine_dep}
  test(name,
    executable('test-' + name, 'test-' + name + '.c',
      dependencies: [dep, platform_dep, support_dep]),
    suite: 'engine', env: test_env, protocol: 'tap', depends: translations, timeout: 120)
endforeach
