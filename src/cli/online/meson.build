cli_online_sources = files()
