# title: Tides
One.
Two. # late
