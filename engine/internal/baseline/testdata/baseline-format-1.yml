# Known failures. Add a reason and an issue link to any entry; --update-baseline keeps them.
format: 1
known:
  - case: a.yml#greets
    runtime: rivescript-go_v0.4.0
    status: FAIL
    # People may add comments.
    reason: The reply is out of date
    issue: https://example.org/issues/1
    signature: 600c5edb
  - case: odd
    runtime: rough_runtime
    status: FAIL
    signature: 4bd659f6
  - case: tag-inside-choice-brackets
    compiler: inkjs_v2.4.0
    runtime: rough_runtime
    status: RUNTIME_CRASHED
    signature: bb5e5c6d
  - case: whole-float-divisor
    compiler: inkjs_v2.4.0
    runtime: inkjs_v2.4.0_runtime
    status: FAIL
    signature: affaa9c6
  - case: whole-float-divisor
    compiler: inkjs_v2.4.0
    runtime: rough_runtime
    status: RUNTIME_CRASHED
    signature: bb5e5c6d
capabilities:
  inkjs_v2.4.0_runtime: [choice-tags, diverts, externals, flows, functions, lists, observers, paths, portable-save, reset, save, tags, variables, visits]
