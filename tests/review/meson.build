review_deps = [session_dep, review_dep, games_dep, support_dep]

foreach name : ['causes', 'lesson', 'review', 'tutoring']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: review_deps),
    suite: 'review', env: test_env, depends: translations, protocol: 'tap', timeout: 300,
  )
endforeach

benchmark('review', executable('bench-review', 'bench-review.c', dependencies: review_deps),
  env: test_env, timeout: 600,
)
