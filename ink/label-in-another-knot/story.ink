-> cave.pool
=== cave
* (enter) Enter
  * * Crawl
      - - - (pool) A pool.
- Daylight {enter}.
-> END
