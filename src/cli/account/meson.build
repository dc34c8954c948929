cli_account_sources = files('sync.c')
