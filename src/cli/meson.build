# The tests link this too.
cli_statistics = files('statistics.c')

subdir('account')
subdir('online')

cli = executable('roundhouse-cli',
  files(
    'batch.c',
    'bot-process.c',
    'command.c',
    'conversation.c',
    'daily.c',
    'dialogue.c',
    'export.c',
    'games.c',
    'main.c',
    'match.c',
    'narrator.c',
    'output.c',
    'outside-bot.c',
    'play.c',
    'protocol.c',
    'replay.c',
    'replies.c',
    'review.c',
    'seating.c',
    'simulate.c',
    'simulation.c',
    'solution.c',
    'solve.c',
    'train.c',
    'verify.c',
  ),
  cli_account_sources,
  cli_online_sources,
  cli_statistics,
  dependencies: [account_dep, export_dep, net_dep],
  install: true,
)
