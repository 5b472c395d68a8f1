LIST size = small, large
VAR n = 1.5
* [Pick]
- {size(n)}
