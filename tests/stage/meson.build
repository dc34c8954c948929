stage_test_deps = [stage_dep, games_dep, support_dep]
stage_viewer = static_library('rh-stage-viewer', 'viewer.c', dependencies: stage_test_deps)

foreach name : ['stage', 'play']
  test('stage-' + name,
    executable('test-' + name, 'test-' + name + '.c', link_with: stage_viewer,
      dependencies: stage_test_deps),
    suite: 'stage', env: svg_env, protocol: 'tap', timeout: 900)
endforeach

benchmark('stage-seat', system_python, args: [files('bench_seat.py'), meson.project_build_root()],
  depends: server, suite: 'stage', timeout: 900,
  env: {'PYTHONPATH': ':'.join([meson.current_source_dir() / '../server',
    meson.current_source_dir() / '../tables'])})
