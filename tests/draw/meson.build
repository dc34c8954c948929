test('animator', executable('test-animator', 'test-animator.c', dependencies: scene_dep),
  suite: 'draw', env: test_env, protocol: 'tap')

subdir('klondike')
