spellgrid_solver = files('solver.c', 'store.c')
