VAR notes = 1
VAR order = 2
VAR android = 3
VAR model = 4
VAR hash = 5
{notes} {notes + order} {android * model - hash}
