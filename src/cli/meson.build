# The tests link this too.
cli_statistics = files('statistics.c')

cli = executable('roundhouse-cli',
  files(
    'batch.c',
    'command.c',
    'daily.c',
    'dialogue.c',
    'export.c',
    'games.c',
    'main.c',
    'match.c',
    'output.c',
    'play.c',
    'program.c',
    'protocol.c',
    'replay.c',
    'review.c',
    'seating.c',
    'simulate.c',
    'simulation.c',
    'solve.c',
    'verify.c',
  ),
  cli_statistics,
  dependencies: [export_dep, progress_dep],
  install: true,
)
