spellgrid_fixture_dep = declare_dependency(
  link_with: static_library('rh-spellgrid-fixture', 'fixture.c',
    dependencies: [spellgrid_dep, support_dep]),
  include_directories: include_directories('.'),
  dependencies: [spellgrid_dep, support_dep],
)

foreach name : ['examples', 'files', 'rules', 'study']
  test('spellgrid-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: spellgrid_fixture_dep),
    suite: 'spellgrid', env: test_env, protocol: 'tap', timeout: 120)
endforeach

benchmark('spellgrid-advice',
  executable('bench-advice', 'bench-advice.c', dependencies: spellgrid_fixture_dep),
  suite: 'spellgrid', env: test_env, timeout: 600)

subdir('levels')
subdir('solver')
