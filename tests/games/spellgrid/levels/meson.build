test('spellgrid-course',
  executable('test-course', 'test-course.c', 'ablation.c', dependencies: spellgrid_fixture_dep),
  suite: 'spellgrid', env: test_env, protocol: 'tap', timeout: 600)

benchmark('spellgrid-make-dailies',
  executable('make-dailies', 'make-dailies.c', dependencies: spellgrid_fixture_dep),
  args: ['7'], suite: 'spellgrid', timeout: 0)
