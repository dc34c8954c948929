foreach name : ['recorded']
  test('station-master-' + name,
    executable('test-' + name, 'test-' + name + '.c',
      dependencies: [station_master_dep, support_dep]),
    suite: 'station-master', env: test_env, protocol: 'tap', timeout: 120)
endforeach

subdir('bots')
