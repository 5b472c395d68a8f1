* [Wait]
- # later
Evening.
