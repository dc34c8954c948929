net_dep = declare_dependency(dependencies: [session_dep, soup_dep])
