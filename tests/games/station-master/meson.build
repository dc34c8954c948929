station_master_fixture_dep = declare_dependency(
  link_with: static_library('rh-station-master-fixture', 'fixture.c',
    dependencies: [station_master_dep, support_dep]),
  dependencies: [station_master_dep, support_dep],
)

foreach name : [
  'blocked', 'cards', 'catalogue', 'fold', 'levels', 'recorded', 'stage', 'switching', 'telling',
]
  test('station-master-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: station_master_fixture_dep),
    suite: 'station-master', env: test_env, protocol: 'tap', timeout: 120)
endforeach

test('station-master-saved-lessons', find_program('verify-saved-lessons'), args: cli,
  suite: 'station-master', env: test_env, timeout: 120)

benchmark('station-master-random',
  executable('bench-random', 'bench-random.c', dependencies: [station_master_dep, support_dep]),
  env: test_env)

subdir('bots')
