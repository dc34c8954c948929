test('animator', executable('test-animator', 'test-animator.c', dependencies: scene_dep),
  suite: 'draw', env: test_env, protocol: 'tap')

test('scale', executable('test-scale', 'test-scale.c', dependencies: [draw_dep, games_dep, support_dep]),
  suite: 'draw', env: test_env, protocol: 'tap')

subdir('klondike')
