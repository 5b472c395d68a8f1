Visit https://example.com today
