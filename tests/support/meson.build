support_include = include_directories('..')
support_lib = static_library('rh-test-support', files('documents.c', 'home.c', 'support.c', 'wire.c'),
  include_directories: support_include,
  dependencies: session_dep,
)
support_dep = declare_dependency(link_with: support_lib, include_directories: support_include,
  dependencies: session_dep)
