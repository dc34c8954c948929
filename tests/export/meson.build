export_test_deps = [session_dep, export_dep, games_dep, support_dep]
export_fixture = static_library('rh-export-fixture', 'fixture.c', dependencies: export_test_deps)

foreach name, sources : {'export': ['test-export.c'], 'page': ['test-page.c', 'browser.c']}
  test(name,
    executable('test-' + name, sources, link_with: export_fixture, dependencies: export_test_deps),
    depends: translations, suite: 'export', env: svg_env, protocol: 'tap', timeout: 600,
  )
endforeach

benchmark('page',
  executable('bench-page', 'bench-page.c', link_with: export_fixture, dependencies: export_test_deps),
  env: svg_env, timeout: 600,
)
