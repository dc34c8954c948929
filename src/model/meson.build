model_deps = [engine_dep, gio_dep]

model_lib = static_library('rh-model',
  files(
    'engine.c',
    'winnability.c',
  ),
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
