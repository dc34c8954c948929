test('generic',
  executable('test-generic',
    files(
      'actions.c', 'events.c', 'hidden.c', 'seats.c', 'test-generic.c', 'traces.c', 'transcript.c',
      'view-json.c', 'views.c', 'walk.c',
    ),
    dependencies: [games_dep, support_dep, math_dep],
  ),
  suite: 'generic', env: test_env, protocol: 'tap', timeout: 300,
)

test('keys',
  executable('test-keys', 'test-keys.c', dependencies: [games_dep, support_dep]),
  suite: 'generic', env: test_env, protocol: 'tap',
)
