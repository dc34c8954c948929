# The tests link this too.
cli_statistics = files('statistics.c')

cli = executable('roundhouse-cli',
  files(
    'batch.c',
    'command.c',
    'dialogue.c',
    'games.c',
    'main.c',
    'output.c',
    'play.c',
    'replay.c',
    'review.c',
    'simulate.c',
    'simulation.c',
    'solve.c',
    'verify.c',
  ),
  cli_statistics,
  dependencies: [games_dep, model_dep, math_dep],
  install: true,
)
