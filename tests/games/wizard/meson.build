wizard_fixture_dep = declare_dependency(
  link_with: static_library('rh-wizard-fixture', 'fixture.c',
    dependencies: [wizard_dep, support_dep]),
  dependencies: [wizard_dep, support_dep],
)

foreach name : ['bots', 'endgame', 'learning', 'rules']
  test('wizard-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: wizard_fixture_dep),
    suite: 'wizard', env: test_env, protocol: 'tap', timeout: 120)
endforeach

benchmark('wizard-random',
  executable('bench-random', 'bench-random.c', dependencies: [wizard_dep, support_dep]),
  env: test_env)

benchmark('wizard-strength',
  executable('bench-strength', 'bench-strength.c', dependencies: [wizard_dep, support_dep]),
  env: test_env, timeout: 900)
