executable('fit-station-master', 'episode.c', 'learner.c', 'main.c',
  c_args: cc.get_supported_arguments('-fno-math-errno'),
  dependencies: [station_master_dep, math_dep],
)
