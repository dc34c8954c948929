station_master_sources += files(
  'arrange.c',
  'clauses.c',
  'coach.c',
  'conditions.c',
  'lessons.c',
  'levels.c',
  'puzzles.c',
  'solver.c',
)
