cli_online_sources = files(
  'bot-service.c',
  'join.c',
  'line-reader.c',
  'table-talk.c',
  'thought.c',
  'visit.c',
)
