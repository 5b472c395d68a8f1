{ "Gull":
- "gull": lower
- "Gull": upper
- else: other
}
