Plain.
# above
# also above
Marked. # beside
Plain again.
