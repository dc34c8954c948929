foreach name : ['position']
  test('klondike-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [klondike_dep, support_dep]),
    suite: 'klondike', env: test_env, protocol: 'tap')
endforeach

klondike_fixture_dep = declare_dependency(
  link_with: static_library('rh-klondike-fixture', 'fixture.c', 'trials.c',
    dependencies: [klondike_dep, support_dep]),
  dependencies: [klondike_dep, support_dep],
)

foreach name : ['assist', 'deal-text', 'evaluator', 'hints', 'limits', 'rules', 'telling']
  test('klondike-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: klondike_fixture_dep),
    suite: 'klondike', env: test_env, protocol: 'tap', timeout: 120)
endforeach

klondike_bench_advice = executable('bench-advice', 'bench-advice.c',
  dependencies: klondike_fixture_dep)
foreach part : ['grades', 'hints', 'review']
  benchmark('klondike-' + part, klondike_bench_advice, args: part, suite: 'klondike', timeout: 0)
endforeach

subdir('solver')
