review_deps = [session_dep, review_dep, games_dep, support_dep]

test('review', executable('test-review', 'test-review.c', dependencies: review_deps),
  suite: 'review', env: test_env, protocol: 'tap', timeout: 300,
)

benchmark('review', executable('bench-review', 'bench-review.c', dependencies: review_deps),
  env: test_env, timeout: 600,
)
