EXTERNAL next()
{next() / 2} {next() / 2} {next() + 1} {next()}
