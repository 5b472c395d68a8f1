* I ran
* I walked
- <> to the quay.
