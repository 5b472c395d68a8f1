* Wave #both [now #menu] back #line
- -> END
