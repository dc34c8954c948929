test('mixer', executable('test-mixer', 'test-mixer.c', dependencies: sound_dep),
  suite: 'sound', env: test_env, protocol: 'tap')
test('player', on_display,
  args: executable('test-player', 'test-player.c', dependencies: [sound_dep, gio_dep]),
  suite: 'sound', env: test_env, protocol: 'tap', timeout: 120)
