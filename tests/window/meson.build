# Debian's own, as only that has pyatspi.
system_python = find_program('/usr/bin/python3', 'python3')

benchmark('start-up', system_python, args: [files('bench_start.py'), meson.project_build_root()],
  depends: [programs, empty_window, bench_profile], timeout: 600)

# pyatspi warns of a cache that GTK 4.8 does not offer. The program's own warnings stay fatal.
window_env = svg_env
window_env.set('G_DEBUG', '')
window_env.set('PYTHONWARNINGS', 'ignore')

foreach name : ['play', 'screen_reader', 'spellgrid', 'wizard']
  test(name.replace('_', '-'), system_python,
    args: [files('test_' + name + '.py'), meson.project_build_root()],
    depends: programs, suite: 'window', env: window_env, timeout: 600,
    # They mostly wait, so they start first and share the processors with the rest.
    priority: 10)
endforeach

benchmark('monkey', system_python, args: [files('test_monkey.py'), meson.project_build_root()],
  depends: programs, suite: 'monkey', env: window_env, timeout: 1200)
