review_deps = [store_dep, platform_dep, math_dep]

review_lib = static_library('rh-review',
  files(
    'better.c',
    'cache.c',
    'findings.c',
    'judge.c',
    'lesson.c',
    'proof.c',
    'report.c',
    'review.c',
    'rival.c',
    'swings.c',
    'tasks.c',
    'turns.c',
    'tutoring.c',
    'work.c',
  ),
  dependencies: review_deps,
)

review_dep = declare_dependency(link_with: review_lib, dependencies: review_deps)
