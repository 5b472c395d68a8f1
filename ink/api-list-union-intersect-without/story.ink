LIST tools = (saw), (awl), file, plane
Bench: {tools}.
