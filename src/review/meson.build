review_deps = [store_dep, math_dep]

review_lib = static_library('rh-review',
  files(
    'cache.c',
    'report.c',
    'review.c',
    'swings.c',
    'tasks.c',
    'turns.c',
    'work.c',
  ),
  dependencies: review_deps,
)

review_dep = declare_dependency(link_with: review_lib, dependencies: review_deps)
