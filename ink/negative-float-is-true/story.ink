VAR level = -0.5
{level: true|false}
