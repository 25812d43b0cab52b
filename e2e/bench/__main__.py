"""`make bench`: every benchmark, one after another. Run it on a quiet machine."""

from e2e.bench import deadwood, link, review, startup, table

for benchmark in (deadwood, startup, table, review, link):
    benchmark.main()
