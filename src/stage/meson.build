stage_dep = declare_dependency(dependencies: [session_dep, control_dep, export_dep])
