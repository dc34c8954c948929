account_dep = declare_dependency(dependencies: [progress_dep, soup_dep, secret_dep])
