patience_fixture_dep = declare_dependency(
  link_with: static_library('rh-patience-fixture', 'fixture.c',
    dependencies: [patience_dep, support_dep]),
  dependencies: [patience_dep, support_dep],
)

foreach name : ['advice', 'definitions', 'pruning', 'rules']
  test('patience-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: patience_fixture_dep),
    suite: 'patience', env: test_env, protocol: 'tap', timeout: 120)
endforeach

patience_bench = executable('bench-solver', 'bench-solver.c', dependencies: patience_fixture_dep)
benchmark('patience-freecell', patience_bench, args: ['1', '32000', '10', 'freecell'],
  suite: 'patience', timeout: 0)
benchmark('patience-published', patience_bench,
  args: [
    '1', '1000', '10', 'freecell:cells=2', 'bakers-game', 'eight-off', 'seahaven-towers', 'golf',
    'black-hole', 'pyramid', 'tripeaks', 'beleaguered-castle', 'simple-simon', 'canfield:lift=run',
  ],
  suite: 'patience', timeout: 0)
benchmark('patience-all', patience_bench, args: ['1', '50', '0.1'], suite: 'patience', timeout: 0)
benchmark('patience-tune-weights',
  executable('tune-weights', 'tune-weights.c', dependencies: patience_fixture_dep),
  args: ['30', '60', '4000', 'freecell'], suite: 'patience', timeout: 0)

patience_bench_advice = executable('bench-advice', 'bench-advice.c',
  dependencies: patience_fixture_dep)
benchmark('patience-deals', patience_bench_advice, args: ['deals', '10'], suite: 'patience',
  timeout: 0)
benchmark('patience-bots', patience_bench_advice,
  args: ['bots', '10', 'freecell', 'spider', 'pyramid', 'tripeaks', 'golf', 'yukon', 'canfield'],
  suite: 'patience', timeout: 0)
