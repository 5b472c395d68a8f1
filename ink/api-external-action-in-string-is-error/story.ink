EXTERNAL friend()
~ temp greeting = "Hello, {friend()}"
{greeting}
