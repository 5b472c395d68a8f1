Well?
* [Yes] Agreed.
- -> END
