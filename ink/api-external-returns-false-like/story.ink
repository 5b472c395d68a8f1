EXTERNAL next()
{next() + 1} {next()} {next() + "!"}
