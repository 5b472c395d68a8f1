VAR answer = 0
The answer is {answer}.
