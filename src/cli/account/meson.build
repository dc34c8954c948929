cli_account_sources = files()
