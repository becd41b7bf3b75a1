ramka_folder(aggregator USES query/handler query/rows tally/coverage transport)
