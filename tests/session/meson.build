session_test_deps = [session_dep, games_dep, support_dep]
session_table = static_library('rh-session-table', 'table.c', dependencies: session_test_deps)

foreach name : ['host', 'hot-seat', 'secrecy']
  test('session-' + name,
    executable('test-' + name, 'test-' + name + '.c', link_with: session_table,
      dependencies: session_test_deps),
    suite: 'session', env: test_env, protocol: 'tap', timeout: 120)
endforeach

test('session-bots', executable('test-bots', 'test-bots.c', link_with: session_table,
    dependencies: store_fixture_dep),
  suite: 'session', env: test_env, protocol: 'tap', timeout: 120)
