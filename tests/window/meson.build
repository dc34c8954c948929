# Debian's own, as only that has pyatspi.
system_python = find_program('/usr/bin/python3', 'python3')
programs = [roundhouse, cli, compiled_schema, translations]

benchmark('start-up', system_python, args: [files('bench_start.py'), meson.project_build_root()],
  depends: [programs, empty_window], timeout: 600)

foreach name : ['play', 'screen_reader', 'monkey']
  test(name.replace('_', '-'), system_python,
    args: [files('test_' + name + '.py'), meson.project_build_root()],
    depends: programs, suite: 'window', env: svg_env, timeout: 600)
endforeach
