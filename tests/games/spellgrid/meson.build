spellgrid_fixture_dep = declare_dependency(
  link_with: static_library('rh-spellgrid-fixture', 'fixture.c',
    dependencies: [spellgrid_dep, support_dep]),
  include_directories: include_directories('.'),
  dependencies: [spellgrid_dep, support_dep],
)

subdir('levels')
subdir('solver')
