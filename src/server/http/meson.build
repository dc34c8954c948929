server_sources += files(
  'connection.c',
  'exchange.c',
  'http.c',
  'limits.c',
  'loop.c',
  'metrics.c',
  'request.c',
  'router.c',
  'shares.c',
  'socket.c',
)
