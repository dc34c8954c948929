station_master_fit_dep = declare_dependency(
  link_with: static_library('rh-station-master-fit', 'episode.c', 'learner.c',
    c_args: cc.get_supported_arguments('-fno-math-errno'),
    dependencies: station_master_dep,
  ),
  dependencies: station_master_dep,
)

executable('fit-station-master', 'main.c', dependencies: station_master_fit_dep)
