EXTERNAL friend()
Here is {friend()}.
* [Greet]
- ~ temp greeting = "Hello, {friend()}"
{greeting}
