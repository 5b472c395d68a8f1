- load_state: |
    {"callstackThreads":{"threads":[{"callstack":[{"exp":false,"type":0,"temp":{}}],"threadIndex":0,"previousContentObject":"market.0.25"}],"threadCounter":0},"variablesState":{"gold":10},"evalStack":[],"outputStream":["^ ","^Market.","\n"],"currentChoices":[{"text":"Buy","index":0,"originalChoicePath":"market.0.19","originalThreadIndex":0,"targetPath":"market.0.c-1"},{"text":"Leave","index":0,"originalChoicePath":"market.0.25","originalThreadIndex":0,"targetPath":"market.0.c-2"}],"visitCounts":{"market":2,"market.0.c-0":1},"turnIndices":{},"turnIdx":0,"storySeed":7,"previousRandom":0,"inkSaveVersion":8,"inkFormatVersion":19}
- choices: [Buy, Leave]
- choose: 1
- play: Visit 2, with 10 gold.
