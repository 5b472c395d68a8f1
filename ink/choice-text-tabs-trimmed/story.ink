* [		Knock		]
- Done.
