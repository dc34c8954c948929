sm_trials_deps = [station_master_dep, session_dep, review_dep, support_dep]
sm_trials_dep = declare_dependency(
  link_with: static_library('rh-sm-trials', 'plants.c', 'trials.c', dependencies: sm_trials_deps),
  dependencies: sm_trials_deps,
)

foreach name : ['advice', 'bots', 'evaluator', 'hints', 'yard']
  test('station-master-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: sm_trials_dep),
    suite: 'station-master', env: test_env, protocol: 'tap', timeout: 300)
endforeach

test('station-master-fit',
  executable('test-fit', 'test-fit.c', dependencies: [sm_trials_dep, station_master_fit_dep]),
  suite: 'station-master', env: test_env, protocol: 'tap', timeout: 300)

sm_bench_advice = executable('bench-advice', 'bench-advice.c', dependencies: sm_trials_dep)
foreach name : ['planner', 'hints', 'plants', 'reviews', 'audit']
  benchmark('station-master-' + name, sm_bench_advice,
    args: name, suite: 'station-master', env: test_env, timeout: 3600)
endforeach
