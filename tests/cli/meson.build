cli_env = svg_env
cli_env.set('RH_CLI', cli.full_path())
cli_env.set('RH_PYTHON', import('python').find_installation().full_path())

cli_harness = static_library('rh-cli-harness', 'harness.c', cli_statistics,
  dependencies: [engine_dep, gio_dep, support_dep],
)

foreach name : ['batches', 'outside-bots', 'play', 'saved-games', 'secrets', 'usage']
  test('cli-' + name,
    executable('test-' + name, 'test-' + name + '.c',
      link_with: cli_harness,
      dependencies: [games_dep, support_dep, gio_dep, math_dep],
    ),
    depends: [cli, translations], suite: 'cli', env: cli_env, protocol: 'tap', timeout: 300,
  )
endforeach

benchmark('memory', import('python').find_installation(),
  args: [files('bench_memory.py'), cli], timeout: 1800,
)
